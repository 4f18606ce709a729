"""From the search's opinion, which counts on good play, to the chances of the players who are really at the table.

A player's slips are the Councilors that they lose in a turn. They are expected to go on as they have so far, or as
their level does. Slips lower their own chance, and make every lead less sure. `tools/calibrate.py` fits the weights.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]

KINDS: Final = ("easy", "normal", "hard", "expert", None)
"""None is a person, or anybody else whose level is not known."""
LEAST: Final = 0.006
"""Without a proof no chance is lower, so none is rounded to 0% or 100%."""
FILE: Final = "calibration.json"


class Situation(NamedTuple):
    """Each has an entry for each player. For many situations at once, a row of them for each."""

    chance: Numbers
    margin: Numbers
    """In Councilors, at the end."""
    time_left: Numbers
    """As a share of the game. Nothing, once retired."""
    slips: Numbers
    """In all, so far."""
    turns: Numbers
    kind: NDArray[np.int64]


class Weights(NamedTuple):
    usual_slips: Sequence[float]
    """For each of the KINDS."""
    trust: Sequence[float]
    """How many turns those count for: with a known level, and without."""
    lead: Sequence[float]
    """Of the logarithm of the search's chance, of the margin, and of the slips to come."""
    doubt: Sequence[float]
    """From the time left, from the slips to come, and from the slips of anybody who has a turn left."""
    fading: Sequence[float]
    """How doubt weakens the first of `lead`, and the others."""


@cache
def shipped(players: int) -> Weights:
    return Weights(**json.loads((files(__package__) / FILE).read_text("utf-8"))[str(players)])


def calibrated(at: Situation, weights: Weights) -> Numbers:
    trust = np.where(at.kind == KINDS.index(None), weights.trust[1], weights.trust[0])
    slips = (trust * np.take(weights.usual_slips, at.kind) + at.slips) / (trust + at.turns)
    to_come = slips * at.time_left
    causes = at.time_left, to_come, slips * (at.time_left > 0)
    doubt = 1 + sum(weight * cause for weight, cause in zip(weights.doubt, causes, strict=True))
    doubt = np.mean(doubt, axis=-1, keepdims=True)
    leads = weights.lead[0] * np.log(at.chance.clip(0) + 0.002) / doubt ** weights.fading[0]
    leads += (weights.lead[1] * at.margin - weights.lead[2] * to_come) / doubt ** weights.fading[1]
    odds = np.exp(leads - leads.max(axis=-1, keepdims=True))
    shares: Numbers = LEAST + (1 - LEAST * odds.shape[-1]) * odds / odds.sum(axis=-1, keepdims=True)
    return shares
