import re
from random import Random

import pytest

from puzzles.words.dictionary import STANDARD, Vocabulary, blocked_words
from puzzles.words.entries import Entries, ListEntry, letters_of
from puzzles.words.shipped import shipped_lists
from sheets.rules.crossword import make_crossword
from sheets.rules.wordsearch import make_word_search
from tests.scrabble.boards.drawing import assert_legal, crossings

# Their letters are those of the commonest rude words.
TEMPTING = Entries.of(["this", "hits", "sits", "stuck", "fun", "cup", "pass", "was", "tap", "nut"])


def search(entries, seed=1, vocabulary=STANDARD):
    return make_word_search(entries, vocabulary, Random(seed), lambda: None)


def crossword(entries):
    return make_crossword(entries, STANDARD, Random(1), lambda: None)


def readings(puzzle):
    """The cells of everything that can be read, in all eight directions."""
    steps = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
    for row, column in puzzle.letters:
        for down, right in steps:
            cells = [(row, column)]
            while (cell := (cells[-1][0] + down, cells[-1][1] + right)) in puzzle.letters:
                cells = [*cells, cell]
                yield "".join(map(puzzle.letters.get, cells)), set(cells)


@pytest.mark.parametrize("seed", range(20))
def test_every_word_is_there_and_no_filler_spells_a_blocked_word(seed):
    puzzle = search(TEMPTING, seed, Vocabulary(blocked=frozenset(["hat"])))
    assert len(puzzle.letters) == puzzle.side**2
    assert ["".join(map(puzzle.letters.get, word.cells)) for word in puzzle.words] == [*TEMPTING]
    for text, cells in readings(puzzle):
        if text in blocked_words() or text == "hat":
            assert any(cells <= set(word.cells) for word in puzzle.words), text


def test_filler_is_in_the_lists_own_alphabet_and_repeats_no_word():
    puzzle = search(Entries.of(["кот", "дом"], "ru"))
    assert set(puzzle.letters.values()) <= set("котдом·")
    assert [text for text, _cells in readings(puzzle)].count("кот") == 1


@pytest.mark.parametrize("key", ["magic-e", "contractions", "double-letters"])
def test_a_crossword_joins_every_word_and_no_clue_gives_its_word_away(key):
    entries = shipped_lists()[key].entries
    puzzle = crossword(entries)
    assert_legal(puzzle.board)
    assert sorted(letters_of(clue.word.text) for clue in puzzle.clues) == sorted(entries)
    assert crossings(puzzle.board) >= len(entries) - 1
    assert [puzzle.numbers[cell] for cell in sorted(puzzle.numbers)] == [
        *range(1, len(puzzle.numbers) + 1)
    ]
    for clue in puzzle.clues:
        assert "_____" in clue.text
        assert not re.search(rf"\b{clue.word.written}\b", clue.text, re.IGNORECASE)


def test_a_word_without_a_useful_note_goes_in_the_word_bank():
    notes = {"polar bear": "A white hunter", "robin": "", "crab": "Crab."}
    puzzle = crossword(Entries(tuple(ListEntry(*each) for each in notes.items())))
    assert puzzle.word_bank == ["crab", "robin"]
    assert [clue.lengths for clue in puzzle.clues if clue.text] == ["5, 4"]


@pytest.mark.parametrize(
    ("note", "clue"),
    [
        ("Mein Fuß tut weh.", "Mein _____ tut weh. → der _____"),
        ("Der Fuß tut weh.", "_____ tut weh."),
        ("Meine Füße sind kalt.", "Meine Füße sind kalt. → DER F…"),
        ("Darauf stehst du.", "Darauf stehst du."),
        ("foot", "foot"),
        ("die Füße - foot", "foot"),
    ],
)
def test_a_clue_gives_the_article_that_its_gap_has_no_room_for(note, clue):
    entries = Entries((ListEntry("der Fuß", note), ListEntry("Feder")), "de")
    assert {each.text for each in crossword(entries).clues} == {clue, ""}


@pytest.mark.parametrize(
    ("written", "note", "clue"),
    [
        ("la pomme de terre", "Une pomme de terre cuit.", "Une _____ cuit. → la _____"),
        ("le chef d'orchestre", "Un chef d'orchestre salue.", "Un _____ salue. → le _____"),
        ("des ciseaux", "Mes ciseaux coupent.", "Mes _____ coupent. → des _____"),
    ],
)
def test_a_clue_hides_any_noun_that_is_listed_with_its_article(written, note, clue):
    puzzle = crossword(Entries((ListEntry(written, note),), "fr"))
    assert [each.text for each in puzzle.clues] == [clue]


def test_a_pronoun_that_begins_a_phrase_is_no_article():
    assert ListEntry("il fait beau").without_article().written == "il fait beau"


def test_a_clue_hides_a_hyphenated_noun_that_is_listed_with_its_article():
    puzzle = crossword(Entries((ListEntry("das T-Shirt", "Mein T-Shirt ist rot."),), "de"))
    assert [clue.text for clue in puzzle.clues] == ["Mein _____ ist rot. → das _____"]


@pytest.mark.parametrize(
    "note",
    ["-en", "(-n)", "¨-e", "-¨er", "¨e", "ä-e", "-es, -e", "Pl. -nen", "ö-", "äu-e", "-innen"],
)
def test_a_plurals_ending_is_no_clue(note):
    entries = Entries((ListEntry("der Bär", note), ListEntry("die Post", "E-Mail")), "de")
    assert {clue.text for clue in crossword(entries).clues} == {"", "E-Mail"}


@pytest.mark.parametrize("note", ["n", "verb", "adj.", "m.pl.", "nf", "Sg.", "ü, -er", "f, -en"])
def test_a_label_of_grammar_is_no_clue(note):
    entries = Entries((ListEntry("practice", note), ListEntry("name", "a noun")))
    puzzle = crossword(entries)
    assert {clue.text for clue in puzzle.clues} == {"", "a noun"}
    assert puzzle.word_bank == ["practice"]


@pytest.mark.parametrize(
    ("written", "note", "clue"),
    [
        ("il gatto", "Il mio gatto dorme.", "Il mio _____ dorme. → il _____"),
        ("der hund", "Mein Hund bellt.", "Mein _____ bellt. → der _____"),
        ("il mange", "Il mange et je mange.", "_____ et je mange."),
        ("er blüht", "Der Baum blüht.", "Der Baum _____. → er _____"),
        ("sich freuen auf", "Wir freuen uns auf Mai.", "Wir _____ uns auf Mai. → sich _____ auf"),
    ],
)
def test_a_sentence_tells_whether_a_doubtful_word_is_an_article(written, note, clue):
    puzzle = crossword(Entries((ListEntry(written, note),), "it"))
    assert [each.text for each in puzzle.clues] == [clue]
