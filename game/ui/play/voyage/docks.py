"""A voyage's docks: the one of the couch, and what any says while its owner has nothing in hand."""

from typing import Any, NamedTuple

from controllers.intents import Action
from game.seat import controller
from game.seat.commands import Command
from game.seat.steps import figure
from game.seat.view import Choices
from game.seat.voyage.controller import VoyageSeat
from game.seat.voyage.summary import TIME_PASSES
from game.text import _, livery
from game.ui.app.spans import NARROWED, phrase_of
from game.ui.board.voyage.board import VoyageBoard
from game.ui.board.voyage.liveries import colour_of
from game.ui.hud import dock
from game.ui.hud.dock import Owner
from game.ui.play.gate import Gate
from game.ui.play.voyage.highlights import is_private
from game.ui.toolkit import CENTRE, Box, Panel, Phrase, frames
from game.ui.toolkit.widgets import Spans, hug
from sprites import theme
from sprites.text import DISPLAY
from sprites.theme import PAD


class IdleDock(NamedTuple):
    """What a dock says while its owner has nothing in hand."""

    headline: Phrase
    news: Phrase


def time_passes(board: VoyageBoard[Any]) -> bool:
    return board.director.shown.turn < 0 or isinstance(board.director.event, TIME_PASSES)


def idle_dock(board: VoyageBoard[Any], awaited: int | None = None) -> IdleDock:
    """`awaited` is the player whose answer the game has stopped for."""
    director, state = board.director, board.director.shown
    if time_passes(board):
        headline = figure("time", _("Time {time}", time=state.now), "gold")
    else:
        headline = controller.status_of(state, awaited, not (board.scene.seats[state.turn].human or director.busy))
    news = [phrase_of(controller.news_of(line)) for line in board.latest_lines()[:1]]
    return IdleDock(phrase_of(headline, face=DISPLAY), news[0] if news else ())


def couch_panels(gate: Gate[Any], board: VoyageBoard[Any], seat: VoyageSeat[Any]) -> list[Panel]:
    """The one dock, with the seat that the game waits for."""
    place, kept = board.layout.docks[seat.player], board.staging.maker.kept
    choices = gate.choices(seat) if seat.question or (seat.moving and not is_private(seat)) else None
    if place is None or choices is None:
        return status_panels(board)
    owner = Owner(seat.player, colour_of(seat.state, seat.player), gate.app.devices.glyph(gate.device, Action.CONFIRM))
    owner = owner._replace(livery=livery(seat.state, seat.player) * (len(seat.state.players) > 1))
    return [kept("dock", place, draw, choices, owner, seat)]


def draw(panel: Panel, choices: Choices, owner: Owner, seat: VoyageSeat[Any]) -> None:
    dock.draw(panel, choices, owner, seat.tap)


def draw_more(panel: Panel, choices: Choices, owner: Owner, seat: VoyageSeat[Any]) -> None:
    """The steps for which a narrow dock has no room."""
    row = dock.frame(panel, theme.BRASS, 1)[0]._replace(h=theme.TARGET)
    dock.tabs(panel, row, choices.steps, choices.chosen.key, owner, lambda key: seat.tap(Command("select", key)))


def status_panels(board: VoyageBoard[Any]) -> list[Panel]:
    """On the stage, a dock with nothing to choose is only as large as its words."""
    place = board.layout.docks[0]
    return [board.staging.maker.kept("dock", place, _draw_slim, idle_dock(board))] if place else []


def _draw_slim(panel: Panel, idle: IdleDock) -> None:
    lines = Spans([*idle.headline, 2 * PAD * bool(idle.news), *idle.news], theme.BODY, CENTRE).padded(2 * PAD, 12)
    hug(panel, lines.over(lambda panel, box: frames.deco(panel, box, theme.OLD_GOLD)), anchor=(CENTRE, 1.0))


def draw_idle(panel: Panel, idle: IdleDock) -> None:
    """On a console."""
    room = panel.area.inset(PAD, 0)
    lines = Box.around(room.centre, room.w, 44 * (1 + bool(idle.news)) * panel.magnify).rows(1 + bool(idle.news), 0)
    panel.row(idle.headline, lines[0], theme.BODY, CENTRE)
    if idle.news and panel.row_width(idle.news) * NARROWED <= room.w:
        panel.row(idle.news, lines[-1], align=CENTRE)
