"""An open page without a browser: it takes in answers as static/js/parts.js does."""

import re

from lxml import html

from tests.scrabble.tables import act, page_of, poll

PARTS = ["prompt", "board", "news", "seats", "swap", "pool", "words-left", "words", "log"]


class OpenPage:
    def __init__(self, player, game):
        self.player, self.game = player, game
        self.load()

    def load(self):
        self.tree = html.fromstring(page_of(self.player, self.game).text)
        self.version = self.attribute("moves", "data-version")

    def __getitem__(self, id_):
        return self.tree.get_element_by_id(id_, None)

    def attribute(self, id_, name):
        return None if self[id_] is None else self[id_].get(name)

    @property
    def is_playing(self):
        return self["marks"] is not None

    @property
    def offers(self):
        return [each.split() for each in self.attribute("marks", "data-offers").split(",") if each]

    @property
    def hand(self):
        return "".join(self["seats"].xpath(".//button/text()"))

    def tile_for(self, position):
        return f"{self.attribute(f'square-{position}', 'data-letter')} {position}"

    def send(self, action, **values):
        values.setdefault("turn", self.attribute("turn", "value"))
        return self.take(act(self.player, self.game, action, version=self.version, **values))

    def poll(self):
        return self.take(poll(self.player, self.game, self.version))

    def take(self, answer):
        self.version = answer.get("Row-Version", self.version)
        if "HX-Redirect" in answer:
            self.load()
        elif answer.status_code == 200:
            for part in html.fragments_fromstring(f"<i></i>{answer.text}")[1:]:
                self._place(part)
        return answer

    def _place(self, part):
        old = self.tree.find(".//title") if part.tag == "title" else self[part.get("id")]
        if old is None:
            self[part.attrib["data-prepend-to"]].insert(0, part)
        else:
            old.getparent().replace(old, part)

    def shown(self):
        """Each part as text, without what counts down."""
        parts = [self.tree.find(".//title"), *(self[id_] for id_ in [*PARTS, "players", "marks"])]
        texts = [html.tostring(part, encoding=str, with_tail=False) for part in parts]
        return [re.sub(r' data-shown-in="\d+" hidden|\s', "", text) for text in texts]
