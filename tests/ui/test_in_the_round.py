"""Elections, ceremonies, the auction and the last screen play to every side of a table at which somebody sits."""

import re

import pytest

from controllers.intents import Action, Device
from game.text import Translator, _
from game.ui.components.announce import Honours
from game.ui.play.screen import PlayScreen
from game.ui.screens.title.screen import Title
from sprites.marks import Picture, Shade
from sprites.pieces import Piece
from tests.support import show_scenes as scenes
from tests.support.company import last_move_of
from tests.support.endings import read_at
from tests.support.hands import sitting
from tests.support.positions import turn_on
from tests.support.proofreading import written_on
from tests.support.stagecraft import marks_of, named

SEATINGS = {"round": scenes.ALL_ROUND, "crowded": scenes.CROWDED, "across": scenes.ACROSS, "ends": scenes.ENDS}
SHOWS = {
    "election": (
        lambda places, driver: scenes.last_election(places, 7, driver),
        _("Election {number} of 3", number=3),
    ),
    "ceremony": (
        lambda places, driver: scenes.ceremony(places, 2.1, driver),
        _("{who} is admitted", who="Marie-Christine"),
    ),
    "auction": (scenes.auction, _("Initial Auction")),
    "results": (scenes.results, _("{who} rules the Solar System", who="Marie-Christine")),
}


@pytest.mark.parametrize("seating", SEATINGS)
@pytest.mark.parametrize("show", SHOWS)
def test_each_person_reads_a_show_upright_and_in_their_language(home, show, seating):
    scene, headline = SHOWS[show]
    with sitting(home) as driver:
        scene(SEATINGS[seating], driver)
        for side, _half, language in SEATINGS[seating]:
            if language is not None:
                assert Translator(language or "en")(headline) in read_at(driver, side)


def test_a_ceremony_names_the_newcomer_at_once_and_seats_them_in_the_hall(home):
    with sitting(home) as driver:
        scenes.ceremony(scenes.ACROSS, 0.2, driver)
        assert "Marie-Christine is admitted" in read_at(driver, 0)
        driver.wait(1)
        hall = named(driver.top.panels(), "show-members")
        assert [piece.name for piece, _view in marks_of(hall, Piece)] == ["pieces/member-imperial-0"]
        assert driver.game.board.scene.portrait(0) in [picture.name for picture, _view in marks_of(hall, Picture)]


def test_a_bought_seat_is_shown_in_the_middle_of_a_dimmed_map_until_a_flight_is_chosen(home):
    with sitting(home) as driver:
        scenes.sit_round(driver, scenes.ACROSS, turn_on("mars"))
        scenes.play(driver, "seat", 0.3)
        panels = driver.top.panels()
        chamber, _view = next(iter(marks_of(named(panels, "chamber"), Piece)))
        assert chamber.at == driver.game.board.layout.sky.centre
        assert [shade.share > 0.5 for shade, _view in marks_of(panels, Shade)] == [True]
        assert [line.text for panel in named(panels, "chamber2") for line in written_on(panel)] == ["Mars"]
        driver.mover.plan_flight()
        driver.step()
        assert not named(driver.top.panels(), "chamber", "dusk")


def test_a_conceded_game_ends_to_both_sides(home):
    with sitting(home) as driver:
        scenes.conceded(scenes.ACROSS, driver)
        assert "Marie-Christine wins." in read_at(driver, 0)
        assert "Marie-Christine gewinnt." in read_at(driver, 2)


def test_with_people_on_one_side_the_whole_podium_faces_them_in_their_language(home):
    with sitting(home) as driver:
        scenes.results(scenes.ONE_SIDE, driver)
        assert "règne sur le système solaire" in read_at(driver, 1)
        assert not read_at(driver, 0)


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


def test_a_pad_turns_the_notes_of_its_own_card_and_the_others_turn_by_themselves(home):
    with sitting(home, pads=["xbox"]) as driver:
        seats = scenes.seats_at(driver, scenes.ACROSS)
        seats[1].device = Device.pad(1)
        last_move_of(driver, *seats)
        driver.top.settle()

        def pages():
            return [re.search(r"(\d)/\d", read_at(driver, side))[1] for side in (0, 2)]

        driver.pads[0].do(Action.DOWN)
        assert pages() == ["1", "2"]
        driver.wait(7)
        assert pages() == ["2", "2"]


def test_two_on_one_side_who_read_different_languages_get_a_card_each(home):
    with sitting(home) as driver:
        scenes.results(((0, 0, "fr"), (0, 1, "de")), driver)
        assert "règne sur le système solaire" in read_at(driver, 0)
        assert "beherrscht das Sonnensystem" in read_at(driver, 0)
