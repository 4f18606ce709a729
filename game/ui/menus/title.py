"""The title screen."""

from collections.abc import Callable
from functools import cache
from math import pi, tau
from typing import Final

from controllers.intents import Intent
from game.rules.board import BODIES, WORLDS
from game.ui.app import App
from game.ui.empire.menu import EmpireMenu
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.camera import Pose, projection_of
from game.ui.kit.geometry import Box, Place, Point
from game.ui.kit.prompts import Prompt
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, Control, Sheet
from game.ui.menus.clock import ClockScreen
from game.ui.menus.help import Help
from game.ui.menus.lobby import Lobby
from game.ui.menus.saves import SavedGames
from game.ui.menus.scenarios import Scenarios
from game.ui.menus.settings import SettingsScreen
from game.ui.names import name
from game.ui.plutocracy.demo import Demo
from game.ui.plutocracy.tutorial import tutorial_screen
from game.ui.voyage.chart import SUN, polar
from sprites import theme
from sprites.space import Body, Ship, Sun
from sprites.text import DISPLAY

IDLE_SECONDS: Final = 45
_ORRERY: Final = Box.around(SUN, 1000, 1000)
_TILT: Final = 1.14
_INNERMOST: Final = 150
_LANE: Final = 64
_PLANET_SIZES: Final = (44, 40, 84, 66, 58, 58)


@cache
def _ring(radius: float) -> list[Point]:
    return [polar(SUN, radius, step * tau / 120) for step in range(121)]


class Title(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.revealed()
        if app.settings.tips and not app.settings.seen_tips and not self.unfinished:
            self.focus = "tutorial"

    def revealed(self) -> None:
        super().revealed()
        self.unfinished = self.app.store.saves.latest_unfinished()
        self.facing = self.app.screens.facing
        self.idle = 0.0

    def update(self, dt: float) -> None:
        super().update(dt)
        self.app.audio.set_music("title")
        self.idle = self.idle + dt if self.app.in_front else 0.0
        if self.idle > IDLE_SECONDS:
            self.app.screens.open(Demo(self.app))

    def handle(self, intent: Intent) -> None:
        self.idle = 0.0
        super().handle(intent)

    def back(self) -> None:
        self.focus = "quit"

    def prompts(self) -> list[Prompt]:
        return super().prompts()[:2]

    def _continue(self) -> None:
        # Another copy of the game may have played on since the title was drawn.
        if info := self.app.store.saves.latest_unfinished():
            self.app.launch(info.record, info.id)
        self.revealed()

    def compose(self) -> list[Sheet]:
        app = self.app
        logo, menu = self.pair(1040, 640, 880)

        def opening(screen: Callable[[App], Screen]) -> Callable[[], None]:
            return lambda: app.screens.open(screen(app))

        entries: list[tuple[str, str, str, Callable[[], object]]] = [
            ("plutocracy", _("New game of Plutocracy"), "councilor", opening(Lobby)),
            ("tutorial", _("Learn to play"), "hint", opening(tutorial_screen)),
            ("solo", name("passengers-solo"), "passenger", opening(Scenarios)),
            ("empire", name("micro-space-empire"), "military", opening(EmpireMenu)),
            ("saves", _("Saved games"), "log", opening(SavedGames)),
            ("clock", _("Clock for the board game"), "time", opening(ClockScreen)),
            ("rules", _("Rules and credits"), "help", lambda: app.screens.open(Help(app, "plutocracy"))),
            ("settings", _("Settings"), "settings", opening(SettingsScreen)),
            ("quit", _("Quit"), "close", app.quit),
        ]
        if self.unfinished:
            entries.insert(
                0, ("continue", _("Continue {game}", game=name(self.unfinished.game)), "play", self._continue)
            )
        room = widgets.card(menu)
        for (key, label, icon, act), row in zip(entries, room.inset(0, 8).rows(len(entries), 10), strict=True):
            widgets.button(menu, key, row, label, act, icon, align=0)
        self._logo(logo)
        return [self._orrery(logo.place), logo, menu, *self._turning_handles()]

    def _logo(self, sheet: Sheet) -> None:
        title, rest = sheet.area.cut_top(190)
        sheet.text("PLUTOCRACY", title.inset(90 * (self.facing % 2), 0), 142, theme.GOLD, CENTRE, DISPLAY)
        line, rest = rest.cut_top(20)
        widgets.rule(sheet, line.inset(110, 0))
        sheet.text(
            _("Trade between moving planets. Buy the Solar System."),
            rest.cut_top(64)[0],
            34,
            theme.TEXT,
            CENTRE,
            DISPLAY,
        )
        credit = _("An unofficial adaptation of games by Claudio Bierig and Robert Bartelli")
        sheet.text(credit, rest.cut_bottom(40)[0], colour=theme.MUTED, align=CENTRE)

    def _orrery(self, place: Place) -> Sheet:
        """The Solar System seen from aslant, with a ship in its lanes."""
        seconds = 0.0 if self.app.settings.reduced_motion else self.age
        view = place.part(Box.around((place.inside.centre[0], place.inside.h * 0.63), *_ORRERY[2:]))
        sheet = self.maker.live("orrery", projection_of(_ORRERY, view, Pose(SUN, tilt=_TILT)))
        things: list[Sun | Body | Ship] = [Sun(SUN, 62, seconds)]
        for world in WORLDS:
            radius, key = _INNERMOST + _LANE * world, BODIES[world]
            sheet.lines(_ring(radius), theme.mix(theme.SPACE, theme.BODIES[key], 0.5), 2)
            angle = 0.7 + world * 2.4 + seconds * 0.5 / (1 + world * 0.8)
            things.append(Body(key, polar(SUN, radius, angle), _PLANET_SIZES[world], seconds / 12, angle + pi))
        for index, corporation in enumerate(theme.CORPORATIONS):
            angle = index * pi / 2 + 2 + seconds * 0.26
            at = polar(SUN, _INNERMOST + _LANE * (index + 1.5), angle)
            things.append(Ship(corporation, at, 42, angle + pi / 2, burn=1.0))
        sheet.add(*sorted(things, key=lambda thing: thing.at[1]))
        return sheet

    def _turning_handles(self) -> list[Sheet]:
        """At a table, a button in each other side's corner turns the menus there."""
        sheets = []
        for side in range(4) if self.app.preferences.table else ():
            if side != self.facing:
                edge = Place(self.app.stage.box, side)
                sheet = self.sheet(f"turn{side}", edge.part(Box(edge.inside.w - 84, edge.inside.h - 84, 72, 72)))
                sheet.control(
                    Control(f"face{side}", sheet.area, widgets.bind(self.app.screens.face, side), focusable=False)
                )
                widgets.tile(sheet, sheet.area, False)
                sheet.icon("rotate", (36, 29), 40)
                sheet.icon("down", (36, 58), 20, theme.GOLD)
                sheets.append(sheet)
        return sheets
