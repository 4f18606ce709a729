import itertools
import math

import numpy as np
import pygame
import pytest

from sprites import baked, theme
from sprites.berthed import Berthed
from sprites.bodies import body
from sprites.canvas import Canvas
from sprites.glow import glow
from sprites.icons import FOLDER, NAMES, icon
from sprites.inlay import Inlay
from sprites.pieces import WALKING_FRAMES, traveller
from sprites.pixels import blank, code, stamp
from sprites.projection import Projection
from sprites.ship_light import Wake, spaced
from sprites.ships import COLOURS, flickering, shadow, ship
from sprites.starfield import backdrop, near_stars
from sprites.sun import star, sun
from sprites.target import SurfaceTarget

alpha = pygame.surfarray.array_alpha


def on_black(picture, size=200):
    canvas = pygame.Surface((size, size), depth=32)
    stamp(canvas, picture, size / 2, size / 2)
    return pygame.surfarray.array3d(canvas).astype(float)


def outline(picture, size=200):
    canvas = blank(size, size)
    stamp(canvas, picture, size / 2, size / 2)
    return alpha(canvas) > 200


def border(picture):
    opacity = alpha(picture)
    return max(opacity[[0, -1]].max(), opacity[:, [0, -1]].max())


def most_alike(outlines):
    return max((a & b).sum() / (a | b).sum() for a, b in itertools.combinations(outlines, 2))


def luminance(colours):
    levels = np.asarray(colours) / 255
    return np.where(levels < 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)


@pytest.mark.parametrize("size", [17, 26, 52])
def test_every_icon_is_a_different_picture_of_the_size_asked(size):
    pictures = [icon(name, size) for name in NAMES]
    assert {picture.size for picture in pictures} == {(size, size)}
    assert min(alpha(picture).mean() for picture in pictures) > 20
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(NAMES)


@pytest.mark.parametrize("family", [theme.RESOURCES, theme.CORPORATIONS])
def test_resources_and_emblems_wear_the_palette_and_differ_without_it(family):
    for name, colour in family.items():
        assert code(colour) in (FOLDER / f"{name}.svg").read_text()
    assert most_alike([outline(icon(name, 20, theme.TEXT)) for name in family]) < 0.66


def test_a_tinted_icon_is_flat_and_keeps_its_details_as_holes():
    die = icon("die", 64, theme.GOOD)
    assert (pygame.surfarray.array3d(die) == theme.GOOD).all()
    assert (die.get_at((32, 32)).a, die.get_at((32, 12)).a) == (0, 255)


@pytest.mark.parametrize("draw", [icon, body, lambda name, size: ship(name, size, 0)])
def test_an_unknown_name_is_named(draw):
    with pytest.raises(ValueError, match="pluto"):
        draw("pluto", 30)


@pytest.mark.parametrize("name", theme.BODIES)
def test_the_lit_side_faces_the_light(name):
    for light in (0, 1.5, 3, -2):
        change = (on_black(body(name, 50, 0.1, light)) - on_black(body(name, 50, 0.1, light + math.pi))).sum(axis=2)
        x, y = np.indices(change.shape) - 99.5
        brighter = math.atan2((change * y).sum(), (change * x).sum())
        assert math.cos(brighter - light) > 0.85


@pytest.mark.parametrize("name", theme.BODIES)
@pytest.mark.parametrize("diameter", [33, 50, 210])
def test_a_body_turns_is_solid_and_fits_its_surface(name, diameter):
    first, later, round_again = (body(name, diameter, spin).copy() for spin in (0, 0.3, 1))
    assert (on_black(first) != on_black(later)).any()
    assert (on_black(first) == on_black(round_again)).all()
    assert alpha(later)[later.width // 2, later.height // 2] > 250
    assert border(later) < 8


def test_ships_differ_in_outline():
    assert most_alike([outline(ship(name, 40, 0)) for name in COLOURS]) < 0.72


@pytest.mark.parametrize("name", COLOURS)
@pytest.mark.parametrize("length", [40, 130])
def test_the_flame_is_astern_and_nothing_is_cut_off(name, length):
    for heading in (0, 0.8, math.pi / 2, -2.5):
        burning = ship(name, length, heading, 0, 1)
        flame = (on_black(burning, 300) - on_black(ship(name, length, heading), 300)).sum(axis=2) > 250
        x, y = np.argwhere(flame).mean(axis=0) - 150
        assert math.cos(math.atan2(y, x) - heading) < -0.9
        assert max(border(burning), border(ship(name, length, heading, 1))) < 8


def test_a_ship_dips_the_wing_on_the_inside_of_its_turn():
    """One that flies to the right and turns clockwise turns toward the camera, and so shows more of its back."""
    spans = [outline(ship("galactica", 115, 0, bank)).any(axis=0).sum() for bank in (-1, 0, 1)]
    assert all(wider > narrower + 5 for narrower, wider in itertools.pairwise(spans))


@pytest.mark.parametrize("name", COLOURS)
def test_a_ship_shows_against_the_lacquer(name):
    contrast = (luminance(on_black(ship(name, 40, 0))) + 0.05) / (luminance(theme.PANEL) + 0.05)
    assert (contrast > 4.5).sum() > 60


@pytest.mark.parametrize("name", COLOURS)
@pytest.mark.parametrize("bank", [-1, 0, 1])
def test_a_ship_turns_all_the_way_round_without_a_jump(name, bank):
    outlines = [outline(ship(name, 115, math.radians(degrees), bank)) for degrees in range(0, 363, 3)]
    assert min(most_alike(pair) for pair in itertools.pairwise(outlines)) > 0.65


@pytest.mark.parametrize("heading", [0, 1, 2, 3, 4, 5])
def test_the_dreadnought_points_its_thin_end_along_its_heading(heading):
    x, y = np.argwhere(outline(ship("imperial", 115, heading))).mean(axis=0) - 100
    assert math.cos(math.atan2(y, x) - heading) < -0.8


def test_a_flame_wavers_and_goes_out():
    assert len({ship("cosmos", 115, 0, 0, flickering(1, frame / 60)) for frame in range(30)}) > 3
    assert {flickering(0, frame / 60) for frame in range(30)} == {0}


def test_a_shadow_is_dark_and_turns_with_its_ship():
    along, across = (shadow("imperial", 115, heading) for heading in (0, math.pi / 2))
    assert along.width > across.width and pygame.surfarray.array3d(along).max() < 20 < 100 < alpha(along).max()


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("zoom", [1, 1.1, 2.3])
def test_inlays_meet_without_a_seam_and_turn_with_the_plane(turns, zoom):
    def drawn(turns):
        across, down = (tuple(pygame.Vector2(axis).rotate(90 * turns) * 0.83 * zoom) for axis in ((1, 0), (0, 1)))
        surface = pygame.Surface((120, 120), depth=32)
        surface.fill((0, 255, 0))
        canvas = Canvas(SurfaceTarget(surface), Projection(across, down, (60, 60), 0.83, zoom))
        for index, left in enumerate((-90.3, 0.4)):
            Inlay(f"empire/table-{index}.jpg", (left, -80, 90.7, 160)).draw(canvas)
        return pygame.surfarray.array3d(pygame.transform.rotate(surface, 90 * turns)).astype(float)

    def blocks(pixels):
        return pixels.reshape(6, 20, 6, 20, 3).mean(axis=(1, 3))

    assert not (drawn(turns) == (0, 255, 0)).all(axis=2).any()
    assert np.abs(blocks(drawn(turns)) - blocks(drawn(0))).mean() < 6


def test_the_sun_lives_without_flashing():
    frames = []
    for seconds in [*np.arange(0, 1, 0.05), *np.arange(51, 52, 0.05)]:
        canvas = pygame.Surface((200, 200), depth=32)
        stamp(canvas, sun(40, seconds), 100, 100)
        frames.append(pygame.surfarray.array3d(canvas))
    brightness = [frame.mean() for frame in frames]
    assert (frames[0] != frames[10]).mean() > 0.1
    assert max(brightness) < 1.08 * min(brightness)


@pytest.mark.parametrize("picture", [lambda: glow(90, theme.GOLD), lambda: star(90, theme.GOLD)])
def test_soft_things_are_thick_in_the_middle_and_have_no_edge(picture):
    assert alpha(picture())[45, 45] > 200
    assert border(picture()) < 12


def test_the_backdrop_is_always_the_same():
    first = backdrop((640, 360))
    pixels = pygame.surfarray.array3d(first)
    backdrop.cache_clear()
    assert (pygame.surfarray.array3d(backdrop((640, 360))) == pixels).all()


def test_muted_text_keeps_its_contrast_on_the_nebulae():
    brightest = np.percentile(luminance(pygame.surfarray.array3d(backdrop((1280, 720)))), 99)
    assert (luminance(theme.MUTED) + 0.05) / (brightest + 0.05) > 4.5


def test_near_stars_drift():
    skies = [pygame.Surface((640, 360), depth=32) for _ in range(2)]
    for seconds, sky in enumerate(skies):
        sky.fblits(near_stars(sky.size, seconds * 5))
    assert pygame.image.tobytes(skies[0], "RGB") != pygame.image.tobytes(skies[1], "RGB")


def test_places_are_spaced_evenly_round_a_corner():
    assert list(spaced([(0, 0), (10, 0), (10, 0), (10, 9)], 4, 1)) == [(1, 0), (5, 0), (9, 0), (10, 3), (10, 7)]


def test_a_wake_brightens_toward_its_ship_and_one_of_no_length_draws_nothing():
    def drawn(*points):
        surface = pygame.Surface((200, 60), depth=32)
        Wake(points, theme.GOLD, 16).draw(Canvas.on(surface))
        return pygame.surfarray.array3d(surface).sum(axis=(1, 2))

    light = drawn((20, 30), (180, 30))
    assert 0 < light[40] < light[100] < light[160]
    assert not drawn((20, 30), (20, 30)).any()


def test_a_berthed_ship_takes_the_colour_of_its_ports_light():
    def mean_colour(world):
        surface = pygame.Surface((200, 80), depth=32)
        Berthed("pieces/berthed-galactica", (0, 0, 200, 80), theme.BODIES[world]).draw(Canvas.on(surface))
        return pygame.surfarray.array3d(surface).mean(axis=(0, 1))

    redder, _greener, bluer = mean_colour("mars") - mean_colour("neptune")
    assert redder > 3 and bluer < -3


@pytest.mark.parametrize("name", theme.CORPORATIONS)
def test_the_stair_joins_the_hatch_to_the_ground(name):
    marked, stand = baked.anchors(f"pieces/berthed-{name}"), baked.load(f"pieces/stand-{name}.webp")
    corner = np.array(marked["stand"][0])
    hatch, foot = ((np.array(marked[key]) - corner) * marked["size"] for key in ("hatch", "foot"))
    assert all(stand.get_at((hatch + (foot - hatch) * share).astype(int)).a > 200 for share in (0.2, 0.5, 0.8))


def test_every_passenger_has_a_whole_walk_in_one_cut():
    looks = {traveller(goal, first) for goal in theme.BODIES if goal != "asteroid" for first in (False, True)}
    frames = [baked.load(f"pieces/{look}-{frame}.webp") for look in looks for frame in range(WALKING_FRAMES)]
    assert len({pygame.image.tobytes(frame, "RGBA") for frame in frames}) == 7 * WALKING_FRAMES
    assert len({frame.size for frame in frames}) == 1
