"""The title screen: a door for each game."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import inf
from typing import Final, NamedTuple

from controllers.intents import Intent
from game.records.saves import SaveInfo
from game.rules.words import N_
from game.text.message import Words, _
from game.text.names import name
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components import door_art
from game.ui.components.box_badge import BADGE, badge
from game.ui.screens.career.screen import CareerMap
from game.ui.screens.clock.setup import ClockSetup
from game.ui.screens.demo.screen import Demo
from game.ui.screens.empire_menu.screen import EmpireMenu
from game.ui.screens.hall.screen import HallOfFame
from game.ui.screens.help.screen import Help
from game.ui.screens.lobby.screen import lobby_for
from game.ui.screens.puzzles.screen import puzzle_menu
from game.ui.screens.saves.screen import SavedGames
from game.ui.screens.school.start import learn
from game.ui.screens.settings.menu_entry import MOTTO
from game.ui.screens.settings.screen import SettingsScreen
from game.ui.screens.solo_menu.screen import Scenarios
from game.ui.toolkit import frames, legacy_widgets, tasks
from game.ui.toolkit.camera import projection_of
from game.ui.toolkit.geometry import Box, Place
from game.ui.toolkit.panel import CENTRE, Control, Panel
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.tasks import IncrementalTask
from game.ui.toolkit.viewer import Viewer
from sprites import text, theme
from sprites.canvas import DrawCommand
from sprites.space import Glow, Rays
from sprites.text import BOLD, DISPLAY

IDLE_SECONDS: Final = 45
_LOGO: Final = (1040, 236)
_DOOR_ROW: Final = (1740, 520)
_NAMEPLATE: Final = 140
_WAY_IN: Final = legacy_widgets.ROW + 12
_CREDIT: Final = 40


class Entry(NamedTuple):
    key: str
    label: Words
    icon: str
    act: Callable[[], object]


class Door(NamedTuple):
    key: str
    game: str
    words: str
    light: theme.Colour
    art: Callable[[float, int], Iterable[DrawCommand]]
    screen: Callable[[App], Screen]


DOORS: Final = (
    Door(
        "plutocracy",
        "plutocracy",
        N_("2 to 4 corporations, one Solar System"),
        (110, 70, 24),
        door_art.plutocracy,
        lobby_for,
    ),
    Door("solo", "passengers-solo", N_("One ship, four seats, six queues"), (36, 64, 140), door_art.solo, Scenarios),
    Door(
        "empire",
        "micro-space-empire",
        N_("Explore, build and hold on, alone"),
        (80, 40, 120),
        door_art.empire,
        EmpireMenu,
    ),
)


class Title(Screen):
    def __init__(self, app: App, entries: Callable[[], list[Entry]] | None = None) -> None:
        """A kiosk has its own `entries` in place of the saves, the settings and Quit."""
        super().__init__(app)
        self._entries = entries or self._entries_at_home
        self._own = app.played if app.access.kiosk else None
        """The only saves that Continue may offer."""
        self.unfinished: SaveInfo | None = None
        self._untouched = True
        self._search = self._new_search()
        self._look(tasks.AT_FIRST)
        self.idle = 0.0
        if app.settings.tips and not app.settings.seen_tips and not self.unfinished:
            self.focus = "tutorial"

    def _new_search(self) -> IncrementalTask[SaveInfo]:
        return IncrementalTask(self.app.store.saves.unfinished(self._own), enough=1)

    def _look(self, seconds: float = inf) -> None:
        """For the game to continue. Behind thousands of finished ones, that takes several frames."""
        if not self._search.done:
            self._search.work(seconds)
            if self._search.done:
                self.unfinished = next(iter(self._search.found), None)
                self.focus = "continue" if self.unfinished and self._untouched else self.focus

    def revealed(self) -> None:
        super().revealed()
        self._search.drop()
        self._search = self._new_search()
        self._look(tasks.AT_FIRST)
        self.facing = self.app.viewer.side
        self.idle = 0.0

    def settle(self) -> None:
        super().settle()
        self._look()

    def closed(self) -> None:
        self._search.drop()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._look(tasks.EACH_FRAME)
        self.app.audio.set_music("title")
        self.idle = self.idle + dt if self.app.in_front else 0.0
        if self.idle > IDLE_SECONDS and not self.app.access.kiosk:
            self.app.screens.open(Demo(self.app))

    def handle(self, intent: Intent) -> None:
        self.idle, self._untouched = 0.0, False
        super().handle(intent)

    def back(self) -> None:
        self.focus = self._entries()[-1].key

    def prompts(self) -> list[Prompt]:
        return super().prompts()[:2]

    def _continue(self) -> None:
        # Another copy of the game may have played on since the title was drawn.
        self._look()
        saves = self.app.store.saves
        info = saves.info(self.unfinished.id) if self.unfinished else None
        if info := info if info and not info.finished else saves.latest_unfinished(self._own):
            self.app.launch(info.record, info.id)
        else:
            self.revealed()

    def _opening(self, screen: Callable[[App], Screen]) -> Callable[[], None]:
        return lambda: self.app.screens.open(screen(self.app))

    def compose(self, viewer: Viewer) -> list[Panel]:
        facts = self.frame, self.app.preferences.table, self.focus, self.unfinished, min(self.age, 1.0)
        panels, windows = self.maker.cached("panels", facts, self._panels)
        art = (self._art(door, window) for door, window in zip(DOORS, windows, strict=True))
        return [*panels, *self._box_badge(), *art]

    def _box_badge(self) -> list[Panel]:
        """Beside the logo, clear of the corner that turns the menus; or above it."""
        room, (width, height) = self.room, BADGE
        wide = room.w > room.h
        spot = Box(room.right - width - 92, 16, width, height) if wide else Box((room.w - width) / 2, 0, width, 42)
        return badge(self.maker, "box", self.frame.part(spot), len(self.app.boxes.connected))

    def _panels(self) -> tuple[list[Panel], Sequence[Place]]:
        """And where each door's picture lies. Facing a short edge, the doors stand one above the other."""
        wide = self.room.w > self.room.h
        room = Box.around(self.room.centre, _DOOR_ROW[0] if wide else 900, 990 if wide else 1800)
        logo, room = room.cut_top(_LOGO[1], theme.GAP)
        credit, room = room.cut_bottom(_CREDIT, theme.GAP)
        small, room = room.cut_bottom(
            legacy_widgets.ROW * (1 if wide else 3) + (0 if wide else 2 * theme.GAP), theme.PAD
        )
        start, room = room.cut_bottom(_WAY_IN if wide else 4 * _WAY_IN + 3 * theme.GAP, theme.PAD)
        boxes = room.columns(len(DOORS), 24) if wide else room.rows(len(DOORS), theme.PAD)
        doors, windows = zip(*map(self._door, DOORS, boxes), strict=True)
        ways_in = self._ways_in(start, wide)
        logo = Box.around(logo.centre, min(_LOGO[0], logo.w), logo.h)
        return [
            self.maker.kept("logo", self.frame.part(logo), _draw_logo),
            self.maker.kept("credit", self.frame.part(Box.around(credit.centre, logo.w, credit.h)), _draw_credit),
            *([ways_in, *doors] if self.unfinished else [*doors, ways_in]),
            self._others(small, wide),
            *self._turning_handles(),
        ], windows

    def _door(self, door: Door, box: Box) -> tuple[Panel, Place]:
        panel = self.old_entering(door.key, box)
        focused = panel.control(Control(door.key, panel.area, self._opening(door.screen)))
        colour = theme.GOLD if focused else theme.OLD_GOLD
        frames.deco(panel, panel.area, colour, 5 if focused else 1, theme.SPACE)
        plate, window = panel.area.inset(12).cut_bottom(_NAMEPLATE - 24)
        panel.add(Glow(window.centre, min(window.w, window.h * 1.1), door.light))
        panel.plate(plate, theme.CHOSEN if focused else theme.PANEL, None, 12)
        frames.rule(panel, Box(plate.x, plate.y - 6, plate.w, 12), colour)
        title, words = plate.inset(theme.PAD, 6).cut_top(62)
        panel.text(name(door.game), title, 50, theme.GOLD if focused else theme.TEXT, CENTRE, DISPLAY)
        panel.text(_(door.words), words, colour=theme.TEXT if focused else theme.MUTED, align=CENTRE)
        if focused:
            panel.add(Rays(window.centre, window.h))
        return panel, panel.place.part(window.inset(4))

    def _art(self, door: Door, window: Place) -> Panel:
        panel = self.maker.live(f"{door.key}-art", projection_of(door_art.WORLD, window))
        panel.add(*door.art(0.0 if self.app.settings.reduced_motion else self.age, self.facing))
        return panel

    def _ways_in(self, box: Box, wide: bool) -> Panel:
        panel = self.old_entering("ways-in", box)
        ways: list[tuple[str, str, str, Callable[[], object]]] = [
            ("tutorial", _("Learn to play"), "hint", partial(learn, self.app)),
            ("career", _("Career"), "star", self._opening(CareerMap)),
            ("puzzles", _("Puzzles"), "puzzle", self._opening(puzzle_menu)),
        ]
        if self.unfinished:
            ways.insert(0, ("continue", _("Continue {game}", game=name(self.unfinished.game)), "play", self._continue))
        # It reaches beneath every door, so that down from any of them comes here.
        cells = panel.area.columns(len(ways), 24) if wide else panel.area.rows(len(ways))
        if wide and self.unfinished:
            first, rest = panel.area.cut_left(panel.area.columns(len(DOORS), 24)[0].w, 24)
            cells = [first, *rest.columns(len(ways) - 1, 24)]
        for (key, label, icon, act), cell in zip(ways, cells, strict=True):
            legacy_widgets.button(panel, key, cell, label, act, icon)
        return panel

    def _entries_at_home(self) -> list[Entry]:
        return [
            Entry("saves", _("Saved games"), "log", self._opening(SavedGames)),
            Entry("settings", _("Settings"), "settings", self._opening(SettingsScreen)),
            Entry("quit", _("Quit"), "close", self.app.quit),
        ]

    def _others(self, box: Box, wide: bool) -> Panel:
        app, panel = self.app, self.old_entering("others", box)
        saves, *last = self._entries()
        entries = [
            Entry("hall", _("Hall of fame"), "trophy", self._opening(HallOfFame)),
            saves,
            Entry("clock", _("Clock for the board game"), "time", self._opening(ClockSetup)),
            Entry("rules", _("Rules and credits"), "help", lambda: app.screens.open(Help(app, "plutocracy"))),
            *last,
        ]
        cells = [cell for row in panel.area.rows(3) for cell in row.columns(2)]
        if wide:
            widths = [text.width(label, BOLD, theme.BODY) + 100 for _key, label, _icon, _act in entries]
            cells, rest = [], panel.area
            for width in widths:
                cell, rest = rest.cut_left(width * (box.w - theme.PAD * (len(widths) - 1)) / sum(widths), theme.PAD)
                cells.append(cell)
        for (key, label, icon, act), cell in zip(entries, cells, strict=False):
            legacy_widgets.button(panel, key, cell, label, act, icon)
        return panel

    def _turning_handles(self) -> list[Panel]:
        """At a table, a button in each other side's corner turns the menus there."""
        panels = []
        for side in range(4) if self.app.preferences.table else ():
            if side != self.facing:
                edge = Place(self.app.stage.box, side)
                panel = self.panel(f"turn{side}", edge.part(Box(edge.inside.w - 84, edge.inside.h - 84, 72, 72)))
                panel.control(
                    Control(f"face{side}", panel.area, legacy_widgets.bind(self.app.face, side), focusable=False)
                )
                frames.tile(panel, panel.area, False)
                panel.icon("rotate", (36, 29), 40)
                panel.icon("down", (36, 58), 20, theme.GOLD)
                panels.append(panel)
        return panels


def _draw_logo(panel: Panel) -> None:
    panel.magnify = 1.0
    title, rest = panel.area.cut_top(16)[1].cut_top(150)
    line, motto = rest.cut_top(16)
    panel.text("PLUTOCRACY", title, 136, theme.GOLD, CENTRE, DISPLAY)
    frames.rule(panel, line.inset(80, 0))
    panel.text(_(MOTTO), motto, 34, theme.TEXT, CENTRE, DISPLAY)


def _draw_credit(panel: Panel) -> None:
    credit = _("An unofficial adaptation of games by Claudio Bierig and Robert Bartelli")
    panel.text(credit, panel.area, colour=theme.MUTED, align=CENTRE)
