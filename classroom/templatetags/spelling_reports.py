"""The marks of a list's grid."""

from functools import cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from puzzles.templatetags.pages import icon
from stats.spelling.mastery import State

ICONS = {
    State.NEEDS_PRACTICE: "x",
    State.WITH_HELP: "lightbulb",
    State.RIGHT_ONCE: "check",
    State.SECURE: "star",
}

register = template.Library()


@register.filter
def state_mark(state: State) -> SafeString:
    """A shape and a colour. The page says what they mean."""
    return format_html(
        '<span class="state {}">{}</span>',
        state.value,
        icon(ICONS[state]) if state in ICONS else "",
    )


@register.filter
def state_cells(states: list[State]) -> SafeString:
    """A row of a grid. A template's loop would take most of the page's time."""
    cells = _cells(get_language())
    return mark_safe("".join(cells[state] for state in states))


@cache
def _cells(language: str) -> dict[State, SafeString]:
    cell = '<td title="{1}">{0}<span class="visually-hidden">{1}</span></td>'
    return {state: format_html(cell, state_mark(state), state.label) for state in State}
