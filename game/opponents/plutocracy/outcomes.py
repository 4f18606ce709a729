"""What one line has brought and another has not, when both are played on to an election."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from game.opponents.plutocracy.lines import PlayedLine, Station
from game.rules.board import BODIES, PLANETS
from game.rules.plutocracy import Plutocracy, events, politics
from game.rules.plutocracy import tables as t
from game.rules.track import ELECT
from game.rules.words import N_, Problem

_MONEY_FOR_A_COUNCILOR: Final = 8
_LEAST_SUM: Final = 3
"""In S€. A smaller difference is not worth naming."""
_WORDS: Final = {
    "win": N_("Played out, the game is won {own} to {rival}, instead of lost {other} to {others_rival}."),
    "tie": N_("Played out, the game is won on the tie-break, instead of lost."),
    "clear-win": N_("Played out, the game is won {own} to {rival}, instead of lost on the tie-break."),
    "result": N_("Played out, the game ends {own} to {rival} instead of {other} to {others_rival}."),
    "society": N_("Played on, joining the {society} brings {this} Councilors by time {time}, instead of {that}."),
    "lead": N_("Played on, it wins {planet} in the election at time {time}."),
    "shut-out": N_("Played on, it keeps {who} from joining the {society} by time {time}."),
    "elected": N_("Played on, the Councilors at time {time} stand {own} to {rival}, not {other} to {others_rival}."),
    "sales": N_("Played on, sales bring {this} S€ by time {time}, instead of {that} S€."),
    "wealth": N_("Played on, money, goods and seats are worth {this} S€ at time {time}, not {that} S€."),
}


class Payoff(NamedTuple):
    measure: str
    figures: tuple[int, ...]
    """On the better line, then on the other. A score has two for each: the player's and the best rival's."""
    words: Problem
    ends: tuple[Station, Station]
    """Where the figures are read."""
    shown: Station
    """Where the better line has shown what is named."""
    councilors: float
    """What the better line is ahead by, with money turned into them."""

    @property
    def decides(self) -> bool:
        return self.measure in ("win", "tie", "clear-win")


def wealth(state: Plutocracy, player: int) -> int:
    """Money, goods at what they would fetch, and seats at what they cost."""
    goods = sum(state.cargo[player][t.DEMANDS[planet]] * state.demand[planet] for planet in PLANETS)
    rows = (zip(t.SEAT_PRICES, state.parliaments[planet], strict=True) for planet in PLANETS)
    return state.money[player] + goods + sum(price for row in rows for price, owner in row if owner == player)


def _score(end: Plutocracy, player: int) -> tuple[int, int]:
    return end.councilors[player], max(count for other, count in enumerate(end.councilors) if other != player)


def _awards(end: Station, player: int) -> dict[str, int]:
    return {joined.society: joined.councilors for joined in end.of(player, events.Joined)}


def _winners(end: Station) -> dict[str, int]:
    """Who came first on each planet in the latest election."""
    latest = max((at for at, event in enumerate(end.events) if isinstance(event, events.ElectionBegan)), default=0)
    gains = (event for event in reversed(end.events[latest:]) if isinstance(event, events.CouncilorsGained))
    return {gain.source: gain.who for gain in gains if gain.source in BODIES}


class _TwoLines:
    """Two lines, just after the same election."""

    def __init__(self, better: PlayedLine, other: PlayedLine, number: int) -> None:
        self._line, self._player, self._number = better, better.player, number
        self._ends = better.after_election(number), other.after_election(number)
        self._time = number * better.start.periods[ELECT]
        own, rival, *others = self._scores = tuple(n for end in self._ends for n in _score(end.state, self._player))
        self._gain = own - rival - (others[0] - others[1])

    def _payoff(
        self, measure: str, figures: tuple[int, ...], shown: Station | None = None, ahead: float = 0, **names: str
    ) -> Payoff:
        keys = ("own", "rival", "other", "others_rival") if len(figures) > 2 else ("this", "that")
        values = {**dict(zip(keys, figures, strict=True)), **names, "time": self._time}
        words = Problem(_WORDS[measure], **{key: n for key, n in values.items() if f"{{{key}}}" in _WORDS[measure]})
        return Payoff(measure, figures, words, self._ends, shown or self._ends[0], ahead or self._gain)

    def payoff(self) -> Payoff | None:
        """A part of the difference is named only if the better line is ahead on the whole."""
        states = [end.state for end in self._ends]
        won = [state.over and politics.ranking(state)[:1] == [self._player] for state in states]
        own, rival, other, others_rival = self._scores
        if won == [False, True] or any(state.elections != self._number for state in states):
            return None
        if won == [True, False]:
            measure = "tie" if own == rival else "clear-win" if other == others_rival else "win"
            return self._payoff(measure, self._scores)
        if self._gain > 0:
            return next(self._in_councilors())
        return None if any(state.over for state in states) else self._in_money()

    def _in_councilors(self) -> Iterator[Payoff]:
        """The most telling first."""
        player, (better, other) = self._player, self._ends
        ours, theirs = (_awards(end, player) for end in self._ends)
        if sum(ours.values()) > sum(theirs.values()):
            society = max(ours, key=lambda key: ours[key] - theirs.get(key, 0))
            joined = self._line.until(lambda at: society in _awards(at, player))
            yield self._payoff("society", (ours[society], theirs.get(society, 0)), joined, society=society)
        ours_won, theirs_won = ([key for key, who in _winners(end).items() if who == player] for end in self._ends)
        if len(ours_won) > len(theirs_won):
            yield self._payoff("lead", (1, 0), planet=next(key for key in ours_won if key not in theirs_won))
        for rival, corporation in enumerate(better.state.players):
            with_it, without = _awards(better, rival), _awards(other, rival)
            if rival != player and len(with_it) < len(without) and self._scores[1] < self._scores[3]:
                society = next(key for key in without if key not in with_it)
                yield self._payoff("shut-out", (0, without[society]), who=corporation, society=society)
        yield self._payoff("result" if better.state.over else "elected", self._scores)

    def _in_money(self) -> Payoff | None:
        player = self._player
        this, that = (wealth(end.state, player) for end in self._ends)
        ahead = (this - that) / _MONEY_FOR_A_COUNCILOR + self._gain
        if ahead * _MONEY_FOR_A_COUNCILOR < _LEAST_SUM:
            return None
        sales = [end.of(player, events.Sold) for end in self._ends]
        ours, theirs = (sum(sale.total for sale in each) for each in sales)
        if ours - theirs < _LEAST_SUM:
            return self._payoff("wealth", (this, that), ahead=ahead)
        sold = self._line.until(lambda at: len(at.of(player, events.Sold)) == len(sales[0]))
        return self._payoff("sales", (ours, theirs), sold, ahead)


def payoffs(better: PlayedLine, other: PlayedLine) -> Iterator[Payoff | None]:
    """At each election that is still to come; None where the better line is not ahead."""
    for number in range(better.start.elections + 1, len(t.ELECTION_AWARDS) + 1):
        yield _TwoLines(better, other, number).payoff()
