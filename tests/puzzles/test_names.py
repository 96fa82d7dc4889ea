from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.refusal import Refused
from puzzles.words.dictionary import Vocabulary
from puzzles.words.names import clean_name

REAL = [
    "Cassandra", "Dickson", "Zoë", "Sam O'Birch", "Yamashita", "Hancock", "Grace Ho", "Mick",
    "Anika van Dyke", "Philip Dick", "Ana L", "Nguyễn Phúc", "Kshitij", "Titus", "Essex 4B",
    "Scunthorpe Juniors", "Room 455", "Мария", "李明", "محمد", "نیک\u200cنژند", "प्रिया", "Sam 2",
]  # fmt: skip
RUDE = [
    "shit", "Big SHIT", "sh1t", "$hit", "s h i t", "s.h.i.t", "shiiiit", "shït", "sh\u200bit",
    "f*ck", "xXfuckXx", "BigAss", "shitboy", "a55", "Dick", "Big Dick", "Sam69 porn", "ass hole",
    "\uff53\uff48\uff49\uff54", "\u0430ss", "Zoë Bitch",
]  # fmt: skip


@pytest.mark.parametrize("name", REAL)
def test_real_names_pass(name):
    assert clean_name(name) == name


@pytest.mark.parametrize("name", RUDE)
def test_rude_names_are_refused(name):
    with pytest.raises(Refused, match="can't be used"):
        clean_name(name)


def test_a_teacher_can_vouch_for_a_doubtful_name_but_not_for_an_obscenity():
    assert clean_name("Mark Hooker", from_teacher=True) == "Mark Hooker"
    with pytest.raises(Refused):
        clean_name("Mark Shit", from_teacher=True)


def test_a_class_can_block_more_words():
    with pytest.raises(Refused):
        clean_name("Mr Smelly", Vocabulary(blocked=frozenset({"smelly"})))


def test_spaces_and_control_characters_are_tidied():
    assert clean_name(" Zoe\u0308\t\n\u00a0Al\0der\u202e ") == "Zoë Alder"


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "\u3164", "\u200d", "\u0301"])
def test_a_name_must_show(name):
    with pytest.raises(Refused, match="type a name"):
        clean_name(name)


def test_the_length_is_limited():
    assert clean_name("Sam", max_length=3) == "Sam"
    with pytest.raises(Refused, match="up to 3"):
        clean_name("Samu", max_length=3)


@given(st.text())
def test_a_clean_name_stays_as_it_is(text):
    with suppress(Refused):
        name = clean_name(text)
        assert clean_name(name) == name
