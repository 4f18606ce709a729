"""After a game: scrub through it, see how the chances went and what cost most, and play on from any turn."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Final

from controllers.intents import Action, Intent
from game.match.match import Beat, Match
from game.opponents.review import Review, TurningPoint, review
from game.records.record import Record
from game.rules.plutocracy import Plutocracy
from game.ui.i18n import _
from game.ui.kit.geometry import Place, turned
from game.ui.kit.prompts import Prompt
from game.ui.kit.screen import POINTING, STEPS
from game.ui.kit.sheet import Control, Icon, Item, Sheet, Word
from game.ui.names import name, say
from game.ui.play import dock
from game.ui.play.dock import Hand, Step
from game.ui.plutocracy.board import PlutocracyBoard
from game.ui.plutocracy.graph import draw_graph, plot_in
from game.ui.plutocracy.words import moves_in_words
from game.ui.voyage.fleet import trips_in
from game.ui.voyage.system import Course, course_of
from sprites import theme

if TYPE_CHECKING:
    from game.ui.app import App

STUDY_SECONDS: Final = 5.0


class ReviewScreen(PlutocracyBoard):
    TRACK_HEIGHT = 164

    def __init__(self, app: App, played: Match[Plutocracy]) -> None:
        self.played = played
        self.side = app.facing
        super().__init__(app, self._match_at(len(played.record.moves)))
        self.study: Review | None = None
        self.position = 0
        """An index into the study's chances."""
        self.tab = "replay"
        self._job = app.thinker.ask(review, played.start.copy(), played.record.moves[:], STUDY_SECONDS)
        self._scrubbing: set[int] = set()

    def _record_at(self, count: int) -> Record:
        record = self.played.record
        extra = {key: value for key, value in record.extra.items() if key != "clock"}
        return Record(record.game, record.setup, record.moves[:count], extra)

    def _match_at(self, count: int) -> Match[Plutocracy]:
        match = Match(self._record_at(count), self.played.start.copy())
        match.timed = False
        return match

    def docked(self) -> tuple[bool, ...]:
        sides = [seat.side for seat in self.played.seats]
        viewer = sides.index(self.side) if self.side in sides else 0
        return tuple(player == viewer for player in range(len(sides)))

    def _mover_side(self, otherwise: int) -> int:
        return self.played.seats[self.docked().index(True)].side if self.at_table else 0

    def advance_match(self, dt: float) -> None:
        """Nobody moves here."""
        if self.study is None and self._job.done:
            self.study = self._job.result()
            self.go_to(0)

    def closed(self) -> None:
        self._job.cancel()

    def go_to(self, position: int) -> None:
        """One turn forward is played out; any other step is a cut."""
        if self.study is None:
            return
        position = max(0, min(len(self.study.chances) - 1, position))
        onward, before = position == self.position + 1, self.match
        self.position = position
        self.match = self._match_at(self.study.chances[position][0])
        self.banner = None
        self.director.cut_to(before.state if onward else self.state)
        if onward:
            state = before.state.copy()
            for move in self.match.record.moves[len(before.record.moves) :]:
                state.apply(move, lambda event: self.director.add([Beat(event, state.copy())]))
        self.system.fleet.trips = trips_in(self.seen_events())

    def _scrub(self, step: int) -> None:
        self.tab = "replay"
        self.go_to(self.position + step)

    def _select(self, key: str) -> None:
        self.tab = key
        if self.study and (point := self._turning_point()):
            self.go_to([index for index, _chances in self.study.chances].index(point.index))
            self.director.finish(self.state)

    def _turning_point(self) -> TurningPoint | None:
        return self.study.turning_points[int(self.tab[-1])] if self.study and self.tab.startswith("point") else None

    def _play_on(self) -> None:
        self.app.launch(self._record_at(len(self.match.record.moves)))

    def steps(self) -> list[Step]:
        leave = Step("leave", "close", _("Close"), _("Back to the results"), "", _("Close"), self.back)
        if self.study is None:
            return [Step("replay", "time", _("Replay"), _("Studying the game…"), _("This takes a few seconds.")), leave]
        why_not = _("The game is over here. Go back a turn.") if self.state.over else None
        counts = [index for index, _chances in self.study.chances]
        coming = self.played.record.moves[counts[self.position] : counts[min(self.position + 1, len(counts) - 1)]]
        headline = (
            name("end")
            if self.state.over
            else _(
                "Turn {number} of {count}: {who}",
                number=self.position + 1,
                count=len(counts) - 1,
                who=name(self.state.players[self.state.turn]),
            )
        )
        steps = [
            Step(
                "replay",
                "play",
                _("Replay"),
                headline,
                " · ".join(moves_in_words(coming)),
                _("Next"),
                partial(self._scrub, 1),
                self._scrub,
            )
        ]
        for number, point in enumerate(self.study.turning_points):
            who = self.state.players[point.player]
            played = _("Played: {moves}", moves=" · ".join(moves_in_words(point.played)))
            label = _("Turn {number}", number=counts.index(point.index) + 1)
            steps.append(
                Step(
                    f"point{number}",
                    who,
                    label,
                    _("This turn cost {percent}% of winning chances", percent=round(100 * point.swing)),
                    played,
                    _("Play on"),
                    self._play_on,
                )
            )
        steps.append(
            Step(
                "on",
                "fly",
                _("Play on"),
                _("Play on from here"),
                _("The finished game is kept."),
                _("Play on"),
                self._play_on,
                why_not=why_not,
            )
        )
        return [*steps, leave]

    def _step(self) -> Step:
        return next(step for step in self.steps() if step.key == self.tab)

    def command(self, intent: Intent) -> None:
        keys = [step.key for step in self.steps()]
        if intent.action in POINTING:
            self._point(intent)
        elif intent.action in (Action.LEFT, Action.RIGHT):
            self.app.audio.play("focus")
            self._select(keys[(keys.index(self.tab) + (1 if intent.action is Action.RIGHT else -1)) % len(keys)])
        elif intent.action in STEPS:
            self._scrub(STEPS[intent.action])
        elif intent.action is Action.CONFIRM:
            self.activate(Control(self.tab, self.room, self._step().act, why_not=self._step().why_not))
        elif intent.action is Action.BACK:
            self.back()

    def _point(self, intent: Intent) -> None:
        if self.point(intent) or self.study is None:
            return
        graph = self._graph_place()
        if intent.action is Action.PRESS and intent.position and graph.box.holds(intent.position):
            self._scrubbing.add(intent.pointer)
        if intent.action in (Action.RELEASE, Action.CANCEL):
            self._scrubbing.discard(intent.pointer)
        elif intent.pointer in self._scrubbing and intent.position:
            (x, y), (middle_x, middle_y), plot = intent.position, graph.box.centre, plot_in(graph.inside)
            along = graph.inside.centre[0] + turned((x - middle_x, y - middle_y), -graph.turns)[0]
            position = round((along - plot.x) / plot.w * (len(self.study.chances) - 1))
            if position != self.position:
                self._scrub(position - self.position)
                self.director.finish(self.state)

    def may_press(self, control: Control, intent: Intent) -> bool:
        return True

    def pause(self) -> None:
        self.back()

    def why_no_hint(self) -> str | None:
        return _("Hints are for the player to move.")

    def _graph_place(self) -> Place:
        return self.strip_place(self.layout.track)

    def track_sheets(self, planned: tuple[int, int] | None) -> list[Sheet]:
        """The graph of winning chances takes the time track's place."""
        return [self.steady("graph", self._graph_place(), draw_graph, self.state, self.study, self.position)]

    def player_note(self, player: int) -> list[Item]:
        return [Icon("trophy"), Word(f"{self.study.chances[self.position][1][player]:.0%}")] if self.study else []

    def compose(self) -> list[Sheet]:
        courses: list[Course] = []
        captions = []
        if point := self._turning_point():
            courses = [
                *course_of(self.state, point.played, theme.DANGER),
                *course_of(self.state, point.better, theme.GOOD),
            ]
            better = _("Better: {moves}", moves=" · ".join(moves_in_words(point.better)))
            captions.append(self.caption("hint", better, say(point.reason), courses))
        viewer = self.docked().index(True)
        sheet = self.sheet("dock", self.layout.docks[viewer] or self.frame)
        sheet.plate(sheet.area, edge=theme.GOLD, cut=14, thick=2)
        upper, lower = sheet.area.inset(6).cut_top(theme.TARGET + 2, 2)
        steps, hand = self.steps(), Hand(viewer, theme.GOLD, self.app.devices.glyph(self.app.source, Action.CONFIRM))
        step = next(step for step in steps if step.key == self.tab)
        dock.tabs(sheet, upper, steps, step, hand, self._select)
        dock.detail(sheet, lower, step, hand)
        return [*self.board_sheets(courses), *captions, *self.front_sheets(self.system.chart.centre), sheet]

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.UP, _("Choose")),
            Prompt(Action.LESS, _("Earlier, later")),
            Prompt(Action.BACK, _("Back")),
        ]

    def prompt_source(self) -> str:
        return self.app.source
