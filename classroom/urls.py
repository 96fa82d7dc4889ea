"""No path holds a name, a code or a secret, because logs print paths."""

from django.urls import URLPattern, URLResolver, include, path

from classroom.spelling import urls as spelling
from classroom.views import (
    accounts,
    arriving,
    backups,
    classes,
    downloads,
    importing,
    joining,
    knocking,
    playing,
    pupils,
    reports,
    rounds,
    setting_rounds,
    several,
    tablets,
    words,
)

for_a_class: list[URLPattern | URLResolver] = [
    path("", classes.front, name="class"),
    path("settings/", classes.edit, name="edit-class"),
    path("code/", classes.change_code, name="change-code"),
    path("joining/", classes.set_joining, name="set-joining"),
    path("delete/", classes.delete, name="delete-class"),
    path("pupils/", pupils.register, name="register"),
    path("pupils/import/", importing.preview_roster, name="preview-roster"),
    path("pupils/add/", importing.import_roster, name="import-roster"),
    path("groups/", several.groups, name="groups"),
    path("several/", several.several, name="several"),
    path("tablets/", tablets.manage, name="tablets"),
    path("tablets/withdraw/", tablets.withdraw, name="withdraw-tablet"),
    path("archive/", classes.archive, name="archive-class"),
    path("knocks/", knocking.at_the_door, name="knocks"),
    path("cards/", pupils.cards, name="cards"),
    path("words/", words.index, name="words"),
    path("words/new/", words.new, name="new-list"),
    path("play/<slug:slug>/", setting_rounds.new, name="new-round"),
    path("report/", reports.on_class, name="report"),
    path("report/words/", reports.on_words, name="words-report"),
    path("spelling/", include(spelling.for_a_class)),
    path("pupils.csv", downloads.class_csv, name="class-csv"),
    path("words.csv", downloads.words_csv, name="words-csv"),
    path("spellings.csv", downloads.spellings_csv, name="spellings-csv"),
    path("everything.json", downloads.class_json, name="class-json"),
]

for_a_pupil: list[URLPattern | URLResolver] = [
    path("", reports.on_pupil, name="pupil"),
    path("edit/", pupils.edit, name="edit-pupil"),
    path("card/", pupils.card, name="pupil-card"),
    path("card/new/", pupils.replace_card, name="replace-card"),
    path("merge/", pupils.merge, name="merge-pupil"),
    path("delete/", pupils.delete, name="delete-pupil"),
    path("spelling/", include(spelling.for_a_pupil)),
    path("games.csv", downloads.pupil_csv, name="pupil-csv"),
    path("everything.json", downloads.pupil_json, name="pupil-json"),
]

for_a_list = [
    path("", words.edit, name="list"),
    path("play/<slug:slug>/", setting_rounds.from_list, name="play-list"),
    path("delete/", words.delete, name="delete-list"),
]

for_a_round = [
    path("", rounds.detail, name="round"),
    path("projector/", rounds.projector, name="projector"),
    path("start/", rounds.start, name="start-round"),
    path("end/", rounds.end, name="end-round"),
    path("end-if-finished/", rounds.end_if_finished, name="end-if-finished"),
    path("try/", rounds.try_out, name="try-round"),
    path("podium/", rounds.set_podium, name="set-podium"),
    path("remove/<int:pupil_id>/", rounds.remove_pupil, name="remove-pupil"),
    path("readmit/<int:pupil_id>/", rounds.readmit_pupil, name="readmit-pupil"),
    path("redeal/", setting_rounds.redeal, name="redeal"),
    path("due/", setting_rounds.set_due, name="set-due"),
    path("again/", setting_rounds.again, name="play-again"),
    path("delete/", rounds.delete, name="delete-round"),
    path("results.csv", downloads.round_csv, name="round-csv"),
]

teaching: list[URLPattern | URLResolver] = [
    path("", classes.index, name="teach"),
    path("sign-in/", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-up/", accounts.sign_up, name="sign-up"),
    path("account/", accounts.account, name="account"),
    path("backup/", backups.download, name="backup"),
    path("invitations/", accounts.invite, name="invite"),
    path("invitations/<int:invitation_id>/cancel/", accounts.cancel_invitation, name="uninvite"),
    path("teachers/<int:teacher_id>/remove/", accounts.remove_teacher, name="remove-teacher"),
    path("classes/<int:class_id>/", include(for_a_class)),
    path("pupils/<int:pupil_id>/", include(for_a_pupil)),
    path("lists/<int:list_id>/", include(for_a_list)),
    path("rounds/<int:round_id>/", include(for_a_round)),
]

app_name = "classroom"
urlpatterns = [
    path("join/", joining.join, name="join"),
    path("join/card/", joining.card, name="card"),
    path("join/ask/", knocking.knock, name="knock"),
    path("join/ask/poll/", knocking.poll, name="knock-poll"),
    path("join/games/", arriving.guest_games, name="guest-games"),
    path("join/names/", tablets.names, name="names"),
    path("join/tablet/", tablets.set_up, name="set-up-tablet"),
    path("leave/", joining.leave, name="leave"),
    path("class/", playing.home, name="home"),
    path("class/call/", playing.call, name="call"),
    path("class/rounds/<int:round_id>/", playing.my_round, name="my-round"),
    path("class/rounds/<int:round_id>/enter/", playing.enter, name="enter"),
    path("class/rounds/<int:round_id>/poll/", playing.poll, name="poll"),
    path("teach/", include(teaching)),
]
