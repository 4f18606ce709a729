"""The means by which any board shows events: a timeline, a camera, effects, sound, rumble, banners and notes."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Final, NamedTuple

from game.rules.core import NOBODY
from game.ui.app.context import Context
from game.ui.board.banner import AT_AN_EDGE, SHARED, Banner, draw_banner, draw_note
from game.ui.board.viewers import Viewers
from game.ui.toolkit import Box, Item, Panel, Place, Point, ease, turned
from game.ui.toolkit.camera import Camera, Shot
from game.ui.toolkit.effects import Effects, Glides
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.timeline import Animation, Timeline
from game.ui.toolkit.widgets import Widget
from sprites.marks import Veil
from sprites.theme import Colour

CAMERA_SECONDS: Final = 0.55
_FADE: Final = 0.16
_STEREO_WIDTH: Final = 0.8
_BANNER_SLIDE: Final = 30
_NOTE_SECONDS: Final = 1.5
_NOTE_RISE: Final = 26
_WIDEST: Final = 1000
"""Of a banner or a note, with the usual size of text."""
_JOLT: Final = 14
"""How far the strongest rumble shakes the camera."""


class Rumble(NamedTuple):
    strength: float
    seconds: float
    who: int = NOBODY
    """NOBODY is for every pad."""


class _RisingNote(NamedTuple):
    items: Sequence[Item]
    colour: Colour
    at: Callable[[], Point]
    time: Animation
    side: int | None


class Staging:
    def __init__(self, context: Context, world: Box, viewport: Place, slant: float = 0.0) -> None:
        self.context = context
        self._settings = context.preferences.settings
        self.viewers = Viewers()
        self.maker = PanelMaker(context, "board", self.viewers.shared)
        self.timeline = Timeline()
        self.camera = Camera(self.timeline, world, viewport, slant)
        self.on_board = Effects()
        """Effects in the world's coordinates."""
        self.in_front = Effects()
        """Effects in the stage's coordinates, for what flies between the board and the panels."""
        self.in_a_hall = Effects()
        """Effects in the stage's coordinates, between a show's scenery and its cards."""
        self.glides = Glides()
        self.followers: list[Callable[[float, float], object]] = []
        """Each is told the time that has passed, really and for the animations."""
        self.seconds = 0.0
        """The time by which planets spin and stars twinkle."""
        self.close_ups = True
        """False while somebody needs the wide view."""
        self.touched = False
        """A pointer is down on the board, which must not move under it."""
        self.in_sight: Box | None = None
        """A banner moves aside rather than cover this."""
        self.on_rumble: Callable[[Rumble], object] = lambda rumble: None
        self.banner_lanes: Callable[[], Mapping[int, Place]] = dict
        """For each player at a table, the place at whose foot their banner lies. Without any, all share one banner."""
        self._banner = Banner("")
        self._addressee = NOBODY
        self._banner_time = self.timeline.animate(0)
        self._notes: dict[str, _RisingNote] = {}

    def maker_for(self, player: int) -> PanelMaker:
        return self.maker.of(self.viewers[player])

    def steady(self, key: Hashable, describe: Callable[[], list[Panel]], cue: object = None) -> list[Panel]:
        """As `PanelMaker.steady`. Whatever begins on the timeline, or glides, is a cue as well."""
        return self.maker.steady(key, describe, (cue, self.timeline.revision, self.glides.revision))

    def size_of(self, widget: Widget, width: float) -> Point:
        """Of a widget that has this width with the usual size of text."""
        panel = self.maker.panel("measure", Place(self.context.stage.box))
        return width * panel.magnify, widget.height(panel, width * panel.magnify).wanted

    @property
    def reduced_motion(self) -> bool:
        return self._settings.reduced_motion

    @property
    def camera_is_free(self) -> bool:
        return self.close_ups and not self.reduced_motion

    def update(self, dt: float) -> float:
        """Returns how much time has passed for the animations."""
        shown = dt * self._settings.speed
        self.timeline.advance(shown)
        self.on_board.update(shown)
        self.in_front.update(shown)
        self.in_a_hall.update(shown)
        self.glides.update(shown, self.reduced_motion)
        for follow in self.followers:
            follow(dt, shown)
        if not self.reduced_motion:
            self.seconds += dt
        if not self.camera_is_free:
            self.pull_back()
        return shown

    def clear(self) -> None:
        """End every effect and glide, as after a skip."""
        self.on_board.clear()
        self.in_front.clear()
        self.in_a_hall.clear()
        self.glides.arrive()

    def close_in(self, shot: Shot, seconds: float = CAMERA_SECONDS) -> None:
        if self.camera_is_free:
            self.camera.move_to(shot, seconds)

    def pull_back(self, seconds: float = CAMERA_SECONDS) -> None:
        if self.camera.shot:
            self.camera.move_to(None, 0 if self.reduced_motion else seconds)

    def sound(self, cue: str, at: Point | None = None) -> None:
        """A cue, placed in stereo at a point of the stage."""
        if not self.timeline.skipping:
            across = min(1.0, max(0.0, at[0] / self.context.stage.box.w)) if at else 0.5
            self.context.audio.play(cue, (across * 2 - 1) * _STEREO_WIDTH)

    def sound_on_board(self, cue: str, at: Point) -> None:
        self.sound(cue, self.camera.project(at))

    def rumble(self, strength: float, seconds: float, who: int = NOBODY) -> None:
        if not self.timeline.skipping:
            self.on_rumble(Rumble(strength, seconds, who))

    def quake(self, strength: float) -> None:
        """Shake the picture and every pad."""
        self.rumble(strength, 0.4)
        if self.camera_is_free:
            self.camera.shake(_JOLT * strength)

    @property
    def banner(self) -> Banner | None:
        return None if self._banner_time.done else self._banner

    def announce(self, banner: Banner, seconds: float, cue: str = "", to: int = NOBODY) -> float:
        """Show a banner, and return its seconds. At a table it can be for one player alone."""
        if cue:
            self.sound(cue)
        # One that follows another takes its place without a blink.
        faded_in = _FADE if self.banner else 0.0
        self._banner, self._addressee = banner, to
        self._banner_time = self.timeline.animate(seconds + _FADE + faded_in, delay=-faded_in)
        return seconds

    def hush(self) -> None:
        """Take the banner and the notes away."""
        self._banner_time = self.timeline.animate(0)
        self._notes.clear()

    def note(
        self, key: str, items: Sequence[Item], colour: Colour, at: Callable[[], Point], side: int | None = None
    ) -> None:
        """A figure that rises from a point of the stage. It replaces an earlier one with the same key.

        Without a side of its own, it faces as the board does.
        """
        self._notes[key] = _RisingNote(items, colour, at, self.timeline.animate(_NOTE_SECONDS), side)

    def pinned(self, panel: Panel, anchor: Point, alpha: float = 1.0) -> Panel:
        """A panel that was placed for the wide view, moved along with a point of the world."""
        if self.camera.is_wide and alpha == 1:
            return panel
        now, wide = self.camera.project(anchor), self.camera.wide_view.point(anchor)
        return panel.moved((now[0] - wide[0], now[1] - wide[1]), alpha)

    def shades(self, boxes: Sequence[Box]) -> Panel:
        """Darkens the board beneath words that have no plate, as far as the camera has zoomed in."""
        panel, depth = self.maker.live("shades"), min(1.0, round((self.camera.pose.zoom - 1) * 16, 1))
        panel.add(*(Veil(box, depth) for box in boxes if depth > 0))
        return panel

    def board_effects(self) -> Panel:
        panel = self.maker.live("sparks", self.camera.for_pieces)
        panel.add(*self.on_board.marks(self.reduced_motion))
        return panel

    def front_panels(self, facing: int) -> list[Panel]:
        """The notes, banners and effects, which lie over all other panels."""
        effects = self.maker.live("effects")
        effects.add(*self.in_front.marks(self.reduced_motion))
        notes = [self._note_panel(key, note, facing) for key, note in self._notes.items() if not note.time.done]
        return [*notes, *self.banner_panels(facing), effects]

    def _note_panel(self, key: str, note: _RisingNote, facing: int) -> Panel:
        facing = facing if note.side is None else note.side
        room = Place.around((0, 0), _WIDEST, _WIDEST, facing)
        panel = self.maker.kept(f"note/{key}", room, draw_note, note.items, note.colour)
        rise = _NOTE_RISE * (1 if self.reduced_motion else 1 - (1 - note.time.progress) ** 3)
        box = panel.place.box.moved(note.at()).moved(turned((0, -rise), facing)).kept_in(self.context.stage.box)
        return panel.moved(box.centre, _opacity(note.time))

    def banner_panels(self, facing: int) -> list[Panel]:
        """A banner lies at an edge of the board, and leaves the middle to whatever is happening."""
        banner = self.banner
        if banner is None:
            return []
        lanes = self.banner_lanes()
        if not lanes:
            return [self._entering(self._shared_banner(banner, facing), _BANNER_SLIDE)]
        facts = banner._replace(low=True), AT_AN_EDGE
        readers = [self._addressee] if self._addressee in lanes else lanes
        ribbons = (self.maker_for(who).kept(f"banner{who}", lanes[who], draw_banner, *facts) for who in readers)
        # They come from the sky, so as not to pass over a console's words.
        return [self._entering(ribbon, -_BANNER_SLIDE) for ribbon in ribbons]

    def _shared_banner(self, banner: Banner, facing: int) -> Panel:
        view, stage = Place(self.camera.viewport.box, facing), self.context.stage.box
        width = min(_WIDEST * self.context.magnify, Place(stage, facing).inside.w)
        room = Box.around(view.inside.centre, width, view.inside.h).cut_bottom(_BANNER_SLIDE)[1]
        panel = self.maker.kept("banner", view.part(room), draw_banner, banner, SHARED)
        box = goal = panel.place.box
        if self.in_sight and self.in_sight.meets(box) and not facing:
            goal = box._replace(x=self.in_sight.x - box.w)
        goal = goal.kept_in(stage)
        return panel.moved((goal.x - box.x, goal.y - box.y))

    def _entering(self, card: Panel, reach: float) -> Panel:
        slide = 0.0 if self.reduced_motion else reach * (1 - ease(self._banner_time.age / _FADE))
        return card.moved(turned((0, slide), card.place.turns), _opacity(self._banner_time))


def _opacity(time: Animation) -> float:
    return ease(min(time.age + _FADE / 4, time.left) / _FADE)
