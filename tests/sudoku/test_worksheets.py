import pytest

from sudoku.models import WorksheetSet

pytestmark = pytest.mark.django_db


def test_a_set_of_worksheets_has_a_link_and_its_code_on_every_sheet(client, player_client):
    choices = {"level": "easy", "per_page": 2, "pages": 2, "answers": "on", "open": 1}
    link = client.post("/sudoku/worksheets/", choices).url
    code = WorksheetSet.objects.get().code
    sheets = client.get(link).text.split('class="sheet"')[1:]
    assert [code in sheet for sheet in sheets] == [True] * 3
    assert player_client.get(link).text.split('class="sheet"')[1:3] == sheets[:2]
    assert client.get("/sudoku/worksheets/", {"code": f" {code.lower()}"}).url == link
    assert "No worksheets have" in client.get("/sudoku/worksheets/", {"code": "x"}).text
