"""What a run has seen: how long requests took, what went wrong, and what was acknowledged."""

from asyncio import Event
from collections import Counter, defaultdict
from math import ceil, inf
from time import monotonic


def percentile_ms(seconds, percent):
    if not seconds:
        return None
    return round(sorted(seconds)[ceil(len(seconds) * percent / 100) - 1] * 1000, 1)


class Tally:
    def __init__(self):
        # Requests that fall due between these two are timed. Errors and moves always count.
        self.begins = self.ends = inf
        self.has_begun = Event()
        self.seconds = defaultdict(list)
        self.errors = []
        self.acknowledged = defaultdict(Counter)
        self.expects_outages = False
        self.retries = 0

    @property
    def is_over(self):
        return monotonic() >= self.ends

    def begin(self, seconds):
        self.begins = monotonic()
        self.ends = self.begins + seconds
        self.has_begun.set()

    def end(self):
        self.ends = monotonic()

    def time(self, kind, due):
        if self.begins <= due < self.ends:
            self.seconds[kind].append(monotonic() - due)

    def unanswered(self, fault):
        self.retries += 1
        if not self.expects_outages:
            self.errors.append(fault)

    def compare(self, stored):
        """How many acknowledged moves are not stored, and how many stored moves are extra."""
        games = self.acknowledged.keys() | stored.keys()
        pairs = [(self.acknowledged[game], Counter(stored.get(game, ()))) for game in games]
        return (
            sum((acknowledged - kept).total() for acknowledged, kept in pairs),
            sum((kept - acknowledged).total() for acknowledged, kept in pairs),
        )
