"""Asking about anything on screen, and the way to a hint."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from controllers.intents import DIRECTIONS, Action, Intent
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import HEADINGS, Box, Place, Point, nearest_toward
from game.ui.kit.prompts import Prompt
from game.ui.kit.screen import POINTING, STEPS, Screen
from game.ui.kit.sheet import Sheet, Topic
from sprites import text, theme

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.play.screen import PlayScreen


class Inspector(Screen):
    overlay = True
    pauses = False
    shade = 0.0

    def __init__(self, app: App, game: PlayScreen[Any], source: str, point: Point | None = None) -> None:
        super().__init__(app)
        self.game = game
        self.source = source
        self.topics = self._gather()
        # A screen describes the step in hand last.
        self.index = len(self.topics) - 1
        if point:
            self._pick(point)

    def _gather(self) -> list[Topic]:
        return [Topic(sheet.on_stage(box), words) for sheet in self.game.compose() for box, words in sheet.topics]

    def update(self, dt: float) -> None:
        super().update(dt)
        self.topics = self._gather()
        self.index = min(self.index, len(self.topics) - 1)

    def _pick(self, point: Point) -> bool:
        hits = [(topic.box.w * topic.box.h, index) for index, topic in enumerate(self.topics) if topic.box.holds(point)]
        if hits:
            self.index = min(hits)[1]
        return bool(hits)

    def compose(self) -> list[Sheet]:
        topic = self.topics[self.index]
        marker = self.live_sheet("marker")
        marker.plate(topic.box.inset(-3), None, theme.GOLD, thick=4)
        title, words = topic.words()
        lines = text.fit(words, text.PLAIN, round(theme.BODY * self.app.magnify), 736, 400)
        height = 216 + len(lines.lines) * lines.size * text.LEADING
        size = (height, 800) if self.facing % 2 else (800, height)
        x, y = self.app.stage.box.centre
        spots = [Box.around((x + dx, y + dy), *size) for dx, dy in ((0, -40), (-480, -40), (480, -40))]
        sheet = self.sheet("card", Place(min(spots, key=topic.box.overlap), self.facing))
        buttons, rest = widgets.card(sheet, title).cut_bottom(widgets.ROW, theme.GAP)
        sheet.text(words, rest, theme.BODY, top=True)
        left, right = buttons.columns(2)
        widgets.button(sheet, "hint", left, _("Give me a hint"), self._hint, "hint", self._why_no_hint())
        widgets.button(sheet, "close", right, _("Close"), self.back, "close")
        return [marker, sheet]

    def _why_no_hint(self) -> str | None:
        seat = self.game.match.seat
        theirs = seat is not None and seat.accepts(self.source)
        return self.game.why_no_hint() or (None if theirs else _("Hints are for the player to move."))

    def _hint(self) -> None:
        self.back()
        self.game.ask_hint()

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.UP, _("Ask about something else")),
            Prompt(Action.CONFIRM, _("Hint")),
            Prompt(Action.BACK, _("Close")),
        ]

    def prompt_sheets(self) -> list[Sheet]:
        """At a table they would cover a dock."""
        return [] if self.app.table else super().prompt_sheets()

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
