"""What every game's screen does: run the match, show its beats, and let only the right device move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar, Final, Generic, NamedTuple

from controllers.intents import BOX, DIRECTIONS, MOUSE, TOUCH, Action, Intent
from game.match.computer import Computer
from game.match.match import G, Match
from game.match.results import score_of
from game.match.thinker import Job
from game.opponents import hint
from game.rules.core import Event
from game.rules.moves import Move
from game.rules.words import Problem
from game.ui.i18n import _
from game.ui.kit.dialogs import Dialog, Option
from game.ui.kit.effects import Effects
from game.ui.kit.geometry import Box, Point
from game.ui.kit.screen import POINTING, Screen
from game.ui.kit.sheet import Control, Sheet
from game.ui.names import device_name, name
from game.ui.play.banner import FADE, Banner
from game.ui.play.director import Director
from game.ui.play.inspector import Inspector
from game.ui.play.log import Line
from game.ui.play.lost_pads import LostPads
from game.ui.play.overview import Overview
from game.ui.play.pause import Pause
from sprites import theme
from sprites.theme import Colour

if TYPE_CHECKING:
    from game.ui.app import App

HINT_SECONDS: Final = 1.0
_COMPUTER_PAUSE: Final = 0.35
"""Between the computer's moves, so that people can follow them."""
_TRIES: Final = frozenset({Action.CONFIRM, Action.RELEASE, Action.BACK, *DIRECTIONS})
_AFTER_HURRYING: Final = 0.4
"""One press too many in hurrying an animation must not make the next turn's first move."""


class Hint(NamedTuple):
    moves: list[Move]
    reason: Problem


class PlayScreen(Screen, Generic[G]):
    QUICK: ClassVar[frozenset[str]] = frozenset()
    """Kinds of event whose animation the mover's next press cuts short instead of being swallowed by it."""
    MOOD: ClassVar[str] = "game"

    def __init__(self, app: App, match: Match[G]) -> None:
        super().__init__(app)
        self.match = match
        self.director = Director(match.state, self.stage_event)
        self.effects = Effects()
        self.computer = Computer(match, app.thinker)
        self.lost_pads = LostPads(app, match)
        self.hint: Hint | None = None
        self.banner: Banner | None = None
        self._hint_job: Job[tuple[list[Move], Problem]] | None = None
        self._hurried_at = -_AFTER_HURRYING
        self._rested = 0.0
        self._could_act = False
        self._concluded = False
        self._tips = [tip for tip in self.tips() if app.settings.tips and tip[0] not in app.settings.seen_tips]
        self._keep_score()

    # What each game adds.

    def stage_event(self, event: Event) -> float:
        """Start an event's sights and sounds. `shown` has it already. Returns how many seconds it holds the screen."""
        raise NotImplementedError

    def log_line(self, event: Event) -> Line | None:
        raise NotImplementedError

    def command(self, intent: Intent) -> None:
        """Any intent that is not the same in all games, from any device at any time: see `ready_for`."""
        raise NotImplementedError

    def results(self) -> Screen:
        raise NotImplementedError

    def overview(self, sheet: Sheet, box: Box) -> Box:
        """Draw the standing at the top of the overview, and return the room that is left for the log."""
        return box

    def tips(self) -> Sequence[tuple[str, str, str]]:
        """A key, a title and a few sentences for each thing that a first-time player should be told."""
        return ()

    def tip_is_due(self, key: str) -> bool:
        return True

    def position_changed(self) -> None:
        """A move was made or taken back."""

    def forced_move(self) -> Move | None:
        """A person's move that is no choice, and so goes by itself."""
        return None

    def tension(self) -> float:
        return 0.0

    # The state of play.

    @property
    def state(self) -> G:
        """The position by the rules, which moves are made in."""
        return self.match.state

    @property
    def shown(self) -> G:
        """The position that the picture has reached."""
        return self.director.shown

    @property
    def acting(self) -> bool:
        """Whether a person is to move and sees the position."""
        seat = self.match.seat
        return seat is not None and seat.human and not self.director.busy

    def seen_events(self) -> list[Event]:
        return self.match.history[: len(self.match.history) - self.director.waiting]

    def log(self) -> Iterator[Line]:
        """The newest line first."""
        return filter(None, map(self.log_line, reversed(self.seen_events())))

    def play(self, move: Move) -> None:
        if reason := self.state.why_not(move):
            self.app.refuse(_(reason))
            return
        self.match.play(move)
        self._moved()

    def undo(self) -> None:
        if not self.match.can_undo:
            self.app.refuse(_("There is nothing to undo in this turn."))
            return
        self.match.undo()
        self.director.cut_to(self.state)
        self.app.audio.play("undo")
        self._moved()

    def _moved(self) -> None:
        self.director.add(self.match.beats)
        self.match.beats.clear()
        self._drop_hint()
        self._rested = 0.0
        self._keep_score()
        self.position_changed()
        self.director.update(0, self.state)

    def _keep_score(self) -> None:
        if self.match.kept and (score := score_of(self.match, self.app.today())):
            self.app.store.scores.add(score)

    # Hints.

    def why_no_hint(self) -> str | None:
        if not self.match.hints_allowed:
            return _("This table plays Time Pressure without hints.")
        return None if self.acting else _("Hints are for the player to move.")

    @property
    def hint_pending(self) -> bool:
        return self._hint_job is not None

    def ask_hint(self) -> None:
        if reason := self.why_no_hint():
            self.app.refuse(reason)
        elif not self._hint_job:
            self._hint_job = self.app.thinker.ask(hint, self.state.copy(), HINT_SECONDS)

    def hint_arrived(self, advice: Hint) -> None:
        self.hint = advice
        self.app.audio.play("hint")

    def _drop_hint(self) -> None:
        if self._hint_job:
            self._hint_job.cancel()
        self.hint = self._hint_job = None

    # Time.

    def update(self, dt: float) -> None:
        super().update(dt)
        pace = dt * self.app.settings.speed
        self.director.update(pace, self.state)
        self.effects.update(pace * self.director.pace, self.app.settings.reduced_motion)
        if self.banner and not self.banner.run(pace * self.director.pace):
            self.banner = None
        self.app.audio.set_music(self.MOOD, self.tension())
        self.advance_match(pace)

    def advance_match(self, dt: float) -> None:
        app = self.app
        if self.lost_pads.missing():
            self.match.save()
            app.open(self.lost_pads.dialog())
            return
        due = [tip for tip in self._tips if self.tip_is_due(tip[0])]
        if due and app.top is self and not self.state.over:
            self._tips.remove(due[0])
            self._show_tip(*due[0])
            return
        # Only a stretch of time that the mover could act in from its start to its end is charged.
        if self._could_act and not self.director.busy:
            self.match.spend(app.elapsed)
            if self.match.beats:
                self._moved()
        self._rested = 0.0 if self.director.busy else self._rested + dt
        self._let_others_move()
        if self._hint_job and self._hint_job.done:
            advice, self._hint_job = Hint(*self._hint_job.result()), None
            self.hint_arrived(advice)
        self._could_act = not self.director.busy
        if self.state.over and not self.director.busy and not self._concluded:
            self._concluded = True
            self.conclude()

    def conclude(self) -> None:
        self.app.close_above(self)
        self.app.open(self.results())

    def _let_others_move(self) -> None:
        ready = self.computer.next_move()
        if self._rested < _COMPUTER_PAUSE:
            return
        if ready:
            self.computer.play()
            self._moved()
        elif self.acting and (move := self.forced_move()):
            self.play(move)

    def _show_tip(self, key: str, title: str, words: str) -> None:
        self.app.change(seen_tips=[*self.app.settings.seen_tips, key])
        self.app.open(Dialog(self.app, title, words, [Option("ok", _("Got it"))]))

    def closed(self) -> None:
        self.computer.stop()
        self._drop_hint()
        self.match.save()
        self.app.box.show("idle", 0, 0, theme.GOLD)

    def device_changed(self, intent: Intent) -> None:
        self.lost_pads.device_changed(intent)

    # Input.

    def handle(self, intent: Intent) -> None:
        app = self.app
        if intent.action not in POINTING and intent.source not in (MOUSE, TOUCH):
            app.facing = app.side_of(intent.source, self.facing)
        if intent.action in (Action.PAUSE, Action.BOX_HOLD):
            self.pause()
        elif intent.action is Action.OVERVIEW:
            self._look_up(Overview(app, self), intent.source)
        elif intent.action is Action.EXPLAIN:
            self._look_up(Inspector(app, self, intent.source, intent.position), intent.source)
        else:
            self.command(intent)

    def _look_up(self, card: Screen, asker: str) -> None:
        """The game runs on beneath such a card, so one that a waiting player opened must not hold up the mover."""

        def is_the_mover(source: str) -> bool:
            seat = self.match.seat
            return source == BOX or (seat is not None and seat.accepts(source) and not seat.accepts(asker))

        card.yields_to = is_the_mover
        self.app.open(card)

    def pause(self) -> None:
        self.match.save()
        self.app.audio.play("pause")
        self.app.open(Pause(self.app, self.match))

    def hurry(self) -> None:
        if self.director.busy or self.forced_move():
            self.director.hurry()
            self._hurried_at = self.app.now

    def ready_for(self, intent: Intent) -> bool:
        """Whether this intent may make a move now. If an animation is in the way, it is hurried instead."""
        seat = self.match.seat
        theirs = seat is not None and seat.accepts(intent.source)
        if self.director.busy and theirs and self.director.only(self.QUICK):
            self.director.finish(self.state)
        if self.director.busy:
            if intent.action in (Action.CONFIRM, Action.RELEASE):
                self.hurry()
            return False
        if intent.action in (Action.CONFIRM, Action.RELEASE) and self.app.now - self._hurried_at < _AFTER_HURRYING:
            return False
        if not theirs:
            self.turn_away(intent)
        return theirs

    def turn_away(self, intent: Intent) -> None:
        seat = self.match.seat
        if seat and seat.human and intent.action in _TRIES and not intent.repeat:
            who = name(self.state.players[self.state.turn])
            self.app.refuse(_("It is the turn of {who}, on {device}.", who=who, device=device_name(seat.device)))

    def may_press(self, control: Control, intent: Intent) -> bool:
        return control.owner is None or self.ready_for(intent)

    def ask_about(self, point: Point, source: str) -> bool:
        """Explain whatever is at a point, if anything is."""
        if not any(sheet.on_stage(topic.box).holds(point) for sheet in self.compose() for topic in sheet.topics):
            return False
        self._look_up(Inspector(self.app, self, source, point), source)
        return True

    # Showing.

    def prompt_source(self) -> str:
        seat = self.match.seat
        return (
            seat.device
            if seat and seat.human and seat.device and not seat.accepts(self.app.source)
            else self.app.source
        )

    def sound(self, cue: str, at: Point | None = None) -> None:
        """A cue, placed in stereo where it happens."""
        self.app.audio.play(cue, (at[0] / self.app.stage.box.w * 2 - 1) * 0.8 if at else 0.0)

    def announce(
        self, title: str, words: str = "", colour: Colour = theme.GOLD, seconds: float = 1.6, icon: str = ""
    ) -> None:
        # One that follows another takes its place without a blink.
        self.banner = Banner(title, words, colour, icon, seconds + FADE, FADE if self.banner else 0.0)

    def front_sheets(self, centre: Point) -> list[Sheet]:
        """What lies over the panels: the banner around a point, and the effects."""
        front = self.live_sheet("effects")
        front.mark(self.effects.draw)
        return [self.banner.sheet(self, centre), front] if self.banner else [front]
