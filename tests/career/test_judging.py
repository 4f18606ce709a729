"""Goals, limits, what help costs, and which challenges are open."""

from dataclasses import replace

import pytest

from game.career import catalog, limits
from game.career import measures as m
from game.career.attempt import Attempt
from game.career.catalog import CHALLENGES, CHAPTERS, SCHOOL
from game.career.challenge import Challenge, ChallengeRival, moves
from game.career.goals import AtMost, EndWith, Progress, Reach, Status
from game.career.judge import judge
from game.match.flow import GameFlow
from game.match.match import Match
from game.match.seats import Seat
from game.rules.catalog import new_game
from game.rules.plutocracy.setups import basic_setup
from tools.driver import HastyThinker

RICH = Reach("{need}", m.MONEY, 20)
TRIP = "buy 4; fly M0; sell 4"
"""From Saturn to Mars, which turns 12 S€ into 20 at time 8."""


def challenge(*stars, limit=None, rival="fly S2 +13"):
    """The person is on Saturn, and the rival away until after the first election."""
    return Challenge(
        "test",
        "",
        "",
        (*stars, m.WIN, m.WIN)[:3],
        setup=basic_setup(["imperial", "galactica"]),
        opening=moves(f"start saturn; start saturn; seat; {rival}"),
        rivals=(ChallengeRival("talon", "easy"),),
        limit=limit or limits.TheEnd(),
    )


def statuses(each, line):
    return [progress.status for progress in judge(each, moves(line)).progress]


def test_a_goal_shows_its_progress_and_stays_met():
    assert judge(challenge(RICH), moves("buy 2")).progress[0] == Progress(Status.OPEN, 6, 20, "coin")
    assert judge(challenge(RICH), moves(f"{TRIP}; buy 5")).progress[0] == Progress(Status.MET, 20, 20, "coin")


@pytest.mark.parametrize(("time", "status"), [(8, "met"), (7, "failed")])
def test_the_field_of_a_deadline_still_counts(time, status):
    assert statuses(challenge(RICH, limit=limits.Time(time)), TRIP)[0] == status


def test_an_election_counts_with_its_councilors_and_then_ends_the_challenge():
    each = challenge(m.LEAD, EndWith("", m.COUNCILORS, 1), EndWith("", m.COUNCILORS, 2), limit=limits.Election(1))
    assert not judge(each, moves("seat; fly M0")).over
    verdict = judge(each, moves("seat; fly M0 +30"))
    assert (verdict.over, verdict.stars) == (True, [0, 1])


def test_a_ceiling_fails_at_once_and_is_met_only_at_the_end():
    each = challenge(RICH, AtMost("", m.SEATS_TAKEN, 1), limit=limits.Time(9))
    assert statuses(each, "seat")[1] == "open"
    assert statuses(each, "seat; seat")[1] == "failed"
    assert statuses(each, f"{TRIP}; seat; fly S0")[1] == "met"


def test_other_stars_count_only_along_with_the_goal():
    verdict = judge(challenge(Reach("", m.MONEY, 99), RICH, limit=limits.Time(9)), moves(f"{TRIP}; fly S0"))
    assert verdict.progress[1].status == "met"
    assert (verdict.over, verdict.stars) == (True, [])


def test_it_is_over_once_the_goal_has_failed_or_no_star_is_open():
    assert judge(challenge(AtMost("", m.SEATS_TAKEN)), moves("seat")).over
    assert judge(challenge(RICH, RICH, RICH), moves(TRIP)).over
    assert not judge(challenge(RICH, RICH), moves(TRIP)).over


def test_falling_into_the_sun_ends_it():
    verdict = judge(challenge(m.WIN, rival="fly S2 +50"), moves("fly A5 +55"))
    assert (verdict.over, verdict.stars) == (True, [])


def test_takeovers_are_told_from_parliaments_that_nobody_led():
    each = challenge(m.WIN, EndWith("", m.TAKEN_OVER), EndWith("", m.LEADS))
    assert [p.have for p in judge(each, moves("seat; fly M0; seat")).progress[1:]] == [1, 2]


def attempt_at(each, help_is_free=False):
    each = replace(each, key=SCHOOL[0]) if help_is_free else each
    flow = GameFlow(each.match(), HastyThinker())
    return Attempt(each, flow), flow


def play(flow, line):
    for move in moves(line):
        flow.play(move)


def test_the_end_is_told_once_and_closes_the_game():
    attempt, flow = attempt_at(challenge(RICH, RICH, RICH))
    told = []
    attempt.on_end.append(lambda: told.append(attempt.earned))
    play(flow, TRIP)
    attempt.stop()
    assert told == [[0, 1, 2]]
    assert flow.match.over
    assert not flow.state.over


def test_undoing_a_move_undoes_its_verdict():
    attempt, flow = attempt_at(challenge(m.WIN, AtMost("", m.SEATS_TAKEN)))
    play(flow, "seat")
    assert attempt.verdict.progress[1].status == "failed"
    flow.undo()
    assert attempt.verdict.progress[1].status == "open"
    assert not attempt.helped


def test_nothing_is_told_before_its_event_is_shown():
    attempt, flow = attempt_at(challenge(RICH))
    play(flow, TRIP)
    history = flow.match.history
    assert attempt.verdict_after(history[:-1]).progress[0].status == "open"
    assert attempt.verdict_after(history).progress[0].status == "met"


def take_back(flow):
    play(flow, "fly M0")
    flow.take_back()


def take_a_hint(flow):
    flow.ask_hint()
    flow.advance(0)


@pytest.mark.parametrize(
    ("act", "earned", "in_school"),
    [
        (take_a_hint, [0], [0, 1, 2]),
        (take_back, [0], [0, 1, 2]),
        (lambda flow: setattr(flow.match.extras, "reseated", True), [], []),
        (lambda flow: setattr(flow.match.seats[1], "level", "normal"), [], []),
        (lambda flow: setattr(flow.match.extras, "unscored", True), [], []),
    ],
)
def test_what_help_costs(act, earned, in_school):
    for help_is_free, expected in ((False, earned), (True, in_school)):
        attempt, flow = attempt_at(challenge(RICH, RICH, RICH), help_is_free)
        act(flow)
        play(flow, TRIP)
        assert attempt.earned == expected


def test_a_longer_clock_is_help():
    attempt, flow = attempt_at(CHALLENGES["borrowed-time"])
    flow.match.set_turn_seconds(30)
    assert not attempt.helped
    flow.match.set_turn_seconds(300)
    assert attempt.helped


@pytest.mark.parametrize(
    "edit",
    [
        lambda record: record.extra.update(seed=12345),
        lambda record: record.extra.update(challenge="cheap-votes"),
        lambda record: record.extra.update(challenge="no-such-thing"),
        lambda record: record.moves.pop(),
        lambda record: setattr(record, "setup", {**record.setup, "variants": ["time-pressure"]}),
    ],
)
def test_a_save_must_really_be_the_challenge_that_it_names(edit):
    def opened(record):
        return catalog.true_challenge(Match(record, new_game(record.game, record.setup)))

    record = CHALLENGES["full-hold"].record(Seat())
    assert opened(record) is CHALLENGES["full-hold"]
    edit(record)
    assert opened(record) is None


def test_a_record_without_moves_gets_its_opening_and_luck():
    each = CHALLENGES["price-war"]
    fresh = each.record(Seat(name="Ada", person="1", side=2))
    assert catalog.with_its_opening(replace(fresh, moves=[], extra={**fresh.extra, "seed": 5})) == fresh


def open_keys(stars):
    return {key for key, each in CHALLENGES.items() if catalog.is_open(each, stars)}


def test_the_school_and_mars_are_open_from_the_start_and_lessons_open_nothing():
    expected = {*SCHOOL, *(each.key for each in CHAPTERS[1].challenges)}
    assert open_keys({}) == open_keys(dict.fromkeys(SCHOOL, (0, 1, 2))) == expected


def test_any_two_challenges_can_be_left_out_on_the_way_to_the_summit():
    beyond = [key for key in CHALLENGES if key not in SCHOOL]
    for stuck in ({first, second} for first in beyond for second in beyond):
        stars = {}
        for _chapter in CHAPTERS:
            stars = dict.fromkeys(open_keys(stars) - stuck, (0,))
        assert open_keys(stars) == set(CHALLENGES)


def test_the_ship_waits_beyond_the_furthest_challenge_passed():
    first, second, third = CHAPTERS[1].challenges
    assert catalog.up_next({}) is next(iter(CHALLENGES.values()))
    assert catalog.up_next({second.key: [0]}) is third
    everything = dict.fromkeys(CHALLENGES, (0, 1, 2))
    assert catalog.up_next({**everything, first.key: []}) is first
    assert catalog.up_next({**everything, second.key: [0]}) is second
    assert catalog.next_after(third, everything) is None
