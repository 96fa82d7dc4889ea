import pytest
from django.urls import reverse

from sudoku.rules.exercises import exercises
from sudoku.rules.solver import only_solution
from sudoku.rules.steps import WITH_UNIQUENESS

pytestmark = pytest.mark.django_db


def practise(technique, number=1):
    return reverse("sudoku:practise", args=[technique, number])


def test_the_guide_offers_to_try_every_technique(client):
    page = client.get("/sudoku/techniques/").text
    assert all(f'href="{practise(technique)}"' in page for technique in WITH_UNIQUENESS)


@pytest.mark.parametrize("technique", WITH_UNIQUENESS)
def test_each_technique_has_an_example_and_a_position_that_checks_its_answer(client, technique):
    assert practise(technique) in client.get(reverse("sudoku:example", args=[technique])).text
    assert 'class="reasoning"' not in client.get(practise(technique)).text
    step = exercises()[technique][1].steps[-1]
    page = client.get(practise(technique), (step.places or step.removes[0])._asdict()).text
    assert "Yes, that" in page
    assert page.count('class="link ') == len(step.chain)
    assert practise(technique, 2) in page


def test_a_wrong_answer_keeps_the_square_picked_and_gives_nothing_away(client):
    exercise = exercises()["x-wing"][1]
    cell = exercise.marks[0].cell
    answer = {"cell": cell, "digit": only_solution(exercise.grid)[cell]}
    response = client.get(practise("x-wing"), answer)
    assert "Not quite" in response.text
    assert 'class="reasoning"' not in response.text
    assert response.context["picked"] == cell


@pytest.mark.parametrize("answer", [{"digit": 3}, {"cell": 81, "digit": 3}, {"digit": "²"}])
def test_an_answer_needs_a_square_and_a_number(client, answer):
    assert "Pick a square first" in client.get(practise("x-wing"), answer).text


def test_the_answer_can_be_shown_and_the_last_position_leads_back_to_the_guide(client):
    page = client.get(practise("x-wing", 4), {"show": ""}).text
    assert "Pick another trick" in page
    assert "Yes, that" not in page


@pytest.mark.parametrize("path", [("guessing", 1), ("x-wing", 0), ("x-wing", 5)])
def test_a_position_that_does_not_exist_is_not_found(client, path):
    assert client.get(practise(*path)).status_code == 404
