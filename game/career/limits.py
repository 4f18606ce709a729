"""Where a challenge ends, if that is before its game does."""

from typing import Any, Final, NamedTuple, Protocol

from game.rules.core import Event
from game.rules.plutocracy.events import CouncilorsGained, ElectionBegan
from game.rules.words import N_, Problem

_ELECTIONS: Final = (N_("Until the first election"), N_("Until the second election"))


class Limit(Protocol):
    @property
    def words(self) -> Problem: ...

    def is_past(self, event: Event, state: Any) -> bool:
        """Whether this event, which led to this position, no longer counts."""


class TheEnd(NamedTuple):
    @property
    def words(self) -> Problem:
        return Problem(N_("To the end of the game"))

    def is_past(self, event: Event, state: Any) -> bool:
        return False


class Time(NamedTuple):
    """Whatever happens on this field of the time track still counts."""

    time: int

    @property
    def words(self) -> Problem:
        return Problem(N_("Until time {time}"), time=self.time)

    def is_past(self, event: Event, state: Any) -> bool:
        return bool(state.now > self.time)


class Election(NamedTuple):
    """The first or the second, with its Councilors."""

    number: int

    @property
    def words(self) -> Problem:
        return Problem(_ELECTIONS[self.number - 1])

    def is_past(self, event: Event, state: Any) -> bool:
        return state.elections >= self.number and not isinstance(event, ElectionBegan | CouncilorsGained)


class Round(NamedTuple):
    """Of Micro Space Empire, with its event."""

    number: int

    @property
    def words(self) -> Problem:
        return Problem(N_("Until the end of round {round}"), round=self.number)

    def is_past(self, event: Event, state: Any) -> bool:
        return bool(state.round > self.number)
