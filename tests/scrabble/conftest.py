import pytest
from django.utils import timezone

from stats.models import Player


@pytest.fixture
def ann(db):
    return Player.objects.create(name="Ann")


@pytest.fixture
def ben(db):
    return Player.objects.create(name="Ben")


@pytest.fixture
def cat(db):
    return Player.objects.create(name="Cat")


@pytest.fixture
def clock(time_machine):
    """Time stands still until the test calls `clock.shift(seconds)`."""
    time_machine.move_to(timezone.now(), tick=False)
    return time_machine
