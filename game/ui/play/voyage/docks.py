"""A voyage's docks: the one of the couch, and what any says while its owner has nothing in hand."""

from dataclasses import replace
from functools import partial
from typing import Any, Final, NamedTuple

from controllers.intents import Action
from game.rules.board import BODIES
from game.rules.plutocracy.events import CouncilorsGained, ElectionBegan, PricesMoved
from game.rules.voyage_events import Departed, GameEnded, Rotation, Tick
from game.seat import controller
from game.seat.commands import Command
from game.seat.steps import figure
from game.seat.view import Choices
from game.seat.voyage.controller import VoyageSeat
from game.text import _, livery, name
from game.ui.board.voyage.board import VoyageBoard
from game.ui.board.voyage.layouts import NAME_TAB
from game.ui.board.voyage.liveries import colour_of
from game.ui.hud import dock
from game.ui.hud.dock import Owner
from game.ui.hud.spans import phrase_of
from game.ui.play.gate import Gate
from game.ui.play.voyage.steering import bodies_in_a_row
from game.ui.toolkit import CENTRE, Box, Icon, Panel, Phrase, Word, frames
from game.ui.toolkit.widgets import Column, Spans, hug
from sprites import theme
from sprites.text import DISPLAY
from sprites.theme import PAD

_TIME_PASSES: Final = (Tick, Departed, Rotation, PricesMoved, ElectionBegan, CouncilorsGained, GameEnded)
_AT_ONCE: Final = ("fly", "yes", "no", "ready", "take-back")


class IdleDock(NamedTuple):
    """What a dock says while its owner has nothing in hand."""

    headline: Phrase
    news: Phrase


def idle_dock(board: VoyageBoard[Any], awaited: int | None = None) -> IdleDock:
    """`awaited` is the player whose answer the game has stopped for."""
    director, state = board.director, board.director.shown
    if state.turn < 0 or isinstance(director.event, _TIME_PASSES):
        headline = figure("time", _("Time {time}", time=state.now), "gold")
    else:
        headline = controller.status_of(state, awaited, not (board.scene.seats[state.turn].human or director.busy))
    news = [phrase_of(controller.news_of(line)) for line in board.latest_lines()[:1]]
    return IdleDock(phrase_of(headline, face=DISPLAY), news[0] if news else ())


def in_map_order(choices: Choices, seat: VoyageSeat[Any], side: int) -> Choices:
    """The planner's bodies from left to right, as they lie on the map for somebody at this side."""
    if choices.mode != "planner" or seat.plan is None:
        return choices
    row = [BODIES[body] for body in bodies_in_a_row(seat.plan, side)]
    return replace(
        choices, steps=(*sorted(choices.steps, key=lambda tab: row.index(tab.key) if tab.key in row else len(row)),)
    )


def point(seat: VoyageSeat[Any], command: Command) -> None:
    """A pointer's command. A tab that has nothing more to show acts at once."""
    seat.send(command)
    offer = seat.offer()
    if command.verb == "select" and command.key in _AT_ONCE and offer and not offer.chosen.why_not:
        seat.send(Command("confirm"))


def couch_panels(gate: Gate[Any], board: VoyageBoard[Any], seat: VoyageSeat[Any]) -> list[Panel]:
    """The one dock, with the seat that the game waits for."""
    place, kept = board.layout.docks[seat.player], board.staging.maker.kept
    choices = gate.choices(seat) if seat.moving or seat.question else None
    if place is None or (board.layout.staged and choices is None):
        return status_panels(board)
    if choices is None:
        return [kept("dock", place, _draw_idle, idle_dock(board))]
    owner = Owner(seat.player, colour_of(seat.state, seat.player), gate.app.devices.glyph(gate.device, Action.CONFIRM))
    docked = kept("dock", place, draw, in_map_order(choices, seat, 0), owner, seat, True)
    if not board.layout.staged or len(seat.state.players) == 1:
        return [docked]
    tab = place.part(Box(PAD, 2 - NAME_TAB[1], *NAME_TAB))
    return [kept("name", tab, _draw_name, livery(seat.state, seat.player)), docked]


def draw(panel: Panel, choices: Choices, owner: Owner, seat: VoyageSeat[Any], lit: bool) -> None:
    dock.draw(panel, choices, owner, partial(point, seat), lit)


def draw_more(panel: Panel, choices: Choices, owner: Owner, seat: VoyageSeat[Any]) -> None:
    """The steps for which a narrow dock has no room."""
    row = dock.frame(panel, owner.colour, 1)[0]._replace(h=theme.TARGET)
    dock.tabs(panel, row, choices.steps, choices.chosen.key, owner, lambda key: point(seat, Command("select", key)))


def status_panels(board: VoyageBoard[Any]) -> list[Panel]:
    """On the stage, a dock with nothing to choose is only as large as its words."""
    place = board.layout.docks[0]
    return [board.staging.maker.kept("dock", place, _draw_slim, idle_dock(board))] if place else []


def _draw_slim(panel: Panel, idle: IdleDock) -> None:
    lines = Column(*(Spans(line, theme.BODY, CENTRE) for line in idle if line), gap=4).padded(2 * PAD, 8)
    hug(panel, lines.over(lambda panel, box: frames.deco(panel, box, theme.OLD_GOLD)), anchor=(CENTRE, 1.0))


def _draw_idle(panel: Panel, idle: IdleDock) -> None:
    upper, lower = dock.frame(panel, theme.LINE, 1)
    panel.row(idle.headline, upper.inset(PAD, 0), theme.HEADING, CENTRE)
    panel.row(idle.news, lower.inset(PAD, 0), theme.BODY, CENTRE)


def draw_folded(panel: Panel, idle: IdleDock) -> None:
    """A folded dock at a table."""
    panel.plate(panel.area, theme.PANEL, theme.LINE, 12)
    panel.row(idle.headline, panel.area.inset(PAD, 0), theme.BODY, CENTRE)


def _draw_name(panel: Panel, corporation: str) -> None:
    panel.plate(panel.area._replace(h=panel.area.h + PAD), theme.CORPORATIONS[corporation], None, 14)
    panel.row([Icon(corporation, theme.SPACE), 4, Word(name(corporation), theme.SPACE)], panel.area, theme.BODY, CENTRE)
