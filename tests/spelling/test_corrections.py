import pytest

from stats.lists.keeping import keep, save
from stats.spelling.corrections import is_corrected
from tests.spelling.games import THIS_WEEK, TRICKY, Tab, entries, replace_list


def test_correcting_a_list_warns_of_a_game_that_still_has_the_typo(player, player_client):
    url = f"/lists/{keep(player, 'Week 1', entries('wun', 'two')).key}/edit/"

    def warns(words, name="Week 1"):
        page = player_client.post(url, {"name": name, "words": words}, follow=True)
        return "keeps this list’s old words" in page.text

    assert not warns("freind, two")
    Tab.after(player_client, THIS_WEEK)
    assert not warns("freind, two")
    assert warns("friend, two")
    assert warns("friend, too", name="Renamed")
    assert not warns("fiend, too", name="Renamed")


@pytest.mark.parametrize(
    ("maker", "warning"),
    [
        ("/wordgame/hunt/", "An unfinished spelling hunt keeps this list’s old words"),
        ("/scrabble/boards/from-list/", "board “Week 1” keeps this list’s old words"),
    ],
)
def test_correcting_a_list_warns_of_its_hunt_or_board(player, player_client, maker, warning):
    week = keep(player, "Week 1", entries("freind", "island", "their", "said"))
    other = keep(player, "Week 2", entries("said", "because", "people"))

    def warns(word_list, words):
        url, data = f"/lists/{word_list.key}/edit/", {"name": word_list.name, "words": words}
        return warning in player_client.post(url, data, follow=True).text

    made = player_client.post(maker, {"list": week.key, "showing": "words"})
    assert made.status_code == 302
    assert not warns(other, "says, because, people")
    assert not warns(week, "freind\nisland\ntheir\tIt is their ball.\nsaid")
    assert warns(week, "friend, island, their, said")
    assert warns(week, "friend, island, their, said, again")
    assert not warns(week, "freind, island, their, said")


@pytest.mark.parametrize("maker", ["/wordgame/hunt/", "/scrabble/boards/from-list/"])
def test_a_hunt_or_board_of_a_similar_list_is_not_called_outdated(player, player_client, maker):
    week = keep(player, "Week 1", entries("friend", "island", "their", "said"))
    hard = keep(player, "Hard ones", entries("friend", "island", "their"))
    assert player_client.post(maker, {"list": hard.key, "showing": "words"}).status_code == 302
    data = {"name": week.name, "words": "friend, island, their, said, again"}
    page = player_client.post(f"/lists/{week.key}/edit/", data, follow=True).text
    assert "Saved" in page
    assert "old words" not in page


def test_a_board_that_was_corrected_first_is_not_called_outdated(player, player_client):
    week = keep(player, "Week 1", entries("freind", "island", "said"))
    for source in ({"words": "friend, island, said"}, {"list": week.key}):
        player_client.post("/scrabble/boards/from-list/", source)
    outdated, corrected = player.boards.all()
    player.boards.filter(pk=outdated.pk).update(layout=corrected.layout)
    player.word_lists.exclude(pk=week.pk).delete()
    data = {"name": week.name, "words": "friend, island, said"}
    page = player_client.post(f"/lists/{week.key}/edit/", data, follow=True).text
    assert "Saved" in page
    assert "old words" not in page


def test_each_warning_has_a_line_of_its_own(player, player_client):
    week = keep(player, "Week 1", entries("freind", "island", "said"))
    for maker in ("/wordgame/hunt/", "/scrabble/boards/from-list/"):
        player_client.post(maker, {"list": week.key, "showing": "words"})
    data = {"name": week.name, "words": "friend, island, said"}
    page = player_client.post(f"/lists/{week.key}/edit/", data, follow=True).text
    assert page.count(".<br><br>") == 1


def test_a_corrected_typo_is_never_taught_again(player, player_client):
    word_list = keep(player, "Week 1", entries("freind", "two"))
    tab = Tab.after(player_client, THIS_WEEK)
    tab.write("friend")
    Tab.after(player_client, TRICKY)
    save(word_list, "Week 1", entries("friend", "two"))
    assert Tab.after(player_client, THIS_WEEK).finish(miss=["two"]) == ["friend", "two", "two"]
    assert Tab.after(player_client, TRICKY).finish() == ["two"]


@pytest.mark.parametrize(
    ("name", "language"), [("Week 1", "en"), ("Renamed", "en"), ("Week 1", "de")]
)
@pytest.mark.parametrize(
    ("missed", "button", "taught"),
    [
        ([], {}, ["friend", "two", "six"]),
        (["freind", "two"], {"missed": ""}, ["friend", "two"]),
        (["freind"], {"missed": ""}, ["friend"]),
    ],
)
def test_a_result_leads_to_a_typos_correction(
    player, player_client, name, language, missed, button, taught
):
    word_list = keep(player, "Week 1", entries("freind", "two", "six"))
    tab = Tab.after(player_client, THIS_WEEK)
    tab.finish(miss=missed)
    save(word_list, name, entries("friend", "two", "six", language=language))
    again = Tab.after(player_client, f"{tab.url}again/", {"level": "write", **button})
    assert again.finish() == taught


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("freind", "friend"),
        ("Wensday", "Wednesday"),
        ("could'nt", "couldn't"),
        ("ice creem", "ice cream"),
    ],
)
def test_pasting_a_list_again_corrects_its_typos(player, player_client, first, second):
    keep(player, "Week 1", entries(first, "two", "six"))
    tab = Tab.after(player_client, THIS_WEEK)
    tab.finish(miss=[first, "two"])
    replace_list(player_client, ["two", "six", second])
    assert Tab.after(player_client, TRICKY).finish() == ["two"]
    again = Tab.after(player_client, f"{tab.url}again/", {"level": "write", "missed": ""})
    assert again.finish() == [second, "two"]


def test_a_well_spelt_word_is_not_corrected_to_next_weeks(player, player_client):
    keep(player, "Week 1", entries("night", "two", "six"))
    tab = Tab.after(player_client, THIS_WEEK)
    tab.finish(miss=["night", "two"])
    replace_list(player_client, ["tight", "two", "six"])
    again = Tab.after(player_client, f"{tab.url}again/", {"level": "write", "missed": ""})
    assert again.finish() == ["two"]


def test_a_result_offers_only_words_that_are_still_listed(player, player_client):
    keep(player, "Another", entries("light"))
    word_list = keep(player, "Week 1", entries("night", "two"))
    tab = Tab.after(player_client, THIS_WEEK)
    tab.finish(miss=["night"])
    assert "the ones I missed" in tab.shown.text

    save(word_list, "Week 1", entries("red", "blue"))
    from_old_tab = player_client.post(f"{tab.url}again/", {"missed": ""}, follow=True)
    assert from_old_tab.status_code == 200
    assert "no words to practise" in from_old_tab.text
    assert "the ones I missed" not in from_old_tab.text
    assert Tab.after(player_client, f"{tab.url}again/").finish() == ["red", "blue"]

    word_list.delete()
    tab.reload()
    assert "the ones I missed" not in tab.shown.text
    assert "Play again" not in tab.shown.text


@pytest.mark.parametrize(("first", "second"), ["’'", "'’", "\u00b4'", "'\u2018"])
@pytest.mark.parametrize("others", [[], ["two", "six"]])
def test_a_list_pasted_with_other_apostrophes_is_still_a_correction(
    player, player_client, first, second, others
):
    old, new = ([f"don{mark}t", f"it{mark}s"] for mark in (first, second))
    keep(player, "Week 1", entries("freind", *old, *others))
    tab = Tab.after(player_client, THIS_WEEK)
    tab.finish(miss=["freind", old[1]])
    replace_list(player_client, ["friend", "its", *new, *others])
    assert Tab.after(player_client, TRICKY).finish() == [new[1]]
    again = Tab.after(player_client, f"{tab.url}again/", {"level": "write", "missed": ""})
    assert again.finish() == ["friend", new[1]]


@pytest.mark.parametrize(("before", "after"), [(str.title, str.lower), (str.lower, str.title)])
@pytest.mark.parametrize("how", ["edited", "renamed", "pasted again"])
def test_a_correction_may_change_every_capital(player, player_client, before, after, how):
    old, new = ["cat", "mat", "go", "sed"], ["cat", "mat", "go", "said"]
    word_list = keep(player, "Week 1", entries(*map(before, old)))
    tab = Tab.after(player_client, THIS_WEEK)
    tab.finish(miss=[*map(before, ["cat", "go", "sed"])])
    if how == "pasted again":
        replace_list(player_client, map(after, new))
    else:
        save(word_list, "Week 1" if how == "edited" else "Renamed", entries(*map(after, new)))
    assert Tab.after(player_client, TRICKY).finish() == [after("cat"), after("go")]
    again = Tab.after(player_client, f"{tab.url}again/", {"level": "write", "missed": ""})
    assert again.finish() == [*map(after, ["cat", "go", "said"])]


def test_a_result_tells_apart_a_lists_words_that_differ_by_a_capital(player, player_client):
    keep(player, "Week 1", entries("March", "march", "may", "May"))
    tab = Tab.after(player_client, THIS_WEEK)
    tab.finish(miss=["March", "may"])
    again = Tab.after(player_client, f"{tab.url}again/", {"level": "write", "missed": ""})
    assert again.finish() == ["March", "may"]


@pytest.mark.parametrize(
    ("language", "old", "new"),
    [
        ("en", "wednesday february island", "Wednesday February island"),
        ("de", "hund katze maus", "Hund Katze Maus"),
        ("en", "Brige Island Castle", "BRIDGE ISLAND CASTLE"),
        ("en", "BRIGE ISLAND CASTLE", "Bridge Island Castle"),
    ],
)
def test_a_list_pasted_again_with_other_capitals_has_the_say(
    player, player_client, language, old, new
):
    old, new = old.split(), new.split()
    keep(player, "First", entries(*old, language=language))
    tab = Tab.after(player_client, THIS_WEEK)
    tab.finish(miss=old[:1])
    replace_list(player_client, new, language)
    again = Tab.after(player_client, f"{tab.url}again/", {"level": "write", "missed": ""})
    assert again.finish() == new[:1]


@pytest.mark.parametrize(
    ("word", "other", "is_typo"),
    [
        ("Adventskranz", "Adventskalender", False),
        ("Osternest", "Osterfest", False),
        ("das Herbstblatt", "die Herbstblätter", False),
        ("der Maikäfer", "der Käfer", False),
        ("das Osterei", "die Ostereier", False),
        ("das Spiegelei", "der Spiegel", False),
        ("Fahrad", "Fahrrad", True),
        ("Gebutstag", "Geburtstag", True),
    ],
)
def test_a_german_compound_is_no_typo(word, other, is_typo):
    assert is_corrected(word, "de", ["Kerze", "Stern", other]) == is_typo
