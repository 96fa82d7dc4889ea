from django.urls import URLPattern

app_name = "sudoku"
urlpatterns: list[URLPattern] = []
