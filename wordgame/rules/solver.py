"""Finding every word on a board."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from threading import Lock

from puzzles.words.dictionary import Vocabulary, accepted_words, load_language, usual_spellings
from puzzles.words.languages import ENGLISH
from wordgame.rules.board import MAX_SIDE, Board, spelling, tiles_of
from wordgame.rules.tracing import find_path

MIN_TILES = 2

# A node maps each tile that can come next to its node. It holds _END if a word stops there.
_Node = dict[str, "_Node"]
_END = "."
_LEAF: _Node = {_END: {}}
_BUILDING = Lock()
_LAST_CHARACTER = chr(0x10FFFF)
MAX_REMEMBERED = 30_000
_STUTTER = re.compile(r"(.{1,3})\1\1")


class Lexicon:
    """A word list as a trie that shares its equal branches, which saves most of the memory."""

    def __init__(self, words: Iterable[str]) -> None:
        plain = set()
        # "aaaaaaaa" has millions of paths on a board of As, and the trie would walk them all.
        self._stuttering = set()
        for word in words:
            tiles = tiles_of(word)
            if tiles and _STUTTER.search(tiles):
                self._stuttering.add(word)
            elif tiles and MIN_TILES <= len(tiles) <= MAX_SIDE**2:
                plain.add(tiles)
        self._root = _build(sorted(plain), 0, {"": _LEAF}) if plain else {}

    def words_on(self, board: Board) -> set[str]:
        found = []
        touching = board.neighbours
        free = list(board.tiles)  # A cell on the current path holds "".
        if not board.qu:
            free = ["" if tile == "q" else tile for tile in free]  # The trie's "q" spells "qu".

        def walk(cell: int, node: _Node, prefix: str) -> None:
            own, free[cell] = free[cell], ""
            for neighbour in touching[cell]:
                if free[neighbour] in node:
                    tile = free[neighbour]
                    child = node[tile]
                    if _END in child:
                        found.append(prefix + tile)
                    if child is not _LEAF:
                        walk(neighbour, child, prefix + tile)
            free[cell] = own

        for cell, tile in enumerate(free):
            if tile in self._root:
                walk(cell, self._root[tile], tile)
        return {*map(spelling, found), *_traceable(board, self._stuttering)}


class SortedLexicon:
    """A sorted list that is searched as a trie would be. It is slower, but needs no building."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        """`spellings` has each word by its tiles."""
        self._spellings, self._sorted = spellings, sorted(spellings)
        self._following = lru_cache(MAX_REMEMBERED)(self._find_following)

    def words_on(self, board: Board) -> set[str]:
        found, touching, spellings = set(), board.neighbours, self._spellings
        faces = [spelling(tile, board.qu) for tile in board.tiles]
        free = list(board.tiles)  # A cell on the current path holds _END.

        def walk(cell: int, prefix: str) -> None:
            own, free[cell] = free[cell], _END
            following = self._following(prefix)
            for neighbour in touching[cell]:
                if free[neighbour] in following:
                    if (longer := prefix + faces[neighbour]) in spellings:
                        found.add(spellings[longer])
                    walk(neighbour, longer)
            free[cell] = own

        for cell, face in enumerate(faces):
            walk(cell, face)
        return found

    def _find_following(self, prefix: str) -> str:
        """The letters that come after this start in any word."""
        words, following = self._sorted, ""
        at = bisect_left(words, prefix + _END)
        while at < len(words) and words[at].startswith(prefix):
            following += words[at][len(prefix)]
            at = bisect_left(words, prefix + following[-1] + _LAST_CHARACTER, at)
        return following


def _build(words: list[str], depth: int, built: dict[str, _Node]) -> _Node:
    """The node for sorted words that agree in their first `depth` tiles."""
    endings = " ".join([word[depth:] for word in words])
    if endings in built:
        return built[endings]
    node: _Node = {}
    if len(words[0]) == depth:
        node, words = dict(_LEAF), words[1:]
    for tile, group in groupby(words, itemgetter(depth)):
        node[tile] = _build(list(group), depth + 1, built)
    built[endings] = node
    return node


def _traceable(board: Board, words: Iterable[str]) -> set[str]:
    return {word for word in words if len(find_path(board, word) or ()) >= MIN_TILES}


def dictionary_lexicon(language: str = ENGLISH) -> Lexicon | SortedLexicon:
    """English's is built as the site starts. Any other is wanted at once, by its first player."""
    if language != ENGLISH:
        load_language(language)
        return _sorted_lexicon(language)
    with _BUILDING:  # Threads that each built one would hold far more memory between them.
        return _english_lexicon()


@cache
def _english_lexicon() -> Lexicon:
    return Lexicon(accepted_words())


@cache
def _sorted_lexicon(language: str) -> SortedLexicon:
    return SortedLexicon(usual_spellings(language))


@lru_cache(maxsize=16)  # A whole class looks back at one board at the same moment.
def solve(board: Board, vocabulary: Vocabulary) -> frozenset[str]:
    """Every word that would be accepted on this board, in its true spelling."""
    lexicon = dictionary_lexicon(vocabulary.language)
    allowed = _traceable(board, vocabulary.allowed)
    words = lexicon.words_on(board).union(map(vocabulary.spelled, allowed))
    return frozenset(word for word in words if not vocabulary.blocks(word))
