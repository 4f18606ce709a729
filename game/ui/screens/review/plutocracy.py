"""Plutocracy's analyst: everybody's winning chances, the worst and the best turns, and the missed wins."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from time import perf_counter
from typing import Final

from game.career.puzzles import Puzzle
from game.match.match import Match
from game.match.thinker import Job, Thinker
from game.opponents.plutocracy.bundles import settle
from game.opponents.plutocracy.coach import Comparison, MissedWin
from game.opponents.plutocracy.lines import NOBODYS_CHOICE
from game.opponents.review import Lesson, lesson, turn_starts
from game.rules.board import NOWHERE
from game.rules.moves import FLIGHTS, Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.state import TIMEOUT
from game.text import Words, _, join, names
from game.text.plutocracy import moves_in_words
from game.ui.board.voyage.caption import Caption
from game.ui.screens.review.account import (
    Account,
    Analyst,
    Annotation,
    BetterLine,
    Curve,
    KeyMoment,
    LineTurn,
    OutlookChart,
)
from game.ui.screens.review.authorship import levels_of
from game.ui.screens.review.figures import arrival, percent, signed
from game.ui.toolkit import Icon, Word
from sprites import theme

STUDY_SECONDS: Final = 5.0
_NOTABLE_LUCK: Final = 0.03
_MOST_PUZZLES: Final = 2


def _worded(state: Plutocracy, moves: Sequence[Move], beside: Sequence[Move] = ()) -> Words:
    """A flight is told by its arrival if it misses its world, or would read like another one `beside` it.

    The clock's moves are named too, because they are part of what a turn cost.
    """
    words: list[Words] = [*moves_in_words(moves)]
    last = moves[-1]
    if last.verb in FLIGHTS:
        future = _before_the_last(state, moves).foresee(state.turn, last)
        alike = last not in beside[-1:] and words[-1:] == moves_in_words(beside[-1:])
        if not future.over and (alike or future.here == NOWHERE):
            words = [*(words[:-1] if last.verb == "fly" else words), arrival(future)]
    return join(" · ", [*words, _("The clock ran out") if TIMEOUT in moves else ""])


def _before_the_last(state: Plutocracy, moves: Sequence[Move]) -> Plutocracy:
    """Cards and dice that the moves leave out fall as the coach expects."""
    state = state.copy()
    for move in moves[:-1]:
        (state if move.verb in NOBODYS_CHOICE else settle(state)).apply(move)
    return settle(state)


class PlutocracyAnalyst(Analyst[Lesson]):
    def __init__(self, played: Match[Plutocracy]) -> None:
        super().__init__(played, turn_starts(played.start.copy(), played.record.moves))
        self._setup = played.record.setup
        self._levels = levels_of(played)

    def ask(self, thinker: Thinker) -> Job[Lesson]:
        return thinker.ask(lesson, self._start, self._moves, STUDY_SECONDS, self._levels, perf_counter, self._unchosen)

    def turn_title(self, turn: int) -> Words:
        state = self._states[turn]
        who = names.who(state, state.turn)
        return _("Turn {number} of {count}: {who}", number=turn + 1, count=len(self.starts) - 1, who=who)

    def turn_in_words(self, turn: int) -> Words:
        return _worded(self._states[turn], self._span(turn))

    def account(self, study: Lesson) -> Account:
        shares = [each for _count, each in study.chances]
        curves = [
            Curve([each[player] for each in shares], theme.CORPORATIONS[key], key)
            for player, key in enumerate(self._start.players)
        ]
        slips = [self._slip(f"point{number}", slip) for number, slip in enumerate(study.slips)]
        feats = [self._feat(f"feat{number}", feat) for number, feat in enumerate(study.feats)]
        puzzles = [self._puzzle(f"puzzle{number}", win) for number, win in enumerate(study.missed_wins[:_MOST_PUZZLES])]
        scale = percent(0), percent(0.5), percent(1)
        chart = OutlookChart(curves, scale, [slip.turn for slip in slips], praised=[feat.turn for feat in feats])
        chart = chart._replace(opening=self.opening)
        remarks = {turn: Annotation(why) for turn in range(len(self.starts)) if (why := self._not_judged(turn))}
        notable = {start: gain for start, gain in study.luck.items() if abs(gain) >= _NOTABLE_LUCK}
        remarks |= {self.starts.index(start): _luck(gain) for start, gain in notable.items()}
        notes = [{player: (Icon("trophy"), Word(percent(one))) for player, one in enumerate(each)} for each in shares]
        return Account(chart, [*slips, *feats, *puzzles], remarks, notes=notes)

    def _where(self, turn_start: int) -> tuple[int, Words, Words]:
        """A turn's place, its label and whose it is."""
        turn = self.starts.index(turn_start)
        return turn, _("Turn {number}", number=turn + 1), names.who(self._states[turn], self._states[turn].turn)

    def _both(self, turn: int, comparison: Comparison) -> tuple[Words, Words]:
        """What was played, and the other turn."""
        state, played, other = self._states[turn], comparison.played, [*comparison.other, *comparison.then]
        return _worded(state, played, other), _worded(state, other, played)

    def _slip(self, key: str, slip: Comparison) -> KeyMoment:
        turn, label, who = self._where(slip.turn_start)
        played, other = self._both(turn, slip)
        caption = Caption("hint", _("Better: {moves}", moves=other), names.say(slip.claim.words))
        headline = _("{who}: winning chance down by {percent}", who=who, percent=percent(slip.swing))
        if round(100 * slip.swing) == 0:
            headline = _("{who}: a small slip", who=who)
        detail, remark = _("Played: {moves}", moves=played), Annotation(caption, slip.played, slip.other)
        icon, line = self._start.players[slip.player], partial(self._line, turn, slip)
        return KeyMoment(key, turn, icon, label, headline, detail, remark, line=line)

    def _feat(self, key: str, feat: Comparison) -> KeyMoment:
        turn, label, who = self._where(feat.turn_start)
        played, other = self._both(turn, feat)
        caption = Caption("star", _("Well played: {moves}", moves=played), names.say(feat.claim.words), theme.GOOD)
        headline = _("{who}: a fine turn, worth {percent}", who=who, percent=percent(feat.swing))
        detail, remark = _("Instead of: {moves}", moves=other), Annotation(caption, feat.played, worse=feat.other)
        return KeyMoment(key, turn, "star", label, headline, detail, remark, line=partial(self._line, turn, feat))

    def _line(self, turn: int, comparison: Comparison) -> BetterLine:
        moves, turns = [*comparison.shared, *comparison.claim.shown], []
        for (first, state), (last, _next) in pairwise(turn_starts(self._states[turn], moves)):
            title = _("Time {time}: {who}", time=state.now, who=names.who(state, state.turn))
            span = moves[first:last]
            turns.append(LineTurn(span, title, _worded(state, span), state.turn == comparison.player))
        return BetterLine(turns, names.say(comparison.claim.words), _("If everybody plays well."))

    def _puzzle(self, key: str, win: MissedWin) -> KeyMoment:
        turn, _label, who = self._where(win.turn_start)
        puzzle = Puzzle(self._setup, tuple(self._moves[: win.turn_start]), tuple(win.solution))
        headline, detail = _("{who} could have forced the win", who=who), _("Find it now, against the best defence.")
        return KeyMoment(key, turn, "puzzle", _("Puzzle"), headline, detail, Annotation(), puzzle)


def _luck(gain: float) -> Annotation:
    words = _("That is the cards and the dice, and not the player’s doing.")
    return Annotation(Caption("die", _("Luck in this turn: {change}", change=signed(gain, percent)), words, theme.TEXT))
