"""Plates and the caps of buttons, by their pixels."""

import numpy as np
import pygame
import pytest

from controllers import glyphs
from game.ui.toolkit import Box, Panel, Place, frames, prompts
from sprites import skin, theme
from sprites.canvas import Canvas
from sprites.marks import Label, Picture, Plate
from sprites.pixels import blank

BOX = Box(0, 0, 420, 160)
FAMILIES = ("xbox", "playstation", "nintendo", *glyphs._UNLIKE_XBOX)
GLYPHS = sorted({glyphs.button_label(button, family) for button in glyphs._BUTTONS for family in FAMILIES})


def drawn(marks, ground=(0, 0, 0, 0), scale=1):
    surface = blank(round(BOX.w * scale), round(BOX.h * scale))
    surface.fill(ground)
    for mark in marks:
        mark.draw(Canvas.on(surface, scale))
    return surface


def described(draw, *arguments):
    panel = Panel("test", Place(BOX))
    draw(panel, *arguments)
    return panel.marks


def luminances(surface, box=BOX):
    pixels = pygame.surfarray.array3d(surface.subsurface(box)).reshape(-1, 3)
    colours, where = np.unique(pixels, axis=0, return_inverse=True)
    return np.array([theme.luminance(tuple(colour)) for colour in colours.tolist()])[where.ravel()] + 0.05


def least_contrast(colour, grounds):
    letters = theme.luminance(colour) + 0.05
    return np.maximum(letters / grounds, grounds / letters).min()


@pytest.mark.parametrize("accent", sorted({*theme.TONES.values(), theme.LINE, theme.OLD_GOLD}))
def test_every_colour_of_words_can_be_read_on_the_lightest_part_of_any_lacquer(accent):
    tinted = theme.mix(theme.PANEL, accent, 0.16)
    for marks in (described(frames.card, BOX, accent), described(frames.deco, BOX, accent, 2, tinted)):
        ground = luminances(drawn(marks), BOX.inset(44, 18))
        assert min(least_contrast(colour, ground) for colour in theme.TONES.values()) >= 4.5


@pytest.mark.parametrize("usable", [True, False])
def test_the_primary_button_names_a_colour_that_can_be_read_on_it(usable):
    panel = Panel("test", Place(BOX))
    ink = frames.primary(panel, BOX, theme.CORPORATIONS["cosmos"], usable)
    assert least_contrast(ink, luminances(drawn(panel.marks), BOX.inset(14))) >= 4.5


@pytest.mark.parametrize("glyph", [*GLYPHS, "Enter", "Q", "7", "ps-cross & hold", "ps-cross & ps-circle"])
@pytest.mark.parametrize("ground", [theme.GOLD, theme.IVORY, theme.PANEL])
def test_every_glyph_stands_out_from_its_own_cap_on_any_ground(glyph, ground):
    marks = described(prompts.cap, glyph, BOX.centre)
    cap = [mark for mark in marks if not isinstance(mark, Label | Picture)]
    before, after = (luminances(drawn(each, ground), Box.around(BOX.centre, 100, 40)) for each in (cap, marks))
    ratios = (after / before)[after != before]
    assert np.percentile(ratios, 75) >= 4.5


@pytest.mark.parametrize("scale", [0.33, 1, 2])
@pytest.mark.parametrize("size", [(1, 1), (3, 90), (13, 13), (47, 31), (400, 140)])
@pytest.mark.parametrize("style", [skin.PLAIN, skin.KEY, skin.GRAND, skin.TICKET])
def test_a_plate_of_any_size_stays_in_its_box(style, size, scale):
    box = Box(9, 9, *size)
    for fill in (theme.PANEL, None):
        covered = drawn([Plate(box, fill, theme.GOLD, 16, 2, style)], scale=scale).get_bounding_rect()
        allowed = pygame.Rect([round(each * scale) for each in box]).inflate(2, 2)
        assert not covered or allowed.contains(covered)
        assert not fill or min(size) < 30 or covered.w >= size[0] * scale - 2


def test_a_plate_is_opaque_within_and_smooth_at_its_corners():
    alpha = pygame.surfarray.array_alpha(drawn([Plate(BOX, theme.PANEL, theme.GOLD, 16, 2)]))
    assert alpha[0, 0] == alpha[-1, -1] == 0
    assert (alpha[17:-17] == 255).all()
    assert ((alpha[:16, :16] > 0) & (alpha[:16, :16] < 255)).any()


def test_focus_changes_a_tiles_shape_and_not_only_its_colour():
    plain, focused = (drawn(described(frames.tile, BOX, each)) for each in (False, True))
    pointer = Box(5, BOX.h / 2 - 2, 4, 4)
    assert luminances(focused, pointer).mean() > 3 * luminances(plain, pointer).mean()
