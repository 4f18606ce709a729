"""What the game says: the log, the answers to questions, and the first-time tips."""

from fractions import Fraction
from typing import Final

from game.rules.core import Event
from game.rules.empire import Empire, cards, events, forecast
from game.rules.empire.cards import EVENTS, HOME, METAL, SYSTEMS, TECHNOLOGIES
from game.rules.words import N_
from game.text.log import Line
from game.text.message import Words, _, join, ngettext
from game.text.names import name

Answer = tuple[Words, Words]
STORES: Final = ("metal", "wealth", "military")

_EVENT_RULES: Final = {
    cards.WEALTH: _("You gain 1 wealth."),
    cards.METAL: _("You gain 1 metal."),
    cards.STRIKE: _("Next round you collect nothing, or half with Robot Workers."),
    cards.PEACE: _("Nothing happens."),
    cards.REVOLT: _("A revolt hits your system with the lowest resistance."),
    cards.INVASION: _("Raiders attack your newest system."),
}


def percent(chance: Fraction) -> Words:
    return _("{percent}%", percent=round(100 * chance))


def decimal(number: float) -> Words:
    whole, tenths = f"{number:.1f}".split(".")
    # Translators: a number with one decimal place, such as 13.3.
    return _("{whole}.{tenths}", whole=whole, tenths=tenths)


def odds_tone(odds: Fraction) -> str:
    return "good" if odds >= Fraction(1, 2) else "warning" if odds else "muted"


def figure(now: Fraction | None, after: Fraction) -> Words:
    """Odds after the purchase in hand, marked if it changes them."""
    return percent(after) + "*" * (now != after)


def store_name(store: str) -> Words:
    return name(store) if store in cards.RESOURCES else _("Strength")


def pile_name(pile: str) -> Words:
    return _("Near star") if pile == cards.NEAR else _("Distant star")


def event_icon(event: str) -> str:
    kind = EVENTS[event].kind
    return kind if kind in (cards.REVOLT, cards.INVASION) else event


def event_rule(event: str) -> Words:
    return _EVENT_RULES[EVENTS[event].kind]


def standing(state: Empire) -> Words:
    if not state.over:
        return _("Round {round} of {rounds}", round=state.round, rounds=cards.ROUNDS)
    if state.score is None:
        return _("The Home World has fallen.")
    return ngettext("Survived with {count} point.", "Survived with {count} points.", state.score)


def log_line(event: Event) -> Line | None:
    return _fight_line(event) or _round_line(event)


def _fight_line(event: Event) -> Line | None:
    match event:
        case events.Exploring():
            return Line("fly", _("Your fleet sets out for an unknown star."))
        case events.Explored():
            return Line("star", _("You discover {system}.", system=name(event.system)))
        case events.Attack():
            return Line("military", _("You attack {system}.", system=name(event.system)))
        case events.CombatRolled():
            return Line("die", _("The die shows {die}, for a total of {total}.", die=event.die, total=event.total))
        case events.Conquered() if event.by_diplomacy:
            return Line(cards.DIPLOMACY, _("{system} joins your empire without a fight.", system=name(event.system)))
        case events.Conquered():
            return Line("check", _("You conquer {system}.", system=name(event.system)))
        case events.Repelled() if event.strength_lost:
            return Line("shield", _("{system} repels your fleet. You lose 1 strength.", system=name(event.system)))
        case events.Repelled():
            return Line("shield", _("{system} repels your fleet.", system=name(event.system)))
        case events.Threatened() if EVENTS[event.threat].kind == cards.REVOLT:
            return Line("revolt", _("{system} revolts.", system=name(event.system)))
        case events.Threatened():
            return Line("invasion", _("{system} is invaded.", system=name(event.system)))
        case events.Held():
            return Line("shield", _("{system} holds.", system=name(event.system)))
        case events.Lost() if event.system == HOME:
            return Line("warning", _("The Home World has fallen."))
        case events.Lost():
            return Line("warning", _("You lose {system}.", system=name(event.system)))
    return None


def _round_line(event: Event) -> Line | None:
    match event:
        case events.Passed():
            return Line("home", _("Your fleet stays at home."))
        case events.Collected() | events.Found():
            return _gain(event)
        case events.Traded() if event.resource == METAL:
            return Line("swap", _("You trade 2 wealth for 1 metal."))
        case events.Traded():
            return Line("swap", _("You trade 2 metal for 1 wealth."))
        case events.Built():
            return Line("military", _("Your strength rises to {strength}.", strength=event.strength))
        case events.Researched():
            return Line(event.technology, _("You research {technology}.", technology=name(event.technology)))
        case events.CardDrawn():
            return Line(event_icon(event.card), _("Event: {event}.", event=name(event.card)))
        case events.Ignored():
            return Line("home", _("In year 1 the Home World is safe."))
        case events.YearBegan():
            return Line("calendar", _("Year 2 begins."))
        case events.RoundBegan():
            return Line("time", _("Round {round} begins.", round=event.round))
        case events.EmpireEnded():
            return Line("end", _("The game is over."))
    return None


def _gain(event: events.Collected | events.Found) -> Line:
    metal = event.resource == METAL
    if event.gained:
        template = N_("You gain {amount} metal.") if metal else N_("You gain {amount} wealth.")
        return Line(event.resource, _(template, amount=event.gained))
    if event.spilled:
        return Line(event.resource, _("Your metal store is full.") if metal else _("Your wealth store is full."))
    return Line("strike", _("The strike stops your metal.") if metal else _("The strike stops your wealth."))


def roll_needed(state: Empire, system: str) -> Words:
    odds = forecast.attack_odds(state, system)
    if state.diplomacy:
        return _("Diplomacy wins without a roll.")
    if odds == 1:
        return _("Any roll wins.")
    if not odds:
        return _("No roll is high enough: build more strength first.")
    return _("You need a roll of {roll} or more.", roll=state.roll_to_conquer(system))


def about_system(state: Empire, system: str) -> Answer:
    if system == HOME:
        return name(HOME), _(
            "Makes 1 metal and 1 wealth a round. If a revolt or an invasion finds it alone in year 2, you lose."
        )
    card = SYSTEMS[system]
    sentences = [
        ngettext(
            "Resistance {resistance}, worth {count} point.",
            "Resistance {resistance}, worth {count} points.",
            card.points,
            resistance=card.resistance,
        )
    ]
    if card.metal or card.wealth:
        sentences.append(_("It makes 1 metal a round.") if card.metal else _("It makes 1 wealth a round."))
    if system in state.held:
        risk = forecast.risks(state).get(system, Fraction(0))
        sentences.append(_("It is yours. The chance that the next event takes it is {odds}.", odds=percent(risk)))
    else:
        sentences += [_("It is unaligned: you can attack it."), roll_needed(state, system)]
    return name(system), join(" ", sentences)


def about_pile(state: Empire, pile: str) -> Answer:
    hidden = join(", ", (name(system) + f" ({SYSTEMS[system].resistance})" for system in state.pile(pile)))
    sentences = [_("Exploring reveals a system and attacks it at once.")]
    if pile == cards.DISTANT:
        sentences.append(_("It needs Forward Starbases, and no unaligned system on the map."))
    if hidden:
        sentences.append(_("Still hidden, with their resistance: {systems}.", systems=hidden))
    return pile_name(pile), join(" ", sentences)


def about_store(store: str) -> Answer:
    if store == METAL:
        words = _("Metal pays for strength. Your systems make it every round.")
    elif store == cards.WEALTH:
        words = _("Wealth pays for technologies and strength. Your systems make it every round.")
    else:
        return store_name(store), _(
            "Strength is added to your attack rolls, and a failed attack costs 1. Once a round you can build 1 for "
            "1 metal and 1 wealth, up to 3, or to 5 with Capital Ships. It does not help against events."
        )
    return store_name(store), join(" ", (words, _("The store holds 3, or 5 with Interstellar Banking.")))


def about_technology(technology: str) -> Answer:
    card = TECHNOLOGIES[technology]
    sentences = [_(card.effect), _("It costs {cost} wealth and scores 1 point.", cost=card.cost)]
    if card.needs:
        sentences.append(_("It needs {technology}.", technology=name(card.needs)))
    if card.cost > cards.LIMIT:
        sentences.append(_("Only Interstellar Banking lets you save that much."))
    return name(technology), join(" ", sentences)


def about_event(state: Empire, event: str) -> Answer:
    sentences = [event_rule(event)]
    if force := state.force(event):
        sentences.append(_("The system falls if a roll plus {force} reaches its resistance.", force=force))
    coming = next((coming for coming in forecast.outlook(state) if coming.event == event), None)
    if coming is None:
        return name(event), join(" ", [*sentences, _("It cannot come again this year.")])
    sentences.append(_("The chance that it comes next is {odds}.", odds=percent(coming.chance)))
    sentences += [
        _("{system} would fall with a chance of {odds}.", system=name(system), odds=percent(odds))
        for system, odds in coming.targets.items()
    ]
    return name(event), join(" ", sentences)


def about_calendar() -> Answer:
    return _("Two years"), _(
        "Year 1 has seven rounds and year 2 has six. In each round you attack, collect, spend, and then face an "
        "event. In year 2 all eight events return, and revolts and invasions are stronger."
    )


def about_score() -> Answer:
    return _("Score"), _(
        "Systems score their points, and each technology 1. Exploring every star adds 1, all eight technologies 1, "
        "and holding every system 3. In a daily challenge, the advisor has played the same deal without looking ahead."
    )
