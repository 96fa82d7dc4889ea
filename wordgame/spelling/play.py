"""What can happen to a game. Each action changes a locked row, and the move pipeline saves it."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.refusal import Refused
from puzzles.rows import lock
from puzzles.words.entries import Entries, ListEntry
from stats.models import Help, Player, SpellingTry
from stats.spelling.mastery import mastery_of
from stats.spelling.practice import Practice, most_needed
from stats.throttling.limits import NEW_GAMES
from wordgame.spelling.listing import VARIANT
from wordgame.spelling.models import SOME, SpellingGame, digest_of
from wordgame.spelling.outdated import is_outdated
from wordgame.spelling.rules import game as rules
from wordgame.spelling.rules.game import Level

MAX_WORDS = 30


def new_game(player: Player, words: Entries, level: Level, **fields: str) -> SpellingGame:
    """An unsaved game."""
    game = SpellingGame(player=player, **fields)
    game.store(rules.Game.new(words, level))
    return game


def one_sitting(player: Player, words: Entries) -> Entries:
    """The list or, if that is too long, the words of it that the player most needs."""
    if len(words) <= MAX_WORDS:
        return words
    return most_needed(words, mastery_of(player.tries.all())[player.pk], MAX_WORDS)


def usual_level(player: Player | None) -> Level:
    """That of the game last played, so that a child who was copying is not asked to write."""
    games = SpellingGame.objects.filter(player=player).order_by("-changed_at")
    return Level(games.values_list("level", flat=True).first() or Level.WRITE)


@transaction.atomic
def start(
    player: Player,
    words: Entries,
    level: Level,
    name: str,
    review: tuple[ListEntry, ...] = (),
    are_some: bool = False,
) -> SpellingGame:
    """The player's unfinished game of these words, or else a new one that ends with `review`."""
    if not words:
        raise Refused(_("There are no words to practise here just now."))
    lock(player)  # A double click waits here.
    source = (SOME * are_some + digest_of(words))[:64]
    unfinished = SpellingGame.objects.unfinished().filter(player=player)
    game: SpellingGame | None = unfinished.filter(source=source, level=level).first()
    # Its words to review may have been corrected since.
    has_review = game and not set(game.state.words.entries) <= set(words.entries)
    if game is None or (has_review and is_outdated(game, Practice(player).lists)):
        NEW_GAMES.spend(player.pk)
        words = Entries(one_sitting(player, words).entries + review, words.language)
        game = new_game(player, words, level, name=name, source=source)
        game.save()
    return game


def begun_today(player: Player, name: str, listed: set[ListEntry]) -> SpellingGame | None:
    """For words that change as they are played. A word that has left its list ends the game."""
    games = SpellingGame.objects.unfinished().by_choice().filter(player=player, name=name)
    todays = games.filter(started_at__date=timezone.localdate()).order_by("-changed_at")
    return next((game for game in todays if listed.issuperset(game.state.words.entries)), None)


def try_word(
    game: SpellingGame,
    typed: str,
    made_at: datetime,
    looked: bool = False,
    partner: Player | None = None,
) -> rules.Go:
    """Mark a try and keep it in the statistics. Returns its go, as the try left it."""
    game.check_in_time()
    before = game.state
    after = rules.try_word(before, typed)
    go = after.goes[len(before.goes) - 1]
    game.store(after)
    SpellingTry.objects.bulk_create(
        SpellingTry(
            player_id=player_id,
            language=before.words.language,
            word=before.entry.written,
            typed=go.answer or go.misses[-1],
            is_right=bool(go.answer),
            help=_help_given(before, looked),
            in_pair=partner is not None,
            # A try was made no earlier than the game began, whatever its device says.
            day=timezone.localdate(max(made_at, game.started_at)),
        )
        for player_id in ([game.player_id, partner.pk] if partner else [game.player_id])
    )
    if after.is_complete:
        finish(game)
    return go


def more_help(game: SpellingGame) -> None:
    game.check_in_time()
    game.store(rules.more_help(game.state))


def finish(game: SpellingGame) -> None:
    if not game.is_over:
        game.finished_at = min(filter(None, [timezone.now(), game.closes_at]))
        state = game.state
        game.record(
            game.player_id,
            variant=VARIANT,
            ranked=False,
            score=state.stars,
            seconds=game.seconds_taken,
            details={
                "words": len(state.words),
                "right": state.right_first_time,
                "untried": state.untried,
            },
        )


def _help_given(state: rules.Game, looked: bool) -> Help:
    if state.go.misses:
        return Help.CORRECTION
    if state.go.level != Level.WRITE:
        return Help(state.go.level.value)
    if state.is_second_go:
        return Help.AGAIN
    return Help.LOOK if looked else Help.NONE
