"""Election night: planet by planet, the chamber fills, any tie is broken, and Councilors fly to the standing."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import Final, NamedTuple

from game.rules.board import BODIES, PLANETS
from game.rules.plutocracy import Plutocracy, events, politics
from game.rules.plutocracy import tables as t
from game.text import Words, _, name
from game.text.plutocracy import gain_words
from game.ui.board.banner import Banner
from game.ui.board.plutocracy.election_scene import FLYING, CouncilorAward, ElectionScene
from game.ui.board.plutocracy.hall import Sitting
from game.ui.board.plutocracy.show_cards import ProgrammeItem, Report
from game.ui.board.staging import CAMERA_SECONDS
from game.ui.board.voyage.cards import world_word
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import Icon, Item, Panel, Word, ease
from sprites import theme
from sprites.text import DISPLAY, PLAIN

LONGEST: Final = 11.6
LONGEST_LAST: Final = 24.0


class Contest(NamedTuple):
    """The election on one planet."""

    planet: int
    seats: tuple[int, ...]
    awards: Sequence[tuple[int, int]]
    """Each player who gains Councilors here, and how many."""

    @property
    def _members(self) -> list[int]:
        """The size of each party, strongest first, and then 0."""
        return [*(self.seats.count(owner) for owner in politics.leaders(self.seats)), 0]

    @property
    def contested(self) -> bool:
        return self._members[1] > 0

    @property
    def margin(self) -> int:
        return self._members[0] - self._members[1]

    @property
    def tie_breaks(self) -> list[int]:
        """The dearest seat of each player who wins an award with it, against a party of the same size."""
        members = self._members
        tied = (player for rank, (player, _award) in enumerate(self.awards) if members[rank] == members[rank + 1])
        return [max(seat for seat, owner in enumerate(self.seats) if owner == player) for player in tied]


class Count(NamedTuple):
    """When each part of a contest begins, in seconds of the show."""

    contest: Contest
    travel: float
    filling: float
    filled: float
    verdict: float
    end: float


def running_order(contests: Sequence[Contest], winner: int | None) -> list[Contest]:
    """With the game's winner given, the closest race comes last; of equally close ones, the best for the winner."""
    if winner is None:
        return list(contests)
    return sorted(
        contests, key=lambda contest: (contest.contested, -contest.margin, dict(contest.awards).get(winner, 0))
    )


def schedule(contests: Sequence[Contest], last: bool) -> tuple[list[Count], float]:
    """The counts, and the seconds that the whole night takes."""
    travel, filling, tie, verdict, opening = (0.6, 1.0, 1.1, 1.7, 1.8) if last else (0.5, 0.6, 0.7, 1.1, 1.2)
    parts = [[travel, filling, tie * bool(contest.tie_breaks), verdict] for contest in contests]
    if last and parts:
        parts[-1][2] += 1.2
    closing = FLYING / 2 + CAMERA_SECONDS + 0.6 * last
    squeeze = min(1.0, ((LONGEST_LAST if last else LONGEST) - opening - closing) / max(1.0, sum(map(sum, parts))))
    counts, now = [], opening
    for contest, seconds in zip(contests, parts, strict=True):
        times = [now + squeeze * sum(seconds[:part]) for part in range(len(seconds) + 1)]
        counts.append(Count(contest, *times))
        now = times[-1]
    return counts, now + closing


def stage_election(scene: Scene[Plutocracy], event: events.ElectionBegan) -> float:
    """The whole election is shown in this one beat, so that it can take the planets in its own order."""
    state, staging = scene.state, scene.staging
    beats = list(takewhile(lambda beat: isinstance(beat.event, events.CouncilorsGained), scene.director.coming))
    awards = [beat.event for beat in beats if isinstance(beat.event, events.CouncilorsGained)]
    contests = [
        Contest(planet, state.parliaments[planet], won)
        for planet in PLANETS
        if (won := [(award.who, award.councilors) for award in awards if award.source == BODIES[planet]])
    ]
    last = event.election == len(t.ELECTION_AWARDS)
    staging.sound("elect")
    staging.pull_back()
    if not contests:
        return staging.announce(Banner(_title(event.election), _("Nobody has a seat yet."), icon="elect"), 1.8)
    counts, seconds = schedule(running_order(contests, politics.ranking(beats[-1].state)[0] if last else None), last)
    # In this beat's own position the election is over, but nobody has gained anything.
    scene.director.show_instead(scene.director.before)
    staging.timeline.after(seconds - CAMERA_SECONDS, partial(scene.director.show_instead, beats[-1].state))
    staging.quake(0.4)
    staging.announce(Banner(_title(event.election), _terms(last), icon="elect"), counts[0].travel)
    staging.timeline.after(counts[0].travel, partial(_ElectionNight, scene, event.election, counts, seconds))
    return seconds


def _title(election: int) -> Words:
    return _("Election {number} of 3", number=election)


def _terms(last: bool) -> Words:
    if last:
        return _("Two Councilors for each leader, one for each runner-up.")
    return _("One Councilor for the leader of each parliament.")


class _ElectionNight:
    def __init__(self, scene: Scene[Plutocracy], election: int, counts: Sequence[Count], seconds: float) -> None:
        """It is made as the first count begins, after the opening banner."""
        staging, after, opening = scene.staging, scene.staging.timeline.after, counts[0].travel
        self._scene = scene
        self._players = scene.state.players
        self._election = election
        self._counts = [Count(count.contest, *(time - opening for time in count[1:])) for count in counts]
        awards = [
            CouncilorAward(*award, count.verdict + 0.3 * rank)
            for count in self._counts
            for rank, award in enumerate(count.contest.awards)
        ]
        self._show = ElectionScene(scene, seconds - opening - CAMERA_SECONDS, scene.state.councilors, awards)
        self._time = self._show.time
        self._show.begin(self._panels, lambda: self._count.contest.planet)
        for count in self._counts:
            after(count.travel, partial(self._show.look_at, count.contest.planet, count.filling - count.travel))
            for time in self._reveals(count).values():
                after(time, partial(staging.sound, "tick"))
            if count.verdict > count.filled:
                after(count.filled, partial(staging.sound, "drumroll"))
            after(count.verdict, partial(self._declare, count))

    @property
    def _count(self) -> Count:
        return next((count for count in self._counts if self._time.age < count.end), self._counts[-1])

    @staticmethod
    def _reveals(count: Count) -> dict[int, float]:
        """When each Member appears."""
        taken = [seat for seat, owner in enumerate(count.contest.seats) if owner != t.FREE]
        pause = (count.filled - count.filling) / len(taken)
        return {seat: count.filling + pause * (place + 0.5) for place, seat in enumerate(taken)}

    def _declare(self, count: Count) -> None:
        winner = self._players[count.contest.awards[0][0]]
        planet = BODIES[count.contest.planet]
        self._scene.director.foretold += [
            events.CouncilorsGained(who, planet, won) for who, won in count.contest.awards
        ]
        self._scene.staging.sound("seat")
        self._show.sparkle(self._show.layout.world, theme.CORPORATIONS[winner])
        if self._election != len(t.ELECTION_AWARDS):
            return
        stage = self._scene.staging.context.stage.box
        if not self._scene.layout.table:
            self._scene.staging.in_a_hall.particles.confetti(stage.w, stage.h, (theme.CORPORATIONS[winner], theme.GOLD))
        if count is self._counts[-1]:
            self._scene.staging.sound("lead")
            self._scene.staging.quake(0.8)

    def _panels(self) -> list[Panel]:
        count, age = self._count, self._time.age
        leaving = self._time.left if count is self._counts[-1] else count.end - age
        there = ease(min((age - count.filling) * 6 + 1, leaving * 7))
        seated = [seat for seat, time in self._reveals(count).items() if age >= time]
        items = [self._item(each, each is count) for each in self._counts]
        return [
            self._show.backdrop(count.contest.planet, ease(min(age * 2, self._time.left * 5))),
            *self._chamber(count, seated, there),
            *self._show.panels(self._report(count, seated), items, there),
        ]

    def _report(self, count: Count, seated: Sequence[int]) -> Report:
        contest, last = count.contest, self._election == len(t.ELECTION_AWARDS)
        winner = self._players[contest.awards[0][0]]
        colour = theme.CORPORATIONS[winner] if self._time.age >= count.verdict else theme.OLD_GOLD
        portrait = self._scene.portrait(contest.awards[0][0]) if self._time.age >= count.verdict else ""
        words = _("The closest race") if last and count is self._counts[-1] and contest.contested else _terms(last)
        return Report(_title(self._election), words, self._verdict(count, seated), colour, portrait)

    def _item(self, count: Count, now: bool) -> ProgrammeItem:
        key, awards = BODIES[count.contest.planet], count.contest.awards if self._time.age >= count.verdict else ()
        winners = [self._players[player] for player, _award in awards]
        return ProgrammeItem([Icon(f"@{key}"), 4, world_word(key)], winners, now)

    def _sitting(self, count: Count, seated: Sequence[int]) -> Sitting:
        contest, age, winner = count.contest, self._time.age, count.contest.awards[0][0]
        members = [self._players[owner] if seat in seated else None for seat, owner in enumerate(contest.seats)]
        deciding = contest.tie_breaks if age >= (count.filled + count.verdict) / 2 else []
        lit = [seat for seat in seated if contest.seats[seat] == winner] if age >= count.verdict else deciding
        return Sitting(BODIES[contest.planet], members, lit, deciding, self._players[winner] * (age >= count.verdict))

    def _chamber(self, count: Count, seated: Sequence[int], there: float) -> list[Panel]:
        """One close-up follows another with no planet between them."""
        sitting, number = self._sitting(count, seated), self._counts.index(count)
        if self._show.layout.ring:
            return self._show.chamber(sitting, there)
        worlds = ["", *(BODIES[each.contest.planet] for each in self._counts), ""]
        entering = (self._time.age - count.travel) * 4 if number else (self._time.age - count.filling) * 6 + 1
        before = worlds[number] * (entering < 1)
        return self._show.chamber(sitting, ease(min(entering, self._time.left * 7)), before, worlds[number + 2])

    def _verdict(self, count: Count, seated: Sequence[int]) -> list[list[Item]]:
        contest, age, key = count.contest, self._time.age, BODIES[count.contest.planet]
        owners = [contest.seats[seat] for seat in seated]
        tally: list[Item] = [Word(name(key), theme.BODIES[key], DISPLAY)]
        for owner in dict.fromkeys(owners):
            tally += [18, Icon(self._players[owner]), Word(str(owners.count(owner)))]
        if age >= count.verdict:
            return [tally, *(self._gain(*award) for award in contest.awards)]
        if age >= count.filled and contest.tie_breaks:
            tie = _("A tie for second! The dearer seat wins.") if contest.margin else _("A tie! The dearer seat wins.")
            return [tally, [Word(tie, theme.WARNING, PLAIN)]]
        return [tally]

    def _gain(self, player: int, councilors: int) -> list[Item]:
        who = self._players[player]
        return [Word(gain_words(who, councilors), theme.CORPORATIONS[who], DISPLAY)]
