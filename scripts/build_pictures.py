"""Rebuild seeds/pictures/svg.json.gz, with the drawings that seeds/pictures/words.txt names.

Unpack npm's @iconify-json/fluent-emoji-flat, and run this from the project's root:

    python -m scripts.build_pictures package/icons.json --sheet sheet.html
"""

import argparse
import gzip
import json
from html import escape
from pathlib import Path
from urllib.parse import quote

from puzzles.words import pictures

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'
FIGURE = '<figure><img src="data:image/svg+xml,{svg}" height="56"><br>{words}</figure>'
STYLE = "figure { display: inline-block; width: 100px; margin: 3px; vertical-align: top }"


def contact_sheet(drawings: dict[str, str]) -> str:
    """Every picture above its words, to check by eye."""
    words = pictures.listed()
    figures = (
        FIGURE.format(svg=quote(svg), words=escape(", ".join(words[name])))
        for name, svg in drawings.items()
    )
    return f"<style>{STYLE}</style>{''.join(figures)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("icons", type=Path, help="the package's icons.json")
    parser.add_argument("--sheet", type=Path, help="also write a contact sheet, as HTML")
    options = parser.parse_args()
    package = json.loads(options.icons.read_text(encoding="utf-8"))
    names = [name for name in pictures.listed() if name != pictures.NO_DRAWING]
    if missing := [name for name in names if name not in package["icons"]]:
        parser.error(f"The package has no drawing called {', '.join(missing)}.")

    drawings = {name: SVG.format_map(package | package["icons"][name]) for name in names}
    packed = gzip.compress(json.dumps(drawings).encode("ascii"), mtime=0)
    (pictures.FOLDER / "svg.json.gz").write_bytes(packed)
    if options.sheet:
        options.sheet.write_text(contact_sheet(drawings), encoding="utf-8")
    print(f"{len(drawings)} drawings, {len(packed) // 1024} KB")


if __name__ == "__main__":
    main()
