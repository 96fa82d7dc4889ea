import pytest

from puzzles.words.cues import as_cue
from puzzles.words.entries import ListEntry


@pytest.mark.parametrize(
    ("language", "written", "note", "left"),
    [
        ("de", "der Tisch", "die Tische", ""),
        ("de", "das Zimmer", "die Zimmer", ""),
        ("de", "der Fuß", "die Füße", ""),
        ("de", "das Ei", "die Eier", ""),
        ("de", "das Fahrrad", "die Fahrräder", ""),
        ("de", "der Hund", "die Hunde - dog", "dog"),
        ("de", "essen", "er isst, er aß, er hat gegessen", ""),
        ("de", "klein", "kleiner, am kleinsten", ""),
        ("de", "lesen", "liest", ""),
        ("de", "gehen", "ging, ist gegangen", ""),
        ("de", "essen", "isst - eat", "eat"),
        ("de", "alt", "älter - am ältesten", ""),
        ("de", "viel", "mehr, am meisten", ""),
        ("en", "mouse", "mice", ""),
        ("en", "write", "right", ""),
        ("es", "el lápiz", "los lápices", ""),
        ("fr", "le cheval", "les chevaux", ""),
        ("en", "baby", "babies", ""),
        ("en", "hop", "hopped, hopping", ""),
    ],
)
def test_another_form_of_the_word_is_no_cue(language, written, note, left):
    assert as_cue(ListEntry(written, note), language) == ListEntry(written, left)


@pytest.mark.parametrize(
    ("language", "written", "note"),
    [
        ("de", "der Hund", "Hunde, Katzen und Mäuse sind Tiere."),
        ("de", "der Hund", "(-e) dog"),
        ("de", "das Auto", "car, automobile"),
        ("de", "kalt", "cold"),
        ("fr", "la lampe", "lamp"),
        ("es", "el tren", "train"),
        ("en", "copied", "copy"),
        ("en", "hopping", "hop + ing"),
        ("en", "cat", "a pet, with fur"),
        ("en", "huge", "humongous"),
    ],
)
def test_a_sentence_a_meaning_or_a_root_is_kept(language, written, note):
    assert as_cue(ListEntry(written, note), language).note == note
