import pytest
from django.test import Client

from classroom import enrolment
from classroom.models import Teacher
from stats.lists.keeping import keep
from tests.classroom.school import PASSWORD, SPELLINGS, client_of_teacher, regroup, set_up_link
from tests.spelling.games import entries


@pytest.fixture
def teacher(db):
    return Teacher.objects.create_user("Ms Rowan", PASSWORD, is_host=True)


@pytest.fixture
def teacher_client(teacher):
    return client_of_teacher(teacher)


@pytest.fixture
def otters(teacher):
    return enrolment.create_class(teacher, "Otters")


@pytest.fixture
def pupils(otters):
    return enrolment.import_roster(otters, ["Ada", "Ben", "Cleo"])


@pytest.fixture
def spellings(otters):
    return otters.word_lists.create(name="Week 1", words=SPELLINGS)


@pytest.fixture
def robins(teacher_client, otters, pupils):
    group = otters.groups.create(name="Robins")
    regroup(teacher_client, pupils[0], group)
    return group


@pytest.fixture
def harder(teacher):
    return keep(teacher.player, "Harder", entries("castle", "island"))


@pytest.fixture
def tablet(teacher_client, otters, pupils):
    device = Client()
    device.post(set_up_link(teacher_client, otters))
    return device
