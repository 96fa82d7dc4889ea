"""The board of the day: a series that everyone shares, one for each language of the words."""

from collections.abc import Collection
from datetime import date
from random import Random
from threading import Lock

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from puzzles.refusal import Refused
from puzzles.serving.pacing import give_way
from puzzles.words.dictionary import STANDARD
from stats import days
from stats.contracts.dailies import Dailies, Daily, Go, Status
from stats.models import Player, Settings
from stats.throttling.limits import NEW_GAMES
from wordgame import play, series
from wordgame.forms import chosen_setup
from wordgame.models import DailyBoard, WordGame
from wordgame.rules.board import Board
from wordgame.rules.daily import deal_daily
from wordgame.rules.dealing import is_clean
from wordgame.rules.setup import FRIENDLY

KEY = "board"
MAX_BOARDS = 4  # Everyone's, and spares for a class that blocks a word which it spells.
_DEALING = Lock()


def opening_of(day: date, language: str, number: int = 0) -> series.Opening:
    """Of a class that arrives together, one deals. Between processes, the first to save wins."""
    stored = DailyBoard.objects.filter(day=day, language=language, number=number)
    if (found := stored.first()) is None:
        with _DEALING:
            found = stored.first() or _deal(day, language, number)
    return {**found.opening, "day": day}


def start(player: Player, day: date, language: str) -> WordGame:
    """A class's blocked words hold. Its allowed words don't, so that all play for the same ones."""
    vocabulary = player.vocabulary.in_language(language)
    for number in range(MAX_BOARDS):
        opening = opening_of(day, language, number)
        if is_clean(Board.read(opening["boards"][0]), vocabulary):
            NEW_GAMES.spend(player.pk)
            return play.start(opening | {"blocked": sorted(vocabulary.blocked)}, player)
    raise Refused(_("That day’s board spells a word that is not allowed here. Try another day."))


def url_of(day: date) -> str:
    return reverse("wordgame:day", args=[day.isoformat()])


class BoardOfTheDay(Dailies):
    title = gettext_lazy("Word board of the day")

    def offered(self, day: date) -> list[Daily]:
        url = reverse("wordgame:today") if day == timezone.localdate() else url_of(day)
        return [Daily(KEY, _("Play"), url)]

    def goes(self, player: Player, first: date, last: date) -> list[Go]:
        language = chosen_setup(Settings.of(player)).language
        games = WordGame.objects.filter(day__range=(first, last), language=language)
        return [
            Go(game.day, KEY, game.get_absolute_url(), *_status(game), game_id=game.pk)
            for game in days.goes_among(games, player)
            if game.day
        ]

    def streak_days(self, player: Player) -> Collection[date]:
        return days.begun_on_time(WordGame.objects.exclude(finished_at=None), player)


def _deal(day: date, language: str, number: int) -> DailyBoard:
    setup, vocabulary = FRIENDLY.in_language(language), STANDARD.in_language(language)
    seed = f"{day} {language} {number}" if number else f"{day} {language}"
    # Dealt before get_or_create, which would hold the write lock meanwhile.
    board = deal_daily(setup, Random(seed), vocabulary, give_way)
    defaults = {"opening": series.new_opening(setup, board, vocabulary)}
    return DailyBoard.objects.get_or_create(defaults, day=day, language=language, number=number)[0]


def _status(game: WordGame) -> tuple[Status, str]:
    if not game.is_over:
        return Status.BEGUN, ""
    score = game.state.score
    points = ngettext("%(count)d point", "%(count)d points", abs(score))
    return Status.DONE, points % {"count": score}
