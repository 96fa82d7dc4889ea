"""Which of a word's senses may be shown, and which a child most likely means."""

import math
import re
from collections.abc import Collection, Set

from scripts.dictionary.wordnet import Sense

_RUDE_USAGE = {"obscenity", "ethnic_slur", "disparagement"}
_UNFIT = re.compile(
    r"sexual|\b(sex|erotic|lewd|lust(s|ful\w*)?\b|lascivious|libidin|lecher|obscen|promiscu|seduc"
    r"|adulter(y|ous|er)|salacious|prurien|carnal|sperm(s|atoz\w*)?\b|erection of|virgin(ity)?\b"
    r"|unchaste|amorous|sensual|extramarital|wanton|licentious|voluptuous|castrat|copul(?!a\b)"
    r"|(wo)?m[ae]n's breast|nightclub whose|effeminate|retardation|mentally irregular|Eskimo"
    r"|offensive (term|name|word)|derogatory|disparaging|pejorative|vulgar|slur\b|street names?)",
    re.IGNORECASE,
)
_CRUEL = re.compile(
    r"subnormal intelligence|uncivilized people|insane person|woman lunatic|ugly evil|unattractive"
    r" \w+ girl|unusual or deformed|oriental|by strangl|strangle with|slashes the|disembowel"
    r"|cutting the (head|victim)|sharpened stake|of torture|entrails of|beheads|terminat.* pregnan"
    r"|runs naked|marijuana"
)
_GROWN_UP = re.compile(
    r"\b(drugs?|narcotic|heroin|cocaine|buttocks|urin\w+|defecat\w+|feces|excrement"
    r"|liquor|alcoholic|gambling|menstrua\w+|kill|murder)\b"
)
# Animals, things, the body, food, nature and plants. WordNet's counts come from grown-ups' prose.
_CONCRETE_WEIGHT = {5: 4.0, 6: 2.0, 8: 1.5, 13: 3.5, 17: 2.0, 20: 1.5}
# A thing comes before what is made of it, and before what it can hold.
_SECOND_HAND = re.compile(
    r"\b(wood|flesh|fur|pelt|meat|timber) of\b|quantity (contained|that)|^\d+ \w+ equal"
    r"|\bresembl(es|ing) an? \w+( in|$)|^cultivated in|prepared as food"
    r"|the symbol of|word for money|^slang"
)
# Clauses that describe the word's grammar instead of giving its meaning.
_REMARK = re.compile(r"^(\(?(primarily )?(temporal|spatial) senses?\)?|quantifier)[;:] *")
# Words that tell a child nothing: "any of various", "of the genus Ulmus".
_PADDING = re.compile(
    r"^any of (various|several|numerous|many) "
    r"| of the (genus|family|order) [A-Z][a-z]+(?= (having|with|that|bearing)\b)"
)
_LONGEST = 70


def meaning(sense: Sense) -> str:
    """The gloss without its examples, and without later clauses that would make it long."""
    text = sense.synset.gloss.partition('"')[0].replace("`", "'")
    text = _REMARK.sub("", text).replace(" of either sex", "")
    text = re.sub("^informal terms for", "an informal word for", text)
    text = re.sub(r"\bgay (?=feeling|festivity|manner|or light)", "merry ", text)
    text = _PADDING.sub("", text)
    first, *others = re.split(r";(?![^(]*\))", text)
    shown = first.strip(" :,")
    for clause in filter(None, (other.strip(" :,") for other in others)):
        if len(shown) + len(clause) > _LONGEST or clause.startswith(("-", "e.g")):
            break
        shown += f"; {clause}"
    return shown.removesuffix("(").strip()


def is_fit(sense: Sense, blocked: Collection[str]) -> bool:
    """Whether a child may be shown this sense."""
    synset = sense.synset
    definition = synset.gloss.partition('"')[0].replace(" of either sex", "")
    return not (
        synset.is_instance
        or synset.usage & _RUDE_USAGE
        or _UNFIT.search(definition)
        or _CRUEL.search(definition)
        or _UNFIT.fullmatch(sense.word)
        or any(word in blocked for word in re.findall("[a-z]+", definition.lower()))
        or all(word.isupper() for word in synset.words if word.lower() == sense.word)
        or not meaning(sense)
    )


def likelihood(sense: Sense, everyday: Set[str]) -> float:
    """How likely a child is to mean this sense. Only the order matters."""
    synset, text = sense.synset, meaning(sense)
    heads_it = synset.words[0] == sense.word
    is_concrete = synset.category in _CONCRETE_WEIGHT
    hard_words = set(re.findall("[A-Za-z]{4,}", text)) - everyday
    # An unseen animal or food far down the list is an obscure one: a whiff is also a fish.
    is_obscure = not sense.count and (sense.is_ranked or not heads_it)
    factors = (
        (sense.part == "n", 1.4),
        (heads_it, 1.3),
        (sense.word not in synset.words, 0.02),  # It has a capital: a name, genus or symbol.
        (synset.usage & {"slang", "archaism"}, 0.2),
        (synset.is_jargon, 0.6),
        (_GROWN_UP.search(text), 0.3),
        (_SECOND_HAND.search(text), 0.15),
        (not is_concrete, 0.6 ** min(len(hard_words), 2)),  # Even a cat's gloss has long words.
        (is_concrete, _CONCRETE_WEIGHT.get(synset.category, 1) ** (0.4 if is_obscure else 1)),
    )
    frequency = (sense.count + 1) / math.pow(sense.rank, 1.2 if sense.is_ranked else 0.6)
    return frequency * math.prod(factor for applies, factor in factors if applies)
