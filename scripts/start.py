"""Install what Puzzles needs into .venv, and serve the site. Arguments go to `serve`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts.environment import ROOT, become, prepare_to_serve


def main() -> None:
    prepare_to_serve()
    become([str(ROOT / "manage.py"), "serve", *sys.argv[1:]])


if __name__ == "__main__":
    main()
