from calendar import monthrange

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.dates import WEEKDAYS, WEEKDAYS_ABBR
from django.views.decorators.http import require_safe

from stats.contracts import kinds
from stats.days import ONE_DAY, has_puzzles, read_day
from stats.diary import Diary, streak_of
from stats.identity.visitors import visitor


@require_safe
def calendar(request: HttpRequest) -> HttpResponse:
    """One day's puzzles, beside its month."""
    day = read_day(asked) if (asked := request.GET.get("day")) else timezone.localdate()
    first, last = day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])
    if player := visitor(request).player:
        kinds.settle([player.pk])
    diary = Diary(player, first, last)
    context = {
        "day": day,
        "offers": diary.offers(day),
        "streak": streak_of(player),
        "weekdays": zip(WEEKDAYS.values(), WEEKDAYS_ABBR.values(), strict=True),
        "weeks": diary.weeks(day),
        "earlier": has_puzzles(first - ONE_DAY) and first - ONE_DAY,
        "later": has_puzzles(last + ONE_DAY) and last + ONE_DAY,
    }
    return render(request, "stats/calendar.html", context)
