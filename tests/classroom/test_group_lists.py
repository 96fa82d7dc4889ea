"""A week's lists that are named for groups go to those groups."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classroom import grouping
from classroom.models import Round
from classroom.shelf import Shelf
from classroom.spelling.lessons import lessons_of
from puzzles.words.reading.groups import with_new_name
from stats.lists.keeping import keep
from stats.models import WordList
from tests.classroom.school import url
from tests.classroom.term import days_pass
from tests.spelling.games import entries
from tests.stats.tables import Preview


@pytest.fixture
def groups(otters, pupils):
    made = [grouping.group_named(otters, name) for name in ("Robins", "Wrens", "Red group")]
    for group, pupil in zip(made, pupils, strict=True):
        group.pupils.add(pupil)
    return made


@pytest.fixture
def save(teacher):
    return lambda *names: [keep(teacher.player, name, entries("cat", "dog")) for name in names]


def assign(client, school_class, query="", **changes):
    page = url("new-round", school_class, "spell") + query
    return client.post(page, Preview(client.get(page)).fields | {"assign": "", **changes})


def given():
    return {part.group.name: part.list_name for part in Round.objects.latest("pk").parts.all()}


@pytest.mark.parametrize(
    ("names", "found"),
    [
        (["Robins", "wrens (2)", "Red"], ["Robins", "wrens (2)", "Red"]),
        (["Wrens", "Week 5: Robins", "Week 5: Wrens"], ["Week 5: Robins", "Week 5: Wrens"]),
        (["Robins", "Wrens", "Topic"], ["Robins", "Wrens"]),
        (["Robins", "Wrens", "Topic", "Verbs"], ["Robins", "Wrens"]),
        (["Week 4", "Robins"], []),
        (["Robins Week 4", "Woche 4 Wrens"], ["Robins Week 4", "Woche 4 Wrens"]),
        (["Robins and Wrens", "Reduce"], []),
        (["Robins and Wrens", "Red"], ["Robins and Wrens", "Robins and Wrens", "Red"]),
    ],
)
def test_which_lists_are_the_groups(otters, groups, save, names, found):
    save(*names)
    assert [each.name for each in next(iter(Shelf(otters).weeks), {}).values()] == found


def test_the_play_page_shows_them_all_and_gives_none_to_everyone(
    teacher_client, otters, groups, save
):
    saved = save("Robins", "Wrens", "Red")
    page = teacher_client.get(otters.get_absolute_url()).text
    assert all(f">{each.name}</a>" in page for each in saved)
    assert f"?week={saved[0].pk}" in page
    assert not any(url("play-list", each, "spell") in page for each in saved)


def test_each_week_starts_with_its_own_lists(teacher_client, otters, groups, save):
    for week in (4, 5):
        save(*(f"Week {week}: {group.name}" for group in groups))
        assert assign(teacher_client, otters).status_code == 302
        assert given() == {group.name: f"Week {week}: {group.name}" for group in groups}


def test_weeks_that_were_saved_together_are_set_in_turn(teacher_client, otters, groups, save):
    saved = save(*(f"Week {week}: {group.name}" for week in (1, 2, 3) for group in groups))
    assert "Later weeks" in teacher_client.get(otters.get_absolute_url()).text
    for query, week in [("", 1), ("", 2), (f"?week={saved[3].pk}", 2), ("", 3)]:
        assign(teacher_client, otters, query)
        assert given() == {group.name: f"Week {week}: {group.name}" for group in groups}


@pytest.mark.parametrize(
    "weeks",
    [
        [["1: Robins", "1: Wrens", "1: Red"], ["2: Robins", "2: Wrens"], ["3: Red"]],
        [["Week 1: Robins List 4", "Week 1: Red List 7"], ["Robins List 5", "Red List 8"]],
        [["Robins", "Red"], ["Robins (2)", "Red (2)"]],
    ],
)
def test_weeks_keep_their_own_lists_whenever_they_were_saved(otters, groups, save, weeks):
    for week in weeks:
        WordList.objects.update(changed_at=timezone.now() - timedelta(days=2))
        save(*week)
    save("Little Red Hen")
    offered = Shelf(otters).weeks
    assert [[each.name for each in week.values()] for week in offered] == weeks


@pytest.mark.parametrize("before", [("Robins", "Wrens", "Red"), ("Red", "Robins", "Wrens")])
def test_a_group_without_a_new_list_is_named(teacher_client, otters, groups, save, before):
    save(*before)
    assign(teacher_client, otters)
    save("Topic", "Week 5: Robins", "Week 5: Wrens")
    assert "No new list" in teacher_client.get(otters.get_absolute_url()).text
    assert "“Week 5: Robins”: Red group (Red)." in assign(teacher_client, otters).text


def test_choosing_another_list_for_the_class_names_the_groups(teacher_client, otters, groups, save):
    topic, *_own = save("Topic", "Robins", "Wrens")
    page = url("new-round", otters, "spell")
    fields = Preview(teacher_client.get(page)).fields | {"word_list": topic.pk}
    assert "Robins (Robins), Wrens (Wrens)" in teacher_client.post(page, fields).text


@pytest.mark.parametrize("names", [["Week {}"], ["{}: Robins", "{}: Wrens", "{}: Red"]])
def test_weeks_can_be_set_ahead_one_after_another(teacher_client, otters, groups, save, names):
    for week in (1, 2):
        first, *_others = save(*(name.format(week) for name in names))
        starts = timezone.localdate() + timedelta(weeks=week)
        days = {"starts": starts, "due": starts + timedelta(days=4)}
        assign(teacher_client, otters, **days, **({"word_list": first.pk} if week == 1 else {}))
        assert Round.objects.latest("pk").word_list == first


def test_a_week_stays_on_offer_until_the_next_begins(teacher_client, otters, groups, save):
    save(*(f"Week {week}: {group.name}" for week in (1, 2) for group in groups))
    assign(teacher_client, otters)
    starts = timezone.localdate() + timedelta(days=3)
    assign(teacher_client, otters, starts=starts, due=starts + timedelta(days=4))
    assert [week[groups[0]].name for week in Shelf(otters).weeks] == [
        "Week 1: Robins",
        "Week 2: Robins",
    ]


def test_a_week_counts_as_set_though_one_group_was_left_out(teacher_client, otters, groups, save):
    save(*(f"Week {week}: {group.name}" for week in (1, 2) for group in groups))
    assign(teacher_client, otters, **{"for-groups": [groups[1].pk, groups[2].pk]})
    Round.objects.update(started_at=timezone.now() - timedelta(days=6))
    assign(teacher_client, otters)
    assert given() == {group.name: f"Week 2: {group.name}" for group in groups}


PLAN = "Week\tRobins\tWrens\tRed group\n1\tcat\tship\thop\n2\tsun\tchip\ttop\n3\tpin\tfox\tbed"


def test_a_renamed_group_keeps_its_lists(teacher_client, otters, groups, paste):
    paste(PLAN)
    assign(teacher_client, otters)
    page = url("groups", otters)
    fields = Preview(teacher_client.get(page)).fields | {f"group-{groups[2].pk}": "Eagles"}
    assert "have its new one" in teacher_client.post(page, fields, follow=True).text
    assert Shelf(otters).lists(2) == []
    assign(teacher_client, otters)
    assert given() == {name: f"Week 2: {name}" for name in ("Robins", "Wrens", "Eagles")}


@pytest.mark.parametrize(
    ("title", "old", "renamed"),
    [
        ("Week 2: red", "Red group", "Week 2: Owls"),
        ("KW 2: Fuchsgruppe", "Füchse", "KW 2: Owls"),
        ("Week 2: 2", "Group 2", "Week 2: Owls"),
        ("Red Week 4 (sh)", "Red", "Owls Week 4 (sh)"),
        ("Week 12" + " sh" * 16 + ": Red", "Red", "Week 12: Owls"),
    ],
)
def test_only_the_groups_part_of_a_name_changes(title, old, renamed):
    assert with_new_name(title, old, "Owls") == renamed


def test_a_deleted_groups_lists_are_not_offered_to_the_class(teacher_client, otters, groups, paste):
    paste(PLAN)
    assign(teacher_client, otters)
    grouping.delete(groups.pop())
    assert Shelf(otters).lists(2) == []
    assign(teacher_client, otters)
    assert given() == {group.name: f"Week 2: {group.name}" for group in groups}


@pytest.mark.parametrize("weeks", [1, 3])
def test_a_class_without_groups_sees_a_weeks_lists_together(teacher_client, otters, paste, weeks):
    paste("\n".join(PLAN.splitlines()[: weeks + 1]).replace("Robins", "Blue group"))
    lists = Shelf(otters).lists(2)
    assert [each.name for each in lists] == [
        f"Week 1: {name}" for name in ("Blue group", "Wrens", "Red group")
    ]
    assert "Are these for different groups?" in teacher_client.get(otters.get_absolute_url()).text
    assign(teacher_client, otters, word_list=lists[1].pk)
    assert Shelf(otters).next_list("spell").name == f"Week {min(weeks, 2)}: Wrens"


@pytest.mark.parametrize("for_all", [{1}, {2}, {3}, {1, 3}])
def test_a_week_for_everyone_has_its_turn(teacher_client, otters, groups, paste, for_all):
    def own(week):
        return {g.name: f"Week {week}" + f": {g.name}" * (week not in for_all) for g in groups}

    of_groups = "Robins: cat, w\nWrens: ship, w\nRed group: hop, w"
    words = {1: "sun", 2: "hen", 3: "fox"}
    weeks = ((at, "pin, w" if at in for_all else of_groups) for at in words)
    paste("\n".join(f"Week {at}\n{text.replace(', w', ', ' + words[at])}" for at, text in weeks))
    for week in words:
        assert Shelf(otters).lists(2) == []
        assert assign(teacher_client, otters).status_code == 302
        lessons = {g.name: lessons_of(g.pupils.get().player)[0].word_list.name for g in groups}
        assert lessons == own(week)
        assert bool(given()) == (week not in for_all)
        days_pass(7)


def test_extras_for_one_group_leave_no_group_without_words(teacher_client, otters, groups, paste):
    paste("Week 4\nEveryone: cat, dog\nWrens extra: ship, shop")
    assign(teacher_client, otters)
    sizes = [lessons_of(each.pupils.get().player)[0].word_list.size for each in groups]
    assert sizes == [2, 4, 2]
