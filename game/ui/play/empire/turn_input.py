"""The player's intents, turned into moves: which choice is in hand, and the dock that shows it."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import islice

from controllers.intents import DIRECTIONS, Action, Intent
from game.match.flow import Hinted, Moved, News, Undone
from game.rules.empire import Empire, Phase, cards, forecast
from game.rules.empire.cards import HOME
from game.rules.empire.legality import PASS
from game.rules.moves import Move
from game.text.message import _
from game.text.names import name, say
from game.ui.board.empire import labels
from game.ui.board.empire.board import EmpireBoard
from game.ui.board.empire.selection import Selection
from game.ui.hud.dock import Offer, Owner
from game.ui.play.empire import console, steps
from game.ui.play.empire.console import Caption
from game.ui.play.gate import Gate
from game.ui.toolkit.focus import POINTING, STEPS
from game.ui.toolkit.geometry import HEADINGS
from game.ui.toolkit.panel import Control, Panel
from game.ui.toolkit.presses import HURRY
from game.ui.toolkit.prompts import Prompt, game_prompts
from sprites import theme


class EmpireInput:
    def __init__(self, gate: Gate[Empire], board: EmpireBoard) -> None:
        self._app = gate.app
        self._gate = gate
        self._flow = gate.flow
        self._board = board
        self._skipped: Move | None = None
        """The move just made, if it went by itself."""
        self._start_over()
        gate.flow.observers.append(self._observe)

    def _observe(self, news: News[Empire]) -> None:
        if isinstance(news, Hinted):
            self.select(news.hint.moves[0])
        elif isinstance(news, Moved | Undone):
            self._skipped = news.move if isinstance(news, Moved) and news.forced else None
            self._start_over()

    def _start_over(self) -> None:
        state = self._flow.state
        self._has_choice = not state.over and not self._flow.forced_move
        self.select(steps.likeliest(state, [move for group in steps.groups(state) for move in group]))

    @property
    def choosing(self) -> bool:
        """Whether the dock is up. It stays up while a purchase is shown."""
        return self._has_choice and not self._gate.director.in_the_way

    def select(self, move: Move) -> None:
        state, hint = self._flow.state, self._flow.hint
        buys = move.verb in ("trade", "build", "research") and not state.why_not(move)
        preview = forecast.after(state, move) if buys else state.copy()
        self._odds_are_previewed = buys and labels.purchase_changes_odds(state, preview)
        self.selection = Selection(move, preview, hint.moves[0] if hint else None, self._point_at)

    def _point_at(self, move: Move) -> None:
        """Once to choose, and again to do it."""
        if move == self.selection.move:
            self.commit(move)
        else:
            self._app.audio.play("focus")
            self.select(move)

    def commit(self, move: Move) -> None:
        if reason := steps.why_not(self._flow.state, move):
            self._app.refuse(reason)
        else:
            self._gate.play(move)

    def handle(self, intent: Intent) -> bool:
        action = intent.action
        if action in (Action.CONFIRM, Action.RELEASE) and not self.choosing:
            self._gate.director.skip_scene()
            return True
        if (action in POINTING and action is not Action.RELEASE) or not self._gate.admits(intent) or not self.choosing:
            return True
        if action is Action.CONFIRM:
            self.commit(self.selection.move)
        elif action is Action.BACK:
            self._gate.undo()
        elif action in DIRECTIONS:
            facing = self._board.facing
            across, down = HEADINGS[(DIRECTIONS.index(action) + self._app.side_of(intent.source, facing) - facing) % 4]
            self._step_through(int(across), int(down))
        elif action in STEPS or action is Action.OTHER:
            self._step_through(0, STEPS.get(action, 1))
        return action is not Action.RELEASE

    def _step_through(self, across: int, down: int) -> None:
        """Across the tabs, or down the targets or the technologies from whichever tab is open."""
        state, chosen = self._flow.state, self.selection.move
        groups = steps.groups(state)
        index = next(index for index, group in enumerate(groups) if chosen in group)
        if across:
            self.select(steps.likeliest(state, groups[(index + across) % len(groups)]))
        elif state.phase is Phase.BUILD and chosen.verb != "research":
            self.select(steps.likeliest(state, max(groups, key=len)))
        else:
            moves = groups[index] if state.phase is Phase.BUILD else [move for group in groups for move in group]
            self.select(moves[(moves.index(chosen) + down) % len(moves)])
        self._app.audio.play("focus")

    def meaning(self) -> Hashable:
        return self.selection.move if self.choosing else HURRY

    def may_press(self, control: Control, intent: Intent) -> bool:
        return self._gate.admits(intent)

    def update(self) -> None:
        if not self._app.screens.top.overlay:
            self._app.viewer.side = self._board.facing

    def let_go(self) -> None:
        pass

    def highlights(self) -> Selection | None:
        return self.selection if self.choosing else None

    def offer(self) -> Offer:
        return self._board.staging.maker.cached("offer", self.selection, self._make_offer)

    def _make_offer(self) -> Offer:
        state, chosen = self._flow.state, self.selection.move
        moves = [chosen if chosen in group else steps.likeliest(state, group) for group in steps.groups(state)]
        offered = [steps.step(state, move, partial(self.commit, move)) for move in moves]
        for step in offered:
            if step.move == self.selection.hinted:
                step.icon = "hint"
        return Offer(offered, offered[moves.index(chosen)])

    def _select_tab(self, key: str) -> None:
        self.select(next(step.move for step in self.offer().steps if step.key == key and step.move))

    def panels(self, perform: Callable[[Intent], object]) -> list[Panel]:
        scene, maker = self._board.scene, self._board.staging.maker
        dock, caption = scene.frame.part(scene.layout.dock), scene.frame.part(scene.layout.caption)
        ask_hint = self._gate.ask_hint if self.choosing else None
        panels = [maker.kept("caption", caption, console.draw_caption, self._caption(), ask_hint)]
        if self.choosing:
            owner = Owner(0, theme.GOLD, self._app.devices.glyph(self._gate.device, Action.CONFIRM))
            about = maker.cached(
                "about", self.selection, lambda: partial(steps.about, self._flow.state, self.selection.move)
            )
            return [
                *panels,
                maker.kept("dock", dock, console.draw_choices, self.offer(), owner, self._select_tab, about),
            ]
        if scene.duel and scene.duel.start.system != HOME:
            return [*panels, maker.kept("dock", dock, console.draw_duel, scene.duel, scene.director.event)]
        return [*panels, maker.kept("dock", dock, console.draw_news, tuple(islice(self._board.log(), 2)))]

    def _caption(self) -> Caption:
        """What to do now, or the hint."""
        if self.choosing:
            return self._prompting()
        if self._skipped is None:
            return Caption("")
        if self._skipped == PASS:
            return Caption(_("No star is within reach."), theme.MUTED)
        return Caption(_("There is nothing you can buy, so the round ends."), theme.MUTED)

    def _prompting(self) -> Caption:
        state, chosen = self._board.scene.state, self.selection.move
        if hint := self._flow.hint:
            note = [_("* After this purchase.")] * self._odds_are_previewed
            return Caption(" ".join([say(hint.reason), *note]), theme.GOLD, framed=True)
        if self._app.toasts.messages:
            # Notices come up in this very place.
            return Caption("")
        if self._flow.hint_pending:
            return Caption(_("The advisor is thinking…"))
        if self._odds_are_previewed:
            purchase = name(chosen.name) if chosen.verb == "research" else _("+1 strength")
            return Caption(
                _("* These odds include {purchase}, which you have not bought yet.", purchase=purchase), theme.WARNING
            )
        if chosen.verb == "research" and state.why_not(chosen):
            # The dock has the reason where the effect would be.
            return Caption(_(cards.TECHNOLOGIES[chosen.name].effect))
        if state.phase is Phase.BUILD:
            more = len(state.legal_moves()) > 1
            return Caption(
                _("Spend your metal and wealth, or save them.") if more else _("There is nothing more to buy.")
            )
        if state.diplomacy:
            return Caption(_("Diplomacy: this round’s attack wins without a roll."), theme.GOOD)
        if not state.held and state.round >= cards.YEAR_ONE_ROUNDS:
            return Caption(_("Conquer a system: in year 2 the Home World cannot stand alone."), theme.DANGER)
        return Caption(_("Choose a star for your fleet, or pass."))

    def prompts(self) -> list[Prompt]:
        if not self.choosing:
            return [Prompt(Action.CONFIRM, _("Skip")), *game_prompts()]
        other = _("Technology") if self._flow.state.phase is Phase.BUILD else _("Target")
        undo = [Prompt(Action.BACK, _("Undo"))] if self._flow.match.can_undo else []
        return [Prompt(Action.UP, _("Choose")), Prompt(Action.LESS, other), *undo, *game_prompts()]
