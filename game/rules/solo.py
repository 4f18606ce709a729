"""Passengers Solo: one ship, four seats, and six queues that must never overflow.

A card is an index into CARDS: twice its world, plus one in first class.
"""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple, Self

from game.rules import fields
from game.rules import solo_events as events
from game.rules.board import ASTEROID, BODIES, NOWHERE, SPOT_NAMED, SPOTS_OF, WORLDS
from game.rules.core import CHANCE, GAME_OVER, NOT_THIS_GAME, Outcome, Setup, Watcher
from game.rules.deck import Deck
from game.rules.moves import Move
from game.rules.scenarios import LENGTHS, USUAL_LENGTH
from game.rules.track import PRICES, ROTATE
from game.rules.voyage import NO_HYPER_DRIVE, NOT_ON_A_WORLD, ROTATION_PERIOD, Voyage, flights_within
from game.rules.words import N_, Problem

CARDS: Final = tuple(BODIES[world] + mark for world in WORLDS for mark in ("", "*"))
CLASSES: Final = ("first", "second")
SEATS_PER_CLASS: Final = 2
LONGEST_QUEUE: Final = 3
DEAL_PERIOD: Final = 20
_DESTINATIONS: Final = SPOTS_OF[ASTEROID][0]
_ANY_TIME: Final = 99


def bound_for(card: int) -> int:
    return card // 2


def is_first_class(card: int) -> bool:
    return card % 2 == 1


def cards_short(deck: Deck, deals: int = 1) -> int:
    return max(0, deals * len(WORLDS) - sum(deck.pile) - sum(deck.discards))


class Loss(NamedTuple):
    """Why a deal fails."""

    time: int
    full_world: int
    """The world that has no room for its passenger, or NOWHERE if no card is left."""

    @property
    def no_card_left(self) -> bool:
        return self.full_world == NOWHERE

    @property
    def words(self) -> Problem:
        if self.no_card_left:
            return Problem(N_("At time {time}, no card was left to deal."), time=self.time)
        template = N_("At time {time}, a fourth passenger came to {body}.")
        return Problem(template, time=self.time, body=BODIES[self.full_world])


class Solo(Voyage):
    NAME = "passengers-solo"
    SETUP_KEYS = ("orbits", "length")

    __slots__ = ("boarded", "dealing", "deals_cards", "deck", "delivered", "result", "seats", "waiting")

    deck: Deck
    waiting: list[tuple[int, ...]]
    """Each world's queue, in the order dealt."""
    seats: list[tuple[int, ...]]
    """The cards in first and in second class."""
    dealing: int
    """The world being dealt to, or NOWHERE. In a lost game, the world at which the deal failed."""
    deals_cards: bool
    """False in a forecast, which cannot know the cards."""
    boarded: bool
    delivered: int
    result: str | None

    @classmethod
    def from_setup(cls, setup: Setup) -> Self:
        self = cls()
        length = LENGTHS[fields.one_of(setup.get("length", USUAL_LENGTH), "length", LENGTHS)]
        self._lay_out(setup, ("player",), length, {ROTATE: ROTATION_PERIOD, PRICES: DEAL_PERIOD})
        self.orbits[ASTEROID] = NOWHERE
        for token, period in self.periods.items():
            self.track.place(token, period)
        self.deck = Deck.of((2, 1) * len(WORLDS))
        self.waiting = [()] * len(WORLDS)
        self.seats = [(), ()]
        self.deals_cards = True
        self.boarded = False
        self.delivered = 0
        self.result = None
        self._deal_from(0, None)
        return self

    def copy(self) -> Self:
        twin = self._copy_voyage()
        twin.deck = self.deck
        twin.waiting = self.waiting[:]
        twin.seats = self.seats[:]
        twin.dealing = self.dealing
        twin.deals_cards = self.deals_cards
        twin.boarded = self.boarded
        twin.delivered = self.delivered
        twin.result = self.result
        return twin

    @property
    def destinations(self) -> int:
        return _DESTINATIONS

    @property
    def here(self) -> int:
        return self.body_on(self.ships[0])

    def cards_left(self) -> list[int]:
        """The kinds of card in the pile or among the discards."""
        return [card for card, counts in enumerate(zip(*self.deck, strict=True)) if any(counts)]

    def full_worlds(self, deals: int = 1) -> list[int]:
        """Where so many more passengers lose the game."""
        return [world for world in WORLDS if len(self.waiting[world]) + deals > LONGEST_QUEUE]

    def cards_short(self, deals: int = 1) -> int:
        """How many cards the next deals lack to give every world one each time."""
        return cards_short(self.deck, deals)

    @property
    def loss(self) -> Loss | None:
        """Why the game was lost, if it was."""
        return Loss(self.now, self.dealing if self.cards_left() else NOWHERE) if self.result == "lost" else None

    def loss_ahead(self, times: Sequence[int]) -> Loss | None:
        """What would stop the deals at these times first, if nothing is done and luck skips no world."""
        cards = sum(map(sum, self.deck))
        for deal, time in enumerate(times):
            full = self.full_worlds(deal + 1)
            for world in WORLDS:
                if deal * len(WORLDS) + world >= cards:
                    return Loss(time, NOWHERE)
                if world in full:
                    return Loss(time, world)
        return None

    def arrivals(self, world: int) -> list[int]:
        """The seated passengers who are bound for a world."""
        return [card for row in self.seats for card in row if bound_for(card) == world]

    def odds(self) -> list[tuple[Move, int]]:
        return [(Move("draw", CARDS[card]), count) for card, count in enumerate(self.deck.drawable) if count]

    def legal_moves(self) -> list[Move]:
        if self.turn == CHANCE:
            return [move for move, _ in self.odds()]
        if self.over:
            return []
        if self.ships[0] == NOWHERE:
            return [Move("start", BODIES[world]) for world in WORLDS]
        delivery = [] if self._why_not_deliver() else [Move("deliver")]
        return [*delivery, *self.legal_boardings(), *flights_within(self.ships[0], _ANY_TIME, _DESTINATIONS)]

    def legal_boardings(self) -> list[Move]:
        """In the player's turn."""
        queue = () if self.here == NOWHERE else dict.fromkeys(self.waiting[self.here])
        return [
            Move("board", CARDS[card], other=name)
            for card in queue
            for row, name in enumerate(CLASSES)
            if not self._why_not_board(card, row)
        ]

    def why_not(self, move: Move) -> str | None:
        if self.over:
            return GAME_OVER
        if self.turn == CHANCE:
            if move.verb != "draw":
                return N_("A passenger must be drawn first.")
            left = move.name in CARDS and self.deck.drawable[CARDS.index(move.name)]
            return None if left else N_("That passenger is not in the pile.")
        if self.ships[0] == NOWHERE:
            placed = move.verb == "start" and move.name in BODIES[:ASTEROID]
            return None if placed else N_("The ship must first be placed on a planet or on Earth.")
        if move.verb == "fly":
            return self._why_not_fly(move)
        if move.verb == "deliver" and not move.name:
            return self._why_not_deliver()
        if move.verb == "board" and move.name in CARDS and move.other in CLASSES:
            return self._why_not_board(CARDS.index(move.name), CLASSES.index(move.other))
        return N_("That cannot be done now.") if move.verb in ("draw", "start") else NOT_THIS_GAME

    def _why_not_fly(self, move: Move) -> str | None:
        if reason := self.why_not_destination(move.name):
            return reason
        if move.number < 0:
            return NO_HYPER_DRIVE
        if move.number and self.now + self.flight_time(0, SPOT_NAMED[move.name]) + move.number > self.the_end + 1:
            return N_("Waiting any longer would change nothing.")
        return None

    def _why_not_deliver(self) -> str | None:
        if self.here == NOWHERE:
            return NOT_ON_A_WORLD
        if not self.arrivals(self.here):
            return N_("Nobody on board is bound for here.")
        return N_("Delivering comes before boarding.") if self.boarded else None

    def _why_not_board(self, card: int, row: int) -> str | None:
        if self.here == NOWHERE:
            return NOT_ON_A_WORLD
        if card not in self.waiting[self.here]:
            return N_("That passenger is not waiting here.")
        if is_first_class(card) and row != 0:
            return N_("A first-class passenger needs a first-class seat.")
        return N_("No seat is free in that class.") if len(self.seats[row]) == SEATS_PER_CLASS else None

    def apply(self, move: Move, watch: Watcher | None = None) -> None:
        if move.verb == "fly":
            spot = SPOT_NAMED[move.name]
            self.travel(spot, self.flight_time(0, spot), move.number, watch)
            self.run_clock(watch)
        elif move.verb == "draw":
            self._draw(CARDS.index(move.name), watch)
        elif move.verb == "board":
            self._board(CARDS.index(move.name), CLASSES.index(move.other), watch)
        elif move.verb == "deliver":
            self._deliver(watch)
        else:
            self.place_ship(BODIES.index(move.name), watch)
            self.run_clock(watch)

    def _board(self, card: int, row: int, watch: Watcher | None) -> None:
        queue = list(self.waiting[self.here])
        queue.remove(card)
        self.waiting[self.here] = tuple(queue)
        self.seats[row] += (card,)
        self.boarded = True
        if watch:
            watch(events.SoloBoarded(0, CARDS[card], CLASSES[row]))

    def _deliver(self, watch: Watcher | None) -> None:
        arrivals = self.arrivals(self.here)
        for card in arrivals:
            self.deck = self.deck.discard(card)
        self.seats = [tuple(card for card in row if card not in arrivals) for row in self.seats]
        self.delivered += len(arrivals)
        if watch:
            watch(events.SoloDelivered(0, BODIES[self.here], len(arrivals)))

    def _draw(self, card: int, watch: Watcher | None) -> None:
        world = self.dealing
        self.deck = self.deck.without(card)
        at_home = bound_for(card) == world
        if at_home:
            self.deck = self.deck.discard(card)
        else:
            self.waiting[world] += (card,)
        if watch:
            drawn = events.Discarded if at_home else events.Queued
            watch(drawn(CARDS[card], BODIES[world]))
        if self._deal_from(world if at_home else world + 1, watch):
            self.run_clock(watch)

    def _deal_from(self, first: int, watch: Watcher | None) -> bool:
        """Go on with a deal until a card must be drawn. Returns whether the deal is done and the clock runs on."""
        left = self.cards_left()
        for world in WORLDS[first:]:
            self.dealing = world
            if left and all(bound_for(card) == world for card in left):
                if watch:
                    watch(events.Skipped(BODIES[world]))
                continue
            if left and len(self.waiting[world]) < LONGEST_QUEUE:
                self.turn = CHANCE
            else:
                self.result = "lost"
                self.finish(watch)
            return False
        self.dealing = NOWHERE
        if self.now == self.the_end:
            self.result = "won"
            self.finish(watch)
            return False
        self.turn = 0
        return self.ships[0] != NOWHERE

    def _leave_alone(self, player: int) -> None:
        self.deals_cards = False

    def _begin_turn(self, player: int) -> None:
        self.turn = player
        self.boarded = False

    def _token_acts(self, token: int, watch: Watcher | None) -> bool:
        if token == ROTATE:
            self.rotate(watch)
            return True
        if watch:
            watch(events.DealBegan())
        return self._deal_from(0 if self.deals_cards else len(WORLDS), watch)

    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        return Outcome(0 if self.result == "won" else None, (self.delivered,))

    def summary(self) -> dict[str, Any]:
        def names(cards: tuple[int, ...]) -> list[str]:
            return sorted(CARDS[card] for card in cards)

        return {
            "over": self.over,
            "result": self.result,
            "turn": self.turn_name,
            "time": self.track.fields[0],
            "ship": self.spot_name(0),
            "orbits": {BODIES[world]: self.orbits[world] for world in WORLDS},
            "waiting": {BODIES[world]: names(self.waiting[world]) for world in WORLDS},
            "seats": {name: names(row) for name, row in zip(CLASSES, self.seats, strict=True)},
            "delivered": self.delivered,
        }
