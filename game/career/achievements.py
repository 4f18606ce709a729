"""Things worth doing, in all three games and the career."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Final, NamedTuple, TypeVar

from game.career.catalog import CHALLENGES, SCHOOL, star_count
from game.match.match import Match
from game.match.rivals import RIVALS
from game.opponents import MARKS
from game.records.person import Person
from game.rules.board import BODIES, PLANETS
from game.rules.core import Event
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy, events
from game.rules.plutocracy import tables as t
from game.rules.scenarios import LENGTHS, SCENARIOS
from game.rules.solo import Solo
from game.rules.voyage_events import Tick
from game.rules.words import N_

E = TypeVar("E", bound=Event)

CAREER: Final = "career"
_LATE_RESCUE: Final = 50
_COMEBACK: Final = 3
_FARES: Final = 4
_EMPIRE_POINTS: Final = 18


class Played(NamedTuple):
    """One seat's part in a finished game."""

    match: Match[Any]
    player: int
    won: bool

    def own(self, kind: type[E]) -> list[E]:
        return [event for event in self.match.history if isinstance(event, kind) and event.who == self.player]


class Achievement(NamedTuple):
    area: str
    """A game's name, or CAREER."""
    icon: str
    title: str
    about: str
    feat: Callable[[Played], object] | None = None
    """What has to happen in one game of its area."""
    progress: Callable[[Person], tuple[int, int]] | None = None
    """Or else how far a person has got, and how far it takes."""


def _beat(level: str) -> Callable[[Played], bool]:
    mark = MARKS[level]
    return lambda played: played.won and any(seat.strength >= mark and not seat.left for seat in played.match.seats)


def _won_with(variant: str, played: Played) -> bool:
    return played.won and variant in played.match.state.variants


def _elections(played: Played) -> Iterator[list[Event]]:
    """For each election, the events from the one before it up to its beginning; and last, those after the last."""
    since: list[Event] = []
    for event in played.match.history:
        if isinstance(event, events.ElectionBegan):
            yield since
            since = []
        since.append(event)
    yield since


def _landslide(played: Played) -> bool:
    planets = {BODIES[planet] for planet in PLANETS}
    for awards, stretch in zip(t.ELECTION_AWARDS, list(_elections(played))[1:], strict=False):
        gains = (event for event in stretch if isinstance(event, events.CouncilorsGained))
        if planets <= {gain.source for gain in gains if (gain.who, gain.councilors) == (played.player, awards[0])}:
            return True
    return False


def _comeback(played: Played) -> bool:
    councilors: Counter[int] = Counter()
    for stretch in list(_elections(played))[: len(t.ELECTION_AWARDS)]:
        for event in stretch:
            if isinstance(event, events.CouncilorsGained | events.Joined):
                councilors[event.who] += event.councilors
    return played.won and max(councilors.values(), default=0) - councilors[played.player] >= _COMEBACK


def _close_shave(played: Played) -> bool:
    time = 0
    for event in played.match.history:
        if isinstance(event, Tick):
            time = event.time
        elif event in played.own(events.AlienSaved):
            return time >= _LATE_RESCUE and not played.own(events.Removed)
    return False


def _photo_finish(played: Played) -> bool:
    state: Plutocracy = played.match.state
    staying = [count for count, status in zip(state.councilors, state.status, strict=True) if status != t.REMOVED]
    return played.won and staying.count(state.councilors[played.player]) > 1


def _rivals_beaten(person: Person) -> tuple[int, int]:
    return sum(key in person.duels and person.duels[key].ahead > 0 for key in RIVALS), len(RIVALS)


def _passed(keys: Sequence[str], person: Person) -> tuple[int, int]:
    return sum(bool(person.stars.get(key)) for key in keys), len(keys)


def _daily_streak(person: Person) -> tuple[int, int]:
    return max((streak.best for streak in person.dailies.values()), default=0), 7


ACHIEVEMENTS: Final = {
    "plutocrat": Achievement(
        Plutocracy.NAME, "councilor", N_("Plutocrat"), N_("Win a game of Plutocracy."), lambda played: played.won
    ),
    "beat-normal": Achievement(
        Plutocracy.NAME, "coin", N_("Upstart"), N_("Win against Normal, or a higher level."), _beat("normal")
    ),
    "beat-hard": Achievement(
        Plutocracy.NAME, "wealth", N_("Old Money"), N_("Win against Hard, or a higher level."), _beat("hard")
    ),
    "beat-expert": Achievement(
        Plutocracy.NAME, "computer", N_("Giant Killer"), N_("Win against Expert."), _beat("expert")
    ),
    "full-table": Achievement(
        Plutocracy.NAME,
        "member",
        N_("Head of the Table"),
        N_("Win a game of four."),
        lambda played: played.won and len(played.match.seats) == len(t.CORPORATIONS),
    ),
    "all-societies": Achievement(
        Plutocracy.NAME,
        "high",
        N_("Well Connected"),
        N_("Join all four Societies in one game."),
        lambda played: len(played.own(events.Joined)) == len(t.SOCIETIES),
    ),
    "landslide": Achievement(
        Plutocracy.NAME, "elect", N_("Landslide"), N_("Lead all five parliaments in one election."), _landslide
    ),
    "comeback": Achievement(
        Plutocracy.NAME,
        "up",
        N_("Late Returns"),
        N_("Go into the last election three Councilors behind, and win."),
        _comeback,
    ),
    "photo-finish": Achievement(
        Plutocracy.NAME, "end", N_("By a Whisker"), N_("Win a tie by the time that you had to spare."), _photo_finish
    ),
    "top-price": Achievement(
        Plutocracy.NAME,
        "sell",
        N_("Seller’s Market"),
        N_("Sell a full hold at the highest price."),
        lambda played: any(sale.total == t.HOLD * t.HIGHEST_PRICE for sale in played.own(events.Sold)),
    ),
    "close-shave": Achievement(
        Plutocracy.NAME,
        "alien",
        N_("Close Shave"),
        N_("Save the alien at time 50 or later, and get away."),
        _close_shave,
    ),
    "chauffeur": Achievement(
        Plutocracy.NAME,
        "passenger",
        N_("Friends in High Places"),
        N_("Deliver four passengers in one game of Plutocracy."),
        lambda played: len(played.own(events.Delivered)) >= _FARES,
    ),
    "punctual": Achievement(
        Plutocracy.NAME,
        "time",
        N_("Time Is Money"),
        N_("Win under Time Pressure without once running out of time."),
        lambda played: _won_with(t.TIME_PRESSURE, played) and not played.own(events.Overrun),
    ),
    "hat-trick": Achievement(
        Plutocracy.NAME,
        "trophy",
        N_("Dynasty"),
        N_("Win three games of Plutocracy in a row."),
        progress=lambda person: (person.tally(Plutocracy.NAME).best_streak, 3),
    ),
    "all-rivals": Achievement(
        Plutocracy.NAME, "bid", N_("Monopoly"), N_("Finish ahead of every rival."), progress=_rivals_beaten
    ),
    "solo-win": Achievement(
        Solo.NAME, "fly", N_("On Schedule"), N_("Win a game of Passengers Solo."), lambda played: played.won
    ),
    "solo-long": Achievement(
        Solo.NAME,
        "hyper-drive",
        N_("Overtime"),
        N_("Win Passengers Solo at its longest, 140 time units."),
        lambda played: played.won and played.match.state.the_end == max(LENGTHS),
    ),
    "solo-hardest": Achievement(
        Solo.NAME,
        "first-class",
        N_("Mission Accomplished"),
        N_("Win the scenario Mission Impossible."),
        progress=lambda person: ("mission-impossible" in person.scenarios, 1),
    ),
    "solo-all": Achievement(
        Solo.NAME,
        "rotate",
        N_("Every Line Running"),
        N_("Win all ten scenarios of Passengers Solo."),
        progress=lambda person: (len(SCENARIOS.keys() & person.scenarios), len(SCENARIOS)),
    ),
    "empire-science": Achievement(
        Empire.NAME,
        "scientists",
        N_("Enlightenment"),
        N_("End Micro Space Empire with all eight technologies."),
        lambda played: played.won and played.match.state.breakdown().science,
    ),
    "empire-explorer": Achievement(
        Empire.NAME,
        "capital-ships",
        N_("Terra Cognita"),
        N_("End Micro Space Empire with every star explored."),
        lambda played: played.won and played.match.state.breakdown().exploration,
    ),
    "empire-score": Achievement(
        Empire.NAME,
        "points",
        N_("Golden Age"),
        N_("Score 18 points in Micro Space Empire."),
        progress=lambda person: (person.tally(Empire.NAME).best, _EMPIRE_POINTS),
    ),
    "graduate": Achievement(
        CAREER, "hint", N_("Graduate"), N_("Pass every lesson of the school."), progress=partial(_passed, SCHOOL)
    ),
    "summit": Achievement(
        CAREER,
        "imperial",
        N_("Ruler of the System"),
        N_("Pass the last challenge of the career."),
        progress=partial(_passed, list(CHALLENGES)[-1:]),
    ),
    "all-stars": Achievement(
        CAREER,
        "star",
        N_("Constellation"),
        N_("Earn every star of the career."),
        progress=lambda person: (star_count(person.stars), sum(len(each.stars) for each in CHALLENGES.values())),
    ),
    "daily-week": Achievement(
        CAREER,
        "calendar",
        N_("Regular"),
        N_("Finish one game’s daily challenge seven days in a row."),
        progress=_daily_streak,
    ),
}


def feats_of(played: Played) -> list[str]:
    """The achievements that this one game is enough for."""
    game = played.match.record.game
    return [key for key, each in ACHIEVEMENTS.items() if each.area == game and each.feat and each.feat(played)]


_BY_PROGRESS: Final = {key: each.progress for key, each in ACHIEVEMENTS.items() if each.progress}


def award(person: Person, feats: Sequence[str], day: str) -> None:
    """Give a person these feats, and whatever their totals now reach."""
    earned = person.achievements
    reached = [key for key, progress in _BY_PROGRESS.items() if key not in earned and _complete(*progress(person))]
    earned.update({key: day for key in (*feats, *reached) if key in ACHIEVEMENTS and key not in earned})


def _complete(done: int, needed: int) -> bool:
    return done >= needed > 0
