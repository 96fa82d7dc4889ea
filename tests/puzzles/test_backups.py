import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from puzzles.backups.restoring import restore
from puzzles.refusal import Refused

NAMES = "print(*Player.objects.order_by('pk').values_list('name', flat=True))"


def set_up(site, name):
    site.python(
        "from django.conf import settings; from puzzles import datadir;"
        "from puzzles.backups.upgrading import upgrade;"
        "datadir.prepare(settings.DATA_DIR, settings.SECRET_KEY); upgrade();"
        f"Player.objects.create(name={name!r})"
    )


def sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def test_restore_brings_a_backup_to_another_site_and_keeps_what_it_replaces(
    sqlite_site, site, tmp_path
):
    """On PostgreSQL, this is the move from SQLite."""
    backup = tmp_path / "backup.sqlite3"
    set_up(sqlite_site, "Zoë")
    set_up(site, "Sam")
    assert sqlite_site.run("backup", backup).returncode == 0

    assert site.run("restore", backup).returncode == 0
    assert site.python(f"Player.objects.create(name='Inés'); {NAMES}") == "Zoë Inés"
    assert (site.data / "secret-key").read_bytes() == (sqlite_site.data / "secret-key").read_bytes()

    (kept,) = (site.data / "backups").iterdir()
    assert site.run("restore", kept).returncode == 0
    assert site.python(NAMES) == "Sam"


def test_restore_replaces_a_damaged_database(sqlite_site, tmp_path):
    set_up(sqlite_site, "Zoë")
    sqlite_site.run("backup", tmp_path / "backup")
    sqlite_site.database_file.write_bytes(b"damaged" * 1000)

    assert "Can't open the database" in sqlite_site.run("serve", "--port", sqlite_site.port).stderr
    assert sqlite_site.run("restore", tmp_path / "backup").returncode == 0
    assert sqlite_site.python(NAMES) == "Zoë"
    assert [file.read_bytes()[:7] for file in (sqlite_site.data / "backups").iterdir()] == [
        b"damaged"
    ]


def test_restore_checks_the_file_first(sqlite_site, tmp_path):
    set_up(sqlite_site, "Zoë")
    good = tmp_path / "good"
    sqlite_site.run("backup", good)
    (tmp_path / "cut").write_bytes(good.read_bytes()[:20_000])
    sql(tmp_path / "other", "CREATE TABLE recipes (name)")
    sql(good, "INSERT INTO django_migrations VALUES (999, 'stats', '9999_future', '2099-01-01')")

    for name, cause in [
        ("cut", "damaged"),
        ("other", "not a Puzzles backup"),
        ("good", "newer version"),
    ]:
        done = sqlite_site.run("restore", tmp_path / name)
        assert done.returncode == 1
        assert cause in done.stderr
    assert sqlite_site.python(NAMES) == "Zoë"


def test_restore_names_a_missing_file(tmp_path):
    with pytest.raises(Refused, match="No such file"):
        restore(tmp_path / "missing")


def test_serve_backs_up_before_it_migrates_and_refuses_a_newer_database(sqlite_site):
    site = sqlite_site
    set_up(site, "Zoë")
    site.run("migrate", "sessions", "zero")
    assert "The old one is kept as" in site.start()
    site.stop()

    (kept,) = (site.data / "backups").iterdir()
    sessions = "SELECT count(*) FROM sqlite_master WHERE name = 'django_session'"
    assert (sql(kept, sessions), sql(site.database_file, sessions)) == ([(0,)], [(1,)])
    assert sql(kept, "SELECT name FROM stats_player") == [("Zoë",)]

    sql(site.database_file, "UPDATE django_migrations SET name = '9999' WHERE app = 'sessions'")
    assert "newer version" in site.run("serve", "--port", site.port).stderr


def test_a_copy_from_a_running_site_restores_with_its_log_and_is_refused_without(
    sqlite_site, tmp_path
):
    set_up(sqlite_site, "Sam")
    sql(sqlite_site.database_file, "DELETE FROM stats_player")
    copied = tmp_path / "copied.sqlite3"
    with closing(sqlite3.connect(sqlite_site.database_file)) as running:
        running.execute("SELECT * FROM stats_player").fetchall()
        sqlite_site.python("Player.objects.create(name='Zoë')")
        for suffix in ("", "-wal"):
            shutil.copyfile(f"{sqlite_site.database_file}{suffix}", f"{copied}{suffix}")
    assert sqlite_site.run("restore", copied).returncode == 0
    Path(f"{copied}-wal").unlink()
    assert "copied.sqlite3-wal" in sqlite_site.run("restore", copied).stderr
    assert sqlite_site.python(NAMES) == "Zoë"
