"""The way into Micro Space Empire: a new game, the daily challenge and the high scores."""

from math import cos, sin, tau
from typing import Final

from game.match import new_games
from game.match.seats import Seat
from game.rules.empire import Empire
from game.rules.empire.cards import HOME
from game.ui.empire import starmap, territory
from game.ui.empire.fleets import Fleet
from game.ui.empire.scoreboard import draw_scores
from game.ui.i18n import _, ngettext
from game.ui.kit import widgets
from game.ui.kit.camera import projection_of
from game.ui.kit.geometry import Box, Place, Point
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, LEFT, Sheet
from game.ui.names import name
from sprites import theme
from sprites.space import Body, Glow, Star
from sprites.theme import GAP, PAD

_DESIGNER: Final = "Robert Bartelli"


class EmpireMenu(Screen):
    def compose(self) -> list[Sheet]:
        first, second = self.pair(900, 720)
        credit, inside = widgets.card(first, name(Empire.NAME)).cut_bottom(40, GAP)
        first.text(_("A game by {designer}", designer=_DESIGNER), credit, colour=theme.MUTED, align=CENTRE)
        leave, inside = inside.cut_bottom(widgets.ROW, GAP)
        buttons, inside = inside.cut_bottom(2 * 92 + GAP, PAD)
        pitch, picture = inside.cut_bottom(80, GAP)
        first.text(
            _("Explore, conquer and hold on for two years.\nOne player, about ten minutes."),
            pitch,
            theme.BODY,
            align=CENTRE,
        )
        new, daily = buttons.rows(2)
        fresh = _("New stars, new luck.")
        widgets.button(first, "new", new, _("New game"), self._new, "play", align=LEFT, note=fresh)
        widgets.button(first, "daily", daily, _("Daily challenge"), self._daily, "calendar", None, LEFT, self._today())
        widgets.button(first, "back", leave, _("Back"), self.back, "undo", align=LEFT)
        draw_scores(second, widgets.card(second, _("High scores")), self.app.store.scores.of(Empire.NAME))
        return [first, second, self._picture(first.place, picture)]

    def _today(self) -> str:
        scores = self.app.store.scores.of(Empire.NAME, new_games.daily_board(self.app.today()))
        if not scores:
            return _("The same stars and events for everybody today.")
        return ngettext("Your best today: {count} point.", "Your best today: {count} points.", scores[0].points)

    def _picture(self, card: Place, box: Box) -> Sheet:
        """The Home World with its fleet, among circling stars."""
        sheet = self.maker.live("picture", projection_of(box, card.part(box)))
        seconds = 0.0 if self.app.settings.reduced_motion else self.age
        x, y = home = box.centre

        def on_ring(turn: float) -> Point:
            return x + cos(turn * tau) * 330, y + sin(turn * tau) * (box.h / 2 - 50)

        sheet.lines([on_ring(step / 72) for step in range(73)], theme.LINE)
        for index, (colour, _planet) in enumerate(list(starmap.LOOKS.values())[:7]):
            sheet.add(Star(on_ring(index / 7 + seconds / 90), 110, colour))
        sheet.add(Glow(home, 260, theme.mix(territory.COLOUR, theme.PANEL, 0.3)))
        sheet.add(Body("earth", home, starmap.HOME_SIZE, seconds / 40))
        sheet.add(*Fleet("galactica", territory.COLOUR, HOME, ships=3).marks({HOME: home}, seconds))
        return sheet

    def _new(self) -> None:
        self.app.launch(new_games.empire(self.app.rng, Seat(side=self.app.screens.facing)))

    def _daily(self) -> None:
        self.app.launch(new_games.daily_empire(self.app.today(), Seat(side=self.app.screens.facing)))
