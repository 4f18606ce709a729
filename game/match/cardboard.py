"""Timing a game that is played on cardboard. Only the people at the table know who is next."""

from collections.abc import Callable
from math import inf
from typing import Final, NamedTuple

from game.match.turn_clock import TurnClock
from game.records.clock import ClockSheet, ClockTurn, Player
from game.rules.plutocracy import tables as t

CORRECTION_SECONDS: Final = 3.0
"""For so long after a choice, another corrects it and begins no further turn."""


class TurnStats(NamedTuple):
    turns: int
    seconds: float
    longest: float
    overruns: int
    the_end: int
    """The field of the player's own THE END."""


class Cardboard:
    def __init__(self, sheet: ClockSheet, keep: Callable[[ClockSheet], object]) -> None:
        """A game under way begins paused. `keep` is called after each change, and each second."""
        self.sheet = sheet
        self.paused = bool(sheet.turns)
        self._keep = keep
        self._since_choice = inf

    @property
    def running(self) -> bool:
        return bool(self.sheet.turns) and not (self.paused or self.sheet.finished)

    @property
    def turn(self) -> ClockTurn:
        """Before the first, one that is nobody's."""
        return self.sheet.turns[-1] if self.sheet.turns else ClockTurn("", self.next_round_the_table.period)

    @property
    def clock(self) -> TurnClock:
        turn = self.turn
        return TurnClock(turn.period, turn.period - turn.seconds % turn.period)

    @property
    def correcting(self) -> bool:
        return self.running and self._since_choice < CORRECTION_SECONDS

    @property
    def next_round_the_table(self) -> Player:
        sheet = self.sheet
        players = sorted(sheet.players, key=lambda player: player.side if sheet.flat else 0)
        keys = [player.corporation for player in players]
        return players[(keys.index(sheet.turns[-1].corporation) + 1) % len(keys) if sheet.turns else 0]

    def tally(self, player: Player) -> TurnStats:
        turns = [turn for turn in self.sheet.turns if turn.corporation == player.corporation]
        lengths, overruns = [turn.seconds for turn in turns], sum(turn.overruns for turn in turns)
        the_end = max(0, t.THE_ENDS[len(self.sheet.players)] - overruns)
        return TurnStats(len(turns), sum(lengths), max(lengths, default=0), overruns, the_end)

    @property
    def seconds(self) -> float:
        """Everybody's thinking time."""
        return sum(turn.seconds for turn in self.sheet.turns)

    def share(self, player: Player) -> float:
        """A player's part of all the thinking time."""
        return self.tally(player).seconds / (self.seconds or 1)

    def latest_overruns(self, player: Player) -> int:
        """In this turn and the one before: those for which THE END may not have been moved yet."""
        return sum(turn.overruns for turn in self.sheet.turns[-2:] if turn.corporation == player.corporation)

    def give_turn(self, player: Player) -> None:
        """The same player may move twice in a row. In a pause, choosing the mover only ends the pause."""
        turns = self.sheet.turns
        if self.correcting:
            turns[-1] = ClockTurn(player.corporation, player.period, turns[-1].seconds)
        elif self.paused and player.corporation == self.turn.corporation:
            self.pause(False)
            return
        else:
            turns.append(ClockTurn(player.corporation, player.period))
        self.paused, self._since_choice = False, 0.0
        self.save()

    def undo(self) -> None:
        """The turn before goes on with the time that it had."""
        del self.sheet.turns[-1:]
        self.pause(self.paused)

    def pause(self, paused: bool) -> None:
        self.paused, self._since_choice = paused and bool(self.sheet.turns), inf
        self.save()

    def finish(self, finished: bool = True) -> None:
        self.sheet.finished = finished
        self.pause(True)

    def run(self, seconds: float) -> bool:
        """Returns whether a period has run out."""
        if not self.running:
            return False
        turn = self.turn
        overruns, whole = turn.overruns, int(turn.seconds)
        turn.seconds = round(turn.seconds + seconds, 4)
        self._since_choice += seconds
        if int(turn.seconds) > whole:
            self.save()
        return turn.overruns > overruns

    def save(self) -> None:
        self._keep(self.sheet)
