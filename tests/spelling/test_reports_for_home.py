from datetime import timedelta

import pytest
from django.utils import timezone

from classroom import enrolment, next_year, rounds
from classroom.plans import Share
from stats.lists.keeping import keep
from stats.models import SpellingTry
from tests.classroom.school import (
    homework,
    started,
    url,
)
from tests.spelling.games import entries, readable
from tests.spelling.pupils import learnt, tried


def test_a_childs_report_has_what_was_learnt_in_its_period(
    teacher_client, otters, pupils, spellings
):
    ada = pupils[0]
    started(otters, "spell", pupils, word_list=spellings)
    learnt(ada, "castle", days_ago=30)
    learnt(ada, "friend")
    tried(ada, "school", typed="skool")

    def report(first, last):
        days = {"first": first, "last": last}
        query = {name: timezone.localdate() - timedelta(ago) for name, ago in days.items()}
        return " ".join(readable(teacher_client.get(url("spelling-sheet", ada), query)).split())

    assert "1 word made secure friend To practise school Not tried yet water" in report(7, 0)
    assert "2 words made secure friend castle" in report(40, 0)
    assert "1 word made secure castle A word is" in report(40, 7)
    assert "Choose a first day" in report(0, 7)
    assert teacher_client.get(url("spelling-sheets", otters)).text.count("Spelling report for") == 3


def test_a_report_for_home_is_in_the_classs_language(teacher_client, otters, pupils):
    otters.language = "de"
    otters.save()
    page = teacher_client.get(url("spelling-sheet", pupils[0])).text
    assert "Spelling reports" in page
    assert 'spelling-sheet" lang="de"' in page
    assert "Spelling report for" not in page


@pytest.mark.parametrize("have_moved", [False, True])
def test_a_report_asks_nobody_to_practise_a_partners_list(
    teacher, teacher_client, otters, pupils, have_moved
):
    ada, ben, _cleo = pupils
    hard, easy = (keep(teacher.player, name, entries(name, "tree")) for name in ("castle", "cat"))
    round_ = homework(otters, hard, shares=[Share(pupils=[ben], word_list=easy)])
    rounds.enter(round_, ada, partner=ben)
    for pupil in (ada, ben):
        for word in ("castle", "tree"):
            tried(pupil, word, typed="x")
    SpellingTry.objects.update(in_pair=True)
    rounds.end(round_)
    school_class = enrolment.create_class(teacher, "Seals") if have_moved else otters
    if have_moved:
        next_year.move([ada, ben], school_class)
    sheets = teacher_client.get(url("spelling-sheets", school_class)).context["sheets"]
    to_practise = [{word.written for word in sheet.to_practise.shown} for sheet in sheets]
    assert to_practise[:2] == [{"castle", "tree"}, {"tree"}]
