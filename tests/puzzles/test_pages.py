import logging
import sys
from datetime import UTC, datetime

import pytest
from django.urls import resolve

from puzzles.documents.spreadsheets import csv_download
from puzzles.serving.logs import Discreet
from puzzles.templatetags.pages import clock


def test_pages_load_nothing_from_outside_and_run_no_inline_script(client):
    policy = client.get("/")["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


def test_a_huge_request_is_refused_before_it_is_read(client):
    response = client.post("/settings/", CONTENT_LENGTH=str(11 * 1024 * 1024))
    assert response.status_code == 413
    assert "The limit is 10 MB" in response.text


def test_an_error_page_never_links_back_to_another_site(client):
    client.handler.enforce_csrf_checks = True
    response = client.post("/settings/", headers={"Referer": "https://elsewhere.example/"})
    assert response.status_code == 403
    assert "elsewhere.example" not in response.text


def test_the_log_says_where_but_not_with_what(rf):
    request = rf.get("/stats/secret-code/")
    request.resolver_match = resolve(request.path)
    name = "Zoë Alder"
    try:
        raise ValueError(name)
    except ValueError:
        fault = {"msg": request.path, "request": request, "exc_info": sys.exc_info()}
    line = Discreet().format(logging.makeLogRecord(fault))
    assert "GET /stats/<slug:slug>/" in line
    assert "ValueError" in line
    assert "secret-code" not in line
    assert name not in line


def test_csv_opens_in_excel_with_formulas_kept_as_text():
    row = ["=1+1", " @cmd", "Zoë", -5, datetime(2026, 3, 4, 9, 30, tzinfo=UTC)]
    response = csv_download('4"B.csv', ["a"], [row])
    assert response.content == "\ufeffa\r\n'=1+1,' @cmd,Zoë,-5,2026-03-04 09:30\r\n".encode()
    assert response["Content-Disposition"] == 'attachment; filename="4\\"B.csv"'


@pytest.mark.parametrize(("seconds", "shown"), [(0, "0:00"), (245, "4:05"), (3845, "1:04:05")])
def test_clock(seconds, shown):
    assert clock(seconds) == shown
