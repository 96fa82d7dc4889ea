from django.urls import path, re_path

from wordgame.views import challenges, days, hunts, playing, results, starting

app_name = "wordgame"
urlpatterns = [
    path("", starting.start, name="start"),
    path("new/", starting.new, name="new"),
    path("today/", days.board_of, name="today"),
    re_path(r"^day/(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})/$", days.board_of, name="day"),
    path("hunt/", hunts.hunt, name="hunt"),
    path("challenge/<uuid:series_id>/", challenges.challenge, name="challenge"),
    path("<uuid:game_id>/", playing.page, name="game"),
    path("<uuid:game_id>/move/", playing.move, name="move"),
    path("<uuid:game_id>/poll/", playing.poll, name="poll"),
    path("<uuid:game_id>/discard/", starting.discard, name="discard"),
    path("<uuid:game_id>/standings/", results.standings, name="standings"),
    path("<uuid:game_id>/wait/", results.wait, name="wait"),
]
