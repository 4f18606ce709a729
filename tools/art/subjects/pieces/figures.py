"""Figurines about 10 units high, who face along x: those who walk, and a Member in his seat."""

from math import cos, pi, sin, tau

from bpy.types import Material
from mathutils import Vector

from sprites.theme import Colour
from tools.art import materials, shapes
from tools.art.subjects.pieces import kit

_SKIN = (240, 184, 144)
_INK = (22, 20, 34)
_LINEN = (244, 238, 224)


def _swung(start: Vector, angle: float, length: float) -> Vector:
    """The far end of a limb that hangs, swung forward by an angle."""
    return start + Vector((sin(angle), 0, -cos(angle))) * length


def _legs(phase: float, length: float, thick: float, trousers: Material, shoes: Material) -> float:
    """Gives the hips' height, which is such that the lower foot is on the ground."""
    legs = []
    for side in kit.SIDES:
        beat = phase + (side > 0) * pi
        thigh, bend = 0.46 * cos(beat) + 0.08, 0.1 + 0.85 * max(0, -sin(beat + 0.5))
        hip = Vector((0, 0.45 * side, 0))
        knee = _swung(hip, thigh, length / 2)
        legs.append((hip, knee, _swung(knee, thigh - bend, length / 2), thigh - bend))
    height = 0.42 - min(ankle.z for _hip, _knee, ankle, _shin in legs)
    with kit.group((0, 0, height)):
        for hip, knee, ankle, shin in legs:
            kit.limb(hip, knee, (thick, thick * 0.85), trousers)
            kit.limb(knee, ankle, (thick * 0.85, thick * 0.68), trousers)
            with kit.group(tuple(ankle), (0, -shin * 0.5, 0)):
                kit.egg((0.72, 0.33, 0.26), shoes, (0.28, 0, -0.18))
    return height


def _arm(
    shoulder: tuple, swing: float, bend: float, length: float, thick: float, sleeve: Material, hand: Material
) -> Vector:
    elbow = _swung(Vector(shoulder), swing, length / 2)
    wrist = _swung(elbow, swing + bend, length / 2)
    kit.limb(shoulder, elbow, (thick, thick * 0.85), sleeve)
    kit.limb(elbow, wrist, (thick * 0.85, thick * 0.75), sleeve)
    grip = _swung(wrist, swing + bend, 0.35)
    shapes.ball(0.29, hand, tuple(grip), 16)
    return grip


def _head(z: float, hair: Colour, skin: Colour = _SKIN, moustache: bool = True) -> None:
    flesh, locks, ink = materials.material(skin, roughness=0.45), kit.cloth(hair), kit.enamel(_INK)
    with kit.group((0.1, 0, z)):
        kit.limb((-0.05, 0, -1), (0, 0, 0), (0.36, 0.36), flesh)
        kit.egg((0.82, 0.76, 0.95), flesh, (0, 0, 0))
        kit.egg((0.72, 0.82, 0.66), locks, (-0.24, 0, 0.12))
        kit.limb((0.74, 0, 0.12), (0.92, 0, -0.14), (0.08, 0.15), flesh)
        for side in kit.SIDES:
            kit.egg((0.07, 0.08, 0.11), ink, (0.73, 0.3 * side, 0.14))
            kit.limb((0.74, 0.16 * side, 0.36), (0.62, 0.47 * side, 0.36), (0.06, 0.05), locks)
            kit.egg((0.14, 0.1, 0.22), flesh, (0.08, 0.77 * side, -0.02))
            if moustache:
                kit.limb((0.8, 0.1 * side, -0.34), (0.62, 0.52 * side, -0.4), (0.14, 0.06), locks)


def _hat(z: float, brim: float, crown: tuple[float, float], felt: Material, ribbon: Material) -> None:
    top, height = crown
    with kit.group((0.05, 0, z), (0.05, -0.14, 0)):
        shapes.lathe(
            [
                (0.7, 0),
                (brim, 0.02),
                (brim + 0.04, 0.14),
                (0.8, 0.12),
                (top, height - 0.1),
                (top - 0.14, height),
                (0, height - 0.06),
            ],
            felt,
        )
        shapes.lathe([(0.83, 0.12), (0.83 + (top - 0.8) * 0.3 / height, 0.42)], ribbon)


def _case(grip: Vector, size: tuple[float, float], leather: Material, swing: float) -> None:
    brass, (width, height) = kit.brass(), size
    with kit.group(tuple(grip + Vector((0, -0.1, 0))), (0, swing, 0)):
        shapes.tube([(-0.35, 0, -0.4), (-0.28, 0, -0.05), (0.28, 0, -0.05), (0.35, 0, -0.4)], 0.08, brass)
        shapes.box((width, 0.7, height), leather, (0, 0, -0.35 - height), 0.12)
        for side in kit.SIDES:
            shapes.box((0.16, 0.76, height + 0.06), brass, (side * width * 0.27, 0, -0.38 - height), 0.04)
            for z in (-0.66, -0.38 - height):
                shapes.box((0.36, 0.76, 0.34), brass, (side * (width / 2 - 0.15), 0, z), 0.08)


def salesman(colour: Colour, phase: float) -> None:
    """In a belted coat and a fedora, with a suitcase."""
    coat, dark, skin = kit.cloth(colour), kit.cloth((70, 50, 48)), kit.cloth(_SKIN)
    with kit.group((0, 0, _legs(phase, 3.8, 0.5, kit.cloth((72, 84, 128)), kit.enamel((84, 40, 24)))), (0, 0.06, 0)):
        kit.turned(
            [(1.3, -1.3), (1.12, -0.2), (0.92, 0.9), (1.12, 2.1), (1.05, 2.8), (0.4, 3.2)], coat, squash=(0.85, 1.05)
        )
        kit.turned([(0.98, 0.7), (0.98, 1.05)], dark, squash=(0.85, 1.05))
        kit.rivets([(0.95, side * 0.3, z) for side in kit.SIDES for z in (0, 1.6, 2.2)], 0.13, kit.brass())
        scarf = kit.cloth((208, 52, 48))
        kit.hoop(0.52, 0.24, scarf, (0.08, 0, 3.15))
        kit.limb((-0.5, -0.2, 3.15), (-1.55, -0.3, 2.7 + 0.2 * sin(2 * phase)), (0.16, 0.26), scarf)
        _head(4.1, (74, 44, 30))
        _hat(4.55, 1.35, (0.66, 0.95), coat, dark)
        _arm((0, 1.15, 2.55), 0.6 * cos(phase), 0.5, 2.6, 0.4, coat, skin)
        grip = _arm((0, -1.15, 2.55), -0.2 * cos(phase), 0.1, 2.6, 0.4, coat, skin)
        _case(grip, (2.3, 1.5), kit.enamel((150, 62, 30), 0), 0.1 * sin(phase))


def lady(colour: Colour, phase: float) -> None:
    """In a flared coat and a wide hat, with a hatbox."""
    coat, linen, skin, brass = kit.cloth(colour), kit.cloth(_LINEN), kit.cloth(_SKIN), kit.brass()
    with kit.group((0, 0, _legs(phase, 4, 0.36, skin, kit.enamel(_INK)))):
        kit.turned([(1.95, -2), (1.45, -0.9), (0.72, 0.9), (1, 2), (0.95, 2.6), (0.35, 3)], coat, squash=(0.95, 1))
        kit.hoop(1.9, 0.2, linen, (0, 0, -2))
        kit.hoop(0.72, 0.13, brass, (0, 0, 0.9))
        kit.hoop(0.6, 0.34, linen, (0.05, 0, 2.85))
        _head(3.95, (44, 28, 30), moustache=False)
        kit.egg((0.1, 0.2, 0.09), kit.cloth((200, 24, 48)), (0.84, 0, 3.5))
        _hat(4.45, 2.0, (0.7, 0.75), coat, linen)
        kit.limb((-0.4, -0.7, 4.8), (-1.5, -0.8, 5.9), (0.1, 0.3), linen)
        _arm((0, 1, 2.4), 0.6 * cos(phase), 0.9, 2.5, 0.33, coat, linen)
        grip = _arm((0, -1.1, 2.4), -0.2 * cos(phase) - 0.25, 0.1, 2.5, 0.33, coat, linen)
        with kit.group(tuple(grip + Vector((0, -0.4, -1.15))), kit.FACING):
            kit.disc(0.95, 0.7, linen)
            for radius in (0.95, 0.4):
                kit.hoop(radius, 0.1, brass, (0, 0, 0.7))


def aviator(colour: Colour, phase: float) -> None:
    """In a flying suit and goggles, with a kitbag on his back."""
    suit, leather, linen, brass = kit.cloth(colour), kit.cloth((112, 66, 40)), kit.cloth(_LINEN), kit.brass()
    with kit.group((0, 0, _legs(phase, 3.8, 0.66, suit, leather)), (0, 0.12, 0)):
        kit.turned([(0.7, -0.4), (1.1, 0.1), (1.1, 0.9), (1.4, 2.1), (1.25, 2.8), (0.4, 3.2)], suit, squash=(0.88, 1))
        kit.turned([(1.16, 0.5), (1.16, 0.9)], leather, squash=(0.88, 1))
        kit.hoop(0.68, 0.36, linen, (0.05, 0, 3.1))
        kit.limb((-1.75, 0, 0.9), (-1.45, 0, 2.9), (0.9, 0.85), kit.cloth((206, 186, 140)))
        for z in (1.3, 2.5):
            kit.hoop(0.9, 0.1, leather, (-1.88 + z * 0.15, 0, z))
        _head(4.25, (112, 66, 40), (176, 116, 80))
        kit.egg((0.92, 0.9, 0.72), leather, (0, 0, 4.8))
        for side in kit.SIDES:
            kit.aimed(kit.hoop(0.27, 0.11, brass, (0.84, 0.36 * side, 4.95)), (1, 0.3 * side, 0.4))
            _arm((0, 1.3 * side, 2.5), 0.65 * side * cos(phase), 0.8, 2.6, 0.48, suit, leather)


def first_class(phase: float) -> None:
    """In a top hat and a fur collar, with a cane and a gilt case."""
    coat, linen, silk, brass = kit.cloth((22, 128, 118)), kit.cloth(_LINEN), kit.enamel((44, 42, 70)), kit.brass()
    with kit.group((0, 0, _legs(phase, 3.4, 0.5, linen, silk)), (0, -0.07, 0)):
        kit.turned([(1.5, -1.2), (1.45, -0.2), (1.42, 0.9), (1.28, 2), (1.1, 2.7), (0.4, 3.1)], coat, squash=(0.95, 1))
        kit.hoop(1.44, 0.12, brass, (0, 0, -1.2))
        kit.egg((0.75, 0.72, 1.25), brass, (0.78, 0, 1.25))
        for x, y in shapes.circle(0.82, 12):
            shapes.ball(0.42, linen, (x, y * 1.15, 2.85 - 0.3 * x), 12)
        _head(3.95, (236, 236, 240))
        kit.aimed(kit.hoop(0.2, 0.045, brass, (0.88, -0.33, 4.09)), (1, -0.4, 0))
        _hat(4.45, 1.2, (0.92, 1.75), silk, brass)
        knob = _arm((0, 1.2, 2.4), 0.75 + 0.25 * cos(phase), 0.7, 2.5, 0.42, coat, linen)
        kit.limb(knob, _swung(knob, 0.15 + 0.2 * cos(phase), 4.3), (0.11, 0.08), brass)
        grip = _arm((0, -1.35, 2.3), -0.2 * cos(phase) - 0.1, 0.15, 2.5, 0.42, coat, linen)
        _case(grip, (1.8, 1.25), kit.enamel((250, 214, 130), 0.6), 0.1 * sin(phase))


def alien(phase: float) -> None:
    """Large in the head and in the eyes, with a bow tie and a wave."""
    skin, suit, brass = kit.enamel((112, 222, 96), 0), kit.enamel((150, 104, 224)), kit.brass()
    with kit.group((0, 0, _legs(phase, 2.3, 0.32, skin, brass)), (0.05 * cos(phase), 0, 0)):
        kit.turned([(0, -0.5), (1.0, -0.2), (1.12, 0.7), (0.8, 1.8), (0.3, 2.3)], suit)
        kit.hoop(1.12, 0.12, brass, (0, 0, 0.4))
        for side in kit.SIDES:
            kit.limb((0.72, 0, 1.95), (0.68, 0.48 * side, 1.95), (0.08, 0.24), kit.cloth((232, 56, 64)))
        _arm((0, -0.85, 1.6), -0.7 * cos(phase), 0.4, 1.7, 0.24, skin, skin)
        _arm((0.2, 0.95, 1.6), 1.5, 0.9 + 0.4 * sin(phase), 2.1, 0.24, skin, skin)
        with kit.group((0.1, 0, 3.7), (0, -0.08, -0.4)):
            kit.turned(
                [(0, -1.5), (0.85, -1.2), (1.55, -0.1), (1.5, 0.8), (0.85, 1.45), (0, 1.6)], skin, squash=(0.92, 1.08)
            )
            smile = [(1.2 - 0.55 * y * y + 0.2 * y * y, y, -0.82 + 0.7 * y * y) for y in kit.steps(-0.48, 0.48, 9)]
            shapes.tube([(x - 0.08, y, z) for x, y, z in smile], 0.06, kit.cloth(_INK))
            for side in kit.SIDES:
                kit.egg(
                    (0.3, 0.43, 0.58), kit.enamel(_INK, 0), (1.18, 0.68 * side, 0.12), (-0.35 * side, 0, 0.5 * side)
                )
                shapes.ball(0.12, materials.glow(_LINEN, 1), (1.42, 0.68 * side - 0.1, 0.36), 12)
                tip = (-0.3 + 0.3 * sin(2 * phase + side), 1.15 * side, 2.75)
                shapes.tube(kit.spline([(0, 0.5 * side, 1.3), (0, 0.7 * side, 2.1), tip]).tolist(), 0.09, skin)
                shapes.ball(0.3, materials.glow((255, 220, 110), 1), tip, 16)


def _statesman(z: float, size: float, skin: Colour, hair: Colour) -> None:
    """A head with a wreath."""
    brass = kit.brass()
    with kit.group((0, 0, z), (0, -0.12, 0), size):
        _head(0, hair, skin)
        for turn in (k * tau / 18 for k in range(2, 17)):
            kit.egg(
                (0.1, 0.22, 0.12), brass, (0.05 + 0.74 * cos(turn), 0.72 * sin(turn), 0.58), (0.5 * sin(turn), 0, turn)
            )


def delegate(colour: Colour, skin: Colour, hair: Colour, phase: float) -> None:
    """A Member on the way to his seat, with his papers."""
    robe, linen, brass, flesh = kit.cloth(colour), kit.cloth(_LINEN), kit.brass(), kit.cloth(skin)
    with kit.group((0, 0, _legs(phase, 3.6, 0.5, robe, kit.enamel(_INK)))):
        kit.turned([(1.65, -1.9), (1.4, -0.4), (1.3, 1), (1.35, 2.3), (1.15, 3), (0.4, 3.4)], robe, squash=(0.95, 1))
        kit.hoop(1.62, 0.14, brass, (0, 0, -1.9))
        kit.hoop(0.52, 0.2, linen, (0.08, 0, 3.4))
        _statesman(4.6, 1.25, skin, hair)
        for side in kit.SIDES:
            stole = [(0.2, 0.6, 3.35), (1.1, 0.65, 2.5), (1.15, 0.6, 0.5), (1.5, 0.65, -1.9)]
            shapes.tube(kit.spline([(x, y * side, z) for x, y, z in stole]).tolist(), 0.15, brass)
            kit.egg((0.55, 0.6, 0.2), brass, (0, 1.25 * side, 3.1), (-0.4 * side, 0, 0))
            grip = _arm((0, 1.35 * side, 2.6), 0.45 * side * cos(phase), 0.8, 2.6, 0.46, robe, flesh)
            if side < 0:
                kit.limb(grip - Vector((0.3, 0, 0.6)), grip + Vector((0.5, 0, 1)), (0.2, 0.2), linen)


def _pleated(rings: list[tuple[float, float, float, float]], folds: int, made_of: Material) -> None:
    """Cloth through rings, each with its middle's x and z, its depth and its width. The folds deepen downward."""
    rows = kit.spline(rings, 5).tolist()
    turns = kit.steps(0, tau, 97)[:-1]
    swells = ([1 + 0.07 * row / len(rows) * cos(folds * turn) for turn in turns] for row in range(len(rows)))
    cloth = [
        [(x + depth * swell * cos(turn), width * swell * sin(turn), z) for turn, swell in zip(turns, ring, strict=True)]
        for (x, z, depth, width), ring in zip(rows, swells, strict=True)
    ]
    shapes.loft(cloth, made_of)


def _gown(robe: Material) -> None:
    """It falls from the shoulders over the knees, with an ivory collar and a gold stole."""
    brass, linen = kit.brass(), kit.cloth(_LINEN)
    _pleated([(0, 6.9, 0.3, 0.4), (0, 6.4, 0.8, 1.4), (0, 5.2, 0.95, 1.4), (0.1, 3, 1, 1.5)], 8, robe)
    _pleated([(1, 3.8, 0.8, 1), (1.5, 3.4, 1.6, 1.6), (1.9, 2.2, 1.15, 1.65), (2, 0.5, 1.15, 1.85)], 16, robe)
    _pleated([(0, 7, 0.4, 0.45), (0, 6.6, 0.9, 1.45), (0, 5.8, 1.15, 2)], 12, linen)
    kit.egg((0.15, 0.3, 0.3), brass, (1.15, 0, 5.95))
    for side in kit.SIDES:
        stole = [(1.05, 0.5, 5.8), (1.1, 0.5, 4.3), (2.7, 0.55, 3.7), (3.2, 0.6, 2.6), (3.3, 0.65, 0.6)]
        shapes.tube(kit.spline([(x, y * side, z) for x, y, z in stole]).tolist(), 0.13, brass)
        kit.egg((0.75, 0.36, 0.28), kit.enamel(_INK), (2.9, 0.55 * side, 0.2))


def member(colour: Colour, skin: Colour, hair: Colour, manner: int) -> None:
    """In one of three manners: with his hands on his knees, in a top hat with folded hands, or a lady who speaks."""
    coat, dark, brass, flesh = kit.cloth(colour), kit.cloth((40, 42, 78)), kit.brass(), kit.cloth(skin)
    lady = manner == 2
    _gown(coat)
    for side in kit.SIDES:
        elbow, hand = (0.3, 1.8 * side, 4.5), (1.9, 1.35 * side, 4.05)
        if manner == 1:
            hand = 1.6, 0.5 * side, 4.3
        elif lady and side > 0:
            elbow, hand = (0.7, 2, 4.8), (1.6, 2.15, 6.3)
        kit.limb((0, 1.3 * side, 5.8), elbow, (0.48, 0.5), coat)
        kit.limb(elbow, hand, (0.5, 0.46), coat)
        shapes.ball(0.33, flesh, tuple(Vector(elbow).lerp(hand, 1.26)), 16)
    with kit.group((0, 0, 7.85), (0, -0.12, (0, 0.3, -0.3)[manner]), 1.2):
        if manner == 0:
            _statesman(0, 1, skin, hair)
            return
        _head(0, hair, skin, not lady)
        if lady:
            kit.egg((0.85, 0.95, 0.6), kit.cloth(hair), (-0.1, 0, 0.62))
            shapes.ball(0.45, kit.cloth(hair), (-0.1, 0, 1.35), 16)
            kit.hoop(0.5, 0.1, brass, (0, 0, 1.15))
        else:
            _hat(0.55, 1.1, (0.85, 1.1), dark, coat)
