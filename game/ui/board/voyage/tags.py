"""The small panel beside each body."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from typing import Final, NamedTuple

from game.rules.board import BODIES
from game.text import Translator, Words, name
from game.ui.board.staging import Staging
from game.ui.board.voyage.medals import Medal, draw_medal
from game.ui.board.voyage.system import SolarSystem
from game.ui.board.voyage.tag_placement import TagPlacement, Traffic
from game.ui.toolkit import CENTRE, Box, Explanation, Item, Panel, Place, Point, Word, ease, row_width
from sprites import theme
from sprites.marks import Lines

_ROW: Final = 32
_MARGIN: Final = (7, 4)
_BETWEEN: Final = 8
_FADES_FROM: Final = 1.45
_GONE_AT_ZOOM: Final = 1.9


class TagGroup(NamedTuple):
    items: Sequence[Item]
    pill: theme.Colour | None = None
    """A frame that makes it stand out."""


class Tag(NamedTuple):
    rows: Sequence[Sequence[TagGroup]]
    """Each row's groups are spread from its left end to its right."""
    alarm: bool = False

    def size(self, say: Translator) -> Point:
        widths = (sum(row_width(group.items, say) + _BETWEEN for group in row) - _BETWEEN for row in self.rows)
        return ceil(max(widths) / 8) * 8 + 2 * _MARGIN[0] + 2, len(self.rows) * _ROW + 2 * _MARGIN[1]


def world_word(key: str) -> Word:
    """On the map a world is named, never pictured: a small planet would be taken for the planet itself."""
    return Word(name(key), theme.BODIES[key])


class _ShownTag(NamedTuple):
    body_at: Point
    box: Box
    alpha: float


class Tags:
    def __init__(self, staging: Staging, system: SolarSystem, about: Callable[[int], tuple[Words, Words]]) -> None:
        self._staging = staging
        self._system = system
        self._about = [partial(about, body) for body in range(len(BODIES))]
        self._placement = TagPlacement()
        self._tags: Mapping[int, Tag | Medal] = {}
        self._places: dict[int, Place] = {}
        self._offsets: dict[int, Point] = {}
        self._placed_for: object = None
        self._shown: dict[int, _ShownTag] = {}

    @property
    def boxes(self) -> list[Box]:
        """In the wide view, if they have been placed for it."""
        return list(self._placement.boxes.values()) if self._placement.view == self._system.view else []

    def shown_boxes(self) -> dict[int, Box]:
        return {body: shown.box for body, shown in self._shown.items()}

    def body_under(self, point: Point) -> int | None:
        return next((body for body, shown in self._shown.items() if shown.box.holds(point)), None)

    def where_is(self, body: int, icon: str) -> Point:
        """An icon on a body's tag, or else the body, on the stage."""
        shown = self._panel(body, False).where_is(icon) if body in self._shown else None
        return shown or self._staging.camera.project(self._system.body_at(body))

    def place(self, tags: Mapping[int, Tag | Medal], facing: int, scale: float, traffic: Traffic) -> None:
        """Find each tag its place in the wide view."""
        view, orbits, say = self._system.view, tuple(self._system.moment.state.orbits), self._staging.maker.say
        if any(place.scale != scale for place in self._places.values()):
            self._staging.glides.arrive()
        if tags is not self._tags:
            self._tags = tags
            self._places = {body: Place.around((0, 0), *tag.size(say), facing, scale) for body, tag in tags.items()}
        sizes = {body: (place.box.w, place.box.h) for body, place in self._places.items()}
        if self._placed_for != (view, orbits, sizes, traffic):
            self._placed_for = view, orbits, sizes, traffic
            self._placement.arrange(view, orbits, sizes, traffic)
            for body, circle in view.bodies(orbits).items():
                x, y = self._placement.boxes[body].centre
                self._offsets[body] = x - circle.x, y - circle.y

    def follow_bodies(self, opacity: float, covers: Sequence[Box]) -> None:
        """Half a tag would look like a fault, so one fades under `covers`, or if the camera takes it under a panel."""
        camera, glides, view = self._staging.camera, self._staging.glides, self._system.view
        wide, zoom, turning = camera.is_wide, camera.pose.zoom, self._system.moment.turning
        # At a table people zoom in for themselves, and to read.
        if not view.table:
            opacity *= ease((_GONE_AT_ZOOM - zoom) / (_GONE_AT_ZOOM - _FADES_FROM))
        if turning is not None:
            opacity *= max(0.0, turning * 5 - 4)
        in_the_way = [*covers] if wide else [*view.panels, *covers]
        self._shown = {}
        for body, place in self._places.items():
            dx, dy = (glides.aim(("tag", body, axis), goal) for axis, goal in enumerate(self._offsets[body]))
            if opacity <= 0:
                continue
            x, y = at = camera.project(self._system.body_at(body))
            box = place.box.moved((x + dx * zoom, y + dy * zoom)).kept_in(view.bounds)
            in_sight = (wide or view.is_clear(Box.around(at, 1, 1))) and not any(map(box.inset(6).meets, in_the_way))
            if in_sight and view.table and not wide:
                in_the_way.append(box)
            if alpha := opacity * glides.aim(("tag seen", body), in_sight, quickly=True):
                self._shown[body] = _ShownTag(at, box, alpha)

    def panels(self, chosen: int) -> list[Panel]:
        """The lines from the bodies to their tags, and then the tags."""
        facts = self._shown, self._tags, self._staging.context.stage, chosen
        return self._staging.maker.cached("shown tags", facts, partial(self._panels, chosen))

    def _panels(self, chosen: int) -> list[Panel]:
        ties = self._staging.maker.live("ties")
        for body, (at, box, alpha) in self._shown.items():
            if alpha > 0.4:
                ties.add(Lines((at, Box(*at, 0, 0).kept_in(box.inset(8))[:2]), theme.BODIES[BODIES[body]], 3))
        return [ties, *(self._panel(body, body == chosen) for body in self._shown)]

    def _panel(self, body: int, chosen: bool) -> Panel:
        facts = body, self._tags[body], self._about[body], chosen
        panel = self._staging.maker.kept(f"tag{body}", self._places[body], draw_tag, *facts)
        return panel.moved(self._shown[body].box.centre, self._shown[body].alpha)


def draw_tag(panel: Panel, body: int, tag: Tag | Medal, about: Explanation, chosen: bool = False) -> None:
    panel.topic(box := panel.area, about)
    if isinstance(tag, Medal):
        draw_medal(panel, tag, theme.BODIES[BODIES[body]], chosen)
        return
    colour = theme.DANGER if tag.alarm else theme.BODIES[BODIES[body]]
    edge = theme.GOLD if chosen else theme.mix(theme.PANEL, colour, 1 if tag.alarm else 0.55)
    panel.plate(box, theme.PANEL, edge, 9, 3 if chosen else 1 + tag.alarm)
    cells = box.inset(*_MARGIN).rows(len(tag.rows), 0)
    if len(cells) > 1:
        heading = box.inset(3).cut_top(cells[0].h - 1)[0]
        panel.plate(heading, theme.mix(theme.PANEL, colour, 0.11), None, 7)
    for row, cell in zip(tag.rows, cells, strict=True):
        widths = [panel.row_width(group.items) + 1 for group in row]
        gap = (cell.w - sum(widths)) / max(1, len(row) - 1)
        for group, width in zip(row, widths, strict=True):
            spot, cell = cell.cut_left(width, gap)
            if group.pill:
                panel.plate(spot.inset(-2, 0), theme.mix(theme.PANEL, group.pill, 0.14), group.pill, 8, 2)
            panel.row(group.items, spot, align=CENTRE)
