"""A position in a few lines of text for people, worded from the same summary that `replay --json` prints."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from game.match import placings
from game.match.extras import Extras
from game.match.match import Match
from game.records.record import Record
from game.rules.catalog import new_game
from game.rules.core import Game
from game.rules.solo import Solo

Summary = dict[str, Any]


def standing(record: Record, state: Game) -> str:
    summary = state.summary() | leavers_in(record, state)
    title, describe = _GAMES[record.game]
    count = len(record.moves)
    heading = f"{title} after {count} {'move' if count == 1 else 'moves'}, {_status(summary)}"
    left = [f"Left the game: {_list(map(_name, summary['left']))}"] if "left" in summary else []
    return "\n  ".join([heading, *_seating(names_in(record, state)), *left, *_loss(state), *describe(summary)])


def leavers_in(record: Record, state: Game) -> Summary:
    """If anybody has left: whose seats those were, and once it is over, who has won: a seat, "computer" or None."""
    if not any(seat.left for seat in Extras.from_json(record.extra).seats_for(state.players)):
        return {}
    match = Match(record, new_game(record.game, record.setup))
    left = [key for key, seat in zip(state.players, match.seats, strict=True) if seat.left]
    winners = ("computer" if match.seats[player].left else state.players[player] for player in placings.ranking(match))
    return {"left": left, "conceded": match.extras.conceded} | ({"winner": next(winners, None)} if match.over else {})


def _loss(state: Game) -> list[str]:
    if not isinstance(state, Solo) or state.loss is None:
        return []
    words = state.loss.words
    return [words.template.format_map({key: _name(str(value)) for key, value in words.values.items()})]


def names_in(record: Record, state: Game) -> dict[str, str]:
    """For each corporation, or "player", that has one."""
    seats = Extras.from_json(record.extra).seats_for(state.players)
    return {player: seat.name for player, seat in zip(state.players, seats, strict=True) if seat.name}


def _seating(names: dict[str, str]) -> list[str]:
    seated = [name if player == "player" else f"{name} ({_name(player)})" for player, name in names.items()]
    return [f"Played by {_list(seated)}"] if seated else []


def _status(summary: Summary) -> str:
    if "winner" in summary:
        winner = summary["winner"]
        words = "" if winner is None else ": the computer wins" if winner == "computer" else f": {_name(winner)} wins"
        return ("conceded" if summary["conceded"] else "over") + words
    if not summary["over"]:
        return {"chance": "a card or die is next", "player": "your move"}.get(
            summary["turn"], f"{_name(summary['turn'])} to move"
        )
    if "result" in summary:
        return f"over: {summary['result']}"
    return f"over: {_name(summary['ranking'][0])} wins" if summary["ranking"] else "over"


def _plutocracy(summary: Summary) -> Iterator[str]:
    players, ranking = summary["players"], summary.get("ranking") or []
    for name in dict.fromkeys([*ranking, *players]):
        place = f"{ranking.index(name) + 1}. " if name in ranking else ""
        yield f"{place}{_name(name):<10} {_player(players[name])}"
    for planet, market in summary["markets"].items():
        seats = Counter(filter(None, summary["parliaments"][planet]))
        held = _list(f"{_name(owner)} {count}" for owner, count in seats.most_common())
        yield f"{_name(planet):<8} buys at {market['demand']:>2}, sells at {market['supply']:>2}; seats: {held}"
    for society, members in summary["societies"].items():
        if members:
            yield f"Society ({society}): {_list(map(_name, members))}"


def _player(player: Summary) -> str:
    if player["status"] == "removed":
        return "removed"
    facts = [
        f"Councilors {player['councilors']}",
        f"money {player['money']}",
        f"time {player['time']} of {player['end']}",
        player["ship"] and f"ship on {player['ship']}",
        player["status"] == "retired" and "retired",
        player["alien"] and "alien saved",
        player.get("passenger") and f"passenger for {_name(player['passenger'])}",
        player.get("favor") and f"favor {_name(player['favor'])}",
    ]
    return f"{_list(filter(None, facts))}; cargo: {_list(f'{n} {kind}' for kind, n in player['cargo'].items() if n)}"


def _passengers(summary: Summary) -> Iterator[str]:
    ship = f", ship on {summary['ship']}" if summary["ship"] else ""
    yield f"Delivered {summary['delivered']}, time {summary['time']}{ship}"
    for seat, cards in summary["seats"].items():
        yield f"In {seat} class: {_list(map(_passenger, cards))}"
    for world, cards in summary["waiting"].items():
        yield f"Waiting on {_name(world)}: {_list(map(_passenger, cards))}"


def _passenger(card: str) -> str:
    return f"for {_name(card).replace('*', ' (first class)')}"


def _empire(summary: Summary) -> Iterator[str]:
    if summary.get("score") is not None:
        yield f"Score {summary['score']}"
    yield "Year {year}, round {round}: metal {metal}, wealth {wealth}, military {military}".format_map(summary)
    for key in ("held", "unaligned", "technologies"):
        yield f"{_name(key)}: {_list(map(_name, summary[key]))}"


def _name(key: str) -> str:
    return key.replace("-", " ").title()


def _list(items: Iterable[str]) -> str:
    return ", ".join(items) or "none"


_GAMES: dict[str, tuple[str, Callable[[Summary], Iterator[str]]]] = {
    "plutocracy": ("Plutocracy", _plutocracy),
    "passengers-solo": ("Passengers Solo", _passengers),
    "micro-space-empire": ("Micro Space Empire", _empire),
}
