import pytest
from django.test import Client

from classroom import enrolment
from classroom.models import Round, Teacher
from stats.lists.keeping import keep
from tests.classroom.school import PASSWORD, SPELLINGS, client_of_teacher, regroup, set_up_link, url
from tests.spelling.games import entries
from tests.stats.tables import Preview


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


@pytest.fixture
def paste(teacher_client, otters):
    def save(words):
        path = url("new-list", otters)
        preview = Preview(teacher_client.post(path, {"words": words, "preview": "always"}))
        return teacher_client.post(path, preview.fields, follow=True)

    return save


@pytest.fixture
def set_next(teacher_client, otters):
    """Press a button on a game's form, as it opens."""

    def press(game="spell", **button):
        page = url("new-round", otters, game)
        form = teacher_client.get(page)
        first = {"word_list": form.context["form"].fields["word_list"].queryset[0].pk}
        answer = teacher_client.post(page, first | Preview(form).fields | button)
        if answer.status_code == 200:  # She is asked once whether she means it.
            answer = teacher_client.post(page, Preview(answer).fields | button)
        assert answer.status_code == 302
        return Round.objects.latest("pk")

    return press
