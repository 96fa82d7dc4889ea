"""What a release offers to programs: its names, arguments, routes and flags.

    python -m tests.releases.surface VERSION

writes the list for the checkout as it stands. Do it once, as the version is released.
"""

import argparse
import ast
import inspect
import json
import os
import re
import sys
from enum import EnumType
from importlib import import_module
from pathlib import Path

import django
from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver

ROOT = Path(__file__).resolve().parents[2]
APPS = ("puzzles", "stats", "wordgame", "scrabble", "sudoku", "sheets", "classroom")


def arguments(thing):
    """The parameters as written in a `def`, with `=` on those that may be left out."""
    if not (inspect.isfunction(inspect.unwrap(thing)) or inspect.isclass(thing)):
        return None
    if isinstance(thing, EnumType):  # Python's own, which differ between its versions.
        return None
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    marks = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": ":"}
    return [
        marks.get(each.kind.name, "") + each.name + ("" if each.default is each.empty else "=")
        for each in parameters
    ]


def look_up(module, name):
    thing = import_module(module)
    for part in name.split("."):
        thing = getattr(thing, part)
    return getattr(thing, "__func__", thing)


def names():
    found = {}
    for path in sorted(path for app in APPS for path in (ROOT / app).rglob("*.py")):
        parts = path.relative_to(ROOT).with_suffix("").parts
        if "migrations" not in parts and parts != ("puzzles", "wsgi"):
            module = ".".join(parts).removesuffix(".__init__")
            defined = _defined(ast.parse(path.read_text(encoding="utf-8")).body)
            public = [*defined, *getattr(import_module(module), "__all__", [])]
            found[module] = {name: arguments(look_up(module, name)) for name in public}
    return found


def _defined(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            targets = [node.name]
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            stored = getattr(node, "targets", None) or [node.target]
            targets = [n.id for each in stored for n in ast.walk(each) if isinstance(n, ast.Name)]
        else:
            continue
        for name in (target for target in targets if not target.startswith("_")):
            yield name
            if isinstance(node, ast.ClassDef):
                methods = [each for each in node.body if isinstance(each, ast.FunctionDef)]
                yield from (f"{name}.{method}" for method in _defined(methods))


def routes(resolver=None, path="/", namespace=""):
    for entry in (resolver or get_resolver()).url_patterns:
        here = path + re.sub(r"<(\w+):\w+>", r"<\1>", str(entry.pattern))
        if isinstance(entry, URLResolver):
            inner = f"{namespace}{entry.namespace}:" if entry.namespace else namespace
            yield from routes(entry, here, inner)
        else:
            yield f"{here} {namespace}{entry.name}"


def flags():
    for name, app in get_commands().items():
        if app in APPS:
            yield from _flags(name, load_command_class(app, name).create_parser("", name))


def _flags(command, parser):
    yield command
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                yield from _flags(f"{command} {name}", inner)
        for flag in action.option_strings:
            yield f"{command} {flag}"
            yield from (f"{command} {flag} {choice}" for choice in action.choices or ())


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    lines = [f"{json.dumps(module)}: {json.dumps(held)}" for module, held in names().items()]
    listed = {"routes": sorted(routes()), "flags": sorted(flags())}
    text = json.dumps(listed, indent=0)[:-2] + ',\n"names": {\n' + ",\n".join(lines) + "\n}\n}\n"
    Path(__file__).with_name(f"{sys.argv[1]}.surface.json").write_text(text, encoding="utf-8")
