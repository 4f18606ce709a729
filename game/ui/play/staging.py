"""What every board stages its events with: one timeline, a camera, effects, sound and a banner."""

from typing import Final

from game.ui.kit.camera import Camera, Shot
from game.ui.kit.effects import Effects, Glides
from game.ui.kit.geometry import Box, Place, Point, ease, turned
from game.ui.kit.maker import Context, SheetMaker
from game.ui.kit.sheet import Sheet
from game.ui.kit.timeline import Timeline
from game.ui.play.banner import Banner, draw_banner

CAMERA_SECONDS: Final = 0.55
_FADE: Final = 0.16
_STEREO_WIDTH: Final = 0.8
_BANNER_DROP: Final = 0.34
"""In a close-up the banner makes way for the subject, by this share of the view."""


class Staging:
    def __init__(self, context: Context, world: Box, viewport: Place) -> None:
        self._context = context
        self._settings = context.preferences.settings
        self.maker = SheetMaker(context, "board")
        self.timeline = Timeline()
        self.camera = Camera(self.timeline, world, viewport)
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
        self._banner = Banner("")
        self._banner_time = self.timeline.animate(0)

    @property
    def reduced_motion(self) -> bool:
        return self._settings.reduced_motion

    def update(self, dt: float) -> float:
        """Returns how much time has passed for the animations."""
        shown = dt * self._settings.speed * self.timeline.pace
        self.timeline.advance(dt * self._settings.speed)
        self.on_board.update(shown)
        self.in_front.update(shown)
        self.glides.update(shown, self.reduced_motion)
        if not self.reduced_motion:
            self.seconds += dt
        if self.reduced_motion or not self.close_ups:
            self.pull_back()
        return shown

    def close_in(self, shot: Shot) -> float:
        """Returns how many seconds the camera takes to get there."""
        if self.reduced_motion or not self.close_ups:
            return 0.0
        self.camera.move_to(shot, CAMERA_SECONDS)
        return CAMERA_SECONDS

    def pull_back(self) -> None:
        if self.camera.shot:
            self.camera.move_to(None, CAMERA_SECONDS)

    def sound(self, cue: str, at: Point | None = None) -> None:
        """A cue, placed in stereo at a point of the stage."""
        across = min(1.0, max(0.0, at[0] / self._context.stage.box.w)) if at else 0.5
        self._context.audio.play(cue, (across * 2 - 1) * _STEREO_WIDTH)

    def sound_on_board(self, cue: str, at: Point) -> None:
        self.sound(cue, self.camera.project(at))

    @property
    def banner(self) -> Banner | None:
        return None if self._banner_time.done else self._banner

    def announce(self, banner: Banner, seconds: float) -> None:
        # One that follows another takes its place without a blink.
        faded_in = _FADE if self.banner else 0.0
        self._banner = banner
        self._banner_time = self.timeline.animate(seconds + _FADE + faded_in, delay=-faded_in)

    def pinned(self, sheet: Sheet, anchor: Point, alpha: float = 1.0) -> Sheet:
        """A panel that was placed for the wide view, moved along with a point of the world."""
        if self.camera.is_wide and alpha == 1:
            return sheet
        now, wide = self.camera.project(anchor), self.camera.wide_view.point(anchor)
        return sheet.moved((now[0] - wide[0], now[1] - wide[1]), alpha)

    def board_effects(self) -> Sheet:
        sheet = self.maker.live("sparks", self.camera.for_pieces)
        sheet.add(*self.on_board.marks(self.reduced_motion))
        return sheet

    def front_sheets(self, facing: int) -> list[Sheet]:
        """What lies over the panels."""
        effects = self.maker.live("effects")
        effects.add(*self.in_front.marks(self.reduced_motion))
        if self.banner is None:
            return [effects]
        view, time = self.camera.viewport.box, self._banner_time
        place = Place.around(view.centre, *self.banner.size, facing)
        drop = min(view.w, view.h) * _BANNER_DROP * ease(self.camera.pose.zoom - 1)
        card = self.maker.panel("banner", place, draw_banner, self.banner)
        return [card.moved(turned((0, drop), facing), ease(min(time.age + _FADE / 4, time.left) / _FADE)), effects]
