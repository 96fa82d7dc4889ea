from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from puzzles.rows import lock
from puzzles.web.http import form_page, posted
from stats.contracts.kinds import KINDS
from stats.forms import DisplayForm
from stats.identity.language import adopt_choice
from stats.identity.visitors import visitor
from stats.models import Settings


@form_page
def edit(request: HttpRequest) -> HttpResponse:
    browser = visitor(request)
    settings = browser.settings
    data = posted(request)
    sections = [
        (kind.slug, kind.name, kind.settings_form(data, instance=settings))
        for kind in KINDS.values()
    ]
    sections.append(("display", _("Look and sound"), DisplayForm(data, instance=settings)))

    # A list, so that every form is checked and shows its errors.
    if data is not None and all([form.is_valid() for _slug, _name, form in sections]):  # noqa: C419
        settings.player = browser.as_player()
        _save(settings)
        adopt_choice(request)
        messages.success(request, _("Saved. Games that you start from now on use these settings."))
        return redirect("stats:settings")
    context = {"sections": sections, "refused": data is not None}
    return render(request, "stats/settings.html", context)


@transaction.atomic
def _save(settings: Settings) -> None:
    """One at a time, or two first saves would both insert."""
    lock(settings.player)
    settings.save()
