"""Only the turn clock, for people who play the cardboard game."""

from typing import Final

from controllers.intents import BOX, Action, Intent
from game.match.seats import TURN_SECONDS
from game.match.turn_clock import TurnClock
from game.ui.app import App
from game.ui.i18n import _, ngettext
from game.ui.kit import widgets
from game.ui.kit.dialogs import question
from game.ui.kit.geometry import Box
from game.ui.kit.prompts import Prompt
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, Control, Sheet
from game.ui.play.countdown import Alarm, Dial, clock_colour, draw_clock
from sprites import theme
from sprites.text import BOLD

_PERIODS: Final = (15, 30, 45, 60, 75, 90, 120, 150, 180, 240, 300)
_DOUBLE_PRESS: Final = 0.6
_STROKE_SECONDS: Final = 0.8
"""The fields to move are struck like the hours, so that they can be counted by ear."""
_MOST_STROKES: Final = 8
_RADIUS: Final = 376


class ClockScreen(Screen):
    runs_behind = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.seconds = app.options.turn_seconds or TURN_SECONDS
        self.clock = TurnClock.full(self.seconds)
        self.turn = 0
        self.paused = False
        self.overruns = 0
        self.last_overruns = 0
        """Those of the turn before, which somebody may still have to move."""
        self._periods = sorted({*_PERIODS, self.seconds})
        self._alarm = Alarm(app)
        self._pressed_at = -_DOUBLE_PRESS
        self._strokes = 0
        self._next_stroke = 0.0

    @property
    def running(self) -> bool:
        return self.turn > 0 and not self.paused

    @property
    def keeps_time(self) -> bool:
        return self.running

    def back(self) -> None:
        if not self.turn:
            super().back()
            return
        words = _("The turn and its overruns are not kept.")
        card = question(self.app, _("Leave the clock?"), words, _("Leave"), super().back)
        card.pauses = False
        card.runs_behind = True
        card.yields_to = lambda intent: intent.source == BOX
        self.app.screens.open(card)

    def press(self) -> None:
        app = self.app
        if app.now - self._pressed_at < _DOUBLE_PRESS:
            return
        self._pressed_at = app.now
        if self.paused:
            self.toggle_pause()
            return
        self.turn += 1
        self.clock = TurnClock.full(self.seconds)
        self.last_overruns, self.overruns, self._strokes = self.overruns, 0, 0
        app.audio.play("turn")
        app.box.beep("turn")

    def toggle_pause(self) -> None:
        if self.turn:
            self.paused, self.focus = not self.paused, "next"
            self.app.audio.play("pause" if self.paused else "resume")

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.BOX_PRESS:
            self.press()
        elif intent.action is Action.BOX_HOLD or (intent.action is Action.PAUSE and self.turn):
            self.toggle_pause()
        else:
            super().handle(intent)

    def update(self, dt: float) -> None:
        super().update(dt)
        app, clock = self.app, self.clock
        app.audio.set_music("silent")
        if self.running:
            if clock.run(app.elapsed):
                self.overruns += 1
                self._strokes = min(self.overruns, _MOST_STROKES)
            self._alarm.follow(clock, None)
        if self._strokes and app.now >= self._next_stroke:
            self._strokes, self._next_stroke = self._strokes - 1, app.now + _STROKE_SECONDS
            self._alarm.overrun(None)
        state = "run" if self.running else "pause" if self.paused else "idle"
        app.box.show(state, clock.left, clock.period, clock_colour(clock.urgency, theme.GOLD))

    def closed(self) -> None:
        self.app.box.show("idle", 0, self.clock.period, theme.GOLD)

    def _verb(self) -> str:
        return _("Resume") if self.paused else _("Next turn") if self.turn else _("Start")

    def prompts(self) -> list[Prompt]:
        confirm = Prompt(Action.CONFIRM, self._verb() if self.focus == "next" else _("Select"))
        pause = [Prompt(Action.PAUSE, _("Pause"))] if self.running else []
        return [Prompt(Action.UP, _("Move")), confirm, *pause, Prompt(Action.BACK, _("Back"))]

    def compose(self) -> list[Sheet]:
        dial, side = self.pair(960, 720)
        self._dial(dial)
        self._side(side)
        return [dial, side]

    def _dial(self, sheet: Sheet) -> None:
        focused = sheet.control(Control("next", sheet.area, self.press, cue=""))
        colour = clock_colour(self.clock.urgency, theme.GOLD) if self.running else theme.MUTED
        words, face = widgets.card(sheet, accent=colour).cut_bottom(76)
        draw_clock(sheet, face.centre, _RADIUS, Dial.of(self.clock), colour)
        if self.paused:
            sheet.icon("pause", (face.centre[0], face.centre[1] + 260), 84, theme.TEXT)
        label = Box.around(words.centre, 440, widgets.ROW)
        widgets.tile(sheet, label, focused)
        sheet.text(self._verb(), label.inset(theme.PAD, 2), 38, theme.GOLD if focused else theme.TEXT, CENTRE, BOLD)

    def _side(self, sheet: Sheet) -> None:
        title = _("Paused") if self.paused else _("Turn {number}", number=self.turn) if self.turn else _("Turn clock")
        area = widgets.card(sheet, title, theme.DANGER if self.overruns else theme.GOLD)
        foot, area = area.cut_bottom(2 * widgets.ROW + theme.GAP, theme.PAD)
        before, area = area.cut_bottom(90)
        if self.turn:
            self._penalty(sheet, area)
        else:
            picture, words = area.cut_top(230)
            sheet.icon("end", picture.centre, 150)
            about = _(
                "For Time Pressure with the cardboard game. Press to start each turn. "
                "Whenever the time runs out, the player moves their own THE END back one field."
            )
            sheet.text(about, words.inset(theme.PAD, 0), theme.HEADING, align=CENTRE)
        if self.last_overruns:
            last = ngettext(
                "The turn before cost {count} field.", "The turn before cost {count} fields.", self.last_overruns
            )
            sheet.text(last, before, theme.HEADING, theme.WARNING, CENTRE)
        length, pause = foot.rows(2)
        options = [(seconds, str(seconds)) for seconds in self._periods]
        widgets.choice(sheet, "seconds", length, _("Seconds a turn"), options, self.seconds, self._set_seconds, 0.4)
        label, icon = (_("Resume"), "play") if self.paused else (_("Pause"), "pause")
        why_not = None if self.turn else _("The clock has not been started.")
        widgets.button(sheet, "pause", pause, label, self.toggle_pause, icon, why_not, align=0)

    def _penalty(self, sheet: Sheet, area: Box) -> None:
        number, words = area.cut_top(370)
        x, y = number.centre
        if not self.overruns:
            sheet.icon("check", (x, y), 220, theme.GOOD)
            sheet.text(_("THE END stays where it is."), words, 46, theme.MUTED, CENTRE)
            return
        sheet.word(f"−{self.overruns}", (x, y), 340 if self.overruns < 100 else 220, theme.DANGER)
        order = ngettext(
            "Move your THE END back\n{count} field.", "Move your THE END back\n{count} fields.", self.overruns
        )
        sheet.text(order, words, 52, theme.TEXT, CENTRE, BOLD)

    def _set_seconds(self, seconds: int) -> None:
        """A turn under way keeps its time."""
        self.seconds = seconds
        if not self.turn:
            self.clock = TurnClock.full(seconds)
