"""Which missed words to show first: long ones that this player is likely to know."""

from collections.abc import Iterable
from functools import cache

from puzzles.words.dictionary import Vocabulary, data_file

# A word's stage is the first of these files that holds it, or else LATER.
STAGES = ("first.txt", "familiar.txt")
LATER = len(STAGES)
# How many letters a word of each stage is marked down by.
FOR_A_LEARNER = (0, 1, 6)
FOR_A_READER = (0, 0, 1)
TELLING_LENGTH = 4  # Shorter words are often hit on by luck.
MIN_TELLING = 3


def suited(missed: Iterable[str], played: Iterable[str], vocabulary: Vocabulary) -> list[str]:
    """The missed words, best first for whoever played the others."""

    def stage(word: str) -> int:
        stages = _stages(vocabulary.language)
        return 0 if word in vocabulary.allowed else stages.get(word.lower(), LATER)

    telling = [w for w in played if len(w) >= TELLING_LENGTH and vocabulary.suggests(w)]
    later = sum(stage(word) == LATER for word in telling)
    marks = FOR_A_READER if later >= max(MIN_TELLING, len(telling) / 4) else FOR_A_LEARNER
    return sorted(missed, key=lambda word: (marks[stage(word)] - len(word), stage(word), word))


def is_learnt_early(word: str, language: str) -> bool:
    return word.lower() in _stages(language)


@cache
def _stages(language: str) -> dict[str, int]:
    """Empty for a language that lacks the files, whose words then go by length alone."""
    files = [data_file(name, language) for name in STAGES]
    return {
        word: stage
        for stage, file in reversed(list(enumerate(files)))
        if file.exists()
        for word in file.read_text(encoding="utf-8").split()
    }
