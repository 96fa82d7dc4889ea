"""What an answer must hold to bring an open page up to date."""

from collections.abc import Iterator, Sequence

from django.utils.functional import cached_property

from scrabble import commentary
from scrabble.display import TableView, latest_tiles
from scrabble.models import Occupant
from scrabble.parts import Part, Title
from scrabble.rules.game import Event

MAX_VERSION_DIGITS = 10


class Changes:
    """While only tiles have moved, their events tell what changed. Otherwise, anything may have."""

    def __init__(self, me: Occupant, version: str) -> None:
        self.table, self.state = TableView(me), me.game.state
        is_number = version.isdecimal() and len(version) <= MAX_VERSION_DIGITS
        seen = me.game.events_seen_at(int(version)) if is_number else None
        self.is_whole, self.seen = seen is None, seen or 0

    @cached_property
    def events(self) -> Sequence[Event]:
        return self.state.log[self.seen :]

    @property
    def has_words(self) -> bool:
        return self.is_whole or any(event.words for event in self.events)

    @property
    def has_players(self) -> bool:
        """Whose turn can be skipped is among them, at any table but a class's."""
        return self.is_whole or (self._has_drawn and not self.table.game.is_set)

    def parts(self) -> Iterator[Part]:
        table = self.table
        yield from (table.news_line(), table.prompt(), table.marks())
        if self.is_whole or self._has_drawn:
            yield from (Title(table.whose_turn), table.piles(), table.swap())
        if self.is_whole:
            yield from map(table.square, self.state.board.letters)
            yield from table.seats()
            yield from table.chips()
        elif self.events:
            yield from self._moved()

    @property
    def _has_drawn(self) -> bool:
        """Whether anyone has finished playing, which is when the pool and the turn change."""
        still_playing = 0 if self.state.to_exchange else self.state.played
        return len(self.events) > still_playing

    def _moved(self) -> Iterator[Part]:
        table, state, events = self.table, self.state, self.events
        covered = {event.cell for event in events if event.cell}
        were_latest = latest_tiles(state.log[: self.seen], turn=events[0].seat)
        yield from map(table.square, covered | (were_latest.keys() ^ table.latest.keys()))

        seats = {state.turn, *(event.seat for event in events)}
        if len(table.me.own_seats) > 1:  # Their first hand is in front between their turns.
            seats.add(table.me.seat)
        yield from map(table.seat, seats)

        for number, word in enumerate(state.board.words):
            if not covered.isdisjoint(word.cells):
                yield table.chip(number)
        yield from commentary.log(table.game, self.seen)
