import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from puzzles.words.definitions import define


def run(*arguments):
    output = StringIO()
    call_command("wordgame", *arguments, stdout=output)
    return output.getvalue().splitlines()


def test_new_prints_the_same_boards_for_the_same_seed():
    arguments = ["new", "--size", "5", "--count", "3", "--seed", "7"]
    boards = run(*arguments)
    assert boards == run(*arguments)
    assert len(set(boards)) == 3
    assert all(re.fullmatch("([A-Z]{5}/){4}[A-Z]{5}", board) for board in boards)


def test_new_takes_several_weights():
    letters = "".join(run("new", "--count=200", "--seed=1", "--weight=E=5", "--weight=qu=5"))
    assert letters.count("E") > 3 * letters.count("A")
    assert letters.count("Q") > 3 * letters.count("B")


def test_solve_prints_a_line_a_board():
    assert run("solve", "qi/Te", "XZ", "--min-length", "5") == ["quiet quite", ""]


def test_solve_reads_a_dictionary_as_people_save_it(tmp_path):
    words = tmp_path / "words.txt"
    words.write_bytes("\ufeffTac\r\n\r\nCAT \r\nact\r\ncat\r\na".encode())
    assert run("solve", "CAT", "--dictionary", str(words)) == ["cat tac"]


def test_define_prints_a_line_a_word():
    dog, nonsense = run("define", "Dogs", "xqzt")
    assert dog == "dogs\t" + define("dogs")
    assert nonsense == "xqzt\tnot in the dictionary"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("new --size 9", "from 4 to 8"),
        ("new --count 0", "1 or more"),
        ("new --weight E=6", "E=6"),
        ("new --weight 5", "isn't a weight"),
        ("solve AB/C", "differ in length"),
        ("solve A1/CD", "isn't a board"),
        ("solve ABCDEFGHI", "too big"),
        ("solve AB --min-length 0", "1 or more"),
        ("solve AB --dictionary no-such-file", "Can't read"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments.split())
