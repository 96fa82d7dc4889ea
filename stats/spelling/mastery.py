"""How well a player knows a word. Nothing of this is stored: it follows from their tries."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from functools import cache

from django.db.models import Case, CharField, Q, QuerySet, TextChoices, Value, When
from django.db.models.functions import Cast
from django.utils.translation import gettext_lazy as _

from puzzles.words.entries import caseless, plain_marks
from puzzles.words.grammar import GERMAN
from stats.models import Help, SpellingTry

DAYS_TO_BE_SECURE = 2

MISSED, UNAIDED, HELPED, SHOWN = "missed", "unaided", "helped", "shown"
OUTCOME = Case(
    When(is_right=False, then=Value(MISSED)),
    When(Q(help=Help.COPY) | Q(in_pair=True), then=Value(SHOWN)),
    When(help__in=[Help.NONE, Help.LOOK], then=Value(UNAIDED)),
    default=Value(HELPED),
)


class State(TextChoices):
    """Four states and a mark, from the least known to the best."""

    NOT_TRIED = "untried", _("Not tried")
    NEEDS_PRACTICE = "practise", _("Needs practice")
    WITH_HELP = "helped", _("Right with help")
    # It had no help, and is not yet secure, so it too needs practice: on one more day.
    RIGHT_ONCE = "once", _("Needs practice (right once)")
    SECURE = "secure", _("Secure")


@dataclass(frozen=True, slots=True)
class Word:
    """French "pain" is not English "pain", but one list's "Can’t" is another's "can't"."""

    language: str
    written: str = field(compare=False)
    plain: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "plain", _plain(self.language, self.written))


def _plain(language: str, written: str) -> str:
    """In German a capital makes another word: "Essen" is not "essen". An article's does not."""
    if language != GERMAN:
        return caseless(written)
    article, space, rest = plain_marks(written).partition(" ")
    return f"{article.lower()} {rest}" if space else article


@dataclass(slots=True)
class Mastery:
    """One player's record with one word."""

    last_tried: date | None = None
    # What was typed at each miss.
    misspellings: list[str] = field(default_factory=list)
    # Since the last miss: whether it has been right, whether with neither the word nor a partner
    # to go by, and the days when that was without any help.
    was_right: bool = False
    was_recalled: bool = False
    days_unaided: list[date] = field(default_factory=list)

    def add(self, day: date, outcome: str, typed: str) -> None:
        """Take in the next try."""
        self.last_tried = day
        if outcome == MISSED:
            self.misspellings.append(typed)
            self.days_unaided = []
            self.was_right = self.was_recalled = False
        else:
            self.was_right = True
            self.was_recalled |= outcome != SHOWN
            if outcome == UNAIDED and day not in self.days_unaided:
                self.days_unaided.append(day)

    @property
    def state(self) -> State:
        if self.secured_on:
            return State.SECURE
        if self.days_unaided:
            return State.RIGHT_ONCE
        if self.was_right:
            return State.WITH_HELP
        return State.NEEDS_PRACTICE if self.last_tried else State.NOT_TRIED

    @property
    def secured_on(self) -> date | None:
        days = self.days_unaided
        return days[DAYS_TO_BE_SECURE - 1] if len(days) >= DAYS_TO_BE_SECURE else None

    @property
    def is_tricky(self) -> bool:
        """Missed, and not yet made secure."""
        return bool(self.misspellings) and not self.secured_on


# A player's words. One that is missing is not tried.
Known = defaultdict[Word, Mastery]


def tries_at(
    player_ids: Collection[int], language: str, words: Collection[str]
) -> QuerySet[SpellingTry]:
    tries = SpellingTry.objects.filter(player_id__in=player_ids)
    wanted = {_plain(language, word) for word in words}
    tried = tries.values_list("word", flat=True).distinct()  # Read from the index alone.
    forms = [word for word in tried if _plain(language, word) in wanted]
    return tries.filter(language=language, word__in=forms)


def mastery_of(tries: QuerySet[SpellingTry]) -> defaultdict[int, Known]:
    """By player id, in one query."""
    known: defaultdict[int, Known] = defaultdict(lambda: defaultdict(Mastery))
    # Every miss gets corrected, so that shows nothing.
    telling = tries.exclude(is_right=True, help=Help.CORRECTION).order_by("day", "pk")
    # As text, since Django's making a date of each row would take most of a grid's time.
    day_as_text = Cast("day", CharField())
    rows = telling.values_list("player_id", "language", "word", day_as_text, OUTCOME, "typed")
    masteries: defaultdict[tuple[int, str, str], Mastery] = defaultdict(Mastery)
    words: dict[tuple[str, str], Word] = {}  # A class has the same ones.

    @cache
    def plain(language: str, written: str) -> str:
        word = Word(language, written)
        return words.setdefault((language, word.plain), word).plain

    # Keeping every row would set the garbage collector searching, for a fifth of that time.
    for player_id, language, written, day, outcome, typed in rows.iterator():
        mastery = masteries[player_id, language, plain(language, written)]
        mastery.add(date.fromisoformat(day), outcome, typed)
    for (player_id, language, word), mastery in masteries.items():
        known[player_id][words[language, word]] = mastery
    return known
