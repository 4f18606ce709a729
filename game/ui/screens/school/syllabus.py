"""What the coach knows about each lesson."""

from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple

from game.career import school
from game.career.challenge import Challenge, moves
from game.career.judge import ChallengeJudge
from game.match.flow import HINT_SECONDS
from game.opponents import Advice, hint
from game.rules.board import EARTH
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.solo import Solo
from game.rules.words import N_, Problem
from game.ui.screens.school import basics, council, empire, ferry, slips, variants
from game.ui.screens.school.cards import Card, Moment, Slip
from game.ui.screens.school.prospects import Prospects, Scope, search

_CARGO_ONLY: Final = Scope(seats=False, small_trades=False)
_TURN_ENDS: Final = ("fly", "astro-jump", "retire", "bid", "start")


class Lesson(NamedTuple):
    challenge: Challenge
    card: Callable[[Moment[Any]], Card]
    """For a position in which the learner is to move."""
    solution: str = ""
    """The learner's moves for all three stars."""
    scope: Scope = Scope()
    why: Callable[[Slip[Any]], Problem | None] = lambda slip: None
    tips: tuple[str, ...] = ()
    """The first-time tips that it makes needless."""

    def explain(self, slip: Slip[Any]) -> Problem:
        return self.why(slip) or slips.reason(slip)


SYLLABUS: Final = {
    lesson.challenge.key: lesson
    for lesson in (
        Lesson(school.TRADE, basics.trade, "start jupiter; buy 5; fly S5; sell 5; buy 5; fly M0; sell 5", _CARGO_ONLY),
        Lesson(
            school.MEETING,
            basics.meeting,
            "buy 4; fly J1 +3; sell 4; buy 5; fly M1 +2; sell 5; buy 5; fly U7; sell 5",
            _CARGO_ONLY,
            basics.why_in_meeting,
        ),
        Lesson(
            school.SEATS,
            basics.seats,
            "sell 4; buy 5; seat; fly M0; sell 5; seat; fly S5; seat; seat; fly E1 +1",
            tips=(Plutocracy.NAME,),
        ),
        Lesson(
            school.SOCIETIES,
            council.societies,
            "sell 4; fly J1; buy 1; seat; fly E1; join high; join influencers; join merchants",
            Scope(ends_on=EARTH),
            council.why_in_societies,
        ),
        Lesson(
            school.ASTEROID,
            council.asteroid,
            "sell 4; buy 5; fly A5; rescue; fly S1; sell 5; fly E0; join high; join scientists",
            _CARGO_ONLY,
            council.why_in_asteroid,
        ),
        Lesson(school.ENDGAME, council.endgame, "fly U2; seat; retire"),
        Lesson(
            school.PASSENGERS,
            variants.passengers,
            "sell 3; board; fly U4; deliver subsidy; subsidy; board; fly S3; deliver election-fraud; election-fraud",
            _CARGO_ONLY,
            variants.why_in_passengers,
            (t.PASSENGERS,),
        ),
        Lesson(
            school.AUCTION,
            variants.auction,
            "bid 2 2; start jupiter; buy 5; fly N1; sell 5",
            _CARGO_ONLY,
            variants.why_in_auction,
            (t.INITIAL_AUCTION,),
        ),
        Lesson(
            school.SOLO,
            ferry.coach,
            "board uranus first; fly U7; deliver; board earth second; fly N8; deliver; board earth* first; "
            "board saturn* first; fly J1 +1",
            why=ferry.why,
            tips=(Solo.NAME,),
        ),
        Lesson(school.EMPIRE, empire.coach, why=empire.why, tips=("empire-conquer", "empire-events")),
    )
}


def moment_after(challenge: Challenge, made: Sequence[Move]) -> Moment[Any]:
    """After these moves, which follow the opening."""
    judge, state = ChallengeJudge(challenge), challenge.position()
    judge.follow(state, made)
    return Moment(challenge, judge.run, state)


def prospects_after(key: str, made: tuple[Move, ...]) -> Prospects:
    """It takes a key, so that the thinker's process can be asked."""
    lesson = SYLLABUS[key]
    if lesson.challenge.game == Empire.NAME:
        return empire.prospects(lesson.challenge, made)
    return search(lesson.challenge, lesson.scope, made, moves(lesson.solution))


def hint_after(key: str, made: tuple[Move, ...]) -> Advice:
    """Up to the end of the turn, or to what chance must answer."""
    challenge = SYLLABUS[key].challenge
    state, hinted = moment_after(challenge, made).state, []
    line = prospects_after(key, made).line
    for move in line:
        hinted.append(move)
        state.apply(move)
        if move.verb in _TURN_ENDS or state.turn != challenge.player:
            break
    if not hinted:
        return hint(state, HINT_SECONDS)
    return hinted, Problem(N_("This keeps the most stars within reach."))
