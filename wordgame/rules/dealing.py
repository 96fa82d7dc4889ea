"""Making random boards."""

from math import ceil
from random import Random

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary
from wordgame.rules.board import Board
from wordgame.rules.setup import Setup
from wordgame.rules.solver import dictionary_lexicon

RICH_DRAWS = 20
MAX_REDRAWS = 200
SHORTEST_NOTICED = 4  # Shorter blocked words turn up everywhere, and nobody sees them.


def deal(setup: Setup, rng: Random, vocabulary: Vocabulary = STANDARD) -> Board:
    """A new board. A rich one is the wordiest of several, and a friendly one in everyday words."""
    vocabulary = vocabulary.in_language(setup.language)
    if not setup.rich:
        return _draw_clean(setup, rng, vocabulary)
    boards = [_draw_clean(setup, rng, vocabulary) for _draw_number in range(RICH_DRAWS)]
    lexicon = dictionary_lexicon(vocabulary.language)

    def worth(board: Board) -> int:
        words = lexicon.words_on(board)
        return sum(map(vocabulary.suggests, words)) if setup.friendly else len(words)

    return max(boards, key=worth)


def is_clean(board: Board, vocabulary: Vocabulary) -> bool:
    """Whether no row or column spells a blocked word, forwards or backwards."""
    return not any(
        vocabulary.blocks(line[start:end])
        for line in board.lines()
        for start in range(len(line))
        for end in range(start + SHORTEST_NOTICED, len(line) + 1)
    )


def _draw_clean(setup: Setup, rng: Random, vocabulary: Vocabulary) -> Board:
    for _attempt in range(MAX_REDRAWS):
        if is_clean(board := _draw(setup, rng), vocabulary):
            return board
    raise Refused(_("Too many words are blocked to make a board. Try a smaller one."))


def _draw(setup: Setup, rng: Random) -> Board:
    def pick(letters: str, count: int) -> list[str]:
        return rng.choices(letters, [setup.weight(letter) for letter in letters], k=count)

    cells, alphabet = setup.size**2, setup.alphabet
    vowels = ceil(cells / 5)
    tiles = pick(alphabet.vowels, vowels) + pick(alphabet.consonants, cells - vowels)
    rng.shuffle(tiles)
    return Board("".join(tiles), setup.size)
