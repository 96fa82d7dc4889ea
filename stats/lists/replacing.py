"""Asking whether new words replace a list that they are like. Only their owner can know.

To replace a list is to edit it, so nothing has to tell a correction from another group's words.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from operator import itemgetter
from typing import Any
from zlib import crc32

from django.utils.translation import gettext as _

from puzzles.words.entries import Entries, ListEntry, caseless
from puzzles.words.grammar import without_article
from puzzles.words.reading.checking import sameness
from puzzles.words.reading.doubts import first_few
from stats.lists import keeping, outdating
from stats.models import Player, WordList
from stats.spelling.corrections import corrections_in
from stats.spelling.practice import MAX_SPELLING_WORDS, own_lists

KEEP_BOTH = "both"
AS_IT_IS = "-stored"  # After a list's answer: play that list, and forget the new words.
ALIKE = 0.5
MAX_LISTS_OFFERED = 3
MAX_WORDS_NAMED = 12
# With more, a list has enough words that are just the same.
MAX_RESPELT = 20

_Rank = tuple[bool, bool, float]  # Whether it is the answer, has the same name, and how alike.


@dataclass
class Replacement:
    """What a stored list would become."""

    word_list: WordList
    new: Entries
    new_name: str = ""
    may_change: bool = False  # The answer holds if the new words are changed after it.

    @cached_property
    def answer(self) -> str:
        """It stands for what was shown, so an old page can't undo a later edit."""
        shown = self.word_list.entries, None if self.may_change else (self.new, self.name)
        return f"{self.word_list.key}-{crc32(repr(shown).encode())}"

    @cached_property
    def name(self) -> str:
        own = self.word_list.name
        if not self.new_name or keeping.is_called(self.word_list, self.new_name):
            return own
        return keeping.unused_name(self.word_list.owner, self.new_name)

    @cached_property
    def corrections(self) -> dict[str, str]:
        return corrections_in(self.word_list.entries, self.new)

    @cached_property
    def entries(self) -> Entries:
        """A list is often typed again without its sentences."""
        old = {each.written: each.note for each in self.word_list.entries.entries}
        new = {each.written for each in self.new.entries}
        # A word's capitals may have been corrected, yet a list may have both "Arm" and "arm".
        gone = {caseless(word): note for word, note in old.items() if word not in new}
        for typo, word in self.corrections.items():
            gone[caseless(word)] = _respelt(old[typo], typo, word)
        notes = {word: old.get(word, gone.get(caseless(word), "")) for word in new}
        kept = (ListEntry(e.written, e.note or notes[e.written]) for e in self.new.entries)
        return Entries(tuple(kept), self.new.language)

    @property
    def differences(self) -> list[str]:
        vocabulary = self.word_list.owner.vocabulary  # A table that was refused may be rude.
        stored = self.word_list.entries.without_blocked(vocabulary)
        fit = self.entries.without_blocked(vocabulary)
        old = {sameness(each.written): each.note for each in stored.entries}
        new = {sameness(each.written): each.note for each in fit.entries}
        named = {
            _("Takes out: %(words)s."): [word for word in old if word not in new],
            _("Adds: %(words)s."): [word for word in new if word not in old],
            _("Changes the sentence or meaning of: %(words)s."): [
                word for word, note in new.items() if old.get(word, note) != note
            ],
        }
        lines = [
            text % {"words": first_few(words, MAX_WORDS_NAMED)}
            for text, words in named.items()
            if words
        ]
        lines = lines or [_("The words are the same.")]
        if self.name != self.word_list.name:
            lines.append(_("Renames it “%(name)s”.") % {"name": self.name})
        if stored.language != self.new.language:
            lines.append(_("Changes its language."))
        staying = {*map(caseless, new), *map(caseless, self.corrections)}
        lost = [word for word, note in old.items() if note and caseless(word) not in staying]
        if lost and not all(new.values()):
            lines.append(
                _("Drops the sentence or meaning of: %(words)s.")
                % {"words": first_few(lost, MAX_WORDS_NAMED)}
            )
        if self.entries != self.new:
            lines.append(_("Keeps the sentences and meanings of the words that stay."))
        return lines

    @property
    def outdated(self) -> list[str]:
        """What would keep the old words."""
        changed = copy(self.word_list)
        changed.entries = self.entries
        return outdating.after_change(changed, self.word_list.entries)


@dataclass
class Question:
    """For `stats/lists/question.html`. With no options, there is nothing to ask."""

    name: str = ""  # Of its radio buttons.
    answer: str = ""
    title: str = ""  # Of the new list, if there are several.
    options: list[Replacement] = field(default_factory=list)
    same: WordList | None = None  # It has all that the new list has.

    def offer(self, option: Replacement) -> None:
        if option.entries == option.word_list.entries and option.answer != self.answer:
            self.same = self.same or option.word_list
        elif len(self.options) < MAX_LISTS_OFFERED:
            self.options.append(option)

    def ask_only_about_typos(self) -> None:
        self.options = [each for each in self.options if each.corrections]

    def names(self, word_list: WordList) -> bool:
        """Whether the answer is about that list, as it is now or was before."""
        return self.answer.startswith(str(word_list.key))

    @property
    def chosen(self) -> Replacement | None:
        return next((each for each in self.options if each.answer == self.answer), None)

    @property
    def unchanged(self) -> WordList | None:
        """The stored list, if that is to be played in place of the new words."""
        named = (each for each in self.options if each.answer + AS_IT_IS == self.answer)
        return next((each.word_list for each in named), None)

    @property
    def is_open(self) -> bool:
        is_done = self.same and self.names(self.same)  # The answer was sent twice.
        is_answered = self.chosen or self.unchanged or self.answer == KEEP_BOTH
        return bool(self.options) and not (is_answered or is_done)


def questions(
    owner: Player | None,
    lists: Sequence[tuple[str, Entries]],
    answers: Mapping[str, Any],
    in_table: bool = False,
) -> list[Question]:
    """One for each new list, with its name if it has one. A table shows what will be saved."""
    asked = [
        Question(key := f"replaces-{index}", answers.get(key, ""), name * (len(lists) > 1))
        for index, (name, _entries) in enumerate(lists)
    ]

    def claims_on(stored: WordList) -> Iterator[tuple[_Rank, Question, Replacement]]:
        for question, (name, entries) in zip(asked, lists, strict=True):
            likeness = likeness_of(stored, entries)
            if likeness >= ALIKE or question.names(stored):
                rank = question.names(stored), keeping.is_called(stored, name), likeness
                may_change = in_table and likeness >= ALIKE
                yield rank, question, Replacement(stored, entries, name, may_change)

    # A stored list is offered to only one of the new ones, or the second would replace the first.
    stored = own_lists(owner) if owner and lists else ()
    best = (max(claims_on(each), key=itemgetter(0), default=None) for each in stored)
    for _rank, question, option in sorted(filter(None, best), key=itemgetter(0), reverse=True):
        question.offer(option)
    return asked


def likeness_of(stored: WordList, entries: Entries) -> float:
    """How much of the longer list the two share. A word that is nearly there counts nearly."""
    if len(entries) > MAX_SPELLING_WORDS:
        return 0
    old = {caseless(without_article(word)) for word in stored.words}
    new = {caseless(without_article(each.written)) for each in entries.entries}
    gone, come = old - new, new - old
    may_be_respelt = old & new and max(len(gone), len(come)) <= MAX_RESPELT
    respelt = [word for word in gone if may_be_respelt and get_close_matches(word, come, 1, 0.7)]
    return (len(old & new) + 0.9 * len(respelt)) / max(len(old), len(new))


def _respelt(note: str, typo: str, word: str) -> str:
    """A sentence may have the typo too, and with another article."""
    typo, word = without_article(typo), without_article(word)

    def in_its_place(found: re.Match[str]) -> str:
        return word[0].upper() + word[1:] if found[0][0].isupper() else word

    return re.sub(rf"\b{re.escape(typo)}\b", in_its_place, note, flags=re.I)
