"""scripts/translate.py, on a project of two files."""

import gettext
import json

import pytest

# It needs polib, which the check script installs and a trial on another Python may lack.
translate = pytest.importorskip("scripts.translate")

HEADER = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"
"""
CODE = """
_("Hello, %(name)s")
ngettext("%(count)d word", "%(count)d words", count)
"""
PAGE = """
  {% translate "Place" context "a tile" %} {{ day|date:_("j F") }}
{% blocktranslate %}It’s <b>{{ share }}</b>%{% endblocktranslate %}
"""
GERMAN = {
    "Hello, %(name)s": "Grüß dich, %(name)s",
    "%(count)d word": ["%(count)d Wort", "%(count)d Wörter"],
    "a tile|Place": "Legen",
    "j F": "j. F",
    "It’s <b>%(share)s</b>%%": "Es sind <b>%(share)s</b> %%",
}
PO = "locale/de/LC_MESSAGES/django.po"


@pytest.fixture
def root(tmp_path):
    files = {
        "pyproject.toml": '[tool.hatch.build.targets.wheel]\npackages = ["app"]',
        "app/views.py": CODE,
        "templates/page.html": PAGE,
        PO: HEADER,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def fill(root, texts):
    sheet = root / "sheet.json"
    sheet.write_text(json.dumps({key: {"de": text} for key, text in texts.items()}), "utf-8")
    translate.main(["--fill", str(sheet)], root)


def test_what_is_missing_is_listed_filled_and_compiled(root, capsys):
    translate.main(["--missing"], root)
    assert json.loads(capsys.readouterr().out).keys() == GERMAN.keys()

    fill(root, GERMAN)
    written = (root / PO).read_bytes()
    translate.main(["--check"], root)
    translate.main([], root)
    assert (root / PO).read_bytes() == written
    german = gettext.translation("django", root / "locale", ["de"])
    assert german.ngettext("%(count)d word", "%(count)d words", 2) == "%(count)d Wörter"
    assert german.pgettext("a tile", "Place") == "Legen"


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("app/views.py", "\n_(", '\n_("New")\n_(', "missing: New"),
        ("app/views.py", '_("Hello, %(name)s")', "", "unused: Hello"),
        (PO, 'msgid "j F"', '#, fuzzy\nmsgid "j F"', "fuzzy: j F"),
        (PO, "Legen", "Setzen", "stale"),
        (PO, "dich, %(name)s", "dich, %(Name)s", "placeholders differ"),
        (PO, "%(count)d Wörter", "Wörter", "placeholders differ"),
        (PO, "</b> %%", "</b> %", "placeholders differ"),
        (PO, "sind <b>", "sind <i>", "HTML tags differ"),
        (PO, "Legen", '\\"Legen\\"', "straight quote"),
    ],
)
def test_the_check_names_each_fault(root, name, old, new, fault):
    fill(root, GERMAN)
    (root / name).write_text((root / name).read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(SystemExit, match=fault):
        translate.main(["--check"], root)


@pytest.mark.parametrize("text", ["{", "[]", '{"j F": "j. F"}'])
def test_a_bad_sheet_is_refused(root, text):
    (root / "sheet.json").write_text(text, "utf-8")
    with pytest.raises(SystemExit, match=r"sheet\.json"):
        translate.main(["--fill", str(root / "sheet.json")], root)
