"""What the seats of one game share: its flow, how far the picture has got, and the questions that stop it."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from math import ceil
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.match.flow import GameFlow
from game.match.match import G
from game.records.settings import Settings
from game.rules.core import Event
from game.seat.steps import Figure, Question, Step, confirmation
from game.text import Words, _, join, who

T = TypeVar("T")
Shown = TypeVar("Shown", covariant=True)


class Playback(Protocol[Shown]):
    """The picture lags the rules, and a seat must tell nothing before it is shown."""

    @property
    def shown(self) -> Shown: ...

    @property
    def seen(self) -> Sequence[Event]: ...

    @property
    def foretold(self) -> Sequence[Event]:
        """Shown ahead of their turn, as an election's results are."""

    @property
    def busy(self) -> bool: ...

    @property
    def in_the_way(self) -> bool:
        """Whether the mover must wait for what is still to be shown."""


class NoPlayback(Generic[G]):
    """Without a picture, everything is shown at once."""

    busy = in_the_way = False
    foretold: Sequence[Event] = ()

    def __init__(self, flow: GameFlow[G]) -> None:
        self._flow = flow

    @property
    def shown(self) -> G:
        return self._flow.state

    @property
    def seen(self) -> Sequence[Event]:
        return self._flow.match.history


class Feedback(NamedTuple):
    """A sound for one seat, or with words a refusal."""

    player: int
    cue: str
    words: Words = ""


class Halt(NamedTuple):
    """Nobody moves and no clock runs until this player has answered."""

    player: int
    question: Question
    flight: object
    """The one that could be taken back as it was asked."""


class SeatContext(Generic[G]):
    def __init__(self, flow: GameFlow[G], settings: Settings, playback: Playback[G] | None = None) -> None:
        self.flow = flow
        self.match = flow.match
        self.settings = settings
        self.playback: Playback[G] = playback or NoPlayback(flow)
        self.is_too_late: Callable[[Any], bool] = lambda state: False
        """Whether a position lies beyond the end of a challenge."""
        self.halt: Halt | None = None
        self.listeners: list[Callable[[Feedback], object]] = []
        self._moment: object = None
        self._made: dict[Hashable, Any] = {}
        flow.observers.append(lambda _news: self._made.clear())

    def for_now(self, key: Hashable, make: Callable[[], T]) -> T:
        """`make()`, once for all seats, for as long as the picture stays as it is."""
        playback = self.playback
        moment = playback.shown, len(playback.seen), len(playback.foretold), playback.busy
        if moment != self._moment:
            self._moment, self._made = moment, {}
        if key not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made

    def tell(self, feedback: Feedback) -> None:
        for listener in self.listeners:
            listener(feedback)

    def is_moving(self, player: int) -> bool:
        """Whether a player's steps are on offer: also while their own trades are being shown."""
        return self.flow.is_to_move(player) and not (self.playback.in_the_way or self.halt or self.match.over)

    def advance(self, seconds: float) -> None:
        """Let time pass for the game, unless a question has stopped it."""
        halt, match = self.halt, self.match
        if halt and not (match.seats[halt.player].human and halt.flight == match.last_departure):
            # A seat has gone to the computer meanwhile, so the question no longer stands.
            self.halt = None
        if not (self.halt or self.match.over):
            self.flow.advance(seconds, not self.playback.busy, self.settings.speed, not self.playback.in_the_way)

    def _stop_for(self, player: int, question: Question) -> None:
        self.halt = Halt(player, question, self.match.last_departure)

    def ask_ready(self, player: int, answered: Callable[[], object], standing: Sequence[Figure] = ()) -> None:
        """Before a clock runs: as a device changes hands, or with a `standing` as a saved game goes on."""
        match, mover = self.match, who(self.flow.state, self.flow.state.turn)
        own_turn, alone = player == match.state.turn, len(match.seats) == 1
        title = _("{who}, are you ready?", who=mover) if own_turn and not alone else _("Ready?")
        if match.clock_applies:
            words = _("Your clock starts when you confirm, at {seconds} s.", seconds=ceil(match.clock.left))
        elif alone:
            words = standing[0][0].text if standing else ""
        else:
            words = _("It is your turn. Take over, and confirm.") if own_turn else _("{who} is to move", who=mover)
        answers = [Step("ready", "play", _("Ready"), "", words, _("Ready"), answered, about=words)]
        if not standing and match.last_departure is not None:
            label = _("Take back the last flight")
            answers.append(
                Step("take-back", "undo", label, label, "", _("Take back"), self.offer_take_back, about=label)
            )
        self._stop_for(player, Question("ready", title, lambda: answers, lines=standing))

    def offer_take_back(self) -> None:
        """Any other person in the game has to agree, unless the flier has take-backs of their own. Raises a Problem."""
        if problem := self.flow.why_no_take_back():
            raise problem
        others, flier = self.match.others_than_the_flier(), self.match.seats[self.match.last_flier]
        if others and not flier.own_take_backs:
            self._ask_consent(others)
        elif self.flow.help_is_free:
            self.take_back()
        else:
            words = _("Everything since then is undone, and the result will be marked as helped.")
            question = confirmation(
                "take-back", _("Take back your last flight?"), words, _("Take back"), self.take_back
            )
            self._stop_for(self.match.last_flier, question)

    def _ask_consent(self, players: Sequence[int]) -> None:
        if not players:
            self.take_back()
            return
        state, flier = self.flow.state, who(self.flow.state, self.match.last_flier)
        words = _("{who} would like to take back their last flight. Everything since then is undone.", who=flier)
        words = join(" ", (words, _("The result will be marked as helped.") if self.match.take_back_is_help else ""))
        title, agree = _("{who}, do you agree?", who=who(state, players[0])), partial(self._ask_consent, players[1:])
        self._stop_for(players[0], confirmation("consent", title, words, _("I agree"), agree, _("No")))

    def take_back(self) -> None:
        flier = self.match.last_flier
        self.flow.take_back()
        self.tell(Feedback(flier, "undo"))
