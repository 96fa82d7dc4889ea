"""The languages that have a dictionary, and their blocked words."""

from random import Random

import pytest

from puzzles.refusal import Refused
from puzzles.words.alphabets import alphabet_of, data_file, dictionary_languages
from puzzles.words.definitions import define
from puzzles.words.dictionary import (
    STANDARD,
    Vocabulary,
    accepted_words,
    blocked_words,
    usual_spellings,
)
from puzzles.words.entries import Entries
from puzzles.words.names import clean_name
from puzzles.words.reading import read_list
from sheets.rules.wordsearch import make_word_search

OTHERS = dictionary_languages()[1:]
EVERYDAY = {
    "es": "árbol niño año canción perros cantaba comimos vergüenza negro con pan",
    "fr": "école cœur forêt garçon chevaux chantait allons retard douche fous été",
    "de": "Straße Bär Häuser Kinder Katze Zeit Zimmer Augen Männer Bahnhof Fußball "
    " Haustür läuft gesungen schönsten dick Schmuck Kraut",
}
NO_WORDS = {
    "es": "madrid méxico juan pedro etc km sra dpto the",
    "fr": "lyon france jacques canada etc km janv jusqu the",
    "de": "berlin frankreich peter hamburg europa usw km lkw the",
}
RUDE = {
    "es": "mierda putas cabrón cabron jodiendo fuck",
    "fr": "merde putains enculé encule emmerdait fuck",
    "de": "scheiße scheisse Arschlöcher gefickt Fotze fuck",
}


def test_four_languages_ship_and_english_is_first():
    assert dictionary_languages() == ("en", "de", "es", "fr")


@pytest.mark.parametrize("language", OTHERS)
def test_a_languages_files_agree(language):
    alphabet = alphabet_of(language)
    assert set("".join(usual_spellings(language))) == set(alphabet.letters)
    assert blocked_words(language).isdisjoint(
        [*accepted_words(language), *usual_spellings(language)]
    )
    assert all(word[1:].islower() for word in usual_spellings(language).values())
    assert "model-labelled" in data_file("NOTICE.txt", language).read_text(encoding="utf-8")
    assert data_file("NOTICE-Hunspell.txt", language).stat().st_size


@pytest.mark.parametrize("language", EVERYDAY)
def test_everyday_words_count_and_names_abbreviations_and_rude_words_do_not(language):
    vocabulary = STANDARD.in_language(language)
    assert [word for word in EVERYDAY[language].split() if not vocabulary.suggests(word)] == []
    assert [word for word in NO_WORDS[language].split() if vocabulary.accepts(word)] == []
    assert [word for word in RUDE[language].split() if not vocabulary.blocks(word)] == []


@pytest.mark.parametrize(
    ("language", "typed", "spelled"),
    [
        ("es", " ARBOL ", "árbol"),
        ("es", "a\u0301rbol", "árbol"),
        ("es", "nino", "nino"),
        ("es", "papa", "papa"),
        ("es", "papá", "papá"),
        ("fr", "coeur", "cœur"),
        ("fr", "ecole", "école"),
        ("fr", "ècole", "école"),
        ("fr", "côte", "côte"),
        ("de", "STRASSE", "Straße"),
        ("de", "STRAẞE", "Straße"),
        ("de", "masse", "Masse"),
        ("de", "maße", "Maße"),
        ("en", "Café", "café"),
    ],
)
def test_a_word_is_shown_in_its_true_spelling(language, typed, spelled):
    assert STANDARD.in_language(language).spelled(typed) == spelled


def test_a_word_that_a_class_blocks_is_blocked_with_its_accents():
    assert not Vocabulary(blocked=frozenset({"arbol"}), language="es").accepts("árbol")
    assert not Vocabulary(blocked=frozenset({"strasse"}), language="de").accepts("Straße")


def test_no_english_meaning_is_given_for_a_foreign_word():
    assert define("pain")
    assert define("pain", "fr") == ""


@pytest.mark.parametrize(
    ("language", "text", "kept"),
    [
        ("es", "año\nano\nmierda\ncon\nnegro", ["año", "con", "negro"]),
        ("fr", "retard\ncon\nécole", ["retard", "école"]),
        ("de", "dick\nScheiße\nPute", ["dick", "pute"]),
        ("en", "con\nbite\npet", ["con", "bite", "pet"]),
    ],
)
def test_a_list_is_judged_by_its_own_language(language, text, kept):
    assert list(read_list(text, STANDARD.in_language(language)).entries) == kept


@pytest.mark.parametrize("name", ["Puta", "el cabrón", "M3rde", "Scheiße", "Ana Mierda"])
def test_a_name_may_not_be_rude_in_any_language(name):
    with pytest.raises(Refused, match="can't be used"):
        clean_name(name)


@pytest.mark.parametrize("name", ["Con", "Big Bite", "Concha", "Marica", "Lena Mohr", "Ano"])
def test_everyday_words_and_names_are_not_refused_for_another_languages_sake(name):
    assert clean_name(name) == name


def test_a_teacher_knows_their_pupils_names():
    assert clean_name("Putain", from_teacher=True) == "Putain"


def test_a_word_searchs_filler_spells_nothing_rude_in_its_language():
    entries = Entries.of(["pato", "tapa", "apunta", "puma", "atún"], "es")
    for seed in range(10):
        search = make_word_search(entries, STANDARD, Random(seed), lambda: None)
        cells = sorted(search.letters)
        for order in (cells, sorted(cells, key=lambda cell: cell.column)):
            text = "".join(search.letters[cell] for cell in order)
            lines = " ".join(text[at : at + search.side] for at in range(0, len(text), search.side))
            assert not any(rude in lines + " " + lines[::-1] for rude in ("puta", "puto"))
