"""For any page that starts from a list: "paste words, or choose one of my lists".

    form = ListChoiceForm.of(request)        # {% include "stats/lists/choose.html" %}
    if form.is_valid() and not form.has_more_to_ask:
        word_list = form.keep(player)        # or only form.entries
        warn(request, form.untold)

A link with `?list=<key>` opens the page with that list chosen.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Self, cast
from zlib import crc32

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from puzzles.documents.drafts import DraftRow
from puzzles.refusal import Refused
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.reading import capitals, sectioning
from puzzles.words.reading.reader import too_many_words
from stats.identity.visitors import visitor
from stats.lists import keeping, ready_made, replacing
from stats.lists.sources import SourceForm, todays_name
from stats.models import Player, WordList
from stats.spelling.practice import own_lists

CHOICE_UNUSED = _("The new words are used, not the chosen list. To use that, leave the box empty.")
MIXED = _("The file’s words and those in the box are put together.")
SEVERAL = _("The words under all the titles are put together. My lists can save them apart.")
_KEPT_BY_RELOAD = forms.HiddenInput({"data-box": True})  # See typed.js.


class ListChoiceForm(SourceForm):
    """Subclass it to add fields, or to set `max_words`. Words that are typed win over a choice."""

    list = forms.ChoiceField(
        label=_("A ready-made list"),
        required=False,
        error_messages={"invalid_choice": _("That list is not there any more.")},
    )
    # Of a file that has come back as text, which holds only its words.
    title = forms.CharField(required=False, widget=_KEPT_BY_RELOAD)
    from_file = forms.CharField(required=False, widget=_KEPT_BY_RELOAD)  # That text.
    # A program that posts words has no page on which to answer a question.
    may_ask = forms.BooleanField(required=False, initial=True, widget=forms.HiddenInput)
    seen = forms.CharField(required=False)  # The `fingerprint` of words that have been checked.
    lost_capital = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def __init__(
        self,
        *args: Any,
        vocabulary: Vocabulary = STANDARD,
        owner: Player | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, vocabulary=vocabulary, **kwargs)
        self.owner = owner
        self.word_list: WordList | None = None
        self.question = replacing.Question()
        self.is_plain = True
        self._remarks: Sequence[str] = ()
        self._made_small: DraftRow | None = None
        self.own_lists = WordList.objects.filter(owner=owner).defer("words", "notes")
        field = cast(forms.ChoiceField, self.fields["list"])
        own = [(str(each.key), each.name) for each in self.own_lists]
        ready = [
            (ages, [(each.key, each.shown_name) for each in lists])
            for ages, lists in ready_made.by_age()
        ]
        field.choices = [("", _("Choose a list")), *own, *ready]
        if own:
            field.label = _("One of my lists, or a ready-made one")

    @classmethod
    def of(cls, request: HttpRequest, **options: Any) -> Self:
        """The visitor's form, bound if the request is a POST."""
        browser = visitor(request)
        data = (request.POST, request.FILES) if request.method == "POST" else ()
        options["initial"] = {"list": request.GET.get("list"), **options.get("initial", {})}
        return cls(*data, owner=browser.player, vocabulary=browser.vocabulary, **options)

    def clean(self) -> None:
        if self.errors:
            return
        self._drop_earlier_file()
        chosen = None if self.has_source else self.cleaned_data["list"]
        try:
            if chosen:
                self._take(ready_made.find(chosen) or self.own_lists.get(key=chosen))
            else:
                self._take_new_words()
        except Refused as refusal:
            raise forms.ValidationError({"list" if chosen else "words": str(refusal)}) from refusal
        self.require_words()

    def _drop_earlier_file(self) -> None:
        """Another file takes the place of its words, and its title goes with them."""
        given = self.cleaned_data
        own, typed = set(given["from_file"].split()), set(given["words"].split())
        if given["file"] and typed == own:
            given["words"] = ""
        if 2 * len(own - typed) > len(own):
            given["title"] = ""

    @property
    def keeps_capitals(self) -> bool:
        """One that is there again was put back on purpose."""
        return self.cleaned_data["lost_capital"] and not self.cleaned_data["file"]

    def _take_new_words(self) -> None:
        given, reading = self.cleaned_data, self.read_source()
        given["title"] = self.take_title(reading) or self._as_name(given["title"])
        self.is_plain, self._made_small = reading.is_plain, reading.made_small
        is_mixed = given["file"] and given["words"].strip()
        are_several = len(sectioning.sections(reading.draft, self.entries.language)) > 1
        joined = [MIXED] if is_mixed else [SEVERAL] * are_several
        self._remarks = [*map(str, joined), *reading.remarks]
        self._compare()

    def _compare(self) -> None:
        """New words with the owner's lists, and with the one that is chosen beside them."""
        if self.cleaned_data["may_ask"]:
            new = self.cleaned_data["title"], self.entries
            [self.question] = replacing.questions(self.owner, [new], self.data)
        if self.question.same:  # It may be pasted every day.
            self.question.ask_only_about_typos()
        if self.question.same or self.question.unchanged:
            self.is_plain, self._remarks, self.changes = True, (), []
        if self.question.unchanged:
            self._take(self.question.unchanged)
            self.skipped = []
            return
        if stored := self.question.chosen or self.question.same:
            self.entries = stored.entries
        elif self.question.answer.endswith(replacing.AS_IT_IS) and not self.question.options:
            raise Refused(_("That list is not there any more."))
        used = self.question.chosen.word_list if self.question.chosen else self.question.same
        if self.cleaned_data["list"] not in ("", self.initial.get("list"), used and str(used.key)):
            self._remarks = [str(CHOICE_UNUSED), *self._remarks]

    @property
    def remarks(self) -> Sequence[str]:
        """What was left out or changed, and what stands out."""
        return [*map(str, self.skipped), *self._remarks]

    @cached_property
    def unknown(self) -> Sequence[str]:
        return [] if self.word_list else self.typos()

    @property
    def needs_checking(self) -> bool:
        """Whether the words should be shown before a game, while they can still be changed."""
        return self.is_valid() and bool(not self.is_plain or self.remarks or self.unknown)

    @property
    def fingerprint(self) -> str:
        """Of the box as it is shown. Words that are changed after their check get another."""
        lines = [line.strip() for line in (self["words"].value() or "").strip().splitlines()]
        choices = [self[name].value() or "" for name in ("language", "list")]
        return str(crc32(repr((lines, choices)).encode()))

    @property
    def was_checked(self) -> bool:
        return not self.cleaned_data["file"] and self.cleaned_data["seen"] == self.fingerprint

    @property
    def has_more_to_ask(self) -> bool:
        must_check = self.cleaned_data["may_ask"] and self.needs_checking and not self.was_checked
        return self.question.is_open or bool(must_check)

    @property
    def untold(self) -> Sequence[str]:
        """What is left to say once the game has begun."""
        others = [text for text in self.changes if text not in self._remarks]
        return others if self.was_checked else [*others, *self.remarks]

    def _take(self, chosen: WordList) -> None:
        if chosen.size > self.max_words:
            raise too_many_words(self.max_words)
        self.word_list, self.entries = chosen, chosen.entries.without_blocked(self.vocabulary)

    def keep_file_as_text(self) -> None:
        """The box also shows a capital that was taken away, so that it can be put back."""
        super().keep_file_as_text()
        if self.cleaned_data["file"]:
            self._show(title=self.cleaned_data["title"], from_file=self.data["words"])
        elif self._made_small:
            self._show(words=capitals.undone_in(self.cleaned_data["words"], self._made_small))
        if self._made_small:
            self._show(lost_capital="on")

    @property
    def list_name(self) -> str:
        """Empty for new words with no title."""
        named = self.question.chosen or self.word_list
        return named.name if named else str(self.cleaned_data["title"])

    def keep(self, owner: Player, name: str = "") -> WordList:
        """The list as one of the owner's. Using the same words again stores no second."""
        was_chosen, in_use = self.word_list is not None, own_lists(owner).first()
        self.word_list = self._keep(owner, name)
        is_a_change = was_chosen and in_use not in (None, self.word_list)
        if is_a_change and (news := keeping.now_plays(self.word_list)):
            self.changes = [*self.changes, news]
        return self.word_list

    def _keep(self, owner: Player, name: str) -> WordList:
        if self.word_list and self.word_list.pk:
            return keeping.take_up(self.word_list)
        if chosen := self.question.chosen:
            return keeping.save(chosen.word_list, chosen.name, self.entries)
        name = self.word_list.name if self.word_list else name or self.cleaned_data["title"]
        return keeping.keep_once(owner, name or todays_name(), self.entries)
