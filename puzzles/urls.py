from django.urls import include, path

from puzzles import views

# The busiest first.
urlpatterns = [
    path("wordgame/", include("wordgame.urls")),
    path("wordgame/spell/", include("wordgame.spelling.urls")),
    path("scrabble/", include("scrabble.urls")),
    path("sudoku/", include("sudoku.urls")),
    path("sheets/", include("sheets.urls")),
    path("", include("classroom.urls")),
    path("", include("stats.urls")),
    path("address/", views.choose_address, name="choose-address"),
    path("pictures/<slug:picture>.svg", views.draw_picture, name="picture"),
    path("healthz", views.health, name="health"),
]
