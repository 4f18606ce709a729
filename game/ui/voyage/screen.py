"""The board with hands on it: each player's dock, the flight planner, and pointing at the map."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from controllers.intents import DIRECTIONS, Action, Intent
from game.match.match import Match
from game.rules.board import BODIES
from game.rules.moves import Move
from game.ui.i18n import _
from game.ui.kit.dialogs import question
from game.ui.kit.prompts import Prompt
from game.ui.kit.screen import POINTING, STEPS, Screen
from game.ui.kit.sheet import Control, Sheet
from game.ui.names import say
from game.ui.play.dock import Step
from game.ui.play.screen import Hint
from game.ui.voyage import docks
from game.ui.voyage.board import BoardScreen, V
from game.ui.voyage.desk import Desk, bodies_in_a_row, steer
from game.ui.voyage.looks import colour_of
from game.ui.voyage.plan import Plan
from game.ui.voyage.plan_steps import ANY_HEX, key_of, plan_steps
from game.ui.voyage.pointing import MapPointing
from game.ui.voyage.system import Course, course_of
from sprites import theme

if TYPE_CHECKING:
    from game.ui.app import App

_ADJUSTING: Final = {**STEPS, Action.DOWN: -1, Action.UP: 1}
_DOUBLE_PRESS: Final = 1.0


class VoyageScreen(BoardScreen[V]):
    def __init__(self, app: App, match: Match[V]) -> None:
        super().__init__(app, match)
        self.desks = [Desk(player) for player in range(len(match.seats))]
        self.pointing = MapPointing(self)
        self.hint_unread = False
        """The hint's words stand on the map until the next press."""
        self._hint_begun = False
        self._box_pressed = -_DOUBLE_PRESS
        self._seen = (match.turns, len(match.record.moves))
        self._outlook = self._settings_for_plans()

    # What each game adds.

    def turn_steps(self, desk: Desk) -> list[Step]:
        """The steps of the mover's turn, likely ones first."""
        raise NotImplementedError

    def likely_step(self, steps: list[Step]) -> Step:
        return next((step for step in steps if not step.why_not), steps[0])

    def favourites(self, player: int) -> list[int]:
        """Where the player is likely to want to fly, best first."""
        raise NotImplementedError

    def in_words(self, moves: list[Move]) -> list[str]:
        """The moves of a hint, a few words each."""
        raise NotImplementedError

    def danger(self, plan: Plan) -> tuple[str, str] | None:
        """A question and a warning, if the flight would end the player's game."""
        if plan.forecast and plan.forecast.doomed:
            return _("Fly into the Sun?"), _("The Asteroid would carry you into the Sun, and out of the game!")
        return None

    def overlays(self) -> list[Sheet]:
        """What lies over the map."""
        return []

    # Desks.

    def side_of(self, player: int) -> int:
        return self.match.seats[player].side if self.at_table else 0

    def flying(self, player: int) -> bool:
        """Whether the player has a ship under way and the game has begun."""
        state = self.state
        return (
            state.turn >= 0
            and player in state.track.order
            and any(event.kind == "turn" for event in self.match.history)
        )

    def _fresh_plan(self, player: int) -> Plan | None:
        if not self.flying(player):
            return None
        future = self.state.copy() if player == self.state.turn else self.state.foresee(player)
        return None if future.over else Plan(future, self.app.settings.forecasts, self.favourites(player))

    def open_planner(self, desk: Desk) -> None:
        desk.plan = desk.plan or self._fresh_plan(desk.player)
        desk.planning = desk.plan is not None

    def _settings_for_plans(self) -> tuple[object, ...]:
        return self.app.settings.forecasts, *(seat.human for seat in self.match.seats)

    def position_changed(self) -> None:
        turns, moves = self._seen
        self._seen = (self.match.turns, len(self.match.record.moves))
        new_turn = turns != self.match.turns
        overrun = not new_turn and [move.verb for move in self.match.record.moves[moves:]] == ["timeout"]
        if (new_turn or overrun) and self.app.top.answers_to:
            self.app.close_above(self)
        for desk in self.desks:
            if new_turn and desk.player == self.state.turn:
                desk.planning = False
            if not overrun:
                desk.step, desk.amounts = "", {}
            old = desk.plan
            if old is None:
                continue
            desk.plan = self._fresh_plan(desk.player) if self.match.seats[desk.player].human else None
            stands = desk.plan is not None and desk.plan.carry_over(old)
            if overrun and desk.planning and desk.player == self.state.turn and not stands and not old.why_not:
                self.app.refuse(_("That flight no longer fits before your THE END, so another is lined up."))
            desk.planning = desk.planning and desk.plan is not None

    def update(self, dt: float) -> None:
        if self._outlook != self._settings_for_plans():
            self._outlook = self._settings_for_plans()
            self.position_changed()
        seats = self.match.seats
        self.app.sides = {seat.device: seat.side for seat in (*seats, self.match.seat) if seat and seat.device}
        if self.match.seat and self.match.seat.human and not self.match.seat.device:
            self.app.sides.setdefault(self.app.source, self.match.seat.side)
        super().update(dt)

    def revealed(self) -> None:
        super().revealed()
        self.pointing.forget()

    def is_moving(self, desk: Desk) -> bool:
        """Whether this desk's steps are to be shown: also while its owner's own trades are being animated."""
        mine = desk.player == self.state.turn and self.match.seats[desk.player].human
        return mine and (not self.director.busy or self.director.only(self.QUICK))

    def steps(self, desk: Desk) -> tuple[list[Step], Step] | None:
        """What a desk offers, and the chosen one."""
        if desk.planning and desk.plan:
            order = bodies_in_a_row(desk.plan, self.system.chart, self.side_of(desk.player))
            fly = partial(self.fly, desk) if self.is_moving(desk) else None
            steps = plan_steps(desk.plan, order, fly, lambda: self.app.audio.play("refuse"), roomy=not self.at_table)
            step = next(step for step in steps if step.key == key_of(desk.plan))
            if desk.plan.assisted and (danger := self.danger(desk.plan)):
                step.detail, step.alarm = danger[1], True
            return steps, step
        if not self.is_moving(desk):
            return None
        steps = self.turn_steps(desk)
        return steps, next((step for step in steps if step.key == desk.step), None) or self.likely_step(steps)

    def select(self, desk: Desk, key: str) -> None:
        """A pointer's choice of a tab. The Fly tab has nothing to show, so it opens the planner at once."""
        if desk.planning and desk.plan and key == ANY_HEX:
            desk.plan.pick_spot(desk.plan.spot)
        elif desk.planning and desk.plan:
            desk.plan.pick_body(BODIES.index(key))
        elif key == "fly" and not self.fly_step(desk).why_not:
            self.open_planner(desk)
        else:
            desk.step = key

    def fly_step(self, desk: Desk) -> Step:
        possible = any(move.verb in ("fly", "astro-jump") for move in self.state.legal_moves())
        return Step(
            "fly",
            "fly",
            _("Fly"),
            _("Fly, and end your turn"),
            _("Pick a destination on the map."),
            _("Plan"),
            partial(self.open_planner, desk),
            why_not=None if possible else _("No flight fits before THE END."),
            about=_(
                "Every turn ends with a flight. Its time moves your disk on, and whoever is furthest behind acts next."
            ),
        )

    def fly(self, desk: Desk) -> None:
        """Make the flight that is lined up, after asking if it is a dangerous one."""
        plan, turns = desk.plan, self.match.turns
        if plan is None:
            return

        def depart() -> None:
            desk.plan = None
            self.play(plan.move)
            # A flight that was refused stays lined up.
            desk.plan, desk.planning = (None, False) if self.match.turns > turns else (plan, True)

        if plan.why_not:
            self.app.refuse(_(plan.why_not))
        elif danger := self.danger(plan):
            self.confirm(*danger, _("Fly"), depart)
        else:
            depart()

    def confirm(self, title: str, words: str, yes: str, act: Callable[[], object]) -> None:
        self.ask_mover(question(self.app, title, words, yes, act))

    def ask_mover(self, dialog: Screen) -> None:
        """Open a card that is part of the turn: it faces the mover, only they answer it, and their clock runs on."""
        dialog.facing, dialog.pauses, dialog.answers_to = self.facing, False, self.match.seats[self.state.turn].accepts
        self.app.open(dialog)

    def step_for(self, move: Move) -> tuple[str, int | None]:
        """The key of the step that makes a move, and the amount to set it to, if it has one."""
        raise NotImplementedError

    def hint_arrived(self, advice: Hint) -> None:
        super().hint_arrived(advice)
        self._hint_begun = False
        self._line_up_hint(advice)

    def _line_up_hint(self, advice: Hint) -> None:
        """Put the hint's first move in hand, so that confirming follows it."""
        self.hint, self.hint_unread = advice, True
        desk = self.desks[self.state.turn]
        if not advice.moves:
            return
        if advice.moves[0].verb in ("fly", "astro-jump"):
            self.open_planner(desk)
            if desk.plan:
                desk.plan.adopt(advice.moves[0])
        else:
            desk.planning = False
            desk.step, amount = self.step_for(advice.moves[0])
            desk.amounts = {} if amount is None else {desk.step: amount}

    def play(self, move: Move) -> None:
        advice, turns = self.hint, self.match.turns
        super().play(move)
        followed = advice and advice.moves[:1] == [move] == self.match.record.moves[-1:] and turns == self.match.turns
        if advice and followed and advice.moves[1:]:
            self._hint_begun = True
            self._line_up_hint(advice._replace(moves=advice.moves[1:]))

    # Input.

    def command(self, intent: Intent) -> None:
        if intent.action in POINTING:
            if not self.point(intent):
                self.pointing.handle(intent)
        elif intent.action is Action.BOX_PRESS:
            self._box_press()
        elif desk := self.waiting_desk(intent.source):
            self.work(desk, intent.action)
        elif self.ready_for(intent):
            self.work(self.desks[self.state.turn], intent.action)

    def waiting_desk(self, source: str) -> Desk | None:
        """The desk of a player who is not to move and has this device to themselves."""
        if self.match.seat and self.match.seat.accepts(source):
            return None
        owners = [
            desk
            for desk, seat in zip(self.desks, self.match.seats, strict=True)
            if seat.device and seat.accepts(source)
        ]
        return owners[0] if owners else None

    def work(self, desk: Desk, action: Action) -> None:
        """One press at a desk."""
        self.hint_unread = False
        offer = self.steps(desk)
        if offer is None:
            if action is Action.CONFIRM and self.director.busy:
                self.hurry()
            elif action is not Action.BACK:
                self.open_planner(desk)
            return
        steps, step = offer
        plan = desk.plan if desk.planning else None
        if action is Action.CONFIRM:
            if step.act:
                self.activate(Control(step.key, self.room, step.act, why_not=step.why_not, cue=""))
            else:
                self.hurry()
        elif action is Action.BACK and plan:
            desk.planning, desk.step = False, "fly"
            self.app.audio.play("back")
        elif action is Action.BACK:
            self.undo()
        elif action is Action.OTHER:
            if plan:
                plan.other()
            self.open_planner(desk)
            self.app.audio.play("focus")
        elif plan and action in DIRECTIONS:
            steer(plan, action, self.system.chart, self.side_of(desk.player))
            self.sound("focus", self.system.chart.spot(plan.spot))
        elif action in (Action.LEFT, Action.RIGHT):
            desk.step = steps[(steps.index(step) + (1 if action is Action.RIGHT else -1)) % len(steps)].key
            self.app.audio.play("focus")
        elif action in _ADJUSTING and step.adjust:
            self.app.audio.play("adjust")
            step.adjust(_ADJUSTING[action])

    def _box_press(self) -> None:
        """As on a chess clock. The second half of a double press falls in the quiet second after the first."""
        early, self._box_pressed = self.app.now - self._box_pressed < _DOUBLE_PRESS, self.app.now
        if early or not self.match.seat or not self.match.seat.human or not self.flying(self.state.turn):
            return
        if self.director.only(self.QUICK):
            self.director.finish(self.state)
        if not self.acting:
            return
        desk = self.desks[self.state.turn]
        if desk.planning:
            self.fly(desk)
        else:
            self.open_planner(desk)
            self.app.notify(_("No flight is lined up. Pick one, then press the button again."), icon="box")

    def may_press(self, control: Control, intent: Intent) -> bool:
        if control.owner is None:
            return True
        self.app.facing = self.side_of(control.owner)
        self.pointing.note_touch(control.owner)
        self.hint_unread = self.hint_unread and control.owner != self.state.turn
        return control.owner != self.state.turn or control.id.endswith("/anyone") or self.ready_for(intent)

    # Showing.

    def courses(self) -> list[Course]:
        courses = [
            Course(
                theme.DANGER if plan.why_not else colour_of(self.state, desk.player),
                plan.spot,
                plan.forecast,
                plan.assisted and self.is_moving(desk),
            )
            for desk in sorted(self.desks, key=self.is_moving)
            if desk.planning and (plan := desk.plan)
        ]
        return [*course_of(self.state, self.hint.moves if self.hint else [], theme.GOLD), *courses]

    def _hint_sheets(self) -> list[Sheet]:
        if self.hint_pending:
            return [self.caption("hint", _("Looking for a good move…"), "", [])]
        if not self.hint or not self.hint_unread:
            return []
        # The reason is for the whole turn, and may speak of a move that has now been made.
        reason = "" if self._hint_begun else say(self.hint.reason)
        return [self.caption("hint", " · ".join(self.in_words(self.hint.moves)), reason, self.courses())]

    def compose(self) -> list[Sheet]:
        desk = self.desks[self.state.turn] if self.state.turn >= 0 else None
        way = desk.plan.forecast if desk and desk.planning and desk.plan and self.is_moving(desk) else None
        board = self.board_sheets(self.courses(), (self.state.turn, way.arrival) if way else None)
        return [
            *board,
            *self.overlays(),
            *self._hint_sheets(),
            *self.front_sheets(self.system.chart.centre),
            *docks.sheets(self),
        ]

    def prompts(self) -> list[Prompt]:
        return docks.couch_prompts(self)
