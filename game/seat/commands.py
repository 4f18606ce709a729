"""The few commands by which a seat is played, from a dock, an edge of the table or a page."""

from typing import Literal, NamedTuple, get_args

from game.rules import fields

Verb = Literal["select", "adjust", "confirm", "back", "other", "aim", "hint"]


class Command(NamedTuple):
    """`select` takes a step's key, `aim` a hex's name, and `adjust` -1 or 1. A view's `labels` say what the rest do."""

    verb: Verb
    key: str = ""
    amount: int = 0

    @classmethod
    def from_json(cls, data: object) -> "Command":
        """Raises a Problem that names what is wrong."""
        given = fields.table(data, "command")
        verb = get_args(Verb)[fields.one_of(given.get("verb"), "verb", get_args(Verb))]
        amount = fields.whole_number(given.get("amount", 0), "amount", -1, 1)
        return cls(verb, str(given.get("key", "")), amount)


CONFIRM = Command("confirm")
BACK = Command("back")
OTHER = Command("other")
