"""Dealing a board of the day, which has plenty to find and one long word to hunt for."""

from random import Random

from puzzles.pausing import Pause, no_pause
from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import Vocabulary
from wordgame.rules.board import Board
from wordgame.rules.dealing import deal
from wordgame.rules.setup import Setup
from wordgame.rules.solver import solve
from wordgame.rules.suiting import is_learnt_early, suited

MIN_WORDS = 80
LONG_WORD = 8  # In letters.
CHOOSY_DEALS = 40  # For this long, it holds out for a long word that children know.
MAX_DEALS = 600


def deal_daily(setup: Setup, rng: Random, vocabulary: Vocabulary, pause: Pause = no_pause) -> Board:
    good_enough = None
    for number in range(MAX_DEALS):
        if good_enough and number >= CHOOSY_DEALS:
            break
        pause()
        board = deal(setup, rng, vocabulary)
        if len(solve(board, vocabulary)) >= MIN_WORDS and (long := long_words(board, vocabulary)):
            if any(is_learnt_early(word, vocabulary.language) for word in long):
                return board
            good_enough = good_enough or board
    if good_enough is None:
        raise Refused(_("No board could be made for that day. Try another day."))
    return good_enough


def long_words(board: Board, vocabulary: Vocabulary) -> list[str]:
    """The board's long everyday words, the best known first."""
    long = [word for word in solve(board, vocabulary) if len(word) >= LONG_WORD]
    return suited(filter(vocabulary.suggests, long), (), vocabulary)
