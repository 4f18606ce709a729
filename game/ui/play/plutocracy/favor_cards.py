"""The card for choosing a favor, and what it shares with Alchemy's."""

from functools import partial

from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import DELIVER
from game.text.message import _
from game.text.names import name
from game.text.rules_reference import FAVOR_TEXTS
from game.ui.app.screen import Screen
from game.ui.play.gate import Gate
from game.ui.play.plutocracy.steps import change
from game.ui.toolkit import frames, legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, RIGHT, Control, Panel
from game.ui.toolkit.viewer import Viewer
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

    def prompt_panels(self) -> list[Panel]:
        """At an edge of a table there is no room for prompts, so the way back is on the card."""
        if not self.at_edges:
            return super().prompt_panels()
        card = self.describe()[0]
        panel = self.panel("back", card.place.part(Box(2 * theme.PAD, theme.PAD, theme.TARGET, theme.TARGET)))
        panel.control(Control("prompt/back", panel.area, self.back, focusable=False, cue="back"))
        frames.tile(panel, panel.area, False)
        panel.icon("undo", panel.area.centre)
        return [panel]


class FavorChoice(TurnCard):
    picked = ""

    def _press(self, favor: str) -> None:
        """At a table the card reaches over the map, where anybody's finger may land. So it is taken at the edge."""
        if self.at_edges and self.app.source.is_pointer:
            self.picked = favor
        else:
            self.make(Move("deliver", favor))

    def compose(self, viewer: Viewer) -> list[Panel]:
        state = self.gate.flow.state
        panel = self.middle(850, 290 + 132 * len(state.display))
        button, rest = legacy_widgets.card(panel, _("Choose a favor")).cut_bottom(legacy_widgets.ROW, theme.GAP)
        terms, rest = rest.cut_top(60, 4)
        refused = state.why_not(Move("deliver", self.focus)) if self.focus in state.display else None
        panel.text(
            _(refused) if refused else _("You take the coins on it, and put 1 S€ on each of the others."),
            terms,
            colour=theme.WARNING if refused else theme.MUTED,
            align=CENTRE,
        )
        for favor, row in zip(sorted(state.display, key=t.FAVORS.index), rest.rows(len(state.display)), strict=True):
            move = Move("deliver", favor)
            reason = state.why_not(move)
            control = Control(favor, row, partial(self._press, favor), why_not=_(reason) if reason else None)
            focused = panel.control(control) or favor == self.picked
            frames.tile(panel, row, focused, usable=not reason)
            spot, words = row.inset(theme.PAD, 6).cut_left(76, theme.PAD)
            panel.icon(favor, spot.centre, 72, alpha=110 if reason else 255)
            heading, lower = words.cut_top(44)
            purse, title = heading.cut_right(240)
            panel.text(name(favor), title, theme.BODY, theme.GOLD if focused else theme.TEXT, face=BOLD)
            panel.text(_(FAVOR_TEXTS[favor]), lower, colour=theme.MUTED)
            if not reason:
                panel.row(
                    change("coin", state.money[state.mover], state.after(move).money[state.mover])[:-1],
                    purse,
                    align=RIGHT,
                )
        if self.picked:
            button, take = button.columns(2)
            taking = partial(self.make, Move("deliver", self.picked))
            legacy_widgets.button(panel, "take", take, _("Take {favor}", favor=name(self.picked)), taking)
        legacy_widgets.button(panel, "none", button, _("Deliver without a favor"), partial(self.make, DELIVER))
        return [panel]
