"""Lists that are set out as an exercise: families, rhymes, sums and affixes."""

import pytest

from puzzles.documents.drafts import Draft, DraftRow
from puzzles.words.grammar import in_brackets
from puzzles.words.reading import read_list, sectioning
from puzzles.words.reading.checking import WORD, collected
from tests.puzzles.test_plans import lists_in


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Wortfamilien\nfahren: der Fahrer, die Fahrt", "fahren der Fahrer die Fahrt"),
        ("Reimwörter\nHaus - Maus\nHose - Dose", "Haus Maus Hose Dose"),
        ("Week 3: Opposites\nhot - cold\nbig - small", "hot cold big small"),
        ("Einzahl - Mehrzahl\nder Baum - die Bäume\ndas Haus - die Häuser", "der Baum das Haus"),
        ("Vorsilbe ver-\nverlaufen\nverkaufen", "verlaufen verkaufen"),
        ("ver-\nverlaufen\nverkaufen", "verlaufen verkaufen"),
        ("ow\ncow\nhow\nbrown", "cow how brown"),
        ("Compound words\nfoot + ball\nsun + flower", "football sunflower"),
        ("Woche 3\nder Schnee + der Mann = der Schneemann\nkalt", "der Schneemann kalt"),
        ("Woche 3\nder Hund, laufen\nÜbe so: Lesen - Merken - Schreiben", "der Hund laufen"),
        ("Week 3\ncow\nhen\nRemember: look, say, cover, write, check", "cow hen"),
        ("Week 3\ncow\nhen\nTip: say it slowly, then write it", "cow hen"),
    ],
)
def test_an_exercise_is_read_for_its_words(text, words):
    assert lists_in(text) == {text.partition("\n")[0]: words}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ow\ncow\nhen\nbrown", ["ow", "cow", "hen", "brown"]),
        ("Opposites\nhot - not at all cold\nbig - of great size", ["hot", "big"]),
        ("Forget: to lose a thought\nRemember: to keep in mind", ["Forget", "Remember"]),
    ],
)
def test_words_that_only_look_like_one_are_kept(text, words):
    assert [each.written for each in read_list(text).entries.entries] == words


def test_word_classes_head_words_that_only_spaces_part():
    lists = lists_in("Nomen: Hund Katze Maus\nVerben: laufen springen")
    assert lists == {"Nomen": "Hund Katze Maus", "Verben": "laufen springen"}


def test_a_note_that_is_a_run_of_words_is_pointed_out():
    text = "fahren: der Fahrer, die Fahrt\nspielen: der Spieler, das Spiel"
    [remark] = read_list(text, guesses_language=True).remarks
    assert "meanings, not as words to learn: der Fahrer, die Fahrt, der Spieler" in remark


@pytest.mark.parametrize(
    "text",
    [
        "un- = not\nunhappy\nunkind\nunfair",
        "Sounds: s a t p igh\nWords: unhappy, unkind, unfair",
        "Spellings 📚 unhappy, unkind, unfair",
        "Hi all! Here are this weeks spellings 😊 unhappy, unkind, unfair. Test is on Thurs.",
        "Here are this week's spellings unhappy, unkind, unfair",
        "Spellings for this week unhappy, unkind, unfair",
    ],
)
def test_what_leads_to_the_words_is_none_of_them(text):
    found = read_list(text).entries.entries
    assert [each.written for each in found] == ["unhappy", "unkind", "unfair"]


def test_a_short_row_beside_a_long_one_is_words_too():
    text = "knock knee know knit knife\ngnat gnaw gnome\nTricky words: because, behind"
    assert len(read_list(text).entries.entries) == 10


@pytest.mark.parametrize("between", ["\n", ", "])
def test_a_sound_with_its_example_heads_its_words(between):
    text = f"oa (as in boat)\ncoat{between}road\now as in snow\nblow{between}grow"
    found = read_list(text).entries.entries
    assert [each.written for each in found] == ["coat", "road", "blow", "grow"]


@pytest.mark.parametrize("text", ["Word\nwork\nworm\nworld", "Word\nWork\nWorm", "a\nan\nas\nat"])
def test_a_first_word_that_could_be_a_title_is_kept_among_its_like(text):
    assert [
        each.written.lower() for each in read_list(text).entries.entries
    ] == text.lower().split()


def test_a_title_that_could_be_a_word_is_shown():
    reading = read_list("Word\nbird\nfirst\nthird")
    assert not reading.is_plain
    assert [each.text for each in reading.without_title().skipped] == ["Word"]


@pytest.mark.parametrize("title", ["Adding -ing", "Split digraph a-e", "Days of the week"])
def test_a_common_topic_is_a_title_above_any_words(title):
    found = read_list(f"{title}\nMonday\nFriday\nChallenge: escape, mistake").entries.entries
    assert [each.written for each in found] == ["Monday", "Friday", "escape", "mistake"]


@pytest.mark.parametrize("label", ["", "Phase 2: ", "Tricky words: ", "Book 3a: "])
@pytest.mark.parametrize("is_first", [True, False])
def test_a_row_of_sight_words_is_no_phrase(label, is_first):
    lines = ["rain train wait paid", f"{label}the to I no go"]
    found = read_list("\n".join(reversed(lines) if is_first else lines)).entries.entries
    assert len(found) == 9


def test_any_numbered_label_heads_its_words():
    assert len(read_list("cat\nhat\nmat\nBlock 3: rain train wait paid").entries.entries) == 7


@pytest.mark.parametrize(
    "text",
    [
        "ship\nshop\nfish\nTricky: chip chop chin",
        "sh - ship shop fish\nch - chip chop chin",
        "sh words - ship, shop, fish\nHFW - chip, chop, chin",
        "ship\nshop\nfish\nchip\nchop\nchin\nWrite each word in a sentence",
        "Mon: ship, shop\nTue: fish, chip\nWed: chop, chin",
        "Set A\nship\nshop\nfish\nSet B\nchip\nchop\nchin",
        "Mild\nship\nshop\nSpicy\nfish\nchip\nHot\nchop\nchin",
        "Day 1: ship\nDay 2: shop\nDay 3: fish\nDay 4: chip\nDay 5: chop\nDay 6: chin",
    ],
)
def test_a_short_label_is_no_word_and_hides_none(text):
    found = read_list(text).entries.entries
    assert " ".join(each.written for each in found) == "ship shop fish chip chop chin"


@pytest.mark.parametrize("number", ["Word {}: ", "Word {} - ", "Day {}: ", "Nr. {} "])
def test_a_number_with_a_word_before_it_is_numbering(number):
    words = ["cat", "hat", "mat", "sat", "pat"]
    lines = [number.format(at) + word for at, word in enumerate(words, 1)]
    text = "\n".join(["Spellings", *lines, "Challenge: that", "Test on Friday"])
    assert " ".join(lists_in(text).values()) == "cat hat mat sat pat that"


def test_a_verbs_forms_with_their_pronouns_are_an_entry_each():
    found = read_list("fahren – er fährt – er ist gefahren\nlesen - sie liest - sie las").entries
    assert len(found.entries) == 6


def test_notes_that_are_made_words_are_parted_at_their_dashes():
    draft = Draft([WORD, WORD], [DraftRow(1, ["go", "went – gone"])])
    assert list(collected(draft, draft.rows, "en")) == ["go", "went", "gone"]


@pytest.mark.parametrize(
    "headings",
    [
        ("Doppel-s", "Doppel-n"),
        ("b oder p?", "ss oder ß?"),
        ("Doppelte Mitlaute", "Dehnungs-h"),
        ("Namenwörter (Nomen)", "Tunwörter (Verben)"),
        ("ie or ei?", "Silent k"),
    ],
)
def test_headings_about_a_spelling_part_one_list(headings):
    text = "Woche 8\n{}\ndas Wasser\nessen\n{}\ndie Sonne\nkommen".format(*headings)
    draft = read_list(text, guesses_language=True).draft
    assert [row.cells[0] for row in draft.used] == ["das Wasser", "essen", "die Sonne", "kommen"]
    assert sectioning.only_title(draft, "de") == "Woche 8"


@pytest.mark.parametrize(
    "headings", [("groß oder klein?", "kurz oder lang?"), ("Im Wald", "Am See")]
)
def test_every_line_that_may_be_a_heading_is_pointed_out(headings):
    text = "{}\nder Baum\ngrün\nhoch\n{}\ndas Boot\nnass\nblau".format(*headings)
    used = read_list(text, guesses_language=True).draft.used
    assert tuple(row.cells[0] for row in used if row.remark) == headings


def test_a_lone_consonant_is_no_syllable():
    assert (
        in_brackets("Scharf-s, Doppel-n, Schu-le, O-ma", "de") == "Scharf-s, Doppel-n, Schule, Oma"
    )


def test_an_abbreviations_first_letter_is_no_numbering():
    found = read_list("zu Hause\nz. B.\nder Pkw\nd. h.\nimmer\nb. nie").entries.entries
    assert [each.written for each in found][1::2] == ["z. B.", "d. h.", "nie"]


def test_a_line_of_endless_pronouns_is_read():
    found = read_list(f"cat\ndog\ngo - {'er ' * 1500}geht - ging").entries.entries
    assert [each.written for each in found][:3] == ["cat", "dog", "go"]
