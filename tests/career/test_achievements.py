"""Each achievement, just earned and just missed."""

from types import SimpleNamespace

import pytest

from game.career.achievements import ACHIEVEMENTS, Played, award, feats_of
from game.career.catalog import CHALLENGES, SCHOOL
from game.match.rivals import RIVALS
from game.match.seats import Seat
from game.records.person import Duel, Person, Streak, Tally
from game.rules.board import BODIES, PLANETS
from game.rules.empire import Empire
from game.rules.empire.cards import TECHNOLOGIES
from game.rules.plutocracy import events as e
from game.rules.plutocracy import politics
from game.rules.plutocracy import tables as t
from game.rules.scenarios import SCENARIOS, solo_setup
from game.rules.solo import Solo
from game.rules.voyage_events import Tick
from sprites import icons
from tests.support.positions import opened


def played(history=(), won=True, state=None, level=None, **facts):
    state = state or opened()
    for name, value in facts.items():
        setattr(state, name, value)
    seats = [Seat(level if player else None) for player in range(len(state.players))]
    match = SimpleNamespace(state=state, history=list(history), seats=seats, record=SimpleNamespace(game=state.NAME))
    return Played(match, 0, won)


def election(number, led):
    """As the engine reports it, when the player leads so many parliaments and is second in the others."""
    state, history = opened(), []
    state.elections = number - 1
    for planet in PLANETS:
        state.parliaments[planet] = ((1, 0) if planet <= led else (0, 1)) + (t.FREE,) * 6
    politics.elect(state, history.append)
    return history


def solo(length):
    return Solo.from_setup(solo_setup(SCENARIOS["orion"], length))


JOINS = [e.Joined(0, society, 3) for society in t.SOCIETIES]
RESCUE = [Tick(50), e.AlienSaved(0)]
FARE = e.Delivered(0, BODIES[0])
TIMED = {"variants": (t.TIME_PRESSURE,)}
FEATS = {
    "plutocrat": (played(), played(won=False)),
    "beat-normal": (played(level="hard"), played(level="easy"), played(level="normal", won=False)),
    "beat-hard": (played(level="hard"), played(level="normal")),
    "beat-expert": (played(level="expert"), played(level="hard")),
    "full-table": (played(state=opened(4)), played(state=opened(3))),
    "all-societies": (played(JOINS), played([*JOINS[:3], e.Joined(1, "merchants", 3)])),
    "landslide": (
        played([*election(1, 0), *election(2, 5)]),
        played([*election(1, 4), *election(2, 4), *election(3, 4)]),
    ),
    "comeback": (
        played([*election(1, 1), *election(2, 2), e.Joined(0, "high", 1), *election(3, 5)]),
        played([*election(1, 1), *election(2, 2), e.Joined(0, "high", 2), *election(3, 0)]),
    ),
    "photo-finish": (
        played(councilors=[9, 9]),
        played(councilors=[9, 8]),
        played(councilors=[9, 9], status=[t.ACTIVE, t.REMOVED]),
    ),
    "top-price": (played([e.Sold(0, "water", 5, 35, "neptune")]), played([e.Sold(0, "water", 5, 30, "neptune")])),
    "close-shave": (played(RESCUE), played([Tick(49), *RESCUE[::-1]]), played([*RESCUE, e.Removed(0, "sun")])),
    "chauffeur": (played([FARE] * 4), played([FARE] * 3)),
    "punctual": (played([e.Overrun(1, 74)], **TIMED), played([e.Overrun(0, 74)], **TIMED), played()),
    "solo-win": (played(state=solo(100)), played(state=solo(100), won=False), played()),
    "solo-long": (played(state=solo(140)), played(state=solo(120))),
    "empire-science": (played(state=Empire(), technologies=frozenset(TECHNOLOGIES)), played(state=Empire())),
    "empire-explorer": (played(state=Empire(), unexplored=()), played(state=Empire(), unexplored=(), won=False)),
}


def stars(keys, which=(0,)):
    return Person(stars={key: list(which) for key in keys})


TOTALS = {
    "hat-trick": [Person(tallies={"plutocracy": Tally(best_streak=count)}) for count in (3, 2)],
    "all-rivals": [Person(duels={**{key: Duel(1) for key in RIVALS}, "talon": Duel(n, 5)}) for n in (1, 0)],
    "solo-hardest": [Person(scenarios=[key]) for key in ("mission-impossible", "takeover")],
    "solo-all": [Person(scenarios=[*SCENARIOS][start:]) for start in (0, 1)],
    "empire-score": [Person(tallies={Empire.NAME: Tally(best=best)}) for best in (18, 17)],
    "graduate": [stars(SCHOOL), stars(SCHOOL[1:])],
    "summit": [stars(["rule-the-system"]), stars([*CHALLENGES][:-1])],
    "all-stars": [stars(CHALLENGES, (0, 1, 2)), stars(CHALLENGES, (0, 1))],
    "daily-week": [Person(dailies={Solo.NAME: Streak(best=best)}) for best in (7, 6)],
}


def test_every_achievement_has_its_cases_and_an_icon_of_its_own():
    assert FEATS.keys() | TOTALS.keys() == ACHIEVEMENTS.keys()
    assert len({each.icon for each in ACHIEVEMENTS.values()} & set(icons.NAMES)) == len(ACHIEVEMENTS)


@pytest.mark.parametrize("key", FEATS)
def test_a_feat(key):
    earning, *missing = FEATS[key]
    assert key in feats_of(earning)
    assert not any(key in feats_of(each) for each in missing)


@pytest.mark.parametrize("key", TOTALS)
def test_a_total_is_awarded_once(key):
    earning, missing = TOTALS[key]
    for person in (earning, missing):
        award(person, [], "2026-12-25")
    award(earning, [key], "2027-01-01")
    assert (earning.achievements[key], missing.achievements.get(key)) == ("2026-12-25", None)
