"""Whether a game really is the one that its save says. People can edit saves."""

import json
from collections.abc import Sequence
from typing import Any

from game.match.extras import Extras
from game.match.match import Match
from game.match.seats import Seat
from game.records.record import Record
from game.rules.catalog import GAMES


def has_setup_of(match: Match[Any], model: Record) -> bool:
    return match.record.game == model.game and _setup(match.record) == _setup(model)


def _setup(record: Record) -> str:
    given = {key: record.setup[key] for key in GAMES[record.game].SETUP_KEYS if record.setup.get(key)}
    return json.dumps(given | {"variants": sorted(given.get("variants", ()))}, sort_keys=True)


def has_position_of(match: Match[Any], model: Record) -> bool:
    """The same set-up and first moves; and, if the model has a seed, every card and die that it gives."""
    seed, opening = Extras.from_json(model.extra).seed, len(model.moves)
    same_luck = seed is None or (match.seed == seed and match.luck_since <= opening)
    return has_setup_of(match, model) and match.record.moves[:opening] == model.moves and same_luck


def has_rivals_of(match: Match[Any], model: Sequence[Seat]) -> bool:
    """Each of the computer's seats has been played by the same rival, at the same level, all along."""
    return all(
        seat.rival == asked.rival and {seat.spells[0].by, *match.holders(player)} == {asked.level}
        if asked.level
        else not seat.rival
        for player, (seat, asked) in enumerate(zip(match.seats, model, strict=True))
    )


def is_genuine(match: Match[Any], model: Record) -> bool:
    return has_position_of(match, model) and has_rivals_of(match, Extras.from_json(model.extra).seats)
