"""Find and store a game for each star of a challenge: `python -m tools.career_proofs [KEY ...]`.

The search keeps the game that comes closest to a star, and tries again from one of its turns. The rivals answer as in
the game, with the challenge's own luck. Stored games that still hold are kept.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, Final, NamedTuple

from game.career.catalog import CHALLENGES
from game.career.challenge import STARS, Challenge, moves
from game.career.goals import AtMost, Status
from game.opponents.plutocracy.auction import lowest_bids
from game.opponents.plutocracy.bundles import until_chance
from game.opponents.plutocracy.network import Options, shipped
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.tables import BIDDING
from game.rules.words import Problem
from tools.career_players import ANY_STYLE, Player, Rivals, Sitting, computer

FOLDER: Final = Path(__file__).resolve().parents[1] / "tests" / "fixtures" / "career"
_FRESH_STARTS: Final = 0.15
_STEPS_BACK: Final = 0.03
"""How often it goes on from a worse game, to get out of a rut."""
_WHIMS: Final = 0.5
_SEEKER_POSITIONS: Final = 25
_SEEKER_POSITIONS_AGAINST_EXPERTS: Final = 600


class Proof(NamedTuple):
    stars: list[int]
    """Counted from 0."""
    moves: tuple[Move, ...]
    """Everybody's and chance's, after the opening."""


def load(challenge: Challenge, folder: Path = FOLDER) -> list[Proof]:
    file = folder / f"{challenge.key}.json"
    stored = json.loads(file.read_bytes()) if file.exists() else []
    return [Proof(each["stars"], moves(each["moves"])) for each in stored]


def store(challenge: Challenge, proofs: Sequence[Proof], folder: Path = FOLDER) -> None:
    """The fewest games that show every star that any of them does."""
    kept: list[Proof] = []
    for proof in sorted(proofs, key=lambda proof: (-len(proof.stars), len(proof.moves))):
        if not set(proof.stars) <= _proved(kept):
            kept.append(proof)
    folder.mkdir(parents=True, exist_ok=True)
    data = [{"stars": proof.stars, "moves": "; ".join(map(str, proof.moves))} for proof in kept]
    (folder / f"{challenge.key}.json").write_text(json.dumps(data, indent=1) + "\n", "utf-8", newline="\n")


def _proved(proofs: Sequence[Proof]) -> set[int]:
    return {star for proof in proofs for star in proof.stars}


def own_moves(challenge: Challenge, proof: Proof) -> list[Move]:
    """Raises IllegalMove."""
    state, own = challenge.position(), []
    for move in proof.moves:
        own += [move] * (state.turn == challenge.player)
        state.play(move)
    return own


def played_again(rivals: Rivals, line: Sequence[Move]) -> Proof:
    """What the person's moves lead to. Raises IllegalMove."""
    sitting = Sitting(rivals)
    sitting.play(line)
    return _proof_of(sitting)


def _salvaged(rivals: Rivals, proof: Proof) -> Proof | None:
    """What a stored game's own moves lead to today, if they are still legal."""
    try:
        return played_again(rivals, own_moves(rivals.challenge, proof))
    except Problem:
        return None


def holds(rivals: Rivals, proof: Proof) -> bool:
    """Whether the rivals and chance really answer as the stored game says, and it earns the stars that it claims."""
    return _salvaged(rivals, proof) == proof


def _proof_of(sitting: Sitting) -> Proof:
    return Proof(sitting.judge.verdict.stars if sitting.over else [], tuple(sitting.moves))


def _nearness(sitting: Sitting, star: int) -> float:
    """1 for a star that is met, and less the further it was missed."""
    goal, progress = sitting.challenge.stars[star], sitting.judge.verdict.progress[star]
    if progress.status is Status.MET:
        return 1.0
    if isinstance(goal, AtMost):
        return 0.8 / (1 + abs(goal.measure.count(sitting.judge.run) - goal.most))
    return 0.8 * min(1.0, progress.have / (progress.need or 1))


def _promise(sitting: Sitting, wanted: Sequence[int]) -> float:
    state, player = sitting.judge.run.state, sitting.challenge.player
    margin = 0
    if state.NAME == Plutocracy.NAME:
        margin = state.councilors[player] - max(state.councilors[other] for other in sitting.judge.run.others)
    return sum(_nearness(sitting, star) for star in {0, *wanted}) + 0.04 * min(0, margin) + 0.002 * margin


def _whim(state: Any, rng: Random) -> list[Move]:
    """A turn that no level would have thought of first."""
    if state.NAME != Plutocracy.NAME:
        return [rng.choice(state.legal_moves())]
    if state.phase == BIDDING:
        return [rng.choice(lowest_bids(state))]
    options = Options(state, shipped(len(state.players)), wide=True)
    ranked = (-options.scores).argsort(axis=None)[: int((options.scores > -1e9).sum())]
    return until_chance(state, options.moves(int(ranked[int(len(ranked) * rng.random() ** 3)])))


def _seeker(challenge: Challenge, rng: Random) -> Player:
    if any(rival.level == "expert" for rival in challenge.rivals):
        return computer("expert", rng, rng.choice(ANY_STYLE), _SEEKER_POSITIONS_AGAINST_EXPERTS)
    levels = ("easy", "normal", "hard", "hard", "expert") if challenge.rivals else ("normal", "hard")
    return computer(rng.choice(levels), rng, rng.choice(ANY_STYLE), _SEEKER_POSITIONS)


def search(rivals: Rivals, known: Sequence[Proof], games: int, rng: Random) -> list[Proof]:
    """Up to so many games, until each star has a proof."""
    found = list(known)
    best: Sitting | None = None
    for _game in range(games):
        wanted = sorted(set(range(STARS)) - _proved(found))[:1]
        if not wanted:
            break
        sitting = Sitting(rivals)
        if best and rng.random() > _FRESH_STARTS:
            sitting.play(best.own_moves[: rng.randrange(len(best.own_moves))])
            if not sitting.over and rng.random() < _WHIMS:
                sitting.play(_whim(sitting.match.state, rng))
        sitting.play_out(_seeker(rivals.challenge, rng))
        if not set(sitting.judge.verdict.stars) <= _proved(found):
            found.append(_proof_of(sitting))
        if best is None or rng.random() < _STEPS_BACK or _promise(sitting, wanted) >= _promise(best, wanted):
            best = sitting
    return found


def prove(challenge: Challenge, lines: Sequence[str], games: int, seed: int, folder: Path = FOLDER) -> set[int]:
    """Returns the stars that have a stored game."""
    rivals = Rivals(challenge)
    known = [again for proof in load(challenge, folder) if (again := _salvaged(rivals, proof))]
    known += [played_again(rivals, moves(line)) for line in lines]
    proofs = search(rivals, known, games, Random(f"{challenge.key}/{seed}"))
    store(challenge, proofs, folder)
    return _proved(proofs)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", metavar="KEY", help="by default, every challenge")
    parser.add_argument("--line", action="append", default=[], help='the person\'s moves, such as "buy 4; fly M0"')
    parser.add_argument("--games", type=int, default=400, help="the most to try for one challenge")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--check", action="store_true", help="only play the stored games again, Experts included")
    options = parser.parse_args(arguments)
    if unknown := [key for key in options.keys if key not in CHALLENGES]:
        parser.error(f"no challenge is called {unknown[0]}; there are {', '.join(CHALLENGES)}")
    if options.line and len(options.keys) != 1:
        parser.error("--line needs exactly one KEY")
    complete = True
    for challenge in (CHALLENGES[key] for key in options.keys or CHALLENGES):
        try:
            if options.check:
                proved = _proved([proof for proof in load(challenge) if holds(Rivals(challenge), proof)])
            else:
                proved = prove(challenge, options.line, options.games, options.seed)
        except Problem as problem:
            parser.error(f"{challenge.key}: {problem}")
        print(f"{challenge.key:20}", *("proved" if star in proved else "MISSING" for star in range(STARS)), flush=True)
        complete &= len(proved) == STARS
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
