"""One person's try at a challenge: it follows a game, and says what the game has earned."""

from collections.abc import Callable, Sequence
from typing import Any

from game.career.challenge import Challenge
from game.career.judge import Judge, Verdict
from game.match.flow import GameFlow, Moved, News, Undone
from game.match.seats import TURN_SECONDS, Seat
from game.records.record import Record
from game.rules.core import Event
from game.rules.words import N_, Problem


class Attempt:
    def __init__(self, challenge: Challenge, flow: GameFlow[Any], help_is_free: bool = False) -> None:
        self.challenge = challenge
        self.match = flow.match
        self.match.given = len(challenge.opening)
        self.help_is_free = help_is_free
        self.on_end: list[Callable[[], object]] = []
        """Called once, when it ends in play. Opening one that has ended calls nothing."""
        self._judge_again()
        self._ended = self.match.over
        flow.observers.append(self._observe)

    def _judge_again(self) -> None:
        self.judge = Judge(self.challenge)
        self._verdicts = [self.judge.verdict]
        state = self.challenge.position()
        for move in self.match.record.moves[len(self.challenge.opening) :]:
            state.apply(move, lambda event: self._see(event, state.copy()))
        self._opening_events = len(self.match.history) - len(self._verdicts) + 1
        self._see_the_end()

    def _see(self, event: Event, state: Any) -> None:
        self.judge.see(event, state)
        self._verdicts.append(self.judge.verdict)

    def _observe(self, news: News[Any]) -> None:
        if isinstance(news, Undone):
            self._judge_again()
        elif isinstance(news, Moved):
            for beat in news.beats:
                self._see(*beat)
            self._see_the_end()
            if self.verdict.over:
                self.stop()

    def _see_the_end(self) -> None:
        if self.match.state.over:
            self.judge.see_the_end(self.match.state)
            self._verdicts[-1] = self.verdict

    def stop(self) -> None:
        """End it here, with the stars that are met so far."""
        if self._ended:
            return
        self._ended = True
        # The stars come first: a save that is not yet marked as ended can still earn them.
        for listener in self.on_end:
            listener()
        self.match.extras.ended = not self.match.state.over
        self.match.save()

    @property
    def verdict(self) -> Verdict:
        return self.judge.verdict

    def verdict_after(self, seen: Sequence[Event]) -> Verdict:
        """As it stood after the game's first events. The picture lags the rules, and must not tell too soon."""
        return self._verdicts[max(0, min(len(seen) - self._opening_events, len(self._verdicts) - 1))]

    @property
    def own_seat(self) -> Seat:
        return self.match.seats[self.challenge.player]

    def again(self) -> Record:
        return self.challenge.record(self.own_seat)

    def why_no_stars(self) -> Problem | None:
        extras, asked = self.match.extras, self.challenge.seats(self.own_seat)
        if extras.reseated or _cast(self.match.seats) != _cast(asked):
            return Problem(N_("No stars: a seat was handed over, or a rival was changed."))
        if extras.unscored:
            return Problem(N_("No stars: this game is unscored."))
        return Problem(N_("No stars: you conceded.")) if extras.conceded else None

    @property
    def helped(self) -> bool:
        """Whether a hint, a take-back or a longer clock leaves only the first star."""
        extras = self.match.extras
        slower = self.match.timed and self.own_seat.seconds > TURN_SECONDS
        return not self.help_is_free and (extras.hinted or extras.helped or slower)

    @property
    def earned(self) -> list[int]:
        if self.why_no_stars():
            return []
        return self.verdict.stars[:1] if self.helped else self.verdict.stars


def _cast(seats: Sequence[Seat]) -> list[tuple[str | None, str]]:
    return [(seat.level, seat.rival) for seat in seats]
