import asyncio
from threading import Event, Thread

from puzzles import pacing, turns
from puzzles.turns import Lane, Turns


def order_of(*requests):
    """The order in which (name, patience) requests run, when all arrive together."""
    ran = []

    async def all_at_once():
        shared = Turns()
        runs = (
            Lane(shared, patience).run(lambda n=name: ran.append(n)) for name, patience in requests
        )
        await asyncio.gather(*runs)

    asyncio.run(all_at_once())
    return ran


def test_a_move_overtakes_what_waits_but_not_what_is_overdue(monkeypatch):
    monkeypatch.setattr(turns, "TURN_SECONDS", 30)
    arrivals = [("running", 60), ("page", 60), ("poll", 30), ("overdue", -1), ("move", 0)]
    assert order_of(*arrivals) == ["running", "overdue", "move", "poll", "page"]


def test_long_work_waits_until_no_player_does(monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_WAIT_SECONDS", 30)
    stepped = Event()
    with pacing.player_waiting():
        with pacing.player_waiting():
            Thread(target=lambda: (pacing.give_way(), stepped.set())).start()
        assert not stepped.wait(0.05)
    assert stepped.wait(30)
