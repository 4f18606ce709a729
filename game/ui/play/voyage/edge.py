"""One person's place at a table. Their dock is folded until their turn comes or they plan."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, Generic

from controllers.intents import TOUCH, Action, Device, Intent
from game.seat.view import Choices, Tab
from game.seat.voyage.controller import VoyageSeat
from game.seat.voyage.planner import ANY_HEX
from game.ui.board.voyage import desk_plates
from game.ui.board.voyage.board import V, VoyageBoard
from game.ui.board.voyage.liveries import colour_of
from game.ui.board.voyage.seat_areas import Desk, SeatArea
from game.ui.hud import dock
from game.ui.hud.countdown import Dial
from game.ui.hud.dock import Owner
from game.ui.hud.drawer import Drawer
from game.ui.hud.pages import DrawerPage
from game.ui.play.gate import Gate
from game.ui.play.voyage import docks, drawer_pages, edge_tools
from game.ui.play.voyage.edge_tools import Tool
from game.ui.toolkit import Control, Panel, Place, Point, prompts
from game.ui.toolkit.geometry import bounds
from game.ui.toolkit.maker import PanelMaker
from sprites import theme

FOLDS_AFTER: Final = 40.0
"""The seconds for which a waiting player's dock or drawer stays open untouched."""
_DRAG_TO_A_LINE: Final = 32
_ROOM_FOR_A_KEY: Final = 740
"""A narrower dock needs the width of the name of the key that confirms for its words."""
_TABS: Final = theme.TARGET + 4
_BENEATH_THE_TOOLS: Final = 4
_WIDEST_TAB: Final = 136
_LEAST_PAGE: Final = 2 * theme.TARGET + 6
_SHOWN_BUTTONS: Final = (
    Action.CONFIRM,
    Action.BACK,
    Action.OTHER,
    Action.LESS,
    Action.MORE,
    Action.OVERVIEW,
    Action.PAUSE,
)
_LOOKING_UP: Final = {Action.OVERVIEW: "", Action.EXPLAIN: drawer_pages.HELP}


class EdgeDock(Generic[V]):
    def __init__(
        self, gate: Gate[V], board: VoyageBoard[V], turn: VoyageSeat[V], press: Callable[[Action], object]
    ) -> None:
        """`press` stands for a button of the seat's own device."""
        self.turn = turn
        self.player = turn.player
        self.drawer = Drawer(self._pages, gate.app.refuse, lambda: self._maker.panel("page", self._drawer_places[1]))
        self.first_pages: Callable[[], Sequence[DrawerPage]] = tuple
        """Before those of the game."""
        self._gate = gate
        self._app = gate.app
        self._board = board
        self._press = press
        self._own_maker = PanelMaker(self._app, f"edge{turn.player}", board.staging.viewers.shared)
        self._touched = 0.0
        self._was_moving = False
        self._in_a_turn = False
        """From the first step of their turn until the time moves on."""
        self._drags: dict[tuple[Device, int], float] = {}
        """For each pointer on the drawer's page, how far down it was when the page last moved."""

    @property
    def station(self) -> SeatArea:
        return self._board.layout.stations[self.player]

    @property
    def _desk(self) -> Desk:
        desk = self.station.desk
        assert desk, "only a seat with a desk is shown"
        return desk

    @property
    def _drawer_places(self) -> tuple[Place, Place]:
        """Its tabs lie on the map, unless the desk is deep enough for them and a page that scrolls."""
        whole = self._desk.whole
        tabs, page = whole.inside.cut_top(_TABS)
        on_the_map = page.h < _LEAST_PAGE or (self.drawer.open and self.drawer.page.draw)
        return (self._desk.tab_row, whole) if on_the_map else (whole.part(tabs), whole.part(page))

    @property
    def _maker(self) -> PanelMaker:
        return self._own_maker.of(self._board.staging.viewers[self.player])

    def _pages(self) -> Sequence[DrawerPage]:
        board, gate, cached = self._board, self._gate, self._maker.cached
        shown, first = board.director.shown, self.first_pages()
        own = cached("pages", shown, lambda: drawer_pages.of_the_game(board.scene, self.player, board.log()))
        facts = first, own, self.turn.offer(), gate.acting
        return cached(
            "with help", facts, lambda: [*first, *own, drawer_pages.help_page(gate, self.turn, board.scene.summary)]
        )

    @property
    def unfolded(self) -> bool:
        return bool(self.drawer.open or self._gate.choices(self.turn) or self._gate.context.halt or self._in_a_turn)

    def note_touch(self) -> None:
        self._touched = self._app.now

    def update(self) -> None:
        moving = self.turn.moving
        if (moving and not self._was_moving) or self._gate.context.halt:
            self.drawer.close()
        self._was_moving = moving
        acting = self._board.director.shown.turn == self.player and not docks.time_passes(self._board)
        self._in_a_turn = acting and (self._in_a_turn or bool(self._gate.choices(self.turn)))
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
        pointer, page = (intent.source, intent.pointer), self._desk.whole
        if intent.action is Action.PRESS and intent.position and self.covers(intent.position):
            self.note_touch()
            self._drags[pointer] = page.from_stage(intent.position)[1]
        elif pointer not in self._drags:
            return False
        elif intent.action is Action.DRAG and intent.position and self.drawer.open:
            lines = int((self._drags[pointer] - page.from_stage(intent.position)[1]) / _DRAG_TO_A_LINE)
            self._drags[pointer] -= lines * _DRAG_TO_A_LINE
            self.drawer.scroll(lines)
        elif intent.action in (Action.RELEASE, Action.CANCEL):
            del self._drags[pointer]
        return True

    def covers(self, point: Point) -> bool:
        """With the row of tabs on the map, and an exchange that nobody else reads."""
        shared = (each.place.box for each in self._board.layout.exchanges if each.readers == (self.player,))
        row = self.second_row
        own = self.station.parts(self.unfolded)
        return any(box.holds(point) for box in (*own, *shared, *([row.box] if row else ())))

    def panels(self, perform: Callable[[Intent], object]) -> list[Panel]:
        gate, board, drawer = self._gate, self._board, self.drawer
        choices, source = gate.choices(self.turn), self._source
        facts = (
            (
                self.station,
                self.unfolded,
                board.director.shown,
                self._served,
                [seat.level for seat in board.scene.seats],
            ),
            (choices, self.turn.moving, gate.context.halt, self._dial, None if choices else self._status),
            None if choices or self._desk.folded.rivals or self._desk.in_front else docks.idle_dock(board),
            (drawer.view, self._pages()) if drawer.open else None,
            None if source.is_pointer else [self._app.devices.glyph(source, action) for action in _SHOWN_BUTTONS],
        )
        return self._maker.cached("panels", (facts, perform), partial(self._describe, choices, perform))

    def _describe(self, choices: Choices | None, perform: Callable[[Intent], object]) -> list[Panel]:
        kept = self._maker.kept
        place = self._desk.tools_at(self.unfolded)
        tools = kept("tools", place, edge_tools.draw_tools, self._tools(choices), self._owner(), self._use, perform)
        if self.drawer.open:
            (tabs, page), facts = self._drawer_places, (self._owner(), self.drawer.view, self._pages())
            drawer = (
                kept("pages", tabs, self.drawer.draw_tabs, *facts),
                kept("page", page, self.drawer.draw_page, *facts),
            )
            return [*drawer, tools]
        if choices:
            return [tools, *self._clock(), *self._dock(choices)]
        if status := self._status:
            return [tools, self._handle(), kept("call", self._desk.dock, docks.draw_idle, status)]
        return [tools, self._handle(), *self._folded()]

    @property
    def _colour(self) -> theme.Colour:
        return colour_of(self.turn.state, self.player)

    @property
    def _served(self) -> bool:
        return self.player in self._board.staging.viewers.served

    @property
    def _dial(self) -> Dial | None:
        match = self._gate.flow.match
        return Dial.of(match.clock) if self.turn.moving and match.clock_applies else None

    @property
    def _status(self) -> docks.IdleDock | None:
        """What the dock says while the game is halted, or between two steps of its owner's turn."""
        halt = self._gate.context.halt
        if halt or self._in_a_turn:
            return docks.idle_dock(self._board, halt.player if halt else None)
        return None

    @property
    def _source(self) -> Device:
        """Each device's buttons are shown only to those who play with it."""
        return self.turn.seat.device or (self._app.source if self.turn is self._gate.awaited else TOUCH)

    def _glyph(self, action: Action) -> str:
        return "" if self._source.is_pointer else self._app.devices.glyph(self._source, action)

    def _short_glyph(self, action: Action) -> str:
        """A key's whole name does not fit on a small button."""
        glyph = self._glyph(action)
        return glyph if glyph and prompts.cap_width(glyph, self._maker.say) < theme.TARGET else ""

    def _owner(self) -> Owner:
        less, more = map(self._short_glyph, (Action.LESS, Action.MORE))
        return Owner(self.player, self._colour, self._glyph(Action.CONFIRM), (less, more), on_a_console=True)

    def _tools(self, choices: Choices | None) -> tuple[Tool, ...]:
        first = (Action.BACK, "undo") if choices or self.drawer.open else (Action.OTHER, "fly")
        tools = first, (Action.OVERVIEW, "close" if self.drawer.open else "help"), (Action.PAUSE, "pause")
        if self._gate.context.halt:
            return (Tool(Action.PAUSE, "pause", self._short_glyph(Action.PAUSE), plays=False),)
        undoes = not self.drawer.open
        *others, pause = (Tool(each, icon, self._short_glyph(each), icon == "undo" and undoes) for each, icon in tools)
        return *others, pause._replace(glyph="") if choices and self._dial else pause

    def _use(self, action: Action, perform: Callable[[Intent], object]) -> None:
        if action is Action.PAUSE:
            perform(Intent(action, TOUCH))
        elif not self.press(action):
            self._press(action)

    def _clock(self) -> list[Panel]:
        """It lies on the button that stops it."""
        tools, dial = self._desk.tools, self._dial
        place = tools.part(edge_tools.cells(tools.inside)[-1])
        return [self._maker.kept("clock", place, edge_tools.draw_dial, dial, self._colour)] if dial else []

    def _handle(self) -> Panel:
        """A touch on the plate, or on a folded dock, opens it."""
        handle, desk, plate = self._maker.live("handle"), self._desk, self.station.facts
        folded = desk.dock.part(desk.dock.inside.cut_top(_BENEATH_THE_TOOLS)[1])
        places = [folded] * (not desk.in_front) + [plate] * (plate.inside.h >= theme.TARGET)
        for key, place in () if self._gate.context.halt else zip(("try", "call"), places, strict=False):
            control = Control(f"{key}{self.player}", place.box, self._unfold, focusable=False, plays=False)
            handle.control(replace(control, owner=self.player))
        return handle

    def _folded(self) -> list[Panel]:
        """The favors, unless the rivals lie in the folded dock or it leaves its place to the sky."""
        desk, scene = self._desk, self._board.scene
        if desk.folded.rivals or desk.in_front:
            return []
        if len(scene.seats) > 1 and scene.summary.on_display:
            shown = scene.summary.heading, scene.summary.on_display
            return [self._maker.kept("favors", desk.dock, desk_plates.draw_favors, *shown)]
        return [self._maker.kept("call", desk.dock, docks.draw_idle, docks.idle_dock(self._board))]

    def _unfold(self) -> None:
        self.turn.plan_flight()
        if not self.turn.planning:
            self.look_up()

    @property
    def second_row(self) -> Place | None:
        """Where tabs lie on the map now."""
        if self.drawer.open:
            tabs = self._drawer_places[0]
            return tabs if tabs == self._desk.tab_row else None
        choices = self._gate.choices(self.turn)
        if choices is None:
            return None

        def around_the_rows() -> Place | None:
            boxes = [self._row_place(*each).box for each in enumerate(self._rows_on_the_map(choices))]
            return Place(bounds(boxes), self.station.side) if boxes else None

        return self._maker.cached("rows", (choices, self._desk, self._served), around_the_rows)

    def _row_place(self, index: int, steps: Sequence[Tab]) -> Place:
        """A few tabs keep to the end of their row, where they hide least of the orrery."""
        row = self._desk.tab_row
        box = row.inside.cut_right(min(row.inside.w, _WIDEST_TAB * len(steps)))[0]
        return row.part(box.moved((0, -index * box.h)))

    def _rows_on_the_map(self, choices: Choices) -> list[tuple[Tab, ...]]:
        """The last steps, if the dock cannot keep the words of all; or the worlds, while the exchange is another's."""
        steps, width = choices.steps, self._desk.dock.inside.w
        rows: list[tuple[Tab, ...]] = []
        if choices.mode == "planner":
            return [] if self._served else [tuple(step for step in steps if step.key != ANY_HEX)]
        while steps:
            count = dock.tabs_that_fit(steps, width)
            steps, rows, width = steps[count:], [*rows, steps[:count]], self._desk.tab_row.inside.w
        return rows[1:]

    def _dock(self, choices: Choices) -> list[Panel]:
        turn, desk = self.turn, self._desk
        plan = turn.open_plan if choices.mode == "planner" else None
        glyph = self._glyph if desk.dock.inside.w >= _ROOM_FOR_A_KEY else self._short_glyph
        owner = self._owner()._replace(
            confirm_glyph=glyph(Action.CONFIRM),
            other_glyph=self._short_glyph(Action.OTHER) if plan and len(plan.ways.get(plan.body, ())) > 1 else None,
        )
        rows = self._rows_on_the_map(choices)
        lower = replace(choices, steps=tuple(step for step in choices.steps if not any(step in row for row in rows)))
        panels = [self._maker.kept("dock", desk.dock, docks.draw, lower, owner, turn)]
        for index, steps in enumerate(rows):
            place = self._row_place(index, steps)
            more = replace(choices, steps=steps)
            panels.append(self._maker.kept(f"more{index}", place, docks.draw_more, more, self._owner(), turn))
        return panels
