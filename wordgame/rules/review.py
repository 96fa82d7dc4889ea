"""Looking back at a game: what was found, and what was there to find."""

from collections.abc import Iterable
from dataclasses import dataclass

from puzzles.words.entries import letters_of
from wordgame.rules.board import Board
from wordgame.rules.game import Game, points
from wordgame.rules.solver import solve


@dataclass(frozen=True)
class BoardReview:
    board: Board
    found: list[str]  # Everything played on this board, best first.
    possible: frozenset[str]  # The dictionary's words that would have counted on it.
    missed: list[str]  # The common ones among them that were never played, best first.

    @property
    def found_of_possible(self) -> int:
        """With the dictionary check off, this is fewer than all that were played."""
        return len(self.possible.intersection(self.found))


def best_first(words: Iterable[str]) -> list[str]:
    return sorted(words, key=lambda word: (-points(word), word.lower(), word))


def _countable(game: Game, board: Board) -> set[str]:
    """The dictionary's words on a board. One that was played is spelled as it was played."""
    words: Iterable[str] = solve(board, game.vocabulary)
    if game.hidden:  # A hunt's tiles keep their accents, so none stands in for another.
        words = [word for word in words if game.vocabulary.tiles(word) == word.lower()]
    played = {game.letters(word).lower(): word for word in game.found}
    spelt = {game.letters(word).lower(): word for word in words}
    return {played.get(key, word) for key, word in spelt.items() if len(key) >= game.min_letters}


def review(game: Game, index: int) -> BoardReview:
    """How the player did on one of the game's boards."""
    board = game.boards[index]
    spent = {word for word, played_on in game.found.items() if played_on < index}
    words = _countable(game, board)
    hidden = {*map(letters_of, game.hidden), *game.bare_nouns}
    others = {word for word in words - spent if word.lower() not in hidden}
    return BoardReview(
        board,
        found=best_first(word for word, played_on in game.found.items() if played_on == index),
        possible=frozenset(others.union(game.hidden_on(index))),
        missed=best_first(filter(game.vocabulary.suggests, others.difference(game.found))),
    )
