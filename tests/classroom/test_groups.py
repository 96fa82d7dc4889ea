"""Groups, and what a teacher sets for them, through her pages."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from classroom import enrolment, grouping, results, rounds, waiting
from classroom.models import Round
from classroom.plans import Share
from scrabble.models import Occupant
from stats.lists.keeping import keep
from stats.models import Settings
from sudoku.models import SudokuGame
from tests.classroom.school import (
    SPELLINGS,
    csv_rows,
    find,
    game_url,
    hunted,
    mentions,
    started,
    url,
)
from tests.spelling.games import entries
from tests.stats.tables import Preview
from tests.support import client_of
from wordgame.spelling.models import SpellingGame


@pytest.fixture
def reds(otters, pupils):
    group = grouping.group_named(otters, "Reds")
    group.pupils.add(*pupils[:2])
    return group


def day(days):
    return timezone.localdate() + timedelta(days=days)


def set_round(client, school_class, slug, query="", **changes):
    """Post the form as it first shows, with some changes."""
    shown = client.get(url("new-round", school_class, slug)).context
    fields = [field for form in ("form", "game_form", "sharing") for field in shown[form]]
    data = {each.html_name: each.value() for each in fields if each.value() not in (None, False)}
    data |= {
        each.html_name: 0 for each in fields if each.value() == 0 and each.value() is not False
    }
    return client.post(url("new-round", school_class, slug) + query, data | changes)


def play(pupils):
    round_ = Round.objects.latest("pk")
    for pupil in pupils:
        rounds.enter(round_, pupil)
    rounds.start(round_)
    return Round.objects.get(pk=round_.pk)


def test_a_lobby_is_changed_from_its_own_settings(teacher_client, otters, pupils):
    lobby = set_round(teacher_client, otters, "sudoku", **{"game-level": "hard"})
    set_round(teacher_client, otters, "sudoku", due=day(3), **{"game-level": "easy"}, assign="1")
    assert Round.objects.open().count() == 2
    [link] = re.findall(r'href="([^"]*)">Change settings', teacher_client.get(lobby.url).text)
    assert teacher_client.get(link).context["game_form"]["level"].value() == "hard"


@pytest.mark.parametrize("has_started", [False, True])
def test_a_lobby_that_is_changed_into_homework_closes(teacher_client, otters, pupils, has_started):
    set_round(teacher_client, otters, "sudoku")
    lobby = play(pupils) if has_started else Round.objects.get()
    set_round(teacher_client, otters, "sudoku", f"?like={lobby.pk}", due=day(3), assign="1")
    assert Round.objects.open().filter(is_live=True).exists() == has_started
    assert Round.objects.open().filter(is_live=False).count() == 1


def test_a_class_with_no_groups_meets_none_when_setting_a_round(teacher_client, otters, pupils):
    assert "each group" not in teacher_client.get(url("new-round", otters, "sudoku")).text


@pytest.mark.parametrize(("new_lists", "offered"), [(0, "Week 1"), (1, "New 0"), (2, "New 1")])
def test_a_rounds_form_offers_the_newest_list_since_the_last(
    teacher, teacher_client, otters, pupils, new_lists, offered
):
    last = keep(teacher.player, "Week 1", entries("cat", "dog"))
    started(otters, "spell", pupils, word_list=last)
    for number in range(new_lists):
        keep(teacher.player, f"New {number}", entries("hen", "fox"))
    form = teacher_client.get(url("new-round", otters, "spell")).context["form"]
    assert teacher.player.word_lists.get(pk=form["word_list"].value()).name == offered


@pytest.mark.parametrize(("ticked", "is_told"), [(None, True), (0, True), (2, False)])
def test_a_teacher_is_told_once_that_a_group_keeps_last_times_list(
    teacher, teacher_client, otters, pupils, reds, spellings, harder, ticked, is_told
):
    started(otters, "spell", pupils, word_list=spellings, shares=[Share(reds, word_list=harder)])
    page, new = url("new-round", otters, "spell"), keep(teacher.player, "New", entries("cat"))
    fields = Preview(teacher_client.get(page)).fields | {"word_list": new.pk, "assign": ""}
    fields |= {} if ticked is None else {"for-pupils": pupils[ticked].pk}
    answer = teacher_client.post(page, fields)
    assert ("not get “New”: Reds (Harder)" in answer.text) == is_told
    if is_told:
        assert otters.rounds.count() == 1
        teacher_client.post(page, Preview(answer).fields | {"assign": ""})
    assert otters.rounds.count() == 2


def test_groups_are_made_filled_renamed_and_deleted(teacher_client, otters, pupils):
    page, (ada, ben, _cleo) = url("groups", otters), pupils
    for name in ("Reds", "Blues", "REDS"):
        teacher_client.post(page, {"new": name})
    reds, blues = otters.groups.all()
    teacher_client.post(page, {f"pupil-{ada.pk}": reds.pk, f"pupil-{ben.pk}": blues.pk})
    assert "Another group" in teacher_client.post(page, {f"group-{reds.pk}": "blues"}).text
    assert "needs a name" in teacher_client.post(page, {f"group-{reds.pk}": " "}).text
    teacher_client.post(page, {f"group-{reds.pk}": "Robins", "delete": blues.pk})
    assert [each.group and each.group.name for each in otters.register()] == ["Robins", None, None]


def test_a_pupil_cannot_be_put_in_another_classs_group(teacher, teacher_client, otters, reds):
    owls = enrolment.create_class(teacher, "Owls")
    dev = enrolment.add_pupil(owls, "Dev")
    grouping.group_named(owls, "Owlets")
    teacher_client.post(url("groups", owls), {f"pupil-{dev.pk}": reds.pk})
    assert dev not in reds.pupils.all()


def test_an_old_page_of_groups_saves_only_what_was_changed_on_it(
    teacher_client, otters, pupils, reds
):
    page, (ada, _ben, cleo) = url("groups", otters), pupils
    html = teacher_client.get(page).text
    inputs = re.findall(r'<input type="(\w+)" name="([^"]+)" value="([^"]*)"([^>]*)>', html)
    old = {
        name: value for kind, name, value, rest in inputs if kind != "radio" or "checked" in rest
    }
    teacher_client.post(page, {f"pupil-{cleo.pk}": reds.pk, f"group-{reds.pk}": "Robins"})
    teacher_client.post(page, old | {f"pupil-{ada.pk}": 0})
    groups = [each.group and each.group.name for each in otters.register()]
    assert groups == [None, "Robins", "Robins"]


def test_one_click_gives_everyone_the_list_at_the_level_they_last_had(
    teacher_client, otters, pupils, spellings, reds
):
    easier = otters.word_lists.create(name="Easier", words=["cat"])
    own = {f"for-{reds.pk}-level": "copy", f"for-{reds.pk}-word_list": easier.pk}
    set_round(
        teacher_client, otters, "spell", word_list=spellings.pk, **{"game-level": "tiles"}, **own
    )
    week_2 = otters.word_lists.create(name="Week 2", words=["rain", "play"])
    for _ in range(2):
        teacher_client.post(url("play-list", week_2, "spell"))
    round_ = play(pupils)
    games = [SpellingGame.objects.get(player=pupil.player).state for pupil in pupils]
    assert [game.go.level for game in games] == ["copy", "copy", "tiles"]
    assert {frozenset(game.words) for game in games} == {frozenset(week_2.words)}
    assert round_.title == "Spell it: Week 2"


def test_one_click_keeps_the_help_for_younger_pupils(teacher_client, otters, spellings):
    set_round(teacher_client, otters, "scrabble", lower_case_tiles="on", helper="on")
    teacher_client.post(url("play-list", spellings, "scrabble"))
    round_ = Round.objects.get()
    assert (round_.word_list_id, round_.lower_case_tiles, round_.helper) == (
        spellings.pk,
        True,
        True,
    )


def test_one_round_gives_each_group_its_own_level(teacher_client, otters, pupils, reds):
    levels = {"game-level": "hard", f"for-{reds.pk}-level": "easy"}
    set_round(teacher_client, otters, "sudoku", **levels)
    round_ = play(pupils)
    games = SudokuGame.objects.order_by("player")
    assert [game.level for game in games] == ["easy", "easy", "hard"]
    assert games[0].givens == games[1].givens
    assert "Reds" in teacher_client.get(url("round", round_)).text
    sharing = teacher_client.get(url("new-round", otters, "sudoku")).context["sharing"]
    assert sharing[f"{reds.pk}-level"].value() == "easy"


@pytest.mark.parametrize("level", ["", "easy"])
def test_the_lobby_promises_the_same_puzzle_only_if_it_is(
    teacher_client, otters, pupils, reds, level
):
    set_round(
        teacher_client, otters, "sudoku", **{"game-level": "hard", f"for-{reds.pk}-level": level}
    )
    round_ = Round.objects.get()
    rounds.enter(round_, pupils[0])
    lobby = client_of(pupils[0].player).get(round_.pupils_url).text
    assert "Waiting for your teacher" in lobby
    assert ("the same puzzle" in lobby) == (not level)


def test_children_never_see_groups_or_ranks_when_lists_differ(
    teacher_client, otters, pupils, spellings, reds
):
    ada, _ben, cleo = pupils
    easy = otters.word_lists.create(name="Easy words", words=["cat", "dog"])
    lists = {"word_list": spellings.pk, f"for-{reds.pk}-word_list": easy.pk}
    set_round(teacher_client, otters, "hunt", **lists)
    round_ = play(pupils)
    find(round_, ada, "cat")
    find(round_, cleo, *SPELLINGS)
    seen = [teacher_client.get(url("projector", round_))]
    teacher_client.post(url("end-round", round_))
    teacher_client.post(url("set-podium", round_), {"show": ""})
    seen += [teacher_client.get(url("projector", round_))]
    seen += [client_of(cleo.player).get(round_.pupils_url)]
    for page in seen:
        assert not any(mentions(page, text) for text in ("Reds", "Easy words", "Week 1", "dog"))
        assert 'class="podium' not in page.text
    assert all("4 words" in page.text for page in seen[1:])
    assert {row[1] for row in csv_rows(teacher_client.get(url("round-csv", round_)))[1:]} == {""}

    teacher_client.post(url("play-again", round_))
    find(play(pupils), ada, "dog")


def test_a_groups_deleted_list_is_not_swapped_for_the_classs(
    teacher_client, otters, pupils, spellings, reds
):
    easy = otters.word_lists.create(name="Easy words", words=["cat", "dog"])
    round_ = hunted(otters, spellings, {pupils[0]: []}, shares=[Share(reds, word_list=easy)])
    easy.delete()
    page = teacher_client.post(url("play-again", round_), follow=True)
    assert "has been deleted" in page.text
    assert page.request["PATH_INFO"] == url("new-round", otters, "hunt")
    assert Round.objects.count() == 1


def test_practice_leaves_the_groups_settings_for_next_week(
    teacher_client, otters, pupils, spellings, reds
):
    set_round(
        teacher_client, otters, "spell", word_list=spellings.pk, **{f"for-{reds.pk}-level": "copy"}
    )
    teacher_client.post(url("end-round", play(pupils)))
    teacher_client.post(url("set-practice", otters, spellings))
    assert Round.objects.count() == 2
    shown = teacher_client.get(url("new-round", otters, "spell")).context
    assert shown["game_form"]["level"].value() == "write"
    assert shown["sharing"][f"{reds.pk}-level"].value() == "copy"


def test_one_group_playing_alone_is_not_shown_up_either(otters, pupils, spellings, reds):
    shares = [Share(reds, words=["cat", "dog"])]
    round_ = hunted(otters, spellings, {pupils[0]: ["cat"]}, shares=shares)
    assert round_.found_by_nobody == round_.entries.get().found_alone == []


def test_an_assignment_goes_to_a_group_and_chosen_pupils_from_a_later_day(
    teacher_client, otters, pupils, reds, time_machine
):
    dev = enrolment.add_pupil(otters, "Dev")
    whom = {"for-groups": reds.pk, "for-pupils": dev.pk}
    assert "for the whole class" in set_round(teacher_client, otters, "sudoku", **whom).text
    late = set_round(teacher_client, otters, "sudoku", assign="", starts=day(9), **whom)
    assert 'role="alert">The first day can’t be after the last.' in late.text
    assert not Round.objects.exists()

    set_round(teacher_client, otters, "sudoku", assign="", starts=day(2), **whom)
    assert not waiting.assignments(dev)
    time_machine.move_to(timezone.now() + timedelta(days=2))
    grouping.delete(reds)
    assert [len(waiting.assignments(each)) for each in otters.register()] == [1, 1, 0, 1]
    assert results.absent(Round.objects.get()) == [*pupils[:2], dev]


def test_a_cancelled_assignment_that_had_not_begun_leaves_no_report(teacher_client, otters):
    set_round(teacher_client, otters, "sudoku", assign="", starts=day(2))
    assert teacher_client.post(url("end-round", Round.objects.get())).url == url("class", otters)
    assert not Round.objects.exists()


def test_a_round_sets_lower_case_and_helper_for_its_games_only(teacher_client, otters, pupils):
    set_round(teacher_client, otters, "scrabble", lower_case_tiles="on", helper="on")
    round_, device = play(pupils), client_of(pupils[0].player)
    assert "data-lower-case" in device.get(game_url(round_, pupils[0])).text
    assert all(Occupant.objects.values_list("helper", flat=True))
    assert "data-lower-case" not in device.get("/").text
    assert not Settings.objects.exists()


def test_two_pupils_of_one_name_are_told_apart_at_a_table(teacher_client, otters):
    name = "Samantha Featherstone"
    set_round(teacher_client, otters, "scrabble")
    play(enrolment.import_roster(otters, [name, name]))
    assert {each.name for each in Occupant.objects.all()} == {name, "Samantha Feather (2)"}


@pytest.mark.parametrize("slug", ["spell", "hunt"])
def test_a_spelling_round_has_no_podium_unless_asked(teacher_client, otters, spellings, slug):
    form = teacher_client.get(url("new-round", otters, slug)).context["form"]
    assert not form["show_podium"].value()
    teacher_client.post(url("play-list", spellings, slug))
    assert not Round.objects.get().show_podium


def test_without_a_podium_the_class_is_cheered_together(teacher_client, otters, pupils, spellings):
    ada, ben, _cleo = pupils
    round_ = hunted(otters, spellings, {ada: SPELLINGS, ben: ["water"]}, show_podium=False)
    assert "<strong>4 words</strong>" in teacher_client.get(url("projector", round_)).text
    assert "your class got 4 words" in client_of(ben.player).get(round_.pupils_url).text


@pytest.mark.parametrize(
    ("heading", "name"), [("{}", "{}"), ("Gruppe {}", "Gruppe {}"), ("{}: mit ie", "{} (mit ie)")]
)
def test_a_groups_name_heads_its_own_words(teacher_client, otters, heading, name):
    foxes, owls = (heading.format(otters.groups.create(name=n).name) for n in ("Füchse", "Eulen"))
    words = f"Woche 3\nAlle\nund\nviel\n{foxes}\nHund\nKatze\n{owls}\nSchule\nFahrrad"
    path = url("new-list", otters)
    table = Preview(teacher_client.post(path, {"words": words, "preview": "always"}))
    teacher_client.post(path, table.fields)
    assert dict(otters.word_lists.values_list("name", "words")) == {
        f"Woche 3: {name.format('Füchse')}": ["und", "viel", "Hund", "Katze"],
        f"Woche 3: {name.format('Eulen')}": ["und", "viel", "Schule", "Fahrrad"],
    }
