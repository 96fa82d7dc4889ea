"""Choosing valid moves from what a game's page shows.

`choose` gives a move's form and the trace that it must leave in the database, in the words of
`school.stored_moves`. `see` takes in an answer from the server.
"""

import html
import re
from functools import cache

from puzzles.words.dictionary import STANDARD
from sudoku.rules.solver import only_solution
from wordgame.rules.board import Board
from wordgame.rules.solver import solve

NOTES_AMONG_SUDOKU_MOVES = 0.2
MISSES_AMONG_TRIES = 0.3

solution_of = cache(only_solution)


@cache
def words_on(tiles):
    side = round(len(tiles) ** 0.5)
    rows = [tiles[start : start + side] for start in range(0, len(tiles), side)]
    return sorted(solve(Board.parse("/".join(rows)), STANDARD))


class WordGame:
    may_move = True

    def __init__(self, rng):
        self.rng, self.words, self.played = rng, [], set()

    def see(self, answer):
        if tiles := re.findall(r'data-tile="(\w)', answer.text):
            self.words = [word for word in words_on("".join(tiles)) if word not in self.played]

    def choose(self):
        if not self.words:
            return {"action": "reroll"}, "reroll"
        word = self.words.pop(self.rng.randrange(len(self.words)))
        self.played.add(word)
        return {"action": "word", "word": word}, word


class Sudoku:
    may_move = True

    def __init__(self, rng):
        self.rng, self.solution, self.empty = rng, None, []

    def see(self, answer):
        if self.solution is None:
            digits = [int(d or 0) for d in re.findall(r'data-value="(\d?)"', answer.text)]
            self.solution = solution_of(tuple(digits))
            self.empty = [cell for cell, digit in enumerate(digits) if not digit]
            self.rng.shuffle(self.empty)

    def choose(self):
        if not self.empty:
            return {"action": "submit"}, "solved"
        if self.rng.random() < NOTES_AMONG_SUDOKU_MOVES:
            cell, digit = self.rng.choice(self.empty), self.rng.randint(1, 9)
            return {"action": "note", "cell": cell, "digit": digit}, "note"
        cell = self.empty.pop()
        digit = self.solution[cell]
        return {"action": "digit", "cell": cell, "digit": digit}, f"{digit} in {cell}"


class Scrabble:
    def __init__(self, rng):
        self.rng, self.letters, self.hand = rng, {}, []

    def see(self, answer):
        """An answer holds only the parts that changed."""
        self.letters |= re.findall(r'data-position="(\w+)" data-letter="(\w)', answer.text)
        self.hand = re.findall(r'class="tile">(\w)</button>', answer.text) or self.hand
        if to_swap := answer.find(r'data-tiles="(\d)"'):
            self.to_swap = int(to_swap)
        self.offers = answer.find(r'data-offers="([^"]*)"').split(",")
        self.turn = answer.find(r'name="turn" value="(\d+)"')
        self.may_move = "data-may-move" in answer.text

    def choose(self):
        if self.to_swap:
            tiles = "".join(self.rng.sample(self.hand, self.to_swap))
            return {"action": "exchange", "tiles": tiles, "turn": self.turn}, "exchange"
        cell = self.rng.choice(self.offers).split()[0]
        return {"action": "place", "tile": f"{self.letters[cell]} {cell}", "turn": self.turn}, cell


class Spelling:
    may_move = True

    def __init__(self, rng):
        self.rng = rng

    def see(self, answer):
        self.go = answer.find(r'data-go="(\d+)"')
        self.word = html.unescape(answer.find(r'data-word="([^"]+)"'))
        self.is_copying = 'data-level="copy"' in answer.text

    def choose(self):
        is_miss = not self.is_copying and self.rng.random() < MISSES_AMONG_TRIES
        typed = self.word[:-1] if is_miss else self.word
        return {"action": "word", "word": typed, "go": self.go}, typed


GAMES = {"spell": Spelling, "wordgame": WordGame, "sudoku": Sudoku, "scrabble": Scrabble}
