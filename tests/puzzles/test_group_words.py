"""A group's words are found however they are written, and wherever they refer to another's."""

import pytest

from puzzles.words.reading import read_list
from puzzles.words.reading.groups import groups_in
from tests.puzzles.test_plans import lists_in

BIRDS = {"Robins", "Wrens", "Swifts"}
TIERE = {"Füchse", "Eulen", "Igel"}


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ("fahren, er fährt, lesen, sie liest", "fahren er fährt lesen sie liest"),
        ("sich freuen, er freut sich, froh", "sich freuen er freut sich froh"),
        ("auf einmal, gar nicht", "auf einmal gar nicht"),
        ("der Baum der Ast das Blatt", "der Baum der Ast das Blatt"),
        ("Hund Katze", "Hund Katze"),
        ("Sonne", "Sonne"),
    ],
)
def test_a_groups_name_heads_its_line(said, words):
    found = lists_in(f"Füchse: {said}\nEulen: rot, blau\nIgel: {said}", TIERE)
    assert found == {"Füchse": words, "Eulen": "rot blau", "Igel": words}


def test_many_phrases_after_a_label_are_words_though_no_group_has_its_name():
    text = "Montag: malen, er malt, lesen, sie liest\nDienstag: geben, er gibt, sehen, sie sieht"
    assert list(lists_in(text, ())) == ["Montag", "Dienstag"]


@pytest.mark.parametrize(
    "text",
    [
        "Robins:\njam, jet\nWrens:\nas above plus badge, edge\nSwifts:\nsame as Wrens",
        "Robins\njam\njet\nWrens\nas above plus\nbadge\nedge\nSwifts\nSame as Wrens",
        "Robins - jam, jet\nWrens - plus badge, edge\nSwifts - as above",
        "Robins: jam, jet\nWrens: same as Swifts\nSwifts: Robins' words and badge, edge",
        "Robins|Wrens|Swifts\njam|as Robins plus|same as Wrens\njet|badge|\n|edge|",
        "Week|Robins|Wrens|Swifts\n1|jam, jet|as Robins plus badge, edge|same as Wrens",
        "Group|Words\nRobins|jam, jet\nWrens|as above + badge, edge\nSwifts|the same as the Wrens",
    ],
)
def test_a_reference_is_followed_in_any_layout(text):
    found = {title.rpartition(": ")[2]: words for title, words in lists_in(text, BIRDS).items()}
    more = "jam jet badge edge"
    assert found == {"Robins": "jam jet", "Wrens": more, "Swifts": more}


def test_a_reference_stays_within_its_week():
    text = "Week|Robins|Wrens\n1|jam, jet|same as Robins\n2|cat, dog|as Robins plus hen"
    assert list(lists_in(text).values()) == ["jam jet", "jam jet", "cat dog", "cat dog hen"]


@pytest.mark.parametrize(
    "core", ["Woche 7\nrot, blau", "Woche 7: rot, blau", "Woche 7\nAlle: rot, blau"]
)
@pytest.mark.parametrize("extra", ["Eulen: zusätzlich", "Eulen: wie oben und"])
def test_extras_add_to_everyones_words(core, extra):
    found = lists_in(f"{core}\n{extra} gelb, bunt", {"Igel", "Eulen"})
    assert found == {"Woche 7: Igel": "rot blau", "Woche 7: Eulen": "rot blau gelb bunt"}


@pytest.mark.parametrize("said", ["same as last week", "same as Swifts", "same as Wrens"])
def test_a_reference_to_words_that_are_not_there_is_left_out_and_shown(said):
    reading = read_list(f"Robins: jam, jet\nWrens: {said} plus hen", group_names=BIRDS)
    assert [each.written for each in reading.entries.entries] == ["jam", "jet", "hen"]
    assert any("aren’t here" in row.remark for row in reading.draft.rows)


def test_words_that_are_like_a_reference_are_kept():
    found = lists_in("Robins:\nas well\nas if\nWrens:\nplus\nminus")
    assert found == {"Robins": "as well as if", "Wrens": "plus minus"}


def test_two_groups_can_share_a_line():
    found = lists_in("Robins & Wrens: cat dog hen\nSwifts: as above and zebra", BIRDS)
    assert found == {"Robins & Wrens": "cat dog hen", "Swifts": "cat dog hen zebra"}


def test_a_topic_between_a_name_and_its_words_goes_with_the_name():
    found = lists_in("Robins: ai - rain, tail\nWrens: Year 3 list: actual, address")
    assert found == {"Robins (ai)": "rain tail", "Wrens (Year 3 list)": "actual address"}


@pytest.mark.parametrize(
    "said",
    ["first 5 words only", "words 1-5", "all 10", "all words", "no spellings this week"],
)
def test_how_many_words_a_group_has_is_no_word(said):
    found = lists_in(f"Week 3\ncat\ndog\nhen\nRobins: {said}\nWrens: {said}")
    assert found == {"Week 3": "cat dog hen"}


@pytest.mark.parametrize("mark", ["*", "**"])
@pytest.mark.parametrize("titles", [("Robins", "Wrens"), ("Week 1", "Week 2")])
def test_a_chats_bold_titles_are_titles(mark, titles):
    first, second = titles
    text = f"{mark}{first}{mark}\n- cat\n- dog\n{mark}{second}{mark}\n- ship\n- shop"
    assert lists_in(text) == {first: "cat dog", second: "ship shop"}


@pytest.mark.parametrize(
    "text",
    [
        "Robins and Wrens: jam, jet\nWrens also: edge, age\nSwifts: same as Wrens plus giant",
        "Robins and Wrens: jam, jet\nWrens also: edge, age\nSwifts: as above plus giant",
        "Wrens: jam, jet\nWrens also: edge, age\nSwifts: same as Wrens plus giant",
        "Robins: jam, jet\nWrens: edge, age\nSwifts: all of the above plus giant",
        "Wrens: jam, jet\nChallenge: edge, age\nSwifts: as above plus giant",
        "Robins: jam, jet\nWrens also: edge, age\nSwifts extra: giant",
        "Robins\njam\njet\nWrens also\nedge\nage\nSwifts as well\ngiant\njam",
    ],
)
def test_a_group_gets_all_the_words_that_it_builds_on(text):
    assert list(lists_in(f"Week 12\n{text}", BIRDS).items())[-1] == (
        "Week 12: Swifts",
        "jam jet edge age giant",
    )


@pytest.mark.parametrize("extra", ["Eulen zusätzlich:", "Eulen: alle Wörter der Füchse und"])
def test_extras_add_to_the_group_above_if_no_words_are_for_everyone(extra):
    found = lists_in(f"Füchse: der Ball, kalt\n{extra} das Rad, bunt", TIERE)
    assert found == {"Füchse": "der Ball kalt", "Eulen": "der Ball kalt das Rad bunt"}


@pytest.mark.parametrize("key", ["für Profis", "nur für die Eulen"])
def test_a_footnote_may_explain_stars_before_words(key):
    assert lists_in(f"der Ball\nkalt\n*der Schal\n* {key}") == {"": "der Ball kalt der Schal"}


def test_a_groups_own_extras_join_its_list():
    found = lists_in("Robins: cat, dog\nWrens: jam, jet\nWrens also: edge, age")
    assert found == {"Robins": "cat dog", "Wrens": "jam jet edge age"}


@pytest.mark.parametrize("core", ["Everyone: ", "Grundwörter: ", ""])
@pytest.mark.parametrize("label", ["Challenge words for", "Zusatzwörter für"])
def test_extras_for_two_groups_reach_both(core, label):
    found = lists_in(f"Week 14\n{core}cat, dog\n{label} Wrens and Swifts: jam, jet", BIRDS)
    more = "cat dog jam jet"
    assert found == {"Week 14: Robins": "cat dog", "Week 14: Wrens": more, "Week 14: Swifts": more}


@pytest.mark.parametrize(("above", "before"), [("Week 14\n", ""), ("", "Week 14 ")])
def test_no_group_is_cut_from_a_long_title(above, before):
    long = f"{before}Words with silent letters for Wrens and Swifts"
    found = lists_in(f"{above}{before}Robins:\ncat, dog\n{long}:\nknee, knot", BIRDS)
    assert (found["Week 14: Wrens"], found["Week 14: Swifts"]) == ("knee knot", "knee knot")


@pytest.mark.parametrize(
    "said",
    [
        "cat, dog, plus jam, jet",
        "cat, dog plus jam and jet",
        "the same plus jam, jet",
        "all of these and jam, jet",
        "die gleichen Wörter und jam, jet",
        "dieselben wie die Robins, dazu jam, jet",
    ],
)
def test_what_joins_more_words_on_is_no_word(said):
    assert lists_in(f"Robins: cat, dog\nWrens: {said}")["Wrens"] == "cat dog jam jet"


@pytest.mark.parametrize(
    "said",
    [
        "Blue Whales + jam, jet",
        "same as the Blue Whales and jam, jet",
        "all Blue Whales words + jam, jet",
        "see above, plus jam, jet",
        "s.o. + jam, jet",
        "Wörter der Blue Whales, jam, jet",
        "dazu noch jam, jet",
    ],
)
def test_a_reference_is_told_by_its_words_in_any_order(said):
    found = lists_in(f"Blue Whales: cat, dog\nWrens: {said}", {"Blue Whales", "Wrens"})
    assert found["Wrens"] == "cat dog jam jet"


@pytest.mark.parametrize("word", ["above", "same", "both", "the same", "all", "these", "see"])
def test_one_word_of_a_reference_is_a_word_to_learn(word):
    assert lists_in(f"Robins: cat, dog\nWrens: {word}, jam and jet")["Wrens"] == f"{word} jam jet"


@pytest.mark.parametrize(
    "text",
    [
        "Robins: cat, dog\nEveryone else: jam, jet, age",
        "Robins\ncat\ndog\nRest of the class:\njam\njet\nage",
        "jam, jet, age\nRobins: cat, dog",
        "Robins: cat, dog\nAlle anderen: jam, jet, age",
    ],
)
def test_the_groups_that_are_not_named_get_the_rest_and_come_first(text):
    assert list(lists_in(f"Week 5\n{text}", ["Robins", "Wrens", "Swifts"]).items()) == [
        ("Week 5: Swifts", "jam jet age"),
        ("Week 5: Wrens", "jam jet age"),
        ("Week 5: Robins", "cat dog"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\njet (Swifts only)\njam (not Robins)",
        "cat\ndog\njam*\njet**\n* Wrens and Swifts\n** Swifts only\nTest on Friday",
        "* = not Robins  ** = Swifts\ncat, dog, jam*, jet**",
        "cat\ndog\n*jam\njet (Swifts)\nWords with a * are for Wrens and Swifts.",
        "cat\ndog\njam*\njet (Swifts)\nStarred words are not for Robins.",
        "Word|Robins|Wrens|Swifts\ncat|x|x|x\ndog|x|x|x\njam||x|x\njet|||x\nTest on Friday",
        "cat|The cat sat.\ndog|A dog ran.\njam ⭐|I like jam.\njet (Swifts only)|The jet flew.\n"
        "⭐ = not Robins",
        "Robins: cat, dog\nWrens and Swifts: cat, dog, jam, jet (*)\n(*) Swifts only",
        "cat (all), dog (all), jet (Swifts), jam (not Robins)",
        "cat\ndog\njet - Swifts only\njam*\n* Wrens and Swifts",
        "cat, dog, cat\nAll except Robins also: jam, cat\nSwifts only: jet, jam",
        "cat\ndog\njam (Wrens and Swifts)\njet (Swifts)",
        "Robins: cat, dog\nWrens: cat, dog\nSwifts: cat, dog, jet\nAll except Robins: jam",
        "cat\njam (Wrens and Swifts)\ndog\njet (Swifts only)\nTest on Friday",
        "Word|Robins|Wrens|Swifts\ncat|✓|✓|✓\ndog|x|x|x\njam||x|x\njet|-|-|yes",
        "Word|Sentence|Robins|Wrens|Swifts\ncat|The cat sat.|x|x|x\ndog|A dog ran.|x|x|x\n"
        "jam|I like jam.||x|x\njet|The jet flew.|||x",
        "Robins: cat, dog; Wrens: cat, dog, jam; Swifts: cat, dog, jam, jet",
        "Robins will learn cat, dog. Wrens learn cat, dog, jam. Swifts also learn jet, jam.",
        "cat, dog\n+ Wrens: jam, cat\nSwifts +: jam, jet",
    ],
)
def test_each_word_reaches_the_groups_that_it_is_marked_for(text):
    found = {title: sorted(words.split()) for title, words in lists_in(text, BIRDS).items()}
    assert found == {
        "Robins": ["cat", "dog"],
        "Wrens": ["cat", "dog", "jam"],
        "Swifts": ["cat", "dog", "jam", "jet"],
    }


def test_a_word_with_no_tick_is_not_dropped():
    assert lists_in("Word|Robins|Wrens\ncat|x|x\ndog||x\nhen||") == {"": "cat dog hen"}


def test_a_meaning_that_is_a_groups_name_marks_nothing():
    assert lists_in("rojo (red)\nazul (blue)\ngris (grey)", {"Red", "Blue"}) == {
        "": "rojo azul gris"
    }


def test_one_groups_extras_need_no_colon():
    found = lists_in("cat\ndog\nWrens also\njam\njet")
    assert found == {"Robins": "cat dog", "Wrens": "cat dog jam jet"}


@pytest.mark.parametrize(
    "title",
    [
        "Alle außer den Füchsen",
        "Alle Kinder ausser Füchse",
        "Everyone but the Füchse",
        "Not Füchse",
    ],
)
def test_a_group_that_is_excepted_does_not_get_the_words(title):
    found = lists_in(f"Woche 4\n{title}: rot, blau\nFüchse: gelb, bunt", TIERE)
    assert found == {
        "Woche 4: Eulen": "rot blau",
        "Woche 4: Igel": "rot blau",
        "Woche 4: Füchse": "gelb bunt",
    }


def test_a_plural_that_is_a_groups_name_marks_nothing():
    assert lists_in("Fuchs (Füchse)\nHase\nEule (Eulen)", TIERE) == {"": "Fuchs Hase Eule"}


@pytest.mark.parametrize(
    "text",
    [
        "Week 1\ncat\njam (Wrens only)\nWeek 2\ndog\njet (Wrens only)",
        "Week 1\ncat\njam*\nWeek 2\ndog\njet*\n*Wrens only",
        "Word|Robins|Wrens\nWeek 1\ncat|x|x\njam||x\nWeek 2\ndog|x|x\njet||x",
    ],
)
def test_each_week_has_its_own_marks(text):
    assert list(lists_in(text).values()) == ["cat", "cat jam", "dog", "dog jet"]


@pytest.mark.parametrize("said", ["Everyone else: as above plus", "Everyone else also:"])
def test_everyone_else_can_build_on_a_group(said):
    found = lists_in(f"Robins: cat, dog\n{said} jam, jet")
    assert found == {"Wrens": "cat dog jam jet", "Robins": "cat dog"}


@pytest.mark.parametrize("title", ["Food ({})", "Silent letters ({})", "{} - Mrs Patel"])
def test_a_title_with_a_groups_name_is_no_marked_word(title):
    text = f"{title.format('Robins')}\ncat\ndog\n{title.format('Wrens')}\njam\njet"
    assert list(lists_in(text).values()) == ["cat dog", "jam jet"]


def test_a_marked_word_keeps_its_own_note():
    text = "der Fuß, -e*\nkalt (nur Eulen) - Mir ist kalt.\nrot\n* Eulen"
    found = read_list(text, group_names=TIERE, guesses_language=True).entries.entries
    assert {each.written: each.note for each in found} == {
        "rot": "",
        "der Fuß": "-e",
        "kalt": "Mir ist kalt.",
    }


@pytest.mark.parametrize("line", ["{} - {}: {}", "{}: {} - {}", "{} – {}: {}", "{}: {}: {}"])
@pytest.mark.parametrize("label", ["easy", "short a", "Mrs Patel", "plurals", "Wörter mit au"])
def test_any_label_may_stand_between_a_name_and_its_words(line, label):
    lines = line.format("Robins", label, "cat, dog, hen"), line.format("Wrens", label, "jam, jet")
    assert lists_in("\n".join(lines)) == {
        f"Robins ({label})": "cat dog hen",
        f"Wrens ({label})": "jam jet",
    }


@pytest.mark.parametrize("title", ["Lernwörter Fuchsgruppe", "Woche 3 – Fuchs-Gruppe"])
def test_a_german_compound_names_its_group_anywhere_in_a_title(title):
    assert groups_in(title, TIERE) == ["Füchse"]


@pytest.mark.parametrize(
    "layout",
    [
        "Easy - {}: {}, {}, {}",
        "• {}: {} {} {}",
        "{} {} {} {}",
        "{} - easy\n{}\n{}\n{}",
        "{}: past tense\n{}, {}, {}",
        "{}\nFocus: short e\nWords: {}, {}\nTricky: {}",
        "{}\nmagic e\n{}\n{}\n{}",
        "{}: {}, {} (tricky: {})",
    ],
)
def test_whatever_stands_around_a_name_its_words_are_the_groups(layout):
    lines = (
        layout.format("Robins", "cat", "dog", "hen"),
        layout.format("Wrens", "jam", "jet", "jug"),
    )
    found = {
        groups_in(title, BIRDS)[0]: words for title, words in lists_in("\n".join(lines)).items()
    }
    assert found == {"Robins": "cat dog hen", "Wrens": "jam jet jug"}


def test_a_groups_name_may_head_all_its_weeks():
    text = "Robins\nWeek 3: cat, dog\nWeek 4: hen, pig\nWrens\nWeek 3: jam, jet\nWeek 4: age, edge"
    assert list(lists_in(text).items()) == [
        ("Week 3: Robins", "cat dog"),
        ("Week 3: Wrens", "jam jet"),
        ("Week 4: Robins", "hen pig"),
        ("Week 4: Wrens", "age edge"),
    ]


@pytest.mark.parametrize("line", ["*der Igel", "der Stern - Die Igel sehen einen Stern."])
def test_a_word_that_is_like_a_key_is_not_dropped(line):
    found = lists_in(f"rot\nblau\nbunt*\n{line}\n* nur Eulen", TIERE)
    assert line.strip("*").partition(" - ")[0] in found["Eulen"]


@pytest.mark.parametrize("extras", ["der Fußball, das Tor", "der Fußball"])
def test_one_groups_extras_need_no_capital(extras):
    found = lists_in(f"der Ball\nspielen\nrennen\nnur Füchse: {extras}", TIERE)
    assert found["Füchse"] == f"{found['Igel']} {extras.replace(',', '')}"


@pytest.mark.parametrize("title", ["Spellings", "Spellings 8 January", "List 14"])
def test_the_words_above_one_groups_are_the_others_under_any_title(title):
    found = lists_in(f"{title}\ncatch\nfetch\nmatch\nWrens: kitchen, stretch")
    assert {groups_in(name, BIRDS)[0]: words for name, words in found.items()} == {
        "Robins": "catch fetch match",
        "Wrens": "kitchen stretch",
    }


def test_a_groups_name_that_is_kept_as_a_word_is_pointed_out():
    used = read_list("der Ball\nrot\nFüchse\ndas Tor\nblau", group_names=TIERE).draft.used
    assert [row.cells[0] for row in used if "Take it out" in row.remark] == ["Füchse"]
