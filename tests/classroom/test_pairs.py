"""Two children at one class tablet."""

import re
from datetime import timedelta
from random import Random

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom import enrolment, next_year, results, rounds
from classroom.models import Round
from classroom.plans import Share
from scrabble.models import ScrabbleGame
from stats.contracts import kinds
from stats.lists.keeping import keep
from stats.models import GameRecord
from tests.classroom.school import (
    HTMX,
    SPELLINGS,
    find,
    game_url,
    lobby,
    mentions,
    started,
    tap,
    url,
)
from tests.spelling.games import entries, saved_spelling
from tests.support import client_of, send_move
from wordgame.spelling import play as spelling
from wordgame.spelling.models import SpellingGame


def test_a_pairs_own_game_counts_for_both_and_the_next_for_one(tablet, pupils):
    ada, ben, _cleo = pupils
    for players in ([ben, ada], [ada]):
        tap(tablet, *players)
        send_move(tablet, f"{tablet.post(reverse('wordgame:new')).url}move/", action="end")
    assert [each.player.records.count() for each in pupils] == [2, 1, 0]
    game = reverse("wordgame:game", args=[ben.player.records.get().game_id])
    page = client_of(ben.player).get(game, follow=True)
    assert "as a pair" in page.text
    assert page.context["record"] == ben.player.records.get()


@pytest.mark.parametrize("start", ["/wordgame/today/", "/sudoku/day/{day}/"])
def test_a_puzzle_of_the_day_that_a_pair_finished_is_the_one_try_of_both(tablet, pupils, start):
    ada, ben, cleo = pupils
    start, easy = start.format(day=timezone.localdate()), {"level": "easy"}
    tap(tablet, ada, ben)
    game = tablet.post(start, easy).url
    send_move(tablet, f"{game}move/", action="pause")
    assert game not in client_of(ben.player).get("/").text  # He can't carry on with it alone.
    send_move(tablet, f"{game}move/", action="end")
    for pupil, has_played in ((ada, True), (ben, True), (cleo, False)):
        device = client_of(pupil.player)
        assert (game in device.get("/").text) == has_played
        assert (device.post(start, easy).url == game) == has_played


@pytest.mark.parametrize("slug", kinds.activities())
@pytest.mark.parametrize("is_late", [False, True])
def test_a_pair_shares_one_game_in_a_round(otters, pupils, spellings, tablet, slug, is_late):
    ada, ben, cleo = pupils
    round_ = lobby(otters, slug, [cleo], word_list=spellings)
    if is_late:
        rounds.start(round_)
    tap(tablet, ada, ben)
    rounds.start(round_)
    assert game_url(round_, ada) == game_url(round_, ben)
    assert "Ada and Ben" in tablet.get(game_url(round_, ada)).text
    assert "this one with Ada" in client_of(ben.player).get(round_.pupils_url).text
    tablet.post(url("leave"))
    rounds.end(round_)
    assert GameRecord.objects.filter(player=ada.player).count() == ben.player.records.count()
    assert ada.entries.get().summary == ben.entries.get().summary != ""


@pytest.mark.parametrize("slug", kinds.activities())
def test_each_of_a_pair_has_the_game_and_only_their_own_entry_in_their_export(
    teacher_client, otters, pupils, spellings, slug
):
    ada, ben, _cleo = pupils
    round_ = started(otters, slug, pupils[2:], word_list=spellings)
    rounds.enter(round_, ada, ben)
    for pupil in pupils:
        data = teacher_client.get(url("pupil-json", pupil)).json()
        [entry] = data["classroom.Entry"]
        games = [row["id"] for name in data if name.endswith("Game") for row in data[name]]
        assert (entry["pupil_id"], games) == (pupil.pk, [entry["game_id"]])


def test_a_pairs_words_are_both_of_theirs(otters, pupils, spellings, tablet):
    ada, ben, _cleo = pupils
    round_ = started(otters, "hunt", [], word_list=spellings, due_at=timezone.now() + timedelta(1))
    tap(tablet, ada, ben)
    tablet.post(url("enter", round_))
    find(round_, ada, *SPELLINGS)
    assert [row.is_finished for row in results.standings(round_)] == [True, True]
    assert ben.player.words.count() == 3
    rounds.end(round_)
    enrolment.delete_pupil(ada)
    assert [row.place for row in results.standings(Round.objects.get())] == [1]


def test_the_projector_names_both_of_a_pair_for_a_word_that_only_they_found(
    teacher_client, otters, pupils, spellings
):
    ada, ben, cleo = pupils
    round_ = started(otters, "hunt", [cleo], word_list=spellings)
    rounds.enter(round_, ada, ben)
    find(round_, ada, "water")
    rounds.end(round_)
    shown = teacher_client.get(url("projector", round_))
    assert shown.context["found_alone"] == [("water", "Ada + Ben")]
    assert "Only one pupil or pair found" in shown.text


def test_a_child_who_has_begun_alone_cannot_be_paired(otters, pupils, tablet):
    ada, ben, _cleo = pupils
    round_ = started(otters, "sudoku", [ben])
    assert "Ben has already begun" in tap(tablet, ada, ben).text
    assert round_.entries.get().pupil == ben


def test_handing_the_tablet_on_takes_both_out_of_the_lobby(otters, pupils, tablet):
    ada, ben, cleo = pupils
    round_ = lobby(otters)
    for players in ([ada, ben], [ada], [ben, cleo], [ada, cleo], [ben]):
        tap(tablet, *players)
        assert [row.entry.pupil for row in results.standings(round_)] == players


@pytest.mark.parametrize("leaver", [0, 1])
@pytest.mark.parametrize("has_started", [False, True])
def test_a_tablet_asks_who_stayed_when_one_of_its_pair_takes_another_device(
    otters, pupils, tablet, leaver, has_started
):
    round_ = lobby(otters, "sudoku")
    tap(tablet, *pupils[:2])
    assert tablet.get(url("poll", round_), {"shown": "lobby"}).status_code == 204
    client_of(pupils[leaver].player).post(url("enter", round_))
    if has_started:
        rounds.start(round_)
    assert "aren’t a pair" in tablet.get(url("poll", round_), {"shown": "lobby"}, follow=True).text
    tap(tablet, pupils[1 - leaver])
    rounds.start(round_)
    assert game_url(round_, pupils[0]) != game_url(round_, pupils[1])


def test_a_partner_who_was_taken_out_gets_none_of_the_later_tries(
    otters, pupils, spellings, tablet
):
    ada, ben, cleo = pupils
    round_ = started(otters, "spell", [cleo], word_list=spellings)
    tap(tablet, ada, ben)
    rounds.remove(ben.entries.get())
    for word in ("wrong", *SPELLINGS, SPELLINGS[0]):
        send_move(tablet, f"{game_url(round_, ada)}move/", action="word", word=word)
    assert [each.player.records.count() for each in (ada, ben)] == [1, 0]
    assert not ben.player.tries.exists()
    assert tablet.get(game_url(round_, ada)).status_code == 200


def test_a_partners_pages_and_export_have_no_try_that_the_other_made_alone(
    teacher_client, pupils, tablet
):
    ada, ben, _cleo = pupils
    move = f"{saved_spelling(ada.player).get_absolute_url()}move/"
    for players, words in [([ada], ["kqat"]), ([ada, ben], ["czat"]), ([ada], ["kxat"])]:
        tap(tablet, *players)
        for word in words:
            send_move(tablet, move, action="word", word=word)
    SpellingGame.objects.finish_each(spelling.finish)

    def tries_shown(pupil):
        pages = [url(name, pupil) for name in ("pupil-json", "pupil-csv", "pupil")]
        shown = "".join(teacher_client.get(page).text for page in pages)
        shown += client_of(pupil.player).get(pupil.player.records.get().get_absolute_url()).text
        return [word for word in ("kqat", "czat", "kxat") if re.search(rf"\b{word}\b", shown)]

    assert tries_shown(ada) == ["kqat", "czat", "kxat"]
    assert tries_shown(ben) == ["czat"]


def test_looking_at_a_finished_puzzle_of_the_day_leaves_the_partner_their_try(tablet, pupils):
    ada, ben, _cleo = pupils
    for players in ([ada], [ada, ben]):
        tap(tablet, *players)
        game = tablet.post("/wordgame/today/").url
        send_move(tablet, f"{game}move/", action="end")
    assert client_of(ben.player).post("/wordgame/today/").url != game


def test_one_childs_finished_turn_does_not_pass_for_a_new_partners(
    otters, pupils, spellings, tablet
):
    ada, ben, _cleo = pupils
    for due_at in (timezone.now() + timedelta(1), None):
        round_ = started(otters, "hunt", [ada], word_list=spellings, due_at=due_at)
        find(round_, ada, *SPELLINGS)
    assert "Ada has already begun" in tap(tablet, ada, ben).text
    assert tablet.get(url("home")).status_code == 302  # The two are no pair.
    rounds.end(round_)
    home = tap(tablet, ada, ben).text
    assert "Done" not in home
    assert "Just for Ben" in home
    assert "Done" in tap(tablet, ada).text


@pytest.mark.parametrize("owner", [0, 1])
def test_a_pair_see_the_homework_of_either_and_its_owner_plays_it(otters, pupils, tablet, owner):
    pupil, due_at = pupils[owner], timezone.now() + timedelta(1)
    shares = [Share(pupils=[pupil])]
    round_ = lobby(otters, "sudoku", due_at=due_at, shares=shares, is_for_all=False)
    assert f"Just for {pupil.label}" in tap(tablet, *pupils[:2]).text
    page = tablet.post(url("enter", round_), {"only_for": pupil.pk}, follow=True)
    assert page.request["PATH_INFO"] == game_url(round_, pupil)
    send_move(tablet, f"{game_url(round_, pupil)}move/", action="end")
    assert [each.player for each in GameRecord.objects.all()] == [pupil.player]
    assert "Just for" not in tap(tablet, *pupils[:2]).text


def offered(tablet, *pair):
    page = tap(tablet, *pair).text
    return re.findall(r"Just for (\w+)|>(Carry on|Play)</button>", page)


@pytest.mark.parametrize("began", [0, 1])
def test_homework_that_one_began_alone_is_offered_to_each(otters, pupils, tablet, began):
    round_ = lobby(otters, "sudoku", due_at=timezone.now() + timedelta(1))
    rounds.enter(round_, pupils[began])
    buttons = ["Carry on", "Play"] if began == 0 else ["Play", "Carry on"]
    shown = ["".join(each) for each in offered(tablet, *pupils[:2])]
    assert shown == ["Ada", buttons[0], "Ben", buttons[1]]


def test_homework_that_a_pair_began_stays_theirs(otters, pupils, tablet):
    rounds.enter(lobby(otters, "sudoku", due_at=timezone.now() + timedelta(1)), *pupils[:2])
    assert offered(tablet, *pupils[:2]) == [("", "Carry on")]
    assert len(offered(tablet, *pupils[1:])) == 4


def test_a_pair_from_two_groups_are_each_offered_their_own_list(
    teacher, otters, pupils, spellings, tablet
):
    shares = [Share(pupils=[pupils[1]], word_list=keep(teacher.player, "Easy", entries("cat")))]
    lobby(otters, "spell", word_list=spellings, shares=shares, due_at=timezone.now() + timedelta(1))
    page = tap(tablet, *pupils[:2]).text
    cards = re.findall(r"<strong>([^<]+)</strong>\s*<span[^>]*>Just for (\w+)", page)
    assert cards == [(f"Spell it: {spellings.name}", "Ada"), ("Spell it: Easy", "Ben")]
    assert "Just for" not in tap(tablet, pupils[0], pupils[2]).text


@pytest.mark.parametrize("slug", kinds.activities())
def test_the_second_of_a_pair_can_start_their_homework_again_alone(otters, pupils, spellings, slug):
    ada, ben, _cleo = pupils
    round_ = lobby(otters, slug, word_list=spellings, due_at=timezone.now() + timedelta(1))
    shared = rounds.enter(round_, ada, ben).round.entries.get(pupil=ada).game_id
    home = client_of(ben.player)
    assert "Start again on my own" in home.get(round_.pupils_url).text
    home.post(url("enter", round_), {"afresh": ""})
    own = ben.entries.get().game_id
    page = home.post(url("enter", round_), {"afresh": ""}, follow=True)  # From an old tab.
    assert page.request["PATH_INFO"] == game_url(round_, ben)
    assert ada.entries.get().game_id == shared != own == ben.entries.get().game_id
    round_.activity.end([shared])
    assert not ben.player.records.exists()


@pytest.mark.parametrize("why", ["finished", "live", "closed"])
def test_a_pairs_place_is_not_given_up_for_a_second_go(otters, pupils, why):
    ada, ben, cleo = pupils
    due_at = None if why == "live" else timezone.now() + timedelta(1)
    round_ = started(otters, "sudoku", [cleo], due_at=due_at)
    rounds.enter(round_, ada, ben)
    entry = ben.entries.get()
    if why == "finished":
        round_.activity.end([entry.game_id])
    elif why == "closed":
        Round.objects.update(closes_at=timezone.now())
    client_of(ben.player).post(url("enter", round_), {"afresh": ""})
    assert ben.entries.get() == entry


def test_a_pair_can_play_each_other_at_scrabble_without_typing(pupils, tablet):
    tap(tablet, *pupils[:2])
    form = tablet.get(reverse("scrabble:start")).context["form"]
    untouched = {field.name: field.value() or "" for field in form}
    tablet.post(reverse("scrabble:start"), untouched | {"who1": "here"})
    assert [each.name for each in ScrabbleGame.objects.get().seating] == ["Ada", "Ben"]


def test_homework_hands_the_tablet_to_nobody_outside_the_pair(otters, pupils, tablet):
    round_ = lobby(otters, "sudoku", due_at=timezone.now() + timedelta(1))
    assert "Just for" not in tap(tablet, *pupils[:2]).text
    tablet.post(url("enter", round_), {"only_for": pupils[2].pk})
    assert {entry.pupil for entry in round_.entries.all()} == set(pupils[:2])


@pytest.mark.parametrize("moved", [0, 1])
def test_a_pairs_turn_ends_when_one_of_them_moves_class(teacher, pupils, tablet, moved):
    tap(tablet, *pupils[:2])
    next_year.move([pupils[moved]], enrolment.create_class(teacher, "Badgers"))
    page = tablet.get(url("home"), follow=True)
    assert "Who is playing?" in page.text
    assert not mentions(page, pupils[moved].name)


def test_the_partner_of_a_deleted_pupil_starts_afresh(otters, pupils, tablet):
    ada, ben, cleo = pupils
    round_ = started(otters, "sudoku", [cleo])
    tap(tablet, ada, ben)
    enrolment.delete_pupil(ada)
    assert tap(tablet, ben).request["PATH_INFO"] == game_url(round_, ben)
    assert not ben.player.records.exists()


@pytest.mark.parametrize("slug", kinds.activities())
@pytest.mark.parametrize("is_deleted", [False, True])
def test_finished_homework_stays_the_partners_when_the_first_of_a_pair_goes(
    teacher_client, otters, pupils, spellings, slug, is_deleted, monkeypatch
):
    # Some boards and deals leave the pair no word to finish.
    monkeypatch.setattr("classroom.plans.Random", lambda: Random(1))
    monkeypatch.setattr("scrabble.play.rng", Random(1))
    ada, ben, _cleo = pupils
    round_ = lobby(otters, slug, word_list=spellings, due_at=timezone.now() + timedelta(1))
    rounds.enter(round_, ada, ben)
    game_id = ben.entries.get().game_id
    round_.activity.rehearse(game_id, 1, Random(1))
    round_.activity.end([game_id])
    earned = results.standings(round_)[1].progress
    assert earned.score > 0
    if is_deleted:
        enrolment.delete_pupil(ada)
    else:
        teacher_client.post(url("remove-pupil", round_, ada))
        teacher_client.post(url("readmit-pupil", round_, ada))
        rounds.enter(round_, ada)
    rounds.end(round_)
    round_.refresh_from_db()
    scores = {row.name: row.progress.score for row in results.standings(round_)}
    assert scores == {"Ben": earned.score} | ({} if is_deleted else {"Ada": 0})
    assert client_of(ben.player).get(game_url(round_, ben), follow=True).status_code == 200


def test_a_round_waits_for_those_who_have_not_had_a_turn(
    teacher_client, otters, pupils, spellings, tablet
):
    round_ = started(otters, "hunt", pupils[:1], word_list=spellings)
    find(round_, pupils[0], *SPELLINGS)
    page = teacher_client.get(url("projector", round_), {"stage": "playing"}, headers=HTMX)
    assert url("end-if-finished", round_) not in page.text


def test_a_pairs_last_rounds_are_those_that_they_played_together(tablet, otters, pupils):
    ada, ben, _cleo = pupils
    rounds.end(started(otters, "wordgame", [ada, ben]))
    together = lobby(otters)
    rounds.enter(together, ada, ben)
    rounds.start(together)
    rounds.end(together)
    assert [entry.round for entry in tap(tablet, ada, ben).context["recent"]] == [together]
    assert len(tap(tablet, ada).context["recent"]) == 2
