"""The end of a game of Micro Space Empire: the score is counted up, and held against the advisor's."""

from functools import partial
from typing import Final

from game.match.match import Match
from game.opponents.empire import PAR
from game.rules.empire import Empire, cards
from game.rules.empire.cards import SYSTEMS, TECHNOLOGIES
from game.text import Words, _, join
from game.ui.app.app import App
from game.ui.board.empire.par import Par
from game.ui.board.empire.scoreboard import score_breakdown
from game.ui.components.layers import Layers
from game.ui.components.score_table import Threshold
from game.ui.play.ending.scored import ScoredSummary
from game.ui.toolkit import CENTRE, Box, Icon, Panel, Word
from game.ui.toolkit.widgets import Drawing, Spans, Text, Widget, card
from sprites import theme

_BEAT: Final = 0.3
"""Seconds between the lines of the count."""
_BONUSES: Final = cards.EXPLORATION_BONUS + cards.SCIENCE_BONUS + cards.WARLORD_BONUS
_BEST: Final = sum(system.points for system in SYSTEMS.values()) + len(TECHNOLOGIES) + _BONUSES


class EmpireSummary(ScoredSummary[Empire]):
    colour = theme.GOOD

    def __init__(self, app: App, match: Match[Empire], par: Par) -> None:
        super().__init__(app, match, match.extras.board or None)
        self._par = par
        self._lines = match.state.breakdown()
        self.won = match.state.score is not None
        self.confetti = (match.state.score or 0) > (par.points or PAR)
        self.count_seconds = _BEAT * len(self._lines) * self.won

    @property
    def counted(self) -> int:
        return int(self.elapsed / _BEAT) if self.counting else len(self._lines)

    def cards(self, layers: Layers, foot: Widget) -> list[Widget]:
        total, par = sum(self._lines[: self.counted]) * self.won, self._par
        own = card(
            _("Your empire endures") if self.won else _("The Home World has fallen"),
            score_breakdown(self.match.state, self.counted).growing(),
            Spans([Icon("points"), 12, Word(str(total), theme.GOLD)], 76, CENTRE),
            Drawing(partial(self._draw_scale, total), height=78),
            layers.apart("comparison", Text(self._comparison(), align=CENTRE).padded(0, 4), not self.counting),
            foot,
            accent=theme.GOLD if self.won else theme.DANGER,
        )
        return [own, self._scores_card("points", None if par.points is None else Threshold(par.points, par.words))]

    def _draw_scale(self, total: int, panel: Panel, box: Box) -> None:
        """From nothing to a perfect game, with the advisor's mark on it."""
        mark, (bar, beneath) = self._par.points, box.cut_top(36)
        for index, cell in enumerate(bar.inset(0, 6).columns(_BEST, 4)):
            lit = theme.GOOD if mark is not None and index + 1 > mark else theme.GOLD
            panel.plate(cell, lit if index < total else theme.SPACE, None if index < total else theme.LINE, cut=5)
        if mark is not None:
            x, label = bar.x + bar.w * mark / _BEST, Spans([Word(self._par.words)])
            panel.lines(((x, bar.y), (x, bar.bottom)), theme.TEXT, 3)
            label.draw(panel, Box.around((x, beneath.centre[1]), label.width(panel).wanted, beneath.h).kept_in(box))

    def _comparison(self) -> Words:
        if not self.won:
            return _("A lost game scores nothing. In year 2, keep a system between the enemy and the Home World.")
        record = _("A new record!") if self.table.marked_is_a_record else ""
        return join(" ", (record, self._par.comparison(sum(self._lines))))
