import asyncio
import time
from functools import partial
from random import Random
from threading import Event, Thread

import pytest

from puzzles.serving import pacing, scheduler
from puzzles.serving.scheduler import Lane, Turns


def while_one_runs(lanes, meanwhile):
    """Run `meanwhile(shared, let_go)` while a request of the first lane holds the turn."""

    async def main():
        shared, let_go = Turns(*lanes), Event()
        running = asyncio.create_task(shared.run(lanes[0], lambda: let_go.wait(30)))
        await asyncio.sleep(0)
        result = await meanwhile(shared, let_go)
        assert await running
        return result

    return asyncio.run(main())


def test_a_move_overtakes_what_waits_but_not_what_is_overdue(monkeypatch):
    monkeypatch.setattr(scheduler, "TURN_SECONDS", 30)
    lanes = {"page": Lane(60), "poll": Lane(30), "overdue": Lane(-1), "move": Lane(0)}
    ran = []

    async def arrive(shared, let_go):
        runs = asyncio.gather(*(shared.run(lanes[n], partial(ran.append, n)) for n in lanes))
        await asyncio.sleep(0)
        assert ran == []
        let_go.set()
        await runs

    while_one_runs([*lanes.values()], arrive)
    assert ran == ["overdue", "move", "poll", "page"]


def test_a_request_that_outlasts_its_turn_carries_on_aside():
    lane = Lane(0)
    while_one_runs([lane], lambda shared, let_go: shared.run(lane, let_go.set))


def test_long_work_that_gives_way_gives_up_its_turn_too(monkeypatch):
    monkeypatch.setattr(scheduler, "TURN_SECONDS", 30)
    monkeypatch.setattr(pacing, "LONGEST_WAIT_SECONDS", 5)
    lane, queued, ran = Lane(0), Event(), []

    def long_work():
        queued.wait(30)
        pacing.give_way()
        ran.append("long work")

    async def main():
        shared = Turns(lane)
        running = asyncio.create_task(shared.run(lane, long_work))
        await asyncio.sleep(0)
        with pacing.player_waiting():
            asyncio.get_running_loop().call_soon(queued.set)
            await shared.run(lane, partial(ran.append, "move"))
        await running

    asyncio.run(main())
    assert ran == ["move", "long work"]


def test_a_request_that_fails_or_is_given_up_passes_the_turn_on(monkeypatch):
    monkeypatch.setattr(scheduler, "TURN_SECONDS", 30)
    lane, ran = Lane(0), []

    async def arrive(shared, let_go):
        works = [lambda: 1 / 0, partial(ran.append, "given up"), lambda: "answer"]
        fails, given_up, last = (asyncio.create_task(shared.run(lane, work)) for work in works)
        await asyncio.sleep(0)
        given_up.cancel()
        await asyncio.wait([given_up])
        let_go.set()
        return await asyncio.gather(fails, last, return_exceptions=True)

    error, answer = while_one_runs([lane], arrive)
    assert (type(error), answer, ran) == (ZeroDivisionError, "answer", [])


def test_every_request_of_a_crowd_gets_its_own_answer(monkeypatch):
    monkeypatch.setattr(scheduler, "TURN_SECONDS", 0.0005)
    lanes, rng = [Lane(0), Lane(0.01)], Random(1)

    def work(number, seconds):
        time.sleep(seconds)
        return number

    async def crowd():
        shared = Turns(*lanes)
        works = [partial(work, number, rng.choice([0, 0, 0.002])) for number in range(300)]
        return await asyncio.gather(*(shared.run(rng.choice(lanes), each) for each in works))

    assert asyncio.run(crowd()) == list(range(300))


def test_one_visitors_slow_requests_leave_room_for_a_classmate():
    lane, classmate_served = Lane(0), Event()

    async def crowd():
        shared = Turns(lane)
        slow = [shared.run(lane, partial(classmate_served.wait, 30), "bored") for _ in range(60)]
        return await asyncio.gather(*slow, shared.run(lane, classmate_served.set, "classmate"))

    assert asyncio.run(crowd()) == [True] * 60 + [None]


def test_waiting_work_that_nobody_wants_any_more_is_dropped():
    lane, ran, let_go = Lane(0), [], Event()

    async def reload():
        shared = Turns(lane)
        begun = asyncio.create_task(shared.run(lane, lambda: let_go.wait(30), "pupil", gone))
        await asyncio.sleep(0)
        with pytest.raises(EOFError):
            await shared.run(lane, partial(ran.append, "dropped"), "pupil", gone)
        let_go.set()
        await shared.run(lane, partial(ran.append, "wanted"), "pupil")
        return await begun

    async def gone():
        pass

    assert (asyncio.run(reload()), ran) == (True, ["wanted"])


def test_long_work_waits_until_no_player_does(monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_WAIT_SECONDS", 30)
    stepped = Event()
    with pacing.player_waiting():
        with pacing.player_waiting():
            Thread(target=lambda: (pacing.give_way(), stepped.set())).start()
        assert not stepped.wait(0.05)
    assert stepped.wait(30)
