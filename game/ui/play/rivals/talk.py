"""Shows the rivals' remarks during a game. A bubble takes no press, and gives way to everything else."""

from dataclasses import dataclass
from typing import Final

from game.match.banter import Remark, remarks
from game.match.flow import News, Undone
from game.rules.core import Event
from game.rules.plutocracy import Plutocracy
from game.rules.voyage_events import Departed, TurnBegan
from game.text import name
from game.ui.board.voyage import track_view
from game.ui.board.voyage.board import VoyageBoard
from game.ui.board.voyage.crowding import Obstacles, edges_of
from game.ui.board.voyage.port_marks import PERSON
from game.ui.board.voyage.port_plan import projected
from game.ui.board.voyage.port_signs import signs
from game.ui.board.voyage.port_stay import PortStay
from game.ui.play.component import Component
from game.ui.play.gate import Gate
from game.ui.play.rivals import bubble as shapes
from game.ui.play.rivals.bubble import Speech
from game.ui.play.rivals.words import in_words
from game.ui.toolkit import Box, Panel, Place, ease, turned
from game.ui.toolkit.widgets import fill

SECONDS: Final = 7.0
"""Reading takes the same time at any animation speed."""
_DELAY: Final = 0.5
"""Before a bubble appears, the plates come to rest."""
_PARTING: Final = 2.0
"""The most that is left of a bubble when its reader flies on."""
_CROWDED_SCALE: Final = 1.05
"""With large text, a bubble that finds no room shrinks this far before it stays away."""
_FADE: Final = 0.25
_RISE: Final = 14
_HAND: Final = 28
_LONGEST_STEP: Final = 0.1


@dataclass
class _Bubble:
    remark: Remark
    speech: Speech
    listener: int
    """The player whose turn began. At a table it lies toward them, in their language."""
    age: float = -_DELAY
    left: float = SECONDS
    """Seconds that count down only while the bubble is in sight."""
    place: Place | None = None
    tail: float | None = None
    """Beside the speaker's plate, where it points at that. Elsewhere it has their portrait."""
    setting: object = None
    obstacles: Obstacles | None = None
    """Its place was last checked against these, and this setting."""


class RivalTalk(Component):
    def __init__(self, gate: Gate[Plutocracy], board: VoyageBoard[Plutocracy]) -> None:
        self._app = gate.app
        self._match = gate.flow.match
        self._board = board
        self._bubble: _Bubble | None = None
        self._said: set[str] = set()
        """A flight that is taken back cannot unsay anything."""
        board.director.listeners.append(self._listen)
        gate.flow.observers.append(self._observe)

    def _listen(self, event: Event) -> None:
        if isinstance(event, TurnBegan) and self._app.settings.banter:
            remark = remarks(self._match).get(len(self._board.director.seen))
            if remark and remark.line not in self._said:
                key = self._match.state.players[remark.speaker]
                speech = Speech(self._match.seats[remark.speaker].rival, key, name(key), in_words(remark))
                self._bubble = _Bubble(remark, speech, event.who)
        elif isinstance(event, Departed) and self._bubble:
            if self._bubble.place is None:
                self._bubble = None
            elif self._match.seats[event.who].human:
                self._bubble.left = min(self._bubble.left, _PARTING)

    def _observe(self, news: News[Plutocracy]) -> None:
        if isinstance(news, Undone) and self._bubble and self._bubble.remark not in remarks(self._match).values():
            self._bubble = None

    def update(self) -> None:
        bubble, step = self._bubble, min(self._app.elapsed, _LONGEST_STEP)
        if bubble is None:
            return
        bubble.age += step
        if bubble.place and bubble.age > 0:
            bubble.left -= step
            self._said.add(bubble.remark.line)
        if bubble.left <= 0 or self._board.in_a_show or not self._app.settings.banter:
            self._bubble = None
        self._keep_clear()

    def halted(self) -> None:
        self._keep_clear()

    def panels(self) -> list[Panel]:
        bubble, board = self._bubble, self._board
        if bubble is None or bubble.place is None or not self._app.settings.banter:
            return []
        place, maker = bubble.place, board.staging.maker_for(bubble.listener)
        from_the_right = place.from_stage(board.system.view.sun[:2])[0] < place.inside.centre[0]
        panel = maker.kept("bubble", place, _draw, bubble.speech, from_the_right, bubble.tail)
        rise = 0.0 if board.staging.reduced_motion else _RISE * (1 - ease(bubble.age / _FADE))
        return [panel.moved(turned((0, rise), place.turns), ease(min(bubble.age, bubble.left) / _FADE))]

    def _keep_clear(self) -> None:
        """A bubble stays where it is until something needs its place, and then moves; during a scene it leaves."""
        bubble, board = self._bubble, self._board
        if bubble is None or bubble.age <= 0:
            return
        view, at_an_edge = board.system.view, bubble.listener in board.staging.viewers.seated
        near = board.scene.plate_of(bubble.listener if at_an_edge else bubble.remark.speaker)
        frame = Place(view.bounds, near.turns if at_an_edge else board.facing, board.layout.scale)
        panel = board.staging.maker_for(bubble.listener).panel("bubble", frame)
        obstacles = _in_port(board, board.scene.port) if board.scene.port else _on_the_map(board)
        setting = view, frame, near, panel.say, panel.magnify
        if (setting, obstacles) == (bubble.setting, bubble.obstacles):
            return
        settled = bubble.place if setting == bubble.setting else None
        bubble.setting, bubble.obstacles = setting, obstacles
        if settled and not obstacles.depths(edges_of([settled.box])).any():
            return
        if settled and board.director.in_the_way:
            bubble.left = min(bubble.left, _FADE)
            return
        bubble.place = bubble.tail = None
        if not board.layout.table:
            sizes = shapes.shapes_of(panel, shapes.plate_bubble(bubble.speech), shapes.WIDTHS_BESIDE)
            bubble.place = shapes.place_beside(sizes, near, view.bounds, obstacles)
        if bubble.place:
            bubble.tail = shapes.tail_toward(near, bubble.place)
        else:
            sizes = shapes.shapes_of(panel, shapes.speech_bubble(bubble.speech), shapes.WIDTHS)
            bubble.place = shapes.find_place(sizes, view, frame, near.box, obstacles)
            if not bubble.place and frame.scale > _CROWDED_SCALE:
                bubble.place = shapes.find_place(sizes, view, frame._replace(scale=_CROWDED_SCALE), near.box, obstacles)


def _panels(board: VoyageBoard[Plutocracy]) -> list[Box]:
    """Those over the sky. The tie-break's corner is free while there is no tie."""
    corner = board.layout.tie_break
    free = corner.box if corner and not board.scene.summary.tie_break else None
    return [box for box in board.system.view.panels if box != free]


def _in_port(board: VoyageBoard[Plutocracy], stay: PortStay) -> Obstacles:
    """The panels, the ship, the chamber, the first passenger and the signs."""
    hung = signs(board.scene, board.scene.worlds[stay.world], stay)
    x, y = stay.plan.queue
    queue = projected(Box(x - PERSON / 2, y - PERSON, PERSON, PERSON), stay.view)
    fixed = [*_panels(board), *board.notes, *board.covers]
    return Obstacles([*fixed, stay.ship, stay.chamber, queue, *(sign.place.box for sign in hung)], [])


def _on_the_map(board: VoyageBoard[Plutocracy]) -> Obstacles:
    """The panels, the pieces with their names and flags, and the hand and whatever rides on the rim."""
    view, state, dial = board.system.view, board.director.shown, board.map_view.dial
    riders = (track_view.box_of(dial, rider) for rider in board.map_view.track.riders)
    pieces = [*view.bodies(state.orbits).values(), *view.fittings(state.orbits), view.sun, *board.traffic]
    hand = view.around(dial.point(state.now), _HAND)
    return Obstacles([*_panels(board), *board.notes, *board.covers, *riders], [*pieces, hand])


def _draw(panel: Panel, speech: Speech, from_the_right: bool, tail: float | None) -> None:
    fill(panel, shapes.speech_bubble(speech, from_the_right) if tail is None else shapes.plate_bubble(speech, tail))


def rival_parts(gate: Gate[Plutocracy], board: VoyageBoard[Plutocracy]) -> list[Component]:
    return [RivalTalk(gate, board)] if any(seat.rival for seat in gate.flow.match.seats) else []
