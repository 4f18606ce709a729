"""Learning by doing: a real game with a coach who allows one step at a time, up to the first election."""

from dataclasses import replace
from functools import partial
from math import sin
from typing import Final

from game.match.extras import Extras
from game.match.flow import GameFlow
from game.match.match import Match
from game.match.seats import Seat
from game.records.record import Record
from game.rules.board import BODIES
from game.rules.moves import Move
from game.rules.planner import forecast
from game.rules.plutocracy import Plutocracy, setups
from game.rules.words import N_, Problem
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.dialogs import Dialog, Option
from game.ui.kit.geometry import Box, Place
from game.ui.kit.sheet import CENTRE, Sheet
from game.ui.play.dock import Step
from game.ui.play.gate import Gate
from game.ui.play.parts import Part
from game.ui.play.screen import PlayScreen
from game.ui.plutocracy.lessons import FREE_PLAY, LESSONS, OPENING, Lesson
from game.ui.plutocracy.look import LOOK
from game.ui.plutocracy.menu import MENU
from game.ui.plutocracy.results import Results
from game.ui.voyage.board import Framing, VoyageBoard
from game.ui.voyage.inputs import VoyageInputs
from sprites import theme
from sprites.text import BOLD, DISPLAY

_ASIDE: Final = 400
_CARD_HEIGHT: Final = 500


def tutorial_screen(app: App) -> PlayScreen[Plutocracy]:
    setup = setups.basic_setup(["imperial", "galactica"])
    record = Record(Plutocracy.NAME, setup, list(OPENING), Extras([Seat(), Seat("easy")]).to_json())
    match = Match(record, Plutocracy.from_setup(setup))
    flow = GameFlow(match, app.thinker)
    board = VoyageBoard(app, LOOK, match.state, match.history, match.seats, Framing(upright=True, aside=_ASIDE))
    gate = Gate(app, flow, board.director)
    coach = Coach(app, match, board)
    flow.objection = coach.objection
    menu = replace(MENU, likely=coach.likely, favourites=coach.favourites)
    return PlayScreen(gate, board, VoyageInputs(gate, board, menu, upright=True), partial(Results, app, match), [coach])


class Coach(Part):
    def __init__(self, app: App, match: Match[Plutocracy], board: VoyageBoard[Plutocracy]) -> None:
        self._app = app
        self._match = match
        self._board = board

    @property
    def number(self) -> int:
        """A flight's lesson stays up until the ship has landed."""
        made = len(self._match.record.moves) - len(OPENING) - self._board.director.in_the_way
        return max(0, min(len(LESSONS), made))

    @property
    def lesson(self) -> Lesson:
        return (*LESSONS, FREE_PLAY)[self.number]

    def objection(self, move: Move) -> Problem | None:
        return None if self._fits(move) else Problem(N_("Not yet. {task}"), task=Problem(self.lesson.task))

    def _fits(self, move: Move) -> bool:
        wanted = self.lesson.move
        if self.lesson is FREE_PLAY:
            return move != wanted
        if move.verb != "fly" or wanted.verb != "fly":
            return move == wanted
        way = forecast(self._match.state, move)
        return way.body == BODIES.index(wanted.name) and way.arrival <= wanted.number

    def likely(self, steps: list[Step], last_move: Move | None) -> Step:
        taught = (step for step in steps if step.key == self.lesson.move.verb and self.lesson is not FREE_PLAY)
        return next(taught, MENU.likely(steps, None))

    def favourites(self, state: Plutocracy, player: int) -> list[int]:
        """Until the lessons are over, finding the destination is the learner's work."""
        return MENU.favourites(state, player) if self.lesson is FREE_PLAY else [BODIES.index("uranus")]

    def update(self) -> None:
        app, director = self._app, self._board.director
        if director.shown.elections and not director.busy:
            app.preferences.change(seen_tips=sorted({*app.settings.seen_tips, Plutocracy.NAME}))
            app.screens.open(Graduation(app, self._match.record))

    def sheets(self) -> list[Sheet]:
        layout, staging = self._board.layout, self._board.staging
        boxes = {BODIES[body]: box for body, box in self._board.tags.shown_boxes().items()}
        boxes.update(zip(self._match.state.players, (place.box for place in layout.players), strict=True))
        spotlight = staging.maker.live("spotlight")
        if box := {**boxes, "track": layout.track.inset(0, 4)}.get(self.lesson.spotlight):
            glow = theme.mix(theme.PANEL, theme.GOLD, 0.75 + 0.25 * sin(staging.seconds * 4))
            spotlight.plate(box.inset(-5), None, glow, 12, 4)
        column = layout.aside or layout.extra
        place = Place(Box.around(column.centre, column.w, _CARD_HEIGHT * layout.scale), 0, layout.scale)
        card = staging.maker.panel("lesson", place, _draw_lesson, self.lesson, self.number)
        return self._board.behind_curtain([card, spotlight])


def _draw_lesson(sheet: Sheet, lesson: Lesson, number: int) -> None:
    widgets.card(sheet)
    count, room = sheet.area.inset(22, 18).cut_top(34)
    heading, room = room.cut_top(52)
    task, words = room.cut_bottom(118, theme.GAP)
    line, task = task.cut_top(12)
    sheet.text(_("Lesson {number} of {count}", number=number + 1, count=len(LESSONS) + 1), count, colour=theme.MUTED)
    sheet.text(_(lesson.title), heading, theme.HEADING, theme.GOLD, face=DISPLAY)
    sheet.text(_(lesson.words), words, theme.BODY, top=True)
    widgets.rule(sheet, line)
    sheet.text(_(lesson.task), task, theme.BODY, theme.GOLD, CENTRE, BOLD)


class Graduation(Dialog):
    def __init__(self, app: App, record: Record) -> None:
        words = _(
            "There are three elections. In the last, each leader gains two Councilors and each runner-up one. Trade "
            "between them, buy seats just before them, and visit Earth for the Societies; pick Earth in the planner "
            "to see how near you are to each. The Asteroid has the alien that the Scientists want."
        )
        options = [
            Option("on", _("Play this game to the end"), lambda: app.launch(record), "play"),
            Option("title", _("Back to the title"), app.screens.home, "home"),
        ]
        super().__init__(app, _("You have won an election"), words, options)

    def back(self) -> None:
        self.focus = "title"
