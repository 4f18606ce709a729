"""The end of a game that was given up."""

from collections.abc import Mapping
from typing import Any

from game.match.faces import faces
from game.match.match import Match
from game.match.placings import ranking
from game.text import Words, _, name
from game.ui.app.app import App
from game.ui.components.challenge_cards import Emblem
from game.ui.components.layers import Layers
from game.ui.play.ending.summary import Summary
from game.ui.play.ending.tally import tally_plate
from game.ui.play.ending.winners_circle import draw_winners_circle
from game.ui.toolkit import CENTRE, Box, Icon, Place, Word
from game.ui.toolkit.widgets import Spans, Text, Widget, card, picture
from sprites import theme


class ConcededSummary(Summary[Any]):
    widths = (1040,)

    def __init__(self, app: App, match: Match[Any]) -> None:
        super().__init__(app, match)
        winners = ranking(match)
        self._winner = match.state.players[winners[0]] if winners else ""
        self._face = faces(match.seats)[winners[0]] if winners else ""
        self.verdict = _("{who} wins.", who=name(self._winner)) if winners else _("A conceded game counts as lost.")
        self.won = bool(winners) and match.seats[winners[0]].human
        self.colour = theme.CORPORATIONS.get(self._winner, theme.GOLD)

    @property
    def headline(self) -> Words:
        return _("The game is conceded")

    def cards(self, layers: Layers, foot: Widget) -> list[Widget]:
        emblem = picture(self._face, 240) or Emblem("end", 100, 170)
        verdict = Text(self.verdict, theme.HEADING, align=CENTRE)
        return [
            card(
                self.headline,
                emblem.padded(theme.PAD),
                verdict.padded(theme.PAD),
                tally_plate(self.tally),
                foot,
                accent=self.colour,
            )
        ]

    def standing(self, player: int) -> list[Widget]:
        return [Spans([Icon(self._winner or "end"), Word(self.verdict)], theme.BODY, CENTRE)]

    def draw_middle(self, layers: Layers, room: Box, lanes: Mapping[int, Place]) -> None:
        ships = [key for key, seat in zip(self.match.state.players, self.match.seats, strict=True) if not seat.left]
        draw_winners_circle(layers, room, ships, self._winner, self.since_verdict)
