import re
from functools import reduce

from puzzles.words.dictionary import STANDARD
from tests.wordgame.boards import BOARD, OTHER
from tests.wordgame.games import page_of, send, spell, start
from wordgame import series
from wordgame.models import WordGame
from wordgame.rules import ranks, solver
from wordgame.rules.board import Board
from wordgame.rules.game import Game, play_word, reroll
from wordgame.rules.review import review
from wordgame.rules.suiting import suited

GAME = Game((BOARD,))


def test_the_counts_left_match_the_review_and_the_ranks_climb_to_the_top():
    game, dealt, levels = GAME, ranks.tally(GAME), []
    for word in review(GAME, 0).missed:
        game = play_word(game, word)
        made = ranks.headway(game, 0, dealt)
        lengths = [min(len(word), ranks.LONG) for word in review(game, 0).missed]
        assert all(count == lengths.count(length) for length, count in made.left.items())
        levels.append(made.rank.level)
    assert levels == sorted(levels)
    assert set(levels) == {0, 1, 2, 3, 4, 5}


def test_a_new_board_does_not_count_words_that_are_spent():
    fresh = ranks.tally(Game((OTHER,)))
    after = ranks.tally(reroll(play_word(GAME, "cat"), OTHER))
    assert (after.possible, after.everyday[3]) == (fresh.possible - 1, fresh.everyday[3] - 1)


def test_a_bare_board_offers_no_rank_that_is_out_of_reach():
    game = Game((Board.parse("CATX/XXXX/XXXX/XXXX"),))
    dealt = ranks.tally(game)
    rank = ranks.headway(reduce(play_word, review(game, 0).missed, game), 0, dealt).rank
    assert 0 < rank.level == rank.top < 5


def test_a_word_brings_the_rank_and_the_result_keeps_it(player):
    game = start(player)
    assert "<strong>Warming up</strong>" in page_of(game)
    assert "<strong>Good</strong>" in spell(game, "cat", "quit", "band").text
    send(game, "reroll")
    send(game, "end")
    assert "Your rank: Good" in page_of(game)


def test_a_game_from_before_tallies_plays_on_without_them(player):
    game = start(player)
    WordGame.objects.update(tallies={})
    assert "1 word" in spell(game, "cat").text
    send(game, "reroll")
    send(game, "end")
    assert re.findall(r">(Board \d:?)", page_of(game)) == ["Board 1", "Board 2:"]


def test_a_result_solves_one_board_and_a_finished_game_deals_none(player, monkeypatch):
    game = start(player)
    for _ in range(3):
        send(game, "reroll")
    send(game, "end")
    monkeypatch.delattr(series, "deal")
    send(game, "reroll")
    solver.solve.cache_clear()
    page_of(game)
    assert solver.solve.cache_info().misses == 1


def test_missed_words_suit_the_player():
    missed = ["deriding", "kitten", "tumor", "aeon", "tree", "dog"]
    assert suited(missed, ["cat", "fish"], STANDARD)[:3] == ["kitten", "tree", "dog"]
    assert suited(missed, ["tartan", "nettle", "heath"], STANDARD)[0] == "deriding"
