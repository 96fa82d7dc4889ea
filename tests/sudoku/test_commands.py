from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.sudoku.grids import ANSWER, IMPOSSIBLE, LINE, NEEDS_GUESSING, SEVERAL


def run(*arguments):
    call_command("sudoku", *map(str, arguments), stdout=(out := StringIO()), stderr=StringIO())
    return out.getvalue().splitlines()


@pytest.fixture
def saved(tmp_path):
    def save(*lines):
        (tmp_path / "puzzles.txt").write_text("\n".join(lines), encoding="utf-8")
        return tmp_path / "puzzles.txt"

    return save


def test_new_prints_the_same_puzzles_for_the_same_seed():
    lines = run("new", "--difficulty", "medium", "--count", 2, "--seed", 7)
    assert [(len(line), line.count(".")) for line in lines] == [(81, 56)] * 2
    assert run("new", "--difficulty", "medium", "--count", 2, "--seed", 7) == lines


def test_solve_prints_a_line_a_puzzle(saved):
    lines = run("solve", saved(LINE, IMPOSSIBLE, SEVERAL))
    assert lines == [ANSWER, "no solution", "several solutions"]


def test_explain_prints_a_line_a_step_and_how_it_ended(saved):
    lines = run("explain", saved(LINE, NEEDS_GUESSING))
    assert lines[0].startswith("Hidden single: ")
    assert lines[-2:] == ["solved", "needs guessing"]
    assert sum("single: " in line for line in lines) == LINE.count(".")


def test_bad_input_names_its_cause(saved, tmp_path):
    with pytest.raises(CommandError, match="Can't read"):
        run("solve", tmp_path / "missing.sdk")
    with pytest.raises(CommandError, match="Puzzle 2 has no solution"):
        run("explain", saved(LINE, IMPOSSIBLE))
    with pytest.raises(CommandError, match="--count"):
        run("new", "--difficulty", "easy", "--count", 0)


@pytest.mark.parametrize("size", [4, 6, 9])
def test_an_expert_puzzle_of_any_size_is_dealt_solved_and_explained(saved, size):
    (line,) = run("new", "--difficulty", "expert", "--size", size, "--seed", 1)
    (answer,) = run("solve", saved(line))
    assert len(line) == len(answer) == size * size
    assert all(given in (".", digit) for given, digit in zip(line, answer, strict=True))
    assert run("explain", saved(line))[-1] == "solved"
