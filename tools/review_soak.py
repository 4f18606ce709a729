"""Review games with slips planted all over them: nothing may crash, and all that is said must be true.

python -m tools.review_soak [--games N] [--screens N] [MODE ...]
"""

import argparse
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, Final, NamedTuple, TypeVar

from controllers.intents import Action
from game.match import new_games, placings
from game.match.extras import Extras
from game.match.match import Match
from game.match.seats import Holder, Seat
from game.match.thinker import Job, Thinker, answer
from game.opponents import empire, plutocracy, solo
from game.opponents.decisions import Study, own_moves
from game.opponents.plutocracy.coach import Comparison
from game.opponents.review import Lesson, lesson
from game.records.record import Record
from game.rules.catalog import new_game
from game.rules.core import Game
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import RETIRE, TIMEOUT
from game.rules.solo import Solo
from game.rules.words import Problem
from game.text import LANGUAGES, Translator, Words
from game.ui.play.screen import PlayScreen
from game.ui.screens.puzzles.screen import PuzzleScreen
from game.ui.screens.review.account import Account, Analyst
from game.ui.screens.review.screen import ReviewScreen, analyst_for
from tools.driver import Driver
from tools.soak import parse_with_modes, random_move, random_start

T = TypeVar("T")

_POSITIONS: Final = 200.0
"""For the study of a whole game of Plutocracy."""
_EFFORT: Final = 0.1
_LAST_TURNS: Final = 8
"""In time units."""


class Played(NamedTuple):
    match: Match[Any]
    """As it opens from its save."""
    not_own: frozenset[int]
    """The indexes of the moves that the set-up made, or the computer in a person's seat."""
    conceded_at: dict[int, int]


class CountingThinker(Thinker):
    """Answers at once. A study gets a small budget in which the clock has no say, so a seed repeats."""

    def ask(self, function: Callable[..., T], *arguments: Any) -> Job[T]:
        def counted(value: Any) -> Any:
            if isinstance(value, float):
                return _POSITIONS if function is lesson else _EFFORT
            return count().__next__ if value is time.perf_counter else value

        job = Job(function, tuple(map(counted, arguments)))
        job.finish(answer(*job.call))
        return job


def _fresh(mode: str, rng: Random) -> Record:
    """A third of Plutocracy's games have the basic set-up. The first seat is a person's."""
    game, setup = random_start(mode, rng)
    players = new_game(game, setup).players
    seats = [Seat(), *(Seat(rng.choice((None, None, "normal"))) for _other in players[1:])]
    if game == Plutocracy.NAME and rng.random() < 1 / 3:
        return new_games.plutocracy(rng, dict(zip(players, seats, strict=True)), True, setup["variants"])
    return Record(game, dict(setup), [], Extras(seats, rng.getrandbits(48)).to_json())


def _sound_turn(state: Game, rng: Random) -> list[Move]:
    if isinstance(state, Plutocracy):
        return plutocracy.choose_within(state, "normal", 10, rng)
    if isinstance(state, Solo):
        return solo.choose(state, "easy", 9, rng)
    assert isinstance(state, Empire)
    return empire.choose(state, "normal", 9, rng)


def _next_moves(match: Match[Any], rng: Random, carelessness: float) -> list[Move]:
    """Slips are likeliest in the opening and in the last turns."""
    state = match.state
    acting = isinstance(state, Plutocracy) and state.phase == t.ACTING
    late = acting and state.ends[state.turn] - state.now <= _LAST_TURNS
    if rng.random() > (0.5 if late or match.turns < len(match.seats) else carelessness):
        return _sound_turn(state, rng)
    if acting and state.timeout and rng.random() < 0.3:
        left = state.ends[state.turn] - state.now
        return [TIMEOUT] * (max(1, left) if rng.random() < (0.5 if late else 0.1) else 1)
    return [RETIRE] if acting and rng.random() < (0.5 if late else 0.05) else [random_move(state, rng)]


def _change_hands(match: Match[Any], rng: Random) -> None:
    """As the pause menu does it."""
    player = rng.randrange(len(match.seats))
    seat = match.seats[player]
    if seat.human and rng.random() < 0.6:
        match.concede(player)
    elif len(match.seats) > 1 and not seat.conceded:
        seat.hand_to(Holder("normal" if seat.human else None))
        match.extras.reseated = True
        match.save()


def play(mode: str, seed: int) -> Played:
    """One game in eight is cut short anywhere, and one in four is saved as by a release that kept no spells."""
    rng = Random(f"{mode}/{seed}")
    record = _fresh(mode, rng)
    match = Match(record, new_game(record.game, record.setup))
    moves, by_computer = match.record.moves, dict[int, int]()
    people, conceded_at = {player for player, seat in enumerate(match.seats) if seat.human}, dict[int, int]()
    carelessness, unrest = rng.choice((0.03, 0.1, 0.4)), rng.choice((0, 0, 0.04))
    longest = rng.randrange(60) if rng.random() < 1 / 8 else sys.maxsize
    while not match.over and len(moves) < longest:
        if rng.random() < unrest:
            _change_hands(match, rng)
            people |= {player for player, seat in enumerate(match.seats) if seat.human}
            conceded_at = {p: len(moves) for p, seat in enumerate(match.seats) if seat.conceded} | conceded_at
            continue
        mover = match.state.turn
        for move in _next_moves(match, rng, carelessness):
            if match.state.turn == mover and len(moves) < longest:
                by_computer |= {} if match.seats[mover].human else {len(moves): mover}
                match.play(move)
    match.save()
    if rng.random() < 1 / 4:
        for seat in match.record.extra["seats"]:
            seat.pop("spells", None)
    not_own = {*range(len(record.moves)), *(index for index, player in by_computer.items() if player in people)}
    return Played(Match(match.record, match.start.copy()), frozenset(not_own), conceded_at)


def _after(match: Match[Any], count: int, moves: list[Move]) -> Any:
    """The position after the game's first moves and then these, which must be legal."""
    state = match.start.after(*match.record.moves[:count])
    for move in moves:
        state.play(move)
    return state


def _check_comparison(match: Match[Any], each: Comparison, praised: bool) -> None:
    assert each.played == match.record.moves[each.turn_start :][: len(each.played)], "the turn is the one played"
    assert _after(match, each.turn_start, []).turn == each.player, "it is that player's"
    assert each.other != each.played and 0 <= each.swing <= 1, "the other turn differs"
    _after(match, each.turn_start, each.other)
    for verb in ("seat", "buy", "sell"):
        if each.claim.difference == verb:
            named = each.claim.words.values["difference"]
            amount = sum(move.number or 1 for move in each.played if move.verb == verb)
            assert isinstance(named, Problem) and named.values["this" if praised else "that"] == amount, "amounts hold"
    made = [move for move in own_moves(each.played) if move != TIMEOUT]
    line = own_moves(each.claim.lines[not praised])
    assert any(made[first:] == line[: len(made) - first] for first in range(len(made))), "the reason is about that turn"
    _after(match, each.turn_start, [*each.shared, *each.claim.shown])


def _check_lesson(played: Played, found: Lesson) -> None:
    match = played.match
    for praised, comparisons in enumerate((found.slips, found.feats)):
        for each in comparisons:
            _check_comparison(match, each, bool(praised))
    winner = next(iter(placings.ranking(match)), None) if match.state.over else None
    for win in found.missed_wins:
        assert win.player != winner, "the winner missed no win"
        _after(match, win.turn_start, win.solution)
    for _moves, shares in found.chances:
        assert min(shares) >= 0 and sum(shares) < 1.001, "chances are shares of one"
        if match.state.over:
            assert all(share < 0.995 or player == winner for player, share in enumerate(shares)), "100% is certain"
            assert winner is None or shares[winner] >= 0.005, "0% is certain"
    if match.state.over:
        assert found.chances[-1][1] == tuple(p == winner for p in range(len(match.seats))), (
            "the graph ends in the result"
        )


def _check_study(match: Match[Any], starts: list[int], found: Study) -> None:
    for start, decision in zip(starts, found.decisions, strict=False):
        assert decision.cost >= 0 and decision.better != decision.played, "a better turn is another one"
        _after(match, start, [*decision.reason.lines[0]] if decision.reason else decision.better)
    if isinstance(match.state, Empire):
        assert abs(found.first_outlook - found.cost + found.luck - found.final) < 1e-4, "choices and luck add up"
        assert not match.state.over or found.final == (match.state.score or 0), "the graph ends in the score"
    elif match.state.over:
        assert found.final == (match.state.result == "won"), "the graph ends in the result"


def _texts(analyst: Analyst[Any], account: Account) -> Iterator[Words]:
    for turn in range(len(analyst.starts) - 1):
        yield from (analyst.turn_title(turn), analyst.turn_in_words(turn))
    for moment in account.moments:
        yield from (moment.label, moment.headline, moment.detail)
        for each in moment.line().turns if moment.line else ():
            yield from (each.title, each.words)
    for remark in (*account.remarks.values(), *(moment.remark for moment in account.moments)):
        yield from remark.caption[1:3] if remark.caption else ()
    yield from (analyst.graph_title, *account.figures, *account.chart.scale)


def _check_account(played: Played, analyst: Analyst[Any], account: Account, say: Translator) -> None:
    starts = analyst.starts
    for words in map(say, _texts(analyst, account)):
        assert words.strip() and words.strip()[-1] not in ":·" and not {*"{}"} & {*words}, f"{words!r} is whole"
    for curve in account.chart.curves:
        assert len(curve.heights) == len(starts) and all(0 <= y <= 1 for y in curve.heights), "the graph fits"
    for moment in account.moments:
        span = range(starts[moment.turn], starts[moment.turn + 1])
        assert played.not_own.isdisjoint(span), "only a player's own turns are blamed or praised"
        if moment.remark.caption and (moment.remark.better or moment.remark.worse):
            one, other = (say(words).partition(":")[2] for words in (moment.detail, moment.remark.caption.headline))
            assert one != other, "two turns that are compared read differently"
        moves = played.match.record.moves[span.start : span.stop]
        assert moment.key != "luck" or own_moves(moves) != moves, "luck is a card or a die"


def review(played: Played) -> Account:
    """Study a game, word it in every language, and check both."""
    analyst = analyst_for(played.match)
    found = analyst.ask(CountingThinker()).result()
    if isinstance(found, Lesson):
        _check_lesson(played, found)
    else:
        _check_study(played.match, analyst.starts, found)
    account = analyst.account(found)
    for language in LANGUAGES:
        _check_account(played, analyst, account, Translator(language))
    return account


def _opened(driver: Driver, match: Match[Any]) -> ReviewScreen:
    driver.app.screens.home()
    screen = ReviewScreen(driver.app, match)
    driver.app.screens.open(screen)
    driver.until(lambda: screen.account)
    return screen


def _check_played_on(played: Played, moves: int, top: object) -> None:
    assert isinstance(top, PlayScreen), "a game opens"
    match = top.match
    assert match.record.moves[:moves] == played.match.record.moves[:moves] and not match.over, "it goes on from there"
    conceded = [player for player, seat in enumerate(match.seats) if seat.conceded]
    assert all(played.conceded_at[player] < moves for player in conceded), "no later concession is kept"


def _watch(screen: ReviewScreen, driver: Driver) -> None:
    while screen.playback and not screen.playback.has_arrived:
        screen.board.director.skip()
        driver.step(1)
    driver.key(Action.BACK)


def browse(played: Played, driver: Driver) -> None:
    """On the real screen: every turn, then every tab, with the button that it offers."""
    screen = _opened(driver, played.match)
    assert screen.account
    turns = len(screen.account.chart.curves[0].heights)
    for _turn in range(turns):
        driver.key(Action.MORE)
        screen.board.director.skip()
        driver.step()
        driver.picture()
    assert screen.position == turns - 1, "scrubbing reaches the end"
    for tab in range(1, len(screen.account.moments) + 2):
        screen = _opened(driver, played.match)
        driver.key(*[Action.RIGHT] * tab)
        driver.picture()
        key, moves = screen.tab, len(screen.replay.record_so_far().moves)
        driver.key(Action.CONFIRM)
        driver.picture()
        if screen.playback:
            _watch(screen, driver)
            assert screen.tab == key, "it returns to the note"
            assert screen.board.director.shown.summary() == screen.replay.state.summary(), "and to its position"
            driver.key(Action.CONFIRM, Action.RIGHT, Action.CONFIRM)
        if key.startswith("puzzle"):
            assert isinstance(driver.top, PuzzleScreen), "a puzzle opens"
        elif key == "on" or key.startswith("point"):
            _check_played_on(played, moves, next((s for s in driver.app.screens if isinstance(s, PlayScreen)), None))


def _browse_afresh(played: Played, seed: int) -> None:
    """Languages and layouts take turns."""
    language, layout = [*LANGUAGES][seed % len(LANGUAGES)], "table" if seed % 3 == 2 else "couch"
    with (
        tempfile.TemporaryDirectory() as home,
        Driver(Path(home), (640, 360), thinker=CountingThinker(), language=language, layout=layout) as driver,
    ):
        browse(played, driver)


def main() -> int:
    parser = argparse.ArgumentParser(description="Review games with planted slips, and check what is said.")
    parser.add_argument("--games", type=int, default=150, help="for each mode (default: %(default)s)")
    on_screen = "how many are also opened on the screen, beside all with a puzzle; 0 for none (default: %(default)s)"
    parser.add_argument("--screens", type=int, default=8, help=on_screen)
    options = parse_with_modes(parser)
    failures = 0
    for mode in options.modes:
        seen: Counter[str] = Counter()
        began, earlier_failures = time.process_time(), failures
        for seed in range(options.games):
            try:
                played = play(mode, seed)
                match = played.match
                seen.update({"unfinished": not match.state.over, "with a concession": bool(played.conceded_at)})
                moments = review(played).moments
                seen.update(f"{moment.key.rstrip('0123456789')} tabs" for moment in moments)
                if seed < options.screens or (options.screens and any(moment.puzzle for moment in moments)):
                    seen["on the screen"] += 1
                    _browse_afresh(played, seed)
            except Exception as fault:
                failures += 1
                place = traceback.extract_tb(fault.__traceback__)[-1]
                print(f"{mode}, seed {seed}: {fault!r} in {place.name}")
        print(
            f"{mode}: {options.games} games, {failures - earlier_failures} failures,"
            f" {time.process_time() - began:.0f} s of processor time"
        )
        print("   ", ", ".join(f"{what} {int(number)}" for what, number in sorted(seen.items())), flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
