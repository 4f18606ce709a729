"""The clock while the cardboard game is played, and the summary after it."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import partial
from math import ceil, inf
from typing import Final

from controllers.box.protocol import ClockFace
from controllers.intents import Action, Device, Intent
from game.match.cardboard import Cardboard
from game.records.clock import Player
from game.text import Words, _, name, ngettext
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.hud.countdown import Alarm, clock_colour
from game.ui.screens.clock import plates
from game.ui.screens.clock.plates import ShownTime
from game.ui.toolkit import CENTRE, LEFT, Box, Control, Icon, Item, Panel, Place, Viewer, Word, edges
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import button, fill, grid, hug
from sprites import theme
from sprites.text import PLAIN
from sprites.theme import PAD

_DOUBLE_PRESS: Final = 0.4
_STROKE_SECONDS: Final = 0.8
"""The fields to move are struck like the hours, so that they can be counted by ear."""
_MOST_STROKES: Final = 8
_PLATE: Final = (980, 250)
_EMPTY_EDGE: Final = (440, 200)
_UPRIGHT: Final = (1840, 960)
_BUTTONS: Final = 360
"""Their width beside the dial of a flat screen."""
NEXT: Final = "next"


def _viewers(app: App, players: list[Player], pads: Mapping[str, Device]) -> tuple[Viewer, list[Viewer]]:
    """One for what is shared, in the language that all have or else in the game's, and one for each player."""
    people = [app.store.people.get(player.person) for player in players]
    names = tuple((player.corporation, person.short_name) for player, person in zip(players, people, strict=True))
    seated = [
        Viewer(player.side, language=person.language, device=pads.get(player.corporation), names=names, player=index)
        for index, (player, person) in enumerate(zip(players, people, strict=True))
    ]
    languages = {viewer.language for viewer in seated}
    return Viewer(language=languages.pop() if len(languages) == 1 else "", names=names), seated


class ClockScreen(Screen):
    """A flat screen has a viewer at each edge. They share one focus, which anybody may lead to any panel."""

    runs_behind = True

    def __init__(self, app: App, table: Cardboard, pads: Mapping[str, Device]) -> None:
        super().__init__(app)
        self.table = table
        shared, self._seated = _viewers(app, table.sheet.players, pads)
        at_side = {viewer.side: viewer for viewer in self._seated}
        round_the_table = [at_side.get(side) or replace(shared, side=side) for side in range(4)]
        self.viewers = round_the_table if table.sheet.flat else [shared]
        self.maker = self.maker.of(shared)
        self.focus = NEXT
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

    def viewer_for(self, source: Device) -> Viewer:
        return self.viewer

    def activate(self, control: Control) -> None:
        self.focus = NEXT
        super().activate(control)

    def handle(self, intent: Intent) -> None:
        table, action, owner = self.table, intent.action, self._owner_of(intent.source)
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

    def _verb(self) -> Words:
        table, who = self.table, name(self.table.next_round_the_table.corporation)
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

    def arrange(self) -> None:
        if self.table.sheet.flat:
            lanes = edges.lanes(self.room.inset(theme.GAP), [viewer.spot for viewer in self.viewers], [_PLATE[1]] * 4)
            for viewer, lane in zip(self.viewers, lanes, strict=True):
                viewer.area, viewer.depth = lane, _PLATE[1]

    def compose(self, viewer: Viewer) -> list[Panel]:
        """All of it is composed once, for the viewer who keeps the focus."""
        if viewer.side != self.facing:
            return []
        table, sheet = self.table, self.table.sheet
        turn = len(sheet.turns), table.turn.corporation, ceil(table.clock.left), table.paused, sheet.finished
        totals = [int(table.tally(player).seconds) for player in sheet.players]
        facts = turn, totals, self.focus, self.room, self.app.owners.dealt(self._keys)
        dial, panels = self.maker.cached("panels", facts, self._flat if sheet.flat else self._upright)
        return [self._dial(dial), *panels]

    def _flat(self) -> tuple[Box, list[Panel]]:
        """The dial's box is in the middle, between buttons for each long side."""
        middle = self.room.inset(_PLATE[1] + 2 * PAD)
        beside = Place(middle).inside.cut_right((middle.w - middle.h) / 2 - 3 * PAD)[0]
        panels = [self._buttons(Place(middle, side).part(beside), _BUTTONS, 1) for side in (0, 2)]
        for viewer in self.viewers:
            assert viewer.area
            if viewer.player is not None:
                panels.append(self._plate(viewer, edges.at_foot(viewer.area, *_PLATE)))
            elif not self.table.sheet.finished:
                panel = self.maker.panel(f"edge{viewer.side}", edges.at_foot(viewer.area, *_EMPTY_EDGE))
                panels.append(fill(panel, plates.empty_edge(self._reading())))
        return Box.around(middle.centre, middle.h, middle.h), panels

    def _upright(self) -> tuple[Box, list[Panel]]:
        """The dial's box is over the buttons, beside a column of the players' panels."""
        right, left = Box.around(self.room.centre, *_UPRIGHT).cut_right(_PLATE[0], 2 * PAD)
        foot, dial = left.cut_bottom(2 * theme.TARGET + 2 * PAD, PAD)
        rows = Box.around(right.centre, right.w, min(right.h, 300 * len(self._seated))).rows(len(self._seated), 12)
        own = map(self._plate, self._seated, map(Place, rows))
        return Box.around(dial.centre, dial.h, dial.h), [*own, self._buttons(Place(foot), foot.w, 2)]

    def _panel(self, key: str, place: Place, viewer: Viewer) -> Panel:
        return self.maker.of(replace(viewer, focus=self.focus)).panel(key, place)

    def _reading(self) -> ShownTime:
        table = self.table
        colour = clock_colour(table.clock.urgency, self._colour) if table.running else theme.MUTED
        return ShownTime(ceil(table.clock.left), colour, _("Paused") if table.paused else name(table.turn.corporation))

    def _dial(self, box: Box) -> Panel:
        panel = self._panel("dial", Place(box), self.maker.viewer)
        if self.table.sheet.finished:
            plates.draw_total(panel, self.table)
            return panel
        focused = panel.control(Control(NEXT, panel.area, self._next, cue="", on_contact=True))
        rim = theme.GOLD if focused and not self.app.source.is_pointer else theme.LINE
        verb = Word(self._verb(), theme.GOLD if focused else theme.TEXT)
        plates.draw_dial(panel, self.table, self._reading(), verb, rim)
        return panel

    def _plate(self, viewer: Viewer, place: Place) -> Panel:
        table, player = self.table, self.table.sheet.players[viewer.player or 0]
        key, tally = player.corporation, table.tally(player)
        panel, moving = self._panel(key, place, viewer), table.turn.corporation == key
        if table.sheet.finished:
            return fill(panel, plates.summary_plate(key, tally, table.share(player)))
        press = partial(self._touch_panel, player)
        focused = panel.control(Control(f"player/{key}", panel.area, press, cue="", on_contact=True))
        reading = self._reading()._replace(whose="") if moving else self._reading()
        if not (moving or (table.sheet.flat and table.sheet.turns)):
            reading = ShownTime(player.period, theme.MUTED)
        return fill(panel, plates.player_plate(key, tally, reading, self._line(player), moving, focused))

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

    def _buttons(self, place: Place, width: float, columns: int) -> Panel:
        """Those that face the far side are only for pointers."""
        table, far = self.table, str(place.turns or "")
        why_not = None if table.sheet.turns else _("The clock has not been started.")
        label, icon = (_("Resume"), "play") if table.paused else (_("Pause"), "pause")
        tiles = [
            button("undo", _("Undo"), self._undo, "undo", why_not),
            button("pause", label, partial(self._pause, not table.paused), icon, why_not),
            button("players", _("Players"), self.back, "member"),
            button("finish", _("Game over"), self._finish, "end", why_not),
        ]
        if table.sheet.finished:
            reopen = button("reopen", _("Not over yet"), partial(table.finish, False), "undo")
            tiles = [button("done", _("Done"), self.back, "check"), reopen]
        cells = [replace(tile, key=tile.key + far, focusable=not far).sized(height=78) for tile in tiles]
        panel = self._panel(f"buttons{far}", place, self.maker.viewer)
        return hug(panel, grid(cells, columns, 4), width, (LEFT, CENTRE))
