"""Alchemy: crates are picked from the hold into the crucible, and as many others for them."""

from collections import Counter
from functools import partial
from typing import Final

from controllers.intents import Action, Intent
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.text.message import Words, _
from game.text.names import name
from game.ui.play.gate import Gate
from game.ui.play.plutocracy.favor_cards import TurnCard
from game.ui.toolkit import frames, legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, Control, Panel
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.icons import CRATED
from sprites.text import BOLD

_SHELF: Final = 150
_SLOT: Final = 104
_CRATE: Final = 62
_PILE: Final = ((0, 0), (-0.9, 0), (0.9, 0), (-0.45, -0.62), (0.45, -0.62))
"""Where each crate of a pile lies, in crates."""


class AlchemyCard(TurnCard):
    def __init__(self, gate: Gate[Plutocracy]) -> None:
        super().__init__(gate)
        state, hint = gate.flow.state, gate.flow.hint
        self._hold = Counter(dict(zip(t.RESOURCES, state.cargo[state.mover], strict=True)))
        self.given: list[str] = []
        self.taken: list[str] = []
        if hint and hint.moves and hint.moves[0].verb == "alchemy":
            given, taken = (Counter(names.split(",")) for names in (hint.moves[0].name, hint.moves[0].other))
            self.given, self.taken = list((given - taken).elements()), list((taken - given).elements())
            self.focus = "exchange"

    def _move(self) -> Move | None:
        """The legal move that comes to this exchange. For fewer than three units, it takes back some it gives."""

        def balance(given: str | list[str], taken: str | list[str]) -> list[int]:
            return [given.count(key) - taken.count(key) for key in t.RESOURCES]

        wanted = balance(self.given, self.taken)
        moves = (move for move in self.gate.flow.state.actions() if move.verb == "alchemy")
        return next((move for move in moves if balance(move.name, move.other) == wanted), None)

    def _why_not_take(self, resource: str) -> Words | None:
        if len(self.taken) >= len(self.given):
            return _("Give a crate first.")
        if resource in self.given:
            return _("That is what you are giving.")
        full = self._hold[resource] + self.taken.count(resource) >= t.HOLD
        return _("The hold takes only five of each resource.") if full else None

    def _why_not_give(self, resource: str) -> Words | None:
        if resource in self.taken:
            return _("That is what you are taking.")
        return _("The crucible is full.") if len(self.given) >= t.ALCHEMY_UNITS else None

    def _give(self, resource: str) -> None:
        self.given.append(resource)
        left = [key for key in t.RESOURCES if self._hold[key] > self.given.count(key) and not self._why_not_give(key)]
        if resource not in left:
            wanted = [key for key in t.RESOURCES if not self._why_not_take(key)]
            self.focus = next(iter([f"give/{key}" for key in left] + [f"take/{key}" for key in wanted]), self.focus)

    def _take(self, resource: str) -> None:
        self.taken.append(resource)
        if len(self.taken) == len(self.given):
            self.focus = "exchange"

    def _exchange(self) -> None:
        if move := self._move():
            self.make(move)

    def handle(self, intent: Intent) -> None:
        """Back puts the last crate back, before it closes the card."""
        if intent.action is Action.BACK and (crates := self.taken or self.given):
            self.focus = f"{'take' if self.taken else 'give'}/{crates.pop()}"
            self.app.audio.play("back")
        else:
            super().handle(intent)

    def compose(self, viewer: Viewer) -> list[Panel]:
        panel = self.middle(1000, 790)
        button, room = legacy_widgets.card(panel, name("alchemy")).cut_bottom(legacy_widgets.ROW, theme.PAD)
        hold, room = self._heading(panel, room, _("Pick up to three crates from your hold")).cut_top(_SHELF, theme.PAD)
        crucible, room = room.cut_top(_SLOT + 2 * theme.PAD, theme.GAP)
        shelf = self._heading(panel, room, _("Pick as many to take for them")).cut_top(_SHELF)[0]
        held = [key for key in t.RESOURCES if self._hold[key] > self.given.count(key)]
        kinds = list(+self._hold)
        hold = Box.around(hold.centre, hold.w * len(kinds) / len(t.RESOURCES), hold.h)
        for resource, cell in zip(kinds, hold.columns(len(kinds)), strict=True):
            if resource in held:
                giving = Control(
                    f"give/{resource}", cell, partial(self._give, resource), why_not=self._why_not_give(resource)
                )
                _draw_pile(panel, giving, resource, self._hold[resource] - self.given.count(resource))
            else:
                panel.plate(cell, None)
        self._draw_crucible(panel, crucible)
        for resource, cell in zip(t.RESOURCES, shelf.columns(len(t.RESOURCES)), strict=True):
            taking = Control(
                f"take/{resource}", cell, partial(self._take, resource), why_not=self._why_not_take(resource)
            )
            _draw_pile(panel, taking, resource, 1)
        ready = 0 < len(self.given) == len(self.taken)
        advice = None if ready else _("Give up to three units, and take as many others.")
        legacy_widgets.button(panel, "exchange", button, _("Exchange"), self._exchange, why_not=advice)
        return [panel]

    @staticmethod
    def _heading(panel: Panel, box: Box, words: Words) -> Box:
        line, rest = box.cut_top(44)
        panel.text(words, line, colour=theme.MUTED, align=CENTRE)
        return rest

    def _draw_crucible(self, panel: Panel, box: Box) -> None:
        frames.deco(panel, box, theme.OLD_GOLD, 2, theme.SPACE)
        panel.icon("alchemy", (box.centre[0], box.centre[1] - 16), 64)
        panel.icon("arrow", (box.centre[0], box.centre[1] + 38), 34, theme.GOLD)
        for side, crates, half in zip(("given", "taken"), (self.given, self.taken), box.columns(2, 110), strict=True):
            row = Box.around(half.centre, t.ALCHEMY_UNITS * (_SLOT + theme.GAP) - theme.GAP, _SLOT)
            for index, slot in enumerate(row.columns(t.ALCHEMY_UNITS)):
                panel.plate(slot, theme.PANEL)
                if index < len(crates):
                    panel.control(
                        Control(f"{side}{index}", slot, partial(crates.pop, index), focusable=False, cue="back")
                    )
                    panel.icon(CRATED + crates[index], slot.centre, _SLOT - 16)


def _draw_pile(panel: Panel, control: Control, resource: str, count: int) -> None:
    focused = panel.control(control)
    frames.tile(panel, control.box, focused, usable=not control.why_not)
    label, floor = control.box.inset(6).cut_bottom(34)
    size = _CRATE * (0.92 if count > 1 else 1.3)
    for dx, dy in _PILE[:count]:
        at = floor.centre[0] + dx * size * 0.95, floor.bottom - size / 2 - 2 + dy * size
        panel.icon(CRATED + resource, at, size * 0.86, alpha=110 if control.why_not else 255)
    panel.text(name(resource), label, colour=theme.MUTED if control.why_not else theme.TEXT, align=CENTRE, face=BOLD)
