"""Cut the site's fonts from their sources, and write their rules into static/css/tokens.css.

    python -m scripts.build_fonts ANDIKA FRAUNCES NOTO

ANDIKA is Andika-Bold.ttf, version 6.101 (Debian's fonts-sil-andika). FRAUNCES and NOTO are the
`files` folders of npm's @fontsource/fraunces and @fontsource/noto-sans. Andika has no Greek.

Each alphabet is a file of its own, which a browser fetches only for a page that uses it. Andika's
licence reserves its name, so our cut of it is called Puzzles Tiles.
"""

import argparse
import re
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

STATIC = Path(__file__).parents[1] / "static"
TILES = "Puzzles Tiles"

LATIN = "U+20-7E, U+A0-A1, U+B7, U+BF-FF, U+152-153, U+2013-2014, U+2018-201D, U+2026, U+2212"
MORE_LATIN = "U+100-151, U+154-259, U+2BC, U+300-328, U+1E00-1EFF"
CYRILLIC = "U+400-52F"
GREEK = "U+370-3FF"
ANCIENT_GREEK = "U+1F00-1FFF"
# The records of a font's `name` table that hold its name, and those that hold its notice.
NAMES = {1: "{}", 3: "{} Bold", 4: "{} Bold", 6: "{}-Bold"}
NOTICES = [0, 2, 5, 13, 14]


@dataclass(frozen=True)
class Cut:
    family: str
    file: str
    source: Path
    characters: str

    @property
    def rule(self) -> str:
        return (
            f'@font-face {{ font-family: "{self.family}"; font-weight: 700; font-display: swap; '
            f'src: url("../fonts/{self.file}.woff2"); unicode-range: {self.characters}; }}\n'
        )


def cuts(andika: Path, fraunces: Path, noto: Path) -> list[Cut]:
    def bold(folder: Path, name: str) -> Path:
        return folder / f"{name}-700-normal.woff2"

    return [
        Cut("Fraunces", "fraunces-700", bold(fraunces, "fraunces-latin"), LATIN),
        Cut("Fraunces", "fraunces-latin-ext", bold(fraunces, "fraunces-latin-ext"), MORE_LATIN),
        Cut(TILES, "tiles-latin", andika, LATIN),
        Cut(TILES, "tiles-latin-ext", andika, MORE_LATIN),
        Cut(TILES, "tiles-cyrillic", andika, CYRILLIC),
        Cut(TILES, "tiles-greek", bold(noto, "noto-sans-greek"), GREEK),
        Cut(TILES, "tiles-greek-ext", bold(noto, "noto-sans-greek-ext"), ANCIENT_GREEK),
    ]


def write(cut: Cut) -> None:
    font = TTFont(cut.source, recalcTimestamp=False)
    # No ligatures: a child who is learning to spell must see each letter.
    options = subset.Options(hinting=False, name_IDs=NOTICES, layout_features=["kern", "mark"])
    options.drop_tables += ["Silt", "STAT"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(cut.characters))
    cutter.subset(font)
    for number, form in NAMES.items():
        name = form.format(cut.family.replace(" ", "") if number == 6 else cut.family)
        font["name"].setName(name, number, 3, 1, 0x409)
    font.flavor = "woff2"
    font.save(STATIC / "fonts" / f"{cut.file}.woff2")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    for source in ("andika", "fraunces", "noto"):
        parser.add_argument(source, type=Path)
    every = cuts(**vars(parser.parse_args()))
    for cut in every:
        write(cut)
    tokens = STATIC / "css" / "tokens.css"
    rules = "".join(cut.rule for cut in every)
    text = re.sub(r"(?:@font-face .*\n)+", rules, tokens.read_text(encoding="utf-8"))
    tokens.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
