"""Reading SCOWL and the curated files."""

import re
from collections.abc import Iterable
from pathlib import Path

CURATED = Path(__file__).parent / "curated"
SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")


def scowl_words(folder: Path, level: int, spellings: Iterable[str] = SPELLINGS) -> set[str]:
    """SCOWL's plain lower-case words of two or more letters, up to a level of rarity."""
    return {
        word
        for spelling in spellings
        for path in folder.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= level
        for word in path.read_text(encoding="utf-8").split()
        if re.fullmatch("[a-z]{2,}", word)
    }


def curated_lines(name: str) -> list[str]:
    lines = (CURATED / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def curated_entries(name: str) -> list[str]:
    return [entry for line in curated_lines(name) for entry in line.split()]
