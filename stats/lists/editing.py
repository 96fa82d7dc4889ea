"""The steps of making or changing a list, for any page that frames `stats/lists/editor.html`."""

from collections.abc import Callable

from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.refusal import Refused
from puzzles.web.forms import showing_refusal
from puzzles.web.http import posted, warn
from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import Entries
from puzzles.words.reading.correcting import draft_of
from stats.lists import copies, keeping, outdating
from stats.lists.forms import ListForm
from stats.lists.versions import Version
from stats.models import WordList


def edit(
    request: HttpRequest,
    vocabulary: Vocabulary,
    stored: WordList | None,
    new_list: Callable[[], WordList],
    form_class: type[ListForm] = ListForm,
) -> ListForm | list[WordList]:
    """The form to show next, or else the lists that were saved. `new_list` makes an unsaved one."""
    form = form_class(posted(request), request.FILES or None, vocabulary=vocabulary)
    if stored and stored.size > form.max_words:
        raise Refused(_("That list is too long to edit here. Change its file, and add it again."))
    if stored and not form.is_bound:
        return _opening(
            form.showing(draft_of(stored.entries), stored.name, stored.language), stored
        )
    if not form.is_valid():
        return form
    if stored and form.catch_up(Version.of(stored)):
        form.needs_preview = True
        text = _(
            "Nothing is saved yet, because this list has been saved elsewhere since you opened it. "
            "The table now has both sets of changes. Check it, and save again."
        )
        messages.warning(request, text)
    elif form.was_added_to:
        # Save list leads here too, and the new rows would look saved.
        text = _("Nothing is saved yet. Check the new rows, and then save the list.")
        messages.warning(request, text)
    if form.draft and form.needs_preview:
        preview = form.showing(form.draft, form.cleaned_data["name"], form.entries.language)
        return _opening(preview, stored) if stored else preview
    before = stored.entries if stored else None
    defaults = form.default_names
    with showing_refusal(form), transaction.atomic():
        saved = [
            _save(stored if stored and index == 0 else new_list(), name, entries, defaults)
            for index, (name, entries) in enumerate(form.lists)
        ]
        if len(saved) > 1:
            keeping.take_up(saved[0])  # A term's lists are learnt from the first.
        _announce(request, saved)
        warn(request, [*form.changes, *form.skipped, *_renamed(form, saved[0])])
        if form.cleaned_data["opened"] and not stored:
            warn(request, [_("The list that you opened has gone, so this is a new one.")])
        warn(request, _outdated_by(saved[0], before) if stored or len(saved) == 1 else [])
        return saved
    return form


def _renamed(form: ListForm, saved: WordList) -> list[str]:
    """If the name that was typed is another list's."""
    typed = form.cleaned_data["name"]
    if saved.name == typed or not saved.name.startswith(f"{typed} ("):
        return []
    return [_("This list is called “%(name)s”, since the name was taken.") % {"name": saved.name}]


def _outdated_by(saved: WordList, before: Entries | None) -> list[str]:
    if saved.entries == before:
        return []
    own = [] if before is None else outdating.after_change(saved, before)
    others = copies.about_corrected_copy(saved.owner, saved.entries)
    others = others or copies.about_earlier_copies(saved.owner, saved.entries)
    return list(dict.fromkeys([*own, *others]))


def has_lost_its_list(request: HttpRequest, lists: QuerySet[WordList]) -> bool:
    """The editor's table was posted for a list that has gone. It is then saved as a new one."""
    return "opened" in request.POST and not lists.exists()


def _opening(form: ListForm, stored: WordList) -> ListForm:
    form.initial["opened"] = Version.of(stored).as_text()
    return form


def _save(word_list: WordList, name: str, entries: Entries, defaults: set[str]) -> WordList:
    if name != word_list.name and (name in defaults or word_list.pk is None):
        name = keeping.unused_name(word_list.owner, name)
    return keeping.save(word_list, name, entries)


def _announce(request: HttpRequest, saved: list[WordList]) -> None:
    if len(saved) > 1:
        count = len(saved)
        text = ngettext("Saved %(count)d list.", "Saved %(count)d lists.", count)
    else:
        count = saved[0].size
        text = ngettext("Saved, with %(count)d word.", "Saved, with %(count)d words.", count)
    messages.success(request, text % {"count": count})
