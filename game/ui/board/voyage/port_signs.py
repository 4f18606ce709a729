"""The words in a port: its name, and the price on its next seat. The exchange has the rest."""

from collections.abc import Iterator
from typing import Any, Final

from game.seat.voyage.summary import Listing
from game.text import name
from game.ui.board.voyage.port_stay import PortStay
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import CENTRE, Box, Panel, Place
from sprites import theme
from sprites.marks import Stud
from sprites.pieces import Pool
from sprites.text import DISPLAY

_TITLE: Final = (440, 76)
_TITLE_SIZE: Final = 60
_SHADE: Final = 380
"""The width of the dusk behind a name, which a bright sky needs."""
_PRICE: Final = 22


def signs(scene: Scene[Any], listing: Listing, stay: PortStay) -> Iterator[Panel]:
    kept, layout = scene.staging.maker.kept, scene.layout
    title = Box(layout.sky.centre[0] - _TITLE[0] / 2, layout.sky.y + theme.GAP, *_TITLE)
    yield kept("port-title", Place(title), _draw_title, listing.key)
    if listing.seat_price:
        x, y = stay.plan.seats[listing.members.index(None)]
        at, side = stay.view.point((x, y - stay.plan.seat_height / 5)), 2 * _PRICE + 6
        place = Place.around(at, side, side, 0, scene.staging.context.magnify)
        sign, clock = kept("port-price", place, _draw_price, listing.seat_price), layout.clock.box
        in_the_way = scene.state.timeout is not None and place.box.meets(clock)
        yield sign.moved((0, clock.y - place.box.bottom - 2)) if in_the_way else sign


def _draw_title(panel: Panel, world: str) -> None:
    panel.add(Pool(panel.area.centre, _SHADE, 0.55))
    panel.text(name(world), panel.area, _TITLE_SIZE, theme.IVORY, CENTRE, DISPLAY)


def _draw_price(panel: Panel, price: int) -> None:
    panel.add(Stud(panel.area.centre, _PRICE, theme.PANEL, theme.GOLD))
    panel.word(str(price), panel.area.centre, colour=theme.GOLD)
