"""The Initial Auction in place of the map: a pedestal for each place, beneath the planets that are to be had."""

from math import pi, sin
from typing import Final, NamedTuple

from game.rules.board import BODIES, PLANETS
from game.rules.plutocracy import Plutocracy, events, opening
from game.rules.plutocracy import tables as t
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box, Place, ease
from game.ui.kit.sheet import CENTRE, Icon, Item, Sheet, Word
from game.ui.names import name
from game.ui.plutocracy import about, facts
from game.ui.plutocracy.world_tags import market_row
from game.ui.voyage.board import Highlights
from game.ui.voyage.scenes import Scene
from game.ui.voyage.tags import Group, Tag, draw_tag, world_word
from sprites import theme
from sprites.canvas import Mark
from sprites.space import Body, Glow, Rays, Ship
from sprites.text import DISPLAY

_HEADING: Final = 84
_MARKETS: Final = 170
_MARKET_WIDTH: Final = 250
_LOT_WIDTH: Final = 290
_PEDESTAL: Final = 190
_LONGEST_SHIP: Final = 170
_DROP: Final = 90


class _Lot(NamedTuple):
    place: int
    holder: str | None = None
    bid: int = 0
    own_end: int = 0
    chosen: bool = False


def sheets(scene: Scene[Plutocracy], highlights: Highlights) -> list[Sheet]:
    state, layout, maker = scene.state, scene.layout, scene.staging.maker
    if state.phase != t.BIDDING:
        return []
    dock = layout.docks[0]
    area = layout.sky._replace(h=dock.box.y - layout.sky.y - 52) if layout.staged and dock else layout.map
    frame = Place(area, scene.facing, layout.scale)
    heading, room = frame.inside.cut_top(_HEADING)
    art = maker.live("auction")
    panels = [
        maker.panel("auction-title", frame.part(Box.around(heading.centre, min(room.w, 900), _HEADING)), _draw_title)
    ]
    if layout.staged:
        markets, room = room.cut_top(_MARKETS)
        panels += _markets(scene, frame, Box.around(markets.centre, _MARKET_WIDTH * len(PLANETS), _MARKETS), art)
        art.marks.insert(0, Rays(frame.to_stage((room.centre[0], room.bottom - _PEDESTAL))))
    count = len(state.bids)
    floor = Box.around(room.centre, min(room.w, _LOT_WIDTH * count), min(room.h, 440))
    in_hand = int(highlights.move.name) if highlights.move and highlights.move.verb == "bid" else 0
    for place, (bid, column) in enumerate(
        zip(state.bids, floor.columns(count, theme.PAD if layout.staged else 4), strict=True), 1
    ):
        lot = _Lot(place, chosen=place == in_hand)
        pedestal, above = column.cut_bottom(_PEDESTAL)
        if bid:
            lot = _Lot(place, state.players[bid[0]], bid[1], opening.end_after_bid(state, bid[1]), lot.chosen)
            art.add(*_ship(scene, frame, above, place, state.players[bid[0]]))
        panels.append(maker.panel(f"place{place}", frame.part(pedestal), _draw_lot, lot))
    return [art, *panels]


def _markets(scene: Scene[Plutocracy], frame: Place, box: Box, art: Sheet) -> list[Sheet]:
    """A bid is for the choice among these, so they stay in sight."""
    panels = []
    for planet, cell in zip(PLANETS, box.columns(len(PLANETS)), strict=True):
        label, sky = cell.cut_bottom(70)
        key = BODIES[planet]
        size = scene.system.view.diameter(planet) * scene.system.view.projection.scale
        art.add(Body(key, frame.to_stage(sky.centre), size, scene.staging.seconds / 18))
        panels.append(
            scene.staging.maker.panel(
                f"market{planet}", frame.part(label.inset(10, 0)), _draw_market, scene.state, planet
            )
        )
    return panels


def _ship(scene: Scene[Plutocracy], frame: Place, box: Box, place: int, holder: str) -> list[Mark]:
    """A new bid's ship comes down on its pedestal."""
    staging, event = scene.staging, scene.director.event
    landing = isinstance(event, events.Bid) and event.place == place and not staging.reduced_motion
    height = 1 - ease(1.5 * (scene.director.progress(events.Bid) or 0)) if landing else 0.0
    length = min(_LONGEST_SHIP, box.h - 30, box.w) * frame.scale
    hover = 5 * sin(staging.seconds * 1.6 + place)
    at = frame.to_stage((box.centre[0], box.bottom - length / frame.scale / 2 - 22 - _DROP * height + hover))
    glow = Glow(at, 1.9 * length, theme.mix(theme.CORPORATIONS[holder], theme.SPACE, 0.35))
    return [glow, Ship(holder, at, length, (frame.turns - 1) * pi / 2, burn=float(height > 0))]


def _about() -> tuple[str, str]:
    return name(t.INITIAL_AUCTION), _(about.TIPS[t.INITIAL_AUCTION])


def _draw_title(sheet: Sheet) -> None:
    sheet.magnify = 1.0
    title, line = sheet.area.cut_top(68)
    sheet.text(name(t.INITIAL_AUCTION), title, 58, theme.GOLD, CENTRE, DISPLAY)
    widgets.rule(sheet, line)
    sheet.topic(sheet.area, _about)


def _draw_market(sheet: Sheet, state: Plutocracy, planet: int) -> None:
    draw_tag(sheet, sheet.area, planet, Tag([[Group([world_word(BODIES[planet])])], market_row(state, planet, state)]))
    sheet.topic(sheet.area, lambda: about.about_market(facts.market(state, planet)))


def _draw_lot(sheet: Sheet, lot: _Lot) -> None:
    sheet.magnify = 1.0
    colour = theme.CORPORATIONS[lot.holder] if lot.holder else theme.LINE
    fill = theme.mix(theme.PANEL, colour, 0.1)
    widgets.deco(sheet, sheet.area, theme.GOLD if lot.chosen else colour, 4 if lot.chosen else 2, fill)
    sheet.topic(sheet.area, _about)
    title, holder, terms = sheet.area.inset(10, 12).rows(3, 0)
    sheet.text(_("Place {place}", place=lot.place), title, theme.HEADING, theme.GOLD, CENTRE, DISPLAY)
    if lot.holder is None:
        sheet.text(_("No bid yet"), holder._replace(h=2 * holder.h), theme.BODY, theme.MUTED, CENTRE)
        return
    who: list[Item] = [Icon(lot.holder), Word(name(lot.holder), colour)]
    sheet.row(who if holder.w > 150 else who[:1], holder, 34, CENTRE)
    price: list[Item] = [Icon("bid"), Word(str(lot.bid)), 12, Icon("end"), Word(str(lot.own_end))]
    sheet.row(price if terms.w > 150 else price[:2], terms, 34, CENTRE)
