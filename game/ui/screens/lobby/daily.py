"""Plutocracy's daily challenge: today's rivals and variants, the streak, and today's scores."""

from game.match import new_games
from game.match.extras import Extras
from game.match.rivals import RIVALS
from game.records.record import Record
from game.rules.plutocracy import Plutocracy
from game.text.message import _, join
from game.text.names import name
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.people.picker import who_button
from game.ui.components.score_table import daily_stakes, draw_scores, draw_streak, has_tried_today, table_of
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, Panel
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.text import DISPLAY


class DailyMenu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = "play"

    def _record(self) -> Record:
        return new_games.daily_plutocracy(self.app.today(), self.app.own_seat())

    def compose(self, viewer: Viewer) -> list[Panel]:
        app, record = self.app, self._record()
        menu, table = self.pair(940, 700, 900)
        day, room = legacy_widgets.card(menu, _("Daily challenge")).cut_top(48, theme.GAP)
        variants = [name(variant) for variant in record.setup.get("variants", ())]
        facts = [app.today().isoformat(), _("Computer: {level}", level=name(new_games.DAILY_LEVEL)), *variants]
        menu.text(join(" · ", facts), day, theme.BODY, theme.MUTED, CENTRE)
        buttons, room = room.cut_bottom(legacy_widgets.ROW + 88 + theme.GAP, theme.GAP)
        words, faces = room.cut_bottom(150, theme.GAP)
        _draw_rivals(menu, faces, [seat.rival for seat in Extras.from_json(record.extra).seats if seat.rival])
        stakes, streak = words.rows(2, 0)
        same = _("The same planets and rivals for everybody today.")
        menu.text(f"{same}\n{daily_stakes(app, Plutocracy.NAME)}", stakes, theme.BODY, align=CENTRE)
        draw_streak(menu, streak, app, Plutocracy.NAME, app.person.id)
        who, play = buttons.cut_top(legacy_widgets.ROW, theme.GAP)
        who_button(menu, who, app)
        legacy_widgets.button(
            menu,
            "play",
            play,
            _("Practise") if has_tried_today(app, Plutocracy.NAME) else _("Play"),
            lambda: app.launch(self._record()),
        )
        ranking = table_of(self.maker, app, Plutocracy.NAME, new_games.daily_board(app.today()))
        draw_scores(table, legacy_widgets.card(table, _("Today’s results")), ranking, app.store.people, "councilor")
        return [menu, table]


def _draw_rivals(panel: Panel, box: Box, rivals: list[str]) -> None:
    width = box.w / 3
    for key, cell in zip(rivals, Box.around(box.centre, width * len(rivals), box.h).columns(len(rivals)), strict=True):
        words, picture = cell.cut_bottom(84)
        panel.icon(f"rival-{key}", picture.centre, min(picture.w, picture.h) - theme.PAD)
        upper, lower = words.rows(2, 0)
        panel.text(RIVALS[key].name, upper, 34, theme.GOLD, CENTRE, DISPLAY)
        panel.text(_(RIVALS[key].title), lower, colour=theme.MUTED, align=CENTRE)
