"""The dock: a row of the steps that apply now, and beneath it what the chosen one costs and brings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Final, NamedTuple

from game.rules.moves import Move
from game.text.message import Words
from game.ui.toolkit import frames, legacy_widgets, prompts
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, Control, Item, Panel, Phrase, Word
from sprites import text, theme
from sprites.theme import GAP, TARGET, Colour

HEIGHT: Final = 156
_RIM: Final = 6
_ICON: Final = 27
_BADGE: Final = 25
TAB_ROW: Final = TARGET + 2 * _RIM


@dataclass(slots=True, eq=False)
class Step:
    key: str
    icon: str
    label: Words
    headline: Words = ""
    detail: Words | Sequence[Item] = ""
    verb: Words = ""
    """What the confirming button says."""
    act: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    why_not: Words | None = None
    alarm: bool = False
    about: Words = ""
    """The rule behind the step, for whoever asks."""
    unit: str = ""
    """The icon of what `adjust` changes."""
    title: Words = ""
    """A word over a short label, where there is room."""
    move: Move | None = None
    """What `act` would play."""
    ground: Colour = theme.GOLD
    """Of the confirming button."""
    badges: Sequence[str] = ()
    """Small icons beside a label that has a title."""
    outlook: Sequence[Phrase] = ()
    """What the step would lead to, for a card beside the dock."""


class Offer(NamedTuple):
    steps: list[Step]
    chosen: Step

    def beside(self, distance: int) -> Step:
        return self.steps[(self.steps.index(self.chosen) + distance) % len(self.steps)]


class Owner(NamedTuple):
    """Whose dock it is."""

    player: int
    colour: Colour
    confirm_glyph: str
    adjust_glyphs: tuple[str, str] = ("", "")
    """For less and more, where no prompts name them."""


def frame(panel: Panel, colour: Colour, thick: float) -> tuple[Box, Box]:
    """The dock's ground. Returns the room for the tabs, and that for the detail."""
    panel.plate(panel.area, theme.PANEL, colour, 16, thick)
    return panel.area.inset(_RIM).cut_top(TARGET + 2, 2)


def _least_width(step: Step) -> float:
    """With its words, beneath or over its icon."""
    label = text.width(step.label, text.BOLD, theme.SMALL) * 0.9
    if step.title:
        return max(TARGET, label / 0.9 + 40, text.width(step.title, text.PLAIN, theme.SMALL) + 12)
    return max(TARGET, label + 12)


def overflow(steps: Sequence[Step], width: float) -> int:
    """How many of the first steps need another row, if all are to keep their words in a dock of this width."""
    widths = list(map(_least_width, steps))
    return 0 if sum(widths) <= width - 2 * _RIM else len(steps) // 2


def tabs(
    panel: Panel,
    box: Box,
    steps: Sequence[Step],
    current: Step | None,
    owner: Owner,
    select: Callable[[str], object],
    kind: str = "step",
) -> None:
    """Only those of the kind "step" are part of a turn."""
    widths = [max(TARGET, text.width(step.label, text.BOLD, theme.SMALL) * 0.9 + 58) for step in steps]
    least = list(map(_least_width, steps))
    titled = sum(least) <= box.w
    widths = list(map(max, widths, least)) if titled else widths
    labelled = sum(widths) <= box.w
    if not labelled:
        widths = least if titled else [_least_width(replace(step, title="")) for step in steps]
    stacked = not labelled and sum(widths) <= box.w
    if not labelled and not stacked:
        widths = [TARGET] * len(steps)
    spare = (box.w - sum(widths)) / len(steps)
    for step, width in zip(steps, widths, strict=True):
        cell, box = box.cut_left(width + spare)
        press = legacy_widgets.bind(select, step.key)
        key, plays = f"{kind}{owner.player}/{step.key}", kind == "step"
        panel.control(Control(key, cell, press, focusable=False, cue="focus", owner=owner.player, plays=plays))
        if step.about:
            panel.topic(cell, partial(_about, step), minor=True)
        face = cell.inset(2, 2)
        frames.tile(panel, face, step is current, owner.colour, not step.why_not)
        alpha, colour = (110, theme.MUTED) if step.why_not else (255, theme.TEXT)
        wanted = text.width(step.label, text.BOLD, theme.SMALL)
        if titled and step.title:
            x, y = face.centre
            panel.word(step.title, (x, y - 14), colour=colour, face=text.PLAIN)
            _label_with_badges(panel, step, Box(face.x + 3, y, face.w - 6, 28), colour, alpha)
            continue
        if step.label and (stacked or (not labelled and step.label.isdigit())):
            words, picture = face.inset(3, 2).cut_bottom(28)
            panel.icon(step.icon, picture.centre, 30, alpha=alpha)
            panel.row([Word(step.label, colour)], words.inset(-3, 0), align=CENTRE)
            continue
        if not (labelled and step.label):
            panel.icon(step.icon, face.centre, 40, alpha=alpha)
            continue
        icon = min(38.0, face.w - wanted * 0.9 - 6)
        group = Box.around(face.centre, min(face.w - 6, icon + 6 + wanted * panel.magnify + 6), face.h - 8)
        spot, words = group.cut_left(icon, 4)
        panel.icon(step.icon, spot.centre, icon - 2, alpha=alpha)
        panel.text(
            step.label, words._replace(y=words.centre[1] - 18, h=36), colour=colour, face=text.BOLD, align=CENTRE
        )


def _label_with_badges(panel: Panel, step: Step, box: Box, colour: Colour, alpha: int) -> None:
    """The step's own icon gives way to the badges, and those close up."""
    label = text.width(step.label, text.BOLD, theme.SMALL) + 4 * bool(step.label)
    own = _ICON + 2 if _ICON + 2 + label + _BADGE * len(step.badges) <= box.w else 0
    pitch = min(_BADGE, (box.w - own - label) / max(1, len(step.badges)))
    x, y = box.centre[0] - (own + label + pitch * len(step.badges)) / 2, box.centre[1]
    if own:
        panel.icon(step.icon, (x + own / 2, y), _ICON, alpha=alpha)
    panel.word(step.label, (x + own + label / 2, y), colour=colour)
    for index, badge in enumerate(step.badges):
        panel.icon(badge, (x + own + label + pitch * (index + 0.5), y), _BADGE - 2)


def _about(step: Step) -> tuple[Words, Words]:
    return step.title or step.label, f"{step.why_not} {step.about}" if step.why_not else step.about


def detail(panel: Panel, box: Box, step: Step, owner: Owner) -> None:
    key = f"step{owner.player}"
    if step.act:
        needed = text.width(step.verb, text.BOLD, theme.BODY) + prompts.cap_width(owner.confirm_glyph) * bool(
            owner.confirm_glyph
        )
        spot, box = box.cut_right(max(120, min(needed + 40, box.w / 3)), GAP)
        panel.control(
            Control(f"{key}/confirm", spot, step.act, why_not=step.why_not, focusable=False, cue="", owner=owner.player)
        )
        _confirm_button(panel, spot.inset(2, 4), step, owner)
    if step.adjust:
        pair, box = box.cut_right(2 * TARGET, GAP)
        for spot, change, icon, glyph in zip(
            pair.columns(2, 0), (-1, 1), ("minus", "plus"), owner.adjust_glyphs, strict=True
        ):
            press = legacy_widgets.bind(step.adjust, change)
            panel.control(Control(f"{key}/{icon}", spot, press, focusable=False, cue="adjust", owner=owner.player))
            panel.plate(spot.inset(2, 4), theme.RAISED)
            prompts.badge(panel, spot.centre, icon, glyph)
            if step.unit and not glyph:
                panel.icon(step.unit, (spot.right - 17, spot.bottom - 19), 22)
    two_lines(panel, box.inset(GAP, 0), step.headline, step.why_not or step.detail, bool(step.why_not) or step.alarm)


def two_lines(panel: Panel, box: Box, headline: Words, more: Words | Sequence[Item], warning: bool = False) -> None:
    """A headline over a quieter line. Words too long for their line take both."""
    colour = theme.WARNING if warning else theme.MUTED
    if isinstance(more, str) and text.width(more, text.PLAIN, theme.SMALL) * 0.87 > box.w:
        panel.text(more, box, colour=colour if warning else theme.TEXT)
        return
    upper, lower = box.rows(2, 0) if more else (box, box)
    panel.text(headline, upper, theme.BODY, face=text.BOLD)
    if isinstance(more, str):
        panel.text(more, lower, colour=colour)
    else:
        panel.row(more, lower)


def _confirm_button(panel: Panel, box: Box, step: Step, owner: Owner) -> None:
    ground = theme.PANEL if step.why_not else theme.WARNING if step.alarm else step.ground
    panel.plate(box, ground, theme.LINE if step.why_not else theme.TEXT)
    words = box.inset(GAP, 2)
    if owner.confirm_glyph:
        spot, words = words.cut_left(prompts.cap_width(owner.confirm_glyph), 4)
        prompts.cap(panel, owner.confirm_glyph, spot.centre)
    panel.text(step.verb, words, theme.BODY, theme.MUTED if step.why_not else theme.SPACE, CENTRE, text.BOLD)
