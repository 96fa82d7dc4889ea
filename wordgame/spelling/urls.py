from django.urls import path

from wordgame.spelling.views import playing, starting

app_name = "spelling"
urlpatterns = [
    path("", starting.start, name="start"),
    path("this-week/", starting.this_week, name="this-week"),
    path("tricky/", starting.tricky, name="tricky"),
    path("<uuid:game_id>/", playing.page, name="game"),
    path("<uuid:game_id>/move/", playing.move, name="move"),
    path("<uuid:game_id>/poll/", playing.poll, name="poll"),
    path("<uuid:game_id>/again/", starting.again, name="again"),
    path("<uuid:game_id>/discard/", starting.discard, name="discard"),
]
