"""Looking after a timer box, and the clock for the cardboard game."""

from functools import partial
from pathlib import Path

from controllers.box.flash import FlashStep
from controllers.box.status import BoxState
from controllers.box.trouble import FlashError, Trouble
from controllers.box.uf2 import MODELS, Drive
from game.match.cardboard import CORRECTION_SECONDS
from game.rules.plutocracy.tables import CORPORATIONS
from game.ui.screens.clock.setup import ClockSetup
from game.ui.screens.settings.box.checks import CHECKS
from game.ui.screens.settings.box.install_card import InstallCard
from game.ui.screens.settings.box.installer import Installer
from game.ui.screens.settings.box.menu import BoxMenu
from tests.support.menu_scenes import opened, plug
from tests.support.waiting import wait_until
from tools.scripted_boxes import NEW, ScriptedBoxes

DRIVE = Drive(Path("/media/pi/RPI-RP2"), MODELS["RPI-RP2"])


def plug_boxes(driver, count, about=NEW, state=BoxState.CONNECTED):
    boxes = ScriptedBoxes(driver.app)
    for number in range(count):
        boxes.plug(number + 1, about, state)
    driver.wait(8)
    return boxes


def tap(driver, *controls):
    for control in controls:
        driver.tap(control)
        driver.top.settle()


def _menu(driver, count=1, **how):
    plug_boxes(driver, count, **how)
    opened(driver, BoxMenu)


def _bootsel(driver):
    plug_boxes(driver, 0).in_bootsel = [DRIVE]
    screen = opened(driver, BoxMenu)
    wait_until(lambda: screen.drives)


def _choosing(driver):
    _bootsel(driver)
    card = opened(driver, InstallCard, DRIVE, print)
    card.files = [Path(f"{name}-20260406-v1.28.0.uf2") for name in ("RPI_PICO", "RPI_PICO2_W")]
    card._next_look = float("inf")
    return card


def _installing(step, driver, error=None):
    """An installer that is never started."""
    card = _choosing(driver)
    card.installer = installer = Installer(driver.app.boxes, "scripted://1", Path("/home/ada/board-copies/2026-12-25"))
    installer.progress, installer.done, installer.error = (step or FlashStep.STARTING, 0.4), step is None, error
    installer.displaced = True
    driver.step()


def _checkup(answers, driver):
    _menu(driver)
    tap(driver, "test", *answers)


def sit_down(driver, players=2, flat=False, names=("Ada", "Maximiliane Wu", "Cleo")):
    setup = opened(driver, ClockSetup)
    for key in CORPORATIONS[2:players]:
        driver.tap(key)
    for player, name in zip(setup.players, names, strict=False):
        player.person = driver.app.store.people.add(name).id
    setup.flat = flat
    return setup


def _setup(driver):
    plug(driver), plug(driver, "playstation")
    plug_boxes(driver, 2)
    sit_down(driver, 4, True)


def _clock(players, flat, turns, then, driver):
    sit_down(driver, players, flat)
    tap(driver, "start")
    for number, seconds in enumerate(turns):
        driver.tap(f"player/{CORPORATIONS[number % players]}")
        driver.top.table.run(max(seconds, CORRECTION_SECONDS))
    tap(driver, *then)


_LONG = (40, 200, 75, 12, 3700, 31, 95, 263)
SCENES = {
    "box-none": partial(_menu, count=0),
    "box-new": _menu,
    "box-several": partial(_menu, count=3),
    "box-old": partial(_menu, about=None),
    "box-silent": partial(_menu, about=None, state=BoxState.NO_ANSWER),
    "box-bootsel": _bootsel,
    "box-title": partial(plug_boxes, count=2),
    "box-choosing": _choosing,
    "box-writing": partial(_installing, FlashStep.WRITING),
    "box-hold": partial(_installing, FlashStep.HOLD_THE_BUTTON),
    "box-installed": partial(_installing, None),
    "box-foreign": partial(_installing, None, error=FlashError(Trouble.OTHER_PROGRAM, port="/dev/ttyACM0")),
    "box-failed": partial(_installing, None, error=FlashError(Trouble.NO_PROMPT, port="/dev/ttyACM0")),
    **{f"box-test-{CHECKS[count].key}": partial(_checkup, ["yes"] * count) for count in (0, 3, 4, 5)},
    "box-test-faults": partial(_checkup, ["one", "yes", "yes", "pause", "silent", "nothing"]),
    "clock-setup": lambda driver: opened(driver, ClockSetup),
    "clock-setup-full": _setup,
    "clock-continue": partial(_clock, 3, False, (5, 5), ["players"]),
    **{
        f"clock-{name}{'-flat' * flat}": partial(_clock, players, flat, turns, then)
        for flat in (False, True)
        for name, players, turns, then in (
            ("ready", 2, (), ()),
            ("running", 3, (50, 20), ()),
            ("overrun", 4, _LONG, ()),
            ("paused", 2, (100, 7), ["pause"]),
            ("summary", 4, _LONG, ["finish"]),
        )
    },
}
SCREENS = {
    "BoxMenu": "box-new",
    "InstallCard": "box-choosing",
    "Checkup": "box-test-red",
    "ClockSetup": "clock-setup-full",
    "ClockScreen": "clock-overrun",
}
