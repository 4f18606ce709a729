"""The small panel beside each body."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from typing import Final, NamedTuple

from game.rules.board import BODIES
from game.text.names import name
from game.ui.board.staging import Staging
from game.ui.board.voyage.labels import Labels, Traffic
from game.ui.board.voyage.medals import Medal, draw_medal
from game.ui.board.voyage.system import SolarSystem
from game.ui.toolkit.geometry import Box, Place, Point, ease
from game.ui.toolkit.panel import CENTRE, Item, Panel, Word, english_row_width
from sprites import theme
from sprites.marks import Lines
from sprites.theme import Colour

_ROW: Final = 32
_MARGIN: Final = (7, 4)
_BETWEEN: Final = 8
_FADES_FROM: Final = 1.45
_GONE_AT_ZOOM: Final = 1.9


class Group(NamedTuple):
    items: Sequence[Item]
    pill: Colour | None = None
    """A frame that makes it stand out."""


class Tag(NamedTuple):
    rows: Sequence[Sequence[Group]]
    """Each row's groups are spread from its left end to its right."""
    alarm: bool = False

    @property
    def size(self) -> Point:
        widths = (sum(english_row_width(group.items) + _BETWEEN for group in row) - _BETWEEN for row in self.rows)
        return ceil(max(widths) / 8) * 8 + 2 * _MARGIN[0] + 2, len(self.rows) * _ROW + 2 * _MARGIN[1]


def world_word(key: str) -> Word:
    """On the map a world is named, never pictured: a small planet would be taken for the planet itself."""
    return Word(name(key), theme.BODIES[key])


class Tags:
    def __init__(self, staging: Staging, system: SolarSystem, about: Callable[[int], tuple[str, str]]) -> None:
        self._staging = staging
        self._system = system
        self._about = [partial(about, body) for body in range(len(BODIES))]
        self._labels = Labels()
        self._tags: Mapping[int, Tag | Medal] = {}
        self._places: dict[int, Place] = {}
        self._offsets: dict[int, Point] = {}
        self._arranged: object = None
        self._shown: dict[int, Panel] = {}

    @property
    def boxes(self) -> list[Box]:
        """In the wide view, if they have been arranged for it."""
        return list(self._labels.boxes.values()) if self._labels.view == self._system.view else []

    def shown_boxes(self) -> dict[int, Box]:
        """As last described."""
        return {body: panel.place.box for body, panel in self._shown.items()}

    def body_under(self, point: Point) -> int | None:
        return next((body for body, panel in self._shown.items() if panel.place.box.holds(point)), None)

    def where_is(self, body: int, icon: str) -> Point:
        """An icon on a body's tag, or else the body, on the stage."""
        shown = self._shown[body].where_is(icon) if body in self._shown else None
        return shown or self._staging.camera.project(self._system.body_at(body))

    def arrange(self, tags: Mapping[int, Tag | Medal], facing: int, scale: float, traffic: Traffic) -> None:
        view, orbits = self._system.view, tuple(self._system.moment.state.orbits)
        if any(place.scale != scale for place in self._places.values()):
            self._staging.glides.arrive()
        if tags is not self._tags or any(place[1:] != (facing, scale) for place in self._places.values()):
            self._tags = tags
            self._places = {body: Place.around((0, 0), *tag.size, facing, scale) for body, tag in tags.items()}
        sizes = {body: (place.box.w, place.box.h) for body, place in self._places.items()}
        if self._arranged != (view, orbits, sizes, traffic):
            self._arranged = view, orbits, sizes, traffic
            self._labels.arrange(view, orbits, sizes, traffic)
            for body, circle in view.bodies(orbits).items():
                x, y = self._labels.boxes[body].centre
                self._offsets[body] = x - circle.x, y - circle.y

    def panels(self, opacity: float, chosen: int, covers: Sequence[Box]) -> list[Panel]:
        """The lines from the bodies to their tags, and then the tags.

        Half a tag would look like a fault, so one gives way to `covers`, and when the camera takes it under a panel.
        """
        staging, turning, view = self._staging, self._system.moment.turning, self._system.view
        alpha = opacity
        # At a table people zoom in for themselves, and to read.
        if not view.table:
            alpha *= ease((_GONE_AT_ZOOM - staging.camera.pose.zoom) / (_GONE_AT_ZOOM - _FADES_FROM))
        if turning is not None:
            alpha *= max(0.0, turning * 5 - 4)
        ties = staging.maker.live("ties")
        in_the_way = [*covers] if staging.camera.is_wide else [*view.panels, *covers]
        self._shown = {}
        for body in self._system.bodies:
            dx, dy = self._offset(body)
            if alpha <= 0:
                continue
            at = staging.camera.project(self._system.body_at(body))
            facts = body, self._tags[body], body == chosen, self._about[body]
            tag = staging.maker.kept(f"tag{body}", self._places[body], _draw, *facts)
            box = tag.place.box.moved((at[0] + dx, at[1] + dy)).kept_in(view.bounds)
            in_sight = (staging.camera.is_wide or view.is_clear(Box.around(at, 1, 1))) and not any(
                map(box.inset(6).meets, in_the_way)
            )
            if in_sight and view.table and not staging.camera.is_wide:
                in_the_way.append(box)
            seen = alpha * staging.glides.toward(("tag seen", body), in_sight, quickly=True)
            if seen > 0:
                self._shown[body] = tag.moved(box.centre, seen)
            if seen > 0.4:
                end = Box(*at, 0, 0).kept_in(box.inset(8))[:2]
                ties.add(Lines((at, end), theme.BODIES[BODIES[body]], 3))
        return [ties, *self._shown.values()]

    def _offset(self, body: int) -> Point:
        glides, zoom = self._staging.glides, self._staging.camera.pose.zoom
        x, y = self._offsets[body]
        return glides.toward(("tag x", body), x) * zoom, glides.toward(("tag y", body), y) * zoom


def _draw(panel: Panel, body: int, tag: Tag | Medal, chosen: bool, about: Callable[[], tuple[str, str]]) -> None:
    if isinstance(tag, Medal):
        draw_medal(panel, tag, theme.BODIES[BODIES[body]], chosen)
    else:
        draw_tag(panel, panel.area, body, tag, chosen)
    panel.topic(panel.area, about)


def draw_tag(panel: Panel, box: Box, body: int, tag: Tag, chosen: bool = False) -> None:
    panel.magnify = 1.0
    colour = theme.DANGER if tag.alarm else theme.BODIES[BODIES[body]]
    edge = theme.GOLD if chosen else theme.mix(theme.PANEL, colour, 1 if tag.alarm else 0.55)
    panel.plate(box, theme.PANEL, edge, 9, 3 if chosen else 1 + tag.alarm)
    cells = box.inset(*_MARGIN).rows(len(tag.rows), 0)
    if len(cells) > 1:
        heading = box.inset(3).cut_top(cells[0].h - 1)[0]
        panel.plate(heading, theme.mix(theme.PANEL, colour, 0.11), None, 7)
    for row, cell in zip(tag.rows, cells, strict=True):
        widths = [english_row_width(group.items) + 1 for group in row]
        gap = (cell.w - sum(widths)) / max(1, len(row) - 1)
        for group, width in zip(row, widths, strict=True):
            spot, cell = cell.cut_left(width, gap)
            if group.pill:
                panel.plate(spot.inset(-2, 0), theme.mix(theme.PANEL, group.pill, 0.14), group.pill, 8, 2)
            panel.row(group.items, spot, align=CENTRE)
