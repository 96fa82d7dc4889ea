from datetime import timedelta

import pytest

from puzzles.refusal import Refused
from stats.throttling.limits import Limit
from tests.support import race

TWICE = Limit("test", times=2, per=timedelta(minutes=1), refusal="Wait.")


def spends(who):
    try:
        TWICE.spend(who)
    except Refused:
        return False
    return True


def test_a_limit_is_personal_and_renews(db, time_machine):
    time_machine.move_to("2026-01-01 09:00Z", tick=False)
    assert [spends("a"), spends("a"), spends("a"), spends("b")] == [True, True, False, True]
    with pytest.raises(Refused, match="Wait"):
        TWICE.check("a")
    time_machine.shift(60)
    assert spends("a")


def test_racing_requests_share_one_limit(transactional_db):
    assert sum(race(*[lambda: spends("a")] * 5)) == 2
