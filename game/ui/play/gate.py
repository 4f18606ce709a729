"""Between people and the flow: whether a press may make a move now, and saying why not."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Final, Generic

from controllers.intents import DIRECTIONS, Action, Device, Intent
from game.match.flow import GameFlow
from game.match.match import G
from game.rules.moves import Move
from game.rules.words import Problem
from game.text.message import Words, _
from game.text.names import device_name, name, say
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.board.director import Director

_CONFIRMING: Final = frozenset({Action.CONFIRM, Action.RELEASE})
_TRIES: Final = frozenset({*_CONFIRMING, Action.BACK, *DIRECTIONS})


class Gate(Generic[G]):
    def __init__(self, app: App, flow: GameFlow[G], director: Director[G]) -> None:
        self.app = app
        self.flow = flow
        self.director = director

    @property
    def acting(self) -> bool:
        """Whether a person is to move and sees the position."""
        return self.flow.person_to_move and not self.director.busy

    @property
    def device(self) -> Device:
        """The one that the mover is likely to press next."""
        seat, last_used = self.flow.match.seat, self.app.source
        return seat.device if seat and seat.human and seat.device and not seat.accepts(last_used) else last_used

    def is_moving(self, player: int) -> bool:
        """Whether a player's steps are to be shown: also while their own trades are being animated."""
        return self.flow.is_to_move(player) and not self.director.in_the_way

    def cut_short(self) -> None:
        """End the animation of the mover's own last step, if that is all there is to see."""
        if self.director.busy and not self.director.in_the_way:
            self.director.skip()

    def admits(self, intent: Intent) -> bool:
        """Whether this intent may make a move now. If an animation is in the way, it is skipped instead."""
        seat = self.flow.match.seat
        theirs = seat is not None and seat.accepts(intent.source)
        confirming = intent.action in _CONFIRMING
        if theirs:
            self.cut_short()
        if self.director.busy:
            if confirming:
                self.director.skip_scene()
            return False
        if not theirs:
            self.turn_away(intent)
        return theirs

    @property
    def boxes(self) -> list[Device]:
        """The timer boxes that show the mover's turn, and end it."""
        state, seats = self.flow.state, self.flow.match.seats
        people = [player for player, seat in zip(state.players, seats, strict=True) if seat.human]
        return self.app.owners.boxes_for(state.players[max(0, state.turn)], people)

    def admits_box(self, box: Device) -> bool:
        """Says so if it is somebody else's."""
        if box in self.boxes or box not in self.app.boxes.connected:
            return True
        who = name(self.flow.state.players[max(0, self.flow.state.turn)])
        self.app.refuse(_("It is the turn of {who}, on {device}.", who=who, device=device_name(self.boxes[0])))
        return False

    def turn_away(self, intent: Intent) -> None:
        seat, state = self.flow.match.seat, self.flow.state
        if seat and seat.human and intent.action in _TRIES and not intent.repeat:
            who = name(state.players[state.turn])
            self.app.refuse(_("It is the turn of {who}, on {device}.", who=who, device=device_name(seat.device)))

    def play(self, move: Move) -> bool:
        return self._attempt(lambda: self.flow.play(move))

    def undo(self) -> None:
        if self._attempt(self.flow.undo):
            self.app.audio.play("undo")

    def take_back(self) -> None:
        if self._attempt(self.flow.take_back):
            self.app.audio.play("undo")

    def why_no_hint(self, asker: Device | None = None) -> Words | None:
        if problem := self.flow.why_no_hint():
            return say(problem)
        theirs = asker is None or self.flow.match.seats[self.flow.state.turn].accepts(asker)
        return None if theirs and self.acting else _("Hints are for the player to move.")

    def ask_hint(self) -> None:
        if reason := self.why_no_hint():
            self.app.refuse(reason)
        else:
            self.flow.ask_hint()

    def addressing(self, player: int) -> AbstractContextManager[None]:  # TRANSITION
        return nullcontext()

    def ask_mover(self, card: Screen) -> None:  # TRANSITION
        card.pauses = False
        card.answers_to = True
        self.app.screens.open(card)

    def _attempt(self, act: Callable[[], object]) -> bool:
        try:
            act()
        except Problem as problem:
            self.app.refuse(say(problem))
            return False
        return True
