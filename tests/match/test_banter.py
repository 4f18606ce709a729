"""What the rivals say: true, rare, never twice, and never too soon."""

from random import Random
from string import Formatter

import pytest

from game.match.banter import closing_remark, remarks
from game.match.occasions import Occasion, Recent
from game.match.rival_lines import LINES
from game.match.rivals import RIVALS
from game.match.seats import Seat
from game.opponents import STYLES
from game.opponents.plutocracy import choose_within
from game.rules.board import BODIES
from game.rules.moves import Move
from game.rules.plutocracy import events, politics
from game.rules.plutocracy import tables as t
from game.rules.voyage_events import TurnBegan
from tests.support.positions import COSMOS, GALACTICA, IMPERIAL, put, seat, turn_on
from tests.support.rival_games import match_of, remarks_by_move, rival_game
from tests.support.stagecraft import up_to

GAMES = [(seed, 2 + seed % 3, (t.PASSENGERS,) * (seed % 4 == 3)) for seed in range(18)]
VALUES = {
    **dict.fromkeys((Occasion.START, Occasion.ALIEN, Occasion.WON), ""),
    **dict.fromkeys((Occasion.TOOK_LEAD, Occasion.LOST_LEAD, Occasion.PREY), "planet who"),
    **dict.fromkeys((Occasion.WON_ELECTION, Occasion.FULL_HOLD, Occasion.EVERYWHERE), "count"),
    **dict.fromkeys((Occasion.LOST_ELECTION, Occasion.SUN, Occasion.LOST), "who"),
    Occasion.JOINED: "society",
    Occasion.OUTDONE: "society who",
    Occasion.BIG_SALE: "money planet",
    Occasion.FULL_PURSE: "money",
    Occasion.STRONGHOLD: "count planet",
}


def after(state, moves):
    """What each player might remark on after these moves."""
    recent = Recent(state)
    for move in moves.split(";"):
        state.play(Move.parse(move), recent.note)
    return [dict(recent.happenings(player)) for player in range(len(state.players))]


def test_every_rival_has_a_style_and_lines_of_their_own_that_use_only_the_values_of_the_occasion():
    assert tuple(LINES) == tuple(RIVALS) == STYLES
    every = [(occasion, line) for own in LINES.values() for occasion, lines in own.items() for line in lines]
    assert len({line for _, line in every}) == len(every)
    assert {occasion for occasion, _ in every} == set(Occasion)
    for occasion, line in every:
        assert {field for _, field, _, _ in Formatter().parse(line) if field} <= set(VALUES[occasion].split()), line


def test_a_lead_that_changes_hands_is_news_to_both_and_a_first_seat_is_not():
    mine, theirs, others = after(seat(turn_on("mars", 30, players=3, money=9), mars="G"), "seat")
    assert mine[Occasion.TOOK_LEAD] == {"planet": "mars", "who": "galactica"}
    assert theirs[Occasion.LOST_LEAD] == {"planet": "mars", "who": "imperial"}
    assert set(others) == {Occasion.PREY}
    assert after(turn_on("mars", 30, money=9), "seat")[IMPERIAL] == {}
    assert after(seat(turn_on("mars", 30, money=9), mars="GG"), "seat") == [{}, {}]


def test_a_lead_that_has_been_lost_again_is_no_boast():
    state = seat(turn_on("mars", 30, players=3, money=4), mars="G")
    put(state, COSMOS, "mars")
    state.money[COSMOS] = 6
    state.track.place(COSMOS, 30)
    state.track.place(IMPERIAL, 30)
    said = after(state, "seat;retire;seat")
    assert Occasion.TOOK_LEAD not in said[IMPERIAL]
    assert said[IMPERIAL][Occasion.LOST_LEAD] == {"planet": "mars", "who": "cosmos"}
    assert Occasion.LOST_LEAD not in said[GALACTICA]


@pytest.mark.parametrize(
    ("held", "jupiter", "expected"),
    [
        (0, "I", [{Occasion.WON_ELECTION: {"count": 2}}, {Occasion.LOST_ELECTION: {"who": "imperial"}}]),
        (0, "G", [{}, {}]),
        (2, "I", [{}, {}]),
    ],
    ids=["won", "tied", "the last"],
)
def test_an_election_needs_one_winner_and_a_game_that_goes_on(held, jupiter, expected):
    state = seat(turn_on("mars", 20), mars="I", jupiter=jupiter)
    state.elections = held
    recent = Recent(state)
    politics.elect(state, recent.note)
    assert [dict(recent.happenings(player)) for player in (IMPERIAL, GALACTICA)] == expected


def test_a_sale_is_quoted_at_its_true_sum_and_a_small_one_not_at_all():
    def sale(units):
        state = turn_on("mars", 30, money=1, oxygen=units)
        state.demand[BODIES.index("mars")] = 7
        return after(state, f"sell {units}")[IMPERIAL]

    assert sale(5) == {Occasion.BIG_SALE: {"money": 35, "planet": "mars"}, Occasion.FULL_PURSE: {"money": 36}}
    assert sale(2) == {}


def test_only_the_first_into_a_society_outdoes_the_others():
    mine, theirs = after(turn_on("earth", 30, money=25), "join high")
    assert mine == {Occasion.JOINED: {"society": "high"}}
    assert theirs == {Occasion.OUTDONE: {"society": "high", "who": "imperial"}}
    state = turn_on("earth", 30, money=25)
    state.societies[t.SOCIETIES.index("high")] = (GALACTICA,)
    assert after(state, "join high")[GALACTICA] == {}


def test_a_person_who_falls_into_the_sun_hears_of_it():
    match = match_of(up_to(rival_game(1, 3), 3))
    person = match.state.players.index("imperial")
    while match.state.status[person] != t.REMOVED:
        state = match.state
        waiting_for_the_asteroid = [Move("fly", "A5", 55)]
        for move in waiting_for_the_asteroid if state.turn == person else choose_within(state, "easy", 1, Random(0)):
            match.play(move)
    last = list(remarks(match).values())[-1]
    assert (last.occasion, last.values) == (Occasion.SUN, {"who": "imperial"})


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_in_whole_games_remarks_are_few_new_and_true_when_they_are_made(game):
    record, said = rival_game(*game), remarks_by_move(*game)
    assert 3 <= len(said) <= 8
    assert len({remark.line for remark in said.values()}) == len(said)
    assert [remark.occasion is Occasion.START for remark in said.values()] == [True, *[False] * (len(said) - 1)]
    for index, (speaker, occasion, line, values) in said.items():
        match = match_of(up_to(record, index + 1))
        state, history = match.state, match.history
        assert isinstance(history[-1], TurnBegan)
        assert not match.can_undo
        assert line in LINES[match.seats[speaker].rival][occasion]
        assert set(values) == set(VALUES[occasion].split())
        other = state.players.index(values["who"]) if "who" in values else None
        assert other != speaker
        if occasion in (Occasion.TOOK_LEAD, Occasion.STRONGHOLD, Occasion.LOST_LEAD, Occasion.PREY):
            leader = politics.leaders(state.parliaments[BODIES.index(values["planet"])])[0]
            assert leader == (speaker if occasion in (Occasion.TOOK_LEAD, Occasion.STRONGHOLD) else other)
        if occasion is Occasion.JOINED:
            assert speaker in state.societies[t.SOCIETIES.index(values["society"])]
        if occasion is Occasion.BIG_SALE:
            sales = [(each.who, each.total, each.planet) for each in history if isinstance(each, events.Sold)]
            assert (speaker, values["money"], values["planet"]) in sales


def test_a_game_that_is_opened_again_remembers_what_was_said():
    record, said = rival_game(2, 4), remarks_by_move(2, 4)
    for stop in range(0, len(record.moves), 7):
        so_far = [remark for index, remark in said.items() if index < stop]
        assert list(remarks(match_of(up_to(record, stop))).values()) == so_far


def test_only_rivals_whom_the_computer_plays_speak():
    match = match_of(rival_game(0))
    rival = match.state.players.index("galactica")
    match.seats[rival].level = None
    assert (remarks(match), closing_remark(match, rival)) == ({}, None)
    match.seats[rival] = Seat("normal")
    assert (remarks(match), closing_remark(match, rival)) == ({}, None)


def test_the_closing_remark_fits_the_result_and_waits_for_it():
    heard = set()
    for game in GAMES:
        match = match_of(rival_game(*game))
        winner = match.state.outcome().winner
        for player in (player for player, each in enumerate(match.seats) if each.rival):
            remark = closing_remark(match, player)
            assert remark.occasion is (Occasion.WON if player == winner else Occasion.LOST)
            assert remark.values["who"] == match.state.players[winner]
            assert closing_remark(match_of(up_to(match.record, 20)), player) is None
            heard.add(remark.occasion)
    assert heard == {Occasion.WON, Occasion.LOST}
