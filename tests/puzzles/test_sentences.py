import pytest

from puzzles.words.entries import ListEntry
from puzzles.words.sentences import form_in_sentence, is_from_sentence


@pytest.mark.parametrize(
    ("written", "note", "typed", "is_its_form"),
    [
        ("der Hund", "Die Hunde bellen.", "Hunde", True),
        ("der Ball", "Alle Bälle sind rund.", "die Bälle", True),
        ("laufen", "Er läuft schnell.", "er läuft", True),
        ("anziehen", "Ich ziehe die Jacke an.", "ziehe an", True),
        ("sich freuen", "Ich freue mich.", "freue", True),
        ("sich waschen", "Er wäscht sich.", "wäscht", True),
        ("sich ärgern", "Ich ärgere mich.", "ärgere mich", True),
        ("der Wald", "Wir gehen in den Wald.", "den Wald", True),
        ("der Wald", "Wir gehen in den Wald.", "das Wald", False),
        ("lesen", "Sie liest ein Buch.", "liest", True),
        ("nehmen", "Er nimmt es.", "nimmt", True),
        ("der Hund", "Die Hunde und Katzen spielen.", "und", False),
        ("der Hund", "Die Hunde bellen.", "das Hunde", False),
    ],
)
def test_which_tries_are_the_sentences_form(written, note, typed, is_its_form):
    assert is_from_sentence(typed, ListEntry(written, note), "de") == is_its_form


@pytest.mark.parametrize(
    ("written", "note", "typed"),
    [
        ("they", "____ went to the park.", "the"),
        ("where", "____ were you?", "were"),
        ("their", "Their dog is over there.", "there"),
        ("night", "The time when there is no light.", "light"),
        ("unhappy", "Not happy.", "happy"),
        ("teacher", "A person who teaches.", "teaches"),
    ],
)
def test_a_word_that_is_only_alike_is_no_form(written, note, typed):
    entry = ListEntry(written, note)
    assert not (form_in_sentence(entry, "en"))
    assert not (is_from_sentence(typed, entry, "en"))


def test_a_form_is_no_miss_though_a_gap_hides_its_stem():
    assert is_from_sentence("jumped", ListEntry("jump", "The frog jumped."), "en")
