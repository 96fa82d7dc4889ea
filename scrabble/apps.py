from django.apps import AppConfig

from puzzles.web import slots


class ScrabbleConfig(AppConfig):
    name = "scrabble"

    def ready(self) -> None:
        from scrabble.boards.outdated import outdated_boards
        from stats.lists.outdating import OUTDATED

        OUTDATED.append(outdated_boards)
        slots.fill("list-uses", "scrabble/boards/list_use.html", order=30)
