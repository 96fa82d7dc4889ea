from classroom.models import Teacher
from tests.classroom.school import PASSWORD, client_of_teacher, url
from tests.releases.test_releases import fetch


def test_the_first_teacher_downloads_a_backup_that_restores(site, sqlite_site, tmp_path):
    site.start()
    site.python(f"Teacher.objects.create_user('Ms Rowan', {PASSWORD!r}, is_host=True)")
    cookies = {}
    fetch(site, "/teach/sign-in/", cookies, {"username": "Ms Rowan", "password": PASSWORD})
    answer = fetch(site, url("backup"), cookies, {"download": 1})
    assert answer.headers["Content-Disposition"].startswith('attachment; filename="puzzles-')
    (tmp_path / "backup").write_bytes(answer.read())
    assert sqlite_site.run("restore", tmp_path / "backup").returncode == 0
    assert sqlite_site.python("print(Teacher.objects.get().username)") == "Ms Rowan"


def test_a_colleague_is_neither_offered_it_nor_given_it(teacher_client):
    colleague = client_of_teacher(Teacher.objects.create_user("Mr Birch", PASSWORD))
    assert url("backup") in teacher_client.get(url("account")).text
    assert url("backup") not in colleague.get(url("account")).text
    assert colleague.post(url("backup")).status_code == 403
