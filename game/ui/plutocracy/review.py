"""After a game: scrub through it, see how the chances went and what cost most, and play on from any turn."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from controllers.intents import Action, Intent
from game.match.match import Match
from game.match.replay import Replay
from game.match.thinker import Job
from game.opponents.review import Review, TurningPoint, review
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit.geometry import Place
from game.ui.kit.prompts import Prompt
from game.ui.kit.screen import POINTING, STEPS, Screen
from game.ui.kit.sheet import Control, Icon, Item, Sheet, Word
from game.ui.names import name, say
from game.ui.play import dock
from game.ui.play.dock import Offer, Owner, Step
from game.ui.play.hover import Hover
from game.ui.play.inspector import HintOffer, Inspector
from game.ui.play.overview import Overview
from game.ui.plutocracy.graph import draw_graph, plot_in
from game.ui.plutocracy.look import LOOK
from game.ui.plutocracy.words import moves_in_words
from game.ui.voyage.board import Framing, Highlights, VoyageBoard
from game.ui.voyage.caption import Caption
from game.ui.voyage.courses import course_of
from sprites import theme

STUDY_SECONDS: Final = 5.0
_GRAPH_HEIGHT: Final = 140


def _worded(moves: Sequence[Move]) -> str:
    return " · ".join(moves_in_words(moves))


class ReviewScreen(Screen):
    def __init__(self, app: App, played: Match[Plutocracy]) -> None:
        super().__init__(app)
        self.replay = Replay(played)
        self.study: Review | None = None
        self.position = 0
        """An index into the study's chances."""
        self.tab = "replay"
        sides = [seat.side for seat in played.seats]
        self._viewer = sides.index(self.facing) if self.facing in sides else 0
        framing = Framing(viewer=self._viewer, strip=self._graph, strip_height=_GRAPH_HEIGHT)
        self.board = VoyageBoard(app, LOOK, self.replay.state, self.replay.history, played.seats, framing)
        self._ask = partial(app.thinker.ask, review, played.start.copy(), played.record.moves[:], STUDY_SECONDS)
        self._job: Job[Review] | None = None
        self._hover = Hover(app)
        self._scrubbing: set[int] = set()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._job = self._job or self._ask()
        if self.study is None and self._job.done:
            self.study = self._job.result()
            self.go_to(0)
        self.board.update(dt)
        self.facing = self.board.facing
        self.app.audio.set_music(*self.board.music())

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    @property
    def _turn_starts(self) -> list[int]:
        """How many moves had been made before each turn, and at the end."""
        return [moves for moves, _chances in self.study.chances] if self.study else []

    def go_to(self, position: int, animated: bool = False) -> None:
        """Only one turn forward can be played out."""
        if self.study is None:
            return
        position = max(0, min(len(self._turn_starts) - 1, position))
        onward = animated and position == self.position + 1
        self.position = position
        if not onward:
            self.replay.go_to(self._turn_starts[position])
        self.board.cut_to(self.replay.state, self.replay.history)
        if onward:
            self.board.director.show(self.replay.go_to(self._turn_starts[position]), self.replay.state)

    def _scrub(self, step: int) -> None:
        self.tab = "replay"
        self.go_to(self.position + step, animated=True)

    def _select(self, key: str) -> None:
        self.tab = key
        if point := self._turning_points().get(key):
            self.go_to(self._turn_starts.index(point.index))

    def _turning_points(self) -> dict[str, TurningPoint]:
        """By the keys of their tabs."""
        return {f"point{number}": point for number, point in enumerate(self.study.turning_points if self.study else ())}

    def _play_on(self) -> None:
        self.app.launch(self.replay.record_so_far())

    def offer(self) -> Offer:
        return self.maker.cached("offer", (self.study, self.position, self.tab), self._make_offer)

    def _make_offer(self) -> Offer:
        leave = Step("leave", "close", _("Close"), _("Back to the results"), "", _("Close"), self.back)
        if self.study is None:
            steps = [
                Step("replay", "time", _("Replay"), _("Studying the game…"), _("This takes a few seconds.")),
                leave,
            ]
        else:
            on = Step("on", "fly", _("Play on"), _("Play on from here"), _("The finished game is kept."), _("Play on"))
            on.act = self._play_on
            on.why_not = _("The game is over here. Go back a turn.") if self.replay.state.over else None
            points = [self._turning_point_step(key, point) for key, point in self._turning_points().items()]
            steps = [self._replay_step(), *points, on, leave]
        return Offer(steps, next(step for step in steps if step.key == self.tab))

    def _replay_step(self) -> Step:
        state, starts = self.replay.state, self._turn_starts
        last = len(starts) - 1
        headline = name("end")
        if not state.over:
            who = name(state.players[state.turn])
            headline = _("Turn {number} of {count}: {who}", number=self.position + 1, count=last, who=who)
        coming = self.replay.moves[starts[self.position] : starts[min(self.position + 1, last)]]
        return Step(
            "replay", "play", _("Replay"), headline, _worded(coming), _("Next"), partial(self._scrub, 1), self._scrub
        )

    def _turning_point_step(self, key: str, point: TurningPoint) -> Step:
        label = _("Turn {number}", number=self._turn_starts.index(point.index) + 1)
        headline = _("This turn cost {percent}% of winning chances", percent=round(100 * point.swing))
        played = _("Played: {moves}", moves=_worded(point.played))
        return Step(key, self.replay.state.players[point.player], label, headline, played, _("Play on"), self._play_on)

    def handle(self, intent: Intent) -> None:
        action, step = intent.action, self.offer().chosen
        self._hover.follow(intent)
        if self.board.in_a_show and action in (Action.CONFIRM, Action.RELEASE):
            self.board.director.skip_scene()
        elif action in POINTING:
            if not self.point(intent):
                self._point_at_graph(intent)
        elif action in (Action.LEFT, Action.RIGHT):
            self.app.audio.play("focus")
            self._select(self.offer().beside(1 if action is Action.RIGHT else -1).key)
        elif action in STEPS:
            self._scrub(STEPS[action])
        elif action is Action.CONFIRM:
            self.activate(Control(self.tab, self.room, step.act, why_not=step.why_not))
        elif action is Action.OVERVIEW:
            self.app.screens.open(Overview(self.app, self.board))
        elif action is Action.EXPLAIN:
            no_hint = HintOffer(lambda: _("Hints are for the player to move."), lambda: None)
            self.app.screens.open(Inspector(self.app, self.compose, no_hint, intent.position))
        elif action in (Action.BACK, Action.PAUSE, Action.BOX_HOLD):
            self.back()

    def _point_at_graph(self, intent: Intent) -> None:
        graph, at = self.board.layout.strip_place(self.facing), intent.position
        if intent.action is Action.PRESS and at and graph.box.holds(at):
            self._scrubbing.add(intent.pointer)
        if intent.action in (Action.RELEASE, Action.CANCEL):
            self._scrubbing.discard(intent.pointer)
        elif at and intent.pointer in self._scrubbing:
            plot = plot_in(graph.inside)
            position = round((graph.from_stage(at)[0] - plot.x) / plot.w * (len(self._turn_starts) - 1))
            if position != self.position:
                self.tab = "replay"
                self.go_to(position)

    def _graph(self, place: Place) -> list[Sheet]:
        return [self.maker.panel("graph", place, draw_graph, self.replay.state.players, self.study, self.position)]

    def _highlights(self) -> Highlights:
        chances = self.study.chances[self.position][1] if self.study else ()
        notes: dict[int, list[Item]] = {
            who: [Icon("trophy"), Word(f"{share:.0%}")] for who, share in enumerate(chances)
        }
        point, state = self._turning_points().get(self.tab), self.replay.state
        if point is None:
            return Highlights(notes=notes)
        courses = [*course_of(state, point.played, theme.DANGER), *course_of(state, point.better, theme.GOOD)]
        caption = Caption("hint", _("Better: {moves}", moves=_worded(point.better)), say(point.reason))
        return Highlights(courses, notes=notes, caption=caption)

    def compose(self) -> list[Sheet]:
        board = self.board
        highlights = self.maker.cached("highlights", self.offer(), self._highlights)
        sheets = board.sheets(highlights)
        owner = Owner(self._viewer, theme.GOLD, self.app.devices.glyph(self.app.source, Action.CONFIRM))
        place = board.layout.docks[self._viewer] or self.frame
        sheets += board.behind_curtain([self.maker.panel("dock", place, self._draw_dock, self.offer(), owner)])
        return sheets + board.staging.front_sheets(self.facing)

    def sheets(self) -> list[Sheet]:
        return self._hover.over(super().sheets(), self.facing)

    def _draw_dock(self, sheet: Sheet, offer: Offer, owner: Owner) -> None:
        upper, lower = dock.frame(sheet, theme.GOLD, 2)
        dock.tabs(sheet, upper, offer.steps, offer.chosen, owner, self._select)
        dock.detail(sheet, lower, offer.chosen, owner)

    def prompts(self) -> list[Prompt]:
        if self.board.layout.table:
            return []
        return [
            Prompt(Action.UP, _("Choose")),
            Prompt(Action.LESS, _("Earlier, later")),
            Prompt(Action.BACK, _("Back")),
        ]
