from django.apps import AppConfig

from puzzles.web import slots


class SheetsConfig(AppConfig):
    name = "sheets"

    def ready(self) -> None:
        slots.fill("list-uses", "sheets/list_use.html", order=40)
