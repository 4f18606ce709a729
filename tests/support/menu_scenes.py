"""Each scene takes a fresh Driver to one distinct menu screen or page."""

from collections.abc import Callable
from functools import partial

from controllers.box.ports import PortInfo
from controllers.box.status import BoxState, BoxStatus
from controllers.intents import Action, Device
from game.match.new_games import daily_board, solo_board
from game.rules.solo import Solo
from game.text.rules_reference import CHAPTERS
from game.ui.screens.help.screen import Help
from game.ui.screens.saves.screen import SavedGames
from game.ui.screens.settings.controls import GuideCard, Remap
from game.ui.screens.settings.devices import DeviceCheck
from game.ui.screens.settings.screen import SettingsScreen
from game.ui.screens.solo_menu.screen import Scenarios
from tests.support.book import add_score
from tests.support.proofreading import written_on
from tests.support.records import GAMES, record
from tests.support.virtual_pads import VirtualPad
from tests.support.waiting import wait_until
from tools.driver import Driver


def opened(driver, kind, *arguments):
    screen = kind(driver.app, *arguments)
    driver.app.screens.open(screen)
    screen.settle()
    driver.step()
    return screen


def words_on(driver):
    """All that the top screen says, in the order drawn."""
    return " ".join(line.text for panel in driver.top.panels() for line in written_on(panel))


def plug(driver, brand="xbox"):
    """A virtual pad that leaves when the driver shuts down."""
    pad = VirtualPad(brand)
    shut_down = driver.app.shut_down
    driver.app.shut_down = lambda: (pad.unplug(), shut_down())
    driver.step()
    return pad


def save(driver, moves=None, game="plutocracy"):
    saves = driver.app.store.saves
    return saves.write(saves.new_id(), record(moves, game))


def _settings_of_a_package(driver):
    _settings(1, "listed", driver)
    driver.top.offers_menu_entry = True


def _settings(page, focus, driver):
    screen = opened(driver, SettingsScreen)
    screen.page, screen.focus = page, focus


def _remap(listening, driver):
    opened(driver, Remap)
    if listening:
        driver.tap("bind/other")


def _remap_pad(driver):
    plug(driver, "playstation")
    driver.wait(5)
    opened(driver, Remap)


def _remap_reset(driver):
    opened(driver, Remap)
    driver.tap("reset")
    driver.top.settle()


def _guide(answers, driver):
    stick = plug(driver, "unknown")
    driver.wait(6)
    for button in range(answers + 1):
        stick.tap(button)
        driver.step()
    driver.wait(11)
    assert isinstance(driver.top, GuideCard)


def _device_check(state, driver):
    """The box's status and the ports are staged: no real port may be opened or relied on."""
    app, busy = driver.app, state is not BoxState.SEARCHING
    pads = [plug(driver, brand) for brand in ("xbox", "playstation", "unknown") if busy]
    app.boxes.statuses = {"/dev/ttyACM0": BoxStatus(state, "/dev/ttyACM0", group="dialout")}
    driver.wait(12)
    screen = opened(driver, DeviceCheck)
    wait_until(lambda: screen.ports is not None)
    screen.closed()
    screen.ports = [PortInfo(f"/dev/ttyACM{n}", "Board in FS mode", n == 0) for n in range(6 * busy)]
    if busy:
        driver.key(Action.OTHER)
        driver.wait(1)
        pads[1].do(Action.CONFIRM)
        driver.step()


def _help(chapter, section, last, driver):
    """A section takes one page or two, depending on the language and the size of text."""
    sections = CHAPTERS[chapter].sections
    before = sum(len(each.entries) for each in sections[:section])
    opened(driver, Help, chapter).entry = before + (len(sections[section].entries) - 1) * last


def _help_for(source, driver):
    if source == "pad":
        plug(driver)
        driver.wait(5)
    else:
        driver.app.source = Device(source)
    opened(driver, Help, "controls")


def _saves(then, driver):
    for game in GAMES:
        for moves in (None, 12, 30, 40):
            save(driver, moves, game)
    opened(driver, SavedGames)
    if then:
        driver.tap(then)
        driver.top.settle()


def _scenarios(key, driver):
    boards = [solo_board("orion", 120)] * 3 + [solo_board("vela", 120), daily_board(driver.app.today())]
    for index, board in enumerate(boards):
        add_score(driver.app.store, f"s{index}", Solo.NAME, board, index < 2, 27 - 4 * index, "2026-12-20")
    opened(driver, Scenarios).focus = f"scenario/{key}"


SCENES: dict[str, Callable[[Driver], None]] = {
    "settings-game": partial(_settings, 0, "layout"),
    "settings-display": partial(_settings, 1, "safe_margin"),
    "settings-display-of-a-package": _settings_of_a_package,
    "settings-sound": partial(_settings, 2, "tabs"),
    "settings-controls": partial(_settings, 3, "pad_family"),
    "remap": partial(_remap, False),
    "remap-listening": partial(_remap, True),
    "remap-pad": _remap_pad,
    "remap-reset": _remap_reset,
    "guide-first": partial(_guide, 0),
    "guide-optional": partial(_guide, 9),
    "devices-none": partial(_device_check, BoxState.SEARCHING),
    "devices-connected": partial(_device_check, BoxState.CONNECTED),
    "devices-no-permission": partial(_device_check, BoxState.NO_PERMISSION),
    **{
        f"help-{key}-{number}{'-end' * last}": partial(_help, key, number - 1, last)
        for key, chapter in CHAPTERS.items()
        for number, section in enumerate(chapter.sections, 1)
        for last in ((False, True) if len(section.entries) > 3 else (False,))
    },
    **{f"help-{source}": partial(_help_for, source) for source in ("pad", "mouse", "touch")},
    "saves-none": lambda driver: opened(driver, SavedGames),
    "saves-unfinished": partial(_saves, ""),
    "saves-finished": partial(_saves, "tabs/1"),
    "saves-delete": partial(_saves, "delete/0"),
    **{f"scenarios-{key}": partial(_scenarios, key) for key in ("orion", "mission-impossible", "random", "daily")},
}
