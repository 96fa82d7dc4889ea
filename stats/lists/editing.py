"""The steps of making or changing a list, for any page that frames `stats/lists/editor.html`."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import zip_longest

from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.refusal import Refused
from puzzles.web.forms import showing_refusal
from puzzles.web.http import MAX_WARNINGS, posted, warn
from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import Entries
from puzzles.words.reading.capitals import lacks_capital, needs_capital_text
from puzzles.words.reading.checking import likely_typos
from puzzles.words.reading.correcting import draft_of
from stats.lists import keeping, outdating
from stats.lists.forms import TYPO, ListForm
from stats.lists.replacing import ALIKE, Question, likeness_of
from stats.lists.sources import todays_name
from stats.lists.versions import Version
from stats.models import Player, WordList
from stats.spelling.practice import own_lists


@dataclass
class _Saved:
    word_list: WordList
    news: str  # Of a list that was there before.
    before: Entries | None = None  # If its words have changed.
    is_renamed: bool = False
    is_repeat: bool = False

    def warnings(self) -> list[str]:
        text = _("This list is called “%(name)s”, since the name was taken.")
        renamed = [text % {"name": self.word_list.name}] * self.is_renamed
        return renamed + (
            outdating.after_change(self.word_list, self.before) if self.before else []
        )


def edit(
    request: HttpRequest,
    vocabulary: Vocabulary,
    stored: WordList | None,
    new_list: Callable[[], WordList],
    form_class: type[ListForm] = ListForm,
    owner: Player | None = None,
    group_names: Collection[str] = (),
) -> ListForm | list[WordList]:
    """The form to show next, or else the lists that were saved. `new_list` makes an unsaved one.

    New words may replace one of the `owner`'s lists.
    """
    form = form_class(posted(request), request.FILES or None, vocabulary=vocabulary)
    form.owner, form.group_names = None if stored else owner, group_names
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
    with showing_refusal(form), transaction.atomic():
        return _save_all(request, form, stored, new_list)
    return form


def _save_all(
    request: HttpRequest, form: ListForm, stored: WordList | None, new_list: Callable[[], WordList]
) -> list[WordList]:
    if form.has_open_question:
        raise Refused(_("Nothing is saved yet. Answer the question below, and save again."))
    defaults, learner = form.default_names, stored.owner if stored else form.owner
    in_use = own_lists(learner).first() if learner else None
    typos = _new_typos(form, stored) if stored else []  # A new list's are shown in its preview.
    is_correction = stored and likeness_of(stored, form.entries) >= ALIKE
    saved = [
        _save(stored if stored and index == 0 else new_list(), named, question, defaults)
        for index, (named, question) in enumerate(zip_longest(form.lists, form.questions))
    ]
    if len(saved) > 1:
        learnt = _to_learn_now(saved, form.weeks, in_use, is_edit=bool(is_correction))
    else:
        is_no_start = is_correction or any(each.chosen for each in form.questions)
        learnt = in_use if in_use and is_no_start else saved[0].word_list
    keeping.take_up(learnt)
    _announce(request, saved)
    if (len(saved) > 1 or in_use not in (None, learnt)) and (news := keeping.now_plays(learnt)):
        messages.info(request, news)
    warn(request, [*form.changes, *form.skipped, *typos])
    if form.cleaned_data["opened"] and not (stored or saved[0].news):
        warn(request, [_("The list that you opened has gone, so this is a new one.")])
    warn(request, list(dict.fromkeys(text for each in saved for text in each.warnings())))
    return [each.word_list for each in saved]


def _to_learn_now(
    saved: list[_Saved], weeks: list[int | None], in_use: WordList | None, is_edit: bool
) -> WordList:
    """Of several: the one that says so, or else the first. To paste old ones again is no start."""
    lists = [each.word_list for each in saved]
    if 0 in weeks:
        return lists[weeks.index(0)]
    coming = [each for each, ahead in zip(lists, weeks, strict=True) if ahead != -1]
    if in_use and (is_edit or in_use in coming or all(each.news for each in saved)):
        return in_use
    return (coming or lists)[0]


def _new_typos(form: ListForm, stored: WordList) -> list[str]:
    old = set(stored.words)
    typos = likely_typos(form.entries, form.vocabulary)
    new = [entry.written for entry in form.entries.entries if entry.written not in old]
    small = [word for word in new if lacks_capital(word, form.entries.language)]
    return [*(TYPO % {"word": w} for w in typos if w not in old), *map(needs_capital_text, small)]


def has_lost_its_list(request: HttpRequest, lists: QuerySet[WordList]) -> bool:
    """The editor's table was posted for a list that has gone. It is then saved as a new one."""
    return "opened" in request.POST and not lists.exists()


def _opening(form: ListForm, stored: WordList) -> ListForm:
    form.initial["opened"] = Version.of(stored).as_text()
    return form


def _save(
    word_list: WordList,
    named: tuple[str, Entries],
    question: Question | None,
    default_names: set[str],
) -> _Saved:
    """Into `word_list`, unless an answer names another."""
    (name, entries), question, news = named, question or Question(), ""
    same = None if question.chosen else question.same
    if same and (name in default_names or keeping.is_called(same, name)):
        text = _("“%(name)s” had these words already, so there is no second copy.")
        return _Saved(same, text % {"name": same.name}, is_repeat=True)
    if chosen := question.chosen:
        word_list, name, entries = chosen.word_list, chosen.name, chosen.entries
        news = _("The old words of “%(name)s” are replaced.") % {"name": word_list.name}
        if name != word_list.name:
            news += " " + _("It is now called “%(name)s”.") % {"name": name}
    before = word_list.entries if word_list.entries != entries else None
    own_name = name if name == word_list.name else keeping.unused_name(word_list.owner, name)
    is_renamed = name not in (own_name, todays_name())
    return _Saved(keeping.save(word_list, own_name, entries), news, before, is_renamed)


def _announce(request: HttpRequest, saved: list[_Saved]) -> None:
    if len(saved) > 1:
        count = sum(not each.is_repeat for each in saved)
        text = ngettext("Saved %(count)d list.", "Saved %(count)d lists.", count)
    else:
        count = saved[0].word_list.size
        text = ngettext("Saved, with %(count)d word.", "Saved, with %(count)d words.", count)
    news = [each.news for each in saved if each.news][:MAX_WARNINGS]
    messages.success(request, " ".join([text % {"count": count}, *news] if count else news))
