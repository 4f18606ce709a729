"""The seat of Micro Space Empire on screen: its dock, its caption, and the choice that the board shows."""

from collections.abc import Callable, Hashable
from itertools import islice
from typing import cast

from controllers.intents import DIRECTIONS, Action, Intent
from game.rules.empire import Empire, forecast
from game.rules.empire.cards import HOME
from game.rules.moves import Move
from game.seat.commands import Command
from game.seat.empire.controller import EmpireSeat
from game.text import _, join, name, say
from game.ui.board.empire import labels
from game.ui.board.empire.board import EmpireBoard
from game.ui.board.empire.selection import Selection
from game.ui.hud import dock
from game.ui.hud.dock import Owner
from game.ui.play.empire import console
from game.ui.play.empire.console import Headline
from game.ui.play.gate import Gate
from game.ui.toolkit import Control, Panel
from game.ui.toolkit.focus import POINTING, STEPS, seen_from
from game.ui.toolkit.presses import HURRY
from game.ui.toolkit.prompts import Prompt, game_prompts
from sprites import theme

_BROWSING = {**STEPS, Action.UP: -1, Action.DOWN: 1, Action.OTHER: 1}


class EmpireInput:
    def __init__(self, gate: Gate[Empire], board: EmpireBoard) -> None:
        self._app = gate.app
        self._gate = gate
        self._flow = gate.flow
        self._board = board
        self.seat = cast(EmpireSeat, gate.seats[0])

    @property
    def selection(self) -> Selection:
        return self._board.staging.maker.cached("selection", (self.seat.offer(), self.seat.move), self._select)

    def _select(self) -> Selection:
        state, move, hint = self._flow.state, self.seat.move, self._flow.hint
        buys = move.verb in ("trade", "build", "research") and not state.why_not(move)
        return Selection(
            move, forecast.after(state, move) if buys else state.copy(), hint and hint.moves[0], self._point_at
        )

    def _point_at(self, move: Move) -> None:
        """Once to choose, and again to do it."""
        if move == self.seat.move:
            self.seat.send(Command("confirm"))
        else:
            self._app.audio.play("focus")
            self.seat.move = move

    def handle(self, intent: Intent) -> bool:
        action, facing = intent.action, self._board.facing
        if action in (Action.CONFIRM, Action.RELEASE) and not self.seat.choosing:
            self._gate.director.skip_scene()
            return True
        if (action in POINTING and action is not Action.RELEASE) or not self._gate.admits(intent):
            return True
        action = seen_from(action, self._app.side_of(intent.source, facing), facing) if action in DIRECTIONS else action
        if action in _BROWSING:
            self.seat.send(Command("other", amount=_BROWSING[action]))
        else:
            self._gate.press(self.seat, action)
        return action is not Action.RELEASE

    def meaning(self) -> Hashable:
        return self.seat.question or (self.seat.move if self.seat.choosing else HURRY)

    def may_press(self, control: Control, intent: Intent) -> bool:
        return self._gate.admits(intent)

    def update(self) -> None:
        pass

    def let_go(self) -> None:
        pass

    def highlights(self) -> Selection | None:
        return self.selection if self.seat.choosing else None

    def panels(self, perform: Callable[[Intent], object]) -> list[Panel]:
        scene, kept, gate = self._board.scene, self._board.staging.maker.kept, self._gate
        place, ask_hint = scene.frame.part(scene.layout.dock), gate.ask_hint if self.seat.choosing else None
        caption = kept(
            "caption", scene.frame.part(scene.layout.caption), console.draw_headline, self._headline(), ask_hint
        )
        if choices := gate.choices(self.seat):
            owner = Owner(0, theme.GOLD, self._app.devices.glyph(gate.device, Action.CONFIRM))
            return [caption, kept("dock", place, dock.draw, choices, owner, self.seat.send, False)]
        if scene.duel and scene.duel.start.system != HOME:
            return [caption, kept("dock", place, console.draw_duel, scene.duel, scene.director.event)]
        return [caption, kept("dock", place, console.draw_news, tuple(islice(self._board.log(), 2)))]

    def _headline(self) -> Headline:
        """The hint, a note on the board's odds, or else what the seat has to say."""
        seat, status = self.seat, self.seat.status()[0]
        if not seat.choosing:
            return Headline(status.text, theme.TONES[status.tone])
        selection, maker = self.selection, self._board.staging.maker
        previewed = maker.cached(
            "previewed", selection, lambda: labels.purchase_changes_odds(seat.state, selection.preview)
        )
        if self._flow.hint:
            reason = say(self._flow.hint.reason)
            return Headline(
                join(" ", (reason, _("* After this purchase.") if previewed else "")), theme.GOLD, framed=True
            )
        if self._app.toasts.messages:
            # Notices come up in this very place.
            return Headline("")
        if self._flow.hint_pending:
            return Headline(_("The advisor is thinking…"))
        if previewed:
            purchase = name(seat.move.name) if seat.move.verb == "research" else _("+1 strength")
            words = _("* These odds include {purchase}, which you have not bought yet.", purchase=purchase)
            return Headline(words, theme.WARNING)
        return Headline(status.text, theme.TONES[status.tone])

    def prompts(self) -> list[Prompt]:
        choices = self._gate.choices(self.seat)
        own = dock.prompts_for(choices) if choices else [Prompt(Action.CONFIRM, _("Skip"))]
        return [
            *(each._replace(action=Action.LESS) if each.action is Action.OTHER else each for each in own),
            *game_prompts(),
        ]
