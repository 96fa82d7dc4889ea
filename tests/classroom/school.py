"""Helpers for the classroom's tests."""

import csv
import io
import re
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from classroom import rounds
from stats.contracts import kinds
from tests.support import client_of, said, send_move

PASSWORD = "conkers in autumn"
SPELLINGS = ["friend", "school", "water"]
HTMX = {"HX-Request": "true"}


def url(name, *rows):
    return reverse(f"classroom:{name}", args=[getattr(row, "pk", row) for row in rows])


def client_of_teacher(teacher):
    client = client_of(teacher.player)
    client.force_login(teacher)
    return client


def lobby(school_class, slug="wordgame", pupils=(), **plan):
    round_ = rounds.open_round(school_class, rounds.Plan(kinds.activities()[slug], **plan))
    for pupil in pupils:
        rounds.enter(round_, pupil)
    return round_


def started(school_class, slug, pupils, **plan):
    round_ = lobby(school_class, slug, pupils, **plan)
    rounds.start(round_)
    round_.refresh_from_db()
    return round_


def homework(school_class, word_list, slug="spell", **plan):
    due_at = timezone.now() + timedelta(days=1)
    return lobby(school_class, slug, word_list=word_list, due_at=due_at, **plan)


def regroup(client, pupil, group):
    client.post(url("groups", pupil.school_class), {f"pupil-{pupil.pk}": group.pk})


def set_up_link(teacher_client, school_class):
    return teacher_client.get(url("tablets", school_class)).context["path"]


def tap(device, *pupils):
    return device.post(url("names"), {"pupil": [each.pk for each in pupils]}, follow=True)


def game_url(round_, pupil):
    return round_.activity.game_url(round_.entries.get(pupil=pupil).game_id)


def find(round_, pupil, *words):
    for word in words:
        move_url = f"{game_url(round_, pupil)}move/"
        answer = send_move(client_of(pupil.player), move_url, action="word", word=word)
        assert "Move-Refused" not in answer, said(answer)


def hunted(school_class, word_list, found, **plan):
    """A finished spelling hunt in which each pupil found the given words."""
    round_ = started(school_class, "hunt", found, word_list=word_list, **plan)
    for pupil, words in found.items():
        find(round_, pupil, *words)
    rounds.end(round_)
    round_.refresh_from_db()
    return round_


def mentions(response, name):
    """As a whole word, since a random token can hold any three letters."""
    return bool(re.search(rf"\b{name}\b", response.text))


def csv_rows(response):
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))
