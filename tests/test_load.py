"""Short runs of the classroom benchmark. They check what is stored, and leave speed to it."""

from collections import Counter
from time import sleep

from tests.benchmarks.classroom.lesson import Lesson, Plan, in_site
from tests.benchmarks.classroom.tally import Tally
from tests.site import Site


def assert_sound(lesson, figures):
    assert lesson.tally.errors == []
    assert (figures["lost"], figures["applied_twice"]) == (0, 0)
    assert figures["actions"] > 0


def test_the_comparison_notices_a_lost_move_and_a_doubled_one():
    tally = Tally()
    tally.acknowledged.update(one=Counter(["cat", "dog"]), gone=Counter(["note"]))
    assert tally.compare({"one": ["cat", "cat"]}) == (2, 1)


def test_killing_the_server_under_load_loses_no_move_and_applies_none_twice(site):
    lesson = Lesson(site, Plan(pupils=18, seconds=6, kills=3))
    figures = lesson.run()
    assert_sound(lesson, figures)
    assert figures["retries"] > 0


def test_several_workers_share_games_and_rounds(site):
    lesson = Lesson(site, Plan(pupils=18, seconds=8, workers=3, round_seconds=4))
    assert_sound(lesson, lesson.run())


def test_a_backup_made_while_people_play_holds_one_moment(site, tmp_path):
    backup, before = tmp_path / "backup.sqlite3", Tally()
    lesson = Lesson(site, Plan(pupils=18, seconds=1, round_seconds=8))

    def back_up():
        while len(lesson.tally.seconds["action"]) < 18:
            sleep(0.05)
        for game, moves in lesson.tally.acknowledged.copy().items():
            before.acknowledged[game] = Counter(dict.copy(moves))
        assert site.run("backup", backup).returncode == 0

    assert_sound(lesson, lesson.run(meanwhile=back_up))

    with Site(tmp_path / "restored") as restored:
        assert restored.run("restore", backup).returncode == 0
        stored = in_site(restored, "stored_moves()")
        assert in_site(restored, "half_finished_games()") == []
    missing, _later = before.compare(stored)
    _since, invented = lesson.tally.compare(stored)
    assert (missing, invented) == (0, 0)
