"""Every usual layout of a roster, with every usual title, note and kind of name."""

from itertools import product

import pytest

from classroom.rosters import read_pasted_roster

FIRST = ["Mia", "Tom", "Zoe", "Al", "Ömer", "Jo", "Kai", "Leo", "Ida"]
LAST = ["Oak", "Elm", "Green", "Yew", "Kaya", "Ash", "Roth", "Fir", "Gold"]
NAMES = [FIRST, [f"{first} {last}" for first, last in zip(FIRST, LAST, strict=True)]]
GROUPS = [
    ["Red", "Blue", "Brown"],
    ["Red group", "Blue group", "Yellow group"],
    ["Table 1", "Table 2", "Table 3"],
    ["Gruppe 1", "Gruppe 2", "Gruppe 3"],
]
NOTES = ["", " (EAL)", " (nuts, eggs)", " - new"]
TITLES = [
    "",
    "Spelling groups\n\n",
    "Klasse 3b, Frau Weber\n",
    "Klasse 3b, Weber\n",
    "Mrs Green\n",
    "Year 3\tAutumn\n",
    "Grundschule am Park, Klasse 3b\n",
]
TOTALS = ["\nTotal\t9", "\n9 children"]
FRAMES = [*product(TITLES, [""]), *product([""], TOTALS)]


def by_group(line, between):
    return lambda sets: "\n".join(line.format(group, between.join(own)) for group, own in sets)


def by_pupil(line, top=""):
    return lambda sets: top + "\n".join(line.format(n, group) for group, own in sets for n in own)


def in_columns(sets):
    return "\n".join(map("\t".join, zip(*([group, *own] for group, own in sets), strict=True)))


PLAIN = [by_pupil("{}"), by_pupil("- {}"), by_pupil("{}", "Name\n"), by_group("{1},", ", ")]
GROUPED = [
    *(by_group(line, ", ") for line in ["{}: {}", "{} - {}", "{}\t{}"]),
    *(by_group(line, "\n") for line in ["{}\n{}\n", "{}:\n{}"]),
    by_group("{}\t{}", "\t"),
    *(by_pupil(line) for line in ["{}\t{}", "{}, {}", "{} - {}", "{} ({})", "{1}\t{0}"]),
    by_pupil("{}\t{}", "Name\tGroup\n"),
    in_columns,
]


@pytest.mark.parametrize(
    ("layout", "groups"), [*product(PLAIN, [["", "", ""]]), *product(GROUPED, GROUPS)]
)
def test_pupils_and_groups_come_out_as_they_went_in(layout, groups):
    for names, note, (title, total) in product(NAMES, NOTES, FRAMES):
        written = [names[0], names[1] + note, *names[2:]]
        sets = [(group, written[3 * at : 3 * at + 3]) for at, group in enumerate(groups)]
        text = (title + layout(sets) + total).replace("\n", "\r\n")  # As a browser sends it.
        roster = read_pasted_roster(text)
        expected = [(name, groups[at // 3]) for at, name in enumerate(names)]
        assert sorted(zip(roster.names, roster.groups, strict=True)) == sorted(expected), text


@pytest.mark.parametrize("title", ["Year 3 (Mrs Green)", "Year 3 - Mrs Green", "3b (Frau Weber)"])
@pytest.mark.parametrize("line", ["{}, {}", "{} - {}", "{} ({})"])
def test_a_line_with_brackets_or_a_dash_need_not_name_a_group(title, line):
    pupils = [(name, GROUPS[0][at // 3]) for at, name in enumerate(NAMES[1])]
    lines = [title, *(line.format(*pupil) for pupil in pupils), "Eva Bay (EAL)"]
    roster = read_pasted_roster("\r\n".join(lines))
    assert list(zip(roster.names, roster.groups, strict=True)) == [*pupils, ("Eva Bay", "")]


@pytest.mark.parametrize("between", [", ", "\t"])
@pytest.mark.parametrize("around", ["Year 3\tAutumn\r\n{}", "{}\r\nTotal\t9"])
def test_colours_are_groups_beside_a_title_or_total_of_two_cells(around, between):
    sets = [(group, FIRST[3 * at : 3 * at + 3]) for at, group in enumerate(GROUPS[0])]
    roster = read_pasted_roster(around.format(by_group("{}\t{}", between)(sets)))
    expected = [(name, group) for group, own in sets for name in own]
    assert list(zip(roster.names, roster.groups, strict=True)) == expected


def test_one_unknown_label_spoils_no_other_row():
    roster = read_pasted_roster("Red\tMia, Tom, Al\r\nBlue\tJo, Kai\r\nRainbow\tIda, Leo, Zoe")
    assert roster.names[:5] == ("Mia", "Tom", "Al", "Jo", "Kai")
    assert roster.groups[:5] == ("Red", "Red", "Red", "Blue", "Blue")
