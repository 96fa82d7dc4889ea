"""How a player's latest challenges stand, for the main menu."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext as _

from stats.models import Player
from wordgame.models import WordGame
from wordgame.series import standings

MAX_NEWS = 3
FRESH_FOR = timedelta(days=7)


@dataclass(frozen=True)
class News:
    game: WordGame
    outcome: str


def challenges(player: Player) -> list[News]:
    """The player's games that a friend has played too in the last week, the latest first."""
    friends = WordGame.objects.filter(
        series=OuterRef("series"), finished_at__gt=timezone.now() - FRESH_FOR
    ).exclude(player=player)
    games = WordGame.objects.challenges().filter(Exists(friends), player=player)
    return [News(game, _outcome(game)) for game in games.order_by("-started_at")[:MAX_NEWS]]


def _outcome(game: WordGame) -> str:
    rows = standings(game)
    own = next(row for row in rows if row.is_you)
    best = next(row for row in rows if not row.is_you)
    if not own.finished:
        text = _("A friend scored %(best)d. Your turn!")
    elif own.merit == best.merit:
        text = _("It’s a tie, at %(own)d each.")
    elif own.state.score == best.state.score:
        text = (
            _("You lead, with fewer nudges.")
            if rows[0].is_you
            else _("A friend leads, with fewer nudges.")
        )
    elif rows[0].is_you:
        text = _("You lead, %(own)d to %(best)d.")
    else:
        text = _("A friend leads, %(best)d to %(own)d.")
    return text % {"own": own.state.score, "best": best.state.score}
