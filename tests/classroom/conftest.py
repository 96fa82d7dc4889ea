import pytest

from classroom import enrolment
from classroom.models import Teacher
from tests.classroom.school import PASSWORD, SPELLINGS, client_of_teacher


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
