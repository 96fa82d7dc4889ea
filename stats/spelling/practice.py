"""What a player should practise next, from their lists and their tries."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from django.db.models import QuerySet
from django.utils import timezone

from puzzles.words.entries import Entries, ListEntry
from stats.models import Player, WordList
from stats.spelling.mastery import Known, Mastery, State, Word, mastery_of, tries_at

# A longer list is a dictionary for the board builder, and nobody's spellings.
MAX_SPELLING_WORDS = 300
# More than a school year of them.
MAX_LISTS_REVIEWED = 60
REVIEW_WORDS = 3
TRICKY_WORDS = 10
SECURE_WORDS_REST = timedelta(days=7)


@dataclass(frozen=True)
class Lesson:
    """A list that a player is learning, and the level of help that was set with it, if any."""

    word_list: WordList
    level: str = ""


# Each gives the lists that have been set for a player, the latest first. Higher apps add theirs.
SET_LISTS: list[Callable[[Player], Sequence[Lesson]]] = []


@dataclass
class Practice:
    """Words come from the lists as they are now, so a corrected typo is never taught again."""

    player: Player

    @cached_property
    def lessons(self) -> list[Lesson]:
        """This week's first: what a teacher set comes before the player's own."""
        return [
            *(lesson for set_for in SET_LISTS for lesson in set_for(self.player)),
            *map(Lesson, own_lists(self.player)),
        ]

    @property
    def lists(self) -> list[WordList]:
        return [lesson.word_list for lesson in self.lessons]

    @property
    def listed(self) -> set[ListEntry]:
        return {entry for each in self.lists for entry in each.entries.entries}

    @cached_property
    def known(self) -> Known:
        return mastery_of(self.player.tries.all())[self.player.pk]

    @cached_property
    def this_week(self) -> Entries:
        if not self.lessons:
            return Entries()
        return self.lessons[0].word_list.entries.without_blocked(self.player.vocabulary)

    @cached_property
    def _words_this_week(self) -> list[Word]:
        return [Word(self.this_week.language, each.written) for each in self.this_week.entries]

    @cached_property
    def states(self) -> list[State]:
        """Of this week's words, the best known first."""
        states = (self.known[word].state for word in self._words_this_week)
        return sorted(states, key=list(State).index)[::-1]

    @property
    def secure_this_week(self) -> int:
        return self.states.count(State.SECURE)

    @cached_property
    def tricky(self) -> Entries:
        """The longest neglected, in one language: that of the latest list that has any."""
        tricky = [(word, entry) for word, entry in self._tried() if self.known[word].is_tricky]
        if not tricky:
            return Entries()
        language = tricky[0][0].language
        words = Entries(
            tuple(entry for word, entry in tricky if word.language == language), language
        )
        return most_needed(words, self.known, TRICKY_WORDS)

    def to_review(self) -> tuple[ListEntry, ...]:
        """A few words of earlier lists, to follow this week's."""
        language, today = self.this_week.language, timezone.localdate()
        due = tuple(
            entry
            for word, entry in self._tried()
            if word.language == language
            and word not in self._words_this_week
            and _is_due(self.known[word], today)
        )
        return most_needed(Entries(due, language), self.known, REVIEW_WORDS).entries

    def _tried(self) -> Iterator[tuple[Word, ListEntry]]:
        """Each word that the player has tried, once, as its latest list has it."""
        seen = set()
        for lesson in self.lessons:
            words = lesson.word_list.entries
            vocabulary = self.player.vocabulary.in_language(words.language)
            for entry in words.entries:
                word = Word(words.language, entry.written)
                is_new = word not in seen and word in self.known and self.known[word].last_tried
                if is_new and not entry.is_blocked(vocabulary):
                    seen.add(word)
                    yield word, entry


def own_lists(player: Player) -> QuerySet[WordList]:
    """Those that a player may be learning, the latest first."""
    own = player.word_lists.filter(size__range=(1, MAX_SPELLING_WORDS))
    return own.order_by("-changed_at", "-pk")[:MAX_LISTS_REVIEWED]


def words_by_need(word_list: WordList) -> dict[str, list[str]]:
    """Its owner's tricky words, and the rest by their state's value. Empty until one is tried."""
    if word_list.size > MAX_SPELLING_WORDS:
        return {}
    owner, language = word_list.owner_id, word_list.language
    known = mastery_of(tries_at([owner], language, word_list.words))[owner]
    found: dict[str, list[str]] = {}
    for word in word_list.words if known else ():
        mastery = known[Word(language, word)]
        found.setdefault("tricky" if mastery.is_tricky else mastery.state.value, []).append(word)
    return found


def most_needed(words: Entries, known: Known, count: int) -> Entries:
    """At most so many, in the list's order. Secure words are dropped first, then recent ones."""

    def urgency(entry: ListEntry) -> tuple[bool, date]:
        mastery = known[Word(words.language, entry.written)]
        return mastery.state == State.SECURE, mastery.last_tried or date.min

    chosen = set(sorted(words.entries, key=urgency)[:count])
    return Entries(tuple(entry for entry in words.entries if entry in chosen), words.language)


def _is_due(mastery: Mastery, today: date) -> bool:
    rest = SECURE_WORDS_REST if mastery.state == State.SECURE else timedelta(days=1)
    return mastery.last_tried is not None and mastery.last_tried + rest <= today
