"""What lies on the table, and the numbers that follow from it. Moves and forecasts both ask here."""

from enum import StrEnum
from typing import Any, ClassVar, NamedTuple, Self

from game.rules.core import Game
from game.rules.empire import cards
from game.rules.empire.cards import EVENTS, HOME, HOME_WORLD, SYSTEMS, TECHNOLOGIES


class Phase(StrEnum):
    """The player chooses in ATTACK and BUILD. Chance moves in the others."""

    ATTACK = "attack"
    EXPLORE = "explore"
    ATTACK_ROLL = "attack-roll"
    BUILD = "build"
    EVENT = "event"
    TARGET = "target"
    DEFENCE_ROLL = "defence-roll"
    OVER = "over"


class Score(NamedTuple):
    """Points by source. The last three are the bonuses, 0 while not earned."""

    systems: int
    technologies: int
    exploration: int
    science: int
    warlord: int

    @property
    def total(self) -> int:
        return sum(self)


class EmpirePosition(Game):
    """Every field is immutable, so that a copy shares them all."""

    __slots__ = (
        "built",
        "deck",
        "diplomacy_round",
        "event",
        "held",
        "metal",
        "military",
        "phase",
        "researched",
        "result",
        "round",
        "strike",
        "target",
        "technologies",
        "traded",
        "turn",
        "unaligned",
        "unexplored",
        "wealth",
    )

    NAME: ClassVar[str] = "micro-space-empire"
    players = ("player",)

    def __init__(self) -> None:
        self.turn = 0
        self.phase = Phase.ATTACK
        self.round = 1
        self.metal = self.wealth = self.military = 0
        self.held: tuple[str, ...] = ()
        """Oldest first, without the Home World."""
        self.unaligned: tuple[str, ...] = ()
        self.unexplored = tuple(SYSTEMS)
        self.technologies: frozenset[str] = frozenset()
        self.deck = tuple(EVENTS)
        """The events not seen this year, including those set aside."""
        self.strike = False
        """Whether a strike hits the next collection."""
        self.diplomacy_round = 0
        self.traded = self.built = self.researched = False
        self.target = ""
        """The pile being explored, or the system being fought over."""
        self.event = ""
        """The event being settled."""
        self.result: str | None = None

    def copy(self) -> Self:
        # Spelled out because search copies all the time, and a loop over the slots is slower.
        new = object.__new__(type(self))
        new.turn, new.phase, new.round, new.result = self.turn, self.phase, self.round, self.result
        new.metal, new.wealth, new.military = self.metal, self.wealth, self.military
        new.held, new.unaligned, new.unexplored = self.held, self.unaligned, self.unexplored
        new.technologies, new.strike, new.diplomacy_round = self.technologies, self.strike, self.diplomacy_round
        new.traded, new.built, new.researched = self.traded, self.built, self.researched
        new.deck, new.target, new.event = self.deck, self.target, self.event
        return new

    @property
    def year(self) -> int:
        return 1 if self.round <= cards.YEAR_ONE_ROUNDS else 2

    @property
    def store_limit(self) -> int:
        return cards.RAISED_LIMIT if cards.BANKING in self.technologies else cards.LIMIT

    @property
    def military_limit(self) -> int:
        return cards.RAISED_LIMIT if cards.CAPITAL_SHIPS in self.technologies else cards.LIMIT

    @property
    def diplomacy(self) -> bool:
        """Whether the next attack, this round's or else the next round's, wins without a roll."""
        attack_to_come = self.phase in (Phase.ATTACK, Phase.EXPLORE, Phase.ATTACK_ROLL)
        return self.diplomacy_round == self.round + (not attack_to_come)

    def pile(self, pile: str) -> list[str]:
        """The systems still face down in the near or the distant pile."""
        return [name for name in self.unexplored if SYSTEMS[name].pile == pile]

    def production(self) -> tuple[int, int]:
        """The metal and wealth that the empire makes in a round without a strike."""
        metal, wealth = HOME_WORLD.metal, HOME_WORLD.wealth
        for name in self.held:
            system = SYSTEMS[name]
            metal += system.metal
            wealth += system.wealth
        return metal, wealth

    def income(self) -> tuple[int, int]:
        """What the next collection brings, before the stores' limit."""
        metal, wealth = self.production()
        if not self.strike:
            return metal, wealth
        return ((metal + 1) // 2, (wealth + 1) // 2) if cards.ROBOTS in self.technologies else (0, 0)

    def roll_to_conquer(self, system: str) -> int:
        """The lowest roll that takes the system. It may lie outside the die's range."""
        return SYSTEMS[system].resistance - self.military

    def force(self, event: str) -> int:
        return EVENTS[event].forces[self.year - 1]

    def defence(self, event: str, system: str) -> int:
        """The system's resistance against this revolt or invasion."""
        shield = cards.TELEVISION if EVENTS[event].kind == cards.REVOLT else cards.DEFENSES
        return SYSTEMS[system].resistance + (shield in self.technologies)

    def roll_to_lose(self, event: str, system: str) -> int:
        """The lowest roll with which the event takes the system. It may lie outside the die's range."""
        return self.defence(event, system) - self.force(event)

    def targets(self, event: str) -> list[str]:
        """The systems among which the event picks its victim: none if it is harmless, HOME if it ends the game."""
        kind = EVENTS[event].kind
        if kind not in (cards.REVOLT, cards.INVASION):
            return []
        if not self.held:
            return [HOME] if self.year == 2 else []
        if kind == cards.INVASION:
            return [self.held[-1]]
        weakest = min(SYSTEMS[name].resistance for name in self.held)
        return [name for name in self.held if SYSTEMS[name].resistance == weakest]

    def breakdown(self) -> Score:
        """The points that the empire would score if the game ended now."""
        return Score(
            systems=sum(SYSTEMS[name].points for name in self.held),
            technologies=len(self.technologies),
            exploration=0 if self.unexplored else cards.EXPLORATION_BONUS,
            science=cards.SCIENCE_BONUS if len(self.technologies) == len(TECHNOLOGIES) else 0,
            warlord=cards.WARLORD_BONUS if len(self.held) == len(SYSTEMS) else 0,
        )

    @property
    def score(self) -> int | None:
        """The final score; None before the end and after a loss."""
        return self.breakdown().total if self.result == "survived" else None

    def summary(self) -> dict[str, Any]:
        return {
            "over": self.over,
            "turn": self.turn_name,
            "result": self.result,
            "score": self.score,
            "year": self.year,
            "round": self.round,
            "metal": self.metal,
            "wealth": self.wealth,
            "military": self.military,
            "held": list(self.held),
            "unaligned": sorted(self.unaligned),
            "technologies": sorted(self.technologies),
        }
