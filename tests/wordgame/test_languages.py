"""The word game in Spanish, French and German."""

from collections import Counter
from io import StringIO
from math import ceil
from random import Random

import pytest
from django.core.management import CommandError, call_command

from puzzles.refusal import Refused
from puzzles.words.alphabets import dictionary_languages
from puzzles.words.dictionary import STANDARD, usual_spellings
from stats.identity.merging import merge
from stats.models import Player, Settings, WordFrequency
from wordgame import play, series
from wordgame.activities import SameBoard
from wordgame.forms import RoundForm
from wordgame.rules.board import Board
from wordgame.rules.dealing import deal
from wordgame.rules.game import Game, play_word
from wordgame.rules.review import review
from wordgame.rules.setup import FRIENDLY, SIZES, Setup
from wordgame.rules.solver import Lexicon, solve
from wordgame.variants import Variant

OTHERS = dictionary_languages()[1:]
BOARDS = {"es": "ARBO/ÑOXL/PAXX/APXX", "fr": "COEU/ETXR/XXXX/XXXX", "de": "STRA/XESS/BÄRX/XXXX"}


def game_in(language, **options):
    vocabulary = STANDARD.in_language(language)
    return Game((Board.read(BOARDS[language]),), vocabulary=vocabulary, **options)


def finished(player, language, *words):
    setup = Setup().in_language(language)
    game = play.start(series.new_opening(setup, Board.read(BOARDS[language]), STANDARD), player)
    for word in words:
        play.word(game, word)
    play.end(game)
    game.save()
    return game


def run(*arguments):
    call_command("wordgame", *arguments, stdout=(out := StringIO()))
    return out.getvalue().splitlines()


@pytest.mark.parametrize(
    ("language", "vowels", "extra"),
    [("es", "aeiou", "ñ"), ("fr", "aeiou", ""), ("de", "aeiouäöü", "äöü")],
)
def test_w3_and_w5_hold_for_every_alphabet(language, vowels, extra):
    rng, faces = Random(1), set()
    for size in [*SIZES] * 4:
        board = deal(Setup(size=size).in_language(language), rng)
        assert sum(tile in vowels for tile in board.tiles) == ceil(size**2 / 5)
        faces.update(board.faces)
    assert faces == {*"ABCDEFGHIJKLMNOPRSTUVWXYZ", "Qu", *extra.upper()}


@pytest.mark.parametrize(("language", "heavy", "light"), [("es", "Ñ", "B"), ("de", "Ö", "I")])
def test_w4_holds_for_a_languages_own_letters(language, heavy, light):
    options = ["--size", "8", "--count", "150", "--seed", "1", "--weight", f"{heavy}=5"]
    counts = Counter("".join(run("new", "--language", language, *options)))
    assert 4.2 < counts[heavy] / counts[light] < 6


@pytest.mark.parametrize(
    ("language", "plain", "true", "points"),
    [("es", "arbol", "árbol", 5), ("fr", "coeur", "cœur", 5), ("de", "strasse", "Straße", 7)],
)
def test_a_word_is_typed_either_way_and_counts_once(language, plain, true, points):
    for first, second in ((plain, true), (true, plain)):
        game = play_word(game_in(language), first)
        assert (list(game.found), game.score) == ([true], points)
        with pytest.raises(Refused, match="already"):
            play_word(game, second)


def test_words_with_the_same_tiles_are_one_word_in_the_review():
    before = review(game_in("fr"), 0)
    for typed in ("côte", "côté"):
        after = review(play_word(game_in("fr"), typed), 0)
        assert (after.found, after.found_of_possible) == ([typed], 1)
        assert len(after.possible) == len(before.possible)
        assert len(after.missed) == len(before.missed) - 1


def test_a_letter_with_its_own_tile_is_not_another():
    assert list(play_word(game_in("es"), "año").found) == ["año"]
    with pytest.raises(Refused, match="not on the board"):
        play_word(game_in("de"), "bar")


def test_a_rude_word_is_refused_with_the_dictionary_off():
    vocabulary = STANDARD.in_language("fr")
    game = Game((Board.read("ENCU/XXEL"),), check_dictionary=False, vocabulary=vocabulary)
    for typed in ("encule", "enculé"):
        with pytest.raises(Refused, match="not allowed"):
            play_word(game, typed)


def test_a_hunt_keeps_its_accents():
    game = game_in("es", hidden=("año",))
    assert "árbol" not in review(game, 0).possible
    with pytest.raises(Refused):
        play_word(game, "arbol")


def test_a_german_hunts_other_nouns_have_their_capital():
    game = game_in("de", hidden=("Bär",))
    assert {"Rest", "Bär"} & set(review(game, 0).missed) == {"Rest"}
    game = play_word(game, "rest")
    assert list(game.found) == ["Rest"]
    assert "rest" not in map(str.lower, review(game, 0).missed)
    with pytest.raises(Refused, match="already"):
        play_word(game, "REST")


def test_the_sorted_list_finds_what_a_trie_finds():
    spellings = usual_spellings("fr")
    trie = Lexicon(tiles for tiles in spellings if len(tiles) <= 6)
    for board in (Board.read("QELS/IATE/RNOU/ESQE"), deal(Setup(size=8, language="fr"), Random(1))):
        vocabulary = STANDARD.in_language("fr")
        found = {word for word in solve(board, vocabulary) if len(vocabulary.tiles(word)) <= 6}
        assert found == {spellings[tiles] for tiles in trie.words_on(board)}
        assert len(found) > 50


@pytest.mark.parametrize("language", OTHERS)
def test_every_word_of_a_friendly_board_can_be_played(language):
    vocabulary = STANDARD.in_language(language)
    game = Game((deal(FRIENDLY.in_language(language), Random(2)),), vocabulary=vocabulary)
    looked_at = review(game, 0)
    for word in looked_at.possible:
        game = play_word(game, word)
    assert set(game.found) == looked_at.possible
    assert len(looked_at.missed) >= 30


def test_the_commands_take_a_language():
    assert {"árbol", "año"} <= set(run("solve", BOARDS["es"], "--language", "es")[0].split())
    assert {"straße", "bär"} <= set(
        run("solve", BOARDS["de"].lower(), "--language", "de")[0].split()
    )
    assert run("define", "ecole", "pain", "dog", "--language", "fr") == [
        "école\t",
        "pain\t",
        "dog\tnot in the dictionary",
    ]
    with pytest.raises(CommandError, match="isn't a board"):
        run("solve", BOARDS["es"])


def test_ones_own_dictionary_is_spelled_by_the_language(tmp_path):
    (file := tmp_path / "mots.txt").write_text("côte côté cœur zèbre", encoding="utf-8")
    solved = run("solve", BOARDS["fr"], "--language", "fr", "--dictionary", str(file))
    assert solved == ["côte côté cœur"]


def test_the_start_page_remembers_the_language(player, player_client):
    player_client.post("/wordgame/new/", {"way": "friendly", "language": "de"})
    player_client.post("/wordgame/new/")
    assert [game.language for game in player.word_games.all()] == ["de", "de"]
    assert 'name="weight_Ö"' in player_client.get("/settings/").text
    player_client.post("/wordgame/new/", {"language": "xx"})
    assert (player.word_games.count(), Settings.objects.get().word_language) == (2, "de")


def test_a_reroll_and_a_challenge_keep_the_language(player):
    setup = FRIENDLY.in_language("de")
    game = play.start(series.new_opening(setup, deal(setup, Random(1)), STANDARD), player)
    assert series.next_board(game) == deal(setup, Random(f"{game.series}/1"))
    friend = play.start(series.opening_of(game, frozenset()), Player.objects.create())
    assert friend.vocabulary.language == "de"


def test_a_round_has_a_language():
    form = RoundForm(
        {"minutes": 2, "size": 4, "letters": "english", "language": "es", "check_dictionary": True}
    )
    assert form.is_valid()
    puzzle = SameBoard().make_puzzle(form.cleaned_data, (), STANDARD, Random(1))
    assert (puzzle.data["language"], puzzle.summary) == ("es", "4×4 · 2 minutes · Español")


def test_records_and_word_statistics_know_their_language(player, player_client):
    WordFrequency.objects.count_once(player.pk, ["papa"])
    game = finished(player, "es", "papa")
    assert Variant.parse(player.records.get().variant) == Variant(4, 3, (), "es")
    guest = Player.objects.create()
    finished(guest, "es", "papa")
    merge(guest, player)
    rows = player_client.get("/stats/words.csv").text.splitlines()
    assert rows[1:] == ["papa,2,Español", "papa,1,English"]
    SameBoard().forget(game.pk, player.pk)
    assert sorted(player.words.values_list("language", "times")) == [("en", 1), ("es", 1)]


def test_a_german_noun_is_found_in_the_statistics(player, player_client):
    finished(player, "de", "bär")
    assert '<span lang="de">Bär</span>' in player_client.get("/stats/words/?search=bä").text


@pytest.mark.parametrize(
    ("words", "pages", "begins"),
    [("es", "en", "Español · Drag"), ("en", "de", "English · "), ("en", "en-GB", "Drag")],
)
def test_the_word_box_names_a_language_that_is_not_the_pages(
    player, player_client, words, pages, begins
):
    setup = Setup().in_language(words)
    game = play.start(series.new_opening(setup, Board.read(BOARDS["fr"]), STANDARD), player)
    page = player_client.get(game.get_absolute_url(), headers={"Accept-Language": pages})
    assert f'placeholder="{begins}' in page.text
