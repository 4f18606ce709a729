"""All challenges in the order of the map, their chapters, and which of them a person may play."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

from game.career import planets
from game.career.challenge import Challenge
from game.career.school import LESSONS
from game.match.extras import Extras
from game.match.match import Match
from game.records.record import Record
from game.rules.words import N_

Stars = Mapping[str, Sequence[int]]
"""A person's stars, counted from 0, by the key of their challenge."""


class Chapter(NamedTuple):
    world: str
    title: str
    challenges: tuple[Challenge, ...]
    opens_after: int = 0
    """How many challenges beyond the school must have been passed, whichever they are."""


CHAPTERS: Final = (
    Chapter("earth", N_("The School"), LESSONS),
    Chapter("mars", N_("New Money"), planets.MARS),
    Chapter("jupiter", N_("Big Business"), planets.JUPITER, opens_after=1),
    Chapter("saturn", N_("Inner Circles"), planets.SATURN, opens_after=3),
    Chapter("uranus", N_("Cold Calculation"), planets.URANUS, opens_after=5),
    Chapter("neptune", N_("The Summit"), planets.NEPTUNE, opens_after=8),
)
CHALLENGES: Final = {challenge.key: challenge for chapter in CHAPTERS for challenge in chapter.challenges}
SCHOOL: Final = tuple(lesson.key for lesson in LESSONS)


def chapter_of(challenge: Challenge) -> Chapter:
    return next(chapter for chapter in CHAPTERS if challenge in chapter.challenges)


def true_challenge(match: Match[Any]) -> Challenge | None:
    """The challenge that a save names, if the game really is that one."""
    challenge = CHALLENGES.get(match.extras.challenge)
    return challenge if challenge and challenge.is_played_in(match) else None


def with_its_opening(record: Record) -> Record:
    """A record that names a challenge and has no moves asks for a fresh try at it. Any other stays as it is."""
    extras = Extras.from_json(record.extra)
    challenge = CHALLENGES.get(extras.challenge)
    if challenge is None or record.moves or extras.unscored or len(extras.seats) <= challenge.player:
        return record
    fresh = challenge.record(extras.seats[challenge.player])
    if "company" in record.extra:
        fresh.extra["company"] = record.extra["company"]
    return fresh


def star_count(stars: Stars, challenges: Sequence[Challenge] = tuple(CHALLENGES.values())) -> int:
    return sum(len(stars.get(challenge.key, ())) for challenge in challenges)


def passes_missing(chapter: Chapter, stars: Stars) -> int:
    """How many more challenges open a chapter."""
    passed = sum(bool(stars.get(key)) for key in CHALLENGES if key not in SCHOOL)
    return max(0, chapter.opens_after - passed)


def is_open(challenge: Challenge, stars: Stars) -> bool:
    return not passes_missing(chapter_of(challenge), stars)


def next_after(challenge: Challenge, stars: Stars) -> Challenge | None:
    """The first open one further on that has not been passed; or else the first such one further back."""
    order = list(CHALLENGES.values())
    here = order.index(challenge)
    earlier = [each for each in order[:here] if each.key not in SCHOOL or challenge.key in SCHOOL]
    waiting = (each for each in (*order[here + 1 :], *earlier) if is_open(each, stars) and not stars.get(each.key))
    return next(waiting, None)


def up_next(stars: Stars) -> Challenge:
    """Where a person's ship is: beyond the furthest challenge passed, or at the first that lacks a star."""
    order = list(CHALLENGES.values())
    passed = [challenge for challenge in order if stars.get(challenge.key)]
    if not passed:
        return order[0]
    unfinished = (each for each in order if len(stars.get(each.key, ())) < len(each.stars))
    return next_after(passed[-1], stars) or next(unfinished, order[-1])
