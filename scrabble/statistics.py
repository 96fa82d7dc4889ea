"""The figures of the statistics page."""

from typing import Any

from django.db.models import Count, Q, QuerySet, Sum
from django.http import QueryDict

from puzzles.web.paging import page_of
from scrabble.records import Result, result_name
from stats.models import GameRecord


def overview(records: QuerySet[GameRecord], query: QueryDict) -> dict[str, Any]:
    totals = records.aggregate(
        games=Count("pk"),
        wins=Count("pk", filter=Q(details__result=Result.WON.value)),
        shared_wins=Count("pk", filter=Q(details__result=Result.SHARED.value)),
        words=Sum("score"),
    )
    page = page_of(records.order_by("-finished_at", "-pk"), query)
    return {"totals": totals, "page": page, "rows": [(each, result_name(each)) for each in page]}
