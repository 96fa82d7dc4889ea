"""A week's lists, where each is named for a group: "Week 4: Robins", "Week 4: Wrens"."""

from classroom.lists import is_new_since, lists_for
from classroom.models import Group, Round, SchoolClass
from puzzles.words.reading.groups import groups_in
from stats.models import WordList


def latest(school_class: SchoolClass) -> dict[Group, WordList]:
    """Those that are the class's newest, but for one other. It takes two to tell."""
    groups = {group.name: group for group in school_class.groups.all()}
    found: dict[Group, WordList] = {}
    newest = lists_for(school_class)[: len(groups) + 1] if len(groups) > 1 else ()
    for place, word_list in enumerate(newest):
        named = [groups[name] for name in groups_in(word_list.name, groups)]
        if named and found.keys().isdisjoint(named):
            found |= dict.fromkeys(reversed(named), word_list)
        elif place > 0:
            break
    return dict(reversed(found.items())) if len(set(found.values())) > 1 else {}


def are_new_since(round_: Round, lists: dict[Group, WordList]) -> bool:
    """Of a round that had a list."""
    return bool(round_.list_name) and any(is_new_since(round_, each) for each in lists.values())
