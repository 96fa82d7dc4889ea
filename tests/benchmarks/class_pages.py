"""CPU time for the projector's polls and a pupil's pages, in a class of thirty.

python -m tests.benchmarks.class_pages
"""

from random import Random
from statistics import median
from time import process_time

from tests.benchmarks.inside import Stopwatch, site_in_this_process

REPEATS = 25
HTMX = {"HX-Request": "true"}


def report(name, browser, path, headers=None, between=lambda: None):
    times = []
    for _ in range(REPEATS):
        between()
        start = process_time()
        browser.get(path, headers)
        times.append((process_time() - start) * 1000)
    print(f"{name:32}{median(times):6.1f} ms")


def measure():
    from classroom import demo, enrolment, rounds
    from classroom.models import Teacher
    from tests.classroom.school import PASSWORD, client_of_teacher, lobby, url

    teacher, rng = Teacher.objects.create_user("Ms Rowan", PASSWORD), Random(1)
    otters = enrolment.create_class(teacher, "Otters")
    pupils = enrolment.import_roster(otters, demo.NAMES)
    cookies = {name: each.value for name, each in client_of_teacher(teacher).cookies.items()}
    projector, pupil = Stopwatch(**cookies), Stopwatch(player=pupils[0].player.key)

    round_ = lobby(otters, pupils=pupils)
    report("Projector's poll, lobby", projector, f"{url('projector', round_)}?stage=lobby", HTMX)
    report("Pupil's poll, lobby", pupil, f"{url('poll', round_)}?shown=lobby", HTMX)
    report("Pupil's lobby", pupil, round_.pupils_url)
    for slug in ("wordgame", "sudoku", "scrabble"):
        round_ = lobby(otters, slug)
        demo.play(round_, pupils, dict.fromkeys(pupils, 0.4), rng)
        path = f"{url('projector', round_)}?stage=playing"
        report(f"Projector's poll, {slug}", projector, path, HTMX)
        report("  with every game read again", projector, path, HTMX, forget_games)
    rounds.end(round_)
    report("Pupil's result", pupil, round_.pupils_url)
    report("Pupil's class page", pupil, url("home"))


def forget_games():
    from classroom import glancing

    glancing._seen.clear()


if __name__ == "__main__":
    with site_in_this_process():
        measure()
