"""One list's grid of pupils by words. Its number of queries is the same for any class."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from statistics import mode

from classroom.models import Pupil, SchoolClass
from classroom.spelling import lessons
from classroom.spelling.lessons import Given
from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import Entries
from stats.models import SpellingTry, WordList
from stats.spelling.capital_slips import slips_in, with_telling_capitals
from stats.spelling.mastery import Mastery, State, Word, mastery_of, tries_at
from stats.spelling.misspellings import is_fit_to_show

MISSPELLINGS_A_WORD = 3


@dataclass(frozen=True)
class Row:
    pupil: Pupil
    masteries: Sequence[Mastery]

    @cached_property
    def states(self) -> list[State]:
        return [mastery.state for mastery in self.masteries]

    @property
    def secure(self) -> int:
        return self.states.count(State.SECURE)


@dataclass(frozen=True)
class Column:
    word: str
    secure: int
    # What was typed, and by how many pupils, the commonest first.
    misspellings: Sequence[tuple[str, int]]


@dataclass
class Grid:
    """It has the pupils who were given the list, or all if nobody was or `everyone` is asked."""

    school_class: SchoolClass
    word_list: WordList
    everyone: bool = False

    @cached_property
    def words(self) -> Entries:
        return self.word_list.entries.without_blocked(self.school_class.vocabulary)

    @cached_property
    def given(self) -> dict[Pupil, list[Given]]:
        """For the whole class: each time that the pupil was given this list."""
        rounds = lessons.with_list(lessons.spelling_rounds(self.school_class.pk), self.word_list)
        return {
            pupil: [each for each in given if each.list_id == self.word_list.pk]
            for pupil, given in lessons.given_to(self.school_class.register(), rounds).items()
        }

    @cached_property
    def pupils(self) -> list[Pupil]:
        return [row.pupil for row in self.rows]

    @property
    def others(self) -> int:
        return len(self.given) - len(self.pupils)

    @cached_property
    def rows(self) -> list[Row]:
        language, written = self.words.language, [entry.written for entry in self.words.entries]
        known = mastery_of(tries_at([pupil.player_id for pupil in self.given], language, written))
        words = [Word(language, each) for each in written]
        own_words = ((pupil, known[pupil.player_id]) for pupil in self.given)
        rows = [Row(pupil, [own[word] for word in words]) for pupil, own in own_words]
        return [row for row in rows if self.everyone or self._was_given(row)] or rows

    def _was_given(self, row: Row) -> bool:
        """A list from before a pupil joined counts only once they have tried some of it."""
        has_tried = any(state != State.NOT_TRIED for state in row.states)
        return any(has_tried or not each.was_before_joining for each in self.given[row.pupil])

    @cached_property
    def columns(self) -> list[Column]:
        states = [row.states for row in self.rows]
        vocabulary = self.school_class.vocabulary.in_language(self.words.language)
        return [
            Column(
                entry.written,
                [own[place] for own in states].count(State.SECURE),
                _commonest([row.masteries[place] for row in self.rows], vocabulary),
            )
            for place, entry in enumerate(self.words.entries)
        ]

    @property
    def misspelt(self) -> list[Column]:
        """The word with the commonest misspelling first."""
        columns = [column for column in self.columns if column.misspellings]
        return sorted(columns, key=lambda column: -column.misspellings[0][1])

    @cached_property
    def capital_slips(self) -> list[tuple[str, list[Pupil]]]:
        """Each word, with the pupils whose latest right try had the wrong capitals."""
        words = with_telling_capitals(self.words)
        tries = SpellingTry.objects.filter(player__in=[each.player_id for each in self.pupils])
        slips = slips_in(tries, words)
        found = ((word, [p for p in self.pupils if word in slips[p.player_id]]) for word in words)
        return [(word.written, pupils) for word, pupils in found if pupils]

    @property
    def needy(self) -> list[Row]:
        return [row for row in self.rows if row.secure < len(self.words)]

    def needs(self, row: Row) -> Entries:
        """The words that are not yet secure."""
        pairs = zip(self.words.entries, row.states, strict=True)
        needed = tuple(entry for entry, state in pairs if state != State.SECURE)
        return Entries(needed, self.words.language)


def _commonest(masteries: Sequence[Mastery], vocabulary: Vocabulary) -> list[tuple[str, int]]:
    """Tries that differ only in capitals are one misspelling, shown as it was most often typed."""
    pupils = Counter(
        slip for each in masteries for slip in {typed.lower() for typed in each.misspellings}
    )
    in_order = sorted(pupils, key=lambda slip: (-pupils[slip], slip))
    fit = (slip for slip in in_order if is_fit_to_show(slip, vocabulary))
    tries = [typed for each in masteries for typed in each.misspellings]
    return [
        (mode(typed for typed in tries if typed.lower() == slip), pupils[slip])
        for slip in islice(fit, MISSPELLINGS_A_WORD)
    ]
