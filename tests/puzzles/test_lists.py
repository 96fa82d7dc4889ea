import re
from itertools import islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.documents.files import read_text
from puzzles.refusal import Refused
from puzzles.words.dictionary import Vocabulary, common_words
from puzzles.words.lists import MAX_LIST_BYTES, read_word_list
from puzzles.words.reading import read_list
from puzzles.words.skipped import MASK, MAX_REPORTED, SkipLog


def test_the_pasted_sample(samples):
    found = read_word_list(read_text(samples / "lists" / "pasted.txt", MAX_LIST_BYTES))
    assert found.words == ("because", "friend", "school", "people", "water", "again")
    assert [str(skipped) for skipped in found.skipped] == [
        "Line 1: skipped “Week 6 spellings:”. It looks like a title."
    ]


@pytest.mark.parametrize("age", [5, 7, 10])
def test_the_spelling_samples(samples, age):
    text = read_text(samples / "lists" / f"age-{age}.txt", MAX_LIST_BYTES)
    assert read_word_list(text).words == tuple(text.split())


@pytest.mark.parametrize(
    "text",
    [
        "cat dog hen",
        "CAT\r\nDog\r\nhen\r\ncat",
        "cat,dog;hen,",
        "cat, dog & hen",
        '"cat","dog","hen"',
        "1. cat 2. dog 3. hen",
        "1.cat\n2)dog\n(3) hen",
        "1\tcat\n2\tdog\n3\then",
        "1 cat\n2 dog\n3 hen",
        "a) cat\nb) dog\nc. hen",
        "- cat\n* dog\n\uf0b7 hen.",
        "\ufeffcat\u00a0\n\u200bdog\nhen",
        "cat | dog | hen",
        "cat - dog - hen",
    ],
)
def test_ways_to_lay_out_a_list(text):
    found = read_word_list(text)
    assert found.words == ("cat", "dog", "hen")
    assert not found.skipped


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Week 6\ncat\ndog\nhen", "Week 6"),
        ("cat\ndog\nWeek 7 words\nhen", "Week 7 words"),
        ("Spelling list\ncat dog hen", "Spelling list"),
        ("Words\ncat\ndog\nhen", "Words"),
        ("Animals\n=======\ncat\ndog\nhen", "Animals"),
        ("# Animals\ncat\ndog\nhen", "# Animals"),
        ("Our farm animals\ncat\ndog\nhen", "Our farm animals"),
        ("Animals: cat, dog, hen", "Animals"),
        ("Name: Sam\ncat\ndog\nhen", "Name: Sam"),
        ("cat - a furry pet\ndog\nhen", "a furry pet"),
        ("cat - a small, furry pet\ndog\nhen", "a small, furry pet"),
        ("cat (noun)\ndog\nhen", "noun"),
        ("cat\nice cream\ndog\nhen", "ice cream"),
        ("cat\ndog\nhen\nLearn these for Friday.", "Learn these for Friday."),
        ("cat, don't, dog, hen", "don't"),
        ("cat, x, dog, hen", "x"),
        ("cat, r2d2, dog, hen", "r2d2"),
    ],
)
def test_what_is_not_a_word_is_reported(text, left_out):
    found = read_word_list(text)
    assert found.words == ("cat", "dog", "hen")
    assert [skipped.text for skipped in found.skipped] == [left_out]


def test_accents_are_dropped_and_words_need_not_be_in_the_dictionary():
    assert read_word_list("Café, Gruffalo").words == ("cafe", "gruffalo")


def test_words_that_titles_use_are_still_words():
    assert read_word_list("1. year 2. week 3. list").words == ("year", "week", "list")


def test_blocked_words_are_reported_by_line_and_masked():
    text = "Shit list:\ncat\nSHIT\nsh1t\ndog\nfuckwad"
    found = read_word_list(text, Vocabulary(blocked=frozenset({"dog"})))
    assert found.words == ("cat",)
    assert [(skipped.line, skipped.text) for skipped in found.skipped] == [
        (line, MASK) for line in (1, 3, 4, 5, 6)
    ]


def test_every_common_word_is_read_back():
    words = sorted(common_words())
    assert read_word_list("\r\n".join(words).upper()).words == tuple(words)


def test_a_list_of_110000_lines():
    words = ["".join(letters) for letters in islice(product("bdjqvz", repeat=7), 110_000)]
    assert len(read_word_list("\n".join(words)).words) == 110_000


def test_a_long_report_is_summed_up():
    skipped = read_word_list("a1\n" * (MAX_REPORTED + 7)).skipped
    assert len(skipped) == MAX_REPORTED + 1
    assert "7" in skipped[-1].reason


def test_limits():
    assert len(read_word_list("cat dog cat", max_words=2).words) == 2
    with pytest.raises(Refused, match="limit is 2"):
        read_word_list("cat dog hen", max_words=2)
    with pytest.raises(Refused, match="too long"):
        read_word_list("a" * (MAX_LIST_BYTES + 1))


@given(st.text() | st.text("abcé19 \n\t,;:.()-=#•'"))
def test_any_text_gives_clean_words(text):
    words = read_word_list(text).words
    assert len(set(words)) == len(words)
    assert all(re.fullmatch("[a-z]{2,45}", word) for word in words)


@pytest.mark.parametrize(
    ("text", "is_shown"),
    [
        ("Test is on Friday.", True),
        ("My pen is red.", True),
        ("pen is", False),
        ("This is a shit list.", False),
        ("what a load of s h i t", False),
    ],
)
def test_a_skipped_sentence_is_masked_only_for_a_word_that_it_has(text, is_shown):
    log = SkipLog(Vocabulary())
    log.add(1, text, "It is a sentence.")
    assert log.report()[0].text == (text if is_shown else MASK)


def test_a_repeat_that_ends_in_a_full_stop_gets_no_second():
    assert read_list("Mr.\nMrs.\nDr.\nMrs.").changes[0].endswith("kept once: Mrs.")
