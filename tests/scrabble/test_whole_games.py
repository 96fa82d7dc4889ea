"""Properties of whole games on random boards, and the strength of the computer."""

import json
from collections import Counter
from random import Random

from hypothesis import assume, given
from hypothesis import strategies as st

from scrabble.rules import computer, saving, turns
from scrabble.rules.computer import Level
from scrabble.rules.dealing import deal
from tests.scrabble.games import ANIMALS, board_from, game_from

MAX_MOVES = 3000


@st.composite
def new_games(draw):
    rng = Random(draw(st.integers(0, 2**32)))
    rows, columns, players = rng.randint(1, 7), rng.randint(2, 7), rng.randint(2, 4)
    lines = (" ".join(rng.choices("ABCDEFGH....", k=columns)) for _ in range(rows))
    board = board_from("\n".join(lines))
    assume(len(board.letters) >= players)
    return deal(board, players, rng), rng


def play_out(game, move):
    """Play to the end, checking after each move that no tile appeared or vanished."""
    letters = game.board.letters
    for _ in range(MAX_MOVES):
        held = "".join(seat.hand for seat in game.seats)
        laid = "".join(letters[cell] for cell in game.covered)
        assert Counter(game.pool + held + laid) == Counter(letters.values())
        if game.is_over:
            return game
        game = move(game)
    raise AssertionError("The game did not end.")


@given(new_games())
def test_j9_random_games_end_with_tiles_conserved_and_points_equal_to_words(start):
    game, rng = start
    game = play_out(game, lambda game: computer.move(game, Level.EASY, rng))
    assert game.covered == set(game.board.letters)
    assert sum(game.scores) == len(game.board.words)
    assert sum(len(event.words) for event in game.log) == len(game.board.words)


@given(new_games())
def test_the_log_keeps_every_tile_so_that_its_lines_keep_their_numbers(start):
    game, rng = start
    game = play_out(game, lambda game: computer.move(game, Level.EASY, rng))
    assert {event.cell for event in game.log if event.cell} == game.covered


@given(new_games())
def test_j9_games_end_whoever_leaves_or_is_skipped(start):
    game, rng = start

    def move(game):
        luck = rng.random()
        if luck < 0.05:
            present = [number for number, seat in enumerate(game.seats) if not seat.left]
            return turns.leave(game, rng.choice(present), rng)
        return turns.skip(game, rng) if luck < 0.2 else computer.move(game, Level.EASY, rng)

    game = play_out(game, move)
    assert game.covered == set(game.board.letters) or all(seat.left for seat in game.seats)


@given(new_games())
def test_a_game_ends_although_one_player_is_always_skipped(start):
    game, rng = start
    game = play_out(
        game,
        lambda game: computer.move(game, Level.EASY, rng) if game.turn else turns.skip(game, rng),
    )
    assert game.is_complete


@given(new_games())
def test_g2_a_saved_game_loads_unchanged(start):
    game, rng = start
    while not game.is_over:
        game = computer.move(game, Level.EASY, rng)
        assert saving.from_json(game.board, json.loads(json.dumps(saving.to_json(game)))) == game


def test_the_clever_computer_wins_clearly_more_than_the_easy_one():
    rng, board, levels = Random(1), board_from(ANIMALS), [Level.CLEVER, Level.EASY]
    results = Counter()
    for number in range(60):
        game = deal(board, 2, rng, first=number % 2)
        game = play_out(game, lambda game: computer.move(game, levels[game.turn], rng))
        results[tuple(game.winners)] += 1
    assert results[0,] >= 3 * results[1,]


def test_the_clever_computer_looks_two_tiles_ahead():
    game = game_from("c A T . A P P L E", "AT", "APP", pool="LE")
    for seed in range(5):
        first = computer.move(game, Level.CLEVER, Random(seed))
        assert computer.move(first, Level.CLEVER, Random(seed)).scores == (1, 0)


def test_the_clever_computer_bounds_its_work_on_a_crowded_board(monkeypatch):
    tried = []
    monkeypatch.setattr(computer, "cover", lambda *move: tried.append(move) or turns.cover(*move))
    game = game_from("\n".join(["A T . " * 6, ". . . " * 6] * 10), "AAAT", "T")
    computer.move(game, Level.CLEVER, Random(0))
    assert len(game.playable) == 60
    assert len(tried) <= 8 + 8 * 8


def test_the_clever_computer_keeps_the_tile_that_ends_a_word():
    game = game_from("P L A N E T", "NET", "P", pool="LA", to_exchange=2)
    assert computer.move(game, Level.CLEVER, Random(0)).pool == "EN"
