"""A position as `replay --json` prints it."""

from typing import Any

from game.rules.board import BODIES, NOWHERE, PLANETS, WORLDS
from game.rules.plutocracy import politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.position import Position


def summarise(s: Position) -> dict[str, Any]:
    summary: dict[str, Any] = {
        "over": s.over,
        "turn": s.turn_name,
        "orbits": {body: None if place == NOWHERE else place for body, place in zip(BODIES, s.orbits, strict=True)},
        "markets": {BODIES[planet]: {"demand": s.demand[planet], "supply": s.supply[planet]} for planet in PLANETS},
        "parliaments": {
            BODIES[planet]: [None if owner == t.FREE else s.players[owner] for owner in s.parliaments[planet]]
            for planet in PLANETS
        },
        "societies": {
            society: [s.players[member] for member in members]
            for society, members in zip(t.SOCIETIES, s.societies, strict=True)
        },
        "players": {name: _player(s, player) for player, name in enumerate(s.players)},
    }
    if t.PASSENGERS in s.variants:
        summary["favors"] = dict(s.display)
        summary["waiting"] = {BODIES[world]: _world(s.waiting[world]) for world in WORLDS}
    if s.over:
        summary["ranking"] = [s.players[player] for player in politics.ranking(s)]
    return summary


def _world(world: int) -> str | None:
    return None if world == NOWHERE else BODIES[world]


def _player(s: Position, player: int) -> dict[str, Any]:
    if s.status[player] == t.REMOVED:
        return {"status": t.REMOVED}
    summary = {
        "status": s.status[player],
        "time": s.track.fields[player],
        "end": s.ends[player],
        "ship": s.spot_name(player),
        "money": s.money[player],
        "cargo": dict(sorted(zip(t.RESOURCES, s.cargo[player], strict=True))),
        "alien": s.aliens[player],
        "councilors": s.councilors[player],
    }
    if t.PASSENGERS in s.variants:
        return {**summary, "passenger": _world(s.passengers[player]), "favor": s.favors[player]}
    return summary
