"""What the game says when asked about something on the board."""

from typing import Final

from game.rules.board import ASTEROID, BODIES, EARTH, NOWHERE
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import facts
from game.text import Words, _, money, name
from game.text.rules_reference import FAVOR_TEXTS

SOCIETY_TERMS: Final = (
    _("Have 25 S€. You keep them."),
    _("Have an alien, saved from the Asteroid."),
    _("Have Members in four parliaments."),
    _("Have three different resources on board."),
)
FIRST_TIP: Final = _(
    "Buy cheaply, fly to the planet that demands it, and sell. Turn the profit into seats just before each "
    "election; seats bought early leave you nothing to trade with. The most Councilors win."
)


def about_body(state: Plutocracy, body: int) -> Words:
    if body == ASTEROID:
        return _(
            "Land on it to save an alien for the Scientists. It moves toward the Sun at each rotation and falls in "
            "at the sixth. A player whose ship is on it then is out of the game."
        )
    words = (
        _("Join the four Societies here, for Councilors. Earth has no market and no parliament.")
        if body == EARTH
        else about_market(facts.market(state, body))[1] + " " + about_parliament(facts.parliament(state, body))[1]
    )
    if state.waiting[body] == NOWHERE:
        return words
    return words + " " + _("The passenger here is bound for {body}.", body=name(BODIES[state.waiting[body]]))


def about_market(market: facts.Market) -> tuple[Words, Words]:
    return name(market.planet), _(
        "Sell {wanted} here for {demand} each, and buy {offered} for {supply} each. "
        "A sale lowers its price by one, and a purchase raises its price by one.",
        wanted=name(market.demanded),
        demand=money(market.demand),
        offered=name(market.supplied),
        supply=money(market.supply),
    )


def about_parliament(parliament: facts.ParliamentFacts) -> tuple[Words, Words]:
    words = _(
        "At the next election, whoever has the most seats here gains a Councilor. In a tie, the dearer seat wins."
    )
    if parliament.final:
        words = _(
            "At the final election, the most seats here gain two Councilors and the second most one. "
            "In a tie, the dearer seat wins."
        )
    standing = _("{who} leads.", who=name(parliament.leader)) if parliament.leader else _("Nobody has a seat yet.")
    return _("Parliament of {body}", body=name(parliament.planet)), words + " " + standing


def about_society(society: int) -> tuple[Words, Words]:
    words = _("Join on Earth. The first to join gains three Councilors, the second two, and then it is closed.")
    return name(t.SOCIETIES[society]), SOCIETY_TERMS[society] + " " + words


def about_favor(favor: str) -> tuple[Words, Words]:
    how = _("Deliver a passenger to take a favor with the coins on it. You then put 1 S€ on each of the others.")
    return name(favor), FAVOR_TEXTS[favor] + " " + how


def about_player(corporation: str, ahead: bool = False) -> tuple[Words, Words]:
    words = _(
        "The most Councilors win the game; the green number is what the next election would add as things stand. "
        "A ship has room for five of each resource, one passenger and one favor."
    )
    cup = _("The cup marks who would be ahead after that election.")
    return name(corporation), words + " " + cup if ahead else words


def about_election(number: int, time: int) -> tuple[Words, Words]:
    return _("Election {number} of 3", number=number), _(
        "At {time}, whoever leads a parliament gains a Councilor. In the third election the leader gains two, "
        "and the runner-up one.",
        time=time,
    )
