"""Helpers for the pages on which words are pasted."""

import html
import re

from tests.spelling.games import START
from tests.stats.tables import Preview

EDITOR, HUNT, BOARD = "/lists/new/", "/wordgame/hunt/", "/scrabble/boards/from-list/"
GAMES = [START, HUNT, BOARD]
EVERYWHERE = [EDITOR, *GAMES]
QUESTION = "Do these words replace it?"
REPLACE, BOTH, STORED = 0, 1, 2
OLD, NEW = ["house", "freind", "school"], ["house", "friend", "school"]


class Box:
    """A page on which words are pasted, and the pages that follow."""

    def __init__(self, client, path, words, **fields):
        self.client, self.path, self.words = client, path, "\n".join(words)
        self.page = client.get(path)
        self.post(**fields)

    @property
    def text(self):
        return html.unescape(self.page.text)

    @property
    def words_read(self):
        return re.findall(r"<li[^>]*><strong lang=[^>]*>([^<]*)", self.text)

    def post(self, **changes):
        fields = Preview(self.page).fields
        words = {} if "role" in fields else {"words": self.words}
        self.page = self.client.post(self.path, fields | words | changes, follow=True)
        return self

    def answer(self, option, **changes):
        return self.post(**{"replaces-0": self.value_of(option)}, **changes)

    def value_of(self, option, index=0):
        return Preview(self.page).options[f"replaces-{index}"][option]


def lists_of(player):
    return {each.name: each.words for each in player.word_lists.all()}
