"""A board's words at the table: as their list spells them, and with their pictures."""

from random import Random

import pytest
from django.urls import reverse

from puzzles.words.dictionary import STANDARD
from puzzles.words.entries import Entries, ListEntry
from puzzles.words.pictures import picture_of
from scrabble.activities import Tables
from scrabble.boards import library
from scrabble.models import ScrabbleGame
from scrabble.rules.board import Cell
from scrabble.rules.spots import spots_for
from stats.contracts.activities import Entrant
from tests.scrabble.games import board_from
from tests.scrabble.pages import OpenPage
from tests.scrabble.tables import fresh, table_with
from tests.support import client_of, said


def puzzle_of(words, language):
    entries = Entries(tuple(map(ListEntry, words)), language)
    vocabulary = STANDARD.in_language(language)
    return Tables().make_puzzle({"table_size": 2}, entries, vocabulary, Random(1))


def type_to_the_end(game, pages):
    while not (game := fresh(game)).is_over:
        state, page = game.state, pages[game.current.player]
        page.poll()
        typed = page.hand[: state.to_exchange] or page.tile_for(page.offers[0][0])
        assert not said(page.send("type", tile=typed.lower()))


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("es", ["año", "niño", "corazón"]),
        ("de", ["Straße", "schön", "schon"]),
        ("el", ["ήλιος", "φίλος"]),
        ("en", ["don’t", "February", "polar bear"]),
    ],
)
def test_a_class_list_is_spelt_right_from_the_board_to_the_download(ann, ben, language, words):
    Tables().start(puzzle_of(words, language).data, [Entrant(ann), Entrant(ben)], "/round/")
    game = ScrabbleGame.objects.get()
    pages = {player: OpenPage(player, game) for player in (ann, ben)}
    to_finish = [chip.text_content().lower() for chip in pages[ann]["words-left"]]
    assert sorted(to_finish) == sorted(word.lower() for word in words)
    type_to_the_end(game, pages)
    assert sorted(OpenPage(ann, game)["words"].xpath(".//@data-say")) == sorted(words)
    clients = [client_of(player) for player in pages]
    downloads = "".join(each.get("/stats/scrabble.csv").getvalue().decode() for each in clients)
    records = "".join(client_of(p).get(p.records.get().get_absolute_url()).text for p in pages)
    assert all(word in downloads and word in records for word in words)


def test_an_entry_that_the_board_cannot_hold_is_named_as_written():
    assert puzzle_of(["I", "cat", "hat"], "en").left_out == ("I",)


def test_a_foreign_word_has_no_english_meaning_or_picture(ann, ben):
    Tables().start(puzzle_of(["pan", "pie"], "es").data, [Entrant(ann), Entrant(ben)], "/round/")
    game = ScrabbleGame.objects.get()
    type_to_the_end(game, {player: OpenPage(player, game) for player in (ann, ben)})
    result = OpenPage(ann, game)
    assert not result["words"].xpath(".//*[@class='muted']/text()")
    assert not result.tree.xpath("//*[@class='picture']|//image")


def test_a_picture_lies_on_the_board_beside_its_word(ann, ben):
    page = OpenPage(ann, table_with([ann, ben], ". C A T . U P .", "CA", "TUP"))
    [square] = page["board"].xpath(".//*[img]")
    assert square.get("aria-label") == "Aa, picture of cat"
    assert picture_of("cat") in square[0].get("src")


def test_a_picture_keeps_out_of_line_with_another_word():
    board = board_from("""
        . C A T
        U . . .
        P . . .""")
    assert spots_for(board, board.words[:1]) == {Cell(1, 2): board.words[0]}


def test_every_word_of_the_sites_boards_has_room_for_a_picture():
    for board in (choice.board for choice in library.shipped()):
        spots = spots_for(board, board.words)
        assert sorted(spots.values()) == sorted(board.words)
        assert spots.keys().isdisjoint(board.letters)


@pytest.mark.django_db
def test_a_printed_board_has_its_pictures(client):
    assert picture_of("rabbit") in client.get(reverse("scrabble:print", args=["pets"])).text
