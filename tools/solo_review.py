"""Hold the winning chances in the review of Passengers Solo against real games: python -m tools.solo_review"""

import argparse
import statistics
import time
from bisect import bisect
from itertools import pairwise

from game.opponents import LEVELS
from game.opponents.study import study
from game.rules.scenarios import SCENARIOS, solo_setup
from game.rules.solo import Solo
from tools.solo_rates import play

_BANDS = (0, 0.1, 0.5, 0.8, 0.95, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenarios", nargs="+", choices=SCENARIOS, default=["snake", "carina", "mission-impossible"])
    parser.add_argument("--games", type=int, default=12, help="for each scenario")
    parser.add_argument("--level", choices=LEVELS, default="normal", help="of the autopilot that plays them")
    parser.add_argument("--effort", type=float, default=1.0)
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")

    turns: list[list[tuple[float, bool]]] = [[] for _band in _BANDS[1:]]
    seconds = []
    for scenario in args.scenarios:
        for seed in range(args.games):
            end, moves, _thinking = play(scenario, args.level, seed)
            began = time.process_time()
            found = study(Solo.from_setup(solo_setup(SCENARIOS[scenario])), moves, args.effort)
            seconds.append(time.process_time() - began)
            for decision in found.decisions:
                turns[bisect(_BANDS[1:-1], decision.chosen)].append((decision.chosen, end.result == "won"))
    for (low, high), band in zip(pairwise(_BANDS), turns, strict=True):
        if band:
            shown, won = map(statistics.fmean, zip(*band, strict=True))
            print(f"{low:.0%} to {high:.0%}: {len(band)} turns, shown {shown:.0%}, won {won:.0%}")
    print(f"a review takes {statistics.median(seconds):.1f} CPU seconds, and at most {max(seconds):.1f}")


if __name__ == "__main__":
    main()
