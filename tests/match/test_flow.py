"""The flow of a game, with no screen."""

import json
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from game.career.store import Store
from game.match import new_games
from game.match.flow import COMPUTERS_PAUSE, Finished, GameFlow, Hinted, Moved, Undone
from game.match.match import Match
from game.match.seats import Seat
from game.match.thinker import Job, Thinker
from game.records.reader import read_record
from game.rules.catalog import new_game
from game.rules.moves import Move
from game.rules.plutocracy.tables import PASSENGERS, TIME_PRESSURE
from game.rules.words import IllegalMove, Problem


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def start(thinker, rivals=(None,), saves=None, variants=(TIME_PRESSURE,), hints=True):
    names = ("imperial", "galactica", "cosmos")
    seats = {name: Seat(level, seconds=30) for name, level in zip(names, (None, *rivals), strict=False)}
    record = new_games.plutocracy(Random(1), seats, True, variants, hints=hints)
    flow = GameFlow(Match(record, new_game(record.game, record.setup), saves), thinker)
    news = []
    flow.observers.append(news.append)
    return flow, news


class Noting:
    """A thinker that notes what it is asked, and always has more to think about."""

    def __init__(self):
        self.asked = []

    def ask(self, function, *arguments):
        self.asked.append(function.__name__)
        job = Job(function, arguments)
        job.finish((True, True))
        return job


@pytest.mark.parametrize(("level", "stretches"), [("expert", 50), ("hard", 0)])
def test_only_expert_thinks_in_a_persons_turn_and_not_for_ever(level, stretches):
    flow, _ = start(thinker := Noting(), (level,), variants=())
    if not flow.person_to_move:
        flow.match.play(Move.parse("fly E0"))
    for _ in range(200):
        flow.advance(0.1)
    assert thinker.asked == ["ponder"] * stretches


def wait_for_hint(flow):
    flow.ask_hint()
    while flow.hint is None:
        flow.advance(0)
        time.sleep(0.001)
    return flow.hint.moves


def play_a_whole_game(home):
    """A person follows the hints against two computers, and lets the clock run out once."""
    import game.match.flow

    game.match.flow.HINT_SECONDS = 0.02
    store, thinker = Store(Path(home)), Thinker()
    flow, news = start(thinker, ("easy", "normal"), store.saves, (TIME_PRESSURE, PASSENGERS))
    while not flow.state.over:
        if flow.person_to_move and Move("timeout") in flow.match.record.moves:
            flow.play((flow.hint.moves if flow.hint else wait_for_hint(flow))[0])
        else:
            flow.advance(0.5)
            time.sleep(0.001)
    flow.close()
    for part in (store, thinker):
        part.close()
    told = Counter(type(each).__name__ for each in news)
    packages = {name.partition(".")[0] for name in sys.modules}
    print(json.dumps({"told": told, "winner": news[-1].outcome.winner, "packages": sorted(packages)}))


def test_a_whole_timed_game_with_hints_and_computers_needs_no_pygame(home):
    script = f"from tests.match.test_flow import play_a_whole_game; play_a_whole_game({str(home)!r})"
    root = Path(__file__).resolve().parents[2]
    done = subprocess.run([sys.executable, "-c", script], cwd=root, stdout=subprocess.PIPE, check=True, timeout=300)
    report = json.loads(done.stdout)
    assert "game" in report["packages"]
    assert not {"pygame", "pymunk", "sprites", "sounds"} & set(report["packages"])
    [save] = (home / "saves").glob("*.json")
    record = read_record(save)
    assert record.replay().outcome().winner == report["winner"]
    assert record.moves.count(Move("timeout")) == 1
    assert report["told"]["Finished"] == 1
    assert report["told"]["Hinted"] > 10
    assert report["told"]["Moved"] > 60


def test_the_clock_is_charged_only_while_the_mover_could_act(thinker):
    flow, _ = start(thinker)
    for seconds, caught_up, left in [(5, True, 30), (5, True, 25), (5, False, 25), (5, True, 25), (2, True, 23)]:
        flow.advance(seconds, caught_up)
        assert flow.match.clock.left == left


def test_a_clock_that_runs_out_makes_the_games_timeout_move(thinker):
    flow, news = start(thinker)
    for seconds in (0, 29.9):
        flow.advance(seconds)
    assert news == []
    flow.advance(0.2)
    assert [(each.move, each.turn_ended) for each in news] == [(Move("timeout"), False)]


def test_a_refused_move_changes_nothing_and_tells_nobody(thinker):
    flow, news = start(thinker)
    moves = list(flow.match.record.moves)
    with pytest.raises(IllegalMove):
        flow.play(Move("roll", "", 7))
    with pytest.raises(Problem, match="nothing to undo"):
        flow.undo()
    assert (flow.match.record.moves, news) == (moves, [])


def test_a_hint_holds_while_it_is_followed_and_goes_with_an_undo(thinker):
    flow, news = start(thinker)
    first, *rest = wait_for_hint(flow)
    flow.play(first)
    assert (flow.hint.moves, flow.hint.begun) == (rest, True)
    flow.undo()
    assert flow.hint is None
    assert [type(each) for each in news] == [Hinted, Moved, Hinted, Undone]


def test_a_timed_table_may_forbid_hints(thinker):
    flow, _ = start(thinker, hints=False)
    with pytest.raises(Problem, match="without hints"):
        flow.ask_hint()


def test_the_computer_waits_until_people_have_seen_the_last_move(thinker):
    flow, news = start(thinker)
    flow.match.seat.level = "easy"
    deadline = time.monotonic() + 60
    while not flow.computer.next_move():
        assert time.monotonic() < deadline
        time.sleep(0.01)
    flow.advance(10, caught_up=False)
    flow.advance(COMPUTERS_PAUSE / 2)
    assert news == []
    flow.advance(COMPUTERS_PAUSE)
    assert [type(each) for each in news] == [Moved]


def test_the_last_move_is_followed_by_the_outcome(thinker):
    flow, news = start(thinker)
    while not flow.state.over:
        flow.play(Move("retire"))
    assert news[-1] == Finished(flow.state.outcome())
    assert news[-2].turn_ended
