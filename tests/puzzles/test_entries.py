import pytest

from puzzles.words.definitions import define
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.entries import Entries, ListEntry, Match, blanked_note, capitals, compare


@pytest.mark.parametrize(
    ("written", "letters", "tiles"),
    [
        ("didn’t", "didnt", "DIDNT"),
        ("el nin\u0303o", "elniño", "ELNIÑO"),
        ("Straße", "straße", "STRAẞE"),
        ("grand-mère", "grandmère", "GRANDMÈRE"),
        ("İzmir", "izmir", "IZMIR"),
        ("φως", "φωσ", "ΦΩΣ"),
    ],
)
def test_each_letter_is_one_tile(written, letters, tiles):
    assert ListEntry(written).letters == letters
    assert capitals(letters) == tiles


@pytest.mark.parametrize(
    ("typed", "written", "match"),
    [
        (" didn't ", "didn’t", Match.EXACT),
        ("february", "February", Match.CAPITALS),
        ("its", "it's", Match.MARKS),
        ("polarbear", "polar bear", Match.MARKS),
        ("schon", "schön", Match.ACCENTS),
        ("strasse", "Straße", Match.ACCENTS),
        ("freind", "friend", Match.WRONG),
        ("c4at", "cat", Match.WRONG),
    ],
)
def test_how_typed_text_differs(typed, written, match):
    assert compare(typed, ListEntry(written)) is match


@pytest.mark.parametrize(
    ("written", "note", "blanked"),
    [
        ("friend", "Friends help a friend.", "_____s help a _____."),
        ("a", "An ant is a bug.", "An ant is _____ bug."),
        ("the", "They fed the cat.", "They fed _____ cat."),
        ("can't", "I can’t go.", "I _____ go."),
        ("der Hund", "Der Hund bellt. Mein Hund nicht.", "_____ bellt. Mein _____ nicht."),
        ("l’école", "Mon école est grande.", "Mon _____ est grande."),
        ("polar bear", "A big white bear.", "A big white bear."),
    ],
)
def test_a_note_hides_its_word(written, note, blanked):
    assert blanked_note(ListEntry(written, note)) == blanked


def test_entries_are_a_sequence_of_letters():
    entries = Entries((ListEntry("it's", "It's hot."), ListEntry("its")), "en")
    assert list(entries) == ["its", "its"]
    assert entries.by_letters == {"its": list(entries.entries)}
    assert Entries.of(entries) is entries
    assert Entries.from_json(entries.to_json()) == entries


def test_english_blocking_and_meanings_are_for_english_only():
    vocabulary = Vocabulary(blocked=frozenset({"dünn"}))
    words = ["dick", "dünn", "gut"]
    assert list(Entries.of(words, "de").without_blocked(vocabulary)) == ["dick", "gut"]
    assert list(Entries.of(words).without_blocked(vocabulary)) == ["gut"]
    assert not ListEntry("who're").is_blocked(STANDARD)
    assert define("pan")
    assert not define("pan", "cy")


@pytest.mark.parametrize(
    ("written", "bare"),
    [
        ("der große Hund", "große Hund"),
        ("l'école", "école"),
        ("Das ist gut", "Das ist gut"),
        ("il mange", "il mange"),
    ],
)
def test_only_a_noun_has_an_article_to_leave_out(written, bare):
    assert ListEntry(written).without_article().written == bare
