"""An author's own word lists, and the vocabulary that they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cache, lru_cache
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.refusal import Refused
from puzzles.words.dictionary import Vocabulary
from puzzles.words.lists import MAX_LIST_WORDS
from scrabble.boards import library
from scrabble.boards.models import OwnList
from scrabble.rules.board import MAX_SIDE
from scrabble.rules.suggesting import WordIndex, common_index
from stats.models import Player
from stats.throttling.limits import Limit

MAX_LISTS = 20
LONG_LIST_WORDS = 1000
# For the whole site: one may take megabytes, and a visitor who drops their cookie is a new author.
LONG_LISTS = Limit(
    "long lists",
    times=40,
    per=timedelta(days=1),
    refusal=gettext_lazy("Many long lists were added here today. Try a shorter one, or tomorrow."),
)


@dataclass(frozen=True)
class AuthorVocabulary(Vocabulary):
    """Looks words up in the lists' indexes, which take a tenth of the memory of a set."""

    lists: tuple[WordIndex, ...] = ()

    def accepts(self, word: str) -> bool:
        in_a_list = any(word in index for index in self.lists) and not self.blocks(word)
        return in_a_list or super().accepts(word)

    @property
    def sources(self) -> list[WordIndex]:
        """Where suggestions come from, the most fitting first."""
        spellings = [index for index in self.lists if not index.is_a_dictionary]
        return [*spellings, WordIndex(self.allowed), _themed_index(), common_index()]


def vocabulary_of(author: Player, source_words: Sequence[str] = ()) -> AuthorVocabulary:
    lists = (WordIndex(source_words), *map(_index, author.own_lists.values_list("pk", flat=True)))
    return AuthorVocabulary(author.vocabulary.allowed, author.vocabulary.blocked, lists)


@transaction.atomic
def add_list(author: Player, name: str, words: Sequence[str]) -> OwnList:
    sizes = author.own_lists.values_list("size", flat=True)
    if len(sizes) >= MAX_LISTS or sum(sizes) + len(words) > MAX_LIST_WORDS:
        raise Refused(
            _("You can keep %(lists)d lists, with %(words)d words in all. Delete one first.")
            % {"lists": MAX_LISTS, "words": MAX_LIST_WORDS}
        )
    if len(words) > LONG_LIST_WORDS:
        LONG_LISTS.spend()
    return author.own_lists.create(name=name, size=len(words), words="\n".join(words))


@lru_cache(maxsize=MAX_LISTS)
def _index(list_id: UUID) -> WordIndex:
    text = "".join(OwnList.objects.filter(pk=list_id).values_list("words", flat=True))
    return WordIndex(word for word in text.split() if len(word) <= MAX_SIDE)


@cache
def _themed_index() -> WordIndex:
    """The words of the shipped boards, which young children know."""
    return WordIndex({w.text.lower() for choice in library.shipped() for w in choice.board.words})
