from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from puzzles.documents.spreadsheets import csv_download
from stats.contracts.kinds import KINDS, Kind, settle_own
from stats.identity.visitors import visitor
from stats.models import GameRecord
from stats.views.words import most_played

WORDS_ON_FIRST_PAGE = 10


@require_safe
def overview(request: HttpRequest, slug: str = "") -> HttpResponse:
    kind = _kind(slug or _last_played(request))
    context = kind.statistics(_records(request, kind), request.GET)
    context |= {
        "kind": kind,
        "kinds": KINDS.values(),
        # Lazy: only a page that shows them asks the database.
        "top_words": most_played(visitor(request).player)[:WORDS_ON_FIRST_PAGE],
    }
    return render(request, f"{kind.slug}/statistics.html", context)


@require_safe
def detail(request: HttpRequest, record_id: int) -> HttpResponse:
    record = get_object_or_404(GameRecord, pk=record_id, player__key=visitor(request).key)
    kind = _kind(record.kind)
    return render(request, f"{kind.slug}/record.html", {"record": record, "kind": kind})


@require_safe
def export(request: HttpRequest, slug: str) -> HttpResponse:
    kind = _kind(slug)
    headings, *rows = kind.export(list(_records(request, kind).order_by("finished_at")))
    return csv_download(f"{slug}.csv", headings, rows)


def _last_played(request: HttpRequest) -> str:
    records = GameRecord.objects.filter(player__key=visitor(request).key, kind__in=KINDS)
    latest = records.order_by("-finished_at").values_list("kind", flat=True).first()
    return latest or next(iter(KINDS))


def _kind(slug: str) -> Kind:
    if slug not in KINDS:
        raise Http404
    return KINDS[slug]


def _records(request: HttpRequest, kind: Kind) -> QuerySet[GameRecord]:
    player = visitor(request).player
    if player is None:
        return GameRecord.objects.none()
    settle_own(player, kind)
    return player.records.filter(kind=kind.slug)
