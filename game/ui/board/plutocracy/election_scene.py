"""The scene that elections and ceremonies share: one world in close-up, a heading, a verdict and the standing.

At a table it plays in the round, with a caption at each person's edge, unless everybody sits at one long side.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import dist
from typing import Final, NamedTuple

from game.rules.board import BODIES
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.ui.board.plutocracy import hall, rotunda, show_cards
from game.ui.board.plutocracy.show_cards import LONGEST_REPORT, Holding, ProgrammeItem, Report
from game.ui.board.staging import CAMERA_SECONDS
from game.ui.board.voyage.scenes import Scene, Show
from game.ui.board.voyage.seat_areas import cards_at_the_edges, room_between
from game.ui.toolkit import CENTRE, Box, Panel, Place, Point, ease, lerp, lob, prompts
from game.ui.toolkit.widgets import Widget, fill, hug
from sprites import theme
from sprites.fading import Faded
from sprites.marks import Picture
from sprites.pieces import Piece
from sprites.prefetch import Upcoming
from sprites.space import Body, Glow, Rays

FLYING: Final = 0.7
"""Seconds that a Councilor takes to reach the standing."""
_ONE_AFTER_ANOTHER: Final = 0.13
_PLATE_WIDTH: Final = 340
_CAPTION_WIDTH: Final = 860

_FRONT: Final = (1840, 1016)
"""The frame of a scene that is seen from one side. The world and the rooms for the cards lie in it."""
_WORLD: Final = (920, 530)
_DIAMETER: Final = 400
_HEADING: Final = Box(0, 50, 380, 200)
_PROGRAMME: Final = Box(0, 260, 380, 480)
_VERDICT: Final = Box(240, 812, 1360, 200)
_STANDING: Final = (1670, _PROGRAMME.y)
"""The middle of its top."""

_RING: Final = 330
"""In the round: the rotunda's radius, where the captions leave room for it."""
_PRICE_TAGS: Final = 0.47
_FLANK: Final = 490
"""How far from the middle the programme lies."""
_FLANK_ROOM: Final = (400, 720)


class SceneLayout(NamedTuple):
    frame: Place
    world: Point
    """In the frame."""
    diameter: float
    plate: Point
    """The size of a plate of the standing."""
    ring: float = 0
    edges: Sequence[Place] = ()
    """In the round, for each person the place of their caption, and for the computer that of its plate."""


class CouncilorAward(NamedTuple):
    """Councilors who set out from the world at a time of the scene."""

    player: int
    councilors: int
    time: float

    def departures(self) -> list[float]:
        return [self.time + _ONE_AFTER_ANOTHER * place for place in range(self.councilors)]


def _lay_out(scene: Scene[Plutocracy]) -> SceneLayout:
    staging, layout, stage = scene.staging, scene.layout, scene.staging.context.stage.box
    somebody = Holding(t.CORPORATIONS[0], 0, 0, scene.portrait(0))
    plate = staging.size_of(show_cards.standing_plate(somebody), _PLATE_WIDTH)
    if not (layout.all_round or scene.facing % 2):
        room = stage if layout.table else stage.cut_bottom(prompts.HEIGHT)[1]
        return SceneLayout(Place.around(room.centre, *_FRONT, scene.facing), _WORLD, _DIAMETER, plate)
    caption = staging.size_of(show_cards.caption(LONGEST_REPORT, [], somebody), _CAPTION_WIDTH)
    edges = cards_at_the_edges(stage, layout.stations, [caption if area.dock else plate for area in layout.stations])
    room = room_between(stage, edges)
    reach = min(stage.centre[1] - room.y, room.bottom - stage.centre[1])
    ring = min(_RING, reach - theme.GAP)
    frame = Place.around(stage.centre, 0, 0, 0 if layout.all_round else scene.facing)
    return SceneLayout(frame, (0, 0), 0.94 * ring, plate, ring, edges)


def _draw(panel: Panel, make: Callable[..., Widget], *facts: object) -> None:
    fill(panel, make(*facts))


def _draw_shrunk(panel: Panel, width: float, anchor: float, make: Callable[..., Widget], *facts: object) -> None:
    hug(panel, make(*facts), width * panel.magnify, (anchor, anchor))


class ElectionScene:
    def __init__(
        self, scene: Scene[Plutocracy], seconds: float, held: Sequence[int], awards: Sequence[CouncilorAward]
    ) -> None:
        """`held` has each player's Councilors before the awards."""
        self._scene = scene
        self.time = scene.staging.timeline.animate(seconds)
        self._maker = scene.staging.maker
        self._held = held[:]
        self._awards = awards
        self._state = scene.state
        self._arrivals = [(award.player, time + FLYING) for award in awards for time in award.departures()]
        for award in awards:
            scene.staging.timeline.after(award.time + FLYING, partial(self._arrive, award))

    def begin(self, panels: Callable[[], list[Panel]], subject: Callable[[], int]) -> None:
        self._scene.put_on(Show(self.time, panels, subject, arrange=self.arrange))
        self._scene.staging.timeline.after(self.time.seconds, self._scene.staging.pull_back)

    @property
    def layout(self) -> SceneLayout:
        facts = self._scene.layout, self._scene.staging.context.stage.box
        return self._maker.cached("show", facts, partial(_lay_out, self._scene))

    def _wide_diameter(self, body: int) -> float:
        view = self._scene.system.view
        return view.diameter(body) * view.projection.scale

    def look_at(self, body: int, seconds: float = CAMERA_SECONDS) -> None:
        staging, layout = self._scene.staging, self.layout
        zoom, at = layout.diameter / self._wide_diameter(body), layout.frame.to_stage(layout.world)
        staging.close_in(staging.camera.shot_with(partial(self._scene.system.body_at, body), zoom, at), seconds)

    def backdrop(self, body: int, light: float) -> Panel:
        """Rays of light. Where the camera must keep still, it also has the world, enlarged."""
        staging, layout, size = self._scene.staging, self.layout, self._wide_diameter(body)
        panel, at = self._maker.live("backdrop"), layout.frame.to_stage(layout.world)
        if light > 0:
            panel.add(Rays(at, opacity=light))
        if staging.camera.shot is None:
            panel.projection = panel.projection and panel.projection._replace(zoom=layout.diameter / size)
            panel.add(Body(BODIES[body], at, size, staging.seconds / 20))
        return panel

    @property
    def close_up(self) -> Place:
        return hall.place_on(self._scene.staging.context.stage.box, self._scene.facing)

    def chamber(self, sitting: hall.Sitting, alpha: float, before: str = "", after: str = "") -> list[Panel]:
        """Of the world in sight. A close-up dissolves out of that of the world `before`, and loads that `after`."""
        if self.layout.ring:
            return self._rotunda(sitting, alpha)
        place, ground = self.close_up, self._maker.live("show-hall")
        if before and alpha < 1:
            ground.add(hall.picture_of(before, place))
        picture = hall.picture_of(sitting.world, place, alpha)
        ground.add(picture if alpha > 0 else Upcoming([picture]))
        if after and alpha == 1:
            ground.add(Upcoming([hall.picture_of(after, place)]))
        staging, air = self._scene.staging, self._maker.live("effects/hall")
        air.add(*staging.in_a_hall.marks(staging.reduced_motion))
        floor = self._maker.kept("show-floor", place.part(hall.FLOOR), hall.draw_floor, sitting)
        return [ground, floor.faded(alpha), air]

    def _rotunda(self, sitting: hall.Sitting, alpha: float) -> list[Panel]:
        layout, maker = self.layout, self._maker
        live, centre = maker.live("show-members"), layout.frame.to_stage(layout.world)
        diameter, tags = 2 * layout.ring, []
        floor = Piece(rotunda.PICTURE, centre, diameter), Picture(f"@{sitting.world}", centre, 0.36 * diameter)
        live.add(Faded([*floor, *hall.in_the_round(sitting, centre, diameter)], alpha))
        for seat in sitting.deciding:
            at = rotunda.thrones(centre, diameter, _PRICE_TAGS)[seat]
            place = Place.around(
                at, *hall.PRICE_TAG, rotunda.side_toward(centre, at), self._scene.staging.context.magnify
            )
            tags.append(maker.kept(f"show-price{seat}", place, hall.draw_price, seat).faded(alpha))
        return [live, *tags]

    def panels(self, report: Report, items: Sequence[ProgrammeItem], verdict_alpha: float) -> list[Panel]:
        """All but the world and what stands round it."""
        if self.layout.edges:
            report = report if verdict_alpha > 0 else report._replace(verdict=(), portrait="")
            return [*self._flanks(items), *self.captions(report)]
        kept, part = self._maker.kept, self.layout.frame.part
        verdict = kept("show-verdict", part(_VERDICT), _draw, show_cards.verdict, report)
        return [
            kept("show-heading", part(_HEADING), _draw_shrunk, 380, 0, show_cards.heading, report),
            *[verdict.faded(verdict_alpha)] * (verdict_alpha > 0),
            kept("show-programme", part(_PROGRAMME), _draw_shrunk, 340, 0, show_cards.programme, items, True),
            *(self._plate(player) for player in reversed(self._ranked())),
            self._flyers(),
        ]

    def captions(self, report: Report) -> list[Panel]:
        """In the round: what lies at the edges, and the Councilors who fly there."""
        staging, ranked, edges = self._scene.staging, self._ranked(), self.layout.edges
        standing = [self._holding(player) for player in ranked]
        panels = [self._plate(player) for player in ranked if player not in staging.viewers.seated]
        for reader in staging.viewers.seated:
            own = self._holding(reader) if reader < len(self._held) else None
            facts = show_cards.caption, report, standing, own
            panels.append(staging.maker_for(reader).kept(f"show-edge{reader}", edges[reader], _draw, *facts))
        return [*panels, self._flyers()]

    def _flanks(self, items: Sequence[ProgrammeItem]) -> list[Panel]:
        """The programme in pictures for each long side, or beyond the world in words for a single short side."""
        frame = self.layout.frame
        if self._scene.layout.all_round:
            room = Box.around((-_FLANK, 0), *_FLANK_ROOM)
            places, width = [Place(frame.box, side).part(room) for side in (0, 2)], 170
        else:
            places, width = [frame.part(Box.around((0, -_FLANK - 100), *_FLANK_ROOM))], 330
        facts = width, CENTRE, show_cards.programme, items, len(places) == 1
        return [self._maker.kept(f"show-programme{place.turns}", place, _draw_shrunk, *facts) for place in places]

    def _holding(self, player: int) -> Holding:
        age = self.time.age
        gained = sum(who == player and time <= age for who, time in self._arrivals)
        return Holding(self._state.players[player], self._held[player] + gained, gained, self._scene.portrait(player))

    def _ranked(self) -> list[int]:
        """The best first. Equals keep the order of their seats, which gives nothing away."""
        staying = [player for player, status in enumerate(self._state.status) if status != t.REMOVED]
        return sorted(staying, key=lambda player: -self._holding(player).councilors)

    def arrange(self) -> None:
        """A plate of the standing slides past those that it overtakes."""
        for rank, player in enumerate(self._ranked()):
            self._scene.staging.glides.aim((self, player), rank)

    def _plate_place(self, player: int) -> Place:
        layout, ranked = self.layout, self._ranked()
        if layout.edges:
            return layout.edges[player]
        rank = self._scene.staging.glides.value((self, player), ranked.index(player))
        y = _STANDING[1] + layout.plate[1] / 2 + rank * (layout.plate[1] + theme.GAP)
        return layout.frame.part(Box.around((_STANDING[0], round(y)), *layout.plate))

    def _plate(self, player: int) -> Panel:
        facts = show_cards.standing_plate, self._holding(player)
        return self._maker.kept(f"show-standing{player}", self._plate_place(player), _draw, *facts)

    def _goal_of(self, player: int) -> Place:
        """Where a player's Councilors fly to."""
        place = self._plate_place(player)
        in_a_caption = self.layout.edges and player in self._scene.staging.viewers.seated
        return place.part(place.inside.inset(14).cut_left(show_cards.OWN_WIDTH)[0]) if in_a_caption else place

    def _flyers(self) -> Panel:
        flyers, layout = self._maker.live("effects/councilors"), self.layout
        for award in () if self._scene.staging.reduced_motion else self._awards:
            for share in ((self.time.age - departure) / FLYING for departure in award.departures()):
                if 0 <= share < 1:
                    goal, arc = self._goal_of(award.player), 0 if layout.edges else 170
                    end = layout.frame.from_stage(goal.box.centre)
                    # In the round they set out from the rim of the dais, and leave the winner's face clear.
                    start = lerp(layout.world, end, 0.55 * layout.ring / dist(layout.world, end))
                    at = layout.frame.to_stage(lob(start, end, ease(share) * share, arc))
                    flyers.add(Glow(at, 170, theme.CORPORATIONS[self._state.players[award.player]]))
                    flyers.add(Picture("councilor", at, 72, turns=goal.turns))
        return flyers

    def _arrive(self, award: CouncilorAward) -> None:
        staging, at = self._scene.staging, self._goal_of(award.player).box.centre
        staging.sound("councilor", at)
        staging.rumble(0.6, 0.2, award.player)
        staging.in_front.particles.burst(at, theme.CORPORATIONS[self._state.players[award.player]], 12, 420)

    def sparkle(self, point: Point, colour: theme.Colour) -> None:
        self._scene.staging.in_front.particles.burst(self.layout.frame.to_stage(point), colour, 44, 420)
