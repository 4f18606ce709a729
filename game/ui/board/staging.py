"""What every board stages its events with: one timeline, a camera, effects, sound, rumble and words."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, NamedTuple

from game.rules.core import NOBODY
from game.ui.app.context import Context
from game.ui.board.banner import Banner, draw_banner, draw_note, draw_slim, note_size, slim_size
from game.ui.board.viewers import Viewers
from game.ui.toolkit.camera import Camera, Shot
from game.ui.toolkit.effects import Effects, Glides
from game.ui.toolkit.geometry import Box, Place, Point, ease, turned
from game.ui.toolkit.legacy_speech import current_language, speaking
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.panel import Item, Panel
from game.ui.toolkit.timeline import Animation, Timeline
from sprites.marks import Veil
from sprites.theme import Colour

CAMERA_SECONDS: Final = 0.55
_FADE: Final = 0.16
_STEREO_WIDTH: Final = 0.8
_BANNER_SLIDE: Final = 30
_NOTE_SECONDS: Final = 1.5
_NOTE_RISE: Final = 26
_BEFORE_THE_EDGE: Final = 2
_JOLT: Final = 14
"""How far the strongest rumble shakes the camera."""


class Rumble(NamedTuple):
    strength: float
    seconds: float
    who: int = NOBODY
    """NOBODY is for every pad."""


class Edge(NamedTuple):
    """Where one person at a table reads."""

    lane: Place
    """The board in front of them, facing them."""
    language: str
    nook: Place | None = None
    """While their place is folded: the room in front of it, where a ribbon hides nothing."""


class _Note(NamedTuple):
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
        """In the world's coordinates."""
        self.in_front = Effects()
        """In the stage's coordinates, for what flies between the board and the panels."""
        self.glides = Glides()
        self.seconds = 0.0
        """The time by which planets spin and stars twinkle."""
        self.close_ups = True
        """False while somebody needs the wide view."""
        self.touched = False
        """A pointer is down on the board, which must not move under it."""
        self.in_sight: Box | None = None
        """A banner moves aside rather than cover this."""
        self.on_rumble: Callable[[Rumble], object] = lambda rumble: None
        self.edges: Mapping[int, Edge] = {}
        """By player. With any, a banner is a ribbon at each."""
        self._wording: Callable[[], Banner] = lambda: Banner("")
        self._addressee = NOBODY
        self._banner_time = self.timeline.animate(0)
        self._notes: dict[str, _Note] = {}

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
        self.glides.update(shown, self.reduced_motion)
        if not self.reduced_motion:
            self.seconds += dt
        if not self.camera_is_free:
            self.pull_back()
        return shown

    def clear(self) -> None:
        """After a skip, nothing is left in the air."""
        self.on_board.clear()
        self.in_front.clear()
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
        return None if self._banner_time.done else self._worded()

    def _worded(self) -> Banner:
        return self.maker.cached(("wording", current_language()), self._wording, self._wording)

    def announce(self, banner: Banner | Callable[[], Banner], seconds: float, to: int = NOBODY) -> None:
        """A function words the banner for each reader. At a table it can be for one player alone."""
        # One that follows another takes its place without a blink.
        faded_in = _FADE if self.banner else 0.0
        self._wording = (lambda: banner) if isinstance(banner, Banner) else banner
        self._addressee = to
        self._banner_time = self.timeline.animate(seconds + _FADE + faded_in, delay=-faded_in)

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
        self._notes[key] = _Note(items, colour, at, self.timeline.animate(_NOTE_SECONDS), side)

    def pinned(self, panel: Panel, anchor: Point, alpha: float = 1.0) -> Panel:
        """A panel that was placed for the wide view, moved along with a point of the world."""
        if self.camera.is_wide and alpha == 1:
            return panel
        now, wide = self.camera.project(anchor), self.camera.wide_view.point(anchor)
        return panel.moved((now[0] - wide[0], now[1] - wide[1]), alpha)

    def shades(self, boxes: Sequence[Box]) -> Panel:
        """Some words have no ground but the sky. When the camera brings the board beneath them, it darkens there."""
        panel, depth = self.maker.live("shades"), min(1.0, round((self.camera.pose.zoom - 1) * 16, 1))
        panel.add(*(Veil(box, depth) for box in boxes if depth > 0))
        return panel

    def board_effects(self) -> Panel:
        panel = self.maker.live("sparks", self.camera.for_pieces)
        panel.add(*self.on_board.marks(self.reduced_motion))
        return panel

    def front_panels(self, facing: int) -> list[Panel]:
        """What lies over the panels. The effects come last."""
        effects = self.maker.live("effects")
        effects.add(*self.in_front.marks(self.reduced_motion))
        notes = [self._note_panel(key, note, facing) for key, note in self._notes.items() if not note.time.done]
        return [*notes, *self.banner_panels(facing), effects]

    def _note_panel(self, key: str, note: _Note, facing: int) -> Panel:
        facing = facing if note.side is None else note.side
        place = Place.around((0, 0), *note_size(note.items), facing, self.context.preferences.magnify)
        panel = self.maker.kept(f"note/{key}", place, draw_note, note.items, note.colour)
        rise = _NOTE_RISE * (1 if self.reduced_motion else 1 - (1 - note.time.progress) ** 3)
        box = place.box.moved(note.at()).moved(turned((0, -rise), facing)).kept_in(self.context.stage.box)
        return panel.moved(box.centre, _opacity(note.time))

    def banner_panels(self, facing: int) -> list[Panel]:
        """At an edge of the board, so that it leaves the middle to whatever is happening."""
        banner = self.banner
        if banner is None:
            return []
        if self.edges:
            readers = [self._addressee] if self._addressee in self.edges else self.edges
            return [self._ribbon(player) for player in readers]
        width, height = banner.size
        view = Place(self.camera.viewport.box, facing)
        scale = min(self.context.preferences.magnify, Place(self.context.stage.box, facing).inside.w / width)
        centre = view.to_stage(
            (view.inside.centre[0], view.inside.h - height * scale * 0.8 if banner.low else height * scale / 2)
        )
        place = Place.around(centre, width, height, facing, scale)
        if self.in_sight and self.in_sight.meets(place.box) and not facing:
            place = place._replace(box=place.box._replace(x=self.in_sight.x - place.box.w))
        place = place._replace(box=place.box.kept_in(self.context.stage.box))
        return [self._entering(self.maker.kept("banner", place, draw_banner, banner))]

    def _ribbon(self, player: int) -> Panel:
        edge = self.edges[player]
        lane = edge.nook or edge.lane
        with speaking(edge.language):
            banner = self._worded()
            width, height = slim_size(banner, lane.inside.w)
            box = Box.around((lane.inside.centre[0], lane.inside.h - _BEFORE_THE_EDGE - height / 2), width, height)
            return self._entering(self.maker.kept(f"banner{player}", lane.part(box), draw_slim, banner))

    def _entering(self, card: Panel) -> Panel:
        slide = 0.0 if self.reduced_motion else _BANNER_SLIDE * (1 - ease(self._banner_time.age / _FADE))
        return card.moved(turned((0, slide), card.place.turns), _opacity(self._banner_time))


def _opacity(time: Animation) -> float:
    return ease(min(time.age + _FADE / 4, time.left) / _FADE)
