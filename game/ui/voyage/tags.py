"""The small panel beside each body."""

from collections.abc import Sequence
from typing import Final

from game.rules.board import BODIES
from game.ui.kit.geometry import Box, Place, Point, ease
from game.ui.kit.sheet import CENTRE, Item, Sheet, row_widths
from game.ui.play.staging import Staging
from game.ui.voyage.labels import Room, make_room
from game.ui.voyage.system import SolarSystem
from sprites import theme
from sprites.marks import Lines

_HEIGHT: Final = 38
_MARGIN: Final = 14
_GONE_AT_ZOOM: Final = 2.0


class Tags:
    def __init__(self, staging: Staging, system: SolarSystem) -> None:
        self._staging = staging
        self._system = system
        self._items: Sequence[Sequence[Item]] = ()
        self._widths: list[float] = []
        self._facing = 0
        self.rooms: dict[int, Room] = {}

    def arrange(
        self, orbits: Sequence[int], items: Sequence[Sequence[Item]], facing: int, keep_clear: Sequence[Box]
    ) -> None:
        """Find each tag its place in the wide view. What they must keep clear of is given in the world."""
        camera = self._staging.camera
        self._items = items
        self._facing = facing
        self._widths = [sum(row_widths(each, theme.SMALL)) + _MARGIN for each in items]
        boxes = [Place.around((0, 0), width, _HEIGHT, facing).box for width in self._widths]
        sizes = tuple((box.w / camera.wide_view.scale, box.h / camera.wide_view.scale) for box in boxes)
        self.rooms = make_room(tuple(orbits), sizes, camera.covered_by(camera.viewport.box), tuple(keep_clear))

    def sheets(self) -> list[Sheet]:
        """The lines from the bodies to their tags, and then the tags."""
        staging, turning = self._staging, self._system.moment.turning
        alpha = ease((_GONE_AT_ZOOM - staging.camera.pose.zoom) / (_GONE_AT_ZOOM - 1))
        if turning is not None:
            alpha *= max(0.0, abs(turning - 0.5) * 5 - 1.5)
        ties = staging.maker.live("ties")
        sheets = [ties]
        for body in self._system.bodies:
            if body not in self.rooms or alpha <= 0:
                continue
            at = staging.camera.project(self._system.body_at(body))
            dx, dy = self._offset(body)
            centre = at[0] + dx, at[1] + dy
            place = Place.around((0, 0), self._widths[body], _HEIGHT, self._facing)
            if not staging.camera.is_wide and not staging.camera.viewport.box.contains(place.box.moved(centre)):
                continue
            tag = staging.maker.panel(f"tag{body}", place, _draw, body, self._items[body])
            sheets.append(tag.moved(centre, alpha))
            if alpha > 0.5:
                ties.add(Lines((at, centre), theme.mix(theme.SPACE, theme.BODIES[BODIES[body]], 0.8), 2))
        return sheets

    def _offset(self, body: int) -> Point:
        glides, scale = self._staging.glides, self._staging.camera.magnification
        x, y = self.rooms[body].label
        return glides.toward(("tag x", body), x) * scale, glides.toward(("tag y", body), y) * scale


def _draw(sheet: Sheet, body: int, items: Sequence[Item]) -> None:
    sheet.magnify = 1.0
    sheet.plate(sheet.area, theme.PANEL, theme.mix(theme.PANEL, theme.BODIES[BODIES[body]], 0.7), cut=8)
    sheet.row(items, sheet.area.inset(5, 0), align=CENTRE)
