"""The end of a solo game."""

from typing import Final

from game.match.match import Match
from game.rules.board import BODIES
from game.rules.solo import Solo
from game.text.message import Words, _
from game.text.names import say
from game.ui.app.app import App
from game.ui.components import door_art
from game.ui.play.ending.aftermath import Aftermath
from game.ui.play.ending.finale import Finale
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.camera import projection_of
from game.ui.toolkit.panel import CENTRE, Panel
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.marks import Picture
from sprites.space import Body, Glow, Rays
from sprites.text import DISPLAY

_VERDICT: Final = 90
_FACTS: Final = 190


class SoloResults(Finale[Solo]):
    def __init__(self, app: App, match: Match[Solo]) -> None:
        self.won = match.state.result == "won"
        super().__init__(app, match, self.won, theme.GOLD if self.won else theme.DANGER)
        self._aftermath = Aftermath(app, match, match.extras.board)

    def _verdict(self) -> Words:
        state = self.match.state
        return (
            say(state.loss.words) if state.loss else _("No queue overflowed in {time} time units.", time=state.the_end)
        )

    def compose(self, viewer: Viewer) -> list[Panel]:
        state, aftermath = self.match.state, self._aftermath
        panel, table = self.pair(900, 720)
        title = _("Everybody is on their way") if self.won else _("The line has collapsed")
        room = self.buttons(
            panel,
            legacy_widgets.card(panel, title, self.colour),
            aftermath.again_label(_("Try again")),
            aftermath.options(),
        )
        picture, room = room.cut_top(room.h - _VERDICT - _FACTS)
        art = self.maker.live("art", projection_of(door_art.WORLD, panel.place.part(picture)))
        seconds = 0.0 if self.app.settings.reduced_motion else self.age
        if state.loss is None:
            art.add(Rays((0, 0), door_art.WORLD.h), *door_art.solo(seconds, self.facing))
        else:
            art.add(Glow((0, 0), door_art.WORLD.h, theme.DANGER))
            if state.loss.no_card_left:
                art.add(Picture("warning", (0, 0), 160))
            else:
                art.add(Body(BODIES[state.loss.full_world], (0, 0), 160, seconds / 20))
        verdict, room = room.cut_top(_VERDICT)
        panel.text(self._verdict(), verdict, 34, align=CENTRE)
        ranking = aftermath.table
        facts = (
            (_("Delivered"), state.delivered),
            (_("Best"), ranking.best.points if ranking.best else "–"),
            (_("Wins"), ranking.wins),
            (_("Attempts"), ranking.attempts),
        )
        for (label, number), cell in zip(facts, room.inset(0, 20).columns(len(facts)), strict=True):
            panel.plate(cell, theme.RAISED, None)
            words, upper = cell.inset(8).cut_bottom(44)
            panel.text(str(number), upper, theme.TITLE, theme.GOLD, CENTRE, DISPLAY)
            panel.text(label, words, colour=theme.MUTED, align=CENTRE)
        aftermath.draw_table(table, _("High scores"), "passenger")
        return [self.confetti(), panel, table, art]
