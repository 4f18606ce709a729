"""Each scene takes a fresh Driver to a table at which people of four languages have opened something."""

from functools import partial

from game.match.seats import Seat
from game.rules.plutocracy import tables as t
from tests.support.company import launch_as_begun_here, table
from tests.support.hands import sensible_turn

LANGUAGES = ("", "fr", "de", "it")
NAMES = ("Marie-Christine", "Jules", "Annegret", "Ugo")
SEATINGS = {"round": (0, 1, 2, 3), "pairs": (0, 0, 2, 2), "tight": (1, 0, 0, 3)}


def sit(driver, sides, time=25, variants=(t.PASSENGERS,), **seat):
    """A game at the first turn after this time, with each player on a side."""
    driver.app.preferences.change(layout="table")
    people = zip(sides, NAMES, LANGUAGES, strict=False)
    record = table(*(Seat(side=s, name=n, language=language, **seat) for s, n, language in people), variants=variants)
    state = record.replay()
    while state.now < time or state.turn < 0:
        for move in [state.odds()[0][0]] if state.turn < 0 else sensible_turn(state):
            state.play(move)
            record.moves.append(move)
    launch_as_begun_here(driver, record)
    driver.step()


def _drawers(sides, pages, entry, driver):
    sit(driver, sides)
    for player, page in enumerate(pages):
        driver.tap(f"tool{player}/overview")
        driver.tap(f"page{player}/{page}")
        drawer = driver.game.inputs.edges[player].drawer
        if entry is not None and drawer.page.entries:
            drawer.read(min(entry, len(drawer.page.entries) - 1) * (page != "help"))


def _planning(sides, driver):
    sit(driver, sides, variants=(t.PASSENGERS, t.TIME_PRESSURE))
    for turn in driver.turns:
        turn.plan_flight()


def _tips(sides, driver):
    driver.app.settings.tips = True
    sit(driver, sides, time=0)


def _question(sides, driver):
    sit(driver, sides)
    player = driver.state.turn
    driver.tap(f"step{player}/retire")
    driver.tap(f"step{player}/confirm")
    driver.top.settle()


SCENES = {
    "edges-folded": lambda driver: sit(driver, SEATINGS["round"]),
    **{f"edges-planning-{name}": partial(_planning, sides) for name, sides in SEATINGS.items()},
    "edges-pages": partial(_drawers, SEATINGS["round"], ("planets", "earth", "favors", "players"), None),
    "edges-pages-tight": partial(_drawers, SEATINGS["tight"], ("log", "favors", "earth", "planets"), None),
    "edges-pages-pairs": partial(_drawers, SEATINGS["pairs"], ("players", "planets", "help", "earth"), None),
    "edges-reading": partial(_drawers, SEATINGS["round"], ("favors", "log", "planets", "earth"), 1),
    "edges-reading-tight": partial(_drawers, SEATINGS["tight"], ("earth", "planets", "favors", "planets"), 4),
    "edges-tips": partial(_tips, SEATINGS["round"]),
    "edges-question": partial(_question, SEATINGS["tight"]),
}
SCREENS = {"TipCard": "edges-tips"}
