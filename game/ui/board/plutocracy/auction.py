"""The Initial Auction in place of the map: a pedestal for each place, beneath the planets that are to be had."""

from functools import partial
from math import pi, sin
from typing import Final

from game.rules.board import BODIES, PLANETS
from game.rules.plutocracy import Plutocracy, events, opening
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import about, facts
from game.text.message import _
from game.text.names import name
from game.ui.board.plutocracy import round_auction
from game.ui.board.plutocracy.round_auction import Lot, about_auction
from game.ui.board.plutocracy.world_tags import market_row
from game.ui.board.voyage.board import Highlights
from game.ui.board.voyage.scenes import Scene
from game.ui.board.voyage.tags import Group, Tag, draw_tag, world_word
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box, Place, ease
from game.ui.toolkit.panel import CENTRE, Icon, Item, Panel, Word
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.space import Body, Glow, Rays, Ship
from sprites.text import DISPLAY

_HEADING: Final = 84
_MARKETS: Final = 170
_MARKET_WIDTH: Final = 250
_LOT_WIDTH: Final = 290
_PEDESTAL: Final = 190
_LONGEST_SHIP: Final = 170
_DROP: Final = 90


def panels(scene: Scene[Plutocracy], highlights: Highlights) -> list[Panel]:
    state, layout, maker = scene.state, scene.layout, scene.staging.maker
    if state.phase != t.BIDDING:
        return []
    lots = _lots(state, highlights)
    if layout.all_round:
        return round_auction.panels(scene, lots, partial(_height, scene))
    dock, area = layout.docks[0], layout.sky if layout.table else layout.map
    if layout.staged and dock and not layout.table:
        area = layout.sky._replace(h=dock.box.y - layout.sky.y - 52)
    frame = Place(area, scene.facing, layout.scale)
    heading, room = frame.inside.cut_top(_HEADING)
    art = maker.live("auction")
    panels = [
        maker.kept("auction-title", frame.part(Box.around(heading.centre, min(room.w, 900), _HEADING)), _draw_title)
    ]
    if layout.staged:
        # Facing a table's short side, the planets take two rows.
        markets, room = room.cut_top(_MARKETS * (1 + (room.h > room.w)))
        panels += _markets(
            scene, frame, Box.around(markets.centre, min(room.w, _MARKET_WIDTH * len(PLANETS)), markets.h), art
        )
        art.marks.insert(0, Rays(frame.to_stage((room.centre[0], room.bottom - _PEDESTAL))))
    count = len(state.bids)
    floor = Box.around(room.centre, min(room.w, _LOT_WIDTH * count), min(room.h, 440))
    for lot, column in zip(lots, floor.columns(count, theme.PAD if layout.staged else 4), strict=True):
        pedestal, above = column.cut_bottom(_PEDESTAL)
        if lot.holder:
            art.add(*_ship(scene, frame, above, lot.place, lot.holder))
        panels.append(maker.kept(f"place{lot.place}", frame.part(pedestal), _draw_lot, lot))
    return [art, *panels]


def _lots(state: Plutocracy, highlights: Highlights) -> list[Lot]:
    in_hand = int(highlights.move.name) if highlights.move and highlights.move.verb == "bid" else 0
    return [
        Lot(place, state.players[bid[0]], bid[1], opening.end_after_bid(state, bid[1]), place == in_hand)
        if bid
        else Lot(place, chosen=place == in_hand)
        for place, bid in enumerate(state.bids, 1)
    ]


def _markets(scene: Scene[Plutocracy], frame: Place, box: Box, art: Panel) -> list[Panel]:
    """A bid is for the choice among these, so they stay in sight."""
    panels, cells = [], box.columns(len(PLANETS))
    if box.h > _MARKETS:
        upper, lower = box.rows(2, 0)
        cells = [*upper.columns(3), *lower.inset(box.w / 6, 0).columns(2)]
    for planet, cell in zip(PLANETS, cells, strict=True):
        label, sky = cell.cut_bottom(70)
        key = BODIES[planet]
        size = scene.system.view.diameter(planet) * scene.system.view.projection.scale
        art.add(Body(key, frame.to_stage(sky.centre), size, scene.staging.seconds / 18))
        tag = Tag([[Group([world_word(key)])], market_row(scene.state, planet, scene.state)])
        label = label.inset(min(10, max(0, label.w - tag.size[0]) / 2), 0)
        fit = min(1.0, label.w / tag.size[0])
        place = Place.around(frame.to_stage(label.centre), label.w / fit, label.h, frame.turns, frame.scale * fit)
        panels.append(scene.staging.maker.kept(f"market{planet}", place, _draw_market, tag, scene.state, planet))
    return panels


def _height(scene: Scene[Plutocracy], place: int) -> float:
    """A new bid's ship comes down on its pedestal, from 1 to 0."""
    event = scene.director.event
    landing = isinstance(event, events.Bid) and event.place == place and not scene.staging.reduced_motion
    return 1 - ease(1.5 * (scene.director.progress(events.Bid) or 0)) if landing else 0.0


def _ship(scene: Scene[Plutocracy], frame: Place, box: Box, place: int, holder: str) -> list[DrawCommand]:
    staging, height = scene.staging, _height(scene, place)
    length = min(_LONGEST_SHIP, box.h - 30, box.w) * frame.scale
    hover = 5 * sin(staging.seconds * 1.6 + place)
    at = frame.to_stage((box.centre[0], box.bottom - length / frame.scale / 2 - 22 - _DROP * height + hover))
    glow = Glow(at, 1.9 * length, theme.mix(theme.CORPORATIONS[holder], theme.SPACE, 0.35))
    return [glow, Ship(holder, at, length, (frame.turns - 1) * pi / 2, burn=float(height > 0))]


def _draw_title(panel: Panel) -> None:
    panel.magnify = 1.0
    title, line = panel.area.cut_top(68)
    panel.text(name(t.INITIAL_AUCTION), title, 58, theme.GOLD, CENTRE, DISPLAY)
    frames.rule(panel, line)
    panel.topic(panel.area, about_auction)


def _draw_market(panel: Panel, tag: Tag, state: Plutocracy, planet: int) -> None:
    draw_tag(panel, panel.area, planet, tag)
    panel.topic(panel.area, lambda: about.about_market(facts.market(state, planet)))


def _draw_lot(panel: Panel, lot: Lot) -> None:
    panel.magnify = 1.0
    colour = lot.colour
    fill = theme.mix(theme.PANEL, colour, 0.1)
    frames.deco(panel, panel.area, theme.GOLD if lot.chosen else colour, 4 if lot.chosen else 2, fill)
    panel.topic(panel.area, about_auction)
    title, holder, terms = panel.area.inset(10, 12).rows(3, 0)
    panel.text(_("Place {place}", place=lot.place), title, theme.HEADING, theme.GOLD, CENTRE, DISPLAY)
    if lot.holder is None:
        panel.text(_("No bid yet"), holder._replace(h=2 * holder.h), theme.BODY, theme.MUTED, CENTRE)
        return
    who: list[Item] = [Icon(lot.holder), Word(name(lot.holder), colour)]
    panel.row(who if holder.w > 150 else who[:1], holder, 34, CENTRE)
    panel.row(lot.terms if terms.w > 150 else lot.terms[:2], terms, 34, CENTRE)
