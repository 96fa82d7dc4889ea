"""Names of earlier releases that the site no longer uses. puzzles/moved.py leads to them."""

import re

IN_PLAY = re.compile(r"/\w+/[0-9a-f-]{36}/(move|poll)/")
