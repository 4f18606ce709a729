"""The ten lessons with which a career begins. Their coach is in `game.ui.school`.

In most of them the rival's last flight lasts beyond the lesson, so that nothing changes but by the learner's hand.
"""

from collections.abc import Sequence
from typing import Any, Final

from game.career import measures
from game.career.challenge import Challenge, ChallengeRival, moves
from game.career.goals import AtMost, Do, EndWith, GoalMeasure, Reach
from game.career.limits import Election, Round, Time
from game.career.measures import COUNCILORS, MONEY, SOCIETIES_JOINED, WIN
from game.career.run import Run
from game.rules.board import BODIES, PLANETS
from game.rules.empire import Empire
from game.rules.empire.events import Repelled
from game.rules.plutocracy import events, setups
from game.rules.plutocracy import tables as t
from game.rules.scenarios import SCENARIOS, solo_setup
from game.rules.solo import Solo
from game.rules.voyage_events import Departed, TurnBegan
from game.rules.words import N_

_NEPTUNE: Final = BODIES.index("neptune")
_FAVORS: Final = ("subsidy", "election-fraud", "lobbyism", "astro-jump", "quantum-physics")
_LEAST_WINNING_BID: Final = 2
_RETIRE_BY: Final = 70


def _setup(supplies: str, rolls: Sequence[int], *variants: str) -> dict[str, Any]:
    favors = _FAVORS if t.PASSENGERS in variants else ()
    return setups.rolled_setup(t.CORPORATIONS[:2], supplies.split(), rolls, variants, favors)


def _easy(rival: str) -> tuple[ChallengeRival]:
    return (ChallengeRival(rival, "easy"),)


def _sold_a_full_hold(run: Run) -> bool:
    return any(sale.units == t.HOLD for sale in run.own(events.Sold))


def has_ridden_along(run: Run) -> bool:
    """Whether the ship is no longer on the hex that it last flew to."""
    return any(run.state.spot_name(run.player) != flight.destination for flight in run.own(Departed)[-1:])


def _won_a_tie(run: Run) -> bool:
    [rival] = run.others
    won = {gain.source for gain in run.own(events.CouncilorsGained)}
    parliaments = (run.state.parliaments[planet] for planet in PLANETS if BODIES[planet] in won)
    return any(seats.count(run.player) == seats.count(rival) for seats in parliaments)


def _took_a_parliament(run: Run) -> bool:
    return measures.TAKEN_OVER.count(run) > 0


def _has_retired(run: Run) -> bool:
    return bool(run.own(events.Retired))


def _first_to_act(run: Run) -> list[int]:
    return [event.who for event in run.events if isinstance(event, TurnBegan)][:1]


def _time_paid(run: Run) -> int:
    return int(run.state.the_end - run.state.ends[run.player])


def _holds_out(run: Run) -> bool:
    return run.over and run.state.result != "lost"


_SALES: Final = GoalMeasure("sell", lambda run: len(run.own(events.Sold)))
_PARLIAMENTS_WON: Final = GoalMeasure("councilor", lambda run: len(run.own(events.CouncilorsGained)))
_FAVORS_SPENT: Final = GoalMeasure("subsidy", lambda run: len(run.own(events.FavorUsed)))
_DELIVERED: Final = GoalMeasure("passenger", lambda run: run.state.delivered - run.start.delivered)
_FETCHED_FROM_NEPTUNE: Final = GoalMeasure(
    "@neptune", lambda run: len(run.start.waiting[_NEPTUNE]) - len(run.state.waiting[_NEPTUNE])
)
_SYSTEMS: Final = GoalMeasure("home", lambda run: len(run.state.held))
_STRENGTH_LOST: Final = GoalMeasure("military", lambda run: sum(defeat.strength_lost for defeat in run.own(Repelled)))

TRADE: Final = Challenge(
    "trade",
    N_("A First Cargo"),
    N_(
        "Trade brings money, money buys seats, and seats elect the Councilors who win the game. "
        "It all begins with 12 S€ and an empty hold."
    ),
    (
        Reach(N_("Have {need} S€"), MONEY, 20),
        Do(N_("Sell five units at once"), _sold_a_full_hold),
        Reach(N_("Have {need} S€"), MONEY, 35),
    ),
    setup=_setup("water uranium oxygen carbon plants", (5, 1, 12, 5, 8)),
    opening=moves("start uranus"),
    player=1,
    rivals=_easy("tonnage"),
    limit=Time(20),
    icon="plants",
)
MEETING: Final = Challenge(
    "meeting",
    N_("Moving Targets"),
    N_("Planets do not wait for you. Fly to where they will be, let them carry you, and learn when a wait pays."),
    (
        Reach(N_("Sell {need} cargoes"), _SALES, 2),
        Do(N_("Ride along with a planet"), has_ridden_along),
        Reach(N_("Have {need} S€"), MONEY, 50),
    ),
    setup=_setup("plants oxygen carbon water uranium", (6, 10, 8, 5, 8)),
    opening=moves("start saturn; start uranus; buy 4; fly N0 +7"),
    rivals=_easy("coffers"),
    limit=Time(30),
    icon="rotate",
)
SEATS: Final = Challenge(
    "seats",
    N_("Money Is Power"),
    N_(
        "The first election is at time 25. Your rival has spent nearly everything on seats in two parliaments, "
        "and flown off. You still have a cargo to sell."
    ),
    (
        Reach(N_("Win {need} parliaments"), _PARLIAMENTS_WON, 2),
        Do(N_("Win a tied parliament"), _won_a_tie),
        Reach(N_("Win {need} parliaments"), _PARLIAMENTS_WON, 3),
    ),
    setup=_setup("plants water carbon oxygen uranium", (8, 2, 3, 7, 1)),
    opening=moves("start mars; start saturn; seat; seat; fly M2; buy 4; fly U7; seat; fly S4 +16"),
    rivals=_easy("ballyhoo"),
    limit=Election(1),
    icon="seat",
)
SOCIETIES: Final = Challenge(
    "societies",
    N_("The Right Circles"),
    N_(
        "The four Societies on Earth give Councilors without any election: three to the first who joins, "
        "and two to the second. One well-prepared visit can decide a game."
    ),
    (
        Reach(N_("Join a Society"), SOCIETIES_JOINED),
        Reach(N_("Join {need} Societies"), SOCIETIES_JOINED, 2),
        Reach(N_("Join {need} Societies"), SOCIETIES_JOINED, 3),
    ),
    setup=_setup("plants water oxygen uranium carbon", (9, 8, 9, 12, 2)),
    opening=moves("""
        start uranus; start neptune; buy 5; fly J3; buy 3; fly S2; sell 3; buy 5; fly M1 +1; sell 5; buy 5; fly N3
        sell 5; buy 5; seat; fly U4; sell 5; buy 5; fly J4; sell 5; buy 5; fly E1 +4; sell 4; buy 5; seat; fly S4
        sell 5; buy 5; seat; fly M2; join high; fly N6 +6
    """),
    rivals=_easy("soiree"),
    limit=Time(47),
    icon="high",
)
ASTEROID: Final = Challenge(
    "asteroid",
    N_("The Last Alien"),
    N_(
        "The Scientists admit only those who bring them an alien. The aliens are on the Asteroid, "
        "and at time 60 the Asteroid falls into the Sun."
    ),
    (
        Do(N_("Save an alien"), lambda run: run.state.aliens[run.player]),
        measures.join(N_("Join the Scientists"), "scientists"),
        measures.join(N_("Join the High Society"), "high"),
    ),
    setup=_setup("uranium water plants oxygen carbon", (8, 9, 10, 7, 8)),
    opening=moves("""
        start saturn; start uranus; buy 4; fly M2; buy 3; fly U7; sell 4; buy 5; fly S4; sell 3; seat; fly N9
        sell 5; seat; fly J0; buy 4; fly J1; buy 5; seat; fly N10; sell 4; buy 5; seat; fly N10
        sell 5; buy 5; seat; fly J1; sell 5; buy 5; fly J2; sell 5; seat; fly N1; sell 5; seat; seat; fly U2
        fly J0 +13; buy 4; fly M1 +1
    """),
    rivals=_easy("bastion"),
    limit=Time(70),
    icon="alien",
)
ENDGAME: Final = Challenge(
    "endgame",
    N_("The Last Word"),
    N_(
        "The last election counts double, and second place counts too. You are behind, with money in hand, "
        "and your rival is on the way to time 72."
    ),
    (
        WIN,
        Do(N_("Take the lead from your rival on a planet"), _took_a_parliament),
        Do(N_("Retire by time 70"), _has_retired, lambda run: run.state.now > _RETIRE_BY),
    ),
    setup=_setup("carbon oxygen water uranium plants", (11, 11, 7, 5, 2)),
    opening=moves("""
        start mars; start uranus; buy 4; fly S1; buy 3; fly J2; sell 3; buy 4; fly M0; sell 4; buy 5; seat; fly N3
        sell 4; seat; seat; fly J2; buy 4; fly M2; sell 5; buy 5; fly U8; sell 4; buy 5; fly J4; sell 5; seat; fly M2
        buy 5; fly J0; sell 5; buy 5; fly M0; sell 5; buy 5; seat; fly J1; sell 5; seat; seat; fly J2 +2
        seat; seat; seat; seat; fly E1 +6
    """),
    rivals=_easy("talon"),
    icon="end",
)
PASSENGERS: Final = Challenge(
    "passengers",
    N_("A Lift for a Favor"),
    N_(
        "With Passengers, somebody waits for a lift on every world. They pay in favors: "
        "money, a free seat, even a Councilor."
    ),
    (
        Do(N_("Deliver a passenger, and take a favor"), lambda run: bool(run.own(events.FavorTaken))),
        Reach(N_("Gain a Councilor through a favor"), COUNCILORS),
        Reach(N_("Use {need} favors"), _FAVORS_SPENT, 2),
    ),
    setup=_setup("water uranium carbon oxygen plants", (8, 1, 8, 12, 7), t.PASSENGERS),
    opening=moves("""
        draw neptune; draw uranus; draw earth; draw uranus; draw saturn; draw saturn
        start uranus; start saturn; buy 4; fly J3 +16; buy 3; fly M2
    """),
    rivals=_easy("soiree"),
    limit=Time(24),
    icon="passenger",
)
AUCTION: Final = Challenge(
    "auction",
    N_("Going, Going, Gone"),
    N_(
        "With the Initial Auction, you bid time for your place in choosing a planet. "
        "Your rival has just outbid you for place 2. What is it worth?"
    ),
    (
        Reach(N_("Have {need} S€"), MONEY, 25),
        Do(
            N_("Be the first to act"),
            lambda run: _first_to_act(run) == [run.player],
            lambda run: bool(_first_to_act(run)),
        ),
        Do(
            N_("Pay no more than 2 time units"),
            lambda run: run.state.phase != t.BIDDING and _time_paid(run) <= _LEAST_WINNING_BID,
            lambda run: _time_paid(run) > _LEAST_WINNING_BID,
        ),
    ),
    setup=_setup("plants water carbon uranium oxygen", (8, 2, 12, 4, 12), t.INITIAL_AUCTION),
    opening=moves("bid 2 0; bid 2 1"),
    rivals=_easy("tonnage"),
    limit=Time(10),
    icon="bid",
)
SOLO: Final = Challenge(
    "solo",
    N_("Standing Room Only"),
    N_(
        "In Passengers Solo you run the only ferry. At time 60 every queue grows by one, and a fourth passenger "
        "anywhere loses the game. Two queues are full already."
    ),
    (
        Do(N_("Hold out past time 60"), _holds_out),
        Reach(N_("Deliver {need} passengers"), _DELIVERED, 4),
        Reach(N_("Board {need} on Neptune"), _FETCHED_FROM_NEPTUNE, 2),
    ),
    game=Solo.NAME,
    setup=solo_setup(SCENARIOS["vela"], 100),
    opening=moves("""
        draw uranus*; draw mars*; draw neptune; draw saturn; draw mars; draw earth; draw earth*
        start saturn; board mars second; fly M0; deliver; board neptune second; fly E1; board uranus* first; fly J0
        board saturn second; fly M1
        draw uranus; draw saturn; draw uranus; draw jupiter; draw mars; draw saturn*
        board saturn first; fly S2; deliver; board jupiter second; fly J3; deliver; board uranus second; fly E0 +1
        draw jupiter*; draw neptune*; draw jupiter; draw neptune; draw earth; draw saturn; draw mars*
    """),
    limit=Time(60),
    icon="first-class",
)
EMPIRE: Final = Challenge(
    "empire",
    N_("A Small Empire"),
    N_(
        "In Micro Space Empire you have one world, one fleet and thirteen rounds. These are the first six: "
        "build up your strength, and choose your battles."
    ),
    (
        EndWith(N_("End with {need} systems"), _SYSTEMS, 2),
        Do(N_("Research a technology"), lambda run: bool(run.state.technologies)),
        AtMost(N_("Lose no strength"), _STRENGTH_LOST),
    ),
    game=Empire.NAME,
    seed=7254,
    limit=Round(6),
    icon="military",
)

LESSONS: Final[tuple[Challenge, ...]] = (
    TRADE,
    MEETING,
    SEATS,
    SOCIETIES,
    ASTEROID,
    ENDGAME,
    PASSENGERS,
    AUCTION,
    SOLO,
    EMPIRE,
)
