"""Scrabble Junior for a class: everyone is seated at tables that share one board."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil
from random import Random
from typing import Any, cast
from uuid import UUID

from django import forms
from django.db import transaction
from django.db.models import prefetch_related_objects
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext_lazy as _

from puzzles.pipeline import moves, prepared
from puzzles.refusal import Refused
from puzzles.serving.pacing import give_way
from puzzles.web.wording import describe_words
from puzzles.words.alphabets import dictionary_languages
from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import Entries
from puzzles.words.languages import ENGLISH, LANGUAGES
from scrabble import play, tables
from scrabble.boards import library
from scrabble.models import MAX_NAME_LENGTH, WITH_OCCUPANTS, Occupant, ScrabbleGame
from scrabble.rules import computer
from scrabble.rules.board import Board
from scrabble.rules.dealing import MAX_PLAYERS, MIN_PLAYERS, check_players
from scrabble.rules.generating import build_board
from stats.contracts.activities import Activity, Entrant, Progress, Puzzle, language_to_offer
from stats.models import Player, Settings

LIST_BOARD_NAME = _("Class words")


class TablesForm(forms.Form):
    table_size = forms.TypedChoiceField(
        label=_("Pupils at a table"),
        choices=[(size, size) for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)],
        coerce=int,
        initial=3,
        widget=forms.RadioSelect,
    )
    board = forms.ChoiceField(
        label=_("Board"),
        help_text=_("Used when you choose no word list."),
        initial=lambda: library.shipped()[0].key,
    )

    def __init__(self, *args: Any, owner: Player | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.owner = owner
        field = cast(forms.ChoiceField, self.fields["board"])
        boards = library.choices_for(owner, dictionary_languages())
        field.choices = [(each.key, _label(each)) for each in boards]
        if own_language := library.shipped(language_to_offer(owner)):
            field.initial = own_language[0].key

    def clean(self) -> dict[str, Any]:
        return self.cleaned_data | {"owner": self.owner}


class Tables(Activity):
    slug = "scrabble"
    kind = "scrabble"
    name = _("Scrabble Junior")
    description = _("Pupils play at tables of two to four, each on their own device.")
    form = TablesForm
    word_list = "optional"
    has_helper = True

    def form_for(self, organiser: Player, *args: Any, **kwargs: Any) -> TablesForm:
        return TablesForm(*args, owner=organiser, **kwargs)

    def make_puzzle(
        self, choices: Mapping[str, Any], words: Sequence[str], vocabulary: Vocabulary, rng: Random
    ) -> Puzzle:
        if words:
            allowed = Entries.of(words).without_blocked(vocabulary)
            built = build_board(allowed, rng, pause=give_way, vocabulary=vocabulary)
            board, name, left_out = built.board, str(LIST_BOARD_NAME), built.unplaced
        else:
            choice = library.find(choices["board"], choices.get("owner"))
            board, name, left_out = choice.board, choice.name, ()
            if board.has_blocked_word(vocabulary):
                raise Refused(_("That board has a word that this class blocks. Choose another."))
        check_players(board, MAX_PLAYERS)
        data = {
            "board": board.to_json(),
            "name": name,
            "is_from_list": bool(words),
            "table_size": choices["table_size"],
        }
        return Puzzle(data, self.describe(data), tuple(left_out))

    def describe(self, data: Mapping[str, Any]) -> str:
        name = LIST_BOARD_NAME if data.get("is_from_list") else data["name"]
        count = len(Board.from_json(data["board"]).words)
        summary = ngettext("%(name)s, %(count)d word", "%(name)s, %(count)d words", count)
        return summary % {"name": name, "count": count}

    @transaction.atomic
    def start(
        self, data: Mapping[str, Any], entrants: Sequence[Entrant], return_url: str
    ) -> dict[int, UUID]:
        board = Board.from_json(data["board"])
        with_helper = set(
            Settings.objects.filter(
                player__in=[entrant.player for entrant in entrants], outline_playable_cells=True
            ).values_list("player", flat=True)
        )
        games: dict[int, UUID] = {}
        for group in _groups(entrants, data["table_size"]):
            occupants = [
                Occupant(
                    player=each.player,
                    given_name=_numbered_name(each),
                    time_factor=each.time_factor,
                    helper=each.helper or each.player.pk in with_helper,
                )
                for each in group
            ]
            occupants = tables.with_an_opponent(occupants)
            game = play.start(board, data["name"], occupants, return_url=return_url)
            games |= {each.player.pk: game.pk for each in group}
        return games

    def describe_score(self, score: int) -> str:
        return describe_words(score)

    def progress(self, game_ids: Collection[UUID]) -> dict[int, Progress]:
        # Oldest first, so that a pupil who was seated again is shown at their latest table.
        games = sorted(prepared.among(ScrabbleGame, game_ids), key=lambda game: game.started_at)
        prefetch_related_objects(games, WITH_OCCUPANTS)
        return {
            occupant.player_id: _progress(occupant)
            for game in games
            for occupant in game.seating
            if occupant.player_id
        }

    def end(self, game_ids: Collection[UUID]) -> None:
        ScrabbleGame.objects.filter(pk__in=game_ids).finish_each(play.finish)

    def withdraw(self, game_id: UUID, player_id: int) -> None:
        with moves.changing(ScrabbleGame.objects.filter(pk=game_id)) as game:
            game.left_at = game.changed_at  # Taking out its last pupil ends it.
            for occupant in game.seating:
                if occupant.player_id == player_id:
                    tables.withdraw(occupant)

    def hand_over(self, game_id: UUID, player_id: int, to_id: int) -> None:
        with moves.changing(ScrabbleGame.objects.filter(pk=game_id)) as game:
            game.occupants.filter(player=player_id).update(player=to_id, given_name="")

    def rehearse(self, game_id: UUID, skill: float, rng: Random) -> None:
        with moves.changing(ScrabbleGame.objects.filter(pk=game_id)) as game:
            while not game.is_over and len(game.state.covered) < skill * len(
                game.state.board.letters
            ):
                play.move_on(game, computer.move(game.state, computer.Level.EASY, rng))


def _label(choice: library.Choice) -> str:
    """A shipped board's name is translated, which would hide that its words are English."""
    is_english = choice.level != "own" and choice.board.language == ENGLISH
    is_foreign = is_english and not (get_language() or ENGLISH).startswith(ENGLISH)
    mark = f" · {LANGUAGES[ENGLISH]}" if is_foreign else ""
    return f"{choice.name}{mark} ({choice.level_name})"


def _groups(entrants: Sequence[Entrant], size: int) -> list[list[Entrant]]:
    """Random groups, as even as can be. An odd pupil out makes a pair into a three."""
    shuffled = play.rng.sample(entrants, len(entrants))
    count = min(ceil(len(entrants) / size), max(1, len(entrants) // MIN_PLAYERS))
    return [shuffled[first::count] for first in range(count)]


def _numbered_name(entrant: Entrant) -> str:
    """Only for a second Sam. Anyone else's seat follows their own name, even if that changes."""
    number = f" ({entrant.namesake})"
    name = entrant.player.name[: MAX_NAME_LENGTH - len(number)]
    return name + number if entrant.namesake > 1 else ""


def _progress(occupant: Occupant) -> Progress:
    game = occupant.game
    points = game.state.seats[occupant.seat].points
    finished = game.is_over or occupant.has_left
    idle_since = None
    if occupant.away and not finished:
        # They have already kept the table waiting this long.
        idle_since = game.moved_at - play.PATIENCE * occupant.time_factor
    elif occupant is game.current and not finished:
        idle_since = game.moved_at
    return Progress(
        summary=describe_words(points),
        score=points,
        finished=finished,
        fraction=len(game.state.covered) / len(game.state.board.letters),
        idle_since=idle_since,
    )
