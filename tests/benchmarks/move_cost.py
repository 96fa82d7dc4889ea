"""Server time for a move, over a bare view that reads the session and updates one row.

python -m tests.benchmarks.move_cost
"""

from collections import defaultdict
from itertools import count
from random import Random
from statistics import median

from django.db.models import F
from django.http import HttpResponse
from django.test import override_settings
from django.urls import include, path

from tests.benchmarks.classroom.games import GAMES
from tests.benchmarks.inside import Stopwatch, site_in_this_process

GAMES_OF_EACH_KIND = 6
MOVES_IN_A_GAME = 40
CHOICES = {
    "wordgame": {
        "minutes": 3,
        "size": 4,
        "letters": "english",
        "check_dictionary": True,
        "rich": True,
    },
    "sudoku": {"level": "medium"},
    "scrabble": {"table_size": 3, "board": "jungle"},
}
TARGETS = {"word": 2.5, "digit": 2.5, "place": 4}

urlpatterns = []


def bare(request):
    from stats.models import Settings

    Settings.objects.filter(pk=request.session["player"]).update(minutes=F("minutes") + 1)
    return HttpResponse("ok")


def new_pupil():
    """A player, and a stopwatch with their cookies."""
    from django.contrib.sessions.backends.db import SessionStore

    from stats.models import Player, Settings

    player, session = Player.objects.create(name="Pupil"), SessionStore()
    Settings.objects.create(player=player)
    session["player"] = player.pk
    session.create()
    return player, Stopwatch(player=player.key, sessionid=session.session_key)


def play(slug, rng, times):
    """Play a class's game. A bare request goes beside each move, so both meet the same machine."""
    from puzzles.words.dictionary import STANDARD
    from stats.contracts.activities import Entrant
    from stats.contracts.kinds import activities

    activity, pupils = activities()[slug], [new_pupil() for _ in range(3)]
    puzzle = activity.make_puzzle(CHOICES[slug], (), STANDARD, rng)
    games = activity.start(puzzle.data, [Entrant(player) for player, _ in pupils], "/class/")
    urls = {stopwatch: activity.game_url(games[player.pk]) for player, stopwatch in pupils}
    choosers = {stopwatch: GAMES[slug](rng) for stopwatch in urls}
    numbers = count(1)
    while next(numbers) <= MOVES_IN_A_GAME:
        for stopwatch, url in urls.items():
            page, _ms = stopwatch.get(url)
            choosers[stopwatch].see(page)
            if choosers[stopwatch].may_move:
                break
        form, _trace = choosers[stopwatch].choose()
        version = page.find(r'data-version="(\d+)"')
        stamp = {"move": f"bench.{int(version) + 1}", "version": version}
        times["quiet poll"].append(stopwatch.get(f"{url}poll/?version={version}")[1])
        times["bare view"].append(stopwatch.post("/bare/", stamp)[1])
        answer, ms = stopwatch.post(f"{url}move/", form | stamp)
        assert "move-refused" not in answer.headers
        times[form["action"]].append(ms)
        if "hx-redirect" in answer.headers:
            return
        for other in (each for each in urls if urls[each] == url and each is not stopwatch):
            news = other.get(f"{url}poll/?version={version}", {"HX-Request": "true"})
            times["changed poll"].append(news[1])


def main():
    rng, times = Random(1), defaultdict(list)
    with site_in_this_process(), override_settings(ROOT_URLCONF=__name__):
        urlpatterns.extend([path("bare/", bare), path("", include("puzzles.urls"))])
        for slug in list(CHOICES) * GAMES_OF_EACH_KIND:
            play(slug, rng, times)
    bare_ms = median(times["bare view"])
    for name in ["bare view", "quiet poll", "changed poll", *TARGETS]:
        ms, target = median(times[name]), f" (target {TARGETS[name]}×)" if name in TARGETS else ""
        print(f"{name}: {ms:.2f} ms, {ms / bare_ms:.2f}×{target}")


if __name__ == "__main__":
    main()
