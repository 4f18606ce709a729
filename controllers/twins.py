"""Steam Input and DS4Windows show one pad as two. Pads that press together, and never alone, count as one."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import product
from typing import Final

ECHO_SECONDS: Final = 0.04
"""The two copies of one press can fall either side of a frame."""
_SUREST: Final = 3


@dataclass
class _Press:
    time: float
    pads: list[int]
    """Those that have reported it, in their order."""
    present: frozenset[int]

    @property
    def silent(self) -> frozenset[int]:
        return self.present.difference(self.pads)


class Twins:
    """Pads go by SDL's instance ids. Of twins, the one that reported first speaks for both from then on."""

    def __init__(self) -> None:
        self._likeness: Counter[frozenset[int]] = Counter()
        self._speaker: dict[frozenset[int], int] = {}
        self._presses: list[_Press] = []

    def note_button(self, pad: int, present: Collection[int], now: float) -> None:
        for press in self._presses:
            if now - press.time > ECHO_SECONDS:
                for reporter, other in product(press.pads, press.silent):
                    self._weigh(frozenset({reporter, other}), -1)
        self._presses = [press for press in self._presses if now - press.time <= ECHO_SECONDS]
        echoed = next((press for press in self._presses if pad in press.silent), None)
        if echoed is None:
            self._presses.append(_Press(now, [pad], frozenset(present)))
            return
        for earlier in echoed.pads:
            pair = frozenset({earlier, pad})
            if self._likeness[pair] <= 0:
                self._speaker[pair] = earlier
            self._weigh(pair, 1)
        echoed.pads.append(pad)

    def is_copy(self, pad: int, present: Collection[int]) -> bool:
        pairs = (frozenset({pad, other}) for other in present)
        return any(self._likeness[pair] > 0 and self._speaker[pair] != pad for pair in pairs)

    def _weigh(self, pair: frozenset[int], evidence: int) -> None:
        self._likeness[pair] = max(-_SUREST, min(_SUREST, self._likeness[pair] + evidence))
