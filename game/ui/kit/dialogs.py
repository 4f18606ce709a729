"""Cards over another screen: a question, or a short list of things to do."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, Sheet
from sprites import text, theme

_WIDTH: Final = 860


class Option(NamedTuple):
    key: str
    label: str
    act: Callable[[], object] = lambda: None
    icon: str = ""
    stays: bool = False
    """The dialog stays open beneath whatever the option opens."""
    why_not: str | None = None


class Dialog(Screen):
    """A heading, a few sentences and a column of buttons. The first has the focus."""

    overlay = True
    accent = theme.GOLD
    picture_height = 0.0
    """The room over the message that `draw_picture` gets."""

    def __init__(self, app: App, title: str = "", message: str = "", options: Sequence[Option] = ()) -> None:
        super().__init__(app)
        self._content = (title, message, options or [Option("ok", _("OK"))])

    def content(self) -> tuple[str, str, Sequence[Option]]:
        return self._content

    def compose(self) -> list[Sheet]:
        title, message, options = self.content()
        size = round(theme.BODY * self.app.preferences.magnify)
        lines = (
            len(text.fit(message, text.PLAIN, size, self.card_width(_WIDTH) - 4 * theme.PAD, 520).lines)
            if message
            else 0
        )
        words = min(520, lines * size * text.LEADING + theme.PAD) if lines else 0
        buttons = len(options) * (widgets.ROW + theme.GAP)
        gap = theme.GAP * bool(lines)
        sheet = self.middle(_WIDTH, widgets.HEADER + self.picture_height + words + buttons + 2 * theme.PAD + gap)
        picture, rest = widgets.card(sheet, title, self.accent).cut_top(self.picture_height)
        self.draw_picture(sheet, picture)
        upper, lower = rest.cut_top(words, gap)
        sheet.text(message, upper, theme.BODY, align=CENTRE)
        for option, box in zip(options, lower.stack(len(options), widgets.ROW), strict=True):
            press = widgets.bind(self.choose, option)
            widgets.button(
                sheet, option.key, box, option.label, press, option.icon, option.why_not, 0 if option.icon else CENTRE
            )
        return [sheet]

    def draw_picture(self, sheet: Sheet, box: Box) -> None:
        pass

    def choose(self, option: Option) -> None:
        if not option.stays:
            self.app.screens.close(self)
        option.act()


def question(app: App, title: str, message: str, yes: str, act: Callable[[], object]) -> Dialog:
    """Ask before something that cannot be taken back. The safe answer has the focus."""
    dialog = Dialog(app, title, message, [Option("no", _("Cancel")), Option("yes", yes, act)])
    dialog.accent = theme.WARNING
    return dialog
