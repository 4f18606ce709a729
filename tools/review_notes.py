"""Count the reasons in the review's notes, over seeded games: `python -m tools.review_notes`."""

import argparse
import sys
import time
from collections import Counter
from itertools import count
from random import Random

from game.opponents import LEVELS
from game.opponents.plutocracy.coach import Comparison
from game.opponents.review import lesson
from game.opponents.study import study
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.solo import Solo
from tools import review_soak
from tools.calibrate import game_between

AIM = 0.05
_VARIANTS = ((), (t.PASSENGERS,), (), (t.PASSENGERS,), (t.INITIAL_AUCTION,), (t.PASSENGERS, t.INITIAL_AUCTION))


def notes_on(seed: int, positions: int) -> list[Comparison]:
    """The first seat stands for a person, so that every note is about it, however well it plays."""
    rng = Random(seed)
    levels = [rng.choice(LEVELS) for _player in range(2 + seed % 3)]
    start, moves, _end = game_between(levels, _VARIANTS[seed // 3 % len(_VARIANTS)], seed, rng)
    found = lesson(start, moves, positions, [None, *levels[1:]], count().__next__)
    return [*found.slips, *found.feats]


def _of_plutocracy(seed: int, positions: int) -> list[tuple[str, str]]:
    return [(note.claim.measure, str(note.claim.words)) for note in notes_on(seed, positions)]


def _of_a_solo_game(game: str, seed: int) -> list[tuple[str, str]]:
    """Of a game with planted slips. Every turn that the advisor betters has a note."""
    match = review_soak.play(game, seed).match
    reasons = filter(None, (each.reason for each in study(match.start, match.record.moves).decisions))
    return [(each.words.template[:28] * each.is_concrete, str(each.words)) for each in reasons]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=(Plutocracy.NAME, Solo.NAME, Empire.NAME), default=Plutocracy.NAME)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--positions", type=int, default=1000, help="that the coach looks at in a game of Plutocracy")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--show", action="store_true", help="print every note")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    kinds, began, alone = Counter[str](), time.process_time(), args.game != Plutocracy.NAME
    for seed in range(args.seed, args.seed + args.games):
        for kind, words in _of_a_solo_game(args.game, seed) if alone else _of_plutocracy(seed, args.positions):
            kinds[kind] += 1
            if args.show:
                print(f"seed {seed}: {words}")
    notes, empty = kinds.total(), kinds.pop("", 0)
    print(*(f"{number:5} {kind}" for kind, number in kinds.most_common()), sep="\n")
    print(f"{empty} of {notes} notes have no concrete reason: {empty / max(1, notes):.1%}; the aim is under {AIM:.0%}")
    print(f"{time.process_time() - began:.0f} s of processor time")
    return 0


if __name__ == "__main__":
    sys.exit(main())
