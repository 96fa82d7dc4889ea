from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.documents.files import read_text
from puzzles.refusal import Refused
from puzzles.words.dictionary import STANDARD, Vocabulary
from scrabble.rules.board import Board, Cell, Direction, Word
from scrabble.rules.boardfile import MAX_FILE_BYTES, read_board, write_board
from scrabble.rules.runs import runs
from tests.scrabble.boards.drawing import assert_legal, board_of

PLANET = board_of("Aa H PLANET", "Aa V PONY", "Ae V EAGLE", rows=5, columns=7)
WORDS = "5 x 7\nAa H PLANET\nAa V PONY\nAe V EAGLE\n"
PICTURE = "  a b c d e f g\nA P L A N E T\nB O       A\n"


def load(path):
    return read_board(read_text(path, MAX_FILE_BYTES))


def test_j13_a_board_is_saved_as_size_words_and_picture(samples):
    assert write_board(PLANET) == (samples / "boards/plain.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["plain", "notepad", "titled-picture", "hashes"])
def test_j13_files_as_people_save_them_give_the_same_board(samples, name):
    loaded = load(samples / f"boards/{name}.txt")
    assert (loaded.board, loaded.warnings) == (PLANET, ())
    assert len(loaded.board.letters) == 13


@pytest.mark.parametrize(
    "text",
    [
        "My planet board\n\n" + WORDS,
        WORDS.replace("\n", "\n\n"),
        WORDS.replace(" ", "\t"),
        WORDS.replace(" ", "\N{NO-BREAK SPACE}"),
        WORDS.replace(" x ", "×"),
        WORDS.replace("Aa V", "# Down\nAa V"),
        WORDS + PICTURE,
        WORDS + "\nPLANET.\nO...A..\n",
        WORDS + "\n┌───┬───┐\n│ X │ Y │\n└───┴───┘\n",
        WORDS + "\n" + PICTURE + "\nMade by Class 2\n",
    ],
)
def test_j14_the_word_lines_decide(text):
    loaded = read_board(text)
    assert (loaded.board, loaded.warnings) == (PLANET, ())


@pytest.mark.parametrize(
    ("text", "line"), [(WORDS + "Board:\n" + PICTURE, 5), (WORDS + PICTURE + "Cg V TO", 8)]
)
def test_a_doubtful_line_is_skipped_with_a_warning(text, line):
    loaded = read_board(text)
    assert loaded.board == PLANET
    assert loaded.warnings == (f"Line {line} was not read as a word, and was skipped.",)


@pytest.mark.parametrize(
    ("lines", "warning"),
    [
        ("Aa H CAT\nCa H CAT", "CAT is on the board more than once."),
        ("Aa H ZORBL", "ZORBL is not in the dictionary."),
        ("Aa H CAT\nAd H DOG", "Touching letters spell CATDOG at Aa, which is not a listed word."),
    ],
)
def test_j14_odd_boards_load_with_a_warning(lines, warning):
    assert read_board(f"6 x 6\n{lines}").warnings == (warning,)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("bad-clash", "Line 3: PONY puts P at Ab, where there is L"),
        ("bad-direction", "Line 3: The direction must be H"),
        ("bad-swapped-size", "Line 2: PLANET runs off the board. The size looks swapped.*5 x 7"),
    ],
)
def test_j14_the_bad_samples_are_refused_with_line_and_cause(samples, name, cause):
    with pytest.raises(Refused, match=cause):
        load(samples / f"boards/{name}.txt")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("Aa H CAT", "Line 1: A board starts with its size"),
        ("21 x 5\nAa H CAT", "Line 1: A board has 1 to 20 rows"),
        ("5 x 7\n\n" + PICTURE, "no words"),
        ("5 x 7\nAa H CAT\nAb H ATE", "Line 3: ATE overlaps CAT"),
        ("5 x 7\nAa H CAT\nAa H CAT", "Line 3: CAT overlaps CAT"),
        ("5 x 7\nAa H ELEPHANT", "Line 2: ELEPHANT runs off the board.$"),
        ("5 x 7\nAa H C4T", "Line 2: A word can only have the letters"),
        ("5 x 7\nAa H MA§", "Line 2: A word can only have the letters"),
        ("5 x 7\nAa H I", "Line 2: A word needs two"),
        ("5 x 7\nA1 H CAT", "Line 2: “A1” is not a position"),
        ("5 x 7\nbitch H CAT", "Line 2: “•••” is not a position"),
        ("5 x 7\nAa H XBITCHX", "Line 2: That word is not allowed"),
    ],
)
def test_j14_broken_boards_are_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        read_board(text)


@pytest.mark.parametrize("after", ["", PICTURE, "\n" + PICTURE, "Cg V TO\n\n" + PICTURE])
@pytest.mark.parametrize(
    "line",
    ["Cc HAT", "Cc H", "H HAT", "CcH HAT", "Cc D HAT", "C c H HAT", "Cc H A HAT", "C3 H HAT"],
)
def test_j14_a_malformed_word_line_never_ends_the_list_silently(line, after):
    with pytest.raises(Refused, match="Line 5"):
        read_board(f"{WORDS}{line}\n{after}")


@pytest.mark.parametrize("lines", ["Aa H CARPET", "Aa H CAR\nAd H PET"])
def test_blocked_words_are_refused(lines):
    with pytest.raises(Refused, match="not allowed"):
        read_board(f"6 x 6\n{lines}", Vocabulary(blocked=frozenset({"carpet"})))


@st.composite
def boards(draw):
    """Any letters at all, in any cells, with each run as a word."""
    rows, columns = draw(st.integers(1, 20)), draw(st.integers(2, 20))
    cells = st.builds(Cell, st.integers(0, rows - 1), st.integers(0, columns - 1))
    letters = draw(st.dictionaries(cells, st.sampled_from("ABCHVX"), max_size=120))
    words = runs(letters) or [Word(Cell(0, 0), Direction.ACROSS, "HV")]
    return Board(rows, columns, tuple(draw(st.permutations(words))))


@given(boards().filter(lambda b: not any(STANDARD.blocks(w.text.lower()) for w in b.words)))
def test_j13_saving_and_loading_changes_nothing(board):
    loaded = read_board(write_board(board))
    assert loaded.board == board
    assert not any("skipped" in warning for warning in loaded.warnings)


PIECES = st.sampled_from([*WORDS.split(), "\n", "\n", " ", " ", "#", "Tt", "99", "\0", "İ"])


@settings(max_examples=300)
@given(
    st.text() | st.lists(PIECES | st.text(max_size=2)).map("".join), st.sampled_from(["", WORDS])
)
def test_any_text_gives_a_board_or_a_refusal(noise, start):
    with suppress(Refused):
        loaded = read_board(start + noise)
        assert loaded.board.words
        if not loaded.warnings:
            assert_legal(loaded.board)
