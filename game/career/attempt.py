"""One person's try at a challenge: it follows a game, and says what the game has earned."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from game.career.catalog import SCHOOL
from game.career.challenge import Challenge
from game.career.judge import ChallengeJudge, Verdict
from game.match.flow import GameFlow, Moved, News, Undone
from game.match.genuine import has_rivals_of
from game.match.match import Match
from game.match.placings import COMPUTER_PLAYED, RIVAL_CHANGED, help_for
from game.match.seats import PERSON, TURN_SECONDS, Seat
from game.records.book.rows import ALTERED, PRACTICE
from game.records.record import Record
from game.records.saves import CONCEDED
from game.rules.core import Event

LONGER_CLOCK: Final = "longer-clock"


class Attempt:
    def __init__(self, challenge: Challenge, flow: GameFlow[Any]) -> None:
        self.challenge = challenge
        self.match = flow.match
        self.match.given = len(challenge.opening)
        self.on_end: list[Callable[[], object]] = []
        """Called once, when it ends in play. Opening one that has ended calls nothing."""
        self._judge_again()
        self._ended = self.match.over
        flow.observers.append(self._observe)

    def _judge_again(self) -> None:
        self.judge = ChallengeJudge(self.challenge)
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
        self.match.extras.ended = not self.match.state.over
        self.match.save()
        for listener in self.on_end:
            listener()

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

    def why_no_stars(self) -> str:
        """The key of a reason, if so."""
        return self.match.uncounted or why_no_stars(self.challenge, self.match)

    @property
    def helped(self) -> bool:
        return bool(help_in(self.challenge, self.match))

    @property
    def earned(self) -> list[int]:
        return [] if self.match.uncounted else stars_earned(self.challenge, self.match, self.verdict)


def why_no_stars(challenge: Challenge, match: Match[Any]) -> str:
    own = challenge.player
    if not has_rivals_of(match, challenge.seats(Seat())) or help_for(match, own) == RIVAL_CHANGED:
        return ALTERED
    if match.extras.unscored:
        return PRACTICE
    if match.extras.conceded:
        return CONCEDED
    return COMPUTER_PLAYED if match.holders(own) != {PERSON} else ""


def help_in(challenge: Challenge, match: Match[Any]) -> str:
    """What has left only the first star, if anything. In the school, help is free."""
    slower = match.timed and match.seats[challenge.player].seconds > TURN_SECONDS
    return "" if challenge.key in SCHOOL else help_for(match, challenge.player) or LONGER_CLOCK * slower


def stars_earned(challenge: Challenge, match: Match[Any], verdict: Verdict) -> list[int]:
    if why_no_stars(challenge, match):
        return []
    return verdict.stars[:1] if help_in(challenge, match) else verdict.stars
