"""What teachers write around a name. Little of it may reach the projector with the name."""

import re

from classroom.rosters.groups import ITS_ADULT, is_group_label

NEED = re.compile(r"\b(?:EAL|ELL|ESL|SEND?|EHCP|IEP|FSM|PP|LAC|D[aA]Z|LRS)\b")
_NEEDS = rf"{NEED.pattern}(?:[,/ ]{{1,3}}{NEED.pattern}){{0,5}}"
_DATE = r"\d{1,4}[/.-]\d\d?[/.-]\d{2,4}"
_MARKS = rf"[(\[](?:{_NEEDS}|[mfw])[)\]]|(?: [-–]|:) {_NEEDS}"
_PRIVATE = re.compile(rf"(?: ?(?:{_MARKS})| ?[*✓]| (?:geb\. )?{_DATE}){{1,4}}$")
_NUMBERING = re.compile(r"^(?:\(?\d{1,4}(?:[.):]\s*|\s+(?:- )?)|[-–*•◦▪●·☐□\uf0b7]\s*)(?=[^\W\d])")
_ADDRESS = re.compile(r"\s[<(]?[^\s@]+@\S+$| \((?:Guest|External|Unverified)\)$")
# With a capital it may be a nickname, or the rest of a surname.
_IN_BRACKETS = r" \(([a-z][^()\t\n]{1,80})\)"
_AFTER_DASH = re.compile(r" [-–] ([a-z][^\t\n]{1,80})$", re.M)
_REMARK = re.compile(rf"{_IN_BRACKETS}$|{_AFTER_DASH.pattern}", re.M)
_WITH_COMMAS = re.compile(rf"{_MARKS}|{_IN_BRACKETS}")
_INNER_COMMA = re.compile(rf", (?=[a-z]|{NEED.pattern})")  # Not that of "Mia - new, Tom".
_SIGN_OF_A_NOTE = re.compile(rf"[(\[?!]| [-–] |{NEED.pattern}")


def bare(cell: str) -> str:
    return _PRIVATE.sub("", _REMARK.sub("", _without_marks(cell)))


def remark_in(cell: str) -> str:
    """The "nut allergy" of "Mia Oak - nut allergy", which `bare` takes off."""
    found = _REMARK.search(_without_marks(cell))
    return (found[1] or found[2]) if found else ""


def with_marks_joined(text: str) -> str:
    """Slashes for the commas of "Mia (PP, EAL)" or "Mia - nuts, eggs", which would part her."""
    text = ITS_ADULT.sub(lambda adults: adults[0].replace(",", " /"), text)
    lines = _WITH_COMMAS.sub(_joined, text).split("\n")
    labels = {
        line: line[: found.start()]
        for line in lines
        if (found := _AFTER_DASH.search(line)) and _INNER_COMMA.search(found[0])
    }
    # Few pupils have a remark, but every group has a run: "Foxes - mia, tom, al".
    runs = sum(len(label.split()) == 1 for label in labels.values())
    are_runs = runs > 1 and runs >= sum(bool(line.strip()) for line in lines) - 1  # And a title.
    remarks = {line for line, label in labels.items() if not (are_runs or is_group_label(label))}
    return "\n".join(_AFTER_DASH.sub(_joined, line) if line in remarks else line for line in lines)


def may_hold_a_note(name: str) -> bool:
    was_last = name[0].islower() and not name.islower()  # "Mia Oak, new" reads as "Last, First".
    return was_last or bool(_SIGN_OF_A_NOTE.search(name))


def _joined(marks: re.Match[str]) -> str:
    return _INNER_COMMA.sub("/", marks[0])


def _without_marks(cell: str) -> str:
    return _PRIVATE.sub("", _ADDRESS.sub("", _NUMBERING.sub("", cell)))
