"""One person's place at a table. It is a slim strip until their turn comes or they touch it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, Generic, NamedTuple

from controllers.intents import TOUCH, Action, Device, Intent
from game.seat.view import Choices
from game.seat.voyage.controller import VoyageSeat
from game.ui.board.voyage.board import V, VoyageBoard
from game.ui.board.voyage.liveries import colour_of
from game.ui.board.voyage.seat_areas import SeatArea
from game.ui.hud import dock
from game.ui.hud.countdown import Dial
from game.ui.hud.dock import Owner
from game.ui.hud.drawer import Drawer
from game.ui.hud.pages import DrawerPage
from game.ui.play.gate import Gate
from game.ui.play.voyage import docks, drawer_pages
from game.ui.toolkit import Control, Panel, Place, Point, prompts
from game.ui.toolkit.maker import PanelMaker
from sprites import theme

FOLDS_AFTER: Final = 40.0
"""The seconds for which a waiting player's dock or drawer stays open untouched."""
_DRAG_TO_A_LINE: Final = 32
_LOOKING_UP: Final = {Action.OVERVIEW: "", Action.EXPLAIN: drawer_pages.HELP}


class _Tool(NamedTuple):
    action: Action
    icon: str
    glyph: str
    """A pad's own button for it."""


class EdgeDock(Generic[V]):
    def __init__(
        self, gate: Gate[V], board: VoyageBoard[V], turn: VoyageSeat[V], press: Callable[[Action], object]
    ) -> None:
        """`press` stands for a button of the seat's own device."""
        self.turn = turn
        self.player = turn.player
        self.drawer = Drawer(
            self._pages, gate.app.refuse, lambda: self._maker.panel("page", self.station.dock or self.station.facts)
        )
        self.first_pages: Callable[[], Sequence[DrawerPage]] = tuple
        """Before those of the game."""
        self._gate = gate
        self._app = gate.app
        self._board = board
        self._press = press
        self._own_maker = PanelMaker(self._app, f"edge{turn.player}", board.staging.viewers.shared)
        self._touched = 0.0
        self._was_moving = False
        self._drags: dict[tuple[Device, int], float] = {}
        """For each pointer on the drawer's page, how far down it was when the page last moved."""

    @property
    def station(self) -> SeatArea:
        return self._board.layout.stations[self.player]

    @property
    def _maker(self) -> PanelMaker:
        return self._own_maker.of(self._board.staging.viewers[self.player])

    def _choices(self) -> Choices | None:
        return self._gate.choices(self.turn)

    def _pages(self) -> Sequence[DrawerPage]:
        board, gate, cached = self._board, self._gate, self._maker.cached
        shown, first = board.director.shown, self.first_pages()
        own = cached("pages", shown, lambda: drawer_pages.of_the_game(shown, self.player, board.log()))
        facts = first, own, self.turn.offer(), gate.acting
        return cached("with help", facts, lambda: [*first, *own, drawer_pages.help_page(gate, self.turn)])

    def note_touch(self) -> None:
        self._touched = self._app.now

    def update(self) -> None:
        moving = self.turn.moving
        if (moving and not self._was_moving) or self._gate.context.halt:
            self.drawer.close()
        self._was_moving = moving
        if self.player != self.turn.state.turn and self._app.now - self._touched > FOLDS_AFTER:
            self.drawer.close()
            self.turn.close_sketch()
            self.turn.planning = False

    def press(self, action: Action) -> bool:
        """A key or a pad's button. Returns whether the drawer took it."""
        self.note_touch()
        if action in _LOOKING_UP:
            self.look_up(_LOOKING_UP[action])
        elif self.drawer.open:
            self.drawer.press(action)
        else:
            return False
        self._app.audio.play("focus")
        return True

    def look_up(self, page: str = "") -> None:
        if self.drawer.open:
            self.drawer.close()
        else:
            self.drawer.turn_to(page or self.drawer.view.page)

    def point(self, intent: Intent) -> bool:
        """Dragging scrolls the drawer. Returns whether the pointer is on this station, and so not on the map."""
        pointer, page = (intent.source, intent.pointer), self.station.dock
        if intent.action is Action.PRESS and intent.position and self.covers(intent.position):
            self.note_touch()
            self._drags[pointer] = page.from_stage(intent.position)[1] if page else 0.0
        elif pointer not in self._drags:
            return False
        elif intent.action is Action.DRAG and intent.position and page and self.drawer.open:
            lines = int((self._drags[pointer] - page.from_stage(intent.position)[1]) / _DRAG_TO_A_LINE)
            self._drags[pointer] -= lines * _DRAG_TO_A_LINE
            self.drawer.scroll(lines)
        elif intent.action in (Action.RELEASE, Action.CANCEL):
            del self._drags[pointer]
        return True

    def covers(self, point: Point) -> bool:
        return any(box.holds(point) for box in self.station.boxes)

    def panels(self, perform: Callable[[Intent], object]) -> list[Panel]:
        station = self.station
        if station.dock is None or station.tools is None:
            return []
        choices, kept = self._choices(), self._maker.kept
        panels = [kept("tools", station.tools, self._draw_tools, self._tools(choices), perform)]
        if self.drawer.open:
            facts = self._owner(), self.drawer.view, self._pages()
            tabs = kept("pages", station.facts, self.drawer.draw_tabs, *facts)
            return [tabs, kept("page", station.dock, self.drawer.draw_page, *facts), *panels]
        return [*panels, *(self._dock(choices) if choices else self._folded())]

    def _glyph(self, action: Action) -> str:
        """Each device's buttons are shown only to those who play with it."""
        seat, last_used = self.turn.seat, self._app.source
        source = seat.device or (last_used if self.turn is self._gate.awaited else TOUCH)
        return "" if source.is_pointer else self._app.devices.glyph(source, action)

    def _short_glyph(self, action: Action) -> str:
        """A key's whole name does not fit on a small button."""
        glyph = self._glyph(action)
        return glyph if glyph and prompts.cap_width(glyph, self._maker.say) < theme.TARGET else ""

    def _owner(self) -> Owner:
        colour, adjusting = colour_of(self.turn.state, self.player), (Action.LESS, Action.MORE)
        less, more = map(self._short_glyph, adjusting)
        return Owner(self.player, colour, self._glyph(Action.CONFIRM), (less, more))

    def _tools(self, choices: Choices | None) -> tuple[_Tool, ...]:
        first = (Action.BACK, "undo") if choices or self.drawer.open else (Action.OTHER, "fly")
        tools = first, (Action.OVERVIEW, "close" if self.drawer.open else "help"), (Action.PAUSE, "pause")
        if self._gate.context.halt:
            return (_Tool(Action.PAUSE, "pause", self._short_glyph(Action.PAUSE)),)
        return tuple(_Tool(action, icon, self._short_glyph(action)) for action, icon in tools)

    def _use(self, action: Action, perform: Callable[[Intent], object]) -> None:
        if action is Action.PAUSE:
            perform(Intent(action, TOUCH))
        elif not self.press(action):
            self._press(action)

    def _draw_tools(self, panel: Panel, tools: Sequence[_Tool], perform: Callable[[Intent], object]) -> None:
        for tool, cell in zip(tools, panel.area.columns(3, 0)[-len(tools) :], strict=True):
            key, press = f"tool{self.player}/{tool.action}", partial(self._use, tool.action, perform)
            plays = tool.icon == "undo" and not self.drawer.open
            panel.control(Control(key, cell, press, focusable=False, cue="", owner=self.player, plays=plays))
            panel.plate(cell.inset(2, 0), theme.PANEL, theme.LINE)
            prompts.badge(panel, cell.centre, tool.icon, tool.glyph)

    def _folded(self) -> list[Panel]:
        """The whole strip is the way to open it."""
        station = self.station
        handle = self._maker.live("handle")
        for key, place in ((f"try{self.player}", station.facts), (f"call{self.player}", station.call)):
            if place and not self._gate.context.halt:
                handle.control(Control(key, place.box, self._unfold, focusable=False, owner=self.player, plays=False))
        status = docks.idle_dock(self._board, halt.player if (halt := self._gate.context.halt) else None)
        return [handle, *([self._maker.kept("call", station.call, docks.draw_folded, status)] if station.call else [])]

    def _unfold(self) -> None:
        self.turn.plan_flight()
        if not self.turn.planning:
            self.look_up()

    @property
    def second_row(self) -> Place | None:
        """Steps that cannot all keep their words in one row get another, on the map's side of the time track."""
        station, choices, lane = self.station, self._gate.choices(self.turn), self._board.layout.lanes[self.player]
        if not (
            choices
            and choices.mode != "planner"
            and lane
            and station.dock
            and dock.overflow(choices.steps, station.dock.inside.w)
        ):
            return None
        front = station.front.inside
        gap = front.h - station.front.from_stage(lane.to_stage((0, lane.inside.h)))[1]
        return station.front.part(front.cut_bottom(max(station.depth, gap))[1].cut_bottom(dock.TAB_ROW)[0])

    def _dock(self, choices: Choices) -> list[Panel]:
        turn, station, match = self.turn, self.station, self._gate.flow.match
        assert station.dock is not None
        plan = turn.open_plan if choices.mode == "planner" else None
        owner = self._owner()._replace(
            other_glyph=self._short_glyph(Action.OTHER) if plan and len(plan.ways.get(plan.body, ())) > 1 else None,
            dial=Dial.of(match.clock) if turn.moving and match.clock_applies else None,
        )
        first = 0 if plan else dock.overflow(choices.steps, station.dock.inside.w)
        lit = turn.moving or bool(choices.question)
        lower = replace(choices, steps=choices.steps[first:])
        panels = [self._maker.kept("dock", station.dock, docks.draw, lower, owner, turn, lit)]
        if row := self.second_row:
            upper = replace(choices, steps=choices.steps[:first])
            panels.append(self._maker.kept("more", row, docks.draw_more, upper, self._owner(), turn))
        return panels
