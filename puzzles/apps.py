from django.apps import AppConfig
from django.contrib.staticfiles import apps as staticfiles
from django.db.backends.signals import connection_created
from django.utils import translation as django_translation

from puzzles import translation
from puzzles.serving import sqlite


class PuzzlesConfig(AppConfig):
    name = "puzzles"
    default = True

    def ready(self) -> None:
        translation.use(django_translation)
        connection_created.connect(sqlite.wait_in_short_steps)


class StaticFilesConfig(staticfiles.StaticFilesConfig):
    # django-htmx also ships extensions and htmx 4, which would only slow each start.
    ignore_patterns = [".*", "*~", "django_htmx/ext/*", "django_htmx/*-4.*"]
