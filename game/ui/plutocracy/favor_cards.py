"""The cards for choosing a favor, and for choosing goods with Alchemy."""

from functools import partial

from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import DELIVER
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, RIGHT, Control, Icon, Item, Sheet
from game.ui.names import name
from game.ui.play.gate import Gate
from game.ui.plutocracy.steps import after, change
from game.ui.rules_text import FAVOR_TEXTS
from sprites import theme
from sprites.text import BOLD


class _TurnCard(Screen):
    overlay = True

    def __init__(self, gate: Gate[Plutocracy]) -> None:
        super().__init__(gate.app)
        self.gate = gate

    def make(self, move: Move) -> None:
        self.back()
        self.gate.play(move)


class FavorChoice(_TurnCard):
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
            focused = sheet.control(
                Control(favor, row, partial(self.make, move), why_not=_(reason) if reason else None)
            )
            widgets.tile(sheet, row, focused, usable=not reason)
            spot, words = row.inset(theme.PAD, 6).cut_left(76, theme.PAD)
            sheet.icon(favor, spot.centre, 72, alpha=110 if reason else 255)
            heading, lower = words.cut_top(44)
            purse, title = heading.cut_right(240)
            sheet.text(name(favor), title, theme.BODY, theme.GOLD if focused else theme.TEXT, face=BOLD)
            sheet.text(_(FAVOR_TEXTS[favor]), lower, colour=theme.MUTED)
            if not reason:
                sheet.row(
                    change("coin", state.money[state.mover], after(state, move).money[state.mover])[:-1],
                    purse,
                    align=RIGHT,
                )
        widgets.button(sheet, "none", button, _("Deliver without a favor"), partial(self.make, DELIVER))
        return [sheet]


class AlchemyCard(_TurnCard):
    """One stepper for each resource: less of some and more of others."""

    def __init__(self, gate: Gate[Plutocracy]) -> None:
        super().__init__(gate)
        state, hint = gate.flow.state, gate.flow.hint
        self.before = state.cargo[state.mover]
        self.wanted = list(self.before)
        if hint and hint.moves and hint.moves[0].verb == "alchemy":
            self.wanted = list(after(state, hint.moves[0]).cargo[state.mover])
            self.focus = "exchange"

    def _adjust(self, resource: int, step: int) -> None:
        self.wanted[resource] = max(0, min(t.HOLD, self.wanted[resource] + step))

    def _move(self) -> Move | None:
        """The legal move that leaves the wanted cargo. For fewer than three units, it takes back some it gives."""
        state = self.gate.flow.state
        differences = [have - want for have, want in zip(self.before, self.wanted, strict=True)]

        def leaves_it(move: Move) -> bool:
            return differences == [move.name.count(key) - move.other.count(key) for key in t.RESOURCES]

        return next((move for move in state.actions() if move.verb == "alchemy" and leaves_it(move)), None)

    def _exchange(self) -> None:
        if move := self._move():
            self.make(move)

    def compose(self) -> list[Sheet]:
        sheet = self.middle(860, 740)
        balance, *rows, button = widgets.card(sheet, name("alchemy")).stack(7, 78)
        pairs = list(zip(t.RESOURCES, self.before, self.wanted, strict=True))
        given: list[Item] = [Icon(key) for key, have, want in pairs for _unit in range(have - want)]
        taken: list[Item] = [Icon(key) for key, have, want in pairs for _unit in range(want - have)]
        ready = 0 < len(given) == len(taken) <= t.ALCHEMY_UNITS
        advice = _("Give up to three units, and take as many others.")
        if ready:
            sheet.row([*given, 16, Icon("arrow", theme.GOLD), 16, *taken], balance, 48, CENTRE)
        else:
            sheet.text(advice, balance, theme.BODY, theme.MUTED, CENTRE)
        for resource, ((key, have, want), row) in enumerate(zip(pairs, rows, strict=True)):
            spot, field = row.cut_left(64, theme.GAP)
            sheet.icon(key, spot.centre, 52)
            value = f"{want} ({want - have:+d})" if want != have else str(want)
            widgets.stepper(sheet, key, field, name(key), value, partial(self._adjust, resource))
        widgets.button(sheet, "exchange", button, _("Exchange"), self._exchange, why_not=None if ready else advice)
        return [sheet]
