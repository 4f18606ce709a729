"""Hands that make an engine's move through the real screens, each with one device, and a game to try them on."""

from collections import Counter, deque
from contextlib import ExitStack, contextmanager
from random import Random
from types import SimpleNamespace

import pygame

from controllers.chords import HOLD_SECONDS
from controllers.glyphs import AND, HOLD
from controllers.intents import DIRECTIONS, Action
from game.match import new_games
from game.match.flow import GameFlow
from game.match.match import Match
from game.match.seats import Seat
from game.records.record import Record
from game.rules.board import BODIES, SPOT_NAMED
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.solo import Solo
from game.rules.voyage_events import TurnBegan
from game.text.voyage import body_of
from game.ui.play.plutocracy.screen import plutocracy_screen
from game.ui.play.voyage.steering import steer
from game.ui.toolkit import lerp
from tests.support import thinking
from tests.support.proofreading import written_on
from tests.support.virtual_pads import VirtualPad
from tools.driver import Driver

PACE = 0.05
"""Between two presses: long enough that those of two pads are not taken for one pad and its echo."""


def new_record(*seats, variants=(), moves="", hints=False, seed=0):
    """The basic set-up, by default for two people. The last seat has the first turn."""
    table = dict(zip(t.CORPORATIONS, seats or (Seat(), Seat()), strict=False))
    record = new_games.plutocracy(Random(seed), table, True, variants, hints=hints)
    record.moves += [Move.parse(text) for text in moves.split(";") if text]
    return record


@contextmanager
def sitting(home, record=None, pads=(), **options):
    """A driver with pads of these brands in `driver.pads`, on the title screen or in a record's game."""
    with ExitStack() as stack:
        driver = stack.enter_context(Driver(home, **{"speed": 4.0, **options}))
        driver.pads = []
        for brand in pads:
            driver.pads.append(PadHand(driver, stack.enter_context(VirtualPad(brand))))
            driver.step()
        if record:
            driver.app.launch(record)
            driver.step()
        yield driver


def stage(driver, state, device=None):
    """Open the game's screen on a constructed position, in the middle of a game. Nothing is saved."""
    seats = [Seat(device=device).to_json() for _ in state.players]
    match = Match(Record(Plutocracy.NAME, {"variants": state.variants}, [], {"seats": seats, "seed": 1}), state)
    match.history.append(TurnBegan(state.turn))
    driver.app.screens.home()
    driver.app.screens.open(plutocracy_screen(driver.app, GameFlow(match, driver.app.thinker)))
    driver.step()


def written(driver):
    """Every text that the next frame would show."""
    return [
        line.text
        for screen in driver.app.screens.visible()
        for panel in screen.describe()
        for line in written_on(panel)
    ]


def moves_of(driver):
    return [str(move) for move in driver.game.match.record.moves]


def sensible_turn(state):
    return [Move.parse(text) for text in thinking.turn(state.copy(), "normal", nodes=10)]


def play_on(driver, hands, until=lambda: False):
    """Play sensibly, with a hand for each person's seat, up to the results. Returns each turn's presses."""
    presses = []
    driver.settle()
    while not driver.state.over and not until():
        hand = hands[driver.state.turn]
        before = hand.presses
        for move in sensible_turn(driver.state):
            hand.make(move)
        presses.append(hand.presses - before)
        driver.settle()
    return presses


class Hand:
    """It looks at what the screen offers, and changes it only through its device."""

    def __init__(self, driver):
        self.driver = driver
        self.presses = 0

    @property
    def turn(self):
        return self.driver.game.gate.awaited

    @property
    def step(self):
        return self.turn.offer().chosen

    def make(self, *moves):
        for move in (Move.parse(move) if isinstance(move, str) else move for move in moves):
            self.driver.settle()
            record = self.driver.game.match.record
            count = len(record.moves)
            self.line_up(move)
            self.confirm()
            if self.turn.question and len(record.moves) == count:
                self._answer(move)
            assert record.moves[count : count + 1] == [move], self.driver.app.toasts.messages

    def line_up(self, move):
        state = self.driver.state
        if move.verb in ("fly", "astro-jump"):
            self.aim(move)
            self._repeat(lambda: self.turn.plan.move == move, lambda: self.adjust(_later(self.turn.plan.move, move)))
            return
        self.select(_step_key(move))
        if move.verb in ("buy", "sell", "speculation", "bid"):
            self._repeat(lambda: self._amount() == move.number, lambda: self.adjust(move.number - self._amount()))
        elif isinstance(state, Solo) and move.verb == "board" and self.step.move != move:
            self.adjust(1)

    def _amount(self):
        return self.step.move.number

    def _answer(self, move):
        if move.verb != "alchemy":
            self.answer(move.name or "none" if move.verb == "deliver" else "yes")
            return
        given, taken = Counter(move.name.split(",")), Counter(move.other.split(","))
        for resources, change in ((given - taken, -1), (taken - given, 1)):
            for resource in resources.elements():
                self.select(resource)
                self.adjust(change)
        self.confirm()

    def answer(self, key):
        """The question that is open on the dock."""
        question = self.turn.question
        assert question
        self.select(key)
        if self.turn.question is question and self.step.key == key:
            self.confirm()

    def _repeat(self, done, act):
        for _ in range(150):
            if done():
                return
            act()
        raise AssertionError(f"got nowhere on {type(self.driver.top).__name__}: {self.driver.app.toasts.messages}")

    def _way_to(self, move):
        """The body whose listed way this flight is, and which of its ways."""
        listed = ((body, index, way) for body, ways in self.turn.plan.ways.items() for index, way in enumerate(ways))
        return next(((body, index) for body, index, way in listed if way.move == move), None)


def _later(lined_up, wanted):
    if "astro-jump" in (lined_up.verb, wanted.verb):
        return -1 if wanted.verb == "astro-jump" else 1
    return wanted.number - lined_up.number


def _step_key(move):
    if move.verb in t.FAVORS:
        return "favor"
    if move.verb == "bid":
        return f"place{move.name}"
    return move.name if move.verb in ("start", "join", "board") and move.name else move.verb


class KeyHand(Hand):
    def send(self, action):
        self.driver.key(action)

    def do(self, *actions):
        for action in actions:
            self.presses += 1
            self.send(action)

    def confirm(self):
        self.do(Action.CONFIRM)

    def adjust(self, change):
        self.do(Action.MORE if change > 0 else Action.LESS)

    def focus(self, control):
        top = self.driver.top
        goal = self.driver.box(control)
        tried = set()

        def toward():
            """Down through a column, and sideways once from each control in the right row."""
            here = self.driver.box(top.focus)
            turns = any(each.adjust for each, _box in top.controls() if each.key == top.focus)
            in_row = here.y < goal.centre[1] < here.bottom and not top.facing
            in_row = in_row and not turns and top.focus not in tried
            tried.update([top.focus] * in_row)
            return Action.DOWN if not in_row else Action.RIGHT if goal.x > here.x else Action.LEFT

        self._repeat(lambda: top.focus == control, lambda: self.do(toward()))

    def choose(self, *controls):
        for control in controls:
            self.focus(control)
            self.confirm()

    def turn_stepper(self, control, change):
        self.focus(control)
        self.do(Action.RIGHT if change > 0 else Action.LEFT)

    def _walk_to(self, key):
        gate = self.driver.game.gate
        shown = gate.choices(self.turn)
        keys = [step.key for step in shown.steps if step.key != "hex"]
        ahead = (keys.index(key) - keys.index(self.step.key)) % len(keys)
        self.do(*([Action.RIGHT] * ahead if ahead <= len(keys) / 2 else [Action.LEFT] * (len(keys) - ahead)))

    def select(self, key):
        if self.turn.mode == "planner":
            self.do(Action.BACK)
        self._walk_to(key)

    def aim(self, move):
        if not self.turn.planning:
            self.do(Action.OTHER)
        plan = self.turn.plan
        if plan.move == move:
            return
        if not plan.free and (way := self._way_to(move)):
            self._walk_to(BODIES[way[0]])
            self._repeat(lambda: plan.way == way[1] and not plan.free, lambda: self.do(Action.OTHER))
            if plan.move == move:
                return
        self._repeat(lambda: plan.free, lambda: self.do(Action.OTHER))
        self.do(*self._directions_to(SPOT_NAMED[move.name]))

    def _directions_to(self, goal):
        plan = self.turn.plan
        routes, frontier = {plan.spot: []}, deque([plan.spot])
        while goal not in routes:
            assert frontier, f"no directions lead from hex {plan.spot} to hex {goal}"
            spot = frontier.popleft()
            for action in DIRECTIONS:
                reached = []
                cursor = SimpleNamespace(free=True, spot=spot, state=plan.state, pick_spot=reached.append)
                steer(cursor, action, self.driver.game.gate.viewer_of(self.turn.player).side)
                if reached and reached[0] not in routes:
                    routes[reached[0]] = [*routes[spot], action]
                    frontier.append(reached[0])
        return routes[goal]


class PadHand(KeyHand):
    def __init__(self, driver, pad):
        super().__init__(driver)
        self.pad = pad

    def send(self, action):
        """On a pad that lacks the button, it presses what the prompts would show."""
        devices = self.driver.app.devices
        source = next((pad.source for pad in devices.pads() if pad.name == self.pad.name), None)
        first, chord, second = devices.glyph(source, action).partition(AND) if source else ("", "", "")
        if chord:
            assert first == devices.glyph(source, Action.BACK)
            self.pad.press("east")
            if second == HOLD:
                self.driver.wait(HOLD_SECONDS + 0.2)
            else:
                self.pad.do(Action.CONFIRM if second == devices.glyph(source, Action.CONFIRM) else Action(second))
            self.pad.release("east")
        else:
            self.pad.do(action)
        self.driver.step(PACE)

    def unplug(self):
        self.pad.unplug()
        self.driver.wait(0.2)

    def replug(self):
        self.pad.replug()
        self.driver.wait(0.2)


class MouseHand(Hand):
    def hit(self, target):
        self.driver.click(target)

    def choose(self, *targets):
        for target in targets:
            self.presses += 1
            self.hit(target)

    def _dock(self, key):
        self.choose(f"step{self.turn.player}/{key}")

    def confirm(self):
        self._dock("confirm")

    def adjust(self, change):
        self._dock("plus" if change > 0 else "minus")

    def turn_stepper(self, control, change):
        self.choose(f"{control}/{'right' if change > 0 else 'left'}")

    def select(self, key):
        if self.turn.mode == "planner":
            self.choose(f"tool{self.turn.player}/back" if self.driver.game.board.layout.table else "prompt/back")
        if self.step.key != key:
            self._dock(key)

    def point_at(self, spot):
        """Where a tap could be anybody's, by dragging the ship."""
        board = self.driver.game.board
        if board.layout.table and sum(seat.human for seat in self.driver.game.match.seats) > 1:
            self.drag(self.turn.player, spot)
        else:
            self.choose(board.spot_on_stage(spot))

    def drag(self, player, spot, finger=1):
        board = self.driver.game.board
        start, end = board.scene.ship_on_stage(player), board.spot_on_stage(spot)
        self.presses += 1
        self.driver.finger(pygame.FINGERDOWN, start, finger)
        for at in (board.layout.map.centre, lerp(start, end, 0.5), end):
            self.driver.finger(pygame.FINGERMOTION, at, finger)
        self.driver.finger(pygame.FINGERUP, end, finger)

    def aim(self, move):
        spot = SPOT_NAMED[move.name]
        if self.driver.game.board.port.shown:
            self.choose(f"world{self.turn.player}/{body_of(move.name)}")
            self.driver.wait(0.5)
        self.point_at(spot)
        if self.turn.plan.spot != spot:
            self._dock("hex")
            self.point_at(spot)
        if self.turn.plan.spot != spot:
            self.point_at(spot)
        assert self.turn.plan.move.name == move.name


class FingerHand(MouseHand):
    def hit(self, target):
        self.driver.tap(target)


class DraggingHand(FingerHand):
    """Drags the ship to a body instead of tapping it."""

    def aim(self, move):
        game, spot = self.driver.game, SPOT_NAMED[move.name]
        self.drag(game.flow.state.turn, spot)
        if not (self.turn.planning and self.turn.plan.spot == spot):
            super().aim(move)
