"""Every link of a position, as sets of bits that a search can join quickly."""

from collections.abc import Iterable, Iterator
from functools import cache, reduce
from itertools import combinations
from operator import and_, or_

from sudoku.rules.expert.terms import Link
from sudoku.rules.grid import DIGITS_IN, Mark, Shape
from sudoku.rules.techniques import Position, crossings

Node = tuple[Mark, ...]

# Larger almost locked sets are slow to search, and too much to hold in one's head.
MAX_SET_CELLS = 4


def bits(mask: int) -> Iterator[int]:
    """The numbers of a mask's bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def plain_links(position: Position) -> Iterator[Link]:
    """The strong links of cells with two digits, and of digits with two places or groups."""
    for cell, mask in enumerate(position.candidates):
        if mask.bit_count() == 2:
            one, two = position.marks([cell])
            yield Link((one,), (two,), True, cells=(cell,))
    for unit, places_of in enumerate(position.places):
        for digit, places in places_of.items():
            for halves in _halves(position.shape, unit, places):
                start, end = (tuple(Mark(c, digit) for c in half) for half in halves)
                yield Link(start, end, True, unit)


@cache
def _halves(shape: Shape, unit: int, places: int) -> list[list[list[int]]]:
    """The ways to part these places in two, each one cell or where a box and a line cross."""
    parts = [*(1 << place for place in range(shape.size)), *crossings(shape)[unit]]
    return [
        [[shape.units[unit][place] for place in bits(half)] for half in (part, places ^ part)]
        for part in parts
        if part & places == part < places ^ part and places ^ part in parts
    ]


def set_links(position: Position) -> Iterator[Link]:
    """N cells of a unit with N + 1 digits lack only one, so any two are strongly linked."""
    masks = position.candidates
    for size in range(2, MAX_SET_CELLS + 1):
        position.pause()
        for unit in position.shape.units:
            empty = [cell for cell in unit if masks[cell]]
            # All but one of a unit's empty cells say no more than the one left over does.
            for cells in combinations(empty, size) if size < len(empty) - 1 else ():
                digits = DIGITS_IN[reduce(or_, [masks[cell] for cell in cells])]
                if len(digits) == size + 1:
                    nodes = [position.marks(cells, [digit]) for digit in digits]
                    yield from (Link(a, b, True, None, cells) for a, b in combinations(nodes, 2))


class Graph:
    """Nodes are numbered, smallest first. Each list has, for each node, a mask of others."""

    def __init__(self, position: Position, links: Iterable[Link]) -> None:
        self.shape, self.marks = position.shape, position.marks
        self._links: dict[tuple[Node, Node], Link] = {}
        for link in links:
            self._links.setdefault((link.start, link.end), link)
        self.nodes = sorted(dict.fromkeys(n for ends in self._links for n in ends), key=len)
        number = {node: index for index, node in enumerate(self.nodes)}
        self.strong = [0] * len(self.nodes)
        for start, end in self._links:
            self.strong[number[start]] |= 1 << number[end]
            self.strong[number[end]] |= 1 << number[start]

        live, enemies = set(position.marks(self.shape.cells)), _enemies(self.shape)
        # The marks that go when a node is on, and for each mark, the nodes that do that to it.
        self.victims = [live.intersection(*(enemies[mark] for mark in n)) for n in self.nodes]
        killers = dict.fromkeys(live, 0)
        for index, victims in enumerate(self.victims):
            for mark in victims:
                killers[mark] |= 1 << index
        self.weak = [reduce(and_, [killers[mark] for mark in node]) for node in self.nodes]
        # The nodes that share a victim with each: a chain between the two rules it out.
        self.partners = [reduce(or_, [killers[m] for m in marks], 0) for marks in self.victims]

    def strong_link(self, one: int, two: int) -> Link:
        start, end = self.nodes[one], self.nodes[two]
        link = self._links.get((start, end)) or self._links[end, start]
        return link._replace(start=start, end=end)

    def weak_link(self, one: int, two: int) -> Link:
        start, end = self.nodes[one], self.nodes[two]
        if start[0].digit != end[0].digit:
            return Link(start, end, False, cells=(start[0].cell,))
        units = self.shape.shared_units(mark.cell for mark in start + end)
        return Link(start, end, False, units[0] if units else None)


@cache
def _enemies(shape: Shape) -> dict[Mark, frozenset[Mark]]:
    return {
        Mark(cell, digit): frozenset(
            [Mark(peer, digit) for peer in shape.peers[cell]]
            + [Mark(cell, other) for other in shape.digits if other != digit]
        )
        for cell in shape.cells
        for digit in shape.digits
    }
