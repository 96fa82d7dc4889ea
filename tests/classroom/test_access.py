"""Every route of the site, as every kind of visitor. A new route needs a place in RULES."""

import re
from copy import deepcopy
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom import enrolment
from classroom.models import Invitation, Teacher
from puzzles.words.pictures import picture_of
from scrabble.boards import library
from stats.models import Device, Player
from tests.classroom.school import PASSWORD, client_of_teacher, started
from tests.spelling.games import saved_spelling
from tests.sudoku.games import saved_game, saved_worksheets
from tests.support import client_of, path_of, routes, send_move

EVERYONE = ("guest", "pupil", "other pupil", "teacher", "other teacher")
PUPILS = ("pupil", "other pupil")
TEACHERS = ("teacher", "other teacher")
# The pupil owns every game, record and board. The teacher is the host, and owns the class.
THE_PUPIL = ("pupil",)
THE_TEACHER = ("teacher",)
# Without its token, that is.
NOBODY = ()

RULES = {
    EVERYONE: {
        "": "picture choose-address health",
        "stats": """lists new-list ready-made
            menu settings home words export-words kind export calendar devices devices-poll link""",
        "wordgame": "start new hunt challenge today day",
        "spelling": "start this-week tricky",
        "sudoku": """start new daily day import enter puzzle small-puzzle worksheets worksheet-set
            guide example practise""",
        "scrabble": """start new code join
            boards board-new board-upload board-from-list own-lists""",
        "classroom": "join card leave call sign-in knock knock-poll guest-games",
    },
    THE_PUPIL: {
        "sheets": "sheet",
        "stats": "list edit-list list-csv delete-list record",
        "wordgame": "game move poll standings wait discard",
        "spelling": "game move poll again discard",
        "sudoku": "game move poll away discard",
        "scrabble": """game move poll poll-lobby close discard rematch poll-rematch
            board board-move board-poll board-suggestions board-replace board-delete
            board-copy board-download print own-list-delete""",
        "classroom": "my-round enter poll",
    },
    PUPILS: {"classroom": "home"},
    TEACHERS: {"classroom": "teach account"},
    THE_TEACHER: {
        "classroom": """backup invite uninvite remove-teacher
            class edit-class change-code set-joining delete-class knocks
            groups several tablets withdraw-tablet archive-class
            register preview-roster import-roster cards words new-list new-round
            spelling spelling-grid spelling-csv set-practice spelling-sheets spelling-sheet
            report words-report class-csv words-csv spellings-csv class-json
            pupil edit-pupil pupil-card replace-card merge-pupil delete-pupil pupil-csv pupil-json
            list play-list delete-list
            round projector start-round end-round set-podium remove-pupil readmit-pupil
            end-if-finished try-round redeal set-due play-again delete-round round-csv"""
    },
    NOBODY: {"stats": "sign-out-device", "classroom": "sign-up set-up-tablet names"},
}
ADMITTED = {
    f"{app}:{name}".lstrip(":"): set(visitors)
    for visitors, apps in RULES.items()
    for app, names in apps.items()
    for name in names.split()
}
# A visitor who is turned away gets one of these statuses, pages or sentences.
REFUSALS = {403, 404, 405}
EXITS = ("classroom:sign-in", "classroom:join", "classroom:home", "scrabble:start")
NO_SUCH_BOARD = "That board is not there any more."


@pytest.fixture
def visitors(teacher, pupils, monkeypatch):
    # A backup would wait for the test's own transaction.
    monkeypatch.setattr("classroom.views.backups.save", Path.touch)
    colleague = Teacher.objects.create_user("Mr Birch", PASSWORD)
    stranger = enrolment.add_pupil(enrolment.create_class(colleague, "Owls"), "Dev")
    return {
        "guest": client_of(Player.objects.create()),
        "pupil": client_of(pupils[0].player),
        "other pupil": client_of(stranger.player),
        "teacher": client_of_teacher(teacher),
        "other teacher": client_of_teacher(colleague),
    }


@pytest.fixture
def arguments(visitors, otters, pupils, spellings):
    """A value for each parameter, as `path_of` takes them."""
    ada = pupils[0].player
    started(otters, "sudoku", pupils)
    round_ = started(otters, "scrabble", pupils)
    word_game = visitors["pupil"].post(reverse("wordgame:new")).url
    send_move(visitors["pupil"], f"{word_game}move/", action="end")
    board = ada.boards.create(name="Ada’s", layout=library.shipped()[0].board.to_json())
    return {
        "class_id": otters.pk,
        "pupil_id": pupils[0].pk,
        "round_id": round_.pk,
        "invitation_id": Invitation.objects.create().pk,
        "teacher_id": Teacher.objects.get(is_host=False).pk,
        "record_id": ada.records.first().pk,
        "series_id": ada.word_games.get().series,
        "list_key": ada.word_lists.create(name="Mine", words=["zorb"]).key,
        "board_id": board.pk,
        "key": board.pk,
        "technique": "x-wing",
        "sudoku:number": 1,
        "line": ada.sudoku_games.get().givens,
        "slug": "wordgame",
        "picture": picture_of("cat"),
        "classroom:list_id": spellings.pk,
        "scrabble:list_id": ada.own_lists.create(name="Mine", size=1, words="zorb").pk,
        "wordgame:game_id": ada.word_games.get().pk,
        "spelling:game_id": saved_spelling(ada).pk,
        "sudoku:game_id": saved_game(ada).pk,
        "sudoku:small-puzzle:line": "12.4.41.2..3.32.",
        "day": "2025-06-01",
        "device_id": Device.objects.create(player=Player.objects.create()).pk,
        "sudoku:code": saved_worksheets().code,
        "scrabble:game_id": round_.entries.get(pupil=pupils[0]).game_id,
    }


def visit(client, method, path):
    """Whether the visitor got in, what they saw, and whether it wrote. Nothing is kept."""
    cookies = deepcopy(client.cookies)
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        response = getattr(client, method)(path)
        transaction.set_rollback(True)
    client.cookies = cookies
    sent_to = urlsplit(response.get("Location", "")).path
    turned_away = response.status_code in REFUSALS or sent_to in map(reverse, EXITS)
    turned_away |= NO_SUCH_BOARD in response.text
    wrote = any(re.match("INSERT|UPDATE|DELETE", query["sql"]) for query in queries)
    return not turned_away, response.text, wrote


def test_every_route_has_a_stated_access_rule():
    assert sorted(name for name, _parameters in routes()) == sorted(ADMITTED)


def test_every_route_admits_exactly_those_in_its_rule(visitors, arguments, otters, pupils):
    private = re.compile(rf"\b(Ada|Otters|Week 1|{pupils[0].secret})\b")
    faults = []
    for name, parameters in routes():
        path = path_of(name, parameters, arguments)
        for who, client in visitors.items():
            got_in, seen, wrote = zip(
                *(visit(client, way, path) for way in ("get", "post")), strict=True
            )
            if who not in ADMITTED[name] and any(got_in + wrote):
                faults.append(f"{name} lets in the {who}")
            if who in ADMITTED[name] and not any(got_in) and name != "classroom:leave":
                faults.append(f"{name} turns away the {who}")
            if wrote[0]:
                faults.append(f"{name} writes when the {who} merely loads it")
            if who not in THE_PUPIL + THE_TEACHER and private.search("".join(seen)):
                faults.append(f"{name} shows the class to the {who}")
    assert faults == []
