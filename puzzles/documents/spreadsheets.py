"""CSV downloads that open correctly in Excel."""

import codecs
import csv
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import chain

from django.http import HttpResponse
from django.utils import timezone
from django.utils.formats import get_format

from puzzles.web.http import as_download

FORMULA_STARTS = ("=", "+", "-", "@")


def csv_download(
    filename: str, headings: Sequence[object], rows: Iterable[Sequence[object]]
) -> HttpResponse:
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    response = HttpResponse(codecs.BOM_UTF8, content_type="text/csv; charset=utf-8")
    # Where a comma marks decimals, Excel expects semicolons between columns.
    point = get_format("DECIMAL_SEPARATOR")
    writer = csv.writer(response, delimiter=";" if point == "," else ",")
    writer.writerows([_cell(value, point) for value in row] for row in chain([headings], rows))
    return as_download(response, filename)


def cell_of(words: Sequence[str]) -> str:
    """With commas only where spaces would split an entry such as "polar bear"."""
    return (", " if any(" " in word for word in words) else " ").join(words)


def _cell(value: object, point: str) -> object:
    if isinstance(value, float):
        return str(value).replace(".", point)
    if isinstance(value, datetime):
        return timezone.localtime(value).strftime("%Y-%m-%d %H:%M")
    if isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS):
        return f"'{value}"
    return value
