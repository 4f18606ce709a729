"""Each scene takes a fresh Driver into a show or to the results, at a table with people on several sides."""

from functools import partial

from game.match.flow import GameFlow
from game.match.match import Match
from game.match.seats import Seat
from game.records.record import Record
from game.rules.moves import Move
from game.rules.plutocracy import tables as t
from game.rules.voyage_events import TurnBegan
from game.ui.play.plutocracy.screen import plutocracy_screen
from tests.support.company import last_move_of, seat_of
from tests.support.hands import new_record
from tests.support.people_scenes import populate
from tests.support.positions import seat, turn_on

ALL_ROUND = ((0, 0, "de"), (1, 0, "fr"), (2, 0, "it"), (3, 0, ""))
"""For each seat its side, its half and its language. With None for that, it is a rival's."""
CROWDED = ((0, 1, "fr"), (0, 0, "de"), (1, 0, ""), (2, 0, None))
ONE_SIDE = ((1, 0, "fr"), (0, 0, None), (2, 0, None))
ACROSS = ((0, 0, ""), (2, 0, "de"))
ENDS = ((1, 0, ""), (3, 0, "fr"), (0, 0, None))


def seats_at(driver, places):
    driver.app.preferences.change(layout="table", speed=1.0)
    seats = []
    for person, (side, half, language) in zip(populate(driver), places, strict=False):
        seats.append(Seat.of_rival("ballyhoo", "easy") if language is None else seat_of(person))
        seats[-1].side, seats[-1].half, seats[-1].language = side, half, language or ""
    return seats


def sit_round(driver, places, state=None, variants=()):
    """In a new game, or on a constructed position."""
    seats = seats_at(driver, places)
    if state is None:
        driver.app.launch(new_record(*seats, variants=variants))
    else:
        extra = {"seats": [each.to_json() for each in seats], "seed": 1}
        match = Match(Record(state.NAME, {"variants": state.variants}, [], extra), state)
        match.history.append(TurnBegan(state.turn))
        driver.app.screens.open(plutocracy_screen(driver.app, GameFlow(match, driver.app.thinker)))
    driver.step()


def play(driver, move, seconds):
    driver.game.flow.play(Move.parse(move))
    driver.wait(seconds)


def last_election(places, seconds, driver):
    state = seat(turn_on("mars", time=57, players=len(places)), mars="GIIGGI", jupiter="GGI", neptune="III")
    state.ends[0] = state.the_end
    for player in range(1, len(places)):
        state.track.lift(player)
        state.status[player] = t.RETIRED
    sit_round(driver, places, state)
    play(driver, "retire", seconds)


def ceremony(places, seconds, driver):
    sit_round(driver, places, turn_on("earth", money=25, players=len(places)))
    play(driver, "join high", seconds)


def coup(places, seconds, driver):
    sit_round(driver, places, seat(turn_on("mars", players=len(places)), mars="GIG"))
    play(driver, "seat", seconds)


def auction(places, driver):
    sit_round(driver, places, variants=[t.INITIAL_AUCTION])
    play(driver, "bid 1 6", 1)
    play(driver, "bid 2 2", 1)


def results(places, driver):
    last_move_of(driver, *seats_at(driver, places))
    driver.top.settle()


def conceded(places, driver):
    sit_round(driver, places)
    driver.game.flow.concede(1)
    driver.until(lambda: driver.top is not driver.game)
    driver.top.settle()


SCENES = {
    "round-election": partial(last_election, ALL_ROUND, 16),
    "round-election-crowded": partial(last_election, CROWDED, 10.6),
    "round-election-ends": partial(last_election, ENDS, 13.6),
    "one-side-election": partial(last_election, ONE_SIDE, 13.6),
    "one-side-ceremony": partial(ceremony, ONE_SIDE, 2.1),
    "round-ceremony": partial(ceremony, CROWDED, 2.1),
    "round-coup": partial(coup, ALL_ROUND, 1.2),
    "round-auction": partial(auction, ALL_ROUND),
    "round-auction-crowded": partial(auction, CROWDED),
    "one-side-auction": partial(auction, ONE_SIDE),
    "one-side-results": partial(results, ONE_SIDE),
    "round-results": partial(results, ALL_ROUND),
    "round-results-crowded": partial(results, CROWDED),
    "round-results-ends": partial(results, ENDS),
    "round-conceded": partial(conceded, ACROSS),
}
