"""The screens behind the `ScreenRoutes`."""

from collections.abc import Callable, Sequence
from typing import Any

from game.career import catalog, puzzles
from game.career.admission import admit
from game.career.challenge import Challenge
from game.career.puzzles import Puzzle
from game.career.results import keep_results
from game.match.extras import warnings_for
from game.match.flow import GameFlow
from game.match.match import Match
from game.match.seats import Seat
from game.records.record import Record
from game.rules.catalog import new_game
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo
from game.text import Words
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.main.preload import prepare_again, prepare_for
from game.ui.play.challenge.screen import challenge_screen
from game.ui.play.games import GAMES, standing_of
from game.ui.play.screen import PlayScreen
from game.ui.play.share import open_moment, open_share
from game.ui.screens.career.screen import CareerMap
from game.ui.screens.clock.setup import ClockSetup
from game.ui.screens.demo.screen import Demo
from game.ui.screens.empire_menu.screen import EmpireMenu
from game.ui.screens.hall.screen import HallOfFame
from game.ui.screens.help.screen import Help
from game.ui.screens.lobby.screen import LobbyScreen
from game.ui.screens.puzzles.menu import PuzzleMenu
from game.ui.screens.puzzles.screen import PuzzleScreen, open_puzzle
from game.ui.screens.review.screen import ReviewScreen
from game.ui.screens.saves.screen import SavedGames
from game.ui.screens.school.screen import lesson_screen
from game.ui.screens.school.start import learn
from game.ui.screens.season.screen import SeasonScreen
from game.ui.screens.settings.screen import SettingsScreen
from game.ui.screens.solo_menu.screen import Scenarios
from sprites.asset_queue import ASSET_QUEUE


class Router:
    def __init__(self, app: App) -> None:
        self._app = app
        self._open = app.screens.open

    def _open_menu(self, menu: Screen, game: str) -> None:
        self._open(menu)
        ASSET_QUEUE.add_chore(prepare_for(self._app, game))

    def prepare(self) -> None:
        ASSET_QUEUE.add_chore(prepare_again(self._app))

    def game(self, record: Record, save_id: str | None) -> None:
        self._open(game_screen(self._app, record, save_id))

    def puzzle(self, puzzle: Puzzle, seat: Seat | None = None) -> None:
        open_puzzle(self._app, puzzle, seat)

    def lesson(self, lesson: Challenge | None = None) -> None:
        learn(self._app, lesson)

    def help(self, game: str = "") -> None:
        self._open(Help(self._app, game))

    def review(self, match: Match[Any]) -> None:
        self._open(ReviewScreen(self._app, match))

    def moment(self, match: Match[Any]) -> None:
        open_moment(self._app, match)

    def share(self, match: Match[Any]) -> None:
        open_share(self._app, match)

    def seasons(self, name: str = "", choose: Callable[[str], object] | None = None) -> None:
        self._open(SeasonScreen(self._app, name, choose))

    def lobby(self) -> None:
        self._open_menu(LobbyScreen(self._app), Plutocracy.NAME)

    def career(self) -> None:
        self._open_menu(CareerMap(self._app), Plutocracy.NAME)

    def puzzles(self) -> None:
        self._open_menu(PuzzleMenu(self._app), Plutocracy.NAME)

    def solo_menu(self) -> None:
        self._open_menu(Scenarios(self._app), Solo.NAME)

    def empire_menu(self) -> None:
        self._open_menu(EmpireMenu(self._app), Empire.NAME)

    def clock(self) -> None:
        self._open(ClockSetup(self._app))

    def saves(self) -> None:
        self._open(SavedGames(self._app))

    def hall(self) -> None:
        self._open(HallOfFame(self._app))

    def settings(self) -> None:
        self._open(SettingsScreen(self._app))

    def demo(self) -> None:
        self._open(Demo(self._app))

    def sitting_down(self, about: Words, start: Callable[[Sequence[Seat]], object]) -> None:
        self._open(LobbyScreen(self._app, about, start))


def game_screen(app: App, record: Record, save_id: str | None) -> PlayScreen[Any]:
    record = record if save_id else catalog.with_its_opening(record)
    match: Match[Any] = Match(record, new_game(record.game, record.setup), app.store.saves, save_id)
    admit(match, app.store, app.today())
    challenge = catalog.CHALLENGES.get(match.extras.challenge)
    terms = None if challenge else puzzles.terms_of(record)
    app.warnings += warnings_for(record)
    # Looking at a finished game changes nothing.
    if not (save_id and match.over):
        match.save()
    game = GAMES[record.game]
    screen: PlayScreen[Any]
    if terms:
        screen = PuzzleScreen(app, terms, match)
    else:
        flow = GameFlow(match, app.thinker)
        keep_results(flow, app.store, app.today)
        of_a_challenge = lesson_screen if match.extras.challenge in catalog.SCHOOL else challenge_screen
        screen = of_a_challenge(app, flow, challenge) if challenge else game.screen(app, flow)
    if save_id:
        screen.ready.standing = standing_of(match, screen.board.log())
        if save_id not in app.played:
            screen.lost_pads.doubt_all()
    return screen
