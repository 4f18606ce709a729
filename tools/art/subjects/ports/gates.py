"""The worlds' gates, each about 7 wide and 6 high around one doorway, and each at work on its world's goods."""

from bpy.types import Material

from sprites.theme import mix
from tools.art import materials
from tools.art.shapes import Point3, ball, box, lathe, prism, tube
from tools.art.subjects.ports import city, plants
from tools.art.subjects.ports.parts import (
    arc,
    arch,
    drum,
    fluted,
    frame,
    glazed,
    hoop,
    level,
    placed,
    polar,
    slab,
    spread,
    sunburst,
    upright,
    wires,
)
from tools.art.subjects.ports.port import Port


def doorway(port: Port, y: float = 0) -> None:
    """A corridor painted in false perspective, dark at its mouth so that a passenger shows against it."""
    with placed((0, y, 0)):
        for step in range(6):
            size = 0.78**step
            outline = [(x, z + 0.6 * (1 - size)) for x, z in arch(size, 1.6 * size)]
            hall = materials.glow(mix((70, 34, 26), (235, 160, 76), step / 5), 0.6)
            slab(outline, 0.01, hall, (0, -0.07 - step * 0.004, 0))
            wires([upright(outline, -0.1)], 0.03 * size, port.brass)
        frame(arch(1, 1.6), arch(1.16, 1.6), 0.3, port.brass, (0, -0.3, 0))
    port.mark("door", (0, -0.5, 0))
    port.lamp((-1, -3.2, 3.6), 190)


def _wheel(port: Port, radius: float, spokes: int) -> None:
    """Upright, and facing the camera."""
    wires([upright(arc(out, 0, 360, 41)) for out in (radius, radius * 0.8)], radius * 0.045, port.brass)
    wires([upright([(0, 0), tip]) for tip in arc(radius * 1.1, 0, 360, spokes + 1)], radius * 0.035, port.brass)
    ball(radius * 0.16, port.brass, sides=16)


def _bottle(port: Port, at: Point3, height: float) -> None:
    with placed(at):
        lathe([(0.36, 0), *((out, height + up) for out, up in arc(0.36, 0, 80, 6))], port.enamel, sides=20)
        for z in (0.15, height - 0.5):
            drum(0.38, 0.14, port.brass, (0, 0, z))
        drum(0.1, 0.3, port.brass, (0, 0, height + 0.3), 8)


def station(port: Port) -> None:
    """Earth's, with a clock."""
    for width, height, front in ((7.0, 3.0, 0.5), (5.4, 4.0, 0.25), (3.8, 4.7, 0.02), (2.2, 6.3, 0.1)):
        box((width, 3, height), port.stone, (0, front + 1.5, 0), 0.06)
        box((width + 0.16, 3.16, 0.13), port.brass, (0, front + 1.5, height - 0.05), 0.03)
        box((width + 0.1, 3.1, 0.5), port.lacquer, (0, front + 1.56, 0), 0.03)
    for side in (-1, 1):
        for x, y, top in ((2.3, 0.22, 3.5), (3.1, 0.47, 2.5)):
            grid = [upright([(side * x - 0.15, z), (side * x + 0.15, z)], y) for z in spread(0.8, top, 5)]
            glazed(grid, port.glazing, port.brass, 0.035)
        prism(fluted(0.22, 6), 4.3, port.stone, (side * 1.7, -0.15, 0))
        lathe([(0.22, 4), (0.32, 4.3), (0, 4.7)], port.brass, (side * 1.7, -0.15, 0), 8)
    sunburst(1.16, 1.5, 13, (port.brass, port.enamel), (0, -0.02, 1.9))
    with placed((0, -0.1, 5.2)):
        slab(arc(0.85, 0, 350, 36), 0.2, port.glazing)
        wires([upright(arc(0.87, 0, 360, 37))], 0.08, port.brass)
        hours = [upright([polar(0.6, angle), polar(0.78, angle)]) for angle in range(0, 360, 30)]
        wires([*hours, upright([polar(0.42, 150), (0, 0), polar(0.62, 30)], -0.03)], 0.04, port.lacquer)
    sunburst(0, 0.9, 9, (port.brass, port.enamel), (0, 0.3, 6.35))
    doorway(port)


def airlock(port: Port) -> None:
    """Mars's, between racks of oxygen bottles."""
    slab([(-2.9, 0), (2.9, 0), (2.0, 4.7), (-2.0, 4.7)], 3, port.stone, (0, 0.1, 0), 0.08)
    for width, z in ((4.4, 4.7), (3.2, 4.95)):
        box((width, 3.2, 0.25), port.trim, (0, 1.55, z), 0.05)
    with placed((0, 0, 1.9)):
        slab(arc(2.2, -60, 240), 0.3, port.trim, (0, -0.04, 0), 0.03)
        frame(arc(1.85, -90, 270), arc(2.25, -90, 270), 0.3, port.brass, (0, -0.06, 0))
        for x, z in arc(2.05, -45, 225, 15):
            ball(0.11, port.brass, (x, -0.1, z), 10)
        wires([upright(arc(1.72, -35, 215), -0.1)], 0.04, port.accent)
    for side in (-1, 1):
        for x, y, height in ((2.75, -0.4, 2.2), (3.5, -0.1, 1.7), (3.2, 0.7, 2.9)):
            _bottle(port, (side * x, y, 0), height)
        bend = [(side * (2.4 + x), 4.6 + z) for x, z in arc(0.8, 0, 90, 7)]
        tube(upright([(side * 3.2, 3.2), *bend, (0, 5.4)], 0.7), 0.09, port.brass)
    with placed((0, 0.7, 5.9)):
        city.flask(port, 0.7)
    doorway(port)


def foundry(port: Port) -> None:
    """Jupiter's, with a saw-toothed roof, cogs, and the diamond that it presses."""
    teeth = [(-3.4, 0), (3.4, 0), (3.4, 3), (2, 4.1), (2, 3), (-2, 3), (-2, 4.1), (-3.4, 3)]
    slab(teeth, 3, port.stone, (0, 0.5, 0), 0.06)
    tube(upright([*teeth[1:], teeth[0]], 0.5), 0.07, port.brass)
    for step, made_of in enumerate((port.trim, port.brass, port.lacquer)):
        half, peak = 1.9 - step * 0.22, 4.9 - step * 0.45
        gable = [(-half, 0), (half, 0), (half, peak - 1.6), (0, peak), (-half, peak - 1.6)]
        slab(gable, 1, made_of, (0, 0.1 - step * 0.06, 0), 0.04)
    wires([upright([(-1.2, z), (0, z + 1.2), (1.2, z)], -0.05) for z in (2.2, 2.5)], 0.035, port.accent)
    for side in (-1, 1):
        glazed(
            [upright([(side * x, z) for x in (2.2, 2.65, 3.1)], 0.45) for z in (0.6, 1.5, 2.4)],
            port.stained,
            port.lacquer,
            0.05,
        )
        with placed((side * 1.5, 0.9, 4.2)):
            _wheel(port, 1.05, 14)
    with placed((0, 0.2, 5.75)):
        profile = [(0.02, -0.9), (0.9, 0.2), (0.55, 0.65)]
        lathe(profile, materials.material((170, 226, 255), metallic=0.5, roughness=0.3), sides=8)
        wires([[(*polar(out, angle), z) for out, z in profile] for angle in range(0, 360, 45)], 0.022, port.accent)
    doorway(port)


def containment(port: Port) -> None:
    """Saturn's: a shielded dome between racks of fuel rods."""
    shell = [(2.7, 0), *((out, 2.6 + up) for out, up in arc(2.7, 0, 88, 12))]
    with placed((0, 2.7, 0)):
        lathe(shell, port.trim)
        wires([[(*polar(out, angle), z) for out, z in shell] for angle in range(0, 360, 20)], 0.04, port.brass)
        hoop(2.75, 0.1, port.brass, 2.6)
    slab(arch(1.6, 1.6), 1.5, port.lacquer, bevel=0.05)
    sunburst(1.16, 1.58, 13, (port.stained, port.lacquer), (0, -0.02, 1.6))
    tube(upright(arch(1.62, 1.6)), 0.06, port.brass)
    for side in (-1, 1):
        with placed((side * 3, 0.4, 0)):
            for z in (0, 2.4):
                drum(0.7, 0.4, port.brass, (0, 0, z), bevel=0.06)
            drum(0.35, 2.4, port.lacquer)
            wires([[(x, y, 0.3), (x, y, 2.5)] for x, y in arc(0.52, 0, 320, 9)], 0.07, port.neon)
    with placed((0, 0.2, 4.5)):
        slab(arc(1, 0, 350, 36), 0.8, port.brass, bevel=0.04)
        slab(arc(0.87, 0, 350, 36), 0.1, port.lacquer, (0, -0.03, 0))
        slab(arc(0.14, 0, 340, 18), 0.1, port.neon, (0, -0.07, 0))
        for first in (0, 120, 240):
            slab([*arc(0.78, first, first + 60, 7), *arc(0.24, first + 60, first, 4)], 0.1, port.neon, (0, -0.07, 0))
    doorway(port)


def conservatory(port: Port, leaves: Material) -> None:
    """Uranus's, with orange trees in tubs."""
    for x, y, radius, legs in ((0, 0.05, 2, 3.3), (-2.5, 0.8, 1.1, 2.2), (2.5, 0.8, 1.1, 2.2)):
        with placed((x, y, 0)):
            rim = [(radius, 0), (radius, legs / 2), *arch(radius, legs, 11)[1:-1], (-radius, legs / 2), (-radius, 0)]
            glazed(
                [upright([(across * share, z * share) for across, z in rim]) for share in (0.3, 0.62, 0.82, 1)],
                port.glazing,
                port.enamel,
                0.05,
            )
            slab(arch(radius + 0.14, legs), 2.5, port.stone, (0, 0.03, 0), 0.04)
            tube(upright(arch(radius + 0.05, legs)), 0.09, port.stone)
    crown = upright([(x, z + 3.3) for x, z in arc(2.15, 10, 170, 11)])
    plants.bushes(crown, 0.3, 0.11, leaves)
    plants.vines([(x, -0.35, z) for x, _y, z in crown], 0.8, 0.08, plants.blossom())
    fruit = materials.enamel((255, 140, 30))
    for x in (-3.1, 3.1):
        lathe([(0.3, 0), (0.45, 0.7), (0.06, 0.72), (0.05, 1.6)], port.trim, (x, -0.5, 0), 12)
        plants.bushes([(x, -0.5, 1.9)], 0.6, 0.11, leaves)
        for across, z in arc(0.36, 0, 300, 6):
            ball(0.08, fruit, (x + across, -1.15, 1.9 + z), 8)
    doorway(port)


def water_gate(port: Port, water: Material) -> None:
    """Neptune's: two gauged tanks that spill beside a mill wheel."""
    box((4, 2, 3.5), port.stone, (0, 1.05, 0), 0.06)
    box((4, 2.2, 0.3), port.trim, (0, 1.05, 3.3), 0.05)
    wires(
        [upright([(x, 2.98 + 0.1 * (step % 4 in (1, 2))) for step, x in enumerate(spread(-1.6, 1.6, 28))])],
        0.035,
        port.brass,
    )
    with placed((0, 1, 4.3)):
        slab(arc(1.3, 0, 350, 36), 0.2, port.lacquer, (0, 0.1, 0))
        _wheel(port, 1.45, 16)
        ball(0.42, port.vapour)
    for side in (-1, 1):
        with placed((side * 2.55, 0.7, 0)):
            lathe([(1.2, 0), (1.2, 0.5), (0.85, 0.55), (0.8, 3.7), (1.05, 4.1)], port.stone, bevel=0.04)
            hoop(1.2, 0.06, port.brass, 0.5)
            lathe([(1.08, 4.1), *((out, 4.2 + up * 1.2) for out, up in arc(0.9, 0, 85, 8)), (0, 6)], port.brass)
            glazed([level(arc(0.86, 180, 360, 7), z) for z in (3, 3.6)], port.glazing, port.brass, 0.04)
            wires(
                [
                    [(x, y, 2.8), (x * 1.14, y * 1.14, 2.4), (x * 1.22, y * 1.22, 0.5)]
                    for x, y in arc(0.85, 235, 305, 9)
                ],
                0.05,
                water,
            )
    doorway(port)
