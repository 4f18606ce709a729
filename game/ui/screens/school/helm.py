"""Passing the helm round a group."""

from typing import Any, Final

from game.career.attempt import Attempt
from game.match.company import pass_the_helm
from game.match.seats import Seat
from game.rules.empire import Empire
from game.text import Words, _, side_name
from game.ui.play.component import Component
from game.ui.play.gate import Gate

_TURN_ENDS: Final = ("bid", "start", "fly", "astro-jump")
_ROUND_ENDS: Final = ("end",)


def called(seat: Seat) -> Words:
    return seat.short_name or _("Guest ({side})", side=side_name(seat.side))


class HelmRotation(Component):
    """The helm moves on with each turn of the learners' corporation, and back with a flight that is taken back."""

    def __init__(self, gate: Gate[Any], attempt: Attempt) -> None:
        self._gate = gate
        self._attempt = attempt
        self._counted = -1
        if attempt.match.extras.helm_passes is None:
            attempt.match.extras.helm_passes = self._turns_taken()

    def _turns_taken(self) -> int:
        challenge = self._attempt.challenge
        ends = _ROUND_ENDS if challenge.game == Empire.NAME else _TURN_ENDS
        state, turns = challenge.position(), 0
        for move in self._attempt.match.record.moves[len(challenge.opening) :]:
            turns += state.turn == challenge.player and move.verb in ends
            state.apply(move)
        return turns

    def update(self) -> None:
        attempt, match = self._attempt, self._attempt.match
        if self._counted == len(match.record.moves) or match.over or not self._gate.is_moving(attempt.challenge.player):
            return
        self._counted = len(match.record.moves)
        turns = self._turns_taken()
        if steps := turns - (match.extras.helm_passes or 0):
            match.extras.helm_passes = turns
            pass_the_helm(attempt.own_seat, match.extras.company, steps)
            match.save()
            self._gate.app.notify(_("{who} has the helm.", who=called(attempt.own_seat)), icon="fly")
