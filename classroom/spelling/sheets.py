"""Each child's one-page report: what they learnt in a period, and what to practise."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate

from django.db.models import Q, QuerySet, Value

from classroom.models import Allotment, Entry, Pupil, SchoolClass
from classroom.spelling import lessons
from puzzles.words.entries import ListEntry
from stats.models import SpellingTry, WordList
from stats.spelling.capital_slips import slips_in, with_telling_capitals
from stats.spelling.corrections import is_corrected
from stats.spelling.mastery import Known, State, Word, mastery_of
from stats.spelling.practice import MAX_SPELLING_WORDS

# How much of a page each part may fill, in letters. A word's gap counts as GAP of them.
ROOM_FOR_LEARNT = 1100
ROOM_FOR_OTHERS = 220
ROOM_FOR_CAPITALS = 80
TAKEN_BY_CAPITALS = 300  # From the learnt words' room, with their heading.
GAP = 4


@dataclass(frozen=True)
class Words:
    """As many as fit, and how many there are."""

    shown: Sequence[Word]
    count: int

    @classmethod
    def fitting(cls, words: Sequence[Word], room: int) -> "Words":
        used = accumulate(len(word.written) + GAP for word in words)
        return cls(words[: sum(total <= room for total in used)], len(words))

    @property
    def more(self) -> int:
        return self.count - len(self.shown)


@dataclass(frozen=True)
class Sheet:
    pupil: Pupil
    learnt: Words
    nearly: Words
    to_practise: Words
    # Of the newest list that the pupil was given.
    not_tried: Words
    # Made secure, but left out. That is a guess, so the teacher is told.
    typos: Sequence[str]
    # Right when last spelt, but for a capital.
    capitals: Words

    @property
    def is_empty(self) -> bool:
        parts = self.learnt, self.nearly, self.to_practise, self.not_tried
        return not any(part.count for part in parts)


def sheets(
    school_class: SchoolClass, pupils: Sequence[Pupil], first: date, last: date
) -> list[Sheet]:
    """As things stood at the end of the last day."""
    tries = SpellingTry.objects.filter(player__in=[p.player_id for p in pupils], day__lte=last)
    known = mastery_of(tries)
    rounds = lessons.spelling_rounds(school_class.pk).filter(started_at__date__lte=last)
    given = lessons.given_to(pupils, rounds)
    lists = _lists(school_class, pupils).order_by("-changed_at", "-pk")
    words_of = {each.pk: _words(each) for each in lists}
    # Only these are to be practised, so that a typo that has since been corrected is not.
    listed = {word for words in words_of.values() for word in words}
    as_listed = {word: word for word in listed}  # With the latest list's capitals and marks.
    words, vocabulary = listed.union(*known.values()), school_class.vocabulary
    blocked = {
        word
        for word in words
        if ListEntry(word.written).is_blocked(vocabulary.in_language(word.language))
    }
    typos = {word for word in words - listed - blocked if _was_a_typo(word, listed)}
    left_out = blocked | typos
    had = _lists_had(pupils)
    telling = [word for each in lists for word in with_telling_capitals(each.entries)]
    slips = slips_in(tries, telling)

    def words_in(list_ids: set[int]) -> set[Word]:
        return {word for each in list_ids for word in words_of.get(each, ())}

    def fitting(words: Iterable[Word], room: int = ROOM_FOR_OTHERS) -> Words:
        return Words.fitting([word for word in words if word not in left_out], room)

    def sheet(pupil: Pupil, own: Known) -> Sheet:
        tried = (as_listed.get(word, word) for word in own)
        latest_first = sorted(tried, key=lambda word: own[word].last_tried or last, reverse=True)
        # A pair from two groups plays one of their lists, which the other need not learn.
        theirs = had[pupil.pk, False].union(each.list_id for each in given[pupil])
        borrowed = words_in(had[pupil.pk, True])
        to_learn = listed - (borrowed - words_in(theirs)) if borrowed else listed
        states = {word: own[word].state for word in latest_first if word in to_learn}
        newest = words_of.get(next(iter(lessons.levels(given[pupil])), 0), [])
        learnt = [word for word in latest_first if (day := own[word].secured_on) and day >= first]
        capitals = fitting((w for w in states if w in slips[pupil.player_id]), ROOM_FOR_CAPITALS)
        return Sheet(
            pupil,
            learnt=fitting(learnt, ROOM_FOR_LEARNT - (TAKEN_BY_CAPITALS if capitals.count else 0)),
            nearly=fitting(_in_state(states, State.RIGHT_ONCE)),
            to_practise=fitting(_in_state(states, State.NEEDS_PRACTICE, State.WITH_HELP)),
            not_tried=fitting(word for word in newest if word in listed and word not in own),
            typos=[word.written for word in learnt if word in typos],
            capitals=capitals,
        )

    return [sheet(pupil, known[pupil.player_id]) for pupil in pupils]


def _lists_had(pupils: Sequence[Pupil]) -> defaultdict[tuple[int, bool], set[int]]:
    """In any class: by a pupil's id, and by whether the list was only a partner's."""
    lists: defaultdict[tuple[int, bool], set[int]] = defaultdict(set)
    dealt = lessons.LIST_DEALT
    entries = Entry.objects.filter(pupil__in=pupils).values_list("pupil", "is_partners_part", dealt)
    allotted = Allotment.objects.filter(pupil__in=pupils).values_list("pupil", Value(False), dealt)
    for pupil_id, is_partners, list_id in entries.union(allotted):
        lists[pupil_id, bool(is_partners)].add(list_id)
    return lists


def _lists(school_class: SchoolClass, pupils: Sequence[Pupil]) -> QuerySet[WordList]:
    """The teacher's, and those that the pupils played or were set in another teacher's class."""
    had = Q(owner__teacher=school_class.teacher_id)
    for rows in (Entry.objects.all(), Allotment.objects.all()):
        theirs = rows.filter(pupil__in=pupils)
        had |= Q(pk__in=theirs.values_list(lessons.LIST_DEALT))
    return WordList.objects.filter(had, size__lte=MAX_SPELLING_WORDS)


def _was_a_typo(word: Word, listed: set[Word]) -> bool:
    """Any other word that is on no list now was still learnt."""
    spellings = [each.written for each in listed if each.language == word.language]
    return is_corrected(word.written, word.language, spellings)


def _words(word_list: WordList) -> list[Word]:
    return [Word(word_list.language, written) for written in word_list.words]


def _in_state(states: dict[Word, State], *wanted: State) -> list[Word]:
    return [word for each in wanted for word, state in states.items() if state == each]
