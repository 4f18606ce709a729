"""What is wrong with the words and controls in a picture of the game."""

import gettext
import re
from contextlib import contextmanager
from typing import NamedTuple
from unittest import mock

import numpy as np
import pygame

from game.text import translator
from game.ui.main import frame
from game.ui.toolkit import Box, Place
from game.ui.toolkit.painter import Painter
from sprites import text, theme
from sprites.marks import Label, Plate
from sprites.target import SurfaceTarget

LEAST_CONTRAST = 4.5
COVERS = ("banner", "last", "caption", "event-card", "toast", "chamber", "tooltip", "note")
"""Sheets that are meant to lie over others, for a moment or as a warning."""
PROPER_NAMES = {
    *("Plutocracy", "Passengers Solo", "Micro Space Empire", "Empire", "Imperial", "Galactica", "Cosmos", "Horizon"),
    *("Orion", "Vela", "Carina", "Pegasus", "Gamma", "Canis Major", "Mission Impossible"),
}
"""The same in every language, and so in no catalogue."""
_PASSING = ("effects", "traffic", "sparks", "confetti")
"""Things that fly across the words and are gone."""
_SLACK = 1.5
"""Logical units by which boxes may seem to overlap through rounding."""
_LINEAR = np.array([c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in np.arange(256) / 255])
_WEIGHTS = np.array([0.2126, 0.7152, 0.0722])


class Written(NamedTuple):
    text: str
    box: Box
    size: int
    face: str
    colour: tuple
    whole: bool


def written_on(panel):
    """Each line of text, with the box of its ink."""
    return [
        Written(
            mark.text,
            Place.around(mark.at, mark.width, mark.size * 0.8, mark.turns).box,
            mark.size,
            mark.face,
            mark.colour,
            mark.whole,
        )
        for mark in panel.marks
        if isinstance(mark, Label)
    ]


def picture(app, surface, without=()):
    """Draw a frame. Returns the top screen's panels and the toasts, as painted."""
    app.size = surface.get_size()
    app.screens.arrange()
    panels = [panel for panel in frame.describe(app) if not _short(panel).startswith(without)]
    Painter().paint(SurfaceTarget(surface), app.stage, panels)
    top = app.screens.top
    return [panel for panel in (*top.panels(), *app.toasts.panels(top.frame)) if panel.alpha > 0]


def _short(panel):
    return panel.name.split("/", 1)[-1]


def _covers(panel):
    return _short(panel).partition("/")[0].rstrip("0123456789") in COVERS


def _within(inner, outer):
    return inner.overlap(outer.inset(-_SLACK)) >= inner.w * inner.h - 1e-3


def _meet(a, b):
    return a.meets(b) and a.inset(_SLACK / 2).overlap(b.inset(_SLACK / 2)) > 0


def _plates(panel):
    """The filled panels of a panel, on the stage."""
    return [panel.on_stage(mark.box) for mark in panel.marks if isinstance(mark, Plate) and mark.fill]


def text_faults(panels, stage):
    lines = []
    plates = [[] if _covers(panel) else _plates(panel) for panel in panels]
    for depth, panel in enumerate(panels):
        higher = [pair for pair in zip(panels[depth + 1 :], plates[depth + 1 :], strict=True) if pair[1]]
        for line in written_on(panel):
            ink, where = panel.on_stage(line.box), f"{_short(panel)}: {line.text!r}"
            lines.append((panel, line, ink))
            if not line.whole:
                yield f"cut short in {where}"
            if not _within(line.box, panel.area) or not _within(ink, stage):
                yield f"outside {where}"
            if line.size < theme.SMALL:
                yield f"size {line.size} in {where}"
            if not text.legible(line.text):
                yield f"missing glyph in {where}"
            if re.search(r"\{\w*[:}]", line.text):
                yield f"unfilled braces in {where}"
            for above, its_plates in higher:
                if above.place.box.meets(ink) and any(_meet(ink, plate) for plate in its_plates):
                    yield f"under {_short(above)} in {where}"
    inks = [pygame.FRect(ink) for _panel, _line, ink in lines]
    for index, (panel, line, ink) in enumerate(lines):
        for other_panel, other, other_ink in (lines[hit] for hit in inks[index].collidelistall(inks) if hit > index):
            if _meet(ink, other_ink) and (panel is other_panel or not (_covers(panel) or _covers(other_panel))):
                yield f"overlap in {_short(panel)}: {line.text!r} and {_short(other_panel)}: {other.text!r}"


def _luminance(colours):
    return _LINEAR[colours] @ _WEIGHTS


def contrast_faults(app, surface):
    """Draw the frame without its letters, and compare each line's colour with what is then in its place."""
    with mock.patch.object(text, "render", lambda *_: pygame.Surface((1, 1), pygame.SRCALPHA)):
        panels = picture(app, surface, without=_PASSING)
    pixels, stage = pygame.surfarray.array3d(surface), app.stage
    for depth, panel in enumerate(panels):
        covers = [above.place.box for above in panels[depth + 1 :] if _covers(above)]
        for line in written_on(panel) if panel.alpha >= 1 else ():
            ink = panel.on_stage(line.box)
            left, top, right, bottom = (
                round(v) for v in (*stage.pixel(ink[:2]), *stage.pixel((ink.right, ink.bottom)))
            )
            behind = _luminance(pixels[max(0, left) : right, max(0, top) : bottom]) + 0.05
            if behind.size and not any(map(ink.overlap, covers)):
                letters = _luminance(np.array(line.colour)) + 0.05
                ratios = np.sort(np.maximum(behind / letters, letters / behind), axis=None)
                # A star or a thin line behind a word does not make it hard to read.
                if (ratio := ratios[ratios.size // 4]) < LEAST_CONTRAST:
                    yield f"contrast {ratio:.1f} in {_short(panel)}: {line.text!r}"


def control_faults(panels, stage):
    """A part of a control, such as a stepper's arrow, has the control's id before its own and may lie on it."""
    controls = [(control, panel.on_stage(control.box)) for panel in panels for control in panel.controls]
    for index, (control, box) in enumerate(controls):
        if min(box.w, box.h) < theme.TARGET - 0.01:
            yield f"control {control.id} is {box.w:.0f} by {box.h:.0f}"
        if not _within(box, stage):
            yield f"control {control.id} is off the stage"
        for other, other_box in controls[index + 1 :]:
            if other.id == control.id:
                yield f"control {control.id} is there twice"
            elif _meet(box, other_box) and not other.id.startswith(f"{control.id}/"):
                yield f"control {control.id} is under {other.id}"


@contextmanager
def missing_strings():
    """The set of messages that are asked for meanwhile, in another language than English, and are in no catalogue."""
    missing, load = set(), gettext.translation

    class Gaps(gettext.NullTranslations):
        def gettext(self, message):
            missing.update({message} - PROPER_NAMES)
            return message

        def ngettext(self, one, many, count):
            missing.add(one)
            return super().ngettext(one, many, count)

    def watched(domain, folder, languages, **options):
        catalogue = load(domain, folder, languages, **options)
        if languages != ["en"]:
            catalogue.add_fallback(Gaps())
        return catalogue

    with mock.patch.object(gettext, "translation", watched):
        translator.catalogue.cache_clear()
        translator.translated.cache_clear()
        yield missing
