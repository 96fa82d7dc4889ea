"""The whole site as one file, for the first teacher, who may never open a terminal."""

import tempfile
from pathlib import Path

from django.conf import settings
from django.http import HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from classroom.access import TeacherRequest, for_teachers, require_host
from puzzles.backups.saving import save
from puzzles.web.http import as_download


@for_teachers
@require_POST
def download(request: TeacherRequest) -> HttpResponse:
    require_host(request)
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        save(path := Path(folder, f"puzzles-{timezone.localdate()}.backup"))
        response = HttpResponse(path.read_bytes(), content_type="application/vnd.sqlite3")
    return as_download(response, path.name)
