"""Why one turn is better than another: what differs between them, and a figure that follows from it.

Both turns are played on copies, with the same middling luck. Figures for the arrival hold if nobody interferes.
"""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from game.opponents.plutocracy.bundles import settle
from game.opponents.plutocracy.pieces import RICH, price_of_rank
from game.rules.board import BODIES, NOWHERE, PLANETS
from game.rules.moves import CHANCE_VERBS, FLIGHTS, TURN_ENDERS, Move
from game.rules.planner import forecast
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.prospects import Opportunities, forerunners, future_of, prospects, way_to_sell
from game.rules.plutocracy.state import RETIRE
from game.rules.plutocracy.trade import sale
from game.rules.words import N_, Problem

NOBODYS_CHOICE: Final = (*CHANCE_VERBS, "timeout")
_TRADE: Final = {"sell": N_("Units sold: {this}, not {that}"), "buy": N_("Units bought: {this}, not {that}")}
_DEEDS: Final = {
    "rescue": N_("Save an alien"),
    "board": N_("Board"),
    "deliver": N_("Deliver"),
    "return": N_("Give back"),
}
_TELLING: Final = 0.15
"""The least that a figure must be worth, in Councilors, to be given as the reason."""
_FOR_A_LINE: Final = 0.35
"""The most that a figure at the end of a line is worth: it says less than what happens at once."""
_FOR_A_WIN: Final = 0.65
_OF_THE_FLIGHT: Final = ("route", "timing", "start", "bid")


class Measure(NamedTuple):
    worth: float
    """Of one more, in Councilors, roughly. It only decides which figure is named."""
    causes: tuple[str, ...]
    """The differences that it can follow from."""
    words: str


_PURSE: Final = ("seat", "buy", "sell", "deed")
MEASURES: Final = {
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
    """A key of MEASURES; or from playing on, "result", "tie", "elected" or "wealth"; or "" if no figure tells."""
    figures: tuple[int, ...]
    """After the better turn, then after the other. A result has two for each: the player's and the best rival's."""
    lines: tuple[list[Move], list[Move]]
    """The two turns. For a figure from playing on, each with what follows it."""
    words: Problem


def with_middling_luck(state: Plutocracy, moves: Sequence[Move]) -> tuple[list[Move], Plutocracy]:
    """Those of a player's moves that are still possible with that luck, and the position after them."""
    state, possible = state.copy(), []
    for move in moves:
        if move.verb not in NOBODYS_CHOICE and not state.why_not(move):
            state.apply(move)
            settle(state)
            possible.append(move)
    return possible, state


class _Turn:
    """A whole turn, played through."""

    def __init__(self, state: Plutocracy, moves: Sequence[Move]) -> None:
        self.moves = with_middling_luck(state, moves)[0]
        self.last = self.moves[-1] if self.moves else RETIRE
        self.before, self.player = state, state.turn
        ended = self.last.verb in TURN_ENDERS
        self.actions, self.done = with_middling_luck(state, self.moves[:-1] if ended else self.moves)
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

    def figures(self) -> dict[str, int]:
        done, player = self.done, self.player
        if self.last.verb == "start":
            planet = BODIES.index(self.last.name)
            units = min(t.HOLD, done.money[player] // done.supply[planet])
            return {"profit": units * (done.demand[t.DEMANDS.index(done.supplies[planet])] - done.supply[planet])}
        rivals = [rival for rival in range(len(done.players)) if rival != player and done.takes_turns(rival)]
        found = {
            "gained": done.councilors[player] - self.before.councilors[player],
            "coming": politics.coming_councilors(done, player),
            "answer": max((_councilors_in(prospects(done.foresee(rival))) for rival in rivals), default=0),
            "profit": self._profit(),
        }
        if done.here in PLANETS and rivals and politics.leaders(seats := done.parliaments[done.here])[:1] == (player,):
            price = min(price_of_rank(seats, rival) for rival in rivals)
            found |= {"safe": 1} if price > RICH else {"safe": 0, "defence": price}
        return found | self._on_arrival()

    def _profit(self) -> int:
        units = self.amount("buy")
        if not units:
            return 0
        customer, way = way_to_sell(self.done)
        paid = units * self.before.supply[self.done.here]
        return (sale(units, future_of(way).demand[customer])[0] if way else 0) - paid

    def _on_arrival(self) -> dict[str, int]:
        there = prospects(future_of(self.way)) if self.way else Opportunities()
        found = {
            "sale": there.sale.proceeds if there.sale else 0,
            "societies": sum(award for _, award in there.societies),
            "votes": there.seats.councilors if there.seats else 0,
            "delivery": int(there.delivery),
            "alien": int(there.alien),
        }
        if self.way:
            after_a_rival = bool(forerunners(self.done, self.player, self.way))
            found |= {"purse": self.done.money[self.player] + found["sale"], "arrival": self.way.arrival}
            found |= {"last-word": int(after_a_rival), "first": int(not after_a_rival)}
        return found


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


def _score(end: Plutocracy, player: int) -> tuple[int, int]:
    return end.councilors[player], max(count for other, count in enumerate(end.councilors) if other != player)


def wealth(state: Plutocracy, player: int) -> int:
    """Money, goods at what they would fetch, and seats at what they cost."""
    goods = sum(state.cargo[player][t.DEMANDS[planet]] * state.demand[planet] for planet in PLANETS)
    rows = (zip(t.SEAT_PRICES, state.parliaments[planet], strict=True) for planet in PLANETS)
    return state.money[player] + goods + sum(price for row in rows for price, owner in row if owner == player)


def _by_playing_on(player: int, ends: list[Plutocracy]) -> Iterator[tuple[float, str, tuple[int, ...], Problem]]:
    (own, rival), (other, others_rival) = (_score(end, player) for end in ends)
    figures, gain = (own, rival, other, others_rival), own - rival - (other - others_rival)
    scores = {"own": own, "rival": rival, "other": other, "others_rival": others_rival}
    worth = min(_FOR_A_LINE, _TELLING * gain)
    if not all(end.over for end in ends):
        words = N_("Played on to the election, it stands {own} to {rival} instead of {other} to {others_rival}.")
        yield worth, "elected", figures, Problem(words, **scores)
        this, that = (wealth(end, player) for end in ends)
        words = N_("Played on to the election, money, goods and seats come to {this} S€ instead of {that} S€.")
        yield min(_FOR_A_LINE, (this - that) / 25), "wealth", (this, that), Problem(words, this=this, that=that)
        return
    turned = [politics.ranking(end)[:1] == [player] for end in ends] == [True, False]
    if turned and not gain:
        yield _FOR_A_WIN, "tie", figures, Problem(N_("Played out, the tie is then won instead of lost."))
    else:
        words = N_("Played out, the game ends {own} to {rival} instead of {other} to {others_rival}.")
        yield _FOR_A_WIN if turned else worth, "result", figures, Problem(words, **scores)


def contrast(
    state: Plutocracy,
    better: Sequence[Move],
    other: Sequence[Move],
    by_the_flight: bool = True,
    sequels: tuple[list[Move], list[Move]] | None = None,
    earlier: Sequence[Move] = (),
) -> Claim | None:
    """None if the turns come to the same.

    Where both the flights and the actions differ, `by_the_flight` says which of the two matters. `sequels` are the
    moves that would follow each turn, up to the next election or the end of the game. `earlier` are the moves with
    which both turns began, before a card or a die; they count in the amounts that are named.
    """
    this, that = _Turn(state, better), _Turn(state, other)
    differences = dict(_differences(this, that, earlier))
    differences = {
        key: words for key, words in differences.items() if (key in _OF_THE_FLIGHT) == by_the_flight
    } or differences
    if not differences:
        return None
    main, turns = next(iter(differences)), (this.moves, that.moves)
    claims = [(_TELLING / 2, Claim(main, "", (), turns, Problem(N_("The gain shows only later."))))]
    ours, theirs = ({}, {}) if main == "bid" else (this.figures(), that.figures())
    for key, measure in MEASURES.items():
        cause = next((cause for cause in measure.causes if cause in differences), None)
        if cause and key in ours and key in theirs and (worth := measure.worth * (ours[key] - theirs[key])) >= _TELLING:
            values = {"this": ours[key], "that": theirs[key]} if "{this}" in measure.words else {}
            claims.append((worth, Claim(cause, key, (ours[key], theirs[key]), turns, Problem(measure.words, **values))))
    if sequels:
        lines = this.moves + sequels[0], that.moves + sequels[1]
        found = _by_playing_on(state.turn, [with_middling_luck(state, line)[1] for line in lines])
        claims += [(worth, Claim(main, key, figures, lines, words)) for worth, key, figures, words in found]
    claim = max(claims, key=lambda each: each[0])[1]
    sentence = N_("{difference}. {consequence}")
    return claim._replace(words=Problem(sentence, difference=differences[claim.difference], consequence=claim.words))
