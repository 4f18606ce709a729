"""Plutocracy's analyst: everybody's winning chances, and the turns that cost their players most."""

from collections.abc import Sequence
from typing import Final

from game.match.match import Match
from game.match.thinker import Job, Thinker
from game.opponents.review import Review, TurningPoint, review, turn_starts
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.ui import names
from game.ui.i18n import _
from game.ui.kit.sheet import Icon, Item, Word
from game.ui.plutocracy.words import moves_in_words
from game.ui.review.account import Account, Chart, Curve, Moment, Remark
from game.ui.review.figures import percent
from game.ui.voyage.caption import Caption
from sprites import theme

STUDY_SECONDS: Final = 5.0


def _worded(moves: Sequence[Move]) -> str:
    return " · ".join(moves_in_words(moves))


class PlutocracyAnalyst:
    def __init__(self, played: Match[Plutocracy]) -> None:
        self._start = played.start.copy()
        self._moves = played.record.moves[:]
        turns = turn_starts(self._start, self._moves)
        self.starts = [count for count, _state in turns]
        self._states = [state for _count, state in turns]

    def ask(self, thinker: Thinker) -> Job[Review]:
        return thinker.ask(review, self._start, self._moves, STUDY_SECONDS)

    def graph_title(self) -> str:
        return _("Winning chances")

    def turn_title(self, turn: int) -> str:
        state = self._states[turn]
        who = names.who(state, state.turn)
        return _("Turn {number} of {count}: {who}", number=turn + 1, count=len(self.starts) - 1, who=who)

    def turn_in_words(self, turn: int) -> str:
        return _worded(self._moves[self.starts[turn] : self.starts[turn + 1]])

    def account(self, study: Review) -> Account:
        shares = [each for _count, each in study.chances]
        curves = [
            Curve([each[player] for each in shares], theme.CORPORATIONS[key], key)
            for player, key in enumerate(self._start.players)
        ]
        moments = [self._moment(f"point{number}", point) for number, point in enumerate(study.turning_points)]
        chart = Chart(curves, (percent(0), percent(0.5), percent(1)), [moment.turn for moment in moments])
        return Account(chart, moments, notes=list(map(_notes, shares)))

    def _moment(self, key: str, point: TurningPoint) -> Moment:
        turn = self.starts.index(point.index)
        who = names.who(self._states[turn], point.player)
        caption = Caption("hint", _("Better: {moves}", moves=_worded(point.better)), names.say(point.reason))
        return Moment(
            key,
            turn,
            self._start.players[point.player],
            _("Turn {number}", number=turn + 1),
            _("{who}: winning chance down by {percent}", who=who, percent=percent(point.swing)),
            _("Played: {moves}", moves=_worded(point.played)),
            Remark(caption, point.played, point.better),
        )


def _notes(shares: Sequence[float]) -> dict[int, list[Item]]:
    return {player: [Icon("trophy"), Word(percent(share))] for player, share in enumerate(shares)}
