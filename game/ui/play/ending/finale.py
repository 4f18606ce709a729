"""The last screen of every game: a count that one press skips, then a fanfare, confetti, and the buttons."""

from collections.abc import Hashable, Sequence
from copy import copy
from functools import partial
from typing import Final, Generic

from controllers.intents import Action, Intent
from game.match.match import G
from game.match.seats import SeatSpot
from game.seat.players import names_of
from game.text import _, join
from game.ui.app.screen import Screen
from game.ui.components.announce import announce
from game.ui.components.card_pair import card_pair
from game.ui.components.layers import Layers
from game.ui.play.ending.audience import viewers_of
from game.ui.play.ending.edge_card import edge_card
from game.ui.play.ending.summary import Summary
from game.ui.toolkit import CENTRE, Box, Panel, Place, Viewer, edges
from game.ui.toolkit.effects import Effects
from game.ui.toolkit.presses import HURRY
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import Column, EvenRow, Row, Widget, brass_button, button, hug, note
from sprites import theme

_ALL_SHOWN: Final = 60.0
_TELLING: Final = 1.5
_FIREWORKS: Final = 7
_BETWEEN_FIREWORKS: Final = 0.45
_SKIPPING: Final = frozenset({Action.CONFIRM, Action.BACK, Action.PAUSE, Action.RELEASE, Action.BOX_PRESS})
_TURNING: Final = {Action.UP: -1, Action.LESS: -1, Action.DOWN: 1, Action.MORE: 1}
_READING_SECONDS: Final = 6.0
_WORDED: Final = 4
_PLATE: Final = (440, 150)


class EndingScreen(Screen, Generic[G]):
    """One viewer gets the summary's full cards. Several each get a small one at their edge, round its middle."""

    card_width = 1040
    indoors = True

    def __init__(self, summary: Summary[G]) -> None:
        super().__init__(summary.app, viewers_of(summary.app, summary.match))
        self.summary = summary
        self.match = summary.match
        self._effects = Effects()
        self._pages: dict[str, int] = {}
        self._lanes: dict[int, Place] = {}
        self._revision: object = None
        self._fired = 0
        self._cheered = 0.0
        self._to_honour = {player: gain.achievements for player, gain in self.match.gains.items() if gain.achievements}
        summary.elapsed = _ALL_SHOWN if self.app.settings.reduced_motion else 0.0
        if not self.counting:
            self._celebrate()

    @property
    def counting(self) -> bool:
        return self.summary.counting

    # Time.

    def update(self, dt: float) -> None:
        super().update(dt)
        self._show_until(self.summary.elapsed + dt * self.app.settings.speed)
        self._effects.update(dt)
        self.app.audio.set_music("results")
        if self.counting:
            return
        self._cheered += dt
        if self.at_edges and self.summary.won and self.summary.confetti:
            self._fire()
        if self._cheered > self.summary.before_honours and self.app.screens.top is self:
            self._honour()

    def settle(self) -> None:
        super().settle()
        self._show_until(_ALL_SHOWN)
        self._effects.particles.clear()

    def _show_until(self, seconds: float) -> None:
        summary, counting, counted = self.summary, self.counting, self.summary.counted
        summary.elapsed = seconds
        if counting and not self.counting:
            self._celebrate()
        elif summary.counted > counted:
            summary.mark_step(self._effects, self.describe)

    def _celebrate(self) -> None:
        app, summary = self.app, self.summary
        summary.refresh()
        for viewer in self.viewers:
            viewer.focus = summary.options()[0].key
        app.audio.play("victory" if summary.won else "defeat")
        if summary.won or len(self.match.seats) > 1:
            app.boxes.cheer("winner", summary.colour)
        if summary.won and summary.confetti:
            app.devices.rumble(app.source, 0.7, 0.5)
            if not self.at_edges:
                colours = summary.colour, theme.GOLD, theme.TEXT
                self._effects.particles.confetti(app.stage.box.w, app.stage.box.h, colours)

    def _fire(self) -> None:
        """Confetti falls toward one side, so a table gets fireworks."""
        if self._fired < min(_FIREWORKS, self._cheered / _BETWEEN_FIREWORKS):
            colour, centre = (self.summary.colour, theme.GOLD)[self._fired % 2], self.app.stage.box.centre
            self._effects.particles.burst(centre, colour, 60, 1000)
            self._effects.particles.ring(centre, colour, 420)
            self._fired += 1

    def _honour(self) -> bool:
        """Award the achievements, once. Returns whether that opened a card: at the edges they are notes instead."""
        gains, self._to_honour = self._to_honour, {}
        if gains and self.at_edges:
            self.app.audio.play("society")
            return False
        for player, earned in reversed(gains.items()):
            announce(self.app, earned, self.match.seats_and_company[player].short_name, self.viewer)
        return bool(gains)

    def arrange(self) -> None:
        if self._revision != (revision := self.app.store.people.revision):
            self._revision = revision
            self.summary.refresh()
        if self.at_edges:
            self._lanes = self._share_edges()
        for viewer in self.viewers:
            viewer.names = names_of(self.match.state.players, self.match.seats, bool(self.match.extras.company))
            if self.at_edges and viewer.player is not None:
                viewer.area = self._lanes[viewer.player]
                viewer.depth = viewer.area.inside.h

    def _share_edges(self) -> dict[int, Place]:
        """Where two share a long side, the short sides leave them more of it."""
        people, seats = {viewer.player for viewer in self.viewers}, self.match.seats_and_company
        spots = {
            player: SeatSpot(seat.side, seat.half)
            for player, seat in enumerate(seats)
            if player in people or self.summary.rival_plate(player)
        }
        crowded = len({spot.side for spot in spots.values()}) < len(spots)
        deepest = self.lane_depths if crowded else (480, 480)
        depths = [deepest[spot.side % 2] if player in people else _PLATE[1] for player, spot in spots.items()]
        return dict(zip(spots, edges.lanes(self.app.stage.box, [*spots.values()], depths), strict=True))

    # Describing.

    def describe(self) -> list[Panel]:
        return [*self._scenery_panels(), *self._staged(self._own_panels())]

    def _staged(self, cards: list[Panel]) -> list[Panel]:
        """The cards, with the confetti and whatever is in the middle of a table."""
        confetti = self.maker.live("confetti")
        confetti.add(*self._effects.marks(self.app.settings.reduced_motion))
        if not self.at_edges:
            return [*cards, confetti] if len(self.summary.widths) == 1 else [confetti, *cards]
        layers = Layers(self, Viewer(names=self.viewer.names))
        self.summary.draw_middle(layers, _free_middle(self.app.stage.box, cards), self._lanes)
        plates = [
            hug(layers.maker.panel(f"block{player}", lane), plate, _PLATE[0], (CENTRE, 1.0))
            for player, lane in self._lanes.items()
            if (plate := self.summary.rival_plate(player))
        ]
        return layers.around(confetti, *plates, *cards)

    def compose(self, viewer: Viewer) -> list[Panel]:
        if self.at_edges:
            return [self._edge_card(viewer)]
        # Once the verdict is told, the cards are laid out only once a glance, while the ships go on moving.
        moment = self.app.glance if self.summary.since_verdict > _TELLING else None
        make = partial(self._full_cards, viewer)
        layers, cards = make() if moment is None else self.maker.cached("cards", (moment, viewer.focus), make)
        return layers.around(*cards)

    def _full_cards(self, viewer: Viewer) -> tuple[Layers, list[Panel]]:
        summary, layers = self.summary, Layers(self, viewer)
        first, *others = summary.cards(layers, layers.apart("ways", self._foot(), not self.counting))
        if not others:
            return layers, [self.card(viewer, first, summary.widths[0])]
        return layers, card_pair(self, viewer, (first, others[0]), (summary.widths[0], summary.widths[1]))

    def _edge_card(self, viewer: Viewer) -> Panel:
        summary, page = self.summary, self._page(viewer)
        facts = viewer.area, viewer.focus, page, summary.counted, self.counting, self._revision
        content = partial(edge_card, summary, viewer.player or 0, page, partial(self._turn_page, viewer, 1))
        return self.entering(copy(self.maker.of(viewer).cached("card", facts, lambda: self.card(viewer, content()))))

    def _page(self, viewer: Viewer) -> int:
        """The notes on a card turn by themselves until their reader turns them."""
        by_time = 0 if self.app.settings.reduced_motion else int(self._cheered / _READING_SECONDS)
        return self._pages.get(viewer.key, by_time)

    def _turn_page(self, viewer: Viewer, step: int) -> None:
        self._pages[viewer.key] = self._page(viewer) + step

    def _foot(self) -> Widget:
        first, *others = self.summary.options()
        options = [brass_button(first.key, first.label, first.act)]
        corner = None
        if len(others) >= _WORDED:  # The last, which is the way home, is then only its icon.
            home = others.pop()
            corner = button(home.key, "", home.act, home.icon)
        options += [button(option.key, option.label, option.act, option.icon) for option in others]
        half = len(options) // 2
        upper, lower = EvenRow(*options[:half], gap=4), Row(EvenRow(*options[half:], gap=4).growing(), corner, gap=4)
        return Column(upper, lower, note(join(" ", self.summary.caveats()), theme.WARNING), gap=4)

    def prompts(self) -> list[Prompt]:
        if self.counting:
            return [Prompt(Action.CONFIRM, _("Skip"))]
        return [*super().prompts()[:2], Prompt(Action.BACK, self.summary.exit_label)]

    # Acting.

    def meaning(self) -> Hashable:
        return HURRY if self.counting else super().meaning()

    def handle(self, intent: Intent) -> None:
        if self.counting:
            if intent.action in _SKIPPING:
                self._show_until(_ALL_SHOWN)
        elif self.at_edges and intent.action in _TURNING:
            self._turn_page(self.viewer_for(intent.source), _TURNING[intent.action])
            self.app.audio.play("adjust")
        elif not (intent.action in _SKIPPING and self._honour()):
            super().handle(intent)

    def back(self) -> None:
        self.summary.leave()


def _free_middle(stage: Box, cards: Sequence[Panel]) -> Box:
    """A box round the middle of the stage that ends at the nearest cards."""
    reach = [stage.h / 2, stage.w / 2]
    for card in cards:
        axis = card.place.turns % 2
        reach[axis] = min(reach[axis], stage[3 - axis] / 2 - card.area.h)
    return Box.around(stage.centre, 2 * reach[1], 2 * reach[0])
