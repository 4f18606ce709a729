"""The starts of quick games, their length, the head starts, and the tools that measure them."""

import subprocess
import sys
from itertools import product

import numpy as np
import pytest

from game.match import head_start
from game.match.duration import minutes
from game.match.quick_starts import FILE, opening_length, quick_starts, starts_in
from game.records.record import Record
from game.rules.moves import FLIGHTS, Move
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.setups import basic_setup, basic_starts
from game.rules.track import ELECT
from tools import head_starts, quick_miner
from tools import quick_starts as checker
from tools.quick_playouts import Playouts

KINDS = list(product(t.THE_ENDS, (False, True)))
each_kind = pytest.mark.parametrize(("players", "passengers"), KINDS)


def changed(start, **setup):
    return start._replace(setup={**start.setup, **setup})


def record_of(start, *further):
    return Record("plutocracy", start.setup, [*start.moves, *further])


def run(monkeypatch, capsys, tool, *arguments):
    monkeypatch.setattr("sys.argv", ["tool", *map(str, arguments)])
    tool.main()
    return capsys.readouterr().out


@each_kind
def test_each_start_is_the_beginning_of_a_late_turn_with_everybody_in_the_game(players, passengers):
    starts = quick_starts(players, passengers)
    assert len({str(start.setup) for start in starts}) == len(starts) >= 50
    for start in starts:
        state = start.position()
        assert state.variants == ((t.PASSENGERS,) if passengers else ())
        assert state.status == [t.ACTIVE] * players
        assert start.moves[-1].verb in FLIGHTS and state.turn >= 0
        assert state.now >= 0.45 * state.the_end and state.elections and state.coming(ELECT)
        assert max(state.track.fields[:players]) <= state.the_end - 12


@each_kind
def test_a_head_start_changes_nothing_in_an_opening_but_the_money(players, passengers):
    for start, amount in product(quick_starts(players, passengers), (1, t.MOST_HEAD_START)):
        usual = start.position()
        richer = changed(start, head_starts=dict.fromkeys(usual.players, amount)).position()
        richer.money = [money - amount for money in richer.money]
        assert richer.key() == usual.key()


@each_kind
def test_a_start_is_recognised_whoever_plays_it_and_however_it_goes_on(players, passengers):
    for start in quick_starts(players, passengers)[::7]:
        names, variants = list(t.CORPORATIONS[::-1][:players]), [t.TIME_PRESSURE, *start.setup["variants"]]
        dressed = changed(start, players=names, variants=variants, head_starts={names[0]: 4})
        record = record_of(dressed, Move("retire"))
        record.replay()
        assert opening_length(record) == opening_length(record_of(start)) == len(start.moves)


def test_nothing_else_is_taken_for_a_start():
    start, other = quick_starts(3, True)[:2]
    impostors = [
        record_of(start._replace(moves=start.moves[:-1])),
        record_of(start._replace(moves=start.moves[:-1]), Move("retire")),
        *(record_of(changed(start, **{key: other.setup[key]})) for key in ("orbits", "markets", "favors")),
        *(record_of(changed(start, variants=each)) for each in ([], [t.PASSENGERS, t.INITIAL_AUCTION], 7, [[]])),
        *(record_of(changed(start, players=each)) for each in (list(t.CORPORATIONS), [], None)),
        Record("plutocracy", basic_setup(t.CORPORATIONS), basic_starts(4)),
        Record("micro-space-empire", {}),
    ]
    assert [opening_length(record) for record in impostors] == [0] * len(impostors)


def test_the_lobby_needs_no_numpy_for_them():
    modules = "game.match.quick_starts, game.match.duration, game.match.head_start"
    subprocess.run([sys.executable, "-c", f"import sys, {modules}; assert 'numpy' not in sys.modules"], check=True)


@pytest.mark.parametrize("players", t.THE_ENDS)
def test_the_computer_still_finds_the_first_starts_even(players):
    """Too few games to measure a start, but a lopsided one shows: mine again if the levels have changed."""
    results = [
        Playouts(start.position(), "test", ["normal"] * players).play(40) for start in quick_starts(players, False)[:3]
    ]
    assert checker.true_spread(results) < 0.11
    assert all(11 <= each.turns.sum() <= 18 for each in results)


@each_kind
def test_a_quick_game_among_people_takes_a_quarter_of_an_hour_and_the_computer_is_faster(players, passengers):
    assert minutes(players, players, passengers, quick=True) in (15, 15 + 5 * passengers)
    full = [minutes(players, people, passengers, quick=False) for people in range(players + 1)]
    assert full == sorted(full) and full[0] == 5 and full[-1] > 15 and not any(each % 5 for each in full)


@pytest.mark.parametrize("quick", [False, True])
def test_the_suggestion_closes_each_gap_to_the_strongest(quick):
    worths = [head_start.worth(step, quick) for step in head_start.STEPS]
    assert worths == sorted(set(worths)) and worths[0] == 0
    assert head_start.suggested([2000 - each for each in worths], quick) == list(head_start.STEPS)
    assert head_start.suggested([0, 3000, 2999, 3000], quick) == [head_start.STEPS[-1], 0, 0, 0]
    assert head_start.suggested([], quick) == []


def test_an_amount_between_two_steps_is_worth_something_between():
    low, high = head_start.STEPS[-2:]
    worths = [head_start.worth(amount, False) for amount in (low, low + 1, high - 1, high)]
    assert worths == sorted(set(worths))
    assert head_start.worth(t.MOST_HEAD_START, False) == worths[-1]


def test_the_largest_head_start_wins_quick_games_from_any_seat():
    table = head_starts.UnevenTable("normal", "normal", 4, quick=True)
    assert head_starts.wins_with(head_start.STEPS[-1], table, 16, seed=0) >= 11


def test_a_share_of_wins_is_a_gap_in_rating():
    assert head_starts.rating_gap(10 / 11, 2) == pytest.approx(400)
    assert head_starts.rating_gap(10 / 13, 4) == pytest.approx(400)


def test_playouts_repeat_with_their_name_and_luck_is_taken_out_of_the_spread():
    position = quick_starts(2, False)[0].position()
    first, again, other = (Playouts(position, name, ["easy"] * 2).play(6) for name in "aab")
    assert list(first.turns) == list(again.turns) != list(other.turns)
    first.games, first.wins, other.games, other.wins = 100, np.array([54, 46]), 10_000, np.array([7000, 3000])
    assert checker.true_spread([first]) == 0
    assert checker.true_spread([other]) == pytest.approx(0.2, abs=0.001)


def test_mining_adds_a_new_start_to_the_end_of_a_file(tmp_path, monkeypatch, capsys):
    for name, value in {"_TOLERANCE": {2: 0.45}, "_EASY_GAMES": 4, "_EASY_TOLERANCE": 0.5}.items():
        monkeypatch.setattr(quick_miner, name, value)
    monkeypatch.setattr(checker, "LIMIT", 0.5)
    file = tmp_path / "starts.txt"
    options = "--players", 2, "--no-passengers", "--games", 2, "--file", file
    for _time in range(2):
        before = file.read_text() if file.exists() else ""
        run(monkeypatch, capsys, checker, "--mine", 1, *options)
        assert file.read_text().startswith(before)
    first, second = starts_in(file.read_text(), 2, False)
    assert first.setup != second.setup and second.position().now >= 35
    assert "2 players: 2 starts" in run(monkeypatch, capsys, checker, *options)


def test_the_miner_edits_an_opening_that_is_nearly_even():
    moves = tuple(map(Move.parse, ("sell 1", "buy 2", "seat", "fly M0")))
    edits = {"; ".join(map(str, edit[:-1])) for edit in quick_miner._edits(moves)}
    assert {"sell 1; seat", "sell 1; buy 4; seat", "sell 1; buy 2", "sell 1; buy 2; seat; seat"} <= edits
    assert not any(" 0" in edit or "-" in edit for edit in edits)


@pytest.mark.parametrize(
    ("tool", "option", "value"),
    [
        (checker, "--games", "0"),
        (checker, "--mine", "0"),
        (checker, "--file", "no/such/file"),
        (head_starts, "--games", "0"),
        (head_starts, "--amounts", "100"),
    ],
)
def test_a_tool_names_the_option_that_it_cannot_work_with(tool, option, value, monkeypatch, capsys):
    with pytest.raises(SystemExit):
        run(monkeypatch, capsys, tool, option, value)
    assert option in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize("ending", ["|", ";buy 9", ";zap"])
def test_a_damaged_file_of_starts_is_refused(ending, tmp_path, monkeypatch, capsys):
    (file := tmp_path / "starts.txt").write_text(FILE.read_text().splitlines()[2] + ending)
    with pytest.raises(SystemExit):
        run(monkeypatch, capsys, checker, "--file", file)
    assert "not a legal game" in capsys.readouterr().err
