"""Whatever a player or a teacher sends, the answer is a page or a refusal, and never a fault."""

from copy import deepcopy
from datetime import timedelta
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.utils import timezone

from classroom import enrolment, tablets
from classroom.models import Invitation, Round, Teacher
from puzzles.words.pictures import picture_of
from scrabble.boards import library
from stats.models import Device
from tests.classroom.school import HTMX, PASSWORD, client_of_teacher, lobby, started, url
from tests.scrabble.tables import table_with
from tests.spelling.games import saved_spelling
from tests.sudoku.games import saved_game, saved_worksheets
from tests.support import client_of, path_of, routes
from tests.wordgame.games import finished, start

ODD_TEXT = "a\0²٣ßİ\u202e😀%s{0}<b>'\"\n"
TEXTS = ["", "-1", "9" * 30, "9" * 5000, "²", ODD_TEXT, ODD_TEXT.replace("\0", "")]
FILES = [b"", b"\0\xff\xfe" * 9, b"PK\x03\x04", "2 x 3\nAa H \0²\n".encode("utf-16")]
SUDOKU = "2..85.....7.....4...6.9............8.3...7...9.......5......63.5...2...........7."
LIST = {"words": "cat hat", "name": "Mine", "file": None}
STAMP = {"move": "page.1", "version": "0"}

# Good requests, to be spoiled one field at a time. None stands for a file.
POSTS = {
    "stats:new-list": [LIST | {"preview": "always", "language": "es"}],
    "stats:edit-list": [
        {"role": "word", "cell": "cat", "use": 1, "language": "en", "words": "", "opened": ""}
    ],
    "stats:settings": [{"minutes": 3, "board_size": 4, "weight_E": 5, "theme": "dark"}],
    "choose-address": [{"url": "http://127.0.0.1"}],
    "stats:ready-made": [{"list": "short-a"}],
    "stats:devices": [{"cancel": ""}],
    "stats:link": [{"code": "XXXXXX", "games": "add", "proof": ""}],
    "wordgame:new": [{"way": "challenge", "language": "en"}],
    "wordgame:hunt": [
        {"words": "cat hat", "seed": 1, "checked": "", "showing": "notes"},
        {"list": "short-a", "language": "", "file": None},
    ],
    "wordgame:move": [
        {"action": "word", "word": "cat", "at": 1, "language": "en", **STAMP},
        {"action": "reroll", "seen": 1},
        {"action": "pause", "at": 1},
    ],
    "spelling:start": [
        LIST | {"level": "tiles", "language": "en", "list": "", "seen": "", "may_ask": 1}
    ],
    "spelling:move": [{"action": "word", "word": "cat", "go": 1, "looked": "", "at": 1, **STAMP}],
    "spelling:again": [{"level": "copy", "missed": ""}],
    "sudoku:new": [{"level": "easy", "size": 4, "pictures": "on"}],
    "sudoku:day": [{"level": "easy"}],
    "sudoku:daily": [{"level": "easy"}],
    "sudoku:import": [{"text": SUDOKU, "first": 1, "file": None}],
    "sudoku:enter": [{"cell0": 1, "size": 4}, {"pasted": SUDOKU}],
    "sudoku:worksheets": [{"level": "easy", "per_page": 1, "pages": 1}],
    "sudoku:move": [
        {"action": "digit", "cell": 1, "digit": 1, **STAMP},
        {"action": "note", "cell": 1, "digit": 1},
        {"action": "colour", "cell": "1 2", "digit": 1},
        {"action": "hint", "after": 0},
        {"action": "follow", "lesson": ""},
        {"action": "option", "name": "hide_clock", "on": 1},
    ],
    "scrabble:start": [{"board": "farm", "name0": "Ann", "who1": "here", "name1": "Ben"}],
    "scrabble:code": [{"code": "XXXXXX"}],
    "scrabble:join": [{"name": "Ann"}],
    "scrabble:move": [
        {"action": "type", "tile": "C Aa", "turn": "0"},
        {"action": "computer", "seat": 1, "tenancy": "1.1.0"},
        {"action": "place", "tile": "C Aa", "moment": "0.0", **STAMP},
        {"action": "exchange", "tiles": "CA"},
        {"action": "skip", "seat": 0},
        {"action": "helper", "on": "true"},
        {"action": "computer", "seat": 1, "in_lobby": ""},
    ],
    "scrabble:board-new": [{"rows": 5, "columns": 5, "language": "en"}],
    "scrabble:board-upload": [{"file": None}],
    "scrabble:board-replace": [{"file": None}],
    "scrabble:board-from-list": [LIST | {"rows": 5, "columns": 5}],
    "scrabble:own-lists": [LIST],
    "scrabble:board-move": [
        {"action": "add", "position": "Aa", "direction": "H", "word": "cat", **STAMP},
        {"action": "remove", "position": "Aa", "direction": "H", "word": "cat", "seen": 0},
        {"action": "move", "position": "Aa", "direction": "V", "word": "cat"},
        {"action": "agree", "asked_at": 0},
        {"action": "resize", "rows": 20, "columns": 20},
        {"action": "rename", "name": "Mine"},
    ],
    "classroom:join": [{"code": "XXXXXX", "name": "Ann", "proof": ""}],
    "classroom:card": [{"secret": "frog moon cake 47", "proof": ""}, {"scanned": 1}],
    "classroom:knock": [{"code": "XXXXXX", "name": "Ada"}],
    "classroom:names": [{"pupil": 1, "ask": ""}],
    "classroom:enter": [{"only_for": 1, "afresh": ""}],
    "classroom:guest-games": [{"player": 1}],
    "classroom:leave": [{"code": "XXXXXX"}],
    "classroom:sign-in": [{"username": "", "password": "", "next": "/"}],
}
QUERY = """page level search board version position direction word code secret proof token next
    cell digit day list kind size shuffle show shown begun manner pair"""
TEACHERS_QUERY = "page list class tick first last everyone stage code hold empty upcoming"
TEACHERS_FIELDS = "ask open undo show projector old_password new_password1 new_password2"
# A route that is not in POSTS gets junk in every field that any route knows.
FIELDS = {name for forms in POSTS.values() for form in forms for name in form}


@pytest.fixture
def pupil(db):
    teacher = Teacher.objects.create_user("Ms Rowan", PASSWORD, is_host=True)
    return enrolment.add_pupil(enrolment.create_class(teacher, "Otters"), "Ada")


@pytest.fixture
def arguments(pupil, player):
    """A real value for each parameter of each route, as `path_of` takes them."""
    ada, otters = pupil.player, pupil.school_class
    finished(ada)
    word_game = start(ada)
    board = ada.boards.create(name="Mine", layout=library.shipped()[0].board.to_json())
    return {
        "wordgame:game_id": word_game.pk,
        "spelling:game_id": saved_spelling(ada).pk,
        "sudoku:game_id": saved_game(ada).pk,
        "sudoku:small-puzzle:line": "12.4.41.2..3.32.",
        "day": "2025-06-01",
        "sudoku:code": saved_worksheets().code,
        "scrabble:game_id": table_with([ada, "easy"], "C A T", "CA", "T").pk,
        "scrabble:join:game_id": table_with([player, None], "C A T", "CA", "T").pk,
        "scrabble:list_id": ada.own_lists.create(name="Mine", size=1, words="zorb").pk,
        "round_id": lobby(pupil.school_class, pupils=[pupil]).pk,
        "series_id": word_game.series,
        "list_key": ada.word_lists.create(name="Mine", words=["zorb"]).key,
        "board_id": board.pk,
        "key": board.pk,
        "line": SUDOKU,
        "technique": "x-wing",
        "sudoku:number": 1,
        "slug": "sudoku",
        "classroom:slug": "spell",
        "record_id": ada.records.get().pk,
        "device_id": Device.objects.create(player=ada).pk,
        "picture": picture_of("cat"),
        "class_id": otters.pk,
        "pupil_id": pupil.pk,
        "classroom:list_id": otters.word_lists.create(name="Week 2", words=["cat", "hat"]).pk,
        "invitation_id": Invitation.objects.create().pk,
        "teacher_id": Teacher.objects.create_user("Mr Birch", PASSWORD).pk,
    }


@pytest.fixture
def paths(arguments):
    return {route: path_of(route, names, arguments) for route, names in routes()}


@pytest.fixture
def status(pupil):
    """Sends a request as the pupil, and gives its status. Each finds the site as it was."""
    client = client_of(pupil.player)
    client.raise_request_exception = False
    tablet = pupil.school_class.tablets.create(number=1)

    def send(method, path, data):
        client.cookies = client_of(pupil.player).cookies
        if path == url("names"):
            client.cookies[tablets.COOKIE] = tablet.key
        with transaction.atomic():
            headers = HTMX if path.endswith("/move/") else {}
            response = getattr(client, method)(path, data, headers=headers, follow=True)
            transaction.set_rollback(True)
        return response.status_code

    return send


def spoiled(form, texts=TEXTS):
    good = {name: value for name, value in form.items() if value is not None}
    for name, value in form.items():
        yield {other: good[other] for other in good if other != name}
        files = (SimpleUploadedFile("²\u202e.txt", data) for data in FILES)
        for junk in files if value is None else texts:
            yield good | {name: junk}


def test_junk_posted_to_any_route_is_never_a_fault(status, paths):
    assert POSTS.keys() <= paths.keys()
    all_junk = [dict.fromkeys(FIELDS, ODD_TEXT)]
    faults = [
        (route, repr(data)[:200])
        for route, path in paths.items()
        for data in all_junk + [each for form in POSTS.get(route, []) for each in spoiled(form)]
        if status("post", path, data) >= 500
    ]
    assert faults == []


def test_junk_in_any_query_string_is_never_a_fault(status, paths):
    faults = [
        (route, text[:20])
        for route, path in paths.items()
        for text in ("9" * 30, ODD_TEXT)
        if status("get", path, dict.fromkeys(QUERY.split(), text)) >= 500
    ]
    assert faults == []


def test_junk_typed_into_the_builder_gets_suggestions_or_none(status, paths):
    for text in TEXTS:
        query = {"position": "Aa", "direction": "H", "word": text}
        assert status("get", paths["scrabble:board-suggestions"], query) < 500


@pytest.fixture
def teachers_posts(pupil):
    """Good requests of a teacher's, each with its path."""
    otters, today = pupil.school_class, timezone.localdate()
    ben, group = enrolment.add_pupil(otters, "Ben"), otters.groups.create(name="Reds")
    words = otters.word_lists.create(name="Week 1", words=["cat", "hat"])
    due_at = timezone.now() + timedelta(days=1)
    homework = started(otters, "spell", [pupil], word_list=words, due_at=due_at)
    when = {"assign": "", "due": today, "starts": today}
    whom = {"for-groups": group.pk, "for-pupils": ben.pk, f"for-{group.pk}-word_list": words.pk}
    levels = {"game-level": "copy", f"for-{group.pk}-level": "tiles", "word_list": words.pk}
    table = {"role": "name", "cell": "Cleo", "use": 1, "title": "", "remark-1": ""}
    seals = enrolment.create_class(otters.teacher, "Seals")
    return [
        (url("teach"), {"name": "Owls"}),
        (url("edit-class", otters), {"name": "Owls"}),
        (url("edit-class", otters), {"language": "en-gb"}),
        (url("groups", otters), {"new": "Blues", f"group-{group.pk}": "Robins", "delete": ""}),
        (url("groups", otters), {f"pupil-{ben.pk}": group.pk}),
        (url("several", otters), {"pupils": ben.pk, "move": "", "to": seals.pk}),
        (url("several", otters), {"pupils": ben.pk, "move": "", "code": seals.code}),
        (url("knocks", otters), {"yes": 1, "no": 1}),
        (url("withdraw-tablet", otters), {"tablet": 1}),
        (url("preview-roster", otters), {"text": "Cleo"}),
        (url("preview-roster", otters), {"file": None}),
        (url("import-roster", otters), table),
        (url("import-roster", otters), {"name": "Cleo"}),
        (url("words", otters), {"allowed": "zorb", "blocked": "hat"}),
        (url("new-list", otters), LIST | {"language": "en", "preview": "", "split": ""}),
        (url("new-round", otters, "spell"), when | whom | levels),
        (url("play-list", words, "spell"), {"ends": ""}),
        (url("edit-pupil", ben), {"name": "Benny", "extra_time": 25}),
        (url("merge-pupil", ben), {"into": pupil.pk}),
        (url("try-round", homework), {"part": 1}),
        (url("set-due", homework), {"due": today}),
    ]


@pytest.fixture
def teachers_status(pupil, monkeypatch):
    # A backup would wait for the test's own transaction.
    monkeypatch.setattr("classroom.views.backups.save", Path.touch)
    client = client_of_teacher(pupil.school_class.teacher)
    client.raise_request_exception = False
    cookies = client.cookies

    def send(method, path, data):
        client.cookies = deepcopy(cookies)
        with transaction.atomic():
            response = getattr(client, method)(path, data)
            transaction.set_rollback(True)
        return response.status_code

    return send


def test_junk_in_a_teachers_forms_is_never_a_fault(teachers_status, teachers_posts):
    faults = [
        (path, repr(data)[:200])
        for path, form in teachers_posts
        for data in spoiled(form, TEXTS[3:])
        if teachers_status("post", path, data) >= 500
    ]
    assert faults == []


def test_junk_from_a_teacher_to_any_route_of_hers_is_never_a_fault(
    teachers_status, teachers_posts, paths, arguments
):
    """Her routes turn a pupil away before they read anything."""
    known = [name for _path, form in teachers_posts for name in form]
    sent = [("get", TEACHERS_QUERY.split()), ("post", TEACHERS_FIELDS.split() + known)]
    homework = {"round_id": Round.objects.get(is_live=False).pk}
    faults = [
        (method, path, text)
        for route, names in routes()
        if route.startswith("classroom:")
        for path in {paths[route], path_of(route, names, arguments | homework)}
        for method, fields in sent
        for text in ("9" * 30, ODD_TEXT)
        if teachers_status(method, path, dict.fromkeys(fields, text)) >= 500
    ]
    assert faults == []


def test_a_number_too_big_for_the_database_in_a_path_is_never_a_fault(
    status, teachers_status, paths, arguments
):
    huge = {key: 10**30 if isinstance(value, int) else value for key, value in arguments.items()}
    faults = [
        (method, path)
        for route, names in routes()
        if (path := path_of(route, names, huge)) != paths[route]
        for method in ("get", "post")
        if max(status(method, path, {}), teachers_status(method, path, {})) >= 500
    ]
    assert faults == []
