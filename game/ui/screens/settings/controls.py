"""Remapping keys and buttons, and the guided mapping of an unknown joystick."""

from copy import deepcopy
from dataclasses import dataclass
from math import ceil
from typing import Final

from controllers.bindings import BINDABLE, Bindings
from controllers.glyphs import stick_label
from controllers.intents import DIRECTIONS, KEYBOARD, Action, Device
from game.rules.words import N_
from game.text.message import Words, _, ngettext
from game.text.names import device_name
from game.ui.app.app import App
from game.ui.app.dialog import question
from game.ui.app.screen import Screen
from game.ui.toolkit import frames, legacy_widgets, prompts
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, Control, Panel
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.text import BOLD, DISPLAY

FAMILY_NAMES: Final = {"xbox": "Xbox", "playstation": "PlayStation", "nintendo": "Nintendo"}
ACTION_NAMES: Final = {
    Action.UP: N_("Up"),
    Action.DOWN: N_("Down"),
    Action.LEFT: N_("Left"),
    Action.RIGHT: N_("Right"),
    Action.CONFIRM: N_("Confirm"),
    Action.BACK: N_("Back"),
    Action.PAUSE: N_("Pause"),
    Action.LESS: N_("Less"),
    Action.MORE: N_("More"),
    Action.OTHER: N_("Other ways"),
    Action.EXPLAIN: N_("Explain"),
    Action.OVERVIEW: N_("Overview"),
}
LISTEN_SECONDS: Final = 6
GUIDE_SECONDS: Final = 20
"""A joystick with too few buttons cannot finish the guide, and may be the only device there is."""
_GUIDE_ICONS: Final = {
    **{direction: direction.value for direction in DIRECTIONS},
    **prompts.POINTER_ICONS,
    Action.CONFIRM: "check",
    Action.LESS: "minus",
    Action.MORE: "plus",
}


@dataclass
class _Question:
    action: Action
    before: Bindings
    pause_control: int | str | None
    left: float = LISTEN_SECONDS


class Remap(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chosen = app.source
        self._question: _Question | None = None

    def _sources(self) -> list[Device]:
        return [KEYBOARD, *(pad.source for pad in self.app.devices.pads() if pad.mapped)]

    @property
    def device(self) -> Device:
        return self._chosen if self._chosen in self._sources() else KEYBOARD

    def compose(self, viewer: Viewer) -> list[Panel]:
        panel = self.middle(1000, 880)
        chooser, rest = legacy_widgets.card(panel, _("Remap keys and buttons")).cut_top(legacy_widgets.ROW, theme.PAD)
        foot, rest = rest.cut_bottom(legacy_widgets.ROW, theme.GAP)
        note, grid = rest.cut_bottom(124)
        cells = [cell for column in grid.columns(2) for cell in column.stack(len(BINDABLE) // 2, legacy_widgets.ROW)]
        if self._question:
            panel.text(device_name(self.device), chooser, theme.BODY, align=CENTRE, face=BOLD)
        else:
            sources = [(source, device_name(source)) for source in self._sources()]
            legacy_widgets.choice(panel, "device", chooser, _("Device"), sources, self.device, self._choose)
        for action, cell in zip(BINDABLE, cells, strict=True):
            self._binding(panel, cell, action)
        if self._question:
            self._waiting(panel, note, self._question)
            legacy_widgets.button(panel, "cancel", Box.around(foot.centre, 360, foot.h), _("Cancel"), self.back)
        else:
            words = _("Choose an action, then press its new key or button. If that is taken, the two change places.")
            panel.text(words, note, colour=theme.MUTED, align=CENTRE)
            self._buttons(panel, foot)
        return [panel]

    def _binding(self, panel: Panel, box: Box, action: Action) -> None:
        if self._question:
            lit = self._question.action is action
        else:
            lit = panel.control(Control(f"bind/{action}", box, legacy_widgets.bind(self._ask, action)))
        frames.tile(panel, box, lit, usable=not self._question)
        glyph = "?" if lit and self._question else self.app.devices.glyph(self.device, action) or "–"
        spot, label = box.inset(theme.PAD, 2).cut_right(prompts.cap_width(glyph), theme.GAP)
        panel.text(_(ACTION_NAMES[action]), label, theme.BODY, theme.GOLD if lit else theme.TEXT, face=BOLD)
        prompts.cap(panel, glyph, spot.centre)

    def _waiting(self, panel: Panel, box: Box, asked: _Question) -> None:
        upper, lower = box.rows(2, 0)
        words = N_("Press the new key for “{action}”.")
        if self.device != KEYBOARD:
            words = N_("Press the new button for “{action}”.")
        panel.text(_(words, action=_(ACTION_NAMES[asked.action])), upper, theme.BODY, theme.GOLD, CENTRE, BOLD)
        panel.text(_giving_up(asked.left), lower, colour=theme.MUTED, align=CENTRE)

    def _buttons(self, panel: Panel, box: Box) -> None:
        buttons = [("reset", _("Reset all"), self._offer_reset), ("done", _("Done"), self.back)]
        if self.device != KEYBOARD:
            buttons.insert(0, ("guide", _("Guided set-up"), lambda: self.app.devices.start_guide(self.device)))
        for (key, label, press), spot in zip(buttons, box.columns(len(buttons)), strict=True):
            legacy_widgets.button(panel, key, spot, label, press)

    def prompts(self) -> list[Prompt]:
        if not self._question:
            return super().prompts()
        cancels = self._question.action is not Action.PAUSE and self._question.pause_control is not None
        return [Prompt(Action.PAUSE, _("Cancel"))] * cancels

    def prompt_source(self) -> Device:
        return self.device if self._question else self.app.source

    def _choose(self, source: Device) -> None:
        self._chosen = source

    def _ask(self, action: Action) -> None:
        devices = self.app.devices
        self._question = _Question(action, deepcopy(devices.bindings), devices.control(self.device, Action.PAUSE))
        self._chosen = self.device
        devices.listen(self.device, action)

    def update(self, dt: float) -> None:
        super().update(dt)
        if not (asked := self._question):
            return
        asked.left -= dt
        devices = self.app.devices
        if devices.listening:
            if asked.left <= 0:
                self.back()
            return
        # People press Esc or Start to get out, so that button is not given away.
        if asked.action is not Action.PAUSE and devices.control(self._chosen, Action.PAUSE) != asked.pause_control:
            self._take_tables(asked.before)
        self.app.audio.play("back" if devices.bindings == asked.before else "confirm")
        self.back()

    def back(self) -> None:
        if self._question:
            self.app.devices.stop_listening()
            self.focus, self._question = f"bind/{self._question.action}", None
        else:
            super().back()

    def closed(self) -> None:
        self.app.devices.stop_listening()

    def _offer_reset(self) -> None:
        words = _("Every key and button goes back to its default, and guided set-ups are forgotten.")
        self.app.screens.open(
            question(self.app, _("Reset all"), words, _("Reset"), lambda: self._take_tables(Bindings()))
        )

    def _take_tables(self, other: Bindings) -> None:
        bindings = self.app.devices.bindings
        bindings.keys, bindings.buttons, bindings.sticks = other.keys, other.buttons, other.sticks


class GuideCard(Screen):
    """Shows the questions of `app.devices.guide`, which takes the answers by itself."""

    overlay = True
    shade = 1.0  # It can open at any time, and must not be a way to study the board with the clock stopped.

    def __init__(self, app: App) -> None:
        super().__init__(app)
        assert app.devices.guide
        self.guide = app.devices.guide
        self._step = self.guide.step
        self._left: float = GUIDE_SECONDS

    def compose(self, viewer: Viewer) -> list[Panel]:
        guide = self.guide
        panel = self.middle(900, 780)
        device, rest = legacy_widgets.card(panel, _("Guided set-up")).cut_top(48, theme.GAP)
        panel.text(guide.name[:48], device, colour=theme.MUTED, align=CENTRE)
        steps, rest = rest.cut_top(60, theme.PAD)
        for number, (action, cell) in enumerate(zip(BINDABLE, steps.columns(guide.steps), strict=True), 1):
            frames.tile(panel, cell, number == guide.step, usable=number < guide.step)
            colour = theme.GOOD if action in guide.table else theme.GOLD if number == guide.step else theme.MUTED
            panel.icon(_GUIDE_ICONS[action], cell.centre, 32, colour)
        ask, rest = rest.cut_top(64)
        words = N_("Push the stick this way:") if guide.asking in DIRECTIONS else N_("Press the button for this:")
        panel.text(_(words), ask, theme.BODY, align=CENTRE)
        picture, rest = rest.cut_top(120)
        panel.icon(_GUIDE_ICONS[guide.asking], picture.centre, 104, theme.GOLD)
        action_name, rest = rest.cut_top(92)
        panel.text(_(ACTION_NAMES[guide.asking]), action_name, theme.TITLE, theme.GOLD, CENTRE, DISPLAY)
        foot, rest = rest.cut_bottom(legacy_widgets.ROW, theme.GAP)
        skip, patience = rest.rows(2, 0)
        if guide.optional:
            back = stick_label(guide.table[Action.BACK][0])
            words = _("No button to spare? Press the one for “Back” ({button}) to skip this.", button=back)
            panel.text(words, skip, align=CENTRE)
        if self._left <= GUIDE_SECONDS / 2:
            panel.text(_giving_up(self._left), patience, colour=theme.MUTED, align=CENTRE)
        legacy_widgets.button(panel, "cancel", Box.around(foot.centre, 360, foot.h), _("Cancel"), self.back)
        return [panel]

    def prompts(self) -> list[Prompt]:
        return [] if self.app.source == self.guide.source else [Prompt(Action.BACK, _("Cancel"))]

    def update(self, dt: float) -> None:
        super().update(dt)
        app, guide = self.app, self.guide
        self._left -= dt
        if guide.finished:
            app.source = guide.source
            app.notify(_("{device} is ready to play.", device=device_name(guide.source)), theme.GOOD, "pad", "connect")
        elif guide.step != self._step:
            self._step, self._left = guide.step, GUIDE_SECONDS
            app.audio.play("confirm")
        if app.devices.guide is not guide or self._left <= 0:
            app.screens.close(self)

    def closed(self) -> None:
        if self.app.devices.guide is self.guide:
            self.app.devices.cancel_guide()


def _giving_up(seconds: float) -> Words:
    return ngettext(
        "With no press, this is cancelled in {count} second.",
        "With no press, this is cancelled in {count} seconds.",
        ceil(seconds),
    )
