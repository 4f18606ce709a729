"""The lessons and their coach, without a window: what they say is held against the engine."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from game.career import school
from game.career.challenge import moves
from game.rules.board import ASTEROID, BODIES, EARTH, NOWHERE, PLANETS, SPOTS, WORLDS
from game.rules.empire import Empire, cards, forecast
from game.rules.moves import Move
from game.rules.planner import ways_to
from game.rules.plutocracy import events, politics
from game.rules.plutocracy import tables as t
from game.rules.track import ELECT, PRICES, ROTATE
from game.text import ENGLISH
from game.ui.screens.school import market
from game.ui.screens.school.search import search
from game.ui.screens.school.syllabus import SOLUTIONS, SYLLABUS, hint_after, position_after
from tests.support.lessons import MISTAKES, along_the_hints, assessment_of, card_of, sit, stars_in_reach
from tools.career_players import Rivals, Sitting

MARS, JUPITER, SATURN, URANUS, NEPTUNE = PLANETS


def plain(said):
    return ENGLISH(said).replace("\N{NO-BREAK SPACE}", " ")


def words(key, line=""):
    card = card_of(sit(key, line))
    return f"{plain(card.words)} {plain(card.task)}"


def state_of(key, line=""):
    return sit(key, line).match.state


def test_the_lessons_come_in_the_order_of_the_syllabus():
    assert [lesson.challenge for lesson in SYLLABUS.values()] == list(school.LESSONS)


@pytest.mark.parametrize("key", SYLLABUS)
def test_the_hints_lead_to_three_stars_and_the_coach_never_complains(key):
    sitting = sit(key)
    while not sitting.over:
        assert not assessment_of(sitting).mistake
        sitting.play(hint_after(key, tuple(sitting.moves))[0])
    assert sitting.judge.verdict.stars == [0, 1, 2]


@pytest.mark.parametrize("key", ["meeting", "societies", "asteroid", "endgame", "auction"])
def test_the_search_finds_three_stars_without_being_told_how(key):
    lesson = SYLLABUS[key]
    line = search(lesson.challenge, lesson.scope, ()).line
    assert sit(key, ";".join(map(str, line))).judge.verdict.stars == [0, 1, 2]


@pytest.mark.parametrize("key", ["trade", "auction", "endgame"])
def test_a_rival_who_still_acts_does_not_spoil_the_solution(key):
    for seed in range(6):
        sitting = Sitting(Rivals(replace(SYLLABUS[key].challenge, seed=seed)))
        sitting.play(moves(SOLUTIONS[key]))
        assert sitting.judge.verdict.stars == [0, 1, 2]


@pytest.mark.parametrize(("key", "line", "lost", "said"), MISTAKES, ids=[f"{each[0]}: {each[1]}" for each in MISTAKES])
def test_a_mistake_is_named_with_its_numbers(key, line, lost, said):
    assessment = assessment_of(sit(key, line))
    assert assessment.lost == lost
    assert said in (plain(SYLLABUS[key].explain(assessment.mistake)) if lost else "")


def _stray_move(state, rng):
    actions = [move for move in state.legal_moves() if move.verb not in ("fly", "retire") and move.number < 6]
    bodies = [body for body in range(len(BODIES)) if hasattr(state, "ships") and state.spot_of(body) != NOWHERE]
    flying = any(move.verb == "fly" for move in state.legal_moves())
    flights = [way.move for way in ways_to(state, rng.choice(bodies))[:2]] if flying else []
    return rng.choice(actions + flights or state.legal_moves())


@pytest.mark.parametrize("key", SYLLABUS)
def test_wherever_a_learner_strays_there_is_a_card_and_no_star_was_ruled_out_wrongly(key):
    """The first turn follows the hints, because searches from there are the long ones."""
    for seed in range(5):
        rng, sitting, possible = Random(seed), sit(key), {0, 1, 2}
        while not sitting.over:
            assessment, card = assessment_of(sitting), card_of(sitting)
            possible &= assessment.reach.stars
            reason = SYLLABUS[key].explain(assessment.mistake) if assessment.mistake else card.words
            assert "{" not in plain(reason + card.task)
            line = assessment.reach.line
            early = key != "empire" and all(move.verb != "fly" for move in sitting.own_moves)
            sitting.play([line[0] if line and (early or rng.random() < 0.5) else _stray_move(sitting.match.state, rng)])
        assert set(sitting.judge.verdict.stars) <= possible


def test_what_the_lesson_on_trade_says():
    start = state_of("trade")
    assert (start.money[1], start.cargo[1]) == (12, (0,) * 5)
    margins = [start.demand[market.buyer_of(start, planet)] - start.supply[planet] for planet in PLANETS]
    assert margins.index(max(margins)) + 1 == JUPITER
    assert "a unit costs 2 S€ here, and sells for 6 S€ on Saturn" in words("trade", "start jupiter")
    assert state_of("trade", "start jupiter").why_not(Move("buy", number=6))
    there = "start jupiter; buy 5; fly S5"
    assert "Saturn demands Uranium, and pays 6 S€ a unit" in words("trade", there)
    assert [state_of("trade", f"{there}; sell {units}").demand[SATURN] for units in (1, 5)] == [5, 5]
    assert state_of("trade", f"{there}; sell 5").money[1] == 12 - 5 * 2 + 5 * 6
    flown = state_of("trade", "start jupiter; buy 5")
    flown.play(Move.parse("fly S5"))
    assert flown.turn == 0
    assert "your disk is on 10, and your rival’s on 0." in plain(market.rivals_turn(flown, 1).words)


def test_what_the_lesson_on_meeting_a_planet_says():
    start = state_of("meeting")
    assert start.coming(ROTATE)[:3] == range(10, 40, 10)
    assert "you arrive at time 11. Fly to where it is now, and it carries you along: you arrive at 13" in words(
        "meeting", "buy 4"
    )
    carried = state_of("meeting", f"buy 4; fly {SPOTS[start.spot_of(JUPITER)].name}")
    assert (carried.now, carried.here) == (13, JUPITER)
    met = state_of("meeting", "buy 4; fly J1 +3")
    assert (met.now, met.here) == (11, JUPITER)
    assert met.orbits[JUPITER] == start.orbits[JUPITER] + 1
    loaded = "buy 4; fly J1 +3; sell 4; buy 5"
    assert "on Mars at time 19. But at 20, PRICES raises its offer from 5 to 6 S€" in words("meeting", loaded)
    assert "until time 21" in words("meeting", loaded)
    landings = [state_of("meeting", f"{loaded}; fly M1 +{wait}") for wait in range(3)]
    assert [(each.now, each.demand[MARS], each.spot_name(0)) for each in landings] == [
        (19, 5, "M1"),
        (20, 5, "M1"),
        (21, 6, "M2"),
    ]
    assert "Mars has carried your ship" in words("meeting", f"{loaded}; fly M1 +2")


@pytest.mark.parametrize(
    ("key", "choice", "answer", "debrief"),
    [
        ("trade", "start jupiter", "No trade earns more.", "from Jupiter, each unit earns 4 S€. You began with 12 S€"),
        ("trade", "start saturn", "You could be there at time 10.", "From Saturn, each unit earns 1 S€."),
        ("meeting", "buy 4; fly J1 +3", "a ride is still to be earned", "met Jupiter at time 11 instead of 13."),
        ("meeting", "buy 4; fly J0", "and earns a star", "at time 13 instead of 11. You began with 12 S€"),
    ],
)
def test_the_first_lessons_answer_each_choice_and_several_lead_to_three_stars(key, choice, answer, debrief):
    assert answer in words(key, choice)
    sitting = sit(key, choice)
    while not sitting.over:
        sitting.play(hint_after(key, tuple(sitting.moves))[0])
    assert sitting.judge.verdict.stars == [0, 1, 2]
    end = position_after(sitting.challenge, sitting.moves)
    assert debrief in (said := plain(SYLLABUS[key].debrief(end)))
    assert said.endswith(f"ended with {end.state.money[end.player]}.")


def test_what_the_lesson_on_seats_says():
    start = state_of("seats")
    assert list(start.coming(ELECT)) == [25, 50, 75]
    assert sum(1 in seats for seats in start.parliaments) == 2
    assert start.money[1] < min(t.SEAT_PRICES)
    assert start.track.fields[1] > 25
    assert state_of("seats", "sell 4; seat").why_not(Move("buy", number=1))
    assert "Nobody has one on Uranus, and the first costs 3 S€" in words("seats", "sell 4; buy 5")
    assert "would bring you now: 1." in words("seats", "sell 4; buy 5; seat")
    there = "sell 4; buy 5; seat; fly M0; sell 5; seat; fly S5"
    assert "your rival 2, you 0." in words("seats", there)
    assert "15 S€ draws level, and wins" in words("seats", there)
    level = state_of("seats", f"{there}; seat; seat")
    assert state_of("seats", there).money[0] - level.money[0] == 15
    assert level.parliaments[SATURN].count(0) == level.parliaments[SATURN].count(1)
    assert "elections at time 25, 50 and 75" in words("seats", f"{there}; seat; seat")
    elected = state_of("seats", SOLUTIONS["seats"])
    assert (elected.councilors, elected.parliaments) == ([3, 0], level.parliaments)


def test_what_the_lesson_on_the_societies_says():
    assert "asks for 25 S€, the Influencers for seats on 4 planets, and the Merchants for 3" in words("societies")
    assert "39 of 25 S€.\nInfluencers: 3 of 4 parliaments.\nMerchants: 2 of 3" in words("societies", "sell 4")
    assert card_of(sit("societies", "sell 4")).spotlight == ("jupiter", "earth")
    before = state_of("societies", "sell 4; fly J1; buy 1; seat; fly E1")
    sitting = sit("societies", SOLUTIONS["societies"])
    after = sitting.match.state
    assert max(before.cargo[0]) == 1
    assert (after.money, after.cargo) == (before.money, before.cargo)
    awards = {joined.society: joined.councilors for joined in sitting.judge.run.own(events.Joined)}
    assert awards == {"high": 2, "influencers": 3, "merchants": 3}
    assert politics.society_award(after, t.SOCIETIES.index("high")) == 0


def test_what_the_lesson_on_the_asteroid_says():
    assert "At time 60 it falls in" in words("asteroid", "sell 4; buy 5")
    assert state_of("asteroid", "fly A5 +4").orbits[ASTEROID] != NOWHERE
    too_late = state_of("asteroid", "fly A5 +5")
    assert (too_late.orbits[ASTEROID], too_late.status[0]) == (NOWHERE, t.REMOVED)
    saved = "sell 4; buy 5; fly A5; rescue"
    assert state_of("asteroid", saved).why_not(Move("rescue"))
    assert "You have 14. Sell on Saturn" in words("asteroid", saved)
    assert state_of("asteroid", "fly E1").why_not(Move("join", "scientists"))
    assert state_of("asteroid", f"{saved}; fly E0").here == EARTH
    assert not state_of("asteroid", f"{saved}; fly E0").why_not(Move("join", "scientists"))


def test_what_the_lesson_on_the_endgame_says():
    assert state_of("endgame").track.fields[1] == 72
    assert t.ELECTION_AWARDS[-1] == (2, 1)
    assert "At time 75" in words("endgame")
    assert "you end with 6 and your rival with 9" in words("endgame")
    assert state_of("endgame", "retire").outcome() == (1, (6, 9))
    assert "For 4 S€ you lead here. You would end with 8 Councilors, and your rival with 8" in words(
        "endgame", "fly U2"
    )
    assert "your disk is on 66, your rival’s on 72" in words("endgame", "fly U2; seat")
    assert state_of("endgame", "fly U2; seat; retire").outcome() == (0, (8, 8))
    assert state_of("endgame", "fly U2; seat; fly U3; retire").outcome() == (1, (8, 8))


def test_what_the_lesson_on_passengers_says():
    start = state_of("passengers", "sell 3")
    assert NOWHERE not in start.waiting
    assert {"subsidy", "lobbyism", "election-fraud"} <= set(start.display)
    assert "bound for Uranus" in words("passengers", "sell 3")
    boarded = state_of("passengers", "sell 3; board")
    assert boarded.money == start.money
    assert boarded.why_not(Move("board"))
    assert "up to 3 S€" in words("passengers", "sell 3; board")
    first = "sell 3; board; fly U4; deliver subsidy"
    assert state_of("passengers", first).money[0] == start.money[0] - 3
    assert state_of("passengers", f"{first}; board; fly S3").why_not(Move("deliver", "election-fraud"))
    used = state_of("passengers", f"{first}; subsidy")
    assert (used.money[0], used.display["subsidy"]) == (start.money[0] - 3 + 8, 0)
    assert "up to 4 S€" in words("passengers", f"{first}; subsidy; board")
    assert state_of("passengers", f"{first}; subsidy; board; fly S3; deliver subsidy").money[0] == used.money[0] - 4
    assert state_of("passengers", SOLUTIONS["passengers"]).councilors[0] == 1


def test_what_the_lesson_on_the_auction_says():
    assert state_of("auction").bids == (None, (1, 1))
    assert "Water costs 2 S€ on Jupiter and sells for 6" in words("auction")
    assert state_of("auction").why_not(Move.parse("bid 2 1"))
    assert "your own THE END is now at 73" in words("auction", "bid 2 2")
    assert state_of("auction", "bid 2 2").starters == (0,)
    bought = state_of("auction", "bid 2 2; start jupiter; buy 5")
    assert (bought.money[0], bought.supply[JUPITER], bought.ends[0]) == (2, 3, 73)


def test_what_the_lesson_on_passengers_solo_says():
    start = state_of("solo")
    assert (start.full_worlds(), start.coming(PRICES)[0]) == ([URANUS, NEPTUNE], 60)
    assert ways_to(start, URANUS)[0].arrival < ways_to(start, NEPTUNE)[0].arrival
    assert state_of("solo", "fly M0 +16").result == "lost"
    assert "There are 4 now" in words("solo", "board uranus first; fly U7")
    assert state_of("solo", "board uranus first; fly U7").cards_short() == len(WORLDS) - 4
    onwards = "board uranus first; fly U7; deliver; board earth second"
    assert "Everybody who waits on Neptune travels first class. Your free first-class seats: 2" in words(
        "solo", onwards
    )
    arrived = state_of("solo", f"{onwards}; fly N8; deliver")
    assert {move.other for move in arrived.legal_moves() if move.verb == "board"} == {"first"}


def test_what_the_lesson_on_the_empire_says():
    assert (cards.ROUNDS, len(Empire().held)) == (13, 0)
    assert {system.points for system in cards.SYSTEMS.values() if system.pile == cards.NEAR} == {1}
    beaten, built = state_of("empire", "explore near"), state_of("empire", "explore near; build")
    assert (beaten.held, beaten.metal, beaten.wealth, beaten.military) == ((), 1, 1, 0)
    assert (built.metal, built.wealth, built.military) == (0, 0, 1)
    assert "With strength 1, your best attack wins 50 times in 100" in words("empire", "explore near; build; end")
    assert forecast.attack_odds(built, "cygnus") == Fraction(1, 2)
    assert state_of("empire", "explore near; build; end; pass").metal == 1
    for sitting in along_the_hints("empire"):
        state = sitting.match.state
        assert state.breakdown().total == len(state.held) + len(state.technologies)


def test_the_empire_is_given_up_only_when_too_few_rounds_are_left():
    def stars_after(passes):
        return stars_in_reach("empire", tuple(sit("empire", "pass; end;" * passes).moves)).stars

    assert (stars_after(4), stars_after(5)) == ({0, 1, 2}, set())
