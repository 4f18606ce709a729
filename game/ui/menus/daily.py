"""Plutocracy's daily challenge: today's rivals and variants, the streak, and today's scores."""

from game.match import new_games
from game.match.extras import Extras
from game.match.rivals import RIVALS
from game.records.record import Record
from game.rules.plutocracy import Plutocracy
from game.ui.app import App
from game.ui.i18n import _, ngettext
from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, RIGHT, Icon, Item, Sheet, Word
from game.ui.names import name
from game.ui.people.picker import who_button
from sprites import theme
from sprites.text import DISPLAY

_SCORES = 11


class DailyMenu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = "play"

    def _record(self) -> Record:
        return new_games.daily_plutocracy(self.app.today(), self.app.own_seat())

    def compose(self) -> list[Sheet]:
        app, record = self.app, self._record()
        menu, table = self.pair(940, 700, 900)
        day, room = widgets.card(menu, _("Daily challenge")).cut_top(48, theme.GAP)
        variants = [name(variant) for variant in record.setup.get("variants", ())]
        facts = [app.today().isoformat(), _("Computer: {level}", level=name(new_games.DAILY_LEVEL)), *variants]
        menu.text(" · ".join(facts), day, theme.BODY, theme.MUTED, CENTRE)
        buttons, room = room.cut_bottom(widgets.ROW + 88 + theme.GAP, theme.GAP)
        words, faces = room.cut_bottom(150, theme.GAP)
        _draw_rivals(menu, faces, [seat.rival for seat in Extras.from_json(record.extra).seats if seat.rival])
        streak = app.person.daily(Plutocracy.NAME)
        tried = streak.tried_on(app.today())
        rule = _("The same planets and rivals for everybody today. Only your first try counts.")
        days = ngettext("Streak: {count} day", "Streak: {count} days", streak.current(app.today()))
        best = _("Best: {count}", count=streak.best)
        told = _("You have had today’s try. Any further one is practice.") if tried else rule
        menu.text(f"{told}\n{days} · {best}", words, theme.BODY, align=CENTRE)
        who, play = buttons.cut_top(widgets.ROW, theme.GAP)
        who_button(menu, who, app)
        widgets.button(menu, "play", play, _("Practise") if tried else _("Play"), lambda: app.launch(self._record()))
        self._scores(table, widgets.card(table, _("Today’s results")))
        return [menu, table]

    def _scores(self, sheet: Sheet, box: Box) -> None:
        store = self.app.store
        scores = store.scores.of(Plutocracy.NAME, new_games.daily_board(self.app.today()))
        rows = box.rows(_SCORES)
        for score, row in zip(scores, rows, strict=False):
            sheet.plate(row, theme.RAISED)
            points, who = row.inset(theme.PAD, 2).cut_right(220)
            sheet.row([Word(store.people.name_of(score.person, score.name) or _("Guest"))], who, theme.BODY)
            marks: list[Item] = [*[Icon("hint", theme.MUTED)] * score.helped, *[Icon("trophy")] * score.won, theme.GAP]
            sheet.row([*marks, Icon("councilor"), Word(str(score.points), theme.GOLD)], points, theme.BODY, RIGHT)
        for row in rows[len(scores) :]:
            sheet.plate(row, None, theme.RAISED)
        if not scores:
            sheet.text(_("No game is finished yet."), rows[0], colour=theme.MUTED, align=CENTRE)


def _draw_rivals(sheet: Sheet, box: Box, rivals: list[str]) -> None:
    width = box.w / 3
    for key, cell in zip(rivals, Box.around(box.centre, width * len(rivals), box.h).columns(len(rivals)), strict=True):
        words, picture = cell.cut_bottom(84)
        sheet.icon(f"rival-{key}", picture.centre, min(picture.w, picture.h) - theme.PAD)
        upper, lower = words.rows(2, 0)
        sheet.text(RIVALS[key].name, upper, 34, theme.GOLD, CENTRE, DISPLAY)
        sheet.text(_(RIVALS[key].title), lower, colour=theme.MUTED, align=CENTRE)
