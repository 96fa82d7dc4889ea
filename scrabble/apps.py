from django.apps import AppConfig

from puzzles.web import slots


class ScrabbleConfig(AppConfig):
    name = "scrabble"

    def ready(self) -> None:
        from scrabble import forgetting  # noqa: F401 (It connects its receiver.)

        slots.fill("list-uses", "scrabble/boards/list_use.html", order=30)
