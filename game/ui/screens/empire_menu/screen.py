"""The menu of Micro Space Empire: a new game, the daily challenge and the high scores."""

from game.match import new_games
from game.match.extras import Extras
from game.records.book import scores
from game.records.record import Record
from game.rules.empire import Empire
from game.text import Words, _, join, name
from game.ui.app.app import App
from game.ui.board.empire.par import Par
from game.ui.components.card_pair import card_pair
from game.ui.components.one_player_menu import OnePlayerMenu
from game.ui.components.people.picker import who_tile
from game.ui.components.score_table import Threshold, daily_stakes, streak_line
from game.ui.components.trophies import EMPIRE
from game.ui.toolkit import CENTRE, Panel, Viewer
from game.ui.toolkit.widgets import Column, Row, Text, Widget, button, card, cards, note
from sprites import theme


class EmpireMenu(OnePlayerMenu):
    game, unit = Empire.NAME, "points"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = "new"

    def _daily(self) -> Record:
        return new_games.daily_empire(self.app.today(), self.app.own_seat())

    @property
    def _todays_par(self) -> Par:
        app = self.app
        return self.maker.cached(
            "advisor", app.today(), lambda: Par(app.thinker, Extras.from_json(self._daily().extra))
        )

    def compose(self, viewer: Viewer) -> list[Panel]:
        pair = self._menu(), self._best(viewer.focus == "daily" and self.tried_today)
        return card_pair(self, viewer, pair, (900, 720))

    def _menu(self) -> Widget:
        app = self.app
        pitch = _("Explore, conquer and hold on for two years.\nOne player, about ten minutes.")
        stakes = daily_stakes(app, self.game)
        daily = button("daily", _("Daily challenge"), lambda: app.launch(self._daily()), "calendar", small_print=stakes)
        return card(
            name(self.game),
            EMPIRE.on_show(180),
            Text(pitch, align=CENTRE).padded(0, theme.GAP),
            button("new", _("New game"), self._new, "play", small_print=_("New stars, new luck.")).sized(height=88),
            daily.sized(height=88),
            Column(streak_line(app, self.game, app.person.id), note(self._today()), gap=2).padded(0, theme.GAP),
            Row(who_tile(app).growing(), button("back", _("Back"), self.back, "undo").sized(230)),
            note(_("A game by {designer}", designer="Robert Bartelli")),
            gap=4,
            finish=EMPIRE.finish,
        )

    def _today(self) -> Words:
        """The advisor's score is told once today's try has been had."""
        if not self.tried_today:
            return _("The same stars and events for everybody today.")
        facts = self.game, self.daily_board, self.app.person.id
        own = self.maker.cached("own", facts, lambda: self.app.store.book.read(lambda db: scores.of_person(db, *facts)))
        result = _("Your score today: {points}", points=own.points) if own else _("Today’s try is unfinished")
        return join(" · ", (result, self._todays_par.words))

    def _best(self, of_today: bool) -> Widget:
        par = self._todays_par if of_today else Par()
        threshold = None if par.points is None else Threshold(par.points, par.words)
        rows = self.score_rows(self.daily_board if of_today else None, threshold)
        return card(_("Daily challenge") if of_today else _("High scores"), rows, finish=cards.LEDGER)

    def _new(self) -> None:
        self.app.launch(new_games.empire(self.app.rng, self.app.own_seat()))
