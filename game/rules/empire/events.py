"""The events of Micro Space Empire. The state that a watcher sees already shows each, in the phase of its step."""

from game.rules.events import TypedEvent, kept_in


class Exploring(TypedEvent, kind="exploring"):
    who: int
    pile: str = kept_in("name")


class Explored(TypedEvent, kind="explored"):
    who: int
    system: str = kept_in("name")
    pile: str = kept_in("other")


class Attack(TypedEvent, kind="attack"):
    """The means are "diplomacy", or empty for a fight."""

    who: int
    system: str = kept_in("name")
    strength: int = kept_in("number")
    resistance: int = kept_in("amount")
    means: str = kept_in("other")


class DieRolled(TypedEvent, kind="roll"):
    """The total includes the strength or the force. The threat is the event card, or empty in the player's attack."""

    who: int
    system: str = kept_in("name")
    die: int = kept_in("number")
    total: int = kept_in("amount")
    threat: str = kept_in("other")


class Conquered(TypedEvent, kind="conquered"):
    who: int
    system: str = kept_in("name")
    means: str = kept_in("other")


class Repelled(TypedEvent, kind="repelled"):
    who: int
    system: str = kept_in("name")
    strength_lost: int = kept_in("amount")


class Passed(TypedEvent, kind="passed"):
    who: int


class Collected(TypedEvent, kind="collected"):
    """Metal, then wealth. What a full store cannot take is spilled. The cause is "strike", or empty."""

    who: int
    resource: str = kept_in("name")
    spilled: int = kept_in("number")
    gained: int = kept_in("amount")
    cause: str = kept_in("other")


class Traded(TypedEvent, kind="traded"):
    who: int
    resource: str = kept_in("name")
    paid: int = kept_in("number")
    gained: int = kept_in("amount")
    paid_in: str = kept_in("other")


class Built(TypedEvent, kind="built"):
    who: int
    strength: int = kept_in("number")


class Researched(TypedEvent, kind="researched"):
    who: int
    technology: str = kept_in("name")
    cost: int = kept_in("amount")


class CardDrawn(TypedEvent, kind="event"):
    """An event card. Its effect is its kind in `cards.EVENTS`."""

    card: str = kept_in("name")
    force: int = kept_in("number")
    effect: str = kept_in("other")


class Found(TypedEvent, kind="found"):
    resource: str = kept_in("name")
    spilled: int = kept_in("number")
    gained: int = kept_in("amount")
    card: str = kept_in("other")


class Ignored(TypedEvent, kind="ignored"):
    """A revolt or an invasion has found the Home World alone in year 1."""

    card: str = kept_in("name")


class Threatened(TypedEvent, kind="target"):
    """The Home World's defence is 0."""

    system: str = kept_in("name")
    force: int = kept_in("number")
    defence: int = kept_in("amount")
    threat: str = kept_in("other")


class Held(TypedEvent, kind="held"):
    system: str = kept_in("name")
    threat: str = kept_in("other")


class Lost(TypedEvent, kind="lost"):
    system: str = kept_in("name")
    threat: str = kept_in("other")


class YearBegan(TypedEvent, kind="year"):
    """It comes just before that year's first round."""

    year: int = kept_in("number")


class RoundBegan(TypedEvent, kind="round"):
    round: int = kept_in("number")


class GameEnded(TypedEvent, kind="over"):
    """The result is "survived" or "lost". A lost game's score is 0."""

    result: str = kept_in("name")
    score: int = kept_in("number")
