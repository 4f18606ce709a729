"""The set that elections and ceremonies share: one world in close-up, a heading, a verdict and the standing.

With people on several sides of a table it plays in the round, and all words go to a caption at each person's edge.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from game.rules.board import BODIES
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.text.names import name
from game.ui.board.plutocracy import captions
from game.ui.board.plutocracy.captions import Holding, Telling
from game.ui.board.staging import CAMERA_SECONDS
from game.ui.board.voyage.rim import at_the_stations, for_each_reader
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import frames, prompts
from game.ui.toolkit.geometry import Box, Place, Point, ease, lob
from game.ui.toolkit.panel import CENTRE, RIGHT, Icon, Item, Panel, Word
from sprites import theme
from sprites.marks import Picture
from sprites.space import Body, Glow, Rays
from sprites.text import DISPLAY
from sprites.theme import Colour

FLYING: Final = 0.7
"""Seconds that a Councilor takes to reach the standing."""
_PLATE: Final = (300, 116)
_LIST_ROW: Final = 84
_ONE_AFTER_ANOTHER: Final = 0.13
_FLYER: Final = 72
_FLANK: Final = 480
"""In the round, how far from the middle the programme lies on both sides."""
_STOP: Final = (170, 84)


class Set(NamedTuple):
    """Where the parts lie."""

    size: Point
    planet: Point
    diameter: float
    heading: Box
    verdict: Box
    standing: Box
    programme: Box | None


_WIDE: Final = Set(
    size=(1840, 1000),
    planet=(920, 570),
    diameter=400,
    heading=Box(420, 0, 1000, 124),
    verdict=Box(550, 800, 740, 156),
    standing=Box(1520, 250, _PLATE[0], 4 * _PLATE[1] + 3 * theme.PAD),
    programme=Box(20, 250, 330, 512),
)
_NARROW: Final = Set(
    size=(1040, 980),
    planet=(520, 470),
    diameter=300,
    heading=Box(20, 0, 1000, 124),
    verdict=Box(150, 664, 740, 156),
    standing=Box(0, 850, 1040, _PLATE[1]),
    programme=None,
)
"""For a table's short side."""
_NO_ROOM: Final = Box(0, 0, 0, 0)
_ROUND: Final = Set((640, 640), (320, 320), 310, _NO_ROOM, _NO_ROOM, _NO_ROOM, None)


class Entry(NamedTuple):
    """A line of the programme."""

    title: Sequence[Item]
    winners: Sequence[str]
    now: bool


class Gain(NamedTuple):
    """Councilors who set out from the world at a time of the show."""

    player: int
    councilors: int
    time: float

    def departures(self) -> list[float]:
        return [self.time + _ONE_AFTER_ANOTHER * place for place in range(self.councilors)]


class ElectionScene:
    def __init__(self, scene: Scene[Plutocracy], held: Sequence[int], gains: Sequence[Gain]) -> None:
        """`held` has each player's Councilors before the gains."""
        self._scene = scene
        self._maker = scene.staging.maker
        self._held = held[:]
        self._gains = gains
        self._state = scene.state
        for gain in gains:
            self.at(gain.time + FLYING, partial(self._arrive, gain))

    @property
    def in_the_round(self) -> bool:
        return self._scene.layout.all_round

    @property
    def set(self) -> Set:
        if self.in_the_round:
            return _ROUND
        upright = Place(self._scene.staging.context.stage.box, self._scene.facing).inside
        return _WIDE if upright.w >= _WIDE.size[0] else _NARROW

    @property
    def frame(self) -> Place:
        context, facing = self._scene.staging.context, self._scene.facing
        if self.in_the_round:
            return Place.around(context.stage.box.centre, *_ROUND.size, 0)
        room = context.stage.box if self._scene.layout.table else context.stage.box.cut_bottom(prompts.HEIGHT)[1]
        upright, (width, height) = Place(room, facing).inside, self.set.size
        scale = min(context.preferences.magnify, upright.w / width, upright.h / height)
        return Place.around(room.centre, width, height, facing, scale)

    def look_at(self, body: int, seconds: float = CAMERA_SECONDS) -> None:
        scene, frame = self._scene, self.frame
        zoom = self.set.diameter * frame.scale / (scene.system.view.diameter(body) * scene.system.view.projection.scale)
        shot = scene.staging.camera.shot_with(lambda: scene.system.body_at(body), zoom, frame.to_stage(self.set.planet))
        scene.staging.close_in(shot, seconds)

    def backdrop(self, body: int, light: float) -> Panel:
        """Where the camera must keep still, the world comes to the front by itself."""
        scene, frame = self._scene, self.frame
        panel, at = self._maker.live("backdrop"), frame.to_stage(self.set.planet)
        if light > 0:
            panel.add(Rays(at, opacity=light))
        if scene.staging.camera.shot is None:
            size = scene.system.view.diameter(body) * scene.system.view.projection.scale
            panel.projection = panel.projection and panel.projection._replace(
                zoom=self.set.diameter * frame.scale / size
            )
            panel.add(Body(BODIES[body], at, size, scene.staging.seconds / 20))
        return panel

    def panels(
        self, age: float, tell: Callable[[], Telling], entries: Sequence[Entry], verdict_shows: float
    ) -> list[Panel]:
        """All but the world and what stands round it. `tell` is asked in each reader's language."""
        if self.in_the_round:
            return [*self._flanks(entries), *self._at_the_edges(age, tell, verdict_shows > 0), self._flyers(age)]
        maker, frame, (title, words, rows, colour) = self._maker, self.frame, tell()
        verdict = maker.kept("gala-verdict", frame.part(self.set.verdict), _draw_verdict, rows, colour)
        return [
            maker.kept("gala-heading", frame.part(self.set.heading), _draw_heading, title, words),
            *[verdict.faded(verdict_shows)] * (verdict_shows > 0),
            *self._programme(entries),
            *self._standing(age),
            self._flyers(age),
        ]

    @property
    def _edges(self) -> list[Place]:
        return at_the_stations(self._scene.staging.context.stage.box, self._scene.layout, captions.SIZE, _PLATE)

    def _at_the_edges(self, age: float, tell: Callable[[], Telling], with_verdict: bool) -> list[Panel]:
        staging, edges = self._scene.staging, self._edges
        holdings = {
            player: Holding(self._state.players[player], count, count - self._held[player])
            for player, count in enumerate(self.counts(age))
        }
        standing = [holdings[player] for player in self._ranked(age)]

        def caption(reader: int) -> Panel:
            facts = tell() if with_verdict else tell()._replace(verdict=()), standing, holdings.get(reader)
            return self._maker.kept(f"gala-edge{reader}", edges[reader], captions.draw_caption, *facts)

        plates = [
            self._maker.kept(f"gala-standing{player}", edges[player], _draw_standing, *holdings[player])
            for player in self._ranked(age)
            if player not in staging.edges
        ]
        return [*plates, *for_each_reader(staging, caption)]

    def _flanks(self, entries: Sequence[Entry]) -> list[Panel]:
        """The programme in pictures, once for each long side."""
        panels = []
        for side in (0, 2):
            frame = Place(self.frame.box, side)
            x, y = frame.inside.centre
            box = Box.around((x - _FLANK, y), _STOP[0], _STOP[1] * len(entries) + 2 * theme.GAP)
            panels.append(self._maker.kept(f"gala-programme{side}", frame.part(box), _draw_stops, entries))
        return panels

    def counts(self, age: float) -> list[int]:
        counts = list(self._held)
        for gain in self._gains:
            counts[gain.player] += sum(age >= departure + FLYING for departure in gain.departures())
        return counts

    def _ranked(self, age: float) -> list[int]:
        """The best first. Equals keep the order of their seats, which gives nothing away."""
        counts = self.counts(age)
        staying = [player for player, status in enumerate(self._state.status) if status != t.REMOVED]
        return sorted(staying, key=lambda player: -counts[player])

    def _plates(self, age: float) -> dict[int, Box]:
        staying = self._ranked(age)
        room, share = self.set.standing, len(staying) / 4
        if room.w > room.h:
            cells = Box.around(room.centre, room.w * share, room.h).columns(len(staying))
        else:
            cells = Box.around(room.centre, room.w, room.h * share).rows(len(staying), theme.PAD)
        glide = self._scene.staging.glides.toward
        ranked = zip(staying, cells, strict=True)
        return {
            player: Box(glide((self, player, "x"), cell.x), glide((self, player, "y"), cell.y), cell.w, cell.h)
            for player, cell in ranked
        }

    def _programme(self, entries: Sequence[Entry]) -> list[Panel]:
        if (room := self.set.programme) is None:
            return []
        box = Box.around(room.centre, room.w, _LIST_ROW * len(entries) + 2 * theme.PAD)
        return [self._maker.kept("gala-programme", self.frame.part(box), _draw_programme, entries)]

    def _standing(self, age: float) -> list[Panel]:
        frame, counts, plates = self.frame, self.counts(age), self._plates(age)
        panels = []
        for player, box in plates.items():
            facts = self._state.players[player], counts[player], counts[player] - self._held[player]
            place = frame.part(box._replace(x=0, y=0))
            plate = self._maker.kept(f"gala-standing{player}", place, _draw_standing, *facts)
            x, y = frame.part(box).box.centre
            panels.append(plate.moved((x - place.box.centre[0], y - place.box.centre[1])))
        return panels[::-1]

    def _home_of(self, player: int, age: float) -> Place:
        """Where a player's Councilors fly to."""
        if not self.in_the_round:
            return self.frame.part(self._plates(age)[player])
        edge = self._edges[player]
        return edge.part(captions.own_count(edge.inside)) if player in self._scene.staging.edges else edge

    def _flyers(self, age: float) -> Panel:
        flyers, frame = self._maker.live("effects/councilors"), self.frame
        for gain in () if self._scene.staging.reduced_motion else self._gains:
            for share in ((age - departure) / FLYING for departure in gain.departures()):
                if 0 <= share < 1:
                    home = self._home_of(gain.player, age)
                    goal, arc = frame.from_stage(home.box.centre), 0 if self.in_the_round else 170
                    at = frame.to_stage(lob(self.set.planet, goal, ease(share) * share, arc))
                    flyers.add(Glow(at, 170, theme.CORPORATIONS[self._state.players[gain.player]]))
                    flyers.add(Picture("councilor", at, _FLYER, turns=home.turns))
        return flyers

    def _arrive(self, gain: Gain) -> None:
        staging = self._scene.staging
        at = self._home_of(gain.player, gain.time).box.centre
        staging.sound("councilor", at)
        staging.rumble(0.6, 0.2, gain.player)
        staging.in_front.particles.burst(at, theme.CORPORATIONS[self._state.players[gain.player]], 12, 420)

    def at(self, seconds: float, action: Callable[[], object]) -> None:
        self._scene.staging.timeline.after(seconds, action)

    def sparkle(self, point: Point, colour: Colour) -> None:
        self._scene.staging.in_front.particles.burst(self.frame.to_stage(point), colour, 44, 420)


def _draw_heading(panel: Panel, title: str, words: str) -> None:
    panel.magnify = 1.0
    upper, rest = panel.area.cut_top(70)
    line, lower = rest.cut_top(14)
    panel.text(title, upper, 60, theme.GOLD, CENTRE, DISPLAY)
    frames.rule(panel, line.inset(120, 0))
    panel.text(words, lower, theme.BODY, align=CENTRE)
    panel.topic(panel.area, lambda: (title, words))


def _draw_verdict(panel: Panel, rows: Sequence[Sequence[Item]], colour: Colour) -> None:
    panel.magnify = 1.0
    box = panel.area.cut_top(24 + 44 * len(rows))[0]
    frames.deco(panel, box, colour, 2)
    for index, (items, cell) in enumerate(zip(rows, box.inset(24, 12).rows(len(rows), 0), strict=True)):
        panel.row(items, cell, 32 if index else 38, CENTRE)


def _draw_programme(panel: Panel, entries: Sequence[Entry]) -> None:
    panel.magnify = 1.0
    frames.deco(panel, panel.area, theme.OLD_GOLD)
    for entry, row in zip(entries, panel.area.inset(12, theme.PAD).rows(len(entries), 0), strict=True):
        if entry.now:
            panel.plate(row.inset(0, 5), theme.RAISED, theme.GOLD, thick=2)
        winners, title = row.inset(10, 0).cut_right(40 * len(entry.winners))
        panel.row(entry.title, title, theme.BODY)
        panel.row([Icon(winner) for winner in entry.winners], winners, 32, RIGHT)


def _draw_stops(panel: Panel, entries: Sequence[Entry]) -> None:
    panel.magnify = 1.0
    frames.deco(panel, panel.area, theme.OLD_GOLD)
    for entry, row in zip(entries, panel.area.inset(theme.GAP).rows(len(entries), 0), strict=True):
        if entry.now:
            panel.plate(row.inset(2), theme.RAISED, theme.GOLD, thick=2)
        picture, winners = row.inset(theme.GAP, 0).cut_left(56)
        panel.row(entry.title[:1], picture, 44, CENTRE)
        for winner, cell in zip(entry.winners, winners.columns(max(2, len(entry.winners)), 0), strict=False):
            panel.icon(winner, cell.centre, min(36, cell.w))


def _draw_standing(panel: Panel, corporation: str, councilors: int, gained: int) -> None:
    panel.magnify = 1.0
    colour = theme.CORPORATIONS[corporation]
    frames.deco(panel, panel.area, colour, 2, theme.mix(theme.PANEL, colour, 0.08))
    upper, lower = panel.area.inset(16, 8).cut_top(42)
    panel.row([Icon(corporation), 2, Word(name(corporation), colour, DISPLAY)], upper, 32, CENTRE)
    panel.row([Icon("councilor", share=0.8), Word(str(councilors), theme.GOLD)], lower, 52, CENTRE)
    panel.row([Word(f"+{gained}", theme.GOOD)] * bool(gained), lower, theme.BODY, RIGHT)
