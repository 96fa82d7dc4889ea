"""Reading the table of a preview page, and posting it back as a browser would."""

from html.parser import HTMLParser


class Preview(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.fields, self.options, self._select = {}, {}, None
        self.feed(page.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "input" and "name" not in given:
            return
        if tag == "select":
            self._select = given["name"]
        elif tag == "option" and "selected" in given:
            self.fields.setdefault(self._select, []).append(given["value"])
        elif tag == "input" and given.get("type") in {"checkbox", "radio"}:
            self.options.setdefault(given["name"], []).append(given.get("value", "on"))
            if "checked" in given:
                self.fields.setdefault(given["name"], []).append(given.get("value", "on"))
        elif tag == "input" and given.get("type") != "file":
            self.fields.setdefault(given["name"], []).append(given.get("value", ""))

    def row_of(self, text):
        return str(self.fields["cell"].index(text) // len(self.fields["role"]) + 1)

    def untick(self, text):
        self.fields["use"].remove(self.row_of(text))

    def tick(self, text):
        self.fields.setdefault("use", []).append(self.row_of(text))

    def retype(self, text, new):
        self.fields["cell"][self.fields["cell"].index(text)] = new
