"""One player's game: state + move → new state, or a refusal."""

from dataclasses import dataclass, field, replace

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.rudeness import is_rude
from wordgame.rules.board import Board
from wordgame.rules.solver import MIN_TILES
from wordgame.rules.tracing import find_path

REROLL_COST = 5
GRACE_SECONDS = 2  # A word sent just before the deadline is still on its way.
# Far beyond real play. They bound what a game with no clock can store.
MAX_REROLLS = 100
MAX_WORDS = 2000


@dataclass(frozen=True)
class Game:
    boards: tuple[Board, ...]  # The last is in play.
    found: dict[str, int] = field(default_factory=dict)  # Word → its board's index, as played.
    check_dictionary: bool = True
    vocabulary: Vocabulary = STANDARD
    hidden: tuple[str, ...] = ()  # The words of a spelling hunt.
    nudged: tuple[str, ...] = ()  # Hidden words whose first letter was given away.

    @property
    def board(self) -> Board:
        return self.boards[-1]

    @property
    def rerolls(self) -> int:
        return len(self.boards) - 1

    @property
    def score(self) -> int:
        return sum(map(points, self.found)) - REROLL_COST * self.rerolls

    @property
    def best_word(self) -> str:
        """The highest-scoring word: the first played, on a tie."""
        return max(self.found, key=points, default="")

    @property
    def still_hidden(self) -> list[str]:
        return [word for word in self.hidden if word not in self.found]

    @property
    def hidden_found(self) -> int:
        return len(self.hidden) - len(self.still_hidden)

    @property
    def ranking_score(self) -> int:
        """A hunt ends at its last word, so by points a quick speller would lose to a slow one."""
        return self.hidden_found if self.hidden else self.score

    @property
    def hunt_complete(self) -> bool:
        return bool(self.hidden) and not self.still_hidden


@dataclass(frozen=True)
class Clue:
    """What the player may know of a hidden word."""

    known: str  # All of it, its first letter, or nothing.
    length: int
    start: int | None = None  # The cell where a nudged word begins.

    @property
    def blanks(self) -> str:
        return "_" * (self.length - len(self.known))


def points(word: str) -> int:
    return len(word)


def play_word(game: Game, typed: str) -> Game:
    # No message repeats the word, which may be a rude one.
    word = typed.strip().lower()
    if len(word.replace("qu", "q")) < MIN_TILES:
        raise Refused(_("Too short. Use at least two tiles."))
    if word in game.found:
        raise Refused(_("You already played that word."))
    if find_path(game.board, word) is None:
        raise Refused(_("That word is not on the board."))
    if word not in game.hidden:
        if game.check_dictionary and not game.vocabulary.accepts(word):
            raise Refused(_("That word is not in the dictionary."))
        if is_rude(word, game.vocabulary):
            raise Refused(_("That word is not allowed here."))
    if len(game.found) >= MAX_WORDS:
        raise Refused(_("This game can't hold any more words. Well done!"))
    return replace(game, found=game.found | {word: game.rerolls})


def reroll(game: Game, board: Board) -> Game:
    if game.hidden:
        raise Refused(_("A spelling hunt has only one board."))
    if game.rerolls >= MAX_REROLLS:
        raise Refused(_("There are no re-rolls left in this game."))
    return replace(game, boards=(*game.boards, board))


def nudge(game: Game) -> Game:
    """Give away the first letter of one more hidden word."""
    for word in game.still_hidden:
        if word not in game.nudged:
            return replace(game, nudged=(*game.nudged, word))
    raise Refused(_("There are no more first letters to show."))


def clues(game: Game) -> list[Clue]:
    def clue(word: str) -> Clue:
        if word in game.found:
            return Clue(word, len(word))
        if word in game.nudged and (path := find_path(game.board, word)):
            return Clue(word[0], len(word), start=path[0])
        return Clue("", len(word))

    return [clue(word) for word in game.hidden]
