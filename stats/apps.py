from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class StatsConfig(AppConfig):
    name = "stats"

    def ready(self) -> None:
        autodiscover_modules("kind")
