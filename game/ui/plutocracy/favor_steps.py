"""The steps that Passengers adds: delivering, boarding, and using the favor in hand."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.rules.board import BODIES, NOWHERE, WORLDS
from game.rules.moves import Move
from game.rules.plutocracy import favors, passengers
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import BOARD, DELIVER, RETURN, SPECULATIONS
from game.ui.i18n import _
from game.ui.names import money, name
from game.ui.play.dock import Step
from game.ui.plutocracy.favor_cards import AlchemyCard, FavorChoice
from game.ui.plutocracy.steps import after, change, move_step, seat_outcome, units_step
from game.ui.rules_text import FAVOR_TEXTS
from game.ui.voyage.desk import Desk

if TYPE_CHECKING:
    from game.ui.plutocracy.screen import PlutocracyScreen


def passenger_steps(screen: PlutocracyScreen) -> list[Step]:
    """Delivering, or else boarding: with a passenger on board only the one can apply, and without only the other."""
    state = screen.state
    words = _("A ship carries one passenger. Delivering them earns a favor of your choice, with the coins on it.")
    if not state.why_not(DELIVER):
        step = move_step(screen, DELIVER, "deliver", "passenger", _("Deliver"), _("Deliver your passenger"), words)
        step.detail = (
            _("Use or return your favor first, to take another.")
            if state.favors[state.mover]
            else _("Then choose a favor: it costs {sum}, less the coins on it.", sum=money(passengers.favor_fee(state)))
        )
        step.act = lambda: screen.ask_mover(FavorChoice(screen))
        return [step]
    if state.here not in WORLDS:
        return []
    bound_for = name(BODIES[state.waiting[state.here]])
    step = move_step(
        screen, BOARD, "board", "passenger", _("Board"), _("Take the passenger for {body}", body=bound_for), words
    )
    step.detail = _("A new passenger is drawn, so this cannot be undone.")
    return [step]


def favor_steps(screen: PlutocracyScreen, desk: Desk) -> list[Step]:
    favor = screen.state.favors[desk.player]
    if favor is None:
        return []
    words = _("It goes back on display unused, and your hand is free for another.")
    give_back = move_step(screen, RETURN, "return", "undo", _("Return"), _("Return {favor}", favor=name(favor)), words)
    give_back.detail = words
    step = _use(screen, desk, favor)
    step.key, step.label = "favor", _("Favor")
    return [step, give_back]


def _use(screen: PlutocracyScreen, desk: Desk, favor: str) -> Step:
    state, player, text = screen.state, desk.player, _(FAVOR_TEXTS[favor])
    if favor == "speculation":
        step, move = units_step(screen, desk, SPECULATIONS, "favor", favor, name(favor), text)
        step.verb = _("Roll")
        if not step.why_not:
            step.headline = _(
                "Sell {count} {resource} by dice", count=move.number, resource=name(t.RESOURCES[t.DEMANDS[state.here]])
            )
            step.detail = _(
                "{low} to {high}; the market pays {sum}.",
                low=move.number,
                high=money(move.number * t.DIE),
                sum=money(move.number * state.demand[state.here]),
            )
        return step
    step = Step(favor, favor, name(favor), name(favor), text, _("Use"), about=text)
    if favor == "alchemy":
        step.act = lambda: screen.ask_mover(AlchemyCard(screen))
        step.why_not = None if favors.alchemies(state) else _("Alchemy needs three units on board.")
    elif favor == "hyper-drive":
        step.act, step.verb = partial(screen.open_planner, desk), _("Plan")
        step.detail = _("Cuts up to {count} from one flight. The planner offers it.", count=state.most_cut(player))
    elif favor == "astro-jump":
        step.act, step.verb = partial(screen.plan_jump, desk), _("Plan")
    else:
        move = Move(favor)
        step = move_step(screen, move, favor, favor, _("Use"), name(favor), text)
        step.detail = text
        if not step.why_not:
            future = after(state, move)
            if favor == "subsidy":
                step.detail = change("coin", state.money[player], future.money[player])
            elif favor == "election-fraud":
                step.detail = change("councilor", state.councilors[player], future.councilors[player])
            elif favor == "lobbyism":
                step.headline, step.detail = _("Take a seat for free"), seat_outcome(state, future)
            elif future.here != NOWHERE:
                step.detail = _("Act as though you were on {body}.", body=name(BODIES[future.here]))
    return step
