"""The five ships. Each is built at the origin, and gives back its finish, which knows its nozzles."""

from itertools import pairwise
from math import cos, pi, sin

from tools.art import materials, shapes
from tools.art.shapes import Outline
from tools.art.subjects.pieces import devices, kit
from tools.art.subjects.pieces.coachwork import Body, Finish, Wing, wings


def _cabin(finish: Finish, span: tuple[float, float], width: float, height: float, z: float, panes: int) -> None:
    """A teardrop deckhouse with lit windows, and a glazed bridge at its blunt end."""
    tail, nose = span
    shape = ((0, 0.1), (0.25, 0.62), (0.6, 0.98), (0.82, 0.94), (0.95, 0.55), (1, 0.05))
    cabin = Body([(tail + (nose - tail) * at, width * size, height * size, z) for at, size in shape], finish, 0, 2.4)
    cabin.skin(finish.paint)
    cabin.windows((tail + (nose - tail) * 0.25, tail + (nose - tail) * 0.72), panes, (0.32, 0.66))
    cabin.windows((tail + (nose - tail) * 0.76, nose - 0.3), 3, (0.2, pi / 2), finish.glass)
    cabin.rail((tail, tail + (nose - tail) * 0.76), pi / 2, 0.5)


def _prow(body: Body, finish: Finish, start: float) -> None:
    body.skin(finish.brass, (start, body.ends[1]), 0.15)
    for back in (0, 1.6, 3.2):
        body.band(start - back, 0.4 - back / 20)


def _deck(finish: Finish, half: Outline, z: float, height: float, made_of: object) -> None:
    """One step of the dreadnought: sloping sides, a brass cornice, and a row of lights."""
    outline = [*half, *((x, -y) for x, y in reversed(half) if y)]
    top = [(x - 0.025 * (x + 20), y * 0.94, z + height) for x, y in outline]
    shapes.loft([[(x, y, z) for x, y in outline], top], made_of, bevel=0.3)
    shapes.tube(top, 0.42, finish.brass, closed=True)
    for side in kit.SIDES:
        for (ax, ay), (bx, by) in pairwise(half):
            count = int(abs(bx - ax) / 2.6)
            for share in kit.steps(0, 1, count + 2)[1:-1]:
                x, y = ax + (bx - ax) * share, (ay + (by - ay) * share) * side
                shapes.box(
                    (1.1, 1.0, height * 0.42),
                    finish.lamp,
                    (x - 0.012 * (x + 20), y * 0.97 - side * 0.2, z + height * 0.28),
                )


def imperial() -> Finish:
    """A dreadnought: a stepped wedge, with a skyscraper for a bridge."""
    finish = Finish((150, 120, 255), (60, 42, 150), 0.5)
    hull = Body(
        [(-42, 12, 6, -2), (-25, 15, 8.5, -2), (5, 12.5, 8, -2), (32, 6, 5, -1.4), (52, 0.2, 0.3, 0)], finish, 0, 1.6
    )
    hull.skin(finish.paint)
    hull.panel(finish.second, (-42, 38), (-pi / 2, -0.55))
    hull.rail((-42, 38), -0.55)
    hull.rail((-42, 40), 0, 0.55)
    hull.rail((16, 40), pi / 2, 0.7)
    hull.seams(-30, -16, -2, 12, 28)
    hull.portholes((13.5, 34), 7, 0.42, 0.75)
    hull.door(6, (0.1, 0.95))
    _prow(hull, finish, 40)
    for step, (nose, tail, reach) in enumerate(((26, -34, 21), (2, -40, 29), (-17, -47, 37))):
        for side in kit.SIDES:
            plan = [(nose, 6), (tail + 9, reach), (tail - 2, reach), (tail + 6, 6)]
            outline = [(x, y * side) for x, y in plan[::side]]
            z = -2.2 - step * 1.5
            shapes.prism(outline, 1.5, finish.second if step == 1 else finish.paint, (0, 0, z), 0.3)
            shapes.tube([(x, y, z + 1.3) for x, y in outline], 0.55, finish.brass, closed=True)
            kit.limb((tail - 3, reach * side, z + 1), (tail + 15, reach * side, z + 1), (1.4, 0.4), finish.brass)
    _deck(finish, [(22, 0), (2, 7.5), (-38, 10)], 2, 5.5, finish.paint)
    _deck(finish, [(4, 0), (-7, 5.6), (-35, 7)], 7.5, 4, finish.second)
    _deck(finish, [(-9, 0), (-15, 4), (-32, 4.6)], 11.5, 3.6, finish.paint)
    for x, height in ((-18.5, 5), (-23, 10), (-27.5, 6.5)):
        shapes.prism([(3, 0), (0, 2), (-3, 0), (0, -2)], height, finish.brass, (x, 0, 15), 0.3)
        shapes.lathe([(1.6, 0), (0, 4)], finish.brass, (x, 0, 15 + height), 4)
    for side in kit.SIDES:
        with kit.group((-23, 9.6 * side, 7), (pi / 2 - 0.25, 0, pi * (side > 0)), 4.6):
            devices.medallion("imperial")
        finish.engine((-49, 7 * side, -1), 5)
    return finish


def galactica() -> Finish:
    """A liner: a swallow, long in the wing and forked in the tail."""
    finish = Finish((244, 240, 232), (30, 52, 140), 0.15)
    hull = Body(
        [
            (-38, 4.5, 4.5, 1),
            (-20, 8, 8.4, 0.4),
            (6, 10.4, 11, 0),
            (28, 8.6, 9, -0.4),
            (43, 4, 4.2, -1),
            (52, 0.2, 0.2, -1.4),
        ],
        finish,
    )
    hull.skin(finish.paint)
    hull.panel(finish.second, (-38, 39), (0.08, 0.46))
    for angle in (0.08, 0.46):
        hull.rail((-38, 39), angle)
    hull.portholes((-11, 23), 10, 0.27, 1.05)
    hull.door(31, (-0.25, 0.72))
    hull.seams(-28, -13, 0, 14, 26)
    hull.emblem("galactica", -19, 0.27, 4.2)
    _prow(hull, finish, 42)
    _cabin(finish, (-18, 31), 5.4, 7, 7.4, 9)
    wings([(26, -8, 6, -4), (21, -3, 18, -4), (9, -7, 33, -2.5), (-8, -16, 43, 0), (-25, -25.5, 48, 2.5)], finish, 2, 7)
    wings([(-22, -37, 3, 1), (-34, -42, 11, 2.5), (-52, -52.5, 19, 4.5)], finish, 1, 3)
    Wing([(-10, -36, 0, 5), (-23, -37, 0, 14), (-33, -41, 0, 21), (-45, -45.5, 0, 25)], finish).build(4)
    finish.engine((-45, 0, 1), 5.4)
    return finish


def _annular_wing(finish: Finish) -> None:
    section = [(21.6, -9), (22.6, -9), (24, 3), (23.4, 7), (22.4, 7), (21.6, -9)]
    shapes.lathe(section, finish.paint, sides=72)
    shapes.lathe([(23.2, -4), (23.9, -4), (24.3, 1), (23.8, 1), (23.2, -4)], finish.second, sides=72)
    for radius, z in ((22.1, -9), (22.9, 7)):
        kit.hoop(radius, 0.75, finish.brass, (0, 0, z))


def cosmos() -> Finish:
    """A yacht: a spindle with a ring round its tail."""
    finish = Finish((250, 84, 160), (250, 232, 216))
    hull = Body(
        [
            (-40, 4, 4, 0),
            (-22, 7, 7.4, 0),
            (4, 10.6, 11.2, 0),
            (24, 10, 10.6, 0),
            (40, 5.4, 5.6, 0),
            (53, 0.15, 0.15, 0),
        ],
        finish,
    )
    hull.skin(finish.paint)
    hull.panel(finish.second, (-40, 39), (-pi / 2, -0.2))
    for start, angle in ((-40, -0.2), (-14, -0.38), (2, -0.56)):
        hull.rail((start, 39), angle)
    hull.portholes((-18, 7), 7, 0.34, 1.2)
    hull.door(31, (-0.2, 0.66))
    hull.seams(-30, -20, -7, 9, 25)
    hull.emblem("cosmos", 17, 0.3, 4.4)
    _prow(hull, finish, 42)
    _cabin(finish, (-8, 32), 5, 7, 7.6, 7)
    with kit.group((-33, 0, 0), (0, pi / 2, 0), (0.9, 1.6, 1.1)):
        _annular_wing(finish)
    for turn in (0, pi / 2, pi, -pi / 2):
        reach = 35 if sin(turn) ** 2 < 0.5 else 19
        ribs = [(-14, -37, 5), (-26, -39, reach * 0.62), (-31, -42, reach)]
        Wing([(lead, trail, out * cos(turn), out * sin(turn)) for lead, trail, out in ribs], finish, 1).build(3)
    finish.engine((-47, 0, 0), 5.2)
    return finish


def _pod(finish: Finish, y: float) -> None:
    pod = Body([(-40, 4.6, 4.6, -4), (-22, 7, 7, -4), (2, 7.4, 7.4, -4), (16, 5, 5, -4), (25, 0.2, 0.2, -4)], finish, y)
    pod.skin(finish.paint)
    pod.skin(finish.second, (-25, -3), 0.08)
    for x in (-25, -3):
        pod.band(x, 0.45)
    for start, angle in ((-38, 0.55), (-38, 0.2), (-38, -0.15)):
        pod.rail((start, -25), angle, 0.28)
    pod.portholes((1, 10), 3, 0.25, 0.95)
    pod.emblem("horizon", -14, 0.25, 4.2)
    pod.seams(-32)
    _prow(pod, finish, 17)
    Wing([(-18, -39, y, 0), (-29, -41, y, 8), (-43, -44, y, 14)], finish, 1.1).build(3)
    finish.engine((-47, y, -4), 5)


def horizon() -> Finish:
    """A freighter: a trimaran with two long pods."""
    finish = Finish((36, 170, 244), (240, 234, 220))
    hull = Body(
        [
            (-32, 0.4, 1, 6),
            (-16, 6.5, 7.5, 4),
            (10, 9.6, 11, 2),
            (32, 9, 10.4, 1.5),
            (46, 5, 6, 0.5),
            (52, 0.3, 0.4, 0),
        ],
        finish,
        0,
        2.5,
    )
    hull.skin(finish.paint)
    hull.panel(finish.second, (-30, 45), (-pi / 2, -0.16))
    for start, angle in ((-30, -0.16), (14, -0.32), (24, -0.48)):
        hull.rail((start, 45), angle)
    hull.portholes((-10, 17.5), 8, 0.36, 1.05)
    hull.door(24, (-0.1, 0.56))
    hull.windows((30, 42), 5, (0.14, 0.6))
    hull.seams(-16, -4, 8, 20, 28.5)
    _prow(hull, finish, 47)
    _cabin(finish, (-14, 33), 5, 6.6, 10, 9)
    Wing([(-6, -30, 0, 7), (-17, -31, 0, 17), (-33, -34, 0, 25)], finish).build(4)
    wings([(16, -18, 5, 1), (5, -21, 16, -1), (-3, -27, 27, -3)], finish, 2.2, 4)
    for side in kit.SIDES:
        _pod(finish, 27 * side)
    return finish


def raider() -> Finish:
    """A claw, with its blades swept forward."""
    finish = Finish((232, 44, 40), (44, 20, 30))
    finish.glass = materials.glow((255, 190, 60), 2)
    hull = Body([(-32, 6, 5, 0), (-18, 12, 9, 0), (2, 11, 8, 0), (18, 5, 4.5, -1), (30, 0.2, 0.2, -2)], finish, 0, 1.5)
    hull.skin(finish.paint)
    hull.windows((4, 15), 2, (0.7, pi / 2), finish.glass)
    for x in (-24, -17, -10):
        hull.skin(finish.second, (x, x + 4), 0.4)
    _prow(hull, finish, 22)
    wings([(2, -26, 6, 0), (0, -26, 18, 0), (4, -22, 30, -1)], finish, 2.4, 3)
    for side in kit.SIDES:
        blade = Body(
            [(-46, 0.2, 0.2, 0), (-20, 5.5, 4, 0), (6, 7, 4.5, 0), (30, 4, 2.8, 0), (52, 0.1, 0.1, 0)], finish, 0, 1.2
        )
        with kit.group((0, 30 * side, -1), (0, 0, -0.22 * side)):
            blade.skin(finish.paint)
            blade.skin(finish.brass, (28, 52), 0.2)
            blade.skin(finish.second, (-46, -24), 0.2)
            blade.rail((-24, 28), pi / 2, 0.5)
    Wing([(-2, -28, 0, 5), (-18, -29, 0, 13), (-38, -38.5, 0, 21)], finish).build(3)
    finish.engine((-40, 0, 0), 6.5)
    return finish


LINERS = {build.__name__: build for build in (imperial, galactica, cosmos, horizon, raider)}
