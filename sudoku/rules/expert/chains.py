"""One search for the shortest chains. Their form then gives them their names."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, reduce
from itertools import chain, islice, pairwise
from operator import or_

from puzzles.pausing import Pause
from sudoku.rules.expert.links import Graph, bits, plain_links, set_links
from sudoku.rules.expert.terms import ExpertTechnique, Link
from sudoku.rules.grid import Shape
from sudoku.rules.techniques import Position, Step

# Bounds on one search: the nodes it may visit, and the equally short chains it may compare.
MAX_VISITS = 150_000
MAX_COMPARED = 60


def chains(technique: ExpertTechnique, position: Position) -> Iterator[Step]:
    """Those of the position's shortest chains that go by this name."""
    uses_sets = technique is ExpertTechnique.ALMOST_LOCKED_SETS
    return (step for step in _shortest(position, uses_sets) if step.technique is technique)


@lru_cache(maxsize=8)  # Each name asks in turn about the same position.
def _shortest(position: Position, uses_sets: bool) -> list[Step]:
    position.pause()
    graph = Graph(position, chain(plain_links(position), set_links(position) if uses_sets else ()))
    paths = islice(_search(graph, position.pause), MAX_COMPARED)
    steps = [_step(graph, path) for path in paths]
    return sorted(steps, key=lambda step: (len(step.pattern), -len(step.removes)))


def _search(graph: Graph, pause: Pause) -> Iterator[list[int]]:
    """Suppose each node off, and spread from all of them a link at a time, until some pay off."""

    @cache
    def onward(node: int) -> int:
        """The nodes that come on, after a weak link and a strong one, when this one is on."""
        return reduce(or_, [graph.strong[off] for off in bits(graph.weak[node])], 0)

    # For each start, the nodes that first come on after one strong link, after two, and so on.
    waves = {start: [on] for start, on in enumerate(graph.strong) if graph.partners[start]}
    visits = 0
    while waves:
        pause()
        for past in waves.values():
            if (visits := visits + past[-1].bit_count()) > MAX_VISITS:
                return
            past.append(reduce(or_, map(onward, bits(past[-1]))) & ~reduce(or_, past))
        # A chain is found from both of its ends, and one will do.
        ends = [
            (start, end)
            for start, past in waves.items()
            for end in bits(past[-1] & graph.partners[start])
            if start <= end
        ]
        if ends:
            yield from (_path(graph, start, end, waves[start], onward) for start, end in ends)
            return
        waves = {start: past for start, past in waves.items() if past[-1]}


def _path(
    graph: Graph, start: int, end: int, waves: list[int], onward: Callable[[int], int]
) -> list[int]:
    """Walk back through the waves, by the smallest nodes."""
    path = [end]
    for wave in reversed(waves[:-1]):
        on = next(node for node in bits(wave) if onward(node) >> path[-1] & 1)
        path += [next(bits(graph.weak[on] & graph.strong[path[-1]])), on]
    return [start, *reversed(path)]


def _step(graph: Graph, path: list[int]) -> Step:
    links = tuple(
        (graph.weak_link if index % 2 else graph.strong_link)(*ends)
        for index, ends in enumerate(pairwise(path))
    )
    shape, strong = graph.shape, links[::2]
    marks = [mark for link in strong for mark in link.start + link.end]
    marks += [mark for link in strong for mark in graph.marks(link.cells)]
    off = {mark for link in strong for mark in link.start}
    pattern = tuple(dict.fromkeys(marks))
    return Step(
        technique=_name(links, shape),
        units=tuple(dict.fromkeys(_home(link, shape) for link in (links[0], links[-1]))),
        pattern=pattern,
        removes=tuple(sorted(graph.victims[path[0]] & graph.victims[path[-1]])),
        shape=shape,
        extras=tuple(mark for mark in pattern if mark in off),
        chain=links,
    )


def _home(link: Link, shape: Shape) -> int:
    """The unit to look in for a strong link."""
    return shape.shared_units(link.cells)[-1] if link.unit is None else link.unit


def _name(links: tuple[Link, ...], shape: Shape) -> ExpertTechnique:
    strong = links[::2]
    nodes = [node for link in strong for node in (link.start, link.end)]
    digits = [node[0].digit for node in nodes]
    is_grouped = any(len(node) > 1 for node in nodes)
    if any(len(link.cells) > 1 for link in strong):
        return ExpertTechnique.ALMOST_LOCKED_SETS
    if len(set(digits)) == 1 and len(strong) == 2 and (name := _short_name(links, shape)):
        return name
    if is_grouped:
        return ExpertTechnique.GROUPED_CHAIN
    if len(set(digits)) == 1:
        return ExpertTechnique.X_CHAIN
    if all(link.cells for link in strong):
        return ExpertTechnique.XY_CHAIN
    if digits == [digits[0], *[digits[1]] * 4, digits[0]]:
        return ExpertTechnique.W_WING
    return ExpertTechnique.ALTERNATING_CHAIN


def _short_name(links: tuple[Link, ...], shape: Shape) -> ExpertTechnique | None:
    """The name, if it has one, of a chain of three links on one digit."""
    first, joint, last = links
    grouped = [link for link in (first, last) if len(link.start + link.end) > 2]
    if grouped:
        is_one_box = len(grouped) == 1 and grouped[0].unit in shape.boxes
        return ExpertTechnique.EMPTY_RECTANGLE if is_one_box else None
    if first.unit in shape.boxes or last.unit in shape.boxes:
        return None
    if (first.unit in shape.rows) != (last.unit in shape.rows):
        is_knotted = shape.shared_units(m.cell for m in joint.start + joint.end)[-1] in shape.boxes
        return ExpertTechnique.TWO_STRING_KITE if is_knotted else None
    return None if joint.unit in shape.boxes else ExpertTechnique.SKYSCRAPER
