from django.urls import path

from stats.lists import views as lists
from stats.views import calendar, devices, menu, records, settings, words

app_name = "stats"
urlpatterns = [
    path("", menu.menu, name="menu"),
    path("calendar/", calendar.calendar, name="calendar"),
    path("settings/", settings.edit, name="settings"),
    path("devices/", devices.index, name="devices"),
    path("devices/poll/", devices.poll, name="devices-poll"),
    path("devices/<int:device_id>/sign-out/", devices.sign_out, name="sign-out-device"),
    path("link/", devices.link, name="link"),
    path("lists/", lists.index, name="lists"),
    path("lists/new/", lists.edit, name="new-list"),
    path("lists/ready-made/", lists.choose_ready_made, name="ready-made"),
    path("lists/<uuid:list_key>/", lists.detail, name="list"),
    path("lists/<uuid:list_key>/edit/", lists.edit, name="edit-list"),
    path("lists/<uuid:list_key>/words.csv", lists.download, name="list-csv"),
    path("lists/<uuid:list_key>/delete/", lists.delete, name="delete-list"),
    path("stats/", records.overview, name="home"),
    path("stats/words/", words.frequencies, name="words"),
    path("stats/words.csv", words.export, name="export-words"),
    path("stats/records/<int:record_id>/", records.detail, name="record"),
    path("stats/<slug:slug>/", records.overview, name="kind"),
    path("stats/<slug:slug>.csv", records.export, name="export"),
]
