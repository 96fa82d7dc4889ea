from django.urls import path

from classroom.spelling import views

for_a_class = [
    path("", views.newest, name="spelling"),
    path("<int:list_id>/", views.grid, name="spelling-grid"),
    path("<int:list_id>/grid.csv", views.grid_csv, name="spelling-csv"),
    path("<int:list_id>/practice/", views.set_practice, name="set-practice"),
    path("reports/", views.class_sheets, name="spelling-sheets"),
]
for_a_pupil = [path("", views.pupil_sheet, name="spelling-sheet")]
