"""One language's translations: its .po file, and the .mo file that Django reads."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

import polib

from scripts.catalogues.extracting import Message

Translation = str | list[str]  # A list has each plural form.

_PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[\d.]*[sdfgr]|%%|\{\w*\}")
_TAG = re.compile(r"</?\w[^>]*>")


class Catalogue:
    def __init__(self, source: Path) -> None:
        self.source = source
        self.compiled = source.with_suffix(".mo")
        self.language = source.parent.parent.name
        self.po = polib.pofile(source.read_text(encoding="utf-8"), wrapwidth=0)

    @property
    def entries(self) -> dict[Message, polib.POEntry]:
        return {
            Message(entry.msgid, entry.msgctxt or "", entry.msgid_plural): entry
            for entry in self.po
            if not entry.obsolete
        }

    def untranslated(self, messages: Collection[Message]) -> list[Message]:
        done = {message for message, entry in self.entries.items() if entry.translated()}
        return [message for message in messages if message not in done]

    def update(self, messages: Collection[Message], new: Mapping[str, Translation]) -> None:
        """Hold exactly these messages, in order. `new` has translations by `Message.key`."""
        old = self.entries
        self.po[:] = [
            self._entry(message, new.get(message.key, ""))
            if new.get(message.key) or message not in old
            else old[message]
            for message in sorted(messages)
        ]

    def save(self) -> None:
        self.source.write_text(str(self.po), encoding="utf-8", newline="\n")
        self.compiled.write_bytes(self.po.to_binary())

    def faults(self, messages: Collection[Message]) -> Iterator[str]:
        entries = self.entries
        for message in self.untranslated(messages):
            is_fuzzy = message in entries and entries[message].fuzzy
            yield f"{'fuzzy' if is_fuzzy else 'missing'}: {message.key}"
        for message, entry in entries.items():
            if message not in messages:
                yield f"unused: {message.key}"
            elif entry.translated():
                yield from (f"{fault}: {message.key}" for fault in self._differences(entry))
        yield from (f"unused: {entry.msgid}" for entry in self.po.obsolete_entries())
        if not self.compiled.exists() or self.compiled.read_bytes() != self.po.to_binary():
            yield f"stale: {self.compiled.name} is not compiled from {self.source.name}"

    @property
    def _plural_forms(self) -> int:
        found = re.search(r"nplurals=(\d+)", self.po.metadata.get("Plural-Forms", ""))
        return int(found[1]) if found else 2

    def _entry(self, message: Message, translation: Translation) -> polib.POEntry:
        entry = polib.POEntry(msgid=message.text, msgctxt=message.context or None)
        forms = [translation] if isinstance(translation, str) else translation
        if message.plural:
            entry.msgid_plural = message.plural
            entry.msgstr_plural = dict(
                enumerate(forms if translation else [""] * self._plural_forms)
            )
        else:
            entry.msgstr = forms[0]
        return entry

    def _differences(self, entry: polib.POEntry) -> Iterator[str]:
        forms = [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        originals = [entry.msgid, entry.msgid_plural] if entry.msgid_plural else [entry.msgid]
        if entry.msgid_plural and len(forms) != self._plural_forms:
            yield "plural forms differ"
        for number, form in enumerate(forms):
            # A singular may show the count where English has none, since French uses it for 0.
            models = originals if number == 0 else originals[-1:]
            if _placeholders(form) not in map(_placeholders, models):
                yield "placeholders differ"
            if sorted(_TAG.findall(form)) not in [sorted(_TAG.findall(each)) for each in models]:
                yield "HTML tags differ"
            if '"' in _TAG.sub("", form) and '"' not in _TAG.sub("", entry.msgid):
                yield "a straight quote would end an HTML attribute"


def _placeholders(text: str) -> set[str]:
    """With any stray percent sign, which would fail as the text is filled in."""
    return {*_PLACEHOLDER.findall(text), *re.findall("%", _PLACEHOLDER.sub("", text))}
