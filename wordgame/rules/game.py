"""One player's game: state + move → new state, or a refusal."""

import unicodedata
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from puzzles.refusal import Refused, Unfinished
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.entries import ListEntry, compare, letters_of
from puzzles.words.rudeness import is_rude, plain_letters
from wordgame.rules.board import Board, spelling, tiles_of
from wordgame.rules.solver import MIN_TILES
from wordgame.rules.tracing import find_path

REROLL_COST = 5
GRACE_SECONDS = 2  # A page's zero comes a little after the server's.
CLASSIC_POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)  # By length. Longer words score as the last.
CLASSIC_SHORTEST = 3
NEARLY = 0.65  # The share of letters in common: two of three is a near miss.
# Far beyond real play. They bound what a game with no clock can store.
MAX_REROLLS = 100
MAX_WORDS = 2000


@dataclass(frozen=True)
class Game:
    boards: tuple[Board, ...]  # Those dealt so far, or all of a hunt's.
    found: dict[str, int] = field(default_factory=dict)  # Word → its board's index, as played.
    check_dictionary: bool = True
    vocabulary: Vocabulary = STANDARD
    hidden: tuple[str, ...] = ()  # The words of a spelling hunt, as its list writes them.
    nudged: tuple[str, ...] = ()  # A hidden word for each tile that was given away.
    places: dict[str, int] = field(default_factory=dict)  # Hidden word → its board's index, or 0.
    shortest: int = 2
    classic: bool = False

    @property
    def index(self) -> int:
        """Of the board in play: the last, or in a hunt the first that still hides a word."""
        places = (self.places.get(word, 0) for word in self.still_hidden)
        return min(places, default=len(self.boards) - 1)

    @property
    def board(self) -> Board:
        return self.boards[self.index]

    @property
    def rerolls(self) -> int:
        return 0 if self.hidden else len(self.boards) - 1

    @property
    def min_letters(self) -> int:
        return max(self.shortest, CLASSIC_SHORTEST) if self.classic else self.shortest

    def letters(self, word: str) -> str:
        """A word as this game's tiles spell it. A hunt's tiles keep their list's accents."""
        return word if self.hidden else self.vocabulary.tiles(word)

    def spelled(self, typed: str) -> str:
        """A word's true spelling. A hunt's tiles leave out nothing but a noun's capital."""
        word = unicodedata.normalize("NFC", typed.strip().lower())
        usual = self.vocabulary.spelled(word)
        return word if self.hidden and usual.lower() != word else usual

    def points(self, word: str) -> int:
        return points(self.letters(word), self.classic)

    @property
    def score(self) -> int:
        """A hunt scores its hidden words. By points, a quick speller would lose to a slow one."""
        if self.hidden:
            return self.hidden_found
        return sum(map(self.points, self.found)) - REROLL_COST * self.rerolls

    @property
    def ranking_score(self) -> int:
        """Release 1.0's name for the score that a hunt is ranked by."""
        return self.score

    @property
    def best_word(self) -> str:
        """The highest-scoring word: the first played, on a tie."""
        return max(self.found, key=self.points, default="")

    def hidden_on(self, index: int) -> list[str]:
        return [word for word in self.hidden if self.places.get(word, 0) == index]

    @property
    def still_hidden(self) -> list[str]:
        return [word for word in self.hidden if word not in self.found]

    @property
    def sought(self) -> list[str]:
        """The words still hidden in the board in play."""
        return [word for word in self.hidden_on(self.index) if word not in self.found]

    @property
    def bare_nouns(self) -> dict[str, str]:
        """The tiles of each hidden noun without its article → the word: "bär" → "der Bär"."""
        # Of two with one noun, as "der See" and "die See", one that is still sought wins.
        words = sorted(self.hidden, key=self.sought.__contains__)
        language = self.vocabulary.language
        nouns = ((ListEntry(word).without_article(language).letters, word) for word in words)
        return {noun: word for noun, word in nouns if noun != letters_of(word)}

    @property
    def hidden_found(self) -> int:
        return len(self.hidden) - len(self.still_hidden)

    @property
    def hunt_complete(self) -> bool:
        return bool(self.hidden) and not self.still_hidden


def points(word: str, classic: bool = False) -> int:
    return CLASSIC_POINTS[min(len(word), len(CLASSIC_POINTS) - 1)] if classic else len(word)


def play_word(game: Game, typed: str) -> Game:
    # No message repeats the word, which may be a rude one.
    if word := _hidden_word(game, typed):
        _check_hidden(game, word)
    elif game.hidden and (word := game.bare_nouns.get(letters_of(typed))):
        _check_hidden(game, word)
        raise Unfinished(_("Good! Now write it with its article in front."))
    else:
        word = game.spelled(typed)
        _check_other(game, word)
    if len(game.found) >= MAX_WORDS:
        raise Refused(_("This game can’t hold any more words. Well done!"))
    return replace(game, found=game.found | {word: game.places.get(word, game.index)})


def is_near_miss(game: Game, typed: str) -> bool:
    """Whether it is nearly one of the words sought, as "freind" is, or "Ei" for "das Ei"."""

    def bare(word: str) -> str:
        return plain_letters(letters_of(word)).casefold()  # Which makes ss of ß.

    nouns = (ListEntry(word).without_article().written for word in game.sought)
    return bool(get_close_matches(bare(typed), map(bare, {*game.sought, *nouns}), 1, NEARLY))


def _hidden_word(game: Game, typed: str) -> str | None:
    """The hidden word with these tiles. "its" finds itself first, and "it's" the next time."""
    letters = letters_of(typed) if game.hidden else ""
    matches = {w: compare(typed, ListEntry(w)) for w in game.hidden if letters_of(w) == letters}
    same = [word for word, match in matches.items() if match.has_same_tiles]
    return min(same, key=lambda word: (word in game.found, matches[word].value), default=None)


def _check_hidden(game: Game, word: str) -> None:
    if word in game.found:
        raise Refused(_("You already played that word."))
    if word not in game.sought and find_path(game.board, letters_of(word)) is None:
        raise Refused(_("That word is on a later board."))


def _check_other(game: Game, word: str) -> None:
    letters = game.letters(word).lower()
    if len(tiles_of(letters, game.board.qu) or letters) < MIN_TILES:
        raise Refused(_("Too short. Use at least two tiles."))
    if len(letters) < game.min_letters:
        raise Refused(_("Too short. Use at least %(count)d letters.") % {"count": game.min_letters})
    if letters in map(str.lower, map(game.letters, game.found)):
        raise Refused(_("You already played that word."))
    if find_path(game.board, letters) is None:
        why = _("That word is not on the board.")
    elif game.check_dictionary and not game.vocabulary.accepts(word):
        why = _("That word is not in the dictionary.")
        if game.hidden:
            why = _("That is not one of the hidden words.")
    elif is_rude(word, game.vocabulary):
        why = _("That word is not allowed here.")
    else:
        return
    if game.hidden and is_near_miss(game, word):
        why = _("Nearly! Check the spelling and try again.")
    raise Refused(why)


def check_reroll(game: Game) -> None:
    if game.hidden:
        raise Refused(_("A spelling hunt has only one board for each word."))
    if game.rerolls >= MAX_REROLLS:
        raise Refused(_("There are no re-rolls left in this game."))


def reroll(game: Game, board: Board) -> Game:
    check_reroll(game)
    return replace(game, boards=(*game.boards, board))


def nudge(game: Game) -> Game:
    """Give away one more tile of the word that was last nudged, or else of the first sought."""
    if not game.sought:
        raise Refused(_("There are no more first letters to show."))
    word = nudged_word(game) or game.sought[0]
    if given_letters(game, word) == letters_of(word):
        raise Refused(_("That is the whole word. Follow the rings."))
    return replace(game, nudged=(*game.nudged, word))


def nudged_word(game: Game) -> str | None:
    sought = game.sought
    return next((word for word in reversed(game.nudged) if word in sought), None)


def given_letters(game: Game, word: str) -> str:
    """The start of a hidden word that nudges have given away."""
    tiles = tiles_of(letters_of(word), game.board.qu) or ""
    return spelling(tiles[: game.nudged.count(word)], game.board.qu)
