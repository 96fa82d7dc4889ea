"""The mistakes that children make, for the invented pupils of the demo."""

import re
from random import Random

SLIPS = (
    ("ie", "ei"), ("ei", "ie"), (r"(\w)\1", r"\1"), ("au", "o"), ("ea", "ee"), ("ai", "ay"),
    ("ou", "oo"), ("gh", ""), ("le$", "el"), ("e$", ""), ("^[kw](?=[nr])", ""), ("ch", "k"),
    ("ck", "k"), ("mb$", "m"), ("[ea]l$", "le"),
    ("dge", "j"), ("tion", "shun"), ("er$", "a"), ("y$", "ey"), ("'", ""),
)  # fmt: skip


def slip(word: str, rng: Random) -> str:
    likely = {re.sub(pattern, wrong, word, count=1) for pattern, wrong in SLIPS} - {word, ""}
    return rng.choice(sorted(likely)) if likely else word + word[-1]
