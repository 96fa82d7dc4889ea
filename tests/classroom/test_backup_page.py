import sqlite3
from contextlib import closing

from classroom.models import Teacher
from tests.classroom.school import PASSWORD, client_of_teacher, url


def test_the_first_teacher_downloads_a_backup_that_restores(
    transactional_db, teacher_client, pupils, sqlite_site, tmp_path
):
    answer = teacher_client.post(url("backup"))
    assert answer["Content-Disposition"].startswith('attachment; filename="puzzles-')
    (tmp_path / "backup").write_bytes(answer.content)
    assert sqlite_site.run("restore", tmp_path / "backup").returncode == 0
    with closing(sqlite3.connect(sqlite_site.database_file)) as restored:
        assert ("Cleo",) in restored.execute("SELECT name FROM stats_player")


def test_a_colleague_is_neither_offered_it_nor_given_it(teacher_client):
    colleague = client_of_teacher(Teacher.objects.create_user("Mr Birch", PASSWORD))
    assert url("backup") in teacher_client.get(url("account")).text
    assert url("backup") not in colleague.get(url("account")).text
    assert colleague.post(url("backup")).status_code == 403
