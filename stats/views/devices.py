"""A guest's other devices: showing a code, typing one, and signing a device out."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from puzzles.serving import addresses, priority
from puzzles.web.forms import showing_refusal
from puzzles.web.http import form_page, go_to, nothing_new, posted
from stats.identity import linking
from stats.identity.merging import has_history
from stats.identity.visitors import visitor

MAX_TYPED = 20


class LinkForm(forms.Form):
    code = forms.CharField(
        label=_("Code"),
        max_length=MAX_TYPED,
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )
    proof = forms.CharField(required=False, widget=forms.HiddenInput)
    games = forms.ChoiceField(
        label=_("This device has games of its own"),
        choices=[("add", _("They are mine: add them")), ("apart", _("Keep them apart"))],
        help_text=_(
            "Adding can’t be undone. Games kept apart come back when this device is signed out."
        ),
        widget=forms.RadioSelect,
    )


@form_page
def index(request: HttpRequest) -> HttpResponse:
    browser = visitor(request)
    if request.method == "POST":
        if "cancel" in request.POST:
            linking.withdraw(browser.player)
        else:
            linking.offer(request)
        return redirect("stats:devices")
    devices = linking.devices_of(browser.player)
    link_url = addresses.share_url(request, reverse("stats:link"))
    offered = linking.open_codes().filter(player=browser.player).first()
    context = {
        "why_not": linking.why_not(request),
        "devices": [(device, device.key == browser.token) for device in devices],
        "offered": offered,
        "minutes": linking.CODE_MINUTES,
        "link_url": link_url,
        "qr_url": offered and f"{link_url}?code={offered.code}&proof={offered.proof}",
        "reachable": addresses.others_can_reach(request),
    }
    return render(request, "stats/devices/index.html", context)


@priority.poll
@require_safe
def poll(request: HttpRequest) -> HttpResponse:
    """A page stops showing a code once it has been used, replaced, or has run out."""
    offered = linking.open_codes().filter(player__key=visitor(request).key).first()
    if offered and offered.code == request.GET.get("code"):
        return nothing_new()
    return go_to(request, reverse("stats:devices"))


@form_page
def link(request: HttpRequest) -> HttpResponse:
    """A QR code only fills the form in, since a link must not change whose games these are."""
    scanned = {name: request.GET.get(name, "")[:MAX_TYPED] for name in ("code", "proof")}
    form = LinkForm(posted(request), initial=scanned)
    if not ((player := visitor(request).player) and has_history(player)):
        del form.fields["games"]
    if form.is_valid():
        with showing_refusal(form, "code"):
            bring_games = form.cleaned_data.get("games") == "add"
            linking.link(
                request, form.cleaned_data["code"], bring_games, form.cleaned_data["proof"]
            )
            messages.success(request, _("Linked! Your games are on both devices now."))
            return redirect("stats:menu")
    context = {"form": form, "why_not": linking.why_not(request)}
    return render(request, "stats/devices/link.html", context)


@require_POST
def sign_out(request: HttpRequest, device_id: int) -> HttpResponse:
    linking.sign_out(request, device_id)
    if visitor(request).key:
        messages.success(request, _("That device is signed out."))
        return redirect("stats:devices")
    messages.success(request, _("This device is signed out. Your games are still on the other."))
    return redirect("stats:menu")
