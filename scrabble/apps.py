from django.apps import AppConfig

from puzzles.web import slots


class ScrabbleConfig(AppConfig):
    name = "scrabble"

    def ready(self) -> None:
        slots.fill("list-uses", "scrabble/boards/list_use.html", order=30)
