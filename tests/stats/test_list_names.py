"""How pasted lists are named, and parted at their titles."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from puzzles.words.entries import Entries
from puzzles.words.reading.naming import week_within
from scrabble.boards.models import SavedBoard
from stats.lists import keeping
from stats.lists.choosing import ListChoiceForm
from stats.lists.sources import todays_name
from stats.models import WordList
from tests.stats.test_lists import NEW, preview
from tests.support import client_of


@pytest.fixture
def browser(player):
    return client_of(player)


def test_two_titles_offer_two_lists_which_can_share_a_word(browser):
    table = preview(browser, "Red group\ncat\nsaid\n\nBlue group\nfriend\nsaid")
    browser.post(NEW, table.fields)
    assert dict(WordList.objects.values_list("name", "words")) == {
        "Red group": ["cat", "said"],
        "Blue group": ["friend", "said"],
    }
    WordList.objects.all().delete()
    browser.post(NEW, table.fields | {"split": ""})
    assert WordList.objects.get().words == ["cat", "said", "friend"]


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("Red group\ncat\nsaid\nBlue group\nfriend", {"May: Red group", "May: Blue group"}),
        ("cat\nsaid\nBlue group\nfriend", {"May", "Blue group"}),
    ],
)
def test_a_typed_name_is_kept_when_a_table_is_parted(browser, words, names):
    browser.post(NEW, preview(browser, words).fields | {"name": "May", "split": "on"})
    assert set(WordList.objects.values_list("name", flat=True)) == names


@pytest.mark.parametrize("part", ["Challenge words: ", "Common exception words\n", "Verbs: "])
def test_the_parts_of_one_weeks_list_stay_together_unless_asked(browser, part):
    browser.post(NEW, preview(browser, f"Spellings\nlight\n{part}fright, sigh").fields)
    assert WordList.objects.get().words == ["light", "fright", "sigh"]


@pytest.mark.parametrize(
    ("words", "name", "sizes"),
    [
        ("Week 5\ncat\nBonus words: a, an\nWeek 6\ndog\nhen", "", {"Week 5": 3, "Week 6": 2}),
        ("Woche 1\nNomen: Ball, Maus\nVerben: malen, essen", "", {"Woche 1": 4}),
        ("Week 3\nSpellings\n1. knee\n2. knock", "", {"Week 3": 2}),
        ("Homework\nSpellings\nknee\nknock", "", {"Homework": 2}),
        ("Week 4\nTest on Friday\nknee\nknock", "", {"Week 4": 2}),
        ("Week 4\nRule: silent k\nknee\nknock", "", {"Week 4": 2}),
        ("Tricky words\ndoor\nfloor", "", {"Tricky words": 2}),
        ("Week 2\nai: rain, pain\nay: day, say", "", {"Week 2": 4}),
        (
            "Week 1\nOwls: cat, dog\nWrens: hen, pig\nWeek 2\nOwls: ant, bee\nWrens: elk, fox",
            "",
            {"Week 1: Owls": 2, "Week 1: Wrens": 2, "Week 2: Owls": 2, "Week 2: Wrens": 2},
        ),
        (
            "Week 1\nOwls: cat, dog\nWrens: hen, pig",
            "Week 1",
            {"Week 1: Owls": 2, "Week 1: Wrens": 2},
        ),
        (
            "Year 3 Spellings Autumn Term Week 10\nOwls: cat, dog\nWrens: hen, pig",
            "",
            {"Week 10: Owls": 2, "Week 10: Wrens": 2},
        ),
        (
            "Spellings w/c 11 January\nOwls: cat, dog\nWrens: hen, pig\nEveryone: snow, ice",
            "",
            {"Spellings w/c 11 January: Owls": 4, "Spellings w/c 11 January: Wrens": 4},
        ),
        (
            "Year 3 Spellings Autumn Term w/c 4 May\nOwls: cat, dog\nWrens: hen, pig",
            "",
            {"4 May: Owls": 2, "4 May: Wrens": 2},
        ),
        ("red:\ncat\ndog\nblue:\nhen", "", {"red": 2, "blue": 1}),
        (
            "Week 1\ncat\nWeek 2\ndog",
            "Year 3 Spellings Autumn Term 2026",
            {"Year 3 Spellings Autumn Term: Week 1": 1, "Year 3 Spellings Autumn Term: Week 2": 1},
        ),
    ],
)
def test_a_week_keeps_its_title_and_its_parts(browser, words, name, sizes):
    browser.post(NEW, preview(browser, words).fields | ({"name": name} if name else {}))
    assert dict(WordList.objects.values_list("name", "size")) == sizes


def test_unnamed_lists_of_one_day_can_be_told_apart(browser, player):
    browser.post(NEW, {"words": "cat, dog"})
    browser.post("/wordgame/spell/", {"words": "red, blue"})
    browser.post(NEW, {"words": "one, two"})
    first, day = player.word_lists.last(), todays_name()
    browser.post(reverse("stats:edit-list", args=[first.key]), {"words": "cat", "name": day})
    assert [each.name for each in player.word_lists.all()] == [f"{day} (3)", f"{day} (2)", day]


def test_a_games_box_names_a_list_for_its_title_though_a_file_comes_back_as_text(browser, player):
    file = SimpleUploadedFile("week.txt", b"Week 4\nbecause\nfreind")
    asked = browser.post("/wordgame/spell/", {"file": file, "may_ask": True})
    assert 'name="title" value="Week 4"' in asked.text
    words = asked.context["form"]["words"].value().replace("freind", "friend")
    browser.post("/wordgame/spell/", {"words": words, "title": "Week 4"})
    assert player.word_lists.get().name == "Week 4"


def test_a_list_that_needs_no_preview_is_named_for_its_title(browser, player):
    browser.post(NEW, {"words": "Week 3\ncat\ndog", "preview": "if-unsure"})
    assert player.word_lists.get().name == "Week 3"


@pytest.mark.parametrize(
    "route", ["stats:new-list", "wordgame:hunt", "spelling:start", "scrabble:board-from-list"]
)
def test_a_title_that_names_the_list_is_not_called_skipped(browser, player, route):
    page = browser.post(
        reverse(route), {"words": "Week 3\ncat\nhat", "preview": "if-unsure"}, follow=True
    )
    assert player.word_lists.get().name == "Week 3"
    assert "skipped" not in page.text
    assert all(board.name == "Week 3" for board in SavedBoard.objects.all())


@pytest.mark.parametrize(
    "title",
    ["Week 1 cat dog hen", "Week 3 because", "Spellings: the cat sat", "Ice cream",
     "Week 4: -tion station, nation, motion", "Week 1 soup youth group", "cat, dog, hen Week 3",
     "Week 1 cat dog hen Week 2:", "Monday Tuesday Friday homework"],
)  # fmt: skip
def test_a_title_that_may_hold_words_is_shown(browser, player, title):
    words = f"{title}\njelly\ncake\nbun"
    page = browser.post(NEW, {"words": words, "preview": "if-unsure"})
    assert title in page.text
    assert not player.word_lists.exists()
    form = ListChoiceForm({"words": words})
    assert form.is_valid()
    assert [each.text for each in form.skipped] == [title]


def test_other_titles_are_still_called_skipped(db):
    form = ListChoiceForm({"words": "Spelling list\nWeek 3\ncat\nr2d2\nhat"})
    assert form.is_valid()
    assert [each.text for each in form.skipped] == ["Spelling list", "r2d2"]


def test_a_title_that_comes_every_week_is_numbered(browser, player):
    browser.post(NEW, preview(browser, "Spellings:\ncat\ndog").fields)
    browser.post(NEW, preview(browser, "Spellings:\nred\nblue").fields)
    browser.post(NEW, {"words": "Spellings:\none\ntwo", "preview": "if-unsure"})
    names = [each.name for each in player.word_lists.all()]
    assert names == ["Spellings (3)", "Spellings (2)", "Spellings"]


def test_the_builders_unnamed_lists_can_be_told_apart(browser, player):
    for words in ("cat, dog", "red, blue"):
        browser.post(reverse("scrabble:own-lists"), {"words": words})
    assert [each.name for each in player.word_lists.all()] == ["My words (2)", "My words"]


def test_a_long_title_is_cut_between_words(browser, player):
    words = "Oak Class spellings, week 5 of the autumn term\ncat\ndog"
    [name] = preview(browser, words).fields["name"]
    assert name == "Oak Class spellings, week 5"
    keeping.keep(player, f"{name} of the fall", Entries.of(["cat"]))
    assert keeping.unused_name(player, f"{name} of the fall") == f"{name} of the (2)"


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Year 3 Spellings for the week beginning 11th January", "11th January"),
        ("Lernwörter der Klasse 3b für die Woche vom 11.01.", "11.01."),
        ("St Mary’s Primary Year 3 Spellings Spring 1 Week 4", "Spring 1 Week 4"),
        ("Lernwörter für die Woche vom 11.01. bis 15.01.", "Lernwörter für die Woche vom 11.01."),
        ("Lernwörter zum Thema Winter und Weihnachten", "Winter und Weihnachten"),
    ],
)
def test_a_long_title_keeps_what_tells_the_weeks_apart(browser, title, name):
    assert preview(browser, f"{title}\nRing\nWinter\nwarm").fields["name"] == [name]


def test_a_long_title_keeps_its_week_before_each_part():
    assert week_within("Lernwörter der Woche (KW 46)", 25) == "KW 46"
    assert week_within("Lernwörter für die Woche vom 11.01. bis 15.01.", 25) == "11.01."


def test_a_file_with_no_title_gives_the_list_its_name(browser, player):
    def upload(words):
        return SimpleUploadedFile("Farm_animals.txt", words)

    for words in (b"cow, hen", b"pig, goat", b"Week 4\nduck, lamb"):
        browser.post(NEW, preview(browser, "", file=upload(words)).fields)
    browser.post("/wordgame/spell/", {"file": upload(b"horse, sheep")})
    browser.post(reverse("scrabble:own-lists"), {"file": upload(b"dog, cat")})
    numbered = {f"Farm animals ({number})" for number in (2, 3, 4)}
    assert {each.name for each in player.word_lists.all()} == {"Farm animals", "Week 4", *numbered}


def test_a_groups_name_is_shown_as_it_was_typed(browser):
    page = browser.post(NEW, {"words": "Owls\nbed\nleg\nWrens\nhen\npig", "preview": "always"})
    assert "Save as 2 lists" in page.text
    assert "Owls:" not in page.text


def test_groups_below_this_week_are_named_for_the_day(browser):
    browser.post(NEW, preview(browser, "This week\nOwls\nbed\nleg\nWrens\nhen\npig").fields)
    names = {f"{todays_name()}: {group}" for group in ("Owls", "Wrens")}
    assert set(WordList.objects.values_list("name", flat=True)) == names
