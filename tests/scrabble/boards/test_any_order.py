"""Edits that arrive late, from an old tab, or after others."""

import pytest

from scrabble.boards import authoring, ordering
from scrabble.rules.boardfile import read_board
from stats.models import WordPolicy
from tests.scrabble.boards.drawing import board_of, lines_of
from tests.support import said


@pytest.mark.parametrize(("answer", "first"), [("agree", "Aa H CARS"), ("decline", "Aa H CAR")])
def test_j12_words_behind_a_question_follow_its_answer(act, saved, answer, first):
    act("add", "Aa H CARS")
    for line in ("Ca H DOG", "Ea H PIG", "Ga H HEN"):
        shown = act("add", line)
    assert "Your next 3 changes are kept" in shown.text
    assert saved.board == board_of("Aa H CAR")
    assert said(act(answer, asked_at=0)).endswith("Added DOG. Added PIG. Added HEN.")
    assert lines_of(saved.board.words) == [first, "Ca H DOG", "Ea H PIG", "Ga H HEN"]


def test_a_waiting_edit_can_ask_in_its_turn_or_be_refused_by_name(act, saved):
    for line in ("Aa H CARS", "Ca H ZZZ", "Ca H DOG", "Ca H DOGS", "Ea H PIG"):
        act("add", line)
    assert "ZZZ is not in the dictionary" in said(act("agree", asked_at=0))
    assert (saved.question["appearing"], len(saved.waiting)) == (["DOGS"], 1)
    assert "already been answered" in said(act("agree", asked_at=0))
    act("agree", asked_at=saved.question["asked_at"])
    assert lines_of(saved.board.words) == ["Aa H CARS", "Ca H DOGS", "Ea H PIG"]


def test_undo_behind_a_question_takes_back_the_latest_edits_first(act, saved):
    for line in ("Ea H PIG", "Aa H CARS", "Ca H DOG"):
        act("add", line)
    act("undo")
    assert (bool(saved.question), saved.waiting) == (True, [])
    act("undo")
    assert (saved.question, lines_of(saved.board.words)) == ({}, ["Aa H CAR", "Ea H PIG"])


def test_only_so_much_waits(act, saved, monkeypatch):
    monkeypatch.setattr(ordering, "MAX_WAITING", 1)
    act("add", "Aa H CARS")
    act("rename", name="x" * 5000, junk="y")
    assert said(act("add", "Ca H DOG")) == "Answer the question first."
    assert saved.waiting == [{"action": "rename", "name": "x" * ordering.MAX_VALUE_LENGTH}]


def test_the_shelf_says_that_a_question_is_open(act, player_client):
    act("add", "Aa H CARS")
    assert "needs your answer" in player_client.get("/scrabble/boards/").text


def test_a_stale_tab_removes_no_word_but_the_one_it_shows(act, saved):
    act("remove", "Aa H CAR")
    act("add", "Aa H HORSE")
    assert said(act("remove", "Aa H CAR")) == "CAR is not there any more."
    assert saved.board == board_of("Aa H HORSE")


@pytest.mark.parametrize("action", ["undo", "redo", "another"])
def test_a_stale_tab_takes_back_nothing_that_it_has_not_seen(act, saved, action):
    saved.source_words = ["car"]
    saved.save()
    act("add", "Ca H DOG", move="first.1")
    assert "changed somewhere else" in said(act(action, seen=0, move="second.1"))
    assert len(saved.board.words) == 2


def test_a_tab_can_undo_and_redo_its_own_edits_before_they_are_answered(act, saved):
    act("add", "Ca H DOG", move="tab.1")
    act("add", "Ea H PIG", move="tab.2")
    for number, action in enumerate(["undo", "undo", "redo"], 3):
        act(action, seen=0, move=f"tab.{number}")
    assert lines_of(saved.board.words) == ["Aa H CAR", "Ca H DOG"]
    act("add", "Ga H HEN")
    assert said(act("redo")) == "There is nothing to redo."


def test_undo_after_rename_gives_the_name_back_and_keeps_the_words(act, saved):
    act("add", "Ca H DOG")
    act("rename", name="Pets")
    act("undo")
    assert (saved.name, len(saved.board.words)) == ("Cars", 2)
    act("redo")
    assert (saved.name, len(saved.board.words)) == ("Pets", 2)


def test_a_step_that_was_stored_without_a_name_is_undone(saved):
    saved.history = [board_of("Ca H DOG").to_json()]
    authoring.undo(saved)
    assert (saved.name, saved.board) == ("Cars", board_of("Ca H DOG"))


@pytest.mark.parametrize("name", ["Monday", "Easter", "February", "France", "Saturn"])
def test_j11_days_months_festivals_and_places_are_words(act, saved, name):
    assert said(act("add", f"Ca H {name.upper()}")) == f"Added {name}."
    assert saved.board.written(name.upper()) == name
    assert read_board(f"9 x 9\nAa H {name}").warnings == ()


def test_a_class_can_block_such_a_name(act, player):
    player.word_policy = WordPolicy.objects.create(blocked=["easter"])
    player.save()
    assert said(act("add", "Ca H EASTER")) == "That word is not allowed here."


def test_a_word_moves_in_one_step(act, saved):
    assert said(act("move", "Ab V CAR")) == "Moved CAR."
    assert saved.board == board_of("Ab V CAR")
    act("undo")
    assert saved.board == board_of("Aa H CAR")


@pytest.mark.parametrize(
    ("line", "cause"),
    [("Ah H CAR", "runs off"), ("Aa H CAR", "there already"), ("Ca H DOG", "not on the board")],
)
def test_a_word_that_cannot_move_stays(act, saved, line, cause):
    assert cause in said(act("move", line))
    assert saved.board == board_of("Aa H CAR")


def test_j12_a_move_that_changes_other_words_asks(act, saved):
    act("add", "Ca H PET")
    act("move", "Ad H PET")
    assert (saved.question["appearing"], saved.question["disappearing"]) == (
        ["CARPET"],
        ["CAR", "PET"],
    )


def test_a_loaded_word_that_the_dictionary_lacks_can_move(saved):
    saved.layout = board_of("Aa H ZORBL").to_json()
    assert authoring.move(saved, "Ca", "V", "zorbl") == "Moved ZORBL."
