"""A note over the map."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from game.ui.kit.geometry import Place
from game.ui.kit.sheet import Sheet
from game.ui.voyage import chart
from game.ui.voyage.courses import Course
from game.ui.voyage.scenes import Scene
from sprites import text, theme

_WIDEST: Final = 800
_HEADLINE: Final = 56
_LINE: Final = 32
_ICON: Final = 48


class Caption(NamedTuple):
    icon: str
    headline: str
    words: str = ""


def caption_sheet(scene: Scene[Any], caption: Caption, courses: Sequence[Course]) -> Sheet:
    """At the map's far or near edge, whichever covers less of these flights and the bodies."""
    frame = Place(scene.layout.map, scene.facing)
    room = frame.inside.inset(max(0.0, frame.inside.w - _WIDEST) / 2, 0)
    points = [point for course in courses if course.way for point in chart.route(course.way.route)]
    points += map(scene.system.body_at, scene.system.bodies)
    on_stage = scene.staging.camera.projection.points(points)
    lines = text.fit(caption.words, text.PLAIN, theme.SMALL, room.w - 80, 2 * _LINE).lines if caption.words else ()
    height = _HEADLINE + theme.PAD + _LINE * len(lines)
    edges = [frame.part(cut(height)[0]) for cut in (room.cut_top, room.cut_bottom)]
    place = min(edges, key=lambda edge: sum(map(edge.box.inset(-30).holds, on_stage)))
    return scene.staging.maker.panel("caption", place, _draw, caption)


def _draw(sheet: Sheet, caption: Caption) -> None:
    sheet.plate(sheet.area, theme.PANEL, theme.GOLD, thick=2)
    spot, rest = sheet.area.inset(12, 6).cut_left(_ICON, theme.GAP)
    sheet.icon(caption.icon, spot.centre, _ICON - 4)
    upper, lower = rest.cut_top(_HEADLINE if caption.words else rest.h)
    sheet.text(caption.headline, upper, theme.BODY, theme.GOLD, face=text.BOLD)
    sheet.text(caption.words, lower)
