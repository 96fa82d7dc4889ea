"""A roster's preview, and what saving it does to a class."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from classroom import enrolment
from classroom.rosters import read_pasted_roster
from tests.classroom.school import url
from tests.stats.tables import Preview


def groups(school_class):
    return {pupil.name: pupil.group and pupil.group.name for pupil in school_class.register()}


def test_what_is_on_screen_is_added_with_its_groups(teacher_client, otters, samples):
    file = SimpleUploadedFile("a.csv", (samples / "rosters/layouts/legal-names.csv").read_bytes())
    page = teacher_client.post(url("preview-roster", otters), {"file": file})
    assert "Benedict" not in page.text
    table = Preview(page)
    table.retype("Zoe", "Zoë")
    table.retype("Red", "BLUE")
    table.untick("Mia")
    for _time in range(2):
        teacher_client.post(url("import-roster", otters), table.fields)
        assert groups(otters) == {"Ben Oak": "BLUE", "Tom Reed": "Red", "Zoë Alder": "BLUE"}


def test_a_name_with_a_colon_makes_no_pupil(teacher_client, otters):
    text = "Kim Poe (Dyslexic)\nOwls\nZoe Fir"
    table = Preview(teacher_client.post(url("preview-roster", otters), {"text": text}))
    table.retype("Owls", "Owls:")
    page = teacher_client.post(url("import-roster", otters), table.fields)
    assert "If this names a group, tick" in page.text
    assert page.context["asks_about_groups"]
    assert "Is all of this the name?" in page.text
    assert not otters.pupils.exists()


@pytest.mark.parametrize(
    ("text", "sorted_"),
    [
        ("Foxes\tOwls\nMia\tZoe\nBen", "Foxes Owls Foxes"),
        ("Oak class\nFoxes,Owls,Hares\nMia,Zoe,Jo\n,Al,", "Foxes Owls Hares Owls"),
        ("Red Kites\tBarn Owls\nMia Oak\tZoe Fir\nBen Ash", "Red Kites Barn Owls Red Kites"),
        ("Foxes\tOwls\nMia\tZoe\n\nTom\tJo\nBen\tAl", "Foxes Owls Foxes Owls Foxes Owls"),
        ("Mia Oak\t2018-03-04\nBen Ash\t2018-05-06", ""),
        ("First name\tSurname\nMia\tOak", ""),
        ("Red\tBlue\nMia\tZoe", ""),
        ("Mia Oak\tFoxes\nBen Ash\tFoxes\nZoe Fir\tOwls", ""),
        ("Mia\nBen", ""),
    ],
)
def test_columns_that_may_be_groups_are_asked_about(teacher_client, otters, text, sorted_):
    page = teacher_client.post(url("preview-roster", otters), {"text": text})
    again = page.context["other_readings"].groups_on_top
    assert " ".join(read_pasted_roster(again).groups if again else []) == sorted_


@pytest.mark.parametrize(
    "text",
    [
        "Foxes\tMia\tOak\nFoxes\tBen\tAsh\nOwls\tZoe\tFir",
        "Foxes\tMia\tOak\n\tBen\tAsh\nOwls\tZoe\tFir",
        "Foxes\tMia\tOak\tF\nFoxes\tBen\tAsh\tM\nOwls\tZoe\tFir\tF",
        "Foxes\tOak, Mia\tAsh, Ben\nOwls\tFir, Zoe",
        "Foxes\tMia Oak, Ben Ash\nOwls\tZoe Fir",
        "Oak class\nFoxes\tMia Oak\tBen Ash\nOwls\tZoe Fir",
    ],
)
def test_a_first_column_that_may_be_groups_is_asked_about(text):
    roster = read_pasted_roster(read_pasted_roster(text).other_readings.groups_first)
    assert roster.names == ("Mia Oak", "Ben Ash", "Zoe Fir")
    assert roster.groups == ("Foxes", "Foxes", "Owls")


@pytest.mark.parametrize(
    "line",
    ["{} {}\t{}", "{}\t{}\t{}", "{} {}, {}", "{} {},{}", "{} {} - {}", "{} {} ({})"],
)
def test_a_group_after_each_name_is_asked_about(line):
    pupils = [("Mia", "Oak", "Foxes"), ("Zoe", "Fir", "Barn Owls"), ("Ben", "Ash", "Foxes")]
    first = read_pasted_roster("\n".join(line.format(*each) for each in pupils))
    roster = read_pasted_roster(first.other_readings.groups_last)
    assert roster.names == ("Mia Oak", "Ben Ash", "Zoe Fir")
    assert roster.groups == ("Foxes", "Foxes", "Barn Owls")
    assert [each.reason for each in roster.skipped] == ["It names a group."] * 2
    assert read_pasted_roster(first.other_readings.as_it_is) == first


def test_twins_last_name_is_no_group():
    text = "Mia\tOak\nBen\tOak\nZoe\tFir\nTom\tElm"
    assert not read_pasted_roster(text).other_readings.groups_last


def test_another_reading_can_be_undone(teacher_client, otters):
    text = "Mia\tOak\nBen\tAsh\nZoe\tFir"
    others = read_pasted_roster(text).other_readings
    answer = {"text": others.groups_on_top, "first_reading": others.as_it_is}
    page = teacher_client.post(url("preview-roster", otters), answer)
    assert f'name="text" value="{text}">Undo<' in page.text
    assert 'name="first_reading"' not in page.text


def test_a_groups_names_may_run_on_to_a_second_row():
    text = "Foxes\tMia\tBen\tIda\n\tTom\tEva\nOwls\tZoe\tAl"
    roster = read_pasted_roster(read_pasted_roster(text).other_readings.groups_first)
    assert roster.names == ("Mia", "Ben", "Ida", "Tom", "Eva", "Zoe", "Al")


def test_a_seating_plan_can_be_read_as_a_pupil_in_each_cell(teacher_client, otters):
    text = "Table 1\t\tTable 2\t\nMia\tBen\tZoe\tAl\nEva\tTom\tJo\t"
    page = teacher_client.post(url("preview-roster", otters), {"text": text})
    assert "No, each cell is a pupil" in page.text
    roster = read_pasted_roster(page.context["other_readings"].seats)
    assert roster.names == ("Mia", "Ben", "Zoe", "Al", "Eva", "Tom", "Jo")
    assert roster.groups == tuple(f"Table {number}" for number in "1122112")


def test_a_second_band_of_groups_is_asked_about():
    text = "Foxes\tOwls\nMia Oak\tZoe Fir\n\nBadgers\tHares\nTom Elm\tSam Yew"
    rows = read_pasted_roster(read_pasted_roster(text).other_readings.groups_on_top).draft.rows
    assert [row.cells[0] for row in rows if row.is_doubtful] == ["Badgers", "Hares"]


@pytest.mark.parametrize(("chosen", "others"), [("Zara Khan", {}), ("Zara", {"Zara": None})])
def test_a_name_typed_in_the_table_is_checked_against_the_class(
    teacher_client, otters, chosen, others
):
    enrolment.import_roster(otters, ["Zara Khan"])
    table = Preview(teacher_client.post(url("preview-roster", otters), {"text": "Owls: Zara\nAl"}))
    table.tick("Owls: Zara")
    page = teacher_client.post(url("import-roster", otters), table.fields)
    assert "Leave only the name here" in page.text
    table.retype("Owls: Zara", "Zara")
    page = teacher_client.post(url("import-roster", otters), table.fields)
    assert "The class already has Zara Khan" in page.text
    table = Preview(page)
    table.retype("Zara", chosen)
    teacher_client.post(url("import-roster", otters), table.fields)
    assert groups(otters) == {"Zara Khan": None, "Al": None, **others}


def test_first_names_are_filled_in_once_a_column_is_called_the_group(teacher_client, otters):
    enrolment.import_roster(otters, ["Mia Oak", "Zoe Fir"])
    text = "Mia\tFoxes\nZoe\tOwls"
    table = Preview(teacher_client.post(url("preview-roster", otters), {"text": text}))
    table.fields["role"][1] = "group"
    table = Preview(teacher_client.post(url("import-roster", otters), table.fields))
    teacher_client.post(url("import-roster", otters), table.fields)
    assert groups(otters) == {"Mia Oak": "Foxes", "Zoe Fir": "Owls"}


def test_first_names_are_filled_in_once_groups_are_typed_beside_them(teacher_client, otters):
    enrolment.import_roster(otters, ["Mia Oak"])
    table = Preview(teacher_client.post(url("preview-roster", otters), {"text": "Mia"}))
    table.fields["cell"][1] = "Foxes"
    table = Preview(teacher_client.post(url("import-roster", otters), table.fields))
    teacher_client.post(url("import-roster", otters), table.fields)
    assert groups(otters) == {"Mia Oak": "Foxes"}


def test_back_to_a_table_that_came_back_leads_to_the_form(teacher_client, otters):
    page = teacher_client.get(url("import-roster", otters), follow=True)
    assert page.redirect_chain == [(url("preview-roster", otters), 302)]
    assert "not kept after Back" in page.text


def test_columns_can_be_swapped_and_a_bad_name_adds_nobody(teacher_client, otters):
    table = Preview(
        teacher_client.post(url("preview-roster", otters), {"text": "Oak\tBen\nAsh\tAl"})
    )
    table.fields["role"][:2] = ["family", "name"]
    table.retype("Al", "A" * 50)
    table = Preview(teacher_client.post(url("import-roster", otters), table.fields))
    assert not otters.pupils.exists()
    table.retype("A" * 50, "Al")
    teacher_client.post(url("import-roster", otters), table.fields)
    assert groups(otters) == {"Al Ash": None, "Ben Oak": None}


def test_an_import_that_adds_nobody_says_that_its_groups_are_saved(teacher_client, otters):
    for text, has_groups in [("Name\nBen Oak", False), ("Name,Group\nBen Oak,Red", True)]:
        table = Preview(teacher_client.post(url("preview-roster", otters), {"text": text}))
        page = teacher_client.post(url("import-roster", otters), table.fields, follow=True)
        assert ("The groups are saved." in page.text) == has_groups
        assert "0 pupils were added." not in page.text
    assert groups(otters) == {"Ben Oak": "Red"}


@pytest.mark.parametrize(
    "text",
    [
        "Red group: Mia, Sam K\nBlue group: Sam B, Al",
        "First name,Surname,Group\nMia,,Red group\n"
        "Sam,K,Red group\nSam,B,Blue group\nAl,,Blue group",
    ],
)
def test_groups_by_first_names_sort_the_class_and_do_not_double_it(teacher_client, otters, text):
    enrolment.import_roster(otters, ["Mia Patel", "Sam Kelly", "Sam Brown"])
    for _ in range(2):
        page = teacher_client.post(url("preview-roster", otters), {"text": text})
        assert "Your list says “Sam K”" in page.text
        teacher_client.post(url("import-roster", otters), Preview(page).fields)
        assert groups(otters) == {
            "Mia Patel": "Red group",
            "Sam Kelly": "Red group",
            "Sam Brown": "Blue group",
            "Al": "Blue group",
        }


def test_a_name_that_was_filled_in_can_be_changed_back(teacher_client, otters):
    enrolment.import_roster(otters, ["Mia Patel"])
    text = "Name,Group\nMia,Red"
    table = Preview(teacher_client.post(url("preview-roster", otters), {"text": text}))
    table.retype("Mia Patel", "Mia")
    teacher_client.post(url("import-roster", otters), table.fields)
    assert groups(otters) == {"Mia Patel": None, "Mia": "Red"}


@pytest.mark.parametrize(
    ("text", "alike"),
    [
        ("Name,Group\nSam,Red", "Sam Brown, Sam Kelly"),
        ("Name,Group\nMia,Red\nMia,Blue", "Mia Patel"),
        ("Name,Group\nBen Oak,Red", "Ben"),
        ("Mia", "Mia Patel"),
    ],
)
def test_a_name_that_may_be_a_pupils_is_only_pointed_out(teacher_client, otters, text, alike):
    enrolment.import_roster(otters, ["Mia Patel", "Sam Kelly", "Sam Brown", "Ben"])
    page = teacher_client.post(url("preview-roster", otters), {"text": text})
    assert f"The class already has {alike}," in page.text
    assert all(is_new for _name, is_new in page.context["lines"])
