"""The steps that Passengers adds: delivering, boarding, and using the favor in hand."""

from functools import partial

from game.rules.board import ASTEROID, BODIES, NOWHERE, SPOT_NAMED, WORLDS
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, favors, passengers
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import BOARD, DELIVER, RETURN, SPECULATIONS
from game.rules.plutocracy.trade import NOT_ON_A_PLANET
from game.seat.plutocracy.alchemy import AlchemyQuestion
from game.seat.plutocracy.steps import seat_outcome, units_step
from game.seat.steps import Question, Step, change
from game.seat.voyage.controller import VoyageSeat
from game.text import _, join, money, name
from game.text.rules_reference import FAVOR_TEXTS


def passenger_steps(turn: VoyageSeat[Plutocracy]) -> list[Step]:
    """Delivering, or else boarding: with a passenger on board only the one can apply, and without only the other."""
    state = turn.position
    words = _("A ship carries one passenger. Delivering them earns a favor of your choice, with the coins on it.")
    if not state.why_not(DELIVER):
        step = turn.move_step(DELIVER, "deliver", "passenger", _("Deliver"), _("Deliver your passenger"), words)
        step.words = (
            _("Use or return your favor first, to take another.")
            if state.favors[state.mover]
            else _("Then choose a favor: it costs {sum}, less the coins on it.", sum=money(passengers.favor_fee(state)))
        )
        step.act = partial(
            turn.ask, Question("favor", _("Choose a favor"), partial(_favors_on_display, turn), _advised(turn))
        )
        return [step]
    if state.here not in WORLDS or state.passengers[state.mover] != NOWHERE or state.waiting[state.here] == NOWHERE:
        return []
    bound_for = name(BODIES[state.waiting[state.here]])
    step = turn.move_step(
        BOARD, "board", "passenger", _("Board"), _("Take the passenger for {body}", body=bound_for), words
    )
    step.words = _("A new passenger is drawn, so this cannot be undone.")
    step.final = True
    return [step]


def _advised(turn: VoyageSeat[Plutocracy]) -> str:
    """The answer that a hint or the sketch has lined up."""
    moves = [*(turn.flow.hint.moves[:1] if turn.flow.hint else ()), turn.sketchbook.next_move]
    return next((move.name for move in moves if move and move.verb == "deliver"), "")


def _favors_on_display(turn: VoyageSeat[Plutocracy]) -> list[Step]:
    state, steps = turn.state, []
    terms = _("You take the coins on it, and put 1 S€ on each of the others.")
    for favor in sorted(state.display, key=t.FAVORS.index):
        move, headline = Move("deliver", favor), join(" · ", (_("Choose a favor"), name(favor)))
        step = turn.move_step(move, favor, favor, "", headline, FAVOR_TEXTS[favor] + " " + terms)
        step.title, step.words, step.verb = name(favor), FAVOR_TEXTS[favor], _("Take")
        if not step.why_not:
            before, after = state.money[turn.player], state.after(move).money[turn.player]
            step.label = ("−" if after < before else "+") + money(abs(after - before))
        steps.append(step)
    without = turn.move_step(DELIVER, "none", "close", _("None"), _("Deliver without a favor"), terms)
    without.verb = _("Deliver")
    if steps and all(step.why_not for step in steps):
        without.words = steps[0].why_not or ""
    return [*steps, without]


def favor_steps(turn: VoyageSeat[Plutocracy]) -> list[Step]:
    favor = turn.position.favors[turn.player]
    if favor is None:
        return []
    words = _("It goes back on display unused, and your hand is free for another.")
    give_back = turn.move_step(
        RETURN, "return", "give-back", _("Give back"), _("Give back {favor}", favor=name(favor)), words
    )
    give_back.words = words
    step = _use(turn, favor)
    step.key, step.label = "favor", _("Favor")
    needs_a_planet = step.why_not == _(NOT_ON_A_PLANET)
    return [give_back] if needs_a_planet else [step, give_back]


def _plan_with_cut(turn: VoyageSeat[Plutocracy]) -> None:
    turn.plan_flight()
    if plan := turn.plan:
        cut = (way.move for way in plan.ways.get(plan.body, ()) if way.move.number < 0)
        turn.plan_flight(next(cut, None))


def _plan_jump(turn: VoyageSeat[Plutocracy]) -> None:
    jumps = turn.position.jumps()
    onto_it = [jump for jump in jumps if turn.position.body_on(SPOT_NAMED[jump.name]) == ASTEROID]
    turn.plan_flight(next(iter(onto_it or jumps), None))


def _use(turn: VoyageSeat[Plutocracy], favor: str) -> Step:
    state, player, text = turn.position, turn.player, FAVOR_TEXTS[favor]
    if favor == "speculation":
        step, move = units_step(turn, SPECULATIONS, "favor", favor, name(favor), text)
        step.verb = _("Roll")
        if not step.why_not:
            step.headline = _(
                "Sell {count} {resource} by dice", count=move.number, resource=name(t.RESOURCES[t.DEMANDS[state.here]])
            )
            step.words = _(
                "{low} to {high}; the market pays {sum}.",
                low=move.number,
                high=money(move.number * t.DIE),
                sum=money(move.number * state.demand[state.here]),
            )
        return step
    step = Step(favor, favor, name(favor), name(favor), text, _("Use"), about=text)
    if favor == "alchemy":
        step.act = lambda: turn.ask(AlchemyQuestion(turn))
        step.why_not = None if favors.alchemies(state) else _("Alchemy needs three units on board.")
    elif favor == "hyper-drive":
        step.act, step.verb = partial(_plan_with_cut, turn), _("Plan")
        step.words = _("Cuts up to {count} from one flight. The planner offers it.", count=state.most_cut(player))
    elif favor == "astro-jump":
        step.act, step.verb = partial(_plan_jump, turn), _("Plan")
    else:
        move = Move(favor)
        step = turn.move_step(move, favor, favor, _("Use"), name(favor), text)
        step.words = text
        if not step.why_not:
            future = state.after(move)
            if favor == "subsidy":
                step.figures = [change("coin", state.money[player], future.money[player])]
            elif favor == "election-fraud":
                step.figures = [change("councilor", state.councilors[player], future.councilors[player])]
            elif favor == "lobbyism":
                step.headline, step.figures = _("Take a seat for free"), [seat_outcome(turn, state, future)]
            elif future.here != NOWHERE:
                step.words = _("Act as though you were on {body}.", body=name(BODIES[future.here]))
    return step
