"""Records to start from: a fresh game of each kind, the daily challenges, and a rematch."""

from calendar import SATURDAY, THURSDAY, TUESDAY
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from game.match import chance
from game.match.deals import DealtGame, basic_deal, is_basic, quick_deal
from game.match.extras import Extras
from game.match.genuine import has_setup_of, is_genuine
from game.match.match import Match
from game.match.placings import placings
from game.match.quick_starts import quick_starts
from game.match.rivals import RIVALS
from game.match.seats import MATCH_ME, Seat
from game.opponents import LEVELS
from game.records.book.rows import DAILY_BOARD
from game.records.record import Record
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy.tables import CORPORATIONS, INITIAL_AUCTION, PASSENGERS, TIME_PRESSURE
from game.rules.scenarios import SCENARIOS, USUAL_LENGTH, solo_setup
from game.rules.solo import Solo

RANDOM_SCENARIO = "random"
CLEAR_WIN = 3
"""The lead, in Councilors, over the best of the computer's seats."""
DAILY_LEVEL = "normal"
_DAILY_VARIANTS = {TUESDAY: [PASSENGERS], THURSDAY: [INITIAL_AUCTION], SATURDAY: [INITIAL_AUCTION, PASSENGERS]}


def _record(game: str, setup: dict[str, Any], extras: Extras, moves: Sequence[Move] = ()) -> Record:
    fresh = [*map(_afresh, extras.seats)]
    return Record(game, setup, [*moves], replace(extras, seats=fresh, pile_luck=game == Empire.NAME).to_json())


def _afresh(seat: Seat) -> Seat:
    """Whoever conceded plays again. A seat that was handed to the computer stays the computer's, without the name."""
    if seat.left and not seat.conceded:
        seat = replace(seat, name="", person="")
    level = None if seat.conceded else seat.level
    return replace(seat, thought=0.0, conceded=False, level=level, rating=0, hinted=False, took_back=False)


def plutocracy(
    rng: Random,
    seats: dict[str, Seat],
    basic: bool,
    variants: Sequence[str] = (),
    favors: Sequence[str] | None = None,
    hints: bool = False,
) -> Record:
    """A game for these corporations. With Passengers, no `favors` means five drawn at random."""
    chosen = (favors or chance.random_favors(rng)) if PASSENGERS in variants else ()
    if basic:
        return dealt(rng, seats, basic_deal(len(seats), variants, chosen), hints)
    players = _in_order_of_play(rng, seats)
    return _seated(rng, seats, players, DealtGame(chance.random_setup(rng, players, variants, chosen)), hints)


def quick(
    rng: Random, seats: dict[str, Seat], variants: Collection[str] = (), hints: bool = False, last: Sequence[Move] = ()
) -> Record:
    """A quick game, from any start but the one with the `last` one's moves."""
    starts = [start for start in quick_starts(len(seats), PASSENGERS in variants) if start.moves != tuple(last)]
    return dealt(rng, seats, quick_deal(rng.choice(starts), TIME_PRESSURE in variants), hints)


def dealt(rng: Random, seats: dict[str, Seat], deal: DealtGame, hints: bool = False) -> Record:
    return _seated(rng, seats, _in_order_of_play(rng, seats, deal.in_fixed_order), deal, hints)


def _in_order_of_play(rng: Random, seats: dict[str, Seat], fixed: bool = False) -> list[str]:
    players: list[str] = [name for name in CORPORATIONS if name in seats]
    first = 0 if fixed else rng.randrange(len(players))
    return players[first:] + players[:first]


def _seated(rng: Random, seats: dict[str, Seat], players: list[str], deal: DealtGame, hints: bool) -> Record:
    head_starts = {name: seats[name].head_start for name in players if seats[name].head_start}
    setup = deal.setup | {"players": players} | ({"head_starts": head_starts} if head_starts else {})
    extras = Extras([seats[name] for name in players], rng.getrandbits(48), hints=hints)
    return _record(Plutocracy.NAME, setup, extras, deal.moves)


def for_season(record: Record, season: str) -> Record:
    return replace(record, extra=record.extra | {"season": season}) if season else record


def dealt_opening(match: Match[Any]) -> Sequence[Move]:
    """The moves that the rulebook makes for the players, if the game has the basic set-up."""
    basic = match.record.game == Plutocracy.NAME and is_basic(match.start)
    return basic_deal(len(match.seats), match.start.variants).moves if basic else []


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
    extras = Extras(match.seats, rng.getrandbits(48), hints=match.extras.hints, board=board, season=match.extras.season)
    extras.challenge, extras.company = match.extras.challenge, match.extras.company
    return _record(match.record.game, match.record.setup, extras, _quick_opening(match))


def _quick_opening(match: Match[Any]) -> Sequence[Move]:
    return match.record.moves[: match.given] if match.quick else ()


def rematch(rng: Random, match: Match[Plutocracy], today: date) -> Record:
    """The same table and the same kind of game."""
    if match.extras.challenge or match.extras.board:
        return retry(rng, match, today)
    return _same_kind(rng, match, match.seats)


def next_level(match: Match[Plutocracy]) -> str | None:
    """The level to offer after a person has beaten the computer clearly, and without help."""
    state, levels = match.state, [seat.level for seat in match.seats if seat.level and not seat.left]
    ranking = politics.ranking(state)
    if MATCH_ME in levels or not (state.over and levels and ranking and match.seats[ranking[0]].human):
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
    variants, hints = setup.get("variants", []), match.extras.hints
    if match.quick:
        record = quick(rng, table, variants, hints, _quick_opening(match))
    else:
        record = plutocracy(rng, table, is_basic(match.start), variants, setup.get("favors"), hints)
    return for_season(record, match.extras.season)


def restart(rng: Random, match: Match[Plutocracy], today: date) -> Record:
    """The same table and the very same planets and markets."""
    return rematch(rng, match, today) if is_basic(match.start) else retry(rng, match, today)
