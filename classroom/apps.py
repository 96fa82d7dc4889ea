from django.apps import AppConfig

from puzzles.signals import serving


class ClassroomConfig(AppConfig):
    name = "classroom"

    def ready(self) -> None:
        from classroom.accounts import announce_teaching

        serving.connect(announce_teaching)
