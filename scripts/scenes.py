"""The pages that scripts/screenshots.py pictures. Each function's name is its file's."""

from random import Random

from django.urls import reverse
from playwright.sync_api import Browser, Page

from classroom import demo, rounds
from classroom.models import Round
from classroom.plans import Plan
from stats.contracts import kinds
from stats.identity.visitors import COOKIE
from stats.models import Player
from wordgame.models import WordGame
from wordgame.rules.review import review


class Stage:
    def __init__(self, browser: Browser, url: str) -> None:
        self.browser, self.url = browser, url
        self.rng = Random(3)
        self.school_class = demo.invent_class(self.rng)
        self.pupils = self.school_class.register()

    def open(self, path: str, player: Player | None = None) -> Page:
        context = self.browser.new_context(
            base_url=self.url, viewport={"width": 1200, "height": 720}, reduced_motion="reduce"
        )
        if player:
            context.add_cookies([{"name": COOKIE, "value": player.key, "url": self.url}])
        page = context.new_page()
        page.goto(path, wait_until="networkidle")
        return page

    def open_as_teacher(self, path: str) -> Page:
        page = self.open(path)
        page.get_by_label("Username").fill(demo.USERNAME)
        page.get_by_label("Password").fill(demo.PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        page.wait_for_url(path, wait_until="networkidle")
        return page

    def open_round(self, slug: str, **choices: object) -> Round:
        return rounds.open_round(self.school_class, Plan(kinds.activities()[slug], choices))

    def join_half_way(self, slug: str, skill: float, **choices: object) -> Page:
        """A pupil's page, in a round that four of the class have played for a while."""
        round_, pupils = self.open_round(slug, **choices), self.pupils[:4]
        demo.play(round_, pupils, dict.fromkeys(pupils, skill), self.rng, until_zero=False)
        game_id = round_.entries.get(pupil=pupils[0]).game_id
        assert game_id
        return self.open(round_.activity.game_url(game_id), pupils[0].player)


def menu(stage: Stage) -> Page:
    page = stage.open("/")
    page.set_viewport_size({"width": 1200, "height": 720})
    return page


def wordgame(stage: Stage) -> Page:
    page = stage.join_half_way("wordgame", 0.7, rich=True)
    state = WordGame.objects.filter(player=stage.pupils[0].player).latest("started_at").state
    page.get_by_role("textbox", name="Word").press_sequentially(review(state, 0).missed[0])
    return page


def scrabble(stage: Stage) -> Page:
    return stage.join_half_way("scrabble", 0.5)


def sudoku(stage: Stage) -> Page:
    page = stage.join_half_way("sudoku", 0.15)
    for name in ("Explain a step", "Tell me more", "Show me why"):
        page.get_by_role("button", name=name).click()
    return page


def projector(stage: Stage) -> Page:
    round_ = stage.open_round("wordgame")
    for pupil in stage.pupils[:22]:
        rounds.enter(round_, pupil)
    return stage.open_as_teacher(f"{round_.get_absolute_url()}projector/")


def report(stage: Stage) -> Page:
    return stage.open_as_teacher(f"/teach/classes/{stage.school_class.pk}/report/")


def spelling(stage: Stage) -> Page:
    word_list = stage.school_class.teacher.player.word_lists.get(name__icontains="silent")
    path = reverse("classroom:spelling-grid", args=[stage.school_class.pk, word_list.pk])
    return stage.open_as_teacher(path)


SCENES = [menu, report, spelling, wordgame, scrabble, sudoku, projector]
