"""A program written against an earlier release keeps working."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.releases import surface

LISTS = sorted(Path(__file__).parent.glob("*.surface.json"))


@pytest.fixture(params=LISTS, ids=lambda path: path.name.removesuffix(".surface.json"))
def released(request):
    return json.loads(request.param.read_text(encoding="utf-8"))


def takes_the_same_calls(old, new):
    """Old parameters keep their names, order and defaults, and new ones are optional."""

    def bare(parameter):
        return parameter.strip(":=")

    def in_order(parameters):
        return [bare(each) for each in parameters if each[0] not in ":*"]

    now = {bare(each): each for each in new}
    added = [each for name, each in now.items() if name not in map(bare, old)]
    return (
        in_order(new)[: len(in_order(old))] == in_order(old)
        and all(bare(each) in now for each in old)
        and all(now[bare(each)].endswith("=") for each in old if each.endswith("="))
        and all(each.endswith("=") or each.startswith("*") for each in added)
    )


@pytest.mark.parametrize(
    ("new", "is_kept"),
    [
        (["a", "b=", "c=", ":d="], True),
        (["a=", "b="], True),
        (["a", "b"], False),
        (["b", "a="], False),
        (["a"], False),
        (["a", "b=", ":c"], False),
        (["a", ":b="], False),
    ],
)
def test_what_counts_as_the_same_calls(new, is_kept):
    assert takes_the_same_calls(["a", "b="], new) == is_kept


def receiver(thing, old):
    """A class that now hands its arguments on is judged by the base that names them."""
    if not isinstance(thing, type) or "*args" in (old or ()):
        return thing
    return next(base for base in thing.__mro__ if "*args" not in (surface.arguments(base) or ()))


def test_every_name_imports_and_takes_its_arguments(released):
    broken = []
    for module, names in released["names"].items():
        for name, old in names.items():
            try:
                new = surface.arguments(receiver(surface.look_up(module, name), old))
            except (ImportError, AttributeError):
                broken.append(f"{module}.{name} is gone: see puzzles/moved.py")
                continue
            if old is not None and new is not None and not takes_the_same_calls(old, new):
                broken.append(f"{module}.{name}{old} is now {new}")
    assert not broken, "\n".join(broken)


def test_every_route_and_flag_is_kept(released):
    assert set(released["routes"]) - set(surface.routes()) == set()
    assert set(released["flags"]) - set(surface.flags()) == set()


@pytest.mark.parametrize("first", ["from puzzles import pacing", "import puzzles.files"])
def test_an_old_path_works_as_a_programs_first_import(first):
    subprocess.run([sys.executable, "-c", first], cwd=surface.ROOT, check=True)


def test_an_old_path_gives_the_very_module():
    from puzzles import moves
    from puzzles.pipeline import moves as moved

    assert moves is moved
    assert moved.__spec__.name == "puzzles.pipeline.moves"
