"""Giving several players the same boards: a challenge between friends, or a class's round."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
from random import Random
from typing import Any
from uuid import uuid4

from django.db.models import Q
from django.utils import timezone

from puzzles.words.dictionary import Vocabulary
from wordgame.models import WordGame
from wordgame.rules.board import Board
from wordgame.rules.clues import Showing
from wordgame.rules.dealing import deal
from wordgame.rules.game import Game
from wordgame.rules.hunt import Hunt
from wordgame.rules.setup import Setup
from wordgame.rules.solver import solve

MAX_STANDINGS = 40
# A game with no clock counts as left after this long without a move.
MAX_IDLE = timedelta(minutes=15)

# What every game of a series starts with: JSON values for the fields of a WordGame.
Opening = dict[str, Any]


def new_opening(
    setup: Setup, board: Board, vocabulary: Vocabulary, hidden: Sequence[str] = ()
) -> Opening:
    return {
        "series": str(uuid4()),
        "options": asdict(setup) | {"weights": list(setup.weights)},
        "allowed": sorted(vocabulary.allowed),
        "blocked": sorted(vocabulary.blocked),
        "hidden": list(hidden),
        "boards": [str(board)],
        "language": vocabulary.language if hidden else setup.language,
    }


def hunt_opening(hunt: Hunt, vocabulary: Vocabulary, showing: Showing, minutes: int = 0) -> Opening:
    return new_opening(hunt.setup(minutes), hunt.board, vocabulary, hunt.words) | {
        "boards": list(map(str, hunt.boards)),
        "hunt": {
            "showing": showing,
            "places": hunt.places,
            "notes": hunt.notes,
            "left_out": list(hunt.left_out),
            "qu": hunt.board.qu,
        },
    }


def opening_of(game: WordGame, also_blocked: frozenset[str]) -> Opening:
    vocabulary = replace(game.vocabulary, blocked=game.vocabulary.blocked | also_blocked)
    opening = new_opening(game.setup, game.state.boards[0], vocabulary, game.hidden)
    if game.hunt:
        opening |= {"boards": game.boards, "hunt": game.hunt}
    return opening | {"series": str(game.series)}


def next_board(game: WordGame) -> Board:
    """The board that the game's next re-roll brings."""
    index = len(game.boards)
    ahead = WordGame.objects.filter(series=game.series, **{f"boards__{index}__isnull": False})
    if boards := ahead.values_list("boards", flat=True).first():
        board = Board.read(boards[index])
    else:
        # Seeded, so that players who get here at the same moment agree without a shared lock.
        board = deal(game.setup, Random(f"{game.series}/{index}"), game.vocabulary)
    solve(board, game.vocabulary)  # Remembered, so that its tally is quick under the row's lock.
    return board


def is_being_played(game: WordGame) -> bool:
    """Whether a classmate is still looking for words. A teacher's try-out leads elsewhere."""
    now = timezone.now()
    running = WordGame.objects.running().filter(series=game.series, return_url=game.return_url)
    return running.filter(
        Q(deadline__gt=now) | Q(deadline=None, changed_at__gt=now - MAX_IDLE)
    ).exists()


@dataclass(frozen=True)
class Standing:
    """One player of a challenge. Anyone may hold the link, so players go by number, not name."""

    number: int
    is_you: bool
    finished: bool
    state: Game

    @property
    def merit(self) -> tuple[int, int]:
        return self.state.score, -len(self.state.nudged)


def standings(game: WordGame) -> list[Standing]:
    """The game beside the others of its series, best first."""
    others = WordGame.objects.filter(series=game.series).exclude(pk=game.pk).order_by("started_at")
    games = sorted([game, *others[: MAX_STANDINGS - 1]], key=lambda each: each.started_at)
    rows = [
        Standing(number, each == game, each.is_over or each.is_overdue, each.state)
        for number, each in enumerate(games, 1)
    ]
    return sorted(rows, key=lambda row: row.merit, reverse=True)
