"""The groups that a roster's titles and labels give."""

import re

import pytest

from classroom.rosters import read_pasted_roster


@pytest.mark.parametrize(
    "text",
    [
        "Red group\nBen\nBlue group:\nMia",
        "Red group,Blue group\nBen,Mia",
        "Red group\nName\nBen\nBlue group\nName\nMia",
        "Red group\nNo.\tFirst name\tSurname\n1\tBen\tOak\nBlue group\n1\tMia\tFrost",
    ],
)
def test_titles_give_groups(text):
    assert read_pasted_roster(text).groups == ("Red group", "Blue group")


def test_a_title_may_share_a_line_with_its_group():
    roster = read_pasted_roster("Red group: Mia, Ben, Tom\nBlue group: Zoe, Al")
    assert roster.names == ("Mia", "Ben", "Tom", "Zoe", "Al")
    assert roster.groups == ("Red group",) * 3 + ("Blue group",) * 2


@pytest.mark.parametrize("pair", ["Zoe, Al", "Zoe and Al", "Zoe & Al"])
@pytest.mark.parametrize(
    "red", ["Mia, Ben and Tom.", "Mia, Ben, Tom, Kai", "Mia and Ben", "Mia, Ben"]
)
def test_a_group_of_two_is_two_pupils(red, pair):
    reds = re.findall(r"[A-Z]\w+", red)
    for text, names, groups in [
        (
            f"Red group: {red}\nBlue group: {pair}",
            [*reds, "Zoe", "Al"],
            ["Red"] * len(reds) + ["Blue"] * 2,
        ),
        (
            f"Blue group: {pair}\nRed group: {red}",
            ["Zoe", "Al", *reds],
            ["Blue"] * 2 + ["Red"] * len(reds),
        ),
    ]:
        roster = read_pasted_roster(text)
        assert list(roster.names) == names
        assert list(roster.groups) == [f"{each} group" for each in groups]


@pytest.mark.parametrize(
    "titles",
    [
        ("Red", "Blue"),
        ("Red", "Grey"),
        ("Rot", "Grün"),
        ("Red table", "Blue table"),
        ("Red table", "Grey table"),
        ("Red table", "Gray table"),
        ("Tisch 1", "Tisch 2"),
        ("Tischgruppe 1", "Lesegruppe 2"),
    ],
)
@pytest.mark.parametrize(
    "layout",
    [
        "{}\t{}\nMia\tZoe\nBen\tAl\nTom",
        "{}\nMia\nBen\nTom\n\n{}\nZoe\nAl",
        "{}: Mia, Ben, Tom\n{}: Zoe, Al",
        "{} - Mia, Ben, Tom\n{} - Zoe, Al",
        "{} – Mia, Ben and Tom\n{} – Zoe and Al",
        "{}:Mia, Ben, Tom\n{}- Zoe, Al",
        "{}\tMia, Ben, Tom\n{}\tZoe, Al",
        "Mia, {0}\nBen, {0}\nTom, {0}\nZoe, {1}\nAl, {1}",
        "Mia - {0}\nBen - {0}\nTom - {0}\nZoe – {1}\nAl – {1}",
        "Mia\t{0}\nBen\t{0}\nTom\t{0}\nZoe\t{1}\nAl\t{1}",
    ],
)
def test_colours_and_tables_are_groups_in_any_layout(layout, titles):
    roster = read_pasted_roster(layout.format(*titles))
    first, second = titles
    assert dict(zip(roster.names, roster.groups, strict=True)) == {
        **dict.fromkeys(["Mia", "Ben", "Tom"], first),
        **dict.fromkeys(["Zoe", "Al"], second),
    }


@pytest.mark.parametrize("top", ["", "Teacher: Mrs J Green\n", "Spelling groups\n"])
@pytest.mark.parametrize(
    "text",
    [
        "Foxes: Mia, Ben, Tom\nBarn Owls: Zoe, Al",
        "Foxes - Mia, Ben and Tom\nBarn Owls – Zoe and Al",
        "Foxes:\nMia\nBen\nTom\n\nBarn Owls:\nZoe\nAl",
    ],
)
def test_labels_are_groups_whatever_they_are_called(top, text):
    roster = read_pasted_roster(top + text)
    assert roster.names == ("Mia", "Ben", "Tom", "Zoe", "Al")
    assert roster.groups == ("Foxes",) * 3 + ("Barn Owls",) * 2


@pytest.mark.parametrize("between", [", ", " and "])
def test_every_group_may_have_two_pupils(between):
    roster = read_pasted_roster(f"Foxes: Mia{between}Ben\nOwls: Zoe{between}Al")
    assert roster.names == ("Mia", "Ben", "Zoe", "Al")
    assert roster.groups == ("Foxes", "Foxes", "Owls", "Owls")


@pytest.mark.parametrize(
    ("text", "group"),
    [
        ("Red group: Mia, Ben, Tom\nBlue group: Zoe", "Blue group"),
        ("Foxes:\tOwls:\nMia\tZoe\nBen\nTom", "Owls"),
    ],
)
def test_a_group_may_have_one_pupil(text, group):
    roster = read_pasted_roster(text)
    assert dict(zip(roster.names, roster.groups, strict=True))["Zoe"] == group


@pytest.mark.parametrize("line", ["Badgers: Zara", "Stand: Oktober", "Note: Bring glasses"])
def test_an_unknown_label_before_one_name_is_left_to_the_teacher(line):
    roster = read_pasted_roster(f"Foxes: Mia, Ben, Tom\nOwls: Al, Jo\n{line}")
    assert roster.names == ("Mia", "Ben", "Tom", "Al", "Jo")
    assert roster.draft.rows[-1].remark.startswith("If this is a pupil")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Present: Mia, Ben, Tom", ("Mia", "Ben", "Tom")),
        ("Class 3 - Mia, Ben, Tom\nClass 4 – Al, Jo", ("Mia", "Ben", "Tom", "Al", "Jo")),
        ("Boys: Al, Ben, Tom\nGirls: Mia, Zoe, Ada", ("Al", "Ben", "Tom", "Mia", "Zoe", "Ada")),
        ("SEN:\nAl\nEAL:\nMia", ("Al", "Mia")),
        ("Mrs J Green\nMia Oak", ("Mia Oak",)),
        ("Green, Ben\nGold, Mia\nTisch, Anna", ("Ben Green", "Mia Gold", "Anna Tisch")),
        ("Brown, Al\nGray, Sam\nGrey, Mia", ("Al Brown", "Sam Gray", "Mia Grey")),
        ("Ben\tGreen\nAl\tGreen\nMia\tGold", ("Ben Green", "Al Green", "Mia Gold")),
        ("Green, Ben, Tom, Al\nJo, Kai, Mia", ("Green", "Ben", "Tom", "Al", "Jo", "Kai", "Mia")),
        ("Blue\nMia\nAnna Tisch", ("Blue", "Mia", "Anna Tisch")),
        ("Gray\nMia\nBlue", ("Gray", "Mia", "Blue")),
        ("Green - Smith, Ben\nOak, Mia", ("Ben Green - Smith", "Mia Oak")),
        ("Tutor group\nName\nMia Oak", ("Mia Oak",)),
        ("Mrs Green\nMia Oak\nBen Herr", ("Mia Oak", "Ben Herr")),
        ("Frau Weber\nMia\nBen", ("Mia", "Ben")),
    ],
)
def test_names_and_class_titles_are_not_groups(text, names):
    roster = read_pasted_roster(text)
    assert roster.names == names
    assert not any(roster.groups)


@pytest.mark.parametrize("top", ["", "Group\tChildren\n", "Oak class\nGroup\tNames\n"])
@pytest.mark.parametrize("blue", ["Zoe, Al", "Zoe and Al"])
def test_a_table_may_have_a_row_for_each_group(top, blue):
    roster = read_pasted_roster(f"{top}Red group\tMia, Ben and Sam K\nBlue group\t{blue}")
    assert roster.names == ("Mia", "Ben", "Sam K", "Zoe", "Al")
    assert roster.groups == ("Red group",) * 3 + ("Blue group",) * 2
    assert not roster.draft.doubts


def test_last_and_first_beside_a_group_is_one_pupil():
    roster = read_pasted_roster("Group\tName\nRed\tOak, Ben, Jr.\nBlue\tFrost, Mia")
    assert roster.names == ("Ben Oak Jr.", "Mia Frost")


@pytest.mark.parametrize("title", ["Spelling groups", "Lesegruppen", "Gruppeneinteilung"])
def test_the_title_of_a_list_of_groups_is_no_pupil(title):
    roster = read_pasted_roster(f"{title}\nRed\nMia\nBen\nBlue\nZoe")
    assert roster.names == ("Mia", "Ben", "Zoe")
    assert roster.groups == ("Red", "Red", "Blue")


@pytest.mark.parametrize(
    ("text", "doubted"),
    [
        ("Foxes\nMia\nBen\n\nBarn Owls\nZoe\nAl", ["Foxes", "Barn Owls"]),
        ("Oak class\n\nIgel\nMia, Ben, Tom\n\nEulen\nZoe, Al, Jo", ["Igel", "Eulen"]),
        ("Mia Oak\nBen Ash\nTom Elm\n\nZoe Fir\nAl Yew\nJo Bay", []),
        ("Foxes\n\nMia\nBen\n\nOwls\n\nZoe\nAl", ["Foxes", "Owls"]),
        ("Die Igel\nMia\nBen\n\nDie Eulen\nZoe\nAl", ["Die Igel", "Die Eulen"]),
        ("Foxes\nMia Oak\nBen Ash\n\nBarn Owls\nZoe Fir\nAl Yew", ["Foxes", "Barn Owls"]),
        ("Die Igel\nMia Ost\nBen Alt\n\nDie Eulen\nZoe Bär\nAl Roth", ["Die Igel", "Die Eulen"]),
        ("Red group\nMia\nBen\n\nDolphins\nZoe\nAl", ["Dolphins"]),
        ("Foxes\nMia\nBen\n\nOwls\nZoe\nAl\n\nHares\nJo", ["Foxes", "Owls", "Hares"]),
        ("Foxes:\nMia\nBen\n\nOwls\nZoe\nAl", ["Owls"]),
        ("Group 1: Foxes\nMia Oak\nBen Ash\nGroup 2 - Owls\nZoe Fir", ["Foxes", "Owls"]),
        ("Red group: Mia\nBlue group: Zoe, Al\nGold group: Jo", []),
        ("Mia Jones\nBen Ash\nTom Elm\n\nAva Williams\nAl Yew\nJo Bay", []),
        ("Mia\n\nBen\n\nTom\n\nAl\n\nJo\n\nZoe", []),
        ("Red\nMia\nBen\n\nBlue\nZoe\nAl", []),
    ],
)
def test_a_word_above_each_block_of_names_is_asked_about(text, doubted):
    rows = read_pasted_roster(text).draft.rows
    assert [row.cells[0] for row in rows if "Is this a pupil?" in row.remark] == doubted


@pytest.mark.parametrize(
    "text",
    [
        "Red group\tBlue group\nOak, Mia\tOak, Mia\nAsh, Ben\tFox, Leo",
        'Red group,Blue group\n"Oak, Mia","Oak, Mia"\n"Ash, Ben","Fox, Leo"',
    ],
)
def test_each_pupil_is_in_the_group_of_their_own_column(text):
    roster = read_pasted_roster(text)
    assert roster.names == ("Mia Oak", "Mia Oak", "Ben Ash", "Leo Fox")
    assert roster.groups == ("Red group", "Blue group") * 2


def test_a_line_of_two_among_runs_is_two_pupils():
    text = "Red group\nMia, Ben, Tom\nBlue group\nAmy, Joe\nGold group\nZoe, Leo, Ava"
    assert read_pasted_roster(text).names[3:5] == ("Amy", "Joe")


@pytest.mark.parametrize(
    "layout", ["{}:\nMia\nBen\nTom\n\nOwls:\nAl", "{}: Mia, Ben, Tom\nOwls: Al, Jo"]
)
@pytest.mark.parametrize("title", ["Die schlauen Füchse", "Mrs Green's group"])
def test_a_title_with_a_colon_may_have_several_words(layout, title):
    assert read_pasted_roster(layout.format(title)).groups[:4] == (title, title, title, "Owls")


def test_pairs_are_groups_with_one_child_left_over():
    roster = read_pasted_roster("Foxes: Mia Oak, Ben Ash\nOwls: Zoe Fir, Al Yew\nHares: Jo Bay")
    assert roster.groups == ("Foxes", "Foxes", "Owls", "Owls")
    assert roster.draft.rows[-1].remark.startswith("If this is a pupil")


@pytest.mark.parametrize("layout", ["{}\nMia\nBen\n\n{}\nZoe\nAl", "{}: Mia, Ben\n{}: Zoe, Al"])
def test_a_groups_title_may_name_its_adult(layout):
    roster = read_pasted_roster(layout.format("Group 1 (Mrs Green)", "Gruppe 2 (Herr Berg, FSJ)"))
    assert roster.groups == ("Group 1", "Group 1", "Gruppe 2", "Gruppe 2")


@pytest.mark.parametrize("titles", ["Red group\t\tBlue group", "Foxes:\t\tOwls:"])
def test_a_title_may_span_first_and_last_names(titles):
    roster = read_pasted_roster(f"{titles}\nMia\tOak\tZoe\tAsh\nBen\tvan Dyke")
    red, blue = titles.replace(":", "").split("\t\t")
    assert roster.names == ("Mia Oak", "Zoe Ash", "Ben van Dyke")
    assert roster.groups == (red, blue, red)


@pytest.mark.parametrize(("last", "expected"), [("", "AABBBB"), ("B", "A-B--B")])
def test_a_merged_cell_holds_the_group_of_all_its_rows(last, expected):
    roster = read_pasted_roster(f"Group,Name\nA,Mia\n,Ben\nB,Zoe\n,Al\n,Jo\n{last},Li")
    assert "".join(group or "-" for group in roster.groups) == expected
    assert ("that of the row above" in roster.draft.used[1].remark) == (not last)


@pytest.mark.parametrize(
    ("below", "expected"),
    [
        ("Mia|Oak|Zoe|Ash\nKim||Jo|Lee", "Mia Oak/Red, Zoe Ash/Blue, Kim/Red, Jo Lee/Blue"),
        ("1|Mia Oak|1|Zoe Ash\n2|Kim Wu", "Mia Oak/Red, Zoe Ash/Blue, Kim Wu/Red"),
        ("Mia Oak|Kim Wu|Zoe Ash|Jo Lee", "Mia Oak/Red, Kim Wu/Red, Zoe Ash/Blue, Jo Lee/Blue"),
        ("Mia|Oak|Zoe|Ash\n\nPink||Gold\nKim|Wu|Jo|Lee",
         "Mia Oak/Red, Zoe Ash/Blue, Kim Wu/Pink, Jo Lee/Gold"),
    ],
)  # fmt: skip
def test_a_title_covers_both_columns_below_it(below, expected):
    roster = read_pasted_roster(f"Red||Blue|\n{below}".replace("|", "\t"))
    assert ", ".join(map("/".join, zip(roster.names, roster.groups, strict=True))) == expected


@pytest.mark.parametrize(
    ("below", "expected"),
    [
        ("Green group|Kai\nSam|Eva", "Kai/Blue, Sam/Green, Eva/Blue"),
        ("Jo|Green group\nSam|Eva", "Jo/Red, Sam/Red, Eva/Green"),
        ("|Green group\nSam|Eva", "Sam/Red, Eva/Green"),
    ],
)
def test_each_column_keeps_its_own_title(below, expected):
    roster = read_pasted_roster(f"Red group|Blue group\nMia|Zoe\n{below}".replace("|", "\t"))
    pupils = ", ".join(map("/".join, zip(roster.names, roster.groups, strict=True)))
    assert pupils.replace(" group", "") == f"Mia/Red, Zoe/Blue, {expected}"
