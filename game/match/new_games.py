"""Records to start from: a fresh game of each kind, the daily challenges, and a rematch."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from game.match import chance
from game.match.match import Match
from game.match.seats import Seat
from game.records.record import Record
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy, setups
from game.rules.plutocracy.tables import CORPORATIONS, INITIAL_AUCTION, PASSENGERS
from game.rules.scenarios import SCENARIOS, USUAL_LENGTH, solo_setup
from game.rules.solo import Solo

RANDOM_SCENARIO = "random"


def _record(game: str, setup: dict[str, Any], seats: Sequence[Seat], seed: int, **extra: object) -> Record:
    fresh = [replace(seat, thought=0.0).to_json() for seat in seats]
    return Record(game, setup, [], {"seats": fresh, "seed": seed, **extra})


def plutocracy(
    rng: Random,
    seats: dict[str, Seat],
    basic: bool,
    variants: Sequence[str] = (),
    favors: Sequence[str] | None = None,
    hints: bool = False,
) -> Record:
    """A game for these corporations. With Passengers, no `favors` means five drawn at random."""
    players = [name for name in CORPORATIONS if name in seats]
    chosen = (favors or chance.random_favors(rng)) if PASSENGERS in variants else ()
    # The rulebook fixes where ships start in the basic set-up, unless the players bid to choose.
    fixed_starts = basic and INITIAL_AUCTION not in variants
    if not fixed_starts:
        first = rng.randrange(len(players))
        players = players[first:] + players[:first]
    setup = (
        setups.basic_setup(players, variants, chosen) if basic else chance.random_setup(rng, players, variants, chosen)
    )
    record = _record(Plutocracy.NAME, setup, [seats[name] for name in players], rng.getrandbits(48), hints=hints)
    if basic and PASSENGERS in variants:
        record.moves += setups.FIRST_GAME_DRAWS
    if fixed_starts:
        record.moves += setups.basic_starts(len(players))
    return record


def solo(rng: Random, scenario: str, length: int, seat: Seat) -> Record:
    places = SCENARIOS.get(scenario) or chance.random_places(rng)
    return _record(
        Solo.NAME, solo_setup(places, length), [seat], rng.getrandbits(48), board=solo_board(scenario, length)
    )


def solo_board(scenario: str, length: int) -> str:
    """The score table that a solo game counts for."""
    return f"{scenario}-{length}"


def empire(rng: Random, seat: Seat) -> Record:
    return _record(Empire.NAME, {}, [seat], rng.getrandbits(48), board="")


def daily_board(day: date) -> str:
    return f"daily-{day.isoformat()}"


def daily(game: str, day: date, seat: Seat) -> Record:
    """The same deal for everybody on this day."""
    scenarios = list(SCENARIOS.values())
    setup = solo_setup(scenarios[day.toordinal() % len(scenarios)], USUAL_LENGTH) if game == Solo.NAME else {}
    return _record(game, setup, [seat], day.toordinal(), board=daily_board(day))


def board_of(record: Record) -> str:
    board = record.extra.get("board")
    return board if isinstance(board, str) else ""


def again(rng: Random, match: Match[Any]) -> Record:
    """The same table and the same kind of game, with fresh luck unless it is a daily challenge."""
    record, board = match.record, board_of(match.record)
    if record.game != Plutocracy.NAME:
        seed = match.seed if board.startswith("daily-") else rng.getrandbits(48)
        return _record(record.game, record.setup, match.seats, seed, board=board)
    players, variants, favors = match.state.players, record.setup.get("variants", []), record.setup.get("favors")
    usual = setups.basic_setup(players)
    basic = all(record.setup.get(key, usual[key]) == usual[key] for key in ("orbits", "markets"))
    seats = dict(zip(players, match.seats, strict=True))
    return plutocracy(rng, seats, basic, variants, favors, record.extra.get("hints") is True)
