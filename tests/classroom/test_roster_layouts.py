import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given
from hypothesis import strategies as st

from classroom import enrolment
from classroom.rosters import read_pasted_roster, read_roster
from tests.classroom.school import url
from tests.stats.tables import Preview

FOUR = ["Ben Oak", "Mia Frost", "Tom Reed", "Zoe Alder"]


def test_every_layout_sample_gives_the_same_four_pupils(samples):
    files = (samples / "rosters" / "layouts").iterdir()
    assert [sorted(read_roster(file.read_bytes()).names) for file in files] == [FOUR] * 7


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "Legal Forename,Legal Surname,Forename,Surname\nBenedict,Elm,Ben,Oak\nTom,Reed,,",
            "Ben Oak|Tom Reed",
        ),
        (
            "Preferred Name,First Name,Last Name\nBen Oak,Benedict,Oak\n,Tom,Reed",
            "Ben Oak|Tom Reed",
        ),
        ("Name,Known as\nBenedict Oak,Ben\nTom Reed,", "Ben Oak|Tom Reed"),
        ("Name,Known as\nBenedict,Ben\nThomas,Tom", "Ben|Tom"),
        (
            "Name;Rufname\nMüller;Jörg\nvon der Heide;Anna\nWeiß;Max",
            "Jörg Müller|Anna von der Heide|Max Weiß",
        ),
        ("Name;Rufname\nJohannes Müller;Hannes\nWeiß, Maximilian;Max", "Hannes Müller|Max Weiß"),
        ("Familienname;Vornamen\nMüller;Jörg\nWeiß;Eva Maria", "Jörg Müller|Eva Maria Weiß"),
        ("Adler, Mia\nSchüler, Ben\nWeiß, Lea", "Mia Adler|Ben Schüler|Lea Weiß"),
        ("1;Adler;Mia\n2;Schuler;Ben", "Adler Mia|Schuler Ben"),
        ("Name\nAdler, Mia\nSchüler, Ben", "Mia Adler|Ben Schüler"),
        ("Füchse\nSchüler;Lesestufe\nMia Adler;gut", "Mia Adler"),
        ("Klasse 3b;2027\nSchüler;Lesestufe\nMia Adler;gut", "Mia Adler"),
        ("Klassenliste\nKlasse 3\nMia Adler\nBen Groß", "Mia Adler|Ben Groß"),
        ("Vor- und Nachname\nMia Adler", "Mia Adler"),
        ("Schülerinnen und Schüler;Bemerkung\nAdler, Mia;neu", "Mia Adler"),
        ("Jungen;Mädchen\nBen;Mia\nTim;Lea", "Ben|Mia|Tim|Lea"),
        ("Gruppe Rot\nMia Adler\nGruppe Blau\nBen Groß", "Mia Adler|Ben Groß"),
        ("Adler, Mia (LRS)\nGroß, Ben (DaZ)", "Mia Adler|Ben Groß"),
        ("First name,Surname\nBen,Oak (EAL)\nTom,Reed *", "Ben Oak|Tom Reed"),
        ("Name des Kindes;Vorname\nAdler;Mia", "Mia Adler"),
        ("Schülername;Vorname\nAdler;Mia", "Mia Adler"),
        ("Schülername;Rufname\nAdler;Mia", "Mia Adler"),
        ("Nachname des Kindes;Vorname des Kindes\nAdler;Mia", "Mia Adler"),
        ("Name des Kindes;Name der Mutter\nMia Adler;Eva Adler", "Mia Adler"),
        ("Klassenliste;Frau Eck\nSchüler;Bemerkung\nMia Adler;neu", "Mia Adler"),
        ("Schülerinnen und Schüler\n1\tMia Adler\n2\tBen Groß", "Mia Adler|Ben Groß"),
        ("Otters\nNames\t\n1.\tMia Oak\n2.\tBen Reed", "Mia Oak|Ben Reed"),
        ("Pupils:\nMia, Ben, Tom,\nZoe, Al", "Mia|Ben|Tom|Zoe|Al"),
        ("Name\nOak, Ben, Jr\nReed, Tom", "Ben Oak Jr|Tom Reed"),
        ("Year 3: Mia, Ben, Tom", "Mia|Ben|Tom"),
        ("Klasse 3b, Frau Weber\nEck, Jo\nWeiß, Anna", "Jo Eck|Anna Weiß"),
        ("Class 3B, Mrs Green\nMia, Ben, Tom", "Mia|Ben|Tom"),
        ("Klasse 3b\tMia Eck\n\tBen Groß", "Mia Eck|Ben Groß"),
        ("Klasse 3b, Mia Eck\nKlasse 3b, Ben Groß", "Mia Eck|Ben Groß"),
        ("Emma, Ben und Mia", "Emma|Ben|Mia"),
        ("Pupils:\nMia, Ben and Tom", "Mia|Ben|Tom"),
        ("Red group: Mia, Ben and Tom\nBlue group: Zoe, Al & Jo", "Mia|Ben|Tom|Zoe|Al|Jo"),
        ("Gruppe 1: Ida, Ben und Mia\nGruppe 2: Al, Jo, Tim und Lea", "Ida|Ben|Mia|Al|Jo|Tim|Lea"),
        ("Egg, Karl von und zu", "Karl von und zu Egg"),
        ("Eck, Anna und Ben\nWeiß, Jo\nRoth, Al", "Anna und Ben Eck|Jo Weiß|Al Roth"),
        ("Emma, Ben, Jörg und Ayşe", "Emma|Ben|Jörg|Ayşe"),
        ("Mia Eck, Karl von und zu Egg und Ben Groß", "Mia Eck|Karl von und zu Egg|Ben Groß"),
        ("Teacher: Mrs Green\nBoys: Ben, Tom, Al\nGirls: Mia, Zoe", "Ben|Tom|Al|Mia|Zoe"),
        ("Mia\tGruppe A\nBen\tGruppe B", "Mia|Ben"),
        ("OAK, Mia\nPAGE, Ben", "Mia OAK|Ben PAGE"),
        ("Schülerinnen;Schüler\nMia Adler;Ben Groß\nLea Eck;", "Mia Adler|Lea Eck|Ben Groß"),
        ("Zuname;Vorname\nHuber;Lena", "Lena Huber"),
        ("Name;Vornamen;Rufname\nWeiß;Eva Maria;Eva", "Eva Weiß"),
        ("Legal Name,Preferred Name\nBenedict Oak,Ben Oak\nTom Reed,", "Ben Oak|Tom Reed"),
        ("Ben Oak (EAL)\nTom Reed *\nMia Frost - SEN", "Ben Oak|Tom Reed|Mia Frost"),
        ("Ben Oak 04/03/2017\nTom Reed 2017-06-05", "Ben Oak|Tom Reed"),
        ("Preferred name,Surname\nBen,Oak", "Ben Oak"),
        ("Ben,Oak\nTom,Child\nMia,Last", "Ben Oak|Tom Child|Mia Last"),
        ("Oak, Mia\nPage, Ben\nList, Tom\nPage,2", "Mia Oak|Ben Page|Tom List"),
        ("Adler, Mia\nKinder, Anna\nRoth, Tom\n3 Kinder", "Mia Adler|Anna Kinder|Tom Roth"),
        ("Kinder, Anna\nRoth, Tom\nKinder: 2", "Anna Kinder|Tom Roth"),
        ("Child, Tom\nOak, Ben", "Tom Child|Ben Oak"),
        ("Child,Age\nBen Oak,7", "Ben Oak"),
        ('Student,ID\n"Oak, Ben",1\n"Student, Test",2', "Ben Oak"),
        (
            "1. Summary\nMeeting title\tPhonics\n2. Participants\nName\tJoin\tEmail\tRole\n"
            "Mo Teak\t9:00\tm@x.org\tOrganizer\nBen Oak\t9:01\tb@x.org\tAttendee\n"
            "3. In-Meeting Activities\nName\tEmail\tRole\nMo Teak\tm@x.org\tOrganizer\n"
            "Ben Oak\tb@x.org\tAttendee",
            "Ben Oak",
        ),
        ("Фамилия;Имя\nЛи;Юля", "Юля Ли"),
        ("№;ФИО\n1;Иванова Юля", "Юля Иванова"),
        ("Επώνυμο;Όνομα\nOak;Ben", "Ben Oak"),
        ("Efternamn;Förnamn\nOak;Ben", "Ben Oak"),
        ("Nom;Prénom\nOak;Ben", "Ben Oak"),
        ("Achternaam;Tussenvoegsel;Roepnaam\nBerg;van den;Ben", "Ben van den Berg"),
        ("First,Last,,First,Last\nBen,Oak,,Mia,Frost\nTom,Reed,,,", "Ben Oak|Tom Reed|Mia Frost"),
        ("1,Ben,Oak,3,Mia,Frost\n2,Tom,Reed,,,", "Ben Oak|Tom Reed|Mia Frost"),
        ("Ben Oak\tMia Frost\nTom Reed\t", "Ben Oak|Mia Frost|Tom Reed"),
        ("Ben Oak\tJo Oak\nTom Reed\tAl Reed", "Ben Oak|Tom Reed"),
        ("Otters\nBoys,Girls\nBen,Mia\nTom,Zoe", "Ben|Mia|Tom|Zoe"),
        (
            "Ben Oak, Tom Reed, Zoe\nAlder, Mia Frost and Al Ash",
            "Ben Oak|Tom Reed|Zoe Alder|Mia Frost|Al Ash",
        ),
        ("Ben, Tom, Zoe,\nMia, Al", "Ben|Tom|Zoe|Mia|Al"),
    ],
)
def test_layouts(text, names):
    assert "|".join(read_pasted_roster(text).names) == names


def test_a_first_row_that_cannot_be_placed_is_asked_about():
    unlike = read_pasted_roster("Nafn;Fædd\nBen Oak;2017\nTom Reed;2018")
    assert unlike.names == ("Ben Oak", "Tom Reed")
    assert "Is this a pupil" in unlike.skipped[0].reason
    assert "Is this a pupil" in read_pasted_roster("Izena;Abizena\nBen;Oak").draft.doubts[0]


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


NAMES = st.tuples(
    st.sampled_from(["Ben", "Zoë", "Юля", "Anne-Marie"]),
    st.sampled_from(["Oak", "Child", "O'Birch", "van Dyke", "Page"]),
)


@given(st.lists(NAMES, min_size=1, max_size=6), st.sampled_from("\t,;"), st.permutations(range(4)))
def test_random_pupils_under_headings_in_any_order_come_back(pupils, mark, order):
    rows = [
        ("First name", "Surname", "Legal Surname", "Born"),
        *((*p, "Elm", "2017") for p in pupils),
    ]
    text = "\n".join(mark.join(row[column] for column in order) for row in rows)
    assert list(read_pasted_roster(text).names) == list(map(" ".join, pupils))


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


def test_a_title_may_share_a_line_with_its_group():
    roster = read_pasted_roster("Red group: Mia, Ben, Tom\nBlue group: Zoe, Al")
    assert roster.names == ("Mia", "Ben", "Tom", "Zoe", "Al")
    assert roster.groups == ("Red group",) * 3 + ("Blue group",) * 2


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


@pytest.mark.parametrize(
    "marks", [" (PP, EAL)", " - PP, FSM, EAL", " – DaZ, LRS", ": PP, SEN", " - PP/EAL"]
)
@pytest.mark.parametrize(
    "text",
    [
        "Mia Oak{0}\nTom Elm\nBen Ash{0}",
        "Oak, Mia{0}\nElm, Tom\nAsh, Ben{0}",
        "Mia Oak{0}, Tom Elm, Ben Ash{0}",
        "Name\nMia Oak{0}\nTom Elm\nBen Ash{0}",
    ],
)
def test_several_marks_after_a_name_are_dropped(text, marks):
    roster = read_pasted_roster(text.format(marks))
    assert roster.names == ("Mia Oak", "Tom Elm", "Ben Ash")
    assert not any(roster.groups)


def test_pupils_with_notes_are_not_groups():
    roster = read_pasted_roster(
        "Mia Oak - nuts, eggs, milk\nTom Elm\nBen Ash - asthma, inhaler\nZoe Fir\nAl Yew"
    )
    assert roster.names == ("Mia Oak", "Tom Elm", "Ben Ash", "Zoe Fir", "Al Yew")
    assert not any(roster.groups)
    assert not roster.skipped


@pytest.mark.parametrize("note", [" (new)", " - starts 5 Jan", " (nuts, eggs)", " (neu ab 1.2.)"])
@pytest.mark.parametrize(
    "text", ["Mia Oak{}\nTom Elm", "Oak, Mia{}\nElm, Tom", "Name\nMia Oak{}\nTom Elm"]
)
def test_a_remark_is_taken_off_a_name_and_shown(text, note):
    roster = read_pasted_roster(text.format(note))
    assert roster.names == ("Mia Oak", "Tom Elm")
    (doubt,) = roster.draft.doubts
    assert f"Also left out: {note.strip(' (-')[:3]}" in doubt


def test_a_group_in_small_letters_is_not_said_to_be_left_out():
    roster = read_pasted_roster("Mia - red\nTom - blue\nAl - red\nJo - blue\nEd - red")
    assert roster.groups == ("red", "blue", "red", "blue", "red")
    assert not roster.draft.doubts


@pytest.mark.parametrize("note", [" (nuts, eggs)", " (nuts, eggs) ", " (EAL) - new", " * (new)"])
@pytest.mark.parametrize("between", ["\r\n", ", "])
def test_a_remark_goes_whole_wherever_it_stands(note, between):
    roster = read_pasted_roster(between.join([f"Mia Oak{note}", "Tom Elm", "Al Yew"]))
    assert roster.names == ("Mia Oak", "Tom Elm", "Al Yew")


@pytest.mark.parametrize("labels", [("Red group", "Blue group"), ("Foxes", "Owls")])
def test_a_groups_names_in_small_letters_are_no_remark(labels):
    roster = read_pasted_roster("{} - mia, tom, al\r\n{} - zoe, ben, jo".format(*labels))
    assert roster.names == ("mia", "tom", "al", "zoe", "ben", "jo")
    assert roster.groups == (labels[0],) * 3 + (labels[1],) * 3
    assert not roster.draft.doubts


def test_most_pupils_of_a_short_list_may_have_remarks():
    roster = read_pasted_roster("Mia Oak - nuts, eggs\nTom Elm - asthma, inhaler\nAl Yew")
    assert roster.names == ("Mia Oak", "Tom Elm", "Al Yew")


def test_a_remark_in_a_run_ends_at_the_next_name():
    assert read_pasted_roster("Mia - new, Tom, Al").names == ("Mia", "Tom", "Al")


@pytest.mark.parametrize("note", [" (Mimi)", " – Nussallergie", " EAL", ", EAL", ", new"])
def test_a_name_that_may_hold_a_note_is_asked_about(note):
    (doubt,) = read_pasted_roster(f"Mia Oak{note}\nTom Elm\nAl van der Yew").draft.doubts
    assert "Is all of this the name?" in doubt


@pytest.mark.parametrize("name", ["☐ Mia ✓", "Mia (w)", "Mia [EAL]", "Mia geb. 03.04.2019"])
def test_ticks_and_private_marks_are_dropped(name):
    assert read_pasted_roster(f"{name}\nTom").names == ("Mia", "Tom")


@pytest.mark.parametrize("between", [", ", " and "])
def test_every_group_may_have_two_pupils(between):
    roster = read_pasted_roster(f"Foxes: Mia{between}Ben\nOwls: Zoe{between}Al")
    assert roster.names == ("Mia", "Ben", "Zoe", "Al")
    assert roster.groups == ("Foxes", "Foxes", "Owls", "Owls")


def test_a_group_may_have_one_pupil():
    roster = read_pasted_roster("Red group: Mia, Ben, Tom\nBlue group: Zoe")
    assert (roster.names[-1], roster.groups[-1]) == ("Zoe", "Blue group")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Present: Mia, Ben, Tom", ("Mia", "Ben", "Tom")),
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


def test_a_run_loses_its_full_stop_and_an_initial_keeps_its_own():
    assert read_pasted_roster("Mia, Ben, Kai and Tom.").names[-1] == "Tom"
    assert read_pasted_roster("Mia, Ben, Tom K. and Tom R.").names[-2:] == ("Tom K.", "Tom R.")


@pytest.mark.parametrize("title", ["Spelling groups", "Lesegruppen", "Gruppeneinteilung"])
def test_the_title_of_a_list_of_groups_is_no_pupil(title):
    roster = read_pasted_roster(f"{title}\nRed\nMia\nBen\nBlue\nZoe")
    assert roster.names == ("Mia", "Ben", "Zoe")
    assert roster.groups == ("Red", "Red", "Blue")
