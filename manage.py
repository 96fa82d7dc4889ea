#!/usr/bin/env python
"""Run a command from a checkout. An installed copy offers the same as `puzzles`."""

from puzzles.cli import main

if __name__ == "__main__":
    main()
