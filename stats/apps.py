from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class StatsConfig(AppConfig):
    name = "stats"

    def ready(self) -> None:
        from stats.contracts import checks  # noqa: F401  Importing them registers them.

        autodiscover_modules("kind")
