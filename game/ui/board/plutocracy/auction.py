"""The Initial Auction on the empty orrery: a stand for each place's ship.

A stand is a card that names the bid. For people on several sides of a table it is a landing pad without words, and the
cards lie at each person's edge.
"""

from collections.abc import Sequence
from math import pi, sin
from typing import Final, NamedTuple

from game.rules.plutocracy import Plutocracy, events, opening
from game.rules.plutocracy.tables import INITIAL_AUCTION
from game.text import Words, _, name
from game.text.variants import variant_text
from game.ui.board.voyage.in_hand import Highlights
from game.ui.board.voyage.scenes import Scene
from game.ui.board.voyage.seat_areas import cards_at_the_edges, clear_of_desks, room_between
from game.ui.toolkit import CENTRE, Box, Icon, Item, Panel, Place, Word, ease, frames
from game.ui.toolkit.widgets import Column, EvenRow, Spans, Text, Widget, fill, heading
from sprites import theme
from sprites.baked import Baked
from sprites.marks import Arc, Dots
from sprites.solids import PIPS
from sprites.space import Glow, Ship
from sprites.text import DISPLAY, PLAIN

_STAND: Final = (290, 160)
_PLINTH: Final = (180, 65)
_SHIP: Final = 170
_DROP: Final = 90
_ROUND_FLOOR: Final = (900, 230)
_LEAST_FLOOR: Final = 900
_LEAST_HEIGHT: Final = 350
_LEAST_STAND: Final = 116
_PAD: Final = 190
_SALEROOM: Final = (1000, 500)
"""Its largest size."""
_TITLE: Final = 64
_FRAME: Final = 22
_PIPS: Final = 44


class Lot(NamedTuple):
    """A place in the order of choosing, and the bid that holds it."""

    place: int
    chosen: bool
    holder: str = ""
    bid: int = 0
    own_end: int = 0

    @property
    def colour(self) -> theme.Colour:
        return theme.CORPORATIONS[self.holder] if self.holder else theme.LINE


def panels(scene: Scene[Plutocracy], highlights: Highlights) -> list[Panel]:
    layout, maker, lots = scene.layout, scene.staging.maker, _lots(scene.state, highlights)
    floor, words = _floor_in_the_round(scene, lots) if layout.all_round else _saleroom(scene)
    beneath, over = ([], words) if layout.all_round else (words, [])
    art, ships = maker.live("auction"), maker.live("effects/ships")
    width, height = (_PAD + 2 * theme.PAD, _PAD) if layout.all_round else (_STAND[0], _STAND[1] + _SHIP + 60)
    room = floor.inside
    row = Box.around(room.centre, min(room.w, width * len(lots)), min(room.h, height))
    shown: list[Panel] = []
    for lot, cell in zip(lots, row.columns(len(lots), theme.PAD), strict=True):
        stand, above = cell.cut_bottom(min(_STAND[1], max(_LEAST_STAND, 0.5 * cell.h)))
        if layout.all_round:
            stand = above = Box.around(cell.centre, _PAD, _PAD)
        draw = _draw_pad if layout.all_round else _draw_stand
        shown.append(maker.kept(f"place{lot.place}", floor.part(stand), draw, lot))
        if not layout.all_round:
            plinth = Box.around((above.centre[0], above.bottom - _PLINTH[1] / 2), *_PLINTH)
            shown.append(maker.kept(f"plinth{lot.place}", floor.part(plinth), _draw_plinth))
        if lot.holder:
            ship = _ship(scene, lot, floor.part(above))
            glow = 2 * (_PAD if layout.all_round else ship.length)
            art.add(Glow(ship.at, glow, theme.mix(lot.colour, theme.SPACE, 0.35)))
            ships.add(ship)
    return [*beneath, art, *shown, ships, *over]


def _lots(state: Plutocracy, highlights: Highlights) -> list[Lot]:
    in_hand = int(highlights.move.name) if highlights.move and highlights.move.verb == "bid" else 0
    return [
        Lot(place, place == in_hand, state.players[bid[0]], bid[1], opening.end_after_bid(state, bid[1]))
        if bid
        else Lot(place, place == in_hand)
        for place, bid in enumerate(state.bids, 1)
    ]


def _saleroom(scene: Scene[Plutocracy]) -> tuple[Place, list[Panel]]:
    """It leaves the near part of the rim in sight, since the bids move each player's THE END along it."""
    layout, plate = scene.layout, scene.layout.map
    width = min(layout.sky.w, max(0.7 * plate.w, _LEAST_FLOOR * layout.scale))
    top = layout.sky.y + theme.PAD
    height = min(layout.sky.bottom - top, max(plate.bottom - 0.16 * plate.h - top, _LEAST_HEIGHT))
    area = Box(plate.centre[0] - width / 2, top, width, height)
    frame = Place(layout.sky if scene.facing else area, scene.facing, layout.scale)
    frame = frame.part(Box.around(frame.inside.centre, *map(min, frame.inside[2:], _SALEROOM)))
    room = scene.staging.maker.kept("auction-title", frame, _draw_saleroom)
    return frame.part(frame.inside.inset(_FRAME + theme.GAP, _FRAME).cut_top(_TITLE - theme.GAP)[1]), [room]


def _floor_in_the_round(scene: Scene[Plutocracy], lots: Sequence[Lot]) -> tuple[Place, list[Panel]]:
    layout, staging = scene.layout, scene.staging
    sky = staging.maker.cached("clear sky", layout, lambda: clear_of_desks(layout.sky, layout.stations))

    def find_places() -> list[Place]:
        size = staging.size_of(_bids(lots, staging.context.magnify), 720)
        sizes = [size if area.dock else (0, 0) for area in layout.stations]
        return cards_at_the_edges(sky, layout.stations, sizes)

    places = staging.maker.cached("bids", layout, find_places)
    room, (width, height) = room_between(sky, places), _ROUND_FLOOR
    bids = [staging.maker_for(who).kept(f"bids{who}", places[who], _draw_bids, lots) for who in staging.viewers.seated]
    return Place.around(room.centre, width, height, 0, min(1.2, room.w / width, room.h / height)), bids


def _ship(scene: Scene[Plutocracy], lot: Lot, cell: Place) -> Ship:
    """A new bid's ship comes down on its stand. On a pad it is seen from above, and points away from its owner."""
    staging, event, box = scene.staging, scene.director.event, cell.inside
    landing = isinstance(event, events.Bid) and event.place == lot.place and not staging.reduced_motion
    height = 1 - ease(1.5 * (scene.director.progress(events.Bid) or 0)) if landing else 0.0
    sway, burn = sin(staging.seconds * 1.6 + lot.place), float(height > 0)
    if scene.layout.all_round:
        heading = (scene.layout.stations[scene.state.players.index(lot.holder)].side - 1) * pi / 2 + 0.08 * sway
        return Ship(lot.holder, cell.box.centre, 0.6 * _PAD * cell.scale, heading, burn=burn, share=1 + 0.9 * height)
    length = max(40, min(_SHIP, box.h - 36, box.w))
    at = cell.to_stage((box.centre[0], box.bottom - length / 2 - 32 - _DROP * height + 5 * sway))
    return Ship(lot.holder, at, length * cell.scale, (cell.turns - 1) * pi / 2, burn=burn)


def _about() -> tuple[Words, Words]:
    return name(INITIAL_AUCTION), variant_text(INITIAL_AUCTION).tip


def _draw_saleroom(panel: Panel) -> None:
    frames.card(panel, panel.area)
    fill(panel, heading(name(INITIAL_AUCTION)).explained(_about), panel.area.inset(48, _FRAME).cut_top(_TITLE)[0])


def _draw_plinth(panel: Panel) -> None:
    panel.add(Baked("salon/pad.webp", panel.area))


def _card(lot: Lot, *lines: Widget) -> Widget:
    def ground(panel: Panel, box: Box) -> None:
        edge, tint = theme.GOLD if lot.chosen else lot.colour, theme.mix(theme.PANEL, lot.colour, 0.12)
        frames.deco(panel, box, edge, 4 if lot.chosen else 2, tint)

    return Column(*lines, gap=0, align=CENTRE).padded(theme.GAP, 4).over(ground).explained(_about)


def _terms(lot: Lot, size: int) -> Widget:
    terms: list[Item] = [Icon("bid"), Word(str(lot.bid)), 6, Icon("end"), Word(str(lot.own_end))]
    return Spans(terms if lot.holder else [Word("–", theme.MUTED, PLAIN)], size, CENTRE)


def _draw_stand(panel: Panel, lot: Lot) -> None:
    title = Text(_("Place {place}", place=lot.place), theme.HEADING, theme.GOLD, CENTRE, DISPLAY, lines=1)
    holder = Spans([Icon(lot.holder), Word(name(lot.holder), lot.colour)], 32, CENTRE)
    vacant = Text(_("No bid yet"), theme.BODY, theme.MUTED, CENTRE).growing(2)
    lines = (holder.growing(), _terms(lot, 34).growing()) if lot.holder else (vacant,)
    fill(panel, _card(lot, title.growing(), *lines))


def _bids(lots: Sequence[Lot], magnify: float, brief: bool = False) -> Widget:
    """Large text gets a third line, since the card cannot be wider. The `brief` form has only figures and icons."""

    def card(lot: Lot) -> Widget:
        title, holder = Word(_("Place {place}", place=lot.place), theme.GOLD), [Icon(lot.holder)] * bool(lot.holder)
        if brief:
            title = Word(f"{lot.place}.", theme.GOLD)
        if magnify > 1 or brief:
            bid: list[Item] = (
                [*holder, Icon("bid", share=0.8), Word(str(lot.bid))] if holder else [Word("–", theme.MUTED, PLAIN)]
            )
            end: list[Item] = [Icon("end"), Word(str(lot.own_end))] if holder else []
            lines: Sequence[list[Item]] = ([title, *holder], bid[len(holder) :]) if brief else ([title], bid, end)
            return _card(lot, *(Spans(line, align=CENTRE) for line in lines))
        return _card(lot, Spans([title, *holder], align=CENTRE), _terms(lot, theme.SMALL))

    title = Text(name(INITIAL_AUCTION), theme.BODY, theme.GOLD, CENTRE, DISPLAY, lines=1)
    content = Column(title, EvenRow(*map(card, lots), gap=4).growing(), gap=2).padded(theme.GAP, 6)
    return content.over(lambda panel, box: frames.deco(panel, box, theme.OLD_GOLD, 2)).explained(_about)


def _draw_bids(panel: Panel, lots: Sequence[Lot]) -> None:
    least, wanted = _bids(lots, panel.magnify).width(panel)
    brief = (wanted if panel.magnify > 1 else least) > panel.area.w
    fill(panel, _bids(lots, panel.magnify, brief))


def _draw_pad(panel: Panel, lot: Lot) -> None:
    at, radius, rim = panel.area.centre, _PAD / 2 - 4, theme.GOLD if lot.chosen else lot.colour
    panel.disc(at, radius - 8, theme.mix(theme.PANEL, lot.colour, 0.14))
    panel.add(Arc(at, radius, 10, rim, 0.5, dashes=36))
    panel.disc(at, radius - 8, rim, 5 if lot.chosen else 2)
    for corner in (0, _PAD - _PIPS):
        _draw_pips(panel, Box(corner, corner, _PIPS, _PIPS), lot.place)
    if not lot.holder:
        panel.icon("bid", at, 64, alpha=90)
    panel.topic(panel.area, _about)


def _draw_pips(panel: Panel, box: Box, count: int) -> None:
    """The face of a die, which reads the same from every side."""
    (x, y), step = box.centre, box.w * 0.27
    panel.plate(box, theme.GOLD, None, box.w * 0.14)
    panel.add(Dots([(x + dx * step, y + dy * step) for dx, dy in PIPS[count]], box.w * 0.105, theme.SPACE))
