"""The codes that a child types to join a class or a table."""

import re
import secrets

# No vowels, so no words; and none of 0 O Q, 1 I L, 2 Z, 5 S, 6, 8 B, which look alike.
CODE_CHARACTERS = "CDFGHJKMNPRTVWXY3479"
CODE_LENGTH = 6
RUDE_WITHOUT_VOWELS = re.compile("CCK|CNT|DCK|FCK|FGT|FKN|KKK|NGR|PRN|TWT|WNK|WTF|XXX")


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_CHARACTERS) for _ in range(CODE_LENGTH))
        if not RUDE_WITHOUT_VOWELS.search(code):
            return code


def read_code(typed: str) -> str:
    return re.sub("[^A-Z0-9]", "", typed.upper())
