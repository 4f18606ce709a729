"""What the couch shows of Passengers Solo: the cabin, the queues on the worlds' cards, and the logbook."""

from collections import Counter

import pytest

from game.rules.board import BODIES, WORLDS
from game.rules.rescue import threatened
from game.rules.solo import SEATS_PER_CLASS, Solo, bound_for, is_first_class
from game.rules.solo_events import SoloDelivered
from game.text import ENGLISH, name
from sprites.marks import Picture
from sprites.pieces import FOLDER, Piece, traveller
from tests.support.proofreading import written_on
from tests.support.solo_scenes import launch, long_way, lucky_way, no_way, played, threatened_position
from tests.support.stagecraft import named
from tools.driver import Driver


@pytest.fixture(params=[long_way, lucky_way, no_way])
def driver(home, request):
    with Driver(home) as driver:
        launch(driver, *threatened_position(request.param))
        driver.wait(1)
        yield driver


def panel_of(driver, key):
    return next(panel for panel in driver.game.panels() if panel.name.endswith(f"/{key}"))


def words_on(panel):
    return [line.text for line in written_on(panel)]


def goal(card):
    return ENGLISH(name(BODIES[bound_for(card)]))


def assert_pictured(panel, cards):
    figures = [f"{FOLDER}{traveller(BODIES[bound_for(card)], is_first_class(card))}-2" for card in cards]
    assert [mark.name for mark in panel.marks if isinstance(mark, Piece)] == figures
    stars = [mark for mark in panel.marks if isinstance(mark, Picture) and mark.name == "star"]
    assert len(stars) == sum(map(is_first_class, cards))


def test_the_cabin_shows_each_seat_of_each_class(driver):
    plate, (first, second) = panel_of(driver, "plate0"), driver.state.seats
    expected = []
    for title, cards in (("First class", first), ("Second class", second)):
        expected += [title, *(f"to {goal(card)}" for card in cards), *["Empty"] * (SEATS_PER_CLASS - len(cards))]
    words = words_on(plate)
    assert words[words.index("First class") :][: len(expected)] == expected
    assert_pictured(plate, [*first, *second])


def test_each_queue_stands_on_its_card_over_its_goals(driver):
    state = driver.state
    for world in WORLDS:
        card, queue, arrivals = panel_of(driver, BODIES[world]), state.waiting[world], len(state.arrivals(world))
        band = ["Full"] * (world in state.full_worlds()) + [f"Deliver {arrivals}"] * bool(arrivals)
        assert words_on(card)[:-2] == [*band, *map(goal, queue)]
        assert_pictured(card, queue)


def test_the_logbook_counts_each_worlds_deliveries_and_fills_the_column(home):
    with Driver(home) as driver:
        match, positions = played(Solo.NAME, 0)
        launch(
            driver, match, next(moves for moves, state in positions if state.delivered > 4 and not threatened(state))
        )
        driver.wait(1)
        delivered = Counter()
        for event in driver.game.match.history:
            if isinstance(event, SoloDelivered):
                delivered[event.world] += event.passengers
        logbook = panel_of(driver, "logbook")
        counts = [str(delivered[BODIES[world]]) for world in WORLDS]
        assert words_on(logbook) == [f"Delivered: {driver.state.delivered}", *counts] and delivered
        assert logbook.place.box == driver.game.board.layout.notice


def test_the_logbook_makes_way_for_the_warning(driver):
    [warning] = named(driver.game.panels(), "warning")
    assert all(each.place.box.y > warning.place.box.bottom for each in named(driver.game.panels(), "logbook"))
