"""Names of earlier releases that the project itself no longer uses."""

MAX_UNFINISHED = 3
