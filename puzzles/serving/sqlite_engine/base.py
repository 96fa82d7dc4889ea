from puzzles.internals import SQLite as DatabaseWrapper

__all__ = ["DatabaseWrapper"]
