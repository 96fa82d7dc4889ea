"""Whether hearing a word is enough to know which word it is."""

import re

from puzzles.words.entries import BLANK, Entries, ListEntry, blanked_note, caseless
from puzzles.words.grammar import without_grammar
from puzzles.words.homophones import homophones
from puzzles.words.languages import ENGLISH
from puzzles.words.sentences import form_in_sentence

_POSSESSIVE = re.compile(r"('s|s')$")  # "Girl's" sounds like "girls".


def sentence(entry: ListEntry, language: str = ENGLISH) -> str:
    """The note, if it uses the word in any form. A meaning or a translation is not read aloud."""
    has_word = blanked_note(entry).count(BLANK) > entry.note.count(BLANK)
    return without_grammar(entry.note) if has_word or form_in_sentence(entry, language) else ""


def must_be_shown(entry: ListEntry, words: Entries) -> bool:
    """A homophone with no sentence. In a language whose homophones are unknown, any word may be."""
    if sentence(entry, words.language) and not form_in_sentence(entry, words.language):
        return False
    known, word = homophones(words.language), caseless(entry.written)
    has_twin = len(words.by_letters[entry.letters]) > 1
    return known is None or word in known or has_twin or bool(_POSSESSIVE.search(word))
