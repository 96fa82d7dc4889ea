"""A teacher's old tab undoes nothing that she has saved since."""

import html
import re

from tests.classroom.school import (
    url,
)


def old_tab(client, address):
    """Gives a function that saves the page as it is now, with some fields changed."""
    hidden = re.findall(r'name="initial-(\w+)"(?: value="([^"]*)")?', client.get(address).text)
    shown = {name: html.unescape(value) for name, value in hidden}
    initial = {f"initial-{name}": value for name, value in shown.items()}
    return lambda **changes: client.post(address, shown | initial | changes)


def test_renaming_from_an_old_tab_keeps_extra_time_given_since(teacher_client, otters, pupils):
    laptop, phone = (old_tab(teacher_client, url("edit-pupil", pupils[0])) for _ in range(2))
    phone(extra_time=50)
    laptop(name="Ada L")
    ada = otters.register()[0]
    assert (ada.name, ada.extra_time) == ("Ada L", 50)


def test_allowing_from_an_old_tab_keeps_words_blocked_since(teacher_client, otters):
    laptop, phone = (old_tab(teacher_client, url("words", otters)) for _ in range(2))
    phone(blocked="water")
    laptop(allowed="narnia")
    policy = otters.word_policy
    policy.refresh_from_db()
    assert (policy.allowed, policy.blocked) == (["narnia"], ["water"])
    old_tab(teacher_client, url("words", otters))(blocked="")
    policy.refresh_from_db()
    assert (policy.allowed, policy.blocked) == (["narnia"], [])


def test_two_tabs_that_both_change_blocked_words_keep_both_changes(teacher_client, otters):
    old_tab(teacher_client, url("words", otters))(blocked="mud\nrain")
    laptop, phone = (old_tab(teacher_client, url("words", otters)) for _ in range(2))
    phone(blocked="rain\nwater")
    laptop(blocked="mud\nrain\nfire")
    otters.word_policy.refresh_from_db()
    assert otters.word_policy.blocked == ["rain", "fire", "water"]


def test_a_table_whose_list_was_deleted_is_kept_for_the_class(teacher_client, otters, spellings):
    page = f"{url('list', spellings)}?class={otters.pk}"
    spellings.delete()
    table = {"role": "word", "cell": "yacht", "use": 1, "opened": ""}
    assert teacher_client.post(page, table).url == url("words", otters)
    assert otters.word_lists.get().words == ["yacht"]
