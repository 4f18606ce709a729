"""Why one turn is better than another: what differs between them, and a figure that follows from it.

Both turns are played on, with middling luck and rivals who play well. Each figure is read off those lines.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import Final, NamedTuple

from game.opponents.plutocracy.lines import PlayedLine, Station
from game.opponents.plutocracy.outcomes import Payoff, payoffs
from game.opponents.plutocracy.pieces import RICH, price_of_rank
from game.rules.board import BODIES, NOWHERE, PLANETS
from game.rules.moves import FLIGHTS, TURN_ENDERS, Move
from game.rules.planner import forecast
from game.rules.plutocracy import events, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.prospects import Opportunities, forerunners, prospects
from game.rules.plutocracy.state import DELIVER, JOINS, RESCUE, RETIRE, SEAT, SELLS
from game.rules.voyage_events import Departed
from game.rules.words import N_, Problem

_TRADE: Final = {"sell": N_("Units sold: {this}, not {that}"), "buy": N_("Units bought: {this}, not {that}")}
_DEEDS: Final = {
    "rescue": N_("Save an alien"),
    "board": N_("Board"),
    "deliver": N_("Deliver"),
    "return": N_("Give back"),
}
_TELLING: Final = 0.15
"""In Councilors. A figure that is worth less is the reason only if the next election shows nothing."""
_FOR_A_LINE: Final = 0.35
"""The most that a figure at the end of a line is worth: it says less than what happens at once."""
_FOR_A_WIN: Final = 0.65
_TURNS_TO_SELL: Final = 3
NO_CLEAR_GAIN: Final = N_("The coach rates it higher, but playing on shows no clear gain.")
_OF_THE_FLIGHT: Final = ("route", "timing", "start", "bid")


class Measure(NamedTuple):
    worth: float
    """Of one more, in Councilors, roughly. It only decides which figure is named."""
    causes: tuple[str, ...]
    """The differences that it can follow from."""
    words: str


_PURSE: Final = ("seat", "buy", "sell", "deed")
MEASURES: Final = {
    "sun": Measure(9.0, ("route", "timing"), N_("The ship then does not fall into the Sun.")),
    "gained": Measure(1.0, ("deed",), N_("Councilors gained at once: {this} instead of {that}.")),
    "coming": Measure(0.9, ("seat", "deed"), N_("Councilors due at the next election: {this} instead of {that}.")),
    "safe": Measure(0.8, ("seat",), N_("Nobody can take the lead here any more.")),
    "defence": Measure(0.04, ("seat",), N_("Taking the lead here then costs a rival {this} S€ instead of {that} S€.")),
    "answer": Measure(
        -0.6, ("seat", "deed"), N_("Councilors that a rival can secure at their next stop: {this} instead of {that}.")
    ),
    "profit": Measure(0.06, ("buy", "start"), N_("The goods bought earn {this} S€ instead of {that} S€.")),
    "sale": Measure(0.05, ("route", "timing", "buy"), N_("The sale on arrival brings {this} S€ instead of {that} S€.")),
    "societies": Measure(
        0.7, ("route", *_PURSE), N_("Councilors from Societies on arrival: {this} instead of {that}.")
    ),
    "votes": Measure(
        0.45, ("route", "timing", *_PURSE), N_("Councilors that seats can secure on arrival: {this} instead of {that}.")
    ),
    "purse": Measure(0.04, _PURSE, N_("Money to spend on arrival: {this} S€ instead of {that} S€.")),
    "delivery": Measure(0.5, ("route",), N_("The passenger is delivered there.")),
    "alien": Measure(0.6, ("route",), N_("The alien is saved there.")),
    "arrival": Measure(-0.06, ("route",), N_("The next turn comes at time {this} instead of {that}.")),
    "last-word": Measure(0.5, ("timing",), N_("The rival then acts there first, and can be answered.")),
    "first": Measure(0.3, ("timing",), N_("That is before the rival acts there.")),
}


class Claim(NamedTuple):
    difference: str
    measure: str
    """A key of MEASURES, or the measure of a `Payoff`; or "" if no figure tells."""
    figures: tuple[int, ...]
    """After the better turn, then after the other. A score has two for each: the player's and the best rival's."""
    lines: tuple[tuple[Move, ...], tuple[Move, ...]]
    """The two turns, each with everybody's moves and chance's up to where its figure is read."""
    words: Problem
    shown: tuple[Move, ...]
    """The better line, up to the move that brings what is named."""


class _Yield(NamedTuple):
    number: int
    read_at: Station
    then: Sequence[Move] = ()
    """The moves that take what is on offer there."""


class _Turn:
    """A whole turn, played through."""

    def __init__(self, line: PlayedLine) -> None:
        self.line, self.before, self.player = line, line.start, line.player
        moves = line.first.choices
        self.last = moves[-1] if moves else RETIRE
        done = Station(line.start).then(moves[:-1] if self.last.verb in TURN_ENDERS else moves)
        self.actions, self.done = done.choices, done.state
        self.way = forecast(self.done, self.last) if self.last.verb in FLIGHTS else None

    @property
    def goal(self) -> str | Problem:
        if self.last.verb == "start":
            return self.last.name
        if self.way is None:
            return Problem(N_("Retire"))
        return Problem(N_("Empty space")) if self.way.body == NOWHERE else BODIES[self.way.body]

    def amount(self, verb: str, earlier: Sequence[Move] = ()) -> int:
        return sum(move.number or 1 for move in (*earlier, *self.actions) if move.verb == verb)

    @property
    def deeds(self) -> list[Move]:
        """Those that bring Councilors come first."""
        deeds = (move for move in self.actions if move.verb not in (*_TRADE, "seat"))
        return sorted(deeds, key=lambda move: move.verb != "join")

    def figures(self) -> dict[str, _Yield]:
        if self.last.verb == "bid":
            return {}
        return self._profit() | ({} if self.last.verb == "start" else self._at_once() | self._on_arrival())

    def _at_once(self) -> dict[str, _Yield]:
        done, player = self.done, self.player
        rivals = [rival for rival in range(len(done.players)) if rival != player and done.takes_turns(rival)]
        found = {
            "gained": done.councilors[player] - self.before.councilors[player],
            "coming": politics.coming_councilors(done, player),
            "answer": max((_councilors_in(prospects(done.foresee(rival))) for rival in rivals), default=0),
        }
        if done.here in PLANETS and rivals and politics.leaders(seats := done.parliaments[done.here])[:1] == (player,):
            price = min(price_of_rank(seats, rival) for rival in rivals)
            found |= {"safe": 1} if price > RICH else {"safe": 0, "defence": price}
        return {key: _Yield(number, self.line.first) for key, number in found.items()}

    def _profit(self) -> dict[str, _Yield]:
        """Of what is bought in this turn, or in the first after a start. There is none unless it is all sold soon."""
        line, player = self.line, self.player
        loaded = line.until(lambda at: _turns_taken(at, player))
        bought = next(iter(loaded.of(player, events.Bought)), None)
        if bought is None:
            return {"profit": _Yield(0, loaded)}

        def sales(at: Station) -> list[events.Sold]:
            return [sale for sale in at.of(player, events.Sold) if sale.resource == bought.resource]

        end = line.until(lambda at: sales(at) or _turns_taken(at, player) > _TURNS_TO_SELL)
        sold = next((sale for sale in sales(end)[:1] if sale.units >= bought.units), None)
        return {"profit": _Yield(sold.total // sold.units * bought.units - bought.total, end)} if sold else {}

    def _on_arrival(self) -> dict[str, _Yield]:
        at, player = self.line.arrival(), self.player
        there = prospects(at.state) if at.state.turn == player else Opportunities()
        proceeds, sale = (there.sale.proceeds, [SELLS[there.sale.units - 1]]) if there.sale else (0, [])
        votes, seats = (there.seats.councilors, there.seats.number) if there.seats else (0, 0)
        found = {
            "sun": _Yield(all(each.cause != "sun" for each in at.of(player, events.Removed)), at),
            "sale": _Yield(proceeds, at, sale),
            "societies": _Yield(sum(award for _, award in there.societies), at, JOINS),
            "votes": _Yield(votes, at, [*sale, *[SEAT] * seats]),
            "delivery": _Yield(there.delivery, at, [DELIVER]),
            "alien": _Yield(there.alien, at, [RESCUE]),
        }
        if self.way and at.state.turn == player:
            after_a_rival = bool(forerunners(self.done, player, self.way))
            found |= {
                "purse": _Yield(at.state.money[player] + proceeds, at, sale),
                "arrival": _Yield(self.way.arrival, at),
                "last-word": _Yield(after_a_rival, at),
                "first": _Yield(not after_a_rival, at),
            }
        return found


def _turns_taken(at: Station, player: int) -> int:
    return len(at.of(player, Departed)) + len(at.of(player, events.Retired))


def _councilors_in(found: Opportunities) -> int:
    return sum(award for _, award in found.societies) + (found.seats.councilors if found.seats else 0)


def _deed(move: Move) -> str | Problem:
    if move.verb in ("join", "deliver") and move.name:
        return move.name
    return Problem(_DEEDS[move.verb]) if move.verb in _DEEDS else move.verb


def _differences(this: _Turn, that: _Turn, earlier: Sequence[Move]) -> Iterator[tuple[str, Problem]]:
    """The weightiest first."""
    if this.last.verb == "bid":
        template = N_("Place {place} for {this}, not place {other} for {that}")
        places = {"place": int(this.last.name), "other": int(that.last.name)}
        yield "bid", Problem(template, this=this.last.number, that=that.last.number, **places)
    elif str(this.goal) != str(that.goal):
        yield (
            "start" if this.last.verb == "start" else "route",
            Problem(N_("{this}, not {that}"), this=this.goal, that=that.goal),
        )
    if this.amount("seat") != that.amount("seat"):
        yield (
            "seat",
            Problem(
                N_("Seats: {this}, not {that}"), this=this.amount("seat", earlier), that=that.amount("seat", earlier)
            ),
        )
    if more := [move for move in this.deeds if move not in that.deeds]:
        yield "deed", Problem(N_("With “{deed}”"), deed=_deed(more[0]))
    elif fewer := [move for move in that.deeds if move not in this.deeds]:
        yield "deed", Problem(N_("Without “{deed}”"), deed=_deed(fewer[0]))
    if this.way and that.way and this.way.body == that.way.body and this.way.arrival != that.way.arrival:
        yield "timing", Problem(N_("Arrival at {this}, not at {that}"), this=this.way.arrival, that=that.way.arrival)
    for verb, template in _TRADE.items():
        if this.amount(verb) != that.amount(verb):
            yield verb, Problem(template, this=this.amount(verb, earlier), that=that.amount(verb, earlier))


def _soon(this: _Turn, that: _Turn, differences: Collection[str]) -> Iterator[tuple[float, Claim]]:
    """What shows by the player's next turn, or by the sale of their goods; each with its worth."""
    ours, theirs = this.figures(), that.figures()
    for key, measure in MEASURES.items():
        cause = next((cause for cause in measure.causes if cause in differences), None)
        if cause and key in ours and key in theirs:
            own, other = ours[key], theirs[key]
            if (worth := measure.worth * (own.number - other.number)) > 0:
                values = {"this": own.number, "that": other.number} if "{this}" in measure.words else {}
                figures, lines = (own.number, other.number), (own.read_at.moves, other.read_at.moves)
                shown = own.read_at.then(own.then).moves
                yield worth, Claim(cause, key, figures, lines, Problem(measure.words, **values), shown)


def _later(better: PlayedLine, other: PlayedLine, cause: str, to_beat: float) -> Claim | None:
    """What the next election shows, if that is worth more. With nothing to beat, the first election that shows any."""
    is_the_last = better.start.elections + 1 == len(t.ELECTION_AWARDS)
    if to_beat >= (_FOR_A_WIN if is_the_last else _FOR_A_LINE):
        return None
    found = next(filter(None, islice(payoffs(better, other), 1 if to_beat else None)), None)
    if found is None or (to_beat >= _TELLING and _worth(found) <= to_beat):
        return None
    lines = found.ends[0].moves, found.ends[1].moves
    return Claim(cause, found.measure, found.figures, lines, found.words, found.shown.moves)


def _worth(payoff: Payoff) -> float:
    return _FOR_A_WIN if payoff.decides else min(_FOR_A_LINE, _TELLING * payoff.councilors)


def contrast(
    better: PlayedLine, other: PlayedLine, by_the_flight: bool = True, earlier: Sequence[Move] = ()
) -> Claim | None:
    """Of two lines from one position. None if their first turns come to the same.

    Where both the flights and the actions differ, `by_the_flight` says which of the two matters. `earlier` are the
    moves with which both turns began, before a card or a die; they count in the amounts that are named.
    """
    this, that = _Turn(better), _Turn(other)
    differences = dict(_differences(this, that, earlier))
    differences = {
        key: words for key, words in differences.items() if (key in _OF_THE_FLIGHT) == by_the_flight
    } or differences
    if not differences:
        return None
    main, turns = next(iter(differences)), (better.first.moves, other.first.moves)
    unexplained = 0.0, Claim(main, "", (), turns, Problem(NO_CLEAR_GAIN), turns[0])
    worth, claim = max(_soon(this, that, differences), key=lambda each: each[0], default=unexplained)
    claim = _later(better, other, main, worth) or claim
    sentence = N_("{difference}. {consequence}")
    return claim._replace(words=Problem(sentence, difference=differences[claim.difference], consequence=claim.words))
