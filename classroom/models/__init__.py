from classroom.models.classes import Group, Pupil, SchoolClass, WordList
from classroom.models.rounds import Entry, MissedSpelling, Part, Round
from classroom.models.teachers import Invitation, Teacher

__all__ = [
    "Entry",
    "Group",
    "Invitation",
    "MissedSpelling",
    "Part",
    "Pupil",
    "Round",
    "SchoolClass",
    "Teacher",
    "WordList",
]
