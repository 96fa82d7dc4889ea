from collections import Counter

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from puzzles.paths import STATIC
from puzzles.refusal import Refused
from puzzles.words.dictionary import STANDARD
from scrabble.boards import authoring, library
from scrabble.boards.drawing import PAPER_HEIGHT_MM, PAPER_WIDTH_MM, Sheet
from scrabble.boards.models import SavedBoard
from scrabble.forms import HERE
from scrabble.models import ScrabbleGame
from scrabble.rules.board import Board
from scrabble.rules.boardfile import MAX_FILE_BYTES
from stats.models import Player, WordPolicy
from tests.scrabble.boards.drawing import assert_legal, board_of


def upload(client, url, data, name="board.txt"):
    return client.post(url, {"file": SimpleUploadedFile(name, data)}, follow=True)


def test_themed_boards_ship_in_three_levels():
    levels = Counter(choice.level for choice in library.shipped())
    assert list(levels) == ["easy", "medium", "hard"]
    assert min(levels.values()) >= 4
    for choice in library.shipped():
        assert_legal(choice.board)
        assert all(STANDARD.accepts(word.text.lower()) for word in choice.board.words)


def test_every_shipped_board_has_a_picture_and_a_name_that_is_translated(monkeypatch):
    pictures = (STATIC / "scrabble/themes.svg").read_text(encoding="utf-8")
    for choice in library.shipped():
        assert f'id="{choice.theme.picture}"' in pictures
    monkeypatch.setattr(library, "_", {"Farm": "Ferme"}.get)
    assert library.find("farm", None).name == "Ferme"


def test_a_player_chooses_from_shipped_boards_and_their_own_that_have_words(player, saved):
    empty = authoring.create(player, "Empty", Board(5, 5))
    assert library.choices_for(player) == [*library.shipped(), library.find(str(saved.pk), player)]
    assert library.choices_for(None) == library.shipped()
    with pytest.raises(Refused, match="no words yet"):
        library.find(str(empty.pk), player)
    with pytest.raises(Refused, match="not there any more"):
        library.find("nonsense", player)


def test_a_board_with_a_word_that_the_class_blocks_is_not_offered(player):
    player.word_policy = WordPolicy.objects.create(blocked=["pig"])
    assert "farm" not in [choice.key for choice in library.choices_for(player)]
    with pytest.raises(Refused, match="not allowed"):
        library.find("farm", player)


@pytest.mark.parametrize("path", ["", "from-list/", "words/", "farm/print/", "farm/download/"])
def test_looking_creates_no_rows(client, db, path):
    assert client.get(f"/scrabble/boards/{path}").status_code == 200
    assert not Player.objects.exists()


def test_j11_the_author_picks_a_size(client, db):
    response = client.post(reverse("scrabble:board-new"), {"rows": 4, "columns": 9}, follow=True)
    assert response.text.count('role="gridcell"') == 36
    assert SavedBoard.objects.get().board == Board(4, 9)


def test_a_visitor_keeps_only_so_many_boards(player_client, saved, monkeypatch):
    monkeypatch.setattr(authoring, "MAX_BOARDS", 1)
    response = player_client.post(reverse("scrabble:board-copy", args=["farm"]))
    assert "Delete one first" in response.text
    assert SavedBoard.objects.count() == 1


def test_a_copy_outlives_its_original(player_client, saved):
    player_client.post(reverse("scrabble:board-copy", args=[saved.pk]))
    player_client.post(reverse("scrabble:board-delete", args=[saved.pk]))
    copy = SavedBoard.objects.get()
    assert (copy.name, copy.board) == ("Copy of Cars", saved.board)


def test_editing_or_deleting_a_board_changes_no_game(player_client, saved):
    player_client.post(reverse("scrabble:start"), {"board": saved.pk, "who1": HERE})
    before = ScrabbleGame.objects.values().get()
    authoring.add(saved, "Ca", "H", "DOG")
    saved.save()
    player_client.post(reverse("scrabble:board-delete", args=[saved.pk]))
    assert ScrabbleGame.objects.values().get() == before
    assert Board.from_json(before["board"]) == board_of("Aa H CAR")
    assert player_client.get(ScrabbleGame.objects.get().get_absolute_url()).status_code == 200


def test_j13_an_uploaded_board_downloads_in_tidy_form(client, db, samples):
    data = (samples / "boards/notepad.txt").read_bytes()
    upload(client, reverse("scrabble:board-upload"), data, "zoë's_planet.txt")
    saved = SavedBoard.objects.get()
    response = client.get(reverse("scrabble:board-download", args=[saved.pk]))
    assert saved.name == "Zoë's planet"
    assert response.text == (samples / "boards/plain.txt").read_text(encoding="utf-8")
    assert response["Content-Disposition"].endswith("zo%C3%ABs-planet.txt")


def test_j14_an_upload_replaces_the_draft_with_warnings_and_can_be_undone(player_client, saved):
    url = reverse("scrabble:board-replace", args=[saved.pk])
    assert "ZORBL is not in the dictionary" in upload(player_client, url, b"8x8\nAa H zorbl").text
    saved.refresh_from_db()
    assert saved.board == board_of("Aa H ZORBL")
    authoring.undo(saved)
    assert saved.board == board_of("Aa H CAR")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"5 x 7\nAa H PLANET\nAb V PONY", "Line 3"),
        (b"", "empty"),
        (b" " * (MAX_FILE_BYTES + 1), "too big"),
    ],
    ids=["clash", "empty", "big"],
)
def test_a_refused_upload_leaves_the_draft_as_it_was(player_client, saved, data, cause):
    for url in (f"{saved.get_absolute_url()}upload/", reverse("scrabble:board-upload")):
        assert cause in upload(player_client, url, data).text
    assert SavedBoard.objects.get().board == saved.board


@pytest.mark.parametrize(("rows", "columns"), [(1, 3), (20, 3), (3, 20), (20, 20)])
def test_any_board_fits_the_paper_with_a_tile_for_each_letter(rows, columns):
    sheet = Sheet(board_of("Aa H CAR", rows=rows, columns=columns))
    assert sheet.width_mm <= PAPER_WIDTH_MM
    assert sheet.width_mm / (columns + 1) * (rows + 1) <= PAPER_HEIGHT_MM
    assert [tile.letter for tile in sheet.tiles] == ["A", "C", "R"]
