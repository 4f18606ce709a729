"""The settings. Each takes effect and is saved as it changes."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from controllers.bindings import DEAD_ZONE_RANGE
from game.rules.words import N_
from game.ui import menu_entry
from game.ui.app import App
from game.ui.i18n import LANGUAGES, _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, LEFT, Sheet
from game.ui.menus.controls import FAMILY_NAMES, Remap
from game.ui.menus.devices import DeviceCheck
from game.ui.menus.paging import tabs
from game.ui.preferences import LOUDEST
from sprites import theme

_PAGES: Final = (N_("Game"), N_("Display"), N_("Sound"), N_("Controls"))
_MOST_ROWS: Final = 7
_NOTE_HEIGHT: Final = 84
_WIDEST_MARGIN: Final = 8
_SPEEDS: Final = ((0.5, N_("Slow")), (1.0, N_("Normal")), (2.0, N_("Fast")), (4.0, N_("Very fast")))
_LAYOUTS: Final = (("couch", N_("Couch")), ("table", N_("Table")))
_GRAPHICS: Final = (("auto", N_("Automatic")), ("software", N_("Software")), ("card", N_("Graphics card")))
_VOLUMES: Final = {"master_volume": N_("Overall volume"), "music_volume": N_("Music"), "effects_volume": N_("Effects")}
_NOTES: Final = {
    "language": N_("The translations are machine-made."),
    "layout": N_("Couch is for a screen that stands up. Table is for one that lies flat, with people around it."),
    "speed": N_("How fast flights and events play out."),
    "forecasts": N_("Shows where the planets will be when you arrive. Switch it off to work that out yourself."),
    "banter": N_("Now and then a rival remarks on what has happened. It changes nothing in how they play."),
    "tips": N_("Short explanations, each shown the first time that it matters."),
    "again": N_("Brings back the tips that you have already seen."),
    "fullscreen": N_("F11 and Alt+Enter switch this at any time."),
    "monitor": N_("The monitor that the game appears on."),
    "graphics": N_("Automatic uses a graphics card if there is a fast one. Choose Software if the picture is wrong."),
    "safe_margin": N_("If your television cuts off the edges, raise this until you see all four gold corners."),
    "large_text": N_("Makes text larger wherever there is room."),
    "reduced_motion": N_("Calms the picture: no particles, tumbling cargo or drifting stars."),
    "listed": N_("Lists the game with your other programs. Switch it on again if you move the game's folder."),
    "master_volume": N_("Every sound that tells you something also shows on screen."),
    "music_volume": N_("The music tightens as time runs out."),
    "effects_volume": N_("The sounds of moves, events and the clock."),
    "rumble": N_("Pads shake to warn you, for example when time runs out."),
    "dead_zone": N_("How far a stick must lean before it counts. Raise it if the focus moves by itself."),
    "pad_family": N_("Choose a make if the prompts show the wrong buttons for your pad."),
    "remap": N_("Choose which key or button does what."),
    "ask_ready": N_("Waits for a press when a shared device changes hands, and when a saved game goes on."),
    "check": N_("See what is plugged in and what it sends, including the timer box."),
}


class SettingsScreen(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self.offers_menu_entry = menu_entry.available()
        self._listed = self.offers_menu_entry and menu_entry.is_listed()

    def compose(self) -> list[Sheet]:
        sheet = self.middle(1000, 936)
        strip, rest = widgets.card(sheet, _("Settings")).cut_top(widgets.ROW, theme.PAD)
        done, rest = rest.cut_bottom(widgets.ROW, theme.GAP)
        note, rest = rest.cut_bottom(_NOTE_HEIGHT)
        tabs(sheet, strip, [_(page) for page in _PAGES], self.page, self._show)
        (self._game, self._display, self._sound, self._input)[self.page](sheet, rest.stack(_MOST_ROWS, widgets.ROW))
        widgets.button(sheet, "done", Box.around(done.centre, 360, done.h), _("Done"), self.back)
        keys = [control.id for control in sheet.controls if control.id in _NOTES]
        about = self.focus if self.focus in keys else keys[0]
        sheet.text(_(_NOTES[about]), note, colour=theme.MUTED, align=CENTRE)
        return [self._corners(), sheet] if self.focus == "safe_margin" else [sheet]

    def _show(self, page: int) -> None:
        self.page, self.focus = page, "tabs"

    def _game(self, sheet: Sheet, rows: Sequence[Box]) -> None:
        app = self.app
        languages = [("", _("System language")), *LANGUAGES.items()]
        self._choice(sheet, "language", rows[0], _("Language"), languages, app.preferences.language)
        self._choice(sheet, "layout", rows[1], _("Layout"), _worded(_LAYOUTS), app.preferences.layout)
        self._choice(sheet, "speed", rows[2], _("Animation speed"), _worded(_SPEEDS), app.settings.speed)
        self._toggle(sheet, "forecasts", rows[3], _("Forecasts"))
        self._toggle(sheet, "banter", rows[4], _("Rivals talk"))
        self._toggle(sheet, "tips", rows[5], _("Tips"))
        widgets.button(sheet, "again", rows[6], _("Show all tips again"), self._forget_tips, "hint", align=LEFT)

    def _display(self, sheet: Sheet, rows: Sequence[Box]) -> None:
        window = self.app.window
        fullscreen = window.fullscreen if window else self.app.settings.fullscreen
        monitor, count = (window.monitor, window.monitors) if window else (0, 1)
        monitors = [(index, _("{number} of {count}", number=index + 1, count=count)) for index in range(count)]
        widgets.toggle(sheet, "fullscreen", rows[0], _("Fullscreen"), fullscreen, self._set_fullscreen)
        widgets.choice(sheet, "monitor", rows[1], _("Monitor"), monitors, monitor, self._set_monitor)
        self._amount(sheet, "safe_margin", rows[2], _("Safe margin"), _WIDEST_MARGIN, 1)
        self._toggle(sheet, "large_text", rows[3], _("Large text"))
        self._toggle(sheet, "reduced_motion", rows[4], _("Reduced motion"))
        self._choice(sheet, "graphics", rows[5], _("Drawing"), _worded(_GRAPHICS), self.app.settings.graphics)
        if self.offers_menu_entry:
            widgets.toggle(sheet, "listed", rows[6], _("In the applications menu"), self._listed, self._set_listed)

    def _sound(self, sheet: Sheet, rows: Sequence[Box]) -> None:
        for index, (key, label) in enumerate(_VOLUMES.items()):
            box = rows[2 * index]
            self._amount(sheet, key, box, _(label), LOUDEST, 100 // LOUDEST)
            meter = rows[2 * index + 1].inset(theme.PAD, 0).cut_top(30)[0].inset(0, 6)
            for step, cell in enumerate(meter.columns(LOUDEST)):
                sheet.plate(cell, theme.GOLD if step < getattr(self.app.settings, key) else theme.RAISED, None, cut=5)

    def _input(self, sheet: Sheet, rows: Sequence[Box]) -> None:
        app, bindings = self.app, self.app.devices.bindings
        families = [("", _("Automatic")), *FAMILY_NAMES.items()]
        widgets.toggle(sheet, "rumble", rows[0], _("Rumble"), bindings.rumble, self._set_rumble)
        widgets.stepper(sheet, "dead_zone", rows[1], _("Dead zone"), f"{bindings.dead_zone:.0%}", self._step_dead_zone)
        widgets.choice(
            sheet, "pad_family", rows[2], _("Button symbols"), families, bindings.pad_family, self._set_family
        )
        widgets.button(
            sheet,
            "remap",
            rows[3],
            _("Remap keys and buttons"),
            lambda: app.screens.open(Remap(app)),
            "keyboard",
            align=LEFT,
        )
        widgets.button(
            sheet, "check", rows[4], _("Check devices"), lambda: app.screens.open(DeviceCheck(app)), "pad", align=LEFT
        )
        self._toggle(sheet, "ask_ready", rows[5], _("Ask before taking over"))

    def _corners(self) -> Sheet:
        sheet = self.maker.live("corners")
        box = sheet.area.inset(4)
        for x, across in ((box.x, 70), (box.right, -70)):
            for y, down in ((box.y, 70), (box.bottom, -70)):
                sheet.lines(((x + across, y), (x, y), (x, y + down)), theme.GOLD, 7)
        return sheet

    def _setter(self, key: str) -> Callable[[object], None]:
        def change(value: object) -> None:
            self.focus = key  # An arrow that is tapped does not move the focus, and the note follows the focus.
            self.app.preferences.change(**{key: value})

        return change

    def _toggle(self, sheet: Sheet, key: str, box: Box, label: str) -> None:
        widgets.toggle(sheet, key, box, label, getattr(self.app.settings, key), self._setter(key))

    def _choice(
        self, sheet: Sheet, key: str, box: Box, label: str, options: Sequence[tuple[Any, str]], current: object
    ) -> None:
        widgets.choice(sheet, key, box, label, options, current, self._setter(key))

    def _amount(self, sheet: Sheet, key: str, box: Box, label: str, most: int, percent_a_step: int) -> None:
        value, change = getattr(self.app.settings, key), self._setter(key)
        shown = f"{value * percent_a_step}%"
        widgets.stepper(sheet, key, box, label, shown, lambda step: change(min(most, max(0, value + step))))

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

    # The loop saves the bindings whenever they have changed.

    def _set_rumble(self, rumble: bool) -> None:
        self.app.devices.bindings.rumble = rumble
        self.app.devices.rumble(self.app.source, 0.6, 0.3)

    def _step_dead_zone(self, step: int) -> None:
        bindings, (least, most) = self.app.devices.bindings, DEAD_ZONE_RANGE
        self.focus = "dead_zone"
        bindings.dead_zone = min(most, max(least, round(bindings.dead_zone + step / 10, 1)))

    def _set_family(self, family: str) -> None:
        self.focus = "pad_family"
        self.app.devices.bindings.pad_family = family


def _worded(options: Sequence[tuple[object, str]]) -> list[tuple[object, str]]:
    return [(value, _(words)) for value, words in options]
