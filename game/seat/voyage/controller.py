"""One seat on the map: the chosen step and its amount, the flight being planned, and the sketch."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, cast

from game.match.faces import faces
from game.match.flow import Hinted, Moved, News, Undone
from game.match.sketchbook import Sketchbook
from game.rules.board import BODIES, NOWHERE, SPOT_NAMED
from game.rules.core import Event
from game.rules.moves import FLIGHTS, Move
from game.rules.planner import Forecast
from game.rules.sketch import Call
from game.rules.voyage_events import TurnBegan
from game.seat.commands import Command
from game.seat.context import SeatContext
from game.seat.controller import SeatController
from game.seat.steps import Figure, Offer, Step, Survey, confirmation, figure, said_profiles
from game.seat.view import Chart, Mode
from game.seat.voyage import planner, profiles, sketch
from game.seat.voyage.destinations import DestinationFinder, Destinations, of_a_plan
from game.seat.voyage.foresight import TOO_LATE, Arrival, Danger, Foresight, V
from game.seat.voyage.map import chart_of, with_routes
from game.seat.voyage.plan import FlightPlan
from game.seat.voyage.summary import TIME_PASSES, Listing, VoyageSummary
from game.text import Line, Translator, Words, _, join, name
from game.text import voyage as words


@dataclass(frozen=True)
class Menu(Generic[V]):
    """What one game's seat is made of."""

    steps: Callable[["VoyageSeat[V]"], list[Step]]
    likely: Callable[[list[Step], Move | None], Step]
    """The step to offer, given the player's last move in this turn."""
    step_for: Callable[[Move], tuple[str, int | None]]
    """The key of the step that makes a move, and the amount to set it to."""
    favourites: Callable[[V, int], list[int]]
    """Where a player is likely to want to fly, best first."""
    danger: Callable[[V, FlightPlan], Danger | None]
    """Whether a flight would end the player's game."""
    in_words: Callable[[Sequence[Move]], list[Words]]
    log_line: Callable[[V, Event], Line | None]
    progress: Callable[[V], Words]
    listings: Callable[[V, int, Mapping[int, V]], tuple[Listing, ...]]
    """Takes the reader, and for some bodies the position in which they would arrive there."""
    summarise: Callable[[V, Sequence[Event]], VoyageSummary]
    foresight: Foresight[V] | None
    """Without it there are no sketches, and the planner says only when a flight ends."""
    own_ends: Callable[[V], list[tuple[int, int]]] = lambda state: []
    """Each player whose own THE END is early, and its field."""


class VoyageSeat(SeatController[V]):
    def __init__(self, context: SeatContext[V], player: int, menu: Menu[V]) -> None:
        super().__init__(context, player)
        self.menu = menu
        self._row = [BODIES.index(world.key) for world in menu.listings(self.state, player, {})]
        self.step = ""
        """The chosen step's key; "" leaves it to the likely one."""
        self.amounts: dict[str, int] = {}
        self.plan: FlightPlan | None = None
        self.planning = False
        self.replans = 0
        """How often the clock has replaced the flight in hand."""
        self.sketchbook: Sketchbook[V] = context.match.sketchbooks[player]
        self.sketching = False
        """Whether the player's commands go to the sketch, and not to the game."""
        self._last_move: Move | None = None
        self._passed_over: set[str] = set()
        self._backing_out = False
        """Back has just closed something. One more may be meant for the same, so it must not undo at once."""
        self._asked_for_a_hex = False
        self._finder = DestinationFinder()
        self._destinations: tuple[object, Destinations] = None, Destinations()
        self._was_to_move = player == self.state.turn
        self.start_over()

    @property
    def position(self) -> V:
        """What the steps are for: the game's, or the last stop of the sketch while that is open."""
        return self.sketchbook.position if self.sketching else self.state

    @property
    def foresight(self) -> Foresight[V] | None:
        return self.menu.foresight if self.context.settings.forecasts and self.seat.human else None

    @property
    def open_plan(self) -> FlightPlan | None:
        return self.plan if self.planning else None

    @property
    def wants_a_hex(self) -> bool:
        """By choice, and not just because a ship was dropped on an empty one."""
        plan = self.open_plan
        return plan is not None and plan.free and (self._asked_for_a_hex or not plan.assisted)

    @property
    def can_plan(self) -> bool:
        """Whether the player has a ship under way and the game has begun."""
        if self.state.turn < 0 or self.player not in self.state.track.order:
            return False
        return any(isinstance(event, TurnBegan) for event in self.context.match.history)

    @property
    def _takes_back(self) -> bool:
        """With nothing to undo in this turn, Back goes on to the player's own last flight."""
        match = self.context.match
        return match.kept and not match.can_undo and match.last_flier == self.player

    # Following the game.

    def _follow(self, news: News[V]) -> None:
        turn_has_come = self.player == self.state.turn and not self._was_to_move
        self._was_to_move = self.player == self.state.turn
        if self.sketching and (turn_has_come or not self.sketchbook.calls):
            self.sketching = False
            self.plan, self.planning = None, False
        match news:
            case Hinted():
                if self.player == self.state.turn and news.hint.moves:
                    self.close_sketch()
                    self.line_up(news.hint.moves[0])
            case Moved() if news.move == self.state.timeout and not news.turn_ended:
                self._overrun()
            case Moved() if self.sketching:
                self._plan_again()
            case Moved():
                if news.turn_ended and self.player == self.state.turn:
                    self.planning = False
                self.start_over(None if news.turn_ended else news.move)
            case Undone():
                self.start_over()

    def start_over(self, last_move: Move | None = None) -> None:
        """The position or the settings have changed. What the sketch has next is put in hand."""
        if self.sketching and not self.foresight:
            self.close_sketch()
        self.step, self.amounts = "", {}
        self._last_move = last_move
        self._passed_over = self._passed_over if last_move else set()
        self._backing_out = False
        self._plan_again()
        if self.foresight and not self.sketching and self.can_plan and (move := self.sketchbook.next_move):
            self._put_in_hand(*(("fly", None) if move.verb in FLIGHTS else self.menu.step_for(move)))

    def _put_in_hand(self, step: str, amount: int | None) -> None:
        self.step, self.amounts = step, {} if amount is None else {step: amount}

    def _overrun(self) -> None:
        could_fly = self.plan is not None and not self.plan.why_not
        stands = self._plan_again()
        if could_fly and not stands and self.planning and self.player == self.state.turn:
            self.replans += 1
            self.refuse(_("That flight no longer fits before your THE END, so another is lined up."))

    def _plan_again(self) -> bool:
        """Returns whether the very same flight is still lined up."""
        self._revision += 1
        old = self.plan
        self.plan = self._fresh_plan() if old and self.seat.human else None
        self.planning = self.planning and self.plan is not None
        return old is not None and self.plan is not None and self.plan.carry_over(old)

    def _fresh_plan(self) -> FlightPlan | None:
        if not self.can_plan or (self.sketching and not self.sketchbook.has_room):
            return None
        state, favourites = self.position, self.menu.favourites(self.position, self.player)
        if self.sketching:
            return FlightPlan(state.copy(), True, favourites)
        future = state.copy() if self.player == state.turn else state.foresee(self.player)
        if future.over:
            return None
        plan = FlightPlan(future, self.context.settings.forecasts, favourites)
        if self.foresight and (flight := self.sketchbook.next_flight):
            plan.adopt(flight)
        return plan

    # Sketching.

    def open_sketch(self) -> None:
        self.sketching = True
        self.planning = False
        self.plan = None if self.sketchbook.legs else self.plan
        self.start_over()

    def close_sketch(self) -> None:
        if self.sketching:
            self.sketching = False
            self._sketch_changed()

    def _jot(self, move: Move) -> None:
        self.sketchbook.add(move)
        self.sound("adjust")
        if move.verb in FLIGHTS:
            self._sketch_changed()
        else:
            self.start_over(move)

    def _wipe_sketch(self) -> None:
        self.sketchbook.wipe()
        self.close_sketch()

    def _rub_out(self) -> None:
        self.sketching = self.sketchbook.rub_out()
        self.sound("undo")
        self._sketch_changed()
        self._backing_out = not self.sketching

    def _sketch_changed(self) -> None:
        self.plan, self.planning = None, False
        self.start_over()

    @property
    def shown_calls(self) -> Sequence[Call]:
        """A closed sketch is shown in its player's turn, and while they plan."""
        looking = (self.moving or self.planning) and not self.sketchbook.blank
        return self.sketchbook.calls if self.foresight and (self.sketching or looking) else ()

    def sketch(self) -> list[Sequence[Figure]]:
        def stop(call: Call) -> Sequence[Figure]:
            if self.foresight is None or self.context.is_too_late(call.arrived):
                return [TOO_LATE]
            return self.foresight.at_a_stop(self.state, self.player, call)

        return [(sketch.heading(call, leg), *stop(call)) for leg, call in enumerate(self.shown_calls)]

    # What is on offer.

    def _in_hand(self) -> Hashable:
        plan = self.open_plan
        return self.foresight, (plan, plan.move, plan.body, plan.way) if plan else (self.step, *self.amounts.items())

    @property
    def mode(self) -> Mode:
        usual = super().mode
        return usual if usual != "turn" else "planner" if self.planning else "sketch" if self.sketching else usual

    def _make_offer(self) -> Offer | None:
        if plan := self.open_plan:
            return self._plan_offer(plan)
        if self.sketching:
            acts = sketch.Acts(self._jot, self.close_sketch, self._wipe_sketch)
            steps = sketch.while_sketching(self.menu.steps(self), self.sketchbook, acts)
        elif self.moving:
            steps = self.menu.steps(self)
            steps = sketch.with_a_way_in(steps, self.open_sketch) if self.foresight and self.can_plan else steps
        else:
            return None
        chosen = next((step for step in steps if step.key == self.step), None)
        open_steps = [step for step in steps if step.key not in self._passed_over]
        return Offer(steps, chosen or self.menu.likely(open_steps, self._last_move))

    def _plan_offer(self, plan: FlightPlan) -> Offer:
        fly = self.fly if self.moving and not self.sketching else None
        offer = planner.offer(plan, self._row, fly, self._adjust_plan, self._awaits)
        if self.sketching:
            sketch.make_a_jotting(offer.chosen, self.fly)
        elif self.foresight and not self.moving and self.player != self.state.turn:
            sketch.make_a_way_in(offer.chosen, self.open_sketch)
        if plan.assisted and (danger := self.menu.danger(self.state, plan)):
            offer.chosen.words, offer.chosen.figures, offer.chosen.alarm = danger.warning, (), True
        return offer

    def _awaits(self, way: Forecast) -> Arrival:
        if self.context.is_too_late(way.future):
            return Arrival(["end"], [TOO_LATE])
        if self.foresight is None:
            return Arrival()
        return self.foresight.awaits(self.context, self.player, way)

    def _labels(self, offer: Offer) -> dict[str, Words]:
        if plan := self.open_plan:
            return {"adjust": _("Wait"), "other": planner.other_label(plan), "back": _("Back")}
        amount = _("Class") if offer.chosen.unit == "first-class" else _("Amount")
        can_fly = self.can_plan and (not self.sketching or self.sketchbook.has_room)
        back = _("Undo") if self.sketching or self.context.match.can_undo or self._takes_back else ""
        return {
            "adjust": amount if offer.chosen.adjust else "",
            "other": _("Plan flight") if can_fly else "",
            "back": _("Back") if self.sketching and self.sketchbook.blank else back,
        }

    def move_step(self, move: Move, key: str, icon: str, label: Words, headline: Words, about: Words) -> Step:
        """A step that makes one move, and says why not if it cannot."""
        reason, play = self.position.why_not(move), partial(self.play, move)
        return Step(key, icon, label, headline, "", label, play, why_not=reason and _(reason), about=about, move=move)

    def fly_step(self) -> Step:
        possible = any(move.verb in FLIGHTS for move in self.position.legal_moves())
        return planner.fly_step(self.plan_flight, possible)

    def status(self) -> Figure:
        playback = self.context.playback
        if len(self.state.players) == 1 or (playback.busy and isinstance(playback.seen[-1], TIME_PASSES)):
            return figure("time", _("Time {time}", time=playback.shown.now), "gold")
        return super().status()

    def destinations(self) -> Destinations:
        """The same object for as long as nothing has changed."""
        facts = self.offer(), self.state.turn
        if self._destinations[0] != facts:
            self._destinations = facts, self._find_destinations(facts[0])
        return self._destinations[1]

    def _find_destinations(self, offer: Offer | None) -> Destinations:
        if plan := self.open_plan:
            return of_a_plan(plan, None if self.question else offer)
        if offer and (move := offer.chosen.move) and move.verb == "start":
            return Destinations(chosen=BODIES.index(move.name), open=True)
        is_open = self.can_plan and not (self.question or self.context.halt)
        forecasts = offer and self.moving and self.can_plan and self.context.settings.forecasts and not self.sketching
        return Destinations(self._finder.arrivals_in_a_turn(self.state) if forecasts else {}, open=is_open)

    def survey(self, state: V, say: Translator, own: bool) -> Survey:
        """What is the same for several seats or languages is worked out once."""
        playback, for_now = self.context.playback, self.context.for_now
        ways, portraits = self.destinations() if own else Destinations(), tuple(faces(self.context.match.seats))
        told = for_now("summary", lambda: self.menu.summarise(state, playback.seen))
        list_worlds = partial(self.menu.listings, state, self.player, cast(Mapping[int, V], ways.futures))
        listings = list_worlds() if ways.futures else for_now(("listings", self.player), list_worlds)

        def shared() -> Survey:
            players = profiles.players(told, portraits, dict(self.menu.own_ends(state)))
            elections = profiles.elections(state, [*playback.seen, *playback.foretold], playback.busy)
            return Survey(*(said_profiles(say, each) for each in (players, (), profiles.notices(told), elections)))

        here = state.body_on(state.ships[self.player]) if state.turn == self.player else NOWHERE
        worlds = said_profiles(say, profiles.worlds(listings, ways, here))
        return for_now(("survey", say, portraits), shared)._replace(worlds=worlds)

    def chart(self, state: V, say: Translator, own: bool) -> Chart:
        chart = self.context.for_now(("chart", say), lambda: chart_of(state, say))
        return with_routes(chart, state, say, self.player, self.shown_calls, self.open_plan) if own else chart

    def log(self, state: V, events: Sequence[Event]) -> Iterator[Line]:
        return words.log(state, events, self.menu.log_line)

    def progress(self, state: V) -> Words:
        return self.menu.progress(state)

    def in_words(self, moves: Sequence[Move]) -> Words:
        return join(" · ", self.menu.in_words(moves))

    # Acting.

    def _obey(self, command: Command) -> None:
        offer = self.offer()
        if command.verb == "confirm" and offer and offer.chosen.act and not (offer.chosen.why_not or self.planning):
            before = offer.steps[: offer.steps.index(offer.chosen)]
            self._passed_over |= {step.key for step in before if step.final and not step.why_not}
        self._backing_out = command.verb == "back" and self._backing_out
        closing = command.verb == "back" and bool(self.question or self.planning)
        super()._obey(command)
        self._backing_out |= closing

    def _carry_out(self, command: Command) -> None:
        plan, offer = self.open_plan, self.offer()
        if command.verb == "select":
            self._select(command.key)
        elif command.verb == "aim" and command.key in SPOT_NAMED:
            self.plan_flight()
            if self.plan and SPOT_NAMED[command.key] < self.plan.state.destinations:
                self.plan.pick_spot(SPOT_NAMED[command.key])
        elif command.verb == "other":
            self.sound("focus")
            plan.other() if plan else self.plan_flight()
        elif command.verb == "back" and plan:
            self.sound("back")
            self.planning, self.step = False, "fly"
        elif command.verb == "back" and offer:
            self._go_back()

    def choose_world(self, world: str) -> None:
        """A touch on a world of the exchange."""
        if not self.question:
            self.plan_flight()
            if (plan := self.open_plan) and not plan.assisted and BODIES.index(world) in plan.bodies:
                plan.pick_body(BODIES.index(world))
            else:
                self.send(Command("select", world))

    def _select(self, key: str) -> None:
        plan, offer = self.open_plan, self.offer()
        if offer is None or all(step.key != key for step in offer.steps):
            return
        self._asked_for_a_hex = key == planner.ANY_HEX
        if plan is None:
            self.step = key
        elif key == planner.ANY_HEX:
            plan.pick_spot(plan.spot)
        else:
            plan.pick_body(BODIES.index(key))

    def _go_back(self) -> None:
        undo = self._rub_out if self.sketching else self.context.offer_take_back if self._takes_back else self.undo
        has_something = not self.sketchbook.blank if self.sketching else self._takes_back or self.context.match.can_undo
        if not (self._backing_out and self.moving and has_something):
            undo()
            return
        last = next(iter(self.log(self.state, self.context.match.history)), None)
        what = _("Take back the last flight") if self._takes_back else last.text if last else ""
        self.ask(confirmation("undo", _("Undo your last move?"), "" if self.sketching else what, _("Undo"), undo))

    def _adjust_plan(self, change: int) -> None:
        if self.plan and not self.plan.adjust(change):
            self.sound("refuse")

    def line_up(self, move: Move) -> None:
        """Put a move in hand, so that confirming makes it."""
        if move.verb in FLIGHTS:
            self.plan_flight(move)
        else:
            self.planning = False
            self._put_in_hand(*self.menu.step_for(move))

    def plan_flight(self, move: Move | None = None) -> None:
        """Open the planner, with this flight lined up if one is given."""
        self._asked_for_a_hex &= self.planning
        self.plan = self.plan or self._fresh_plan()
        self.planning = self.plan is not None
        if self.plan and move:
            self.plan.adopt(move)

    def fly(self) -> None:
        """Make the flight that is lined up, after asking if it is a dangerous one; or add it to the open sketch."""
        plan = self.plan
        if plan is None:
            return
        depart = partial(self._depart, plan)
        if self.sketching:
            self._jot(plan.move)
        elif danger := self.menu.danger(self.state, plan):
            self.ask(confirmation("danger", danger.question, danger.warning, _("Fly"), depart, advice=danger.remedy))
        elif favor := plan.unasked_favor:
            warning = _("There is no other way to get there. The favor is then used up.")
            self.ask(confirmation("use-favor", _("Use {favor}?", favor=name(favor)), warning, _("Fly"), depart))
        else:
            depart()

    def _depart(self, plan: FlightPlan) -> None:
        self._require_the_turn()
        # Dropped first, or it would be carried over into the next turn.
        self.plan = None
        self.play(plan.move)
