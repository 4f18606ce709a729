"""What a game leaves behind: a score, and for its people tallies, duels, ratings, stars and achievements.

A game that is begun here gets a ticket, which is kept in its save and among the people's. Counting the game uses the
ticket up. So a record from elsewhere never counts, and no copy of a game counts a second time.
"""

import contextlib
import secrets
import zlib
from collections.abc import Callable, Iterable
from datetime import date
from itertools import permutations
from typing import Any, Final

from game.career import achievements, rating
from game.career.achievements import Played
from game.career.rating import Rating
from game.match.flow import Finished, GameFlow, News
from game.match.match import Gain, Match
from game.match.modes import MODES
from game.match.new_games import daily_day, scenario_of, true_board
from game.match.seats import Seat
from game.records.people import People, Roll
from game.records.person import Duel, Person, Streak, Tally
from game.records.saves import SaveInfo
from game.records.scores import Score
from game.records.store import Store
from game.rules.catalog import new_game
from game.rules.words import Problem

_SETTING_UP: Final = ("draw", "start")


def introduce(seats: Iterable[Seat], people: People) -> None:
    """Give the seats today's names. Whoever has been removed is a guest."""
    for seat in seats:
        if seat.person:
            seat.name = people.name_of(seat.person, seat.name)
            seat.person = seat.person if seat.name else ""


def admit(match: Match[Any], people: People) -> None:
    """Give a game that is about to begin its ticket. Any later try at a daily challenge is unscored instead."""
    extras, game = match.extras, match.record.game
    if extras.ticket or extras.unscored or extras.challenge:
        return
    if any(move.verb not in _SETTING_UP for move in match.record.moves):
        return
    for seat in match.seats:
        if seat.name and seat.human and not seat.rival and not people.get(seat.person).id:
            with contextlib.suppress(Problem):
                seat.give_to(people.roll.named(seat.name) or people.add(seat.name))
    ids = [seat.person for seat in match.seats if seat.human]
    day, ticket = daily_day(extras.board), secrets.token_hex(6)
    if not day and not any(ids):
        return

    def begin(roll: Roll) -> bool:
        for person in filter(None, map(roll.find, reversed(ids))):
            roll.bring_forward(person.id)
            if day and person.daily(game).tried_on(day):
                return False
            if day:
                person.dailies.setdefault(game, Streak()).begin(day)
        roll.issue(ticket)
        return True

    if people.change(begin):
        extras.ticket = ticket
    else:
        extras.unscored = True


def score_of(match: Match[Any], day: date) -> Score | None:
    """None for a game that is not over or has no table. Opening the same finished game twice gives the same id."""
    game, moves, extras = match.record.game, match.record.moves, match.extras
    outcome = match.state.outcome()
    player = next((player for player, seat in enumerate(match.seats) if seat.human), None)
    if outcome is None or player is None or extras.unscored or extras.challenge:
        return None
    if not (MODES[game].has_score_table or extras.board):
        return None
    # Two people may play a daily challenge move for move alike.
    checksum = extras.ticket or f"{zlib.crc32(' '.join(map(str, moves)).encode()):08x}"
    won, points, seat = outcome.winner == player, outcome.points[player], match.seats[player]
    identity = f"{game}-{len(moves)}-{checksum}"
    return Score(identity, game, extras.board, won, points, day.isoformat(), seat.name, seat.person, extras.marked)


def enter(match: Match[Any], store: Store, today: date) -> dict[int, Gain]:
    """Count a finished game, if it has a ticket. Returns each named player's gain, or nothing if it did not count."""
    if not (match.over and match.extras.ticket):
        return {}
    places = MODES[match.record.game].places(match)
    played = [Played(match, player, place == 0) for player, place in enumerate(places)]
    feats = [achievements.feats_of(each) if _earns(each) else [] for each in played]

    def count(roll: Roll) -> dict[int, Gain]:
        if not roll.redeem(match.extras.ticket):
            return {}
        found = {player: roll.find(seat.person) for player, seat in enumerate(match.seats) if not seat.rival}
        _keep_streaks(match, [person for player, person in found.items() if person], today)
        # Whoever holds several seats counts once.
        seated = {person.id: (player, person) for player, person in reversed(found.items()) if person and person.id}
        people = dict(seated.values())
        before = {player: person.rating for player, person in people.items()}
        for player, person in people.items():
            _tally(person, played[player])
        if not match.extras.marked:
            _compare(match.seats, people, places)
        return {
            player: Gain(before[player], person.rating, achievements.award(person, feats[player], today.isoformat()))
            for player, person in people.items()
        }

    return store.people.change(count)


def _earns(played: Played) -> bool:
    match = played.match
    return bool(match.seats[played.player].person) and match.state.over and not match.extras.marked


def _keep_streaks(match: Match[Any], people: list[Person], today: date) -> None:
    day = daily_day(match.extras.board)
    for person in people:
        if day and match.state.over and person.daily(match.record.game).tried_on(day):
            person.dailies[match.record.game].finish(day, today)


def _tally(person: Person, played: Played) -> None:
    match, outcome = played.match, played.match.state.outcome()
    points = outcome.points[played.player] if outcome and not match.seats[played.player].conceded else 0
    person.tallies.setdefault(match.record.game, Tally()).add(played.won, points, match.extras.marked)
    scenario = scenario_of(match.extras.board)
    if scenario and played.won and not match.extras.marked and scenario not in person.scenarios:
        person.scenarios.append(scenario)


def _compare(seats: list[Seat], people: dict[int, Person], places: list[int]) -> None:
    """Duels and ratings. Nothing is known of a guest's strength, so guests are left out."""
    ratings = {player: Rating(person.rating, person.doubt) for player, person in people.items()}
    known_as = {player: [person.id] for player, person in people.items()}
    for player, seat in enumerate(seats):
        if seat.level and not seat.conceded:
            ratings[player] = rating.mark(seat.level)
            known_as[player] = [seat.level, seat.rival] if seat.rival else [seat.level]
    for player, other in permutations(known_as, 2):
        for key in known_as[other] if player in people else ():
            duel = people[player].duels.setdefault(key, Duel())
            duel.ahead += places[player] < places[other]
            duel.behind += places[player] > places[other]
    if people and len(ratings) > 1:
        rated = dict(zip(ratings, rating.rate([*ratings.values()], [places[p] for p in ratings]), strict=True))
        for player, person in people.items():
            person.rating, person.doubt = rated[player]
            person.rated_games += 1


def enter_stars(store: Store, match: Match[Any], stars: Iterable[int], today: date) -> list[str]:
    """Keep a challenge's stars, counted from 0, for its person and their company.

    Returns the achievements that are new to any of them.
    """
    earned, key = set(stars), match.extras.challenge
    seat = next((seat for seat in match.seats if seat.human), None)
    if not earned or seat is None:
        return []

    def keep(roll: Roll) -> list[str]:
        new: list[str] = []
        for person in filter(None, (roll.find(each.person) for each in (seat, *match.extras.company))):
            person.stars[key] = sorted({*person.stars.get(key, ()), *earned})
            new += achievements.award(person, [], today.isoformat()) if person.id else []
        return list(dict.fromkeys(new))

    return store.people.change(keep)


def take_guests_stars(store: Store, person_id: str, today: date) -> list[str]:
    """For a guest who has just given a name. Returns the achievements that come with the stars."""

    def take(roll: Roll) -> list[str]:
        person = roll.find(person_id)
        if not person or person.stars or not roll.guest.stars:
            return []
        person.stars, roll.guest.stars = roll.guest.stars, {}
        return achievements.award(person, [], today.isoformat())

    return store.people.change(take)


def keep_results(flow: GameFlow[Any], store: Store, today: Callable[[], date]) -> None:
    """Enter a game when it ends. One that is only opened to be looked at enters nothing."""

    def observe(news: News[Any]) -> None:
        if isinstance(news, Finished):
            _enter_all(flow.match, store, today())

    flow.observers.append(observe)


def _enter_all(match: Match[Any], store: Store, today: date) -> None:
    # The score goes first: as long as the ticket is there, `catch_up` would make up for either.
    if score := score_of(match, today):
        store.scores.add(score)
    match.gains = enter(match, store, today)


def catch_up(info: SaveInfo, store: Store, today: date) -> None:
    """Count a finished game if the copy that saved its last move was killed before it could."""
    if info.record.extra.get("ticket") in store.people.roll.tickets:
        match: Match[Any] = Match(info.record, new_game(info.game, info.record.setup))
        match.extras.board = true_board(match)
        introduce(match.seats, store.people)
        _enter_all(match, store, today)
