"""Helpers for playing Spell it through its pages."""

import html
import re

from puzzles.words.entries import Entries, ListEntry
from tests.stats.tables import Preview
from tests.support import send_move
from wordgame.spelling import play
from wordgame.spelling.rules.game import Level

START = "/wordgame/spell/"
THIS_WEEK, TRICKY = f"{START}this-week/", f"{START}tricky/"


def entries(*lines, language="en"):
    """Each line is a word, or "word: note"."""
    return Entries(tuple(ListEntry(*line.split(": ")) for line in lines), language)


def saved_spelling(player):
    return play.start(player, entries("cat", "hat"), Level.WRITE, "Mine")


def replace_list(client, words, language="en"):
    """Paste words that are like a stored list, and answer that they replace it."""
    data = {"words": "\n".join(words), "language": language, "may_ask": True}
    page = Preview(client.post(START, data))
    data |= {"seen": page.fields.get("seen", []), "replaces-0": page.options["replaces-0"][0]}
    return Tab.after(client, START, data)


def readable(response):
    """The text that an eye or a screen reader can get from a page."""
    labels = re.findall(r'(?:aria-label|alt|title|placeholder)="([^"]*)"', response.text)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", response.text), *labels]))


class Tab:
    """A game's page, which knows only what the server has sent it."""

    def __init__(self, client, url):
        self.client, self.url = client, url
        self.reload()

    @classmethod
    def start(cls, client, words, **choices):
        return cls.after(client, START, {"words": words, **choices})

    @classmethod
    def after(cls, client, url, data=None):
        """The game that a button leads to."""
        return cls(client, client.post(url, data or {}, follow=True).request["PATH_INFO"])

    def reload(self):
        self.shown = self.client.get(self.url)

    def data(self, name):
        found = re.search(rf'id="clue"[^>]* data-{name}="([^"]*)"', self.shown.text)
        return found and html.unescape(found[1])

    @property
    def word(self):
        """The word to spell, or None once the game is over."""
        return self.data("word")

    def move(self, **values):
        answer = send_move(self.client, f"{self.url}move/", **{"go": self.data("go")} | values)
        self.shown = answer
        if "HX-Redirect" in answer:
            self.reload()
        return answer

    def write(self, typed, **values):
        return self.move(action="word", word=typed, **values)

    def finish(self, miss=()):
        """Spell every word, but miss some at their first try. Gives the words in their order."""
        asked, to_miss = [], set(miss)
        while word := self.word:
            asked.append(word)
            if word in to_miss:
                to_miss.remove(word)
                self.write(f"{word}z")
            self.write(word)
        return asked
