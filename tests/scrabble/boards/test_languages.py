"""Boards in the other languages that have a dictionary."""

import pytest
from django.utils import translation

from puzzles.refusal import Refused
from puzzles.words.alphabets import dictionary_languages
from puzzles.words.dictionary import STANDARD
from scrabble.activities import TablesForm
from scrabble.boards import authoring, library
from scrabble.boards.own_words import vocabulary_of
from scrabble.rules.board import Cell, Direction
from scrabble.rules.suggesting import suggest
from stats.models import Settings
from tests.scrabble.boards.drawing import assert_legal


def blank_board(player, client, language):
    client.post("/scrabble/boards/new/", {"rows": 8, "columns": 8, "language": language})
    return player.boards.get()


@pytest.mark.parametrize("language", dictionary_languages()[1:])
def test_each_language_ships_three_boards_of_its_own_words(language):
    choices = library.shipped(language)
    assert [choice.level for choice in choices] == ["easy", "medium", "hard"]
    for choice in choices:
        assert_legal(choice.board)
        assert choice.theme
        assert library.find(choice.key, None).board.language == language
        assert all(STANDARD.in_language(language).accepts(w.written) for w in choice.board.words)


def test_boards_are_offered_to_those_who_use_their_language(player):
    assert library.choices_for(player) == library.shipped()
    Settings.objects.create(player=player, word_language="fr")
    player.refresh_from_db()
    assert library.choices_for(player) == [*library.shipped("fr"), *library.shipped()]
    assert TablesForm().fields["board"].choices[-1] == ("space_fr", "Space · Français (Hard)")
    with pytest.raises(Refused, match="not there"):
        library.find("farm_../..", player)


@pytest.mark.parametrize(
    ("language", "typed", "tiles", "written"),
    [
        ("es", "arbol", "ÁRBOL", "árbol"),
        ("fr", "École", "ÉCOLE", "école"),
        ("de", "strasse", "STRAẞE", "Straße"),
    ],
)
def test_the_builder_checks_words_in_the_boards_language(
    player, player_client, language, typed, tiles, written
):
    saved = blank_board(player, player_client, language)
    authoring.add(saved, "Aa", "H", typed)
    assert [(word.text, word.written) for word in saved.board.words] == [(tiles, written)]
    with pytest.raises(Refused, match="dictionary"):
        authoring.add(saved, "Ca", "H", "window")


def test_suggestions_are_in_the_boards_language(player, player_client):
    saved = blank_board(player, player_client, "de")
    vocabulary = vocabulary_of(player, saved.source)
    found = suggest(saved.board, Cell(0, 0), Direction("H"), vocabulary, vocabulary.sources, "mö")
    assert found[0] == "MÖWE"
    assert len(found) > 4


def test_a_blank_board_needs_a_language_with_a_dictionary(player, player_client):
    player_client.post("/scrabble/boards/new/", {"rows": 8, "columns": 8, "language": "xx"})
    assert not player.boards.exists()


def test_a_rounds_first_board_is_in_the_language_of_the_teachers_pages():
    with translation.override("de"):
        assert TablesForm().fields["board"].initial == library.shipped("de")[0].key
