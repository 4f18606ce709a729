"""What the last screen of every game has: a count that one press skips, then a fanfare, confetti, and the ways on."""

from collections.abc import Callable, Hashable, Sequence
from typing import Final, Generic

from controllers.intents import Action, Intent
from game.career.achievements import ACHIEVEMENTS
from game.match.match import G, Match
from game.match.modes import MODES
from game.text.message import Words, _
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.app.screen import Screen
from game.ui.components.announce import announce
from game.ui.play.ending.caveats import caveats
from game.ui.play.ending.edge_cards import Card, EdgeCards, Note, is_person
from game.ui.play.ending.laurels import laurels
from game.ui.play.ending.signing import signing_options
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.effects import Effects
from game.ui.toolkit.focus import POINTING
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.legacy_speech import current_language
from game.ui.toolkit.panel import CENTRE, Panel
from game.ui.toolkit.presses import HURRY
from game.ui.toolkit.prompts import Prompt
from sprites import text, theme
from sprites.theme import Colour

_ALL_SHOWN: Final = 60.0
_MOST_CAVEAT: Final = 104
_FIREWORKS: Final = 7
_BETWEEN_FIREWORKS: Final = 0.45
_SKIPPING: Final = frozenset({Action.CONFIRM, Action.BACK, Action.PAUSE, Action.RELEASE, Action.BOX_PRESS})


class Finale(Screen, Generic[G]):
    before_honours = 2.5
    """The winner has the screen for so many seconds, unless somebody presses on."""

    def __init__(
        self,
        app: App,
        match: Match[G],
        won: bool,
        colour: Colour,
        confetti: bool = True,
        count_seconds: float = 0.0,
        card_of: Callable[[int], Card] | None = None,
    ) -> None:
        """With `card_of`, people on several sides of a table get a card each, and `in_the_round` shows them."""
        people = [seat for seat in match.seats if is_person(seat) and app.preferences.table]
        if len({seat.side for seat in people}) == 1 and people[0].side >= 0:
            app.viewer.side = people[0].side
        super().__init__(app)
        self.match = match
        self.colour = colour
        self.effects = Effects()
        self.count_seconds = count_seconds
        self.shown_age = _ALL_SHOWN if app.settings.reduced_motion else 0.0
        """How far the screen's own animations have got."""
        self._cards = EdgeCards(app, match.seats, match.state.players, card_of) if card_of else None
        self.language = people[0].language if people and not self.cards else ""
        self._fired = 0
        self._won = won
        self._confetti = won and confetti
        self._cheered = 0.0
        self._to_honour = {player: gain.achievements for player, gain in match.gains.items() if gain.achievements}
        if not self.counting:
            self._celebrate()

    @property
    def counting(self) -> bool:
        return self.shown_age < self.count_seconds

    @property
    def counted(self) -> int:
        """It ticks whenever this rises."""
        return 0

    @property
    def cards(self) -> EdgeCards | None:
        """If the screen plays in the round."""
        return self._cards if self._cards and self._cards.wanted else None

    def _celebrate(self) -> None:
        app = self.app
        app.audio.play("victory" if self._won else "defeat")
        if self._won or len(self.match.seats) > 1:
            app.boxes.cheer("winner", self.colour)
        if self._confetti:
            app.devices.rumble(app.source, 0.7, 0.5)
        if self._confetti and not self.cards:
            self.effects.particles.confetti(app.stage.box.w, app.stage.box.h, (self.colour, theme.GOLD, theme.TEXT))

    def _fire(self) -> None:
        """Confetti falls toward one side, so in the round there are fireworks."""
        if self._fired < min(_FIREWORKS, self._cheered / _BETWEEN_FIREWORKS):
            colour, centre = (self.colour, theme.GOLD)[self._fired % 2], self.app.stage.box.centre
            self.effects.particles.burst(centre, colour, 60, 1000)
            self.effects.particles.ring(centre, colour, 420)
            self._fired += 1

    def _show_until(self, age: float) -> None:
        counting, counted = self.counting, self.counted
        self.shown_age = age
        if counting and not self.counting:
            self._celebrate()
        elif self.counted > counted:
            self.app.audio.play("tick")

    def update(self, dt: float) -> None:
        super().update(dt)
        self._show_until(self.shown_age + dt * self.app.settings.speed)
        self.effects.update(dt)
        self.app.audio.set_music("results")
        self._cheered = 0.0 if self.counting else self._cheered + dt
        if self.cards and not self.counting:
            self.cards.update(dt)
            if self._confetti:
                self._fire()
        if self._cheered > self.before_honours and self.app.screens.top is self:
            self._honour()

    def _honour(self) -> bool:
        """Award what has been earned, once. Returns whether there was anything."""
        gains, self._to_honour = self._to_honour, {}
        if self.cards:
            # Each person's card has their own.
            if gains:
                self.app.audio.play("society")
            return False
        for player, earned in reversed(gains.items()):
            seat = self.match.seats_and_company[player]
            announce(self.app, earned, seat.short_name, seat.language if self.app.preferences.table else "")
        return bool(gains)

    def settle(self) -> None:
        super().settle()
        self._show_until(_ALL_SHOWN)
        self.effects.particles.clear()

    def meaning(self) -> Hashable:
        return HURRY if self.counting else super().meaning()

    def handle(self, intent: Intent) -> None:
        if self.counting:
            if intent.action in _SKIPPING:
                self._show_until(_ALL_SHOWN)
        elif self.cards and intent.action not in (*POINTING, Action.BACK, Action.PAUSE):
            if control := self.cards.steer(intent):
                self.activate(control)
        elif not (intent.action in _SKIPPING and self._honour()):
            super().handle(intent)

    def back(self) -> None:
        self.app.screens.home()

    def again(self) -> None:
        self.app.launch(MODES[self.match.record.game].again(self.app.rng, self.match, self.app.today()))

    def prompts(self) -> list[Prompt]:
        if self.cards:
            return []
        if self.counting:
            return [Prompt(Action.CONFIRM, _("Skip"))]
        return [*super().prompts()[:2], Prompt(Action.BACK, _("Title screen"))]

    def ways(self, again: Words, more: Sequence[Option] = (), onward: Sequence[Option] = ()) -> list[Option]:
        once_more = Option("again", again, self.again, "rotate" if onward else "play")
        return [*onward, once_more, *self._signing, *more, Option("title", _("Back to the title"), self.back, "home")]

    @property
    def _signing(self) -> list[Option]:
        revision = self.app.store.people.revision
        return self.maker.cached("signing", revision, lambda: signing_options(self.app, self.match))

    def caveat(self, reader: int | None = None) -> Words:
        """Why the result counts for less, or for nothing."""

        def words() -> Words:
            unsigned = [_("Until it is signed, a guest’s score is in nobody’s record.")] * len(self._signing)
            return " ".join([*caveats(self.match, reader), *unsigned])

        return self.maker.cached(("caveat", reader, current_language()), self.app.store.people.revision, words)

    def caveat_height(self, panel: Panel, width: float) -> float:
        size, words = round(theme.SMALL * panel.magnify), self.caveat()
        lines = len(text.fit(words, text.PLAIN, size, width, _MOST_CAVEAT).lines) if words else 0
        return min(_MOST_CAVEAT, lines * size * text.LEADING + theme.GAP) if lines else 0.0

    def notes_for(self, player: int) -> list[Note]:
        """What any person's card begins with: their achievements, and why the result counts for less."""
        gain, words = self.match.gains.get(player), self.caveat(player)
        earned = (ACHIEVEMENTS[key] for key in (gain.achievements if gain else ()))
        notes = [Note(each.icon, _(each.title), _(each.about), earned=True) for each in earned]
        return notes + [Note("warning", "", words)] * bool(words)

    def in_the_round(self, cards: EdgeCards, ships: Sequence[str], winner: str) -> list[Panel]:
        art, seconds = self.maker.live("laurels"), 0.0 if self.app.settings.reduced_motion else self.age
        art.add(*laurels(self.app.stage.box.centre, seconds, ships, winner, self.shown_age - self.count_seconds))
        return [art, self.confetti(), *cards.panels()]

    def buttons(
        self, panel: Panel, box: Box, again: Words, more: Sequence[Option] = (), onward: Sequence[Option] = ()
    ) -> Box:
        """Put the buttons at the bottom of a box, and return the room above them. `onward` goes before `again`."""
        ways = self.ways(again, more, onward)
        if words := self.caveat():
            note, box = box.cut_bottom(self.caveat_height(panel, box.w), 4)
            panel.text(words, note, colour=theme.WARNING, align=CENTRE)
        both, rest = box.cut_bottom(2 * legacy_widgets.ROW + theme.GAP, theme.GAP)
        upper, lower = both.rows(2)
        first = len(onward) + 1 + len(self._signing)
        for way, cell in zip(ways, [*upper.columns(first), *lower.columns(len(ways) - first)], strict=True):
            legacy_widgets.button(panel, way.key, cell, way.label, way.act, way.icon, align=0)
        return rest

    def confetti(self) -> Panel:
        panel = self.maker.live("confetti")
        panel.add(*self.effects.marks(self.app.settings.reduced_motion))
        return panel
