"""What a pupil has tried, and the ways into her games."""

from datetime import timedelta

from django.utils import timezone

from tests.classroom.school import (
    game_url,
)
from tests.spelling.games import START, Tab
from tests.support import client_of


def tried(pupil, word, days_ago=0, typed=None):
    pupil.player.tries.create(
        language="en",
        word=word,
        typed=typed or word,
        is_right=typed is None,
        help="none",
        day=timezone.localdate() - timedelta(days_ago),
    )


def learnt(pupil, *words, days_ago=0):
    for word in words:
        tried(pupil, word, days_ago + 1)
        tried(pupil, word, days_ago)


def tab_of(round_, pupil):
    return Tab(client_of(pupil.player), game_url(round_, pupil))


def this_week(pupil):
    return Tab.after(client_of(pupil.player), f"{START}this-week/")
