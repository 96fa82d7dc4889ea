"""Filters for the pages that show records."""

from django import template

from stats.models import GameRecord
from sudoku import records
from sudoku.models import PICTURES

register = template.Library()
register.filter("puzzle_name", records.name_of)
register.filter("stars", records.stars_in_words)


@register.filter
def symbols(record: GameRecord) -> str:
    return PICTURES if record.details.get("pictures") else ""
