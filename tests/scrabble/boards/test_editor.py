import pytest
from django.urls import reverse

from scrabble.boards import authoring, history
from stats.models import Player, WordPolicy
from tests.scrabble.boards.drawing import board_of, lines_of
from tests.support import client_of, race, said, send_move


def test_j11_words_are_added_removed_and_undone(act, saved):
    assert said(act("add", "aa v cow")) == "Added COW."
    assert said(act("remove", "Aa H")) == "Removed CAR."
    assert lines_of(saved.board.words) == ["Aa V COW"]
    act("undo")
    assert lines_of(saved.board.words) == ["Aa H CAR", "Aa V COW"]
    act("undo")
    assert said(act("undo")) == "There is nothing to undo."
    assert saved.board == board_of("Aa H CAR")


@pytest.mark.parametrize(
    ("action", "values", "cause"),
    [
        ("add", {"line": "Ad H DOG"}, "CARDOG"),
        ("add", {"line": "Zz H DOG"}, "not a position"),
        ("add", {"line": "Ca H " + "A" * 500}, "20 letters at most"),
        ("add", {}, "not a position"),
        ("remove", {"line": "Ca H"}, "not on the board"),
        ("resize", {"rows": 2, "columns": 2}, "CAR would not fit"),
        ("resize", {"rows": 21, "columns": "x"}, "Choose 1 to 20"),
        ("rename", {"name": " "}, "type a name"),
        ("agree", {}, "already been answered"),
        ("juggle", {}, "can't do that"),
    ],
)
def test_g4_a_refused_edit_says_why_and_changes_nothing(act, saved, action, values, cause):
    assert cause in said(act(action, **values))
    assert (saved.version, saved.name, saved.board) == (0, "Cars", board_of("Aa H CAR"))


@pytest.mark.parametrize(("answer", "words"), [("agree", "Aa H CARPET"), ("decline", "Aa H CAR")])
def test_j12_the_builder_asks_before_changing_anything(act, saved, player_client, answer, words):
    act("add", "Ad H PET")
    assert saved.board == board_of("Aa H CAR")
    reloaded = player_client.get(saved.get_absolute_url()).text
    assert "Would appear: <strong>CARPET<" in reloaded
    assert "Would disappear: <strong>CAR<" in reloaded
    act(answer, asked_at=0)
    assert (lines_of(saved.board.words), saved.question) == ([words], {})


def test_a_stale_tab_cannot_agree_to_a_question_that_it_never_saw(act, saved):
    act("add", "Ad H PET")
    act("decline", asked_at=0)
    act("add", "Ad H ROT")
    assert "already been answered" in said(act("agree", asked_at=0))
    assert saved.board == board_of("Aa H CAR")


def test_a_repeated_move_applies_once(act, saved):
    act("add", "Ca H DOG")
    act("add", "Ea H PIG")
    act("undo", move="tab.1")
    act("undo", move="tab.1")
    assert lines_of(saved.board.words) == ["Aa H CAR", "Ca H DOG"]


def test_two_tabs_racing_for_one_place_add_one_word(transactional_db, player, saved):
    def adding(word):
        url = reverse("scrabble:board-move", args=[saved.pk])
        move = {"action": "add", "position": "Ca", "direction": "H", "word": word}
        return lambda: send_move(client_of(player), url, **move)

    answers = race(adding("DOG"), adding("PIG"))
    saved.refresh_from_db()
    assert sum("Move-Refused" in answer for answer in answers) == 1
    assert len(saved.board.words) == 2


def test_the_history_is_bounded(saved):
    for _ in range(history.UNDO_STEPS + 5):
        authoring.resize(saved, 9, 9)
    assert len(saved.history) == history.UNDO_STEPS


def test_a_board_is_resized_and_renamed_and_its_name_stays_text(act, saved):
    act("resize", rows=3, columns=12)
    answer = act("rename", name="<b>Vans</b>")
    assert (saved.board.rows, saved.board.columns, saved.name) == (3, 12, "<b>Vans</b>")
    assert "<b>Vans" not in answer.text


def test_a_class_can_allow_and_block_words(act, player):
    player.word_policy = WordPolicy.objects.create(allowed=["zorbl"], blocked=["dog"])
    player.save()
    assert said(act("add", "Ca H ZORBL")) == "Added ZORBL."
    assert said(act("add", "Ea H DOG")) == "That word is not allowed here."


def test_suggestions_fit_the_chosen_place(player_client, saved):
    url = reverse("scrabble:board-suggestions", args=[saved.pk])
    answer = player_client.get(url, {"position": "Ac", "direction": "V", "word": "rab"})
    assert 'data-fill="RABBIT"' in answer.text


@pytest.mark.parametrize(
    ("action", "position", "direction", "word", "struck"),
    [
        ("add", "Ac", "V", "rat", ""),
        ("add", "Ac", "V", "dog", "AcD"),
        ("add", "Cg", "H", "dog", "ChO"),
        ("add", "Ab", "H", "car", "AbC AcA"),
        ("move", "Ab", "H", "car", ""),
        ("add", "Tt", "H", "dog", ""),
    ],
)
def test_the_server_says_which_typed_letters_clash_or_run_off(
    player_client, saved, action, position, direction, word, struck
):
    url = reverse("scrabble:board-suggestions", args=[saved.pk])
    typed = {"action": action, "position": position, "direction": direction, "word": word}
    assert f'data-clashes="{struck}"' in player_client.get(url, typed).text


def test_an_edit_takes_few_queries(player_client, saved, django_assert_max_num_queries):
    url = reverse("scrabble:board-move", args=[saved.pk])
    with django_assert_max_num_queries(5):  # Two of them are the transaction's.
        send_move(player_client, url, action="add", position="Ca", direction="H", word="DOG")


@pytest.mark.parametrize(
    ("method", "route"),
    [
        ("get", "board"),
        ("get", "board-poll"),
        ("get", "board-suggestions"),
        ("get", "board-download"),
        ("get", "print"),
        ("post", "board-move"),
        ("post", "board-replace"),
        ("post", "board-copy"),
        ("post", "board-delete"),
    ],
)
def test_another_visitors_board_is_out_of_reach(client, saved, method, route):
    for stranger in (client, client_of(Player.objects.create())):
        response = getattr(stranger, method)(reverse(f"scrabble:{route}", args=[saved.pk]))
        assert response.status_code in (400, 404)
        assert "CAR" not in response.text
    saved.refresh_from_db()
    assert saved.version == 0
