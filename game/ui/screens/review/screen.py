"""After a game: scrub through it, see how the outlook went and what cost most, and play on from any turn."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Final

from controllers.intents import Action, Intent
from game.match.match import Match
from game.match.replay import Replay
from game.match.thinker import Job
from game.rules.core import Event
from game.rules.empire import Empire
from game.rules.solo import Solo
from game.seat.commands import Command
from game.seat.players import names_of
from game.seat.steps import Step
from game.seat.view import Choices
from game.text import _, join, name
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.board.plutocracy import look as plutocracy_look
from game.ui.board.solo import look as solo_look
from game.ui.board.view import BoardView
from game.ui.board.voyage.board import VoyageBoard
from game.ui.hud import dock
from game.ui.play.hover import Hover
from game.ui.play.inspector import HintOffer, Inspector
from game.ui.play.overview import Overview
from game.ui.screens.review.account import Account, Analyst, Annotation, BetterLine, KeyMoment
from game.ui.screens.review.boards import EmpireReviewBoard, Strip, VoyageReviewBoard
from game.ui.screens.review.empire import EmpireAnalyst
from game.ui.screens.review.graph import draw_graph, draw_waiting, plot_in, xs_in
from game.ui.screens.review.playback import LinePlayback
from game.ui.screens.review.plutocracy import PlutocracyAnalyst
from game.ui.screens.review.solo import SoloAnalyst
from game.ui.toolkit import Control, Panel, Place, Viewer
from game.ui.toolkit.focus import POINTING, SIDEWAYS, STEPS, seen_from
from game.ui.toolkit.prompts import Prompt
from sprites import theme

_ANALYSTS: Final = {Solo.NAME: SoloAnalyst, Empire.NAME: EmpireAnalyst}


def analyst_for(played: Match[Any]) -> Analyst[Any]:
    return _ANALYSTS.get(played.record.game, PlutocracyAnalyst)(played)


def _board_for(app: App, played: Match[Any], viewer: Viewer, graph: Strip) -> VoyageReviewBoard | EmpireReviewBoard:
    """A board speaks the languages of its seats, so all of them get the viewer's."""
    seats = [replace(seat, language=viewer.language) for seat in played.seats]
    if played.record.game == Empire.NAME:
        return EmpireReviewBoard(app, played, seats[0], graph)
    beside = [player for player, seat in enumerate(seats) if seat.side == viewer.side]
    player = viewer.player if viewer.player in beside else next(iter(beside), 0)
    look = solo_look.LOOK if played.record.game == Solo.NAME else plutocracy_look.LOOK
    return VoyageReviewBoard(app, look, played, seats, player, graph)


class ReviewScreen(Screen):
    """The game can be replayed at once. The graph and the turning points follow when the worker has studied it."""

    def __init__(self, app: App, played: Match[Any]) -> None:
        super().__init__(app)
        self.viewer.names = names_of(played.state.players, played.seats)
        self.replay = Replay(played)
        self._seats = played.seats
        self.study: Any = None
        """What the analyst asked for, once it has come."""
        self.account: Account | None = None
        self.position = 0
        """The turn that is about to be played."""
        self.tab = "replay"
        self._analyst = analyst_for(played)
        self.view = _board_for(app, played, self.viewer, self._graph)
        self.board: BoardView[Any, Any] = self.view.board
        self._job: Job[Any] | None = None
        self._hover = Hover(app)
        self._scrubbing: set[int] = set()
        self._cut = False
        """The position has jumped, so nothing should glide to its new place."""
        self.playback: LinePlayback | None = None
        """While a note's line is being watched."""
        self._note = ""
        """The tab of that note."""
        self.go_to(self._analyst.opening)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._job = self._job or self._analyst.ask(self.app.thinker)
        if self.study is None and self._job.done:
            self.study = self._job.result()
            self.account = self._analyst.account(self.study)
        self.board.update(dt * (self.playback.pace if self.playback else 1))
        if self.playback:
            self._follow(self.playback, dt)
        self.app.audio.set_music(*self.board.music())

    @property
    def _in_a_show(self) -> bool:
        return isinstance(self.board, VoyageBoard) and self.board.in_a_show

    def _follow(self, playback: LinePlayback, dt: float) -> None:
        """An election gets its ceremony only if the line ends in it."""
        if self._in_a_show and not playback.is_at_the_last:
            self.board.director.skip_scene()
        playback.update(dt)

    def arrange(self) -> None:
        notes = self.account.notes[self.position] if self.account and self.account.notes and not self.playback else {}
        self.view.arrange(self._remark(), notes)
        self.facing = self.board.facing
        if self._cut:
            self._cut = False
            self.board.staging.glides.arrive()

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    @property
    def _last(self) -> int:
        return len(self._analyst.starts) - 1

    @property
    def _moments(self) -> dict[str, KeyMoment]:
        return {moment.key: moment for moment in self.account.moments} if self.account else {}

    def go_to(self, position: int, animated: bool = False) -> None:
        """Only one turn forward can be played out."""
        position = max(0, min(self._last, position))
        onward = animated and position == self.position + 1
        self.position, self.playback = position, None
        moves = self._analyst.starts[position]
        if not onward:
            self.replay.go_to(moves)
        self._cut_to(self.replay.state, self.replay.history)
        if onward:
            self.board.director.show(self.replay.go_to(moves), self.replay.state)
        self._cut = not onward

    def _cut_to(self, state: Any, history: Sequence[Event]) -> None:
        self.view.cut_to(state, history)
        self._cut = True

    def _scrub(self, step: int) -> None:
        if self.playback:
            self.playback.go_to(self.playback.turn + step)
        else:
            self.tab = "replay"
            self.go_to(self.position + step, animated=True)

    def _watch(self, line: Callable[[], BetterLine]) -> None:
        self._note, self.tab = self.tab, "line"
        self.playback = LinePlayback(line(), self.replay.state, self.replay.history, self.board.director, self._cut_to)

    def _stop_watching(self) -> None:
        self.tab = self._note
        self.go_to(self.position)

    def back(self) -> None:
        if self.playback:
            self._stop_watching()
        else:
            super().back()

    def _play_on(self) -> None:
        self.app.launch(self.replay.record_so_far())

    def tabs(self) -> dict[str, Step]:
        facts = self.study is None, self.position, self.playback, self.playback and self.playback.turn
        return self.maker.cached("tabs", facts, self._make_tabs)

    def _make_tabs(self) -> dict[str, Step]:
        kept = _("It is unscored, and the finished game is kept.")
        over = _("The game is over here. Go back a turn.") if self.replay.state.over else None
        on = Step("on", "fly", _("Play on"), _("Play on from here"), kept, _("Play on"), self._play_on, why_not=over)
        leave = Step("leave", "close", _("Close"), _("Back to the results"), "", _("Close"), self.back)
        if self.playback:
            tabs = [self._line_tab(self.playback), replace(on, headline=_("Try this turn again"))]
        else:
            tabs = [self._replay_tab(), *map(self._moment_tab, self._moments.values()), on, leave]
        return {tab.key: replace(tab, about=join("\n", (tab.headline, tab.words))) for tab in tabs}

    def _replay_tab(self) -> Step:
        tab = Step("replay", "play", _("Replay"), name("end"), "", _("Next"), partial(self._scrub, 1), self._scrub)
        if self.position < self._last:
            figures = self.account.figures[self.position : self.position + 1] if self.account else ()
            tab.headline = join(" · ", (self._analyst.turn_title(self.position), *figures))
            tab.words = self._analyst.turn_in_words(self.position)
        return tab

    def _line_tab(self, playback: LinePlayback) -> Step:
        verb, words = _("Back") if playback.has_arrived else _("Stop"), playback.line.premise
        return Step("line", "play", _("The better line"), playback.progress, words, verb, self.back, self._scrub)

    def _moment_tab(self, moment: KeyMoment) -> Step:
        """A slip without a line to watch is for trying again."""
        verb, act = (_("Play on"), self._play_on) if moment.remark.better else (_("Watch"), partial(self._scrub, 1))
        if moment.line:
            verb, act = _("Watch"), partial(self._watch, moment.line)
        elif puzzle := moment.puzzle:
            verb, act = _("Solve"), lambda: self.app.routes.puzzle(puzzle, self._seats[puzzle.position().turn])
        return Step(moment.key, moment.icon, moment.label, moment.headline, moment.detail, verb, act)

    def _choices(self) -> Choices:
        tabs, say = self.tabs(), self.maker.say
        row = tuple(step.tab(say) for step in tabs.values())
        return Choices("turn", row, tabs[self.tab].detail(say), question="", title="", lines=(), labels=(), sketch=())

    def _send(self, command: Command) -> None:
        if command.verb == "select":
            self.tab = command.key
            if moment := self._moments.get(self.tab):
                self.go_to(moment.turn)
        elif command.verb == "adjust":
            self.app.audio.play("adjust")
            self._scrub(command.amount)
        elif command.verb == "confirm":
            chosen = self.tabs()[self.tab]
            self.activate(Control(chosen.key, self.room, chosen.act, why_not=chosen.why_not))

    def steer(self, viewer: Viewer, intent: Intent) -> None:
        """Keys and pads work the dock as they do in a game."""
        action = seen_from(intent.action, self.app.side_of(intent.source, viewer.side), viewer.side)
        if action in SIDEWAYS:
            self.app.audio.play("adjust")
        if command := dock.command_for(action, self._choices()):
            self._send(command)

    def handle(self, intent: Intent) -> None:
        action, board = intent.action, self.board
        self._hover.follow(intent)
        if self._in_a_show and action in (Action.CONFIRM, Action.RELEASE):
            board.director.skip_scene()
        elif action in POINTING:
            if not self.point(intent):
                self._point_at_graph(intent)
        elif action in STEPS:
            self._scrub(STEPS[action])
        elif action is Action.OVERVIEW:
            self.app.screens.open(Overview(self.app, board))
        elif action is Action.EXPLAIN:
            no_hint = HintOffer(lambda: _("Hints are for the player to move."), lambda: None)
            self.app.screens.open(Inspector(self.app, self.describe, no_hint, intent.position))
        elif action is Action.BOX_HOLD:
            self.back()
        else:
            super().handle(intent)

    def _point_at_graph(self, intent: Intent) -> None:
        graph, at = self.view.graph_place, intent.position
        if intent.action is Action.PRESS and at and graph.box.holds(at):
            self._scrubbing.add(intent.pointer)
        if intent.action in (Action.RELEASE, Action.CANCEL):
            self._scrubbing.discard(intent.pointer)
        elif at and intent.pointer in self._scrubbing:
            plot = plot_in(graph.inside, self.account.chart if self.account else None)
            xs, x = xs_in(plot, self._last, self._analyst.opening), graph.from_stage(at)[0]
            position = min(range(len(xs)), key=lambda turn: abs(xs[turn] - x))
            if position != self.position:
                self.tab = "replay"
                self.go_to(position)

    def _graph(self, place: Place) -> list[Panel]:
        title = self._analyst.graph_title
        if account := self.account:
            return [self.maker.kept("graph", place, draw_graph, title, account.chart, self.position)]
        beat = 0 if self.app.settings.reduced_motion else int(6 * self.age)
        return [self.maker.kept("graph", place, draw_waiting, title, beat)]

    def _remark(self) -> Annotation:
        """It is about the turn to come, and so waits until the last one has been shown."""
        if self.playback:
            return self.playback.remark
        if self.account is None or self.board.director.busy:
            return Annotation()
        moment = self._moments.get(self.tab)
        return moment.remark if moment else self.account.remarks.get(self.position, Annotation())

    def compose(self, viewer: Viewer) -> list[Panel]:
        return self.view.panels(self._dock) + self.board.staging.front_panels(self.facing)

    def panels(self) -> list[Panel]:
        return self._hover.over(super().panels(), self.viewer)

    def _dock(self, place: Place) -> list[Panel]:
        owner = dock.Owner(self.view.viewer, theme.GOLD, self.app.devices.glyph(self.app.source, Action.CONFIRM))
        return [self.maker.kept("dock", place, dock.draw, self._choices(), owner, self._send)]

    def prompts(self) -> list[Prompt]:
        """At a table a voyage's seats take the edges."""
        if isinstance(self.board, VoyageBoard) and self.app.preferences.table:
            return []
        return [Prompt(Action.UP, _("Choose")), Prompt(Action.LESS, _("Earlier, later")), super().prompts()[-1]]
