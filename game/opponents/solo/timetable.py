"""Every worthwhile flight between worlds in one scenario, as arrays. The tests fly each of them on the engine.

A stop is a ship on a world at the start of a turn, as one number: the time, the world, and whether a rotation on that
very field has already happened.
"""

from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from game.rules.board import PATHS, SPOTS, SPOTS_OF, WORLDS, flight_times
from game.rules.moves import Move
from game.rules.solo import DEAL_PERIOD, Solo
from game.rules.track import PRICES, ROTATE
from game.rules.voyage import ROTATION_PERIOD

Ints = NDArray[np.intp]

LONGEST_WAIT: Final = 5
"""Waiting longer than this for a world to carry the ship on is hardly ever worth it."""
_EPOCHS = 4
"""No world takes more than this many of its coming positions to reach."""
_NEVER = 999
_FLIGHT_TIMES = np.array([flight_times(spot) for spot in range(len(SPOTS))])


def stop_at(time: Ints | int, rotations: Ints | int, world: Ints | int) -> Ints:
    return np.asarray((2 * time + (rotations * ROTATION_PERIOD == time)) * len(WORLDS) + world)


def rotations_done(state: Solo) -> int:
    return state.the_end // ROTATION_PERIOD - len(state.coming(ROTATE))


def deals_done(state: Solo) -> int:
    """Not counting the one before the start."""
    return state.the_end // DEAL_PERIOD - len(state.coming(PRICES))


class Timetable:
    def __init__(self, places: tuple[int, ...], end: int) -> None:
        self.end = end
        epochs = range(end // ROTATION_PERIOD + _EPOCHS + 1)
        self.spots = np.array([[SPOTS_OF[w][(places[w] + n) % len(PATHS[w])] for w in WORLDS] for n in epochs])
        """Each world's spot after so many rotations."""
        moment, self.world = np.divmod(np.arange(2 * (end + 2) * len(WORLDS)), len(WORLDS))
        self.time, rotated = np.divmod(moment, 2)
        self.rotations = np.maximum(0, self.time - 1 + rotated) // ROTATION_PERIOD
        self.deals = np.maximum(0, self.time - 1) // DEAL_PERIOD
        origins = self.spots[self.rotations, self.world]
        self.onward, _, arrivals = self._departures(origins, self.time, self.rotations, self.deals)
        """From each stop, the next stops: each world at the soonest, then each after its next rotation; else -1."""
        self.soonest = arrivals[:, : len(WORLDS)]
        """From each stop, when each world can be reached."""

    def _departures(self, origin: Ints, now: Ints, rotations: Ints, deals: Ints) -> tuple[Ints, Ints, Ints]:
        """For each departure and each flight from it: the stop reached or -1, the spot to fly to, and the arrival."""
        now, rotations, origin = now[:, None], rotations[:, None], origin[:, None]

        def first_moment(epoch: Ints) -> Ints:
            # A disk that lands on the waiting token acts before it, but a token that moves up later lands on top.
            return np.asarray(epoch * ROTATION_PERIOD + (epoch == rotations + 1))

        # The ship stands on its hex at once, so it may aim for any hex that the world will pass before it arrives.
        aims = np.array([self.spots[rotations[:, 0] + ahead] for ahead in range(_EPOCHS)])
        opens = np.array([first_moment(rotations + ahead) for ahead in range(_EPOCHS)])
        times = np.where(aims == origin, _NEVER, np.maximum(now + _FLIGHT_TIMES[origin, aims], opens))
        aim, soonest = np.take_along_axis(aims, times.argmin(axis=0)[None], 0)[0], times.min(axis=0)
        epoch = soonest // ROTATION_PERIOD
        epoch -= soonest < first_moment(epoch)
        later = first_moment(epoch + 1)
        arrival = np.hstack([soonest, later])
        useful = np.hstack([soonest < _NEVER, (later - soonest <= LONGEST_WAIT) & (later <= self.end)])
        # The search deals once a flight at most. No game survives a ship that is away for two deals anyway.
        useful &= np.minimum(arrival, self.end + 1) < (deals[:, None] + 2) * DEAL_PERIOD
        stops = stop_at(np.minimum(arrival, self.end + 1), np.hstack([epoch, epoch + 1]), np.tile(WORLDS, 2))
        return np.where(useful, stops, -1), np.hstack([aim, aim]), arrival

    def flights(self, state: Solo) -> list[tuple[Move, int]]:
        """The worthwhile flights from wherever the ship is, each with the stop it leads to."""
        departure = (state.ships[0], state.now, rotations_done(state), deals_done(state))
        stops, spots, arrivals = (row[0].tolist() for row in self._departures(*(np.array([n]) for n in departure)))
        found = []
        for stop, spot, arrival in zip(stops, spots, arrivals, strict=True):
            if stop >= 0:
                wait = min(arrival, self.end + 1) - state.now - state.flight_time(0, spot)
                found.append((Move("fly", SPOTS[spot].name, max(0, wait)), stop))
        return found


_timetable = lru_cache(maxsize=4)(Timetable)


def timetable_of(state: Solo) -> Timetable:
    done = rotations_done(state)
    return _timetable(tuple((state.orbits[world] - done) % len(PATHS[world]) for world in WORLDS), state.the_end)
