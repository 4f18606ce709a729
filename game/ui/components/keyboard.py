"""The keyboard on screen, for entering text with a pad or a finger. A real keyboard types into it too."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Final, TypeVar

from controllers.intents import KEYBOARD, Action, Intent
from game.text import _, say
from game.ui.app.app import App
from game.ui.components.draft import ROWS, Draft
from game.ui.components.pages import MenuPage, PageStack
from game.ui.toolkit import CENTRE, RIGHT
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import SEAM, Drawing, EvenRow, Row, Text, Tile, Widget, button, framed, grid, note, tabs
from sprites import theme
from sprites.text import BOLD
from sprites.theme import TARGET

T = TypeVar("T")

_NARROW_COLUMNS: Final = 8
"""For half of a table's long side."""
_COUNTER: Final = 130


def open_keyboard(pages: PageStack, draft: Draft, accept: Callable[[str], T], done: Callable[[T], object]) -> None:
    """`accept` may raise a Problem. Once it has not, every page closes and `done` gets what it has made."""
    app = pages.app

    def finish() -> None:
        if (accepted := draft.finish(accept)) is not None:
            pages.close_all()
            done(accepted)

    def typed(intent: Intent) -> bool:
        if intent.action is Action.TYPE:
            pages.viewer.focus = "done"
        if finishes := intent.action is Action.PAUSE and intent.source.is_pad:
            finish()
        return finishes or draft.takes(intent)

    focus = "done" if app.source == KEYBOARD else "key/0"
    pages.open(MenuPage(partial(_keyboard, pages, draft, finish), focus, typed, partial(_prompts, app, draft)))


def _keyboard(pages: PageStack, draft: Draft, finish: Callable[[], object]) -> Widget:
    """At an edge there is room for only one row above the letters and one below."""
    alphabets, is_a_code = draft.field.alphabets, draft.field.is_a_code
    space = button("space", _("Space"), partial(draft.type, " "))
    done = button("done", _("Done"), finish, lit=theme.GOLD)
    if pages.at_edge:
        following = alphabets[(draft.alphabet + 1) % len(alphabets)].label
        alphabet = button("alphabet", following, partial(draft.turn_to, draft.alphabet + 1))
        cancel, erase = button("back", "", pages.back, "close"), button("erase", "", draft.erase, "undo")
        foot = Row(button("shift", "", draft.shift, "up"), EvenRow(alphabet, space, done, gap=0).growing(), gap=0)
        head = Row(cancel, _field(pages, draft).growing(), erase, gap=0)
        return framed(head, _letters(pages, draft), done if is_a_code else foot, accent=pages.accent, gap=0)
    hint = _("Type it, or pick the letters.") if pages.app.source == KEYBOARD else _("Pick the letters one by one.")
    shift, erase = button("shift", _("Capitals"), draft.shift, "up"), button("erase", _("Erase"), draft.erase, "undo")
    keys = [erase] if is_a_code else [shift, space, erase]
    return pages.frame(
        draft.field.question,
        _field(pages, draft),
        note(say(draft.complaint), theme.WARNING) if draft.complaint else note(hint),
        None if is_a_code else tabs([alphabet.label for alphabet in alphabets], draft.alphabet, draft.turn_to),
        _letters(pages, draft),
        pages.grid([*keys, button("cancel", _("Cancel"), pages.back), done], 3),
    )


def _field(pages: PageStack, draft: Draft) -> Widget:
    """At an edge it also shows the question and the complaint, and keeps its height whatever it shows."""
    inside: Widget = Drawing(partial(draft.draw, largest=40 if pages.at_edge else 56))
    if not pages.at_edge:
        counter = Text(f"{len(draft.text)} / {draft.field.longest}", theme.SMALL, theme.MUTED, RIGHT, lines=1)
        inside = Row(Widget().sized(_COUNTER), inside.growing(), counter.sized(_COUNTER)).sized(height=1.5 * TARGET)
    elif draft.complaint:
        inside = Drawing(Text(say(draft.complaint), theme.SMALL, theme.WARNING, CENTRE).draw)
    elif not draft.text:
        inside = Text(draft.field.question, theme.BODY, theme.MUTED, CENTRE, lines=1)
    edge = theme.WARNING if draft.complaint else theme.OLD_GOLD
    return inside.padded(12, 0).over(lambda panel, box: panel.plate(box.inset(SEAM), theme.SPACE, edge, thick=2))


def _letters(pages: PageStack, draft: Draft) -> Widget:
    """Every alphabet takes as many rows as the longest, so that nothing moves under a finger."""
    columns = ceil(max(len(alphabet.letters) for alphabet in draft.field.alphabets) / ROWS)
    size = 34 if pages.at_edge else theme.HEADING

    def key(index: int, letter: str) -> Widget:
        face = partial(Text, letter, size, align=CENTRE, face=BOLD, lines=1)
        return Tile(f"key/{index}", face, partial(draft.type, letter), cue="", margin=SEAM)

    keys = [key(index, letter) for index, letter in enumerate(draft.letters)]
    keys += [Widget().sized(height=TARGET)] * (ROWS * columns - len(keys))
    if pages.at_edge:
        return grid(keys, columns if pages.viewer.side % 2 else _NARROW_COLUMNS, gap=0)
    return grid([each.sized(height=1.25 * TARGET) for each in keys], columns, gap=2 * SEAM)


def _prompts(app: App, draft: Draft) -> list[Prompt]:
    if app.source.is_pointer:
        return [Prompt(Action.BACK, _("Back"))]
    both = [Prompt(Action.CONFIRM, _("Select")), Prompt(Action.BACK, _("Erase") if draft.text else _("Back"))]
    if app.source.is_pad:
        more = [Prompt(Action.OTHER, _("Capitals")), Prompt(Action.LESS, _("Alphabet"))]
        return [*both, *more * (not draft.field.is_a_code), Prompt(Action.PAUSE, _("Done"))]
    return [Prompt(Action.UP, _("Move")), *both, Prompt(Action.PAUSE, _("Cancel"))]
