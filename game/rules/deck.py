"""A pile of cards with no order, and its discards."""

from typing import NamedTuple


def _changed(counts: tuple[int, ...], card: int, by: int) -> tuple[int, ...]:
    return (*counts[:card], counts[card] + by, *counts[card + 1 :])


class Deck(NamedTuple):
    """How many of each card lie in the pile and among the discards."""

    pile: tuple[int, ...]
    discards: tuple[int, ...]

    @classmethod
    def of(cls, counts: tuple[int, ...]) -> "Deck":
        return cls(counts, (0,) * len(counts))

    @property
    def drawable(self) -> tuple[int, ...]:
        """What the next draw picks from: the discards come back when a draw finds the pile empty."""
        return self.pile if any(self.pile) else self.discards

    def without(self, card: int) -> "Deck":
        deck = self if any(self.pile) else Deck.of(self.discards)
        return Deck(_changed(deck.pile, card, -1), deck.discards)

    def discard(self, card: int) -> "Deck":
        return Deck(self.pile, _changed(self.discards, card, 1))
