"""Whatever stands above and below them, the words of each layout are read alike."""

import re

import pytest

from puzzles.words.reading import read_list, sectioning

FOXES, OWLS = ["Kuh", "Stall", "melken"], ["das Reh", "der Hase", "scheu"]
ONE_LIST = [
    "\n".join(FOXES + OWLS),
    ", ".join(FOXES + OWLS),
    "\n".join(f"{number}. {word}" for number, word in enumerate(FOXES + OWLS, 1)),
]
TWO_GROUPS = [
    "\n".join(["Füchse\tEulen", *map("\t".join, zip(FOXES, OWLS, strict=True))]),
    "\n".join(["Füchse", *FOXES, "", "Eulen", *OWLS]),
    f"Füchse: {', '.join(FOXES)}\nEulen: {', '.join(OWLS)}",
    f"Füchse\t{', '.join(FOXES)}\nEulen\t{', '.join(OWLS)}",
]
TITLES = [
    "Lernwörter vom 18. Januar",
    "Lernwörter vom 11.01. bis 15.01.",
    "Lernwörter, 3. Woche",
    "Lernwörter: Tiere im Wald",
    "Lernwörter: langes i (ie)",
    "Diktat: Im Wald",
    "Montag, den 18.01.2027",
    "12. Woche",
    "18.01.2027",
    "Spellings - Friday 15 January",
    "Week 2: Year 3/4 statutory words",
    "Oak Class - Spellings",
]
FOOTERS = ["Test on Friday", "Diktat am 22. Januar", "Viel Erfolg!", "Viele Grüße\nFrau Müller"]


def lists_in(text):
    draft = read_list(text, guesses_language=True, group_names={"Füchse", "Eulen"}).draft
    found = sectioning.sections(draft, "de")
    return {title: [each.written for each in entries.entries] for title, entries in found}


@pytest.mark.parametrize(
    ("title", "footer"),
    [*((title, "") for title in TITLES), *(("Woche 3", footer) for footer in FOOTERS)],
)
def test_a_title_names_the_words_and_is_none_of_them(title, footer):
    for words in ONE_LIST:
        assert lists_in(f"{title}\n{words}\n{footer}") == {title: FOXES + OWLS}
    for words in TWO_GROUPS:
        lists = lists_in(f"{title}\n{words}\n{footer}")
        assert list(lists.values()) == [FOXES, OWLS]
        for name, group in zip(lists, ["Füchse", "Eulen"], strict=True):
            assert re.findall(r"\w+", name) == [*re.findall(r"\w+", title), group]


def test_a_remark_after_each_group_begins_no_week():
    parts = ["Week 11", "Füchse", *FOXES, "Test on Friday", "Eulen", *OWLS, "Test on Friday"]
    assert list(lists_in("\n".join(parts))) == ["Week 11: Füchse", "Week 11: Eulen"]


@pytest.mark.parametrize("text", ["1. Woche\n{}\n2. Woche\n{}", "1. Woche: {}\n2. Woche: {}"])
def test_weeks_may_be_counted_with_ordinals(text):
    lists = lists_in(text.format(", ".join(FOXES), ", ".join(OWLS)))
    assert lists == {"1. Woche": FOXES, "2. Woche": OWLS}


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("1. Januar\n2. Februar\n3. März", 3),
        ("1. Montag 2. Dienstag 3. Mittwoch", 3),
        ("1. die Woche\n2. der Montag\n3. das Diktat", 3),
        ("die Hausaufgaben\ndas Heft\nder Stift\ndie Tafel", 4),
        ("Week 4: ice cream, polar bear\ncat\ndog", 4),
        ("Week 4: cat, dog and hen\npig\ncow", 5),
        ("Hello\nGood morning\nGood night\nThank you\nGood luck", 5),
    ],
)
def test_words_that_could_be_in_a_title_are_still_words(text, count):
    assert len(read_list(text, guesses_language=True).entries) == count
