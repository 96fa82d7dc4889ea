import sqlite3
import tempfile
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connections
from django.utils import timezone

from puzzles.backups.copying import copy, opened
from puzzles.refusal import Refused

# Sign-ins are signed with the secret key, so a backup carries it in a table of its own.
KEY_TABLE = "backup_secret_key"


def save(path: Path) -> None:
    """Write a backup while people play. An existing file is replaced only by a complete one."""
    live = connections["default"]
    if path.resolve() == Path(live.settings_dict["NAME"]).resolve():
        raise Refused(f"{path} is the site's own database. Choose another name for the backup.")
    try:
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, "backup")
            draft.touch(mode=0o600)
            with opened(draft) as backup:
                copy(live, backup)
                with backup.cursor() as cursor:
                    cursor.execute("PRAGMA journal_mode=DELETE")  # No -wal file beside it.
                    cursor.execute(f"CREATE TABLE IF NOT EXISTS {KEY_TABLE} (key TEXT)")
                    cursor.execute(f"INSERT INTO {KEY_TABLE} VALUES (%s)", [settings.SECRET_KEY])
            draft.replace(path)
    except OSError as error:
        raise Refused(f"Can't write {path}: {error.strerror}.") from error
    except (DatabaseError, sqlite3.Error) as error:
        raise Refused(f"Can't back up to {path}: {error}.") from error


def safety_path(occasion: str) -> Path:
    """Where to keep the database as it was before an upgrade or a restore."""
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"before-{occasion}-{timezone.localtime():%Y%m%d-%H%M%S-%f}.sqlite3"
