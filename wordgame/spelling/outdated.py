"""Which unfinished games have fallen behind their player's lists. Nothing stored says so."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from puzzles.words.entries import Entries
from stats.models import WordList
from stats.spelling.corrections import may_be_typo
from stats.spelling.practice import REVIEW_WORDS, Practice
from wordgame.spelling.models import SpellingGame, digest_of


def is_outdated(game: SpellingGame, lists: Sequence[WordList]) -> bool:
    vocabulary, played = game.player.vocabulary, game.state.words
    listed = {entry for each in lists for entry in each.entries.entries}
    unlisted = [entry for entry in played.entries if entry not in listed]
    named = [each for each in lists if each.name == game.name]
    sizes = range(len(played) - REVIEW_WORDS, len(played) + 1)
    sources = (each for each in lists if each in named or each.size in sizes)
    if any(game.source == digest_of(each.entries.without_blocked(vocabulary)) for each in sources):
        # The rest are words to review. Of those that have left their list, only a typo does harm.
        gone = {entry.written for entry in unlisted}.difference(each.written for each in listed)
        return any(may_be_typo(word, played.language) for word in gone)
    return bool(unlisted or (named and not game.is_of_some_words))


def outdated_games(word_list: WordList, before: Entries) -> list[str]:
    """For a list that has just been changed, or is about to be."""
    games = SpellingGame.objects.unfinished().by_choice().filter(player=word_list.owner_id)
    gone = set(before.entries).difference(word_list.entries.entries)
    lists = [word_list, *(each for each in Practice(word_list.owner).lists if each != word_list)]
    # The list may have been renamed, and its words also turn up among the tricky ones.
    touched = (
        game
        for game in games
        if gone.intersection(game.state.words.entries) or game.source == digest_of(before)
    )
    text = _(
        "An unfinished game of Spell it keeps this list’s old words. "
        "You can discard it on the main menu."
    )
    return [text] if any(is_outdated(game, lists) for game in touched) else []
