from django.apps import AppConfig

from puzzles.signals import serving
from puzzles.web import slots


class ClassroomConfig(AppConfig):
    name = "classroom"

    def ready(self) -> None:
        from classroom import rounds, tablets
        from classroom.accounts import announce_teaching
        from classroom.language import class_language
        from classroom.lists import outdated_rounds
        from classroom.naming import labels_of
        from classroom.spelling.lessons import lessons_of
        from stats.contracts.kinds import SET_GAMES
        from stats.identity.language import CHOSEN_FOR
        from stats.identity.linking import SHARED_DEVICES
        from stats.lists.outdating import OUTDATED
        from stats.models.players import LABELS
        from stats.spelling.practice import SET_LISTS

        serving.connect(announce_teaching)
        SET_LISTS.append(lessons_of)
        SET_GAMES.append(rounds.settle_for)
        OUTDATED.append(outdated_rounds)
        LABELS.append(labels_of)
        SHARED_DEVICES.append(tablets.current)
        CHOSEN_FOR.append(class_language)
        slots.fill("who", "classroom/parts/who.html")
        slots.fill("whose", "classroom/parts/whose.html")
        slots.fill("call", "classroom/parts/call.html")
        slots.fill("menu-tasks", "classroom/parts/menu_tasks.html")
        slots.fill("still-to-do", "classroom/parts/still_to_do.html")
        slots.fill("list-uses", "classroom/words/uses.html", order=50)
        slots.fill("menu-tasks", "classroom/parts/menu_turn.html")
        slots.fill("menu-links", "classroom/parts/menu_links.html")
