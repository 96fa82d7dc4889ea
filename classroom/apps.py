from django.apps import AppConfig

from puzzles.signals import serving
from puzzles.web import slots


class ClassroomConfig(AppConfig):
    name = "classroom"

    def ready(self) -> None:
        from classroom.accounts import announce_teaching

        serving.connect(announce_teaching)
        slots.fill("who", "classroom/parts/who.html")
        slots.fill("call", "classroom/parts/call.html")
        slots.fill("menu-tasks", "classroom/parts/menu_tasks.html")
        slots.fill("list-uses", "classroom/words/uses.html", order=50)
        slots.fill("menu-links", "classroom/parts/menu_links.html")
