"""Lines that only say when: "Lernwörter vom 18. Januar", "Test: Friday, 15/1", "11.01.27"."""

import re

from puzzles.words.reading.items import unmarked
from puzzles.words.reading.lines import LINES_SAMPLED, Line

_LONGEST = 80
_NEIGHBOURS = 2  # A numbered word may have its sentence on the next line.
_DAY = re.compile(
    r"(?:mon|tues?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)day|mon|tues?|thur?s?|fri"
    r"|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|lundi|mardi|mercredi|jeudi|vendredi"
    r"|lunes|martes|miércoles|jueves|viernes"
)
_MONTH = re.compile(
    r"jan(?:uary?|vier)?|feb(?:ruary?|rero)?|mar(?:ch|s|zo)?|märz|apr(?:il)?|ma[iy]o?|ju[ln][eiy]?o?"
    r"|aug(?:ust)?|sept?(?:ember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cz](?:ember)?|enero|février"
    r"|a[bv]ril|juin|(?:septi?em|oct[ou]|novi?em|décem|diciem)bre"
)
_TEST = re.compile(r"test(?:ed)?|due|return|\w*diktat|abgabe|dictée|dictado")
_LABEL = re.compile(
    r"\w*wörter\w*|wortliste|\w*woche|wochenplan|halbjahr|klasse|hausaufgaben?|seite|liste|nr|kw"
    r"|spellings?|words|week|wk|term|autumn|spring|summer|mots|semaine|palabras|semana"
)
_FILLER = re.compile(
    r"st|nd|rd|th|of|on|for|by|to|the|our|is|am|ab|vo[mn]|bis|für|zu[mr]|de[mnr]|die|das|ist"
    r"|unsere|meine|deutsch|du|au|le|pour|del?|al|el|para|[a-z]"
)
_NUMERIC_DATE = re.compile(r"\d\d?[./]\d\d?(?:\.|[./]\d{2,4})(?: ?[-–] ?[\d./]{4,10})?")


def says_when(text: str) -> bool:
    if len(text) > _LONGEST or text[:1].islower() or text.isalpha():
        return False
    words = re.findall(r"[^\W\d_]+", text.lower())
    if not words:
        return bool(_NUMERIC_DATE.fullmatch(text))
    days, months, tests, labels, fillers = (
        sum(bool(kind.fullmatch(word)) for word in words)
        for kind in (_DAY, _MONTH, _TEST, _LABEL, _FILLER)
    )
    is_span = re.search(r" bis | to | au | al |[-–]", text)
    if days + months + tests + labels + fillers < len(words) or fillers == len(words):
        return False
    if max(days, months) > (2 if is_span else 1) or text.count(",") > 2:
        return False  # They are the words to learn.
    return any(map(str.isdigit, text)) or bool(tests and days and _TEST.fullmatch(words[0]))


def has_month(date: str) -> bool:
    """As "3 May" and "3.5." have, unlike the end of "Year 3 Spellings"."""
    return " " not in date or bool(_MONTH.fullmatch(date.split()[-1].lower()))


def mark_dates(lines: list[Line]) -> None:
    """As titles, before they lose a number: "12. Woche" is a word only after an eleventh."""
    lines = lines[:LINES_SAMPLED]
    found = [
        line
        for at, line in enumerate(lines)
        if not line.note and says_when(line.text) and not _is_numbered_item(lines, at)
    ]
    if len(found) < 3 or 3 * len(found) <= 2 * len(lines):  # Or else the list is one of dates.
        for line in found:
            line.is_title = True


def _is_numbered_item(lines: list[Line], at: int) -> bool:
    text = lines[at].text
    if lines[at].is_numbered or not (number := re.match(r"\W?(\d{1,3})(?!\d)", text)):
        return lines[at].is_numbered or unmarked(text) != text
    near = {
        int(number[1]) - 1: lines[max(at - _NEIGHBOURS, 0) : at],
        int(number[1]) + 1: lines[at + 1 : at + 1 + _NEIGHBOURS],
    }
    is_in_turn = any(
        re.match(rf"\W?{each}\b", line.text) and not _is_like(line.text, text)
        for each, others in near.items()
        for line in others
    )
    return is_in_turn or len(lines) == 1


def _is_like(one: str, other: str) -> bool:
    """As "1. Woche" and "2. Woche" are."""
    return unmarked(one) == unmarked(other)
