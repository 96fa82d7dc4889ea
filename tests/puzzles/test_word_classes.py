"""A table with a column for each kind of word."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.words.reading import read_list
from tests.puzzles.test_plans import lists_in

BODY = "die Schule|lesen|klein|und\ndas Heft|schreiben||aber\nder Stift|||dann"
WORDS = ["school", "read", "small", "slowly", "book", "write", "busy", "quickly", "pencil"]


@pytest.mark.parametrize(
    "headings",
    [
        "Nomen|Verben|Adjektive|Sonstige",
        "Nomen|Verben|Adjektive|kleine Wörter",
        "Namenwörter|Tunwörter|Wiewörter|andere Wörter",
        "Nomen|Verben|Adjektive|Rest",
    ],
)
def test_every_column_is_of_words(headings):
    found = " ".join(lists_in(f"{headings}\n{BODY}").values())
    assert found == "die Schule das Heft der Stift lesen schreiben klein und aber dann"


@pytest.mark.parametrize("second", ["Tricky words", "Challenge", "High frequency words"])
def test_a_second_kind_of_words_is_no_meaning(second):
    found = lists_in(f"Spellings|{second}\nrain|said\ntrain|was")
    assert " ".join(found.values()) == "rain train said was"


def test_a_small_grid_is_whole_among_a_sheets_other_lines():
    [words] = lists_in(
        "Klasse 3b – Lernwörter bis zum 15.01.\nWörter mit ck und tz\n"
        "die Katze|die Jacke|sitzen\nder Platz|backen|dick\n"
        "Bitte jeden Tag 10 Minuten üben!\nUnterschrift der Eltern: ________"
    ).values()
    assert words == "die Katze die Jacke sitzen der Platz backen dick"


@given(
    st.lists(st.sampled_from(["Word", "Verbs", "Meaning", "Rest", "Look"]), min_size=3, max_size=3),
    st.lists(st.booleans(), min_size=9, max_size=9),
)
def test_the_preview_shows_every_cell_however_uneven_the_columns(headings, are_filled):
    cells = [word * is_filled for word, is_filled in zip(WORDS, are_filled, strict=True)]
    rows = [headings, cells[:3], cells[3:6], cells[6:]]
    draft = read_list("\n".join(map("\t".join, rows))).draft
    shown = " ".join(cell for row in draft.rows for cell in row.cells)
    assert [cell for cell in cells if cell not in shown] == []
