import re

import pytest

from puzzles.words.entries import Entries
from sheets import making, views
from stats.lists.keeping import keep
from stats.models import Player, WordPolicy
from tests.support import client_of

every_kind = pytest.mark.parametrize("kind", views.KINDS)


@pytest.fixture
def sheet(player, player_client):
    def sheet(words, language="en", **query):
        word_list = keep(player, "Week 1", Entries.of(words, language))
        return player_client.get(f"/sheets/{word_list.key}/", query).text

    return sheet


def papers(page):
    return page[page.index('<section class="paper">') :]


@every_kind
def test_words_are_printed_as_they_were_written(sheet, kind):
    page = papers(sheet(["año", "Straße", "l’eau", "retard", "<b>old"], "fr", kind=kind))
    assert all(f">{word}<" in page for word in ("año", "Straße", "l’eau", "retard", "&lt;b&gt;old"))


@pytest.mark.parametrize("kind", ["search", "crossword"])
def test_a_link_gives_the_same_sheet_and_its_answers_carry_its_code(client, db, kind):
    def load(shuffle):
        making.make.cache_clear()
        return papers(client.get("/sheets/magic-e/", {"kind": kind, "shuffle": shuffle}).text)

    first = load(7)
    assert first == load(7) != load(8)
    puzzle, answers = re.findall(r"Sheet (\w{4})", first)
    assert puzzle == answers


@pytest.mark.parametrize("kind", ["search", "crossword"])
def test_what_a_puzzle_cannot_use_is_named(sheet, kind):
    assert ">I, it’s</strong>" in sheet(["I", "its", "it’s", "tin"], kind=kind)
    assert "needs words of 2 to 20 letters" in sheet(["I", "a" * 30], kind=kind)


def test_a_sheet_leads_back_to_the_lists(sheet):
    assert 'href="/lists/"' in sheet(["cat", "dog"])


def test_a_long_list_is_shared_evenly_between_sheets(sheet):
    words = [f"z{letter}" for letter in "abcdefghijklmnopqrstuv"]
    assert re.findall(r"<b>(\w+)</b>", sheet(words, page=2)) == words[11:]


@every_kind
def test_a_word_that_the_class_has_since_blocked_is_not_printed(sheet, player, kind):
    player.word_policy = WordPolicy.objects.create(blocked=["zebra"])
    player.save()
    assert "zebra" not in sheet(["zebra", "lion", "tiger"], kind=kind)


@pytest.mark.parametrize("query", [{"kind": "\0"}, {"shuffle": "9" * 5000}, {"page": "-1"}])
def test_a_mangled_link_still_gives_a_sheet(sheet, query):
    assert "lion" in sheet(["lion"], **{"kind": "search"} | query)


def test_nobody_else_can_print_a_list(player):
    word_list = keep(player, "Mine", Entries.of(["lion"]))
    assert client_of(Player.objects.create()).get(f"/sheets/{word_list.key}/").status_code == 404


def test_a_noun_with_no_note_is_clued_past_its_article(sheet):
    words = ["der Bär", "der Fuß", "l’eau", "die U\u2011Bahn", "Feder"]
    page = sheet(words, "de", kind="crossword")
    beginnings = set(re.findall(r"Starts with (.+?) *[<(]", page))
    assert beginnings == {"DER B", "DER F", "L’E", "DIE U", "F"}


def test_a_gap_that_squares_surround_is_blacked_out(sheet):
    ring = sheet(["cat", "cup", "ten", "pin"], kind="crossword")
    assert ring.count('<rect class="hole" x="1" y="1"') == 2  # On the puzzle and its answers.
    assert 'class="hole"' not in sheet(["cat", "cup"], kind="crossword")
