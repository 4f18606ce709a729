"""`plutocracy players`: a line for each person who plays here."""

import json
from typing import Any

from game.commands.the_book import report, the_book
from game.records.person import Person, Tally
from game.rules.catalog import GAMES


def players(as_json: bool, kiosk: bool = False) -> int:
    with the_book(kiosk) as store:
        for person in store.people.by_rating():
            print(json.dumps(_facts(person)) if as_json else _line(person))
        return report(
            store, empty=not store.people.everybody, nothing="" if as_json else "Nobody has entered a name yet."
        )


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
