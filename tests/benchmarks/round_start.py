"""Thirty pupils sign in at the same moment, and then a round of each game starts for them.

Their browsers' caches begin empty.

python -m tests.benchmarks.round_start
"""

import asyncio
from math import inf
from time import monotonic

from tests.benchmarks.classroom.lesson import CLASS_SIZE, KINDS_OF_GAME, in_site, people_of
from tests.benchmarks.classroom.tally import Tally
from tests.benchmarks.classroom.teachers import ROUNDS
from tests.site import scratch_site

SECONDS_IN_THE_LOBBY = 2


async def see_board(pupil):
    await asyncio.sleep(pupil.rng.random())  # So that the polls are not in step.
    page = await pupil.browser.open(await pupil.wait(inf))
    assert 'id="moves"' in page.text


async def measure(site, school_class, activity, choices):
    tally = Tally()
    teacher, pupils = people_of(site, school_class, tally)
    await teacher.open_lobby(activity, choices)
    await asyncio.gather(*(pupil.browser.open("/join/card/") for pupil in pupils))

    start = monotonic()
    await asyncio.gather(*(pupil.sign_in() for pupil in pupils))
    signing_in = monotonic() - start

    boards = asyncio.gather(*map(see_board, pupils))
    await asyncio.sleep(SECONDS_IN_THE_LOBBY)
    start = monotonic()
    await asyncio.gather(teacher.press("start"), boards)
    assert not tally.errors, tally.errors
    print(f"{activity}: signed in after {signing_in:.2f} s, last board {monotonic() - start:.2f} s")


def main():
    with scratch_site() as site:
        classes = in_site(site, f"enrol({[CLASS_SIZE] * KINDS_OF_GAME})")
        site.start()
        for school_class, round_ in zip(classes, ROUNDS, strict=False):
            asyncio.run(measure(site, school_class, *round_))


if __name__ == "__main__":
    main()
