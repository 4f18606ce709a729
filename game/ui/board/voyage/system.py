"""The Solar System in motion, in the world's coordinates: the Sun, the bodies and the ships."""

from typing import NamedTuple

from game.rules.board import ASTEROID, NOWHERE
from game.rules.core import CHANCE
from game.rules.voyage import Voyage
from game.ui.board.voyage import chart
from game.ui.board.voyage.crowding import WideView
from game.ui.board.voyage.fleet import VoyageFleet
from game.ui.board.voyage.stands import THE_SUN
from game.ui.toolkit import Point, ease, lerp


def asteroid_falls(before: Voyage, after: Voyage) -> bool:
    return before.orbits[ASTEROID] != NOWHERE == after.orbits[ASTEROID]


class ShownPosition(NamedTuple):
    """The position as it is to be seen."""

    state: Voyage
    before: Voyage
    turning: float | None = None
    """From 0 to 1 during a rotation away from `before`."""

    @property
    def settled(self) -> Voyage:
        """The position that the bodies start from."""
        return self.state if self.turning is None else self.before


class SolarSystem:
    def __init__(self, moment: ShownPosition, view: WideView) -> None:
        self.moment = moment
        self.view = view
        self.fleet = VoyageFleet()
        self.mover = moment.state.turn
        """The player on turn, also while a card is drawn or a die is thrown."""

    @property
    def sun_at(self) -> Point:
        return self.view.globes(())[THE_SUN]

    def body_at(self, body: int) -> Point:
        """Where the middle of its globe is seen. A body that is gone is at the Sun."""
        moment, view = self.moment, self.view
        start = view.globes(moment.settled.orbits).get(body) or self.sun_at
        if moment.turning is None or moment.before.orbits[body] == NOWHERE:
            return start
        place, share = moment.before.orbits[body], ease(moment.turning)
        end = view.globes(moment.state.orbits).get(body, self.sun_at)
        # It strays from the straight line as far as its path does.
        foot, chord = self.socket_of(body), lerp(chart.on_path(body, place), chart.on_path(body, place + 1), share)
        x, y = lerp(start, end, share)
        return x + foot[0] - chord[0], y + foot[1] - chord[1]

    def socket_of(self, body: int) -> Point:
        """Where it is on its path."""
        place = self.moment.settled.orbits[body]
        return chart.SUN if place == NOWHERE else chart.on_path(body, place + ease(self.moment.turning or 0))

    def ship_at(self, player: int) -> Point:
        pose = self.fleet.poses.get(player)
        return pose.at if pose else chart.SUN

    @property
    def bodies(self) -> list[int]:
        """The bodies to be drawn. The Asteroid that falls is in pieces from the start of its last rotation."""
        return [body for body, place in enumerate(self.moment.state.orbits) if place != NOWHERE]

    def update(self, dt: float, moment: ShownPosition, seconds: float) -> None:
        self.moment = moment
        if moment.state.turn != CHANCE:
            self.mover = moment.state.turn
        self.fleet.update(dt, self._anchor, self.mover, seconds)

    def _anchor(self, player: int) -> Point:
        state = self.moment.settled
        spot = state.ships[player]
        body = state.body_on(spot)
        return (
            chart.SUN
            if spot == NOWHERE
            else self.view.place_of(spot, state.orbits)
            if body == NOWHERE
            else self.body_at(body)
        )
