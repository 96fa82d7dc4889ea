from django.urls import path

from scrabble.boards.views import editor, files, lists, shelf

urlpatterns = [
    path("", shelf.boards, name="boards"),
    path("new/", shelf.new, name="board-new"),
    path("upload/", files.upload, name="board-upload"),
    path("from-list/", lists.board_from_list, name="board-from-list"),
    path("words/", lists.own_lists, name="own-lists"),
    path("words/<uuid:list_id>/delete/", lists.delete, name="own-list-delete"),
    path("<uuid:board_id>/", editor.edit, name="board"),
    path("<uuid:board_id>/move/", editor.move, name="board-move"),
    path("<uuid:board_id>/poll/", editor.poll, name="board-poll"),
    path("<uuid:board_id>/suggestions/", editor.suggestions, name="board-suggestions"),
    path("<uuid:board_id>/upload/", files.replace, name="board-replace"),
    path("<uuid:board_id>/delete/", shelf.delete, name="board-delete"),
    # A key names a shipped board or one of the visitor's own.
    path("<slug:key>/copy/", shelf.copy, name="board-copy"),
    path("<slug:key>/download/", files.download, name="board-download"),
    path("<slug:key>/print/", files.printable, name="print"),
]
