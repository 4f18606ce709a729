"""A game of Micro Space Empire: what is chosen, and how the parts of the picture go together."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import pygame

from controllers.intents import DIRECTIONS, Action, Intent
from game.match.match import Match
from game.match.new_games import board_of
from game.rules.core import Event
from game.rules.empire import Empire, Phase, cards, forecast
from game.rules.empire.cards import HOME
from game.rules.moves import Move
from game.ui.empire import console, panels, starmap, steps, words
from game.ui.empire.layout import STORES, Layout, Star, chart, lay_out
from game.ui.empire.results import EmpireResults
from game.ui.empire.scoreboard import draw_breakdown
from game.ui.empire.show import Show
from game.ui.empire.territory import Territory
from game.ui.i18n import _
from game.ui.kit.geometry import Box
from game.ui.kit.prompts import Prompt
from game.ui.kit.screen import POINTING, STEPS, Screen
from game.ui.kit.sheet import Control, Sheet
from game.ui.kit.widgets import bind
from game.ui.play.log import Line
from game.ui.play.screen import Hint, PlayScreen
from sprites import theme

if TYPE_CHECKING:
    from game.ui.app import App


class EmpireScreen(PlayScreen[Empire]):
    MOOD = "empire"
    QUICK = frozenset({"traded", "built", "researched"})

    def __init__(self, app: App, match: Match[Empire]) -> None:
        super().__init__(app, match)
        self.show = Show(self)
        self.daily = bool(board_of(match.record))
        self._territory = Territory()
        self._charted: tuple[Layout | None, list[Star]] = (None, [])
        self._described: dict[object, tuple[object, list[Sheet]]] = {}
        self._forced: Move | None = None
        self._face_seat()
        self.position_changed()

    def _face_seat(self) -> None:
        self.facing = self.app.facing = self.match.seats[0].side if self.app.table else 0

    # The game's part of PlayScreen.

    def stage_event(self, event: Event) -> float:
        return self.show.stage(event)

    def log_line(self, event: Event) -> Line | None:
        return words.log_line(event)

    def results(self) -> Screen:
        return EmpireResults(self.app, self.match)

    def overview(self, sheet: Sheet, box: Box) -> Box:
        standing, rest = box.cut_top(340, theme.GAP)
        draw_breakdown(sheet, standing, self.shown, len(self.shown.breakdown()))
        return rest

    def tips(self) -> Sequence[tuple[str, str, str]]:
        return words.tips()

    def forced_move(self) -> Move | None:
        return self._forced

    def tension(self) -> float:
        state = self.shown
        return 1.0 if state.year == 2 and not state.held else (state.round / cards.ROUNDS) ** 2

    def position_changed(self) -> None:
        state, legal = self.state, self.state.legal_moves()
        self.skipped = self._forced
        """The move just made, if it went by itself."""
        # After a purchase the player still has a choice: to take it back.
        bought = state.traded or state.built or state.researched
        self._forced = legal[0] if len(legal) == 1 and not bought else None
        self._charted = (None, [])
        self.select(steps.likeliest(state, [move for group in steps.groups(state) for move in group]))

    def hint_arrived(self, advice: Hint) -> None:
        super().hint_arrived(advice)
        self.select(advice.moves[0])

    def update(self, dt: float) -> None:
        if self.app.top is self:
            self._face_seat()
        self.show.update(dt * self.app.settings.speed * self.director.pace)
        super().update(dt)

    # Choosing.

    @property
    def choosing(self) -> bool:
        """Whether the dock is up. It stays up while a purchase is shown."""
        return not self.state.over and self.director.only(self.QUICK) and not self._forced

    @property
    def preview(self) -> Empire:
        """The position as the purchase in hand would leave it."""
        return self._after if self.choosing else self.shown

    def select(self, move: Move) -> None:
        self.choice = move
        buys = move.verb in ("trade", "build", "research") and not self.state.why_not(move)
        self._after = forecast.after(self.state, move) if buys else self.state

    def offers(self, move: Move) -> bool:
        return self.choosing and (move.verb == "research") == (self.state.phase is Phase.BUILD)

    def offer(self, sheet: Sheet, key: str, box: Box, move: Move) -> None:
        """Something to point at: once to choose it, and again to do it."""
        chosen = move == self.choice
        press = bind(self.commit if chosen else self.select, move)
        sheet.control(Control(key, box, press, focusable=False, cue="" if chosen else "focus", owner=0))

    def hinted(self, move: Move) -> bool:
        return self.hint is not None and move == self.hint.moves[0]

    def commit(self, move: Move) -> None:
        if reason := steps.why_not(self.state, move):
            self.app.refuse(reason)
            return
        advice = self.hint if self.hinted(move) else None
        self.play(move)
        if advice and advice.moves[1:]:
            self.hint = advice._replace(moves=advice.moves[1:])
            self.select(self.hint.moves[0])

    def command(self, intent: Intent) -> None:
        action = intent.action
        if action in (Action.CONFIRM, Action.RELEASE) and not self.choosing:
            self.hurry()
        if action in POINTING:
            unclaimed = not self.point(intent) and action is Action.RELEASE
            if unclaimed and self.ready_for(intent) and self.choosing and intent.position:
                self.ask_about(intent.position, intent.source)
        elif not self.ready_for(intent) or not self.choosing:
            return
        elif action is Action.CONFIRM:
            self.commit(self.choice)
        elif action is Action.BACK:
            self.undo()
        elif action in DIRECTIONS:
            heading = (DIRECTIONS.index(action) + self.app.side_of(intent.source, self.facing) - self.facing) % 4
            self._step_through(*((0, -1), (1, 0), (0, 1), (-1, 0))[heading])
        elif action in STEPS or action is Action.OTHER:
            self._step_through(0, STEPS.get(action, 1))

    def _step_through(self, across: int, down: int) -> None:
        """Across the tabs, or down the targets or the technologies from whichever tab is open."""
        groups = steps.groups(self.state)
        index = next(index for index, group in enumerate(groups) if self.choice in group)
        if across:
            self.select(steps.likeliest(self.state, groups[(index + across) % len(groups)]))
        elif self.state.phase is Phase.BUILD and self.choice.verb != "research":
            self.select(steps.likeliest(self.state, max(groups, key=len)))
        else:
            moves = groups[index] if self.state.phase is Phase.BUILD else [move for group in groups for move in group]
            self.select(moves[(moves.index(self.choice) + down) % len(moves)])
        self.app.audio.play("focus")

    def prompts(self) -> list[Prompt]:
        always = [
            Prompt(Action.EXPLAIN, _("Explain, hint")),
            Prompt(Action.OVERVIEW, _("Overview")),
            Prompt(Action.PAUSE, _("Pause")),
        ]
        if not self.choosing:
            return [Prompt(Action.CONFIRM, _("Hurry")), *always]
        other = _("Technology") if self.state.phase is Phase.BUILD else _("Target")
        undo = [Prompt(Action.BACK, _("Undo"))] if self.match.can_undo else []
        return [Prompt(Action.UP, _("Choose")), Prompt(Action.LESS, other), *undo, *always]

    # Showing.

    @property
    def layout(self) -> Layout:
        return lay_out(self.room)

    @property
    def stars(self) -> list[Star]:
        layout = self.layout
        if self._charted[0] != layout:
            self._charted = (layout, chart(layout, self.match.seed, self.match.history))
        return self._charted[1]

    @property
    def home_fallen(self) -> bool:
        event = self.director.event
        return self.shown.result == "lost" or (event is not None and (event.kind, event.name) == ("lost", HOME))

    def panel(self, key: str, box: Box) -> Sheet:
        return self.sheet(key, self.frame.part(box))

    def _grown(self, star: Star) -> float:
        """How far the border has spread around a star."""
        event = self.director.event
        held = not self.home_fallen if star.system == HOME else star.system in self.shown.held
        if event and event.name == star.system and event.kind in ("conquered", "lost") and not self.show.still:
            share = min(1.0, 1.4 * (self.director.progress(event.kind) or 0))
            return share if held else 1 - share
        return float(held)

    def background(self) -> pygame.Surface:
        grown = [(star, self._grown(star)) for star in self.stars]
        return self._territory.sky(self.app.backdrop(), self.app.stage, self.frame, self.layout, grown)

    def _remembered(self, describe: Callable[[EmpireScreen], list[Sheet]], *reasons: object) -> list[Sheet]:
        """Describing forty panels takes longer than drawing them, so it waits until there is a reason."""
        kept = self._described.get(describe)
        if kept is None or kept[0] != reasons:
            kept = self._described[describe] = (reasons, describe(self))
        return kept[1]

    def compose(self) -> list[Sheet]:
        app, frame, choosing = self.app, self.frame, self.choosing
        state, choice, view = self.preview, choosing and self.choice, (frame, app.magnify, app.language)
        moment = (view, self.shown, choice, self.hint)
        threats = (view, state.round, state.over, state.deck, state.held, state.technologies)
        board = (threats, state.unaligned, state.military, state.diplomacy, choosing and moment)
        front = [*console.event_card(self), *self.front_sheets(frame.to_stage(self.layout.map.centre))]
        return [
            starmap.sky(self),
            starmap.traffic(self),
            *starmap.fade(self, self._remembered(starmap.labels, board), front),
            *self._remembered(panels.calendar, view, state.round, state.deck),
            panels.score(self),
            *self._remembered(panels.stores, moment, [self.show.stock(store) for store in STORES]),
            *self._remembered(panels.events, threats),
            *self._remembered(panels.tree, view, state.technologies, choosing and moment),
            console.caption(self),
            *self._remembered(console.desk, moment, self.show.landed, app.devices.revision, self.prompt_source()),
            *front,
        ]
