"""The title screen: a door for each game."""

from collections.abc import Callable, Sequence
from functools import partial
from math import sin, tau
from typing import Final

from controllers.intents import Intent
from game.match.seats import SeatSpot
from game.records.saves import SaveInfo
from game.text import _, name
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.components.box_badge import box_count
from game.ui.components.layers import Layers
from game.ui.components.lists import SearchingScreen
from game.ui.screens.title.doors import DOORS, door_tile, logo
from game.ui.toolkit import CENTRE, Box, Panel, Place, Viewer, edges
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import (
    Column,
    Drawing,
    EvenRow,
    Row,
    Text,
    Tile,
    Widget,
    button,
    centred,
    fill,
    grid,
    picture,
)
from sprites import theme
from sprites.interior import Interior
from sprites.space import Star
from sprites.theme import GAP

IDLE_SECONDS: Final = 45
_WIDE: Final = (1816, 996)
_TALL: Final = (960, 1760)
_HANDLE: Final = 72
_BADGE: Final = (330, 52)
_DOOR_WIDTH: Final = 760
_GLINT_SECONDS: Final = 2.6
_GLINTS: Final = ((0.03, 0.32), (0.53, 0.38), (0.255, 0.32), (0.97, 0.32), (0.645, 0.33))
"""In shares of the logotype's width and height."""


class Title(SearchingScreen[SaveInfo]):
    def __init__(self, app: App, entries: Callable[[], list[Option]] | None = None) -> None:
        """A kiosk has its own `entries` in place of the saves, the settings and Quit."""
        super().__init__(app)
        self._entries = entries or self._entries_at_home
        self._own = app.played if app.access.kiosk else None
        """The only saves that Continue may offer."""
        self.unfinished: SaveInfo | None = None
        self.focus = DOORS[0].key
        self.begin_search(app.store.saves.unfinished(self._own), enough=1)
        self.idle = 0.0
        if app.settings.tips and not app.settings.seen_tips and not self.unfinished:
            self.focus = "tutorial"

    def collect(self, found: Sequence[SaveInfo]) -> None:
        """The game to continue. Behind thousands of finished ones, finding it takes several frames."""
        if self.search.done:
            self.unfinished = next(iter(found), None)
            self.focus = "continue" if self.unfinished and self.untouched else self.focus

    def revealed(self) -> None:
        super().revealed()
        self.search.drop()
        self.begin_search(self.app.store.saves.unfinished(self._own), enough=1)
        self.facing = self.app.viewer.side
        self.idle = 0.0

    def update(self, dt: float) -> None:
        super().update(dt)
        self.app.audio.set_music("title")
        self.idle = self.idle + dt if self.app.in_front else 0.0
        if self.idle > IDLE_SECONDS and not self.app.access.kiosk:
            self.app.routes.demo()

    def handle(self, intent: Intent) -> None:
        self.idle = 0.0
        super().handle(intent)

    def back(self) -> None:
        self.focus = self._entries()[-1].key

    def prompts(self) -> list[Prompt]:
        return super().prompts()[:2]

    def _continue(self) -> None:
        # Another copy of the game may have played on since the title was drawn.
        self.search_on()
        saves = self.app.store.saves
        info = saves.info(self.unfinished.id) if self.unfinished else None
        if info := info if info and not info.finished else saves.latest_unfinished(self._own):
            self.app.launch(info.record, info.id)
        else:
            self.revealed()

    @property
    def scenery(self) -> Interior:
        return Interior("salon/title-tall.jpg" if self.facing % 2 else "salon/title.jpg", self.facing)

    def compose(self, viewer: Viewer) -> list[Panel]:
        facts = self.frame, self.app.preferences.table, viewer.focus, self.unfinished, min(self.age, 1.0)
        panels, letters = self.maker.cached("panels", facts, partial(self._panels, viewer))
        return [*panels, *self._box_badge(), *([] if self.app.settings.reduced_motion else [self._glint(letters)])]

    def _panels(self, viewer: Viewer) -> tuple[list[Panel], Place]:
        """The title's panels, and where its letters lie. The orrery stands beside the doors, or above them."""
        layers, routes, wide = Layers(self, viewer), self.app.routes, self.facing % 2 == 0
        letters: list[Place] = []
        enter = {"plutocracy": routes.lobby, "solo": routes.solo_menu, "empire": routes.empire_menu}
        doors = (layers.apart(door.key, door_tile(door, door.key == viewer.focus, enter[door.key])) for door in DOORS)
        head = Column(
            layers.apart("logo", logo(lambda panel, box: letters.append(panel.place.part(box)))),
            Drawing(height=GAP).growing(0.2 if wide else 16),
            *(door.growing() for door in doors),
            gap=0,
        )
        credit = _("An unofficial adaptation of games by Claudio Bierig and Robert Bartelli")
        page = Column(
            (Row(head.sized(_DOOR_WIDTH)) if wide else head).growing(),
            layers.apart("ways-in", self._ways_in(wide)),
            layers.apart("others", self._others(wide)),
            centred(layers.apart("credit", Text(credit, theme.SMALL, theme.MUTED, CENTRE))),
        )
        place = self.frame.part(Box.around(self.room.centre, *_WIDE if wide else _TALL))
        fill(self.entering(layers.maker.panel("whole", place)), page)
        return [*layers.around(), *self._turning_handles()], letters[0]

    def _glint(self, letters: Place) -> Panel:
        """Light catches one letter after another."""
        panel = self.maker.live("glint")
        number, share = divmod(self.age / _GLINT_SECONDS, 1)
        across, down = _GLINTS[int(number) % len(_GLINTS)]
        if size := 10 * round(11 * max(0.0, sin(share * tau))):
            panel.add(Star(letters.to_stage((letters.inside.w * across, letters.inside.h * down)), size, theme.SUN))
        return panel

    def _ways_in(self, wide: bool) -> Widget:
        routes = self.app.routes
        entries = (
            Option("tutorial", _("Learn to play"), routes.lesson, "hint"),
            Option("career", _("Career"), routes.career, "star"),
            Option("puzzles", _("Puzzles"), routes.puzzles, "puzzle"),
            Option("seasons", _("Seasons"), routes.seasons, "calendar"),
        )
        ways = EvenRow(*map(_button, entries), gap=GAP).sized(height=76).growing()
        if not self.unfinished:
            return ways.growing(0)
        label = _("Continue {game}", game=name(self.unfinished.game))
        resume = button("continue", label, self._continue, "play", align=CENTRE)
        return Row(resume.sized(_DOOR_WIDTH), ways) if wide else Column(resume.sized(height=76), ways)

    def _entries_at_home(self) -> list[Option]:
        return [
            Option("saves", _("Saved games"), self.app.routes.saves, "log"),
            Option("settings", _("Settings"), self.app.routes.settings, "settings"),
            Option("quit", _("Quit"), self.app.quit, "close"),
        ]

    def _others(self, wide: bool) -> Widget:
        routes, (saves, *last) = self.app.routes, self._entries()
        entries = [
            Option("hall", _("Hall of fame"), routes.hall, "trophy"),
            saves,
            Option("clock", _("Clock for the board game"), routes.clock, "time"),
            Option("rules", _("Rules and credits"), routes.help, "help"),
            *last,
        ]
        buttons = [*map(_quiet_button, entries)]
        links = Row(*buttons, gap=0) if wide else grid(buttons, 2, gap=0)
        return links.over(lambda panel, box: panel.plate(box, edge=None))

    def _box_badge(self) -> list[Panel]:
        """Beside the logo, clear of the corner that turns the menus; or above it."""
        room, (width, height), boxes = self.room, _BADGE, len(self.app.boxes.connected)
        wide = room.w > room.h
        spot = Box(room.right - width - 92, 16, width, height) if wide else Box((room.w - width) / 2, 0, width, 42)
        return [fill(self.maker.panel("box", self.frame.part(spot)), box_count(boxes))] if boxes else []

    def _turning_handles(self) -> list[Panel]:
        """At a table, a button in each other side's corner turns the menus there."""
        panels = []
        for side in range(4) if self.app.preferences.table else ():
            if side != self.facing:
                (lane,) = edges.lanes(self.app.stage.box.inset(GAP), [SeatSpot(side)], [_HANDLE])
                panel = self.maker.panel(f"turn{side}", lane.part(lane.inside.cut_right(_HANDLE)[0]))
                turn = partial(self.app.face, side)
                panels.append(fill(panel, Tile(f"face{side}", lambda _: Drawing(_draw_handle), turn, focusable=False)))
        return panels


def _button(entry: Option) -> Widget:
    return button(entry.key, entry.label, entry.act, entry.icon, align=CENTRE).growing()


def _quiet_button(entry: Option) -> Widget:
    def face(colour: theme.Colour) -> Widget:
        return centred(picture(entry.icon, 30), Text(entry.label, 28, colour, lines=1), gap=12)

    return Tile(entry.key, face, entry.act, quiet=True).growing()


def _draw_handle(panel: Panel, box: Box) -> None:
    x, y = box.centre
    panel.icon("rotate", (x, y - 7), 40)
    panel.icon("down", (x, y + 22), 20, theme.GOLD)
