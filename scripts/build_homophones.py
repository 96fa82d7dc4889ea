"""List the everyday words of a language that espeak-ng says just like another.

Run it from the project's root, after the dictionary: python -m scripts.build_homophones en
"""

import argparse
import re
import shutil
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Sequence

from puzzles.words.dictionary import common_words, data_file

# A pair that sounds alike in either accent counts.
VOICES = {"en": ("en-gb", "en-us"), "es": ("es", "es-419")}
# The dictionary has no apostrophes and no single letters.
EXTRA_WORDS = {
    "en": "a i aren't he'd he'll here's i'd i'll it's let's she'll there's they're we'd we'll "
    "we're we've who's won't you'd you'll you're"
}
# A voice picks one way to say these, or parts them by less than a child can hear.
ALIKE_TO_THE_EAR = {
    "en": "accept except affect effect are our hour bass base close clothes desert dessert does "
    "doze lead led read red reed tear tier tare their there they're to too two were where wear "
    "we're which witch wind whined your you're bow bough beau row roe sow sew so poor pour paw "
    "sure shore for four fore of off than then advice advise device devise precede proceed "
    "wary weary ant ants aunt aunts metre metres meter meters"
}
STRESS = re.compile(r"[',\s]")
# espeak-ng has several signs for what is one sound to a listener, in this order of replacing.
SAME_SOUND = {
    "en": [
        (r"[;#%=|_!-]|(?<=[a-zA-Z@])2", ""),
        (r"aI[@3](?=[lL])", "aI"),  # "isle" and "I'll"
        (r"@?L", "@l"),
        (r"(?<=aI)@l", "l"),
        (r"[oO]@|o:", "O:"),  # "court" and "caught"
        (r"A@", "A:"),  # "farther" and "father"
        (r"@3|3(?!:)", "@"),  # "manor" and "manner"
        (r"rr", "r"),
        (r"I(?=@)", "i"),  # "cereal" and "serial"
    ]
}
# British spellings as American. "colour" and "color" are one word, so neither needs showing.
ONE_SPELLING = {
    "en": [
        (r"([aeiou][^aeiou]+i?)our", r"\1or"),
        (r"(?<=\w{3})([iy])s(?=e|ing|ation)", r"\1z"),
        (r"(?<=[tb])re(?=s?$)", "er"),
        (r"(?<=[tb])r(?=ed|ing)", "er"),
        (r"(?<=\w{3})lle?(?=ed|ing|er|or|ous|ry)|(?<=\w{4})ll(?=s?$|ment|ful)", "l"),
        (r"(?<=jewel)ery", "ry"),
        (r"(?<=gra)mme", "m"),
        (r"(?<=log)ue", ""),
        (r"(?<=dg)e(?=ment)", ""),
        (r"(?:(?<=def)|(?<=off)|(?<=pret))ence", "ense"),
    ]
}


def sounds(words: Sequence[str], voice: str) -> list[str]:
    said = subprocess.run(
        ["espeak-ng", "-q", "-x", "-v", voice],
        input="".join(f"{word}.\n" for word in words),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return [STRESS.sub("", line) for line in said.stdout.splitlines() if line.strip()]


def evened(text: str, rules: Iterable[tuple[str, str]]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


def homophones(language: str) -> set[str]:
    words = sorted(common_words(language).union(EXTRA_WORDS.get(language, "").split()))
    found = set(ALIKE_TO_THE_EAR.get(language, "").split())
    for voice in VOICES.get(language, (language,)):
        by_sound = defaultdict(list)
        for word, sound in zip(words, sounds(words, voice), strict=True):
            by_sound[evened(sound, SAME_SOUND.get(language, ()))].append(word)
        for alike in by_sound.values():
            if len({evened(word, ONE_SPELLING.get(language, ())) for word in alike}) > 1:
                found.update(alike)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    language = parser.parse_args().language
    if not shutil.which("espeak-ng"):
        parser.error("espeak-ng is not installed. On Debian: apt install espeak-ng")
    if not common_words(language):
        parser.error(f"There is no dictionary for {language}.")
    lines = "".join(f"{word}\n" for word in sorted(homophones(language)))
    data_file("homophones.txt", language).write_bytes(lines.encode("utf-8"))


if __name__ == "__main__":
    main()
