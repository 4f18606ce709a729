"""One seat's intents, turned into moves: the chosen step, its amount, and the flight being planned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final, Generic, TypeVar

from controllers.intents import DIRECTIONS, Action
from game.match.flow import Hinted, Moved, News, Undone
from game.match.sketchbook import Sketchbook
from game.rules.board import BODIES
from game.rules.moves import FLIGHTS, Move
from game.rules.voyage import Voyage
from game.rules.voyage_events import TurnBegan
from game.text.message import Words, _
from game.text.names import name
from game.ui.app.dialog import question
from game.ui.hud.dock import Offer, Step
from game.ui.hud.pages import Page
from game.ui.play.gate import Gate
from game.ui.play.second_thoughts import offer_take_back
from game.ui.play.voyage import sketch_steps
from game.ui.play.voyage.foresight import Danger, Foresight
from game.ui.play.voyage.plan import Plan
from game.ui.play.voyage.plan_steps import ANY_HEX, plan_offer
from game.ui.play.voyage.steering import bodies_in_a_row, steer
from game.ui.toolkit.focus import SIDEWAYS, STEPS
from game.ui.toolkit.legacy_speech import speaking
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.viewer import Viewer

V = TypeVar("V", bound=Voyage)

_ADJUSTING: Final = {**STEPS, Action.DOWN: -1, Action.UP: 1}


@dataclass(frozen=True)
class Menu(Generic[V]):
    """What one game's turn is made of."""

    steps: Callable[["TurnInput[V]"], list[Step]]
    likely: Callable[[list[Step], Move | None], Step]
    """The step to offer, given the player's last move in this turn."""
    step_for: Callable[[Move], tuple[str, int | None]]
    """The key of the step that makes a move, and the amount to set it to."""
    favourites: Callable[[V, int], list[int]]
    """Where a player is likely to want to fly, best first."""
    danger: Callable[[V, Plan], Danger | None]
    """Whether a flight would end the player's game."""
    in_words: Callable[[Sequence[Move]], list[str]]
    pages: Callable[[V, int], list[Page]]
    """What a player can look up at their edge of a table."""
    foresight: Foresight[V] | None = None
    """Without it there are no sketches, and the planner says only when a flight ends."""


class TurnInput(Generic[V]):
    def __init__(self, player: int, gate: Gate[V], menu: Menu[V], upright: bool = False) -> None:
        """An `upright` one is laid out for the couch, also at a table."""
        self.player = player
        self.gate = gate
        self.seat = gate.flow.match.seats[player]
        self.step = ""
        """The chosen step's key; "" leaves it to the likely one."""
        self.amounts: dict[str, int] = {}
        self.plan: Plan | None = None
        self.planning = False
        self.replans = 0
        """How often the clock has replaced the flight in hand."""
        self._app = gate.app
        self.menu = menu
        self._upright = upright
        self._last_move: Move | None = None
        self._asked_for_a_hex = False
        self._revision = 0
        self.sketchbook: Sketchbook[V] = gate.flow.match.sketchbooks[player]
        self.sketching = False
        """Whether the player's presses go to the sketch, and not to the game."""
        self._was_to_move = player == self.state.turn
        self._maker = PanelMaker(gate.app, "turn", Viewer())
        gate.flow.observers.append(self._observe)
        self.start_over()

    @property
    def state(self) -> V:
        return self.gate.flow.state

    @property
    def position(self) -> V:
        """What the steps are for: the game's, or the last stop of the sketch while that is open."""
        return self.sketchbook.position if self.sketching else self.state

    @property
    def foresight(self) -> Foresight[V] | None:
        return self.menu.foresight if self._app.settings.forecasts and self.seat.human else None

    @property
    def moving(self) -> bool:
        return self.gate.is_moving(self.player)

    @property
    def at_table(self) -> bool:
        return self._app.preferences.table and not self._upright

    @property
    def side(self) -> int:
        return self.seat.side if self.at_table else 0

    @property
    def open_plan(self) -> Plan | None:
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
        return any(isinstance(event, TurnBegan) for event in self.gate.flow.match.history)

    @property
    def takes_back(self) -> bool:
        """With nothing to undo in this turn, Back goes on to the player's own last flight."""
        match = self.gate.flow.match
        return match.kept and not match.can_undo and match.last_flier == self.player

    # Following the game.

    def _observe(self, news: News[V]) -> None:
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
        self._plan_again()
        if move := self._sketched_move():
            self.step, amount = ("fly", None) if move.verb in FLIGHTS else self.menu.step_for(move)
            self.amounts = {} if amount is None else {self.step: amount}

    def _sketched_move(self) -> Move | None:
        return self.sketchbook.next_move if self.foresight and not self.sketching and self.can_plan else None

    def _overrun(self) -> None:
        could_fly = self.plan is not None and not self.plan.why_not
        stands = self._plan_again()
        if could_fly and not stands and self.planning and self.player == self.state.turn:
            self.replans += 1
            with self.gate.addressing(self.player):
                self._app.refuse(_("That flight no longer fits before your THE END, so another is lined up."))

    def _plan_again(self) -> bool:
        """Returns whether the very same flight is still lined up."""
        self._revision += 1
        old = self.plan
        self.plan = self._fresh_plan() if old and self.seat.human else None
        self.planning = self.planning and self.plan is not None
        return old is not None and self.plan is not None and self.plan.carry_over(old)

    def _fresh_plan(self) -> Plan | None:
        if not self.can_plan:
            return None
        state = self.position
        if self.sketching:
            return (
                Plan(state.copy(), True, self.menu.favourites(state, self.player)) if self.sketchbook.has_room else None
            )
        future = state.copy() if self.player == state.turn else state.foresee(self.player)
        if future.over:
            return None
        plan = Plan(future, self._app.settings.forecasts, self.menu.favourites(state, self.player))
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

    def jot(self, move: Move) -> None:
        self.sketchbook.add(move)
        self._app.audio.play("adjust")
        if move.verb in FLIGHTS:
            self._sketch_changed()
        else:
            self.start_over(move)

    def wipe_sketch(self) -> None:
        self.sketchbook.wipe()
        self.close_sketch()

    def _rub_out(self) -> None:
        self.sketching = self.sketchbook.rub_out()
        self._app.audio.play("undo")
        self._sketch_changed()

    def _sketch_changed(self) -> None:
        self.plan, self.planning = None, False
        self.start_over()

    def line_up(self, move: Move) -> None:
        """Put a move in hand, so that confirming makes it."""
        if move.verb in FLIGHTS:
            self.plan_flight(move)
            return
        self.planning = False
        self.step, amount = self.menu.step_for(move)
        self.amounts = {} if amount is None else {self.step: amount}

    # What is on offer.

    def offer(self) -> Offer | None:
        plan = self.open_plan
        in_hand = (plan.move, plan.body, plan.way) if plan else (self.step, dict(self.amounts))
        facts = (self._revision, self.moving, self.foresight, self.at_table, self.side, plan, in_hand)
        with speaking(self.seat.language if self.at_table else ""):
            return self._maker.cached("offer", facts, self._make_offer)

    def _make_offer(self) -> Offer | None:
        if plan := self.open_plan:
            return self._plan_offer(plan)
        if self.sketching:
            steps = sketch_steps.while_sketching(self.menu.steps(self), self.sketchbook, self._sketch_acts)
        elif self.moving:
            steps = self.menu.steps(self)
            if self.foresight and self.can_plan:
                steps = sketch_steps.with_a_way_in(steps, self.open_sketch)
        else:
            return None
        chosen = next((step for step in steps if step.key == self.step), None)
        return Offer(steps, chosen or self.menu.likely(steps, self._last_move))

    @property
    def _sketch_acts(self) -> sketch_steps.Acts:
        return sketch_steps.Acts(self.jot, self.close_sketch, self.wipe_sketch)

    def _plan_offer(self, plan: Plan) -> Offer:
        fly = self.fly if self.moving and not self.sketching else None
        roomy = not self.at_table and not self._app.settings.large_text
        awaits = partial(self.foresight.awaits, self.state, self.player) if self.foresight else None
        offer = plan_offer(plan, bodies_in_a_row(plan, self.side), fly, self._adjust_plan, roomy, awaits)
        if self.sketching:
            sketch_steps.make_a_jotting(offer.chosen, self.fly)
        elif self.foresight and not self.moving and self.player != self.state.turn:
            sketch_steps.make_a_way_in(offer.chosen, self.open_sketch)
        if plan.assisted and (danger := self.menu.danger(self.state, plan)):
            offer.chosen.detail = danger.warning
            offer.chosen.alarm = True
        return offer

    def move_step(self, move: Move, key: str, icon: str, label: Words, headline: Words, about: Words) -> Step:
        """A step that makes one move, and says why not if it cannot."""
        reason = self.position.why_not(move)
        play = partial(self.gate.play, move)
        return Step(key, icon, label, headline, "", label, play, why_not=reason and _(reason), about=about, move=move)

    def fly_step(self) -> Step:
        possible = any(move.verb in FLIGHTS for move in self.position.legal_moves())
        return Step(
            "fly",
            "fly",
            _("Fly"),
            _("Fly, and end your turn"),
            _("Pick a destination on the map."),
            _("Plan"),
            self.plan_flight,
            why_not=None if possible else _("No flight fits before THE END."),
            about=_(
                "Every turn ends with a flight. Its time moves your disk on, and whoever is furthest behind acts next."
            ),
        )

    # Acting.

    def press(self, action: Action) -> None:
        offer, audio = self.offer(), self._app.audio
        if offer is None:
            if action is Action.CONFIRM and self.gate.director.busy:
                self.gate.director.skip_scene()
            elif action is not Action.BACK:
                self.plan_flight()
        elif action is Action.CONFIRM:
            self._confirm(offer.chosen)
        elif action in _ADJUSTING and not (self.planning and action in DIRECTIONS):
            if offer.chosen.adjust:
                audio.play("adjust")
                offer.chosen.adjust(_ADJUSTING[action])
        elif plan := self.open_plan:
            self._press_in_planner(plan, action)
        elif action is Action.BACK and self.sketching:
            self._rub_out()
        elif action is Action.BACK and self.takes_back:
            offer_take_back(self.gate)
        elif action is Action.BACK:
            self.gate.undo()
        elif action is Action.OTHER:
            self.plan_flight()
            audio.play("focus")
        elif action in SIDEWAYS:
            self.step = offer.beside(SIDEWAYS[action]).key
            audio.play("focus")

    def _confirm(self, step: Step) -> None:
        if step.act is None:
            self.gate.director.skip_scene()
        elif step.why_not:
            self._app.refuse(step.why_not)
        else:
            step.act()

    def _press_in_planner(self, plan: Plan, action: Action) -> None:
        if action is Action.BACK:
            self.planning = False
            self.step = "fly"
        elif action is Action.OTHER:
            plan.other()
        elif action in DIRECTIONS:
            steer(plan, action, self.side)
        self._app.audio.play("back" if action is Action.BACK else "focus")

    def _adjust_plan(self, change: int) -> None:
        if self.plan and not self.plan.adjust(change):
            self._app.audio.play("refuse")

    def select(self, key: str) -> None:
        """A pointer's choice of a tab. The Fly tab has nothing to show, so it opens the planner at once."""
        self._asked_for_a_hex = key == ANY_HEX
        if (plan := self.open_plan) and key == ANY_HEX:
            plan.pick_spot(plan.spot)
        elif plan:
            plan.pick_body(BODIES.index(key))
        elif key == "fly" and not self.fly_step().why_not and (self.sketchbook.has_room or not self.sketching):
            self.plan_flight()
        else:
            self.step = key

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
        if plan.why_not:
            self._app.refuse(_(plan.why_not))
        elif self.sketching:
            self.jot(plan.move)
        elif danger := self.menu.danger(self.state, plan):
            words = f"{danger.warning} {danger.remedy}".strip()
            self.ask(danger.question, words, _("Fly"), partial(self._depart, plan))
        elif favor := plan.unasked_favor:
            words = _("There is no other way to get there. The favor is then used up.")
            self.ask(_("Use {favor}?", favor=name(favor)), words, _("Fly"), partial(self._depart, plan))
        else:
            self._depart(plan)

    def _depart(self, plan: Plan) -> None:
        # Dropped first, or it would be carried over into the next turn. A flight that is refused stays lined up.
        self.plan = None
        if not self.gate.play(plan.move):
            self.plan = plan

    def ask(self, title: Words, words: Words, yes: Words, act: Callable[[], object]) -> None:
        self.gate.ask_mover(question(self._app, title, words, yes, act))
