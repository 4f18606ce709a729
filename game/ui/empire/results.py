"""The end of a game: the score counted up, par, the high scores, and another try."""

from typing import Final

from game.match.match import Match
from game.match.results import score_of
from game.opponents.empire import PAR
from game.rules.empire import Empire, cards
from game.rules.empire.cards import SYSTEMS, TECHNOLOGIES
from game.ui.app import App
from game.ui.empire import words
from game.ui.empire.scoreboard import draw_breakdown, draw_scores
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import CENTRE, Icon, Sheet, Word
from game.ui.play.finale import Finale
from sprites import theme
from sprites.theme import GAP, PAD

_BEAT: Final = 0.3
"""Seconds between the lines of the count."""
_BEST: Final = (
    sum(card.points for card in SYSTEMS.values())
    + len(TECHNOLOGIES)
    + cards.EXPLORATION_BONUS
    + cards.SCIENCE_BONUS
    + cards.WARLORD_BONUS
)


class EmpireResults(Finale[Empire]):
    def __init__(self, app: App, match: Match[Empire]) -> None:
        self._survived = match.state.score is not None
        seconds = _BEAT * len(match.state.breakdown()) * self._survived
        super().__init__(app, match, self._survived, theme.GOOD, (match.state.score or 0) > PAR, seconds)
        self._board = match.extras.board
        self._scores = app.store.scores.of(Empire.NAME, self._board or None)
        score = score_of(match, app.today())
        self._id = score.id if score else ""

    @property
    def counted(self) -> int:
        """How many lines of the breakdown are up."""
        return int(self.shown_age / _BEAT) if self.counting else len(self.match.state.breakdown())

    def compose(self) -> list[Sheet]:
        first, second = self.pair(900, 720)
        title = _("Your empire endures") if self._survived else _("The Home World has fallen")
        inside = widgets.card(first, title, theme.GOLD if self._survived else theme.DANGER)
        buttons, inside = inside.cut_bottom(widgets.ROW + GAP, PAD)
        again, leave = buttons.columns(2, PAD)
        if not self.counting:
            widgets.button(first, "again", again, _("Play again"), self.again, "rotate")
            widgets.button(first, "title", leave, _("Title screen"), self.back, "home")
        lines, verdict = inside.cut_top(400, GAP)
        draw_breakdown(first, lines, self.match.state, self.counted)
        self._verdict(first, verdict)
        table = widgets.card(second, _("Daily challenge") if self._board else _("High scores"))
        told = [score for score in self._scores if score.id != self._id or not self.counting]
        draw_scores(second, table, told, self._id)
        return [first, second, self.confetti()]

    def _verdict(self, sheet: Sheet, box: Box) -> None:
        """The total, on a scale from nothing to a perfect game with par marked."""
        breakdown = self.match.state.breakdown()
        total = sum(breakdown[: self.counted]) if self._survived else 0
        number, rest = box.cut_top(100)
        sheet.row([Icon("points"), 12, Word(str(total), theme.GOLD)], number, 84, CENTRE)
        scale, sentence = rest.cut_top(84)
        bar = Box(scale.x, scale.y + 12, scale.w, 24)
        for index, cell in enumerate(bar.columns(_BEST, 4)):
            lit = theme.GOOD if index + 1 > PAR else theme.GOLD
            sheet.plate(cell, lit if index < total else theme.SPACE, None if index < total else theme.LINE, cut=5)
        x = bar.x + bar.w * PAR / _BEST
        sheet.lines(((x, bar.y - 8), (x, bar.bottom + 8)), theme.TEXT, 3)
        sheet.word(words.par(), (x, bar.bottom + 28))
        if self.counted == len(breakdown):
            sheet.text(self._comparison(total), sentence, theme.BODY, align=CENTRE)

    def _comparison(self, total: int) -> str:
        if not self._survived:
            return _("A lost game scores nothing. In year 2, keep a system between the enemy and the Home World.")
        apart = words.decimal(abs(total - PAR))
        if total > PAR:
            sentence = _("That is {points} above the advisor’s mean score.", points=apart)
        else:
            sentence = _("That is {points} below the advisor’s mean score.", points=apart)
        best = len(self._scores) > 1 and self._scores[0].id == self._id and self._scores[1].points < total
        return " ".join((_("A new record!"), sentence)) if best else sentence
