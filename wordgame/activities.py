"""The word game for a class: one board for all, or a hunt for its spelling list."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from random import Random
from typing import Any
from uuid import UUID

from django.forms import Form
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from puzzles.pipeline import moves, prepared
from puzzles.refusal import Refused
from puzzles.serving.pacing import give_way
from puzzles.templatetags.pages import clock
from puzzles.web.wording import describe_words, page_language
from puzzles.words.dictionary import Vocabulary
from puzzles.words.languages import ENGLISH, LANGUAGES
from stats.contracts.activities import (
    Activity,
    Entrant,
    Progress,
    Puzzle,
    Review,
    language_to_offer,
)
from stats.models import Player
from wordgame import play
from wordgame.forms import PRESETS, HuntRoundForm, RoundForm
from wordgame.models import WordGame
from wordgame.rules.dealing import deal
from wordgame.rules.hunt import hide
from wordgame.rules.review import best_first, review
from wordgame.rules.setup import Setup
from wordgame.rules.suiting import suited
from wordgame.series import hunt_opening, new_opening
from wordgame.variants import Variant

MAX_UNFOUND = 20


class WordActivity(Activity):
    """A puzzle's data is the opening of a series."""

    kind = "wordgame"

    def start(
        self, data: Mapping[str, Any], entrants: Sequence[Entrant], return_url: str
    ) -> dict[int, UUID]:
        counted = WordGame(**data)
        counted.take_tally()  # Once for the whole class.
        opening = {**data, "tallies": counted.tallies}
        games = [play.new_game(opening, e.player, e.time_factor, return_url) for e in entrants]
        return {game.player_id: game.pk for game in WordGame.objects.bulk_create(games)}

    def time_limit(self, data: Mapping[str, Any]) -> timedelta | None:
        setup = WordGame(**data).setup
        return None if setup.practice else timedelta(minutes=setup.minutes)

    def progress(self, game_ids: Collection[UUID]) -> dict[int, Progress]:
        return {game.player_id: _progress(game) for game in prepared.among(WordGame, game_ids)}

    def end(self, game_ids: Collection[UUID]) -> None:
        games = WordGame.objects.filter(pk__in=game_ids)
        games.finish_each(play.end)
        games.update(is_sealed=True)  # Those whose time had run out may still have taken words.

    def words_played(self, game_id: UUID) -> Collection[str]:
        return [word for game in WordGame.objects.filter(pk=game_id) for word in game.state.found]

    def language_of(self, game_id: UUID) -> str:
        return WordGame.objects.values_list("language", flat=True).get(pk=game_id)

    def review(self, data: Mapping[str, Any], game_ids: Collection[UUID]) -> Review:
        states = {g.player_id: g.state for g in WordGame.objects.filter(pk__in=game_ids)}
        opening = WordGame(**data).state
        played = [word for state in states.values() for word in state.found]
        finders = Counter(map(opening.letters, played))
        # A word on a board that a player never reached says nothing of how hard it is to find.
        missed = {player_id: state.sought for player_id, state in states.items() if state.hidden}
        worth_finding = (
            [word for word in opening.hidden if any(word in words for words in missed.values())]
            if opening.hidden
            else suited(review(opening, 0).missed, played, opening.vocabulary)
        )
        alone = {
            # With the dictionary check off, made-up words stay off the projector.
            player_id: best_first(
                word
                for word in state.found
                if finders[state.letters(word)] == 1
                and (word in state.hidden or state.vocabulary.accepts(word))
            )
            for player_id, state in states.items()
        }
        return Review(
            found_by_one={player_id: words for player_id, words in alone.items() if words},
            found_by_nobody=[w for w in worth_finding if opening.letters(w) not in finders][
                :MAX_UNFOUND
            ],
            spellings_missed=missed,
        )

    def rehearse(self, game_id: UUID, skill: float, rng: Random) -> None:
        with moves.changing(WordGame.objects.filter(pk=game_id)) as game:
            if hidden := game.state.hidden:
                game.started_at -= timedelta(minutes=8 - 6 * skill)
                chances = {word: skill ** (len(word) / 8) for word in hidden}
            else:
                words = [word for word in review(game.state, 0).missed if len(word) > 2]
                chances = {word: skill * 0.3 ** (len(word) - 2.3) for word in words}
            for word, chance in chances.items():
                if rng.random() < chance:
                    with suppress(Refused):  # It is on a board that they didn't reach.
                        play.word(game, word)


def _progress(game: WordGame) -> Progress:
    ran_out = game.is_overdue or (game.is_closed and game.has_time_limit)
    state, finished = game.state, game.is_over or ran_out
    progress = Progress(
        summary=game.summary,
        score=state.score,
        finished=finished,
        fraction=state.hidden_found / len(state.hidden) if state.hidden else None,
        idle_since=None if finished else game.changed_at,
        is_awaited=finished and game.takes_words,
    )
    if not state.hunt_complete:
        return progress
    seconds, nudges = game.seconds_taken, len(state.nudged)
    parts = [_("All %(count)d in %(time)s") % {"count": len(state.hidden), "time": clock(seconds)}]
    if nudges:
        parts.append(ngettext("%(count)d nudge", "%(count)d nudges", nudges) % {"count": nudges})
    return replace(progress, summary=", ".join(parts), hints=nudges, seconds=seconds)


class SameBoard(WordActivity):
    slug = "wordgame"
    name = _("Word game")
    description = _("Everyone gets the same board and races the clock.")
    form = RoundForm
    word_list = "unused"

    def form_for(self, organiser: Player, *args: Any, **kwargs: Any) -> Form:
        form = super().form_for(organiser, *args, **kwargs)
        form.fields["language"].initial = language_to_offer(organiser)
        return form

    def make_puzzle(
        self, choices: Mapping[str, Any], words: Sequence[str], vocabulary: Vocabulary, rng: Random
    ) -> Puzzle:
        setup = Setup(
            minutes=choices["minutes"],
            size=choices["size"],
            weights=PRESETS[choices["letters"]],
            check_dictionary=choices["check_dictionary"],
            rich=choices["rich"],
        ).in_language(choices.get("language") or ENGLISH)
        opening = new_opening(setup, deal(setup, rng, vocabulary), vocabulary)
        return Puzzle(opening, self.describe(opening), note=self.note_on(opening))

    def describe(self, data: Mapping[str, Any]) -> str:
        variant = Variant.of(WordGame(**data).setup)
        is_unexpected = variant.language == ENGLISH != page_language()
        return f"{variant} · {LANGUAGES[ENGLISH]}" if is_unexpected else str(variant)

    def note_on(self, data: Mapping[str, Any]) -> str:
        board = review(WordGame(**data).state, 0)
        note = _("Words on this board: %(all)d. Everyday words among them: %(everyday)d.")
        return note % {"all": len(board.possible), "everyday": len(board.missed)}


class SpellingHunt(WordActivity):
    slug = "hunt"
    name = _("Spelling hunt")
    description = _("Your spelling words are hidden in small boards. Who can find them all?")
    form = HuntRoundForm
    word_list = "required"
    is_spelling = True
    group_choices = ("showing",)

    def make_puzzle(
        self, choices: Mapping[str, Any], words: Sequence[str], vocabulary: Vocabulary, rng: Random
    ) -> Puzzle:
        hunt = hide(words, rng, vocabulary, small_boards=True, pause=give_way)
        data = hunt_opening(hunt, vocabulary, choices.get("showing", "words"), choices["minutes"])
        return Puzzle(data, self.describe(data), hunt.left_out)

    def describe(self, data: Mapping[str, Any]) -> str:
        board_and_clock = replace(Variant.of(WordGame(**data).setup), marks=())
        return f"{describe_words(len(data['hidden']))} · {board_and_clock}"

    def describe_score(self, score: int) -> str:
        return describe_words(score)
