"""Four computers play while the title screen is left alone."""

from controllers.intents import NOT_YET_A_PRESS, Action, Intent
from game.match import new_games
from game.match.flow import GameFlow
from game.match.match import Match
from game.match.seats import Seat
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.tables import CORPORATIONS
from game.text import _
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.board.plutocracy.look import LOOK
from game.ui.board.view import show_flow
from game.ui.board.voyage.board import Framing, VoyageBoard
from game.ui.board.voyage.in_hand import Highlights
from game.ui.play.voyage import docks
from game.ui.toolkit import CENTRE, Panel, Viewer
from game.ui.toolkit.widgets import Text, hug
from sprites import theme


class Demo(Screen):
    also_hears = frozenset({Action.UNBOUND})

    def __init__(self, app: App) -> None:
        super().__init__(app)
        record = new_games.plutocracy(app.rng, {name: Seat("normal") for name in CORPORATIONS}, basic=False)
        match = Match(record, Plutocracy.from_setup(record.setup))
        self.facing = 0
        self.flow = GameFlow(match, app.thinker)
        self.board = VoyageBoard(
            app, LOOK, match.state, match.history, match.seats, Framing(upright=True, follows_flights=True)
        )
        show_flow(self.flow, self.board.director)

    def update(self, dt: float) -> None:
        super().update(dt)
        caught_up = not self.board.director.busy
        if not self.app.in_front or (self.flow.state.over and caught_up):
            self.back()
            return
        self.flow.advance(dt, caught_up, self.app.settings.speed)
        self.board.update(dt)
        self.app.audio.set_music(*self.board.music())

    def arrange(self) -> None:
        self.board.arrange(Highlights())

    def handle(self, intent: Intent) -> None:
        if intent.action not in NOT_YET_A_PRESS:
            self.back()

    def closed(self) -> None:
        self.flow.close()

    def compose(self, viewer: Viewer) -> list[Panel]:
        board = self.board
        status = board.behind_curtain(docks.status_panels(board))
        return [*board.panels(Highlights()), *status, *board.staging.front_panels(0)]

    def prompt_panels(self) -> list[Panel]:
        return [self.maker.kept("prompts", self.prompt_place, _draw_invitation)]


def _draw_invitation(panel: Panel) -> None:
    words = Text(_("Demonstration. Press any button to play."), colour=theme.GOLD, align=CENTRE, lines=1)
    hug(panel, words.padded(4 * theme.PAD, theme.GAP).over(lambda panel, box: panel.plate(box, theme.SPACE, None)))
