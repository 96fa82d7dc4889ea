"""A game of Spell it.

go      one word's turn, from when it is given until it is spelt right
try     one answer within a go
level   how much help a go gives
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from puzzles.refusal import Refused, Unfinished
from puzzles.translation import gettext as _
from puzzles.words.entries import Entries, ListEntry, Match, caseless, compare
from puzzles.words.grammar import BEFORE_A_FORM, without_article
from puzzles.words.sentences import is_from_sentence
from wordgame.spelling.rules.marking import fills_the_gap

MAX_TRY_LENGTH = 128
MISSES_BEFORE_COPYING = 2
# The share of words right first time that earns a second and a third star.
STAR_SHARES = (0.5, 0.9)


class Level(StrEnum):
    """From the most help to the least."""

    COPY = "copy"
    TILES = "tiles"
    WRITE = "write"


def is_right(typed: str, entry: ListEntry) -> bool:
    """Nobody can hear the full stop of "Mrs."."""
    wanted = ListEntry(entry.written.removesuffix("."))
    return compare(typed.removesuffix("."), wanted) in {Match.EXACT, Match.CAPITALS}


@dataclass(frozen=True)
class Go:
    word: int  # Its place in the list.
    level: Level
    misses: tuple[str, ...] = ()
    # The try that ended it.
    answer: str = ""


@dataclass(frozen=True)
class Result:
    """How one word went."""

    entry: ListEntry
    goes: tuple[Go, ...]
    level: Level  # The game's.

    @property
    def misses(self) -> list[str]:
        return [typed for go in self.goes for typed in go.misses]

    @property
    def is_tried(self) -> bool:
        return any(go.misses or go.answer for go in self.goes)

    @property
    def is_faultless(self) -> bool:
        return self.is_tried and not self.misses

    @property
    def is_right_first_time(self) -> bool:
        """And without asking for more help."""
        return self.is_faultless and self.goes[0].level == self.level

    @property
    def is_done(self) -> bool:
        return self.is_faultless or sum(bool(go.answer) for go in self.goes) > 1


@dataclass(frozen=True)
class Game:
    """Every word has a go, in order. Then each that was missed has one more."""

    words: Entries
    level: Level
    # The last is the one in play, until the game is complete.
    goes: tuple[Go, ...]

    @classmethod
    def new(cls, words: Entries, level: Level) -> "Game":
        return cls(words, level, (Go(0, level),))

    @property
    def go(self) -> Go:
        return self.goes[-1]

    @property
    def entry(self) -> ListEntry:
        return self.words.entries[self.go.word]

    @property
    def is_second_go(self) -> bool:
        return len(self.goes) > len(self.words)

    @property
    def is_complete(self) -> bool:
        return bool(self.go.answer)

    @cached_property
    def results(self) -> list[Result]:
        goes: list[list[Go]] = [[] for _entry in self.words.entries]
        for go in self.goes:
            goes[go.word].append(go)
        pairs = zip(self.words.entries, goes, strict=True)
        return [Result(entry, tuple(own), self.level) for entry, own in pairs]

    @property
    def right_first_time(self) -> int:
        return sum(result.is_right_first_time for result in self.results)

    @property
    def words_done(self) -> int:
        return sum(result.is_done for result in self.results)

    @property
    def untried(self) -> int:
        return sum(not result.is_tried for result in self.results)

    @property
    def stars(self) -> int:
        """Any try at all earns one. A word that needed extra help counts half towards the rest."""
        if not any(result.is_tried for result in self.results):
            return 0
        faultless = sum(result.is_faultless for result in self.results)
        share = (faultless + self.right_first_time) / 2 / len(self.words)
        return 1 + sum(share >= needed for needed in STAR_SHARES)


def try_word(game: Game, typed: str) -> Game:
    typed, go = " ".join(typed.split()), game.go
    if not typed:
        raise Refused(_("Write the word first."))
    if len(typed) > MAX_TRY_LENGTH or not typed.isprintable():
        raise Refused(_("That doesn’t look like a word. Have another go."))
    if is_right(typed, game.entry):
        return _go_on(_with_go(game, replace(go, answer=typed)))
    if request := _what_is_lacking(game, typed):
        raise Unfinished(request)
    # Further slips in copying say nothing new, so only the latest is kept.
    misses = (*go.misses[:MISSES_BEFORE_COPYING], typed)
    level = Level.COPY if len(misses) >= MISSES_BEFORE_COPYING else go.level
    return _with_go(game, Go(go.word, level, misses))


def _what_is_lacking(game: Game, typed: str) -> str:
    """Of a try that fills a gap on the screen, or differs only before the word. It is no miss."""
    entry, language = game.entry, game.words.language
    first = entry.written.partition(" ")[0]
    if is_right(typed, entry.without_article(language)):
        if first.lower() != "to":
            return _("Good! Now write it with its article in front.")
        return _("Good! Now write it with “%(word)s” in front.") % {"word": "to"}
    if first in BEFORE_A_FORM and is_right(f"{first} {typed}", entry):
        return _("Good! Now write it with “%(word)s” in front.") % {"word": first}
    if is_right(without_article(typed, language), entry):
        return _("Good! Now write it without the article.")
    if is_right(typed, entry.as_in_note()):
        return _("Good! Now write the other words too.")
    if is_from_sentence(typed, entry, language):
        return _("That is another form of the word. Try again!")
    if game.go.misses and fills_the_gap(typed, game.go.misses[-1], entry.written):
        return _("Good! Now write the whole word.")
    # The youngest check after each letter or sound. But tiles that make "eg" misspell "egg".
    is_a_sound = len(typed) <= min(2, len(entry.written) / 2)
    may_be_early = game.go.level == Level.COPY or (game.go.level == Level.TILES and is_a_sound)
    if may_be_early and caseless(typed) in caseless(entry.written):
        return _("Write the whole word, then press Check.")
    return ""


def more_help(game: Game) -> Game:
    """Give this go the next level of help."""
    if game.go.level == Level.COPY:
        raise Refused(_("Here is the word. Copy it letter by letter."))
    level = Level.TILES if game.go.level == Level.WRITE else Level.COPY
    return _with_go(game, replace(game.go, level=level))


def _with_go(game: Game, go: Go) -> Game:
    return replace(game, goes=(*game.goes[:-1], go))


def _go_on(game: Game) -> Game:
    count = len(game.words)
    order = [*range(count), *(go.word for go in game.goes[:count] if go.misses)]
    if len(game.goes) == len(order):
        return game
    return replace(game, goes=(*game.goes, Go(order[len(game.goes)], game.level)))
