from functools import cached_property
from typing import Any

from django.conf import settings
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed, compressed files. Modules import each other by hashed name, so none goes stale."""

    support_js_module_import_aggregation = True

    def create_compressor(self, **options: Any) -> Compressor:
        """No Brotli: it adds seconds to each start, and pupils' browsers need HTTPS to use it."""
        return Compressor(**options, use_brotli=False)

    def url(self, name: str, force: bool = False) -> str:
        """Every page asks for the same dozen, and each takes parsing to work out."""
        if force or settings.DEBUG:
            return str(super().url(name, force))
        if name not in self._urls:
            self._urls[name] = super().url(name)
        return self._urls[name]

    @cached_property
    def _urls(self) -> dict[str, str]:
        return {}
