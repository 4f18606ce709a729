"""What one frame shows: the sky, the visible screens and the notices."""

import pygame

from game.ui.app.app import App
from game.ui.toolkit import Panel, Place
from game.ui.toolkit.painter import Painter
from sprites import cache
from sprites.asset_queue import ASSET_QUEUE
from sprites.canvas import DrawCommand
from sprites.marks import Shade
from sprites.projection import FLAT
from sprites.space import SkyBackground
from sprites.target import SurfaceTarget


def describe(app: App) -> list[Panel]:
    base, *overlays = app.screens.visible()
    top = app.screens.top
    panels = [_whole(app, "sky", SkyBackground(0.0 if app.settings.reduced_motion else app.screens.seconds))]
    # Of stacked dialogs only the top one shows, and one that must hide the board hides it whatever lies over it.
    hidden = any(overlay.shade == 1 for overlay in overlays) or (base.hides_when_halted and not app.screens.runs(base))
    if overlays and not hidden:
        panels += base.describe()
        if top.shade:
            panels.append(_whole(app, "shade", Shade(top.shade)))
    panels += top.panels()
    if app.screens.darkened:
        panels += base.above_cards()
    return panels + app.toasts.panels(top.frame)


def _whole(app: App, name: str, mark: DrawCommand) -> Panel:
    return Panel(name, Place(app.stage.box), projection=FLAT, marks=[mark])


def draw_still(app: App, surface: pygame.Surface) -> None:
    """Draw the present frame on a surface, with all its art in full detail."""
    app.size = surface.size
    cache.fit_to(app.size)
    app.screens.arrange()
    panels = describe(app)
    painter = Painter()
    revision = ASSET_QUEUE.revision
    painter.paint(SurfaceTarget(surface), app.stage, panels)
    ASSET_QUEUE.finish()
    if ASSET_QUEUE.revision != revision:
        painter.paint(SurfaceTarget(surface), app.stage, panels)
