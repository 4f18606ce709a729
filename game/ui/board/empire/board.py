"""The board of Micro Space Empire: the star map behind a camera, and the panels around it."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.match.seats import Seat
from game.rules.core import Event
from game.rules.empire import Empire, cards, events, forecast
from game.rules.moves import Move
from game.seat.players import names_of
from game.text import Line, _
from game.text import empire as words
from game.text.empire import STORES
from game.ui.app.context import Context
from game.ui.board.empire import labels, panels, starmap
from game.ui.board.empire.layout import EmpireLayout, lay_out
from game.ui.board.empire.par import Par
from game.ui.board.empire.scenes import EmpireScene
from game.ui.board.empire.scoreboard import score_breakdown
from game.ui.board.empire.selection import Selection
from game.ui.board.staging import Staging
from game.ui.toolkit import Panel, Place, ease, lerp, prompts
from game.ui.toolkit.widgets import Child


class EmpireBoard:
    def __init__(
        self,
        context: Context,
        state: Empire,
        history: Sequence[Event],
        seat: Seat,
        seed: int,
        daily: bool,
        strip: float = 0,
        yardstick: Par | None = None,
        reviewed: bool = False,
    ) -> None:
        """The seed lays out the stars. A strip of this height is left free above the board.

        In a game that is `reviewed`, so is the calendar's place.
        """
        self._strip = strip
        self._par = yardstick or Par()
        self._reviewed = reviewed
        self._context = context
        self._seat = seat
        self._title = _("Daily challenge") if daily else _("Score")
        frame, layout = self._lay_out()
        self.facing = frame.turns
        self.staging = Staging(context, layout.map, frame.part(layout.map))
        self.scene = EmpireScene(self.staging, state, history, seed, frame, layout)
        self.director = self.scene.director
        self._fit()

    def _lay_out(self) -> tuple[Place, EmpireLayout]:
        frame = Place(self._context.stage.box, self._seat.side if self._context.preferences.table else 0)
        room = frame.inside.cut_bottom(prompts.HEIGHT)[1].cut_top(self._strip_in(frame))[1]
        return frame, lay_out(room, self._reviewed)

    @property
    def strip(self) -> Place:
        """The room that was left free above the board."""
        return self.scene.frame.part(self.scene.frame.inside.cut_top(self._strip_in(self.scene.frame))[0])

    def _strip_in(self, frame: Place) -> float:
        """The strip is twice as deep along a short edge."""
        return self._strip * (2 if frame.turns % 2 else 1)

    def _fit(self) -> None:
        """Follow the window and the seat. The world is the upright map, so the camera turns it to the player."""
        names = names_of(self.scene.state.players, [self._seat])
        self.staging.viewers.follow_one(names, self._seat, self._context.preferences.table)
        frame, layout = self._lay_out()
        if frame != self.scene.frame:
            self.scene.frame, self.scene.layout, self.facing = frame, layout, frame.turns
            self.staging.camera.frame(layout.map, frame.part(layout.map))

    def update(self, dt: float) -> None:
        self._fit()
        self.staging.update(dt)
        self.staging.camera.update(self.staging.touched)
        starmap.leave_trails(self.scene)

    def arrange(self, selection: Selection | None) -> None:
        self._fit()
        self.staging.glides.aim("score", self._score)

    @property
    def _score(self) -> int:
        return self.staging.maker.cached("total", self.scene.state, lambda: self.scene.state.breakdown().total)

    def panels(self, selection: Selection | None) -> list[Panel]:
        scene, maker = self.scene, self.staging.maker
        score = round(self.staging.glides.value("score", self._score)), self._title, self._par.words
        event_card = self._event_card()
        facts = scene.frame, scene.state, selection, tuple(map(scene.stock, STORES))
        return [
            *starmap.panels(scene, selection),
            *labels.panels(scene, selection, [*event_card, *self.staging.banner_panels(self.facing)]),
            self.staging.board_effects(),
            self.staging.shades([scene.frame.part(scene.frame.inside.cut_bottom(prompts.HEIGHT)[0]).box]),
            *self._faded_in_a_close_up(maker.cached("panels", facts, partial(self._panels, selection))),
            maker.kept("score", scene.frame.part(scene.layout.score), panels.draw_score, *score),
            *event_card,
        ]

    def _faded_in_a_close_up(self, panels: list[Panel]) -> list[Panel]:
        """A close-up has the screen to itself, but for the stores, the score and the dock."""
        left = 1 - labels.closeness(self.scene)
        kept = [panel if panel.name.rpartition("/")[2] in STORES else panel.faded(left) for panel in panels]
        return [panel for panel in kept if panel.alpha > 0]

    def _panels(self, selection: Selection | None) -> list[Panel]:
        maker, state, place, layout = self.staging.maker, self.scene.state, self.scene.frame.part, self.scene.layout
        kept, preview = maker.kept, selection.preview if selection else state
        past = tuple(event.card for event in self.director.seen if isinstance(event, events.CardDrawn))
        calendar = kept("calendar", place(layout.calendar), panels.draw_calendar, state.year, state.round, past)
        heading = kept("events", place(layout.events), panels.draw_heading, _("Events to come"))
        tree = kept("tree", place(layout.tree), panels.draw_branches, layout, state.technologies)
        stores = [
            kept(store, place(layout.store(store)), panels.draw_store, store, self.scene.stock(store), state, preview)
            for store in STORES
        ]
        # Whatever takes the whole position lies on a panel without marks, so that the others can be kept.
        targets = maker.panel("targets", self.scene.frame)
        rows = *self._events(preview, targets), *self._technologies(selection, targets)
        return [*[calendar] * (not self._reviewed), heading, tree, *stores, *rows, targets]

    def _events(self, preview: Empire, targets: Panel) -> Iterator[Panel]:
        kept, robots = self.staging.maker.kept, cards.ROBOTS in preview.technologies
        now, then = ({each.event: each for each in forecast.outlook(state)} for state in (self.scene.state, preview))
        for card in cards.EVENTS:
            targets.topic(box := self.scene.layout.event(card), partial(words.about_event, preview, card))
            if card in then:
                yield kept(card, self.scene.frame.part(box), panels.draw_event, then[card], now[card].danger, robots)
            else:
                yield kept(card, self.scene.frame.part(box), panels.draw_past_event, card)

    def _technologies(self, selection: Selection | None, targets: Panel) -> Iterator[Panel]:
        kept, state = self.staging.maker.kept, self.scene.state
        for key in cards.TECHNOLOGIES:
            move, box, marks = Move("research", key), self.scene.layout.technology(key), (False, False, False)
            if selection:
                selection.offer(targets, f"technology/{key}", box, move)
                marks = not state.why_not(move), selection.move == move, selection.hinted == move
            yield kept(key, self.scene.frame.part(box), panels.draw_technology, key, state.technologies, *marks)

    def _event_card(self) -> list[Panel]:
        """The event that was drawn, dealt from its row in the list to the middle of the map."""
        event, share = self.director.event, self.director.progress(events.CardDrawn)
        if not isinstance(event, events.CardDrawn) or share is None:
            return []
        frame, layout = self.scene.frame, self.scene.layout
        way = 1.0 if self.staging.reduced_motion else ease(share * 5)
        centre = frame.to_stage(lerp(layout.event(event.card).centre, layout.map.centre, 0.5 + way / 2))
        room = Place.around((0, 0), *layout.map[2:], self.facing)
        card = self.staging.maker.kept("event-card", room, panels.draw_card, event)
        return [card.moved(centre, ease(min(share * 7, (1 - share) * 10)))]

    def music(self) -> tuple[str, float]:
        state = self.scene.state
        return "empire", 1.0 if state.year == 2 and not state.held else (state.round / cards.ROUNDS) ** 2

    def log(self) -> Iterator[Line]:
        return filter(None, map(words.log_line, reversed(self.director.seen)))

    def standing(self) -> Child:
        return score_breakdown(self.scene.state, len(self.scene.state.breakdown()))
