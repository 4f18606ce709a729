"""A screen: sheets out, intents in. One focus system serves pads, keys, the mouse and touch."""

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Final

from controllers.intents import DIRECTIONS, NOT_YET_A_PRESS, Action, Device, Intent
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit import prompts
from game.ui.kit.geometry import HEADINGS, Box, Place, Point, ease, nearest_toward
from game.ui.kit.maker import SheetMaker
from game.ui.kit.prompts import Prompt
from game.ui.kit.sheet import Control, Sheet
from sprites import theme

POINTING: Final = NOT_YET_A_PRESS | {Action.RELEASE}
STEPS: Final = {Action.LESS: -1, Action.MORE: 1}
SIDEWAYS: Final = {Action.LEFT: -1, Action.RIGHT: 1}
_SWIPE: Final = 160
_ENTRANCE: Final = 0.18


class Screen:
    overlay = False
    """Drawn over the screen beneath."""
    pauses = True
    """Time stands still for the screen beneath."""
    linear = False
    """Up and down go through the controls in their order. For columns of steppers, which take left and right."""
    shade = 0.62
    """How much an overlay darkens the screen beneath. At 1 it hides it."""
    runs_behind = False
    """It hears the timer box also while another program is in front."""
    also_hears: frozenset[Action] = frozenset()
    """Of the actions that come only on request."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.reader = app.audience.addressed
        """At a table, the person for whom it was opened."""
        self.language = ""
        """Spoken if it has no reader. Empty for that of the game."""
        self.facing = self.reader.front.turns if self.reader else app.screens.facing
        self.at_edge = False
        """Its card lies at the reader's edge."""
        self.focus = ""
        self.age = 0.0
        self.answers_to: Callable[[Device], bool] | None = None
        """If set, only the devices that it accepts are heard, except to pause."""
        self.yields_to: Callable[[Intent], bool] | None = None
        """If set, an intent that it accepts closes the screen and goes to the one beneath."""
        self.maker = SheetMaker(app, type(self).__name__)
        self._pressed: dict[tuple[Device, int], tuple[str, Box]] = {}
        self._swipes: dict[tuple[Device, int], Point] = {}

    # What a screen says about itself.

    def compose(self) -> list[Sheet]:
        """Describe the screen as it is now. Changes nothing."""
        raise NotImplementedError

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.UP, _("Move")), Prompt(Action.CONFIRM, _("Select")), Prompt(Action.BACK, _("Back"))]

    def above_cards(self) -> list[Sheet]:
        """What must stay in sight while an overlay darkens the screen and time runs on."""
        return []

    def meaning(self) -> Hashable:
        """What confirming would do. See `Presses`."""
        return id(self), self.focus

    @property
    def keeps_time(self) -> bool:
        """Whether a clock that people watch runs on this screen."""
        return False

    @property
    def hides_when_halted(self) -> bool:
        return False

    def halted(self) -> None:
        """Called instead of `update` while an overlay stops time."""

    def update(self, dt: float) -> None:
        self.age += dt

    def settle(self) -> None:
        """Skip the entrance, for a still picture."""
        self.age = 60.0

    def back(self) -> None:
        self.app.screens.close(self)

    def closed(self) -> None:
        """The screen has left the stack."""

    def revealed(self) -> None:
        """Whatever lay over the screen has been closed. Pointers that came up meanwhile were not seen here."""
        self._pressed.clear()

    def turn_away(self, intent: Intent) -> None:
        """An intent came from a device that the card over this screen does not answer to."""

    def device_changed(self, intent: Intent) -> None:
        """A device was connected or lost. Every screen on the stack hears of it."""

    def takes_file(self, file: Path) -> bool:
        """One that was dropped on the window. If not, it is opened as a record."""
        return False

    # Describing.

    def addressed(self) -> AbstractContextManager[None]:
        return self.app.audience.addressing(self.reader, self.language)

    def lay_at_edge(self) -> None:
        """If it has a reader. The others keep their view of the table."""
        self.at_edge = self.reader is not None
        self.shade = 0.0 if self.at_edge else self.shade

    def card_width(self, wanted: float) -> float:
        return min(wanted, self.reader.front.inside.w) if self.at_edge and self.reader else wanted

    @property
    def frame(self) -> Place:
        """The whole stage, turned to whoever this screen faces."""
        return Place(self.app.stage.box, self.facing)

    @property
    def room(self) -> Box:
        """The frame without the prompts."""
        return self.frame.inside.cut_bottom(prompts.HEIGHT)[1]

    def sheet(self, name: str, place: Place) -> Sheet:
        return self.maker.sheet(name, place, self.focus)

    def entering(self, name: str, box: Box) -> Sheet:
        """A sheet in the frame that fades and slides in as the screen opens."""
        share = 1.0 if self.app.settings.reduced_motion else ease(0.3 + self.age / _ENTRANCE)
        sheet = self.sheet(name, self.frame.part(box._replace(y=box.y + 24 * (1 - share))))
        sheet.alpha = share
        return sheet

    def middle(self, width: float, height: float, name: str = "card") -> Sheet:
        """A card in the middle. Up to 1040 wide, it fits whichever side it faces."""
        if self.at_edge and self.reader:
            front = self.reader.front
            strip = front.inside.cut_bottom(min(height, front.inside.h))[0]
            return self.sheet(name, front.part(Box.around(strip.centre, self.card_width(width), strip.h)))
        return self.entering(name, Box.around(self.room.centre, width, height))

    def pair(self, first: float, second: float, height: float = 920) -> tuple[Sheet, Sheet]:
        """Two cards of these widths: side by side, or one above the other when facing a short edge."""
        if self.room.w > self.room.h:
            left, right = Box.around(self.room.centre, first + second + theme.PAD, height).cut_left(first, theme.PAD)
        else:
            column = Box.around(self.room.centre, max(first, second), 2 * height + theme.GAP)
            left, right = column.rows(2)
        return self.entering("first", left), self.entering("second", right)

    def prompt_source(self) -> Device:
        """The device whose buttons the prompts show."""
        if self.answers_to and self in self.app.screens:
            return self.app.screens.beneath(self).prompt_source()
        return self.app.source

    @property
    def prompt_place(self) -> Place:
        return self.frame.part(self.frame.inside.cut_bottom(prompts.HEIGHT)[0])

    def prompt_sheets(self) -> list[Sheet]:
        offered = self.prompts()
        if not offered or self.at_edge:
            return []
        glyphs = prompts.glyphs_for(self.app.devices, self.prompt_source(), offered)
        return [self.maker.panel("prompts", self.prompt_place, prompts.prompt_bar, offered, glyphs, self._press_prompt)]

    def _press_prompt(self, action: Action) -> None:
        self.handle(Intent(action, self.app.source))

    def sheets(self) -> list[Sheet]:
        """Everything on the screen, with the focus on something that exists, and to begin with can be used."""
        with self.addressed():
            sheets = self.compose()
            controls = [control for sheet in sheets for control in sheet.controls if control.focusable]
            if controls and all(control.id != self.focus for control in controls):
                self.focus = min(controls, key=lambda control: bool(control.why_not)).id
                sheets = self.compose()
            return [*sheets, *self.prompt_sheets()]

    def controls(self) -> list[tuple[Control, Box]]:
        """Each control with its box on the stage, the topmost last."""
        return [(control, sheet.on_stage(control.box)) for sheet in self.sheets() for control in sheet.controls]

    def covers(self, point: Point) -> bool:
        return any(sheet.place.box.holds(point) for sheet in self.sheets() if not sheet.projection)

    def control_at(self, point: Point) -> tuple[Control, Box] | None:
        return next((found for found in reversed(self.controls()) if found[1].holds(point)), None)

    # Acting.

    def handle(self, intent: Intent) -> None:
        if intent.action in POINTING:
            self.point(self._sift_swipe(intent))
        elif intent.action in (Action.BACK, Action.PAUSE):
            self.app.audio.play("back")
            self.back()
        else:
            self._steer(intent)

    def _sift_swipe(self, intent: Intent) -> Intent:
        """A swipe sideways turns the page, if there are pages. It then presses nothing."""
        pointer = (intent.source, intent.pointer)
        if intent.action is Action.PRESS and intent.position:
            self._swipes[pointer] = self.frame.from_stage(intent.position)
        start = self._swipes.pop(pointer, None) if intent.action in (Action.RELEASE, Action.CANCEL) else None
        if start is None or intent.action is Action.CANCEL or intent.position is None:
            return intent
        end = self.frame.from_stage(intent.position)
        across, down = end[0] - start[0], end[1] - start[1]
        turning = {control.id: control.adjust for control, _box in self.controls()} if abs(across) > _SWIPE else {}
        turn = turning.get("page") or turning.get("tabs")
        if turn is None or abs(across) < 2 * abs(down):
            return intent
        self.app.audio.play("adjust")
        turn(1 if across < 0 else -1)
        return intent._replace(action=Action.CANCEL)

    def _steer(self, intent: Intent) -> None:
        controls = [(control, box) for control, box in self.controls() if control.focusable]
        focused = next((found for found in controls if found[0].id == self.focus), None)
        if focused is None:
            return
        control, box = focused
        step = STEPS.get(intent.action, 0)
        if intent.action in DIRECTIONS:
            heading = (DIRECTIONS.index(intent.action) + self.app.side_of(intent.source, self.facing)) % 4
            step = {1: 1, 3: -1}.get((heading - self.facing) % 4, 0)
            if self.linear and not step:
                down = 1 if (heading - self.facing) % 4 == 2 else -1
                self.focus = controls[(controls.index(focused) + down) % len(controls)][0].id
                self.app.audio.play("focus")
                return
            if not (step and control.adjust):
                self._move_focus(box, HEADINGS[heading], controls, wrap=not intent.repeat)
                return
        if step and control.adjust:
            self.app.audio.play("adjust")
            control.adjust(step)
        elif intent.action is Action.CONFIRM:
            self.activate(control)

    def _move_focus(self, box: Box, heading: Point, controls: list[tuple[Control, Box]], wrap: bool) -> None:
        target = nearest_toward(box, heading, controls)
        if target is None and wrap:
            far_side = box._replace(x=box.x - heading[0] * 5000, y=box.y - heading[1] * 5000)
            target = nearest_toward(far_side, heading, controls)
        if target and target.id != self.focus:
            self.focus = target.id
            self.app.audio.play("focus")

    def activate(self, control: Control) -> None:
        if control.why_not:
            self.app.refuse(control.why_not)
        elif control.press:
            if control.cue:
                self.app.audio.play(control.cue)
            control.press()

    def point(self, intent: Intent) -> bool:
        """A usual control acts when a pointer goes down and up on it. Returns whether one was involved."""
        pointer = (intent.source, intent.pointer)
        if intent.action is Action.DRAG:
            return pointer in self._pressed
        if intent.action in (Action.HOVER, Action.PRESS):
            found = self.control_at(intent.position) if intent.position else None
            if found and found[0].focusable:
                self.focus = found[0].id
            if found and intent.action is Action.PRESS:
                if not found[0].on_contact:
                    self._pressed[pointer] = (found[0].id, found[1])
                elif not self.app.presses.is_fresh(self.app.now):
                    self.activate(found[0])
            return found is not None
        if pointer not in self._pressed:
            return False
        # The control is judged where it was when the pointer went down: prompts move when the device changes.
        pressed, box = self._pressed.pop(pointer)
        if intent.action is Action.RELEASE and intent.position and box.holds(intent.position):
            control = next((control for control, _box in self.controls() if control.id == pressed), None)
            if control and self.may_press(control, intent):
                self.activate(control)
        return True

    def may_press(self, control: Control, intent: Intent) -> bool:
        return True
