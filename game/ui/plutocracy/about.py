"""What the game says when asked about something on the board."""

from typing import Final

from game.rules.board import ASTEROID, BODIES, EARTH, NOWHERE
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.words import N_
from game.ui.i18n import _
from game.ui.names import money, name
from game.ui.rules_text import FAVOR_TEXTS

SOCIETY_TERMS: Final = (
    N_("Have 25 S€. You keep them."),
    N_("Have an alien, saved from the Asteroid."),
    N_("Have Members in four parliaments."),
    N_("Have three different resources on board."),
)


def about_body(state: Plutocracy, body: int) -> str:
    if body == ASTEROID:
        return _(
            "Land on it to save an alien for the Scientists. It moves toward the Sun at each rotation and falls in "
            "at the sixth. A player whose ship is on it then is out of the game."
        )
    words = (
        _("Join the four Societies here, for Councilors. Earth has no market and no parliament.")
        if body == EARTH
        else about_market(state, body)[1]
    )
    if state.waiting[body] == NOWHERE:
        return words
    return words + " " + _("The passenger here is bound for {body}.", body=name(BODIES[state.waiting[body]]))


def about_market(state: Plutocracy, planet: int) -> tuple[str, str]:
    return name(BODIES[planet]), _(
        "Sell {wanted} here for {demand} each, and buy {offered} for {supply} each. "
        "A sale lowers its price by one, and a purchase raises its price by one.",
        wanted=name(t.RESOURCES[t.DEMANDS[planet]]),
        demand=money(state.demand[planet]),
        offered=name(t.RESOURCES[state.supplies[planet]]),
        supply=money(state.supply[planet]),
    )


def about_parliament(state: Plutocracy, planet: int) -> tuple[str, str]:
    lead = politics.leaders(state.parliaments[planet])
    words = _("At each election, whoever has the most seats here gains a Councilor. In a tie, the dearer seat wins.")
    standing = _("{who} leads.", who=name(state.players[lead[0]])) if lead else _("Nobody has a seat yet.")
    return _("Parliament of {body}", body=name(BODIES[planet])), f"{words} {standing}"


def about_society(state: Plutocracy, society: int) -> tuple[str, str]:
    words = _("Join on Earth. The first to join gains three Councilors, the second two, and then it is closed.")
    return name(t.SOCIETIES[society]), f"{_(SOCIETY_TERMS[society])} {words}"


def about_player(state: Plutocracy, player: int) -> tuple[str, str]:
    return name(state.players[player]), _(
        "The most Councilors win the game; the green number is what the next election would add as things stand. "
        "Beneath are money and cargo, with room for five of each resource, and the progress toward each Society."
    )


def about_favor(favor: str) -> tuple[str, str]:
    how = _("Deliver a passenger to take a favor with the coins on it. You then put 1 S€ on each of the others.")
    return name(favor), f"{_(FAVOR_TEXTS[favor])} {how}"
