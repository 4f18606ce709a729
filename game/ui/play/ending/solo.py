"""The end of a game of Passengers Solo."""

from functools import partial

from game.match.match import Match
from game.rules.board import BODIES
from game.rules.solo import Solo
from game.text import Words, _, say
from game.ui.app.app import App
from game.ui.components import door_art
from game.ui.components.layers import Layers
from game.ui.play.ending.scored import ScoredSummary
from game.ui.toolkit import CENTRE, Box, Panel, frames
from game.ui.toolkit.camera import projection_of
from game.ui.toolkit.widgets import Column, Drawing, EvenRow, Text, Widget, card, heading
from sprites import theme
from sprites.marks import Picture
from sprites.space import Body, Glow, Rays


class SoloSummary(ScoredSummary[Solo]):
    again_label = _("Try again")

    def __init__(self, app: App, match: Match[Solo]) -> None:
        super().__init__(app, match, match.extras.board)
        self.won = match.state.result == "won"
        self.colour = theme.GOLD if self.won else theme.DANGER

    def cards(self, layers: Layers, foot: Widget) -> list[Widget]:
        state, table = self.match.state, self.table
        title = _("Everybody is on their way") if self.won else _("The line has collapsed")
        survived = _("No queue overflowed in {time} time units.", time=state.the_end)
        why = say(state.loss.words) if state.loss else survived
        figures = EvenRow(
            _figure(state.delivered, _("Delivered")),
            _figure(table.best.points if table.best else "–", _("Best")),
            _figure(table.wins, _("Wins")),
            _figure(table.attempts, _("Attempts")),
        )
        art = Drawing(layers.moving(partial(self._draw_art, layers)), height=160).growing()
        own = card(title, art, Text(why, 34, align=CENTRE), figures, foot, accent=self.colour, gap=1.5 * theme.PAD)
        return [own, self._scores_card("passenger")]

    def _draw_art(self, layers: Layers, panel: Panel, box: Box) -> None:
        art, loss = layers.live("art", projection_of(door_art.WORLD, panel.place.part(box))), self.match.state.loss
        if loss is None:
            art.add(Rays((0, 0), door_art.WORLD.h), *door_art.solo(layers.seconds, panel.place.turns))
            return
        art.add(Glow((0, 0), door_art.WORLD.h, theme.DANGER))
        if loss.no_card_left:
            art.add(Picture("warning", (0, 0), 160))
        else:
            art.add(Body(BODIES[loss.full_world], (0, 0), 160, layers.seconds / 20))


def _figure(number: object, label: Words) -> Widget:
    inside = Column(heading(str(number), size=theme.TITLE), Text(label, theme.SMALL, theme.MUTED, CENTRE, lines=1))
    return inside.padded(theme.GAP, theme.PAD).over(frames.well)
