import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from classroom.models import Teacher
from puzzles.refusal import Refused
from puzzles.words.entries import Entries, ListEntry
from stats.identity.merging import merge
from stats.lists import keeping
from stats.lists.choosing import ListChoiceForm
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


@pytest.mark.parametrize("route", ["wordgame:hunt", "spelling:start", "scrabble:board-from-list"])
def test_a_games_box_names_the_meanings_that_may_be_words(browser, route):
    words = "hop - hopping\nrun - running\nswim - to move through water"
    page = browser.post(reverse(route), {"words": words}, follow=True)
    assert "not as words to learn: hopping, running. A word" in page.text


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
