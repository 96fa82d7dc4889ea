import re
import subprocess
import sys
from pathlib import Path
from random import Random

from classroom import demo, results
from classroom.models import Entry
from stats.contracts.kinds import KINDS
from stats.models import GameRecord, SpellingTry
from stats.spelling.mastery import State, mastery_of
from tests.classroom.school import client_of_teacher, url
from tests.site import ROOT, Site


def test_the_invented_class_has_played_every_game(db, monkeypatch):
    monkeypatch.setattr(demo, "NAMES", demo.NAMES[:6])
    school_class = demo.invent_class(Random(1))
    report = client_of_teacher(school_class.teacher).get(url("report", school_class)).context
    assert report["page"].paginator.count == len(demo.HISTORY) + 2 * len(demo.SPELLING_DAYS)
    known = mastery_of(SpellingTry.objects.all())
    states = {mastery.state for words in known.values() for mastery in words.values()}
    assert states >= {State.WITH_HELP, State.RIGHT_ONCE, State.SECURE}
    assert not Entry.objects.filter(round__activity_slug="wordgame", was_cut_short=True).exists()
    assert any(results.absent(each) for each in report["page"] if each.ended_at)
    assert report["words"]
    assert report["missed"]
    assert set(GameRecord.objects.values_list("kind", flat=True)) == set(KINDS)


def test_the_demo_never_touches_the_real_site_and_cleans_up(tmp_path):
    real = Site(tmp_path, database_url=f"sqlite:///{tmp_path / 'real.sqlite3'}")
    command = [sys.executable, "manage.py", "demo", f"--port={real.port}"]
    with subprocess.Popen(
        command, cwd=ROOT, env=real.environment, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            printed = ""
            while "Ctrl+C" not in printed and (line := process.stdout.readline()):
                printed += line
            card = re.search(r"/join/card/\S+", printed)[0]
            assert "Are you Zoë?" in real.get(card).read().decode()
        finally:
            process.terminate()
        process.stdout.read()  # On Windows that kills the command, and the demo follows it.
    assert demo.PASSWORD in printed
    assert not Path(re.search(r"Its data is in (.*)\. Press", printed)[1]).exists()
    assert list(tmp_path.iterdir()) == []
