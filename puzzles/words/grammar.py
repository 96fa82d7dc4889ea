"""Articles, endings and labels of grammar, as lists give them: "der Hund, -e", "chat (n.m.)".

A list in a language with no articles of its own here may hold those of any.
"""

import re
from collections.abc import Iterable
from functools import cache

from puzzles.words.alphabets import dictionary_languages
from puzzles.words.dictionary import accepted_words
from puzzles.words.languages import ENGLISH, OTHER

GERMAN = "de"
_ARTICLES = {
    GERMAN: "der|die|das|eine?",
    "es": "el|l[ao]s|la|un[ao]s|una?",
    "fr": "les?|la|une?|des",
}
_ANY = "|".join(_ARTICLES.values())
# Only a sentence can tell "il gatto" from "il mange", or "the sun" from "the end".
_DOUBTFUL = re.compile(rf"(?:il|lo|the|an?|to|{_ARTICLES[GERMAN]}) (\w[\w-]+)", re.I)
# As in "sich freuen", "er fährt", "am besten" and "je mange".
BEFORE_A_FORM = {
    "sich", "ich", "du", "er", "sie", "es", "wir", "ihr", "am", "hat", "ist",
    "se", "je", "tu", "elle", "nous", "vous", "ils", "elles", "yo", "tú", "él", "ella",
}  # fmt: skip
_SMALL_WORD = re.compile(rf"{_ANY}|il|the|an?|to", re.I)
LINKS = {
    "a", "an", "the", "of", "to", "and", "in", "de", "du", "des", "la", "le", "les", "un", "une",
    "à", "au", "el", "los", "las", "una", "del", "por", "der", "die", "das", "ein", "eine", "il",
}  # fmt: skip

# Those that teachers also write without a dash, as in "bonito/a" and "die Tür, en".
_UNDASHED = {
    GERMAN: "(?(article)(?:e|e?n|s|nen)|(?!))|(?(noun)(?<=/)(?:in|innen|r)|(?!))",
    "es": "(?<=/)(?:as?|os?|ora)",
    "fr": "(?<=/)(?:e|s|x|euse|ive|ve|ère|t?rice)",
}
_SUFFIX = (
    "e[nrs]?|e?ns?|s|se|[eit]en|(?:in)?nen|in|[ao]s?|ora|ces|x|aux|euse|i?ve|[nlt]e|i?ère|t?rice"
    "|enne|elle|e?d|ing|ie[sd]|est|ly|ful|less|ness|ment|[tsc]i[oa]n|[ai]ble|ous|ig|lich|ung|[hk]eit"
)
_UMLAUT = '(?:[¨"]|[äöüÄÖÜ]u?)'
_ENDING = (
    rf"(?:-?{_UMLAUT})?[-–][¨\"]?(?:{_SUFFIX})|-?{_UMLAUT}[-–]|-?¨(?:e[rn]?)?"
    r"|[äöü]u?(?=, ?-)"
)
_SHORT_LABEL = r"n\.? ?[mf]|[mf]\.? ?pl|(?:nur |o\. ?|ohne )?(?:[Pp]l|[Ss]g)|adj|adv|masc|fem"
_LABEL = rf"(?:{_SHORT_LABEL}|[mfnv]|noun|verb|adjective|adverb|plural|singular)\.?"
_TOLD = rf"(?:{_ENDING}|{_LABEL}|{_UMLAUT}|[-–]\w{{0,5}}|{_ANY})(?!\w)"
_GRAMMAR = re.compile(rf"(?:[ ,;/(]{{0,3}}{_TOLD}\)?){{1,4}}", re.I)
ENDING = re.compile(_ENDING)

_WORD = r"[^\W\d]{2,45}"
_NOUN = r"[A-ZÄÖÜ](?:-?[^\W\d]){1,45}"  # "Ei" and "T-Shirt" too.
_ENDS = r"(?=$| ?[,;/(:=]| [-–—→] |\t|  )"
_ARTICLE_AFTER = re.compile(rf"^({_NOUN}), ?(der|die|das)(?=$|, ?(?:{_ENDING})| [-–=] )")
_ARTICLE_IN_BRACKETS = re.compile(rf"^\(({_ANY}|to|the|an?|sich|se)\) (?=\w)")
_TWO_ARTICLES = re.compile(
    rf"(?<![^\s,;])({_ANY})(?: ?/ ?({_ANY})|\(([ae])\)) (?!(?:{_ANY})\b)({_WORD}(?:\(\w+\))?)"
)
_THIRD_PERSON = re.compile(r"\ber ?/ ?sie(?: ?/ ?es)? (?=\w)")
_NEXT_NOUN = re.compile(" (?:der|die|das) [A-ZÄÖÜ]")
_LEADING = re.compile(r"\(([^()]+)\) ")
_SHORT_ARTICLE = re.compile(r"^[res](?= [A-ZÄÖÜ]\w)")
# With more on its line, "er" may be a word to learn.
_BARE_PLURAL = re.compile(rf"^((?:der|die|das) {_NOUN}),? (e[nr]?|se?|nen)(?=$| [-–=] )")
_BEFORE_MEANING = re.compile(
    rf"((?:(?P<article>{_ANY}) )?[^\s,;]{{2,45}} \((?P<told>[^()]{{1,20}})\)) (?P<rest>\w[^(),;]*)"
)
_SYLLABLES = re.compile(r"(?<![\w|·‧])[^\W\d]{1,8}(?:[|·‧][a-zß-ÿœ]{1,8}){1,7}(?![\w|·‧])")
_SOUNDED_OUT = re.compile(r"(?<![\w-])[a-z]{1,3}(?:-[a-z]{1,3}){2,9}(?![\w-])")  # "sh-i-p"
# Elsewhere a hyphen is more often part of the spelling, as in "re-enter".
_GERMAN_PARTS = re.compile(
    r"^[a-zü]{2,8}/[a-zäöüß]{2,30}n\b"
    r"|(?<![\w-])(?!(?i:e-mail))[^\W\d]{1,8}(?:-[a-zäöüß]{1,8}){1,7}(?![\w-])"
)


def without_article(written: str, language: str = OTHER) -> str:
    return _article(language).sub("", written)


def past_doubtful_article(written: str) -> str:
    """The second of two words, if the first may be its article or the "to" of a verb."""
    return found[1] if (found := _DOUBTFUL.fullmatch(written)) else ""


def past_pronoun(written: str) -> list[str]:
    """What a sentence may keep of "sich freuen auf": all the rest, or just the verb."""
    first, *rest = written.split() or [""]
    is_led = first in BEFORE_A_FORM or first in {"to", "il"}
    return [" ".join(rest), max(rest, key=len)] if rest and is_led else []


@cache
def _article(language: str) -> re.Pattern[str]:
    # A German noun has a capital, unlike the end of "die out" or "Das ist gut".
    patterns = {
        GERMAN: rf"(?:{_ARTICLES[GERMAN]}) (?=(?:\S+ )*(?-i:[A-ZÄÖÜ])\S+$)",
        "es": f"(?:{_ARTICLES['es']}) ",
        "fr": f"(?:{_ARTICLES['fr']}) |l' ?",
    }
    own = patterns.get(language) or "|".join(patterns.values())
    # In an English list, "Los Angeles" is a name.
    return re.compile(rf"^(?:{own})(?=\w[\w' -]+$)", 0 if language == ENGLISH else re.I)


def is_one_word(text: str) -> bool:
    """Whether it is a single word, but for an article. "A pet" is more often a meaning."""
    return " " not in without_article(text.strip())


def with_their_articles(words: list[str]) -> list[str]:
    """Words that only spaces part, with each article joined to its noun.

    Any small word may be one to learn, so it takes a German capital or a regular pattern to tell.
    """
    are_small = [bool(_SMALL_WORD.fullmatch(word)) for word in words]
    is_regular = len(words) > 3 and are_small == [True, False] * (len(words) // 2)
    entries: list[str] = []
    for word in words:
        last = entries[-1] if entries else ""
        is_german = last in {"der", "die", "das"} and word[0].isupper()
        if is_german or (is_regular and _SMALL_WORD.fullmatch(last)):
            entries[-1] += f" {word}"
        else:
            entries.append(word)
    return entries


def is_grammar(text: str) -> bool:
    """Whether it only tells an ending, a gender or a part of speech, and so means nothing."""
    return bool(_GRAMMAR.fullmatch(text))


def joined(own: str, meaning: str) -> str:
    """One note, in which grammar is kept apart as dictionaries do: "(-e) dog"."""
    return f"({own}) {meaning}" if meaning and is_grammar(own) else f"{own} {meaning}".strip()


def without_grammar(note: str) -> str:
    found = _LEADING.match(note)
    return note[found.end() :] if found and is_grammar(found[1]) else note


def is_label(text: str) -> bool:
    return bool(re.fullmatch(_LABEL, text))


def forms(word: str, endings: list[str], language: str) -> list[str]:
    """The words that the endings make. None at all if one is doubtful: there is no "babyies".

    Nor is there a "das Kinder" or a "le bateaux", and a German noun's ending is never meant so.
    """
    made = [word + ending for ending in endings]
    is_noun = language == GERMAN and word[0].isupper()
    return made if not is_noun and accepted_words(language).issuperset(map(str.lower, made)) else []


def in_brackets(text: str, language: str = OTHER) -> str:
    """The text with its grammar written one way, in brackets: "die Frau (-en), der Hund (m.)"."""
    text = without_syllable_marks(text)
    if language == GERMAN:
        text = _SHORT_ARTICLE.sub(lambda r: {"r": "der", "e": "die", "s": "das"}[r[0]], text)
        text = _THIRD_PERSON.sub("er ", text)
        text = _GERMAN_PARTS.sub(_german_whole, text)
        text = _BARE_PLURAL.sub(r"\1, -\2", text)
    elif language == ENGLISH and "-" in text:
        text = _SOUNDED_OUT.sub(lambda parts: _whole(parts[0], [ENGLISH]), text)
    if "(" in text or "," in text or "/" in text:  # Each of these needs one.
        text = _parted_from_meaning(text)
        text = _ARTICLE_IN_BRACKETS.sub(r"\1 ", text)
        text = _ARTICLE_AFTER.sub(r"\1 (\2)", text)
        text = _TWO_ARTICLES.sub(_with_first_article, text)
    return _trailing(language).sub(_bracketed, text)


def without_syllable_marks(text: str) -> str:
    """Any dictionary will do, as syllables are no guide to the list's language."""
    if not ("|" in text or "·" in text or "‧" in text):
        return text
    return _SYLLABLES.sub(lambda parts: _whole(parts[0], dictionary_languages()), text)


def _german_whole(parts: re.Match[str]) -> str:
    """The "n" of "Doppel-n" is no syllable."""
    return parts[0] if re.search(r"\w\w-[^\Waeiouäöü]$", parts[0]) else _whole(parts[0], [GERMAN])


def _whole(parts: str, languages: Iterable[str]) -> str:
    """The word that is written in parts, as "Schu|le" and "auf/stehen" are, if it is one."""
    word = "".join(filter(str.isalpha, parts))
    return word if any(word.lower() in accepted_words(each) for each in languages) else parts


@cache
def _trailing(language: str) -> re.Pattern[str]:
    """Grammar that follows a word. In English, a bare "m" or "n" may be a letter to learn."""
    letter = r"[mfnv]\." if language == ENGLISH else r"[mfn]\.?|v\."
    plural = rf"[Pp]l(?:\.:?|:) ?(?:die )?[-–¨]*{_WORD}|[Pp]l\. ?(?:{_ENDING})"
    one = rf"(?:{plural}|{_ENDING}|(?:{_SHORT_LABEL})\.?|{letter})"
    # Whatever has a dash after a German noun and its article is an ending, whatever comes next.
    dashed = rf"(?:{_ENDING}|[-–][a-zäöüß]{{1,8}})"
    return re.compile(
        rf"(?P<noun>\b(?P<article>(?i:der|die|das) )?[A-ZÄÖÜ][\w-]{{1,45}}(?: \([^()]{{1,20}}\))?)?"
        r"(?<=[^\W\d][^\W\d]|\w\)|\.\))(?:"
        rf"(?:, ?| ?/ ?| )(?P<told>{one}(?:[,/] ?{one}){{0,5}}{_ENDS}"
        rf"|(?(article){dashed}(?:[,/] ?{dashed}){{0,5}}(?![\w-])|(?!)))"
        rf"|(?<=\w{{3}}|\w\w\))(?:, ?|/| [-–] )(?P<bare>{_UNDASHED.get(language, '(?!)')}){_ENDS}"
        r"|, ?[-–]{1,2}(?=$|[,;]| [-–=/] )|(?(article) [-–]$|(?!)))"
    )


def _parted_from_meaning(text: str) -> str:
    """As in "chat (m) cat". Without an article, "play (-ed) jump" may be words to learn."""
    found = _BEFORE_MEANING.fullmatch(text)
    if not (found and (is_grammar if found["article"] else is_label)(found["told"])):
        return text
    mark = "," if _NEXT_NOUN.match(text, found.end(1)) else " -"
    return f"{found[1]}{mark} {found['rest']}"


def _with_first_article(found: re.Match[str]) -> str:
    """The second may not fit the noun as it stands: "der/die Lehrer/in"."""
    first, second, ending, noun = found.groups()
    return f"{first} {noun} ({first}/{second or first + ending})"


def _bracketed(found: re.Match[str]) -> str:
    """If only a space follows, a mark is added: before the next noun, or else before a meaning."""
    following = found.string[found.end() : found.end() + 6]
    mark = "," if _NEXT_NOUN.match(following) else " -" if re.match(r" [^\W\d]", following) else ""
    told = found["told"] or f"-{found['bare'] or ''}"
    return f"{found['noun'] or ''} ({told}){mark}"
