"""How often each level earns each star in the person's seat: `python -m tools.career_rates [KEY ...]`.

The levels play to win and know nothing of the stars. The rivals and the luck are the challenge's own. The tries differ
in the level's slips and take the styles in turn. Expert, in either chair, gets a small budget of positions.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import mean
from typing import Final

from game.career.catalog import CHALLENGES
from game.career.challenge import STARS, Challenge
from game.opponents import LEVELS
from tools.career_players import ANY_STYLE, Rivals, Sitting, computer
from tools.career_proofs import FOLDER

FILE: Final = FOLDER.parent / "career-rates.json"
TRIES: Final = 4 * len(ANY_STYLE)
RIVAL_POSITIONS: Final = 100
OWN_POSITIONS: Final = range(50, 151)
"""Expert makes no slips, so its tries differ in their budget."""
_GRAIN: Final = 5

Rates = dict[str, list[int]]
"""For each level, the percentage of tries that earn each star."""


def measure(challenge: Challenge, tries: int = TRIES, levels: Sequence[str] = LEVELS) -> Rates:
    rivals, rates = Rivals(challenge, RIVAL_POSITIONS), {}
    for level in levels:
        earned = []
        for number in range(tries):
            rng, sitting = Random(f"{level}/{number}"), Sitting(rivals)
            sitting.play_out(computer(level, rng, ANY_STYLE[number % len(ANY_STYLE)], rng.choice(OWN_POSITIONS)))
            earned += sitting.judge.verdict.stars
        rates[level] = [round(100 * earned.count(star) / tries) for star in range(STARS)]
    return rates


def ease(rates: Rates) -> int:
    """The percentage of all tries that reach the goal, no finer than they can tell. The map is in its order."""
    return _GRAIN * round(mean(stars[0] for stars in rates.values()) / _GRAIN)


def stored(file: Path = FILE) -> dict[str, Rates]:
    return json.loads(file.read_bytes()) if file.exists() else {}


def row(challenge: Challenge, rates: Rates) -> str:
    """As in docs/career.md."""
    cells = [" ".join(map(str, rates[level])) for level in LEVELS]
    return f"| {challenge.title} | {' | '.join(cells)} | {ease(rates)} |"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", metavar="KEY", help="by default, every challenge")
    parser.add_argument("--tries", type=int, default=TRIES, help="for each level")
    parser.add_argument("--store", action="store_true", help="keep the rates for the test of the map's order")
    options = parser.parse_args(arguments)
    if unknown := [key for key in options.keys if key not in CHALLENGES]:
        parser.error(f"no challenge is called {unknown[0]}; there are {', '.join(CHALLENGES)}")
    if options.tries < 1:
        parser.error("--tries must be at least 1")
    for key in options.keys or CHALLENGES:
        rates = measure(CHALLENGES[key], options.tries)
        print(row(CHALLENGES[key], rates), flush=True)
        if options.store:
            known = {**stored(), key: rates}
            lines = [f' "{each}": {json.dumps(known[each])}' for each in CHALLENGES if each in known]
            FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8", newline="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
