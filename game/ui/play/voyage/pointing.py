"""Fingers and the mouse on the map, through the camera. They line flights up, and never confirm one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import dist
from typing import Final, Generic

from controllers.intents import Action, Device, Intent
from game.rules.board import BODIES, NOWHERE
from game.seat.commands import Command
from game.seat.voyage.controller import VoyageSeat
from game.text import _
from game.ui.board.voyage.board import V, VoyageBoard
from game.ui.board.voyage.chart import AT_SPOT, HEX
from game.ui.play.gate import Gate
from game.ui.toolkit import Point
from sprites import theme

_REACH: Final = theme.TARGET * 0.72
"""Far enough to cover a square target of the least size."""
_PULL_ON_A_TAP: Final = 1.3
_PULL_ON_A_DRAG: Final = 3.9
"""From how many times further away a body draws a pointer than an empty hex does."""
_CLEARLY_NEARER: Final = 12
"""A finger between two ships takes neither, unless one is nearer by this much."""
_REMINDS_AFTER: Final = 60.0


@dataclass
class _Contact:
    ship: int | None
    """The player whose ship it went down on."""
    any_hex: bool
    """They had asked to choose a hex, so no body draws the ship to itself."""
    left: bool = False
    spot: int = NOWHERE
    """Where it has dragged that ship to."""
    berth: Point | None = None
    """Where it took hold of a ship in a port, which brings the map back."""


class MapPointing(Generic[V]):
    def __init__(
        self,
        gate: Gate[V],
        board: VoyageBoard[V],
        turns: Sequence[VoyageSeat[V]],
        note_touch: Callable[[int], object],
    ) -> None:
        self._gate = gate
        self._board = board
        self._turns = turns
        self._note_touch = note_touch
        self._contacts: dict[tuple[Device, int], _Contact] = {}
        self._reminded = -_REMINDS_AFTER

    @property
    def touching(self) -> bool:
        return bool(self._contacts)

    def forget(self) -> None:
        self._contacts.clear()
        self._board.staging.camera.pinned = False

    def handle(self, intent: Intent, waiting: VoyageSeat[V] | None) -> bool:
        """`waiting` is the waiting player who owns the device. Returns False for a tap on nothing."""
        pointer, at = (intent.source, intent.pointer), intent.position
        contact, used = self._contacts.get(pointer), True
        if intent.action is Action.CANCEL or at is None:
            self._contacts.pop(pointer, None)
        elif intent.action is Action.PRESS:
            ship = self._ship_under(at, intent.source)
            self._contacts[pointer] = _Contact(ship, ship is not None and self._turns[ship].wants_a_hex)
            if ship is not None and self._board.port.shown:
                self._contacts[pointer].berth = at
                self._turns[ship].plan_flight()
        elif contact and intent.action is Action.DRAG:
            self._drag(contact, at)
        elif contact and intent.action is Action.RELEASE:
            del self._contacts[pointer]
            dragged = self._left_ship(contact, at) or contact.left
            # While the mover holds their ship, other fingers on the map are somebody else's.
            if not (dragged or contact.berth) and not self._held(self._gate.flow.state.turn):
                used = self._tap_at_a_table(intent, at) if self._board.layout.table else self._tap(intent, at, waiting)
        self._board.staging.camera.pinned = any(each.ship is not None for each in self._contacts.values())
        return used

    def _tap_at_a_table(self, intent: Intent, at: Point) -> bool:
        """A table cannot tell whose finger it is. So a tap chooses nothing, unless only one person plays by touch."""
        gate, board = self._gate, self._board
        theirs = [turn for turn in self._turns if turn.seat.accepts(intent.source)]
        hands = len(theirs) + sum(seat.accepts(intent.source) for seat in gate.flow.match.extras.company)
        if theirs and hands == 1 and not theirs[0].question:
            gate.app.viewer = replace(gate.viewer_of(theirs[0].player))
            self._note_touch(theirs[0].player)
            self._tap(intent, at, None if theirs[0].player == gate.flow.state.turn else theirs[0])
        elif gate.director.busy:
            gate.director.skip_scene()
        elif (spot := self._spot_under(at, _PULL_ON_A_TAP)) != NOWHERE and not board.scene.prelude:
            board.staging.on_board.particles.ring(AT_SPOT[spot], theme.MUTED, 50)
            if theirs and hands > 1 and gate.app.now - self._reminded > _REMINDS_AFTER:
                self._reminded = gate.app.now
                words = _("Drag your own ship there, or choose at your own edge.")
                gate.app.notify(words, icon="touch", to=[board.staging.viewers[turn.player] for turn in theirs])
        return True

    def _held(self, player: int) -> bool:
        return any(contact.ship == player for contact in self._contacts.values())

    def _left_ship(self, contact: _Contact, at: Point) -> bool:
        if contact.ship is None:
            return False
        return dist(at, contact.berth or self._board.scene.ship_on_stage(contact.ship)) > _REACH

    def _ship_under(self, at: Point, source: Device) -> int | None:
        def may_drag(turn: VoyageSeat[V]) -> bool:
            if not turn.seat.accepts(source) or self._held(turn.player) or turn.question:
                return False
            return self._gate.acting if turn.player == turn.state.turn else table

        board, table = self._board, self._board.layout.table
        if port := board.scene.port:
            return port.player if port.ship.holds(at) and may_drag(self._turns[port.player]) else None
        ships = [player for player in board.system.fleet.poses if table or may_drag(self._turns[player])]
        away = sorted((dist(at, board.scene.ship_on_stage(player)), player) for player in ships)
        if not away or away[0][0] >= _REACH or any(next_[0] - away[0][0] < _CLEARLY_NEARER for next_ in away[1:2]):
            return None
        return away[0][1] if may_drag(self._turns[away[0][1]]) else None

    def _spot_under(self, at: Point, pull: float) -> int:
        board = self._board
        state, camera = board.director.shown, board.staging.camera
        away, spot = min(
            (dist(at, board.spot_on_stage(spot)) / (1 if state.body_on(spot) == NOWHERE else pull), spot)
            for spot in range(state.destinations)
        )
        # In a close-up a hex is larger than a finger.
        return spot if away < max(_REACH, HEX * camera.magnification) else NOWHERE

    def _pick_in_prelude(self, intent: Intent, at: Point) -> bool:
        """A panel there that bears the name of a step stands for that step."""
        mover = self._turns[max(0, self._gate.flow.state.turn)]
        offer = mover.offer() if self._board.scene.prelude and mover.moving else None
        tapped = [panel.name.rpartition("/")[2] for panel in self._board.scene.prelude if panel.place.box.holds(at)]
        step = next((step for step in offer.steps if step.key in tapped), None) if offer else None
        if step and self._gate.admits(intent):
            mover.send(Command("select", step.key))
            self._board.staging.sound("focus", at)
        return step is not None

    def _drag(self, contact: _Contact, at: Point) -> None:
        contact.left |= self._left_ship(contact, at)
        if contact.ship is None or not contact.left or (turn := self._turns[contact.ship]).question:
            return
        plan = turn.open_plan
        exact = plan is not None and contact.any_hex
        spot = self._spot_under(at, 1 if exact else _PULL_ON_A_DRAG)
        if spot in (NOWHERE, contact.spot):
            return
        contact.spot = spot
        self._note_touch(contact.ship)
        if plan and exact:
            plan.pick_spot(spot)
            self._board.staging.sound("focus", at)
        else:
            self._aim(turn, spot, dragged=True)

    def _tap(self, intent: Intent, at: Point, waiting: VoyageSeat[V] | None) -> bool:
        gate, state = self._gate, self._gate.flow.state
        if self._pick_in_prelude(intent, at):
            return True
        hidden = self._board.in_a_show or self._board.scene.prelude or self._board.port.shown
        spot = NOWHERE if hidden else self._spot_under(at, _PULL_ON_A_TAP)
        if spot == NOWHERE:
            busy = gate.director.busy
            gate.director.skip_scene()
            return busy
        if waiting:
            self._aim(waiting, spot)
        elif gate.admits(intent):
            mover = self._turns[state.turn]
            if mover.question:
                return True
            if mover.can_plan:
                self._aim(mover, spot)
            elif (body := state.body_on(spot)) != NOWHERE:
                mover.send(Command("select", BODIES[body]))
        return True

    def _aim(self, turn: VoyageSeat[V], spot: int, dragged: bool = False) -> None:
        tapped_again = turn.planning and not dragged
        turn.plan_flight()
        plan = turn.plan
        if plan is None:
            return
        before = plan.move
        body = self._board.director.shown.body_on(spot)
        if body not in plan.bodies:
            plan.point_at(spot)
        elif tapped_again:
            # A waiting player plans in the position to come, where the body under the finger has moved on.
            plan.point_at(plan.state.spot_of(body))
        else:
            plan.pick_body(body)
        if plan.move != before:
            self._board.staging.sound("focus", self._board.spot_on_stage(spot))
