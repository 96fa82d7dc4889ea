"""Reading a list: its files, language, limits and titles."""

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.refusal import Refused
from puzzles.words.dictionary import STANDARD
from puzzles.words.entries import ListEntry
from puzzles.words.reading import MAX_LIST_BYTES, read_list
from puzzles.words.reading.sectioning import sections
from stats.lists.sources import SourceForm

FOUR = ["because", "friend", "people", "school"]


def shown(reading):
    return "|".join(f"{each}={each.note}".rstrip("=") for each in reading.entries.entries)


def printed(capsys, file, *options):
    call_command("words", str(file), *options)
    return [tuple(line.split("\t")) for line in capsys.readouterr().out.splitlines()]


def test_every_layout_sample_gives_the_same_four_words(samples, capsys):
    files = (samples / "lists" / "layouts").iterdir()
    found = {file.stem: dict(printed(capsys, file)) for file in files}
    assert [list(entries) for entries in found.values()] == [FOUR] * 11
    assert {name: entries["friend"] for name, entries in found.items() if entries["friend"]} == {
        "sentence-below": "My friend is kind.",
        "sentence-beside": "My friend is kind.",
        "sentence-with-comma": "Sam, my friend, is kind.",
        "translations-tab": "amigo",
        "translations": "Freund",
    }


@pytest.mark.parametrize("name", ["french", "german", "marks", "phrases", "spanish"])
def test_written_forms_are_kept_exactly(samples, capsys, name):
    file = samples / "lists" / "written" / f"{name}.txt"
    assert printed(capsys, file) == [(line, "") for line in file.read_text("utf-8").splitlines()]


def test_endings_make_words(samples):
    assert shown(read_list((samples / "lists" / "written" / "endings.txt").read_bytes())) == (
        "natural|naturally|man|men|admit|admitted|admittance|realise=real + ise"
    )


def test_the_command_blocks_by_the_lists_language(tmp_path, capsys):
    (file := tmp_path / "list.txt").write_text("retard", encoding="utf-8")
    assert printed(capsys, file, "--language", "fr") == [("retard", "")]
    with pytest.raises(CommandError, match="no words"):
        printed(capsys, file)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("freind, café, don’t, February, I, because", "en"),
        ("año, papá", "es"),
        ("schön, dick", "de"),
        ("кот", "ru"),
        ("gato, perro, casa", "es"),
        ("Hund, Katze, Maus", "de"),
        ("Schule, Ferien, Lehrerin, Tafel, Heft", "de"),
        ("Hand, Arm, Finger, Fuß", "de"),
        ("Kind, Hut, Rock, dick, Schuh", "de"),
        ("chat, lapin, main, pain, chien", "fr"),
        ("bebé, café, leche, queso", "es"),
        ("casa, gato, mesa, coração", "pt"),
        ("April, August, September, November, May", "en"),
        ("café, table, menu, rose, chef", "en"),
        ("piñata, taco, patio, plaza", "en"),
        ("chat, pain, main, table, école", "fr"),
        ("mamá, papá", "es"),
    ],
)
def test_the_language_is_guessed(text, language):
    reading = read_list(text, guesses_language=True)
    assert (reading.entries.language, reading.skipped) == (language, ())


@pytest.mark.parametrize(
    ("text", "own", "language"),
    [
        ("Hand, Arm, Finger, Ball, Winter", "de", "de"),
        ("Tag, Hut, Gift, Kind, Rat, Bad, Mund", "de", "de"),
        ("Hund, Katze", "de", "de"),
        ("Igel, Eichel, Kastanie, Laubhaufen", "de", "de"),
        ("Federmappe, Pausenhof, Schulranzen", "de", "de"),
        ("Monday, Tuesday, Friday", "de", "en"),
        ("tits, wanker", "de", "en"),
        ("ñu, ñandú", "de", "es"),
        ("hand, arm, finger, foot, knee", "de", "en"),
        ("chat, lapin, chien", "de", "fr"),
        ("café, table, menu, rose, chef", "fr", "fr"),
    ],
)
def test_ones_own_language_wins_if_it_fits_as_well(text, own, language):
    with translation.override(own):
        form = SourceForm({"words": text})
        form.is_valid()
        assert form.read_source().entries.language == language


@pytest.mark.parametrize("sign", ["ñu", "żaba", "кот"])
def test_a_guessed_language_lets_no_english_rudeness_through(sign):
    reading = read_list(f"{sign}, fuck, tits", guesses_language=True)
    assert (shown(reading), [each.text for each in reading.skipped]) == (sign, ["•••", "•••"])


def test_a_chosen_language_keeps_its_own_words_but_no_obscenity():
    assert shown(read_list("slut, fucking", STANDARD.in_language("da"))) == "slut"


def test_a_note_without_a_word_is_shown_as_left_out():
    reading = read_list("Word\tNote\ncat\tA pet\n12\tA dozen\ndog\tA friend")
    assert (shown(reading), reading.skipped[-1].text) == ("cat=A pet|dog=A friend", "12")


def test_a_rude_note_is_left_out_and_its_word_kept():
    reading = read_list("cat - a shit pet")
    assert (shown(reading), [each.text for each in reading.skipped]) == ("cat", ["•••"])


@pytest.mark.parametrize("piece", [b"a|", b"a\n", b"a", b"a(", b" a"])
def test_a_huge_list_is_refused_before_it_is_read(monkeypatch, piece):
    monkeypatch.setattr("puzzles.words.reading.cutting.cut", pytest.fail)
    with pytest.raises(Refused, match="limit is 200"):
        read_list(piece * (MAX_LIST_BYTES // 2), max_words=200)


WORDS = st.text("bdfghjkmpqz", min_size=2, max_size=5) | st.text(
    "áñößéłжлπλ", min_size=2, max_size=5
)
WRITTEN = st.one_of(
    WORDS,
    WORDS.map(lambda word: f"Z{word}"),
    st.builds("{}{}{}".format, WORDS, st.sampled_from("'’- "), WORDS),
)
NOTES = st.sampled_from(["I saw {} today.", "Is it {}, or is it not?", "We all like {}!"])
MARKERS = ["", "{}. ", "{}) ", "({}) ", "{}\t", "• ", "- ", "\uf0b7\t"]
ONE_A_LINE = ["{0}", "{0} - {1}", "{0}: {1}", "{0}\t{1}", "{0}\n{1}", "{0} ({1})", "{0}\t{1}\t\t"]
TITLES = ["", "Week 6\n", "Our spellings:\n\n", "Year 3 Spellings\nName: ______\n"]


@st.composite
def laid_out(draw):
    words = draw(st.lists(WRITTEN, min_size=3, max_size=12, unique=True))
    entries = [ListEntry(word, draw(NOTES).format(word)) for word in words]
    kind = draw(st.sampled_from(["lines", "run", "table"]))
    if kind == "run":
        entries, text = (
            map(ListEntry, words),
            draw(st.sampled_from([", ", "; ", " | "])).join(words),
        )
    elif kind == "table":
        mark, order = draw(st.sampled_from("\t,;")), draw(st.permutations(range(4)))
        rows = [("No.", "Word", "Sentence", "Check")]
        rows += [(n, each.written, f'"{each.note}"', "") for n, each in enumerate(entries, 1)]
        text = "\n".join(mark.join(str(row[column]) for column in order) for row in rows)
    else:
        marker, form = draw(st.sampled_from(MARKERS)), draw(st.sampled_from(ONE_A_LINE))
        lines = [marker.format(n) + form.format(e, e.note) for n, e in enumerate(entries, 1)]
        text = draw(st.sampled_from(["\n", "\n\n"])).join(lines)
        entries = entries if "{1}" in form else map(ListEntry, words)
    text = (draw(st.sampled_from(TITLES)) + text).replace(
        "\n", draw(st.sampled_from(["\n", "\r\n"]))
    )
    return tuple(entries), text, draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))


@settings(max_examples=300)
@given(laid_out())
def test_random_entries_in_a_random_layout_come_back(case):
    entries, text, encoding = case
    assert read_list(text.encode(encoding), STANDARD.in_language("und")).entries.entries == entries


def test_a_title_that_may_hold_words_is_shown_and_not_dropped_in_silence():
    reading = read_list("Group 1: ice cream\ncat\ndog")
    assert not reading.is_certain
    assert [each.text for each in reading.without_title().skipped] == ["Group 1: ice cream"]
    assert read_list("Group 1\ncat\ndog").is_certain


def test_an_ending_with_no_word_is_left_out_and_shown():
    reading = read_list("-tion\nstation\n-sion\nvision")
    assert (shown(reading), reading.is_certain) == ("station|vision", False)
    assert [each.text for each in reading.skipped if "an ending" in str(each)] == ["-tion", "-sion"]


@pytest.mark.parametrize(
    "frame", ["{}", "Dear parents,\n\nHere are two weeks of words.\n\n{}\n\nThank you,\nMrs Patel"]
)
@pytest.mark.parametrize(
    "layout",
    [
        "This week (test 8th January)\n{}\n\nNext week (test 15th January)\n{}",
        "This week\n{}\nNext week\n{}",
        "This week - test 8th January\n{}\nNext week, test on Friday\n{}",
        "8th January\n{}\n\n15th January\n{}",
        "Foxes (Mrs Patel)\n{}\n\nOwls\n{}",
        "This week's words are {}.\nNext week's words are {}.",
        "This week's words are {}. Next week's words are {}.",
        "This week: {}. Next week: {}.",
        "Hi all, the spellings this week are: {}. Next week's are: {}. Thanks!",
        "Dear parents, this week's words are: {}. Next week's words are: {}.",
        "This week we are learning {}.\nNext week we will learn {}.",
    ],
)
def test_two_lists_in_one_message_can_be_saved_apart(frame, layout):
    runs = "badge, edge, bridge, dodge and fudge", "age, huge, change, charge and bulge"
    reading = read_list(frame.format(layout.format(*runs)))
    lists = [entries.entries for _title, entries in sections(reading.draft, "en")]
    assert lists == [tuple(map(ListEntry, run.replace(" and", ",").split(", "))) for run in runs]


@pytest.mark.parametrize(
    "text", ["today\nnext week\nsoon", "Today\nNext week\nSoon", "Next week - bald\ntoday - heute"]
)
def test_a_time_may_be_a_word_to_learn(text):
    assert len(read_list(text).entries) == len(text.splitlines())


def test_chat_that_sticks_to_a_run_of_words_is_pointed_out():
    used = read_list(
        "Hi all, spellings for Monday badge, edge, polar bear, age, huge thanks"
    ).draft.used
    assert [bool(row.remark) for row in used] == [True, False, False, False, True]
