import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom.rosters import read_pasted_roster, read_roster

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
        ("Eck, Anna und Ben\nWeiß, Jo\nRoth, Al", "Anna|Ben Eck|Jo Weiß|Al Roth"),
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


def test_a_run_loses_its_full_stop_and_an_initial_keeps_its_own():
    assert read_pasted_roster("Mia, Ben, Kai and Tom.").names[-1] == "Tom"
    assert read_pasted_roster("Mia, Ben, Tom K. and Tom R.").names[-2:] == ("Tom K.", "Tom R.")
