"""The dock: a row of a seat's steps, and beneath it what the chosen one costs and brings. It draws `Choices`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Final, NamedTuple

from controllers.intents import Action
from game.seat.commands import Command
from game.seat.view import Choices, Detail, SpanLine, Tab
from game.seat.voyage.planner import ANY_HEX
from game.text import _, name
from game.ui.hud.figures import draw_figures, draw_outlook
from game.ui.toolkit import CENTRE, Box, Control, Icon, Item, Panel, Word, frames, prompts
from game.ui.toolkit.focus import SIDEWAYS, STEPS
from game.ui.toolkit.prompts import Prompt
from sprites import text, theme
from sprites.theme import GAP, PAD, TARGET, Colour

_RIM: Final = 6
_CONSOLE_RIM: Final = 8
_ICON: Final = 27
_BADGE: Final = 25
_ANSWER: Final = 190
"""The least width of an answer's tab, where the question's title stands beside it."""
_WIDE: Final = 1000
"""A wider dock has room for its owner's name, and for what a step leads to."""
_WIDEST_TAB: Final = 330
_DEEP: Final = 200
"""A deeper one gives the chosen step's words a row of their own."""
_PLANNER: Final = 110
"""The height of a wide dock in the planner."""
TAB_ROW: Final = TARGET + 2 * _RIM
_ADJUSTING: Final = {**STEPS, Action.DOWN: -1, Action.UP: 1}
_COMMANDS: Final = {Action.CONFIRM: Command("confirm"), Action.BACK: Command("back"), Action.OTHER: Command("other")}
_PROMPTED: Final = {"adjust": Action.LESS, "other": Action.OTHER, "back": Action.BACK}

Send = Callable[[Command], object]


class Owner(NamedTuple):
    """Whose dock it is."""

    player: int
    colour: Colour
    confirm_glyph: str
    adjust_glyphs: tuple[str, str] = ("", "")
    """For less and more, where no prompts name them."""
    other_glyph: str | None = None
    """If there is to be a button for another way, a pad's own button for the same."""
    livery: str = ""
    """If the dock is shared, and has to say whose it is."""
    on_a_console: bool = False
    """Then it needs no frame."""


def command_for(action: Action, choices: Choices) -> Command | None:
    """What a key or a pad's button does on a dock."""
    if action in SIDEWAYS:
        keys = [tab.key for tab in choices.steps if tab.key != ANY_HEX or tab.key == choices.chosen.key]
        return Command("select", keys[(keys.index(choices.chosen.key) + SIDEWAYS[action]) % len(keys)])
    return Command("adjust", amount=_ADJUSTING[action]) if action in _ADJUSTING else _COMMANDS.get(action)


def prompts_for(choices: Choices) -> list[Prompt]:
    choose = Prompt(Action.UP, _("Destination") if choices.mode == "planner" else _("Choose"))
    return [*[choose] * (len(choices.steps) > 1), *(Prompt(_PROMPTED[verb], label) for verb, label in choices.labels)]


def draw(panel: Panel, choices: Choices, owner: Owner, send: Send, lit: bool = True) -> None:
    """Draw a dock, whose frame is `lit` while the game waits for its owner."""
    wide, planning, step = panel.area.w > _WIDE, choices.mode == "planner", choices.chosen
    if wide and planning:
        panel.place = panel.place.part(panel.area.cut_bottom(_PLANNER)[0])
    edge = (owner.colour, 3) if lit else (theme.mix(theme.PANEL, owner.colour, 0.55), 1)
    upper, lower = _rows(panel, _CONSOLE_RIM) if owner.on_a_console else frame(panel, *edge)
    if wide and planning:
        _wide_planner(panel, choices, owner, send)
    else:
        upper = _owners_name(panel, upper, owner) if owner.livery and wide else upper
        words, upper = upper.cut_bottom(upper.h - TARGET - 2) if panel.area.h > _DEEP else (None, upper)
        (_narrow_planner if planning else _steps)(panel, upper, choices, owner, send)
        room = _buttons(panel, _tools(panel, lower, owner, send), step, owner, send)
        _detail(panel, words or room, replace(step, headline="") if planning else step, wide)
    tab = next((tab for tab in choices.steps if tab.key == step.key), None)
    title = choices.title or (step.headline if planning or not tab else tab.label)
    panel.topic(panel.area, lambda: (title, tab.about if tab else ""))


def _tools(panel: Panel, lower: Box, owner: Owner, send: Send) -> Box:
    """The other way, where no prompts offer it. Returns the rest of the row."""
    if owner.other_glyph is not None:
        spot, lower = lower.cut_left(TARGET)
        other = Control(f"tool{owner.player}/other", spot, partial(send, Command("other")), cue="")
        _small_button(panel, other, owner, "swap", owner.other_glyph)
    return lower


def _owners_name(panel: Panel, row: Box, owner: Owner) -> Box:
    """Returns the rest of the row."""
    items: list[Item] = [Icon(owner.livery), Word(name(owner.livery), owner.colour, text.DISPLAY)]
    own, rest = row.cut_left(min(panel.row_width(items, theme.BODY) + 2 * GAP, row.w / 5), GAP)
    panel.row(items, own.inset(GAP / 2, 0).moved((4, 0)), theme.BODY)
    return rest


def _steps(panel: Panel, row: Box, choices: Choices, owner: Owner, send: Send) -> None:
    answers = choices.steps if len(choices.steps) > 1 or not choices.question else ()
    roomy, tight = sum(max(_ANSWER, _least_width(tab) + 50) for tab in answers), sum(map(_least_width, answers)) + PAD
    if choices.title and (spare := row.w - (roomy if row.w - roomy > _ANSWER else tight)) > _ANSWER:
        beside, row = row.cut_left(spare)
        panel.text(choices.title, beside.inset(GAP, 2), theme.BODY + 2, theme.GOLD, face=text.BOLD)
    row = row._replace(w=min(row.w, _WIDEST_TAB * len(answers))) if not choices.title else row
    tabs(panel, row, answers, choices.chosen.key, owner, lambda key: send(Command("select", key)))


def _any_hex(panel: Panel, box: Box, choices: Choices, owner: Owner, send: Send) -> None:
    """The planner's other steps are on the exchange."""
    tabs(panel, box, choices.steps[-1:], choices.chosen.key, owner, lambda key: send(Command("select", key)))


def _narrow_planner(panel: Panel, row: Box, choices: Choices, owner: Owner, send: Send) -> None:
    button, row = row.cut_right(_least_width(choices.steps[-1]) + 18)
    headline, outlook = row.inset(GAP, 0).rows(2, 0)
    words = choices.chosen.headline
    if not text.fit(words, text.BOLD, theme.BODY, headline.w, headline.h).whole:
        # The length of the flight gives way to its goal and time.
        words = words.partition(" · ")[0]
    panel.text(words, headline, theme.BODY, face=text.BOLD)
    _any_hex(panel, button, choices, owner, send)
    draw_figures(panel, outlook, choices.chosen.outlook)


def _wide_planner(panel: Panel, choices: Choices, owner: Owner, send: Send) -> None:
    """From the left: the flight, what awaits at its end, and the buttons."""
    step, room = choices.chosen, panel.area.inset(_RIM + GAP, _RIM + 2)
    row = _buttons(panel, _tools(panel, Box.around(room.centre, room.w, TARGET + 6), owner, send), step, owner, send)
    button, row = row.cut_right(_least_width(choices.steps[-1]) + 20, GAP)
    _any_hex(panel, button, choices, owner, send)
    room = room._replace(x=row.x, w=row.w)
    if owner.livery:
        emblem, room = room.cut_left(44)
        panel.icon(owner.livery, emblem.centre, 40)
    flight, awaits = room.cut_left(room.w * (0.48 if step.outlook else 1), GAP)
    more = step.why_not or step.figures or step.words
    if isinstance(more, str):
        _two_lines(panel, flight.inset(GAP, 0), step.headline, more, bool(step.why_not) or step.alarm)
    else:
        figures, headline = flight.inset(GAP, 0).cut_bottom(
            34 if text.width(step.headline, text.BOLD, theme.BODY) > flight.w - 2 * GAP else flight.h / 2
        )
        panel.text(step.headline, headline, 34, face=text.BOLD)
        draw_figures(panel, figures, more)
    if step.outlook:
        panel.plate(awaits._replace(w=1).inset(0, 4), theme.BRONZE, None, 0)
        draw_outlook(panel, awaits.cut_left(GAP)[1], step.outlook, 3)


def frame(panel: Panel, colour: Colour, thick: float) -> tuple[Box, Box]:
    """The dock's ground. Returns the room for the tabs, and that for the detail."""
    panel.plate(panel.area, theme.PANEL, colour, 16, thick)
    return _rows(panel)


def _rows(panel: Panel, rim: float = _RIM) -> tuple[Box, Box]:
    lower, upper = panel.area.inset(rim).cut_bottom(TARGET + 2, 2 * (panel.area.h > _PLANNER))
    return upper, lower


def _least_width(step: Tab) -> float:
    """The least width at which a tab keeps its words, with a margin."""
    label = text.width(step.label, text.BOLD, theme.SMALL) * 0.9
    if step.title:
        return max(TARGET, label / 0.9 + 40, text.width(step.title, text.PLAIN, theme.SMALL) + 12)
    return max(TARGET, label + 20)


def tabs_that_fit(steps: Sequence[Tab], width: float) -> int:
    """How many of the first steps keep their words in a dock of this width. At least one."""
    return max(1, sum(taken <= width - 2 * _CONSOLE_RIM for taken in accumulate(map(_least_width, steps))))


def tabs(
    panel: Panel,
    box: Box,
    steps: Sequence[Tab],
    current: str,
    owner: Owner,
    select: Callable[[str], object],
    kind: str = "step",
) -> None:
    """Draw a row of tabs. Only those of the kind "step" are part of a turn."""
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
    spare = (box.w - sum(widths)) / max(1, len(steps))
    for step, width in zip(steps, widths, strict=True):
        cell, box = box.cut_left(width + spare)
        press = partial(select, step.key)
        key, plays = f"{kind}{owner.player}/{step.key}", kind == "step"
        panel.control(Control(key, cell, press, focusable=False, cue="focus", owner=owner.player, plays=plays))
        if step.about:
            panel.topic(cell, partial(_about, step), minor=True)
        face = cell.inset(2, 2)
        frames.tile(panel, face, step.key == current, owner.colour, not step.why_not)
        alpha, colour = (110, theme.MUTED) if step.why_not and step.key != current else (255, theme.TEXT)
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


def _label_with_badges(panel: Panel, step: Tab, box: Box, colour: Colour, alpha: int) -> None:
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


def _about(step: Tab) -> tuple[str, str]:
    return step.title or step.label, f"{step.why_not} {step.about}" if step.why_not else step.about


def _small_button(panel: Panel, control: Control, owner: Owner, icon: str, glyph: str) -> None:
    panel.control(replace(control, focusable=False, owner=owner.player))
    panel.plate(control.box.inset(2, 4), theme.RAISED)
    prompts.badge(panel, control.box.centre, icon, glyph)


def _buttons(panel: Panel, box: Box, step: Detail, owner: Owner, send: Send) -> Box:
    """Returns the room that they leave."""
    key = f"step{owner.player}"
    if step.verb:
        cap = prompts.cap_width(owner.confirm_glyph, panel.say) * bool(owner.confirm_glyph)
        spot, box = box.cut_right(
            max(
                120,
                min(
                    text.width(step.verb, text.BOLD, theme.BODY) + cap + 40,
                    box.w / (2 if panel.area.h > _DEEP else 2.6),
                ),
            ),
            GAP,
        )
        confirm = partial(send, Command("confirm"))
        panel.control(Control(f"{key}/confirm", spot, confirm, focusable=False, cue="", owner=owner.player))
        _confirm_button(panel, spot.inset(2, 4), step, owner)
    if step.unit is not None:
        pair, box = box.cut_right(2 * TARGET, GAP)
        for spot, change, icon, glyph in zip(
            pair.columns(2, 0), (-1, 1), ("minus", "plus"), owner.adjust_glyphs, strict=True
        ):
            adjust = Control(f"{key}/{icon}", spot, partial(send, Command("adjust", amount=change)), cue="")
            _small_button(panel, adjust, owner, icon, glyph)
            if step.unit and not glyph:
                panel.icon(step.unit, (spot.right - 14, spot.bottom - 16), 17)
    return box


def _detail(panel: Panel, box: Box, step: Detail, with_outlook: bool) -> None:
    if with_outlook and step.outlook:
        beside, box = box.cut_right(box.w * 0.55)
        draw_outlook(panel, beside, step.outlook, 2)
    more = step.why_not or step.figures or step.words
    _two_lines(panel, box.inset(GAP, 0), step.headline, more, bool(step.why_not) or step.alarm)


def _two_lines(panel: Panel, box: Box, headline: str, more: str | Sequence[SpanLine], warning: bool) -> None:
    """A headline over a quieter line. Words too long for their line take both."""
    colour = theme.WARNING if warning else theme.MUTED
    if text.width(headline, text.BOLD, theme.SMALL) * 0.87 > box.w and not warning:
        more = ""
    if isinstance(more, str) and more and (not headline or text.width(more, text.PLAIN, theme.SMALL) * 0.87 > box.w):
        panel.text(more, box, colour=colour if warning else theme.TEXT)
        return
    upper, lower = box.rows(2, 0) if more and headline else (box, box)
    panel.text(headline, upper, theme.BODY, face=text.BOLD)
    if isinstance(more, str):
        panel.text(more, lower, colour=colour)
    else:
        draw_figures(panel, lower, more)


def _confirm_button(panel: Panel, box: Box, step: Detail, owner: Owner) -> None:
    ground = theme.WARNING if step.alarm else theme.TONES["sketch"] if step.tentative else theme.GOLD
    ink = frames.primary(panel, box, ground, not step.why_not)
    words = box.inset(GAP, 2)
    if owner.confirm_glyph:
        spot, words = words.cut_left(prompts.cap_width(owner.confirm_glyph, panel.say), 4)
        prompts.cap(panel, owner.confirm_glyph, spot.centre)
    panel.text(step.verb, words, theme.BODY, ink, CENTRE, text.BOLD)
