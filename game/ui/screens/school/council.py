"""The coach's cards for the Societies, the Asteroid and the endgame."""

from typing import Final

from game.rules.board import ASTEROID, BODIES, EARTH, NOWHERE, PATHS, PLANETS
from game.rules.planner import forecast, ways_to
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.track import ELECT, ROTATE
from game.text import Words, _, name
from game.ui.screens.school import basics, market
from game.ui.screens.school.cards import CoachCard, InputHint, LessonPosition, Mistake

_HIGH, _SCIENTISTS, _INFLUENCERS, _MERCHANTS = range(len(t.SOCIETIES))
_NEEDS: Final = {
    "need_money": t.SOCIETY_NEEDS[_HIGH],
    "need_seats": t.SOCIETY_NEEDS[_INFLUENCERS],
    "need_kinds": t.SOCIETY_NEEDS[_MERCHANTS],
}


def _joining(position: LessonPosition[Plutocracy]) -> CoachCard | None:
    if not market.can(position.state, "join"):
        return None
    words = _(
        "Joining costs nothing, and the Councilors are yours at once. "
        "Only two may ever join a Society: the first gains three, the second two."
    )
    return CoachCard(_("Welcome to Earth"), words, _("Join every Society that will have you."), ("earth",))


def _fly_to_earth(position: LessonPosition[Plutocracy]) -> Words:
    return _("Fly to Earth.") if position.state.here != EARTH else _("Fly on.")


def societies(position: LessonPosition[Plutocracy]) -> CoachCard:
    state, player, here = position.state, position.player, position.state.here
    if card := _joining(position):
        return card
    if market.can(state, "sell") and state.now == position.run.start.now:
        words = _(
            "The High Society asks for {need_money} S€, the Influencers for seats on {need_seats} planets, and the "
            "Merchants for {need_kinds} different resources on board. One unit of each will do.",
            **_NEEDS,
        )
        task = _("Sell for the High Society, but keep a unit for the Merchants.")
        return CoachCard(_("Terms of admission"), words, task, ("earth", "own"), InputHint.AMOUNT)
    money, _alien, parliaments, kinds = politics.society_progress(state, player)
    wants_a_kind = kinds < t.SOCIETY_NEEDS[_MERCHANTS]
    wants_a_seat = parliaments < t.SOCIETY_NEEDS[_INFLUENCERS]
    title = _("What is missing")
    words = _(
        "High Society: {money} of {need_money} S€.\n"
        "Influencers: {seats} of {need_seats} parliaments.\n"
        "Merchants: {kinds} of {need_kinds} different resources.",
        money=money,
        seats=parliaments,
        kinds=kinds,
        **_NEEDS,
    )
    if wants_a_kind and market.can(state, "buy") and not state.cargo[player][state.supplies[here]]:
        task = _("Buy a new resource here. Mind your money.")
        return CoachCard(title, words, task, (BODIES[here],), InputHint.AMOUNT)
    if wants_a_seat and market.can(state, "seat") and player not in state.parliaments[here]:
        return CoachCard(title, words, _("You have no seat here. Buy one."), (BODIES[here],))
    if (wants_a_kind or wants_a_seat) and (stops := _stops_on_the_way(position)):
        task = _("Stop at a planet that has what you lack, on the way to Earth.")
        return CoachCard(title, words, task, (*(BODIES[planet] for planet in stops), "earth"))
    return CoachCard(_("Ready for Earth"), words, _fly_to_earth(position), ("earth",))


def _stops_on_the_way(position: LessonPosition[Plutocracy]) -> list[int]:
    """The planets without a Member of the learner's from which Earth is still reached in time."""
    state, challenge = position.state, position.challenge
    new = (planet for planet in PLANETS if planet != state.here and position.player not in state.parliaments[planet])
    ways = filter(None, (market.way_in_time(challenge, state, planet) for planet in new))
    return [way.body for way in ways if market.way_in_time(challenge, way.future, EARTH)]


def why_in_societies(mistake: Mistake[Plutocracy]) -> Words | None:
    after, player, here = mistake.after, mistake.before.player, mistake.before.state.here
    if mistake.move.verb == "sell" and not after.cargo[player][t.DEMANDS[here]]:
        return _(
            "That was the last of your {resource}. The Merchants ask for {need_kinds} different resources.",
            resource=name(t.RESOURCES[t.DEMANDS[here]]),
            **_NEEDS,
        )
    if mistake.move.verb == "buy" and mistake.better[0].verb != "sell":
        return _(
            "That leaves you {money} S€. You must buy what is missing, and still reach Earth with {need_money}.",
            money=after.money[player],
            **_NEEDS,
        )
    return None


def falls_at(state: Plutocracy) -> int:
    return state.coming(ROTATE)[len(PATHS[ASTEROID]) - 1 - state.orbits[ASTEROID]]


def asteroid(position: LessonPosition[Plutocracy]) -> CoachCard:
    state, player = position.state, position.player
    if card := _joining(position) or market.sale(position):
        return card
    if market.can(state, "rescue"):
        words = _(
            "Each corporation may save one alien. Then leave: a ship that is here at time {time} is lost.",
            time=falls_at(state),
        )
        return CoachCard(_("Anybody home?"), words, _("Save an alien."), ("asteroid",))
    if not state.aliens[player] and state.orbits[ASTEROID] != NOWHERE:
        words = _(
            "The Asteroid moves toward the Sun whenever the planets move. At time {time} it falls in, "
            "with its aliens and any ship on it. Everything else can wait.",
            time=falls_at(state),
        )
        task = _("Fly to the Asteroid before it falls.")
        return market.purchase(position) or CoachCard(_("Falling fast"), words, task, ("asteroid", "rotate"))
    way = market.best_market(position)
    too_poor = state.money[player] < t.SOCIETY_NEEDS[_HIGH]
    words = _(
        "The alien opens the Scientists’ door. With {need_money} S€ you could join the High Society "
        "on the same visit. You have {money}.",
        money=state.money[player],
        **_NEEDS,
    )
    if too_poor and way and market.way_in_time(position.challenge, way.future, EARTH):
        task = _("Sell on {planet} on your way to Earth.", planet=name(BODIES[way.body]))
        return CoachCard(_("Two doors, one visit"), words, task, (BODIES[way.body], "earth"))
    return CoachCard(_("Two doors, one visit"), words, _fly_to_earth(position), ("earth",))


def why_in_asteroid(mistake: Mistake[Plutocracy]) -> Words | None:
    state, player = mistake.before.state, mistake.before.player
    if mistake.move.verb != "fly" or state.aliens[player] or state.here == ASTEROID:
        return None
    way = forecast(state, mistake.move)
    if way.body == ASTEROID or ways_to(way.future, ASTEROID):
        return None
    return _(
        "You land at time {arrival}, and no flight from there reaches the Asteroid before it falls, at {time}.",
        arrival=way.arrival,
        time=falls_at(state),
    )


def final_count(state: Plutocracy, player: int) -> int:
    return state.councilors[player] + politics.coming_councilors(state, player)


def endgame(position: LessonPosition[Plutocracy]) -> CoachCard:
    state, player, here = position.state, position.player, position.state.here
    [rival] = position.run.others
    yours, theirs = final_count(state, player), final_count(state, rival)
    lead = basics.price_of_the_lead(state) if here in PLANETS and not basics.leads(state, player, here) else None
    if card := _joining(position):
        return card
    if lead:
        price, future = lead
        then = {"price": price, "yours": final_count(future, player), "theirs": final_count(future, rival)}
        words = _(
            "For {price} S€ you lead here. You would end with {yours} Councilors, and your rival with {theirs}.", **then
        )
        task = _("Choose Seat, and buy until you lead.")
        return CoachCard(_("A seat that counts twice"), words, task, (BODIES[here], "own", "rival"))
    if yours == theirs:
        words = _(
            "You would both end with {count}. A tie goes to whoever is further from THE END: your disk is on "
            "{own}, your rival’s on {other}. If you retire, your seats still count.",
            count=yours,
            own=state.track.fields[player],
            other=state.track.fields[rival],
        )
        ahead = politics.rank_key(state, player)[1:] > politics.rank_key(state, rival)[1:]
        task = _("Choose Retire, while your disk is behind.") if ahead else _("Fly on.")
        return CoachCard(_("The tie-break"), words, task, ("disks",), InputHint.CHOOSE)
    words = _(
        "At time {time}, each parliament gives its leader two Councilors and the runner-up one. As things stand, "
        "you end with {yours} and your rival with {theirs}. Money left over counts for nothing.",
        time=state.coming(ELECT)[0],
        yours=yours,
        theirs=theirs,
    )
    order = _("You are ahead. Retire.") if yours > theirs else _("Fly to a parliament where one seat takes the lead.")
    return CoachCard(_("The last election"), words, order, ("own", "rival"))
