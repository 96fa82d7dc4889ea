#!/usr/bin/env python
"""Run a command from a checkout. An installed copy offers the same as `puzzles`."""

from scripts.environment import move_into_venv

if __name__ == "__main__":
    move_into_venv()

    from puzzles.cli import main

    main()
