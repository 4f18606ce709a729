"""The star map in the world's coordinates: the table, stars, fleets and the course in hand."""

from collections.abc import Iterator
from math import cos, sin, tau
from typing import Final

from game.rules.empire import cards, events
from game.rules.empire.cards import EVENTS, HOME
from game.rules.empire.legality import PASS
from game.ui.board.empire import territory
from game.ui.board.empire.fleets import Places
from game.ui.board.empire.layout import MapStar
from game.ui.board.empire.scenes import EmpireScene
from game.ui.board.empire.selection import Selection
from game.ui.toolkit import Panel, Point, ease
from sprites import space, theme
from sprites.canvas import DrawCommand
from sprites.lights import Halo
from sprites.marks import Gilded, Picture
from sprites.space import Body, Glow

STAR_COLOURS: Final[dict[str, theme.Colour]] = {
    "tau-ceti": (255, 214, 130),
    "cygnus": (150, 190, 255),
    "wolf-359": (255, 120, 96),
    "proxima": (255, 150, 110),
    "sirius": (190, 220, 255),
    "procyon": (255, 240, 190),
    "epsilon-eridani": (255, 180, 96),
    "canopus": (255, 232, 160),
    "polaris": (170, 240, 255),
    "galaxys-edge": (214, 160, 255),
}
_RING: Final = 50
_SUN_BEARING: Final = -2.4
HOME_SIZE: Final = 104
_CHOICE_THICK: Final = 5
_CHOICE_RADII: Final = (62, 124)
"""Of the ring round a chosen star, and round the Home World."""
_CHOICE_COLOURS: Final = (theme.IVORY, theme.MUTED)
"""For a move that is allowed, and one that is not."""


def _round(at: Point, angle: float, across: float, down: float) -> Point:
    return at[0] + cos(angle) * across, at[1] + sin(angle) * down


def panels(scene: EmpireScene, selection: Selection | None) -> list[Panel]:
    maker, camera = scene.staging.maker, scene.staging.camera
    places = scene.places()
    sky = maker.live("sky", camera.projection)
    sky.add(*territory.table(scene.layout))
    # The lamps drift homeward, like the tribute.
    drift = -0.6 * scene.staging.seconds % 1
    for star in scene.stars[1:]:
        if share := _grown(scene, star):
            sky.add(territory.lamps(territory.way_to(scene.layout, star), territory.COLOUR, drift, share))
    for index, star in enumerate(scene.stars):
        sky.add(*_star(scene, star, index))
    traffic = maker.live("traffic", camera.for_pieces)
    if selection:
        traffic.add(*_course(scene, selection, places))
    traffic.add(*_traffic(scene, places))
    return [sky, traffic]


def later_art() -> Iterator[DrawCommand]:
    """What a new game does not show yet, for preloading."""
    yield from (territory.mount(kind, (0, 0)) for kind in ("hostile", "held"))
    yield from (territory.globe(system, (0, 0)) for system in STAR_COLOURS)
    yield from (Halo((0, 0), radius, _CHOICE_THICK, colour) for radius in _CHOICE_RADII for colour in _CHOICE_COLOURS)


def leave_trails(scene: EmpireScene) -> None:
    for fleet in scene.fleets:
        for ship in range(fleet.ships if fleet.under_way else 0):
            at = fleet.place(scene.places(), ship, scene.staging.seconds, ahead=-0.03)
            scene.staging.on_board.particles.trail(at, fleet.colour)


def _grown(scene: EmpireScene, star: MapStar) -> float:
    """How far the empire has reached out to a star."""
    event = scene.director.event
    held = star.system in scene.state.held
    changing = isinstance(event, events.Conquered | events.Lost) and event.system == star.system
    if event and changing and not scene.staging.reduced_motion:
        share = min(1.0, 1.4 * (scene.director.progress(type(event)) or 0))
        return share if held else 1 - share
    return float(held)


def _star(scene: EmpireScene, star: MapStar, index: int) -> Iterator[DrawCommand]:
    at, seconds = star.at, scene.staging.seconds
    if star.system == HOME:
        yield Glow(at, 190, theme.mix(theme.DANGER if scene.home_fallen else territory.COLOUR, theme.SPACE, 0.3))
        yield Body("mars" if scene.home_fallen else "earth", at, HOME_SIZE, seconds / 40)
        return
    if not star.system:
        yield territory.mount("sealed", at)
        yield space.Star(at, 52 + 4 * round(2 * sin(seconds * 1.3 + index)), theme.MUTED)
        return
    held = ease(2 * _grown(scene, star) - 1)
    if held < 1:
        yield territory.mount("hostile", at, min(1.0, 2 - 2 * held))
    if held:
        yield territory.mount("held", at, held)
    event, opened = scene.director.event, 1.0
    if isinstance(event, events.Explored) and event.system == star.system:
        opened = ease(2 * (scene.director.progress(events.Explored) or 0))
        yield territory.mount("sealed", at, 1 - opened)
    yield territory.globe(star.system, at, scene.frame.turns)._replace(opacity=opened)
    sun = _round(at, _SUN_BEARING + 0.2 * sin(seconds * 0.4 + index * 2), _RING, _RING)
    yield space.Star(sun, 76 + 4 * round(2 * sin(seconds * 0.9 + index * 2)), STAR_COLOURS[star.system])


def _traffic(scene: EmpireScene, places: Places) -> Iterator[DrawCommand]:
    """Fleets and fighting."""
    seconds, event = scene.staging.seconds, scene.director.event
    fighting = isinstance(event, events.Attack | events.Threatened | events.CombatRolled)
    start = scene.duel.start if scene.duel and fighting else None
    for fleet in scene.fleets:
        attacking = isinstance(start, events.Attack) or (start is not None and fleet is scene.raiders)
        if attacking and not fleet.under_way and not scene.staging.reduced_motion:
            yield from fleet.bolts(places, seconds)
        yield from fleet.marks(places, seconds)
    if isinstance(start, events.Threatened) and EVENTS[start.threat].kind == cards.REVOLT:
        rising = None if scene.staging.reduced_motion else scene.director.progress(events.Threatened)
        rise = 1.0 if rising is None else ease(2 * rising)
        for flame in range(6):
            at = _round(places[start.system], flame * tau / 6 + seconds * 0.6, 72 * rise, 58 * rise)
            yield Glow(at, 80, theme.DANGER)
            yield Picture("revolt", at, 38 + 2 * round(2 * sin(seconds * 7 + flame * 2)), turns=scene.frame.turns)


def _course(scene: EmpireScene, selection: Selection, places: Places) -> Iterator[DrawCommand]:
    """A ring with pointers round the chosen star, and lamps along the way to it."""
    move, seconds = selection.move, scene.staging.seconds
    goal = HOME if move == PASS else move.name
    if move.verb not in ("pass", "explore", "attack") or goal not in places:
        return
    colour = _CHOICE_COLOURS[bool(selection.preview.why_not(move))]
    if star := next((star for star in scene.stars[1:] if star.at == places[goal]), None):
        yield territory.lamps(territory.way_to(scene.layout, star), colour, 1.4 * seconds % 1)
    radius = _CHOICE_RADII[goal == HOME]
    yield Halo(places[goal], radius, _CHOICE_THICK, colour)
    reach = radius + 16 + 3 * sin(seconds * 4)
    for turns in (0, 2):
        at = _round(places[goal], (turns + 2) * tau / 4, reach, reach)
        yield Gilded("pointer", at, 32, colour, (turns + scene.frame.turns) % 4)
