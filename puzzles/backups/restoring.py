import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database

from puzzles import datadir
from puzzles.backups.copying import copy, migrate, opened
from puzzles.backups.saving import KEY_TABLE, safety_path, save
from puzzles.backups.versions import holds_a_site, holds_anyone, is_behind
from puzzles.refusal import Refused


def restore(path: Path) -> Path | None:
    """Replace the site's data with a backup. Gives the file that keeps what was there."""
    datadir.prepare(settings.DATA_DIR, settings.SECRET_KEY)
    live = connections["default"]
    try:
        # On a copy, so that checking and upgrading never change the backup itself.
        with (
            tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder,
            opened(_copy_whole(path, Path(folder, "backup"))) as backup,
        ):
            _check(backup, path)
            if is_behind(backup, str(path)):
                migrate(backup)
            key = _take_key(backup)
            kept = _keep(live)
            copy(backup, live)
    except OSError as error:
        raise Refused(f"Can't restore {path}: {error.strerror}.") from error
    except (DatabaseError, sqlite3.Error) as error:
        raise Refused(f"Can't restore {path}: {error}") from error
    datadir.prepare(settings.DATA_DIR, key)
    return kept


def _copy_whole(path: Path, copied: Path) -> Path:
    """A database that was copied from a running site has its latest games in its -wal file."""
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{path}-wal", f"{copied}-wal")
    return shutil.copyfile(path, copied)


def _check(backup: Database, path: Path) -> None:
    if not _is_intact(backup) or not holds_a_site(backup):
        raise Refused(f"{path} is not a Puzzles backup, or it is damaged. Nothing was changed.")
    if KEY_TABLE not in backup.introspection.table_names() and not holds_anyone(backup):
        raise Refused(
            f"{path} holds no players or games. If it was copied from a site's data folder, they "
            f"may be in {path.name}-wal: put that file beside it. Nothing was changed."
        )


def _is_intact(database: Database) -> bool:
    # Django leaves a damaged file open when it fails to connect, and Windows then can't move it.
    try:
        with closing(sqlite3.connect(database.settings_dict["NAME"])) as file:
            return bool(file.execute("PRAGMA integrity_check").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        if "locked" in str(error):
            raise
        return False


def _take_key(backup: Database) -> str:
    if KEY_TABLE not in backup.introspection.table_names():
        return settings.SECRET_KEY  # A plain copy of a site's database.
    with backup.cursor() as cursor:
        cursor.execute(f"SELECT key FROM {KEY_TABLE}")
        key: str = cursor.fetchall()[-1][0]
        cursor.execute(f"DROP TABLE {KEY_TABLE}")
    return key


def _keep(live: Database) -> Path | None:
    kept = safety_path("restore")
    if live.vendor == "sqlite" and not _is_intact(live):
        # A damaged database can't be backed up, and is the likeliest reason for a restore.
        live.close()
        damaged = Path(live.settings_dict["NAME"])
        for file in list(damaged.parent.glob(f"{damaged.name}*")):
            file.replace(f"{kept}{file.name.removeprefix(damaged.name)}")
    elif holds_a_site(live):
        if live.vendor != "sqlite" and is_behind(live, "The database"):
            migrate(live)  # Its rows are read through today's models.
        save(kept)
    else:
        return None
    return kept
