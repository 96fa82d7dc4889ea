"""A rule that a test's name cites is in the manual."""

import re

from tests.site import ROOT


def found_in(folder, files, pattern):
    texts = (path.read_text("utf-8") for path in (ROOT / folder).rglob(files))
    return [match for text in texts for match in re.findall(pattern, text)]


def test_every_cited_rule_is_numbered_in_the_manual():
    cited = "".join(found_in("tests", "test_*.py", r"def test_((?:[a-z]\d+_)+)")).upper()
    numbered = found_in("docs", "*.md", r"(?:\| |\*\*)([A-Z]\d+)\b")
    assert cited
    assert set(cited.split("_")[:-1]) - set(numbered) == set()
