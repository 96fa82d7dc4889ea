from classroom.models.classes import Group, Pupil, SchoolClass, WordList
from classroom.models.devices import Knock, Tablet
from classroom.models.rounds import Allotment, Entry, MissedSpelling, Part, Round
from classroom.models.teachers import Invitation, Teacher

__all__ = [
    "Allotment",
    "Entry",
    "Group",
    "Invitation",
    "Knock",
    "MissedSpelling",
    "Part",
    "Pupil",
    "Round",
    "SchoolClass",
    "Tablet",
    "Teacher",
    "WordList",
]
