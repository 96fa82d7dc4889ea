from puzzles.words import dictionary
from scrabble.boards import library


def test_listing_a_languages_boards_does_not_load_its_dictionary(monkeypatch):
    loaded, load = [], dictionary._load
    monkeypatch.setattr(dictionary, "_load", lambda *file: loaded.append(file) or load(*file))
    assert library._untranslated.__wrapped__("fr")
    assert ("fr", "common.txt") not in loaded
