"""The rules on the printed sheet, played by code that shares nothing with the game's own."""

import re
from random import Random

import pytest

from scrabble.boards import library

MAX_TURNS = 5000


def ends(board, players, hand_size, rng, swapping=True):
    pool = rng.sample(sorted(board.letters.values()), len(board.letters))
    uncovered = [list(word.cells) for word in board.words]

    def draw(count):
        return [pool.pop(rng.randrange(len(pool))) for _ in range(min(count, len(pool)))]

    hands = [draw(hand_size) for _ in range(players)]
    for turn in range(MAX_TURNS):
        hand, played = hands[turn % players], 0
        while played < 2 and (fit := [w[0] for w in uncovered if board.letters[w[0]] in hand]):
            cell = rng.choice(fit)
            hand.remove(board.letters[cell])
            uncovered = [rest for word in uncovered if (rest := [c for c in word if c != cell])]
            played += 1
        hand += draw(played)
        new = draw(min(2 - played, len(hand)) if swapping else 0)
        pool += [hand.pop(rng.randrange(len(hand))) for _ in new]
        hand += new
        if not uncovered:
            return True
    return False


@pytest.mark.parametrize("key", [choice.key for choice in library.shipped()])
def test_the_printed_rules_finish_every_game(client, db, key):
    sheet = client.get(f"/scrabble/boards/{key}/print/").text
    assert "Played one tile? Swap one. Played none? Swap two." in sheet
    hands = re.findall(r"With (\d) players: (\d) each", sheet)
    if "With 2 to 4 players: 7 each" in sheet:
        hands = [(2, 7), (3, 7), (4, 7)]
    assert len(hands) == 3
    board, rng = library.find(key, None).board, Random(1)
    for players, size in hands * 10:
        assert ends(board, int(players), int(size), rng)


def test_without_swapping_games_stall():
    board = library.find("ocean", None).board
    assert not all(ends(board, 2, 7, Random(seed), swapping=False) for seed in range(10))
