from django.urls import include, path

from puzzles import views

urlpatterns = [
    path("", include("stats.urls")),
    path("", include("classroom.urls")),
    path("wordgame/", include("wordgame.urls")),
    path("scrabble/", include("scrabble.urls")),
    path("sudoku/", include("sudoku.urls")),
    path("healthz", views.health, name="health"),
]
