"""A term's plan, with a row or a column for each week and group."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.words.reading import read_list, references, sectioning
from puzzles.words.reading.lines import Line

GROUPS = {"Robins", "Wrens"}


def lists_in(text, groups=GROUPS):
    reading = read_list(text.replace("|", "\t"), group_names=groups, guesses_language=True)
    found = sectioning.sections(reading.draft, reading.entries.language, sorted(groups))
    return {title: " ".join(e.written for e in entries.entries) for title, entries in found}


@pytest.mark.parametrize(
    "text",
    [
        "|Robins|Wrens\nWeek 1|cat, dog|ship, shop\nWeek 2|sun, run|chip, chop",
        "Week|Robins|Wrens\n1|cat|ship\n|dog|shop\n2|sun|chip\n|run|chop",
        "Group|Week 1|Week 2\nRobins|cat, dog|sun, run\nWrens|ship, shop|chip, chop",
        "Week|Group|Words\n1|Robins|cat, dog\n|Wrens|ship, shop\n"
        "2|Robins|sun, run\n2|Wrens|chip, chop",
    ],
)
@pytest.mark.parametrize("groups", [GROUPS, set()])
def test_each_group_gets_a_list_for_each_week(text, groups):
    assert list(lists_in(text, groups).items()) == [
        ("Week 1: Robins", "cat dog"),
        ("Week 1: Wrens", "ship shop"),
        ("Week 2: Robins", "sun run"),
        ("Week 2: Wrens", "chip chop"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Spring term\nWeek 1|cat, dog\nWeek 2|ship, shop",
        "Week,Word\n1,cat\n1,dog\n2,ship\n2,shop",
        "Week 1|cat|The cat sat.\n|dog|The dog ran.\nWeek 2|ship|A ship sank.\n|shop|A shop shut.",
        "Week|Date|Words|Notes\n1|4 Jan|cat, dog|Test on Friday\nHalf term\n2|18 Jan|ship, shop|",
    ],
)
def test_each_week_gets_a_list(text):
    assert lists_in(text) == {"Week 1": "cat dog", "Week 2": "ship shop"}


def test_a_topic_is_part_of_the_name_and_no_meaning():
    text = "Woche|Thema|Lernwörter\n1|Winter|der Schnee, kalt\n2|Tiere|der Hund, bellen"
    assert list(lists_in(text)) == ["Woche 1 (Winter)", "Woche 2 (Tiere)"]
    assert not any(each.note for each in read_list(text.replace("|", "\t")).entries.entries)


@pytest.mark.parametrize(
    "text",
    [
        "Robins|cat, dog\nWrens|ship, shop\nEveryone|said, was",
        "Robins|cat, dog\nWrens|ship, shop\nEveryone\nsaid\nwas",
        "Robins|cat, dog\nWrens|ship, shop\nTricky words: said, was",
        "robins: cat, dog\nwrens: ship, shop\nall: said, was",
    ],
)
def test_words_below_the_groups_are_for_all(text):
    assert lists_in(text) == {"Robins": "cat dog said was", "Wrens": "ship shop said was"}


def test_a_group_keeps_its_own_challenge():
    text = "Group|Words|Challenge words\nRobins|cat, dog|said, was\nWrens|ship, shop|who, why"
    assert lists_in(text) == {"Robins": "cat dog said was", "Wrens": "ship shop who why"}


def test_a_word_of_the_week_makes_no_list_of_its_own():
    assert lists_in("Week|Word\n1|cat\n2|dog\n3|hen") == {"": "cat dog hen"}


def test_a_date_with_a_full_stop_names_the_lists():
    text = "Lernwörter für den 15.01.\nIgel\nlaufen\ngehen\nEulen\nkalt\nwarm"
    assert next(iter(lists_in(text, {"Igel", "Eulen"}))) == "Lernwörter für den 15.01.: Igel"


CELLS = ["", "1", "2", "Week", "Week 1", "Week 2", "Group", "Focus", "Words", "Everyone", *GROUPS]


@given(st.lists(st.lists(st.sampled_from([*sorted(CELLS), "cat", "hen, pig"]), max_size=4)))
def test_any_table_of_such_cells_is_read(rows):
    reading = read_list("\n".join(map("\t".join, rows)), group_names=GROUPS)
    assert all(len(row.cells) == len(reading.draft.roles) for row in reading.draft.rows)


@pytest.mark.parametrize(
    "text",
    [
        "Week|Robins|Wrens\nWeek 13|cat, dog|ship, shop",
        "Week|Robins|Wrens\n13|cat|ship\n|dog|shop",
        "Week 13|Robins|Wrens\n|cat, dog|ship, shop",
        "Week 13|Robins|Wrens\n1|cat|ship\n2|dog|shop",
        "Week 13|Robins|Wrens\nWords|cat, dog|ship, shop",
        "Week 13|Robins|cat, dog\nWeek 13|Wrens|ship, shop",
    ],
)
def test_one_week_of_a_plan_keeps_its_groups_apart(text):
    assert lists_in(text) == {"Week 13: Robins": "cat dog", "Week 13: Wrens": "ship shop"}


@pytest.mark.parametrize(
    "row",
    [
        "Week 13|coin, join, soil",
        "Week 13|oi|coin, join, soil",
        "Week|Focus|Words\n13|oi|coin, join, soil",
        "11 Jan|coin, join, soil",
        "13|11 Jan|oi|coin, join, soil",
        "13|oi|coin, join, soil",
        "Robins|coin, join, soil",
    ],
)
def test_a_row_that_is_copied_out_of_a_plan_gives_its_words(row):
    read = read_list(row.replace("|", "\t"), group_names=GROUPS).entries.entries
    assert [(e.written, e.note) for e in read] == [("coin", ""), ("join", ""), ("soil", "")]


def test_a_date_after_a_words_meanings_is_no_week():
    read = read_list("big\tlarge, huge\t11.01.2027\nsmall\ttiny, little\t12.01.2027")
    assert [each.written for each in read.entries.entries] == ["big", "small"]


@pytest.mark.parametrize(
    ("middle", "name"),
    [
        ("Week 2\nhen, fox", "Week 2"),
        ("Week 2 (revision)\nhen, fox", "Week 2 (revision)"),
        ("Week 2\nEveryone: hen, fox\nHalf term", "Week 2"),
        ("Revision\nhen, fox", "Revision"),
        ("Week 2\nEveryone: hen, fox", "Week 2"),
        ("Week 2\nRobins: hen, fox", "Week 2: Robins"),
    ],
)
def test_a_week_with_one_list_keeps_every_weeks_name(middle, name):
    both = "Robins: cat, dog\nWrens: ship, shop"
    found = lists_in(f"Week 1\n{both}\n{middle}\nWeek 3\n{both}")
    names = ["Week 1: Robins", "Week 1: Wrens", name, "Week 3: Robins", "Week 3: Wrens"]
    assert (list(found), found[name]) == (names, "hen fox")


def test_the_persons_of_a_table_of_verbs_are_no_words_to_learn():
    [words] = lists_in("Grundform|ich|er\ngehen|ich gehe|er geht\nsehen|ich sehe|er sieht").values()
    assert words.startswith("gehen")


@pytest.mark.parametrize("said", ["Half term", "No spellings this week", "Herbstferien"])
@pytest.mark.parametrize(
    "text",
    [
        "Week|Robins|Wrens\n1|cat, dog|ship, shop\n2|{}\n3|sun, run|chip, chop",
        "Week|Words\n1|cat, dog, ship, shop\n2|{}\n3|sun, run, chip, chop",
        "Week 1\ncat, dog, ship, shop\nWeek 2\n{}\nWeek 3\nsun, run, chip, chop",
        "Week 1\ncat, dog, ship, shop\n{}\nWeek 3\nsun, run, chip, chop",
    ],
)
def test_a_break_in_the_term_is_no_word(text, said):
    assert " ".join(lists_in(text.format(said)).values()) == "cat dog ship shop sun run chip chop"


def test_a_holiday_may_be_a_word_to_learn():
    found = lists_in("KW 40\nBlatt\nHerbstferien\nKW 41\nWind\nRegen")
    assert found["KW 40"] == "Blatt Herbstferien"


@pytest.mark.parametrize("corner", ["Spring 1", "Term 2", "Klasse 3b", "2. Halbjahr", "Group"])
@pytest.mark.parametrize("groups", [GROUPS, set()])
def test_a_plans_corner_may_say_anything(corner, groups):
    text = f"{corner}|Robins|Wrens\nWeek 1|cat, dog|ship, shop\nWeek 2|sun, run|chip, chop"
    names = [f"Week {week}: {name}" for week in (1, 2) for name in ("Robins", "Wrens")]
    assert list(lists_in(text, groups)) == names


@pytest.mark.parametrize(("groups", "others"), [(GROUPS, "Robins"), (set(), "Everyone")])
def test_a_group_with_no_extras_gets_the_words_for_everyone(groups, others):
    found = lists_in("Week 4\nEveryone: cat, dog\nWrens: ship, shop", groups)
    assert found == {f"Week 4: {others}": "cat dog", "Week 4: Wrens": "cat dog ship shop"}


def test_a_first_week_without_words_is_no_heading():
    assert list(lists_in("Week 1|Half term\nWeek 2|cat, dog\nWeek 3|sun, run")) == [
        "Week 2",
        "Week 3",
    ]


@pytest.mark.parametrize(
    "label",
    ["Wrens only", "Für die Wrens zusätzlich", "Zusatzwörter Wrens", "Bonus words for the Wrens"],
)
def test_the_words_above_one_groups_extras_are_for_everyone(label):
    found = lists_in(f"Week 4\ncat\ndog\n{label}: ship, shop")
    assert found == {"Week 4: Robins": "cat dog", "Week 4: Wrens": "cat dog ship shop"}


def test_a_group_gets_every_part_that_names_it():
    text = "Week 4\nrain\npaid\nWrens and Owls also: eight, weigh\nOwls only: vein, reign"
    assert lists_in(text, {*GROUPS, "Owls"}) == {
        "Week 4: Robins": "rain paid",
        "Week 4: Wrens": "rain paid eight weigh",
        "Week 4: Owls": "rain paid eight weigh vein reign",
    }


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ("as above plus badge, edge", "jam jet badge edge"),
        ("Robins' words + badge", "jam jet badge"),
        ("wie Robins, dazu badge, edge", "jam jet badge edge"),
        ("same as Robins", "jam jet"),
        ("as, is, has", "as is has"),
    ],
)
def test_a_group_may_build_on_anothers_words(said, words):
    assert lists_in(f"Robins: jam, jet\nWrens: {said}") == {"Robins": "jam jet", "Wrens": words}


def test_a_german_groups_name_may_be_part_of_a_word():
    text = "Igelgruppe\nder Hut\nrot\n\nFuchsgruppe\ndie Uhr\nblau"
    found = lists_in(text, {"Igel", "Füchse"})
    assert found == {"Igelgruppe": "der Hut rot", "Fuchsgruppe": "die Uhr blau"}


def test_nouns_with_articles_are_no_synonyms_of_their_label():
    days = ("Montag", "Dienstag", "Mittwoch")
    found = lists_in("\n".join(f"{day}: die Nase, der Mund, das Ohr" for day in days))
    assert found == dict.fromkeys(days, "die Nase der Mund das Ohr")


@pytest.mark.parametrize("title", ["Week {week} {name}", "{name}"])
def test_a_group_that_comes_again_has_another_list(title):
    titles = [title.format(week=week, name=name) for week in (1, 2) for name in sorted(GROUPS)]
    text = "\n".join(f"{each}: cat, dog" for each in titles)
    found = sectioning.sections(read_list(text, group_names=GROUPS).draft, "en", GROUPS)
    assert [each for each, _entries in found] == titles


@pytest.mark.parametrize(("lines", "more"), [(150, "cat, " * 800), (5000, "cat")])
def test_lines_that_build_on_each_other_stay_small(lines, more):
    texts = ["Robins: jam, jet", *[f"Wrens: as above plus {more}"] * lines]
    texts = [part for text in texts for part in text.replace(": ", ":\n").split("\n")]
    read = references.spelt_out([Line(at, text) for at, text in enumerate(texts)], GROUPS)
    assert sum(len(line.text) for line in read) < sum(map(len, texts)) + 30_000
