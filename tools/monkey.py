"""A seeded monkey: random events from every kind of device, through the real loop and every screen.

python -m tools.monkey [--events N] [--seed N] [--kiosk]

Each sitting has its own seed and data folder, so `--seed S --events 1` repeats sitting S, as far as the computer's
moves, which depend on the machine's speed, allow. The window is SDL's dummy and no serial port is opened.
"""

import argparse
import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

import pygame

from controllers.bindings import BINDABLE, PAD_BUTTONS
from controllers.intents import DIRECTIONS, KEYBOARD, TOUCH, Action, Device
from game.career.catalog import CHALLENGES
from game.career.store import Store
from game.match import new_games
from game.match.seats import Seat
from game.match.thinker import Job
from game.opponents import LEVELS
from game.records.operator_code import LONGEST
from game.records.record import Record
from game.rules.catalog import GAMES, new_game
from game.ui.app.dialog import Dialog
from game.ui.app.options import PlayOptions
from game.ui.app.screen import Screen
from game.ui.kiosk import knock
from game.ui.play.ending.finale import EndingScreen
from game.ui.play.ending.summary import Summary
from game.ui.play.screen import PlayScreen
from game.ui.screens.lobby.screen import LobbyScreen
from game.ui.screens.title.screen import IDLE_SECONDS, Title
from game.ui.toolkit import lerp
from tests.support.virtual_pads import AXES, BRANDS, HAT, VirtualPad
from tools import career_proofs, soak
from tools.driver import FRAME, Driver, HastyThinker, T
from tools.referee import Referee
from tools.scripted_boxes import NEW, ScriptedBoxes
from tools.warden import Warden

SITTING = 10_000
"""Events from one start of the game to its shutting down."""
_SIZES = ((640, 360), (640, 480), (800, 500), (860, 360), (641, 777), (960, 540), (1280, 720))
_ACTIONS = (*BINDABLE, *DIRECTIONS * 3, *[Action.CONFIRM] * 9)
_ODD_KEYS = (0, pygame.K_F11, pygame.K_LALT, pygame.K_x, pygame.K_RETURN, pygame.K_ESCAPE, 0x20AC)
_DEVICES = (None, None, None, None, KEYBOARD, TOUCH, Device.pad(1), Device.pad(2))
_WINDOW_EVENTS = (
    *(pygame.WINDOWRESIZED, pygame.WINDOWRESIZED, pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSLOST),
    *(pygame.WINDOWFOCUSGAINED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWRESTORED),
)
_KIOSK_PATIENCE = 30
_KIOSK_ONLY = {"Attract", "StillThere", "Keypad", "PickUp", "OperatorMenu", "Interlude"}
_CARD_MOVES = ("deliver", "alchemy")
"""Moves with a question of their own, which pressing at random would hardly ever come to."""


def kind_of(screen: object) -> str:
    """Its class's name. The one that plays every game is told apart by its game, and the one ending by its summary."""
    if type(screen) is PlayScreen:
        return f"PlayScreen {screen.match.record.game}"
    if isinstance(screen, EndingScreen):
        return f"EndingScreen {type(screen.summary).__name__}"
    return type(screen).__name__


def screen_kinds() -> set[str]:
    def leaves(base: type[Any]) -> set[str]:
        derived = [kind for kind in base.__subclasses__() if kind.__module__.startswith("game.")]
        return {leaf for kind in derived for leaf in leaves(kind)} or {base.__name__}

    endings = {f"EndingScreen {summary}" for summary in leaves(Summary)}
    return leaves(Screen) - {"PlayScreen", "EndingScreen"} | endings | {f"PlayScreen {game}" for game in GAMES}


@dataclass
class Report:
    events: Counter[str] = field(default_factory=Counter)
    screens: set[tuple[str, str]] = field(default_factory=set)
    """Each with the layout that it was seen in."""
    counts: Counter[str] = field(default_factory=Counter)
    faults: dict[int, str] = field(default_factory=dict)
    """By the sitting's seed."""

    def unreached(self, kiosk: bool = False) -> list[str]:
        """In a kiosk, some are meant to be."""
        kinds = screen_kinds() if kiosk else screen_kinds() - _KIOSK_ONLY
        wanted = {(kind, layout) for kind in kinds for layout in ("couch", "table")}
        return sorted(f"{kind} ({layout})" for kind, layout in wanted - self.screens)


class TardyThinker(HastyThinker):
    """Keeps its answers back until told, so that events come while the computer thinks."""

    def __init__(self) -> None:
        super().__init__()
        self._jobs_in_hand: list[Job[Any]] = []

    def ask(self, function: Callable[..., T], *arguments: Any) -> Job[T]:
        job = super().ask(function, *arguments)
        job.done = False
        self._jobs_in_hand.append(job)
        return job

    def answer(self) -> None:
        while self._jobs_in_hand:
            self._jobs_in_hand.pop().done = True


def go_home(driver: Driver) -> None:
    """Reach the title with the keyboard, or fail. Whoever has sat down at a table gets up at their own panel."""
    for press in range(60):
        top = driver.top
        if isinstance(top, Title):
            return
        if isinstance(top, LobbyScreen) and top.at_edges and top.state.players:
            top.settle()
            driver.tap(next(each.id for each, _box in top.controls() if each.key in ("back", "leave")))
        elif isinstance(top, Dialog) and [control.id for control, _box in top.controls()][:2] == ["no", "yes"]:
            driver.key(Action.PAUSE)
        elif any(control.id == "key/0" for control, _box in top.controls()):
            # Backspace would first delete a name of up to 100 letters.
            driver.key(Action.PAUSE)
        elif any(control.id == "title" for control, _box in top.controls()):
            # At a table, the keyboard's "down" may run across the menu.
            driver.key(Action.CONFIRM if top.focus == "title" else (Action.DOWN, Action.RIGHT)[press % 2])
        else:
            driver.key(Action.PAUSE if isinstance(top, PlayScreen) else Action.BACK)
    raise AssertionError(f"dead end on {type(driver.top).__name__}")


def _random_game(mode: str, rng: Random) -> Record:
    name, setup = soak.random_start(mode, rng)
    return Record(name, dict(setup), list(soak.random_play(new_game(name, setup), rng)))


def _before_a_card(rng: Random) -> Record:
    verb = rng.choice(_CARD_MOVES)
    while True:
        record = _random_game("passengers", rng)
        if verb in (verbs := [move.verb for move in record.moves]):
            del record.moves[verbs.index(verb) :]
            return record


def _in_a_challenge(rng: Random) -> Record:
    challenge = rng.choice([each for each in CHALLENGES.values() if all(r.level != "expert" for r in each.rivals)])
    record = challenge.record(Seat(device=rng.choice(_DEVICES), side=rng.randint(-1, 3)))
    moves = rng.choice(career_proofs.load(challenge)).moves
    record.moves += moves[: rng.choice((0, rng.randrange(len(moves)), len(moves) - 1, len(moves)))]
    return record


def random_record(rng: Random) -> Record:
    """A game of any mode with any mix of seats: at a rare move, just begun, under way, nearly over or over."""
    if rng.random() < 0.15:
        return _in_a_challenge(rng)
    if rng.random() < 0.25:
        record = _before_a_card(rng)
        record.extra["seed"] = rng.getrandbits(32)
        return record
    record = _random_game(rng.choice(soak.MODES), rng)
    count = len(record.moves)
    del record.moves[rng.choice((0, rng.randrange(count), max(0, count - rng.randint(0, 3)))) :]
    players = record.replay().players
    levels = (None, None, None, *LEVELS[:2]) if len(players) > 1 else (None,)
    seats = [
        Seat(rng.choice(levels), rng.choice(_DEVICES), rng.randint(-1, 3), rng.choice((1, 5, 90))).to_json()
        for _player in players
    ]
    record.extra = {"seats": seats, "seed": rng.getrandbits(32), "hints": rng.random() < 0.5}
    return record


class Monkey:
    def __init__(self, driver: Driver, rng: Random, report: Report) -> None:
        self.driver, self.app, self.rng, self.report = driver, driver.app, rng, report
        self.boxes = ScriptedBoxes(self.app)
        self.thinker = self.app.thinker = TardyThinker()
        self.pads: list[VirtualPad] = []
        self.referee = Referee(driver, report.counts)
        self._tried: Counter[tuple[type[Screen], str]] = Counter()
        self._checked: object = None
        self._care = 0.0
        self._targets: tuple[object, list[tuple[float, float]]] = (None, [])
        self._whims: dict[Callable[[], None], float] = {
            **dict.fromkeys((self.key, self.pad, self.mouse, self.finger), 10),
            **dict.fromkeys((self.stick, self.swipe), 10),
            **{self.timer_box: 0.6, self.plug: 0.25, self.window: 0.4, self.drop: 0.06, self.jump: 0.3},
        }

    def play(self, events: int) -> None:
        """In spells, each with a favourite device, because hands that all interrupt each other get nowhere."""
        rng, goal = self.rng, self.report.events.total() + events
        while self.report.events.total() < goal:
            favourite = rng.choice((self.key, self.pad, self.mouse, self.finger, self.mash, self.explore))
            self._care = rng.choice((0.0, 0.2, 1.0))
            weights = {**self._whims, favourite: rng.choice((10, 100, 400))}
            for whim in rng.choices(list(weights), list(weights.values()), k=rng.randint(10, 60)):
                whim()
                if rng.random() < 0.3:
                    self.frame(rng.choice((FRAME, FRAME, 0.1)))
            self.post("window", pygame.WINDOWRESTORED)
            self.frame()
            self.check_progress()
            if rng.random() < 0.3:
                self.start_afresh()

    def frame(self, dt: float = FRAME) -> None:
        app = self.app
        if self.rng.random() < 0.2:
            self.thinker.answer()
        # Only here is a press as hasty as it comes. The way home is taken with care.
        self.driver.deliberate = self.rng.random() < self._care
        self.driver.step(dt)
        self.driver.deliberate = True
        self.report.counts["frames"] += 1
        if (kind_of(app.screens.top), app.preferences.layout) not in self.report.screens or self.rng.random() < 0.006:
            self.report.screens.add((kind_of(app.screens.top), app.preferences.layout))
            self.report.counts["pictures"] += 1
            self.driver.loop.show()
        for screen in app.screens:
            if isinstance(screen, PlayScreen) and screen.match.kept:
                self.check_match(screen)

    def check_match(self, screen: PlayScreen[Any]) -> None:
        record = screen.match.record
        if self._checked != (position := (screen.match, record.moves[:])):
            self._checked = position
            self.report.counts["positions replayed"] += 1
            soak.check_invariants(screen.flow.state)
            assert record.replay().summary() == screen.flow.state.summary(), "the record replays to the same state"

    def check_progress(self) -> None:
        """Left alone, a game comes to a person's turn or makes a move."""
        game = self.app.screens.top
        if isinstance(game, PlayScreen) and game.match.kept:
            moves = len(game.match.record.moves)

            def went_on() -> bool:
                self.thinker.answer()
                game.board.director.skip_scene()
                waits = game.gate.acting or game.gate.awaited.question is not None
                return self.app.screens.top is not game or waits or len(game.match.record.moves) > moves

            self.driver.until(went_on)

    def step_away(self) -> None:
        """Some seconds in another program, in which no game may go on."""
        self.post("window", pygame.WINDOWFOCUSLOST)
        for _second in range(3):
            self.thinker.answer()
            self.frame(1.0)
        self.post("window", pygame.WINDOWFOCUSGAINED)

    def start_afresh(self) -> None:
        rng = self.rng
        self.step_away()
        for pad in self.pads:
            pad.unplug()
        self.frame()
        go_home(self.driver)
        self.report.counts["ways home"] += 1
        for pad in self.pads[: rng.randint(0, 4)]:
            pad.replug()
            self.report.events["plugging"] += 1
        if (luck := rng.random()) < 0.45:
            self.drop()
            self.try_a_step()
        elif luck < 0.49:
            self.driver.wait(IDLE_SECONDS + 1)
        self.frame()

    def post(self, device: str, kind: int, **values: object) -> None:
        self.report.events[device] += 1
        pygame.event.post(pygame.Event(kind, **values))

    # The keyboard and the box.

    def key(self) -> None:
        rng = self.rng
        if rng.random() < 0.04:
            self._stroke(rng.choice(_ODD_KEYS), rng.choice((0, pygame.KMOD_ALT, pygame.KMOD_CTRL)))
        else:
            self._stroke(rng.choice(self.app.devices.bindings.keys[rng.choice(_ACTIONS)]))

    def _stroke(self, key: int, mod: int = 0) -> None:
        self.post("keyboard", pygame.KEYDOWN, key=key, mod=mod)
        if self.rng.random() < 0.02:
            self.frame(0.6)
        self.post("keyboard", pygame.KEYUP, key=key, mod=mod)

    def mash(self) -> None:
        """Confirming whatever is offered plays whole games."""
        self._stroke(self.app.devices.bindings.keys[Action.CONFIRM][0])
        self.frame(0.1)

    def try_a_step(self) -> None:
        """Go along the dock from its far end, where the steps are that are never offered first."""
        for action in (*[Action.LEFT] * self.rng.randrange(6), Action.CONFIRM):
            self._stroke(self.app.devices.bindings.keys[action][0])

    def timer_box(self) -> None:
        self.report.events["box"] += 1
        rng, boxes = self.rng, self.boxes
        if (luck := rng.random()) < 0.1:
            boxes.unplug(rng.randint(1, 3))
        elif luck < 0.25 or not boxes.connected:
            boxes.plug(rng.randint(1, 3), rng.choice((NEW, NEW, NEW, None)))
        else:
            boxes.send(Action.BOX_HOLD if luck < 0.4 else Action.BOX_PRESS, rng.choice([*boxes.connected]).box_number)

    # Pads.

    def plug(self) -> None:
        self.report.events["plugging"] += 1
        if len(self.pads) < 5 and (not self.pads or self.rng.random() < 0.5):
            self.pads.append(VirtualPad(self.rng.choice(("xbox", "xbox", *BRANDS))))
        else:
            pad = self.rng.choice(self.pads)
            pad.replug() if pad.instance_id is None else pad.unplug()

    def _some_pad(self) -> VirtualPad | None:
        plugged = [pad for pad in self.pads if pad.instance_id is not None]
        if not plugged:
            self.plug()
            return None
        return self.rng.choice((*plugged, *plugged[:1] * 5))

    def pad(self) -> None:
        if pad := self._some_pad():
            self.report.events["joystick" if pad.brand == "unknown" else "pad"] += 2
            if pad.brand == "unknown" or self.rng.random() < 0.1:
                pad.tap(self.rng.randrange(len(PAD_BUTTONS)))
            else:
                pad.do(self.rng.choice(_ACTIONS))

    def stick(self) -> None:
        if pad := self._some_pad():
            rng, axis = self.rng, self.rng.choice(AXES)
            lean = rng.uniform(-1.2, 1.2)
            for value in (*(lean * step / 12 for step in range(1, 13)), -1 if "trigger" in axis else 0):
                self.report.events["joystick" if pad.brand == "unknown" else "pad"] += 1
                pad.axis(axis, value)
            if pad.brand == "unknown":
                self.report.events["joystick"] += 2
                pad.hat(rng.choice(list(HAT)))
                pad.hat()

    # Pointers.

    def _spot(self) -> tuple[float, float]:
        """A pixel: mostly on a control or on something to ask about, else anywhere in the window or just outside."""
        rng, top = self.rng, self.app.screens.top
        if self._targets[0] is not top or rng.random() < 0.05:
            panels = top.panels()
            things = [(panel, thing) for panel in panels for thing in (*panel.controls * 6, *panel.topics)]
            self._targets = top, [panel.on_stage(thing.box).centre for panel, thing in things]
        if self._targets[1] and rng.random() < 0.75:
            return self.app.stage.pixel(rng.choice(self._targets[1]))
        return rng.uniform(-0.02, 1.02) * self.app.size[0], rng.uniform(-0.02, 1.02) * self.app.size[1]

    def mouse(self) -> None:
        rng, luck = self.rng, self.rng.random()
        where = {"pos": tuple(map(round, self._spot())), "touch": rng.random() < 0.02}
        if luck < 0.15:
            self.post("mouse", pygame.MOUSEMOTION, **where)
        elif luck < 0.3:
            self.post("mouse", pygame.MOUSEWHEEL, x=0, y=rng.randint(-2, 2), touch=False)
        else:
            button = rng.choice((*[1] * 12, 2, 3, 6))
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)[: 1 + (luck < 0.97)]:
                self.post("mouse", kind, button=button, **where)

    def _touch(self, kind: int, finger: int, spot: tuple[float, float]) -> None:
        x, y = spot[0] / self.app.size[0], spot[1] / self.app.size[1]
        self.post("touch", kind, touch_id=1, finger_id=finger, x=x, y=y, dx=0.0, dy=0.0, pressure=1.0)

    def finger(self) -> None:
        """Mostly a tap; else a finger that stays down, or a lift with no landing."""
        finger, spot = self.rng.randrange(6), self._spot()
        down, up = pygame.FINGERDOWN, pygame.FINGERUP
        for kind in self.rng.choice((*[(down, up)] * 8, (down,), (up,))):
            self._touch(kind, finger, spot)

    def swipe(self, count: int = 0) -> None:
        """So many fingers at once, or else up to three."""
        fingers = self.rng.sample(range(6), count or self.rng.choice((1, 1, 2, 3)))
        paths = {finger: (self._spot(), self._spot()) for finger in fingers}
        steps = self.rng.randint(2, 20)
        for step, kind in enumerate((pygame.FINGERDOWN, *[pygame.FINGERMOTION] * (steps - 1), pygame.FINGERUP)):
            for finger, path in paths.items():
                self._touch(kind, finger, lerp(*path, step / steps))

    def explore(self) -> None:
        """Tap the control that has been tried least, which leads into the corners of the menus."""
        self.frame()
        top, tried = self.app.screens.top, self._tried
        if controls := top.controls():
            control, box = min(controls, key=lambda found: (tried[type(top), found[0].id], self.rng.random()))
            for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
                self._touch(kind, 9, self.app.stage.pixel(box.centre))
            self.frame(0.3)
            # What closes the screen is tried more rarely than the rest.
            tried[type(top), control.id] += 1 if top in self.app.screens else 4

    # The window, files and time.

    def window(self) -> None:
        kind = self.rng.choice(_WINDOW_EVENTS)
        if kind == pygame.WINDOWRESIZED:
            self.driver.window.resize(self.rng.choice(_SIZES))
        self.post("window", kind)

    def drop(self) -> None:
        rng, file = self.rng, self.app.store.folder.parent / "dropped.json"
        data = random_record(rng).to_json().encode()
        file.write_bytes(rng.choice((*[data] * 9, data[: rng.randrange(len(data))], rng.randbytes(60))))
        self.post("file", pygame.DROPFILE, file=str(rng.choice((*[file] * 15, file.parent, file.with_name("gone")))))
        self.frame()

    def jump(self) -> None:
        self.report.events["time"] += 1
        self.frame(self.rng.choice((0.0, 1.9, 1.9, 1.9, 30, 86400)))


class Visitor(Monkey):
    """In a kiosk that has people and saves to lose. It knows the operator's gesture, but not the code."""

    def __init__(self, driver: Driver, rng: Random, report: Report, home: Path) -> None:
        super().__init__(driver, rng, report)
        assert driver.attendant
        driver.attendant.code.set("".join(rng.choices("0123456789", k=LONGEST)))
        store = self.app.store
        for name in ("Ada", "Bo"):
            person = store.people.add(name)
            store.saves.write(name, new_games.empire(rng, Seat(name=name, person=person.id)))
        store.save_settings()
        self.warden = Warden(driver, home)
        self._whims |= {self.four_taps: 10, lambda: self.swipe(4): 3, self.shut: 1, self.knock: 0.5, self.leave: 0.05}

    def frame(self, dt: float = FRAME) -> None:
        super().frame(dt)
        self.warden.check()
        if self.rng.random() < 0.1:
            self.warden.read_the_screen()

    def drop(self) -> None:
        """A dropped file opens nothing, so a game has to come another way."""
        self.frame()
        games = [screen for screen in self.app.screens if isinstance(screen, PlayScreen)]
        super().drop()
        opened = any(isinstance(screen, PlayScreen) and screen not in games for screen in self.app.screens)
        assert not opened, "a dropped file was opened"
        if self.rng.random() < 0.6:
            self.app.launch(random_record(self.rng))

    def start_afresh(self) -> None:
        """Often among the people and the saves, where the most harm could be done."""
        if self.rng.random() < 0.6:
            super().start_afresh()
            return
        self.frame()
        self.app.screens.home()
        self.driver.top.settle()
        self.driver.tap(self.rng.choice(("hall", "saves")))
        for _ in range(20):
            self.explore()

    def four_taps(self) -> None:
        """All land before any lifts."""
        spots = [*enumerate(self._spot() for _ in range(4))]
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            for finger, spot in self.rng.sample(spots, len(spots)):
                self._touch(kind, finger, spot)
            self.frame()

    def shut(self) -> None:
        self._stroke(*self.rng.choice(((pygame.K_F4, pygame.KMOD_ALT), (pygame.K_q, pygame.KMOD_GUI), (pygame.K_F11,))))
        self.post("window", self.rng.choice((pygame.QUIT, pygame.WINDOWCLOSE)))

    def knock(self) -> None:
        for action in knock.SEQUENCE:
            self._stroke(self.app.devices.bindings.keys[action][0])
        self.post("keyboard", pygame.TEXTINPUT, text=str(self.rng.randrange(10**6)))

    def leave(self) -> None:
        for _ in range(self.rng.randrange(_KIOSK_PATIENCE // 2, 2 * _KIOSK_PATIENCE)):
            self.frame(1.9)


def sit(seed: int, report: Report, events: int = SITTING, kiosk: bool = False) -> None:
    """One sitting. Whatever goes wrong is added to the report's faults."""
    rng = Random(seed)
    settings: dict[str, Any] = {
        "layout": ("couch", "table")[seed % 2],
        "language": rng.choice(("en", "fr", "de", "it")),
        "speed": rng.choice((1.0, 4.0, 4.0)),
        **{key: rng.random() < 0.25 for key in ("tips", "large_text", "reduced_motion", "ask_ready")},
    }
    with tempfile.TemporaryDirectory() as folder:
        home, pads = Path(folder, "home"), []
        try:
            options = PlayOptions(kiosk=True, idle_seconds=_KIOSK_PATIENCE) if kiosk else None
            with Driver(home, _SIZES[0], options, seed=seed, **settings) as driver:
                monkey = Visitor(driver, rng, report, home) if kiosk else Monkey(driver, rng, report)
                pads = monkey.pads
                with monkey.referee.watching():
                    monkey.play(events)
            store = Store(home, kiosk)
            report.counts["saves read back"] += len(store.saves.list())
            assert not (notices := store.take_notices()), f"the data folder is damaged: {notices[0]}"
        except Exception:
            report.faults[seed] = traceback.format_exc()
        finally:
            for pad in pads:
                pad.unplug()


def main() -> int:
    parser = argparse.ArgumentParser(description="Send random events through the whole game.")
    parser.add_argument("--events", type=int, default=1_000_000, help="at least so many (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="of the first sitting (default: %(default)s)")
    parser.add_argument("--kiosk", action="store_true", help="try to get out of a kiosk, or to do harm in it")
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    report, seed = Report(), options.seed
    while report.events.total() < options.events:
        sit(seed, report, kiosk=options.kiosk)
        if seed in report.faults:
            print(f"Sitting {seed}: {report.faults[seed]}", flush=True)
        seed += 1
        if (seed - options.seed) % 10 == 0:
            print(f"{report.events.total()} events so far", flush=True)
    print(f"{report.events.total()} events in {seed - options.seed} sittings, {len(report.faults)} faults,", end=" ")
    print(f"{time.process_time():.0f} s of processor time")
    for counter in (report.events, report.counts):
        print("   ", ", ".join(f"{name} {count}" for name, count in counter.most_common()))
    print(f"Screens not reached: {', '.join(report.unreached(options.kiosk)) or 'none'}")
    return 1 if report.faults else 0


if __name__ == "__main__":
    sys.exit(main())
