"""The menu of Micro Space Empire: a new game, the daily challenge and the high scores."""

from functools import partial
from math import cos, sin, tau

from game.match import new_games
from game.match.extras import Extras
from game.records.book import scores
from game.records.record import Record
from game.rules.empire import Empire
from game.rules.empire.cards import HOME
from game.text import Words, _, join, name
from game.ui.app.app import App
from game.ui.board.empire import starmap, territory
from game.ui.board.empire.fleets import Fleet
from game.ui.board.empire.par import Par
from game.ui.components.card_pair import card_pair
from game.ui.components.layers import Layers
from game.ui.components.one_player_menu import OnePlayerMenu
from game.ui.components.people.picker import who_tile
from game.ui.components.score_table import Threshold, daily_stakes, streak_line
from game.ui.toolkit import CENTRE, Box, Panel, Point, Viewer
from game.ui.toolkit.camera import projection_of
from game.ui.toolkit.widgets import Column, Drawing, Row, Text, Widget, button, card, note
from sprites import theme
from sprites.space import Body, Glow, Star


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
        layers = Layers(self, viewer)
        window = Drawing(partial(_draw_home_world, layers), height=220).growing()
        cards = self._menu(window), self._best(viewer.focus == "daily" and self.tried_today)
        return layers.around(*card_pair(self, viewer, cards, (900, 720)))

    def _menu(self, window: Widget) -> Widget:
        app = self.app
        pitch = _("Explore, conquer and hold on for two years.\nOne player, about ten minutes.")
        stakes = daily_stakes(app, self.game)
        daily = button("daily", _("Daily challenge"), lambda: app.launch(self._daily()), "calendar", small_print=stakes)
        return card(
            name(self.game),
            window,
            Text(pitch, align=CENTRE).padded(0, theme.GAP),
            button("new", _("New game"), self._new, "play", small_print=_("New stars, new luck.")).sized(height=88),
            daily.sized(height=88),
            Column(streak_line(app, self.game, app.person.id), note(self._today()), gap=2).padded(0, theme.GAP),
            Row(who_tile(app).growing(), button("back", _("Back"), self.back, "undo").sized(230)),
            note(_("A game by {designer}", designer="Robert Bartelli")),
            gap=4,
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
        return card(_("Daily challenge") if of_today else _("High scores"), rows)

    def _new(self) -> None:
        self.app.launch(new_games.empire(self.app.rng, self.app.own_seat()))


def _draw_home_world(layers: Layers, card: Panel, box: Box) -> None:
    """The Home World with its fleet, among circling stars."""
    panel, seconds = layers.live("picture", projection_of(box, card.place.part(box))), layers.seconds
    x, y = home = box.centre

    def on_ring(turn: float) -> Point:
        return x + cos(turn * tau) * 330, y + sin(turn * tau) * (box.h / 2 - 50)

    panel.lines([on_ring(step / 72) for step in range(73)], theme.LINE)
    for index, (colour, _planet) in enumerate(list(starmap.LOOKS.values())[:7]):
        panel.add(Star(on_ring(index / 7 + seconds / 90), 110, colour))
    panel.add(Glow(home, 260, theme.mix(territory.COLOUR, theme.PANEL, 0.3)))
    panel.add(Body("earth", home, starmap.HOME_SIZE, seconds / 40))
    panel.add(*Fleet("galactica", territory.COLOUR, HOME, ships=3).marks({HOME: home}, seconds))
