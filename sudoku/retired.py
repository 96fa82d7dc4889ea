"""Names of earlier releases that the site no longer uses. puzzles/moved.py leads to them."""

HISTORY_SENT = 30
MAX_UNFINISHED = 6
