"""Each corporation and each world of Plutocracy, in words."""

from typing import Final

from game.rules.board import ASTEROID, BODIES, EARTH, NOWHERE, PLANETS
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import facts
from game.seat.steps import Figure, figure
from game.seat.view import Profile
from game.text import Words, _, money, name, ngettext

_ORDER: Final = (*PLANETS, EARTH, ASTEROID)


def profiles(state: Plutocracy, reader: int) -> tuple[list[Profile[Words]], list[Profile[Words]]]:
    standing = [Profile(key, name(key), tuple(_player(state, player))) for player, key in enumerate(state.players)]
    bodies = (body for body in _ORDER if state.orbits[body] != NOWHERE)
    return standing, [Profile(BODIES[body], name(BODIES[body]), tuple(_world(state, body, reader))) for body in bodies]


def _player(state: Plutocracy, who: int) -> list[Figure]:
    player = facts.player(state, who)
    councilors = figure("councilor", ngettext("{count} Councilor", "{count} Councilors", player.councilors), "gold")
    lines = [(*councilors, *figure("", f"+{player.coming}" * bool(player.coming), "good"))]
    lines.append(figure("coin", money(state.money[who])))
    lines += [
        figure(key, f"{units} " + name(key)) for key, units in zip(t.RESOURCES, player.cargo, strict=True) if units
    ]
    lines += [figure("passenger", name(player.passenger))] if player.passenger else []
    return lines + ([figure(player.favor, name(player.favor))] if player.favor else [])


def _world(state: Plutocracy, body: int, reader: int) -> list[Figure]:
    if body == ASTEROID:
        return [] if state.aliens[reader] else [figure("alien", _("Save an alien"))]
    lines = _societies(state, reader) if body == EARTH else _planet(state, body)
    waiting = facts.world_name(state.waiting[body])
    return lines + ([figure("passenger", name(waiting))] if waiting else [])


def _planet(state: Plutocracy, planet: int) -> list[Figure]:
    market, parliament = facts.market(state, planet), facts.parliament(state, planet)
    sell, buy = (
        _("Sell {resource}", resource=name(market.demanded)),
        _("Buy {resource}", resource=name(market.supplied)),
    )
    leader, price = parliament.leader, parliament.next_price
    return [
        (*figure(market.demanded, sell), *figure("", money(market.demand), strong=True)),
        (*figure(market.supplied, buy), *figure("", money(market.supply), strong=True)),
        figure(leader, _("{who} leads.", who=name(leader)), leader)
        if leader
        else figure("", _("Nobody has a seat yet.")),
        *([figure("seat", _("Buy a seat for {sum}", sum=money(price)))] if price else []),
    ]


def _societies(state: Plutocracy, reader: int) -> list[Figure]:
    def line(key: str, progress: facts.SocietyProgress) -> Figure:
        if progress.member:
            return *figure(key, name(key)), *figure("check")
        has = _("{number} of {count}", number=progress.has, count=t.SOCIETY_NEEDS[progress.society])
        award = politics.society_award(state, progress.society)
        return *figure(key, name(key), "" if award else "muted"), *figure("", has), *figure("councilor", f"+{award}")

    return [*map(line, t.SOCIETIES, facts.player(state, reader).progress)]
