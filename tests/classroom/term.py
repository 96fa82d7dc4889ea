"""What happens to a class between one week's words and the next."""

from datetime import timedelta

from django.db.models import F

from classroom import rounds
from classroom.models import Round
from classroom.plans import Plan, end_of, usual_last_day
from stats.contracts import kinds
from stats.models import WordList


def days_pass(days):
    gone = timedelta(days=days)
    Round.objects.update(**{at: F(at) - gone for at in ("started_at", "closes_at", "ended_at")})
    WordList.objects.update(changed_at=F("changed_at") - gone)


def for_all(school_class, word_list):
    """As homework, whatever their group."""
    plan = Plan(kinds.activities()["spell"], word_list=word_list, due_at=end_of(usual_last_day()))
    rounds.open_round(school_class, plan)


def played(lobby, pupil):
    rounds.enter(lobby, pupil)
    rounds.start(lobby)
    rounds.end(Round.objects.get(pk=lobby.pk))
    return lobby
