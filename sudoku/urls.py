from django.urls import path, re_path

from sudoku.views import importing, learning, playing, starting, worksheets

app_name = "sudoku"
urlpatterns = [
    # First, since routes are tried in order.
    path("<uuid:game_id>/move/", playing.move, name="move"),
    path("<uuid:game_id>/poll/", playing.poll, name="poll"),
    path("", starting.start, name="start"),
    path("new/", starting.new, name="new"),
    path("today/", starting.daily, name="daily"),
    re_path(r"^day/(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})/$", starting.daily, name="day"),
    path("import/", importing.bring, name="import"),
    path("enter/", importing.enter, name="enter"),
    re_path(r"^puzzle/(?P<line>[0-9.]{81})/$", importing.shared, name="puzzle"),
    re_path(r"^puzzle/(?P<line>[0-4.]{16}|[0-6.]{36})/$", importing.shared, name="small-puzzle"),
    path("worksheets/", worksheets.make, name="worksheets"),
    path("worksheets/<slug:code>/", worksheets.show, name="worksheet-set"),
    path("techniques/", learning.guide, name="guide"),
    path("techniques/<slug:technique>/", learning.example, name="example"),
    path("techniques/<slug:technique>/<int:number>/", learning.practise, name="practise"),
    path("<uuid:game_id>/", playing.page, name="game"),
    path("<uuid:game_id>/away/", playing.away, name="away"),
    path("<uuid:game_id>/discard/", playing.discard, name="discard"),
]
