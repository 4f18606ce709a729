import random

import numpy as np
import pygame
import pytest

from sprites import dice, particles, theme, tumble
from sprites.canvas import Canvas
from sprites.dice import Dice, die_face
from sprites.particles import Particles
from sprites.pixels import blank
from sprites.projection import FLAT
from sprites.target import SurfaceTarget
from sprites.tumble import Tumble

AREA = (50, 50, 500, 260)
EFFECTS = {
    "burst": (Particles, lambda it: it.burst((300, 200), theme.GOLD), particles.MOST_SPARKS),
    "trail": (Particles, lambda it: [it.trail((x, 200), theme.GOLD) for x in (300, 310)], particles.MOST_SPARKS),
    "ring": (Particles, lambda it: it.ring((300, 200), theme.GOLD, 80), particles.MOST_RINGS),
    "confetti": (Particles, lambda it: it.confetti(600, 400, [theme.GOLD]), particles.MOST_CONFETTI),
    "toss": (Tumble, lambda it: it.toss("coin", (100, 300), (500, 100), 40), tumble.MOST_PIECES),
    "shatter": (Tumble, lambda it: it.shatter((400, 200), (300, 200)), tumble.MOST_PIECES),
    "throw": (Dice, lambda it: it.throw(7, 12, AREA), dice.MOST_DICE),
}


def picture(effect, scale=1, origin=(0, 0)):
    canvas = blank(600 * scale, 400 * scale)
    effect.draw(Canvas(SurfaceTarget(canvas), FLAT.scaled(scale, origin)))
    return canvas


def run(effect, seconds, rate=60):
    for _ in range(round(seconds * rate)):
        effect.update(1 / rate)


def started(name, seed=1):
    kind, start, _ = EFFECTS[name]
    effect = kind(random.Random(seed))
    start(effect)
    return effect


def dark(surface):
    return (pygame.surfarray.array3d(surface).max(axis=2) < 70) & (pygame.surfarray.array_alpha(surface) > 250)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_shows_and_then_ends(name):
    effect = started(name)
    run(effect, 0.3)
    assert picture(effect).get_bounding_rect()
    run(effect, 7)
    assert len(effect) == 0
    assert not picture(effect).get_bounding_rect()


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_bounded_and_can_be_cleared_or_hurried(name):
    effect, (_, start, most) = started(name), EFFECTS[name]
    for _ in range(most + 5):
        start(effect)
    effect.update(0)
    assert len(effect) == most
    effect.clear()
    assert len(effect) == 0
    start(effect)
    effect.update(3600)
    assert len(effect) == 0


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_follows_scale_and_origin(name):
    effect = started(name)
    run(effect, 0.3)
    x, y = picture(effect).get_bounding_rect(40).center
    assert picture(effect, 2, (12, 0)).get_bounding_rect(40).center == pytest.approx((2 * x + 12, 2 * y), abs=7)


@pytest.mark.parametrize("rate", [20, 60, 144])
@pytest.mark.parametrize(("name", "target", "within"), [("toss", (500, 100), 0.85), ("shatter", (300, 200), 2.2)])
def test_pieces_end_at_their_target(name, target, within, rate):
    effect, seconds = started(name), 0
    while len(effect):
        last = picture(effect) if len(effect) < 6 or rate < 60 else None
        effect.update(1 / rate)
        seconds += 1 / rate
    assert seconds < within + 1e-6
    assert last.get_bounding_rect(100).inflate(90, 90).collidepoint(target)


@pytest.mark.parametrize("value", range(1, 7))
def test_a_d6_has_as_many_pips_as_its_value(value):
    face = pygame.mask.from_threshold(die_face(value, 6, 60), theme.PANEL, (20, 20, 20, 255))
    assert len([blob for blob in face.connected_components(20) if blob.get_at(blob.centroid())]) == value


@pytest.mark.parametrize(("value", "sides"), [(value, sides) for sides in (6, 12) for value in range(1, sides + 1)])
def test_a_die_rolls_to_the_value_asked_and_stays_there(value, sides):
    thrown, size = Dice(random.Random(value)), dice.SIZES[sides]
    thrown.throw(value, sides, AREA)
    # Just before it rests it is still drawn as a rolling solid, which must already show the value.
    run(thrown, 0.885, 200)
    rolling = picture(thrown)
    box = pygame.Rect(0, 0, size, size)
    box.center = pygame.mask.from_surface(rolling, 250).get_bounding_rects()[0].center
    faces = [dark(die_face(n, sides, size)) for n in range(1, sides + 1)]
    nudged = [dark(rolling.subsurface(box.move(x, y))) for x in range(-2, 3) for y in range(-2, 3)]
    assert np.argmin([min((face ^ seen).sum() for seen in nudged) for face in faces]) + 1 == value
    run(thrown, 0.05)
    rested = pygame.image.tobytes(picture(thrown), "RGBA")
    run(thrown, 1.1)
    assert pygame.image.tobytes(picture(thrown), "RGBA") == rested


@pytest.mark.parametrize("seed", range(12))
def test_dice_thrown_together_rest_apart_inside_their_area(seed):
    thrown = Dice(random.Random(seed))
    for value in (1, 3, 5):
        thrown.throw(value, 6, AREA)
    run(thrown, 1)
    boxes = pygame.mask.from_surface(picture(thrown), 250).get_bounding_rects()
    assert len([box for box in boxes if box.width > 60]) == 3
    assert all(pygame.Rect(AREA).contains(box) for box in boxes)


@pytest.mark.parametrize(("value", "sides"), [(0, 6), (7, 6), (3, 8)])
def test_an_impossible_die_is_refused(value, sides):
    with pytest.raises(ValueError, match=f"{value} of {sides}"):
        Dice(random.Random(1)).throw(value, sides, AREA)
