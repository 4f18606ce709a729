"""A card that is kept from frame to frame must never show less than a fresh one would."""

from random import Random

import pytest

from game.match import new_games
from game.match.seats import Seat
from game.rules.plutocracy.tables import CORPORATIONS, VARIANTS
from tools.driver import Driver


@pytest.mark.parametrize("layout", ["couch", "table"])
def test_kept_cards_match_fresh_ones_through_a_whole_game(home, layout):
    with Driver(home, (640, 360), layout=layout, speed=4.0) as driver:
        seats = {name: Seat("normal") for name in CORPORATIONS}
        driver.app.launch(new_games.plutocracy(Random(2), seats, False, VARIANTS))
        game, compared = driver.game, 0
        while driver.top is game:
            driver.step(0.1)
            kept = [sheet.marks for sheet in game.panels()]
            game._steady.clear()
            assert kept == [sheet.marks for sheet in game.panels()]
            compared += 1
        assert game.state.over
        assert compared > 100
