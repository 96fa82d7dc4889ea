"""Which seat at a Scrabble Junior table counts for which child of a pair."""

from random import Random

import pytest
from django.urls import reverse

from classroom import enrolment, rounds
from scrabble.boards import library
from scrabble.models import Occupant, ScrabbleGame
from stats.contracts import kinds
from stats.models import Pairing
from tests.classroom.school import game_url, lobby, mentions, started, tap
from tests.support import client_of, send_move


def table_for_two(tablet, who="here", names=("", "")):
    board = library.shipped()[0].key
    form = {"board": board, "who1": who, "name0": names[0], "name1": names[1]}
    tablet.post(reverse("scrabble:start"), form)
    return ScrabbleGame.objects.get()


@pytest.mark.parametrize(
    ("who", "names", "seats"),
    [
        ("here", ("", ""), [0, 1]),
        ("here", ("Ben", "Ada"), [0, 1]),
        ("easy", ("", ""), [0, 0]),
    ],
)
def test_each_of_a_pair_gets_their_own_seats_result(tablet, pupils, who, names, seats):
    tap(tablet, *pupils[:2])
    game = table_for_two(tablet, who, names)
    send_move(tablet, reverse("scrabble:move", args=[game.pk]), action="helper")
    kinds.activities()["scrabble"].rehearse(game.pk, 1, Random(1))
    game = ScrabbleGame.objects.get()
    assert game.state.is_complete
    for pupil, seat in zip(pupils, seats, strict=False):
        results = [(each.details["seat"], each.score) for each in pupil.player.records.all()]
        assert results == [(seat, game.state.seats[seat].points)]
    page = client_of(pupils[1].player).get(reverse("stats:kind", args=["scrabble"]))
    assert game.board_name in page.text
    assert "the first of them counts" not in page.text


def test_a_pair_are_asked_for_no_names_and_an_old_tabs_are_not_kept(tablet, pupils):
    tap(tablet, *pupils[:2])
    page = tablet.get(reverse("scrabble:start")).text
    assert "To play against each other" in page
    assert 'name="name' not in page
    game = table_for_two(tablet, names=("Ben", "Ada"))
    assert [each.name for each in game.seating] == ["Ada", "Ben"]
    assert not Occupant.objects.exclude(given_name="").exists()


@pytest.mark.parametrize("names", [("", ""), ("Lions", "Tigers"), ("Ada", "Benny")])
def test_a_partner_who_joins_in_later_gets_the_second_seat(tablet, pupils, names):
    tap(tablet, pupils[0])
    game = table_for_two(tablet, names=names)
    tap(tablet, *pupils[:2])
    send_move(tablet, reverse("scrabble:move", args=[game.pk]), action="end")
    assert [each.player.records.get().details["seat"] for each in pupils[:2]] == [0, 1]
    assert ScrabbleGame.objects.get().seating[1].name == "Ben"
    assert pupils[1].player.records.get().details["table"][1]["name"] == ""


def test_a_pairs_only_seat_names_both_from_start_to_rematch(tablet, pupils):
    assert "on my own" not in tap(tablet, *pupils[:2]).text
    game, shown = table_for_two(tablet, "easy"), "Ada + Ben"
    assert shown in tablet.get(game.get_absolute_url()).text
    kinds.activities()["scrabble"].rehearse(game.pk, 1, Random(1))
    assert shown in tablet.get(game.get_absolute_url()).text
    assert "Ada" not in str(pupils[1].player.records.get().details)
    assert shown in tablet.post(reverse("scrabble:rematch", args=[game.pk]), follow=True).text


def test_a_seat_does_not_name_a_partner_who_plays_against_it(tablet, pupils):
    ada, ben, _cleo = pupils
    tap(tablet, ada, ben)
    game = table_for_two(tablet, "invited", ("Ada", "Ben"))
    page = client_of(ben.player).post(reverse("scrabble:join", args=[game.pk]), follow=True)
    assert "Ada + Ben" not in page.text
    assert [each.name for each in ScrabbleGame.objects.get().seating] == ["Ada", "Ben"]


def test_a_seat_names_every_partner_whom_it_counts_for(tablet, pupils):
    ada, ben, cleo = pupils
    tap(tablet, ada, ben)
    game = table_for_two(tablet, "easy", ("Ada", "Ben"))
    tap(tablet, ada, cleo)
    send_move(tablet, reverse("scrabble:move", args=[game.pk]), action="helper")
    kinds.activities()["scrabble"].rehearse(game.pk, 1, Random(1))
    assert "Ada + Ben + Cleo" in tablet.get(game.get_absolute_url()).text
    assert [each.player.records.count() for each in pupils] == [1, 1, 1]


def test_a_pairs_seat_in_a_round_names_both_until_one_is_deleted(otters, pupils):
    ada, ben, cleo = pupils
    round_ = lobby(otters, "scrabble")
    rounds.enter(round_, ada, ben)
    rounds.enter(round_, cleo)
    rounds.start(round_)
    assert "Ada + Ben" in client_of(cleo.player).get(game_url(round_, cleo)).text
    enrolment.delete_pupil(ben)
    assert {each.name for each in ScrabbleGame.objects.get().seating} == {"Ada", "Cleo"}


def test_only_the_first_seat_at_a_device_takes_the_pupils_name(tablet, pupils):
    tap(tablet, pupils[0])
    names = [each.name for each in table_for_two(tablet).seating]
    assert names == [pupils[0].player.name, "Player 2"]


def test_a_partner_who_also_has_a_seat_at_the_table_gets_one_record(otters, pupils):
    ada, ben, _cleo = pupils
    round_ = started(otters, "scrabble", [ada, ben])
    for pair in ([ada, ben], [ben, ada]):
        players = [each.player for each in pair]
        Pairing.objects.create(
            game_id=ada.entries.get().game_id, player=players[0], partner=players[1]
        )
    rounds.end(round_)
    assert [each.player.records.count() for each in pupils] == [1, 1, 0]


@pytest.mark.parametrize("names", [("Sam", "Sam"), ("Sam", "Sam K"), ("Sam K", "Sam")])
def test_a_pair_with_like_names_get_a_result_each(tablet, otters, names):
    pair = [enrolment.add_pupil(otters, name) for name in names]
    tap(tablet, *pair)
    game = table_for_two(tablet, names=names)
    kinds.activities()["scrabble"].rehearse(game.pk, 1, Random(1))
    seats = [[each.details["seat"] for each in pupil.player.records.all()] for pupil in pair]
    assert seats == [[0], [1]]


@pytest.mark.parametrize(
    ("who", "shown"), [("here", ["Sam (2)", "Sam (3)"]), ("easy", ["Sam (2) + Sam (3)", "Robo"])]
)
def test_namesakes_seats_read_as_the_names_that_they_tapped(tablet, otters, who, shown):
    tap(tablet, *[enrolment.add_pupil(otters, "Sam") for _each in range(3)][1:])
    assert [each.name for each in table_for_two(tablet, who).seating] == shown


def test_a_pair_who_join_a_table_are_asked_for_no_name(tablet, pupils):
    ada, ben, cleo = pupils
    game = table_for_two(client_of(cleo.player), "invited")
    tap(tablet, ada, ben)
    address = reverse("scrabble:join", args=[game.pk])
    assert 'name="name"' not in tablet.get(address).text
    tablet.post(address, {"name": "Ben"})
    assert [each.name for each in ScrabbleGame.objects.get().seating] == ["Cleo", "Ada + Ben"]


def test_a_name_that_was_typed_alone_does_not_hide_a_later_partner(tablet, pupils):
    tap(tablet, pupils[0])
    game = table_for_two(tablet, "easy", ("Addy", ""))
    tap(tablet, *pupils[:2])
    send_move(tablet, reverse("scrabble:move", args=[game.pk]), action="helper")
    assert ScrabbleGame.objects.get().seating[0].name == "Addy + Ben"


def test_the_first_of_a_pair_keeps_their_seats_result_when_the_computer_has_it(tablet, pupils):
    tap(tablet, *pupils[:2])
    game = table_for_two(tablet)
    game.occupants.filter(seat=0).update(computer="easy")
    send_move(tablet, reverse("scrabble:move", args=[game.pk]), action="end")
    assert [each.player.records.get().details["seat"] for each in pupils[:2]] == [0, 1]


def test_a_new_partner_has_the_second_seat_of_a_rematch_and_of_an_unfinished_game(tablet, pupils):
    ada, ben, cleo = pupils
    tap(tablet, ada, ben)
    game = table_for_two(tablet)
    tap(tablet, ada, cleo)
    send_move(tablet, reverse("scrabble:move", args=[game.pk]), action="end")
    assert [each.name for each in ScrabbleGame.objects.get().seating] == ["Ada", "Ben + Cleo"]
    assert [each.player.records.get().details["seat"] for each in pupils] == [0, 1, 1]
    tablet.post(reverse("scrabble:rematch", args=[game.pk]))
    rematch = ScrabbleGame.objects.exclude(pk=game.pk).get()
    assert [each.name for each in rematch.seating] == ["Ada", "Cleo"]


@pytest.mark.parametrize("gone", [0, 1])
def test_a_deleted_childs_name_is_not_in_their_partners_record(tablet, pupils, gone):
    child, partner = pupils[gone], pupils[1 - gone].player
    tap(tablet, *pupils[:2])
    kinds.activities()["scrabble"].rehearse(table_for_two(tablet).pk, 1, Random(1))
    enrolment.delete_pupil(child)
    page = client_of(partner).get(partner.records.get().get_absolute_url())
    assert mentions(page, partner.name)
    assert not mentions(page, child.name)


def test_an_open_table_drops_a_deleted_partners_name_and_the_other_keeps_their_seat(tablet, pupils):
    ada, ben, _cleo = pupils
    tap(tablet, ada, ben)
    game = table_for_two(tablet)
    enrolment.delete_pupil(ben)
    now = ScrabbleGame.objects.get()
    assert now.version > game.version
    assert [each.name for each in now.seating] == ["Ada", "Player 2"]
    kinds.activities()["scrabble"].rehearse(game.pk, 1, Random(1))
    assert ada.player.records.get().details["seat"] == 0
