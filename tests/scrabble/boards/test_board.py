import pytest

from puzzles.refusal import Refused
from scrabble.rules.board import Board, Cell
from tests.scrabble.boards.drawing import board_of


@pytest.mark.parametrize("position", ["Ck", "ck", "CK", "cK", " Ck "])
def test_j1_a_position_is_row_then_column_in_any_case(position):
    assert Cell.parse(position) == Cell(2, 10)
    assert Cell.parse(position).label == "Ck"


@pytest.mark.parametrize("position", ["", "C", "Ua", "Au", "C3", "Ckk", "Éa"])
def test_j1_other_positions_are_refused(position):
    with pytest.raises(Refused, match="not a position"):
        Cell.parse(position)


@pytest.mark.parametrize(("rows", "columns"), [(21, 5), (5, 21), (0, 5), (5, -1)])
def test_j1_a_board_is_at_most_20_by_20(rows, columns):
    with pytest.raises(Refused, match="1 to 20 rows"):
        Board(rows, columns)


def test_j1_a_board_need_not_be_square_or_connected():
    board = board_of("Aa H CAT", "Cr H DOG", rows=3, columns=20)
    assert len(board.letters) == 6


def test_the_stored_form_of_a_board_is_fixed():
    stored = {"rows": 3, "columns": 4, "words": [["Ab", "V", "CAT"]]}
    board = board_of("Ab V CAT", rows=3, columns=4)
    assert board.to_json() == stored
    assert Board.from_json(stored) == board
