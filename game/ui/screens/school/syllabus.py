"""The script of each lesson: its cards, its solution, and its reasons for mistakes."""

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
from game.text import Words
from game.ui.screens.school import basics, council, empire, forks, mistakes, solo, variants
from game.ui.screens.school.cards import CoachCard, LessonPosition, Mistake
from game.ui.screens.school.search import SearchScope, StarsInReach, search

_CARGO_ONLY: Final = SearchScope(seats=False, small_trades=False)
_TURN_ENDS: Final = ("fly", "astro-jump", "retire", "bid", "start")


class LessonScript(NamedTuple):
    challenge: Challenge
    card: Callable[[LessonPosition[Any]], CoachCard]
    """For a position in which the learner is to move."""
    scope: SearchScope = SearchScope()
    why: Callable[[Mistake[Any]], Words | None] = lambda mistake: None
    tips: tuple[str, ...] = ()
    """The first-time tips that it makes needless."""
    debrief: Callable[[LessonPosition[Any]], Words] | None = None
    """Sums up the learner's choice. A lesson that has one lets a poor start be played out."""

    def explain(self, mistake: Mistake[Any]) -> Words:
        return self.why(mistake) or mistakes.reason(mistake)


_SCRIPTS: Final = (
    LessonScript(school.TRADE, basics.trade, _CARGO_ONLY, forks.why_in_trade, debrief=forks.debrief_of_trade),
    LessonScript(school.MEETING, basics.meeting, _CARGO_ONLY, basics.why_in_meeting, debrief=forks.debrief_of_meeting),
    LessonScript(school.SEATS, basics.seats, tips=(Plutocracy.NAME,)),
    LessonScript(school.SOCIETIES, council.societies, SearchScope(ends_on=EARTH), council.why_in_societies),
    LessonScript(school.ASTEROID, council.asteroid, _CARGO_ONLY, council.why_in_asteroid),
    LessonScript(school.ENDGAME, council.endgame),
    LessonScript(school.PASSENGERS, variants.passengers, _CARGO_ONLY, variants.why_in_passengers, (t.PASSENGERS,)),
    LessonScript(school.AUCTION, variants.auction, _CARGO_ONLY, variants.why_in_auction, (t.INITIAL_AUCTION,)),
    LessonScript(school.SOLO, solo.next_card, why=solo.why, tips=(Solo.NAME,)),
    LessonScript(school.EMPIRE, empire.next_card, why=empire.why, tips=("empire-conquer", "empire-events")),
)
SYLLABUS: Final = {lesson.challenge.key: lesson for lesson in _SCRIPTS}
SOLUTIONS: Final = {
    "trade": "start jupiter; buy 5; fly S5; sell 5; buy 5; fly M0; sell 5",
    "meeting": "buy 4; fly J1 +3; sell 4; buy 5; fly M1 +2; sell 5; buy 5; fly U7; sell 5",
    "seats": "sell 4; buy 5; seat; fly M0; sell 5; seat; fly S5; seat; seat; fly E1 +1",
    "societies": "sell 4; fly J1; buy 1; seat; fly E1; join high; join influencers; join merchants",
    "asteroid": "sell 4; buy 5; fly A5; rescue; fly S1; sell 5; fly E0; join high; join scientists",
    "endgame": "fly U2; seat; retire",
    "passengers": "sell 3; board; fly U4; deliver subsidy; subsidy; board; fly S3; deliver election-fraud; "
    "election-fraud",
    "auction": "bid 2 2; start jupiter; buy 5; fly N1; sell 5",
    "solo": "board uranus first; fly U7; deliver; board earth second; fly N8; deliver; board earth* first; "
    "board saturn* first; fly J1 +1",
}
"""The learner's moves for all three stars. The Empire's dice allow no such list."""


def position_after(challenge: Challenge, made: Sequence[Move]) -> LessonPosition[Any]:
    """After these moves, which follow the opening."""
    judge, state = ChallengeJudge(challenge), challenge.position()
    judge.follow(state, made)
    return LessonPosition(challenge, judge.run, state)


def stars_in_reach(key: str, made: tuple[Move, ...]) -> StarsInReach:
    """It takes a key, so that the thinker's process can be asked."""
    lesson = SYLLABUS[key]
    if lesson.challenge.game == Empire.NAME:
        return empire.stars_in_reach(lesson.challenge, made)
    return search(lesson.challenge, lesson.scope, made, moves(SOLUTIONS[key]))


def hint_after(key: str, made: tuple[Move, ...]) -> Advice:
    """Up to the end of the turn, or to what chance must answer."""
    challenge = SYLLABUS[key].challenge
    state, hinted = position_after(challenge, made).state, []
    for move in stars_in_reach(key, made).line:
        hinted.append(move)
        state.apply(move)
        if move.verb in _TURN_ENDS or state.turn != challenge.player:
            break
    if not hinted:
        return hint(state, HINT_SECONDS)
    return hinted, Problem(N_("This keeps the most stars within reach."))
