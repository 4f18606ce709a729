"""The challenges beyond the school. `tools.career_rates` measures the order in which they stand."""

from collections.abc import Sequence
from typing import Any, Final

from game.career import measures as m
from game.career.challenge import Challenge, ChallengeRival, moves
from game.career.goals import AtMost, EndWith, Reach
from game.career.limits import Election
from game.rules.plutocracy.setups import rolled_setup
from game.rules.words import N_


def _rolled(players: str, supplies: str, rolls: Sequence[int], variants: str = "", favors: str = "") -> dict[str, Any]:
    """The rulebook's random set-up, with its supplies and rolls from Mars outwards."""
    return rolled_setup(players.split(), supplies.split(), rolls, variants.split(), favors.split())


_FULL_HOLD: Final = Challenge(
    "full-hold",
    N_("A Full Hold"),
    N_(
        "Barnaby Tonnage has never flown half empty, and sees no reason to start. Goods are cheap this season. "
        "Out-trade him, and turn the profit into seats in time."
    ),
    stars=(
        m.LEAD,
        Reach(N_("Sell {need} units"), m.UNITS_SOLD, 20),
        Reach(N_("Make {need} S€ with one sale"), m.BEST_SALE, 30),
    ),
    icon="carbon",
    rivals=(ChallengeRival("tonnage", "easy"),),
    limit=Election(2),
    setup=_rolled("imperial galactica", "plants uranium oxygen water carbon", (8, 3, 2, 2, 1)),
    opening=moves("start jupiter; start saturn; buy 5; fly E0"),
    player=0,
    seed=5,
)

_CHEAP_VOTES: Final = Challenge(
    "cheap-votes",
    N_("Cheap Votes"),
    N_(
        "Felix Ballyhoo has shaken every hand from Jupiter to Neptune, and spent his last coin on it. His "
        "majorities are wide and thin. You have money."
    ),
    stars=(
        m.WIN,
        Reach(N_("Take over all {need} of his parliaments"), m.TAKEN_OVER, 3),
        m.join(N_("Be the first to join the Influencers"), "influencers", first=True),
    ),
    icon="member",
    rivals=(ChallengeRival("ballyhoo", "easy"),),
    setup=_rolled("imperial galactica", "uranium water oxygen carbon plants", (2, 1, 9, 11, 3)),
    opening=moves(
        "start mars; start neptune; buy 4; seat; fly U3 +6; buy 5; fly S2; sell 5; fly N3; sell 4; seat; seat; "
        "fly S3; buy 5; seat; fly U4 +3; buy 1; seat; fly J3; sell 5; buy 5; fly S4; buy 5; seat; seat; fly U4"
    ),
    player=0,
    seed=37,
)

_PRICE_WAR: Final = Challenge(
    "price-war",
    N_("Price War"),
    N_(
        "Three fleets have flooded the markets, and every sale makes it worse. Tonnage is about to land behind "
        "you with the same cargo. Somebody has to hold out for a decent price."
    ),
    stars=(
        m.WIN,
        AtMost(N_("Never sell for less than 5 S€ a unit"), m.sales_below(5)),
        Reach(N_("Sell {need} units"), m.UNITS_SOLD, 20),
    ),
    icon="prices",
    rivals=(ChallengeRival("tonnage", "normal"), ChallengeRival("coffers", "normal")),
    setup=_rolled("cosmos imperial galactica", "plants uranium carbon water oxygen", (3, 2, 1, 3, 3)),
    opening=moves(
        "start saturn; start jupiter; start saturn; buy 5; fly J2; buy 5; fly S1; buy 4; fly J2; sell 4; buy 5; "
        "fly S1; sell 5; fly U3; sell 5; fly M1 +3; sell 5; seat; fly U3; buy 5; fly J3; buy 5; fly N4; sell 4; "
        "buy 5; seat; fly U4; buy 5; seat; fly N4; buy 2; fly S2; sell 5; buy 5; seat; fly M2; seat; fly M2; "
        "sell 2; buy 1; seat; fly U5"
    ),
    player=1,
    seed=303,
)

_EVICTION: Final = Challenge(
    "eviction",
    N_("Notice to Quit"),
    N_(
        "Augusta Bastion owns every taken seat on Jupiter, and has had the curtains changed. Your cargo would "
        "just pay for throwing her out. Whether that is wise is another matter."
    ),
    stars=(
        m.WIN,
        EndWith(N_("Lead on Jupiter at the end"), m.lead_on("jupiter")),
        Reach(N_("Be the first in {need} Societies"), m.FIRST_PLACES, 3),
    ),
    icon="seat",
    rivals=(ChallengeRival("bastion", "normal"),),
    setup=_rolled("galactica imperial", "carbon plants water uranium oxygen", (6, 9, 9, 1, 11)),
    opening=moves(
        "start saturn; start saturn; buy 4; fly N1 +1; buy 3; fly N1 +1; sell 3; buy 1; seat; seat; fly U2; "
        "sell 4; fly U2; buy 5; seat; seat; fly S3; fly M1; seat; fly M2; sell 5; seat; fly M2; sell 1; buy 5; "
        "fly J2; buy 5; seat; fly J2; sell 5; buy 5; seat; seat; seat; fly M1"
    ),
    player=1,
    seed=50,
)

_LAST_CALL: Final = Challenge(
    "last-call",
    N_("Last Call"),
    N_(
        "It is time 48. At 60 the Asteroid falls into the Sun, with whoever is still on it. The Scientists would "
        "like its alien before then. They have not asked about you."
    ),
    stars=(
        m.join(N_("Join the Scientists"), "scientists"),
        m.WIN,
        EndWith(N_("Lead in {need} parliaments at the end"), m.LEADS, 3),
    ),
    icon="alien",
    rivals=(ChallengeRival("coffers", "easy"),),
    setup=_rolled("imperial galactica", "plants uranium oxygen water carbon", (6, 1, 12, 3, 1)),
    opening=moves(
        "start jupiter; start jupiter; buy 5; fly S5; buy 4; fly S5; sell 4; buy 5; fly M0; sell 5; buy 4; seat; "
        "fly M0; sell 4; buy 5; seat; seat; fly U4; sell 5; fly N2; buy 5; seat; fly J3; sell 4; buy 5; seat; "
        "seat; fly N4; sell 4; buy 5; seat; fly S2; sell 5; buy 5; seat; fly M1; sell 5; buy 5; seat; seat; "
        "fly J0"
    ),
    player=0,
    seed=105,
)

_HAMMER: Final = Challenge(
    "hammer",
    N_("Under the Hammer"),
    N_(
        "The starting places are under the hammer, and the currency is time. Talon and Bastion both hate to be "
        "outbid. Decide what a good start is worth."
    ),
    stars=(
        m.LEAD,
        AtMost(N_("Never bid more than 0"), m.TIME_BID),
        EndWith(N_("Lead in {need} parliaments at the end"), m.LEADS, 3),
    ),
    icon="bid",
    rivals=(ChallengeRival("talon", "normal"), ChallengeRival("bastion", "normal")),
    limit=Election(2),
    setup=_rolled(
        "imperial galactica cosmos", "uranium plants water oxygen carbon", (9, 8, 7, 5, 8), "initial-auction"
    ),
    opening=moves("bid 1 0; bid 1 1; bid 1 2"),
    player=0,
    seed=1,
)

_BORROWED_TIME: Final = Challenge(
    "borrowed-time",
    N_("Borrowed Time"),
    N_(
        "Your predecessor liked to think things over. Your game now ends at time 65, ten before that of Vesper "
        "Coffers, and the clock is still running."
    ),
    stars=(
        m.WIN,
        AtMost(N_("Never let the clock run out"), m.OVERRUNS),
        AtMost(N_("Buy no more than {most} seats"), m.SEATS_TAKEN, 2),
    ),
    icon="time",
    rivals=(ChallengeRival("coffers", "normal"),),
    setup=_rolled("imperial galactica", "plants uranium oxygen water carbon", (11, 1, 2, 9, 2), "time-pressure"),
    opening=moves(
        "start saturn; start saturn; buy 5; fly M2; timeout; timeout; buy 4; fly M2; timeout; timeout; sell 4; "
        "buy 1; seat; seat; fly N3; sell 5; fly N3; buy 1; seat; seat; fly S3; timeout; timeout; buy 4; fly J3; "
        "timeout; timeout; sell 3; buy 5; seat; seat; fly E0; buy 5; seat; fly M2 +1; timeout; timeout; "
        "join merchants; fly J3; sell 5; buy 5; fly U3"
    ),
    player=0,
    seed=8,
)

_HOSTILE_BID: Final = Challenge(
    "hostile-bid",
    N_("Hostile Takeover"),
    N_(
        "You lead in three parliaments, each by a hair. Odile Talon is on her way to Neptune with a full hold and "
        "a list. Defend what you have, or make her pay for it elsewhere."
    ),
    stars=(
        m.WIN,
        EndWith(N_("Still lead in {need} of your three parliaments"), m.KEPT, 2),
        EndWith(N_("Lead on Mars at the end"), m.lead_on("mars")),
    ),
    icon="shield",
    rivals=(ChallengeRival("talon", "hard"),),
    setup=_rolled("imperial galactica", "carbon oxygen water uranium plants", (10, 5, 7, 7, 9)),
    opening=moves(
        "start neptune; start jupiter; buy 4; fly M1; fly S0; buy 4; fly N10; sell 4; buy 4; seat; fly J1; sell 4; "
        "buy 4; seat; seat; fly U0 +4; sell 4; buy 5; seat; fly M0; sell 3; buy 5; seat; seat; fly S2; sell 5; "
        "buy 5; seat; fly J2; sell 4; buy 1; fly S3; buy 5; seat; seat; fly N2; sell 5; buy 1; seat; seat; fly J4"
    ),
    player=0,
    seed=24,
)

_FAVORS_OWED: Final = Challenge(
    "favors-owed",
    N_("Favors Owed"),
    N_(
        "You and Ballyhoo share a dock on Saturn, and neither can pay for it. But important people want to "
        "travel, and they pay in favors."
    ),
    stars=(
        Reach(N_("Deliver {need} passengers"), m.DELIVERIES, 2),
        m.WIN,
        Reach(N_("Use {need} different favors"), m.FAVORS_USED, 3),
    ),
    icon="passenger",
    rivals=(ChallengeRival("ballyhoo", "normal"),),
    setup=_rolled(
        "imperial galactica",
        "carbon water plants oxygen uranium",
        (5, 12, 4, 8, 1),
        "passengers",
        "alchemy hyper-drive quantum-physics subsidy election-fraud",
    ),
    opening=moves(
        "draw earth; draw jupiter; draw uranus; draw neptune; draw jupiter; draw earth; draw mars; start mars; "
        "start mars; buy 3; seat; fly J3 +4; buy 2; seat; fly J3 +4; sell 2; seat; board; draw uranus; fly N2; "
        "sell 3; buy 1; seat; board; draw mars; fly N2; sell 1; buy 4; seat; fly S0; deliver subsidy; subsidy; "
        "buy 3; seat; board; draw neptune; draw saturn; fly S0"
    ),
    player=0,
    seed=33,
)

_WAR_CHEST: Final = Challenge(
    "war-chest",
    N_("The War Chest"),
    N_(
        "Vesper Coffers has been saving all game, and is about to land on Earth with the keys to three Societies. "
        "You have 3 S€ and a lead of one. Enjoy it."
    ),
    stars=(
        m.WIN,
        m.join(N_("Join the Merchants"), "merchants"),
        EndWith(N_("Finish {need} Councilors ahead"), m.MARGIN, 2),
    ),
    icon="coin",
    rivals=(ChallengeRival("coffers", "hard"),),
    setup=_rolled("galactica imperial", "uranium water carbon oxygen plants", (4, 9, 5, 4, 3)),
    opening=moves(
        "start neptune; start neptune; buy 4; seat; fly U4; buy 4; fly U4; sell 4; buy 1; seat; seat; fly J4; "
        "sell 4; buy 4; fly M2; fly S6; sell 4; buy 5; seat; fly S6; buy 5; fly J1; sell 5; buy 1; seat; fly A3; "
        "sell 5; buy 5; seat; fly J1; sell 4; buy 2; seat; fly A3; rescue; fly M1; rescue; fly J2; fly S1; sell 1; "
        "buy 5; seat; fly S1; buy 4; seat; seat; fly J3; sell 4; buy 1; fly E0"
    ),
    player=1,
    seed=139,
)

_GUEST_LIST: Final = Challenge(
    "guest-list",
    N_("The Guest List"),
    N_(
        "No Society has a member yet. Lucian Soirée is one coin short of the High Society and has already chosen "
        "his tie. Each door pays most to the first one through."
    ),
    stars=(
        Reach(N_("Be the first in {need} Societies"), m.FIRST_PLACES, 2),
        m.WIN,
        Reach(N_("Join all {need} Societies"), m.SOCIETIES_JOINED, 4),
    ),
    icon="high",
    rivals=(ChallengeRival("soiree", "normal"),),
    setup=_rolled("galactica imperial", "carbon plants water oxygen uranium", (2, 7, 11, 4, 3)),
    opening=moves(
        "start mars; start neptune; buy 5; fly S4; buy 5; fly J3 +4; sell 5; seat; fly J4 +2; sell 5; seat; "
        "fly J4; buy 1; seat; fly U6; buy 5; seat; fly U6; sell 5; buy 1; seat; seat; fly M2"
    ),
    player=1,
    seed=120,
)

_COMEBACK: Final = Challenge(
    "comeback",
    N_("Written Off"),
    N_(
        "Soirée has nine Councilors, you have one, and you are standing on a rock that is falling into the Sun. "
        "The papers have set your obituary. You still have 27 S€."
    ),
    stars=(
        m.WIN,
        EndWith(N_("Take over {need} parliaments for good"), m.TAKEN_OVER, 3),
        m.join(N_("Join the Influencers"), "influencers"),
    ),
    icon="councilor",
    rivals=(ChallengeRival("soiree", "hard"), ChallengeRival("ballyhoo", "normal")),
    setup=_rolled("cosmos imperial galactica", "water oxygen plants carbon uranium", (5, 9, 4, 12, 7)),
    opening=moves(
        "start mars; start jupiter; start mars; seat; fly S4; fly S4; buy 4; fly N7; buy 4; fly U4; seat; fly J4; "
        "buy 1; seat; fly M2; sell 4; buy 5; seat; fly S5 +2; sell 4; buy 5; seat; fly J0; sell 1; fly J0; sell 5; "
        "buy 1; seat; fly J0; buy 1; fly M0; buy 1; seat; seat; fly U6 +2; sell 1; buy 1; seat; fly A3 +1; sell 4; "
        "buy 1; fly N9; buy 5; seat; fly S0; rescue; fly N10; buy 2; seat; fly E1; sell 5; buy 1; seat; fly A3; "
        "sell 1; seat; fly E1; join influencers; join merchants; fly A4"
    ),
    player=1,
    seed=49,
)

_RUSH_HOUR: Final = Challenge(
    "rush-hour",
    N_("Rush Hour"),
    N_(
        "Four corporations, a short game, and a passenger in every cabin. Cheap seats are scarce and your purse "
        "is empty. Favors will have to do what money cannot."
    ),
    stars=(
        m.WIN,
        Reach(N_("Deliver {need} passengers"), m.DELIVERIES, 4),
        Reach(N_("Join {need} Societies"), m.SOCIETIES_JOINED, 2),
    ),
    icon="first-class",
    rivals=(ChallengeRival("tonnage", "hard"), ChallengeRival("bastion", "hard"), ChallengeRival("ballyhoo", "normal")),
    setup=_rolled(
        "cosmos horizon imperial galactica",
        "uranium plants water carbon oxygen",
        (3, 3, 11, 1, 6),
        "passengers",
        "hyper-drive subsidy alchemy quantum-physics election-fraud",
    ),
    opening=moves(
        "draw jupiter; draw earth; draw uranus; draw saturn; draw mars; draw neptune; draw saturn; start uranus; "
        "start jupiter; start jupiter; start mars; buy 4; seat; fly S5 +6; buy 5; fly U2 +3; buy 1; fly S4 +3; "
        "buy 5; fly J3; buy 3; board; draw uranus; fly N7; sell 5; buy 5; seat; seat; seat; board; draw jupiter; "
        "fly M1; sell 4; buy 4; seat; seat; seat; board; draw earth; fly N7; sell 5; buy 5; seat; board; "
        "draw mars; fly U3; sell 3; buy 5; seat; seat; fly M2; sell 3; buy 5; fly M2; seat; fly J0; "
        "deliver hyper-drive; roll 8; sell 5; buy 5; seat; board; draw neptune; fly J0 -8; deliver; sell 4; buy 5; "
        "seat; board; draw saturn; seat; fly M0; sell 4; buy 1; fly U4 +2"
    ),
    player=2,
    seed=10,
)

_DUEL: Final = Challenge(
    "duel",
    N_("The Duel"),
    N_(
        "One Councilor behind, one election to come, and every Society still open. Bastion has stopped making "
        "mistakes. A handful of flights decides it."
    ),
    stars=(
        m.WIN,
        EndWith(N_("Lead on Saturn at the end"), m.lead_on("saturn")),
        EndWith(N_("Finish {need} Councilors ahead"), m.MARGIN, 4),
    ),
    icon="end",
    rivals=(ChallengeRival("bastion", "expert"),),
    setup=_rolled("imperial galactica", "plants oxygen carbon water uranium", (8, 1, 10, 6, 3)),
    opening=moves(
        "start neptune; start neptune; buy 5; fly S3; buy 4; fly S3; sell 4; buy 1; seat; seat; fly M2; sell 5; "
        "seat; seat; fly J3 +7; buy 4; fly U7; fly J4 +3; sell 4; buy 5; seat; fly J4; buy 5; seat; seat; fly M2; "
        "sell 1; buy 1; seat; seat; fly N6; sell 5; seat; fly J4; buy 4; seat; fly M2; sell 4; buy 1; seat; "
        "fly J0; sell 3; buy 5; seat; fly A4; buy 4; fly M0; rescue; fly M1; sell 1; seat; fly S1"
    ),
    player=0,
    seed=248,
)

_RULE_THE_SYSTEM: Final = Challenge(
    "rule-the-system",
    N_("Rule the System"),
    N_(
        "12 S€, an empty hold, and the three sharpest minds in the Solar System. They have chosen their planets. "
        "Choose yours."
    ),
    stars=(
        m.WIN,
        Reach(N_("Be the first in {need} Societies"), m.FIRST_PLACES, 2),
        EndWith(N_("Lead in {need} parliaments at the end"), m.LEADS, 3),
    ),
    icon="trophy",
    rivals=(ChallengeRival("coffers", "expert"), ChallengeRival("soiree", "expert"), ChallengeRival("talon", "expert")),
    setup=_rolled("galactica cosmos horizon imperial", "plants uranium oxygen water carbon", (11, 1, 2, 9, 2)),
    opening=moves("start neptune; start neptune; start jupiter"),
    player=3,
    seed=8,
)

MARS: Final = (_FULL_HOLD, _PRICE_WAR, _EVICTION)
JUPITER: Final = (_LAST_CALL, _CHEAP_VOTES, _HAMMER)
SATURN: Final = (_BORROWED_TIME, _HOSTILE_BID, _FAVORS_OWED)
URANUS: Final = (_WAR_CHEST, _GUEST_LIST, _COMEBACK)
NEPTUNE: Final = (_RUSH_HOUR, _DUEL, _RULE_THE_SYSTEM)
