from django.urls import include, path

from scrabble.views import ending, playing, starting

app_name = "scrabble"
urlpatterns = [
    path("", starting.start, name="start"),
    path("new/", starting.start, name="new"),
    path("join/", starting.enter_code, name="code"),
    path("boards/", include("scrabble.boards.urls")),
    path("<uuid:game_id>/", playing.page, name="game"),
    path("<uuid:game_id>/join/", starting.join, name="join"),
    path("<uuid:game_id>/lobby/", playing.poll_lobby, name="poll-lobby"),
    path("<uuid:game_id>/close/", ending.close, name="close"),
    path("<uuid:game_id>/discard/", ending.discard, name="discard"),
    path("<uuid:game_id>/move/", playing.move, name="move"),
    path("<uuid:game_id>/poll/", playing.poll, name="poll"),
    path("<uuid:game_id>/rematch/", ending.rematch, name="rematch"),
    path("<uuid:game_id>/rematch/poll/", ending.poll_rematch, name="poll-rematch"),
]
