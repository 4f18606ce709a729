"""The keyboard on screen, for entering a name with a pad or a finger. A real keyboard types into it too."""

from collections.abc import Callable
from functools import partial
from typing import Final

from controllers.intents import KEYBOARD, Action, Intent
from game.records.names import LONGEST_NAME
from game.records.person import Person
from game.text import _, say
from game.ui.app.app import App
from game.ui.components.pages import MenuPage, PageScreen, PageStack
from game.ui.components.people.draft import ALPHABETS, COLUMNS, ROWS, Draft
from game.ui.toolkit import CENTRE, RIGHT
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import SEAM, Drawing, EvenRow, Row, Text, Tile, Widget, button, framed, grid, note, tabs
from sprites import theme
from sprites.text import BOLD
from sprites.theme import TARGET

Choose = Callable[[Person], object]

_NARROW_COLUMNS: Final = 8
"""For half of a table's long side."""
_COUNTER: Final = 130


class NameEntry(PageScreen):
    overlay = True

    def __init__(self, app: App, done: Choose, person: Person | None = None) -> None:
        """For a newcomer, or to change this person's name."""
        super().__init__(app)
        self.draft = open_keyboard(self.pages, done, person)


def open_keyboard(pages: PageStack, done: Choose, person: Person | None = None) -> Draft:
    """Once the name is accepted, every page closes and `done` gets the person."""
    app, draft = pages.app, Draft(pages.app, person)

    def finish() -> None:
        if named := draft.finish():
            pages.close_all()
            done(named)

    def typed(intent: Intent) -> bool:
        if intent.action is Action.TYPE:
            pages.viewer.focus = "done"
        if finishes := intent.action is Action.PAUSE and intent.source.is_pad:
            finish()
        return finishes or draft.takes(intent)

    focus = "done" if app.source == KEYBOARD else "key/0"
    pages.open(MenuPage(partial(_keyboard, pages, draft, finish), focus, typed, partial(_prompts, app, draft)))
    return draft


def _keyboard(pages: PageStack, draft: Draft, finish: Callable[[], object]) -> Widget:
    """At an edge there is room for only one row above the letters and one below."""
    space = button("space", _("Space"), partial(draft.type, " "))
    done = button("done", _("Done"), finish, lit=theme.GOLD)
    if pages.at_edge:
        following = ALPHABETS[(draft.alphabet + 1) % len(ALPHABETS)].label
        alphabet = button("alphabet", following, partial(draft.turn_to, draft.alphabet + 1))
        cancel, erase = button("back", "", pages.back, "close"), button("erase", "", draft.erase, "undo")
        foot = Row(button("shift", "", draft.shift, "up"), EvenRow(alphabet, space, done, gap=0).growing(), gap=0)
        head = Row(cancel, _field(pages, draft).growing(), erase, gap=0)
        return framed(head, _letters(pages, draft), foot, accent=pages.accent, gap=0)
    hint = _("Type it, or pick the letters.") if pages.app.source == KEYBOARD else _("Pick the letters one by one.")
    shift, erase = button("shift", _("Capitals"), draft.shift, "up"), button("erase", _("Erase"), draft.erase, "undo")
    return pages.frame(
        _("Change the name") if draft.person else _("What is your name?"),
        _field(pages, draft),
        note(say(draft.complaint), theme.WARNING) if draft.complaint else note(hint),
        tabs([alphabet.label for alphabet in ALPHABETS], draft.alphabet, draft.turn_to),
        _letters(pages, draft),
        pages.grid([shift, space, erase, button("cancel", _("Cancel"), pages.back), done], 3),
    )


def _field(pages: PageStack, draft: Draft) -> Widget:
    """At an edge it also shows the question and the complaint, and keeps its height whatever it shows."""
    inside: Widget = Drawing(partial(draft.draw, largest=40 if pages.at_edge else 56))
    if not pages.at_edge:
        counter = Text(f"{len(draft.name)} / {LONGEST_NAME}", theme.SMALL, theme.MUTED, RIGHT, lines=1)
        inside = Row(Widget().sized(_COUNTER), inside.growing(), counter.sized(_COUNTER)).sized(height=1.5 * TARGET)
    elif draft.complaint:
        inside = Drawing(Text(say(draft.complaint), theme.SMALL, theme.WARNING, CENTRE).draw)
    elif not draft.name:
        inside = Text(_("What is your name?"), theme.BODY, theme.MUTED, CENTRE, lines=1)
    edge = theme.WARNING if draft.complaint else theme.OLD_GOLD
    return inside.padded(12, 0).over(lambda panel, box: panel.plate(box.inset(SEAM), theme.SPACE, edge, thick=2))


def _letters(pages: PageStack, draft: Draft) -> Widget:
    """Every alphabet takes as many rows as the longest, so that nothing moves under a finger."""
    size = 34 if pages.at_edge else theme.HEADING

    def key(index: int, letter: str) -> Widget:
        face = partial(Text, letter, size, align=CENTRE, face=BOLD, lines=1)
        return Tile(f"key/{index}", face, partial(draft.type, letter), cue="", margin=SEAM)

    keys = [key(index, letter) for index, letter in enumerate(draft.letters)]
    keys += [Widget().sized(height=TARGET)] * (ROWS * COLUMNS - len(keys))
    if pages.at_edge:
        return grid(keys, COLUMNS if pages.viewer.side % 2 else _NARROW_COLUMNS, gap=0)
    return grid([each.sized(height=1.25 * TARGET) for each in keys], COLUMNS, gap=2 * SEAM)


def _prompts(app: App, draft: Draft) -> list[Prompt]:
    if app.source.is_pointer:
        return [Prompt(Action.BACK, _("Back"))]
    both = [Prompt(Action.CONFIRM, _("Select")), Prompt(Action.BACK, _("Erase") if draft.name else _("Back"))]
    if app.source.is_pad:
        more = [Prompt(Action.OTHER, _("Capitals")), Prompt(Action.LESS, _("Alphabet"))]
        return [*both, *more, Prompt(Action.PAUSE, _("Done"))]
    return [Prompt(Action.UP, _("Move")), *both, Prompt(Action.PAUSE, _("Cancel"))]
