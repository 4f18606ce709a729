"""Records to start from: a fresh game of each kind, the daily challenges, and a rematch."""

from calendar import SATURDAY, THURSDAY, TUESDAY
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from game.match import chance
from game.match.extras import Extras
from game.match.genuine import has_setup_of, is_genuine
from game.match.match import Match
from game.match.placings import placings
from game.match.rivals import RIVALS
from game.match.seats import Seat
from game.opponents import LEVELS
from game.records.book.rows import DAILY_BOARD
from game.records.record import Record
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, politics, setups
from game.rules.plutocracy.tables import CORPORATIONS, INITIAL_AUCTION, PASSENGERS
from game.rules.scenarios import SCENARIOS, USUAL_LENGTH, solo_setup
from game.rules.solo import Solo

RANDOM_SCENARIO = "random"
CLEAR_WIN = 3
"""The lead, in Councilors, over the best of the computer's seats."""
DAILY_LEVEL = "normal"
_DAILY_VARIANTS = {TUESDAY: [PASSENGERS], THURSDAY: [INITIAL_AUCTION], SATURDAY: [INITIAL_AUCTION, PASSENGERS]}


def _record(game: str, setup: dict[str, Any], extras: Extras) -> Record:
    fresh = [*map(_afresh, extras.seats)]
    return Record(game, setup, [], replace(extras, seats=fresh, pile_luck=game == Empire.NAME).to_json())


def _afresh(seat: Seat) -> Seat:
    """Whoever conceded plays again. A seat that was handed to the computer stays the computer's, without the name."""
    if seat.left and not seat.conceded:
        seat = replace(seat, name="", person="")
    return replace(seat, thought=0.0, conceded=False, level=None if seat.conceded else seat.level)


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
    if not basic or INITIAL_AUCTION in variants:
        first = rng.randrange(len(players))
        players = players[first:] + players[:first]
    setup = (
        setups.basic_setup(players, variants, chosen) if basic else chance.random_setup(rng, players, variants, chosen)
    )
    record = _record(
        Plutocracy.NAME, setup, Extras([seats[name] for name in players], rng.getrandbits(48), hints=hints)
    )
    record.moves += _basic_opening(len(players), variants) if basic else []
    return record


def _basic_opening(players: int, variants: Collection[str]) -> list[Move]:
    draws = setups.FIRST_GAME_DRAWS if PASSENGERS in variants else ()
    return [*draws, *(() if INITIAL_AUCTION in variants else setups.basic_starts(players))]


def dealt_opening(match: Match[Any]) -> list[Move]:
    """The moves that the rulebook makes for the players, if the game has the basic set-up."""
    basic = match.record.game == Plutocracy.NAME and _is_basic(match)
    return _basic_opening(len(match.seats), match.start.variants) if basic else []


def solo(rng: Random, scenario: str, length: int, seat: Seat) -> Record:
    places = SCENARIOS.get(scenario) or chance.random_places(rng)
    return _record(
        Solo.NAME, solo_setup(places, length), Extras([seat], rng.getrandbits(48), board=solo_board(scenario, length))
    )


def solo_board(scenario: str, length: int) -> str:
    """The score table that a solo game counts for."""
    return f"{scenario}-{length}"


def empire(rng: Random, seat: Seat) -> Record:
    return _record(Empire.NAME, {}, Extras([seat], rng.getrandbits(48)))


def daily_board(day: date) -> str:
    return DAILY_BOARD + day.isoformat()


def daily_day(board: str) -> date | None:
    """The day of a daily challenge's table."""
    try:
        return date.fromisoformat(board.removeprefix(DAILY_BOARD)) if board.startswith(DAILY_BOARD) else None
    except ValueError:
        return None


def scenario_of(board: str) -> str:
    """The printed scenario that a table is for, or ""."""
    scenario = board.rpartition("-")[0]
    return scenario if scenario in SCENARIOS else ""


def _daily(game: str, setup: dict[str, Any], day: date, seat: Seat) -> Record:
    """The same deal for everybody on this day."""
    return _record(game, setup, Extras([seat], day.toordinal(), board=daily_board(day)))


def daily_solo(day: date, seat: Seat) -> Record:
    scenarios = list(SCENARIOS.values())
    return _daily(Solo.NAME, solo_setup(scenarios[day.toordinal() % len(scenarios)], USUAL_LENGTH), day, seat)


def daily_empire(day: date, seat: Seat) -> Record:
    return _daily(Empire.NAME, {}, day, seat)


def daily_plutocracy(day: date, seat: Seat) -> Record:
    """Against one to three rivals at Normal. The weekday decides the variants."""
    rng = Random(daily_board(day))
    rivals = rng.sample(sorted(RIVALS), rng.randint(1, len(CORPORATIONS) - 1))
    seats = dict(zip(CORPORATIONS, [seat, *(Seat.of_rival(key, DAILY_LEVEL) for key in rivals)], strict=False))
    record = plutocracy(rng, seats, basic=False, variants=_DAILY_VARIANTS.get(day.weekday(), ()))
    record.extra.update(seed=day.toordinal(), board=daily_board(day))
    return record


_DAILIES = {Plutocracy.NAME: daily_plutocracy, Solo.NAME: daily_solo, Empire.NAME: daily_empire}


def true_board(match: Match[Any]) -> str:
    """The score table that a save names, if the game really is one for that table."""
    board, record = match.extras.board, match.record

    if board.startswith(DAILY_BOARD) and record.game in _DAILIES and 0 < match.seed <= date.max.toordinal():
        day = date.fromordinal(match.seed)
        return board if board == daily_board(day) and is_genuine(match, _DAILIES[record.game](day, Seat())) else ""
    scenario, _dash, length = board.rpartition("-")
    if record.game != Solo.NAME or length != str(match.start.the_end):
        return ""
    named = scenario in SCENARIOS and has_setup_of(match, solo(Random(), scenario, int(length), Seat()))
    return board if named or scenario == RANDOM_SCENARIO else ""


def retry(rng: Random, match: Match[Any], today: date) -> Record:
    """The same set-up and seats with fresh luck; after a daily challenge, today's."""
    board = match.extras.board
    if board.startswith(DAILY_BOARD):
        own = min(match.seats, key=lambda seat: bool(seat.rival))
        return _DAILIES[match.record.game](today, replace(own, level=None))
    extras = Extras(match.seats, rng.getrandbits(48), hints=match.extras.hints, board=board)
    extras.challenge, extras.company = match.extras.challenge, match.extras.company
    return _record(match.record.game, match.record.setup, extras)


def _is_basic(match: Match[Plutocracy]) -> bool:
    usual = Plutocracy.from_setup(setups.basic_setup(match.state.players))
    return all(getattr(match.start, key) == getattr(usual, key) for key in ("orbits", "supplies", "demand", "supply"))


def rematch(rng: Random, match: Match[Plutocracy], today: date) -> Record:
    """The same table and the same kind of game."""
    if match.extras.challenge or match.extras.board:
        return retry(rng, match, today)
    return _same_kind(rng, match, match.seats)


def next_level(match: Match[Plutocracy]) -> str | None:
    """The level to offer after a person has beaten the computer clearly, and without help."""
    state, levels = match.state, [seat.level for seat in match.seats if seat.level and not seat.left]
    ranking = politics.ranking(state)
    if not (state.over and levels and ranking and match.seats[ranking[0]].human):
        return None
    if match.seats[ranking[0]].left or placings(match)[ranking[0]].helped:
        return None
    best = max((state.councilors[player] for player in ranking if match.seats[player].level), default=0)
    higher = LEVELS[max(map(LEVELS.index, levels)) + 1 :]
    return higher[0] if higher and state.councilors[ranking[0]] - best >= CLEAR_WIN else None


def step_up(rng: Random, match: Match[Plutocracy], level: str) -> Record:
    """A rematch with every rival at this level."""
    return _same_kind(rng, match, [replace(seat, level=seat.level and level) for seat in map(_afresh, match.seats)])


def _same_kind(rng: Random, match: Match[Plutocracy], seats: Sequence[Seat]) -> Record:
    setup, table = match.record.setup, dict(zip(match.state.players, seats, strict=True))
    return plutocracy(rng, table, _is_basic(match), setup.get("variants", []), setup.get("favors"), match.extras.hints)


def restart(rng: Random, match: Match[Plutocracy], today: date) -> Record:
    """The same table and the very same planets and markets."""
    return rematch(rng, match, today) if _is_basic(match) else retry(rng, match, today)
