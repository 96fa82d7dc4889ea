from django.urls import URLPattern

app_name = "scrabble"
urlpatterns: list[URLPattern] = []
