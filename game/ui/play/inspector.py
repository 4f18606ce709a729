"""Asking about anything on screen, and the way to a hint."""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from controllers.intents import DIRECTIONS, Action, Intent
from game.text import Words, _
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.toolkit import HEADINGS, Panel, Point, Topic, Viewer, nearest_toward
from game.ui.toolkit.focus import POINTING, STEPS
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import EvenRow, Text, button, card, cards, hug
from sprites import theme

_WIDTH: Final = 800
_SPOTS: Final = ((0, -40), (-480, -40), (480, -40))
"""Where the card may lie, from the middle of the stage."""


class HintOffer(NamedTuple):
    why_not: Callable[[], Words | None]
    ask: Callable[[], object]


def topics_on(panels: Iterable[Panel], minor: bool = False) -> list[Topic]:
    """The panels' topics with their boxes on the stage, the topmost last."""
    return [
        topic._replace(box=panel.on_stage(topic.box))
        for panel in panels
        for topic in panel.topics
        if minor or not topic.minor
    ]


class Inspector(Screen):
    overlay = True
    pauses = False
    shade = 0.0

    def __init__(
        self, app: App, beneath: Callable[[], list[Panel]], hint: HintOffer, point: Point | None = None
    ) -> None:
        super().__init__(app)
        self._beneath = beneath
        self._hint_offer = hint
        self.topics = topics_on(beneath())
        # A screen describes the step in hand last.
        self.index = len(self.topics) - 1
        if point:
            self._pick(point)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.topics = topics_on(self._beneath())
        self.index = min(self.index, len(self.topics) - 1)

    def _pick(self, point: Point) -> bool:
        hits = [(topic.box.w * topic.box.h, index) for index, topic in enumerate(self.topics) if topic.box.holds(point)]
        if hits:
            self.index = min(hits)[1]
        return bool(hits)

    def compose(self, viewer: Viewer) -> list[Panel]:
        topic = self.topics[self.index]
        marker = self.maker.live("marker")
        marker.plate(topic.box.inset(-3), None, theme.GOLD, thick=4)
        title, words = topic.words()
        hint = button("hint", _("Give me a hint"), self._hint, "hint", self._hint_offer.why_not())
        node = card(
            title,
            Text(words).padded(0, theme.GAP),
            EvenRow(hint, button("close", _("Close"), self.back, "close")),
            finish=cards.TELEGRAM,
            crest="help",
        )
        panel = hug(self.maker.of(viewer).panel("card", self.frame), node, _WIDTH)
        return [marker, min(map(panel.moved, _SPOTS), key=lambda moved: moved.place.box.overlap(topic.box))]

    def _hint(self) -> None:
        self.back()
        self._hint_offer.ask()

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.UP, _("Ask about something else")),
            Prompt(Action.CONFIRM, _("Hint")),
            Prompt(Action.BACK, _("Close")),
        ]

    def prompt_panels(self) -> list[Panel]:
        """At a table the prompts would cover a dock."""
        return [] if self.app.preferences.table else super().prompt_panels()

    def handle(self, intent: Intent) -> None:
        topics = self.topics
        if intent.action in POINTING:
            if not self.point(intent) and intent.action is Action.RELEASE and not self._pick(intent.position or (0, 0)):
                self.back()
        elif intent.action in DIRECTIONS:
            heading = HEADINGS[(DIRECTIONS.index(intent.action) + self.app.side_of(intent.source, self.facing)) % 4]
            found = nearest_toward(topics[self.index].box, heading, enumerate(topic.box for topic in topics))
            self.index = self.index if found is None else found
            self.app.audio.play("focus")
        elif intent.action in STEPS:
            self.index = (self.index + STEPS[intent.action]) % len(topics)
        elif intent.action is Action.EXPLAIN:
            self.back()
        else:
            self.focus = "hint"
            super().handle(intent)
