from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed, compressed files. Modules import each other by hashed name, so none goes stale."""

    support_js_module_import_aggregation = True
