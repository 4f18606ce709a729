"""The screen of a game: a flow, a board that shows it, the players' inputs, and whatever else goes along."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from controllers.intents import Action, Device, Intent
from game.match.flow import Hinted, News
from game.match.match import G
from game.rules.core import NOBODY
from game.seat.commands import Command
from game.seat.context import Halt
from game.text import Words, livery
from game.ui.app.screen import Screen
from game.ui.board.staging import Rumble
from game.ui.board.view import BoardView, show_flow
from game.ui.hud.countdown import Dial
from game.ui.play.component import Component, PlayInputs
from game.ui.play.gate import Gate
from game.ui.play.halt import draw_halt
from game.ui.play.hover import Hover
from game.ui.play.inspector import HintOffer, Inspector, topics_on
from game.ui.play.look_ups import LookUps
from game.ui.play.lost_pads import LostPads
from game.ui.play.overview import Overview
from game.ui.play.pause import Pause
from game.ui.play.phones.venue import GameVenue
from game.ui.play.ready import Ready
from game.ui.toolkit import Control, Panel, Place, Point, Viewer
from game.ui.toolkit.focus import POINTING
from game.ui.toolkit.gestures import Gestures
from game.ui.toolkit.prompts import Prompt

H = TypeVar("H")


class PlayScreen(Screen, Generic[G]):
    budgeted = True

    def __init__(
        self,
        gate: Gate[G],
        board: BoardView[G, H],
        inputs: PlayInputs[H],
        results: Callable[[], Screen],
        parts: Sequence[Component] = (),
    ) -> None:
        super().__init__(gate.app)
        self.gate = gate
        self.flow = gate.flow
        self.match = gate.flow.match
        self.board: BoardView[G, Any] = board
        self.inputs: PlayInputs[Any] = inputs
        self.results = results
        self.venue = phones = GameVenue(gate, self)
        self.lost_pads = LostPads(self.app, self.match, phones.overdue)
        self.ready = Ready(gate)
        self._look_ups = LookUps(gate)
        self.parts = [self._look_ups, *parts]
        self._highlights: object = None
        self._hover = Hover(self.app)
        self._gestures = Gestures(board.staging.camera)
        gate.viewer_of = board.staging.viewers.__getitem__
        self.maker = self.maker.of(board.staging.viewers.shared)
        self.viewers = board.staging.viewers.all()
        show_flow(self.flow, board.director)
        self.flow.observers.append(self._observe)
        board.staging.on_rumble = self._rumble

    @property
    def viewer(self) -> Viewer:
        """Whom the game waits for, if they have a place of their own."""
        return next((each for each in self.viewers if each.player == self.gate.awaited.player), self.viewers[0])

    def viewer_for(self, source: Device) -> Viewer:
        """The viewer whom the game waits for, unless the device is somebody else's."""
        own = [viewer for viewer in self.viewers if viewer.holds(source)]
        return own[0] if own and not self.gate.awaited.seat.accepts(source) else self.viewer

    def owner_of(self, control: Control) -> Viewer:
        return self.viewer if control.owner is None else self.gate.viewer_of(control.owner)

    def _rumble(self, rumble: Rumble) -> None:
        seats = (seat for player, seat in enumerate(self.match.seats) if seat.human and rumble.who in (player, NOBODY))
        for device in {seat.device or self.app.source for seat in seats}:
            self.app.devices.rumble(device, rumble.strength, rumble.seconds)

    def _observe(self, news: News[G]) -> None:
        if isinstance(news, Hinted) and not news.hint.begun:
            self.app.audio.play("hint")

    def update(self, dt: float) -> None:
        super().update(dt)
        app, director = self.app, self.board.director
        if not (app.in_front or self.match.over or self._plays_on_behind):
            self.pause()
            return
        self.inputs.update()
        self._gestures.update(dt)
        self.board.update(dt)
        self._play_music()
        if self.match.over and not director.busy:
            app.screens.close_above(self)
            app.screens.open(self.last_screen())
            return
        for part in (self.lost_pads, self.ready, *self.parts):
            if not app.screens.runs(self):
                return
            part.halted() if self._halt and part is not self.lost_pads else part.update()
        if self._halt:
            self._look_ups.close()
            self.inputs.let_go()
            director.skip()
        if app.screens.runs(self):
            self.gate.context.advance(0.0 if self.gate.lacks_a_phone else app.elapsed)

    @property
    def _plays_on_behind(self) -> bool:
        """Phones need no window. So with another program in front, the game runs until it needs somebody here."""
        awaited = self.gate.awaited.seat
        return any(seat.phone for seat in self.match.seats) and bool(awaited.phone or not awaited.human)

    @property
    def _halt(self) -> Halt | None:
        return self.gate.context.halt

    def arrange(self) -> None:
        self._highlights = self.inputs.highlights()
        self.board.arrange(self._highlights)
        self.viewers = self.board.staging.viewers.all()

    def refocus(self) -> None:
        """There is no focus to keep: each seat knows what it has in hand."""

    def last_screen(self) -> Screen:
        return self.results()

    def meaning(self) -> Hashable:
        return self.inputs.meaning()

    @property
    def keeps_time(self) -> bool:
        return self.match.clock_applies and not self._halt

    @property
    def hides_when_halted(self) -> bool:
        """A timed board is hidden, or any card that stops the clock would be free thinking time."""
        return self.match.timed

    def halted(self) -> None:
        for part in self.parts:
            part.halted()

    def _play_music(self) -> None:
        mood, tension = self.board.music()
        urgency = self.match.clock.urgency / 2 if self.match.clock_applies else 0.0
        self.app.audio.set_music(mood, max(tension, urgency))

    def revealed(self) -> None:
        super().revealed()
        self.inputs.let_go()
        self._gestures.forget()
        self._hover.forget()

    def closed(self) -> None:
        self.flow.close()
        self.app.presses.bystanders = lambda intent: False
        self.app.boxes.darken()

    def device_changed(self, intent: Intent) -> None:
        for part in (self.lost_pads, *self.parts):
            part.device_changed(intent)

    def handle(self, intent: Intent) -> None:
        self._hover.follow(intent)
        if intent.action in (Action.PAUSE, Action.BOX_HOLD):
            self.pause()
        elif self._halt:
            self._answer(intent)
        elif intent.action in POINTING:
            self._point_at_the_game(intent)
        elif self.board.staging.viewers.seated or intent.action not in (Action.OVERVIEW, Action.EXPLAIN):
            self.inputs.handle(intent)
        elif intent.action is Action.OVERVIEW:
            self._look_ups.open(Overview(self.app, self.board), intent.source)
        else:
            self._explain(intent.source, intent.position)

    def _answer(self, intent: Intent) -> None:
        """A question has stopped the game, so nothing else hears a press."""
        gate, asked = self.gate, self.gate.awaited
        is_ready = asked.question is not None and asked.question.key == "ready"
        if intent.action in POINTING:
            self.point(self._gestures.sift(intent))
        elif intent.action is Action.BACK and is_ready:
            self.pause()
        elif intent.source.is_box:
            if is_ready and gate.admits_box(intent.source):
                asked.send(Command("select", "ready"))
                asked.send(Command("confirm"))
        elif gate.admits_answer(intent, intent.action):
            gate.press(asked, intent.action)

    def _point_at_the_game(self, intent: Intent) -> None:
        intent = self._gestures.sift(intent)
        if not self.point(intent) and not self.inputs.handle(intent):
            self._explain_tap(intent)
        if intent.action is Action.PRESS and intent.position and self._is_on_the_board(intent.position):
            self._gestures.begin(intent)

    def _is_on_the_board(self, at: Point) -> bool:
        """Whether a point is not on a dock, or on anything else that is somebody's own."""
        panels = self.inputs.panels(self.handle)
        owned = (panel.on_stage(control.box) for panel in panels for control in panel.controls)
        return not any(
            box.holds(at) for box in (*owned, *(panel.place.box for panel in panels if not panel.projection))
        )

    def _explain_tap(self, tap: Intent) -> None:
        if tap.position and any(topic.box.holds(tap.position) for topic in topics_on(self.describe())):
            self._explain(tap.source, tap.position)

    def pause(self) -> None:
        self.match.save()
        self.app.audio.play("pause")
        self.app.screens.open(self.pause_menu())

    def pause_menu(self) -> Screen:
        return Pause(self.gate)

    def _explain(self, asker: Device, point: Point | None) -> None:
        def why_no_hint() -> Words | None:
            return self.gate.why_no_hint(asker)

        card = Inspector(self.app, self.describe, HintOffer(why_no_hint, self.gate.ask_hint), point)
        self._look_ups.open(card, asker)

    def may_press(self, control: Control, intent: Intent) -> bool:
        if control.owner is None:
            return True
        self.app.viewer = replace(self.owner_of(control))
        if not self._halt:
            return self.inputs.may_press(control, intent)
        if control.owner == self._halt.player and control.plays:
            return self.gate.admits_answer(intent, control.key.rpartition("/")[2])
        return control.key.endswith(Action.PAUSE)

    def describe(self) -> list[Panel]:
        docks = self._steady("docks", partial(self.inputs.panels, self.handle))
        if self.hides_when_halted and self._halt and (choices := self.gate.choices(self.gate.awaited)):
            emblem = livery(self.flow.state, self._halt.player)
            room = self._clear_of(docks)
            return [self.maker.of(self.viewer).kept("halt", room, draw_halt, choices, emblem), *docks]
        # The loop draws a frame just after arranging it. Input may come at any time.
        arranged = self.app.glance is not None
        # The docks come last, because a question about the screen starts from the last thing described.
        return [
            *self.board.panels(self._highlights if arranged else self.inputs.highlights()),
            *(panel for part in self.parts for panel in part.panels()),
            *docks,
            *self.board.staging.front_panels(self.board.facing),
        ]

    def prompt_panels(self) -> list[Panel]:
        return self._steady("prompts", super().prompt_panels)

    def _steady(self, key: str, describe: Callable[[], list[Panel]]) -> list[Panel]:
        """For what follows the seats. Beside presses and the board's events, these change it."""
        clock = Dial.of(self.match.clock) if self.board.staging.viewers.seated else None
        return self.board.staging.steady(key, describe, (self._halt, self.flow.hint, clock))

    def _clear_of(self, docks: Sequence[Panel]) -> Place:
        """The room in front of the awaited player's dock."""
        if area := self.viewer.area:
            return area.part(area.inside.cut_bottom(self.viewer.depth)[1])
        frame = self.frame
        tops = (frame.from_stage(dock.place.to_stage((0, 0)))[1] for dock in docks if not dock.projection)
        return frame.part(frame.inside._replace(h=min(tops, default=frame.inside.h)))

    def panels(self) -> list[Panel]:
        return self._hover.over(super().panels(), self.viewer)

    def above_cards(self) -> list[Panel]:
        return [panel for part in self.parts for panel in part.above_cards()]

    def prompts(self) -> list[Prompt]:
        offered = self.inputs.prompts()
        return [each for each in offered if not self._halt or each.action not in (Action.EXPLAIN, Action.OVERVIEW)]

    def prompt_source(self) -> Device:
        return self.gate.device
