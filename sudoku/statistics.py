"""The figures of the statistics page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any

from django.db.models import Q, QuerySet
from django.http import QueryDict

from puzzles.templatetags.pages import clock
from puzzles.web.paging import page_of
from stats.charts import line_chart
from stats.models import GameRecord
from sudoku.models import LEVEL_CHOICES
from sudoku.records import SMALL_VARIANTS


@dataclass(frozen=True)
class Spread:
    best: int
    median: float


@dataclass(frozen=True)
class LevelFigures:
    level: str
    name: object
    solved: int
    time: Spread
    unaided_time: Spread | None
    score: Spread
    hints: Spread


def overview(records: QuerySet[GameRecord], query: QueryDict) -> dict[str, Any]:
    """Figures by level from the ranked games, a chart of one level, and a page of all games."""
    rows = list(
        records.filter(Q(ranked=True) | Q(variant__in=SMALL_VARIANTS, score__gt=0))
        .order_by("finished_at")
        .values("variant", "finished_at", "seconds", "score", "details__hints")
    )
    stars = [game["score"] for game in rows if game["variant"] in SMALL_VARIANTS]
    levels = [
        LevelFigures(
            level,
            name,
            solved=len(games),
            time=_spread(min, [game["seconds"] for game in games]),
            unaided_time=_unaided_time(games),
            score=_spread(max, [game["score"] for game in games]),
            hints=_spread(min, [game["details__hints"] for game in games]),
        )
        for level, name in LEVEL_CHOICES
        if (games := [game for game in rows if game["variant"] == level])
    ]
    # The level asked for, or else the one played most.
    charted = max(levels, key=lambda of: (of.level == query.get("level"), of.solved), default=None)
    times = [
        (game["finished_at"], game["seconds"])
        for game in rows
        if charted and game["variant"] == charted.level
    ]
    return {
        "levels": levels,
        "small": {"solved": len(stars), "stars": sum(stars)},
        "charted": charted,
        "chart": line_chart(times, clock, unit=60),
        "page": page_of(records.order_by("-finished_at", "-pk"), query),
    }


def _unaided_time(games: Sequence[Mapping[str, Any]]) -> Spread | None:
    """Hints can fill a board in seconds, so the best time of all says little."""
    times = [game["seconds"] for game in games if not game["details__hints"]]
    return _spread(min, times) if times else None


def _spread(best: Callable[[list[int]], int], values: list[int]) -> Spread:
    return Spread(best(values), median(values))
