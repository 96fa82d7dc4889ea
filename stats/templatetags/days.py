from datetime import date

from django import template
from django.templatetags.static import static
from django.utils import timezone
from django.utils.html import format_html

from stats.days import seconds_left_in

register = template.Library()


@register.simple_tag
def renew_after(day: date) -> str:
    """For a page that calls a day "today": it loads again when that stops being true."""
    if day != timezone.localdate():
        return ""
    return format_html(
        '<script type="module" src="{}" data-day-ends-in="{}"></script>',
        static("js/midnight.js"),
        round(seconds_left_in(day) * 1000),
    )
