"""Getting ready, while the title is up, for the screens that may follow: their icons, words and planets."""

from collections.abc import Iterator, Sequence
from itertools import chain, permutations, takewhile
from math import tau
from random import Random
from typing import Any

from game.career.school import TRADE
from game.match import new_games
from game.match.flow import GameFlow
from game.match.match import Match
from game.match.new_games import RANDOM_SCENARIO
from game.match.seats import Seat
from game.records.record import Record
from game.rules.board import SPOTS, flight_times, route
from game.rules.catalog import new_game
from game.rules.plutocracy.tables import CORPORATIONS, PASSENGERS, TIME_PRESSURE
from game.rules.scenarios import USUAL_LENGTH
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.board.empire import starmap
from game.ui.board.voyage import machine
from game.ui.board.voyage.blueprint import COUCH, TABLE
from game.ui.board.voyage.board import VoyageBoard
from game.ui.play.ending.podium import podium_art
from game.ui.play.games import GAMES
from game.ui.play.overview import Overview
from game.ui.play.screen import PlayScreen
from game.ui.play.tips import Tip, TipCard
from game.ui.play.voyage.inputs import VoyageInputs
from game.ui.screens.career.screen import CareerMap
from game.ui.screens.help.screen import Help
from game.ui.screens.lobby.screen import LobbyScreen
from game.ui.screens.review.screen import ReviewScreen
from game.ui.screens.school.screen import lesson_screen
from game.ui.screens.solo_menu.screen import Scenarios
from game.ui.toolkit import Panel
from sprites import bodies, interior, starfield
from sprites.canvas import Canvas, DrawCommand
from sprites.pixels import blank
from sprites.projection import FLAT, Projection
from sprites.space import Body
from sprites.target import SurfaceTarget


def preload(app: App) -> Iterator[object]:
    """Rehearsing a screen can take a frame's time, so that ends once a game is on."""

    def in_the_menus(_step: object) -> bool:
        return not any(isinstance(screen, PlayScreen) for screen in app.screens)

    yield from _grounds(app)
    rng = Random(0)
    record = new_games.plutocracy(rng, {name: Seat() for name in CORPORATIONS}, True, [TIME_PRESSURE, PASSENGERS])
    screen = _unsaved(app, record)
    panels = screen.panels()
    yield from takewhile(in_the_menus, _screens(app, screen, rng))
    yield from map(flight_times, range(len(SPOTS)))
    yield from _other_lights(app, panels)
    if isinstance(screen.board, VoyageBoard):
        yield from _draw_nowhere(app, screen.maker.live("parts"), machine.spare_parts(screen.board.system.view))
    yield from _draw_nowhere(app, screen.maker.live("podium"), podium_art())
    yield from _draw_nowhere(app, screen.maker.live("empire"), list(starmap.later_art()))
    yield from (route(*ends) for ends in permutations(range(len(SPOTS)), 2))
    yield from bodies.close_up_maps()


def _grounds(app: App) -> Iterator[object]:
    """What lies behind the menus, and behind a game."""
    machine.load_ahead(TABLE if app.preferences.table else COUCH)
    yield interior.covering((interior.FLOOR if app.preferences.table else interior.HALL).name, app.size, 0)
    yield starfield.backdrop(app.size)


def _screens(app: App, screen: PlayScreen[Any], rng: Random) -> Iterator[object]:
    """The likeliest first, and those that would be slowest without it."""
    yield from _rehearse(app, screen)
    yield from _rehearse(app, LobbyScreen(app))
    yield from _rehearse(app, lesson_screen(app, GameFlow(TRADE.match(), app.thinker), TRADE))
    if isinstance(screen.inputs, VoyageInputs):
        screen.inputs.mover.plan_flight()
        yield from _rehearse(app, screen)
    for record in (new_games.solo(rng, RANDOM_SCENARIO, USUAL_LENGTH, Seat()), new_games.empire(rng, Seat())):
        yield from _rehearse(app, _unsaved(app, record))
    yield from _rehearse(app, Overview(app, screen.board))
    yield from _rehearse(app, Help(app, screen.flow.state.NAME))
    yield from _rehearse(app, TipCard(app, Tip("", "", "")))
    yield from _rehearse(app, CareerMap(app))
    # Not the cardboard clock's menu: opening it takes a game that another running copy may want.
    yield from _rehearse(app, Scenarios(app))
    yield from _rehearse(app, ReviewScreen(app, screen.match))


def _unsaved(app: App, record: Record) -> PlayScreen[Any]:
    return GAMES[record.game].screen(app, GameFlow(Match(record, new_game(record.game, record.setup)), app.thinker))


def _rehearse(app: App, screen: Screen) -> Iterator[None]:
    yield
    for panel in screen.panels():
        yield from _draw_nowhere(app, panel, panel.marks)


def _other_lights(app: App, panels: list[Panel]) -> Iterator[None]:
    """Draw each planet as it looks all round the Sun."""
    for panel in panels:
        planets = [mark for mark in panel.marks if isinstance(mark, Body)]
        lights = [step * tau / bodies.LIGHT_STEPS for step in range(bodies.LIGHT_STEPS)]
        yield from _draw_nowhere(app, panel, [planet._replace(light=light) for planet in planets for light in lights])


def _draw_nowhere(app: App, panel: Panel, marks: Sequence[DrawCommand]) -> Iterator[None]:
    """Nobody sees it, but the caches keep the parts. It is all shrunk to one pixel, so that nothing is left out."""
    scale = (panel.projection or FLAT).scale * app.stage.scale
    canvas = Canvas(SurfaceTarget(blank(1, 1)), Projection((1e-6, 0), (0, 1e-6), scale=scale))
    for mark in marks:
        yield
        if isinstance(mark, machine.Machine):
            yield from _draw_nowhere(app, Panel("parts", panel.place), [*chain(*mark.layers)])
        else:
            mark.draw(canvas)
