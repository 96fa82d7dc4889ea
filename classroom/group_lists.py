"""A week's lists, where each is named for a group: "Week 4: Robins", "Week 4: Wrens"."""

import re

from classroom.lists import lists_for
from classroom.models import Group, Round, SchoolClass
from stats.models import WordList

_AROUND_A_NAME = re.compile(r"\([^()]*\)|\b(?:group|gruppe|groupe|grupo|spellings)\b")


def latest(school_class: SchoolClass) -> dict[Group, WordList]:
    """Those that are the class's newest, but for one other. It takes two to tell."""
    groups = {_bare(group.name): group for group in school_class.groups.all()}
    found: dict[Group, WordList] = {}
    newest = lists_for(school_class)[: len(groups) + 1] if len(groups) > 1 else ()
    for place, word_list in enumerate(newest):
        group = groups.get(_bare(word_list.name))
        if group and group not in found:
            found[group] = word_list
        elif place > 0:
            break
    return dict(reversed(found.items())) if len(found) > 1 else {}


def are_new_since(round_: Round, lists: dict[Group, WordList]) -> bool:
    """Of a round that had a list."""
    if not (round_.list_name and round_.started_at):
        return False
    return any(each.changed_at > round_.started_at for each in lists.values())


def _bare(name: str) -> str:
    return " ".join(_AROUND_A_NAME.sub("", name.casefold().rpartition(":")[2]).split()) or name
