"""With each kind of device alone, every control of every screen can be reached and the screen can be left."""

from contextlib import contextmanager

import pytest

from controllers.intents import DIRECTIONS, KEYBOARD, Action, Device
from game.seat.empire import steps as empire_steps
from game.ui.app.screen import Screen
from game.ui.display.window import LEAST_SIZE
from game.ui.play.inspector import Inspector
from game.ui.play.pause import Pause
from game.ui.play.screen import PlayScreen
from game.ui.screens.demo.screen import Demo
from game.ui.screens.review.screen import ReviewScreen
from game.ui.screens.title.screen import Title
from game.ui.toolkit import Box, Control, Place
from tests.support.all_scenes import AT_A_TABLE, SCENES, SCREENS
from tests.support.menu_scenes import opened, plug
from tools.driver import Driver
from tools.monkey import kind_of

WALKED = [
    *SCREENS.values(),
    *AT_A_TABLE,
    *("settings-display", "settings-sound", "settings-controls", "remap-listening", "remap-pad", "saves-delete"),
    *("empire-attack", "start-couch", "auction-couch", "planner-couch", "planner-shared", "computers-short"),
]
WAYS_OUT = (
    "quit",
    "title",
    *(f"tool{player}/pause" for player in range(4)),
    "prompt/pause",
    "prompt/back",
    "/leave",
    "/confirm",
    "/map",
    "/ok",
)


class Keyboard:
    def __init__(self, driver):
        self.driver, self.source = driver, KEYBOARD

    def press(self, action):
        self.driver.key(action)

    def _walk_focus(self):
        """Every control that the focus can be led to. Left and right are kept off those whose value they turn."""
        top = self.driver.top
        viewer = top.viewer_for(self.source)
        controls = {each.key: each for each, _box in top.controls() if each.focusable and each.viewer == viewer.key}
        turns = 0 if top.at_edges else self.driver.app.side_of(self.source, top.facing) - top.facing
        start = viewer.focus
        reached = [start] if controls else []
        for key in reached:
            for heading in (2, 0) if controls[key].adjust and top.sideways_adjusts else (2, 1, 3, 0):
                if len(reached) < len(controls):
                    viewer.focus = key
                    self.press(DIRECTIONS[(heading - turns) % 4])
                    reached += [viewer.focus] * (viewer.focus not in reached)
        viewer.focus = start
        return set(controls) - set(reached)

    def _walk_steps(self, wanted, chosen):
        """On a game's screen, left and right lead along the dock, and the other-choice button leads further."""
        left = set(wanted)
        for action in (Action.RIGHT, Action.OTHER, Action.DOWN):
            for _ in range(len(wanted) + 1):
                left.discard(chosen())
                if left:
                    self.press(action)
        return left

    def out_of_reach(self):
        top = self.driver.top
        if isinstance(top, Inspector):
            # Its two buttons are Confirm and Back, because the directions lead from topic to topic.
            return self._walk_steps(range(len(top.topics)), lambda: self.press(Action.MORE) or top.index)
        if kind_of(top) == "PlayScreen micro-space-empire":
            moves = [move for group in empire_steps.groups(top.flow.state) for move in group]
            return self._walk_steps(moves, lambda: top.inputs.selection.move)
        if isinstance(top, ReviewScreen):
            return self._walk_steps([*top.tabs()], lambda: top.tab)
        if isinstance(top, PlayScreen) and (top.gate.acting or top.gate.context.halt):
            turn = top.gate.awaited
            if top.board.layout.table and (drawer := top.inputs.edges[turn.player].drawer).open:
                pages = {control.id.split("/")[1] for control, _box in top.controls() if control.id.startswith("page")}
                return self._walk_steps(pages, lambda: self.press(Action.MORE) or drawer.page.key)
            return self._walk_steps([step.key for step in turn.offer().steps], lambda: turn.offer().chosen.key)
        return self._walk_focus()

    def go_back(self):
        top = self.driver.top
        ids = [control.id for control, _box in top.controls()]
        goal = "quit" if isinstance(top, Title) else "title"
        if goal in ids:
            down = (2 - self.driver.app.side_of(self.source, top.facing) + top.facing) % 4
            self.press(
                Action.CONFIRM if top.focus == goal else DIRECTIONS[down] if isinstance(top, Pause) else Action.BACK
            )
        else:
            self.press(Action.PAUSE if isinstance(top, PlayScreen) else Action.BACK)


class Pad(Keyboard):
    def __init__(self, driver):
        self.driver, self.pad = driver, plug(driver, "nintendo")
        self.source = driver.app.source

    def press(self, action):
        self.pad.do(action)
        self.driver.step(0.05)


class Mouse:
    """The left button alone, as on a trackpad."""

    def __init__(self, driver):
        self.driver = driver
        driver.step(1)  # A click straight after a scene's tap would be taken for its copy.
        driver.app.source = Device(type(self).__name__.lower())

    def hit(self, point):
        self.driver.click(point)

    def out_of_reach(self):
        """Hit each control, and note which one the screen would have set off."""
        top, reached = self.driver.top, set()
        top.settle()
        controls = top.controls()
        top.activate = lambda control: reached.add(control.id)
        for _control, box in controls:
            self.hit(box.centre)
        del top.activate
        # Tabs are hit one by one, and the control that holds them all is for keys.
        return {control.id for control, _box in controls} - reached - {key.split("/")[0] for key in reached}

    def go_back(self):
        top = self.driver.top
        top.settle()
        ways = WAYS_OUT if isinstance(top, Title) else WAYS_OUT[1:]
        if isinstance(top, ReviewScreen):
            ways = ("/confirm",) if top.tab == "leave" else ("/leave",)
        boxes = [box for way in ways for control, box in top.controls() if control.id.endswith(way)]
        boxes += [box for control, box in top.controls() if control.id in ("cancel", "no")]
        self.hit(boxes[0].centre if boxes and not isinstance(top, Demo) else self.driver.app.stage.box.centre)


class Touch(Mouse):
    def hit(self, point):
        self.driver.tap(point)


HANDS = (Keyboard, Pad, Mouse, Touch)


@contextmanager
def holding(home, scene, hand):
    with Driver(home, LEAST_SIZE) as driver:
        scene(driver)
        yield hand(driver)


def gets_out(hand):
    """All the way: to the title, and from there out of the game."""
    for _ in range(40):
        hand.go_back()
        if not hand.driver.app.running:
            return True
    return False


@pytest.mark.parametrize("kind", HANDS)
@pytest.mark.parametrize("name", WALKED)
def test_each_control_is_reached_and_the_screen_left(home, name, kind):
    with holding(home, SCENES[name], kind) as hand:
        assert hand.out_of_reach() == set()
        assert gets_out(hand), f"stuck on {type(hand.driver.top).__name__}"


class Trap(Screen):
    """One control lies under the other, and Back does nothing."""

    def compose(self, viewer):
        panel = self.maker.panel("card", Place(Box(700, 300, 400, 400)))
        panel.controls += [Control(key, Box(0, 0, 99, 99)) for key in ("one", "two")]
        return [panel]

    def back(self):
        pass


@pytest.mark.parametrize("kind", HANDS)
def test_the_walk_notices_a_trap(home, kind):
    with holding(home, lambda driver: opened(driver, Trap), kind) as hand:
        assert len(hand.out_of_reach()) == 1
        assert not gets_out(hand)
