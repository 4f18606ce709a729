"""At a table the review is wholly in the language of whoever opened it, and names the players."""

import pytest

from controllers.intents import Action
from game.rules.empire import Empire
from game.rules.plutocracy.tables import PASSENGERS
from game.rules.solo import Solo
from game.text import Translator, _
from game.ui.toolkit import Viewer
from tests.support.proofreading import written_on
from tools import review_soak
from tools.driver import Driver

NAMES = ("Ada", "Bo", "Cy", "Di")


def reviewed(home, mode, language, spoken):
    """The words on each tab. The first seat opens it; `spoken` is the language of the game and of the other seats."""
    match = review_soak.play(mode, 1).match
    for side, seat in enumerate(match.seats):
        seat.name, seat.side, seat.language = NAMES[side], side, spoken if side else language
    with Driver(home, thinker=review_soak.CountingThinker(), layout="table", language=spoken) as driver:
        driver.app.viewer = Viewer(language=language, player=0)
        driver.app.routes.review(match)
        driver.until(lambda: driver.top.account)
        seen = []
        for action in (*[Action.RIGHT] * len(driver.top.tabs()), Action.OVERVIEW, Action.BACK, Action.EXPLAIN):
            driver.key(action)
            driver.wait(1)
            seen.append([line.text for panel in driver.top.panels() for line in written_on(panel)])
    assert [seat.language for seat in match.seats[1:]] == [spoken] * (len(match.seats) - 1)
    return seen


@pytest.mark.parametrize("mode", [PASSENGERS, Solo.NAME, Empire.NAME])
def test_it_reads_as_if_everybody_had_the_openers_language(tmp_path, mode):
    mixed = reviewed(tmp_path / "mixed", mode, "de", "fr")
    assert Translator("de")(_("Replay")) in mixed[0]
    assert mixed == reviewed(tmp_path / "alike", mode, "de", "de")


def test_it_names_the_players(home):
    first_turn = reviewed(home, PASSENGERS, "en", "fr")[-4]
    assert [line for line in first_turn if line.startswith("Turn ") and " of " in line and line.endswith(NAMES)]
