"""The geometry of a line chart, for templates/stats/chart.html to draw as SVG."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count

# Percentages of the picture, so that it stretches to any width while its text keeps its size.
LEFT, RIGHT, TOP, BOTTOM = 13, 97, 6, 86
MAX_INTERVALS = 4
MAX_POINTS = 40


@dataclass(frozen=True)
class Point:
    x: str
    y: str
    label: str
    when: datetime


@dataclass(frozen=True)
class Gridline:
    y: str
    label: str


@dataclass(frozen=True)
class Chart:
    points: Sequence[Point]
    gridlines: Sequence[Gridline]

    @property
    def segments(self) -> list[tuple[Point, Point]]:
        return list(zip(self.points, self.points[1:], strict=False))


def line_chart(
    results: Sequence[tuple[datetime, int]], label: Callable[[int], str] = str, unit: int = 1
) -> Chart | None:
    """Chart the latest results, given oldest first. Gridlines fall on round multiples of `unit`."""
    results = results[-MAX_POINTS:]
    if len(results) < 2:
        return None
    ticks = _ticks([value for _when, value in results], unit)

    def height(value: int) -> str:
        return _between(BOTTOM, TOP, (value - ticks[0]) / (ticks[-1] - ticks[0]))

    return Chart(
        points=[
            Point(_between(LEFT, RIGHT, i / (len(results) - 1)), height(value), label(value), when)
            for i, (when, value) in enumerate(results)
        ],
        gridlines=[Gridline(height(tick), label(tick)) for tick in ticks],
    )


def _between(start: int, end: int, share: float) -> str:
    return f"{start + (end - start) * share:.1f}%"


def _ticks(values: Sequence[int], unit: int) -> range:
    low, high = min(0, *values), max(1, *values)
    steps = (unit * digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= MAX_INTERVALS)
    return range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step)
