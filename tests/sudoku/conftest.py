import pytest
from django.utils import timezone


@pytest.fixture
def clock(time_machine):
    """Time stands still, on a whole second, until the test calls `clock.shift`."""
    time_machine.move_to(timezone.now().replace(microsecond=0), tick=False)
    return time_machine
