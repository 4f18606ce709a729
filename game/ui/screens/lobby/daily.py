"""Plutocracy's daily challenge: today's rivals and variants, the streak, and today's scores."""

from game.match import new_games
from game.match.extras import Extras
from game.match.faces import rival_icon
from game.match.rivals import RIVALS
from game.records.record import Record
from game.rules.plutocracy import Plutocracy
from game.text import _, join
from game.text.variants import variant_text
from game.ui.app.app import App
from game.ui.components.holders import computer_at
from game.ui.components.one_player_menu import OnePlayerMenu
from game.ui.components.people.picker import who_tile
from game.ui.components.score_table import daily_stakes, streak_line
from game.ui.toolkit import CENTRE, Panel, Viewer
from game.ui.toolkit.widgets import Column, Row, Text, Widget, brass_button, card, centred, heading, note, picture
from sprites import theme


class DailyMenu(OnePlayerMenu):
    game, unit = Plutocracy.NAME, "councilor"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = "play"

    def _record(self) -> Record:
        return new_games.daily_plutocracy(self.app.today(), self.app.own_seat())

    def compose(self, viewer: Viewer) -> list[Panel]:
        scores = card(_("Today’s results"), self.score_rows(self.daily_board)).growing()
        if self.room.w > self.room.h:
            return [self.card(viewer, Row(self._menu().sized(940), scores, gap=theme.PAD).padded(0, 32), 1656)]
        return [self.card(viewer, Column(self._menu(), scores))]

    def _menu(self) -> Widget:
        app, record, game = self.app, self._record(), self.game
        variants = [variant_text(variant).name for variant in record.setup.get("variants", ())]
        facts = [app.today().isoformat(), computer_at(new_games.DAILY_LEVEL), *variants]
        rivals = [_rival(seat.rival) for seat in Extras.from_json(record.extra).seats if seat.rival]
        label = _("Practise") if self.tried_today else _("Play")
        return card(
            _("Daily challenge"),
            Text(join(" · ", facts), theme.BODY, theme.MUTED, CENTRE),
            centred(*rivals).growing(),
            Text(_("The same planets and rivals for everybody today.") + "\n" + daily_stakes(app, game), align=CENTRE),
            streak_line(app, game, app.person.id).padded(0, theme.GAP),
            who_tile(app),
            brass_button("play", label, lambda: app.launch(self._record())).sized(height=88),
        )


def _rival(key: str) -> Widget:
    who = RIVALS[key]
    return Column(picture(rival_icon(key), 250), heading(who.name, size=34), note(_(who.title)), align=CENTRE).sized(
        286
    )
