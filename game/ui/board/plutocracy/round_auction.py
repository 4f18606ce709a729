"""The Initial Auction among people on several sides: planets and ships in the middle, and the bids at each edge."""

from collections.abc import Callable, Sequence
from math import pi, sin
from typing import Final, NamedTuple

from game.rules.board import BODIES, PLANETS
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.tables import INITIAL_AUCTION
from game.seat.plutocracy import about, facts
from game.text.message import Words, _
from game.text.names import name
from game.ui.board.plutocracy import world_medals
from game.ui.board.voyage.medals import Medal, draw_medal, draw_pips
from game.ui.board.voyage.rim import at_the_stations, for_each_reader
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box, Place
from game.ui.toolkit.panel import CENTRE, Icon, Item, Panel, Word, english_row_width
from sprites import theme
from sprites.marks import Arc
from sprites.space import Body, Glow, Rays, Ship
from sprites.text import DISPLAY

_BIDS: Final = (720, 122)
_FLOOR: Final = (980, 470)
_PAD: Final = 190
"""The diameter of a landing pad."""
_PLANET_ROW: Final = 76
_PIPS: Final = 44
_SHIP: Final = 116
_FROM_ABOVE: Final = 0.9


class Lot(NamedTuple):
    place: int
    holder: str | None = None
    bid: int = 0
    own_end: int = 0
    chosen: bool = False

    @property
    def colour(self) -> theme.Colour:
        return theme.CORPORATIONS[self.holder] if self.holder else theme.LINE

    @property
    def terms(self) -> list[Item]:
        return [Icon("bid"), Word(str(self.bid)), 12, Icon("end"), Word(str(self.own_end))]


def about_auction() -> tuple[Words, Words]:
    return name(INITIAL_AUCTION), _(about.TIPS[INITIAL_AUCTION])


def panels(scene: Scene[Plutocracy], lots: Sequence[Lot], height_of: Callable[[int], float]) -> list[Panel]:
    """`height_of` says how far a place's ship still has to come down, from 1 to 0."""
    layout, staging = scene.layout, scene.staging
    edges, room = at_the_stations(layout.sky, layout, _BIDS, (0, 0)), layout.sky
    for side in layout.sides:
        room = (room.cut_bottom, room.cut_left, room.cut_top, room.cut_right)[side](_BIDS[1] + theme.GAP)[1]
    floor = Place.around(room.centre, *_FLOOR, 0, min(1.2, room.w / _FLOOR[0], room.h / _FLOOR[1]))
    row, markets = floor.inside.cut_bottom(_PAD + theme.PAD)
    art, ships = staging.maker.live("auction"), staging.maker.live("effects/ships")
    art.add(Rays(room.centre))
    panels = _markets(scene, floor, markets, art)
    row = Box.around(row.centre, (_PAD + 2 * theme.PAD) * len(lots), row.h)
    for lot, cell in zip(lots, row.columns(len(lots), 0), strict=True):
        place = floor.part(Box.around(cell.centre, _PAD, _PAD))
        panels.append(staging.maker.kept(f"place{lot.place}", place, _draw_pad, lot))
        if lot.holder:
            height, at = height_of(lot.place), place.box.centre
            heading = (layout.stations[scene.state.players.index(lot.holder)].side - 1) * pi / 2
            heading += 0.08 * sin(staging.seconds * 1.6 + lot.place)
            art.add(Glow(at, 2 * _PAD, theme.mix(lot.colour, theme.SPACE, 0.35)))
            size = 1 + _FROM_ABOVE * height
            ships.add(Ship(lot.holder, at, _SHIP * floor.scale, heading, burn=float(height > 0), share=size))
    bids = for_each_reader(staging, lambda who: staging.maker.kept(f"bids{who}", edges[who], _draw_bids, lots))
    return [art, *panels, ships, *bids]


def _markets(scene: Scene[Plutocracy], floor: Place, box: Box, art: Panel) -> list[Panel]:
    maker, panels = scene.staging.maker, []
    for planet, cell in zip(PLANETS, box.columns(len(PLANETS), 0), strict=True):
        sky, label = cell.cut_top(_PLANET_ROW)
        size = scene.system.view.diameter(planet) * scene.system.view.projection.scale
        art.add(Body(BODIES[planet], floor.to_stage(sky.centre), size, scene.staging.seconds / 18))
        medal = world_medals.medal(scene, planet)
        fit = min(1.0, (label.w - theme.GAP) / medal.size[0], label.h / medal.size[1])
        place = Place.around(floor.to_stage(label.centre), *medal.size, 0, floor.scale * fit)
        panels.append(maker.kept(f"market{planet}", place, _draw_market, medal, scene.state, planet))
    return panels


def _draw_market(panel: Panel, medal: Medal, state: Plutocracy, planet: int) -> None:
    draw_medal(panel, medal, theme.BODIES[BODIES[planet]], False)
    panel.topic(panel.area, lambda: about.about_market(facts.market(state, planet)))


def _draw_pad(panel: Panel, lot: Lot) -> None:
    at, radius, rim = panel.area.centre, _PAD / 2 - 4, theme.GOLD if lot.chosen else lot.colour
    panel.disc(at, radius - 8, theme.mix(theme.PANEL, lot.colour, 0.14))
    panel.add(Arc(at, radius, 10, rim, 0.5, dashes=36))
    panel.disc(at, radius - 8, rim, 5 if lot.chosen else 2)
    for corner in (panel.area.cut_top(_PIPS)[0].cut_left(_PIPS), panel.area.cut_bottom(_PIPS)[0].cut_right(_PIPS)):
        draw_pips(panel, corner[0], lot.place, theme.GOLD)
    if lot.holder is None:
        panel.icon("bid", at, 64, alpha=90)
    panel.topic(panel.area, about_auction)


def _draw_bids(panel: Panel, lots: Sequence[Lot]) -> None:
    panel.magnify = 1.0
    frames.deco(panel, panel.area, theme.OLD_GOLD, 2)
    panel.topic(panel.area, about_auction)
    title, row = panel.area.inset(theme.GAP, 6).cut_top(36, 2)
    panel.text(name(INITIAL_AUCTION), title, theme.BODY, theme.GOLD, CENTRE, DISPLAY)
    for lot, cell in zip(lots, row.columns(len(lots), 4), strict=True):
        edge = theme.GOLD if lot.chosen else lot.colour
        panel.plate(cell, theme.mix(theme.PANEL, lot.colour, 0.14), edge, thick=3 if lot.chosen else 1)
        upper, lower = cell.inset(4).rows(2, 0)
        holder = [Icon(lot.holder)] if lot.holder else []
        panel.row([Word(_("Place {place}", place=lot.place), theme.GOLD), *holder], upper, align=CENTRE)
        if lot.holder:
            panel.row(lot.terms if english_row_width(lot.terms) < lower.w else lot.terms[:2], lower, align=CENTRE)
        else:
            panel.word("–", lower.centre, colour=theme.MUTED)
