"""A game in progress, and its result."""

from collections.abc import Iterable
from functools import partial
from random import Random
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from puzzles.pipeline import moves
from puzzles.refusal import NotAMove, Refused
from puzzles.serving import priority
from puzzles.words.cues import as_cue
from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import ListEntry, blanked_note
from puzzles.words.sentences import form_in_sentence
from puzzles.words.skipped import MASK
from stats.identity.visitors import own_game, visitor
from stats.spelling.capital_slips import is_slip, with_telling_capitals
from stats.spelling.misspellings import shown_to_writer
from wordgame.spelling import play
from wordgame.spelling.models import SpellingGame
from wordgame.spelling.repeating import Repeat
from wordgame.spelling.rules import hearing, keys
from wordgame.spelling.rules.game import Game, Level
from wordgame.spelling.rules.marking import mark
from wordgame.spelling.rules.remarks import remark

# Only a game that was set can be ended from outside.
POLL_MS = 3000


@require_safe
def page(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = moves.load(own_game(request, SpellingGame, game_id))
    if game.is_over:
        return _result(request, game)
    if game.exit_url:
        return redirect(game.exit_url)
    context = _context(game)
    extra, *rows = keys.keyboard(context["state"].words)
    context |= {"extra_keys": extra, "key_rows": rows, "poll_ms": POLL_MS if game.is_set else 0}
    return render(request, "spelling/play.html", context)


@priority.move
@require_POST
def move(request: HttpRequest, game_id: UUID) -> HttpResponse:
    stamp = moves.Stamp.of(request)
    action = partial(_act, request=request, stamp=stamp)
    outcome = moves.apply(own_game(request, SpellingGame, game_id), action, stamp)
    return moves.answer(request, outcome, "spelling/play.html#go", _context(outcome.row))


@priority.poll
@require_safe
def poll(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = moves.load(own_game(request, SpellingGame, game_id))
    return moves.answer_poll(request, game, "spelling/play.html#go", _context)


def _act(game: SpellingGame, request: HttpRequest, stamp: moves.Stamp) -> moves.Report[None]:
    """A move names its go, so that a late one is never marked against the next word."""
    data, current = request.POST, str(len(game.goes))
    if data.get("go", current) != current:
        raise Refused(_("That word is done already. Here is the next one."))
    match data.get("action"):
        case "word":
            looked, partner = bool(data.get("looked")), visitor(request).partner
            go = play.try_word(game, data.get("word", ""), stamp.made_at, looked, partner)
            return moves.Report(remark(game.state, go), "good" if go.answer else "plain")
        case "help":
            play.more_help(game)
            return moves.Report()
        case _:
            raise NotAMove


def _context(game: SpellingGame) -> dict[str, Any]:
    state, language = game.state, game.state.words.language
    entry, go, number = as_cue(state.entry, language), state.go, len(state.goes)
    context = {
        "game": game,
        "state": state,
        "number": number,
        # Another form would give the word away, and a gap would ask for that form.
        "note": "" if form_in_sentence(entry, language) else blanked_note(entry),
        "sentence": hearing.sentence(entry, language),
        "must_look": hearing.must_be_shown(entry, state.words),
    }
    if go.level == Level.TILES:
        context["tiles"] = keys.tiles(entry, state.words, Random(game.pk.int + number))
    if go.misses:
        vocabulary = game.player.vocabulary.in_language(state.words.language)
        if shown_to_writer(go.misses[-1], entry, vocabulary) != MASK:
            context["marks"] = mark(go.misses[-1], entry.written)
    return context


def _misses(tries: Iterable[str], entry: ListEntry, vocabulary: Vocabulary) -> list[str]:
    return list(dict.fromkeys(shown_to_writer(typed, entry, vocabulary) for typed in tries))


def _result(request: HttpRequest, game: SpellingGame) -> HttpResponse:
    state, repeat = game.state, Repeat(game)
    vocabulary = game.player.vocabulary.in_language(state.words.language)
    lines = [(result, _misses(result.misses, result.entry, vocabulary)) for result in state.results]
    context = {
        "game": game,
        "state": state,
        "lines": lines,
        "capital_slips": _capital_slips(state),
        "repeat": repeat,
        "next_level": _next_level(state) if repeat.may_have_less_help else None,
    }
    return render(request, "spelling/result.html", context)


def _capital_slips(state: Game) -> set[str]:
    written = [entry.written for entry in state.words.entries]
    answers = {written[go.word]: go.answer for go in state.goes if go.answer}
    telling = with_telling_capitals(state.words)
    return {word.written for word in telling if is_slip(answers.get(word.written, ""), word)}


def _next_level(state: Game) -> Level | None:
    """One with less help, for a child who is ready for it."""
    harder = {Level.COPY: Level.TILES, Level.TILES: Level.WRITE}
    return harder.get(state.level) if state.right_first_time == len(state.words) else None
