"""What each button does now. For a mouse or a finger, the prompts are the buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from controllers.devices import Devices
from controllers.glyphs import AND, HOLD
from controllers.intents import KEYBOARD, MOUSE, Action, Device
from game.text import Translator, Words, _
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box, Point
from game.ui.toolkit.panel import Control, Panel
from sprites import icons, skin, text, theme
from sprites.marks import Arc, Plate, Stud

HEIGHT: Final = theme.TARGET
POINTER_ICONS: Final = {
    Action.BACK: "undo",
    Action.OTHER: "swap",
    Action.EXPLAIN: "help",
    Action.OVERVIEW: "log",
    Action.PAUSE: "pause",
}
"""The actions for which a pointer has no other way than a prompt."""
_KEY_NAMES: Final = (_("Enter"), _("Backspace"), _("Space"), _("Esc"), _("Up"), _("Down"), _("Left"), _("Right"))
_FACE_COLOURS: Final = {"A": theme.GOOD, "B": theme.DANGER, "X": theme.BODIES["neptune"], "Y": theme.GOLD}
_CAP: Final = (20, 24, 40)
_CAP_RIM: Final = (150, 156, 178)
_CHORD_PART: Final = 21
_CHORD_PLUS: Final = 12
_CHORD_RIM: Final = 4
_HOLD_RING: Final = 20

Glyphs = dict[Action, str]


class Prompt(NamedTuple):
    action: Action
    label: Words


def game_prompts(overview: Words = "") -> list[Prompt]:
    """What is on offer at any time in a game, with another word for the overview if one is given."""
    return [
        Prompt(Action.EXPLAIN, _("Explain, hint")),
        Prompt(Action.OVERVIEW, overview or _("Overview")),
        Prompt(Action.PAUSE, _("Pause")),
    ]


def glyphs_for(devices: Devices, source: Device, prompts: Sequence[Prompt]) -> Glyphs:
    """The four arrow keys are shown as one cross, and a mouse gets buttons to click, as a finger does."""
    if source == MOUSE:
        return {}
    glyphs = {action: devices.glyph(source, action) for action in (*(each.action for each in prompts), Action.MORE)}
    return {**glyphs, Action.UP: "dpad"} if source == KEYBOARD else glyphs


def _printed(glyph: str) -> Words:
    return _(glyph) if _(glyph) in _KEY_NAMES else glyph


def _part_width(part: str) -> float:
    return _CHORD_PART if part in icons.NAMES else max(_CHORD_PART, text.width(part, text.BOLD, theme.SMALL))


def cap_width(glyph: str, say: Translator) -> float:
    first, chord, second = glyph.partition(AND)
    if second == HOLD:
        return 2 * _HOLD_RING
    if chord:
        return _part_width(first) + _CHORD_PLUS + _part_width(second) + 2 * _CHORD_RIM
    return (
        38 if glyph in icons.NAMES or len(glyph) < 2 else text.width(say(_printed(glyph)), text.BOLD, theme.SMALL) + 20
    )


def _part(panel: Panel, part: str, at: Point, scale: float) -> None:
    if part in icons.NAMES:
        panel.icon(part, at, (_CHORD_PART + 2) * scale)
    else:
        panel.word(part, at, round(theme.SMALL * scale), colour=_FACE_COLOURS.get(part, theme.TEXT))


def _key_cap(panel: Panel, box: Box) -> None:
    panel.add(Plate(box, _CAP, _CAP_RIM, 6, 1, skin.KEY))


def _chord_cap(panel: Panel, glyph: str, at: Point, scale: float) -> None:
    """Two buttons with a plus between them, or one that is held in a ring that fills."""
    first, _and, second = glyph.partition(AND)
    if second == HOLD:
        panel.disc(at, (_HOLD_RING - 1) * scale, theme.SPACE)
        panel.add(Arc(at, (_HOLD_RING - 1) * scale, 3 * scale, theme.GOLD, 0.75))
        _part(panel, first, at, scale)
        return
    box = Box.around(at, cap_width(glyph, panel.say) * scale, 38 * scale)
    _key_cap(panel, box)
    left, rest = box.inset(_CHORD_RIM * scale, 0).cut_left(_part_width(first) * scale)
    plus, right = rest.cut_left(_CHORD_PLUS * scale)
    _part(panel, first, left.centre, scale)
    panel.icon("plus", plus.centre, (_CHORD_PLUS + 2) * scale, theme.MUTED)
    _part(panel, second, right.centre, scale)


def cap(panel: Panel, glyph: str, at: Point, scale: float = 1.0) -> None:
    """A key or button as it looks on the device. It brings its own dark cap, so it shows on any ground."""
    if AND in glyph:
        _chord_cap(panel, glyph, at, scale)
        return
    if glyph in _FACE_COLOURS or glyph in icons.NAMES:
        panel.add(Stud(at, 19 * scale, _CAP, _CAP_RIM, 2 * scale))
    else:
        _key_cap(panel, Box.around(at, cap_width(glyph, panel.say) * scale, 38 * scale))
    if glyph in icons.NAMES:
        panel.icon(glyph, at, 24 * scale)
    else:
        panel.word(_printed(glyph), at, round(theme.SMALL * scale), colour=_FACE_COLOURS.get(glyph, theme.TEXT))


def badge(panel: Panel, at: Point, icon: str, glyph: str) -> None:
    """The face of a small square button: its icon, and beneath that the pad's button for it, if there is one."""
    if glyph and AND not in glyph and glyph not in _FACE_COLOURS and glyph not in icons.NAMES:
        # A key's cap would cover the icon.
        panel.icon(icon, (at[0], at[1] - 13), 24)
        panel.word(_printed(glyph), (at[0], at[1] + 13), colour=theme.MUTED)
        return
    panel.icon(icon, (at[0] - 15, at[1] - 17) if glyph else at, 24 if glyph else 32)
    if glyph:
        cap(panel, glyph, (at[0] + 30 - cap_width(glyph, panel.say) / 2, at[1] + 12))


def prompt_bar(panel: Panel, prompts: Sequence[Prompt], glyphs: Glyphs, act: Callable[[Action], object]) -> None:
    """Draw the prompts in a row. With large text they grow as far as there is room."""
    entries = []
    for action, label in prompts:
        actions = (action, Action.MORE) if action is Action.LESS else (action,)
        caps = [glyph for glyph in dict.fromkeys(map(glyphs.get, actions)) if glyph]
        label = _("{action} (hold)", action=label) if any(glyph.endswith(AND + HOLD) for glyph in caps) else label
        if caps or action in POINTER_ICONS:
            caps = caps or [POINTER_ICONS[action]]
            entries.append((action, label, caps, sum(cap_width(glyph, panel.say) + 6 for glyph in caps)))
    words = [text.width(panel.say(label), text.PLAIN, theme.SMALL) for _action, label, _caps, _width in entries]
    gaps = (2 * theme.PAD + 4) * len(entries)
    fits = (panel.area.w - gaps) / max(1.0, sum(words) + sum(entry[3] for entry in entries))
    scale = panel.magnify = max(1.0, min(panel.magnify, int(fits * 20) / 20))
    wanted = [width * scale + 4 for width in words]
    fixed = sum(entry[3] * scale + 2 * theme.PAD for entry in entries)
    squeeze = min(1.0, (panel.area.w - fixed) / max(1.0, sum(wanted)))
    used = fixed + sum(wanted) * squeeze
    panel.place = panel.place.part(Box.around(panel.area.centre, min(panel.area.w, used + 16), HEIGHT - 10))
    x = (panel.area.w - used) / 2
    for (action, label, caps, width), room in zip(entries, wanted, strict=True):
        box = Box(x, -5, width * scale + 2 * theme.PAD + room * squeeze, HEIGHT)
        x = box.right
        if action in POINTER_ICONS:
            panel.control(Control(f"prompt/{action}", box, partial(act, action), focusable=False, cue=""))
            if not glyphs.get(action):
                frames.tile(panel, box.inset(4, 5), focused=False)
        rest = box.inset(theme.PAD, 0)
        for glyph in caps:
            spot, rest = rest.cut_left(cap_width(glyph, panel.say) * scale, 6)
            cap(panel, glyph, spot.centre, scale)
        panel.text(label, rest)
