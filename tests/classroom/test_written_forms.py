"""A list's words are shown as the teacher wrote them."""

from classroom import rounds
from tests.classroom.school import csv_rows, hunted, lobby, started, url
from tests.support import client_of

WRITTEN = ["February", "polar bear", "don't", "café", "I"]


def test_the_projector_reports_and_csvs_show_written_forms(teacher_client, otters, pupils):
    ada, ben, _cleo = pupils
    words = otters.word_lists.create(name="Week 2", words=WRITTEN)
    round_ = hunted(otters, words, {ada: ["february", "polarbear"], ben: []})
    for page in (
        teacher_client.get(url("projector", round_)),
        teacher_client.get(url("round", round_)),
        teacher_client.get(url("report", otters)),
        teacher_client.get(url("pupil", ben)),
        client_of(ben.player).get(round_.pupils_url),
    ):
        assert all(text in page.text for text in ("February", "polar bear", "don&#x27;t", "café"))
        assert "polarbear" not in page.text
    lines = csv_rows(teacher_client.get(url("round-csv", round_)))
    assert set(lines[2][4].split(", ")) == set(WRITTEN[:4])
    for route, expected in [("spellings-csv", WRITTEN[:4]), ("words-csv", WRITTEN[:2])]:
        lines = csv_rows(teacher_client.get(url(route, otters)))[1:]
        assert {line[0] for line in lines} == set(expected)


def test_an_entry_that_a_game_cannot_use_is_named_throughout(teacher_client, otters, pupils):
    words = otters.word_lists.create(name="Week 2", words=WRITTEN)
    for slug in ("hunt", "scrabble"):
        waiting = lobby(otters, slug, word_list=words)
        assert "I" in waiting.left_out
        assert "left out:" in teacher_client.get(url("projector", waiting)).text
        rounds.end(round_ := started(otters, slug, pupils, word_list=words))
        assert "left out:" in teacher_client.get(url("round", round_)).text
