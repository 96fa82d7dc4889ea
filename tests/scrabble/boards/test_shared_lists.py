"""A list that is added in the builder is a list like any other."""

from scrabble.boards import own_words
from scrabble.boards.models import OwnList
from stats.identity.merging import merge
from stats.models import Player, WordList


def test_it_follows_its_owner_through_a_merge_and_goes_with_them(db):
    guest, pupil = Player.objects.create(), Player.objects.create()
    key = own_words.add_list(guest, "Names", ["Zoë"]).pk
    merge(guest, pupil)
    assert (pupil.word_lists.get().key, pupil.own_lists.get().words) == (key, ["Zoë"])
    pupil.delete()
    assert (WordList.objects.count(), OwnList.objects.count()) == (0, 0)


def test_it_is_shown_and_deleted_among_the_others(player, player_client):
    key = own_words.add_list(player, "Names", ["Zoë"]).pk
    assert "Zoë" in player_client.get(f"/lists/{key}/").text
    player_client.post(f"/lists/{key}/delete/")
    assert not OwnList.objects.exists()
    assert not own_words.vocabulary_of(player).accepts("zoë")
