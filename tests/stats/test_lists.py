import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from classroom.models import Teacher
from puzzles.refusal import Refused
from puzzles.words.entries import Entries, ListEntry
from scrabble.boards.models import SavedBoard
from stats.identity.merging import merge
from stats.lists import keeping
from stats.lists.choosing import ListChoiceForm
from stats.lists.sources import todays_name
from stats.models import Player, WordList
from tests.stats.tables import Preview
from tests.support import client_of

NEW = "/lists/new/"


@pytest.fixture
def browser(player):
    return client_of(player)


def preview(browser, words, **fields):
    return Preview(browser.post(NEW, {"words": words, "preview": "always", **fields}))


def saved():
    return [(each.written, each.note) for each in WordList.objects.get().entries.entries]


def test_a_preview_saves_nothing_and_then_what_is_on_screen(browser):
    table = preview(browser, "Week 6\nfreind - My friend is kind.\ncat\nr2d2\nPolar bear list")
    assert not WordList.objects.exists()
    table.retype("freind", "friend")
    table.untick("cat")
    table.tick("Polar bear list")
    browser.post(NEW, table.fields)
    assert saved() == [("friend", "My friend is kind."), ("Polar bear list", "")]
    assert WordList.objects.get().name == "Week 6"


@pytest.mark.parametrize(
    ("roles", "entries"),
    [
        (["word", "word"], [("big", ""), ("large", ""), ("tiny", ""), ("small", "")]),
        (["word", "note"], [("big", "large"), ("tiny", "small")]),
        (["note", "word"], [("large", "big"), ("small", "tiny")]),
        (["unused", "word"], [("large", ""), ("small", "")]),
    ],
)
def test_a_column_can_be_given_another_meaning(browser, roles, entries):
    table = preview(browser, "big\tlarge\ntiny\tsmall")
    browser.post(NEW, table.fields | {"role": roles})
    assert saved() == entries


@pytest.mark.parametrize("typed", ["r2d2", "shit", "dog", "a" * 46])
def test_a_kept_row_that_cannot_be_saved_stops_the_save_and_loses_nothing(browser, typed):
    table = preview(browser, "dog\ncat\nhen")
    table.retype("cat", typed)
    page = browser.post(NEW, table.fields)
    assert "Nothing is saved yet" in page.text
    assert "More words" in page.text
    assert "Work it out" not in page.text  # A table has no guess left to make.
    assert Preview(page).fields["cell"] == table.fields["cell"]
    assert not WordList.objects.exists()


def test_a_blocked_word_comes_back_in_a_language_where_it_is_plain(browser):
    table = preview(browser, "retard\ntable")
    table.tick("retard")
    browser.post(NEW, table.fields | {"language": "fr"})
    assert saved() == [("retard", ""), ("table", "")]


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


def test_editing_keeps_every_entry_as_it_is_and_adds_what_is_pasted(browser, player):
    entries = Entries((ListEntry("Week list", "a, b"), ListEntry("año")), "es")
    path = reverse("stats:edit-list", args=[keeping.keep(player, "Mine", entries).key])
    more = Preview(browser.post(path, Preview(browser.get(path)).fields | {"words": "papá - dad"}))
    assert WordList.objects.get().entries == entries
    browser.post(path, more.fields)
    assert saved() == [("Week list", "a, b"), ("año", ""), ("papá", "dad")]
    assert WordList.objects.get().language == "es"


@pytest.mark.parametrize("is_stored", [True, False])
def test_a_table_that_comes_back_with_more_words_says_that_it_is_not_saved(
    browser, player, is_stored
):
    if is_stored:
        path = reverse("stats:edit-list", args=[keeping.keep(player, "A", Entries.of(["cat"])).key])
        table = Preview(browser.get(path))
    else:
        path, table = NEW, preview(browser, "cat")
    page = browser.post(path, table.fields | {"words": "seven"})
    assert "Nothing is saved yet. Check the new rows" in page.text
    page = browser.post(path, Preview(page).fields, follow=True)
    assert "Nothing is saved yet" not in page.text
    assert saved() == [("cat", ""), ("seven", "")]


def test_a_downloaded_list_comes_back_the_same(browser, player):
    entries = Entries((ListEntry("can't", "No, I can't."), ListEntry("polar bear")))
    first = keeping.keep(player, "Mine", entries)
    data = browser.get(reverse("stats:list-csv", args=[first.key])).content
    browser.post(NEW, {"file": SimpleUploadedFile("Mine.csv", data)})
    assert [each.entries for each in player.word_lists.all()] == [entries, entries]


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
    ["Week 1 cat dog hen", "Week 3 because", "Spellings: the said was", "Ice cream",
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


@pytest.mark.parametrize("route", ["wordgame:hunt", "spelling:start", "scrabble:board-from-list"])
def test_a_games_box_names_the_meanings_that_may_be_words(browser, route):
    words = "hop - hopping\nrun - running\nswim - to move through water"
    page = browser.post(reverse(route), {"words": words}, follow=True)
    assert "not as words to learn: hopping, running. A word" in page.text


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
    assert name == "Oak Class spellings, week 5 of the"
    keeping.keep(player, f"{name} fall", Entries.of(["cat"]))
    assert keeping.unused_name(player, f"{name} fall") == f"{name} (2)"


def test_pasting_the_same_words_again_keeps_one_list(player):
    for _time in range(2):
        form = ListChoiceForm({"words": "año, mañana"}, owner=player)
        assert form.is_valid()
        kept = form.keep(player)
    assert (player.word_lists.get(), kept.language) == (kept, "es")
    assert ListChoiceForm({"list": kept.key}, owner=player).is_valid()
    assert not ListChoiceForm({"list": kept.key}, owner=Player.objects.create()).is_valid()
    assert not ListChoiceForm({"list": kept.key}).is_valid()


def test_a_guests_lists_follow_them_when_they_are_merged(player):
    keeping.keep(guest := Player.objects.create(), "Mine", Entries.of(["cat"]))
    merge(guest, player)
    assert player.word_lists.get().words == ["cat"]


def test_merged_lists_can_be_told_apart_and_the_latest_is_still_this_weeks(player):
    guest = Player.objects.create()
    for owner, name, word in [(guest, "A", "cat"), (guest, "A (2)", "dog"), (player, "A", "hen")]:
        keeping.keep(owner, name, Entries.of([word]))
    merge(guest, player)
    lists = [(each.name, *each.words) for each in player.word_lists.order_by("changed_at", "pk")]
    assert lists == [("A (3)", "cat"), ("A (2)", "dog"), ("A", "hen")]


def test_guests_cannot_use_up_a_teachers_long_lists(player, monkeypatch):
    monkeypatch.setattr(keeping, "LONG_LIST_WORDS", 1)
    entries = Entries.of(["cat", "dog"])
    for _time in range(keeping.LONG_LISTS.times):
        keeping.keep(Player.objects.create(), "Long", entries)
    with pytest.raises(Refused, match="Many long lists"):
        keeping.keep(player, "Long", entries)
    assert keeping.keep(Teacher.objects.create(username="Ms Rowan").player, "Long", entries).pk


@pytest.mark.parametrize("route", ["wordgame:hunt", "spelling:start", "scrabble:board-from-list"])
@pytest.mark.parametrize(
    ("words", "said"),
    [("año, mañana", "read as Español"), ("Because, cat, hat, mat", "It was “Because”")],
)
def test_a_games_own_box_says_what_it_guessed(browser, route, words, said):
    page = browser.post(reverse(route), {"words": words}, follow=True)
    assert page.redirect_chain
    assert said in page.text


def test_a_word_that_a_guess_left_out_is_masked_and_can_be_brought_back(browser):
    page = browser.post(NEW, {"words": "blåbær, æble, slut", "preview": "always"})
    assert page.text.count('class="masked"') == 1
    table = Preview(page)
    table.tick("slut")
    browser.post(NEW, table.fields)
    assert WordList.objects.get().words == ["blåbær", "æble", "slut"]


def test_a_file_with_no_title_gives_the_list_its_name(browser, player):
    def upload(words):
        return SimpleUploadedFile("Farm_animals.txt", words)

    for words in (b"cow, hen", b"pig, goat", b"Week 4\nduck, lamb"):
        browser.post(NEW, preview(browser, "", file=upload(words)).fields)
    browser.post("/wordgame/spell/", {"file": upload(b"horse, sheep")})
    browser.post(reverse("scrabble:own-lists"), {"file": upload(b"dog, cat")})
    numbered = {f"Farm animals ({number})" for number in (2, 3, 4)}
    assert {each.name for each in player.word_lists.all()} == {"Farm animals", "Week 4", *numbered}


@pytest.mark.parametrize(
    ("words", "is_told"),
    [
        ("hot - cold\nup - down", True),
        (
            "fahren - er fährt\nanfangen - er fängt an\nder Zug - die Züge\nsein - er ist gewesen",
            True,
        ),
        ("hot - It is hot.\nup", False),
    ],
)
def test_a_preview_says_how_to_learn_words_that_were_read_as_meanings(browser, words, is_told):
    page = browser.post(NEW, {"words": words, "preview": "always"})
    assert ("is not practised" in page.text) == is_told


def test_a_groups_name_is_shown_as_it_was_typed(browser):
    page = browser.post(NEW, {"words": "Owls\nbed\nleg\nWrens\nhen\npig", "preview": "always"})
    assert "Save as 2 lists" in page.text
    assert "Owls:" not in page.text


def test_groups_below_this_week_are_named_for_the_day(browser):
    browser.post(NEW, preview(browser, "This week\nOwls\nbed\nleg\nWrens\nhen\npig").fields)
    names = {f"{todays_name()}: {group}" for group in ("Owls", "Wrens")}
    assert set(WordList.objects.values_list("name", flat=True)) == names
