"""Styles and scripts use nothing that Safari 15.4, Chrome 95 or Firefox 115 is known to lack."""

import re

import pytest

from tests.site import ROOT

COMMENT = re.compile(r"/\*.*?\*/|^\s*//.*?$", re.DOTALL | re.MULTILINE)
# An extra inside @supports costs an old browser nothing.
SUPPORTS = re.compile(r"@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}")

TOO_NEW = {
    "css": [
        r":has\(|:modal|:user-(in)?valid|:dir\(|nth-child\([^)]* of ",
        r"@(container|layer|property|scope|starting-style)\b|@media[^{]*[<>]",
        r"\d(cq[a-z]+|[dsl]v[hwib]|r?lh)\b|subgrid|container-type",
        r"\b(color-mix|light-dark|oklch|oklab|round|mod)\(",
        r"[\s;{](rotate|scale|translate|mask|field-sizing):|float: inline|&",
        # Safari drops the whole shorthand when it has a style, a colour or a thickness.
        r"text-decoration: [\w-]+ ",
        # WebKit rounds a font up to a whole pixel, even in a picture that is then enlarged.
        r"font(-size)?:[^;]* 0?\.\d+px",
    ],
    "js": [
        r"\.(findLast|findLastIndex|toSorted|toReversed|toSpliced|with|groupBy|withResolvers)\(",
        r"\.(requestSubmit|checkVisibility|showPopover|showPicker|randomUUID|fromAsync)\(",
        r"\b(structuredClone|requestIdleCallback|AbortSignal\.\w+)\(|\.inert\b",
        r"\(\?<[=!]|:has\(|\bstatic \{",
    ],
}


@pytest.mark.parametrize("suffix", TOO_NEW)
def test_nothing_is_too_new(suffix):
    paths = [path for path in (ROOT / "static").rglob(f"*.{suffix}") if "vendor" not in path.parts]
    found = [
        f"{path.relative_to(ROOT)}: {match[0]}"
        for path in paths
        for match in re.finditer(
            "|".join(TOO_NEW[suffix]), SUPPORTS.sub("", COMMENT.sub("", path.read_text("utf-8")))
        )
    ]
    assert paths
    assert found == []
