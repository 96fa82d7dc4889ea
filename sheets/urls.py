from django.urls import path

from sheets import views

app_name = "sheets"
urlpatterns = [
    # A key names a ready-made list or one of the visitor's own.
    path("<slug:list_key>/", views.sheet, name="sheet"),
]
