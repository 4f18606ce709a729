"""What a seat offers, asks and refuses."""

from random import Random

import pytest

from game.career.limits import Election, Time
from game.match.seats import Seat
from game.rules.board import ASTEROID, SPOT_NAMED, SPOTS, SPOTS_OF
from game.rules.moves import Move
from game.rules.plutocracy import tables as t
from game.rules.voyage_events import Tick
from game.rules.words import Problem
from game.seat.commands import Command
from game.text import LANGUAGES
from tests.support.positions import turn_on
from tests.support.remote import seated

VERBS = ("select", "adjust", "confirm", "back", "other", "aim")


def made(player):
    return [str(move) for move in player.seat.context.match.record.moves]


def said(lines):
    return " ".join(span["text"] for line in lines for span in line)


@pytest.mark.parametrize("backs", [2, 3, 4, 7])
@pytest.mark.parametrize("opened", ["fly", "sketch", "retire"])
def test_no_number_of_backs_out_of_the_planner_a_sketch_or_a_question_undoes_a_seat(opened, backs):
    player = seated(turn_on("mars"))[0]
    player.take("seat")
    player.take(opened)
    for _ in range(backs):
        player.send("back")
    assert made(player) == ["seat"]


def test_undoing_after_the_planner_asks_by_name_and_a_plain_back_does_not():
    player = seated(turn_on("mars", money=30))[0]
    player.take("seat")
    player.take("seat")
    player.send("other")
    player.send("back")
    player.send("back")
    assert (player.choices["question"], player.chosen["key"]) == ("undo", "no")
    assert player.chosen["words"].startswith("Takes a seat on Mars")
    player.take("yes")
    assert made(player) == ["seat"]
    player.send("back")
    assert made(player) == []


@pytest.mark.parametrize("bought", [["buy"], ["seat"], ["buy", "seat"]])
def test_a_passenger_who_was_passed_over_is_not_offered_again(bought):
    player = seated(turn_on("mars", favors=["subsidy"], money=40))[0]
    assert player.chosen["key"] == "board"
    for key in bought:
        player.take(key)
        assert player.chosen["key"] != "board"
    assert "board" in [step["key"] for step in player.choices["steps"]]


def test_a_passenger_is_offered_after_a_sale():
    player = seated(turn_on("mars", favors=["subsidy"], oxygen=2))[0]
    player.take("sell")
    assert player.chosen["key"] == "board"


@pytest.mark.parametrize("by", ["aim", "tap"])
def test_another_point_of_the_asteroids_path_keeps_an_astro_jump(by):
    player = seated(turn_on("neptune", favor="astro-jump"))[0]
    player.take("favor")
    for spot in [*SPOTS_OF[ASTEROID], SPOT_NAMED["M2"], *SPOTS_OF[ASTEROID]]:
        player.send("aim", key=SPOTS[spot].name) if by == "aim" else player.seat.plan.point_at(spot)
        assert player.chosen["move"].startswith("astro-jump" if SPOTS[spot].body == ASTEROID else "fly")
    player.send("adjust", amount=1)
    player.send("aim", key="A1")
    assert player.chosen["move"] == "fly A1"


def until(limit, player):
    player.seat.context.is_too_late = lambda state: limit.is_past(Tick(state.now), state)
    return player


def test_the_planner_promises_no_sale_after_a_challenge_has_ended():
    def outlook(limit):
        player = until(limit, seated(turn_on("neptune", time=40, oxygen=3))[0])
        player.send("other")
        player.send("select", key="mars")
        tab = next(step for step in player.choices["steps"] if step["key"] == "mars")
        return int(tab["label"]), tab["badges"], said(player.chosen["outlook"])

    arrival, badges, words = outlook(Time(75))
    assert "coin" in badges and words.startswith("Sell 3")
    assert outlook(Time(arrival))[2].startswith("Sell 3")
    assert outlook(Time(arrival - 1)) == (arrival, ["end"], "The challenge ends before then.")


@pytest.mark.parametrize(("limit", "counts"), [(Time(5), False), (Election(1), True)])
def test_nor_does_a_purchase_or_a_seat_promise_what_comes_too_late(limit, counts):
    player = until(limit, seated(turn_on("mars", time=4))[0])
    player.send("select", key="buy")
    assert ("pays" in said(player.chosen["outlook"])) == counts
    player.send("select", key="seat")
    assert ("Next election" in said(player.chosen["figures"])) == counts


def test_alchemy_refuses_what_the_hold_cannot_do_and_says_why():
    player = seated(turn_on("mars", favor="alchemy", oxygen=5, water=1))[0]
    player.take("favor")
    for resource, amount, refusal in [
        ("oxygen", 1, "only five"),
        ("plants", -1, "none of that"),
        *[("oxygen", -1, "")] * 3,
        ("water", -1, "up to three"),
    ]:
        player.send("select", key=resource)
        player.send("adjust", amount=amount)
        assert refusal in player.view["refusal"] and bool(refusal) == bool(player.view["refusal"])
    player.send("confirm")
    assert (made(player), player.choices["question"]) == ([], "alchemy")


def test_ready_and_consent_are_questions_that_stop_the_clock_in_each_seats_language():
    first, second = seated(turn_on("mars", variants=[t.TIME_PRESSURE]), Seat(language="de"), Seat(language="fr"))
    context = first.seat.context
    context.ask_ready(0, lambda: None)
    for _ in range(3):
        context.advance(20)
    assert (first.choices["title"], first.view["awaited"], second.choices) == ("Imperial, bereit?", True, None)
    first.send("confirm")
    assert context.match.clock.left == 90
    first.make("fly M2")
    context.offer_take_back()
    assert (second.choices["question"], second.chosen["verb"], first.choices) == ("consent", "Non", None)
    first.take("yes")
    assert made(first) == ["fly M2"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_two_seats_have_their_own_languages_and_the_same_names(language):
    first, second = seated(turn_on("mars"), Seat(name="Ada {who}"), Seat(language=language))
    earth = {"en": "Earth", "fr": "Terre", "de": "Erde", "it": "Terra"}
    for player, spoken in ((first, "en"), (second, language), (first, "en")):
        view = player.view
        assert (view["standing"][0]["title"], view["worlds"][5]["title"]) == ("Ada {who}", earth[spoken])


@pytest.mark.parametrize("seed", range(4))
def test_no_commands_of_a_waiting_seat_or_of_the_computers_make_a_move(seed):
    rng = Random(seed)
    players = seated(turn_on("mars", players=3, favors=["subsidy"]), Seat(), Seat(), Seat("easy"))
    for _ in range(400):
        player = rng.choice(players[1:])
        keys = [step["key"] for step in (player.choices or {"steps": []})["steps"]]
        player.send(rng.choice(VERBS), key=rng.choice([*keys, "A3", "nonsense"]), amount=rng.choice([-1, 1]))
    assert made(players[0]) == []
    assert players[2].choices is None


@pytest.mark.parametrize("data", [None, [], {}, {"verb": "quit"}, {"verb": "adjust", "amount": 9}])
def test_a_bad_command_is_a_problem(data):
    with pytest.raises(Problem):
        Command.from_json(data)


@pytest.mark.parametrize("favor", t.FAVORS)
def test_every_use_of_each_favor_can_be_made(favor):
    def position():
        state = turn_on("M1" if favor == "quantum-physics" else "mars", favor=favor, oxygen=3, water=1)
        state.die = 3
        return state

    cuts = [Move("fly", "N3", -cut) for cut in (1, 2, 3)] * (favor == "hyper-drive")
    uses = [move for move in position().legal_moves() if move.verb == favor] + cuts
    assert uses
    for move in uses[:: 1 + len(uses) // 12]:
        player = seated(position())[0]
        player.make(str(move))
        assert position().after(Move.parse(made(player)[0])).summary() == position().after(move).summary()


def test_a_question_ends_when_its_seat_goes_to_the_computer():
    player = seated(turn_on("mars"))[0]
    context = player.seat.context
    context.ask_ready(1, lambda: None)
    assert player.choices is None
    context.match.seats[1].level = "easy"
    context.advance(0)
    assert player.choices["mode"] == "turn"
