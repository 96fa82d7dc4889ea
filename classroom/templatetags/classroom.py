"""The classroom's tags and filters. On the pages of other apps, a guest costs no query."""

import re
from bisect import bisect, bisect_left
from collections.abc import Container, Iterable, Sized
from uuid import UUID

from django import template
from django.template import Context
from django.utils.translation import gettext as _

from classroom import devices, projecting, results, tablets, waiting
from classroom.glancing import Glance
from classroom.models import Knock, Pupil, SchoolClass
from puzzles.serving import addresses
from stats.models import Game, Pairing

# How many letters the projector's lobby holds at each size of name, the largest first.
LOBBY_HOLDS = (260, 420, 750)
LETTERS_OF_PADDING = 3
# How many pupils it holds during play at each size of card.
PLAY_HOLDS = (12, 30, 42)
KNOCKS_SHOWN = 3

register = template.Library()


@register.simple_tag(takes_context=True)
def current_name(context: Context) -> str:
    # Error pages have no request.
    request = context.get("request")
    return devices.current_name(request) if request else ""


@register.simple_tag(takes_context=True)
def current_pupil(context: Context) -> Pupil | None:
    request = context.get("request")
    return devices.current_pupil(request) if request else None


@register.simple_tag(takes_context=True)
def current_names(context: Context) -> str:
    """The pupil who is playing, or both of a pair."""
    pupil, partner = current_pupil(context), devices.current_partner(context["request"])
    if pupil and partner:
        return _("%(one)s and %(other)s") % {"one": pupil.label, "other": partner.label}
    return pupil.label if pupil else ""


@register.simple_tag(takes_context=True)
def only_one_of_pair(context: Context, game_id: UUID | None) -> Pupil | None:
    """The first of a pair, whose history their pages show, unless the game counts for both."""
    pupil = current_pupil(context)
    partner = devices.current_partner(context["request"]) if pupil else None
    if not (pupil and partner):
        return None
    shared = Pairing.objects.filter(player=pupil.player_id, partner=partner.player_id)
    return None if game_id and shared.filter(game_id=game_id).exists() else pupil


@register.simple_tag(takes_context=True)
def on_tablet(context: Context) -> bool:
    request = context.get("request")
    return bool(request and tablets.current(request))


@register.simple_tag
def live_round(pupil: Pupil) -> waiting.Task | None:
    return waiting.live_round(pupil.player.key)


@register.simple_tag(takes_context=True)
def manner_of_call(context: Context, pupil: Pupil) -> str:
    """From the result of a live round's game, a pupil moves on without being asked."""
    game, manner = context.get("game"), context.get("manner") or ""
    if not (isinstance(game, Game) and game.is_set and game.is_over):
        return manner
    round_ = waiting.round_of_game(pupil.player, game.pk)
    return "unasked" if round_ and round_.is_live else manner


@register.simple_tag(takes_context=True)
def assignments(context: Context, pupil: Pupil) -> list[waiting.Task]:
    partner = devices.current_partner(context["request"])
    return waiting.assignments_of_pair(pupil, partner) if partner else waiting.assignments(pupil)


@register.filter
def still_owed(tasks: list[waiting.Task]) -> list[waiting.Task]:
    return [task for task in tasks if task.is_owed]


register.filter(results.has_broken_tie)


@register.simple_tag(takes_context=True)
def share_url(context: Context, path: str) -> str:
    return addresses.share_url(context["request"], path)


@register.simple_tag(takes_context=True)
def others_can_reach(context: Context) -> bool:
    return addresses.others_can_reach(context["request"])


@register.filter
def to_type(url: str) -> str:
    """An address without the parts that a browser adds by itself."""
    return re.sub("^https?://|/$", "", url)


@register.filter
def name_size(rows: Iterable[Glance]) -> int:
    """From 0, the largest, so that everyone fits on the projector."""
    return bisect(LOBBY_HOLDS, sum(len(row.name) + LETTERS_OF_PADDING for row in rows))


register.simple_tag(projecting.lobby_names)
register.simple_tag(projecting.player_cards)


@register.filter
def card_size(rows: Sized) -> int:
    return bisect_left(PLAY_HOLDS, len(rows))


@register.filter
def awaited(rows: Iterable[Glance | results.Standing]) -> list[str]:
    """Who may yet send words that they entered in time."""
    return [row.name for row in rows if row.progress and row.progress.is_awaited]


@register.filter
def except_words(missed: Iterable[tuple[str, int]], words: Container[str]) -> list[tuple[str, int]]:
    return [(word, times) for word, times in missed if word not in words]


@register.filter
def first_knocks(school_class: SchoolClass) -> list[list[Knock]]:
    """Those of the devices that have waited longest. Each has one for any pupil it may mean."""
    by_device: dict[str, list[Knock]] = {}
    waiting_longest = Knock.objects.waiting_at(school_class).order_by("pk")
    for knock in waiting_longest.select_related("pupil__player"):
        by_device.setdefault(knock.key, []).append(knock)
    return list(by_device.values())[:KNOCKS_SHOWN]
