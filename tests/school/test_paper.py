"""Each printed sheet as a PDF, read back as a person or a camera would read the paper."""

import subprocess

import pytest

from classroom import enrolment
from classroom.models import Teacher
from puzzles.words.entries import Entries, ListEntry
from stats.lists.keeping import keep
from tests.browser.support import button, visit_as
from tests.classroom.school import PASSWORD, client_of_teacher, url

NAMES = ["Zoë Alder", "Ada", "Ben"]
SCREEN_ONLY = ["Statistics", "Sign out", "Skip to the page"]


@pytest.fixture
def otters(page, transactional_db):
    teacher = Teacher.objects.create_user("Ms Rowan", PASSWORD, is_host=True)
    session = client_of_teacher(teacher).cookies["sessionid"].value
    page.context.add_cookies(
        [{"name": "sessionid", "value": session, "domain": "puzzles.test", "path": "/"}]
    )
    visit_as(page, teacher.player, "/")
    return enrolment.create_class(teacher, "Otters")


@pytest.fixture
def printed(page, tmp_path):
    """Prints the open page, and gives the text of each sheet."""

    def sheets():
        page.wait_for_load_state("networkidle")
        page.pdf(path=tmp_path / "sheets.pdf", format="A4")
        text = subprocess.check_output(
            ["pdftotext", tmp_path / "sheets.pdf", "-"], encoding="utf-8"
        )
        assert not any(words in text for words in SCREEN_ONLY)
        return [" ".join(sheet.split()) for sheet in text.split("\f")[:-1]]

    return sheets


def test_the_qr_code_on_each_card_is_its_own_pupils(page, otters, printed, scan, tmp_path):
    pupils = enrolment.import_roster(otters, NAMES)
    page.goto(url("cards", otters))
    [sheet] = printed()
    assert all(pupil.name in sheet and pupil.secret in sheet for pupil in pupils)
    subprocess.run(
        ["pdftoppm", "-png", "-singlefile", "sheets.pdf", "cards"], cwd=tmp_path, check=True
    )
    site = page.url.removesuffix(url("cards", otters))
    assert sorted(scan(tmp_path / "cards.png")) == sorted(site + each.card_path for each in pupils)


def test_each_child_gets_one_page_of_report(page, otters, printed):
    enrolment.import_roster(otters, NAMES)
    page.goto(url("spelling-sheets", otters))
    assert [[name for name in NAMES if name in sheet] for sheet in printed()] == [
        [name] for name in sorted(NAMES)
    ]


def test_a_lists_sheets_keep_its_spellings(page, otters, printed):
    entries = (ListEntry("año", "doce meses"), ListEntry("canción", "se canta"))
    page.goto(f"/sheets/{keep(otters.teacher.player, 'Semana 1', Entries(entries, 'es')).key}/")
    for name, wanted in {
        "Look, cover, write, check": [["año", "canción"]],
        "Word search": [["año", "canción", "Ñ"], ["Ó"]],
        "Crossword": [["doce meses", "se canta"], ["Ñ"]],
    }.items():
        page.get_by_role("link", name=name).click()
        for sheet, words in zip(printed(), wanted, strict=True):
            assert all(word.casefold() in sheet.casefold() for word in words), sheet


def test_a_board_prints_with_its_rules(page, printed):
    page.goto("/scrabble/boards/farm/print/")
    sheets = printed()
    assert "Farm" in sheets[0]
    assert "swap" in " ".join(sheets).lower()


def test_worksheets_print_with_their_answers(page, printed):
    page.goto("/sudoku/worksheets/")
    button(page, "Make worksheets").click()
    page.wait_for_url(lambda address: not address.endswith("/worksheets/"))
    puzzles, answers = printed()
    code = page.url.split("/")[-2]
    assert code in puzzles
    assert code in answers
    digits = [sum(word.isdecimal() for word in sheet.split()) for sheet in (puzzles, answers)]
    assert digits == [4 * (33 + 1), 4 * (81 + 1)]  # Each puzzle also has its number.
