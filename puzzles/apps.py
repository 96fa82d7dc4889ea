from django.apps import AppConfig
from django.contrib.staticfiles import apps as staticfiles
from django.utils import translation as django_translation

from puzzles import translation


class PuzzlesConfig(AppConfig):
    name = "puzzles"
    default = True

    def ready(self) -> None:
        translation.use(django_translation)


class StaticFilesConfig(staticfiles.StaticFilesConfig):
    # django-htmx also ships extensions and htmx 4, which would only slow each start.
    ignore_patterns = [".*", "*~", "django_htmx/ext/*", "django_htmx/*-4.*"]
