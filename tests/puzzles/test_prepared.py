from datetime import timedelta

import pytest
from django.db.models import Count, DateTimeField, Exists, F, OuterRef, UUIDField, Value
from django.db.models.functions import Now
from django.forms.models import model_to_dict
from django.utils import timezone

from puzzles.pipeline import prepared
from puzzles.pipeline.prepared import Prepared, Slot
from stats.models import Player
from sudoku.models import SudokuGame
from tests.sudoku.games import saved_game

GAME = Prepared(
    lambda: SudokuGame.objects.select_related("player").filter(pk=Slot("game_id", UUIDField()))
)


def test_a_prepared_query_gives_what_a_queryset_gives(player, django_assert_num_queries):
    for game in (saved_game(player), saved_game(player, imported=True)):
        expected = model_to_dict(SudokuGame.objects.get(pk=game.pk))
        with django_assert_num_queries(1):
            [found] = GAME.fetch(game_id=game.pk)
            assert (found.pk, found.player.key) == (game.pk, player.key)
        assert model_to_dict(found) == expected


@pytest.mark.parametrize("count", [0, 1, prepared.KEYS_AT_A_TIME, prepared.KEYS_AT_A_TIME + 1])
def test_among_gives_each_row_that_is_asked_for_once(db, count):
    players = [Player.objects.create() for _ in range(count + 1)][:count]
    found = prepared.among(Player, {player.pk for player in players})
    assert sorted(found, key=lambda player: player.pk) == players


def test_update_saves_one_row_as_save_would(player):
    game, other = saved_game(player), saved_game(player)
    before = game.changed_at
    game.receipts, game.running_since = [["page", 1]], None
    prepared.update(game)

    game, other = SudokuGame.objects.get(pk=game.pk), SudokuGame.objects.get(pk=other.pk)
    assert (game.receipts, game.running_since, other.receipts) == ([["page", 1]], None, [])
    assert game.changed_at > before


def loaded(row):
    """All that a row holds without asking the database again."""
    related = {name: each and loaded(each) for name, each in row._state.fields_cache.items()}
    return {name: value for name, value in vars(row).items() if name != "_state"} | related


@pytest.mark.parametrize(
    "narrow",
    [
        lambda games: games,
        lambda games: games.only("version"),
        lambda games: games.defer("receipts", "started_at"),
        lambda games: games.select_related("player__word_policy").defer("player__name"),
        lambda games: games.annotate(began=F("started_at"), games=Count("player__records")),
        lambda games: games.annotate(
            has_player=Exists(Player.objects.filter(pk=OuterRef("player")))
        ).filter(has_player=True),
        lambda games: games.filter(started_at__lte=Now()),
        lambda games: games.reverse()[:1],
    ],
)
def test_each_kind_of_query_gives_the_orms_rows(player, narrow):
    for _ in range(2):
        saved_game(player)
    SudokuGame.objects.update(started_at=timezone.now() - timedelta(hours=1))
    rows = narrow(SudokuGame.objects.order_by("pk"))
    assert list(map(loaded, Prepared(rows.all).fetch())) == list(map(loaded, rows)) != []


@pytest.mark.parametrize(
    "narrow",
    [
        lambda games: games.filter(started_at__lt=timezone.now()),
        lambda games: games.exclude(player__last_seen__in=[timezone.localdate()]),
        lambda games: games.annotate(now=Value(timezone.now())),
        lambda games: games.filter(Exists(Player.objects.filter(last_seen=timezone.localdate()))),
        lambda games: games.filter(
            player__in=Player.objects.filter(last_seen=timezone.localdate())
        ),
        lambda games: games.values("version"),
        lambda games: games.prefetch_related("player"),
    ],
)
def test_a_query_that_would_come_out_wrong_is_refused(narrow):
    with pytest.raises(TypeError, match="A prepared query"):
        Prepared(lambda: narrow(SudokuGame.objects.all())).fetch()


def test_a_time_is_given_through_a_slot(player):
    before, game = timezone.now(), saved_game(player)
    begun = Prepared(
        lambda: SudokuGame.objects.filter(started_at__lte=Slot("now", DateTimeField()))
    )
    assert (begun.fetch(now=before - timedelta(1)), begun.fetch(now=timezone.now())) == ([], [game])


def test_a_row_that_is_partly_loaded_is_not_updated(player):
    saved_game(player)
    with pytest.raises(TypeError, match="whole row"):
        prepared.update(SudokuGame.objects.only("version").get())


def test_an_update_given_the_loaded_row_writes_what_changed_even_in_place(player):
    game = SudokuGame.objects.get(pk=saved_game(player).pk)
    loaded, before = vars(game).copy(), game.changed_at
    game.hide_clock, game.position["hints"] = True, 7
    SudokuGame.objects.update(level="hard")
    prepared.update(game, loaded)
    saved = SudokuGame.objects.get()
    assert (saved.hide_clock, saved.position["hints"], saved.level) == (True, 7, "hard")
    assert saved.changed_at > before
