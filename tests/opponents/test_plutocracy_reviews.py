"""The coach's claims, each played out on the engine; its chances; and what it makes of luck."""

from collections import Counter
from functools import cache

import pytest

from game.career import puzzles, school
from game.opponents.plutocracy import contrast as contrasts
from game.opponents.plutocracy import outcomes
from game.opponents.plutocracy.lines import PlayedLine, Station
from game.opponents.plutocracy.network import Options, shipped
from game.opponents.plutocracy.puzzles import after, defend, obvious_turns, winning_advice
from game.opponents.plutocracy.readings import read_game, situations, turn_starts
from game.opponents.review import lesson
from game.rules.board import BODIES, NOWHERE, PLANETS
from game.rules.moves import TURN_ENDERS, Move
from game.rules.planner import ways_to
from game.rules.plutocracy import events, politics
from game.rules.plutocracy import tables as t
from game.rules.track import ELECT
from tests.support.positions import GALACTICA, IMPERIAL, opened, play, put, seat, turn_on
from tests.support.thinking import played_game, ticking
from tools import calibrate, review_notes


def plan(text):
    return [Move.parse(move) for move in text.split(";")]


def contrast(state, better, other):
    return contrasts.contrast(PlayedLine(state, better), PlayedLine(state, other))


def played_out(state, moves, watch=None):
    state = state.copy()
    for move in moves:
        state.play(move, watch)
    return state


def own(start, line, kind, player):
    """A player's events of one kind on a line."""
    seen = []
    played_out(start, line, seen.append)
    return [event for event in seen if isinstance(event, kind) and event.who == player]


def do(state, verb):
    """Makes every legal move with a verb, the largest amounts first. Returns whether there was one."""
    done = False
    while not state.over and (moves := [move for move in state.legal_moves() if move.verb == verb]):
        state.play(max(moves, key=lambda move: move.number))
        done = True
    return done


def gained(state, verb, count):
    before = count(state)
    do(state, verb)
    return count(state) - before


def first_votes(state, player):
    before = politics.coming_councilors(state, player)
    while not state.why_not(Move("seat")) and politics.coming_councilors(state, player) == before:
        play(state, "seat")
    return politics.coming_councilors(state, player) - before


def cheapest_lead(done, player):
    """What any rival would really pay here, or None."""
    costs = []
    for rival in (rival for rival in range(len(done.players)) if rival != player and done.takes_turns(rival)):
        state = done.copy()
        state.mover, state.turn, state.money[rival] = rival, rival, 500
        while politics.leaders(state.parliaments[state.here])[0] != rival and not state.why_not(Move("seat")):
            play(state, "seat")
        costs += [500 - state.money[rival]] * (politics.leaders(state.parliaments[state.here])[0] == rival)
    return min(costs, default=None)


def profit(start, line):
    bought = next(iter(own(start, line, events.Bought, start.turn)), None)
    if bought is None:
        return 0
    [sold] = [sale for sale in own(start, line, events.Sold, start.turn) if sale.resource == bought.resource]
    return sold.total * bought.units / sold.units - bought.total


def figure(measure, start, line):
    """Worked out by making the moves, and not as the coach does."""
    if measure == "profit":
        return profit(start, line)
    flight = next(index for index, move in enumerate(line) if move.verb in TURN_ENDERS)
    player, done, there = start.turn, played_out(start, line[:flight]), played_out(start, line)
    if measure in ("sale", "societies", "votes", "delivery", "alien") and there.turn != player:
        assert not there.takes_turns(player)
        return 0
    rivals = [
        (rival, done.foresee(rival))
        for rival in range(len(done.players))
        if rival != player and done.takes_turns(rival)
    ]
    first = not any(stop.here == there.here != NOWHERE and stop.now < there.now and not stop.over for _, stop in rivals)

    def secured(state, who):
        do(state, "sell")
        return gained(state, "join", lambda state: state.councilors[who]) + first_votes(state, who)

    return {
        "gained": lambda: done.councilors[player] - start.councilors[player],
        "coming": lambda: politics.coming_councilors(done, player),
        "safe": lambda: cheapest_lead(done, player) is None,
        "defence": lambda: cheapest_lead(done, player),
        "answer": lambda: max(secured(stop, rival) for rival, stop in rivals),
        "sale": lambda: gained(there, "sell", lambda state: state.money[player]),
        "societies": lambda: gained(there, "join", lambda state: state.councilors[player]),
        "votes": lambda: secured(there, player) if there.here in PLANETS else 0,
        "purse": lambda: there.money[player] + gained(there, "sell", lambda state: state.money[player]),
        "delivery": lambda: not there.why_not(Move("deliver")),
        "alien": lambda: do(there, "rescue"),
        "arrival": lambda: there.now,
        "sun": lambda: there.status[player] != t.REMOVED,
        "last-word": lambda: not first,
        "first": lambda: first,
    }[measure]()


def check_payoff(start, claim, named):
    """Both lines end at the election that is named, and the better one is ahead there."""
    player, ends = start.turn, [played_out(start, line) for line in claim.lines]
    assert ends[0].elections == ends[1].elections > start.elections
    if "time" in named:
        assert named["time"] == start.coming(ELECT)[ends[0].elections - start.elections - 1]
    rivals = [max(count for other, count in enumerate(end.councilors) if other != player) for end in ends]
    score = (ends[0].councilors[player], rivals[0], ends[1].councilors[player], rivals[1])
    won = [end.over and politics.ranking(end)[0] == player for end in ends]

    def awards(who):
        joined = (own(start, line, events.Joined, who) for line in claim.lines)
        return tuple(sum(each.councilors for each in line if each.society == named["society"]) for line in joined)

    def leads(line):
        seen = []
        state = start.copy()
        for move in line:
            state.play(move, lambda event: seen.append(state.copy()) if event.kind == "elect" else None)
        return politics.leader(seen[-1], BODIES.index(named["planet"])) == player

    expected = {
        "wealth": lambda: tuple(outcomes.wealth(end, player) for end in ends),
        "sales": lambda: tuple(sum(s.total for s in own(start, line, events.Sold, player)) for line in claim.lines),
        "society": lambda: awards(player),
        "shut-out": lambda: awards(start.players.index(named["who"])),
        "lead": lambda: tuple(map(leads, claim.lines)),
    }
    assert claim.figures == expected.get(claim.measure, lambda: score)()
    if claim.measure in ("wealth", "sales"):
        assert claim.figures[0] > claim.figures[1]
    elif claim.measure in ("win", "tie", "clear-win"):
        assert won == [True, False]
        assert (score[0] == score[1]) == (claim.measure == "tie")
    else:
        assert score[0] - score[1] > score[2] - score[3]


def check_what_is_shown(start, claim, named):
    """Whoever watches the better line sees what the note names."""
    player, end = start.turn, played_out(start, claim.shown)
    sales = [sale.total for sale in own(start, claim.shown, events.Sold, player)]
    joined = {each.society: each.councilors for each in own(start, claim.shown, events.Joined, player)}
    seen = {
        "sale": lambda: sales[-1] == named["this"],
        "sales": lambda: sum(sales) == named["this"],
        "purse": lambda: end.money[player] == named["this"],
        "society": lambda: joined[named["society"]] == named["this"],
        "societies": lambda: claim.shown[-1].verb == "join",
        "alien": lambda: claim.shown[-1].verb == "rescue",
        "delivery": lambda: own(start, claim.shown, events.Delivered, player),
        "votes": lambda: claim.shown[-1].verb == "seat",
    }
    assert seen.get(claim.measure, lambda: claim.shown == claim.lines[0])()


def check(start, claim):
    named = claim.words.values["consequence"].values
    if claim.measure in contrasts.MEASURES:
        assert claim.figures == tuple(figure(claim.measure, start, line) for line in claim.lines)
        assert (claim.figures[0] - claim.figures[1]) * contrasts.MEASURES[claim.measure].worth > 0
    elif claim.measure:
        check_payoff(start, claim, named)
    numbers = tuple(value for key, value in named.items() if isinstance(value, int) and key != "time")
    assert numbers == claim.figures[: len(numbers)]
    check_what_is_shown(start, claim, named)
    if claim.difference in ("seat", "buy", "sell"):
        named = claim.words.values["difference"].values
        assert named["this"] != named["that"]


@cache
def lesson_of(seed, players, variants=()):
    start, moves, _ = played_game(seed, players, variants)
    return lesson(start, moves, 250, (), ticking())


GAMES = [(1, 2, ()), (2, 2, ()), (4, 3, ()), (5, 4, ()), (6, 2, t.VARIANTS)]


@pytest.mark.parametrize(("seed", "players", "variants"), GAMES)
def test_each_claim_of_a_review_holds_when_it_is_played_out(seed, players, variants):
    found = lesson_of(seed, players, variants)
    assert found.slips
    for comparison in (*found.slips, *found.feats):
        check(comparison.parting, comparison.claim)


def test_each_kind_of_figure_holds_when_it_is_played_out():
    """Between the best turn of many positions and each of a few others."""
    seen = Counter()
    for seed, players, variants in (*GAMES, (3, 2, ()), (7, 2, ()), (8, 3, t.VARIANTS)):
        for state in played_game(seed, players, variants)[2][:-1]:
            if state.phase != t.BIDDING:
                options = Options(state, shipped(players), wide=True)
                best, *others = (options.moves(int(turn)) for turn in (-options.scores).argsort(axis=None)[:13:6])
                for claim in filter(
                    None, (contrast(state, best, other) for other in others if not played_illegally(state, other))
                ):
                    check(state, claim)
                    seen[claim.measure] += 1
    assert seen.keys() >= contrasts.MEASURES.keys() - {"gained", "safe", "answer", "last-word", "sun"}
    assert seen.keys() >= {"society", "lead", "shut-out", "elected", "sales", "wealth", "win", "result"}


def played_illegally(state, turn):
    return Station(state).then(turn).choices != turn


def test_a_seat_that_both_turns_buy_is_never_the_reason():
    state = turn_on("saturn", 4, money=3, plants=4)
    ways = {body: ways_to(state, BODIES.index(body))[0].move for body in ("uranus", "earth")}
    claim = contrast(state, [Move("seat"), ways["uranus"]], [Move("seat"), ways["earth"]])
    assert str(claim.words) == "uranus, not earth. The sale on arrival brings 20 S€ instead of 0 S€."


def test_waiting_for_the_last_word_and_spoiling_an_answer_are_called_so():
    state = seat(turn_on("earth", 60, money=20), mars="G")
    soonest = ways_to(state, BODIES.index("mars"))[0]
    put(state, GALACTICA, "mars", soonest.arrival + 1)
    waiting = contrast(state, [soonest.move._replace(number=soonest.move.number + 2)], [soonest.move])
    check(state, waiting)
    state = seat(turn_on("mars", 71, money=20), mars="I")
    put(state, GALACTICA, "mars", 73)
    state.money[GALACTICA] = 5
    spoiling = contrast(state, plan("seat; retire"), plan("retire"))
    check(state, spoiling)
    assert (waiting.measure, spoiling.measure) == ("last-word", "answer")


def test_a_fall_into_the_sun_is_called_so():
    state = school.ASTEROID.position()
    claim = contrast(state, plan("fly A5"), plan("fly A5 +5"))
    check(state, claim)
    assert claim.measure == "sun"


def test_even_the_small_slips_of_strong_players_and_of_bidders_get_a_reason():
    notes = [note for seed in range(12, 16) for note in review_notes.notes_on(seed, 100)]
    for note in notes:
        check(note.parting, note.claim)
    assert len(notes) > 8
    assert sum(not note.claim.measure for note in notes) <= 1


def test_an_opening_that_nobody_chose_takes_little_of_the_time_and_is_nobodys_slip():
    start, moves, _ = played_game(2, 2)
    opening, clock = turn_starts(start, moves)[-8][0], ticking()
    readings = read_game(start, moves, 600, clock, opening)
    careless = read_game(start, moves, 600, ticking())
    assert sum(len(each.opinion.line) for each in readings[-8:]) > sum(len(each.opinion.line) for each in careless[-8:])
    assert situations(readings, [None, None], opening)[-1].turns.sum() == 7


def test_a_lead_that_cannot_be_taken_back_is_called_so():
    state = seat(turn_on("mars", 70, money=13), mars="IIII")
    claim = contrast(state, plan("seat; retire"), plan("retire"))
    assert str(claim.words) == "Seats: 1, not 0. Nobody can take the lead here any more."
    check(state, claim)


@pytest.mark.parametrize(("seed", "players", "variants"), GAMES)
def test_nothing_is_called_certain_while_the_winner_can_still_throw_it_away(seed, players, variants):
    start, moves, _ = played_game(seed, players, variants)
    winner = politics.ranking(after(start, moves))[0]
    for count, chances in lesson_of(seed, players, variants).chances[:-1]:
        if any(round(100 * chance) in (0, 100) for chance in chances):
            assert chances == tuple(player == winner for player in range(players))
            assert after(start, moves[:count]).status[winner] == t.RETIRED


def test_a_win_that_nobody_can_touch_any_more_is_certain():
    start = turn_on("earth", 70, money=0)
    start.councilors[IMPERIAL] = 30
    chances = [each[IMPERIAL] for _, each in lesson(start, plan("retire; retire"), 20, clock=ticking()).chances]
    assert chances[0] < 0.995
    assert chances[1:] == [1, 1]


def test_a_stronger_level_is_given_the_better_chance():
    def first_chance(*levels):
        return lesson(opened(), plan("buy 4; fly M0"), 20, levels, ticking()).chances[0][1][IMPERIAL]

    assert first_chance("expert", "easy") > 0.8 > first_chance("hard", "hard") > 0.2 > first_chance("easy", "expert")


def gamble(roll):
    """The market's price is hopeless, so Imperial does right to sell by dice. A 3 or more buys the win."""
    start = turn_on("mars", 74, money=0, favor="speculation", passenger="earth", oxygen=1)
    put(start, GALACTICA, "E1")
    start.demand[1], start.councilors[:] = 1, [10, 11]
    return lesson(start, plan(f"speculation 1; roll {roll};{'seat;' * (roll > 2)} retire; retire"), 200, (), ticking())


def test_a_bad_roll_is_luck_and_not_a_slip():
    unlucky, lucky = gamble(1), gamble(12)
    assert unlucky.chances[-1][1] == (0, 1)
    assert [slip for slip in unlucky.slips if slip.player == IMPERIAL] == []
    assert unlucky.luck[0] < -0.3
    assert lucky.luck[0] >= 0


def test_with_people_at_the_table_only_their_turns_are_remarked_on():
    start, moves, _ = played_game(2, 2)
    assert {point.player for point in lesson(start, moves, 150, ["normal", None], ticking()).slips} == {GALACTICA}


def puzzle_played(puzzle, first_turn):
    state = after(start := puzzle.position(), first_turn)
    moves = list(first_turn)
    while not state.over:
        moves += (turn := winning_advice(state)[0] if state.turn == start.turn else defend(state, start.turn))
        state = after(state, turn)
    return lesson(start, moves, 600, (), ticking()), start.turn


def test_a_missed_win_is_offered_and_a_found_one_is_praised():
    praised = 0
    for puzzle in puzzles.shipped()[:4]:
        missed, player = puzzle_played(puzzle, obvious_turns(puzzle.position())[0])
        assert (0, player) in [win[:2] for win in missed.missed_wins]
        found, _ = puzzle_played(puzzle, puzzle.solution)
        assert player not in [win.player for win in found.missed_wins]
        praised += any(feat.turn_start == 0 for feat in found.feats)
    assert praised >= 3


def test_tenths_compare_what_was_said_with_what_happened():
    said, won = [0.05, 0.07, 0.55, 0.55, 1.0], [False, False, True, False, True]
    assert [figure for tenth in calibrate.tenths(said, won) for figure in tenth] == pytest.approx(
        [2, 0.06, 0, 2, 0.55, 0.5, 1, 1, 1]
    )
