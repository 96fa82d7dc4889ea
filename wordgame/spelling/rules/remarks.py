"""What is said about a try. Never the word itself, which may be the next one to spell."""

from puzzles.translation import gettext as _
from puzzles.words.entries import ListEntry, Match, compare
from puzzles.words.reading.capitals import capital_lost, lacks_capital, may_be_unmeant
from puzzles.words.sentences import has_capital_in_sentence
from wordgame.spelling.rules.game import Game, Go, Level

_PUNCTUATION = frozenset(".,!?¿¡")


def remark(game: Game, go: Go) -> str:
    """About the latest try of a go."""
    entry = game.words.entries[go.word]
    if go.answer:
        lost = capital_lost(go.answer, entry.written)
        # Word and phones give capitals to lists, which are then no part of the spelling.
        words = [each.written for each in game.words.entries]
        if lost and entry.written not in may_be_unmeant(words, game.words.language):
            return _("Right! That last word has a capital %(letter)s.") % {"letter": lost}
        is_small = entry.written.islower() and not lacks_capital(entry.written, game.words.language)
        if go.answer.istitle() and is_small and not has_capital_in_sentence(entry):
            return _("Right! That last word begins with a small %(letter)s.") % {
                "letter": entry.written[0]
            }
        if go.misses:
            return _("That’s it! Well done for keeping going.")
        if game.is_complete:
            return ""
        praise = [_("Right!"), _("Yes, well done!"), _("Right! Super spelling."), _("You got it!")]
        return praise[go.word % len(praise)]
    if go.level == Level.COPY:
        return _("Try again. Copy the whole word, then press Check.")
    return _about_a_miss(go.misses[-1], entry)


def _about_a_miss(typed: str, entry: ListEntry) -> str:
    match compare(typed, entry):
        case Match.ACCENTS if typed.casefold() == entry.written.casefold():
            return _("Nearly! Try again. Is it ss or ß?")
        case Match.ACCENTS:
            return _("Nearly! Try again, and check the accents.")
        case Match.MARKS if not _PUNCTUATION.isdisjoint(entry.written + typed):
            return _("Nearly! Try again, and check the punctuation.")
        case Match.MARKS:
            return _("Nearly! Try again, and check apostrophes, hyphens and spaces.")
        case _:
            return _("Not quite. Try again!")
