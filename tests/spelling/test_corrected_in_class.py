"""A typo that a teacher has put right is neither taught again nor sent home on a report."""

import pytest

from classroom import rounds
from classroom.plans import Share
from classroom.spelling.lessons import lessons_of
from tests.classroom.school import homework, started, url
from tests.spelling.test_reports import learnt, tried
from tests.stats.tables import Preview


@pytest.fixture
def mistyped(otters, pupils):
    word_list = otters.word_lists.create(name="First", words=["castle", "island", "freind"])
    rounds.end(started(otters, "spell", pupils, word_list=word_list))
    learnt(pupils[0], "castle", "freind")
    tried(pupils[1], "freind", typed="friend")
    return word_list


@pytest.mark.parametrize("how", ["edited", "pasted again"])
def test_it_is_on_no_report(teacher_client, otters, mistyped, how):
    assert teacher_client.get(url("spelling-sheets", otters)).text.count("freind") == 3
    mistyped.words = ["castle", "island", "friend"]
    if how == "edited":
        mistyped.save()
    else:
        otters.word_lists.create(name="Again", words=mistyped.words)
    page = teacher_client.get(url("spelling-sheets", otters)).text
    assert "freind" not in page
    assert "1 word made secure" in page


def test_a_report_has_the_capitals_of_the_list_as_it_is(teacher_client, otters, pupils):
    otters.word_lists.create(name="Days", words=["Monday", "week"])
    learnt(pupils[0], "monday", "Week")
    page = teacher_client.get(url("spelling-sheet", pupils[0])).text
    assert "2 words made secure" in page
    assert ">Monday<" in page
    assert ">week<" in page


def test_a_list_with_other_capitals_is_still_a_correction(otters, pupils, mistyped):
    again = otters.word_lists.create(name="Again", words=["Castle", "Island", "Friend"])
    rounds.end(started(otters, "spell", pupils, word_list=again))
    assert [each.word_list.pk for each in lessons_of(pupils[0].player)] == [again.pk]


def test_other_words_that_are_on_no_list_were_still_learnt(teacher_client, pupils, mistyped):
    learnt(pupils[0], "cattle", "Tutankhamun")
    assert "4 words made secure" in teacher_client.get(url("spelling-sheet", pupils[0])).text


def test_a_list_that_is_set_again_put_right_replaces_the_first(otters, pupils, mistyped):
    again = otters.word_lists.create(name="Again", words=["castle", "island", "friend"])
    rounds.end(started(otters, "spell", pupils, word_list=again))
    assert [each.word_list.pk for each in lessons_of(pupils[0].player)] == [again.pk]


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
    second = otters.word_lists.create(name="Red", words=["sand", "tomb", other])
    rounds.end(started(otters, "spell", pupils, word_list=second))
    count = 2 if is_typo else 3
    assert f"{count} words made secure" in teacher_client.get(url("spelling-sheet", pupils[0])).text
    assert len(lessons_of(pupils[0].player)) == count - 1


def test_a_typo_is_on_no_report_once_its_list_is_given_capitals(teacher_client, otters, mistyped):
    mistyped.words = ["Castle", "Island", "Friend"]
    mistyped.save()
    assert "freind" not in teacher_client.get(url("spelling-sheets", otters)).text


def test_nor_once_its_list_is_pasted_again_without_them(teacher_client, otters, pupils):
    otters.word_lists.create(name="First", words=["Castle", "Island", "Freind"])
    learnt(pupils[0], "Castle", "Freind")
    otters.word_lists.create(name="Again", words=["castle", "island", "friend"])
    page = teacher_client.get(url("spelling-sheet", pupils[0])).text
    assert "1 word made secure" in page


def test_the_next_round_starts_from_the_list_as_it_was_pasted_again(
    teacher_client, otters, mistyped
):
    data = {"name": "First", "words": "castle\nisland\nfriend", "language": "en"}
    page = teacher_client.post(url("new-list", otters), data, follow=True)
    assert "This list is called “First (2)”" in page.text
    assert "“First” is still a list of its own" in page.text
    otters.word_lists.create(name="Harder", words=["castle", "island", "friend", "rhythm"])
    again = otters.teacher.player.word_lists.get(name="First (2)")
    form = teacher_client.get(url("new-round", otters, "spell")).context["form"]
    assert form["word_list"].value() == again.pk


def test_each_corrected_list_warns_of_an_assignment_with_the_typo(teacher_client, otters, pupils):
    short = ["beleive", "island", "heart", "earth"]
    otters.word_lists.create(name="Short", words=short)
    homework(otters, otters.word_lists.create(name="Long", words=[*short, "reign"]))
    for more, advice in [
        ("", "“Long” seems to have a typo: beleive."),
        ("\nreign", "set it again"),
    ]:
        data = {"words": f"believe\nisland\nheart\nearth{more}", "language": "en"}
        page = teacher_client.post(url("new-list", otters), data, follow=True)
        assert advice in page.text


def test_a_revision_list_brings_up_no_old_correction(teacher_client, otters, mistyped):
    otters.word_lists.create(name="Again", words=["castle", "island", "friend"])
    data = {"words": "castle\nfriend\nwater", "language": "en"}
    page = teacher_client.post(url("new-list", otters), data, follow=True).text
    assert "Saved" in page
    assert "old words" not in page


def test_a_teachers_list_with_other_capitals_is_another_list(teacher_client, otters, pupils):
    days = otters.word_lists.create(name="Days", words=["Monday", "Friday"])
    homework(otters, days)
    data = {"words": "monday\nfriday", "language": "en"}
    table = Preview(teacher_client.post(url("new-list", otters), data | {"preview": "always"}))
    page = teacher_client.post(url("new-list", otters), table.fields, follow=True).text
    assert ("Saved" in page, "old words" in page) == (True, False)
    form = teacher_client.get(url("new-round", otters, "spell")).context["form"]
    assert form["word_list"].value() == days.pk


def test_another_groups_list_is_not_offered_as_a_correction(
    teacher_client, otters, pupils, mistyped
):
    theirs = otters.word_lists.create(name="Red", words=["castle", "island", "friend"])
    red = otters.groups.create(name="Red")
    homework(otters, mistyped, shares=[Share(group=red, word_list=theirs)])
    forms = teacher_client.get(url("new-round", otters, "spell")).context
    assert forms["form"]["word_list"].value() == mistyped.pk
    assert forms["sharing"][f"{red.pk}-word_list"].value() == theirs.pk


def test_play_again_takes_the_list_as_it_was_pasted_again(teacher_client, otters, mistyped):
    again = otters.word_lists.create(name="Again", words=["castle", "island", "friend"])
    teacher_client.post(url("play-again", otters.rounds.get()))
    assert otters.rounds.latest("pk").word_list_id == again.pk
