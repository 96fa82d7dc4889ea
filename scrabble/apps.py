from django.apps import AppConfig

from puzzles.web import slots


class ScrabbleConfig(AppConfig):
    name = "scrabble"

    def ready(self) -> None:
        from scrabble.boards.outdated import outdated_boards, outdated_tables
        from stats.lists.outdating import OUTDATED

        OUTDATED.extend([outdated_boards, outdated_tables])
        slots.fill("list-uses", "scrabble/boards/list_use.html", order=30)
