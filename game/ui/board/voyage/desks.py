"""The board's panels at the edges of a table: the order of play, and each person's plate."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from game.ui.board.voyage import desk_lines, desk_plates
from game.ui.board.voyage.desk_plates import Holdings, RivalPlate
from game.ui.board.voyage.in_hand import Highlights
from game.ui.board.voyage.layouts import ExchangePlace
from game.ui.board.voyage.liveries import colour_of
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import Panel, Place
from game.ui.toolkit.geometry import bounds
from sprites import theme

_RIM: Final = 1.5
"""How far a console reaches beyond what lies on it."""


def panels(scene: Scene[Any], highlights: Highlights, readers: Mapping[ExchangePlace, int]) -> list[Panel]:
    """`readers` says whom each exchange serves."""
    staging, summary = scene.staging, scene.summary

    def describe() -> list[Panel]:
        orders = (_order(scene, each, readers.get(each, each.readers[0])) for each in scene.layout.exchanges)
        return [*_consoles(scene, readers), *orders, *_plates(scene, highlights), *_kept_in_sight(scene)]

    people = [viewer.language for viewer in staging.viewers.all()], [seat.level for seat in scene.seats]
    facts = (
        scene.layout,
        scene.state,
        [*map(scene.money, summary.players)],
        highlights.drawers,
        [*readers.values()],
        people,
    )
    return staging.maker.cached("desks", facts, describe)


def _consoles(scene: Scene[Any], readers: Mapping[ExchangePlace, int]) -> Iterator[Panel]:
    """The ground beneath each exchange and desk, in its reader's colour. It is in one piece where they lie abreast."""
    for exchange in scene.layout.exchanges:
        desks = {who: desk for who in exchange.readers if (desk := scene.layout.stations[who].desk)}
        reader = readers.get(exchange, exchange.readers[0])
        market = bounds([exchange.place.box, desks[reader].order.box])
        grounds = [(reader, market), *((who, desk.whole.box) for who, desk in desks.items())]
        if len(desks) == 1 and exchange.place.turns % 2 == 0:
            grounds = [(reader, bounds([box for _who, box in grounds]))]
        for index, (who, box) in enumerate(grounds):
            place, colour = (
                Place(box.inset(-_RIM), exchange.place.turns),
                colour_of(scene.state, _player_of(scene, who)),
            )
            yield scene.staging.maker.kept(
                f"console{place.turns}/{index}", place, _draw_console, colour, who == scene.state.turn
            )


def _draw_console(panel: Panel, colour: theme.Colour, lit: bool) -> None:
    fill = theme.mix(theme.PANEL, theme.deep(colour), 0.5 if lit else 0.22)
    panel.plate(panel.area, fill, theme.GOLD if lit else theme.BRONZE, 12, 1 if lit else 0.3)


def _order(scene: Scene[Any], exchange: ExchangePlace, reader: int) -> Panel:
    """One player alone has the pile there instead."""
    desk, kept, summary = scene.layout.stations[reader].desk, scene.staging.maker_for(reader).kept, scene.summary
    assert desk
    key = f"order{desk.order.turns}"
    if len(summary.players) == 1:
        return kept(key, desk.order, desk_lines.draw_display, summary.heading, summary.on_display)
    fields, now = scene.state.track.fields, scene.state.now
    turns = tuple(desk_lines.OrderEntry.of(each, fields[each.player] == now) for each in summary.players)
    return kept(key, desk.order, desk_lines.draw_order, turns, reader if len(exchange.readers) == 1 else None)


def _player_of(scene: Scene[Any], viewer: int) -> int:
    """An onlooker goes by the corporation that the company plays."""
    return viewer if viewer < len(scene.seats) else next(who for who, dock in enumerate(scene.layout.docks) if dock)


def _plates(scene: Scene[Any], highlights: Highlights) -> Iterator[Panel]:
    stations, players = scene.layout.stations, {each.player: each for each in scene.summary.players}
    for who, station in enumerate(stations):
        covered = who in highlights.drawers or who not in players
        on_the_desk = bool(station.desk and station.desk.whole.box.holds(station.facts.box.centre))
        if station.desk and not (covered and on_the_desk):
            own = players[_player_of(scene, who)]
            plate = Holdings.of(own, scene.money(own))
            yield scene.staging.maker_for(who).kept(f"plate{who}", station.facts, desk_plates.draw_own, plate)


def _kept_in_sight(scene: Scene[Any]) -> Iterator[Panel]:
    for who, station in enumerate(scene.layout.stations):
        if station.desk and station.desk.aside and len(scene.seats) > 1:
            yield rivals(scene, who, station.desk.aside)


def rivals(scene: Scene[Any], reader: int, place: Place, latest: str = "") -> Panel:
    """The other players, in the order of their seats so that they stay where they are, and what is on display.

    `latest` is the corporation that acted last.
    """
    summary, maker = scene.summary, scene.staging.maker_for(reader)
    others = sorted((each for each in summary.players if each.player != reader), key=lambda each: each.player)
    listed = tuple(
        RivalPlate(Holdings.of(each, each.money), scene.portrait(each.player), each.deeds, each.livery == latest)
        for each in others
    )
    shown = listed, summary.heading, summary.on_display
    return maker.kept(f"rivals{reader}", place, desk_plates.draw_rivals, *shown, place == scene.layout.docks[reader])
