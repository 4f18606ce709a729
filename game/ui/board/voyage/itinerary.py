"""A player's card over the map: their sketch stop by stop, and what the step in hand would lead to."""

from collections.abc import Sequence
from math import dist
from typing import Any, Final, NamedTuple

from game.ui.board.voyage import track_view
from game.ui.board.voyage.caption import least_in_the_way
from game.ui.board.voyage.crowding import Footprint
from game.ui.board.voyage.dial import TimeDial
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import LEFT, Box, Icon, Panel, Phrase, Place, Point, Word
from game.ui.toolkit.widgets import Column, Row, Spans, Widget, hug
from sprites import theme

_MOST_GROWTH: Final = 1.08
_ROOMY_LANE: Final = 600
_BETWEEN: Final = 16
_INDENT: Final = 34
_USUAL_LINES: Final = 2
"""It is placed as if it had at least so many, so that it stays where it is from step to step."""
_RIM_BONUS: Final = 0.8
"""How much it prefers the rim of the map, where least goes on."""
_STEPS: Final = 10
"""It may lie in so many places across the sky, and as many up."""


class Itinerary(NamedTuple):
    player: int
    livery: str
    colour: theme.Colour
    paragraphs: tuple[Sequence[Phrase], ...]
    docked: bool
    """The player has a dock in sight."""


def _widget(card: Itinerary, lines: Sequence[Phrase]) -> Widget:
    emblem = Column(Spans([Icon(card.livery, share=0.86)]))
    content = Row(emblem, Column(*map(Spans, lines), gap=0), gap=0).padded(12, 4)
    return content.over(lambda panel, box: panel.plate(box, theme.PANEL, card.colour, 8))


def _wrapped(panel: Panel, card: Itinerary, phrase: Phrase, width: float) -> list[Phrase]:
    """In a narrow lane, a sentence at the end of a phrase goes on in a second line."""
    if _widget(card, [phrase]).width(panel).least <= width or not isinstance(last := phrase[-1], Word):
        return [phrase]
    words = panel.say(last.text).split(" ")
    first, rest = (last._replace(text=" ".join(part)) for part in (words[: len(words) // 2], words[len(words) // 2 :]))
    return [(*phrase[:-1], first), (_INDENT, rest)]


def _lines(panel: Panel, card: Itinerary, width: float) -> list[Phrase]:
    lines: list[Phrase] = []
    for first, *others in filter(None, card.paragraphs):
        lines += _wrapped(panel, card, first, width)
        for each in others:
            extent = _widget(card, [longer := (*lines[-1], _BETWEEN, *each)]).width(panel)
            if (extent.wanted if panel.magnify > 1 else extent.least) <= width:
                lines[-1] = longer
            else:
                lines += _wrapped(panel, card, (_INDENT, *each) if len(card.paragraphs) > 1 else each, width)
    return lines


def itinerary_on_the_map(
    scene: Scene[Any], card: Itinerary, ships: Sequence[Footprint], taken: Sequence[Box]
) -> tuple[Panel, Box]:
    """The card, and the room that is kept for it."""
    key, maker, layout = f"itinerary{card.player}", scene.staging.maker_for(card.player), scene.layout
    panel = maker.panel(key, scene.frame_for(card.player))
    if len(card.paragraphs) == 1 and layout.table:
        # The planner's note lies on the map, of which a table has little to spare.
        panel.magnify = min(panel.magnify, _MOST_GROWTH if panel.area.w > _ROOMY_LANE else 1.0)
    width = min(700 * panel.magnify, panel.area.w)
    lines = _lines(panel, card, width)
    height = _widget(card, [()] * max(_USUAL_LINES, len(lines))).height(panel, width).wanted
    home = (card.docked and layout.docks[card.player]) or layout.players[card.player]
    facts = card.player, (width, height), home, ships, taken
    room = panel.place = maker.cached(f"{key} room", (facts, layout, scene.state.orbits), lambda: _room(scene, *facts))
    return hug(panel, _widget(card, lines), anchor=(LEFT, 1)), room.box


def _room(
    scene: Scene[Any], player: int, size: Point, home: Place, ships: Sequence[Footprint], taken: Sequence[Box]
) -> Place:
    """As near to the player's own panel as it can be without covering a body or a ship."""
    layout, frame, (width, height) = scene.layout, scene.frame_for(player), size
    lane = layout.lane_of(player)
    spare = frame.inside.w - width, frame.inside.h - height
    shares = [step / _STEPS for step in range(_STEPS + 1)]
    tops = [spare[1] * share for share in shares]
    if lane:
        # At its foot, just beyond the tabs that lie there, or a little further in.
        beyond = (
            lane.from_stage(box.centre)[1] - Place(box, lane.turns).inside.h / 2 for box in taken if box.meets(lane.box)
        )
        tops = [spare[1], *(top - height - 2 for top in beyond if top > height), *tops[_STEPS * 2 // 3 : -1]]
    places = [frame.part(Box(spare[0] * share, top, width, height)) for top in tops for share in shares]
    sun = layout.map.centre
    places.sort(key=lambda place: dist(place.box.centre, home.box.centre) - _RIM_BONUS * dist(place.box.centre, sun))
    if not lane and home in layout.docks:
        places.insert(0, home.part(Box(0, -height - 2, width, height)))
    return least_in_the_way(scene, places, ships, [*taken, *_on_the_rim(scene)] if lane else taken)


def _on_the_rim(scene: Scene[Any]) -> list[Box]:
    """At a table the card lies on the rim, where it should leave the disks and tokens in sight."""
    view = scene.system.view
    dial = TimeDial(view.build, view.projection, scene.state.the_end)
    return [track_view.box_of(dial, rider) for rider in track_view.riders_of(dial, scene.state, None, ())]
