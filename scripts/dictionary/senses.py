"""Which of a word's senses may be shown, and which a child most likely means."""

import re
from collections.abc import Collection

from scripts.dictionary.wordnet import Sense

_RUDE_USAGE = {"obscenity", "ethnic_slur", "disparagement"}
_UNFIT = re.compile(
    r"sexual|\b(sex|erotic|lewd|lust(s|ful\w*)?\b|lascivious|libidin|lecher|obscen|promiscu|seduc"
    r"|adulter(y|ous|er)|salacious|prurien|carnal|sperm(s|atoz\w*)?\b|erection of"
    r"|virgin(ity)?\b|retardation|mentally irregular|unchaste|effeminate|homosexual|amorous|sensual|women's breasts|copul(?!a\b)"
    r"|offensive (term|name|word)|derogatory|disparaging|pejorative|vulgar|slur\b|street names?"
    r"|extramarital|wanton|licentious|voluptuous|castrat|(wo)?man's breast)",
    re.IGNORECASE,
)
_GROWN_UP = re.compile(
    r"\b(drugs?|narcotic|marijuana|heroin|cocaine|buttocks|urin\w+|defecat\w+|feces|excrement"
    r"|liquor|alcoholic|gambling|menstrua\w+|kill|murder)\b"
)
# Animals, things, the body, food, nature and plants. WordNet's counts come from grown-ups' prose.
_CONCRETE_WEIGHT = {5: 4.0, 6: 2.0, 8: 2.0, 13: 3.5, 17: 2.0, 20: 1.5}
# A thing comes before what is made of it, and before what it can hold.
_SECOND_HAND = re.compile(
    r"\b(wood|flesh|fur|meat|timber) of\b|quantity (contained|that)|^\d+ \w+ equal|the symbol of"
    r"|\bresembl(es|ing) an? \w+( in|$)|^cultivated in"
)
# Clauses that describe the word's grammar instead of giving its meaning.
_REMARK = re.compile(r"^(\(?(primarily )?(temporal|spatial) senses?\)?|quantifier)[;:] *")
_LONGEST = 110


def meaning(sense: Sense) -> str:
    """The gloss without its examples, and without later clauses that would make it long."""
    text = sense.synset.gloss.partition('"')[0].replace("`", "'")
    text = _REMARK.sub("", text).replace(" of either sex", "")
    text = re.sub("^informal terms for", "an informal word for", text)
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
        or any(word in blocked for word in re.findall("[a-z]+", definition.lower()))
        or all(word.isupper() for word in synset.words if word.lower() == sense.word)
        or not meaning(sense)
    )


def likelihood(sense: Sense) -> float:
    """How likely a child is to mean this sense. Only the order matters."""
    synset = sense.synset
    score = (sense.count + 1) / sense.rank**1.2
    # An unseen, low-ranked animal or food is usually an obscure one: a whiff is also a fish.
    score *= _CONCRETE_WEIGHT.get(synset.category, 1) ** (1 if sense.count or sense.rank == 1 else 0.5)
    if sense.word not in synset.words:  # It has a capital: a name, a genus or a symbol.
        score *= 0.02
    if synset.usage & {"slang", "archaism"}:
        score *= 0.3
    if synset.is_jargon:
        score *= 0.6
    if _GROWN_UP.search(synset.gloss.partition('"')[0]):
        score *= 0.3
    if _SECOND_HAND.search(meaning(sense)):
        score *= 0.15
    # Among equals, prefer the sense that the word itself heads.
    return float(score * (1.2 if synset.words[0] == sense.word else 1))
