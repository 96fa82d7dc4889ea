"""The tools as a script runs them: in a process of their own, with no database."""

import subprocess
import sys

from tests.site import ROOT


def test_a_tool_makes_no_data_folder_and_survives_an_argument_that_is_not_text(sqlite_site):
    done = sqlite_site.run("wordgame", "define", "\udcff")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.endswith("\tnot in the dictionary\n")
    assert not sqlite_site.data.exists()


def test_a_tool_stops_quietly_when_its_reader_does(sqlite_site):
    command = [sys.executable, "manage.py", "wordgame", "new", "--count=1000000"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, env=sqlite_site.environment, **pipes) as tool:
        tool.stdout.readline()
        tool.stdout.close()
        assert tool.stderr.read() == b""
