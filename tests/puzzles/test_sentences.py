import pytest

from puzzles.words.entries import ListEntry
from puzzles.words.sentences import is_from_sentence


@pytest.mark.parametrize(
    ("written", "note", "typed", "is_its_form"),
    [
        ("der Hund", "Die Hunde bellen.", "Hunde", True),
        ("der Ball", "Alle Bälle sind rund.", "die Bälle", True),
        ("laufen", "Er läuft schnell.", "er läuft", True),
        ("anziehen", "Ich ziehe die Jacke an.", "ziehe an", True),
        ("lesen", "Sie liest ein Buch.", "liest", True),
        ("nehmen", "Er nimmt es.", "nimmt", True),
        ("der Hund", "Die Hunde und Katzen spielen.", "und", False),
        ("der Hund", "Die Hunde bellen.", "das Hunde", False),
        ("their", "Their dog is over there.", "there", False),
        ("hop", "The rabbit is hopping.", "hoping", False),
        ("hop", "The rabbit is hopping.", "rabbit", False),
    ],
)
def test_which_tries_are_the_sentences_form(written, note, typed, is_its_form):
    assert is_from_sentence(typed, ListEntry(written, note)) == is_its_form
