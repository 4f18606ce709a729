"""Watches who makes each move, for the monkey. It keeps its own notes, and asks the game's guards nothing."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from math import dist
from typing import Any
from unittest import mock

import pygame

from controllers.intents import Action, Device, Intent
from game.match.flow import GameFlow
from game.match.match import Match
from game.rules.moves import Move
from game.ui.board.director import Director
from game.ui.main.loop import Loop
from tools.driver import Driver

_REST = 0.6
_NEARBY = 30
_CONFIRMING = (Action.CONFIRM, Action.RELEASE, Action.BOX_PRESS)
_POINTING = (Action.HOVER, Action.PRESS, Action.DRAG, Action.CANCEL)
_IN_FRONT = (pygame.WINDOWFOCUSGAINED, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)


class Referee:
    def __init__(self, driver: Driver, counts: Counter[str]) -> None:
        self._driver = driver
        self._counts = counts
        self._press: Intent | None = None
        self._hurried: dict[Device, tuple[float, Intent]] = {}
        self._behind = False
        self._minimised = False

    @contextmanager
    def watching(self) -> Iterator[None]:
        def before(owner: type, name: str, look: Any) -> Any:
            original = getattr(owner, name)
            return mock.patch.object(owner, name, lambda *given: (look(*given), original(*given))[1])

        with ExitStack() as stack:
            for owner, name, look in (
                (Loop, "advance", self._frame),
                (Loop, "_take_event", self._event),
                (Loop, "_intent", self._intent),
                (Director, "skip_scene", self._hurry),
                (GameFlow, "play", self._persons_move),
                (Match, "play", self._any_move),
            ):
                stack.enter_context(before(owner, name, look))
            stack.enter_context(before(type(self._driver.app.screens), "update", self._no_press))
            yield

    def _frame(self, loop: Loop) -> None:
        if self._driver.deliberate:
            self._hurried.clear()

    def _no_press(self, *given: object) -> None:
        self._press = None

    def _event(self, loop: Loop, event: pygame.Event) -> None:
        if self._driver.app.access.kiosk:
            return  # It stays in front.
        if event.type in (pygame.WINDOWFOCUSLOST, *_IN_FRONT):
            self._behind = event.type == pygame.WINDOWFOCUSLOST
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
            self._minimised = event.type == pygame.WINDOWMINIMIZED

    def _intent(self, loop: Loop, intent: Intent) -> None:
        self._press = intent
        if intent.action not in (*_CONFIRMING, *_POINTING):
            self._hurried.pop(intent.source, None)
        elif intent.action in _CONFIRMING and self._still_hurrying(intent) and not self._behind:
            self._hurry(None)

    def _hurry(self, director: object) -> None:
        if self._press and self._press.action in _CONFIRMING:
            self._hurried[self._press.source] = self._driver.app.now, self._press

    def _still_hurrying(self, press: Intent) -> bool:
        when, earlier = self._hurried.get(press.source, (-_REST, press))
        nearby = not (press.position and earlier.position) or dist(press.position, earlier.position) < _NEARBY
        return nearby and self._driver.app.now - when < _REST

    def _persons_move(self, flow: GameFlow[Any], move: Move) -> None:
        press, seat = self._press, flow.match.seat
        self._counts["moves refereed"] += 1
        assert press, f"nobody pressed anything for {move}"
        assert seat, f"{move} was nobody's to make"
        assert seat.accepts(press.source) or (seat.human and press.source.is_box), f"{press.source} has no seat"
        assert not self._still_hurrying(press), f"{move} was made by a hurrying press"

    def _any_move(self, match: Match[Any], move: Move) -> None:
        assert not (match.kept and (self._behind or self._minimised)), f"{move} was made behind another window"
