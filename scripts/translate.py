"""Bring the catalogues in locale/ up to date with the code, and compile them.

It needs no gettext programs. See docs/languages.md.
"""

import argparse
import json
import sys
from collections.abc import Collection
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts.catalogues.catalogue import Catalogue, Translation
from scripts.catalogues.extracting import Message, messages_in
from scripts.environment import ROOT

# By a message's key, and then by language.
Sheet = dict[str, dict[str, Translation]]


def main(arguments: list[str] | None = None, root: Path = ROOT) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--check", action="store_true", help="change nothing, and fail on any fault")
    job.add_argument("--missing", action="store_true", help="print what is untranslated, as JSON")
    job.add_argument("--fill", type=Path, metavar="FILE", help="take translations from such JSON")
    options = parser.parse_args(arguments)

    messages = messages_in(root)
    catalogues = [Catalogue(path) for path in sorted(root.glob("locale/*/LC_MESSAGES/django.po"))]
    if options.missing:
        sys.stdout.buffer.write(_blank_sheet(catalogues, messages).encode())
        return
    if not options.check:
        sheet = _read_sheet(options.fill, messages) if options.fill else {}
        for catalogue in catalogues:
            new = {key: texts.get(catalogue.language, "") for key, texts in sheet.items()}
            catalogue.update(messages, new)
            catalogue.save()
    faults = [f"{each.language}: {fault}" for each in catalogues for fault in each.faults(messages)]
    if faults:
        sys.exit("\n".join([*faults, "To mend these, see docs/languages.md."]))


def _blank_sheet(catalogues: list[Catalogue], messages: Collection[Message]) -> str:
    """A line for each message that some language lacks."""
    sheet: Sheet = {}
    for catalogue in catalogues:
        for message in catalogue.untranslated(messages):
            english: dict[str, Translation] = {"plural": message.plural} if message.plural else {}
            blank: Translation = ["", ""] if message.plural else ""
            sheet.setdefault(message.key, english)[catalogue.language] = blank
    lines = [json.dumps({key: texts}, ensure_ascii=False)[1:-1] for key, texts in sheet.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _read_sheet(path: Path, messages: Collection[Message]) -> Sheet:
    try:
        sheet: Sheet = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        sys.exit(f"{path} can't be read: {error}")
    if not isinstance(sheet, dict) or not all(isinstance(each, dict) for each in sheet.values()):
        sys.exit(f"{path} is not laid out as --missing prints it.")
    for key in sorted(sheet.keys() - {message.key for message in messages}):
        print(f"Skipped, as the site does not say it: {key}", file=sys.stderr)
    return sheet


if __name__ == "__main__":
    main()
