"""Makes a test get the same puzzles, codes and keys on every run. `pytest --seed N` gives others.

A site in processes of its own is out of reach, and keeps real chance.
"""

import os
import random
import traceback

_GO_BETWEENS = {"random", "secrets", "uuid", __name__}


def fix_chance(monkeypatch, seed):
    streams = {}
    real_seed = random.Random.seed

    def draw(count):
        # A stream for each module, so that a library's first use doesn't shift the site's draws.
        modules = (frame.f_globals.get("__name__") for frame, _ in traceback.walk_stack(None))
        caller = next(name for name in modules if name not in _GO_BETWEENS)
        if caller not in streams:
            streams.setdefault(caller, random.Random(f"{seed} {caller}"))
        return streams[caller].randbytes(count)

    def seeded(self, a=None, version=2):
        real_seed(self, draw(16) if a is None else a, version)

    monkeypatch.setattr(os, "urandom", draw)
    monkeypatch.setattr(random, "_urandom", draw)
    monkeypatch.setattr(random.Random, "seed", seeded)
