from pathlib import Path

from django.db import DatabaseError, connections

from puzzles.backups.copying import migrate
from puzzles.backups.saving import safety_path, save
from puzzles.backups.versions import holds_a_site, is_behind
from puzzles.refusal import Refused


def upgrade() -> Path | None:
    """Bring the database up to this version. Gives the backup taken first, if one was."""
    live = connections["default"]
    try:
        if not is_behind(live, "The database"):
            return None
        kept = None
        if live.vendor == "sqlite" and holds_a_site(live):
            save(kept := safety_path("upgrade"))
        migrate(live)
    except DatabaseError as error:
        raise Refused(f"Can't open the database: {error}") from error
    return kept
