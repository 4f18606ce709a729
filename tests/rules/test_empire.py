"""One test for each rule and ruling of Micro Space Empire."""

import pytest

from game.rules.empire import Empire, Phase, Score
from game.rules.empire.cards import EVENTS, SYSTEMS, TECHNOLOGIES
from game.rules.moves import Move
from game.rules.words import IllegalMove

STARBASES = ("capital-ships", "forward-starbases")
COMMERCE = ("interspecies-commerce",)


def empire(held=(), unaligned=(), technologies=(), **fields):
    state = Empire()
    state.held, state.unaligned, state.technologies = tuple(held), tuple(unaligned), frozenset(technologies)
    state.unexplored = tuple(name for name in SYSTEMS if name not in (*held, *unaligned))
    for name, value in fields.items():
        setattr(state, name, value)
    return state


def spending(**fields):
    return empire(phase=Phase.BUILD, **fields)


def play(state, moves):
    for text in moves.split(", "):
        state.play(Move.parse(text))
    return state


def refusal(state, text):
    return state.why_not(Move.parse(text))


def stocks(state):
    return state.metal, state.wealth


def test_the_game_starts_with_nothing_but_the_home_world():
    state = Empire.from_setup({})
    assert (stocks(state), state.military, state.held, state.production()) == ((0, 0), 0, (), (1, 1))
    assert (len(state.pile("near")), len(state.pile("distant")), len(state.deck)) == (7, 3, 8)


def test_die_plus_strength_equal_to_the_resistance_conquers():
    state = play(empire(military=2), "explore near, draw procyon, roll 5")
    assert (state.held, state.unaligned, state.military) == (("procyon",), (), 2)


def test_a_failed_attack_costs_one_strength_and_leaves_the_system_unaligned():
    state = play(empire(military=2), "explore near, draw procyon, roll 4")
    assert (state.held, state.unaligned, state.military) == ((), ("procyon",), 1)


def test_strength_never_falls_below_zero():
    assert play(empire(), "explore near, draw procyon, roll 1").military == 0


def test_an_explored_system_must_be_attacked():
    assert refusal(play(empire(), "explore near, draw procyon"), "pass") == "The die must be rolled first."


def test_only_an_unaligned_system_can_be_attacked():
    state = empire(held=["cygnus"], unaligned=["sirius"])
    assert refusal(state, "attack cygnus") == "That system is already yours."
    assert refusal(state, "attack proxima") == "That system is not explored yet."
    assert play(state, "attack sirius, roll 6").held == ("cygnus", "sirius")


def test_a_near_system_may_be_explored_while_others_are_unaligned():
    assert refusal(empire(unaligned=["sirius"]), "explore near") is None


def test_distant_systems_need_starbases_and_nothing_unaligned():
    assert refusal(empire(), "explore distant") == "Needs Forward Starbases."
    blocked = empire(unaligned=["sirius"], technologies=STARBASES)
    assert refusal(blocked, "explore distant") == "Conquer every unaligned system first."
    assert refusal(empire(technologies=STARBASES), "explore distant") is None


def test_an_empty_pile_cannot_be_explored():
    assert refusal(empire(held=Empire().pile("near")), "explore near") == "All these systems are explored."


def test_a_card_comes_only_from_the_chosen_pile():
    assert refusal(play(empire(), "explore near"), "draw polaris") == "That card is not in the pile being explored."


def test_passing_keeps_strength_and_still_collects():
    state = play(empire(military=2), "pass")
    assert (state.military, stocks(state)) == (2, (1, 1))


def test_a_system_produces_in_the_round_it_is_conquered():
    assert stocks(play(empire(held=["cygnus"]), "explore near, draw wolf-359, roll 6")) == (2, 2)


def test_stores_hold_three_or_five_with_banking():
    assert stocks(play(empire(held=["cygnus"], metal=3, wealth=2), "pass")) == (3, 3)
    banked = empire(held=["cygnus"], metal=3, wealth=4, technologies=["interstellar-banking"])
    assert stocks(play(banked, "pass")) == (4, 5)


def test_commerce_gives_one_for_two_once_a_round():
    assert refusal(spending(metal=2), "trade wealth") == "Needs Interspecies Commerce."
    assert refusal(spending(metal=1, technologies=COMMERCE), "trade wealth") == "Needs 2 metal."
    assert stocks(play(spending(wealth=3, technologies=COMMERCE), "trade metal")) == (1, 1)
    state = play(spending(metal=3, wealth=1, technologies=COMMERCE), "trade wealth")
    assert (stocks(state), refusal(state, "trade metal")) == ((1, 2), "You can trade only once a round.")


@pytest.mark.parametrize("purchase", ["build", "research robot-workers"])
def test_commerce_comes_before_building_and_research(purchase):
    state = play(spending(metal=3, wealth=2, technologies=COMMERCE), purchase)
    assert refusal(state, "trade wealth") == "Trading comes before building and research."


def test_commerce_cannot_go_into_a_full_store():
    assert refusal(spending(metal=3, wealth=3, technologies=COMMERCE), "trade wealth") == "That store is full."


def test_building_costs_one_of_each_once_a_round():
    assert refusal(spending(metal=2), "build") == refusal(spending(wealth=2), "build") == "Needs 1 metal and 1 wealth."
    state = play(spending(metal=3, wealth=2), "build")
    assert (stocks(state), state.military, refusal(state, "build")) == ((2, 1), 1, "You can build only once a round.")


def test_strength_stops_at_three_or_five_with_capital_ships():
    assert refusal(spending(metal=1, wealth=1, military=3), "build") == "Needs Capital Ships."
    full = spending(metal=1, wealth=1, military=5, technologies=STARBASES)
    assert refusal(full, "build") == "Your military is at full strength."


def test_a_raised_limit_applies_at_once():
    assert play(spending(metal=1, wealth=4, military=3), "research capital-ships, build").military == 4
    state = spending(metal=3, wealth=3, technologies=COMMERCE)
    assert play(state, "research interstellar-banking, end, draw derelict-ship").metal == 4


@pytest.mark.parametrize(
    ("first", "cost", "second", "second_cost"),
    [
        ("capital-ships", 3, "forward-starbases", 4),
        ("robot-workers", 2, "planetary-defenses", 4),
        ("hyper-television", 3, "interstellar-diplomacy", 5),
        ("interspecies-commerce", 2, "interstellar-banking", 3),
    ],
)
def test_each_technology_has_its_price_and_its_order(first, cost, second, second_cost):
    assert refusal(spending(wealth=cost - 1), f"research {first}") == "Not enough wealth."
    assert play(spending(wealth=cost), f"research {first}").wealth == 0
    assert refusal(spending(wealth=5), f"research {second}") == "Research the technology before it first."
    assert play(spending(wealth=5, technologies=[first]), f"research {second}").wealth == 5 - second_cost


def test_one_new_technology_a_round():
    state = play(spending(wealth=5), "research robot-workers")
    assert refusal(state, "research capital-ships") == "You can research only once a round."
    assert refusal(state, "research robot-workers") == "You already have this technology."


def diplomatic(**fields):
    state = spending(wealth=5, technologies=["hyper-television", *STARBASES], **fields)
    return play(state, "research interstellar-diplomacy, end, draw asteroid")


def test_diplomacy_wins_the_next_attack_on_any_legal_target_without_a_roll():
    assert play(diplomatic(), "explore distant, draw galaxys-edge").held == ("galaxys-edge",)
    assert play(diplomatic(unaligned=["procyon"]), "attack procyon").held == ("procyon",)


@pytest.mark.parametrize("first", ["pass", "explore near, draw sirius"])
def test_diplomacy_lasts_one_round_used_or_not(first):
    state = play(diplomatic(), f"{first}, end, draw peace-and-quiet, explore near, draw cygnus")
    assert state.phase is Phase.ATTACK_ROLL


def test_windfalls_add_one_unless_the_store_is_full():
    assert stocks(play(spending(), "end, draw asteroid")) == (0, 1)
    assert stocks(play(spending(), "end, draw derelict-ship")) == (1, 0)
    assert stocks(play(spending(wealth=3), "end, draw asteroid")) == (0, 3)


def test_a_strike_stops_one_collection():
    state = play(spending(), "end, draw strike, pass")
    assert stocks(state) == (0, 0)
    assert stocks(play(state, "end, draw peace-and-quiet, pass")) == (1, 1)


def test_robot_workers_save_half_of_each_resource_rounded_up():
    state = spending(held=["wolf-359", "proxima"], technologies=["robot-workers"])
    assert stocks(play(state, "end, draw strike, pass")) == (2, 1)


def test_a_strike_carries_over_into_the_second_year():
    state = play(spending(round=7), "end, draw strike, pass")
    assert (state.year, stocks(state)) == (2, (0, 0))


def test_a_revolt_hits_the_lowest_resistance_and_takes_its_production():
    state = play(spending(held=["cygnus", "sirius"], military=2), "end, draw small-revolt, roll 4")
    assert (state.held, state.unaligned, state.production()) == (("sirius",), ("cygnus",), (1, 1))
    assert state.military == 2, "only the player's own failed attack costs strength"


def test_a_tie_for_a_revolt_is_drawn():
    state = play(spending(held=["cygnus", "sirius", "wolf-359"]), "end, draw small-revolt")
    assert [str(move) for move in state.legal_moves()] == ["draw cygnus", "draw wolf-359"]
    assert play(state, "draw wolf-359, roll 6").unaligned == ("wolf-359",)


def test_an_invasion_hits_the_newest_system_and_a_reconquered_one_is_the_newest():
    state = play(spending(held=["tau-ceti", "sirius"]), "end, draw small-revolt, roll 6, attack tau-ceti, roll 6")
    assert state.held == ("sirius", "tau-ceti")
    assert play(state, "end, draw small-invasion, roll 6").held == ("sirius",)


@pytest.mark.parametrize(
    ("event", "forces"),
    [("small-revolt", (1, 2)), ("large-revolt", (1, 3)), ("small-invasion", (1, 2)), ("large-invasion", (2, 3))],
)
def test_die_plus_the_years_force_equal_to_the_resistance_takes_a_system(event, forces):
    for round_, force in zip((7, 8), forces, strict=True):
        assert play(spending(held=["sirius"], round=round_), f"end, draw {event}, roll {5 - force}").held
        assert not play(spending(held=["sirius"], round=round_), f"end, draw {event}, roll {6 - force}").held


@pytest.mark.parametrize(
    ("technology", "stopped", "other"),
    [("hyper-television", "small-revolt", "small-invasion"), ("planetary-defenses", "small-invasion", "small-revolt")],
)
def test_a_defence_bonus_counts_against_its_own_event_and_for_that_roll_only(technology, stopped, other):
    state = play(spending(held=["sirius"], technologies=[technology]), f"end, draw {stopped}, roll 5")
    assert state.held
    assert not play(state, f"pass, end, draw {other}, roll 5").held
    assert play(state, "attack sirius, roll 6").held


@pytest.mark.parametrize("event", ["small-revolt", "large-invasion"])
def test_the_lone_home_world_is_spared_in_year_one_and_lost_in_year_two(event):
    assert play(spending(round=7), f"end, draw {event}").round == 8
    state = play(spending(round=8, technologies=COMMERCE), f"end, draw {event}")
    assert (state.over, state.result, state.score) == (True, "lost", None)


def test_losing_the_last_system_does_not_yet_lose_the_game():
    assert not play(spending(round=8, held=["sirius"]), "end, draw large-revolt, roll 6").over


def test_an_event_comes_once_a_year_and_all_return_for_the_second():
    state = play(spending(round=6), "end, draw asteroid, pass, end")
    assert refusal(state, "draw asteroid") == "That card is not in the event deck."
    assert set(play(state, "draw strike").deck) == set(EVENTS)


def test_the_game_ends_with_the_thirteenth_event():
    assert not play(spending(round=12), "end, draw strike").over
    state = play(spending(round=13, held=["polaris", "sirius"], technologies=COMMERCE), "end, draw strike")
    assert (state.result, state.round, state.score, state.legal_moves()) == ("survived", 13, 4, [])
    assert refusal(state, "pass") == "The game is over."


def test_unaligned_systems_count_only_toward_the_exploration_bonus():
    assert empire(unaligned=SYSTEMS).breakdown() == Score(0, 0, 1, 0, 0)


def test_all_three_bonuses_add_up():
    score = empire(held=SYSTEMS, technologies=TECHNOLOGIES).breakdown()
    assert (score, score.total) == (Score(14, 8, 1, 1, 3), 27)


@pytest.mark.parametrize("text", ["fly M1", "explore far", "attack pluto", "roll 3", "build", "draw strike"])
def test_a_refused_move_changes_nothing(text):
    state = Empire()
    with pytest.raises(IllegalMove):
        play(state, text)
    assert state.summary() == Empire().summary()
