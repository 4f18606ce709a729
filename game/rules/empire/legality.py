"""Which moves are legal, and the reason against each of the others."""

from typing import Final

from game.rules.core import GAME_OVER, NOT_THIS_GAME
from game.rules.empire import cards
from game.rules.empire.cards import EVENTS, PILES, RESOURCES, SYSTEMS, TECHNOLOGIES
from game.rules.empire.position import EmpirePosition, Phase
from game.rules.moves import Move
from game.rules.words import N_

PASS: Final = Move("pass")
BUILD: Final = Move("build")
END: Final = Move("end")
EXPLORATIONS: Final = tuple(Move("explore", pile) for pile in PILES)
TRADES: Final = tuple(Move("trade", resource) for resource in RESOURCES)
RESEARCH: Final = tuple(Move("research", name) for name in TECHNOLOGIES)
ROLLS: Final = tuple(Move("roll", number=face) for face in cards.DIE)
NEEDS_STARBASES: Final = N_("Needs Forward Starbases.")

_DRAWS = {name: Move("draw", name) for name in (*SYSTEMS, *EVENTS)}
_VERBS = {
    Phase.ATTACK: ("explore", "attack", "pass"),
    Phase.EXPLORE: ("draw",),
    Phase.ATTACK_ROLL: ("roll",),
    Phase.BUILD: ("trade", "build", "research", "end"),
    Phase.EVENT: ("draw",),
    Phase.TARGET: ("draw",),
    Phase.DEFENCE_ROLL: ("roll",),
}
_DUE = {
    Phase.ATTACK: N_("First explore, attack or pass."),
    Phase.EXPLORE: N_("A system must be drawn first."),
    Phase.ATTACK_ROLL: N_("The die must be rolled first."),
    Phase.BUILD: N_("Now you can only trade, build, research or end the round."),
    Phase.EVENT: N_("An event must be drawn first."),
    Phase.TARGET: N_("The system that revolts must be drawn first."),
    Phase.DEFENCE_ROLL: N_("The die must be rolled first."),
}
_NOT_DRAWABLE = {
    Phase.EXPLORE: N_("That card is not in the pile being explored."),
    Phase.EVENT: N_("That card is not in the event deck."),
    Phase.TARGET: N_("A revolt hits one of your systems with the lowest resistance."),
}


def legal_moves(state: EmpirePosition) -> list[Move]:
    match state.phase:
        case Phase.ATTACK:
            explorations = [move for move in EXPLORATIONS if not _why_not_explore(state, move.name)]
            return [*explorations, *(Move("attack", name) for name in state.unaligned), PASS]
        case Phase.BUILD:
            moves = [move for move in TRADES if not _why_not_trade(state, move.name)]
            if not _why_not_build(state):
                moves.append(BUILD)
            moves += [move for move in RESEARCH if not _why_not_research(state, move.name)]
            return [*moves, END]
        case Phase.ATTACK_ROLL | Phase.DEFENCE_ROLL:
            return list(ROLLS)
        case Phase.EXPLORE:
            return [_DRAWS[name] for name in state.pile(state.target)]
        case Phase.EVENT:
            return [_DRAWS[name] for name in state.deck]
        case Phase.TARGET:
            return [_DRAWS[name] for name in state.targets(state.event)]
    return []


def why_not(state: EmpirePosition, move: Move) -> str | None:
    if state.over:
        return GAME_OVER
    if move.verb not in _VERBS[state.phase]:
        return _DUE[state.phase] if any(move.verb in verbs for verbs in _VERBS.values()) else NOT_THIS_GAME
    match move.verb:
        case "explore":
            return _why_not_explore(state, move.name) if move.name in PILES else N_("There is no such pile.")
        case "attack":
            return _why_not_attack(state, move.name) if move.name in SYSTEMS else N_("There is no such system.")
        case "trade":
            return _why_not_trade(state, move.name) if move.name in RESOURCES else N_("Trade for metal or wealth.")
        case "build":
            return _why_not_build(state)
        case "research":
            known = move.name in TECHNOLOGIES
            return _why_not_research(state, move.name) if known else N_("There is no such technology.")
        case "roll" if move not in ROLLS:
            return N_("The die shows 1 to 6.")
        case "draw" if move not in legal_moves(state):
            return _NOT_DRAWABLE[state.phase]
    return None


def _why_not_explore(state: EmpirePosition, pile: str) -> str | None:
    if not state.pile(pile):
        return N_("All these systems are explored.")
    return why_locked(state, pile)


def why_locked(state: EmpirePosition, pile: str) -> str | None:
    """What bars the way to a pile, in any phase."""
    if pile == cards.DISTANT and cards.STARBASES not in state.technologies:
        return NEEDS_STARBASES
    if pile == cards.DISTANT and state.unaligned:
        return N_("Conquer every unaligned system first.")
    return None


def _why_not_attack(state: EmpirePosition, system: str) -> str | None:
    if system in state.held:
        return N_("That system is already yours.")
    if system in state.unexplored:
        return N_("That system is not explored yet.")
    return None


def _why_not_trade(state: EmpirePosition, gain: str) -> str | None:
    if cards.COMMERCE not in state.technologies:
        return N_("Needs Interspecies Commerce.")
    if state.traded:
        return N_("You can trade only once a round.")
    if state.built or state.researched:
        return N_("Trading comes before building and research.")
    for_metal = gain == cards.METAL
    if (state.metal if for_metal else state.wealth) >= state.store_limit:
        return N_("That store is full.")
    if (state.wealth if for_metal else state.metal) < cards.TRADE_PRICE:
        return N_("Needs 2 wealth.") if for_metal else N_("Needs 2 metal.")
    return None


def _why_not_build(state: EmpirePosition) -> str | None:
    if state.military >= cards.RAISED_LIMIT:
        return N_("Your military is at full strength.")
    if state.built:
        return N_("You can build only once a round.")
    if state.military >= state.military_limit:
        return N_("Needs Capital Ships.")
    if not state.metal or not state.wealth:
        return N_("Needs 1 metal and 1 wealth.")
    return None


def _why_not_research(state: EmpirePosition, name: str) -> str | None:
    technology = TECHNOLOGIES[name]
    if name in state.technologies:
        return N_("You already have this technology.")
    if technology.needs and technology.needs not in state.technologies:
        return N_("Research the technology before it first.")
    if state.researched:
        return N_("You can research only once a round.")
    if state.wealth < technology.cost:
        return N_("Not enough wealth.")
    return None
