"""Telling first-time players each thing once, when it starts to matter."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from controllers.intents import Action, Intent
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.dialogs import Dialog, Option
from game.ui.kit.prompts import Prompt
from game.ui.kit.screen import POINTING, Screen
from game.ui.kit.sheet import CENTRE, Control, Sheet
from game.ui.play.parts import Part
from sprites import theme
from sprites.text import BOLD, DISPLAY

_CARD: Final = 212
"""Its depth at a table, where it is no deeper than a station on a short side."""
_BUTTON: Final = 190


class Tip(NamedTuple):
    key: str
    title: str
    words: str
    due: Callable[[], bool] = lambda: True


class Tips(Part):
    def __init__(self, app: App, tips: Callable[[], Sequence[Tip]]) -> None:
        """`tips` is asked again for each reader's language."""
        self._app = app
        self._worded = tips
        self._tips = [tip for tip in tips() if app.settings.tips and tip.key not in app.settings.seen_tips]

    def update(self) -> None:
        app = self._app
        tip = next((tip for tip in self._tips if tip.due()), None)
        if tip is None or app.screens.top.overlay:
            return
        self._tips.remove(tip)
        app.preferences.change(seen_tips=[*app.settings.seen_tips, tip.key])
        worded = partial(self._tip, tip.key)
        if len(app.audience.readers) > 1:
            app.screens.open(TipAtEachEdge(app, worded))
            return
        with app.audience.addressing(next(iter(app.audience.readers.values()), None)):
            app.screens.open(Dialog(app, worded().title, worded().words, [Option("ok", _("Got it"))]))

    def _tip(self, key: str) -> Tip:
        return next(tip for tip in self._worded() if tip.key == key)


class TipAtEachEdge(Screen):
    """The game goes on when everybody has read it."""

    overlay = True

    def __init__(self, app: App, tip: Callable[[], Tip]) -> None:
        super().__init__(app)
        self._tip = tip
        self._reading = dict(app.audience.readers)

    def _done(self, *players: int) -> None:
        self._reading = {player: reader for player, reader in self._reading.items() if player not in players}
        if not self._reading:
            self.back()

    def handle(self, intent: Intent) -> None:
        """A device that nobody has to themselves answers for all. So does Back once its owner has read the tip."""
        if intent.action in POINTING:
            self.point(intent)
        elif intent.action in (Action.CONFIRM, Action.BACK, Action.PAUSE):
            self.app.audio.play("confirm")
            audience = self.app.audience
            theirs = audience.holding(intent.source)
            own = [player for player in self._reading if audience.readers[player] in theirs]
            self._done(*(own if own or intent.action is Action.CONFIRM else self._reading))

    def prompts(self) -> list[Prompt]:
        return []

    def compose(self) -> list[Sheet]:
        sheets = []
        for player in self._reading:
            reader = self.app.audience.readers[player]
            with self.app.audience.addressing(reader):
                sheet = self.sheet(f"tip{player}", reader.front.part(reader.front.inside.cut_bottom(_CARD)[0]))
                done = Control(f"ok{player}", sheet.area, partial(self._done, player), focusable=False)
                _draw_tip(sheet, self._tip(), done)
            sheets.append(sheet)
        return sheets


def _draw_tip(sheet: Sheet, tip: Tip, control: Control) -> None:
    sheet.control(control)
    widgets.deco(sheet, sheet.area, theme.GOLD, 2)
    heading, words = sheet.area.inset(theme.PAD, theme.GAP).cut_top(46)
    button, title = heading.cut_right(_BUTTON)
    sheet.text(tip.title, title, 34, theme.GOLD, face=DISPLAY)
    sheet.plate(button, theme.GOLD, None)
    sheet.text(_("Got it"), button, theme.BODY, theme.SPACE, CENTRE, BOLD)
    sheet.text(tip.words, words, theme.BODY)
