"""Words that were spelt right, but with the wrong capitals. That is no miss."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import QuerySet

from puzzles.words.entries import Entries
from puzzles.words.grammar import GERMAN
from puzzles.words.reading.capitals import capital_lost, may_be_unmeant
from puzzles.words.sentences import has_capital_in_sentence
from stats.models import SpellingTry
from stats.spelling.mastery import Word


def with_telling_capitals(words: Entries) -> list[Word]:
    """Those of a list's words whose capitals, or lack of them, are part of the spelling."""
    language = words.language
    unmeant = may_be_unmeant([each.written for each in words.entries], language)
    written = (each.written for each in words.entries if not has_capital_in_sentence(each))
    cased = (word for word in written if language == GERMAN or word != word.lower())
    return [Word(language, word) for word in cased if word not in unmeant]


def slips_in(tries: QuerySet[SpellingTry], words: Sequence[Word]) -> defaultdict[int, set[Word]]:
    """By a player's id, those of the words whose latest right try had the wrong capitals."""
    wanted = {(word.language, word.written): word for word in words}
    right = tries.filter(word__in={word.written for word in words}, is_right=True)
    rows = right.order_by("day", "pk").values_list("player_id", "language", "word", "typed")
    latest = {(player, language, word): typed for player, language, word, typed in rows}
    slips = defaultdict(set)
    for (player, language, written), typed in latest.items():
        if typed != written and (word := wanted.get((language, written))) and is_slip(typed, word):
            slips[player].add(word)
    return slips


def is_slip(typed: str, word: Word) -> bool:
    """In German a needless capital is one too."""
    is_inside = capital_lost(word.written[1:], typed[1:])  # An article may have one, by its place.
    is_needless = typed.istitle() and (word.written.islower() or bool(is_inside))
    return (word.language == GERMAN and is_needless) or bool(capital_lost(typed, word.written))
