"""The game itself: which rule answers for which move."""

from typing import Any, Final, Self

from game.rules.board import ASTEROID, EARTH, NOWHERE, PLANETS
from game.rules.core import CHANCE, GAME_OVER, NOT_THIS_GAME, Outcome, Setup, Watcher
from game.rules.moves import Move
from game.rules.plutocracy import events, favors, opening, passengers, politics, trade, travel
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.position import Position
from game.rules.plutocracy.rule import Rule
from game.rules.plutocracy.summary import summarise
from game.rules.plutocracy.variants import VARIANTS
from game.rules.track import ELECT, PRICES, ROTATE
from game.rules.words import N_

_RULES: Final = {
    "start": Rule(t.STARTING, opening.why_not_start, opening.start),
    "sell": Rule(t.ACTING, trade.why_not_sell, trade.sell),
    "buy": Rule(t.ACTING, trade.why_not_buy, trade.buy),
    "seat": Rule(t.ACTING, politics.why_not_seat, politics.buy_seat),
    "rescue": Rule(t.ACTING, politics.why_not_rescue, politics.rescue),
    "join": Rule(t.ACTING, politics.why_not_join, politics.join),
    "fly": Rule(t.ACTING, travel.why_not_fly, travel.fly),
    "retire": Rule(t.ACTING, lambda state, move: None, travel.retire),
    **{verb: rule for variant in VARIANTS.values() for verb, rule in variant.rules.items()},
}
_VARIANT_OF: Final = {verb: name for name, variant in VARIANTS.items() for verb in variant.rules}
_DUE: Final = {
    t.DRAWING: N_("A passenger must be drawn first."),
    t.BIDDING: N_("The auction must be finished first."),
    t.STARTING: N_("Every ship must first be placed on a planet."),
    t.ROLLING: N_("The die must be rolled first."),
    t.ACTING: N_("That cannot be done now."),
}

SELLS, BUYS, SPECULATIONS = (
    tuple(Move(verb, number=units) for units in range(1, t.HOLD + 1)) for verb in ("sell", "buy", "speculation")
)
JOINS: Final = tuple(Move("join", society) for society in t.SOCIETIES)
SEAT, RESCUE, RETIRE, TIMEOUT, BOARD, DELIVER, RETURN = (
    Move(verb) for verb in ("seat", "rescue", "retire", "timeout", "board", "deliver", "return")
)


class Plutocracy(Position):
    """
    >>> from game.rules.plutocracy.setups import basic_setup
    >>> game = Plutocracy.from_setup(basic_setup(["imperial", "galactica"]))
    >>> for text in ("start neptune", "start saturn", "buy 4", "fly M0"):
    ...     game.play(Move.parse(text))
    >>> game.turn_name, game.money
    ('imperial', [12, 0])
    """

    NAME = "plutocracy"

    SETUP_KEYS = ("players", "orbits", "markets", "variants", "favors", "head_starts")
    TURN_ENDS = (*Position.TURN_ENDS, events.Bid)

    __slots__ = ()

    @classmethod
    def from_setup(cls, setup: Setup) -> Self:
        self = cls()
        self._read_setup(setup, tuple(VARIANTS))
        if self.dealing:
            self.phase, self.turn = t.DRAWING, CHANCE
        else:
            opening.proceed(self, None)
        return self

    def why_not(self, move: Move) -> str | None:
        if self.over:
            return GAME_OVER
        rule = _RULES.get(move.verb)
        if rule is None or (move.verb == "board" and move.name):
            return NOT_THIS_GAME
        if move.verb in _VARIANT_OF and (variant := _VARIANT_OF[move.verb]) not in self.variants:
            return VARIANTS[variant].refusal
        return rule.why_not(self, move) if rule.phase == self.phase else _DUE[self.phase]

    def apply(self, move: Move, watch: Watcher | None = None) -> None:
        _RULES[move.verb].apply(self, move, watch)

    def imagine(self, move: Move) -> None:
        self.apply(move)
        if self.phase == t.DRAWING:
            self.dealing, self.phase, self.turn = (), t.ACTING, self.mover

    def odds(self) -> list[tuple[Move, int]]:
        return passengers.draws(self) if self.phase == t.DRAWING else super().odds()

    def legal_moves(self) -> list[Move]:
        """Every choice. `timeout` is the clock's move and nobody's choice, so it is left out."""
        if self.over:
            return []
        if self.phase == t.ACTING:
            return [*self.actions(), *travel.flights(self), RETIRE]
        if self.phase == t.BIDDING:
            return opening.bids(self)
        if self.phase == t.DRAWING:
            return [move for move, _ in self.odds()]
        return list(opening.STARTS if self.phase == t.STARTING else favors.ROLLS)

    def actions(self) -> list[Move]:
        """The mover's legal moves other than flying and retiring."""
        moves: list[Move] = []
        if self.here in PLANETS:
            for amounts, why_not in ((SELLS, trade.why_not_sell), (BUYS, trade.why_not_buy)):
                for move in amounts:
                    if why_not(self, move):
                        break
                    moves.append(move)
            if not politics.why_not_seat(self, SEAT):
                moves.append(SEAT)
        elif self.here == EARTH:
            moves += [move for move in JOINS if not politics.why_not_join(self, move)]
        elif self.here == ASTEROID and not politics.why_not_rescue(self, RESCUE):
            moves.append(RESCUE)
        for variant in self.variants:
            if offered := VARIANTS[variant].actions:
                moves += [move for move in offered(self) if not _RULES[move.verb].why_not(self, move)]
        return moves

    @property
    def chance_source(self) -> str:
        return self.phase

    @property
    def timeout(self) -> Move | None:
        return TIMEOUT if t.TIME_PRESSURE in self.variants else None

    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        return Outcome(next(iter(politics.ranking(self)), None), tuple(self.councilors))

    def takes_turns(self, player: int) -> bool:
        return not self.over and self.status[player] == t.ACTIVE

    def most_cut(self, player: int) -> int:
        return self.die if self.favors[player] == "hyper-drive" else 0

    def could_act_on(self, player: int) -> int:
        return favors.world_beside(self, player) if self.favors[player] == "quantum-physics" else NOWHERE

    def jumps(self) -> list[Move]:
        return [move for move in travel.JUMPS if not self.why_not(move)]

    def _begin_turn(self, player: int) -> None:
        self.turn = self.mover = player
        self.phase, self.step, self.used = t.ACTING, t.FRESH, ()
        self.here = self.body_on(self.ships[player])

    def _token_acts(self, token: int, watch: Watcher | None) -> bool:
        if token == ROTATE:
            for player in self.rotate(watch):
                travel.remove(self, player, "sun", watch)
        elif token == PRICES:
            trade.adjust_prices(self, watch)
        elif token == ELECT:
            politics.elect(self, watch)
        else:
            self.finish(watch)
        return not self.over

    def summary(self) -> dict[str, Any]:
        return summarise(self)
