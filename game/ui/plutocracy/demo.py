"""Four computers play while the title screen is left alone."""

from controllers.intents import NOT_YET_A_PRESS, Action, Intent
from game.match import new_games
from game.match.flow import GameFlow
from game.match.match import Match
from game.match.seats import Seat
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.tables import CORPORATIONS
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit.geometry import Box, Place
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, Sheet
from game.ui.play.board import show_flow
from game.ui.plutocracy.look import LOOK
from game.ui.voyage import docks
from game.ui.voyage.board import Framing, Highlights, VoyageBoard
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

    def handle(self, intent: Intent) -> None:
        if intent.action not in NOT_YET_A_PRESS:
            self.back()

    def closed(self) -> None:
        self.flow.close()

    def compose(self) -> list[Sheet]:
        board = self.board
        status = board.behind_curtain(docks.status_sheets(board))
        return [*board.sheets(Highlights()), *status, *board.staging.front_sheets(0)]

    @property
    def invitation_place(self) -> Place:
        strip = self.prompt_place
        return strip.part(Box.around(strip.inside.centre, 760, strip.inside.h))

    def prompt_sheets(self) -> list[Sheet]:
        return [self.maker.panel("prompts", self.prompt_place, _draw_invitation)]


def _draw_invitation(sheet: Sheet) -> None:
    sheet.plate(Box.around(sheet.area.centre, 1000, sheet.area.h - theme.GAP), theme.SPACE, None)
    sheet.text(_("Demonstration. Press any button to play."), sheet.area, theme.BODY, theme.GOLD, CENTRE)
