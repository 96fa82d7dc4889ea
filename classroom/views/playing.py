"""What a pupil sees around the games: their class page, the lobby and the result."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classroom import devices, reports, results, rounds, tablets, waiting
from classroom.access import for_pupils
from classroom.models import Pupil, Round
from classroom.views.arriving import way_into
from puzzles.serving import priority
from puzzles.web.http import go_to, nothing_new
from stats.identity.visitors import visitor


@for_pupils
@require_safe
def home(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    reports.settle(pupil.school_class_id, [pupil])
    recent = waiting.recent_results(pupil)
    if partner := devices.current_partner(request):  # The page speaks to both.
        shared = set(partner.entries.filter(led_by=pupil.player_id).values_list("round", flat=True))
        recent = [entry for entry in recent if entry.round_id in shared]
    context = {"pupil": pupil, "recent": results.retold(recent), "day": timezone.localdate()}
    return render(request, "classroom/pupil/home.html", context)


@priority.poll
@require_safe
def call(request: HttpRequest) -> HttpResponse:
    """Polled by a pupil's pages outside a game, to hear of the next live round."""
    task = waiting.live_round(visitor(request).key)
    if request.GET.get("shown", "") == str(task.round.pk if task else ""):
        if task and task.game_id and "waiting" in request.GET:  # Their clock has started.
            return go_to(request, task.round.pupils_url)
        return nothing_new()
    context = {"task": task, "manner": request.GET.get("manner")}
    return render(request, "classroom/parts/call.html#call", context)


@for_pupils
@require_POST
def enter(request: HttpRequest, pupil: Pupil, round_id: int) -> HttpResponse:
    round_ = Round.objects.filter(school_class_id=pupil.school_class_id, pk=round_id).first()
    if round_ and (alone := _one_of_pair(request, pupil)):
        pupil = alone
        devices.sign_in_pupil(request, pupil)
    if round_ and "afresh" in request.POST:
        rounds.leave_pair(round_, pupil)
    if round_ and (onward := way_into(request, round_, pupil)):
        return go_to(request, onward)
    messages.info(request, _("That one is over now."))
    return go_to(request, reverse("classroom:home"))


def _one_of_pair(request: HttpRequest, pupil: Pupil) -> Pupil | None:
    """The child who takes a pair's tablet, for an assignment that is theirs alone."""
    partner = devices.current_partner(request)
    pair = {str(each.pk): each for each in (pupil, partner)} if partner else {}
    return pair.get(request.POST.get("only_for", ""))


@for_pupils
@require_safe
def my_round(request: HttpRequest, pupil: Pupil, round_id: int) -> HttpResponse:
    """The lobby, then the way to the game, and then the result."""
    rounds.settle(pupil.school_class_id)
    entry = waiting.own_entry(pupil.player.key, round_id)
    if entry is None:
        return redirect("classroom:home")
    round_ = entry.round
    context = {"pupil": pupil, "entry": entry, "round": round_}
    if entry.is_removed or entry.game_id is None:
        return render(request, "classroom/pupil/round.html", context)
    if round_.stage == "over":
        rows = results.standings(round_)
        mine = next(row for row in rows if row.entry == entry)
        extra = {
            "mine": mine,
            "podium": results.podium(round_, rows),
            "players": len(rows),
            "total": results.total(round_, rows) if len(rows) > 1 else "",
            # No child is told that they came last.
            "is_in_top_half": mine.place is not None and mine.place <= len(rows) / 2,
        }
    else:
        progress = round_.activity.progress([entry.game_id]).get(entry.player_id)
        if progress and not progress.finished and not entry.led_by_id:
            return redirect(round_.activity.game_url(entry.game_id))
        mine = results.Standing(entry, progress)
        extra = {"mine": mine}
    if mine.progress:
        extra["score"] = round_.activity.describe_score(mine.progress.score)
    return render(request, "classroom/pupil/round.html", context | extra)


@priority.poll
@require_safe
def poll(request: HttpRequest, round_id: int) -> HttpResponse:
    """One small query. When the lobby is over it leads straight to the game."""
    entry = waiting.own_entry(visitor(request).key, round_id)
    shown = request.GET.get("shown")
    if entry is None:
        return go_to(request, reverse("classroom:home"))
    if entry.state == "lobby" and tablets.end_turn_if_apart(request, round_id):
        return go_to(request, reverse("classroom:names"))
    if entry.state == shown and not entry.round.is_overdue:
        return nothing_new()
    if entry.game_id and (shown, entry.state) == ("lobby", "playing") and not entry.led_by_id:
        return go_to(request, entry.round.activity.game_url(entry.game_id))
    return go_to(request, entry.round.pupils_url)
