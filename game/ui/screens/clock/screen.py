"""The clock while the cardboard game is played, and the summary after it."""

from collections.abc import Hashable, Mapping
from functools import partial
from math import ceil, inf
from typing import Final

from controllers.box.protocol import ClockFace
from controllers.intents import Action, Device, Intent
from game.match.cardboard import Cardboard
from game.records.clock import Player
from game.text.message import Words, _, ngettext
from game.text.names import printed_name
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.app.screen import Screen
from game.ui.hud.countdown import Alarm, Dial, clock_colour
from game.ui.screens.clock import places, plates
from game.ui.screens.clock.plates import Reading, Who
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.geometry import Box, Place
from game.ui.toolkit.panel import CENTRE, LEFT, Control, Icon, Item, Panel, Word
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.marks import Arc
from sprites.text import BOLD, DISPLAY, PLAIN

_DOUBLE_PRESS: Final = 0.4
_STROKE_SECONDS: Final = 0.8
"""The fields to move are struck like the hours, so that they can be counted by ear."""
_MOST_STROKES: Final = 8
NEXT: Final = "next"


class ClockScreen(Screen):
    runs_behind = True

    def __init__(self, app: App, table: Cardboard, pads: Mapping[str, Device]) -> None:
        super().__init__(app)
        self.table = table
        self.facing, self.focus = 0, NEXT
        self._pads = pads
        self._alarm = Alarm(app)
        self._pressed_at = -inf
        self._strokes = 0
        self._next_stroke = 0.0

    @property
    def keeps_time(self) -> bool:
        return self.table.running

    @property
    def _keys(self) -> list[str]:
        return [player.corporation for player in self.table.sheet.players]

    def _owner_of(self, device: Device) -> Player | None:
        owners = {**{pad: key for key, pad in self._pads.items()}, **self.app.owners.dealt(self._keys)}
        return next((each for each in self.table.sheet.players if each.corporation == owners.get(device)), None)

    # Acting.

    def meaning(self) -> Hashable:
        """One person's press must not hold back another's."""
        return id(self), self.table.sheet.finished

    def activate(self, control: Control) -> None:
        self.focus = NEXT
        super().activate(control)

    def handle(self, intent: Intent) -> None:
        table, action, owner = self.table, intent.action, self._owner_of(intent.source)
        # At a flat screen, a pad's up is its owner's.
        if table.sheet.finished:
            super().handle(intent)
        elif action is Action.BOX_PRESS or (action is Action.CONFIRM and owner and not table.paused):
            self._give_turn(owner) if owner else self._next()
        elif action is Action.BOX_HOLD or (action is Action.PAUSE and table.sheet.turns):
            self._pause(not table.paused)
        elif action is Action.BACK and table.running:
            self._pause(True)
        elif action is Action.OTHER and table.sheet.turns and not intent.repeat:
            self._undo()
        else:
            super().handle(intent)

    def _next(self) -> None:
        """The shared button."""
        early, self._pressed_at = self.app.now - self._pressed_at < _DOUBLE_PRESS, self.app.now
        if self.table.paused and not early:
            self._pause(False)
        elif not early:
            self._give_turn(self.table.next_round_the_table)

    def _touch_panel(self, player: Player) -> None:
        """A hand lands as several contacts, and one of them may be on the shared button."""
        early, self._pressed_at = self.app.now - self._pressed_at < _DOUBLE_PRESS, self.app.now
        if not (early and self.table.running and self.table.turn.corporation == player.corporation):
            self._give_turn(player)

    def _give_turn(self, player: Player) -> None:
        self.table.give_turn(player)
        self._strokes = 0
        self._light_the_boxes()
        self.app.audio.play("turn")
        self.app.boxes.beep("turn")

    def _pause(self, paused: bool) -> None:
        self.table.pause(paused)
        self.focus = NEXT
        self.app.audio.play("pause" if self.table.paused else "resume")

    def _undo(self) -> None:
        self.table.undo()
        self._strokes = 0
        self.app.audio.play("undo")

    def _finish(self) -> None:
        self.table.finish()
        self.focus = "done"

    def update(self, dt: float) -> None:
        super().update(dt)
        app, table = self.app, self.table
        app.audio.set_music("results" if table.sheet.finished else "silent")
        pad = self._pads.get(table.turn.corporation)
        if table.run(app.elapsed):
            self._strokes = min(table.turn.overruns, _MOST_STROKES)
        if table.running:
            self._alarm.follow(table.clock, pad)
        if self._strokes and app.now >= self._next_stroke:
            self._strokes, self._next_stroke = self._strokes - 1, app.now + _STROKE_SECONDS
            self._alarm.overrun(pad)
        self._light_the_boxes()

    def _light_the_boxes(self) -> None:
        app, table = self.app, self.table
        if table.sheet.finished or not table.sheet.turns:
            app.owners.show(self._keys)
        else:
            face = ClockFace("run" if table.running else "pause", table.clock.left, table.clock.period, self._colour)
            app.boxes.show(face, app.owners.boxes_for(table.turn.corporation, self._keys))

    def closed(self) -> None:
        self.table.save()
        self.app.boxes.darken()

    # Showing.

    @property
    def _colour(self) -> theme.Colour:
        return theme.CORPORATIONS.get(self.table.turn.corporation, theme.GOLD)

    def _who(self, player: Player) -> Who:
        return Who(
            player.corporation, self.app.store.people.get(player.person).short_name or printed_name(player.corporation)
        )

    def _verb(self) -> Words:
        table, who = self.table, self._who(self.table.next_round_the_table).name
        if table.paused:
            return _("Resume")
        if table.correcting:
            return _("No, {who}", who=who)
        return _("Next: {who}", who=who) if table.sheet.turns else _("First: {who}", who=who)

    def prompts(self) -> list[Prompt]:
        table, (move, select, back) = self.table, super().prompts()
        if table.sheet.finished:
            return [move, select, back]
        if self.app.source.is_pointer:
            return [back]
        confirm = Prompt(Action.CONFIRM, self._verb()) if self.focus == NEXT else select
        if self._owner_of(self.app.source) and not table.paused:
            confirm = Prompt(Action.CONFIRM, _("My turn"))
        undo = [Prompt(Action.OTHER, _("Undo"))] * bool(table.sheet.turns)
        return [move, confirm, *undo, Prompt(Action.PAUSE, _("Pause")) if table.running else back]

    def compose(self, viewer: Viewer) -> list[Panel]:
        sheet = self.table.sheet
        where = (places.flat if sheet.flat else places.upright)(self.app.stage.box, sheet.players)
        buttons = [self._buttons(number, place) for number, place in enumerate(where.buttons)]
        seated = zip(sheet.players, where.players, strict=True)
        if sheet.finished:
            return [*buttons, self._total(where.dial), *(self._summary(*each) for each in seated)]
        reading = self._reading()
        empty = (
            self.maker.kept(f"onlookers{place.turns}", place, plates.draw_onlookers, reading)
            for place in where.onlookers
        )
        return [self._dial(where.dial, reading), *(self._plate(*each, reading) for each in seated), *empty, *buttons]

    def _reading(self) -> Reading:
        table = self.table
        mover = next((each for each in table.sheet.players if each.corporation == table.turn.corporation), None)
        colour = clock_colour(table.clock.urgency, self._colour) if table.running else theme.MUTED
        whose = _("Paused") if table.paused else self._who(mover).name if mover else ""
        return Reading(ceil(table.clock.left), colour, whose)

    def _dial(self, place: Place, reading: Reading) -> Panel:
        """Flat, it has no way up, so it has no words."""
        table, sheet = self.table, self.panel("dial", place)
        focused = sheet.control(Control(NEXT, sheet.area, self._next, cue="", on_contact=True))
        at, radius = sheet.area.centre, sheet.area.w / 2 - 10
        sheet.disc(at, radius + 8, theme.GOLD if focused and not self.app.source.is_pointer else theme.LINE)
        sheet.disc(at, radius + 5, theme.mix(theme.PANEL, reading.colour, 0.05 + 0.06 * table.clock.urgency))
        thick = radius * (0.2 if table.sheet.flat else 0.1)
        sheet.add(
            Arc(at, radius, thick, theme.RAISED), Arc(at, radius, thick, reading.colour, Dial.of(table.clock).share)
        )
        icon = "pause" if table.paused else table.turn.corporation or "play"
        if table.sheet.flat:
            sheet.icon(icon, at, radius * 0.9)
            return sheet
        sheet.icon(icon, (at[0], at[1] - radius * 0.62), radius * 0.26)
        plates.draw_time(sheet, Box.around(at, radius * 1.45, radius * 0.8), reading.seconds, reading.colour)
        verb = Box.around((at[0], at[1] + radius * 0.55), radius * 1.15, 70)
        sheet.row([Word(self._verb(), theme.GOLD if focused else theme.TEXT)], verb, theme.HEADING, CENTRE)
        return sheet

    def _plate(self, player: Player, place: Place, reading: Reading) -> Panel:
        table, key = self.table, player.corporation
        sheet, moving = self.panel(key, place), table.turn.corporation == key
        press = partial(self._touch_panel, player)
        focused = sheet.control(Control(f"player/{key}", sheet.area, press, cue="", on_contact=True))
        if not (moving or (table.sheet.flat and table.sheet.turns)):
            reading = Reading(player.period, theme.MUTED, "")
        plates.draw_player(sheet, self._who(player), table.tally(player), reading, moving, focused, self._line(player))
        return sheet

    def _line(self, player: Player) -> list[Item]:
        table, key = self.table, player.corporation
        if count := table.latest_overruns(player):
            order = ngettext("Move your THE END back {count} field.", "Move your THE END back {count} fields.", count)
            return [Icon("warning", theme.DANGER), Word(order, theme.DANGER)]
        if table.turn.corporation == key:
            turn = _("Paused") if table.paused else _("Turn {number}", number=len(table.sheet.turns))
            return [Word(turn, theme.CORPORATIONS[key])]
        ways = {"touch": True, "pad": key in self._pads, "box": self.app.owners.box_of(key, self._keys)}
        icons = [Icon(icon, theme.MUTED) for icon, there in ways.items() if there]
        return [*icons, Word(_("Press here when it is your turn."), theme.MUTED, PLAIN)]

    def _buttons(self, number: int, place: Place) -> Panel:
        table, sheet = self.table, self.panel(f"buttons{number}", place)
        why_not = None if table.sheet.turns else _("The clock has not been started.")
        label, icon = (_("Resume"), "play") if table.paused else (_("Pause"), "pause")
        options = [
            Option("undo", _("Undo"), self._undo, "undo", why_not=why_not),
            Option("pause", label, partial(self._pause, not table.paused), icon, why_not=why_not),
            Option("players", _("Players"), self.back, "member"),
            Option("finish", _("Game over"), self._finish, "end", why_not=why_not),
        ]
        if table.sheet.finished:
            options = [
                Option("done", _("Done"), self.back, "check"),
                Option("reopen", _("Not over yet"), partial(table.finish, False), "undo"),
            ]
        wide = sheet.area.w > 2 * sheet.area.h
        cells = [cell for row in sheet.area.rows(2) for cell in row.columns(2)] if wide else sheet.area.rows(4)
        for option, cell in zip(options, cells[not wide and table.sheet.finished :], strict=False):
            key = f"{option.key}{number or ''}"
            legacy_widgets.button(sheet, key, cell, option.label, option.act, option.icon, option.why_not, LEFT)
            sheet.controls[-1].focusable = not number
        return sheet

    def _summary(self, player: Player, place: Place) -> Panel:
        tally, total = self.table.tally(player), sum(turn.seconds for turn in self.table.sheet.turns)
        facts = self._who(player), tally, tally.seconds / max(total, 0.001)
        return self.maker.kept(f"summary-{player.corporation}", place, plates.draw_summary, *facts)

    def _total(self, place: Place) -> Panel:
        """Everybody's share of the time, as a ring."""
        table, sheet = self.table, self.panel("total", place)
        at, radius, turns = sheet.area.centre, sheet.area.w / 2 - 10, table.sheet.turns
        left = total = max(0.001, sum(turn.seconds for turn in turns))
        sheet.disc(at, radius - 2, theme.PANEL)
        for player in reversed(table.sheet.players):
            sheet.add(Arc(at, radius, radius * 0.16, theme.CORPORATIONS[player.corporation], max(0.0, left / total)))
            left -= table.tally(player).seconds
        if table.sheet.flat:
            sheet.icon("end", at, radius * 0.8)
            return sheet
        title, time, count = (Box.around((at[0], at[1] + radius * y), radius * 1.2, 150) for y in (-0.42, 0, 0.42))
        sheet.row([Word(_("Game over"), theme.GOLD, DISPLAY)], title, theme.TITLE, CENTRE)
        plates.draw_time(sheet, time, int(total), theme.TEXT)
        sheet.row([Word(ngettext("{count} turn", "{count} turns", len(turns)), face=BOLD)], count, 46, CENTRE)
        return sheet
