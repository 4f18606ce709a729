"""The guided test: one check after another, and then what to mend."""

from collections.abc import Sequence
from functools import partial
from math import cos, sin, tau
from typing import Final

from controllers.box.link import Link
from controllers.box.protocol import Lamp
from controllers.intents import Action, Device, Intent
from game.text import Words, _, join
from game.ui.app.app import App
from game.ui.app.dialog import Dialog, Option
from game.ui.screens.settings.box.checks import BUTTON, CHECKS, PARTS, SPOILING, STUCK, SYMPTOMS, Check
from game.ui.toolkit import CENTRE, Box, Icon, Panel, Viewer, Word
from game.ui.toolkit.widgets import Drawing, EvenRow, Spans, Text, Widget
from sprites import theme

_STEP_SECONDS: Final = 0.25
_TONE_SECONDS: Final = 1.0
_AWAITED: Final = {"press": Action.BOX_PRESS, "hold": Action.BOX_HOLD}


class Checkup(Dialog):
    shade = 0.85

    def __init__(self, app: App, port: str) -> None:
        super().__init__(app)
        self.waiting = [*CHECKS]
        self.faults: list[tuple[Words, Words]] = []
        """Each part that has a fault, and that fault."""
        self._port = port
        self._began = 0.0
        self._tones = 0

    @property
    def _box(self) -> tuple[Device, Link] | None:
        """A box that is unplugged for a repair comes back here."""
        boxes = self.app.boxes.connected.items()
        return next(((device, link) for device, link in boxes if link.port == self._port and link.about), None)

    def _lamp(self, check: Check, link: Link) -> Lamp:
        leds = ring_size(link)
        if check.key == "walk":
            return Lamp(int((self.age - self._began) / _STEP_SECONDS) % leds, 1, check.colour)
        return Lamp(0, leds, check.colour)

    def update(self, dt: float) -> None:
        super().update(dt)
        if not (self.waiting and (box := self._box)):
            self.app.boxes.darken()
            return
        (device, link), check = box, self.waiting[0]
        self.app.boxes.show_each({device: self._lamp(check, link)})
        if check.key == "tones" and self.age - self._began >= self._tones * _TONE_SECONDS:
            link.beep(("turn", "overrun")[self._tones % 2])
            self._tones += 1

    def closed(self) -> None:
        self.app.boxes.darken()

    def handle(self, intent: Intent) -> None:
        if not intent.source.is_box:
            super().handle(intent)
        elif self.waiting and (box := self._box) and (intent.source, intent.action) == (box[0], self._awaited):
            box[1].beep("turn")
            self._answer()

    @property
    def _awaited(self) -> Action | None:
        return _AWAITED.get(self.waiting[0].key)

    def _answer(self, symptom: str = "") -> None:
        check = self.waiting.pop(0)
        if symptom:
            self._note(check.part, check.faults[symptom], symptom in SPOILING)
        # A stuck contact must be found before anybody is asked to press the button.
        at_rest = self.waiting and self.waiting[0].key == "press" and (box := self._box) and box[1].about
        if at_rest and at_rest.closed:
            self._note(BUTTON, STUCK, True)
        self._began, self._tones, self.focus = self.age, 0, ""

    def _note(self, part: Words, fault: Words, spoils_the_rest: bool) -> None:
        self.faults += [(part, fault)] * ((part, fault) not in self.faults)
        self.waiting = [check for check in self.waiting if not (spoils_the_rest and check.part == part)]

    def _again(self) -> None:
        self.waiting, self.faults, self.focus = [*CHECKS], [], ""

    def meaning(self) -> tuple[int, str]:
        return len(self.waiting), self.focus

    def wording(self) -> tuple[Words, Words, Sequence[Option]]:
        title = _("Test the wiring")
        if not self.waiting:
            faults = join("\n", (_("{part}: {fault}", part=part, fault=fault) for part, fault in self.faults))
            again = Option("again", _("Try again"), self._again, stays=True)
            return title, faults or _("Everything works. Enjoy the game!"), [Option("cancel", _("Done")), again]
        if not self._box:
            return title, _("Waiting for the box. Is it plugged in?"), [Option("cancel", _("Cancel"))]
        check = self.waiting[0]
        yes = [] if self._awaited else [Option("yes", _("Yes"), self._answer, stays=True)]
        others = (Option(key, SYMPTOMS[key], partial(self._answer, key), stays=True) for key in check.faults)
        return title, check.question, [*yes, *others]

    def illustration(self, viewer: Viewer) -> Widget:
        if not self.waiting:
            return EvenRow(*map(self._verdict, PARTS)).padded(0, theme.PAD)
        check, link = self.waiting[0], box[1] if (box := self._box) else None
        lamp = self._lamp(check, link) if link else Lamp(0, 0, theme.LINE)
        return EvenRow(
            Text(check.part, theme.HEADING, theme.MUTED, CENTRE),
            box_picture(ring_size(link), lamp, theme.GOLD if check.part == BUTTON else theme.LINE),
            Text(f"{CHECKS.index(check) + 1} / {len(CHECKS)}", theme.HEADING, theme.MUTED, CENTRE),
        )

    def _verdict(self, part: Words) -> Widget:
        icon, colour = ("warning", theme.WARNING) if part in dict(self.faults) else ("check", theme.GOOD)
        return Spans([Icon(icon, colour), Word(part, colour)], theme.HEADING, CENTRE)


def ring_size(link: Link | None) -> int:
    """The number of LEDs that is set on a box, or else the usual one."""
    return link.setup.leds if link and link.setup else 24


def box_picture(leds: int, lamp: Lamp, button: theme.Colour) -> Widget:
    """A timer box from above, as large as its room."""

    def draw(panel: Panel, box: Box) -> None:
        (x, y), radius = box.centre, min(box.w, box.h) / 2 - theme.GAP
        panel.disc((x, y), radius, theme.RAISED)
        panel.disc((x, y), radius * 0.5, theme.SPACE)
        panel.disc((x, y), radius * 0.42, button)
        size = radius * min(0.085, 2.1 / leds)
        for led in range(leds):
            lit = lamp.first <= led < lamp.first + lamp.leds and any(lamp.colour)
            spot = x + radius * 0.77 * sin(tau * led / leds), y - radius * 0.77 * cos(tau * led / leds)
            panel.disc(spot, size, theme.mix(lamp.colour, theme.TEXT, 0.2) if lit else theme.SPACE)

    return Drawing(draw, 192, 192)
