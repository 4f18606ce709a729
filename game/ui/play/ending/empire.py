"""The end of a game: the score counted up and held against the advisor's, the high scores, and the ways on."""

from typing import Final

from game.match.match import Match
from game.opponents.empire import PAR
from game.rules.empire import Empire, cards
from game.rules.empire.cards import SYSTEMS, TECHNOLOGIES
from game.text.message import Words, _
from game.ui.app.app import App
from game.ui.board.empire.par import Par
from game.ui.board.empire.scoreboard import draw_breakdown
from game.ui.components.score_table import Threshold
from game.ui.play.ending.aftermath import Aftermath
from game.ui.play.ending.finale import Finale
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, Icon, Panel, Word, english_row_width
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.theme import GAP

_BEAT: Final = 0.3
"""Seconds between the lines of the count."""
_NUMBER: Final = 92
_SCALE: Final = 84
_SENTENCE: Final = 72
_BEST: Final = (
    sum(card.points for card in SYSTEMS.values())
    + len(TECHNOLOGIES)
    + cards.EXPLORATION_BONUS
    + cards.SCIENCE_BONUS
    + cards.WARLORD_BONUS
)


class EmpireResults(Finale[Empire]):
    def __init__(self, app: App, match: Match[Empire], yardstick: Par | None = None) -> None:
        self._yardstick = yardstick or Par(app.thinker, match.extras)
        self._survived = match.state.score is not None
        seconds = _BEAT * len(match.state.breakdown()) * self._survived
        beaten = (match.state.score or 0) > (self._yardstick.points or PAR)
        super().__init__(app, match, self._survived, theme.GOOD, beaten, seconds)
        self._aftermath = Aftermath(app, match, match.extras.board or None)

    @property
    def counted(self) -> int:
        """How many lines of the breakdown are up."""
        return int(self.shown_age / _BEAT) if self.counting else len(self.match.state.breakdown())

    def compose(self, viewer: Viewer) -> list[Panel]:
        first, second = self.pair(900, 720)
        title = _("Your empire endures") if self._survived else _("The Home World has fallen")
        inside = legacy_widgets.card(first, title, theme.GOLD if self._survived else theme.DANGER)
        aftermath, points = self._aftermath, self._yardstick.points
        # The buttons' room is kept free during the count.
        ways_on = self.panel("unseen", first.place) if self.counting else first
        inside = self.buttons(ways_on, inside, aftermath.again_label(_("Play again")), aftermath.options())
        verdict, lines = inside.cut_bottom(_NUMBER + _SCALE + _SENTENCE, GAP)
        draw_breakdown(first, lines, self.match.state, self.counted)
        self._verdict(first, verdict)
        threshold = None if points is None else Threshold(points, self._yardstick.words)
        aftermath.draw_table(second, _("High scores"), "points", threshold, told=not self.counting)
        return [first, second, self.confetti()]

    def _verdict(self, panel: Panel, box: Box) -> None:
        """The total, on a scale from nothing to a perfect game with the advisor's mark on it."""
        breakdown, mark = self.match.state.breakdown(), self._yardstick.points
        total = sum(breakdown[: self.counted]) if self._survived else 0
        number, rest = box.cut_top(_NUMBER)
        panel.row([Icon("points"), 12, Word(str(total), theme.GOLD)], number, 84, CENTRE)
        scale, sentence = rest.cut_top(_SCALE)
        bar = Box(scale.x, scale.y + 12, scale.w, 24)
        for index, cell in enumerate(bar.columns(_BEST, 4)):
            lit = theme.GOOD if mark is not None and index + 1 > mark else theme.GOLD
            panel.plate(cell, lit if index < total else theme.SPACE, None if index < total else theme.LINE, cut=5)
        if mark is not None:
            x = bar.x + bar.w * mark / _BEST
            panel.lines(((x, bar.y - 8), (x, bar.bottom + 8)), theme.TEXT, 3)
            label = Word(self._yardstick.words)
            panel.word(
                label.text, Box.around((x, bar.bottom + 28), english_row_width([label]), 30).kept_in(scale).centre
            )
        if self.counted == len(breakdown):
            panel.text(self._comparison(total), sentence, theme.BODY, align=CENTRE)

    def _comparison(self, total: int) -> Words:
        if not self._survived:
            return _("A lost game scores nothing. In year 2, keep a system between the enemy and the Home World.")
        record = [_("A new record!")] * self._aftermath.table.marked_is_a_record
        return " ".join([*record, self._yardstick.comparison(total)])
