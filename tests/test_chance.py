import secrets
from random import Random, SystemRandom
from uuid import uuid4

from tests.chance import fix_chance


def draws(monkeypatch, seed):
    fix_chance(monkeypatch, seed)
    return [Random().random(), SystemRandom().random(), secrets.token_hex(), uuid4()]


def test_a_seed_decides_every_kind_of_draw_and_none_comes_twice(monkeypatch):
    first, again, other = (draws(monkeypatch, seed) for seed in (1, 1, 2))
    assert first == again
    assert set(first).isdisjoint(other)
    assert Random().random() != Random().random()
