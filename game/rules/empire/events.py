"""The events of Micro Space Empire. The state that a watcher sees already shows each, in the phase of its step."""

from dataclasses import dataclass

from game.rules.events import Event


@dataclass(frozen=True, slots=True)
class Exploring(Event):
    kind = "exploring"
    who: int
    pile: str


@dataclass(frozen=True, slots=True)
class Explored(Event):
    kind = "explored"
    who: int
    system: str
    pile: str


@dataclass(frozen=True, slots=True)
class Attack(Event):
    """An attack by diplomacy succeeds without a roll."""

    kind = "attack"
    who: int
    system: str
    strength: int
    resistance: int
    by_diplomacy: bool


@dataclass(frozen=True, slots=True)
class CombatRolled(Event):
    """The total includes the strength or the force. The threat is the event card, or None in the player's attack."""

    kind = "roll"
    who: int
    system: str
    die: int
    total: int
    threat: str | None


@dataclass(frozen=True, slots=True)
class Conquered(Event):
    kind = "conquered"
    who: int
    system: str
    by_diplomacy: bool


@dataclass(frozen=True, slots=True)
class Repelled(Event):
    kind = "repelled"
    who: int
    system: str
    strength_lost: int


@dataclass(frozen=True, slots=True)
class Passed(Event):
    kind = "passed"
    who: int


@dataclass(frozen=True, slots=True)
class Collected(Event):
    """Metal, then wealth. What a full store cannot take is spilled."""

    kind = "collected"
    who: int
    resource: str
    spilled: int
    gained: int
    on_strike: bool


@dataclass(frozen=True, slots=True)
class Traded(Event):
    kind = "traded"
    who: int
    resource: str
    paid: int
    gained: int
    paid_in: str


@dataclass(frozen=True, slots=True)
class Built(Event):
    kind = "built"
    who: int
    strength: int


@dataclass(frozen=True, slots=True)
class Researched(Event):
    kind = "researched"
    who: int
    technology: str
    cost: int


@dataclass(frozen=True, slots=True)
class CardDrawn(Event):
    """An event card. Its effect is its kind in `cards.EVENTS`."""

    kind = "event"
    card: str
    force: int
    effect: str


@dataclass(frozen=True, slots=True)
class Found(Event):
    kind = "found"
    resource: str
    spilled: int
    gained: int
    card: str


@dataclass(frozen=True, slots=True)
class Ignored(Event):
    """A revolt or an invasion has found the Home World alone in year 1."""

    kind = "ignored"
    card: str


@dataclass(frozen=True, slots=True)
class Threatened(Event):
    """The Home World's defence is 0."""

    kind = "target"
    system: str
    force: int
    defence: int
    threat: str


@dataclass(frozen=True, slots=True)
class Held(Event):
    kind = "held"
    system: str
    threat: str


@dataclass(frozen=True, slots=True)
class Lost(Event):
    kind = "lost"
    system: str
    threat: str


@dataclass(frozen=True, slots=True)
class YearBegan(Event):
    """It comes just before that year's first round."""

    kind = "year"
    year: int


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    kind = "round"
    round: int


@dataclass(frozen=True, slots=True)
class EmpireEnded(Event):
    """A lost game's score is 0."""

    kind = "over"
    survived: bool
    score: int
