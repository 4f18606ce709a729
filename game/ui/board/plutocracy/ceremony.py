"""Joining a Society: a ceremony on Earth."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.rules.board import BODIES, EARTH
from game.rules.plutocracy import Plutocracy, events
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import facts
from game.text import _, name
from game.text.plutocracy import gain_words
from game.ui.board.plutocracy import society_hall
from game.ui.board.plutocracy.chamber import walk_in
from game.ui.board.plutocracy.election_scene import CouncilorAward, ElectionScene
from game.ui.board.plutocracy.hall import Sitting
from game.ui.board.plutocracy.show_cards import ProgrammeItem, Report
from game.ui.board.staging import CAMERA_SECONDS
from game.ui.board.voyage.port_plan import close_up_of
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import Icon, Item, Panel, Word, ease
from sprites import theme
from sprites.fading import Faded
from sprites.prefetch import Upcoming
from sprites.text import DISPLAY, PLAIN

SECONDS: Final = 3.0
_MEETING: Final = 1.0
"""When the new member has sat down."""
_ENTRANCE: Final = 0.35
_PLACES: Final = len(t.SOCIETY_AWARDS)


def stage_ceremony(scene: Scene[Plutocracy], event: events.Joined) -> float:
    """Returns the seconds. A person has their next choice to make, so for them the camera is back by the end."""
    staging, human = scene.staging, scene.seats[event.who].human
    award = CouncilorAward(event.who, event.councilors, _MEETING + 0.15)
    hall = ElectionScene(scene, SECONDS - CAMERA_SECONDS * human, scene.director.before.councilors, [award])

    seat = _PLACES * t.SOCIETIES.index(event.society) + len(_roll(scene.director.before, event.society))

    def admit() -> None:
        staging.sound("society")
        staging.rumble(0.8, 0.5, event.who)
        hall.sparkle(hall.layout.world, theme.GOLD)

    def enter() -> None:
        plan, who = close_up_of(BODIES[EARTH]), scene.state.players[event.who]
        walk_in(staging.in_front.walkers, plan, seat, who, hall.close_up, _MEETING - _ENTRANCE)

    if not hall.layout.ring:
        staging.timeline.after(_ENTRANCE, enter)
    hall.begin(partial(_panels, scene, hall, event, seat), lambda: EARTH)
    staging.sound("drumroll")
    hall.look_at(EARTH)
    staging.timeline.after(_MEETING, admit)
    return SECONDS


def _roll(state: Plutocracy, society: str) -> tuple[str, ...]:
    return facts.society_members(state)[t.SOCIETIES.index(society)]


def _societies(state: Plutocracy, joined: str) -> list[ProgrammeItem]:
    return [
        ProgrammeItem([Icon(key), Word(name(key), face=PLAIN)], _roll(state, key), key == joined) for key in t.SOCIETIES
    ]


def _panels(scene: Scene[Plutocracy], hall: ElectionScene, event: events.Joined, seat: int) -> list[Panel]:
    who, age = scene.state.players[event.who], hall.time.age
    colour, there = theme.CORPORATIONS[who], ease(min(age * 5 - 1, hall.time.left * 7))
    verdict: list[list[Item]] = [
        [Word(_("{who} is admitted", who=name(who)), theme.GOLD, DISPLAY)],
        [Word(gain_words(who, event.councilors), colour, DISPLAY)],
    ]
    report = Report(name(event.society), _("A ceremony on Earth"), verdict, colour, scene.portrait(event.who))
    if hall.layout.ring:
        return [hall.backdrop(EARTH, there), *_from_above(scene, hall, event, seat, there), *hall.captions(report)]
    societies = _societies(scene.state if age >= _MEETING else scene.director.before, event.society)
    cards = hall.panels(report, societies, ease(min((age - _MEETING) * 7, there)))
    sitting = Sitting(BODIES[EARTH], _members(societies), [seat])
    return [hall.backdrop(EARTH, there), *hall.chamber(sitting, there), *cards]


def _members(societies: Sequence[ProgrammeItem]) -> list[str | None]:
    return [key for society in societies for key in (*society.winners, *[None] * _PLACES)[:_PLACES]]


def _from_above(
    scene: Scene[Plutocracy], hall: ElectionScene, event: events.Joined, seat: int, opacity: float
) -> list[Panel]:
    staging, layout = scene.staging, hall.layout
    view = society_hall.view_of(layout.frame.to_stage(layout.world), layout.ring)
    way = 1.0 if staging.reduced_motion else (hall.time.age - _ENTRANCE) / (_MEETING - _ENTRANCE)
    side = staging.viewers[event.who].side
    members = _members(_societies(scene.state, event.society))
    admission = society_hall.Admission(members, seat, scene.portrait(event.who), side, way)
    ground, floor = staging.maker.live("show-hall"), staging.maker.live("show-members", view)
    picture, company = society_hall.ground(view, opacity), [*society_hall.company(admission)]
    ground.add(picture if opacity > 0 else Upcoming([picture]))
    if opacity > 0:
        floor.add(*(company if opacity == 1 else [Faded(company, opacity)]))
    return [ground, floor]
