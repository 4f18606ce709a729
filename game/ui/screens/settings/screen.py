"""The settings. Each takes effect and is saved as it changes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final

from controllers.bindings import DEAD_ZONE_RANGE
from game.text import LANGUAGES, Words, _
from game.text.menus import PAD_FAMILIES
from game.ui.app.app import App
from game.ui.app.preferences import LOUDEST
from game.ui.app.screen import Screen
from game.ui.screens.settings import menu_entry
from game.ui.screens.settings.controls import Remap, closing_button
from game.ui.screens.settings.devices import DeviceCheck
from game.ui.toolkit import CENTRE, Box, Panel, Viewer
from game.ui.toolkit.widgets import (
    Child,
    Column,
    Drawing,
    Stepper,
    Text,
    Widget,
    button,
    card,
    cards,
    choice,
    tabs,
    toggle,
)
from sprites import theme

_PAGES: Final = (_("Game"), _("Display"), _("Sound"), _("Controls"))
_FIRST_NOTES: Final = ("language", "fullscreen", "master_volume", "rumble")
_ROWS_HEIGHT: Final = 548
"""Every page is as high as the longest, so that the tabs stay where they are."""
_NOTE_HEIGHT: Final = 84
_WIDEST_MARGIN: Final = 8
_SPEEDS: Final = ((0.5, _("Slow")), (1.0, _("Normal")), (2.0, _("Fast")), (4.0, _("Very fast")))
_LAYOUTS: Final = (("couch", _("Couch")), ("table", _("Table")))
_GRAPHICS: Final = (("auto", _("Automatic")), ("software", _("Software")), ("card", _("Graphics card")))
_VOLUMES: Final = {"master_volume": _("Overall volume"), "music_volume": _("Music"), "effects_volume": _("Effects")}
_NOTES: Final = {
    "language": _("The translations are machine-made."),
    "layout": _("Couch is for a screen that stands up. Table is for one that lies flat, with people around it."),
    "speed": _("How fast flights and events play out."),
    "forecasts": _("Shows where the planets will be when you arrive. Switch it off to work that out yourself."),
    "keep_map": _("Stays with the orrery during your turn, and never comes down to a port."),
    "banter": _("Now and then a rival remarks on what has happened. It changes nothing in how they play."),
    "tips": _("Short explanations, each shown the first time that it matters."),
    "again": _("Brings back the tips that you have already seen."),
    "fullscreen": _("F11 and Alt+Enter switch this at any time."),
    "monitor": _("The monitor that the game appears on."),
    "graphics": _("Automatic uses a graphics card if there is a fast one. Choose Software if the picture is wrong."),
    "safe_margin": _("If your television cuts off the edges, raise this until you see all four gold corners."),
    "large_text": _("Makes text larger wherever there is room."),
    "reduced_motion": _("Calms the picture: no particles, tumbling cargo or drifting stars."),
    "listed": _("Lists the game with your other programs. Switch it on again if you move the game's folder."),
    "master_volume": _("Every sound that tells you something also shows on screen."),
    "music_volume": _("The music tightens as time runs out."),
    "effects_volume": _("The sounds of moves, events and the clock."),
    "rumble": _("Pads shake to warn you, for example when time runs out."),
    "dead_zone": _("How far a stick must lean before it counts. Raise it if the focus moves by itself."),
    "pad_family": _("Choose a make if the prompts show the wrong buttons for your pad."),
    "remap": _("Choose which key or button does what."),
    "ask_ready": _("Waits for a press when a shared device changes hands, and when a saved game goes on."),
    "check": _("See what is plugged in and what it sends, including the timer box."),
}


class SettingsScreen(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self.offers_menu_entry = menu_entry.available()
        self._listed = self.offers_menu_entry and menu_entry.is_listed()

    def content(self, viewer: Viewer) -> Widget:
        rows = (self._game, self._display, self._sound, self._input)[self.page]()
        about = _NOTES.get(viewer.focus) or _NOTES[_FIRST_NOTES[self.page]]
        return card(
            _("Settings"),
            tabs(_PAGES, self.page, self._show),
            Column(*rows, gap=4).sized(height=_ROWS_HEIGHT),
            Text(about, theme.SMALL, theme.MUTED, CENTRE).sized(height=_NOTE_HEIGHT),
            closing_button("done", _("Done"), self),
            finish=cards.PLAQUE,
        )

    def backdrop(self) -> list[Panel]:
        return [self._corners()] if self.focus == "safe_margin" else []

    def _show(self, page: int) -> None:
        self.page, self.focus = page, "tabs"

    def _game(self) -> list[Child]:
        app = self.app
        languages: list[tuple[str, Words]] = [("", _("System language")), *LANGUAGES.items()]
        return [
            self._choice("language", _("Language"), languages, app.preferences.language),
            self._choice("layout", _("Layout"), _LAYOUTS, app.preferences.layout),
            self._choice("speed", _("Animation speed"), _SPEEDS, app.settings.speed),
            self._toggle("forecasts", _("Forecasts")),
            self._toggle("keep_map", _("Always show the map")),
            self._toggle("banter", _("Rivals talk")),
            self._toggle("tips", _("Tips")),
            button("again", _("Show all tips again"), self._forget_tips, "hint"),
        ]

    def _display(self) -> list[Child]:
        window = self.app.window
        fullscreen = window.fullscreen if window else self.app.settings.fullscreen
        monitor, count = (window.monitor, window.monitors) if window else (0, 1)
        monitors = [(index, _("{number} of {count}", number=index + 1, count=count)) for index in range(count)]
        listed = toggle("listed", _("In the applications menu"), self._listed, self._set_listed)
        return [
            toggle("fullscreen", _("Fullscreen"), fullscreen, self._set_fullscreen),
            choice("monitor", _("Monitor"), monitors, monitor, self._set_monitor),
            self._amount("safe_margin", _("Safe margin"), _WIDEST_MARGIN, 1),
            self._toggle("large_text", _("Large text")),
            self._toggle("reduced_motion", _("Reduced motion")),
            self._choice("graphics", _("Drawing"), _GRAPHICS, self.app.settings.graphics),
            listed if self.offers_menu_entry else None,
        ]

    def _sound(self) -> list[Child]:
        def draw_meter(key: str, panel: Panel, box: Box) -> None:
            for step, cell in enumerate(box.cut_top(18)[0].columns(LOUDEST)):
                panel.plate(cell, theme.GOLD if step < getattr(self.app.settings, key) else theme.RAISED, None, cut=5)

        return [
            Column(
                self._amount(key, label, LOUDEST, 100 // LOUDEST),
                Drawing(partial(draw_meter, key), height=60).padded(theme.PAD, 0),
            )
            for key, label in _VOLUMES.items()
        ]

    def _input(self) -> list[Child]:
        app, bindings = self.app, self.app.devices.bindings
        families: list[tuple[str, Words]] = [("", _("Automatic")), *PAD_FAMILIES.items()]
        set_family = partial(self._set_binding, "pad_family")
        return [
            toggle("rumble", _("Rumble"), bindings.rumble, partial(self._set_binding, "rumble")),
            Stepper("dead_zone", _("Dead zone"), f"{bindings.dead_zone:.0%}", self._step_dead_zone),
            choice("pad_family", _("Button symbols"), families, bindings.pad_family, set_family),
            button("remap", _("Remap keys and buttons"), lambda: app.screens.open(Remap(app)), "keyboard"),
            button("check", _("Check devices"), lambda: app.screens.open(DeviceCheck(app)), "pad"),
            self._toggle("ask_ready", _("Ask before taking over")),
        ]

    def _corners(self) -> Panel:
        panel = self.maker.live("corners")
        box = panel.area.inset(4)
        for x, across in ((box.x, 70), (box.right, -70)):
            for y, down in ((box.y, 70), (box.bottom, -70)):
                panel.lines(((x + across, y), (x, y), (x, y + down)), theme.GOLD, 7)
        return panel

    def _setter(self, key: str) -> Callable[[object], None]:
        def change(value: object) -> None:
            self.focus = key  # An arrow that is tapped does not move the focus, and the note follows the focus.
            self.app.preferences.change(**{key: value})

        return change

    def _toggle(self, key: str, label: Words) -> Widget:
        return toggle(key, label, getattr(self.app.settings, key), self._setter(key))

    def _choice(self, key: str, label: Words, options: Sequence[tuple[Any, Words]], current: object) -> Widget:
        return choice(key, label, options, current, self._setter(key))

    def _amount(self, key: str, label: Words, most: int, percent_a_step: int) -> Widget:
        value, change = getattr(self.app.settings, key), self._setter(key)
        return Stepper(key, label, f"{value * percent_a_step}%", lambda step: change(min(most, max(0, value + step))))

    def _forget_tips(self) -> None:
        self.app.preferences.change(tips=True, seen_tips=[])
        self.app.notify(_("All tips will be shown again."), theme.GOOD, "hint")

    def _set_fullscreen(self, fullscreen: bool) -> None:
        if self.app.window:
            self.app.window.set_fullscreen(fullscreen)
        self.app.preferences.change(fullscreen=fullscreen)

    def _set_monitor(self, monitor: int) -> None:
        if self.app.window and monitor != self.app.window.monitor:
            self.app.window.set_monitor(monitor)
        self._setter("monitor")(monitor)

    def _set_listed(self, listed: bool) -> None:
        try:
            menu_entry.set_listed(listed)
        except OSError as error:
            self.app.refuse(_("The applications menu cannot be changed ({cause}).", cause=error.strerror))
        self._listed = menu_entry.is_listed()

    def _set_binding(self, key: str, value: object) -> None:
        """The loop saves the bindings whenever they have changed."""
        self.focus = key
        setattr(self.app.devices.bindings, key, value)
        if key == "rumble":
            self.app.devices.rumble(self.app.source, 0.6, 0.3)

    def _step_dead_zone(self, step: int) -> None:
        zone, (least, most) = self.app.devices.bindings.dead_zone, DEAD_ZONE_RANGE
        self._set_binding("dead_zone", min(most, max(least, round(zone + step / 10, 1))))
