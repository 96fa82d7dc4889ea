"""Which seat at a Scrabble Junior table counts for which child of a pair."""

from random import Random

import pytest
from django.urls import reverse

from classroom import enrolment, rounds
from scrabble import pairs
from scrabble.boards import library
from scrabble.models import Occupant, ScrabbleGame
from stats.contracts import kinds
from stats.models import Pairing, Player
from tests.classroom.school import game_url, lobby, started, tap
from tests.support import client_of, send_move


def table_for_two(tablet, who="here", names=("", "")):
    board = library.shipped()[0].key
    form = {"board": board, "who1": who, "name0": names[0], "name1": names[1]}
    tablet.post(reverse("scrabble:start"), form)
    return ScrabbleGame.objects.get()


@pytest.mark.parametrize(
    ("who", "names", "seats"),
    [
        ("here", ("", "Ben"), [0, 1]),
        ("here", ("ben", "ada"), [1, 0]),
        ("here", ("Cleo", "Ada+Ben"), [1, 1]),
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


@pytest.mark.parametrize(
    ("names", "asked_for"),
    [
        (("", "Cleo"), ["Ben"]),
        (("Ben", "Cleo"), ["Ada"]),
        (("Cleo", "Ada"), ["Ben"]),
        (("Lions", "Tigers"), ["Ada", "Ben"]),
        (("Ada+Ben", "Ben"), ["Ben"]),
    ],
)
def test_a_table_does_not_start_until_each_of_a_pair_has_a_seat(tablet, pupils, names, asked_for):
    tap(tablet, *pupils[:2])
    form = {"board": library.shipped()[0].key, "who1": "here", "name0": names[0], "name1": names[1]}
    page = tablet.post(reverse("scrabble:start"), form).text
    assert [name for name in ("Ada", "Ben") if f"Where does {name} play?" in page] == asked_for
    assert not ScrabbleGame.objects.exists()


@pytest.mark.parametrize("names", [("", ""), ("Lions", "Tigers"), ("Ada", "Benny")])
def test_a_partner_who_joins_in_later_gets_the_seat_left_over(tablet, pupils, names):
    tap(tablet, pupils[0])
    game = table_for_two(tablet, names=names)
    tap(tablet, *pupils[:2])
    send_move(tablet, reverse("scrabble:move", args=[game.pk]), action="end")
    assert [each.player.records.get().details["seat"] for each in pupils[:2]] == [0, 1]


@pytest.mark.parametrize(("typed", "shown"), [("Ada", "Ada + Ben"), ("Tigers", "Tigers")])
def test_a_pairs_only_seat_names_both_from_start_to_rematch(tablet, pupils, typed, shown):
    assert "on my own" not in tap(tablet, *pupils[:2]).text
    game = table_for_two(tablet, "easy", (typed, "Ben"))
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


def test_a_pair_must_say_who_has_another_seat_at_their_tablet(tablet, pupils):
    tap(tablet, *pupils[:2])
    form = {"board": library.shipped()[0].key, "who1": "here"}
    page = tablet.post(reverse("scrabble:start"), form)
    assert "Type the name of whoever plays here." in page.text
    assert "put both in one box" in page.text
    assert not ScrabbleGame.objects.exists()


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
def test_a_pair_with_like_names_who_keep_those_offered_get_a_result_each(tablet, otters, names):
    pair = [enrolment.add_pupil(otters, name) for name in names]
    tap(tablet, *pair)
    game = table_for_two(tablet, names=names)
    kinds.activities()["scrabble"].rehearse(game.pk, 1, Random(1))
    seats = [[each.details["seat"] for each in pupil.player.records.all()] for pupil in pair]
    assert seats == [[0], [1]]


@pytest.mark.parametrize(
    ("names", "typed", "seats"),
    [
        (("Sam", "Sam K"), ("Sam K", "Sam"), [1, 0]),
        (("Ann", "Ann-Marie"), ("ann marie", "ann"), [1, 0]),
        (("Sam K", "Sam B"), ("Sam K", "Tiger"), [0, None]),
        (("Sam", "Sam"), ("Sam", "Tiger"), [0, None]),
        (("Sam", "Sam"), ("Sam", "Cleo", "Sam"), [0, 2]),
    ],
)
def test_a_seat_with_one_childs_whole_name_is_not_the_others(names, typed, seats):
    assert pairs.named_seats(names, typed) == seats


@pytest.mark.parametrize("gone", [0, 1])
@pytest.mark.parametrize("is_renamed", [False, True])
def test_a_deleted_childs_name_leaves_their_partners_games(tablet, pupils, gone, is_renamed):
    names, child, partner = ("Ada", "Ben"), pupils[gone], pupils[1 - gone].player
    tap(tablet, *pupils[:2])
    game = table_for_two(tablet, names=names)
    kinds.activities()["scrabble"].rehearse(game.pk, 1, Random(1))
    tap(tablet, pupils[0])
    tablet.post(reverse("scrabble:rematch", args=[game.pk]))
    if is_renamed:
        Player.objects.filter(pk=child.player_id).update(name="Kit")
        child.player.refresh_from_db()
    enrolment.delete_pupil(child)
    kept = [seat["name"] for seat in partner.records.get().details["table"]]
    assert kept == ["" if name == names[gone] else name for name in names]
    assert not Occupant.objects.filter(given_name=names[gone]).exists()


def test_a_deleted_childs_first_seat_does_not_pass_for_their_partners(tablet, pupils):
    ada, ben, _cleo = pupils
    tap(tablet, ada, ben)
    game = table_for_two(tablet, names=("Ben", "Ada"))
    kinds.activities()["scrabble"].rehearse(game.pk, 1, Random(1))
    record = ben.player.records.get()
    del record.details["seat"]  # As release 1.0.0 kept it.
    record.save()
    enrolment.delete_pupil(ben)
    assert [each.name for each in ScrabbleGame.objects.get().seating] == ["Player 1", "Ada"]
