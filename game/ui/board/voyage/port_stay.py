"""One ship's stay in a port: what moves there, and where."""

from math import dist
from random import Random
from typing import Final

from game.seat.voyage.summary import Listing
from game.ui.board.voyage.port_marks import PERSON, place_in_queue
from game.ui.board.voyage.port_plan import berth_of, plan_of, projected
from game.ui.toolkit import Box, Point
from sprites.projection import Projection
from sprites.quay import DELIVERIES, Quay
from sprites.walkers import WALK_SECONDS, Walkers

_OVER_THE_CRATES: Final = 330
_AT_THE_HATCH: Final = 0.4
"""Of their size: the stair leads into the picture."""
_RUNNING: Final = 480
"""Nobody goes faster, in pixels a second."""


class PortStay:
    def __init__(self, listing: Listing, player: int, livery: str, view: Projection) -> None:
        self.world = listing.key
        self.player = player
        self.livery = livery
        self.view = view
        """From the picture to the stage."""
        self.plan = plan_of(self.world)
        self.berth = berth_of(self.world, livery)
        self.quay = Quay(Random(player), self.plan.stock, listing.goods)
        self.walkers = Walkers()

    @property
    def ship(self) -> Box:
        """On the stage."""
        return projected(self.berth.ship, self.view)

    @property
    def chamber(self) -> Box:
        """On the stage."""
        return projected(self.plan.chamber, self.view)

    @property
    def over_the_sale(self) -> Point:
        """On the stage, above the crates that have been sold."""
        return self.view.point((self.plan.stock[0] + DELIVERIES, self.plan.stock[1] - _OVER_THE_CRATES))

    def trade(self, resource: str, units: int, buying: bool, at_once: bool) -> None:
        if buying:
            self.quay.load(self.berth.hatch, units)
        else:
            self.quay.unload(resource, self.berth.hatch, units)
        if at_once:
            self.quay.settle()

    def pay(self, purse: Point, coins: int, gained: bool) -> None:
        """The purse is a point of the stage."""
        (self.quay.earn if gained else self.quay.spend)(self.view.source_of(purse), coins)

    def embark(self, look: str, place: int = 0) -> None:
        path = place_in_queue(self.plan, place), self.berth.foot, self.berth.hatch
        seconds = max(WALK_SECONDS, dist(path[0], path[-1]) / _RUNNING)
        self.walkers.walk(look, path, PERSON, seconds, sizes=(1, 1, _AT_THE_HATCH))

    def disembark(self, look: str, count: int) -> None:
        path = self.berth.hatch, self.berth.foot, self.plan.door
        self.walkers.walk(look, path, PERSON, WALK_SECONDS, count, sizes=(_AT_THE_HATCH, 1, 1))
