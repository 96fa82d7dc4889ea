"""The vocabulary that an author's word lists add up to."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, lru_cache
from uuid import UUID

from puzzles.words.dictionary import Vocabulary, load_language
from puzzles.words.entries import Entries, ListEntry, letters_of
from scrabble.boards import library
from scrabble.boards.models import OwnList
from scrabble.rules.board import MAX_SIDE, Word
from scrabble.rules.names import everyday_names
from scrabble.rules.suggesting import DICTIONARY_SIZE, WordIndex, common_index
from stats.lists import keeping
from stats.models import Player, WordList

CACHED_INDEXES = 40


class ListIndex(WordIndex):
    """An index that also knows how its words are written."""

    def __init__(self, written: Iterable[str], is_a_dictionary: bool = False) -> None:
        words = [(letters_of(word), word) for word in written]
        super().__init__({letters for letters, _word in words if len(letters) <= MAX_SIDE})
        self.is_a_dictionary = is_a_dictionary
        self._written: dict[str, list[str]] = {}
        for letters, word in words:
            if not (is_a_dictionary and word.isalpha()):  # A file's capitals are seldom meant.
                self._written.setdefault(letters, []).append(word)

    def written(self, letters: str) -> list[str]:
        return self._written.get(letters, [])


@dataclass(frozen=True)
class AuthorVocabulary(Vocabulary):
    """Looks words up in the lists' indexes, which take a tenth of the memory of a set."""

    lists: tuple[WordIndex, ...] = ()

    def accepts(self, word: str) -> bool:
        in_a_list = any(word in index for index in self.lists) and not self.blocks(word)
        return in_a_list or super().accepts(word)

    def entries_for(self, typed: str) -> Iterator[ListEntry]:
        """The ways that these letters are written, in the board's own list first."""
        letters = letters_of(typed)
        for index in self.lists:
            if isinstance(index, ListIndex):
                yield from map(ListEntry, index.written(letters))
        name = everyday_names(self.language).get(letters)
        if name and not super().accepts(letters):
            yield ListEntry(name)
        elif (spelled := self.spelled(letters)).istitle() and spelled.lower() == letters:
            yield ListEntry(spelled)  # A German noun.

    def as_listed(self, word: Word) -> Word:
        entry = None if word.spelling else next(self.entries_for(word.text), None)
        return word.written_as(entry.written) if entry else word

    @property
    def sources(self) -> list[WordIndex]:
        """Where suggestions come from, the most fitting first."""
        spellings = [index for index in self.lists if not index.is_a_dictionary]
        themed = _themed_index(self.language)
        return [*spellings, WordIndex(self.allowed), themed, common_index(self.language)]


def vocabulary_of(author: Player, source_words: Sequence[str] = ()) -> AuthorVocabulary:
    """In the language of `source_words`, which is the board's list."""
    source, policy = Entries.of(source_words), author.vocabulary
    load_language(source.language)
    stored = author.word_lists.values_list("key", "changed_at", "size")
    short = tuple((key, changed) for key, changed, size in stored if size < DICTIONARY_SIZE)
    long = [((key, changed),) for key, changed, size in stored if size >= DICTIONARY_SIZE]
    lists = (
        ListIndex(entry.written for entry in source.entries),
        _index(short, is_a_dictionary=False),
        *(_index(one, is_a_dictionary=True) for one in long),
    )
    return AuthorVocabulary(policy.allowed, policy.blocked, lists, language=source.language)


def add_list(author: Player, name: str, words: Sequence[str]) -> OwnList:
    own_list = OwnList(owner=author, author=author)
    keeping.save(own_list, name, Entries.of(words))
    return own_list


@lru_cache(maxsize=CACHED_INDEXES)
def _index(versions: tuple[tuple[UUID, datetime], ...], is_a_dictionary: bool) -> ListIndex:
    """One index of some lists. When each was last changed is only a part of the cache's key."""
    lists = WordList.objects.filter(key__in=[key for key, _changed in versions])
    written = (word for words in lists.values_list("words", flat=True) for word in words)
    return ListIndex(written, is_a_dictionary)


@cache
def _themed_index(language: str) -> WordIndex:
    """The words of the shipped boards, which young children know."""
    boards = (choice.board for choice in library.shipped(language))
    return WordIndex({letters_of(word.text) for board in boards for word in board.words})
