from django.apps import AppConfig

from puzzles.web import slots


class SpellingConfig(AppConfig):
    name = "wordgame.spelling"

    def ready(self) -> None:
        from stats.lists.outdating import OUTDATED
        from wordgame.spelling.outdated import outdated_games

        OUTDATED.append(outdated_games)
        slots.fill("menu-tasks", "spelling/menu.html", order=1)
        slots.fill("word-modes", "spelling/card.html")
        slots.fill("list-uses", "spelling/list_use.html", order=10)
