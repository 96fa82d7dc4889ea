"""The figures of the statistics page."""

from typing import Any

from django.db.models import Count, Max, QuerySet
from django.http import QueryDict

from puzzles.web.paging import page_of
from stats.charts import MAX_POINTS, line_chart
from stats.models import GameRecord

SCORES_ON_A_PAGE = 10
LATEST_UNRANKED = 10


def overview(records: QuerySet[GameRecord], query: QueryDict) -> dict[str, Any]:
    ranked = records.filter(ranked=True)
    latest = ranked.order_by("-finished_at").values_list("finished_at", "score")[:MAX_POINTS]
    bests = (
        ranked.values("variant").annotate(best=Max("score"), games=Count("pk")).order_by("variant")
    )
    count = sum(row["games"] for row in bests)
    page = page_of(ranked.order_by("-score", "finished_at", "pk"), query, SCORES_ON_A_PAGE, count)
    unranked = records.filter(ranked=False).order_by("-finished_at")[:LATEST_UNRANKED]
    return {
        "page": page,
        "unranked": unranked,
        "chart": line_chart(list(latest)[::-1]),
        "bests": bests,
    }
