from dataclasses import replace

from stats.lists.keeping import keep
from stats.spelling.corrections import without_corrected
from tests.spelling.games import entries


def test_with_no_dictionary_a_list_like_the_last_is_no_correction(player):
    words = [("cosa", "gatto"), ("casa", "gatto")]
    lists = [keep(player, each[0], replace(entries(*each), language="it")) for each in words]
    assert without_corrected(lists) == lists
