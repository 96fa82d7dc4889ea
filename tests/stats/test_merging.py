from uuid import uuid4

from django.utils import timezone

from stats.identity.merging import merge
from stats.models import GameRecord, Player, Settings, WordFrequency


def record(player, game_id):
    GameRecord.objects.create(
        player=player,
        kind="scrabble",
        game_id=game_id,
        score=1,
        seconds=1,
        finished_at=timezone.now(),
    )


def test_a_guest_brings_their_games_words_and_settings(player):
    guest = Player.objects.create()
    Settings.objects.create(player=guest, minutes=5)
    played_together = uuid4()
    for who, game_id in [(guest, uuid4()), (guest, played_together), (player, played_together)]:
        record(who, game_id)
    for who, words in [(guest, ["cat", "dog"]), (guest, ["cat"]), (player, ["cat", "hen"])]:
        WordFrequency.objects.count_once(who.pk, words)

    merge(guest, into=player)

    player = Player.objects.get()
    assert player.records.count() == 2
    assert dict(player.words.values_list("word", "times")) == {"cat": 3, "dog": 1, "hen": 1}
    assert player.settings.minutes == 5
