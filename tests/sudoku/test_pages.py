import re
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from stats.models import GameRecord, Player
from sudoku import play
from sudoku.models import SudokuGame
from sudoku.rules.explanations import examples
from sudoku.rules.grid import from_line
from sudoku.rules.levels import Level
from sudoku.rules.reader import MAX_BYTES
from sudoku.rules.techniques import Technique
from sudoku.rules.wording import describe
from tests.sudoku.games import fill_in, saved_game
from tests.sudoku.grids import IMPOSSIBLE, LINE, SEVERAL
from tests.support import client_of

pytestmark = pytest.mark.django_db

LINK = f"/sudoku/puzzle/{LINE.replace('.', '0')}/"


def solved(player, seconds=100, **fields):
    game = saved_game(player, running_since=None, time_banked=timedelta(seconds=seconds), **fields)
    play.resume(game)
    fill_in(game)
    play.submit(game)
    game.save()
    return game


@pytest.mark.parametrize(
    "path", ["", "new/", "today/", "import/", "enter/", "worksheets/", "techniques/", LINK[8:]]
)
def test_loading_a_page_creates_no_rows(client, path):
    assert client.get(f"/sudoku/{path}").status_code == 200
    assert not Player.objects.exists()


def test_the_guide_illustrates_each_technique():
    assert [lesson.name for _, lesson in examples()] == [describe(t)[0] for t in Technique]


def test_everyone_gets_the_same_puzzle_of_the_day_once(player, player_client, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    for client in (player_client, player_client, client_of(Player.objects.create())):
        client.post("/sudoku/today/", {"level": "medium"})
    mine, theirs = SudokuGame.objects.all()
    assert mine.givens == theirs.givens
    assert "0 of 56 squares filled" in player_client.get("/sudoku/today/").text
    time_machine.shift(timedelta(days=1))
    player_client.post("/sudoku/today/", {"level": "medium"})
    assert len({game.givens for game in player.sudoku_games.all()}) == 2


def test_a_games_link_starts_the_same_puzzle_for_a_friend(player, player_client, client):
    assert LINK in player_client.get(saved_game(player).get_absolute_url()).text
    client.post(LINK)
    assert SudokuGame.objects.get(imported=True).givens == LINE


def test_a_link_to_an_unfit_puzzle_says_why(client):
    answer = client.get(f"/sudoku/puzzle/{SEVERAL}/")
    assert (answer.status_code, "several solutions" in answer.text) == (400, True)


@pytest.mark.parametrize("name", ["line.sdm", "grid.sdk", "bars.ss"])
def test_an_uploaded_puzzle_starts_a_graded_game(client, samples, name):
    with (samples / "sudoku" / name).open("rb") as file:
        client.post("/sudoku/import/", {"file": file})
    assert list(SudokuGame.objects.values_list("givens", "level")) == [(LINE, "easy")]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (IMPOSSIBLE, "no solution"),
        (SEVERAL, "several solutions"),
        (LINE[1:], "has 80 squares"),
        ("", "no puzzle here"),
        ("\n" * 30_001, "30000 lines"),
        ("1" * 100_001, "at most 100000"),
    ],
    ids=lambda value: value[:12].strip(),
)
def test_a_refused_import_says_why_and_keeps_the_text(client, text, why):
    page = client.post("/sudoku/import/", {"text": text}).text
    assert why in page
    assert text in page
    assert not Player.objects.exists()


def test_a_file_past_the_limit_is_refused(client):
    file = SimpleUploadedFile("big.sdm", b"0" * (MAX_BYTES + 1))
    assert "too big" in client.post("/sudoku/import/", {"file": file}).text


def test_every_puzzle_of_a_long_list_can_be_reached(client):
    def listed(first):
        return client.post("/sudoku/import/", {"text": f"{LINE}\n" * 60, "first": first}).text

    assert "48 of your 60" in listed(1)
    assert listed(49).count(LINK) == 12
    assert "last puzzle here is number 60" in listed(61)


def test_a_puzzle_can_be_typed_square_by_square(client):
    cells = {f"cell{cell}": digit.strip(".") for cell, digit in enumerate(LINE)}
    refused = client.post("/sudoku/enter/", cells | {"cell9": "²"}).text
    assert "1 to 9 in row 2, column 1" in refused
    assert 'name="cell1" value="3"' in refused
    client.post("/sudoku/enter/", cells)
    assert SudokuGame.objects.get().givens == LINE


@pytest.mark.parametrize(("per_page", "answer_pages"), [(1, 1), (2, 1), (4, 2), (6, 2)])
def test_worksheets_have_their_answers_on_separate_pages(client, per_page, answer_pages):
    choices = {"level": "easy", "per_page": per_page, "pages": 2, "answers": "on"}
    sheets = client.post("/sudoku/worksheets/", choices).text.split('class="sheet"')[1:]
    assert len(sheets) == 2 + answer_pages
    assert [sheet.count("<text") for sheet in sheets[:2]] == [33 * per_page] * 2
    assert sum(sheet.count("<text") for sheet in sheets[2:]) == 81 * per_page * 2


def test_statistics_give_bests_and_medians_of_ranked_games_only(player, player_client):
    for seconds in (100, 360, 200):
        solved(player, seconds)
    solved(player, 50, level=Level.HARD)
    solved(player, 1, imported=True)
    play.finish(saved_game(player))
    context = player_client.get("/stats/sudoku/").context
    easy, hard = context["levels"]
    assert (easy.solved, easy.time.best, easy.time.median, easy.score.best) == (3, 100, 200, 1000)
    assert (hard.score.best, hard.hints.median) == (3000, 0)
    assert [point.label for point in context["chart"].points] == ["1:40", "6:00", "3:20"]
    assert len(context["page"]) == 6


def test_statistics_keep_apart_the_times_of_games_with_no_hints(player, player_client):
    solved(player, 20)
    player.records.update(details={"solved": True, "hints": 48, "wrong": 0})
    assert "Time with no hints" not in player_client.get("/stats/sudoku/").text
    solved(player, 400)
    page = player_client.get("/stats/sudoku/")
    [easy] = page.context["levels"]
    assert (easy.time.best, easy.unaided_time.best) == (20, 400)
    assert "Time with no hints" in page.text


def test_statistics_take_a_fixed_number_of_queries(
    player, player_client, django_assert_max_num_queries
):
    for _ in range(5):
        solved(player)
    with django_assert_max_num_queries(4):
        player_client.get("/stats/sudoku/")


def test_a_record_has_a_page_and_a_row_in_the_export(player, player_client):
    solved(player, 245)
    assert LINK in player_client.get(GameRecord.objects.get().get_absolute_url()).text
    assert ",Easy,yes,yes,1000,245,0,0" in player_client.get("/stats/sudoku.csv").text


def test_a_pasted_puzzle_fills_the_squares_and_both_that_clash_are_marked(client):
    page = client.post("/sudoku/enter/", {"pasted": f"3{LINE[1:]}"}).text
    assert re.findall(r'name="cell(\d+)"[^>]*aria-invalid="true"', page) == ["0", "1"]
    assert 'name="cell7" value="6"' in page
    assert not Player.objects.exists()


def test_a_result_lists_the_techniques_needed_and_offers_the_next_level(player, player_client):
    page = player_client.get(solved(player).get_absolute_url()).text
    for part in ("#hidden-single", "Try Medium", "your very first Sudoku", "No hints"):
        assert part in page
    assert "too hard for the guide" not in page


def test_a_result_says_when_the_listed_techniques_are_not_enough(player, player_client):
    line = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
    page = player_client.get(solved(player, givens=from_line(line)).get_absolute_url()).text
    assert "#hidden-single" in page
    assert "too hard for the guide" in page
