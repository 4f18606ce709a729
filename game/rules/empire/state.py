"""What each move of Micro Space Empire does."""

from typing import Self

from game.rules.core import CHANCE, NOBODY, Outcome, Setup, Watcher
from game.rules.empire import cards, events, legality
from game.rules.empire.cards import EVENTS, HOME, METAL, SYSTEMS, TECHNOLOGIES, WEALTH
from game.rules.empire.position import EmpirePosition, Phase
from game.rules.moves import Move

_PLAYER = 0


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    at = names.index(name)
    return names[:at] + names[at + 1 :]


class Empire(EmpirePosition):
    """A game of Micro Space Empire. `forecast` has the odds.

    >>> game = Empire()
    >>> for text in ("explore near", "draw cygnus", "roll 5", "build"):
    ...     game.play(Move.parse(text))
    >>> game.held, game.wealth, game.military
    (('cygnus',), 1, 1)
    """

    TURN_ENDS = (events.RoundBegan, events.EmpireEnded)

    __slots__ = ()

    @classmethod
    def from_setup(cls, setup: Setup) -> Self:
        return cls()

    def legal_moves(self) -> list[Move]:
        return legality.legal_moves(self)

    def why_not(self, move: Move) -> str | None:
        return legality.why_not(self, move)

    @property
    def chance_source(self) -> str:
        return f"{self.phase.value}:{self.target}" if self.phase is Phase.EXPLORE else self.phase.value

    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        return Outcome(None if self.score is None else _PLAYER, (self.score or 0,))

    def apply(self, move: Move, watch: Watcher | None = None) -> None:
        match move.verb:
            case "roll" if self.phase is Phase.ATTACK_ROLL:
                self._roll_attack(move.number, watch)
            case "roll":
                self._roll_defence(move.number, watch)
            case "draw" if self.phase is Phase.EXPLORE:
                self._reveal(move.name, watch)
            case "draw" if self.phase is Phase.EVENT:
                self._draw_event(move.name, watch)
            case "draw":
                self._threaten(move.name, watch)
            case "end":
                self.phase, self.turn = Phase.EVENT, CHANCE
            case "research":
                self._research(move.name, watch)
            case "build":
                self._build(watch)
            case "trade":
                self._trade(move.name, watch)
            case "explore":
                self.phase, self.turn, self.target = Phase.EXPLORE, CHANCE, move.name
                if watch:
                    watch(events.Exploring(_PLAYER, move.name))
            case "attack":
                self._attack(move.name, watch)
            case "pass":
                if watch:
                    watch(events.Passed(_PLAYER))
                self._collect(watch)

    def _reveal(self, system: str, watch: Watcher | None) -> None:
        self.unexplored = _without(self.unexplored, system)
        self.unaligned += (system,)
        self.target = system
        if watch:
            watch(events.Explored(_PLAYER, system, SYSTEMS[system].pile))
        self._attack(system, watch)

    def _attack(self, system: str, watch: Watcher | None) -> None:
        self.phase, self.turn, self.target = Phase.ATTACK_ROLL, CHANCE, system
        if watch:
            watch(events.Attack(_PLAYER, system, self.military, SYSTEMS[system].resistance, self.diplomacy))
        if self.diplomacy:
            self._conquer(watch, by_diplomacy=True)

    def _roll_attack(self, die: int, watch: Watcher | None) -> None:
        if watch:
            watch(events.CombatRolled(_PLAYER, self.target, die, total=die + self.military, threat=None))
        if die >= self.roll_to_conquer(self.target):
            self._conquer(watch, by_diplomacy=False)
            return
        loss = min(1, self.military)
        self.military -= loss
        if watch:
            watch(events.Repelled(_PLAYER, self.target, strength_lost=loss))
        self._collect(watch)

    def _conquer(self, watch: Watcher | None, *, by_diplomacy: bool) -> None:
        self.unaligned = _without(self.unaligned, self.target)
        self.held += (self.target,)
        if watch:
            watch(events.Conquered(_PLAYER, self.target, by_diplomacy))
        self._collect(watch)

    def _store(self, resource: str, amount: int) -> int:
        """Add to a store as far as it has room, and return how much went in."""
        if resource == METAL:
            amount = min(amount, self.store_limit - self.metal)
            self.metal += amount
        else:
            amount = min(amount, self.store_limit - self.wealth)
            self.wealth += amount
        return amount

    def _collect(self, watch: Watcher | None) -> None:
        self.phase, self.turn, self.target = Phase.BUILD, _PLAYER, ""
        income, on_strike = self.income(), self.strike
        self.strike = False
        for resource, amount in zip(cards.RESOURCES, income, strict=True):
            gained = self._store(resource, amount)
            if watch:
                watch(events.Collected(_PLAYER, resource, spilled=amount - gained, gained=gained, on_strike=on_strike))

    def _trade(self, gain: str, watch: Watcher | None) -> None:
        pay = WEALTH if gain == METAL else METAL
        self._store(pay, -cards.TRADE_PRICE)
        self._store(gain, 1)
        self.traded = True
        if watch:
            watch(events.Traded(_PLAYER, gain, paid=cards.TRADE_PRICE, gained=1, paid_in=pay))

    def _build(self, watch: Watcher | None) -> None:
        self.metal -= 1
        self.wealth -= 1
        self.military += 1
        self.built = True
        if watch:
            watch(events.Built(_PLAYER, strength=self.military))

    def _research(self, name: str, watch: Watcher | None) -> None:
        cost = TECHNOLOGIES[name].cost
        self.wealth -= cost
        self.technologies |= {name}
        self.researched = True
        if name == cards.DIPLOMACY:
            self.diplomacy_round = self.round + 1
        if watch:
            watch(events.Researched(_PLAYER, name, cost))

    def _draw_event(self, event: str, watch: Watcher | None) -> None:
        kind = EVENTS[event].kind
        self.deck, self.event = _without(self.deck, event), event
        if kind == cards.STRIKE:
            self.strike = True
        if watch:
            watch(events.CardDrawn(event, self.force(event), effect=kind))
        targets = self.targets(event)
        if len(targets) > 1:
            self.phase = Phase.TARGET
        elif targets:
            self._threaten(targets[0], watch)
        else:
            if kind in cards.RESOURCES:
                gained = self._store(kind, 1)
                if watch:
                    watch(events.Found(kind, spilled=1 - gained, gained=gained, card=event))
            elif watch and kind in (cards.REVOLT, cards.INVASION):
                watch(events.Ignored(event))
            self._next_round(watch)

    def _threaten(self, system: str, watch: Watcher | None) -> None:
        self.phase, self.target = Phase.DEFENCE_ROLL, system
        if watch:
            defence = 0 if system == HOME else self.defence(self.event, system)
            watch(events.Threatened(system, self.force(self.event), defence, self.event))
        if system == HOME:
            if watch:
                watch(events.Lost(HOME, self.event))
            self._finish("lost", watch)

    def _roll_defence(self, die: int, watch: Watcher | None) -> None:
        system, event = self.target, self.event
        if watch:
            watch(events.CombatRolled(NOBODY, system, die, total=die + self.force(event), threat=event))
        lost = die >= self.roll_to_lose(event, system)
        if lost:
            self.held = _without(self.held, system)
            self.unaligned += (system,)
        if watch:
            watch(events.Lost(system, event) if lost else events.Held(system, event))
        self._next_round(watch)

    def _next_round(self, watch: Watcher | None) -> None:
        self.target = self.event = ""
        if self.round == cards.ROUNDS:
            self._finish("survived", watch)
            return
        self.round += 1
        self.phase, self.turn = Phase.ATTACK, _PLAYER
        self.traded = self.built = self.researched = False
        if self.round == cards.YEAR_ONE_ROUNDS + 1:
            self.deck = tuple(EVENTS)
            if watch:
                watch(events.YearBegan(self.year))
        if watch:
            watch(events.RoundBegan(self.round))

    def _finish(self, result: str, watch: Watcher | None) -> None:
        self.phase, self.turn, self.result = Phase.OVER, NOBODY, result
        if watch:
            watch(events.EmpireEnded(result == "survived", self.score or 0))
