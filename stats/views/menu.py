from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from stats.contracts import kinds
from stats.contracts.kinds import KINDS
from stats.diary import Diary, streak_of
from stats.identity import linking
from stats.identity.visitors import visitor

MAX_UNFINISHED = 6  # The rest are folded away.


@require_safe
def menu(request: HttpRequest) -> HttpResponse:
    unfinished = []
    if player := visitor(request).player:
        kinds.settle([player.pk])
        unfinished = [(kind, game) for kind in KINDS.values() for game in kind.unfinished(player)]
        unfinished.sort(key=lambda pair: pair[1].changed_at, reverse=True)
    today = timezone.localdate()
    context = {
        "day": today,
        "offers": Diary(player, today, today).offers(today),
        "streak": streak_of(player),
        "may_link": not linking.why_not(request),
        "kinds": KINDS.values(),
        "unfinished": unfinished[:MAX_UNFINISHED],
        "older": unfinished[MAX_UNFINISHED:],
    }
    return render(request, "stats/menu.html", context)
