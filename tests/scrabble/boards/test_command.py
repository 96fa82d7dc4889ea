import pytest
from django.core.management import CommandError, call_command

from scrabble.rules.boardfile import read_board


@pytest.fixture
def run(capsys):
    def run(*arguments):
        call_command("scrabble", *map(str, arguments))
        return capsys.readouterr()

    return run


def test_check_prints_the_board_in_tidy_form(run, samples):
    printed = run("check", samples / "boards/notepad.txt")
    assert printed == ((samples / "boards/plain.txt").read_text(encoding="utf-8"), "")


def test_check_sends_warnings_to_standard_error(run, tmp_path):
    (tmp_path / "odd.txt").write_text("5 x 5\nAa H ZORBL", encoding="utf-8")
    printed = run("check", tmp_path / "odd.txt")
    assert "ZORBL is not in the dictionary" in printed.err
    assert printed.out.startswith("5 x 5\nAa H ZORBL\n\n")


@pytest.mark.parametrize(("name", "cause"), [("bad-clash", "Line 3"), ("missing", "Can't read")])
def test_check_fails_with_the_cause(run, samples, name, cause):
    with pytest.raises(CommandError, match=cause):
        run("check", samples / f"boards/{name}.txt")


def test_build_prints_the_same_board_for_the_same_seed(run, samples):
    printed = run("build", samples / "lists/pasted.txt", "--seed", 3)
    assert printed == run("build", samples / "lists/pasted.txt", "--seed", 3)
    assert len(read_board(printed.out).board.words) == 6
    assert "Week 6 spellings" in printed.err


def test_build_names_the_words_left_out(run, samples):
    printed = run("build", samples / "lists/pasted.txt", "--rows", 5, "--columns", 6)
    assert printed.out.startswith("5 x 6\n")
    assert "Left out: BECAUSE" in printed.err
