"""The layout of a table. It depends on who sits where, and never on who is to move."""

from functools import lru_cache
from itertools import zip_longest

from game.match.seats import SeatSpot
from game.ui.board.voyage.layouts import ExchangePlace, Layout, PanelSizes
from game.ui.board.voyage.placing import fit
from game.ui.board.voyage.seat_areas import lay_table
from game.ui.toolkit import Box, Place


@lru_cache(maxsize=4)
def table(
    whole: Box,
    sides: tuple[int, ...],
    docked: tuple[bool, ...],
    halves: tuple[int, ...],
    sizes: PanelSizes,
    magnify: float = 1.0,
) -> Layout:
    """Takes for each player and onlooker their side, whether they have a desk, and their half of the edge."""
    spots = [SeatSpot(*spot) for spot in zip_longest(sides, halves, fillvalue=0)]
    stations, exchanges, middle, notice = lay_table(whole, spots, docked, magnify, sizes.notice)
    readers = tuple(sorted(place.turns for place in exchanges))
    view = Place(middle, readers[0])
    strip, sky = (view.part(box).box for box in view.inside.cut_top(sizes.strip))
    map_box, slant = fit(sky, table=True)
    return Layout(
        table=True,
        map=map_box,
        strip=strip,
        players=tuple(station.facts for station in stations),
        docks=tuple(station.dock for station in stations),
        exchanges=tuple(ExchangePlace(*each) for each in exchanges.items()),
        clock=Place(Box.around(sky.centre, 0, 0)),
        sky=sky,
        over_the_sky=tuple(box for station in stations for box in station.boxes if box.meets(sky.inset(1))),
        notice=notice,
        slant=slant,
        stations=stations,
        sides=readers,
        lanes=tuple(station.desk and station.desk.lane for station in stations),
    )
