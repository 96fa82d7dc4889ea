from puzzles.settings import *  # noqa: F403
