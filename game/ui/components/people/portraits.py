"""The gallery in which somebody chooses a portrait."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Final

from game.match.faces import portrait_icon, usual_portrait
from game.records.person import Person
from game.records.portraits import PORTRAITS
from game.text import _
from game.ui.app.app import App
from game.ui.components.pages import MenuPage, PageScreen, PageStack
from game.ui.toolkit import Box, Control, Panel, frames
from game.ui.toolkit.widgets import Adaptive, Drawing, Widget, grid
from sprites import theme
from sprites.marks import Plate, Stud

_COLUMNS: Final = 6
_AT_A_SHORT_EDGE: Final = 9


class Gallery(MenuPage):
    """Its card is wider than most."""

    width = 1500


class PortraitPicker(PageScreen):
    overlay = True
    card_width = Gallery.width

    def __init__(self, app: App, person: Person) -> None:
        super().__init__(app)
        current = person.portrait or usual_portrait(person.name)
        open_portraits(self.pages, partial(self._keep, person), current, tuple)

    def _keep(self, person: Person, portrait: str) -> None:
        if person.id:
            self.app.store.people.set_portrait(person.id, portrait)
        else:
            self.app.preferences.change(guest_portrait=portrait)


def choose_portrait_of(app: App, person: Person) -> None:
    app.screens.open(PortraitPicker(app, person))


def open_portraits(
    pages: PageStack, choose: Callable[[str], object], current: str, taken: Callable[[], Collection[str]]
) -> None:
    """`taken` is asked in every frame, since others may be choosing at the same time."""

    def pick(portrait: str) -> None:
        if portrait not in taken():
            pages.back()
            choose(portrait)

    pages.open(Gallery(lambda: _gallery(pages, pick, current, taken()), f"face/{current}"))


def _gallery(pages: PageStack, pick: Callable[[str], object], current: str, taken: Collection[str]) -> Widget:
    columns = _AT_A_SHORT_EDGE if pages.at_edge and pages.viewer.side % 2 else _COLUMNS

    def wall(_panel: Panel, width: float) -> Widget:
        size = width // columns
        return grid(
            [_tile(key, size, partial(pick, key), key == current, key in taken) for key in PORTRAITS], columns, 0
        )

    titles = {f"face/{key}": _(title) for key, title in PORTRAITS.items()}
    title = pages.focus_note(titles, _(PORTRAITS[current]), theme.GOLD)
    return pages.frame(_("Choose a portrait"), Adaptive(wall), title)


def _tile(key: str, size: float, press: Callable[[], object], current: bool, taken: bool) -> Widget:
    """The one with the focus stands on polished brass."""
    why_not = _("Somebody else has chosen this portrait.") if taken else None

    def draw(panel: Panel, box: Box) -> None:
        if panel.control(Control(f"face/{key}", box, press, why_not=why_not, cue="join")):
            frames.primary(panel, box)
            panel.add(Plate(box.inset(size * 0.07), theme.SPACE, None, size * 0.09, 0))
            frames.focus_ring(panel, box)
        panel.icon(portrait_icon(key), box.centre, size * 0.86, alpha=80 if taken else 255)
        if current or taken:
            badge(panel, box.inset(size * 0.05), "lock" if taken else "check")

    return Drawing(draw, size, size)


def badge(panel: Panel, portrait: Box, icon: str) -> None:
    """A stud with a sign, on a portrait's corner."""
    radius = max(15.0, portrait.w / 11)
    at = (portrait.right - radius, portrait.bottom - radius)
    panel.add(Stud(at, radius, theme.PANEL))
    panel.icon(icon, at, 1.2 * radius, theme.GOLD)
