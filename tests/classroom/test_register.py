"""Rosters, cards, and looking after pupils' data."""

import json
import re
from datetime import timedelta
from io import StringIO

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classroom import enrolment, rounds
from classroom.models import Pupil
from stats.identity.visitors import COOKIE
from stats.models import Player
from tests.classroom.school import hunted, lobby, started, url
from tests.support import client_of
from wordgame.spelling import play
from wordgame.spelling.models import SpellingGame


def names(school_class):
    return [pupil.name for pupil in school_class.register()]


def import_roster(client, school_class, **form):
    preview = client.post(url("preview-roster", school_class), form)
    ticked = [name for name, _is_new in preview.context["lines"]]
    client.post(url("import-roster", school_class), {"name": ticked})


@pytest.mark.parametrize("sample", ["excel.csv", "moodle.csv", "names.txt"])
def test_importing_twice_adds_nobody_twice(teacher_client, otters, samples, sample):
    for _ in range(2):
        file = SimpleUploadedFile(sample, (samples / "rosters" / sample).read_bytes())
        import_roster(teacher_client, otters, file=file)
        assert names(otters) == ["Inés Cedar-Lee", "Sam O'Birch", "Zoë Alder"]


def test_a_preview_adds_nobody(teacher_client, otters, pupils):
    preview = teacher_client.post(url("preview-roster", otters), {"text": "Ada\nDev"})
    assert preview.context["lines"] == [("Ada", False), ("Dev", True)]
    assert otters.pupils.count() == 3


def test_a_preview_points_out_who_may_have_joined_by_a_shorter_name(teacher_client, otters):
    for name in ("Sam", "Jörg M", "Mia"):
        enrolment.admit(otters, name)
    roster = "Sam Khan\nSamira Ali\nJörg Müller\nJörg Bauer\nMia\nMia Roth"
    preview = teacher_client.post(url("preview-roster", otters), {"text": roster})
    assert re.findall(r">([^<>]+) has already joined", preview.text) == ["Sam", "Jörg M"]


def test_a_preview_points_out_the_name_that_fits_best(teacher_client, otters):
    for name in ("Sam", "Sam K"):
        enrolment.admit(otters, name)
    preview = teacher_client.post(url("preview-roster", otters), {"text": "Sam Patel\nSam Khan"})
    assert re.findall(r">([^<>]+) has already joined", preview.text) == ["Sam", "Sam K"]


def test_two_pupils_may_share_a_name_and_be_renamed(teacher_client, otters):
    import_roster(teacher_client, otters, text="Sam\nSam")
    teacher_client.post(url("edit-pupil", otters.pupils.last()), {"name": "Sam B", "extra_time": 0})
    import_roster(teacher_client, otters, text="Sam\nSam")
    assert names(otters) == ["Sam", "Sam B"]


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({}, "Either paste"),
        (
            {
                "text": "\n".join(
                    f"Ann {a}{b}" for a in "bcdfghjklmnpqrs" for b in "bcdfghjklmnpqrs"
                )
            },
            "up to 200",
        ),
        ({"file": SimpleUploadedFile("big.csv", b"Ann\n" * 600_000)}, "too big"),
    ],
)
def test_a_refused_roster_names_the_cause(teacher_client, otters, form, cause):
    assert cause in teacher_client.post(url("preview-roster", otters), form).text


def test_cards_hold_each_secret_and_a_qr_code(teacher_client, otters, pupils):
    page = teacher_client.get(url("cards", otters)).text
    assert all(pupil.secret in page for pupil in pupils)
    assert page.count('class="qr"') == 3


def test_a_replaced_card_shuts_out_whoever_had_the_old_one(teacher_client, pupils):
    ada = pupils[0]
    teacher_client.post(url("replace-card", ada))
    assert client_of(ada.player).get(url("home")).url == url("join")
    assert "No card has" in Client().post(url("card"), {"secret": ada.secret}).text


def test_a_child_who_joined_twice_is_merged(teacher_client, otters, pupils, spellings):
    ada, extra, _cleo = pupils
    hunted(otters, spellings, {ada: ["water"], extra: []})
    hunted(otters, spellings, {extra: ["water"]})
    device = client_of(extra.player)
    teacher_client.post(url("merge-pupil", extra), {"into": ada.pk})
    assert names(otters) == ["Ada", "Cleo"]
    assert [entry.score for entry in ada.entries.all()] == [1, 1]
    assert ada.player.words.get().times == 2
    assert Pupil.objects.get(player__key=device.cookies[COOKIE].value) == ada


@pytest.mark.parametrize("extra_did_better", [True, False])
def test_a_merge_keeps_the_better_result_and_closes_up_the_places(
    otters, pupils, spellings, extra_did_better
):
    ada, extra, cleo = pupils
    better, worse = (extra, ada) if extra_did_better else (ada, extra)
    found = {better: spellings.words, worse: ["water", "school"], cleo: ["water"]}
    round_ = hunted(otters, spellings, found)
    enrolment.merge_pupils(extra, into=ada)
    kept = round_.entries.order_by("place").values_list("pupil", "score", "place")
    assert list(kept) == [(ada.pk, 3, 1), (cleo.pk, 1, 2)]
    assert not ada.entries.get().missed.exists()


@pytest.mark.parametrize("better", [0, 1])
def test_a_merge_of_equal_stars_keeps_the_one_with_more_words_right(otters, pupils, better):
    twice, words = pupils[:2], ["cat", "dog", "hen", "pig"]
    word_list = otters.word_lists.create(name="Farm", words=words)
    round_ = started(otters, "spell", twice, word_list=word_list)
    for pupil in twice:
        game = SpellingGame.objects.get(player=pupil.player)
        for _miss in range(1 if pupil == twice[better] else 2):
            for typed in ("zzz", game.state.entry.written):
                play.try_word(game, typed, timezone.now())
        while not game.is_over:
            play.try_word(game, game.state.entry.written, timezone.now())
        game.save()
    rounds.end(round_)
    assert [entry.score for entry in round_.entries.all()] == [2, 2]
    enrolment.merge_pupils(twice[1], into=twice[0])
    assert round_.entries.get().summary == "3 of 4 right first time"


def test_merging_is_refused_within_a_round_and_across_classes(teacher, teacher_client, pupils):
    ada, ben, _cleo = pupils
    stranger = enrolment.add_pupil(enrolment.create_class(teacher, "Owls"), "Dev")
    lobby(ada.school_class, pupils=pupils)
    for into in (ben, stranger, ada):
        assert teacher_client.post(url("merge-pupil", ada), {"into": into.pk}).status_code == 400
    assert Pupil.objects.count() == 4


@pytest.fixture
def history(otters, pupils, spellings):
    own_device = client_of(pupils[0].player)
    own_device.post(reverse("wordgame:new"))
    own_device.post(reverse("scrabble:board-from-list"), {"words": "cat, hat, tap"})
    hunted(otters, spellings, {pupil: ["water"] for pupil in pupils})
    rounds.end(started(otters, "sudoku", pupils))
    return started(otters, "scrabble", pupils)


def test_an_export_holds_all_of_one_pupil_and_no_way_in(teacher_client, pupils, history):
    ada = pupils[0]
    export = teacher_client.get(url("pupil-json", ada)).text
    data = json.loads(export)
    assert data["name"] == "Ada"
    assert len(data["stats.GameRecord"]) == 2
    assert [row["word"] for row in data["stats.WordFrequency"]] == ["water"]
    assert {row["word"] for row in data["classroom.MissedSpelling"]} == {"friend", "school"}
    [table] = data["scrabble.ScrabbleGame"]
    assert {"board", "position", "code"} & set(table) == {"board", "position"}
    assert not any(text in export for text in (ada.secret, ada.player.key, "Ben"))


def test_a_class_export_holds_its_pupils_lists_and_rounds(teacher_client, otters, history):
    data = teacher_client.get(url("class-json", otters)).json()
    assert [len(data[part]) for part in ("pupils", "word_lists", "rounds")] == [3, 1, 3]


def test_a_deleted_pupil_leaves_no_name_and_their_table_plays_on(teacher_client, pupils, history):
    ada, ben, _cleo = pupils
    teacher_client.post(url("delete-pupil", ada))
    call_command("dumpdata", exclude=["sessions", "classroom.Teacher"], stdout=(dump := StringIO()))
    assert '"Ada"' not in dump.getvalue()
    assert '"Ben"' in dump.getvalue()
    assert client_of(ben.player).get(history.pupils_url, follow=True).status_code == 200
    assert teacher_client.post(url("end-round", history), follow=True).status_code == 200


def rows_in_each_table():
    ours = [model for model in apps.get_models() if not model.__module__.startswith("django")]
    return {model._meta.label: count for model in ours if (count := model.objects.count())}


def test_deleted_pupils_leave_no_row_in_any_table(teacher_client, pupils, history):
    for pupil in pupils:
        teacher_client.post(url("delete-pupil", pupil))
    assert rows_in_each_table() == {
        **dict.fromkeys(["classroom.Teacher", "stats.Player", "stats.WordPolicy"], 1),
        "classroom.SchoolClass": 1,
        "classroom.WordList": 1,
        "stats.WordList": 1,
        "classroom.Round": 3,
    }


def test_a_deleted_class_leaves_only_its_teacher_and_her_lists(teacher_client, otters, history):
    teacher_client.post(url("delete-class", otters))
    assert rows_in_each_table() == dict.fromkeys(
        ["classroom.Teacher", "stats.Player", "classroom.WordList", "stats.WordList"], 1
    )


def test_prune_deletes_idle_guests_and_nobody_else(pupils, player):
    Player.objects.update(last_seen=timezone.localdate() - timedelta(days=400))
    recent = Player.objects.create()
    call_command("prune", "--dry-run", stdout=StringIO())
    assert Player.objects.count() == 6
    call_command("prune", stdout=(printed := StringIO()))
    assert printed.getvalue() == "Idle guests deleted: 1\n"
    assert list(Player.objects.filter(name="")) == [recent]
