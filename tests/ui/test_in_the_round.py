"""Elections, ceremonies, the auction and the last screen play to every side of a table at which somebody sits."""

import pytest

from controllers.intents import Action, Device
from game.text.message import _
from game.ui.components.announce import Honours
from game.ui.play.screen import PlayScreen
from game.ui.screens.title.screen import Title
from game.ui.toolkit.legacy_speech import speaking
from tests.support import show_scenes as scenes
from tests.support.company import last_move_of
from tests.support.hands import sitting
from tests.support.proofreading import written_on

SEATINGS = {"round": scenes.ALL_ROUND, "crowded": scenes.CROWDED, "across": scenes.ACROSS, "ends": scenes.ENDS}
SHOWS = {
    "election": (
        lambda places, driver: scenes.last_election(places, 7, driver),
        lambda: _("Election {number} of 3", number=3),
    ),
    "ceremony": (
        lambda places, driver: scenes.ceremony(places, 2.1, driver),
        lambda: _("{who} is admitted", who="Marie-Christine"),
    ),
    "auction": (scenes.auction, lambda: _("Initial Auction")),
    "results": (scenes.results, lambda: _("{who} rules the Solar System", who="Marie-Christine")),
}


def facing(driver, side):
    panels = (panel for panel in driver.top.panels() if panel.place.turns == side and not panel.projection)
    return " ".join(line.text for panel in panels for line in written_on(panel))


@pytest.mark.parametrize("seating", SEATINGS)
@pytest.mark.parametrize("show", SHOWS)
def test_each_person_reads_a_show_upright_and_in_their_language(home, show, seating):
    scene, headline = SHOWS[show]
    with sitting(home) as driver:
        scene(SEATINGS[seating], driver)
        for side, _half, language in SEATINGS[seating]:
            if language is not None:
                with speaking(language):
                    wanted = headline()
                assert wanted in facing(driver, side)


def test_a_conceded_game_ends_to_both_sides(home):
    with sitting(home) as driver:
        scenes.conceded(scenes.ACROSS, driver)
        assert "Marie-Christine wins." in facing(driver, 0)
        assert "Marie-Christine gewinnt." in facing(driver, 2)


def test_with_people_on_one_side_the_whole_podium_faces_them_in_their_language(home):
    with sitting(home) as driver:
        scenes.results(scenes.ONE_SIDE, driver)
        assert "règne sur le système solaire" in facing(driver, 1)
        assert not facing(driver, 0)


@pytest.mark.parametrize(("way", "leads_to"), [("again", PlayScreen), ("title", Title)])
@pytest.mark.parametrize("player", range(4))
def test_every_card_has_the_ways_on_and_no_award_covers_the_table(home, player, way, leads_to):
    with sitting(home) as driver:
        scenes.results(scenes.ALL_ROUND, driver)
        assert driver.top.match.gains[player].achievements
        driver.wait(4)
        assert not isinstance(driver.top, Honours)
        driver.tap(f"{player}/{way}")
        assert isinstance(driver.top, leads_to)


def test_each_pad_steers_its_own_card(home):
    with sitting(home, pads=["xbox", "nintendo"]) as driver:
        seats = scenes.seats_at(driver, scenes.ACROSS)
        seats[0].device, seats[1].device = Device.pad(1), Device.pad(2)
        last_move_of(driver, *seats)
        driver.top.settle()
        first, second = driver.pads
        second.do(Action.LEFT)
        first.confirm()
        assert isinstance(driver.top, PlayScreen)
        assert not driver.state.over
