"""A list's words reach a board, its file and its print as they were written."""

import unicodedata
from random import Random

import pytest
from django.core.management import call_command

from puzzles.refusal import Refused
from puzzles.words.entries import Entries
from scrabble.boards import authoring
from scrabble.boards.models import SavedBoard
from scrabble.rules.board import Board
from scrabble.rules.boardfile import read_board, write_board
from scrabble.rules.generating import build_board
from stats.lists import keeping
from tests.scrabble.boards.drawing import assert_legal

FROM_LIST = "/scrabble/boards/from-list/"


def written(board):
    return sorted(word.written for word in board.words)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("es", "año|ano|pingüino|árbol"),
        ("de", "schön|schon|Straße|dick|groß"),
        ("fr", "retard|l’eau|cœur|arc-en-ciel"),
        ("el", "δρόμος|σπίτι"),
        ("ru", "ёж|Москва"),
        ("en", "don't|February|polar bear"),
    ],
)
def test_a_list_is_spelt_right_on_its_board_in_its_file_and_in_print(
    player_client, language, words
):
    words = words.split("|")
    asked = {"words": "\n".join(words), "language": language}
    assert "Every word of your list" in player_client.post(FROM_LIST, asked, follow=True).text
    saved = SavedBoard.objects.get()
    assert (written(saved.board), saved.board.language) == (sorted(words), language)
    assert_legal(saved.board)
    loaded = read_board(player_client.get(f"{saved.get_absolute_url()}download/").text).board
    assert (loaded, written(loaded)) == (saved.board, sorted(words))
    printed = player_client.get(f"{saved.get_absolute_url()}print/").text.replace("&#x27;", "'")
    assert all(f">{word}</" in printed for word in words)


def test_j14_accented_letters_are_letters_however_they_are_encoded():
    text = "5 x 5\nAa H año\nAb V ñu\nDa H maß"
    board = read_board(unicodedata.normalize("NFD", text)).board
    assert [word.text for word in board.words] == ["AÑO", "ÑU", "MAẞ"]
    assert read_board(write_board(board)).board == board
    with pytest.raises(Refused, match="puts N at Ab, where there is Ñ"):
        read_board("5 x 5\nAa H AÑO\nAb V NO")


@pytest.mark.parametrize("word", ["RETARD", "RÉTARD"])
def test_english_blocking_holds_for_english_boards_only(word):
    with pytest.raises(Refused, match="not allowed"):
        read_board(f"9 x 9\nAa H {word}")
    assert read_board(f"9 x 9\nAa H {word}\n\n# language: fr").warnings == ()


def test_what_a_board_cannot_use_is_named_for_as_long_as_it_is_left_out(player_client):
    player_client.post(FROM_LIST, {"words": "cat\nI\nits\nit's\nwho're\nb2b\nhat"})
    saved = SavedBoard.objects.get()
    assert saved.left_out == ["I", "it's", "who're", "b2b"]
    page = player_client.get(saved.get_absolute_url()).text
    assert "Every word" not in page
    assert "bigger board" not in page


def test_a_listed_word_is_typed_with_or_without_its_marks(player):
    keeping.keep(player, "Mine", Entries.of(["o'clock", "Zoë", "ice cream"]))
    saved = authoring.create(player, "New", Board(9, 9))
    for position, typed in [("Aa", "O’CLOCK"), ("Ca", "zoë"), ("Ea", "icecream")]:
        authoring.add(saved, position, "H", typed)
    authoring.move(saved, "Ga", "H", "OCLOCK")
    assert written(saved.board) == ["Zoë", "ice cream", "o'clock"]


def test_a_list_that_is_changed_counts_at_once(player, saved):
    word_list = keeping.keep(player, "Mine", Entries.of(["zorbl"]))
    authoring.add(saved, "Ca", "H", "zorbl")
    keeping.save(word_list, "Mine", Entries.of(["quaxl"]))
    assert authoring.add(saved, "Ea", "H", "quaxl") == "Added QUAXL."


def test_accented_words_are_suggested(player_client, player, saved):
    keeping.keep(player, "Mine", Entries.of(["Straße"], "de"))
    asked = {"position": "Ca", "direction": "H", "word": "straß"}
    assert "STRAẞE" in player_client.get(f"{saved.get_absolute_url()}suggestions/", asked).text


def test_a_stored_or_ready_made_list_becomes_a_board_with_its_name(player_client, player):
    mine = keeping.keep(player, "Week 2", Entries.of(["gato", "niño"], "es"))
    assert f"from-list/?list={mine.key}" in player_client.get(f"/lists/{mine.key}/").text
    for key in (mine.key, "magic-e"):
        player_client.post(FROM_LIST, {"list": key})
    boards = {saved.name: len(saved.board.words) for saved in player.boards.all()}
    assert boards == {"Week 2": 2, "Magic e": 10}


def test_a_built_board_gives_what_is_left_out_as_it_was_written():
    built = build_board(Entries.of(["cat", "Wednesday"]), Random(1), 4, 4)
    assert (built.left_out, built.unplaced) == (("WEDNESDAY",), ("Wednesday",))


def test_the_commands_take_a_language(tmp_path, capsys):
    file = tmp_path / "words.txt"
    file.write_text("schön\ndick\nStraße", encoding="utf-8")
    call_command("scrabble", "build", str(file), "--language", "de")
    built = capsys.readouterr().out
    assert written(read_board(built).board) == ["dick", "schön", "straße"]
    file.write_text(built, encoding="utf-8")
    call_command("scrabble", "check", str(file))
    assert capsys.readouterr() == (built, "")
