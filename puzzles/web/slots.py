"""Named places in a page that higher apps fill, so that a lower one never names them."""

from collections import defaultdict

_templates: defaultdict[str, dict[str, int]] = defaultdict(dict)


def fill(slot: str, template: str, order: int = 0) -> None:
    """Show a template at each `{% slot %}` of that name. Call it from an app's `ready`."""
    _templates[slot][template] = order


def templates_in(slot: str) -> list[str]:
    """By `order`, and then as they were added."""
    return sorted(_templates[slot], key=_templates[slot].__getitem__)


def filled() -> list[str]:
    return [slot for slot, templates in _templates.items() if templates]
