"""Getting ready, while a menu is up, for the screens that may follow: their icons, words and planets."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, permutations
from math import tau
from random import Random
from typing import Any, Final

from game.career.school import TRADE
from game.match import new_games
from game.match.flow import GameFlow
from game.match.match import Match
from game.match.new_games import RANDOM_SCENARIO
from game.match.seats import Seat
from game.records.record import Record
from game.rules.board import SPOTS, flight_times, route
from game.rules.catalog import new_game
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.tables import CORPORATIONS, PASSENGERS, TIME_PRESSURE
from game.rules.scenarios import USUAL_LENGTH
from game.rules.solo import Solo
from game.seat.voyage.blueprint import COUCH, TABLE
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.board.empire import starmap
from game.ui.board.voyage import machine
from game.ui.board.voyage.board import VoyageBoard
from game.ui.components.people.portraits import PortraitPicker
from game.ui.play.games import GAMES
from game.ui.play.overview import Overview
from game.ui.play.screen import PlayScreen
from game.ui.play.tips import Tip, TipCard
from game.ui.play.voyage.inputs import VoyageInputs
from game.ui.screens.help.screen import Help
from game.ui.screens.lobby.screen import LobbyScreen
from game.ui.screens.school.screen import lesson_screen
from game.ui.screens.solo_menu.screen import Scenarios
from game.ui.toolkit import Panel
from sprites import bodies, interior, starfield
from sprites.canvas import Canvas, DrawCommand
from sprites.pixels import blank
from sprites.projection import FLAT, Projection
from sprites.space import Body
from sprites.target import SurfaceTarget

_DONE: Final = object()


def preload(app: App) -> Iterator[object]:
    """At the start."""
    yield interior.covering((interior.FLOOR if app.preferences.table else interior.HALL).name, app.size, 0)
    yield from _for_a_game(app, Plutocracy.NAME, partial(_other_screens, app))
    yield from map(flight_times, range(len(SPOTS)))
    yield from (route(*ends) for ends in permutations(range(len(SPOTS)), 2))
    yield from bodies.close_up_maps()


def prepare_for(app: App, game: str) -> Iterator[object]:
    """While a game's menu is up. The cache cannot hold the art of every game at once."""
    return _for_a_game(app, game, lambda _screen: _rehearse(app, PortraitPicker(app, app.person)))


def prepare_again(app: App) -> Iterator[object]:
    """Back at the title, after a game that may have pushed everything else out of the cache."""
    return _in_the_menus(app, _likeliest_screens(app))


def _in_the_menus(app: App, steps: Iterator[object]) -> Iterator[None]:
    """Rehearsing a screen can take a frame's time, so that ends once a game is on."""
    while not _playing(app) and next(steps, _DONE) is not _DONE:
        yield


def _playing(app: App) -> bool:
    return any(isinstance(screen, PlayScreen) for screen in app.screens)


def _for_a_game(app: App, game: str, meanwhile: Callable[[PlayScreen[Any]], Iterator[object]]) -> Iterator[object]:
    """Its first frame, then some other screens, and then what it will soon show."""
    if _playing(app):
        return
    if game != Empire.NAME:
        _load_the_orrery(app)
        yield starfield.backdrop(app.size)
    screen = _unsaved(app, _new_record(game, Random(0)))
    panels, later = screen.panels(), screen.maker.live("later")
    yield from _in_the_menus(app, chain(_rehearse(app, screen), meanwhile(screen), _choosing_a_flight(app, screen)))
    if isinstance(screen.board, VoyageBoard):
        yield from _other_lights(app, panels)
        yield from _draw_nowhere(app, later, machine.spare_parts(screen.board.system.view))
    else:
        yield from _draw_nowhere(app, later, list(starmap.later_art()))


def _load_the_orrery(app: App) -> None:
    machine.load_ahead(TABLE if app.preferences.table else COUCH)


def _likeliest_screens(app: App) -> Iterator[object]:
    _load_the_orrery(app)
    yield from _rehearse(app, LobbyScreen(app))
    yield from _rehearse(app, lesson_screen(app, GameFlow(TRADE.match(), app.thinker), TRADE))


def _other_screens(app: App, screen: PlayScreen[Any]) -> Iterator[object]:
    yield from _likeliest_screens(app)
    yield from _rehearse(app, Overview(app, screen.board))
    yield from _rehearse(app, Help(app, screen.flow.state.NAME))
    yield from _rehearse(app, TipCard(app, Tip("", "", "")))
    # Not the cardboard clock's menu: opening it takes a game that another running copy may want.
    yield from _rehearse(app, Scenarios(app))


def _choosing_a_flight(app: App, screen: PlayScreen[Any]) -> Iterator[None]:
    if isinstance(screen.inputs, VoyageInputs):
        screen.inputs.mover.plan_flight()
        yield from _rehearse(app, screen)


def _new_record(game: str, rng: Random) -> Record:
    if game == Empire.NAME:
        return new_games.empire(rng, Seat())
    if game == Solo.NAME:
        return new_games.solo(rng, RANDOM_SCENARIO, USUAL_LENGTH, Seat())
    return new_games.plutocracy(rng, {name: Seat() for name in CORPORATIONS}, True, [TIME_PRESSURE, PASSENGERS])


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
