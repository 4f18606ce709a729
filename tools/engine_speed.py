"""Random playouts and state copies, beside python-chess and catanatron: `python -m tools.engine_speed`.

A move is: list the legal moves, pick one at random, apply it. Setting up a game is not timed. The engines take turns
in short rounds, timed in CPU seconds, so that a busy machine treats them alike. Needs the `bench` extra.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from game.match.chance import random_setup
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.tables import CORPORATIONS

MOST_MOVES = 200
"""Random chess and Catan drag on, so a playout stops here."""


class Engine(NamedTuple):
    new: Callable[[], Any]
    moves: Callable[[Any], list[Any]]
    """Empty when the game is over."""
    apply: Callable[[Any, Any], object]
    copy: Callable[[Any], object]


def engines(rng: random.Random) -> dict[str, Engine]:
    try:
        import catanatron  # type: ignore[import-untyped]
        import chess
    except ImportError as error:
        raise SystemExit(f'{error.name} is missing. Install it with: pip install ".[bench]"') from None

    def plutocracy(players: int) -> Engine:
        return Engine(
            lambda: Plutocracy.from_setup(random_setup(rng, CORPORATIONS[:players])),
            Plutocracy.legal_moves,
            Plutocracy.apply,
            Plutocracy.copy,
        )

    return {
        "Plutocracy, 2 players": plutocracy(2),
        "Plutocracy, 4 players": plutocracy(4),
        "python-chess": Engine(
            chess.Board, lambda board: list(board.legal_moves), chess.Board.push, lambda board: board.copy(stack=False)
        ),
        "catanatron": Engine(
            lambda: catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color]),
            lambda game: game.state.playable_actions,
            lambda game, action: game.execute(action, validate_action=False),
            lambda game: game.state.copy(),
        ),
    }


def moves_a_second(engine: Engine, seconds: float, rng: random.Random) -> float:
    count, spent = 0, 0.0
    while spent < seconds:
        states = [engine.new() for _ in range(5)]
        start = time.process_time()
        for state in states:
            for _ in range(MOST_MOVES):
                if not (moves := engine.moves(state)):
                    break
                engine.apply(state, rng.choice(moves))
                count += 1
        spent += time.process_time() - start
    return count / spent


def copies_a_second(engine: Engine, seconds: float, rng: random.Random) -> float:
    state = engine.new()
    for _ in range(4):
        engine.apply(state, rng.choice(engine.moves(state)))
    count, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        for _ in range(500):
            engine.copy(state)
        count += 500
    return count / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.2, help="for each engine in each round")
    args = parser.parse_args()
    rng = random.Random(0)
    field = engines(rng)
    rounds = [
        {
            name: (moves_a_second(e, args.seconds, rng), copies_a_second(e, args.seconds, rng))
            for name, e in field.items()
        }
        for _ in range(args.rounds)
    ]
    print(f"{'median (least to most)':24}{'moves a second':>36}{'copies a second':>36}")
    for name in field:
        columns = zip(*(results[name] for results in rounds), strict=True)
        cells = (f"{statistics.median(rates):,.0f} ({min(rates):,.0f} to {max(rates):,.0f})" for rates in columns)
        print(f"{name:24}" + "".join(f"{cell:>36}" for cell in cells))


if __name__ == "__main__":
    main()
