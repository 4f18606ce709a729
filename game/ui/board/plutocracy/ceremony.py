"""Joining a Society: a ceremony on Earth."""

from functools import partial
from typing import Final

from game.rules.board import BODIES, EARTH
from game.rules.plutocracy import Plutocracy, events
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import facts
from game.text import _, name
from game.text.plutocracy import gain_words
from game.ui.board.plutocracy.chamber import walk_in
from game.ui.board.plutocracy.election_scene import CouncilorAward, ElectionScene, SceneLayout
from game.ui.board.plutocracy.hall import Sitting
from game.ui.board.plutocracy.show_cards import ProgrammeItem, Report
from game.ui.board.staging import CAMERA_SECONDS
from game.ui.board.voyage.port_plan import close_up_of
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import Icon, Item, Panel, Place, Point, Word, ease
from sprites import theme
from sprites.marks import Arc, Stud
from sprites.text import DISPLAY, PLAIN

SECONDS: Final = 3.0
_MEETING: Final = 1.0
"""When the new member has sat down, or at a table the two medals have come together."""
_ENTRANCE: Final = 0.35
_PLACES: Final = len(t.SOCIETY_AWARDS)
_MEDAL: Final = 210
_APART: Final = (420, 112)
_SCALE_ALL_ROUND: Final = 0.66
"""The size of the medals where each side has a pair."""
_APART_ALL_ROUND: Final = (150, 70)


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


def _medal_at(layout: SceneLayout, side: int, way: float, all_round: bool = False) -> Point:
    """The two medals come from both sides of Earth, and meet above it. For people all round, they meet before it."""
    (x, y), (far, near) = layout.world, _APART_ALL_ROUND if all_round else _APART
    down = 0.68 * layout.ring if all_round else -(layout.diameter / 2 + _MEDAL / 3) * way
    return x + side * (far + (near - far) * way), y + down


def _roll(state: Plutocracy, society: str) -> tuple[str, ...]:
    return facts.society_members(state)[t.SOCIETIES.index(society)]


def _societies(state: Plutocracy, joined: str) -> list[ProgrammeItem]:
    return [
        ProgrammeItem([Icon(key), Word(name(key), face=PLAIN)], _roll(state, key), key == joined) for key in t.SOCIETIES
    ]


def _panels(scene: Scene[Plutocracy], hall: ElectionScene, event: events.Joined, seat: int) -> list[Panel]:
    who, age = scene.state.players[event.who], hall.time.age
    colour, there = theme.CORPORATIONS[who], ease(min(age * 5 - 1, hall.time.left * 7))
    societies = _societies(scene.state if age >= _MEETING else scene.director.before, event.society)
    verdict: list[list[Item]] = [
        [Word(_("{who} is admitted", who=name(who)), theme.GOLD, DISPLAY)],
        [Word(gain_words(who, event.councilors), colour, DISPLAY)],
    ]
    report = Report(name(event.society), _("A ceremony on Earth"), verdict, colour, scene.portrait(event.who))
    cards = hall.panels(report, societies, ease(min((age - _MEETING) * 7, there)))
    members = [key for society in societies for key in (*society.winners, *[None] * _PLACES)[:_PLACES]]
    sitting = Sitting(BODIES[EARTH], members, [seat])
    middle = _medals(scene, hall, event, there) if hall.layout.ring else hall.chamber(sitting, there)
    return [hall.backdrop(EARTH, there), *middle, *cards]


def _medals(scene: Scene[Plutocracy], hall: ElectionScene, event: events.Joined, alpha: float) -> list[Panel]:
    who, layout, all_round = scene.state.players[event.who], hall.layout, scene.layout.all_round
    way = 1.0 if scene.staging.reduced_motion else ease(hall.time.age / _MEETING)
    medals = []
    for frame in [Place(layout.frame.box, side) for side in range(4)] if all_round else [layout.frame]:
        place = Place.around((0, 0), _MEDAL, _MEDAL, frame.turns, _SCALE_ALL_ROUND if all_round else 1)
        for side, icon, rim in ((-1, who, theme.CORPORATIONS[who]), (1, event.society, theme.GOLD)):
            medal = scene.staging.maker.kept(f"show-medal{frame.turns}{side}", place, _draw_medal, icon, rim)
            medals.append(medal.moved(frame.to_stage(_medal_at(layout, side, way, all_round)), alpha))
    return medals


def _draw_medal(panel: Panel, icon: str, rim: theme.Colour) -> None:
    at, radius = panel.area.centre, _MEDAL / 2 - 3
    panel.add(Arc(at, radius, 12, theme.BRASS, 0.5, dashes=36), Stud(at, radius - 6, theme.deep(rim), thick=9))
    panel.icon(icon, at, _MEDAL * 0.52)
