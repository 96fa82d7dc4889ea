import json
from hashlib import sha256

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from puzzles.words.entries import Entries
from stats.models import Game, GameQuerySet, Player
from wordgame.spelling.rules import game as rules

SOME = "some-"


def digest_of(words: Entries) -> str:
    return sha256(json.dumps(words.to_json()).encode()).hexdigest()


class SpellingGame(Game):
    kind = "wordgame"

    player = models.ForeignKey(Player, models.CASCADE, related_name="spelling_games")
    # Of a game of one's own: what the menu calls it, and a digest of the words asked for. Asking
    # for the same again carries on with it. The digest follows `SOME` unless it is of a whole list.
    name = models.CharField(max_length=80, blank=True)
    source = models.CharField(max_length=64, blank=True)

    words = models.JSONField()  # As `Entries.to_json` gives them.
    level = models.CharField(max_length=8)
    goes = models.JSONField()  # [[word's index, level, [miss, …], answer], …]

    objects = GameQuerySet.as_manager()
    # Its player may have made some tries alone. A partner's are in their own `SpellingTry` rows.
    private_fields = ("goes",)

    def __str__(self) -> str:
        return f"Spell it, at {self.level}"

    def get_absolute_url(self) -> str:
        return reverse("spelling:game", args=[self.pk])

    @property
    def state(self) -> rules.Game:
        goes = (
            rules.Go(word, rules.Level(level), tuple(misses), answer)
            for word, level, misses, answer in self.goes
        )
        return rules.Game(Entries.from_json(self.words), rules.Level(self.level), tuple(goes))

    @property
    def is_of_some_words(self) -> bool:
        """Such as those that were missed in another game."""
        return self.source.startswith(SOME)

    @property
    def is_played_out(self) -> bool:
        return self.state.is_complete

    def store(self, state: rules.Game) -> None:
        self.words, self.level = state.words.to_json(), state.level.value
        self.goes = [[go.word, go.level.value, list(go.misses), go.answer] for go in state.goes]

    @property
    def summary(self) -> str:
        """How far it has come, with no word given away."""
        state = self.state
        counts = {"done": state.words_done, "total": len(state.words)}
        return _("%(done)d of %(total)d done") % counts
