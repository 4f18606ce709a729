"""`plutocracy players`: a line for each person who plays here."""

import json
import sys
from typing import Any

from game.records.disk import Disk
from game.records.folder import data_folder, kiosk_folder
from game.records.people import People
from game.records.person import Person, Tally
from game.records.plain import plain
from game.rules.catalog import GAMES


def players(as_json: bool, kiosk: bool = False) -> int:
    disk = Disk(kiosk_folder(data_folder()) if kiosk else data_folder())
    people = People(disk)
    notices = disk.take_notices()
    for notice in notices:
        print(plain(str(notice)), file=sys.stderr)
    for person in people.by_rating():
        print(json.dumps(_facts(person)) if as_json else _line(person))
    if not (people.everybody or notices or as_json):
        print("Nobody has entered a name yet.", file=sys.stderr)
    return int(bool(notices) and not people.everybody)


def _facts(person: Person) -> dict[str, Any]:
    return {
        "name": person.name,
        "games": person.games,
        "wins": person.wins,
        "rating": round(person.rating),
        "rated_games": person.rated_games,
        "stars": person.star_count,
        "achievements": list(person.achievements),
        "by_game": {game: vars(person.tallies.get(game, Tally())) for game in GAMES},
    }


def _line(person: Person) -> str:
    rating = round(person.rating) if person.rated_games else "none yet"
    return (
        f"{person.name}: games {person.games}, wins {person.wins}, rating {rating}, "
        f"stars {person.star_count}, achievements {len(person.achievements)}"
    )
