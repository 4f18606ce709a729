"""The last screen of a game that was given up."""

from typing import Any

from game.match.match import Match
from game.match.placings import ranking
from game.text.message import Words, _
from game.text.names import name
from game.ui.app.app import App
from game.ui.play.ending.edge_cards import Card
from game.ui.play.ending.finale import Finale
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.panel import CENTRE, Icon, Item, Panel, Word
from game.ui.toolkit.viewer import Viewer
from sprites import theme


class Conceded(Finale[Any]):
    """The last screen of a game that was given up."""

    def __init__(self, app: App, match: Match[Any]) -> None:
        winners = ranking(match)
        self._winner = match.state.players[winners[0]] if winners else ""
        won = bool(winners) and match.seats[winners[0]].human
        super().__init__(app, match, won, theme.CORPORATIONS.get(self._winner, theme.GOLD), card_of=self._card)

    @property
    def _verdict(self) -> Words:
        return _("{who} wins.", who=name(self._winner)) if self._winner else _("A conceded game counts as lost.")

    def _card(self, player: int) -> Card:
        verdict: list[Item] = [Icon(self._winner or "end"), Word(self._verdict)]
        ways = self.ways(_("Play again"))
        return Card(_("The game is conceded"), self.colour, [verdict], self.notes_for(player), ways)

    def compose(self, viewer: Viewer) -> list[Panel]:
        if self.cards:
            seated = zip(self.match.state.players, self.match.seats, strict=True)
            return self.in_the_round(self.cards, [key for key, seat in seated if not seat.left], self._winner)
        panel = self.middle(900, 660)
        room = self.buttons(panel, legacy_widgets.card(panel, _("The game is conceded"), self.colour), _("Play again"))
        picture, words = room.cut_top(220)
        panel.icon(self._winner or "end", picture.centre, 170)
        panel.text(self._verdict, words, theme.HEADING, align=CENTRE)
        return [panel, self.confetti()]
