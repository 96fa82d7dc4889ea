"""Tables for a class."""

from collections import Counter
from random import Random

import pytest

from puzzles.refusal import Refused
from puzzles.words.dictionary import STANDARD, Vocabulary
from scrabble.activities import Tables
from scrabble.models import Occupant, ScrabbleGame
from stats.contracts.activities import Entrant
from stats.models import GameRecord, Player
from tests.scrabble.tables import act, fresh, page_of, poll, table_with
from tests.support import said

TABLES = Tables()


def puzzle(words=(), vocabulary=STANDARD, size=3):
    return TABLES.make_puzzle({"table_size": size, "board": "pets"}, words, vocabulary, Random(1))


def seat_class(pupils, size):
    entrants = [Entrant(Player.objects.create()) for _ in range(pupils)]
    return TABLES.start(puzzle(size=size).data, entrants, "/round/")


@pytest.fixture
def game(ann, ben, clock):
    return table_with([ann, ben], "C A T . D O G", "CAT", "DOG", return_url="/round/")


def test_the_form_needs_no_choice():
    blank = TABLES.form()
    assert TABLES.form({field.name: field.initial for field in blank}).is_valid()


def test_a_class_list_becomes_a_board_and_names_what_is_left_out():
    made = puzzle(["cat", "hat", "pneumonoultramicroscopic"])
    assert sorted(text for _, _, text in made.data["board"]["words"]) == ["CAT", "HAT"]
    assert (made.summary, made.left_out) == ("Class words, 2 words", ("pneumonoultramicroscopic",))


def test_a_board_too_small_or_with_a_blocked_word_is_refused():
    with pytest.raises(Refused, match="too few tiles"):
        puzzle(["cat"])
    with pytest.raises(Refused, match="blocks"):
        puzzle(vocabulary=Vocabulary(blocked=frozenset({"dog"})))


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("pupils", "size", "tables"),
    [(0, 3, []), (2, 4, [2]), (5, 4, [2, 3]), (5, 2, [2, 3]), (7, 3, [2, 2, 3]), (8, 4, [4, 4])],
)
def test_a_class_is_seated_at_even_tables_of_two_to_four(pupils, size, tables):
    assert sorted(Counter(seat_class(pupils, size).values()).values()) == tables
    assert Occupant.objects.count() == pupils


@pytest.mark.django_db
def test_a_lone_pupil_plays_the_computer_and_is_never_hurried(clock):
    seat_class(1, 3)
    game = ScrabbleGame.objects.get()
    assert [each.computer for each in game.seating] == ["", "easy"]
    assert game.due_at is None


@pytest.mark.parametrize("action", ["computer", "remove", "end", "leave", "skip"])
def test_no_pupil_is_host(ann, ben, game, action):
    assert said(act(ann, game, action, seat=1))
    assert said(act(ben, game, action, seat=0))
    assert fresh(game).version == 0


def test_an_absent_pupil_is_skipped_until_they_are_back(ann, ben, game, clock):
    clock.shift(89)
    assert poll(ben, game).status_code == 204
    clock.shift(2)
    assert poll(ann, game).status_code == 204  # Nobody is kept waiting by themselves.
    assert "Ann was skipped." in poll(ben, game).text
    assert "I’m back" in page_of(ann, game).text
    assert TABLES.progress([game.pk])[ann.pk].idle_since is not None

    act(ben, game, "place", tile="D Ae")
    act(ben, game, "place", tile="O Af")
    clock.shift(1)
    assert "Ann was skipped again." in poll(ben, game).text
    act(ann, game, "back", seat=0)
    assert fresh(game).seating[0].is_present


def test_extra_time_stretches_the_wait(ann, ben, game, clock):
    Occupant.objects.filter(player=ann).update(time_factor=2)
    clock.shift(170)
    assert poll(ben, game).status_code == 204
    clock.shift(11)
    assert poll(ben, game).status_code == 200


def test_progress_takes_two_queries(ann, ben, game, django_assert_num_queries):
    others = seat_class(6, 3)
    act(ann, game, "place", tile="C Aa")
    with django_assert_num_queries(2):
        progress = TABLES.progress([game.pk, *others.values()])
    assert len(progress) == 8
    assert (progress[ann.pk].fraction, progress[ann.pk].summary) == (1 / 6, "0 words")
    assert progress[ann.pk].idle_since is not None
    assert progress[ben.pk].idle_since is None


def test_g3_ending_a_round_records_each_pupil_once(ann, game):
    TABLES.end([game.pk])
    TABLES.end([game.pk])
    assert GameRecord.objects.count() == 2
    assert poll(ann, game, version=0)["HX-Redirect"] == game.get_absolute_url()
    assert 'href="/round/"' in page_of(ann, game).text


def test_the_others_play_on_when_a_pupil_is_withdrawn(ann, ben, game):
    TABLES.withdraw(game.pk, ann.pk)
    progress = TABLES.progress([game.pk])
    assert (progress[ann.pk].finished, progress[ben.pk].finished) == (True, False)
    assert not said(act(ben, game, "place", tile="D Ae"))
    assert poll(ann, game, version=0)["HX-Redirect"] == page_of(ann, game).url == "/round/"


def test_a_pupil_seated_again_counts_at_the_newer_table(ann, game, clock):
    TABLES.withdraw(game.pk, ann.pk)
    clock.shift(1)
    again = TABLES.start(puzzle().data, [Entrant(ann)], "/round/")
    assert not TABLES.progress([again[ann.pk], game.pk])[ann.pk].finished
