"""Fingers on a touch screen, told from palms and from contacts that never lift."""

import math
from dataclasses import dataclass
from itertools import count

import pygame

from controllers.intents import TOUCH, Action, Intent

Point = tuple[float, float]

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)

REST_SECONDS = 1.5
DRAG_REST_SECONDS = 8.0
"""Someone who has dragged a ship to a planet may hold it there to read the forecast."""
PALM_CONTACTS = 3
PALM_SECONDS = 0.2
TWIN_SECONDS = 0.5

# Distances are shares of the surface's shorter side.
TREMBLE = 0.012
DRAG_DISTANCE = 0.05
PALM_REACH = 0.15
SAME_SPOT = 0.04


@dataclass
class _Finger:
    pointer: int
    landed: float
    origin: Point
    position: Point
    still_at: Point
    still_since: float
    patience: float = REST_SECONDS
    counts: bool = True


class Touch:
    def __init__(self) -> None:
        self._fingers: dict[tuple[int, int], _Finger] = {}
        self._pointers = count(1)  # The mouse is 0.
        self._lifted: list[tuple[float, Point]] = []
        self._side = 1.0
        self._lifting: tuple[tuple[int, int], Point] | None = None

    def translate(self, event: pygame.Event, now: float, surface_size: tuple[int, int]) -> list[Intent]:
        self._side = min(surface_size)
        key = (getattr(event, "touch_id", 0), event.finger_id)
        position = (event.x * surface_size[0], event.y * surface_size[1])
        # Before SDL announces a finger that is already down, it makes up a lift at the very same point.
        if event.type == pygame.FINGERDOWN and self._lifting == (key, position):
            self._lifting = None
        intents = self.update(now)
        finger = self._fingers.get(key)
        if event.type == pygame.FINGERDOWN:
            if finger and self._near(finger.position, position, SAME_SPOT):
                return intents  # Some panels announce a held finger again.
            # The same id somewhere else means that the old finger's lift went missing.
            return intents + (_cancel([finger]) if finger else []) + self._land(key, position, now)
        if finger and event.type == pygame.FINGERUP:
            self._lifting = key, position
        elif finger:
            finger.position = position
            self._move(finger, now)
            intents += [Intent(Action.DRAG, TOUCH, position, finger.pointer)] * finger.counts
        return intents

    def _lift(self, now: float) -> list[Intent]:
        """A lift counts once the next event, or the end of the frame, has shown it to be real."""
        if self._lifting is None:
            return []
        key, position = self._lifting
        self._lifting = None
        finger = self._fingers.pop(key)
        self._lifted.append((now, position))
        return [Intent(Action.RELEASE, TOUCH, position, finger.pointer)] * finger.counts

    def update(self, now: float) -> list[Intent]:
        self._lifted = [(when, position) for when, position in self._lifted if now - when <= TWIN_SECONDS]
        lifted = self._lift(now)
        return lifted + _cancel([each for each in self._fingers.values() if now - each.still_since > each.patience])

    def cancel(self) -> list[Intent]:
        intents = _cancel(list(self._fingers.values()))
        self._fingers.clear()
        self._lifting = None
        return intents

    def explains(self, position: Point, now: float) -> bool:
        """Whether a mouse event here is only the system's copy of a touch."""
        spots = [finger.position for finger in self._fingers.values() if finger.counts]
        spots += [spot for when, spot in self._lifted if now - when <= TWIN_SECONDS]
        return any(self._near(spot, position, SAME_SPOT) for spot in spots)

    def _land(self, key: tuple[int, int], position: Point, now: float) -> list[Intent]:
        finger = self._fingers[key] = _Finger(next(self._pointers), now, position, position, position, now)
        cluster = [
            other
            for other in self._fingers.values()
            if now - other.landed <= PALM_SECONDS and self._near(other.origin, position, PALM_REACH)
        ]
        press = [Intent(Action.PRESS, TOUCH, position, finger.pointer)]
        return press + _cancel(cluster) if len(cluster) >= PALM_CONTACTS else press

    def _move(self, finger: _Finger, now: float) -> None:
        if not self._near(finger.still_at, finger.position, TREMBLE):
            finger.still_at, finger.still_since = finger.position, now
        if not self._near(finger.origin, finger.position, DRAG_DISTANCE):
            finger.patience = DRAG_REST_SECONDS

    def _near(self, a: Point, b: Point, share: float) -> bool:
        return math.dist(a, b) <= share * self._side


def _cancel(fingers: list[_Finger]) -> list[Intent]:
    intents = [Intent(Action.CANCEL, TOUCH, finger.position, finger.pointer) for finger in fingers if finger.counts]
    for finger in fingers:
        finger.counts = False
    return intents
