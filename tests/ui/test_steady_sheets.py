"""A card that is kept from frame to frame must never show less than a fresh one would."""

from random import Random

import pytest

from game.match import new_games
from game.match.seats import Seat
from game.rules.plutocracy.tables import CORPORATIONS, VARIANTS
from game.ui.kit.leeway import LONGEST_WAIT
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


def test_cards_take_turns_in_busy_frames_and_none_waits_long(home):
    with Driver(home, (640, 360)) as driver:
        driver.app.launch(new_games.plutocracy(Random(2), {name: Seat() for name in CORPORATIONS}, False, []))
        game = driver.game

        def renewed(jobs):
            with driver.app.leeway.of(jobs):
                return sum(new is not old for new, old in zip(game.panels(), before, strict=True))

        before = game.panels()
        driver.app.settings.large_text = True
        assert [renewed(1), renewed(1), renewed(0)] == [1, 2, 2]
        assert [renewed(0) for _ in range(LONGEST_WAIT - 2)][-2:] == [2, len(before)]
