"""Spell it for a class."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from random import Random
from typing import Any
from uuid import UUID

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzles.pipeline import moves, prepared
from puzzles.refusal import Refused
from puzzles.web.wording import describe_stars, describe_words
from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import Entries
from stats.contracts.activities import Activity, Entrant, Progress, Puzzle
from stats.spelling.practice import MAX_SPELLING_WORDS
from wordgame.spelling import listing, play
from wordgame.spelling.forms import LEVELS, LevelForm
from wordgame.spelling.models import SpellingGame
from wordgame.spelling.rules.game import Level
from wordgame.spelling.rules.slips import slip


class SpellIt(Activity):
    """A puzzle's data is its `words` and its `level`."""

    slug = "spell"
    kind = "wordgame"
    name = _("Spell it")
    description = _("Hear each word and spell it, with no clock.")
    picture = "spelling/picture.html"
    form = LevelForm
    word_list = "required"
    is_spelling = True
    tests_spelling = True
    scores_stars = True
    has_letters = False  # Words are shown just as they are written.

    def make_puzzle(
        self, choices: Mapping[str, Any], words: Sequence[str], vocabulary: Vocabulary, rng: Random
    ) -> Puzzle:
        entries, level = Entries.of(words), choices["level"]
        if not 0 < len(entries) <= MAX_SPELLING_WORDS:
            text = _("Spell it needs a list of 1 to %(limit)d words.")
            raise Refused(text % {"limit": MAX_SPELLING_WORDS})
        data = {"words": entries.to_json(), "level": str(level)}
        return Puzzle(data, self.describe(data), note=self.note_on(data))

    def describe(self, data: Mapping[str, Any]) -> str:
        count = min(len(Entries.from_json(data["words"])), play.MAX_WORDS)
        return f"{describe_words(count)} · {LEVELS[Level(data['level'])]}"

    def note_on(self, data: Mapping[str, Any]) -> str:
        if len(Entries.from_json(data["words"])) <= play.MAX_WORDS:
            return ""
        text = _("This list is long, so each pupil gets the %(count)d words they most need.")
        return text % {"count": play.MAX_WORDS}

    def start(
        self, data: Mapping[str, Any], entrants: Sequence[Entrant], return_url: str
    ) -> dict[int, UUID]:
        words, level = Entries.from_json(data["words"]), Level(data["level"])
        players = [entrant.player for entrant in entrants]
        games = [
            play.new_game(player, play.one_sitting(player, words), level, return_url=return_url)
            for player in players
        ]
        return {game.player_id: game.pk for game in SpellingGame.objects.bulk_create(games)}

    def describe_score(self, score: int) -> str:
        return describe_stars(score)

    def game_url(self, game_id: UUID) -> str:
        return reverse("spelling:game", args=[game_id])

    def progress(self, game_ids: Collection[UUID]) -> dict[int, Progress]:
        games = prepared.among(SpellingGame, game_ids)
        return {game.player_id: _progress(game) for game in games}

    def end(self, game_ids: Collection[UUID]) -> None:
        SpellingGame.objects.filter(pk__in=game_ids).finish_each(play.finish)

    def close_at(self, game_ids: Collection[UUID], moment: datetime) -> None:
        SpellingGame.objects.filter(pk__in=game_ids).update(closes_at=moment)

    def rehearse(self, game_id: UUID, skill: float, rng: Random) -> None:
        with moves.changing(SpellingGame.objects.filter(pk=game_id)) as game:
            while not game.is_over:
                state = game.state
                word = state.entry.written
                has_help = state.go.level != Level.WRITE or state.is_second_go or state.go.misses
                chance = skill ** (len(word) / (9 if has_help else 7))
                typed = word if rng.random() < chance or state.go.misses[1:] else slip(word, rng)
                play.try_word(game, typed, timezone.now())


def _progress(game: SpellingGame) -> Progress:
    state = game.state
    result = listing.describe_result(state.right_first_time, len(state.words), state.untried)
    return Progress(
        summary=result if game.is_over else game.summary,
        score=state.stars,
        finished=game.is_over,
        fraction=state.words_done / len(state.words),
        idle_since=None if game.is_over else game.changed_at,
        right_first_time=state.right_first_time,
    )
