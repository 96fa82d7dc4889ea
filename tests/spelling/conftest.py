import pytest

from stats.lists.keeping import keep
from tests.classroom.conftest import otters, pupils, spellings, teacher, teacher_client
from tests.spelling.boxes import OLD
from tests.spelling.games import entries

__all__ = ["otters", "pupils", "spellings", "teacher", "teacher_client"]


@pytest.fixture
def week(player):
    return keep(player, "Week 4", entries(*OLD))
