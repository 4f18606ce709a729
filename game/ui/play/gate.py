"""Between the devices and the seats: whether a press may make a move now, and saying why not."""

from collections.abc import Callable
from typing import Any, Final, Generic

from controllers.intents import DIRECTIONS, Action, Device, Intent
from game.career.catalog import CHALLENGES
from game.match.flow import GameFlow
from game.match.match import G
from game.rules.moves import Move
from game.rules.voyage_events import Tick
from game.seat.catalog import open_seats
from game.seat.commands import Command
from game.seat.context import Feedback, SeatContext
from game.seat.controller import SeatController
from game.seat.view import Choices
from game.text import Words, _, device_name, say, who
from game.ui.app.app import App
from game.ui.board.director import Director
from game.ui.hud import dock
from game.ui.toolkit import Viewer
from sprites import theme

_CONFIRMING: Final = frozenset({Action.CONFIRM, Action.RELEASE})
_TRIES: Final = frozenset({*_CONFIRMING, Action.BACK, *DIRECTIONS})


class Gate(Generic[G]):
    def __init__(self, app: App, flow: GameFlow[G], director: Director[G]) -> None:
        self.app = app
        self.flow = flow
        self.director = director
        self.context = SeatContext(flow, app.settings, director)
        if challenge := CHALLENGES.get(flow.match.extras.challenge):
            self.context.is_too_late = lambda state: challenge.limit.is_past(Tick(state.now), state)
        self.context.listeners.append(self._give)
        self.seats = open_seats(self.context)
        self.viewer_of: Callable[[int], Viewer] = lambda player: app.viewer
        """Where a player reads. The screen knows."""
        self.brief: Callable[[], object] | None = None
        """Gives everybody the briefing, in a game that has one."""
        self.lacks_a_phone = False
        """The game waits for a seat whose phone is away, so no clock runs."""

    def _give(self, feedback: Feedback) -> None:
        if self.seats[feedback.player].seat.phone:
            # Its own page tells it of a refusal.
            if feedback.player == self.awaited.player:
                self.app.audio.play(feedback.cue)
        elif feedback.words:
            self.app.notify(feedback.words, theme.WARNING, "warning", feedback.cue, [self.viewer_of(feedback.player)])
        else:
            self.app.audio.play(feedback.cue)

    @property
    def awaited(self) -> SeatController[Any]:
        """The seat whose answer or move the game waits for. The first, while it waits for none."""
        return self.seats[self.context.halt.player if self.context.halt else max(0, self.flow.state.turn)]

    @property
    def acting(self) -> bool:
        """Whether a person is to move and sees the position."""
        return self.flow.person_to_move and not (self.director.busy or self.context.halt)

    @property
    def device(self) -> Device:
        """The one that is likely to be pressed next."""
        seat, last_used = self.awaited.seat, self.app.source
        return seat.device if seat.human and seat.device and not seat.accepts(last_used) else last_used

    def is_moving(self, player: int) -> bool:
        return self.context.is_moving(player)

    def choices(self, seat: SeatController[Any]) -> Choices | None:
        return seat.choices(self.viewer_of(seat.player).translator(self.app.language)) if seat.offer() else None

    def press(self, seat: SeatController[Any], action: Action) -> None:
        """A key or a pad's button, as a command on a seat's dock."""
        if (choices := self.choices(seat)) and (command := dock.command_for(action, choices)):
            if command.verb == "select":
                self.app.audio.play("focus")
            seat.send(command)

    def cut_short(self) -> None:
        """End the animation of the mover's own last step, if that is all there is to see."""
        if self.director.busy and not self.director.in_the_way:
            self.director.skip()

    def admits(self, intent: Intent) -> bool:
        """Whether this intent may make a move now. If an animation is in the way, it is skipped instead."""
        seat = self.flow.match.seat
        theirs = seat is not None and seat.accepts(intent.source)
        if theirs:
            self.cut_short()
        if self.director.busy:
            if intent.action in _CONFIRMING:
                self.director.skip_scene()
            return False
        if not theirs:
            self.turn_away(intent)
        return theirs

    def admits_answer(self, intent: Intent, pressed: str) -> bool:
        """Whether an action or a tab may answer a question that stops the game. Only the one asked can agree."""
        asked, offer = self.awaited, self.awaited.offer()
        if asked.seat.accepts(intent.source) or offer is None or asked.question is None:
            return True
        if asked.question.key == "ready" and not intent.source.is_pointer and asked.player == self.flow.state.turn:
            self.turn_away(intent)
            return False
        if asked.question.key == "consent" and (offer.chosen.key if pressed == Action.CONFIRM else pressed) == "yes":
            self.app.refuse(_("The answer has to come from {device}.", device=device_name(asked.seat.device)))
            return False
        return True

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
        self._say_whose_turn(self.boxes[0])
        return False

    def turn_away(self, intent: Intent) -> None:
        seat = self.flow.match.seat
        if seat and seat.human and intent.action in _TRIES and not intent.repeat:
            self._say_whose_turn(seat.device)

    def _say_whose_turn(self, device: Device | None) -> None:
        mover = who(self.flow.state, max(0, self.flow.state.turn))
        self.app.refuse(_("It is the turn of {who}, on {device}.", who=mover, device=device_name(device)))

    def play(self, move: Move) -> bool:
        return self.awaited.attempt(lambda: self.flow.play(move))

    def undo(self) -> None:
        self.awaited.attempt(self.awaited.undo)

    def take_back(self) -> None:
        """Take the last flight back without asking anybody."""
        self.awaited.attempt(self.context.take_back)

    def why_no_hint(self, asker: Device | None = None) -> Words | None:
        if problem := self.flow.why_no_hint():
            return say(problem)
        theirs = asker is None or self.flow.match.seats[self.flow.state.turn].accepts(asker)
        return None if theirs and self.acting else _("Hints are for the player to move.")

    def ask_hint(self) -> None:
        if reason := self.why_no_hint():
            self.app.refuse(reason)
        else:
            self.awaited.send(Command("hint"))
