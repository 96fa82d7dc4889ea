from django.urls import path

from stats.views import menu, records, settings, words

app_name = "stats"
urlpatterns = [
    path("", menu.menu, name="menu"),
    path("settings/", settings.edit, name="settings"),
    path("stats/", records.overview, name="home"),
    path("stats/words/", words.frequencies, name="words"),
    path("stats/words.csv", words.export, name="export-words"),
    path("stats/records/<int:record_id>/", records.detail, name="record"),
    path("stats/<slug:slug>/", records.overview, name="kind"),
    path("stats/<slug:slug>.csv", records.export, name="export"),
]
