"""Finding every word on a board."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from threading import Lock

from puzzles.words.dictionary import Vocabulary, accepted_words
from puzzles.words.languages import ENGLISH
from wordgame.rules.board import MAX_SIDE, Board, spelling, tiles_of
from wordgame.rules.tracing import find_path

MIN_TILES = 2

# A node maps each tile that can come next to its node. It holds _END if a word stops there.
_Node = dict[str, "_Node"]
_END = "."
_LEAF: _Node = {_END: {}}
_BUILDING = Lock()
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


def dictionary_lexicon(language: str = ENGLISH) -> Lexicon:
    with _BUILDING:  # Threads that each built one would hold far more memory between them.
        return _dictionary_lexicon(language)


@cache
def _dictionary_lexicon(language: str) -> Lexicon:
    return Lexicon(accepted_words(language))


@lru_cache(maxsize=16)  # A whole class looks back at one board at the same moment.
def solve(board: Board, vocabulary: Vocabulary) -> frozenset[str]:
    """Every word that would be accepted on this board."""
    lexicon = dictionary_lexicon(vocabulary.language)
    words = lexicon.words_on(board) | _traceable(board, vocabulary.allowed)
    return frozenset(word for word in words if not vocabulary.blocks(word))
