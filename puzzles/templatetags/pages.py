"""Tags and filters that every template has."""

from functools import cache, lru_cache
from typing import Any

import segno
from django import template
from django.forms import BoundField
from django.templatetags.static import static
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from puzzles.serving import addresses
from puzzles.web import slots
from puzzles.words.languages import LANGUAGES

register = template.Library()


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str, /, **values: Any) -> SafeString:
    """Whatever other apps put here. Their templates get this page's context, and `values`."""
    engine = template.Engine.get_default()
    with context.push(values):
        parts = [engine.get_template(each).render(context) for each in slots.templates_in(name)]
    return mark_safe("".join(parts))


@register.simple_tag
def server_time() -> str:
    """In milliseconds, as a script counts them."""
    return str(round(timezone.now().timestamp() * 1000))


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """A decorative icon from static/icons.svg."""
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("icons.svg"), name
    )


@register.simple_tag
@lru_cache(maxsize=64)  # A projector shows the same one at each stage of each round.
def qr_code(url: str) -> SafeString:
    """A QR code. It is hidden from screen readers, so show the link beside it."""
    svg = segno.make_qr(url).svg_inline(omitsize=True, border=3, light="#fff", svgclass=None)
    return format_html('<div class="qr" aria-hidden="true">{}</div>', mark_safe(svg))


@register.inclusion_tag("parts/share.html", takes_context=True)
def share(context: template.RequestContext, path: str) -> dict[str, Any]:
    """A link to copy, with its QR code."""
    return {
        "url": addresses.share_url(context.request, path),
        "reachable": addresses.others_can_reach(context.request),
    }


@register.inclusion_tag("parts/addresses.html", takes_context=True)
def network_help(context: template.RequestContext) -> dict[str, Any]:
    """What to try when other devices can't reach the laptop, and its other addresses."""
    return {
        "urls": addresses.lan_urls(),
        "shown": addresses.share_url(context.request, ""),
        "csrf_token": context.get("csrf_token"),
    }


@register.filter
def language_called(code: str) -> str:
    """A language's own name for itself."""
    return LANGUAGES.get(code, "")


@register.filter
def clock(seconds: int | str) -> str:
    """Seconds as 4:05, or 1:04:05."""
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


@register.filter
def first_shown(field: BoundField) -> SafeString:
    """The hidden input of `show_hidden_initial`, for a field that a template draws itself."""
    return field.as_hidden(only_initial=True)
