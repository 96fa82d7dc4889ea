"""Reading pupils' names from what schools export or teachers paste. Plain Python."""

from classroom.rosters.reader import MAX_PUPILS, Roster, read_pasted_roster, read_roster
from classroom.rosters.tables import MAX_ROSTER_BYTES

__all__ = ["MAX_PUPILS", "MAX_ROSTER_BYTES", "Roster", "read_pasted_roster", "read_roster"]
