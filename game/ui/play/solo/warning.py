"""The warning of a loss at the next deal, with what would avert it."""

from dataclasses import replace
from typing import Final, NamedTuple

from game.match.flow import GameFlow, Moved, News, Undone
from game.match.thinker import Job
from game.rules.board import NOWHERE
from game.rules.rescue import Rescue, rescue, threatened
from game.rules.solo import Solo
from game.rules.track import PRICES
from game.text import solo as words
from game.text.message import Words, _, join, ngettext
from game.ui.app.app import App
from game.ui.board.log import draw_log_panel
from game.ui.board.solo.look import LOOK, SIZES
from game.ui.board.voyage.board import VoyageBoard
from game.ui.play.component import Component
from game.ui.play.solo.menu import MENU
from game.ui.play.voyage.foresight import Danger
from game.ui.play.voyage.plan import Plan
from game.ui.play.voyage.turn_input import Menu
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.legacy_speech import speaking
from game.ui.toolkit.panel import Icon, Panel, Word
from sprites import text, theme
from sprites.text import BOLD, LEADING, PLAIN

_HEIGHT: Final = 272
_MARGIN: Final = (14, 8)
_HEADING: Final = 38
_LINE: Final = theme.SMALL * LEADING
_INDENT: Final = 12
_PATIENCE: Final = 0.25
"""For so many seconds the last advice stands while the next is worked out, so that the panel does not blink."""

WARNED_LOOK: Final = replace(LOOK, sizes=lambda state: SIZES._replace(notice=_HEIGHT))
"""A board with room for the warning."""


class Threat(NamedTuple):
    state: Solo
    rescue: Rescue | None
    """None until it is known, and with forecasts off."""


class _Paragraph(NamedTuple):
    words: Words
    colour: theme.Colour = theme.TEXT
    face: str = PLAIN
    indent: float = 0

    def height(self, width: float) -> float:
        return _LINE * len(text.fit(self.words, self.face, theme.SMALL, width - self.indent, 99 * _LINE).lines)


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
        """For the position in which moves are made, once it is known."""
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

        def danger(state: Solo, plan: Plan) -> Danger | None:
            found = MENU.danger(state, plan)
            return found._replace(remedy=words.remedy(self.rescue)) if found and self.rescue else found

        return replace(MENU, favourites=favourites, danger=danger)

    def panels(self) -> list[Panel]:
        board = self._board
        layout, kept = board.layout, board.staging.maker.kept
        place = layout.notice_place(board.facing)
        if self.threat and not board.director.in_the_way:
            with speaking(board.language):
                return [kept("warning", place, draw_warning, self.threat, float(layout.staged))]
        in_the_ledger = not layout.staged
        return [kept("log", place, draw_log_panel, board.latest_lines())] if in_the_ledger else []


def _heading(threat: Threat) -> Words:
    time = threat.state.coming(PRICES)[0]
    if threat.rescue and not threat.rescue.chance:
        return _("Certain loss at time {time}", time=time)
    return _("To get through time {time}", time=time)


def _advice(threat: Threat) -> tuple[list[_Paragraph], list[list[_Paragraph]]]:
    """What is said first, and then each stop."""
    needs, way = words.needs(threat.state), threat.rescue
    if way is None:
        return [_Paragraph(needs)], []
    if not way.chance:
        return [_Paragraph(_("Nothing can avert it. No route does this in time:")), _Paragraph(needs, theme.MUTED)], []
    luck = _Paragraph(_("It takes a lucky deal: {odds} at best.", odds=words.odds(way)), theme.WARNING)
    stops = []
    for stop in words.stops_of(way):
        place, tasks = words.stop_in_words(stop)
        stops.append([_Paragraph(place, theme.GOLD, BOLD), *[_Paragraph(tasks, indent=_INDENT)] * bool(tasks)])
    return [luck] * (way.chance < 1), stops


def _fitted(threat: Threat, room: Box) -> list[_Paragraph]:
    """As many stops as there is room for. The others follow as the ship gets on."""
    opening, stops = _advice(threat)
    for count in range(len(stops), -1, -1):
        left = len(stops) - count
        more = _Paragraph(ngettext("and {count} more stop", "and {count} more stops", left), theme.MUTED)
        paragraphs = [*opening, *(line for stop in stops[:count] for line in stop), *[more] * bool(left)]
        if sum(paragraph.height(room.w) for paragraph in paragraphs) <= room.h:
            return paragraphs
    return opening[:1]


def draw_warning(panel: Panel, threat: Threat, align: float) -> None:
    """It is only as tall as its words: at the top of its place, or with an `align` of 1 at the foot."""
    panel.magnify = 1.0
    room = panel.area.inset(*_MARGIN).cut_top(_HEADING)[1]
    paragraphs = _fitted(threat, room)
    heights = [paragraph.height(room.w) for paragraph in paragraphs]
    tall = sum(heights) + _HEADING + 2 * _MARGIN[1]
    box = Box(0, (panel.area.h - tall) * align, panel.area.w, tall)
    frames.deco(panel, box, theme.DANGER, 2)
    heading, room = box.inset(*_MARGIN).cut_top(_HEADING)
    panel.row([Icon("warning", theme.DANGER), Word(_heading(threat), theme.DANGER)], heading)
    for paragraph, height in zip(paragraphs, heights, strict=True):
        line, room = room.cut_top(height)
        panel.text(
            paragraph.words,
            line.cut_left(paragraph.indent)[1].inset(0, -1),
            colour=paragraph.colour,
            face=paragraph.face,
        )
    panel.topic(box, lambda: (_heading(threat), _in_full(threat)))


def _in_full(threat: Threat) -> Words:
    opening, stops = _advice(threat)
    lines = [*(paragraph.words for paragraph in opening), *(" · ".join(line.words for line in stop) for stop in stops)]
    if stops:
        lines = [words.needs(threat.state), *lines, _("This looks no further than the next deal.")]
    return join("\n", lines)
