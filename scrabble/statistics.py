"""The figures of the statistics page."""

from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Sum
from django.http import QueryDict

from puzzles.web.paging import page_of
from scrabble.records import Result, result_name
from stats.models import GameRecord, Pairing


def overview(records: QuerySet[GameRecord], query: QueryDict) -> dict[str, Any]:
    totals = records.aggregate(
        games=Count("pk"),
        wins=Count("pk", filter=Q(details__result=Result.WON.value)),
        shared_wins=Count("pk", filter=Q(details__result=Result.SHARED.value)),
        words=Sum("score"),
        paired=Count("pk", filter=Q(Exists(Pairing.objects.filter(game_id=OuterRef("game_id"))))),
    )
    has_paired = totals.pop("paired") > 0
    page = page_of(records.order_by("-finished_at", "-pk"), query)
    rows = [(each, result_name(each)) for each in page]
    return {"totals": totals, "page": page, "rows": rows, "has_paired": has_paired}
