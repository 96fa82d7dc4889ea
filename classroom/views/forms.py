"""What the pages with a form share."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, QueryDict
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from puzzles.words.skipped import Skipped

# Messages travel in a cookie, which holds little.
MAX_SKIPS_SHOWN = 5

form_page = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def report_skipped(request: HttpRequest, skipped: Sequence[Skipped]) -> None:
    lines = [str(each) for each in skipped[:MAX_SKIPS_SHOWN]]
    if more := len(skipped[MAX_SKIPS_SHOWN:]):
        text = ngettext("%(count)d more was skipped.", "%(count)d more were skipped.", more)
        lines.append(text % {"count": more})
    if lines:
        messages.warning(request, " ".join(lines))
