"""The base of every screen: panels out, intents in, for one viewer or for several round a table."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final

from controllers.intents import DIRECTIONS, Action, Device, Intent
from game.text import _
from game.ui.app.app import App
from game.ui.toolkit import CENTRE, Box, Control, Panel, Place, Point, Viewer, ease, edges, focus, holders_of, prompts
from game.ui.toolkit.focus import POINTING, SIDEWAYS, STEPS, Placed, Pointers
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import Widget, hug
from game.web.venue import Venue
from sprites import theme
from sprites.interior import FLOOR, HALL, Interior

_ENTRANCE: Final = 0.18
_SLIDE: Final = 24


class Screen:
    """A screen says what a viewer sees, in `content` or more freely in `compose`, and what all see, in `backdrop`."""

    overlay = False
    """Drawn over the screen beneath."""
    indoors = False
    """It stands in the observatory, and not among the stars."""
    pauses = True
    """Time stands still for the screen beneath."""
    linear = False
    """Up and down go through the controls in their order. For columns of steppers, which take left and right."""
    sideways_adjusts = True
    """Left and right turn a stepper. Where steppers lie abreast they lead on instead, and the shoulders turn it."""
    shade = 0.62
    """How much an overlay darkens the screen beneath. At 1 it hides it."""
    runs_behind = False
    """It hears the timer box also while another program is in front."""
    budgeted = False
    """Much moves on it, so a change of its panels may be spread over a few frames."""
    also_hears: frozenset[Action] = frozenset()
    """Of the actions that come only on request."""
    venue: Venue | None = None
    """If phones can sit down here."""
    card_width = 1000.0
    """Up to 1040, it fits whichever side it faces."""
    lane_depths = (530.0, 404.0)
    """How far cards at the edges may reach from a long side, and from a short one."""

    def __init__(self, app: App, viewers: Sequence[Viewer] = ()) -> None:
        """Without `viewers`, it is for whoever pressed last. Several each get a card at their own edge."""
        self.app = app
        self.viewers = [self._copy_of(viewer) for viewer in viewers or [app.viewer]]
        self.at_edges = len(viewers) > 1
        for index, viewer in enumerate(self.viewers if self.at_edges else ()):
            viewer.key = f"{index if viewer.player is None else viewer.player}/"
        self.maker = PanelMaker(app, type(self).__name__, self.viewers[0])
        self.age = 0.0
        self.yields_to: Callable[[Intent], bool] | None = None
        """If set, an intent that it accepts closes the screen and goes to the one beneath."""
        self._pointers = Pointers()

    def _copy_of(self, viewer: Viewer) -> Viewer:
        """The screen's own copy of a viewer. Only an overlay keeps their area and the players' names."""
        viewer = replace(viewer, focus="", key="")
        return viewer if self.overlay else replace(viewer, area=None, depth=0.0, names=())

    @property
    def viewer(self) -> Viewer:
        """The only one, or else the one for whom what is shared is made."""
        return self.viewers[0]

    @property
    def focus(self) -> str:
        return self.viewer.focus

    @focus.setter
    def focus(self, key: str) -> None:
        self.viewer.focus = key

    @property
    def facing(self) -> int:
        return self.viewer.side

    @facing.setter
    def facing(self, side: int) -> None:
        self.viewer.side = side

    # What a screen says about itself. None of this changes anything.

    def content(self, viewer: Viewer) -> Widget:
        """What is on the viewer's card."""
        raise NotImplementedError

    def compose(self, viewer: Viewer) -> list[Panel]:
        """All that is the viewer's own."""
        return [self.card(viewer, self.content(viewer))]

    @property
    def scenery(self) -> Interior | None:
        """What takes the sky's place. An overlay leaves that to the screen beneath, unless that one hides."""
        screens = self.app.screens
        base = screens.visible()[0] if self.overlay and screens else None
        if not (base.hides_when_halted and not screens.runs(base) if base else self.indoors):
            return None
        return FLOOR if self.app.preferences.table else HALL

    def backdrop(self) -> list[Panel]:
        """What everybody sees, beneath their own panels."""
        return []

    def foreground(self) -> list[Panel]:
        """What everybody sees, over their own panels."""
        return []

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.UP, _("Move")), Prompt(Action.CONFIRM, _("Select")), Prompt(Action.BACK, _("Back"))]

    def above_cards(self) -> list[Panel]:
        """What must stay in sight while an overlay darkens the screen and time runs on."""
        return []

    def meaning(self) -> Hashable:
        """What confirming would do. See `PressGuard`. Among several, one's press must not hold back another's."""
        return id(self), "" if self.at_edges else self.focus

    @property
    def keeps_time(self) -> bool:
        """Whether a clock that people watch runs on this screen."""
        return False

    @property
    def hides_when_halted(self) -> bool:
        return False

    # What happens to it.

    def update(self, dt: float) -> None:
        self.age += dt

    def halted(self) -> None:
        """Called instead of `update` while an overlay stops time."""

    def arrange(self) -> None:
        """Work out where things lie. Called before a frame is described, also while time stands still."""
        if self.at_edges:
            depths = [self.lane_depths[viewer.side % 2] for viewer in self.viewers]
            lanes = edges.lanes(self.app.stage.box, [viewer.spot for viewer in self.viewers], depths)
            for viewer, lane in zip(self.viewers, lanes, strict=True):
                viewer.area, viewer.depth = lane, lane.inside.h

    def settle(self) -> None:
        """Skip the entrance, for a still picture."""
        self.age = 60.0

    def back(self) -> None:
        self.app.screens.close(self)

    def closed(self) -> None:
        """The screen has left the stack."""

    def revealed(self) -> None:
        """Whatever lay over the screen has been closed. Pointers that came up meanwhile were not seen here."""
        self._pointers.forget()

    def device_changed(self, intent: Intent) -> None:
        """A device was connected or lost. Every screen on the stack hears of it."""

    def takes_file(self, file: Path) -> bool:
        """Whether the screen uses a file that was dropped on the window. If not, it is opened as a record."""
        return False

    # Describing.

    @property
    def frame(self) -> Place:
        """The whole stage, turned to whoever this screen faces."""
        return Place(self.app.stage.box, self.facing)

    @property
    def room(self) -> Box:
        """The frame without the prompts."""
        return self.frame.inside.cut_bottom(prompts.HEIGHT)[1]

    def card(self, viewer: Viewer, widget: Widget, width: float | None = None, name: str = "card") -> Panel:
        """A panel as high as the widget, at the viewer's edge or in the middle of the screen."""
        area = viewer.area if self.at_edges else None
        panel = self.maker.of(viewer).panel(name, area or self.frame.part(self.room.inset(theme.GAP)))
        return self.entering(hug(panel, widget, width or self.card_width, (CENTRE, 1.0 if area else CENTRE)))

    def entering(self, panel: Panel) -> Panel:
        """The panel, fading and sliding in as the screen opens."""
        share = 1.0 if self.app.settings.reduced_motion else ease(0.3 + self.age / _ENTRANCE)
        slide = 0 if self.at_edges else _SLIDE * (1 - share)
        panel.place, panel.alpha = panel.place.part(panel.area.moved((0, slide))), share
        return panel

    def prompt_source(self) -> Device:
        """The device whose buttons the prompts show."""
        return self.app.source

    @property
    def prompt_place(self) -> Place:
        return self.frame.part(self.frame.inside.cut_bottom(prompts.HEIGHT)[0])

    def prompt_panels(self) -> list[Panel]:
        offered = [] if self.at_edges else self.prompts()
        if not offered:
            return []
        glyphs = prompts.glyphs_for(self.app.devices, self.prompt_source(), offered)
        return [self.maker.kept("prompts", self.prompt_place, prompts.prompt_bar, offered, glyphs, self._press_prompt)]

    def _press_prompt(self, action: Action) -> None:
        self.handle(Intent(action, self.app.source))

    def _composed(self, viewer: Viewer) -> list[Panel]:
        """A viewer's panels, with the focus on a control that exists. Those who only point are shown no focus."""
        if self.at_edges and not self.steers(viewer):
            return self.compose(replace(viewer, focus=""))
        panels = self.compose(viewer)
        resting = focus.resting_focus(viewer, panels)
        return panels if resting == viewer.focus else self.compose(replace(viewer, focus=resting))

    def steers(self, viewer: Viewer) -> bool:
        """Whether a viewer has a pad, or the keys that were used last."""
        source = self.app.source
        return bool(viewer.device and viewer.device.is_pad) or (
            not source.is_pointer and self.viewer_for(source) is viewer
        )

    def _own_panels(self) -> list[Panel]:
        """Laying out is dear, so panels that stand still are composed only once a glance."""

        def compose_all() -> list[Panel]:
            return [panel for viewer in self.viewers for panel in self._composed(viewer)]

        return compose_all() if self.keeps_time else self.maker.steady("own", compose_all)

    def describe(self) -> list[Panel]:
        """The screen without its prompts, from the bottom up."""
        return [*self._scenery_panels(), *self.backdrop(), *self._own_panels(), *self.foreground()]

    def _scenery_panels(self) -> list[Panel]:
        if self.scenery is None:
            return []
        panel = self.maker.live("interior")
        panel.add(self.scenery)
        return [panel]

    def panels(self) -> list[Panel]:
        return [*self.describe(), *self.prompt_panels()]

    def controls(self) -> list[Placed]:
        return focus.controls_on(self.panels())

    def control_at(self, point: Point) -> Placed | None:
        return next((found for found in reversed(self.controls()) if found.box.holds(point)), None)

    # Acting.

    def refocus(self) -> None:
        """Put each viewer's focus where it is shown."""
        for viewer in self.viewers:
            viewer.focus = focus.resting_focus(viewer, self.compose(viewer))

    def viewer_for(self, source: Device) -> Viewer:
        """Whom a pad or the keys steer."""
        return holders_of(source, self.viewers)[0]

    def handle(self, intent: Intent) -> None:
        if intent.action in POINTING:
            self.point(self._sift_swipe(intent))
        elif intent.action in (Action.BACK, Action.PAUSE):
            self.app.audio.play("back")
            self.back()
        else:
            self.steer(self.viewer_for(intent.source), intent)

    def _sift_swipe(self, intent: Intent) -> Intent:
        """A swipe sideways turns the page, if there are pages. It then presses nothing."""
        step = self._pointers.swipe(intent, self.facing)
        turning = {control.id: control.adjust for control, _box in self.controls()} if step else {}
        turn = turning.get("page") or turning.get("tabs")
        if turn is None:
            return intent
        self.app.audio.play("adjust")
        turn(step)
        return intent._replace(action=Action.CANCEL)

    def steer(self, viewer: Viewer, intent: Intent) -> None:
        """Move a viewer's focus, or use the control that has it."""
        panels = self.compose(viewer)
        viewer.focus = focus.resting_focus(viewer, panels)
        stops = [found for found in focus.controls_on(panels) if found.control.focusable]
        here = next((found for found in stops if found.control.key == viewer.focus), None)
        if here is None:
            return
        holder = viewer.side if self.at_edges else self.app.side_of(intent.source, viewer.side)
        action, control = focus.seen_from(intent.action, holder, viewer.side), here.control
        if control.adjust and (step := STEPS.get(action) or (self.sideways_adjusts and SIDEWAYS.get(action))):
            self.app.audio.play("adjust")
            control.adjust(step)
        elif action in DIRECTIONS:
            if self.linear and action not in SIDEWAYS:
                target: Control | None = stops[(stops.index(here) + (action is Action.DOWN or -1)) % len(stops)].control
            else:
                target = focus.neighbour(here, stops, action, viewer.side, wrap=not intent.repeat)
            if target and target is not control:
                viewer.focus = target.key
                self.app.audio.play("focus")
        elif action is Action.CONFIRM and self.may_press(control, intent):
            self.activate(control)

    def owner_of(self, control: Control) -> Viewer:
        return next((viewer for viewer in self.viewers if viewer.key == control.viewer), self.viewer)

    def activate(self, control: Control) -> None:
        """Whatever follows is for the viewer whose control it is."""
        self.app.viewer = replace(self.owner_of(control))
        if control.why_not:
            self.app.refuse(control.why_not)
        elif control.press:
            if control.cue:
                self.app.audio.play(control.cue)
            control.press()

    def point(self, intent: Intent) -> bool:
        """A usual control acts when a pointer goes down and up on it. Returns whether one was involved."""
        if intent.action in (Action.HOVER, Action.PRESS):
            found = self.control_at(intent.position) if intent.position else None
            if found and found.control.focusable:
                self.owner_of(found.control).focus = found.control.key
            if found and intent.action is Action.PRESS:
                if not found.control.on_contact:
                    self._pointers.press(intent, found)
                elif not self.app.presses.is_fresh(self.app.now):
                    self.activate(found.control)
            return found is not None
        if not self._pointers.is_on_a_control(intent):
            return False
        if intent.action is not Action.DRAG and (tapped := self._pointers.release(intent)):
            control = next((control for control, _box in self.controls() if control.id == tapped), None)
            if control and self.may_press(control, intent):
                self.activate(control)
        return True

    def may_press(self, control: Control, intent: Intent) -> bool:
        return True
