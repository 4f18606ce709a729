from random import Random

import pytest

from game.match import new_games
from game.match.match import Match
from game.match.seats import Seat
from game.match.setup_codes import CHARACTERS, code_of, deal_of
from game.records.record import Record
from game.rules.board import BODIES, PATHS, WORLDS
from game.rules.catalog import new_game
from game.rules.plutocracy.tables import CORPORATIONS, VARIANTS
from game.rules.words import Problem


def opened(record):
    return Match(record, new_game(record.game, record.setup))


def guests(count):
    return {key: Seat() for key in CORPORATIONS[:count]}


def any_game(rng, kind):
    seats, variants = guests(rng.randint(2, 4)), [each for each in VARIANTS if rng.random() < 0.5]
    if kind == "quick":
        return new_games.quick(rng, seats, variants)
    record = new_games.plutocracy(rng, seats, kind == "basic", variants)
    if kind == "edited":
        record.setup["orbits"] = {BODIES[world]: rng.randrange(len(PATHS[world])) for world in WORLDS}
        for market in record.setup["markets"].values():
            market.update(demand=rng.randint(1, 7), supply=rng.randint(1, 7))
    return record


def position(record):
    return Record(record.game, record.setup, record.moves).replay().key()


@pytest.mark.parametrize(("kind", "longest"), [("basic", 7), ("random", 11), ("quick", 7), ("edited", 19)])
def test_another_table_gets_the_same_position_from_a_code(kind, longest):
    rng = Random(kind)
    for _game in range(60):
        record = any_game(rng, kind)
        code = code_of(opened(record))
        deal = deal_of(code)
        again = new_games.dealt(rng, {key: Seat() for key in CORPORATIONS[-deal.players :]}, deal)
        assert position(again) == position(record)
        assert code_of(opened(again)) == code and len(code) <= longest


def test_a_wrong_character_or_two_that_have_changed_places_are_noticed():
    code = code_of(opened(any_game(Random(1), "random"))).replace("-", "")
    slips = {code[:at] + other + code[at + 1 :] for at in range(len(code)) for other in CHARACTERS}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(len(code) - 1)}
    for slip in slips - {code}:
        with pytest.raises(Problem):
            deal_of(slip)


@pytest.mark.parametrize("text", ["", " - ", "0", "000-000", "Zoë", "U", "9" * 5000, "\ud800", "٣٣٣"])
def test_nonsense_is_refused(text):
    with pytest.raises(Problem):
        deal_of(text)


def test_a_code_is_read_as_people_write_it():
    record = new_games.plutocracy(Random(1), guests(2), True)
    code = code_of(opened(record))
    sloppy = " " + code.lower().replace("-", " ").replace("1", "l").replace("0", "O")
    assert "l" in sloppy and deal_of(sloppy) == deal_of(code)


@pytest.mark.parametrize(
    ("code", "facts"),
    [
        (
            "155-01Y",
            (
                ("passengers",),
                [0, 2, 4, 3, 6, 7, 4],
                (-1, 3, 0, 4, 1, 2),
                [0, 6, 6, 6, 7, 6],
                ["alchemy", "astro-jump", "hyper-drive"],
                50,
            ),
        ),
        ("150-4WR", (("initial-auction",), [0, 0, 0, 0, 0, 0, 0], (-1, 2, 4, 0, 1, 3), [0, 5, 5, 5, 5, 5], [], 0)),
        ("5C0-SX5-GS", (("initial-auction",), [0, 2, 0, 2, 1, 1, 0], (-1, 3, 4, 0, 2, 1), [0, 6, 6, 4, 6, 4], [], 0)),
        (
            "ZDS-6E9-N8W-VTY-V",
            (("initial-auction",), [0, 0, 3, 4, 8, 7, 0], (-1, 3, 4, 0, 2, 1), [0, 4, 7, 2, 2, 5], [], 0),
        ),
    ],
)
def test_a_code_keeps_its_meaning_between_releases(code, facts):
    deal = deal_of(code)
    state = Record("plutocracy", deal.setup, [*deal.moves]).replay()
    assert (state.variants, state.orbits, state.supplies, state.demand, sorted(state.display), state.now) == facts


def test_solo_games_have_no_code():
    assert code_of(opened(new_games.empire(Random(1), Seat()))) == ""
