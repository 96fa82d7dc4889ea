from classroom.models.classes import Pupil, SchoolClass, WordList
from classroom.models.rounds import Entry, MissedSpelling, Round
from classroom.models.teachers import Invitation, Teacher

__all__ = [
    "Entry",
    "Invitation",
    "MissedSpelling",
    "Pupil",
    "Round",
    "SchoolClass",
    "Teacher",
    "WordList",
]
