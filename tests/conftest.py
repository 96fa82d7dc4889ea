from pathlib import Path

import pytest
from django.urls import get_resolver
from hypothesis import HealthCheck, settings

from stats.models import Player
from tests.chance import fix_chance
from tests.site import Site, scratch_database
from tests.support import client_of

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--seed", default="0", help="decides the puzzles and codes that tests get")


@pytest.fixture(scope="session", autouse=True)
def _loaded_views():
    """A module that is first imported while a test lowers a limit would keep the low one."""
    assert get_resolver().url_patterns


@pytest.fixture(autouse=True)
def _fixed_chance(request):
    with pytest.MonkeyPatch.context() as own:  # A test may undo the shared one.
        fix_chance(own, f"{request.config.getoption('seed')} {request.node.nodeid}")
        yield


@pytest.fixture
def samples():
    """The folder of files as people really save them."""
    return Path(__file__).parent / "samples"


@pytest.fixture
def player(db):
    return Player.objects.create()


@pytest.fixture
def player_client(player):
    return client_of(player)


@pytest.fixture
def site(tmp_path):
    """A real site that has not started yet, on the kind of database that this run uses."""
    with scratch_database() as url, Site(tmp_path / "site", url) as site:
        yield site


@pytest.fixture
def sqlite_site(tmp_path):
    with Site(tmp_path / "sqlite-site") as site:
        yield site
