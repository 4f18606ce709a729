"""Paths, flight times and routes."""

from itertools import pairwise, permutations
from math import atan2, tau

import pytest

from game.rules.board import PATHS, SPOT_NAMED, SPOTS, SUN, WORLDS, centre, flight_times, route


def distance(a, b):
    dq, dr = a[0] - b[0], a[1] - b[1]
    return max(abs(dq), abs(dr), abs(dq + dr))


def test_paths_have_their_printed_lengths_and_share_no_hex():
    assert [len(path) for path in PATHS] == [2, 3, 5, 7, 9, 11, 6]
    assert len({spot.hex for spot in SPOTS} - SUN) == 43


@pytest.mark.parametrize("world", WORLDS)
def test_a_world_goes_clockwise_once_around_the_sun(world):
    angles = [atan2(y, x) for x, y in map(centre, PATHS[world])]
    assert sum((after - before) % tau for before, after in pairwise([*angles, angles[0]])) == pytest.approx(tau)


@pytest.mark.parametrize(("origin", "destination", "time"), [("E0", "E1", 8), ("E0", "J0", 9), ("A0", "A1", 4)])
def test_a_flight_takes_the_way_around_the_sun_plus_two(origin, destination, time):
    assert flight_times(SPOT_NAMED[origin])[SPOT_NAMED[destination]] == time


def test_every_route_goes_hex_by_hex_past_the_sun_in_the_flight_time():
    for origin, destination in permutations(range(len(SPOTS)), 2):
        cells = route(origin, destination)
        assert (cells[0], cells[-1]) == (SPOTS[origin].hex, SPOTS[destination].hex)
        assert all(distance(*step) == 1 for step in pairwise(cells)) and SUN.isdisjoint(cells)
        assert len(cells) + 1 == flight_times(origin)[destination] == flight_times(destination)[origin]
