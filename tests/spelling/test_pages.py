from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from stats.lists.keeping import keep
from stats.models import SpellingTry
from tests.classroom.school import csv_rows
from tests.spelling.games import START, THIS_WEEK, TRICKY, Tab, entries, readable
from tests.stats.tables import Preview
from tests.support import said
from tests.wordgame.test_statistics import finished
from wordgame.spelling.models import SpellingGame
from wordgame.spelling.play import MAX_WORDS

A_DAY = timedelta(days=1)


@pytest.fixture
def tomorrow(time_machine):
    time_machine.move_to(timezone.now())
    return lambda days=1: time_machine.shift(days * A_DAY)


def tries():
    return list(SpellingTry.objects.order_by("pk").values_list("typed", "is_right", "help"))


def test_a_guest_goes_from_pasting_to_a_result_that_shows_what_was_typed(db, client):
    tab = Tab.start(client, "friend\nschool")
    assert "Try again" in said(tab.write("freind"))
    assert tab.finish() == ["friend", "school", "friend"]
    assert "freind" in readable(tab.shown)
    assert "1 of 2 right first time" in readable(tab.shown)
    assert tries() == [
        ("freind", False, "none"),
        ("friend", True, "correction"),
        ("school", True, "none"),
        ("friend", True, "again"),
    ]


def test_a_likely_typo_is_asked_about_once_and_a_file_is_not_lost(db, client):
    file = SimpleUploadedFile("week.txt", "freind\ncafé\ndon't\nFebruary\nI".encode())
    asked = client.post(START, {"file": file, "language": "en", "may_ask": True})
    assert "check their spelling: <strong>freind<" in asked.text
    form = asked.context["form"]
    tab = Tab.start(
        client, form["words"].value(), seen=form.fingerprint, language="en", may_ask=True
    )
    assert tab.finish() == ["freind", "café", "don't", "February", "I"]


def test_many_titles_hide_no_other_doubt(db, client):
    weeks = "".join(f"Week {week}\nbecause\nschool\n" for week in range(1, 11))
    words = f"{weeks}freind\nWe went to the shop on Friday."
    form = client.post(START, {"words": words, "may_ask": True}).context["form"]
    assert any("to the shop" in remark for remark in form.remarks)
    assert form.unknown == ["freind"]


def test_each_try_is_kept_with_its_help(player_client):
    tab = Tab.start(player_client, "one\ntwo\nthree")
    tab.write("one", looked="yes")
    tab.move(action="help")
    tab.write("two")
    tab.move(action="help")
    tab.move(action="help")
    tab.write("three", looked="yes")
    assert [help_ for *_try, help_ in tries()] == ["look", "tiles", "copy"]


@pytest.mark.parametrize("level", ["tiles", "write"])
def test_a_hidden_word_is_nowhere_to_be_read(player, player_client, level):
    keep(player, "friend", entries("Friend: A friend is friendly."))
    tab = Tab.after(player_client, START, {"list": player.word_lists.get().key, "level": level})
    assert "A _____ is _____ly." in readable(tab.shown)
    seen = [readable(tab.shown)]
    for typed in ("freind", "friend"):
        answer = tab.write(typed)
        seen += [readable(answer), said(answer)]
    assert tab.word == "Friend"
    assert "friend" not in " ".join(seen).lower()


def test_a_clue_has_its_words_picture_in_english_only(player_client):
    assert 'class="picture"' in Tab.start(player_client, "cat", language="en").shown.text
    assert 'class="picture"' not in Tab.start(player_client, "pan", language="es").shown.text


def test_a_late_try_is_never_marked_against_the_next_word(player_client):
    tab = Tab.start(player_client, "one\ntwo")
    old_tab = Tab(player_client, tab.url)
    tab.write("one")
    assert "Move-Refused" in old_tab.write("one")
    assert (old_tab.word, len(tries())) == ("two", 1)


def test_a_try_that_was_kept_offline_belongs_to_its_own_day(player_client, tomorrow):
    tab, today, made = Tab.start(player_client, "one\ntwo"), timezone.localdate(), timezone.now()
    tomorrow()
    tab.write("one", at=int(made.timestamp() * 1000))
    tab.write("two", at=1)
    assert set(SpellingTry.objects.values_list("day", flat=True)) == {today}


def test_a_rude_try_is_not_shown_back(player_client):
    tab = Tab.start(player_client, "shirt")
    assert 'class="right"' not in tab.write("shit").text
    tab.finish()
    assert "shit" not in tab.shown.text


def test_a_forgotten_accent_is_shown_back_even_if_that_is_rude(player_client):
    tab = Tab.start(player_client, "año\nmañana")
    assert SpellingGame.objects.get().state.words.language == "es"
    assert 'class="wrong">n' in tab.write("ano").text


def test_a_game_is_listed_until_it_is_discarded_and_its_tries_stay(player_client):
    tab = Tab.start(player_client, "one\ntwo")
    tab.write("one")
    assert "1 of 2 done" in player_client.get("/").text
    player_client.post(f"{tab.url}discard/")
    assert tab.url not in player_client.get("/").text
    assert len(tries()) == 1


def test_a_finished_game_is_in_the_statistics_but_is_no_best_score(player, player_client):
    Tab.start(player_client, "one\ntwo").finish(miss=["two"])
    record = player.records.get()
    assert (record.kind, record.score, record.ranked) == ("wordgame", 2, False)
    for path in ("/stats/wordgame/", record.get_absolute_url()):
        assert "1 of 2 right first time" in player_client.get(path).text
    assert "Spell it" in player_client.get("/stats/wordgame.csv").text


def test_the_export_keeps_stars_apart_from_scores(player, player_client):
    finished(player, "quit")
    assert "Stars" not in player_client.get("/stats/wordgame.csv").text
    Tab.start(player_client, "one\ntwo").finish(miss=["two"])
    rows = csv_rows(player_client.get("/stats/wordgame.csv"))
    assert [(row[1], row[8]) for row in rows] == [("Score", "Stars"), ("4", ""), ("", "2")]


def test_a_result_leads_to_the_missed_words_or_to_less_help(player_client):
    tab = Tab.start(player_client, "one\ntwo", level="copy")
    tab.finish(miss=["two"])
    again = Tab.after(player_client, f"{tab.url}again/", {"missed": "", "level": "copy"})
    assert again.finish() == ["two"]
    assert 'name="level" value="copy"' in again.shown.text
    assert "Play all the words" in again.shown.text
    whole = Tab.after(player_client, f"{again.url}again/", {"level": "copy"})
    assert whole.finish() == ["one", "two"]
    assert 'name="level" value="tiles"' in whole.shown.text


def test_a_long_list_is_learnt_in_sittings(player, player_client):
    words = [f"{a}{b}o" for a in "bcdlmnrs" for b in "aeiu"]
    keep(player, "Long", entries(*words))
    assert Tab.after(player_client, THIS_WEEK).finish() == words[:MAX_WORDS]
    assert set(words[MAX_WORDS:]) < set(Tab.after(player_client, THIS_WEEK).finish())


def test_the_menu_offers_nothing_until_there_is_a_list(player, player_client):
    assert "This week" not in player_client.get("/").text
    keep(player, "Week 1", entries("one", "two"))
    menu = player_client.get("/").text
    assert "This week’s words" in menu
    assert "My tricky words" not in menu


def test_this_weeks_words_carry_on_and_then_repeat(player, player_client):
    keep(player, "Week 1", entries("one", "two"))
    Tab.after(player_client, THIS_WEEK).write("one")
    assert Tab.after(player_client, THIS_WEEK).finish() == ["two"]
    assert Tab.after(player_client, THIS_WEEK).finish() == ["one", "two"]
    assert SpellingGame.objects.count() == 2


def test_the_level_that_was_chosen_is_kept(player_client):
    first = Tab.start(player_client, "one\ntwo", level="copy")
    first.write("wun")
    assert Tab.after(player_client, THIS_WEEK).url == first.url
    assert Tab.after(player_client, TRICKY).data("level") == "copy"
    assert player_client.get(START).context["form"]["level"].value() == "copy"


def test_this_weeks_words_are_the_list_that_was_last_taken_up(player, player_client):
    term = {"words": "Week 1\none\ntwo\nWeek 2\nred\nblue\nWeek 3\ncat\ndog", "preview": "always"}
    table = player_client.post("/lists/new/", term)
    player_client.post("/lists/new/", Preview(table).fields)
    assert Tab.after(player_client, THIS_WEEK).word == "one"
    Tab.after(player_client, START, {"list": player.word_lists.get(name="Week 2").key})
    assert Tab.after(player_client, THIS_WEEK).word == "red"
    Tab.start(player_client, "cat, dog")
    assert Tab.after(player_client, THIS_WEEK).word == "cat"
    assert player.word_lists.count() == 3


def test_earlier_words_come_back_and_secure_ones_rest_for_a_week(player, player_client, tomorrow):
    keep(player, "Week 1", entries("one", "two"))
    for _day in range(2):
        Tab.after(player_client, THIS_WEEK).finish(miss=["two"])
        tomorrow()
    keep(player, "Week 2", entries("three"))
    assert Tab.after(player_client, THIS_WEEK).finish() == ["three", "two"]
    assert Tab.after(player_client, THIS_WEEK).finish() == ["three"]
    tomorrow(7)
    assert Tab.after(player_client, THIS_WEEK).finish() == ["three", "one", "two"]


def test_a_word_is_tricky_from_a_miss_until_it_is_secure(player, player_client, tomorrow):
    keep(player, "Week 1", entries("one", "two: I have two feet."))
    Tab.after(player_client, THIS_WEEK).finish(miss=["two"])
    for _day in range(2):
        tomorrow()
        tab = Tab.after(player_client, TRICKY)
        assert tab.data("sentence") == "I have two feet."
        assert tab.finish() == ["two"]
    assert "My tricky words" not in player_client.get("/").text
    assert "no tricky words" in player_client.post(TRICKY, follow=True).text


@pytest.mark.parametrize(
    ("words", "typed", "request_"),
    [("der Hund", "Hund", "its article"), ("to run\tI run fast.", "run", "“to”")],
)
def test_asking_for_the_article_is_no_red_error(db, client, words, typed, request_):
    answer = Tab.start(client, words).write(typed)
    assert request_ in said(answer)
    assert '"tone": "plain"' in answer["HX-Trigger"]


@pytest.mark.parametrize(
    ("words", "typed"), [("sich freuen", "freuen"), ("er fährt", "fährt"), ("Zucker", "der Zucker")]
)
def test_what_stands_before_a_german_word_is_no_miss(db, client, words, typed):
    assert "Good! Now write it" in said(
        Tab.start(client, f"{words}\nkalt", language="de").write(typed)
    )


@pytest.mark.parametrize("written", ["sich freuen", "wir freuen", "sich freuen auf"])
def test_a_sentence_does_not_give_away_a_verb_that_has_a_pronoun(db, client, written):
    tab = Tab.start(client, f"{written} - Alle freuen sich auf Mai.", language="de")
    assert "Alle _____ sich auf Mai." in tab.shown.text
    assert "Good! Now write" in said(tab.write("freuen"))


@pytest.mark.parametrize(
    ("word", "form"),
    [("hop", "hopping"), ("baby", "babies"), ("make", "making"), ("run", "running")],
)
def test_a_sentence_with_another_form_is_only_heard(db, client, word, form):
    tab = Tab.start(client, f"{word} - Look at them {form}.")
    assert tab.data("sentence") == f"Look at them {form}."
    assert tab.shown.text.count("Look at them") == 1
    assert "another form of the word" in said(tab.write(form))


@pytest.mark.parametrize(
    ("word", "miss", "mend", "is_mend"),
    [("cat", "kat", "c", True), ("said", "sed", "ai", True), ("said", "sed", "sai", False)],
)
def test_mending_only_the_wrong_letters_is_no_miss(db, client, word, miss, mend, is_mend):
    tab = Tab.start(client, word)
    tab.write(miss)
    assert ("Now write the whole word" in said(tab.write(mend))) == is_mend


@pytest.mark.parametrize(
    ("level", "word", "typed", "misses"),
    [
        ("copy", "ship", "ip", 0),
        ("copy", "cat", "ca", 0),
        ("copy", "Mum", "mu", 0),
        ("copy", "cat", "ct", 1),
        ("tiles", "go", "g", 0),
        ("tiles", "look", "oo", 0),
        ("tiles", "cake", "cak", 1),
        ("tiles", "egg", "eg", 1),
        ("write", "cat", "c", 1),
    ],
)
def test_checking_too_soon_is_no_miss_for_the_youngest(db, client, level, word, typed, misses):
    tab = Tab.start(client, word, level=level)
    assert ("Write the whole word, then" in said(tab.write(typed))) == (not misses)
    assert SpellingTry.objects.count() == misses


@pytest.mark.parametrize(("note", "is_slip"), [("Heute regnet es.", False), ("Komm heute!", True)])
def test_a_capital_that_the_sentence_needs_is_no_slip(db, client, note, is_slip):
    tab = Tab.start(client, f"heute - {note}\nkalt", language="de")
    assert ("small h" in said(tab.write("Heute"))) == is_slip
    tab.finish()
    assert ("Capital or small?" in tab.shown.text) == is_slip


def test_a_plural_is_neither_shown_nor_said_as_its_nouns_sentence(db, client):
    tab = Tab.start(client, "der Tisch - die Tische\nder Fuß - die Füße", language="de")
    assert (tab.word, tab.data("sentence")) == ("der Tisch", "")
    assert "_____" not in tab.shown.text
    assert "Füße" not in tab.write("der Tisch").text


@pytest.mark.parametrize("came_from_the_list", [True, False])
def test_words_in_the_box_win_over_a_chosen_list_and_say_so(
    player, player_client, came_from_the_list
):
    key = keep(player, "Week 1", entries("cat")).key
    url = f"{START}?list={key}" if came_from_the_list else START
    page = player_client.post(url, {"list": key, "words": "dog", "level": "copy"}, follow=True)
    assert 'data-word="dog"' in page.text
    assert ("not the chosen list" in page.text) != came_from_the_list


def test_tricky_words_carry_on_after_back(player_client):
    tab = Tab.start(player_client, "cat\nhat\ndog")
    for word in ("cat", "hat", "dog"):
        tab.write("zzz")
        tab.write(word)
    tab.finish()
    tricky = Tab.after(player_client, "/wordgame/spell/tricky/")
    tricky.write("zzz")
    Tab.start(player_client, "sun\nfun").write("zzz")  # So the tricky words have changed.
    assert Tab.after(player_client, "/wordgame/spell/tricky/").url == tricky.url


def test_back_to_the_form_offers_the_game(player_client):
    tab = Tab.start(player_client, "cat\nhat")
    assert f'href="{tab.url}">Carry on<' in player_client.get(START).text


def test_the_level_that_was_gone_back_to_is_the_usual_one(db, client):
    Tab.start(client, "cat\ndog\nhen", level="copy").write("cat")
    Tab.start(client, "cat\ndog\nhen", level="write").write("cat")
    menu = client.get("/").text
    assert "1 of 3 done · Copy it" in menu
    assert "1 of 3 done · Write it" in menu
    Tab.start(client, "cat\ndog\nhen", level="copy").write("dog")
    assert client.get(START).context["form"]["level"].value() == "copy"
