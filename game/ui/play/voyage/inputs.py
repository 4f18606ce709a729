"""The seats of a voyage on screen, and which of them an intent belongs to."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Final, Generic, cast

from controllers.intents import DIRECTIONS, Action, Device, Intent
from game.match.flow import Hinted, News
from game.match.seats import Seat
from game.rules.core import Event
from game.rules.voyage_events import TurnBegan
from game.seat.commands import Command
from game.seat.voyage.controller import Menu, VoyageSeat
from game.seat.voyage.destinations import Destinations
from game.text import _
from game.ui.board.voyage.board import V, VoyageBoard
from game.ui.board.voyage.caption import Caption
from game.ui.board.voyage.courses import Course, course_of
from game.ui.board.voyage.in_hand import Highlights
from game.ui.board.voyage.itinerary import Itinerary
from game.ui.board.voyage.seat_areas import SeatArea
from game.ui.hud import dock
from game.ui.play.gate import Gate
from game.ui.play.voyage import docks, highlights
from game.ui.play.voyage.edge import EdgeDock
from game.ui.play.voyage.pointing import MapPointing
from game.ui.play.voyage.steering import steer
from game.ui.toolkit import Control, Panel
from game.ui.toolkit.focus import POINTING
from game.ui.toolkit.presses import HURRY
from game.ui.toolkit.prompts import Prompt, game_prompts
from sprites import theme

_DOUBLE_PRESS: Final = 1.0


class VoyageInputs(Generic[V]):
    def __init__(self, gate: Gate[V], board: VoyageBoard[V], menu: Menu[V] | None = None) -> None:
        """A `menu` takes the place of the game's own."""
        self._app = gate.app
        self._gate = gate
        self._flow = gate.flow
        self._board = board
        self.turns = cast(list[VoyageSeat[V]], gate.seats)
        for turn in self.turns:
            turn.menu = menu or turn.menu
            turn.start_over()
        self._edges = [EdgeDock(gate, board, turn, partial(self._press, turn)) for turn in self.turns]
        self._pointing = MapPointing(gate, board, self.turns, lambda player: self._edges[player].note_touch())
        self._hint_unread = False
        """The hint's words stand on the map until the mover's next press."""
        self._hint_courses: list[Course] = []
        self._box_pressed = -_DOUBLE_PRESS
        self._planned_for = self._what_plans_depend_on()
        gate.flow.observers.append(self._observe)
        board.director.listeners.append(self._call_to_turn)

    @property
    def edges(self) -> list[EdgeDock[V]]:
        """The edges with a dock. There are none on the couch."""
        layout = self._board.layout
        return [edge for edge in self._edges if layout.table and layout.docks[edge.player]]

    def edge_of(self, player: int) -> EdgeDock[V]:
        return self._edges[player]

    @property
    def onlookers(self) -> list[tuple[int, Seat, SeatArea]]:
        """The company of a lesson at a table. They are numbered after the players."""
        first, company = len(self.turns), self._flow.match.extras.company
        placed = zip(company, self._board.layout.stations[first:], strict=False)
        return [(number, seat, station) for number, (seat, station) in enumerate(placed, first)]

    @property
    def mover(self) -> VoyageSeat[V]:
        """The first seat's, while nobody is to move."""
        return self.turns[max(0, self._flow.state.turn)]

    def _observe(self, news: News[V]) -> None:
        if isinstance(news, Hinted):
            self._hint_unread = True
            self._hint_courses = course_of(self._flow.state, news.hint.moves, theme.GOLD)

    def _call_to_turn(self, event: Event) -> None:
        if isinstance(event, TurnBegan) and (seat := self.turns[event.who].seat).human:
            self._app.devices.rumble(seat.device or self._app.source, 0.35, 0.15)
            self._app.boxes.beep("turn")

    def _what_plans_depend_on(self) -> tuple[bool, ...]:
        return self._app.settings.forecasts, *(turn.seat.human for turn in self.turns)

    def update(self) -> None:
        if self._planned_for != self._what_plans_depend_on():
            self._planned_for = self._what_plans_depend_on()
            for turn in self.turns:
                turn.start_over()
        self._follow_edges()
        staging = self._board.staging
        planning = any(turn.planning or turn.sketching for turn in self._in_sight())
        staging.close_ups = not (self._board.layout.table or planning or (self._flow.hint and self._hint_courses))
        staging.touched = self._pointing.touching

    def _in_sight(self) -> list[VoyageSeat[V]]:
        return [turn for turn in self.turns if self._board.layout.table or not highlights.is_private(turn)]

    def _follow_edges(self) -> None:
        self._app.presses.bystanders = self._is_a_bystanders
        for edge in self.edges:
            edge.update()

    def _is_a_bystanders(self, intent: Intent) -> bool:
        top, at = self._app.screens.top, intent.position
        if (top.overlay and top.pauses) or self._flow.match.over:
            return False
        if at and any(box.holds(at) for _number, _seat, station in self.onlookers for box in station.boxes):
            return True
        waiting = (edge for edge in self.edges if edge.player != self._flow.state.turn)
        return any(edge.covers(at) if at else edge.turn is self._waiting_on(intent.source) for edge in waiting)

    def meaning(self) -> Hashable:
        seat = self.turns[self._gate.awaited.player]
        if not (seat.moving or seat.question) or (offer := seat.offer()) is None:
            return HURRY
        return seat.player, offer.chosen.key, seat.mode, seat.question, seat.replans

    def let_go(self) -> None:
        self._pointing.forget()

    def handle(self, intent: Intent) -> bool:
        if intent.action is not Action.HOVER and self.mover.seat.accepts(intent.source):
            self._hint_unread = False
        if intent.action in POINTING:
            at_an_edge = any(edge.point(intent) for edge in self.edges)
            return at_an_edge or self._pointing.handle(intent, self._waiting_on(intent.source))
        waiting = self._waiting_on(intent.source)
        if intent.action is Action.BOX_PRESS:
            if self._flow.person_to_move and self._gate.admits_box(intent.source):
                self._box_press()
        elif (edge := self._edge_of(intent.source, waiting)) and edge.press(intent.action):
            pass
        elif waiting or self._gate.admits(intent):
            self._press(waiting or self.mover, intent.action)
        return True

    def _press(self, seat: VoyageSeat[V], action: Action) -> None:
        """While a hex is being chosen the directions lead over the map. For a waiting player any button opens it."""
        offer, director = seat.offer(), self._gate.director
        if action is Action.CONFIRM and director.busy and not (offer and offer.chosen.act):
            director.skip_scene()
        elif offer is None:
            if action is not Action.BACK:
                seat.plan_flight()
        elif seat.mode == "planner" and seat.plan and seat.plan.free and action in DIRECTIONS:
            steer(seat.plan, action, self._gate.viewer_of(seat.player).side)
            self._app.audio.play("focus")
        else:
            self._gate.press(seat, action)

    def _edge_of(self, source: Device, waiting: VoyageSeat[V] | None) -> EdgeDock[V] | None:
        """Of several people who share a device, it is with the mover, or with whoever has something open."""
        theirs = [edge for edge in self.edges if edge.turn is waiting or edge.turn.seat.accepts(source)]
        return max(theirs, key=lambda edge: (edge.turn is (waiting or self.mover), edge.drawer.open), default=None)

    def _waiting_on(self, source: Device) -> VoyageSeat[V] | None:
        """The input of a player who is not to move and has this device to themselves."""
        if (seat := self._flow.match.seat) and seat.accepts(source):
            return None
        return next((turn for turn in self.turns if turn.seat.device and turn.seat.accepts(source)), None)

    def _box_press(self) -> None:
        """End the turn, as on a chess clock. A second press within a second does nothing."""
        early = self._app.now - self._box_pressed < _DOUBLE_PRESS
        self._box_pressed = self._app.now
        if early or not self.mover.can_plan:
            return
        self._gate.cut_short()
        if not self._gate.acting:
            return
        self.mover.close_sketch()
        if question := self.mover.question:
            self.mover.refuse(question.title)
        elif self.mover.planning:
            self.mover.send(Command("confirm"))
        else:
            self.mover.plan_flight()
            words = _("No flight is lined up. Pick one, then press the button again.")
            self._app.notify(words, icon="box", to=[self._gate.viewer_of(self.mover.player)])

    def may_press(self, control: Control, intent: Intent) -> bool:
        turn = self.turns[control.owner or 0]
        self._edges[turn.player].note_touch()
        if turn.player != self._flow.state.turn:
            return True
        self._hint_unread = False
        return not control.plays or self._gate.admits(intent)

    def highlights(self) -> Highlights:
        gate, mover = self._gate, self.mover
        covered = [edge.player for edge in self.edges if edge.drawer.open]
        in_sight = self._in_sight()
        seats = sorted((turn for turn in in_sight if turn.player not in covered), key=lambda turn: turn is not mover)
        cards = [card for turn in seats if (card := self._itinerary(turn))]
        rows = [row.box for edge in self.edges if (row := edge.second_row)]
        caption = highlights.advice_caption(gate.choices(gate.awaited)) or self._hint_caption()
        in_hand = highlights.in_hand(in_sight, mover, self._hint_courses if self._flow.hint else ())
        return in_hand._replace(
            caption=caption,
            drawers=covered,
            unfolded=[edge.player for edge in self.edges if edge.unfolded],
            itineraries=cards,
            dock_rows=rows,
            destinations=self._destinations(),
            choose=self._choose,
        )

    def _destinations(self) -> dict[int, Destinations]:
        """The mover comes first, then those who are planning, and then whoever acts next."""
        order = [*self._flow.state.track.order, self._flow.state.turn, *range(len(self.turns))]
        people = [turn for turn in self._in_sight() if turn.seat.human]
        people.sort(key=lambda turn: (not turn.moving, not turn.planning, order.index(turn.player)))
        return {turn.player: turn.destinations() for turn in people}

    def _choose(self, player: int, world: str) -> None:
        self._edges[player].drawer.close()
        self.turns[player].choose_world(world)

    def _itinerary(self, turn: VoyageSeat[V]) -> Itinerary | None:
        choices, docked = self._gate.choices(turn), self._board.layout.table or turn.moving
        if choices is None:
            return None
        make = partial(highlights.itinerary_of, turn, choices, docked, self._board.layout.table)
        return self._board.staging.maker.cached(("itinerary", turn.player), (choices, docked), make)

    def panels(self, perform: Callable[[Intent], object]) -> list[Panel]:
        board, awaited = self._board, self.turns[self._gate.awaited.player]
        if not board.layout.table:
            return board.behind_curtain(docks.couch_panels(self._gate, board, awaited))
        edges = sorted(self.edges, key=lambda edge: edge.turn is awaited)
        return board.behind_curtain(panel for edge in edges for panel in edge.panels(perform))

    def _hint_caption(self) -> Caption | None:
        if self._flow.hint_pending:
            return Caption("hint", _("Looking for a good move…"))
        return Caption("hint", *self.mover.hint()) if self._flow.hint and self._hint_unread else None

    def prompts(self) -> list[Prompt]:
        gate, layout = self._gate, self._board.layout
        if layout.table:
            return []
        choices = gate.choices(gate.awaited) if gate.awaited.moving or gate.context.halt else None
        own = dock.prompts_for(choices) if choices else [Prompt(Action.CONFIRM, _("Skip"))] * gate.director.busy
        return [*own, *game_prompts()]
