import re
from pathlib import Path

import pytest

from puzzles.words.entries import capitals

# The check script installs it. A trial on another Python may have only what the site needs.
parse_unicodes = pytest.importorskip("fontTools.subset").parse_unicodes
TTFont = pytest.importorskip("fontTools.ttLib").TTFont

STATIC = Path(__file__).parents[2] / "static"
RULES = re.findall(
    r'"Puzzles Tiles";.*url\("\.\./(.*)"\); unicode-range: (.*);',
    (STATIC / "css" / "tokens.css").read_text("utf-8"),
)


def files_for(text):
    """The file that a browser takes each character from, or None where it has none."""
    files = {
        chr(code): file
        for file, characters in RULES
        for code in set(parse_unicodes(characters)) & set(TTFont(STATIC / file).getBestCmap())
    }
    return {files.get(char) for char in text}


def test_an_english_page_needs_one_file():
    assert files_for("Didn’t co-operate, café!") == {"fonts/tiles-latin.woff2"}


def test_tiles_show_latin_greek_and_cyrillic_letters_in_both_cases():
    small = "".join(map(chr, [*range(0x3AC, 0x3CF), *range(0x430, 0x460)])) + "ñßœłőřşțŵāệґ"
    assert None not in files_for(small + capitals(small))


@pytest.mark.parametrize("file", [file for file, _characters in RULES])
def test_no_font_has_a_reserved_name(file):
    names = [str(name) for name in TTFont(STATIC / file)["name"].names if 0 < name.nameID < 7]
    assert "Puzzles Tiles" in names
    assert not re.search("Andika|SIL", " ".join(names))


def test_each_picture_has_an_outline_under_its_colours():
    """Without one, some browsers draw nothing at all."""
    font = TTFont(STATIC / "fonts" / "pictures.woff2")
    outlines = [font["glyf"][name].numberOfContours for name in font.getBestCmap().values()]
    assert len(outlines) == 6
    assert all(outlines)
