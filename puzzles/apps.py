from django.apps import AppConfig
from django.utils import translation as django_translation

from puzzles import translation


class PuzzlesConfig(AppConfig):
    name = "puzzles"

    def ready(self) -> None:
        translation.use(django_translation)
