"""What an earlier release stored opens whole, and its games play on."""

import json
import shutil
import sqlite3
from contextlib import closing
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener
from uuid import UUID

import pytest

RELEASES = sorted(Path(__file__).parent.glob("*.sqlite3"))
CSRF = "c" * 32
COUNT_ROWS = (
    "import json; from django.apps import apps;"
    "print(json.dumps({m._meta.label: m.objects.count() for m in apps.get_models()}))"
)

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)


def fetch(site, path, cookies, values=None, **headers):
    sent = "; ".join(f"{name}={value}" for name, value in (cookies | {"csrftoken": CSRF}).items())
    headers |= {"Cookie": sent, "X-CSRFToken": CSRF}
    jar = CookieJar()
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(jar))
    response = opener.open(Request(site.url + path, values and urlencode(values).encode(), headers))
    cookies.update((cookie.name, cookie.value) for cookie in jar)
    return response


def put_in_place(site, stored):
    """Give the site a database as its release left it, for `serve` to upgrade."""
    site.data.mkdir()
    copied = shutil.copyfile(stored, site.database_file)
    if site.environment["DATABASE_URL"]:
        site.python(f"from tests.releases.postgres import lay_down; lay_down({str(copied)!r})")
        copied.unlink()


def assert_whole_and_playable(site, release):
    expected = json.loads(release.with_suffix(".json").read_text(encoding="utf-8"))
    site.start()
    assert expected["rows"].items() <= json.loads(site.python(COUNT_ROWS)).items()

    guest, pupil, teacher = {"player": expected["player"]}, {"player": expected["pupil"]}, {}
    fetch(site, "/teach/sign-in/", teacher, expected["teacher"])
    for cookies, pages in [(guest, expected["pages"]), (teacher, expected["teachers_pages"])]:
        for path, text in pages.items():
            assert text in fetch(site, path, cookies).read().decode(), path
    for path, move in expected["moves"].items():
        answer = fetch(site, f"{path}move/", guest, move, **{"HX-Request": "true"})
        assert "Row-Version" in answer.headers, path
        assert "Move-Refused" not in answer.headers, path
    for kind in ("wordgame", "scrabble", "sudoku"):
        assert "/stats/records/" in fetch(site, f"/stats/{kind}/", pupil).read().decode(), kind


def test_no_release_is_missing():
    assert [release.stem for release in RELEASES] == ["1.0.0", "1.1.0"]


@every_release
def test_its_database_opens(site, release):
    put_in_place(site, release)
    assert_whole_and_playable(site, release)


@every_release
def test_its_backup_restores(site, release):
    assert site.run("restore", release).stderr == ""
    assert_whole_and_playable(site, release)


@every_release
def test_its_round_in_mid_play_goes_on(site, release, tmp_path):
    """As if the site were upgraded in the middle of that lesson, and not long after it."""
    shutil.copyfile(release, copied := tmp_path / "in-play")
    with closing(sqlite3.connect(copied)) as stored, stored:
        still_open = "SET closes_at = '2999-01-01 00:00:00' WHERE"
        [(round_id,)] = stored.execute(
            f"UPDATE classroom_round {still_open} is_live AND ended_at IS NULL RETURNING id"
        ).fetchall()
        if ("closes_at",) in stored.execute(
            "SELECT name FROM pragma_table_info('sudoku_sudokugame')"
        ):
            stored.execute(f"UPDATE sudoku_sudokugame {still_open} closes_at IS NOT NULL")
        key, game_id = stored.execute(
            "SELECT key, game.id FROM sudoku_sudokugame game JOIN stats_player ON player_id = "
            "stats_player.id WHERE return_url = ? AND finished_at IS NULL",
            [f"/class/rounds/{round_id}/"],
        ).fetchone()
    put_in_place(site, copied)
    site.start()

    move_url, htmx = f"/sudoku/{UUID(game_id)}/move/", {"HX-Request": "true"}
    assert (
        "Move-Refused"
        not in fetch(site, move_url, {"player": key}, {"action": "hint"}, **htmx).headers
    )
    teacher, expected = {}, json.loads(release.with_suffix(".json").read_text(encoding="utf-8"))
    fetch(site, "/teach/sign-in/", teacher, expected["teacher"])
    fetch(site, f"/teach/rounds/{round_id}/end/", teacher, {"end": 1})
    assert (
        "Move-Refused" in fetch(site, move_url, {"player": key}, {"action": "hint"}, **htmx).headers
    )


def test_its_ended_rounds_keep_who_did_not_play_and_take_in_no_newcomer(site):
    put_in_place(site, RELEASES[0])
    site.start()
    teacher, expected = {}, json.loads(RELEASES[0].with_suffix(".json").read_text(encoding="utf-8"))
    fetch(site, "/teach/sign-in/", teacher, expected["teacher"])
    site.python(
        "from classroom import enrolment, models;"
        "enrolment.add_pupil(models.SchoolClass.objects.get(), 'Newcomer')"
    )
    assert "Newcomer" in fetch(site, "/teach/classes/1/pupils.csv", teacher).read().decode()
    for number, absent in enumerate([1, 1, 2, 1, 2, 0], 1):
        table = fetch(site, f"/teach/rounds/{number}/results.csv", teacher).read().decode()
        assert table.count("Did not play") == absent
        assert "Newcomer" not in table
