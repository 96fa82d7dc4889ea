from django.urls import include, path

app_name = "scrabble"
urlpatterns = [path("boards/", include("scrabble.boards.urls"))]
