"""Every star of every challenge can be earned, and the map is in the order that was measured."""

from pathlib import Path
from statistics import mean

import pytest

from game.career.catalog import CHALLENGES, CHAPTERS, SCHOOL
from game.career.challenge import STARS
from game.career.judge import ChallengeJudge, judge
from game.opponents import LEVELS
from game.rules.moves import Move
from tools import career_proofs, career_rates
from tools.career_players import Rivals
from tools.career_proofs import Proof

AGAINST_EXPERTS = [key for key, each in CHALLENGES.items() if any(rival.level == "expert" for rival in each.rivals)]
BEYOND_SCHOOL = [key for key in CHALLENGES if key not in SCHOOL]
RATES = career_rates.stored()


@pytest.mark.parametrize("key", CHALLENGES)
def test_a_challenge_begins_with_the_persons_move_and_every_star_open(key):
    challenge = CHALLENGES[key]
    match = challenge.match()
    assert match.state.turn == challenge.player
    assert [seat.human for seat in match.seats] == [p == challenge.player for p in range(len(match.state.players))]
    assert {progress.status for progress in ChallengeJudge(challenge).verdict.progress} == {"open"}
    assert len({str(goal.words) for goal in challenge.stars}) == STARS


@pytest.mark.parametrize("key", CHALLENGES)
def test_each_star_is_earned_by_a_stored_game(key):
    challenge, earned = CHALLENGES[key], set()
    for proof in career_proofs.load(challenge):
        verdict = judge(challenge, proof.moves)
        assert verdict.over
        assert verdict.stars == proof.stars
        earned.update(verdict.stars)
    assert earned == set(range(STARS))


@pytest.mark.parametrize("key", [key for key in CHALLENGES if key not in AGAINST_EXPERTS])
def test_the_rivals_and_the_luck_really_answer_as_stored(key):
    rivals = Rivals(CHALLENGES[key])
    assert all(career_proofs.holds(rivals, proof) for proof in career_proofs.load(CHALLENGES[key]))


def test_a_game_in_which_the_rival_obliges_is_no_proof():
    challenge = CHALLENGES["full-hold"]
    [first, *_] = career_proofs.load(challenge)
    state, moves = challenge.position(), []
    for move in first.moves:
        if state.turn != challenge.player:
            break
        state.play(move)
        moves.append(move)
    assert not career_proofs.holds(Rivals(challenge), Proof([], (*moves, Move("retire"))))
    assert career_proofs.holds(Rivals(challenge), first)
    assert not career_proofs.holds(Rivals(challenge), first._replace(stars=[]))


def test_the_search_finds_and_stores_proofs_from_nothing(tmp_path):
    challenge = CHALLENGES["full-hold"]
    proved = career_proofs.prove(challenge, [], games=6, seed=0, folder=tmp_path)
    assert 0 in proved
    stored = career_proofs.load(challenge, tmp_path)
    assert {star for proof in stored for star in judge(challenge, proof.moves).stars} == proved


def test_beyond_the_school_each_goal_is_reached_no_more_often_than_the_one_before():
    eases = [career_rates.ease(RATES[key]) for key in BEYOND_SCHOOL]
    assert eases == sorted(eases, reverse=True)


def test_stars_get_rarer_from_planet_to_planet():
    shares = [
        mean(rate for challenge in chapter.challenges for level in LEVELS for rate in RATES[challenge.key][level])
        for chapter in CHAPTERS[1:]
    ]
    assert shares == sorted(shares, reverse=True)


def test_each_level_earns_more_than_the_one_below():
    totals = [sum(sum(RATES[key][level]) for key in BEYOND_SCHOOL) for level in LEVELS]
    assert totals == sorted(totals)


@pytest.mark.parametrize("key", ["full-hold", "cheap-votes"])
def test_stored_rates_are_what_the_tool_measures(key):
    assert career_rates.measure(CHALLENGES[key], levels=["easy"]) == {"easy": RATES[key]["easy"]}


def test_the_manual_shows_the_stored_rates():
    page = (Path(__file__).parents[2] / "docs" / "career.md").read_text("utf-8")
    assert "\n".join(career_rates.row(CHALLENGES[key], RATES[key]) for key in BEYOND_SCHOOL) in page
