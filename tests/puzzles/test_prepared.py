from django.db.models import UUIDField
from django.forms.models import model_to_dict

from puzzles.pipeline import prepared
from puzzles.pipeline.prepared import Prepared, Slot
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


def test_update_saves_one_row_as_save_would(player):
    game, other = saved_game(player), saved_game(player)
    before = game.changed_at
    game.receipts, game.running_since = [["page", 1]], None
    prepared.update(game)

    game, other = SudokuGame.objects.get(pk=game.pk), SudokuGame.objects.get(pk=other.pk)
    assert (game.receipts, game.running_since, other.receipts) == ([["page", 1]], None, [])
    assert game.changed_at > before
