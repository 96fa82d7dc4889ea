from django.urls import path, re_path

from sudoku.views import game, importing, start, worksheets

app_name = "sudoku"
urlpatterns = [
    path("", start.resume_or_choose, name="start"),
    path("new/", start.choose, name="new"),
    path("today/", start.daily, name="daily"),
    path("import/", importing.bring, name="import"),
    path("enter/", importing.enter, name="enter"),
    re_path(r"^puzzle/(?P<line>[0-9.]{81})/$", importing.shared, name="puzzle"),
    path("worksheets/", worksheets.make, name="worksheets"),
    path("techniques/", start.guide, name="guide"),
    path("<uuid:game_id>/", game.show, name="game"),
    path("<uuid:game_id>/move/", game.move, name="move"),
    path("<uuid:game_id>/poll/", game.poll, name="poll"),
]
