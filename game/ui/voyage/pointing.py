"""Fingers and the mouse on the map. They line flights up, and never confirm one."""

from __future__ import annotations

from dataclasses import dataclass
from math import dist
from typing import TYPE_CHECKING, Any, Final

from controllers.intents import Action, Intent
from game.rules.board import BODIES, NOWHERE
from game.ui.kit.geometry import Point
from game.ui.voyage.desk import Desk
from sprites import theme

if TYPE_CHECKING:
    from game.ui.voyage.screen import VoyageScreen

_REACH: Final = theme.TARGET * 0.72
"""Far enough to cover a square target of the least size."""
_PULL_ON_A_TAP: Final = 1.3
_PULL_ON_A_DRAG: Final = 3.9
"""From how many times further away a body draws a pointer than an empty hex does."""
_STILL_THEIRS: Final = 4.0
"""For this many seconds after a waiting player's press at their edge, a tap on the map is theirs."""


@dataclass
class _Contact:
    ship: int | None
    """The player whose ship it went down on."""
    spot: int = NOWHERE
    """Where it has dragged that ship to."""


class MapPointing:
    def __init__(self, screen: VoyageScreen[Any]) -> None:
        self._screen = screen
        self._contacts: dict[tuple[str, int], _Contact] = {}
        self._touched: tuple[int, float] = (0, -_STILL_THEIRS)

    def note_touch(self, player: int) -> None:
        """A player pressed something at their own edge."""
        self._touched = (player, self._screen.app.now)

    def _waiting_desk(self, source: str) -> Desk | None:
        """The waiting player whose tap this is. A table cannot tell, so its best guess is who touched it last."""
        screen, (player, when) = self._screen, self._touched
        if not screen.at_table:
            return screen.waiting_desk(source)
        desk, fresh = screen.desks[player], screen.app.now - when < _STILL_THEIRS
        return desk if fresh and desk.planning and player != screen.state.turn else None

    def forget(self) -> None:
        self._contacts.clear()

    def handle(self, intent: Intent) -> None:
        pointer, at = (intent.source, intent.pointer), intent.position
        contact = self._contacts.get(pointer)
        if intent.action is Action.CANCEL or at is None:
            self._contacts.pop(pointer, None)
        elif intent.action is Action.PRESS:
            self._contacts[pointer] = _Contact(self._ship_under(at, intent.source))
        elif contact and intent.action is Action.DRAG:
            self._drag(contact, at)
        elif contact and intent.action is Action.RELEASE:
            del self._contacts[pointer]
            # While the mover holds their ship, other fingers on the map are somebody else's.
            if not self._left_ship(contact, at) and contact.spot == NOWHERE and not self._held(self._screen.state.turn):
                self._tap(intent, at)

    def _held(self, player: int) -> bool:
        return any(contact.ship == player for contact in self._contacts.values())

    def _left_ship(self, contact: _Contact, at: Point) -> bool:
        return contact.ship is not None and dist(at, self._screen.system.ship_at(contact.ship)) > _REACH

    def _ship_under(self, at: Point, source: str) -> int | None:
        screen = self._screen

        def may_drag(player: int) -> bool:
            seat = screen.match.seats[player]
            if player == screen.state.turn:
                return screen.acting and seat.accepts(source)
            return screen.at_table and seat.human

        near = [(dist(at, pose.at), player) for player, pose in screen.system.fleet.poses.items()]
        return next(
            (player for away, player in sorted(near) if away < _REACH and may_drag(player) and not self._held(player)),
            None,
        )

    def _spot_under(self, at: Point, pull: float) -> int:
        state, chart = self._screen.shown, self._screen.system.chart
        away, spot = min(
            (dist(at, chart.spot(spot)) / (1 if state.body_on(spot) == NOWHERE else pull), spot)
            for spot in range(state.destinations)
        )
        return spot if away < _REACH else NOWHERE

    def _drag(self, contact: _Contact, at: Point) -> None:
        spot = self._spot_under(at, _PULL_ON_A_DRAG) if self._left_ship(contact, at) else NOWHERE
        if contact.ship is not None and spot not in (NOWHERE, contact.spot):
            contact.spot = spot
            self._aim(self._screen.desks[contact.ship], spot, dragged=True)

    def _tap(self, intent: Intent, at: Point) -> None:
        screen, spot = self._screen, self._spot_under(at, _PULL_ON_A_TAP)
        if spot == NOWHERE and screen.director.busy:
            screen.hurry()
        elif spot == NOWHERE:
            screen.ask_about(at, intent.source)
        elif waiting := self._waiting_desk(intent.source):
            self._aim(waiting, spot)
        elif screen.ready_for(intent):
            desk = screen.desks[screen.state.turn]
            screen.hint_unread = False
            if screen.flying(desk.player):
                self._aim(desk, spot)
            elif (body := screen.state.body_on(spot)) != NOWHERE:
                desk.step = BODIES[body]

    def _aim(self, desk: Desk, spot: int, dragged: bool = False) -> None:
        screen = self._screen
        tapped_again = desk.planning and not dragged
        screen.open_planner(desk)
        plan = desk.plan
        if plan is None:
            return
        before, body = plan.move, screen.shown.body_on(spot)
        if body not in plan.bodies:
            plan.point_at(spot)
        elif tapped_again:
            # A waiting player plans in the position to come, where the body under the finger has moved on.
            plan.point_at(plan.state.spot_of(body))
        else:
            plan.pick_body(body)
        if plan.move != before:
            screen.sound("focus", screen.system.chart.spot(spot))
