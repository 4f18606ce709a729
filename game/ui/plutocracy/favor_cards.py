"""The card for choosing a favor, and what it shares with Alchemy's."""

from functools import partial

from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import DELIVER
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, RIGHT, Control, Sheet
from game.ui.names import name
from game.ui.play.gate import Gate
from game.ui.plutocracy.steps import change
from game.ui.rules_text import FAVOR_TEXTS
from sprites import theme
from sprites.text import BOLD


class TurnCard(Screen):
    overlay = True

    def __init__(self, gate: Gate[Plutocracy]) -> None:
        super().__init__(gate.app)
        self.gate = gate

    def make(self, move: Move) -> None:
        self.back()
        self.gate.play(move)

    def prompt_sheets(self) -> list[Sheet]:
        """At an edge of a table there is no room for prompts, so the way back is on the card."""
        if not self.at_edge:
            return super().prompt_sheets()
        card = self.compose()[0]
        sheet = self.sheet("back", card.place.part(Box(2 * theme.PAD, theme.PAD, theme.TARGET, theme.TARGET)))
        sheet.control(Control("prompt/back", sheet.area, self.back, focusable=False, cue="back"))
        widgets.tile(sheet, sheet.area, False)
        sheet.icon("undo", sheet.area.centre)
        return [sheet]


class FavorChoice(TurnCard):
    picked = ""

    def _press(self, favor: str) -> None:
        """At a table the card reaches over the map, where anybody's finger may land. So it is taken at the edge."""
        if self.at_edge and self.app.source.is_pointer:
            self.picked = favor
        else:
            self.make(Move("deliver", favor))

    def compose(self) -> list[Sheet]:
        state = self.gate.flow.state
        sheet = self.middle(850, 290 + 132 * len(state.display))
        button, rest = widgets.card(sheet, _("Choose a favor")).cut_bottom(widgets.ROW, theme.GAP)
        terms, rest = rest.cut_top(60, 4)
        refused = state.why_not(Move("deliver", self.focus)) if self.focus in state.display else None
        sheet.text(
            _(refused) if refused else _("You take the coins on it, and put 1 S€ on each of the others."),
            terms,
            colour=theme.WARNING if refused else theme.MUTED,
            align=CENTRE,
        )
        for favor, row in zip(sorted(state.display, key=t.FAVORS.index), rest.rows(len(state.display)), strict=True):
            move = Move("deliver", favor)
            reason = state.why_not(move)
            control = Control(favor, row, partial(self._press, favor), why_not=_(reason) if reason else None)
            focused = sheet.control(control) or favor == self.picked
            widgets.tile(sheet, row, focused, usable=not reason)
            spot, words = row.inset(theme.PAD, 6).cut_left(76, theme.PAD)
            sheet.icon(favor, spot.centre, 72, alpha=110 if reason else 255)
            heading, lower = words.cut_top(44)
            purse, title = heading.cut_right(240)
            sheet.text(name(favor), title, theme.BODY, theme.GOLD if focused else theme.TEXT, face=BOLD)
            sheet.text(_(FAVOR_TEXTS[favor]), lower, colour=theme.MUTED)
            if not reason:
                sheet.row(
                    change("coin", state.money[state.mover], state.after(move).money[state.mover])[:-1],
                    purse,
                    align=RIGHT,
                )
        if self.picked:
            button, take = button.columns(2)
            taking = partial(self.make, Move("deliver", self.picked))
            widgets.button(sheet, "take", take, _("Take {favor}", favor=name(self.picked)), taking)
        widgets.button(sheet, "none", button, _("Deliver without a favor"), partial(self.make, DELIVER))
        return [sheet]
