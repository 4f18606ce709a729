"""Every seat's input in a voyage, and which of them an intent belongs to."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Final, Generic, cast

from controllers.intents import Action, Device, Intent
from game.match.flow import Hinted, Moved, News
from game.match.seats import Seat
from game.rules.board import BODIES, NOWHERE, SPOTS
from game.rules.core import Event
from game.rules.voyage_events import TurnBegan
from game.text.message import _
from game.text.names import say
from game.ui.board.voyage.board import Highlights, V, VoyageBoard
from game.ui.board.voyage.caption import Caption
from game.ui.board.voyage.courses import Course, course_of
from game.ui.board.voyage.itinerary import Itinerary
from game.ui.board.voyage.liveries import colour_of
from game.ui.board.voyage.seat_areas import SeatArea
from game.ui.play.gate import Gate
from game.ui.play.plutocracy.menu import MENU
from game.ui.play.voyage import docks
from game.ui.play.voyage.edge import Edge
from game.ui.play.voyage.pointing import MapPointing
from game.ui.play.voyage.sketch_view import itinerary_of, sketched_courses
from game.ui.play.voyage.turn_input import Menu, TurnInput
from game.ui.toolkit.focus import POINTING
from game.ui.toolkit.panel import Control, Icon, Item, Panel, Word
from game.ui.toolkit.presses import HURRY
from game.ui.toolkit.prompts import Prompt
from sprites import theme

_DOUBLE_PRESS: Final = 1.0


class VoyageInputs(Generic[V]):
    def __init__(
        self, gate: Gate[V], board: VoyageBoard[V], menu: Menu[V] | None = None, upright: bool = False
    ) -> None:
        menu = menu or cast(Any, MENU)
        self._app = gate.app
        self._gate = gate
        self._flow = gate.flow
        self._board = board
        self._menu = menu
        self.turns = [TurnInput(player, gate, menu, upright) for player in range(len(gate.flow.match.seats))]
        self._edges = [Edge(board, turn) for turn in self.turns]
        self._pointing = MapPointing(gate, board, self.turns, lambda player: self._edges[player].note_touch())
        self._hint_unread = False
        """The hint's words stand on the map until the mover's next press."""
        self._hint_courses: list[Course] = []
        self._box_pressed = -_DOUBLE_PRESS
        self._planned_for = self._what_plans_depend_on()
        gate.flow.observers.append(self._observe)
        board.director.listeners.append(self._call_to_turn)

    @property
    def edges(self) -> list[Edge[V]]:
        """Those with a dock. There are none on the couch."""
        layout = self._board.layout
        return [edge for edge in self._edges if layout.table and layout.docks[edge.player]]

    def edge_of(self, player: int) -> Edge[V]:
        return self._edges[player]

    @property
    def onlookers(self) -> list[tuple[int, Seat, SeatArea]]:
        """The company of a lesson at a table. They are numbered after the players."""
        first, company = len(self.turns), self._flow.match.extras.company
        placed = zip(company, self._board.layout.stations[first:], strict=False)
        return [(number, seat, station) for number, (seat, station) in enumerate(placed, first)]

    @property
    def mover(self) -> TurnInput[V]:
        """The first seat's, while nobody is to move."""
        return self.turns[max(0, self._flow.state.turn)]

    def _observe(self, news: News[V]) -> None:
        screens = self._app.screens
        if isinstance(news, Hinted):
            self._hint_unread = True
            self._hint_courses = course_of(self._flow.state, news.hint.moves, theme.GOLD)
        elif isinstance(news, Moved) and screens.top.answers_to:
            # The clock has moved, and the card's question may no longer stand.
            screens.close(screens.top)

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
        staging.close_ups = not self._board.layout.table and not any(
            turn.planning or turn.sketching for turn in self.turns
        )
        staging.touched = self._pointing.touching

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
        mover = self.mover
        if not mover.moving or (offer := mover.offer()) is None:
            return HURRY
        return mover.player, offer.chosen.key, mover.planning, mover.sketching, mover.replans

    def let_go(self) -> None:
        self._pointing.forget()

    def handle(self, intent: Intent) -> bool:
        if intent.action is not Action.HOVER and self.mover.seat.accepts(intent.source):
            self._hint_unread = False
        if intent.action in POINTING:
            at_an_edge = any(edge.point(intent) for edge in self.edges)
            return at_an_edge or self._pointing.handle(intent, self._waiting_on(intent.source))
        waiting, asked = self._waiting_on(intent.source), self._app.screens.top.answers_to
        if intent.action is Action.BOX_PRESS and not asked:
            if self._flow.person_to_move and self._gate.admits_box(intent.source):
                self._box_press()
        elif (edge := self._edge_of(intent.source, waiting)) and edge.press(intent.action):
            pass
        elif waiting:
            waiting.press(intent.action)
        elif not asked and self._gate.admits(intent):
            self.mover.press(intent.action)
        return True

    def _edge_of(self, source: Device, waiting: TurnInput[V] | None) -> Edge[V] | None:
        """Of several people who share a device, it is with the mover, or with whoever has something open."""
        theirs = [edge for edge in self.edges if edge.turn is waiting or edge.turn.seat.accepts(source)]
        return max(theirs, key=lambda edge: (edge.turn is (waiting or self.mover), edge.drawer.open), default=None)

    def _waiting_on(self, source: Device) -> TurnInput[V] | None:
        """The input of a player who is not to move and has this device to themselves."""
        if (seat := self._flow.match.seat) and seat.accepts(source):
            return None
        return next((turn for turn in self.turns if turn.seat.device and turn.seat.accepts(source)), None)

    def _box_press(self) -> None:
        """As on a chess clock. The second half of a double press falls in the quiet second after the first."""
        early = self._app.now - self._box_pressed < _DOUBLE_PRESS
        self._box_pressed = self._app.now
        if early or not self.mover.can_plan:
            return
        self._gate.cut_short()
        if not self._gate.acting:
            return
        self.mover.close_sketch()
        if self.mover.planning:
            self.mover.fly()
        else:
            self.mover.plan_flight()
            self._app.notify(_("No flight is lined up. Pick one, then press the button again."), icon="box")

    def may_press(self, control: Control, intent: Intent) -> bool:
        turn = self.turns[control.owner or 0]
        self._app.viewer.side = turn.side
        self._edges[turn.player].note_touch()
        if turn.player != self._flow.state.turn:
            return True
        self._hint_unread = False
        return not control.plays or self._gate.admits(intent)

    def highlights(self) -> Highlights:
        covered = [edge.player for edge in self.edges if edge.drawer.open or edge.asked]
        cards = [card for turn in self._mover_first if turn.player not in covered and (card := self._itinerary(turn))]
        rows = [row.box for edge in self.edges if edge.player not in covered and (row := edge.second_row)]
        with self._gate.addressing(self._flow.state.turn):
            caption = self._hint_caption()
            return self._in_hand()._replace(caption=caption, drawers=covered, itineraries=cards, dock_rows=rows)

    @property
    def _mover_first(self) -> list[TurnInput[V]]:
        return sorted(self.turns, key=lambda turn: turn is not self.mover)

    def _itinerary(self, turn: TurnInput[V]) -> Itinerary | None:
        if turn.foresight is None or (offer := turn.offer()) is None:
            return None
        docked = self._board.layout.table or turn.moving
        with self._gate.addressing(turn.player):
            make = partial(itinerary_of, turn, docked)
            return self._board.staging.maker.cached(("itinerary", turn.player), (offer, docked), make)

    def _in_hand(self) -> Highlights:
        state, mover = self._flow.state, self.mover
        courses = self._hint_courses[:] if self._flow.hint else []
        notes: dict[int, list[Item]] = {}
        for turn in sorted(self.turns, key=lambda turn: turn is mover):
            courses += sketched_courses(turn)
            if turn.sketching and not turn.moving:
                notes[turn.player] = [Icon("sketch")]
            if plan := turn.open_plan:
                colour = colour_of(state, turn.player)
                moving = turn.moving
                courses.append(
                    Course(theme.DANGER if plan.why_not else colour, plan.spot, plan.forecast, plan.assisted and moving)
                )
                if (way := plan.forecast) and not moving:
                    pictured = way.body != NOWHERE and plan.assisted and not self._board.layout.staged
                    goal = f"@{BODIES[way.body]}" if pictured else "fly"
                    notes[turn.player] = [Icon(goal), Word(str(way.arrival), colour)]
        any_hex = any(plan.free for turn in self.turns if (plan := turn.open_plan))
        offer = mover.offer() if mover.moving else None
        if offer and (plan := mover.open_plan):
            arrival = plan.forecast and plan.forecast.arrival
            return Highlights(courses, plan.move, arrival, SPOTS[plan.spot].body, notes, any_hex)
        move = offer.chosen.move if offer and not mover.sketching else None
        if move and move.verb == "start":
            body = BODIES.index(move.name)
            return Highlights([Course(colour_of(state, mover.player), state.spot_of(body), None)], move, body=body)
        return Highlights(courses, move, notes=notes, any_hex=any_hex)

    def panels(self, perform: Callable[[Intent], object]) -> list[Panel]:
        board, mover = self._board, self.mover
        if not board.layout.table:
            return board.behind_curtain(docks.panels(board, mover))
        edges = sorted(self.edges, key=lambda edge: edge.turn is mover)
        return board.behind_curtain(panel for edge in edges for panel in edge.panels(perform))

    def _hint_caption(self) -> Caption | None:
        hint = self._flow.hint
        if self._flow.hint_pending:
            return Caption("hint", _("Looking for a good move…"))
        if hint is None or not self._hint_unread:
            return None
        # The reason is for the whole turn, and may speak of a move that has now been made.
        return Caption("hint", " · ".join(self._menu.in_words(hint.moves)), "" if hint.begun else say(hint.reason))

    def prompts(self) -> list[Prompt]:
        return [] if self._board.layout.table else docks.prompts_for(self.mover, self._board.layout.staged)
