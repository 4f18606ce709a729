"""One line on why the advisor's moves make sense, from facts that the player can check on the table."""

from game.opponents.empire.search import spending_plans
from game.rules.core import GAME_OVER
from game.rules.empire import Empire, Phase, cards
from game.rules.empire.forecast import move_odds
from game.rules.moves import Move
from game.rules.words import N_, Problem

_RESEARCH = {
    cards.CAPITAL_SHIPS: N_("Research {technology}: the harder systems need a strength above 3."),
    cards.STARBASES: N_("Research {technology}: distant systems are worth 2 or 3 points each."),
    cards.ROBOTS: N_("Research {technology}: a cheap point, and a strike no longer takes all your income."),
    cards.DEFENSES: N_("Research {technology}: a point, and invasions succeed less often."),
    cards.TELEVISION: N_("Research {technology}: a point, and revolts succeed less often."),
    cards.DIPLOMACY: N_("Research {technology}: a point, and next round’s attack cannot fail."),
    cards.COMMERCE: N_("Research {technology}: a cheap point, and spare metal turns into wealth."),
    cards.BANKING: N_("Research {technology}: the dearer technologies cost more than a store of 3 holds."),
}


def reason(state: Empire, moves: list[Move]) -> Problem:
    if not moves:
        return Problem(GAME_OVER if state.over else N_("There is nothing to decide right now."))
    return _for_attack(state, moves[0]) if state.phase is Phase.ATTACK else _for_spending(state, moves)


def _for_attack(state: Empire, move: Move) -> Problem:
    if move.verb == "pass":
        odds = [move_odds(state, other) for other in state.legal_moves() if other != move]
        if not odds:
            return Problem(N_("Pass: no system is within reach."))
        if max(odds) == 1:
            return Problem(N_("Pass: a new system now would not improve your prospects."))
        return Problem(
            N_("Pass: your best odds are {percent}%, and a failed attack costs strength."),
            percent=round(100 * max(odds)),
        )
    percent = round(100 * move_odds(state, move))
    if move.verb == "explore":
        if state.diplomacy:
            return Problem(N_("Explore: Diplomacy wins whatever you find, this round only."))
        if move.name == cards.DISTANT:
            return Problem(N_("Explore a distant system for 2 or 3 points (odds {percent}%)."), percent=percent)
        if not state.military:
            return Problem(N_("Explore: you have no strength to lose (odds {percent}%)."), percent=percent)
        return Problem(N_("Explore a near system to grow your empire (odds {percent}%)."), percent=percent)
    system = cards.SYSTEMS[move.name]
    if state.diplomacy:
        return Problem(N_("Take {system}: Diplomacy wins it without a roll, this round only."), system=move.name)
    if state.unaligned == (move.name,) and cards.STARBASES in state.technologies and state.pile(cards.DISTANT):
        template = N_("Attack {system}: it bars the way to the distant systems (odds {percent}%).")
    elif system.wealth:
        template = N_("Attack {system} for more wealth every round (odds {percent}%).")
    elif system.metal:
        template = N_("Attack {system} for more metal every round (odds {percent}%).")
    else:
        template = N_("Attack {system} to add it to your score (odds {percent}%).")
    return Problem(template, system=move.name, percent=percent)


def _for_spending(state: Empire, moves: list[Move]) -> Problem:
    names = {move.verb: move.name for move in moves}
    if "research" in names:
        technology = names["research"]
        if "trade" in names and "build" in names:
            template = N_("Trade first, to help pay for both strength and {technology}.")
        elif names.get("trade") == cards.WEALTH:
            template = N_("Trade spare metal for wealth, and research {technology} with it.")
        elif "build" in names:
            template = N_("Research {technology} and build strength: you can afford both.")
        elif state.round == cards.ROUNDS:
            template = N_("Research {technology}: it scores a point, and leftover wealth does not.")
        else:
            template = _RESEARCH[technology]
        return Problem(template, technology=technology)
    if "build" in names:
        if "trade" in names:
            return Problem(N_("Trade, then build: each step of strength adds 1 to your attack rolls."))
        return Problem(N_("Build: each step of strength adds 1 to your attack rolls."))
    if names.get("trade") == cards.WEALTH:
        return Problem(N_("Trade spare metal for wealth, which pays for technologies."))
    if "trade" in names:
        return Problem(N_("Trade spare wealth for metal, which pays for strength."))
    if len(spending_plans(state)) == 1:
        return Problem(N_("End the round: there is nothing you can buy."))
    if state.round == cards.ROUNDS:
        return Problem(N_("End the round: nothing you can buy adds to your score."))
    return Problem(N_("Save up: your wealth buys something better in a later round."))
