"""Playing a note's better line on the review's board, turn by turn."""

from collections.abc import Callable, Sequence
from itertools import dropwhile
from typing import Any, Final

from game.match.match import Beat
from game.rules.core import Event
from game.rules.moves import CHANCE_VERBS
from game.text import Words, _
from game.ui.board.director import Director
from game.ui.board.voyage.caption import Caption
from game.ui.screens.review.account import Annotation, BetterLine
from sprites import theme

_LOOK: Final = 1.8
"""The seconds for which a turn is announced, with its course drawn, before it is played."""
_OWN_PACE: Final = 1.3
_RIVALS_PACE: Final = 3.0


class LinePlayback:
    def __init__(
        self,
        line: BetterLine,
        state: Any,
        history: Sequence[Event],
        director: Director[Any],
        cut_to: Callable[[Any, Sequence[Event]], None],
    ) -> None:
        """`state` and `history` are those before the line's first turn."""
        self.line = line
        self._start, self._history = state.copy(), [*history]
        self._director, self._cut_to = director, cut_to
        self.go_to(0)

    def go_to(self, turn: int) -> None:
        self.turn = max(0, min(len(self.line.turns), turn))
        """The one that is announced or under way. After the last, their number."""
        self._state, history = self._start.copy(), self._history[:]
        for move in (move for each in self.line.turns[: self.turn] for move in each.moves):
            self._state.apply(move, history.append)
        self._cut_to(self._state, history)
        self._under_way, self._looked = False, 0.0

    @property
    def has_arrived(self) -> bool:
        return self.turn == len(self.line.turns)

    @property
    def pace(self) -> float:
        """How much faster than a game it runs. The rivals' turns are only the way to the point."""
        if self.has_arrived:
            return 1.0
        return _OWN_PACE if self.line.turns[self.turn].own or self.is_at_the_last else _RIVALS_PACE

    @property
    def is_at_the_last(self) -> bool:
        return self.turn >= len(self.line.turns) - 1

    def update(self, dt: float) -> None:
        if self._director.busy:
            return
        if self._under_way:
            self.turn, self._under_way, self._looked = self.turn + 1, False, 0.0
        self._looked += dt * self.pace
        if not self.has_arrived and self._looked > _LOOK:
            self._play()

    def _play(self) -> None:
        state, beats = self._state, list[Beat[Any]]()
        for move in self.line.turns[self.turn].moves:
            state.apply(move, lambda event: beats.append(Beat(event, state.copy())))
        self._director.show(beats, state)
        self._under_way = True

    @property
    def progress(self) -> Words:
        count = len(self.line.turns)
        return _("Turn {number} of {count}", number=min(count, self.turn + 1), count=count)

    @property
    def remark(self) -> Annotation:
        if self.has_arrived:
            return Annotation(Caption("check", _("That is the difference"), self.line.point, theme.GOOD))
        turn = self.line.turns[self.turn]
        caption = Caption("play", turn.title, turn.words, theme.GOOD if turn.own else theme.TEXT)
        course = [*dropwhile(lambda move: move.verb in CHANCE_VERBS, reversed(turn.moves))][::-1]
        if self._under_way:
            return Annotation(caption)
        return Annotation(caption, better=course) if turn.own else Annotation(caption, played=course)
