"""However a term's words are pasted and set, and whatever comes between, its weeks keep order."""

from itertools import islice
from random import Random

import pytest

from classroom import grouping, rounds
from classroom.shelf import Shelf
from classroom.spelling.lessons import lessons_of
from puzzles.words.dictionary import common_words
from stats.lists.keeping import keep
from stats.models import WordList
from tests.classroom.school import url
from tests.classroom.term import days_pass, for_all, played
from tests.spelling.games import entries

GROUPS = ("Robins", "Wrens", "Owls")


def nothing():
    pass


@pytest.mark.parametrize("seed", [*range(8), 70])
def test_four_weeks(teacher, teacher_client, otters, pupils, paste, set_next, seed):
    rng, columns = Random(seed), GROUPS if seed % 2 else ["Words"]
    groups = [grouping.group_named(otters, name) for name in GROUPS]
    for group, pupil in zip(groups, pupils, strict=True):
        group.pupils.add(pupil)
    words = iter(rng.sample(sorted(common_words()), 200))
    pasted = 0

    def paste_more():
        nonlocal pasted
        weeks = range(pasted + 1, (pasted := pasted + rng.randint(1, 3)) + 1)
        rows = ([f"Week {at}", *(", ".join(islice(words, 3)) for _ in columns)] for at in weeks)
        paste("\n".join(map("\t".join, [["Week", *columns], *rows])))

    def topic():
        for_all(otters, keep(teacher.player, next(words), entries(*islice(words, 3))))

    def practice():
        first = WordList.objects.earliest("pk")
        teacher_client.post(url("set-practice", otters, first))

    def mistake():
        rounds.end(set_next(assign=""))

    between = nothing
    for week in range(1, 5):
        name = f"Week {week}"
        if pasted < week:
            paste_more()
        # A hunt is first offered the class's latest words, even a topic's.
        if game := rng.choice(["", "spell", "" if between is topic else "hunt"]):
            assert played(set_next(game), pupils[0]).list_name.startswith(name)
        for whom in rng.choice([[{}], [{"for-groups": each.pk} for each in groups]]):
            assert set_next(assign="", **whom).list_name.startswith(name)
        assert all(lessons_of(each.player)[0].word_list.name.startswith(name) for each in pupils)
        shelf = Shelf(otters)
        offered = [*shelf.lists(2), *(each for own in shelf.weeks[:2] for each in own.values())]
        assert name in [each.name.partition(":")[0] for each in offered]
        hunt = teacher_client.get(url("new-round", otters, "hunt")).context["form"]
        assert WordList.objects.get(pk=hunt["word_list"].value()).name.startswith(name)
        days_pass(3)
        between = rng.choice([nothing, topic, practice, mistake, paste_more])
        between()
        days_pass(4)
