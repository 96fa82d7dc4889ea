"""A classmate's page and move on one worker, while one pupil does their worst. The target is 1 s.

python -m tests.benchmarks.bored_pupil
"""

import asyncio
import json
import sys
from itertools import count, cycle, product
from random import Random
from string import ascii_lowercase
from time import monotonic
from urllib.parse import urlencode

from tests.site import scratch_site

TARGET_MS = 1000
MEGABYTE = 1024 * 1024
RELOADS_A_SECOND, SECONDS_HELD = 30, 2
REROLLS, UPLOADS = 60, 4
SECONDS_BETWEEN_MOVES = 0.05
CSRF_TOKEN = "x" * 32
FORM, FILE = "application/x-www-form-urlencoded", "multipart/form-data; boundary=part"


def prepare():
    """Runs inside the site. Gives the two players' keys and the addresses of their games."""
    from puzzles.words.dictionary import STANDARD
    from stats.contracts.activities import Entrant
    from stats.contracts.kinds import activities
    from stats.models import Player
    from wordgame import play, series
    from wordgame.rules.dealing import deal
    from wordgame.rules.game import MAX_REROLLS
    from wordgame.rules.setup import ENGLISH_WEIGHTS, Setup

    bored, classmate, rng = Player.objects.create(), Player.objects.create(), Random(1)
    setup = Setup(size=8, weights=ENGLISH_WEIGHTS, rich=True, practice=True)

    def word_game(rerolls, is_over):
        opening = series.new_opening(setup, deal(setup, rng, STANDARD), STANDARD)
        game = play.new_game(opening, bored)
        for _ in range(rerolls):
            game.boards.append(str(deal(setup, rng, STANDARD)))
            game.take_tally()
        game.save()
        if is_over:
            play.end(game)
            game.save()
        return game.get_absolute_url()

    sudoku = activities()["sudoku"]
    puzzle = sudoku.make_puzzle({"level": "easy"}, (), STANDARD, rng).data
    return {
        "bored": bored.key,
        "rerolled": word_game(MAX_REROLLS, is_over=True),
        "finished": word_game(0, is_over=True),
        "running": word_game(0, is_over=False),
        "classmate": classmate.key,
        "sudoku": sudoku.game_url(sudoku.start(puzzle, [Entrant(classmate)], "")[classmate.pk]),
        "cell": puzzle["givens"].index("."),
    }


class Device:
    """Each request has a connection of its own, so that none waits for another."""

    def __init__(self, port, key):
        self.port, self.key, self.numbers = port, key, count(1)

    async def send(self, path, body=None, content_type=FORM, patience=None, headers=()):
        """Gives the answer's milliseconds. Out of patience, it hangs up as a reload does."""
        lines = [
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.0",
            "Host: localhost",
            f"Cookie: player={self.key}; csrftoken={CSRF_TOKEN}",
            f"X-CSRFToken: {CSRF_TOKEN}",
            f"Content-Type: {content_type}",
            f"Content-Length: {len(body or '')}",
            *headers,
        ]
        start = monotonic()
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write("\r\n".join([*lines, "", body or ""]).encode())
        try:
            answer = await asyncio.wait_for(reader.read(), patience)
        except TimeoutError:
            return None
        finally:
            writer.close()
        assert answer.split()[1] == b"200", f"{answer[:15]} from {path}"
        return (monotonic() - start) * 1000

    async def move(self, game, **form):
        body = urlencode(form | {"move": f"bench.{next(self.numbers)}"})
        return await self.send(f"{game}move/", body, headers=["HX-Request: true"])


async def hold_f5(device, games):
    for _ in range(RELOADS_A_SECOND * SECONDS_HELD):
        await device.send(games["rerolled"], patience=1 / RELOADS_A_SECOND)
    await device.send(games["rerolled"])


async def reroll_a_finished_game(device, games):
    await asyncio.gather(*(device.move(games["finished"], action="reroll") for _ in range(REROLLS)))


async def upload_big_lists(device, _games):
    words = "\n".join(map("".join, product(ascii_lowercase, repeat=4)))[:MEGABYTE]
    head = 'Content-Disposition: form-data; name="file"; filename="words.txt"'
    body = f"--part\r\n{head}\r\n\r\n{words}\r\n--part--\r\n"
    await asyncio.gather(*(device.send("/lists/new/", body, FILE) for _ in range(UPLOADS)))


async def play_a_huge_word(device, games):
    await device.move(games["running"], action="word", word="e" * MEGABYTE)


async def slowest_during(mischief, classmate, games):
    """The classmate's slowest page and slowest move."""
    going, pages, moves = asyncio.create_task(mischief), [], []
    for digit in cycle(range(1, 10)):
        await asyncio.sleep(SECONDS_BETWEEN_MOVES)
        note = {"action": "note", "cell": games["cell"], "digit": digit}
        page, move = await asyncio.gather(
            classmate.send(games["sudoku"]), classmate.move(games["sudoku"], **note)
        )
        pages.append(page)
        moves.append(move)
        if going.done():
            break
    await going
    return max(pages), max(moves)


async def measure(site, games):
    bored, classmate = (Device(site.port, games[name]) for name in ("bored", "classmate"))
    await classmate.send(games["sudoku"])
    slowest = 0
    for mischief in (hold_f5, reroll_a_finished_game, upload_big_lists, play_a_huge_word):
        before = site.cpu_seconds()
        page, move = await slowest_during(mischief(bored, games), classmate, games)
        name, cpu = mischief.__name__.replace("_", " "), site.cpu_seconds() - before
        print(f"{name}: page {page:.0f} ms, move {move:.0f} ms at worst ({cpu:.2f} s of CPU)")
        slowest = max(slowest, page, move)
    return slowest


def main():
    with scratch_site() as site:
        site.start("--workers=1")
        code = f"import json, {__spec__.name} as bench; print(json.dumps(bench.prepare()))"
        return asyncio.run(measure(site, json.loads(site.python(code)))) > TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
