"""4×4 and 6×6, wherever they can be played."""

from random import Random

import pytest

from puzzles.words.dictionary import STANDARD
from stats.contracts.activities import Entrant
from stats.models import GameRecord
from sudoku.activities import SmallSudoku
from sudoku.models import PICTURES, SudokuGame
from sudoku.rules import game as rules
from sudoku.rules.grid import from_line
from tests.sudoku.games import Sitting
from tests.sudoku.screen import digits, labels, stages
from tests.support import said

pytestmark = pytest.mark.django_db

FOUR = "12.4.41.2..3.32."  # Its solution is 1234 3412 2143 4321.


def begin(client, size, **choices):
    client.post("/sudoku/new/", {"level": "easy", "size": size, **choices})
    return Sitting(SudokuGame.objects.get())


@pytest.mark.parametrize("size", [4, 6])
def test_free_explanations_finish_it_with_no_submit_and_three_stars(client, size):
    game = begin(client, size, pictures="on")
    page = game.page()
    assert len(digits(page)) == size * size
    assert not any(part in page.text for part in ('id="clock"', 'id="submit"', 'id="score"'))
    while not game.stored.is_over:
        assert set(stages(game.move("explain"))[-1]) & set(PICTURES)
        game.move("follow")
    result = game.page().text
    assert ('aria-label="3 stars"' in result, "Score" in result) == (True, False)
    record = GameRecord.objects.get()
    assert (record.variant, record.score, record.ranked) == (f"{size}x{size}", 3, False)
    assert "3 stars" in client.get("/stats/sudoku/").text
    given = {PICTURES[digit - 1] for digit in from_line(game.stored.givens) if digit}
    assert set(client.get(record.get_absolute_url()).text) & set(PICTURES) == given
    assert f"{size}×{size}, Easy" in client.get("/stats/sudoku.csv").text


@pytest.mark.parametrize("size", [4, 6])
def test_an_expert_one_is_offered_and_explained_with_every_link_of_its_chains(client, size):
    assert "Harder small grids" in client.get("/sudoku/").text
    game = begin(client, size, level="expert")
    while not game.stored.is_over:
        links = rules.next_advice(game.stored.state).lesson.chain
        assert len(stages(game.move("explain"))) == (len(links) + 3 if links else 2)
        game.move("follow")
    assert game.stored.name == f"{size}×{size}, Expert"


def test_a_hint_costs_a_star_but_finishing_always_earns_one(client):
    game = begin(client, 4)
    assert 'aria-label="2 stars"' in game.move("hint").text
    while not game.stored.is_over:
        game.move("hint")
    assert GameRecord.objects.get().score == 1


def test_a_full_grid_that_is_wrong_shows_its_clashes_and_plays_on(client):
    client.post("/sudoku/import/", {"text": FOUR})
    game = Sitting(SudokuGame.objects.get())
    assert "1 to 4" in said(game.move("digit", cell=2, digit=5))
    for cell in game.stored.state.unsolved:
        answer = game.move("digit", cell=cell, digit=4 if cell == 2 else game.stored.solution[cell])
    assert "Nearly" in said(answer)
    assert [c for c, label in labels(game.page()).items() if "clashes" in label] == [2, 3, 10]
    game.move("digit", cell=2, digit=3)
    assert game.stored.state.solved


def test_pictures_can_be_swapped_for_numbers_but_only_on_a_small_grid(client, player_client):
    game = begin(client, 4)
    assert PICTURES[0] in game.move("option", name="pictures", on=1).text
    big = player_client.post("/sudoku/new/", {"level": "easy", "pictures": "on"}, follow=True)
    assert PICTURES[0] not in big.text


def test_a_small_puzzle_has_a_link_and_can_be_typed_in(client):
    client.post(f"/sudoku/puzzle/{FOUR}/", {"pictures": "on"})
    client.post("/sudoku/enter/", {"size": 4} | {f"cell{c}": d for c, d in enumerate(FOUR)})
    assert set(SudokuGame.objects.values_list("givens", "pictures")) == {
        (FOUR, True),
        (FOUR, False),
    }


def test_worksheets_can_be_small_and_have_pictures(client):
    choices = {"level": "hard", "size": 6, "pictures": "on", "per_page": 4, "pages": 1}
    sheet = client.post("/sudoku/worksheets/", choices).text.split('class="sheet"')[1]
    assert sum(map(sheet.count, PICTURES)) == sheet.count("<text") == 4 * 12


def test_a_round_gives_everyone_one_small_grid_and_counts_stars(player):
    activity = SmallSudoku()
    form = activity.form({"level": "easy", "size": 6, "pictures": "on"})
    assert form.is_valid()
    puzzle = activity.make_puzzle(form.cleaned_data, [], STANDARD, Random(1))
    [game_id] = activity.start(puzzle.data, [Entrant(player)], "/round/").values()
    activity.rehearse(game_id, 1, Random(1))
    progress = activity.progress([game_id])[player.pk]
    assert (puzzle.summary, progress.finished) == ("6×6, Easy", True)
    assert activity.describe_score(progress.score) == "3 stars"
    assert SudokuGame.objects.get().pictures
