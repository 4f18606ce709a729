"""Alchemy as a question: each resource is a step, whose amount is what the hold would have of it."""

from collections import Counter
from functools import partial

from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.seat.steps import Question, Step, change
from game.seat.voyage.controller import VoyageSeat
from game.text import Words, _, name
from game.text.rules_reference import FAVOR_TEXTS


def _balance(move: Move) -> Counter[str]:
    """What the hold gains. For fewer than three units, a move takes back some that it gives."""
    balance = Counter(move.other.split(","))
    balance.subtract(move.name.split(","))
    return balance


class AlchemyQuestion(Question):
    def __init__(self, seat: VoyageSeat[Plutocracy]) -> None:
        self._seat = seat
        self._hold = dict(zip(t.RESOURCES, seat.state.cargo[seat.player], strict=True))
        advised = seat.flow.hint.moves[:1] if seat.flow.hint else []
        self._gains = next((_balance(move) for move in advised if move.verb == "alchemy"), Counter())
        super().__init__("alchemy", name("alchemy"), self._steps, max(self._hold, key=self._hold.__getitem__))

    def _why_not_change(self, resource: str, amount: int) -> Words | None:
        gains = self._gains.copy()
        gains[resource] += amount
        if self._hold[resource] + gains[resource] < 0:
            return _("You have none of that left.")
        if self._hold[resource] + gains[resource] > t.HOLD:
            return _("The hold takes only five of each resource.")
        too_many = max((+gains).total(), (-gains).total()) > t.ALCHEMY_UNITS
        return _("Give up to three units, and take as many others.") if too_many else None

    def _change(self, resource: str, amount: int) -> None:
        if reason := self._why_not_change(resource, amount):
            self._seat.refuse(reason)
        else:
            self._gains[resource] += amount

    def _steps(self) -> list[Step]:
        legal = (move for move in self._seat.state.actions() if move.verb == "alchemy" and +self._gains)
        move = next((move for move in legal if _balance(move) == self._gains), None)
        return [self._step(resource, move) for resource in t.RESOURCES]

    def _step(self, resource: str, move: Move | None) -> Step:
        gains, held = self._gains, self._hold[resource]
        gained = f"  {gains[resource]:+}".replace("-", "−") if gains[resource] else ""
        counts = {"given": (-gains).total(), "taken": (+gains).total()}
        headline = _("{favor}: give {given}, take {taken}", favor=self.title, **counts)
        step = Step(
            resource, resource, f"{held}{gained}", headline, verb=_("Exchange"), title=name(resource), move=move
        )
        step.adjust, step.unit, step.about = partial(self._change, resource), resource, FAVOR_TEXTS["alchemy"]
        step.act = lambda: self._seat.play(move) if move else None
        step.figures = [change(key, self._hold[key], self._hold[key] + gain) for key, gain in gains.items() if gain]
        if move is None and resource == self.chosen:
            step.why_not = _("Give up to 3 with −, take as many with +.")
        return step
