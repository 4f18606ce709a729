"""The board's panels at the edges of a table: the consoles, and each person's plate, calendar and rivals."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from game.text import Words
from game.ui.board.voyage import consoles, desk_plates, rival_cards
from game.ui.board.voyage.desk_plates import OwnPlate
from game.ui.board.voyage.in_hand import Highlights
from game.ui.board.voyage.layouts import ExchangePlace
from game.ui.board.voyage.liveries import colour_of
from game.ui.board.voyage.rival_cards import RivalCard
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import Panel, Place


def panels(scene: Scene[Any], highlights: Highlights, readers: Mapping[ExchangePlace, int]) -> list[Panel]:
    """`readers` says whom each exchange serves. What an open drawer or an onlooker's card would cover is left out."""
    staging, stations, exchanges = scene.staging, scene.layout.stations, scene.layout.exchanges

    def describe() -> list[Panel]:
        onlookers = range(len(scene.seats), len(stations))
        covers = [desk.whole.box for who in (*highlights.drawers, *onlookers) if (desk := stations[who].desk)]
        unfolded = {*highlights.unfolded, *onlookers}
        desks = (
            _desk(scene, who, who in unfolded, readers.get(each, each.readers[0]), each)
            for each in exchanges
            for who in each.readers
        )
        shown = (panel for desk in desks for panel in desk if not any(map(panel.place.box.inset(1).meets, covers)))
        return [*(_console(scene, each, unfolded) for each in exchanges), *shown]

    people = [viewer.language for viewer in staging.viewers.all()], [seat.level for seat in scene.seats]
    purses, opened = [*map(scene.money, scene.summary.players)], (highlights.drawers, highlights.unfolded)
    facts = scene.layout, scene.state, purses, opened, [*readers.values()], people
    return staging.maker.cached("desks", facts, describe)


def _console(scene: Scene[Any], exchange: ExchangePlace, unfolded: Collection[int]) -> Panel:
    state, side, owners = scene.state, exchange.place.turns, exchange.readers[::-1]
    parts = [exchange.place.box, *(box for who in owners for box in scene.layout.stations[who].parts(who in unfolded))]
    colours = [colour_of(state, _player_of(scene, who)) for who in owners]
    movers = (each.player for each in scene.summary.players if each.on_turn and each.player in owners)
    light = next((colour_of(state, who) for who in movers), None)
    place = consoles.place_for(parts, side)
    return scene.staging.maker.kept(f"console{side}", place, consoles.draw_console, parts, colours, light)


def _desk(scene: Scene[Any], who: int, unfolded: bool, served: int, exchange: ExchangePlace) -> Iterator[Panel]:
    """What two people share is in the language of the one whom their exchange serves."""
    station, summary, kept = scene.layout.stations[who], scene.summary, scene.staging.maker_for(who).kept
    desk = station.desk
    assert desk
    own = next(each for each in summary.players if each.player == _player_of(scene, who))
    plate = OwnPlate.of(own, summary, scene.portrait(own.player), scene.money(own))
    shared = len(exchange.readers) > 1 and not desk.folded.rivals
    deeds: tuple[Words, ...] = ()
    if len(summary.players) > 1 and not shared and desk_plates.has_two_lines(desk.calendar):
        deeds, plate = plate.deeds, plate._replace(deeds=())
    yield kept(f"plate{who}", station.facts, desk_plates.draw_own, plate)
    if shared and who != served:
        return
    news = summary.next_event, summary.tie_break, deeds
    yield kept(f"calendar{who}", desk.calendar, desk_plates.draw_calendar, *news)
    place = desk.rivals_at(unfolded)
    if len(summary.players) == 1:
        yield kept(f"display{who}", place, desk_plates.draw_pile, summary.heading, summary.on_display, own.deeds)
    else:
        yield from _rivals(scene, who, place, shared)


def _player_of(scene: Scene[Any], viewer: int) -> int:
    """An onlooker goes by the corporation that the company plays."""
    return viewer if viewer < len(scene.seats) else next(who for who, dock in enumerate(scene.layout.docks) if dock)


def _rivals(scene: Scene[Any], reader: int, place: Place, everybody: bool) -> Iterator[Panel]:
    """A panel for each, so that a move redraws only the cards that it changes."""
    summary, kept = scene.summary, scene.staging.maker_for(reader).kept
    listed = [each for each in summary.players if everybody or each.player != _player_of(scene, reader)]
    for player, (box, rules) in zip(listed, rival_cards.cells(place.inside, len(listed)), strict=True):
        card = RivalCard.of(player, summary, scene.portrait(player.player))
        yield kept(f"rivals{reader}/{player.player}", place.part(box), rival_cards.draw_card, card, rules)
