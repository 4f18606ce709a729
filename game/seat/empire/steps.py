"""The player's choices in a round, and what the dock says about each."""

from collections.abc import Callable
from fractions import Fraction

from game.rules.empire import Empire, Phase, cards, forecast
from game.rules.empire.cards import HOME, SYSTEMS, TECHNOLOGIES
from game.rules.empire.legality import BUILD, END, EXPLORATIONS, PASS, RESEARCH, TRADES
from game.rules.moves import Move
from game.seat.steps import Figure, Step, change, figure
from game.text import Words, _, join, name
from game.text import empire as words


def groups(state: Empire) -> list[list[Move]]:
    """The moves under each tab of the dock, legal or not."""
    if state.phase is Phase.BUILD:
        return [*([move] for move in TRADES), [BUILD], list(RESEARCH), [END]]
    attacks = [Move("attack", system) for system in state.unaligned]
    return [*([move] for move in EXPLORATIONS), *([attacks] if attacks else []), [PASS]]


def likeliest(state: Empire, moves: list[Move]) -> Move:
    """The move to offer first: the best odds, or a purchase. It is no advice."""
    legal = [move for move in moves if not state.why_not(move)] or moves

    def appeal(move: Move) -> Fraction | float:
        if move.verb in ("explore", "attack"):
            # Without strength a hopeless attack loses nothing.
            return forecast.move_odds(state, move) or (-2 if state.military else 0)
        return {"build": 2 if state.round < cards.ROUNDS else -2, "research": 1, "trade": -2}.get(move.verb, -1)

    return max(legal, key=appeal)


def why_not(state: Empire, move: Move) -> Words | None:
    """The rules' reason, made exact where the screen knows more."""
    reason = state.why_not(move)
    if reason and move.verb == "research" and move.name not in state.technologies and not state.researched:
        card = TECHNOLOGIES[move.name]
        if card.needs and card.needs not in state.technologies:
            return _("It needs {technology}.", technology=name(card.needs))
        if card.cost > state.store_limit:
            return _("Only Interstellar Banking lets you save that much.")
    return _(reason) if reason else None


def step(state: Empire, move: Move, act: Callable[[], object]) -> Step:
    """The dock's entry for a move."""
    made = _describe(state, move)
    made.move = move
    made.act = act
    made.about = about(state, move)[1]
    made.why_not = why_not(state, move)
    return made


def _describe(state: Empire, move: Move) -> Step:
    key, near = move.verb, move.name == cards.NEAR
    match move.verb:
        case "explore":
            label = words.pile_name(move.name)
            odds = words.percent(forecast.move_odds(state, move))
            headline = _("Explore and attack: {odds} to conquer", odds=odds) if not state.why_not(move) else label
            icon = "fly" if near else cards.STARBASES
            return Step(
                f"{key}-{move.name}", icon, label, headline, "", _("Explore"), figures=_hidden(state, move.name)
            )
        case "attack":
            odds = words.percent(chance := forecast.move_odds(state, move))
            headline = _("{system}: {odds} to conquer", system=name(move.name), odds=odds)
            detail = words.roll_needed(state, move.name)
            if state.military and 0 < chance < 1:
                detail = join(" ", (detail, _("Failing costs 1 strength.")))
            return Step(key, "military", _("Attack"), headline, detail, _("Attack"), alarm=not chance)
        case "pass":
            detail = _("You risk no strength, and collect as usual.")
            if state.diplomacy:
                detail = _("Diplomacy works in this round only.")
            return Step(key, "home", _("Pass"), _("Keep the fleet at home"), detail, _("Pass"), alarm=state.diplomacy)
        case "trade":
            metal = move.name == cards.METAL
            label = _("Get metal") if metal else _("Get wealth")
            headline = _("Trade 2 wealth for 1 metal") if metal else _("Trade 2 metal for 1 wealth")
            return Step(f"{key}-{move.name}", move.name, label, headline, "", _("Trade"), figures=_changes(state, move))
        case "build":
            headline = _("Build strength: +1 on every attack roll")
            return Step(key, "military", _("Build"), headline, "", _("Build"), figures=_changes(state, move))
        case "research":
            card = TECHNOLOGIES[move.name]
            headline = _("{technology}: {cost} wealth, 1 point", technology=name(move.name), cost=card.cost)
            return Step(key, "scientists", _("Research"), headline, _(card.effect), _("Research"))
    risks = forecast.risks(state)
    if HOME in risks:
        detail = _("Chance of losing the Home World: {odds}.", odds=words.percent(risks[HOME]))
    elif risks:
        detail = _("Chance of losing a system: {odds}.", odds=words.percent(sum(risks.values(), Fraction(0))))
    else:
        detail = _("No event can take a system now.")
    return Step(key, "end", _("End round"), _("Face the next event"), detail, _("End round"), alarm=HOME in risks)


def about(state: Empire, move: Move) -> words.Answer:
    match move.verb:
        case "explore":
            return words.about_pile(state, move.name)
        case "attack":
            return words.about_system(state, move.name)
        case "pass":
            return _("Pass"), _("You risk no strength, and collect as usual.")
        case "trade":
            return _("Trade"), join(
                " ", (_(TECHNOLOGIES[cards.COMMERCE].effect), _("Trading comes before building and research."))
            )
        case "build":
            return words.about_store("military")
        case "research":
            return words.about_technology(move.name)
    return _("End round"), _("An event is drawn, and the next round begins. What is left in your stores stays there.")


def _hidden(state: Empire, pile: str) -> list[Figure]:
    """Each resistance that the fog may hide, with the odds against it."""
    odds = {SYSTEMS[system].resistance: forecast.attack_odds(state, system) for system in state.pile(pile)}
    return [
        (*figure("shield", str(resistance), strong=True), *figure("", words.percent(chance), words.odds_tone(chance)))
        for resistance, chance in sorted(odds.items())
    ]


def _changes(state: Empire, move: Move) -> list[Figure]:
    after = state if state.why_not(move) else forecast.after(state, move)
    stores = ((store, getattr(state, store), getattr(after, store)) for store in words.STORES)
    return [change(store, old, new, "good" if new > old else "warning") for store, old, new in stores if old != new]
