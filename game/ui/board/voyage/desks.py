"""The board's panels at the edges of a table: each person's plate, calendar and rivals."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.ui.board.voyage import desk_plates, rival_cards
from game.ui.board.voyage.desk_plates import OwnPlate
from game.ui.board.voyage.in_hand import Highlights
from game.ui.board.voyage.layouts import ExchangePlace
from game.ui.board.voyage.rival_cards import RivalCard
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import Panel, Place


def panels(scene: Scene[Any], highlights: Highlights, readers: Mapping[ExchangePlace, int]) -> list[Panel]:
    """`readers` says whom each exchange serves. What an open drawer or an onlooker's card would cover is left out."""
    staging, stations = scene.staging, scene.layout.stations

    def describe() -> list[Panel]:
        onlookers = range(len(scene.seats), len(stations))
        covers = [desk.whole.box for who in (*highlights.drawers, *onlookers) if (desk := stations[who].desk)]
        desks = (
            _desk(scene, who, each, readers.get(each, each.readers[0]))
            for each in scene.layout.exchanges
            for who in each.readers
        )
        return [panel for desk in desks for panel in desk if not any(map(panel.place.box.inset(1).meets, covers))]

    people = [viewer.language for viewer in staging.viewers.all()], [seat.level for seat in scene.seats]
    purses = [*map(scene.money, scene.summary.players)]
    facts = scene.layout, scene.state, purses, highlights.drawers, [*readers.values()], people
    return staging.maker.cached("desks", facts, describe)


def _desk(scene: Scene[Any], who: int, exchange: ExchangePlace, served: int) -> Iterator[Panel]:
    """What two people share is in the language of the one whom their exchange serves."""
    station, summary, kept = scene.layout.stations[who], scene.summary, scene.staging.maker_for(who).kept
    desk = station.desk
    assert desk
    own = next(each for each in summary.players if each.player == _player_of(scene, who))
    plate = OwnPlate.of(own, summary, scene.portrait(own.player), scene.money(own))
    yield kept(f"plate{who}", station.facts, desk_plates.draw_own, plate)
    shared = len(exchange.readers) > 1 and not desk.folds
    if shared and who != served:
        return
    yield kept(f"calendar{who}", desk.calendar, desk_plates.draw_calendar, summary.next_event, summary.tie_break)
    if len(summary.players) == 1:
        yield kept(f"display{who}", desk.rivals, desk_plates.draw_pile, summary.heading, summary.on_display, own.deeds)
    elif not desk.folds:
        yield from rivals(scene, who, desk.rivals, shared)


def _player_of(scene: Scene[Any], viewer: int) -> int:
    """An onlooker goes by the corporation that the company plays."""
    return viewer if viewer < len(scene.seats) else next(who for who, dock in enumerate(scene.layout.docks) if dock)


def rivals(scene: Scene[Any], reader: int, place: Place, everybody: bool = False) -> Iterator[Panel]:
    """A panel for each, so that a move redraws only the cards that it changes."""
    summary, state, kept = scene.summary, scene.state, scene.staging.maker_for(reader).kept
    listed = [each for each in summary.players if everybody or each.player != _player_of(scene, reader)]
    for player, box in zip(listed, rival_cards.boxes(place.inside, len(listed)), strict=True):
        who = player.player
        card = RivalCard.of(player, summary, scene.portrait(who), state.track.fields[who] == state.now)
        yield kept(f"rivals{reader}/{who}", place.part(box), rival_cards.draw_card, card, reader == state.turn)
