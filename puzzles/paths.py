"""Where the files that ship with the site are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside this package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

LOCALE = _ROOT / "locale"
SEEDS = _ROOT / "seeds"
STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"
