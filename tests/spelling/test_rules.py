from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.refusal import Refused
from tests.spelling.games import entries
from wordgame.spelling.rules import hearing, keys
from wordgame.spelling.rules.game import Game, Level, is_right, more_help, try_word
from wordgame.spelling.rules.marking import mark
from wordgame.spelling.rules.remarks import remark
from wordgame.spelling.rules.slips import slip

AWKWARD = ["don’t", "polar bear", "X-ray", "año", "Straße", "İzmir", "οδός", "ёжик", "I", "cœur"]


def played(words, *tries, level=Level.WRITE):
    game = Game.new(entries(*words.split(",")), level)
    for typed in tries:
        game = more_help(game) if typed == "?" else try_word(game, typed)
    return game


@pytest.mark.parametrize(
    ("written", "typed", "right"),
    [
        ("friend", " FRIEND ", True),
        ("February", "february", True),
        ("Mrs.", "Mrs", True),
        ("Mrs", "Mrs.", True),
        ("don’t", "don't", True),
        ("café", "cafe\u0301", True),
        ("café", "cafe", False),
        ("don't", "dont", False),
        ("its", "it's", False),
        ("a lot", "alot", False),
        ("Straße", "strasse", False),
    ],
)
def test_accents_apostrophes_and_spaces_count_but_capitals_do_not(written, typed, right):
    assert played(written, typed).is_complete == right


@pytest.mark.parametrize(("written", "noun"), [("der Fuß", "Fuß"), ("l’école", "école")])
def test_a_noun_without_its_article_is_no_miss(written, noun):
    with pytest.raises(Refused, match="article"):
        played(written, noun)
    assert played(written, noun[:-1]).go.misses


@pytest.mark.parametrize(
    ("written", "typed", "said"),
    [
        ("February", "february", "capital F"),
        ("Roman", "roman", "capital R"),
        ("essen", "Essen", "small e"),
        ("café", "cafe", "accents"),
        ("Fuß", "Fuss", "ss or ß"),
        ("Fluss", "fluß", "ss or ß"),
        ("Füße", "Fuße", "accents"),
        ("don't", "dont", "apostrophes"),
        ("¿qué?", "qué", "punctuation"),
        ("friend", "freind", "Try again"),
    ],
)
def test_the_remark_names_the_kind_of_slip(written, typed, said):
    game = played(written, typed)
    assert said in remark(game, game.go)


@pytest.mark.parametrize(
    ("words", "typed"),
    [
        ("Because", "because"),
        ("BECAUSE,FRIEND", "because"),
        ("Don't,Can't", "don't"),
        ("Sun,Rain,Cloud", "sun"),
    ],
)
def test_no_capital_is_taught_that_only_a_list_gave_its_word(words, typed):
    game = played(words, typed)
    assert "capital" not in remark(game, game.goes[0])


def test_a_day_keeps_its_capital_however_its_list_was_typed():
    game = played("FRIDAY,FRIEND", "friday")
    assert "capital F" in remark(game, game.goes[0])
    game = played("FRIDAY,FRIEND", "Friday")
    assert "capital" not in remark(game, game.goes[0])
    game = played("friday,friend", "Friday")
    assert "small" not in remark(game, game.goes[0])


@pytest.mark.parametrize(("written", "miss", "gap"), [("sun", "su", "n"), ("Bread", "brd", "ea")])
def test_filling_the_gap_in_a_miss_is_no_second_miss(written, miss, gap):
    with pytest.raises(Refused, match="whole word"):
        played(written, miss, gap)
    assert len(played(written, miss, "z").go.misses) == 2


def test_after_two_misses_the_word_is_shown_to_copy():
    assert played("friend", "freind").go.level == Level.WRITE
    assert played("friend", "freind", "frend").go.level == Level.COPY


def test_a_missed_word_comes_round_once_more_without_its_help():
    game = played("one,two", "wun", "won", "one", "two")
    assert (game.entry.written, game.go.level, game.words_done) == ("one", Level.WRITE, 1)
    assert try_word(try_word(game, "wun"), "one").is_complete


def test_help_steps_down_for_one_word_only():
    assert played("one,two", "?").go.level == Level.TILES
    assert played("one,two", "?", "?", "one").go.level == Level.WRITE
    with pytest.raises(Refused):
        played("one", "?", "?", "?")


@pytest.mark.parametrize(
    ("tries", "stars"),
    [("a b", 3), ("a x b b", 2), ("? a ? b", 2), ("x a x b a b", 1), ("x", 1), ("", 0)],
)
def test_any_try_earns_a_star(tries, stars):
    assert played("a,b", *tries.split()).stars == stars


def test_endless_misses_do_not_grow_a_game():
    assert played("one", *"abcdfg").go.misses == ("a", "b", "g")


@pytest.mark.parametrize("typed", ["", "  ", "a" * 129, "a\0"])
def test_what_is_no_word_is_no_try(typed):
    with pytest.raises(Refused):
        played("one", typed)


@pytest.mark.parametrize(
    ("typed", "written", "marks"),
    [
        ("freind", "friend", "frXXnd"),
        ("frend", "friend", "fr_end"),
        ("untill", "until", "untilX"),
        ("dont", "don’t", "don_t"),
        ("Cafe", "café", "CafX"),
    ],
)
def test_a_wrong_try_shows_which_letters_were_right(typed, written, marks):
    signs = {"wrong": "X", "missing": "_"}
    assert "".join(signs.get(m.verdict, m.letter) for m in mark(typed, written)) == marks


@given(st.text("abé'", max_size=8), st.text("abé'", min_size=1, max_size=8))
def test_marks_hold_the_childs_letters_and_no_others(typed, written):
    marks = mark(typed, written)
    assert "".join(each.letter for each in marks) == typed
    assert all(each.verdict == "right" for each in marks) == (typed == written)


@pytest.mark.parametrize("written", AWKWARD)
def test_any_entry_can_be_built_and_written(written):
    words = entries(written, "cat")
    [entry, _cat], plain = words.entries, written.replace("’", "'")
    for seed in range(20):
        tiles = keys.tiles(entry, words, Random(seed))
        assert (Counter(tiles) - Counter(plain)).total() == keys.DECOYS == len(tiles) - len(plain)
        assert len(plain) == 1 or plain not in "".join(tiles)
    on_keys = "".join(keys.keyboard(words))
    assert is_right("".join(c.lower()[0] for c in plain if c.lower()[0] in on_keys), entry)
    assert not is_right(slip(written, Random(1)), entry)


def test_a_row_of_tiles_spells_nothing_rude():
    words = entries("this")
    rows = ("".join(keys.tiles(words.entries[0], words, Random(seed))) for seed in range(1000))
    assert not any("shit" in row for row in rows)


def test_wrong_tiles_tempt():
    words = entries("café")
    decoys = Counter(keys.tiles(words.entries[0], words, Random(1))) - Counter("café")
    assert "e" in decoys
    assert set(decoys) <= set("eksuvf")


def test_wrong_tiles_are_capitals_among_capitals():
    words = entries("CAT")
    assert "".join(keys.tiles(words.entries[0], words, Random(1))).isupper()


def test_the_keyboard_has_the_whole_lists_accents_in_its_own_alphabet():
    assert keys.keyboard(entries("año", "árbol", "sol", language="es"))[:2] == ["áñ", "qwertyuiop"]
    assert keys.keyboard(entries("ёжик", language="ru"))[:2] == ["ё", "йцукенгшщзх"]


@pytest.mark.parametrize(
    ("line", "language", "shown"),
    [
        ("friend", "en", False),
        ("knight", "en", True),
        ("They’re", "en", True),
        *(
            (word, "en", True)
            for word in ("isle", "serial", "mourning", "prophet", "court", "I'll")
        ),
        ("girl's", "en", True),
        *((word, "en", False) for word in ("colour", "recognise", "centre", "programme")),
        *((word, "en", True) for word in ("practise", "metre", "fourth")),
        ("knight: The knight rode off.", "en", False),
        ("knight: a soldier on a horse", "en", True),
        ("vert", "cy", True),
    ],
)
def test_a_homophone_with_no_sentence_is_shown_first(line, language, shown):
    words = entries(line, language=language)
    assert hearing.must_be_shown(words.entries[0], words) == shown
