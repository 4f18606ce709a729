"""The warning of a loss at the next deal, with what would avert it."""

from dataclasses import replace
from typing import Final, NamedTuple

from game.match.flow import GameFlow, Moved, News, Undone
from game.match.thinker import Job
from game.rules.board import NOWHERE
from game.rules.rescue import Rescue, rescue, threatened
from game.rules.solo import Solo
from game.rules.track import PRICES
from game.seat.solo.menu import MENU
from game.seat.voyage.controller import Menu
from game.seat.voyage.foresight import Danger
from game.seat.voyage.plan import FlightPlan
from game.text import Words, _, join, ngettext
from game.text import solo as words
from game.ui.app.app import App
from game.ui.board.solo.look import LOOK, SIZES
from game.ui.board.voyage.board import VoyageBoard
from game.ui.play.component import Component
from game.ui.toolkit import LEFT, Icon, Panel, Word
from game.ui.toolkit.widgets import Column, Spans, Text, Widget, framed, hug, note
from sprites import theme
from sprites.text import BOLD

_HEIGHT: Final = 272
_INDENT: Final = 12
_PATIENCE: Final = 0.25
"""For so many seconds the last advice stands while the next is worked out, so that the panel does not blink."""

WARNED_LOOK: Final = replace(LOOK, sizes=lambda state: SIZES._replace(notice=_HEIGHT))
"""A board with room for the warning."""


class Threat(NamedTuple):
    state: Solo
    rescue: Rescue | None
    """None until it is known, and with forecasts off."""


class LossWarning(Component):
    """The search runs in the worker, while the move that led to its position is still being shown."""

    def __init__(self, app: App, flow: GameFlow[Solo], board: VoyageBoard[Solo]) -> None:
        self._app = app
        self._flow = flow
        self._board = board
        self.threat: Threat | None = None
        self._job: Job[Rescue | None] | None = None
        self._position: Solo | None = None
        self._asked_at = 0.0
        self._forecasts = app.settings.forecasts
        flow.observers.append(self._observe)
        self._ask()

    def _observe(self, news: News[Solo]) -> None:
        if isinstance(news, Moved | Undone):
            self._ask()

    def _ask(self) -> None:
        state, app = self._flow.state, self._app
        self._position = state.copy() if threatened(state) else None
        self._asked_at = app.now
        self._forecasts = app.settings.forecasts
        # An earlier question is left to finish, because cancelling it would cost the worker its life.
        self._job = app.thinker.ask(rescue, self._position) if self._position and self._forecasts else None

    @property
    def rescue(self) -> Rescue | None:
        """The way out of the game's present position, once it is known."""
        return self._job.result() if self._job and self._job.done else None

    def update(self) -> None:
        if self._forecasts != self._app.settings.forecasts:
            self._ask()
        waiting = self._job and not self._job.done and self._app.now - self._asked_at < _PATIENCE
        if self._position is None or self._board.director.in_the_way:
            self.threat = None
        elif not waiting:
            self.threat = Threat(self._position, self.rescue)

    def menu(self) -> Menu[Solo]:
        """The planner opens on the world to go to, and a flight into the loss is answered with the remedy."""

        def favourites(state: Solo, player: int) -> list[int]:
            stops = self.rescue.stops[1:2] if self.rescue else ()
            return [*(stop.world for stop in stops if stop.world != NOWHERE), *MENU.favourites(state, player)]

        def danger(state: Solo, plan: FlightPlan) -> Danger | None:
            found = MENU.danger(state, plan)
            return found._replace(remedy=words.remedy(self.rescue)) if found and self.rescue else found

        return replace(MENU, favourites=favourites, danger=danger)

    def panels(self) -> list[Panel]:
        board = self._board
        if not self.threat or board.director.in_the_way:
            return []
        return [
            board.staging.maker.kept(
                "warning", board.layout.notice_place, draw_warning, self.threat, float(board.layout.table)
            )
        ]


def _heading(threat: Threat) -> Words:
    time = threat.state.coming(PRICES)[0]
    if threat.rescue and not threat.rescue.chance:
        return _("Certain loss at time {time}", time=time)
    return _("To get through time {time}", time=time)


def _advice(threat: Threat) -> tuple[list[Text], list[tuple[Words, Words]]]:
    """What is said first, and then each stop with what to do there."""
    needs, way = words.needs(threat.state), threat.rescue
    if way is None:
        return [Text(needs, theme.SMALL)], []
    if not way.chance:
        hopeless = _("Nothing can avert it. No route does this in time:")
        return [Text(hopeless, theme.SMALL), Text(needs, theme.SMALL, theme.MUTED)], []
    luck = Text(_("It takes a lucky deal: {odds} at best.", odds=words.odds(way)), theme.SMALL, theme.WARNING)
    return [luck] * (way.chance < 1), [*map(words.stop_in_words, words.stops_of(way))]


def _card(threat: Threat, stops_shown: int) -> Widget:
    opening, stops = _advice(threat)
    left = len(stops) - stops_shown
    lines = (
        Column(Text(place, theme.SMALL, theme.GOLD, face=BOLD), Text(tasks, theme.SMALL).padded(_INDENT, 0), gap=0)
        for place, tasks in stops[:stops_shown]
    )
    more = note(ngettext("and {count} more stop", "and {count} more stops", left), align=LEFT) if left else None
    heading = Spans([Icon("warning", theme.DANGER), Word(_heading(threat), theme.DANGER)])
    return framed(Column(heading, *opening, *lines, more, gap=2).padded(6, 4), accent=theme.DANGER, gap=0)


def draw_warning(panel: Panel, threat: Threat, align: float) -> None:
    """Draw the warning with as many stops as fit: at the top of its place, or with an `align` of 1 at the foot."""
    cards = [_card(threat, count) for count in range(len(_advice(threat)[1]), -1, -1)]
    card = next((each for each in cards if each.height(panel, panel.area.w).wanted <= panel.area.h), cards[-1])
    hug(panel, card.explained(lambda: (_heading(threat), _in_full(threat))), panel.area.w, (0, align))


def _in_full(threat: Threat) -> Words:
    opening, stops = _advice(threat)
    lines = [*(text.words for text in opening), *(join(" · ", stop) for stop in stops)]
    if stops:
        lines = [words.needs(threat.state), *lines, _("This looks no further than the next deal.")]
    return join("\n", lines)
