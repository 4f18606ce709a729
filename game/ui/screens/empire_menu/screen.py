"""The way into Micro Space Empire: a new game, the daily challenge and the high scores."""

from math import cos, sin, tau
from typing import Final

from game.match import new_games
from game.match.extras import Extras
from game.records.book import scores
from game.records.book.scores import HighScore
from game.records.record import Record
from game.rules.empire import Empire
from game.rules.empire.cards import HOME
from game.text.message import _
from game.text.names import name
from game.ui.app.screen import Screen
from game.ui.board.empire import starmap, territory
from game.ui.board.empire.fleets import Fleet
from game.ui.board.empire.par import Par
from game.ui.components.people.picker import who_button
from game.ui.components.score_table import Threshold, daily_stakes, draw_scores, draw_streak, has_tried_today, table_of
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.camera import projection_of
from game.ui.toolkit.geometry import Box, Place, Point
from game.ui.toolkit.panel import CENTRE, LEFT, Panel
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.space import Body, Glow, Star
from sprites.theme import GAP

_DESIGNER: Final = "Robert Bartelli"
_BUTTON: Final = 88
_STANDING: Final = 76
_BACK: Final = 230


class EmpireMenu(Screen):
    @property
    def _own_today(self) -> HighScore | None:
        app = self.app
        facts = Empire.NAME, new_games.daily_board(app.today()), app.person.id
        return self.maker.cached("own", facts, lambda: app.store.book.read(lambda db: scores.of_person(db, *facts)))

    @property
    def _on_this_deal(self) -> Par:
        def ask() -> Par:
            return Par(self.app.thinker, Extras.from_json(self._daily_record().extra))

        return self.maker.cached("advisor", self.app.today(), ask)

    def compose(self, viewer: Viewer) -> list[Panel]:
        app = self.app
        first, second = self.pair(900, 720)
        credit, inside = legacy_widgets.card(first, name(Empire.NAME)).cut_bottom(40, GAP)
        first.text(_("A game by {designer}", designer=_DESIGNER), credit, colour=theme.MUTED, align=CENTRE)
        last_row, inside = inside.cut_bottom(legacy_widgets.ROW, GAP)
        standing, inside = inside.cut_bottom(_STANDING, GAP)
        buttons, inside = inside.cut_bottom(2 * _BUTTON + GAP, GAP)
        pitch, picture = inside.cut_bottom(80, GAP)
        first.text(
            _("Explore, conquer and hold on for two years.\nOne player, about ten minutes."),
            pitch,
            theme.BODY,
            align=CENTRE,
        )
        new, daily = buttons.rows(2)
        fresh, stakes = _("New stars, new luck."), daily_stakes(app, Empire.NAME)
        legacy_widgets.button(first, "new", new, _("New game"), self._new, "play", align=LEFT, note=fresh)
        legacy_widgets.button(first, "daily", daily, _("Daily challenge"), self._daily, "calendar", None, LEFT, stakes)
        self._standing(first, standing)
        leave, who = last_row.cut_right(_BACK, GAP)
        who_button(first, who, app)
        legacy_widgets.button(first, "back", leave, _("Back"), self.back, "undo", align=LEFT)
        self._table(second)
        return [first, second, self._picture(first.place, picture)]

    def _standing(self, panel: Panel, box: Box) -> None:
        """The advisor's score is told once today's try has been had."""
        upper, lower = box.rows(2, 0)
        draw_streak(panel, upper, self.app, Empire.NAME, self.app.person.id)
        if not has_tried_today(self.app, Empire.NAME):
            today = _("The same stars and events for everybody today.")
        elif own := self._own_today:
            today = f"{_('Your score today: {points}', points=own.points)} · {self._on_this_deal.words}"
        else:
            today = f"{_('Today’s try is unfinished')} · {self._on_this_deal.words}"
        panel.text(today, lower, colour=theme.MUTED, align=CENTRE)

    def _table(self, panel: Panel) -> None:
        """Today's, while the daily challenge has the focus and has been tried."""
        daily = self.focus == "daily" and has_tried_today(self.app, Empire.NAME)
        yardstick = self._on_this_deal if daily else Par()
        threshold = None if yardstick.points is None else Threshold(yardstick.points, yardstick.words)
        room = legacy_widgets.card(panel, _("Daily challenge") if daily else _("High scores"))
        table = table_of(self.maker, self.app, Empire.NAME, new_games.daily_board(self.app.today()) if daily else None)
        draw_scores(panel, room, table, self.app.store.people, "points", threshold)

    def _picture(self, card: Place, box: Box) -> Panel:
        """The Home World with its fleet, among circling stars."""
        panel = self.maker.live("picture", projection_of(box, card.part(box)))
        seconds = 0.0 if self.app.settings.reduced_motion else self.age
        x, y = home = box.centre

        def on_ring(turn: float) -> Point:
            return x + cos(turn * tau) * 330, y + sin(turn * tau) * (box.h / 2 - 50)

        panel.lines([on_ring(step / 72) for step in range(73)], theme.LINE)
        for index, (colour, _planet) in enumerate(list(starmap.LOOKS.values())[:7]):
            panel.add(Star(on_ring(index / 7 + seconds / 90), 110, colour))
        panel.add(Glow(home, 260, theme.mix(territory.COLOUR, theme.PANEL, 0.3)))
        panel.add(Body("earth", home, starmap.HOME_SIZE, seconds / 40))
        panel.add(*Fleet("galactica", territory.COLOUR, HOME, ships=3).marks({HOME: home}, seconds))
        return panel

    def _new(self) -> None:
        self.app.launch(new_games.empire(self.app.rng, self.app.own_seat()))

    def _daily_record(self) -> Record:
        return new_games.daily_empire(self.app.today(), self.app.own_seat())

    def _daily(self) -> None:
        self.app.launch(self._daily_record())
