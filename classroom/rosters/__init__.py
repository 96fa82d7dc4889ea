"""Reading pupils' names from what schools export or teachers paste. Plain Python."""

from classroom.rosters.reader import (
    MAX_PUPILS,
    MAX_ROSTER_BYTES,
    Roster,
    read_pasted_roster,
    read_roster,
)

__all__ = ["MAX_PUPILS", "MAX_ROSTER_BYTES", "Roster", "read_pasted_roster", "read_roster"]
