from django.urls import URLPattern

app_name = "wordgame"
urlpatterns: list[URLPattern] = []
