"""What the classroom's pages put first."""

import re

from classroom import rounds
from tests.classroom.school import client_of_teacher, game_url, started, url
from tests.spelling.games import Tab
from tests.support import client_of


def test_a_pupils_score_says_what_it_counts(otters, pupils, spellings):
    round_ = started(otters, "spell", pupils, word_list=spellings)
    client = client_of(pupils[0].player)
    Tab(client, game_url(round_, pupils[0])).finish()
    for _stage in ("playing", "over"):
        page = client.get(url("my-round", round_)).text
        assert re.search(r"Your score: </span>(.*?)</p>", page)[1] == "3 stars"
        rounds.end(round_)


def test_the_account_page_opens_at_its_top_unless_a_password_was_refused(teacher):
    client = client_of_teacher(teacher)
    assert "autofocus" not in client.get(url("account")).text
    assert "autofocus" in client.post(url("account"), {"old_password": ""}).text
