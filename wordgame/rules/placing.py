"""How one score stands among others."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

BANDS = 8
BAND_STEP = 5  # A band's width is a multiple of this.


@dataclass(frozen=True)
class Band:
    lowest: int
    players: int
    tenths: int  # Its height, beside the fullest band's.
    is_own: bool


@dataclass(frozen=True)
class Placing:
    own: int
    others: Sequence[int]

    @property
    def place(self) -> int:
        """Equal scores share a place."""
        return 1 + sum(score > self.own for score in self.others)

    @property
    def players(self) -> int:
        return 1 + len(self.others)

    @property
    def best(self) -> int:
        return max([self.own, *self.others])

    @property
    def bands(self) -> list[Band]:
        """Even bands from zero to the best score. The first also holds any score below zero."""
        width = (max(self.best, 0) // (BANDS * BAND_STEP) + 1) * BAND_STEP
        own, *others = (max(score, 0) // width for score in [self.own, *self.others])
        counts = Counter([own, *others])
        fullest = max(counts.values())
        return [
            Band(band * width, counts[band], ceil(10 * counts[band] / fullest), band == own)
            for band in range(BANDS)
        ]
