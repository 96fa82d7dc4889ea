"""Simulate pupils in live rounds on a server of its own. The last line of output is JSON.

With DATABASE_URL it makes a scratch database on that PostgreSQL server.
"""

import json
import sys
from argparse import ArgumentParser

from tests.benchmarks.classroom.lesson import Lesson, Plan
from tests.benchmarks.classroom.tally import percentile_ms
from tests.site import scratch_site

ERRORS_SHOWN = 10


def read_plan():
    parser = ArgumentParser(prog="python -m tests.benchmarks.classroom", description=__doc__)
    parser.add_argument("--pupils", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--workers", type=int, default=Plan.workers, help="server processes")
    parser.add_argument("--kills", type=int, default=0, help="times to SIGKILL the server")
    parser.add_argument("--round-seconds", type=float, default=Plan.round_seconds)
    parser.add_argument("--spelling", action="store_true", help="add rounds of Spell it")
    plan = Plan(**vars(parser.parse_args()))
    if min(plan.pupils, plan.seconds, plan.workers, plan.round_seconds) <= 0 or plan.kills < 0:
        parser.error("Every number must be above zero.")
    return plan


def main():
    plan = read_plan()
    with scratch_site() as site:
        lesson = Lesson(site, plan)
        figures = lesson.run()
        if figures["errors"]:
            print(site.printed(), file=sys.stderr)
    for error in lesson.tally.errors[:ERRORS_SHOWN]:
        print(error, file=sys.stderr)
    print(f"{'':8}{'requests':>9}{'p50 ms':>9}{'p99 ms':>9}{'max ms':>9}")
    for kind, seconds in sorted(lesson.tally.seconds.items()):
        times = "".join(f"{percentile_ms(seconds, percent)!s:>9}" for percent in (50, 99, 100))
        print(f"{kind:8}{len(seconds):9}{times}")
    print(json.dumps(figures))
    return 1 if figures["errors"] or figures["lost"] or figures["applied_twice"] else 0


if __name__ == "__main__":
    sys.exit(main())
