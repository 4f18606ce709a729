"""The board of Micro Space Empire: the star map behind a camera, and the panels around it."""

from collections.abc import Iterator, Sequence
from typing import Final

from game.match.seats import Seat
from game.rules.core import Event
from game.rules.empire import Empire, cards, events
from game.ui.empire import console, labels, panels, starmap, words
from game.ui.empire.layout import STORES, Layout, lay_out
from game.ui.empire.panels import Stock
from game.ui.empire.scenes import Scene
from game.ui.empire.scoreboard import draw_breakdown
from game.ui.empire.selection import Selection
from game.ui.empire.yardstick import Yardstick
from game.ui.i18n import _
from game.ui.kit import prompts
from game.ui.kit.geometry import Box, Place, ease, lerp
from game.ui.kit.maker import Context
from game.ui.kit.sheet import Sheet
from game.ui.play.log import Line
from game.ui.play.staging import Staging
from sprites import theme

_EVENT_CARD: Final = (780, 250)


class EmpireBoard:
    can_keep_ledger = False

    def __init__(
        self,
        context: Context,
        state: Empire,
        history: Sequence[Event],
        seat: Seat,
        seed: int,
        daily: bool,
        strip: float = 0,
        yardstick: Yardstick | None = None,
        reviewed: bool = False,
    ) -> None:
        """The seed lays out the stars. A strip of this height is left free above the board.

        In a game that is `reviewed`, so is the calendar's place.
        """
        self._strip = strip
        self._yardstick = yardstick or Yardstick()
        self._reviewed = reviewed
        self._context = context
        self._seat = seat
        self._daily = daily
        frame, layout = self._lay_out()
        self.facing = frame.turns
        self.staging = Staging(context, layout.map, frame.part(layout.map))
        self.scene = Scene(self.staging, state, history, seed, frame, layout)
        self.director = self.scene.director

    def _lay_out(self) -> tuple[Place, Layout]:
        frame = Place(self._context.stage.box, self._seat.side if self._context.preferences.table else 0)
        return frame, lay_out(
            frame.inside.cut_bottom(prompts.HEIGHT)[1].cut_top(self._strip_in(frame))[1], self._reviewed
        )

    @property
    def strip(self) -> Place:
        """The room that was left free above the board."""
        return self.scene.frame.part(self.scene.frame.inside.cut_top(self._strip_in(self.scene.frame))[0])

    def _strip_in(self, frame: Place) -> float:
        """Along a short edge it makes up in depth for what it lacks in length."""
        return self._strip * (2 if frame.turns % 2 else 1)

    def _fit(self) -> None:
        """The world is the upright map, so the camera turns it to the player."""
        frame, layout = self._lay_out()
        if frame != self.scene.frame:
            self.scene.frame = frame
            self.scene.layout = layout
            self.facing = frame.turns
            self.staging.camera.frame(layout.map, frame.part(layout.map))

    def update(self, dt: float) -> None:
        self._fit()
        self.staging.update(dt)
        self.staging.camera.update(self.staging.touched)
        starmap.leave_trails(self.scene)

    def sheets(self, selection: Selection | None) -> list[Sheet]:
        self._fit()
        scene, maker = self.scene, self.staging.maker
        state = scene.state
        preview = selection.preview if selection else state
        stocks = tuple(map(scene.stock, STORES))
        total = round(self.staging.glides.toward("score", state.breakdown().total))
        title = _("Daily challenge") if self._daily else _("Score")
        cards_over = [*self._event_card(), *self.staging.front_sheets(self.facing)[:-1]]
        facts = (scene.frame, state, selection, stocks)
        return [
            *starmap.sheets(scene, selection),
            *labels.sheets(scene, selection, cards_over),
            self.staging.board_effects(),
            self.staging.shades([scene.frame.part(scene.frame.inside.cut_bottom(prompts.HEIGHT)[0]).box]),
            *self._making_way(maker.cached("panels", facts, lambda: self._panels(state, preview, selection))),
            maker.panel(
                "score", scene.frame.part(scene.layout.score), panels.draw_score, total, title, self._yardstick.words
            ),
            *self._event_card(),
        ]

    def _making_way(self, sheets: list[Sheet]) -> list[Sheet]:
        """A close-up has the screen to itself, but for the stores, the score and the dock."""
        left = 1 - labels.closeness(self.scene)
        kept = [sheet if sheet.name.rpartition("/")[2] in STORES else sheet.faded(left) for sheet in sheets]
        return [sheet for sheet in kept if sheet.alpha > 0]

    def _panels(self, state: Empire, preview: Empire, selection: Selection | None) -> list[Sheet]:
        panel, place, layout = self.staging.maker.panel, self.scene.frame.part, self.scene.layout
        past = tuple(event.card for event in self.director.seen if isinstance(event, events.CardDrawn))
        calendar = panel("calendar", place(layout.calendar), panels.draw_calendar, state.year, state.round, past)
        sheets = [
            *[calendar] * (not self._reviewed),
            panel("events", place(layout.heading(layout.events)), panels.draw_heading, _("Events to come")),
            panel("tree", place(layout.tree), panels.draw_branches, layout, state.technologies),
        ]
        for store in STORES:
            stock = Stock.of(store, self.scene.stock(store), state, preview)
            sheets.append(panel(store, place(layout.store(store)), panels.draw_store, stock))
        for prospect in panels.prospects(state, preview):
            sheets.append(panel(prospect.card, place(layout.event(prospect.card)), panels.draw_event, prospect))
        for technology in cards.TECHNOLOGIES:
            tile = panels.Tile.of(technology, state, selection)
            sheets.append(panel(technology, place(layout.technology(technology)), panels.draw_technology, tile))
        return [*sheets, self._targets(preview, selection)]

    def _targets(self, preview: Empire, selection: Selection | None) -> Sheet:
        """What can be pressed or asked about on the panels, where that takes the whole position."""
        sheet = self.staging.maker.sheet("targets", self.scene.frame)
        panels.add_targets(sheet, self.scene.layout, preview, selection)
        return sheet

    def _event_card(self) -> list[Sheet]:
        """The event that was drawn, dealt from its row in the list to the middle of the map."""
        event, share = self.director.event, self.director.progress(events.CardDrawn)
        if not isinstance(event, events.CardDrawn) or share is None:
            return []
        frame, layout = self.scene.frame, self.scene.layout
        way = 1.0 if self.staging.reduced_motion else ease(share * 5)
        centre = frame.to_stage(lerp(layout.event(event.card).centre, layout.map.centre, 0.5 + way / 2))
        card = self.staging.maker.panel(
            "event-card", Place.around((0, 0), *_EVENT_CARD, self.facing), console.draw_card, event
        )
        return [card.moved(centre, ease(min(share * 7, (1 - share) * 10)))]

    def music(self) -> tuple[str, float]:
        state = self.scene.state
        return "empire", 1.0 if state.year == 2 and not state.held else (state.round / cards.ROUNDS) ** 2

    def log(self) -> Iterator[Line]:
        return filter(None, map(words.log_line, reversed(self.director.seen)))

    def ledger_sheets(self) -> list[Sheet]:
        return []

    def draw_standing(self, sheet: Sheet, box: Box) -> Box:
        standing, rest = box.cut_top(340, theme.GAP)
        draw_breakdown(sheet, standing, self.scene.state, len(self.scene.state.breakdown()))
        return rest
