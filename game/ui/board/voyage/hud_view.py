"""The board's panels round the map: the exchanges, and on the couch the plates, the display and the time."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.rules.board import BODIES, NOWHERE
from game.seat.voyage.destinations import Destinations
from game.seat.voyage.summary import Listing
from game.ui.board.voyage import desks, exchange, plates
from game.ui.board.voyage.in_hand import Highlights
from game.ui.board.voyage.layouts import ExchangePlace
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import Panel

Listings = Callable[[Any, int, Mapping[int, Any]], tuple[Listing, ...]]
"""Takes a position, its reader, and for some bodies the position in which the reader would arrive there."""


class HudView:
    def __init__(self, scene: Scene[Any], listings: Listings) -> None:
        self._scene = scene
        self._listings = listings
        self._readers: dict[ExchangePlace, int] = {}

    def arrange(self, highlights: Highlights) -> None:
        scene, glides = self._scene, self._scene.staging.glides
        for rank, player in enumerate(scene.summary.players):
            glides.aim(("rank", player.player), rank, quickly=True)
            glides.aim(("money", player.player), player.money or 0)
        self._readers = {each: self._reader(each, highlights) for each in scene.layout.exchanges}
        scene.staging.viewers.served = frozenset(self._readers.values())

    def _reader(self, place: ExchangePlace, highlights: Highlights) -> int:
        """Whoever is choosing; else the mover; else whoever read it last."""
        candidates = *highlights.destinations, self._scene.state.turn, self._readers.get(place), *place.readers
        return next(player for player in candidates if player is not None and player in place.readers)

    def panels(self, highlights: Highlights) -> list[Panel]:
        scene, steady = self._scene, partial(self._scene.staging.steady, cue=highlights)
        at_desks = partial(desks.panels, scene, highlights, self._readers)
        own = steady("plates", at_desks if scene.layout.table else partial(self._beside_the_map, highlights))
        exchanges = (steady(place, partial(self._exchange, place, highlights)) for place in scene.layout.exchanges)
        return [*own, *(panel for each in exchanges for panel in each)]

    def _exchange(self, place: ExchangePlace, highlights: Highlights) -> list[Panel]:
        scene, state = self._scene, self._scene.state
        viewer = self._readers.get(place, place.readers[0])
        # An onlooker reads it as the first person does.
        reader = viewer if viewer < len(scene.seats) else next(iter(highlights.destinations), 0)
        ways, maker = highlights.destinations.get(viewer, Destinations()), scene.staging.maker_for(viewer)

        def make() -> list[Panel]:
            listings = self._listings(state, reader, ways.futures)
            acting = reader == state.turn and state.track.order[:1] == [reader]
            here = state.body_on(state.ships[reader]) if acting else NOWHERE
            reading = exchange.ExchangeView(reader, BODIES[here] * (here != NOWHERE), self._changed())
            if scene.layout.table:
                reading = reading._replace(lit=viewer == state.turn or ways.chosen != NOWHERE, framed=False)
            return exchange.panels(maker, place.place, listings, reading, ways, highlights.choose)

        return maker.cached(("row", place), (state, scene.before_the_change, reader, ways, highlights.choose), make)

    def _changed(self) -> frozenset[tuple[str, str]]:
        state, before = self._scene.state, self._scene.before_the_change
        if before is state:
            return frozenset()
        return frozenset(
            (now.key, quote.key)
            for now, was in zip(self._scene.worlds.values(), self._listings(before, 0, {}), strict=True)
            for quote, old in zip(now.quotes, was.quotes, strict=False)
            if quote.label and quote.value != old.value
        )

    def _beside_the_map(self, highlights: Highlights) -> list[Panel]:
        scene, layout, summary = self._scene, self._scene.layout, self._scene.summary
        kept = scene.staging.maker.kept
        # The plate that moves down the column passes behind the others.
        panels = [*map(partial(self._plate, highlights), reversed(range(len(summary.players))))]
        if layout.calendar:
            panels.append(kept("calendar", layout.calendar, plates.draw_calendar, summary.time, summary.next_event))
        if layout.display and summary.on_display:
            panels.append(kept("display", layout.display, plates.draw_display, summary.heading, summary.on_display))
        if layout.tie_break and summary.tie_break:
            panels.append(kept("tie-break", layout.tie_break, plates.draw_tie_break, summary.tie_break))
        return panels

    def _plate(self, highlights: Highlights, rank: int) -> Panel:
        scene = self._scene
        player, home = scene.summary.players[rank], scene.layout.players[0]
        who, note = player.player, highlights.notes.get(player.player, ())
        plate = plates.PlayerPlate(player, scene.portrait(who), scene.money(player), note, who == scene.summary.latest)
        panel = scene.staging.maker.kept(f"plate{who}", home, plates.draw_plate, plate)
        return panel.moved((0, scene.plate_of(who).box.y - home.box.y))
