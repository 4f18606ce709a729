"""Learning by doing: a real game with a coach who allows one step at a time, up to the first election."""

from __future__ import annotations

from collections.abc import Sequence
from math import sin
from typing import TYPE_CHECKING, Final, NamedTuple

from game.match.match import Match
from game.match.seats import Seat
from game.records.record import Record
from game.rules.board import BODIES
from game.rules.moves import Move
from game.rules.planner import forecast
from game.rules.plutocracy import Plutocracy, setups
from game.rules.words import N_
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.dialogs import Dialog, Option
from game.ui.kit.geometry import Place
from game.ui.kit.sheet import Sheet
from game.ui.play.dock import Step
from game.ui.plutocracy.screen import PlutocracyScreen
from sprites import theme
from sprites.text import BOLD, DISPLAY

if TYPE_CHECKING:
    from game.ui.app import App

_OPENING: Final = ("start saturn", "start saturn", "seat", "seat", "fly S2 +13")
"""The rival spends on seats at once and is then away until after the election."""


class Lesson(NamedTuple):
    title: str
    words: str
    task: str
    move: Move
    """For a flight, the name is the body to reach and the number the latest arrival."""
    spotlight: str
    """A world whose card is framed, "track", or a corporation."""


LESSONS: Final = (
    Lesson(
        N_("Councilors win"),
        N_(
            "Trade brings money, money buys seats, and seats elect Councilors. You are on Saturn, "
            "where Oxygen costs 3 S€. Mars pays 5."
        ),
        N_("Buy 4 Oxygen."),
        Move("buy", number=4),
        "saturn",
    ),
    Lesson(
        N_("Time is the price"),
        N_("Every flight moves your disk along the time track. Whoever is furthest behind acts next."),
        N_("Plan a flight: go left or right to Mars, and confirm."),
        Move("fly", "mars", 8),
        "track",
    ),
    Lesson(
        N_("Sell dearly"),
        N_("Each planet demands one resource. Its card on the right shows which, and the price."),
        N_("Sell all 4 Oxygen."),
        Move("sell", number=4),
        "mars",
    ),
    Lesson(
        N_("Not too early"),
        N_("Galactica bought seats at once, and has only 5 S€ left to trade with. Let your money work first."),
        N_("Buy 5 Uranium for Saturn."),
        Move("buy", number=5),
        "galactica",
    ),
    Lesson(
        N_("Planets move"),
        N_(
            "At time 10 every planet moves on, to the hex with its arrowhead. A ship that is bound for a planet’s "
            "hex rides along with it."
        ),
        N_("Pick Saturn, and fly."),
        Move("fly", "saturn", 18),
        "track",
    ),
    Lesson(
        N_("Profit"),
        N_("With this sale you have more than twice the money that you began with. Galactica has earned nothing."),
        N_("Sell all 5 Uranium."),
        Move("sell", number=5),
        "imperial",
    ),
    Lesson(
        N_("Money is power"),
        N_(
            "The election at time 25 is near, so now buy seats. The row shows their prices; Galactica "
            "holds the first two."
        ),
        N_("Buy a seat."),
        Move("seat"),
        "saturn",
    ),
    Lesson(
        N_("Take the lead"),
        N_("In a tie, the dearer seat wins. One more seat puts you ahead."),
        N_("Buy a second seat."),
        Move("seat"),
        "saturn",
    ),
)
FREE_PLAY: Final = Lesson(
    N_("To the election"),
    N_(
        "You lead on Saturn: the green +1 is the Councilor to come. Earth’s Societies give more, "
        "to those who meet their terms."
    ),
    N_("Play as you like until the election at time 25."),
    Move("retire"),
    "earth",
)


class Tutorial(PlutocracyScreen):
    def __init__(self, app: App) -> None:
        setup = setups.basic_setup(["imperial", "galactica"])
        seats = [Seat().to_json(), Seat("easy").to_json()]
        record = Record(Plutocracy.NAME, setup, list(map(Move.parse, _OPENING)), {"seats": seats})
        super().__init__(app, Match(record, Plutocracy.from_setup(setup)))

    @property
    def at_table(self) -> bool:
        return False

    @property
    def number(self) -> int:
        """A flight's lesson stays up until the ship has landed."""
        under_way = not self.director.only(self.QUICK)
        return max(0, min(len(LESSONS), len(self.match.record.moves) - len(_OPENING) - under_way))

    @property
    def lesson(self) -> Lesson:
        return (*LESSONS, FREE_PLAY)[self.number]

    def tips(self) -> Sequence[tuple[str, str, str]]:
        return ()

    def favourites(self, player: int) -> list[int]:
        """Until the lessons are over, finding the destination is the learner's work."""
        return super().favourites(player) if self.lesson is FREE_PLAY else [BODIES.index("uranus")]

    def _fits_lesson(self, move: Move) -> bool:
        wanted = self.lesson.move
        if self.lesson is FREE_PLAY:
            return move != wanted
        if move.verb != "fly" or wanted.verb != "fly":
            return move == wanted
        way = forecast(self.state, move)
        return way.body == BODIES.index(wanted.name) and way.arrival <= wanted.number

    def play(self, move: Move) -> None:
        if self.state.why_not(move) or self._fits_lesson(move):
            super().play(move)
            self.desks[0].step = self.desks[0].step if self.hint else ""
        else:
            self.app.refuse(_("Not yet. {task}", task=_(self.lesson.task)))

    def likely_step(self, steps: list[Step]) -> Step:
        wanted = (step for step in steps if step.key == self.lesson.move.verb and self.lesson is not FREE_PLAY)
        return next(wanted, super().likely_step(steps))

    def advance_match(self, dt: float) -> None:
        if not self.shown.elections or self.director.busy:
            super().advance_match(dt)
        elif self.app.top is self:
            self.app.change(seen_tips=sorted({*self.app.settings.seen_tips, "plutocracy"}))
            self.app.open(_Graduation(self))

    def log_sheets(self) -> list[Sheet]:
        sheet, lesson = self.sheet("lesson", Place(self.layout.log or self.layout.extra)), self.lesson
        widgets.card(sheet)
        count, room = sheet.area.inset(22, 18).cut_top(34)
        heading, room = room.cut_top(52)
        task, words = room.cut_bottom(118, theme.GAP)
        sheet.text(
            _("Lesson {number} of {count}", number=self.number + 1, count=len(LESSONS) + 1), count, colour=theme.MUTED
        )
        sheet.text(_(lesson.title), heading, theme.HEADING, theme.GOLD, face=DISPLAY)
        sheet.text(_(lesson.words), words, theme.BODY, top=True)
        line, task = task.cut_top(12)
        widgets.rule(sheet, line)
        sheet.text(_(lesson.task), task, theme.BODY, theme.GOLD, 0.5, BOLD)
        return [sheet]

    def overlays(self) -> list[Sheet]:
        layout, key, sheet = self.layout, self.lesson.spotlight, self.live_sheet("spotlight")
        cards = {
            **dict(zip(BODIES, layout.worlds, strict=False)),
            **{name: place.box for name, place in zip(self.state.players, layout.players, strict=True)},
        }
        glow = 0.75 + 0.25 * sin(self.system.seconds * 4)
        sheet.plate(cards.get(key, layout.track).inset(-3), None, theme.mix(theme.PANEL, theme.GOLD, glow), 12, 5)
        return [sheet]


class _Graduation(Dialog):
    def __init__(self, game: Tutorial) -> None:
        app = game.app
        words = _(
            "There are three elections. In the last, each leader gains two Councilors and each runner-up one. Trade "
            "between them, buy seats just before them, and visit Earth for the Societies; the four counters on your "
            "card show how near you are to each. The Asteroid has the alien that the Scientists want."
        )
        options = [
            Option("on", _("Play this game to the end"), lambda: app.launch(game.match.record), "play"),
            Option("title", _("Back to the title"), app.home, "home"),
        ]
        super().__init__(app, _("You have won an election"), words, options)

    def back(self) -> None:
        self.focus = "title"
