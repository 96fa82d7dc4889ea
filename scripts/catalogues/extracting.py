"""Find the sentences that the code and the templates pass to gettext, and the lists' names."""

import ast
import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from django.utils.translation.template import templatize

# What each function's first arguments are.
_ARGUMENTS = {
    "_": ["text"],
    "gettext": ["text"],
    "gettext_noop": ["text"],
    "ngettext": ["text", "plural"],
    "pgettext": ["context", "text"],
    "npgettext": ["context", "text", "plural"],
}
_STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_CALL = re.compile(rf" (_|n?p?gettext)\(({_STRING}(?:, {_STRING})*)")


@dataclass(frozen=True, order=True)
class Message:
    text: str
    context: str = ""
    plural: str = ""

    @property
    def key(self) -> str:
        """What gettext looks it up by, with a bar after any context."""
        return f"{self.context}|{self.text}" if self.context else self.text


def messages_in(root: Path) -> dict[Message, Path]:
    """Every message of the project, with the first file that has it."""
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    files = [path for package in packages for path in (root / package).rglob("*.py")]
    found: dict[Message, Path] = {}
    for path in sorted([*files, *(root / "templates").rglob("*.html")]):
        read = in_python if path.suffix == ".py" else in_template
        for message in read(path.read_text(encoding="utf-8")):
            found.setdefault(message, path.relative_to(root))
    for path in sorted(root.glob("seeds/lists/*/*.txt")):
        name = path.read_text(encoding="utf-8").splitlines()[0].removeprefix("# ")
        found.setdefault(Message(name), path.relative_to(root))
    # To gettext, a text that is also counted somewhere is one message.
    counted = {message.key for message in found if message.plural}
    return {each: path for each, path in found.items() if each.plural or each.key not in counted}


def in_python(source: str) -> Iterator[Message]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        values = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
        yield from _message(name.removesuffix("_lazy"), values)


def in_template(source: str) -> Iterator[Message]:
    for name, arguments in _CALL.findall(templatize(source)):
        yield from _message(name, ast.literal_eval(f"[{arguments}]"))


def _message(function: str, values: Sequence[object]) -> Iterator[Message]:
    names = _ARGUMENTS.get(function, [])
    given = {name: text for name, text in zip(names, values, strict=False) if isinstance(text, str)}
    if given.get("text") and len(given) == len(names):
        yield Message(**given)
