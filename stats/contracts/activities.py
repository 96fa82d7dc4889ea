"""How a game is set for a group of players, who all get the same puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Literal
from uuid import UUID

from django.apps import apps
from django.forms import Form
from django.urls import reverse
from django.utils.translation import ngettext

from puzzles.web.wording import page_language
from puzzles.words.alphabets import dictionary_languages
from puzzles.words.dictionary import Vocabulary
from puzzles.words.languages import ENGLISH
from stats.models import Game, GameRecord, Player, Settings

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Puzzle:
    """`data` is JSON that only its activity reads. `summary` is safe to show during play."""

    data: dict[str, Any]
    summary: str
    left_out: tuple[str, ...] = ()
    # For the organiser alone, to judge the puzzle by.
    note: str = ""


@dataclass(frozen=True)
class Entrant:
    player: Player
    time_factor: float = 1.0
    # Show where to play next, whatever the player's own settings say, in a game that can.
    helper: bool = False
    # Tells the player from another of the same name, in a game that shows names. It is 1 for most.
    namesake: int = 1


@dataclass(frozen=True)
class Progress:
    """How one player is doing, with no answer given away."""

    summary: str
    score: int
    finished: bool
    # From 0 to 1, where the game has an end to measure against.
    fraction: float | None = None
    # Since when the game has been waiting for this player to get something right, if it is.
    idle_since: datetime | None = None
    # What it took to complete the puzzle, which settles equal scores. Giving up early must not.
    hints: int = 0
    seconds: float = 0
    # Its time is up, but its device has not been heard from since, and may yet send moves.
    is_awaited: bool = False
    # Answers that were right first time, where the score is stars and so too coarse to show it.
    right_first_time: int = 0


@dataclass(frozen=True)
class Review:
    """The words to talk about afterwards. The mappings are by player id."""

    found_by_one: Mapping[int, Sequence[str]] = field(default_factory=dict)
    found_by_nobody: Sequence[str] = ()
    spellings_missed: Mapping[int, Sequence[str]] = field(default_factory=dict)


class Activity(ABC):
    """One way to play a game together. Its methods take a fixed number of queries to read."""

    slug: ClassVar[str]
    kind: ClassVar[str]
    name: ClassVar["StrOrPromise"]
    description: ClassVar["StrOrPromise"]
    # The organiser's choices. Every field has an initial value, so that none must be touched.
    form: ClassVar[type[Form]]
    word_list: ClassVar[Literal["unused", "optional", "required"]]
    # It teaches a list, so the class is cheered as a whole and the podium is off by default.
    is_spelling: ClassVar[bool] = False
    # It records each try at a word, so it is what a class is set to practise and be tested with.
    tests_spelling: ClassVar[bool] = False
    # Its score is a number of stars, which a report must not pass off as a mark.
    scores_stars: ClassVar[bool] = False
    # The form's choice fields that may differ from group to group, where it has them.
    group_choices: ClassVar[Collection[str]] = ("level",)
    # What a round may switch on for everyone: lower case, and `Entrant.helper`.
    has_letters: ClassVar[bool] = True
    has_helper: ClassVar[bool] = False

    @property
    def picture(self) -> str:
        """The template of a decorative picture."""
        return f"{self.kind}/picture.html"

    def form_for(self, organiser: Player, *args: Any, **kwargs: Any) -> Form:
        """The form, with any choices that are the organiser's own."""
        return self.form(*args, **kwargs)

    @abstractmethod
    def make_puzzle(
        self, choices: Mapping[str, Any], words: Sequence[str], vocabulary: Vocabulary, rng: Random
    ) -> Puzzle:
        """Make the puzzle from the form's cleaned data and a word list, or raise Refused."""

    @abstractmethod
    def start(
        self, data: Mapping[str, Any], entrants: Sequence[Entrant], return_url: str
    ) -> dict[int, UUID]:
        """Start games for any number of entrants, and give each player id's game."""

    def describe(self, data: Mapping[str, Any]) -> str:
        """A puzzle's `summary`, in the present language. With none, the stored one is shown."""
        return ""

    def note_on(self, data: Mapping[str, Any]) -> str:
        """Likewise its `note`."""
        return ""

    def time_limit(self, data: Mapping[str, Any]) -> timedelta | None:
        """How long a game lasts without extra time, if it is against the clock."""
        return None

    def describe_score(self, score: int) -> str:
        return ngettext("%(count)d point", "%(count)d points", score) % {"count": score}

    def game_url(self, game_id: UUID) -> str:
        return reverse(f"{self.kind}:game", args=[game_id])

    @abstractmethod
    def progress(self, game_ids: Collection[UUID]) -> dict[int, Progress]:
        """Progress by player id."""

    @abstractmethod
    def end(self, game_ids: Collection[UUID]) -> None:
        """Finish and record those of the games that are still going."""

    def close_at(self, game_ids: Collection[UUID], moment: datetime) -> None:
        """Have the games take no move from that moment on."""
        for model in apps.get_app_config(self.kind).get_models():
            if issubclass(model, Game):
                model._default_manager.filter(pk__in=game_ids).update(closes_at=moment)

    def forget(self, game_id: UUID, player_id: int) -> None:
        """Take a finished game out of a player's statistics."""
        for record in GameRecord.objects.filter(game_id=game_id, player=player_id):
            words = self.words_played(game_id)
            record.forget(words, self.language_of(game_id) if words else ENGLISH)

    def words_played(self, game_id: UUID) -> Collection[str]:
        """The words that a game added to its player's word frequencies."""
        return ()

    def language_of(self, game_id: UUID) -> str:
        """The language of `words_played`."""
        return ENGLISH

    def withdraw(self, game_id: UUID, player_id: int) -> None:
        """Take a player out of a game. Anyone else in it plays on."""
        self.end([game_id])

    def hand_over(self, game_id: UUID, player_id: int, to_id: int) -> None:
        """Make a player's finished game another's. Its records stay as they are."""
        for model in apps.get_models():
            if Game in model.__mro__ and hasattr(model, "player"):
                model._default_manager.filter(pk=game_id, player=player_id).update(player=to_id)

    def review(self, data: Mapping[str, Any], game_ids: Collection[UUID]) -> Review:
        return Review()

    def rehearse(self, game_id: UUID, skill: float, rng: Random) -> None:  # noqa: B027
        """Play a new game for a while as an invented player, with a skill from 0 to 1."""


def language_to_offer(organiser: Player | None) -> str:
    """Of a class's first round. English is also the setting of someone who has never chosen."""
    own, pages = Settings.of(organiser).word_language, page_language()
    return pages if own == ENGLISH and pages in dictionary_languages() else own
