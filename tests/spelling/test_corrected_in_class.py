"""A typo that a teacher has put right is neither taught again nor sent home on a report."""

import pytest

from classroom import rounds
from classroom.spelling.lessons import lessons_of, lists_set
from tests.classroom.school import homework, started, url
from tests.spelling.pupils import learnt, tried
from tests.stats.tables import Preview


@pytest.fixture
def mistyped(otters, pupils):
    word_list = otters.word_lists.create(name="First", words=["castle", "island", "freind"])
    rounds.end(started(otters, "spell", pupils, word_list=word_list))
    learnt(pupils[0], "castle", "freind")
    tried(pupils[1], "freind", typed="friend")
    return word_list


def paste_again(client, school_class, answer=0):
    """In the box on the class's front page."""
    data = {"words": "castle\nisland\nfriend", "preview": "if-unsure"}
    table = Preview(client.post(url("new-list", school_class), data))
    data = table.fields | {"replaces-0": table.options["replaces-0"][answer]}
    return client.post(url("new-list", school_class), data, follow=True)


@pytest.mark.parametrize("how", ["edited", "pasted again"])
def test_it_is_on_no_report(teacher_client, otters, mistyped, how):
    assert teacher_client.get(url("spelling-sheets", otters)).text.count("freind") == 3
    if how == "edited":
        mistyped.words = ["castle", "island", "friend"]
        mistyped.save()
    else:
        paste_again(teacher_client, otters)
    page = teacher_client.get(url("spelling-sheets", otters)).text
    for_teacher, reports = page.split("<article", 1)
    assert "look like typos: freind." in for_teacher
    assert "freind" not in reports
    assert "1 word made secure" in reports


def test_a_report_has_the_capitals_of_the_list_as_it_is(teacher_client, otters, pupils):
    otters.word_lists.create(name="Days", words=["Monday", "week"])
    learnt(pupils[0], "monday", "Week")
    page = teacher_client.get(url("spelling-sheet", pupils[0])).text
    assert "2 words made secure" in page
    assert ">Monday<" in page
    assert ">week<" in page


def test_other_words_that_are_on_no_list_were_still_learnt(teacher_client, pupils, mistyped):
    learnt(pupils[0], "cattle", "Tutankhamun")
    assert "4 words made secure" in teacher_client.get(url("spelling-sheet", pupils[0])).text


@pytest.mark.parametrize(
    ("word", "other", "is_typo"),
    [
        *(("Egypt", "Egyptian", False), ("Romans", "Roman", False), ("Easter", "faster", False)),
        *(("France", "French", False), ("girls'", "girls", False), ("o'clock", "clock", False)),
        *(("a", "an", False), ("Egpyt", "Egypt", True), ("Februar", "February", True)),
    ],
)
def test_a_word_that_the_dictionary_lacks_need_be_no_typo(
    teacher_client, otters, pupils, word, other, is_typo
):
    first = otters.word_lists.create(name="Blue", words=["sand", "tomb", word])
    rounds.end(started(otters, "spell", pupils, word_list=first))
    learnt(pupils[0], "sand", "tomb", word)
    otters.word_lists.create(name="Red", words=["sand", "tomb", other])
    assert "3 words made secure" in teacher_client.get(url("spelling-sheet", pupils[0])).text
    first.delete()
    count = 2 if is_typo else 3
    assert f"{count} words made secure" in teacher_client.get(url("spelling-sheet", pupils[0])).text


def test_a_typo_is_on_no_report_once_its_list_is_given_capitals(teacher_client, otters, mistyped):
    mistyped.words = ["Castle", "Island", "Friend"]
    mistyped.save()
    assert ">freind<" not in teacher_client.get(url("spelling-sheets", otters)).text


def test_the_class_goes_on_with_the_list_that_was_replaced(
    teacher_client, otters, pupils, mistyped
):
    paste_again(teacher_client, otters)
    [lesson] = lessons_of(pupils[0].player)
    assert (lesson.word_list.name, lesson.word_list.words[-1]) == ("First", "friend")
    form = teacher_client.get(url("new-round", otters, "spell")).context["form"]
    assert form["word_list"].value() == mistyped.pk
    teacher_client.post(url("play-again", otters.rounds.get()))
    assert "friend" in str(otters.rounds.latest("pk").puzzle)


@pytest.mark.parametrize(("answer", "is_replaced"), [(0, True), (1, False)])
def test_an_assignment_with_the_old_words_is_named(
    teacher_client, otters, mistyped, answer, is_replaced
):
    round_ = homework(otters, mistyped)
    page = paste_again(teacher_client, otters, answer)
    assert (
        "old words are still played" in teacher_client.get(url("round", round_)).text
    ) == is_replaced
    assert ("cancel it, and set it again" in page.text) == is_replaced
    assert otters.word_lists.count() == 2 - is_replaced


def test_a_lobby_says_that_it_has_the_old_words(teacher_client, otters, mistyped):
    page = url("new-round", otters, "spell")
    lobby = teacher_client.post(page, Preview(teacher_client.get(page)).fields).url
    assert "old words" not in teacher_client.get(lobby).text
    paste_again(teacher_client, otters)
    assert "still has its old words" in teacher_client.get(lobby).text
    settings = teacher_client.get(page, {"like": otters.rounds.latest("pk").pk})
    changed = teacher_client.post(page, Preview(settings).fields, follow=True)
    assert "Change settings" in changed.text
    assert "old words" not in changed.text


def test_an_older_list_that_was_replaced_is_shown_first(teacher_client, otters, mistyped):
    otters.word_lists.create(name="Later", words=["sand", "tomb"])
    assert paste_again(teacher_client, otters).context["page"][0].pk == mistyped.pk


@pytest.mark.parametrize(("word", "newest"), [("freind", "Second"), ("moat", "First")])
def test_an_old_list_is_this_weeks_once_it_is_set_with_new_words(
    otters, pupils, mistyped, word, newest
):
    second = otters.word_lists.create(name="Second", words=["sand", "tomb"])
    mistyped.words = [word, "castle", "island"]
    mistyped.save()
    for word_list in (second, mistyped):
        rounds.end(started(otters, "spell", pupils, word_list=word_list))
    assert lessons_of(pupils[0].player)[0].word_list.name == newest
    assert lists_set(otters.pk)[0].name == newest
