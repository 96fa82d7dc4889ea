"""What stands around a list's words: titles, footnotes, lines to write on and sign-offs."""

import pytest

from puzzles.words.dictionary import STANDARD
from puzzles.words.reading import read_list
from tests.puzzles.test_reading import shown


@pytest.mark.parametrize(
    ("text", "expected", "left_out"),
    [
        ("Vocabulaire – unité 2\nchat - cat\nâne - donkey", "chat=cat|âne=donkey",
         ["Vocabulaire – unité 2"]),
        ("Vokabeln – Tiere\nder Hund - dog\ndie Kuh - cow", "der Hund=dog|die Kuh=cow",
         ["Vokabeln – Tiere"]),
        ("Lernwörter: Herbst\nder Igel\nbunt", "der Igel|bunt", ["Lernwörter: Herbst"]),
        ("Tiere\nder Hund, -e\ndie Kuh\ndas Pferd", "der Hund=-e|die Kuh|das Pferd", ["Tiere"]),
        ("Mama\nder Hund\ndie Kuh\nOma", "Mama|der Hund|die Kuh|Oma", []),
        ("Week 3: animals\ncow\ndog", "cow|dog", ["Week 3: animals"]),
        ("Spellings w/c 3rd March\ncow\ndog", "cow|dog", ["Spellings w/c 3rd March"]),
        ("Week 4\nHomophones\nsea\nsee", "sea|see", ["Week 4", "Homophones"]),
        ("cow\n[18:42] hen\ndog", "cow|dog", ["[18:42] hen"]),
        ("[03/03/2025, 18:42] Mrs Patel: cow\ndog", "cow|dog", []),
        ("[18:42, 3.3.2025] Jo: cow, hen\n[18:43, 3.3.2025] Jo: dog", "cow|hen|dog", []),
        ("3/3/25, 6:42\u202fPM - +44 7700 900123: cow\ndog", "cow|dog", []),
        ("Spellings: w/c 3.3.25\ncow\ndog", "cow|dog", ["Spellings: w/c 3.3.25"]),
        ("Spellings – W/B 3rd March\ncow\ndog", "cow|dog", ["Spellings – W/B 3rd March"]),
        ("Set: Monday 3rd\ncow\ndog\nTest: 10th March", "cow|dog",
         ["Set: Monday 3rd", "Test: 10th March"]),
        ("▪️ cow\n✔️ hen\n⭐dog\n4️⃣ pig", "cow|hen|dog|pig", []),
        ("Nomen\nHund\nVerben\nlaufen", "Hund|laufen", ["Nomen", "Verben"]),
        ("Nomen\nVerben\nÜbung", "Nomen|Verben|Übung", []),
        ("cat\ndog\nChallenge\nelephant", "cat|dog|elephant", ["Challenge"]),
        ("1. friend\n2. rhythm*\n*challenge words", "friend|rhythm", ["challenge words"]),
        ("friend\n*rhythm\n* = challenge", "friend|rhythm", ["= challenge"]),
        ("friend\nrhythm*\n* optional", "friend|rhythm", ["optional"]),
        ("friend\n*rhythm\n*necessary", "friend|rhythm|necessary", []),
        ("* **friend**\n* rhythm", "friend|rhythm", []),
    ],
)  # fmt: skip
def test_topics_subheadings_and_footnotes_are_left_out_and_shown(text, expected, left_out):
    reading = read_list(text, guesses_language=True)
    assert shown(reading) == expected
    assert [row.cells[0] for row in reading.draft.rows if not row.is_used] == left_out
    assert not (left_out and reading.is_certain)


@pytest.mark.parametrize(
    "layout",
    [
        "{}\t____\t____",
        "{}\n______",
        "{}: ______",
        "{} - ______",
        "{} ......",
        "{}: ………",
        "{} -----",
    ],
)
@pytest.mark.parametrize("words", [["because", "friend", "school"], ["der Bär", "das Öl"]])
def test_a_line_to_write_on_is_no_note_and_makes_no_title(layout, words):
    reading = read_list("\n".join(map(layout.format, words)), guesses_language=True)
    assert shown(reading) == "|".join(words)


@pytest.mark.parametrize(
    "field", ["Signed ______", "Parent signature: ......", "Unterschrift der Eltern: ______"]
)
def test_a_place_to_sign_is_no_word(field):
    reading = read_list(f"nature ____\nsignature ____\n{field}")
    assert (shown(reading), len(reading.skipped)) == ("nature|signature", 1)


@pytest.mark.parametrize(("first", "named"), [("Mama", ["Mama"]), ("Lernwörter", [])])
def test_a_word_taken_for_a_title_for_want_of_an_article_is_pointed_out(first, named):
    reading = read_list(f"{first}\nder Hund\ndie Kuh\ndas Haus", guesses_language=True)
    assert [each.text for each in reading.without_title().skipped] == named


def test_a_sentence_that_ends_in_a_dotted_gap_is_still_a_note():
    reading = read_list("mat\nIt sat on the ......\nhat\nI wear a ......")
    assert shown(reading) == "mat=It sat on the ......|hat=I wear a ......"


@pytest.mark.parametrize(
    ("first", "rest", "is_doubted"),
    [
        ("Unsere Wörter", "der Hund\ndie Katze\nlaufen", True),
        ("Grundwortschatz", "Hund\nKatze\nlaufen", True),
        ("ie-Wörter", "Biene\nWiese\nliegen", True),
        ("Tiere im Wald", "Fuchs\nReh\nlaufen", True),
        ("Herbst", "der Igel\nbunt\nfallen", True),
        ("The Romans", "soldier\nRome\nshield", True),
        ("Dinosaurs", "\nfossil\nbone\nroar", True),
        ("Hund", "Katze\nlaufen\nbunt", False),
        ("Monday", "\nTuesday\n\nFriday", False),
        ("New York", "Paris\nSan Diego", False),
        ("ice cream", "cake\njelly", False),
    ],
)
def test_a_first_word_that_may_be_a_title_is_kept_and_pointed_out(first, rest, is_doubted):
    reading = read_list(f"{first}\n{rest}", guesses_language=True)
    assert reading.entries.entries[0].written == first
    assert any(f"“{first}” was read as a word" in each for each in reading.changes) == is_doubted
    assert not (is_doubted and reading.is_certain)


@pytest.mark.parametrize(
    ("text", "doubted"),
    [
        ("Look Say Cover Write Check\nbecause\nfriend", ["Look, Say, Cover, Write, Check"]),
        ("because\nfriend\nlook - cover - write - check", ["look, cover, write, check"]),
        ("Rund um den Herbst\nIgel\nBlatt\nbunt", ["Rund, um, den, Herbst"]),
        ("Montag, Januar\nder Hund\nlaufen", ["Montag, Januar"]),
        ("der Hund\nlaufen\nie-Wörter\ndie Biene\nviel", ["ie-Wörter"]),
        ("The Romans\nRome\nshield\n\nThe Vikings\nNorway\naxe", ["The Romans", "The Vikings"]),
        ("because\nfriend\nschool\nGood luck!\nMrs Patel", ["Good luck!", "Mrs Patel"]),
        ("Vikings\nlongship\nraid\nhelmet", ["Vikings"]),
        ("there/their\nfriend\nschool", []),
        ("cat, dog, hen\npig, cow, ram\nfox", []),
        ("Der Hund\nDie Katze\nLaufen\nDas Haus", ["Check its capital"] * 4),
        ("Guten Morgen\nGute Nacht\nBis bald\nVielen Dank", []),
    ],
)
def test_a_line_that_stands_out_from_the_words_is_pointed_out(text, doubted):
    reading = read_list(text, guesses_language=True)
    assert len(reading.draft.doubts) == len(doubted)
    assert all(map(str.__contains__, reading.draft.doubts, doubted))
    assert not (doubted and reading.is_certain)


@pytest.mark.parametrize(("more", "ending"), [("", "ten. Take"), (", eleven", "ten…")])
def test_a_remark_shows_that_it_names_only_the_first_words(more, ending):
    run = f"one, two, three, four, five, six, seven, eight, nine, ten{more}"
    rows = read_list(f"apple\npear\nplum\n{run}").draft.rows
    [remark] = [row.remark for row in rows if row.remark]
    assert ending in remark


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("cow\nhen\ndog\nThanks", "Thanks"),
        ("Spellings: cow, hen, dog, pig\n\nSent from home", "Sent from home"),
        ("cow, hen, dog\nMiss Jones", "Miss Jones"),
        ("said, have, come x", "come x"),
        ("cow\nhen\ndoor floor poor\ndog\npig", "door floor poor"),
        ("Homophones\nsea\nsee\nbee", "Homophones"),
        ("cow\nhen\ndog\nNote: test is Friday", "Note"),
        ("Hund\nKatze\nMaus\nProbe: 14.3.", "Probe"),
        ("cow\nhen\ndog\nthanks", "thanks"),
        ("cow\nhen\ndog\nMonday - It is Monday.", None),
        ("Hund\nKatze\nMaus\nIgel - hedgehog", None),
    ],
)
def test_a_remark_among_the_words_is_pointed_out(text, word):
    remarks = read_list(text).draft.doubts
    assert [f"“{word}” was read as a word" in each for each in remarks] == [True] * bool(word)


def test_a_comma_between_term_and_week_parts_no_words():
    rows = read_list("Year 3 Spellings - Autumn 2, Week 1\ncow\ndog").draft.rows
    assert [row.cells[0] for row in rows] == ["Year 3 Spellings - Autumn 2, Week 1", "cow", "dog"]


def test_a_heading_with_its_term_and_week_is_one_title():
    reading = read_list("Spellings - Spring 2 Week 1\ncow\ndog")
    assert (shown(reading), reading.without_title().skipped) == ("cow|dog", ())


@pytest.mark.parametrize(
    "text",
    [
        "Hi all, spellings this week: cow, hen, dog. Have a lovely weekend!",
        "Hi all, spellings this week: cow, hen, dog",
        "[06/10, 18:02] Jo: spellings this week are cow, hen, dog",
        "Spellings this week are cow, hen and dog.",
        "Dear all,\nThis week's spellings are: cow, hen, dog. The test is on Friday.\nThanks",
        "Dear all,\nThis week's words are cow, hen and dog.\nKind regards,\nMrs Oak",
        "Dear all,\nSpellings: cow, hen, dog. The test is on Friday.\nKind regards,\nMrs Oak",
    ],
)
def test_a_run_of_words_is_found_inside_a_message(text):
    assert shown(read_list(text)) == "cow|hen|dog"


@pytest.mark.parametrize("lead_in", ["This week we are learning: ", "Here are the spellings.\n"])
def test_a_long_run_is_found_before_a_sentence(lead_in):
    text = f"Dear all,\n{lead_in}cow, hen, dog, pig. The test is on Friday.\nThanks"
    assert shown(read_list(text)) == "cow|hen|dog|pig"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("cow hen dog pig cat\nKeep going", "Keep, going"),
        ("Look, cover, write\ncow, hen, dog", "Look, cover, write"),
    ],
)
def test_a_run_that_is_unlike_the_others_is_pointed_out(text, named):
    [remark] = read_list(text).draft.doubts
    assert named in remark


@pytest.mark.parametrize(
    ("text", "count"),
    [("Week 4\nbadge edge bridge\ndodge fudge hedge", 6), ("fish and chips\npolar bear cub", 2)],
)
def test_two_rows_of_three_words_are_six_unless_one_is_a_phrase(text, count):
    assert len(read_list(text).entries) == count


@pytest.mark.parametrize(
    "layout",
    [
        "{}.",
        "Lernwörter: {}",
        "Lernwörter: {}.",
        "Die Lernwörter sind {}.",
        "Hallo zusammen, die Lernwörter diese Woche: {}",
        "Liebe Eltern,\ndie Lernwörter für diese Woche sind: {}.\nViele Grüße\nFrau Weber",
        "Liebe Eltern,\nhier die Lernwörter für diese Woche: {}.\nViele Grüße\nFrau Weber",
        "Liebe Eltern,\n\nanbei die neuen Lernwörter: {}. Das Diktat ist am Freitag.",
        "Liebe Eltern,\ndas sind unsere neuen Lernwörter: {}\nLG Weber",
    ],
)
@pytest.mark.parametrize("first", ["der Herbst", "sich freuen"])
def test_an_entry_of_two_words_stays_whole_in_a_run(layout, first):
    words = [first, "das Blatt", "bunt", "fallen", "der Wind"]
    reading = read_list(layout.format(", ".join(words)), guesses_language=True)
    assert shown(reading) == "|".join(words)


def test_a_label_does_not_part_a_phrase():
    assert (
        shown(read_list("Spellings: a lot, because, friend, said.")) == "a lot|because|friend|said"
    )


@pytest.mark.parametrize(
    ("words", "doubted"),
    [
        ("Spielen, Schnell, Der Hund, Katze, Und", "Spielen, Schnell, Der Hund, Und"),
        ("Laufen, springen, der Fuß", "Laufen"),
        ("Hund, springen, Essen", ""),
    ],
)
def test_german_capitals_that_a_program_may_have_added_are_pointed_out(words, doubted):
    rows = read_list(words, STANDARD.in_language("de")).draft.rows
    assert ", ".join(row.cells[0] for row in rows) == words
    assert ", ".join(row.cells[0] for row in rows if "capital" in row.remark) == doubted


@pytest.mark.parametrize(
    ("text", "is_told"), [("badge edge\nhuge age", True), ("cat\npolar bear\ndog", False)]
)
def test_two_columns_that_only_a_space_parts_are_pointed_out(text, is_told):
    assert any("as one entry" in each for each in read_list(text).remarks) == is_told
