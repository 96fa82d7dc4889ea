"""What the buttons on a result lead to."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from puzzles.words.entries import Entries, ListEntry, caseless
from puzzles.words.reading.checking import sameness
from stats.models import WordList
from stats.spelling.corrections import correction_of
from stats.spelling.practice import REVIEW_WORDS, Practice
from wordgame.spelling.models import SpellingGame
from wordgame.spelling.play import MAX_WORDS


@dataclass
class Repeat:
    """A game's words as the lists have them now, so that a corrected typo isn't taught again."""

    game: SpellingGame

    @cached_property
    def missed(self) -> Entries:
        return self._now(result.entry for result in self.game.state.results if result.misses)

    @cached_property
    def whole(self) -> Entries:
        if self.is_of_its_list and self._own_list:
            return self._own_list.entries.without_blocked(self.game.player.vocabulary)
        # The few that another list shares with a deleted one are not the same game.
        is_gone = 2 * len(self._all_now) < len(self.game.state.words)
        return Entries() if is_gone else self._all_now

    @cached_property
    def is_of_its_list(self) -> bool:
        """A list also says what came instead of words that have gone with no correction."""
        if self._own_list is None:
            return False
        return self._own_list.size <= MAX_WORDS or len(self._all_now) < len(self.game.state.words)

    @property
    def may_have_less_help(self) -> bool:
        """A few missed or tricky words say too little of whether the child is ready for that."""
        return self._own_list is not None and not self.goes_back_to_list

    @property
    def goes_back_to_list(self) -> bool:
        return self.game.is_of_some_words and self.is_of_its_list

    @property
    def review(self) -> tuple[ListEntry, ...]:
        """The game's words from other lists, to follow `whole`."""
        if self.game.is_of_some_words:
            return ()
        others = (entry for entry in self._all_now.entries if entry not in self.whole.entries)
        return tuple(others)[-REVIEW_WORDS:]

    @cached_property
    def _all_now(self) -> Entries:
        return self._now(self.game.state.words.entries)

    @cached_property
    def _lists(self) -> list[WordList]:
        return Practice(self.game.player).lists

    @cached_property
    def _own_list(self) -> WordList | None:
        return next((each for each in self._lists if each.name == self.game.name), None)

    def _now(self, wanted: Iterable[ListEntry]) -> Entries:
        state, own = self.game.state, self._own_list
        played = {caseless(entry.written) for entry in state.words.entries}
        language = own.language if own else state.words.language
        # A list may have been renamed, and a game may draw on several. The latest has the say.
        listed = {
            sameness(entry.written): entry
            for each in reversed(self._lists)
            if each.language == language
            and (each is own or played.intersection(map(caseless, each.words)))
            for entry in each.entries.entries
        }
        others = [word for word in listed if caseless(word) not in played]
        # A word's capitals may have changed, yet a list may have both "March" and "march".
        same = {caseless(word): word for word in listed} | {word: word for word in listed}
        written = (sameness(entry.written) for entry in wanted)
        found = (
            same.get(word) or same.get(caseless(word)) or correction_of(word, language, others)
            for word in written
        )
        words = Entries(tuple(listed[word] for word in dict.fromkeys(found) if word), language)
        return words.without_blocked(self.game.player.vocabulary)
