"""The table over hundreds of positions: nothing is hidden, cut or overlapping, and each side sees every fact."""

import re
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pygame
import pytest

from game.match.seats import SIDE_ROOM, Seat, SeatSpot
from game.records.record import Record
from game.rules.board import BODIES, NOWHERE, PLANETS
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.solo import bound_for
from game.rules.track import ELECT, ROTATE
from game.rules.voyage_events import Tick
from game.seat.plutocracy import facts
from game.text import LANGUAGES, _, name
from game.text.last_turn import last_to_act, last_turn_in_words
from game.ui.board.banner import Banner
from game.ui.board.voyage.cards import first_name
from game.ui.board.voyage.seat_areas import lay_table
from game.ui.toolkit import Box
from sprites import theme
from tests.support import stagecraft
from tests.support.game_scenes import played
from tests.support.hands import sensible_turn, sitting, stage
from tests.support.positions import turn_on
from tests.support.proofreading import contrast_faults, control_faults, text_faults, written_on
from tests.support.replays import LONG_NAMES, positions
from tests.support.stagecraft import at_rest, named, sensible_game, short
from tests.support.table_scenes import SEATINGS, sit
from tools.driver import Driver

WIDE, DECK, SQUARE = (640, 360), (640, 400), (640, 480)
TABLES = {
    "round": (lambda: sensible_game(0, 4), (0, 1, 2, 3), WIDE),
    "round-16:10": (lambda: sensible_game(1, 4), (3, 2, 1, 0), DECK),
    "pairs": (lambda: sensible_game(2, 4), (0, 0, 2, 2), WIDE),
    "pairs-4:3": (lambda: sensible_game(1, 4), (2, 0, 2, 0), SQUARE),
    "tight": (lambda: sensible_game(3, 4), (1, 0, 0, 3), WIDE),
    "three-sides": (lambda: sensible_game(4, 4), (2, 1, 0, 0), WIDE),
    "ends": (lambda: sensible_game(0, 2, ()), (1, 3), DECK),
    "solo-short": (lambda: played(0, 1, ())[0], (1,), WIDE),
    "solo-long": (lambda: played(1, 1, ())[0], (2,), WIDE),
}
SEATING_PLANS = [
    sides
    for count in (1, 2, 3, 4)
    for sides in product(range(4), repeat=count)
    if sides == tuple(sorted(sides)) and all(sides.count(side) <= SIDE_ROOM[side] for side in sides)
]


def seated(record, sides):
    seats = [Seat(side=side, name=each).to_json() for side, each in zip(sides, LONG_NAMES, strict=False)]
    return Record(record.game, record.setup, record.moves, {**record.extra, "seats": seats})


def read(panels, *names):
    """What is written on some panels, and a test of whether a message is there in their language."""
    found = named(panels, *names)
    words = " ".join(line.text for panel in found for line in written_on(panel))
    return words, lambda message: bool(found) and found[0].say(message) in words


def wanted_by(state, player, side):
    """For each panel that a person needs, what the rules say must be on it."""
    own = facts.player(state, player)
    left = [due - state.now for due in state.coming(ELECT)[:1] if due > state.now]
    yield "calendar", [_("Election in {time}", time=time) for time in left]
    if own.status != t.REMOVED:
        aboard = map(name, filter(None, (own.passenger, own.favor)))
        yield f"plate{player}", [str(state.money[player]), str(own.councilors), *aboard]
    for planet in PLANETS:
        market = facts.market(state, planet)
        goods = map(name, (market.planet, market.demanded, market.supplied))
        yield f"exchange{side}/{market.planet}", [*goods, str(market.demand), str(market.supply)]
    for other in (piece for piece in state.track.order[1:] if piece < ROTATE and piece != player):
        future, time = state.foresee(other), state.track.fields[other]
        bodies = [name(BODIES[body]) for body in [future.body_on(future.ships[other])] if body != NOWHERE]
        yield f"rivals/{other}", [*bodies, *[str(time)] * (time > state.now and future.ships[other] != NOWHERE)]


def seen_by(driver, panels, player):
    """The panels at a person's own places, whoever they are described for. Rivals' cards are named "rivals/N"."""
    station = driver.game.board.layout.stations[player]
    for panel in (panel for panel in panels if panel.place.turns == station.side and not panel.projection):
        if short(panel).startswith("exchange") or any(box.holds(panel.place.box.centre) for box in station.boxes):
            yield replace(panel, name=re.sub(r"rivals\d", "rivals", panel.name))


def missing_of_rivals(driver, own, player):
    """Each has a card with their name and their last deed. The mover's and the latest say so, and all are in order."""
    state, history = driver.state, driver.game.match.history
    cards = {int(short(card)[-1]): card for card in named(own, "rivals")}
    for other in set(range(len(state.players))) - {player}:
        if other not in cards:
            yield f"player {player} has no card for {other}"
            continue
        card, (words, has), deeds = cards[other], read([cards[other]], ""), last_turn_in_words(history, other)
        if first_name(card.say(name(state.players[other]))).rstrip(".") not in words:
            yield f"no name in {words!r}"
        if deeds and not any(card.say(deed).replace("\xa0", " ") in words.replace("\xa0", " ") for deed in deeds):
            yield f"no deed in {words!r}"
        if deeds and (other == last_to_act(history)) != bool(
            has(_("Just now:")) or has(_("Latest:")) or card.where_is("pointer")
        ):
            yield f"the latest is not the one marked: {words!r}"
        if other == state.turn and not (has(_("is to move")) or has(_("Now"))):
            yield f"the mover is not marked in {words!r}"
    frame = driver.game.board.layout.stations[player].facts
    read_in_turn = sorted(cards, key=lambda other: sum(frame.from_stage(cards[other].place.box.centre)))
    acting = [piece for piece in state.track.order if piece in cards]
    if NOWHERE not in state.ships and read_in_turn[: len(acting)] != acting:
        yield f"the cards of player {player} are out of order"


def missing_own_deed(driver, own, player):
    history, (words, has) = driver.game.match.history, read(own, f"plate{player}", "calendar", f"rivals/{player}")
    deeds = last_turn_in_words(history, player) * (player == last_to_act(history))
    if deeds and not any(map(has, deeds)):
        yield f"no own deed in {words!r}"


def missing_facts(driver, panels):
    state = driver.state
    for player, seat in enumerate(driver.game.match.seats):
        own = [*seen_by(driver, panels, player)]
        if isinstance(state, Plutocracy):
            wanted = wanted_by(state, player, seat.side)
            yield from missing_of_rivals(driver, own, player)
            yield from missing_own_deed(driver, own, player)
            if player == state.turn and not any(map(read(own, f"plate{player}")[1], (_("Your turn"), _("Now")))):
                yield f"player {player} is not told that it is their turn"
            if state.aliens[player] and not any(card.where_is("alien") for card in named(own, f"plate{player}")):
                yield f"the alien of player {player} is missing"
        else:
            wanted = [("plate0", [name(BODIES[bound_for(card)]) for seats in state.seats for card in seats])]
        for panel, messages in wanted:
            words, has = read(own, panel)
            yield from (f"{panel} has only {words!r}" for message in messages if not has(message))
        for planet in PLANETS if isinstance(state, Plutocracy) else ():
            [card], leader = (
                named(own, f"exchange{seat.side}/{BODIES[planet]}") or [None],
                facts.parliament(state, planet).leader,
            )
            if card and leader and first_name(card.say(name(leader))).rstrip(".") not in read([card], "")[0]:
                yield f"{leader} is not named on {short(card)}"
        if isinstance(state, Plutocracy) and named(own, "favors"):
            words, has = read(own, "favors")
            yield from (f"a favor is not in {words!r}" for favor in state.display if not has(name(favor)))


def faults_now(driver):
    panels, box, layout = at_rest(driver), driver.app.stage.box, driver.game.board.layout
    yield from stagecraft.hiding(panels, box)
    yield from stagecraft.out_of_the_sky([panel for panel in panels if short(panel) != "warning"], layout)
    yield from stagecraft.hard_to_grab(panels)
    yield from text_faults(panels, box)
    yield from control_faults(panels, box)
    yield from missing_facts(driver, panels)
    corporations = [key for key in driver.state.players if key in theme.CORPORATIONS]
    lines = named(panels, "rivals")
    yield from stagecraft.colour_alone(lines, corporations, theme.CORPORATIONS, name)


@pytest.mark.parametrize("table", TABLES)
def test_every_position_can_be_read_from_each_side(home, table):
    """Each position is seen in both sizes of text, and the languages go round the table."""
    (game, sides, size), rng, faults = TABLES[table], Random(table), {}
    with Driver(home, size, layout="table") as driver:
        for number, move in enumerate(positions(driver, seated(game(), sides))):
            for planning in (False, True):
                first, large = number // 2 + planning, (number + planning) % 2 == 1
                driver.app.preferences.change(large_text=large)
                for player, seat in enumerate(driver.game.match.seats):
                    seat.language = [*LANGUAGES][(first + player) % len(LANGUAGES)]
                if planning:
                    driver.mover.plan_flight(move)
                    rng.choice(driver.turns).plan_flight()
                found = [
                    *faults_now(driver),
                    *(contrast_faults(driver.app, pygame.Surface(size)) if number == 9 else ()),
                ]
                faults = dict.fromkeys(found, f"{'large, ' * large}position {number}") | faults
            for turn in driver.turns:
                turn.plan, turn.planning = None, False
    assert not faults, "\n".join(f"{fault} ({where})" for fault, where in faults.items())


def test_a_missing_panel_is_noticed(home):
    with sitting(home) as driver:
        sit(driver, SEATINGS["round"])
        panels = at_rest(driver)
        assert not list(missing_facts(driver, panels))
        for gone in ("rivals2/0", "rivals1/3", "calendar0", "plate1", "exchange3/uranus"):
            assert list(missing_facts(driver, [panel for panel in panels if short(panel) != gone]))


def words_of(driver, panel, side):
    return read([each for each in at_rest(driver) if each.place.turns == side], panel)[0]


def test_each_side_reads_the_order_of_play_and_the_last_deed_in_its_language(home):
    with sitting(home) as driver:
        sit(driver, SEATINGS["round"])
        assert words_of(driver, "rivals", 0) == (
            "1 Annegret is to move at Uranus Took 1 seat. 2 Ugo Next Saturn 29 Latest: Took 1 seat. "
            "4 Jules Earth 33 Saved an alien."
        )
        assert words_of(driver, "plate", 2).startswith("Du bist dran")
        assert "2 Ensuite Ugo Saturne 29 À l’instant\xa0: A pris 1 siège." in words_of(driver, "rivals", 1)
        assert "4 Jules Erde 33 Rettete ein Alien." in words_of(driver, "rivals", 2)
        assert words_of(driver, "calendar", 3) == "Elezioni tra 13 Ha preso 1 seggio."


@pytest.mark.parametrize("sides", [(0, 1, 2, 3), (0, 0, 2, 2), (1, 0, 0, 3), (2, 1, 0, 0), (0, 2), (1, 3, 0)], ids=str)
def test_every_fact_stays_in_sight_with_all_docks_open(home, sides):
    with sitting(home) as driver:
        sit(driver, sides)
        for turn in driver.turns:
            turn.plan_flight()
        assert len(named(at_rest(driver), "dock")) == len(sides)
        assert not list(faults_now(driver))


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("company", ["people", "computers"])
def test_a_full_hold_and_the_tie_break_fit(home, company, side):
    state = turn_on("mars", players=4, time=45, money=125, passenger="neptune", favor="quantum-physics")
    state.councilors, state.elections = [12, 12, 0, 0], 2
    state.cargo, state.aliens = [(5,) * len(t.RESOURCES)] * 4, [True] * 4
    with sitting(home, layout="table") as driver:
        stage(driver, state)
        for language, large in product(LANGUAGES, (False, True)):
            driver.app.preferences.change(large_text=large)
            for player, (seat, each) in enumerate(zip(driver.game.match.seats, LONG_NAMES, strict=True)):
                seat.side, seat.language, seat.name = (side + player) % 4, language, each
                seat.level = "easy" if player and company == "computers" else None
            panels = at_rest(driver)
            assert not list(text_faults(named(panels, "plate", "calendar", "rivals"), driver.app.stage.box))
            words, has = read(panels, "plate0")
            assert all(map(has, (name("quantum-physics"), name("neptune")))), words
            assert words.count("5") > len(t.RESOURCES)
            assert named(panels, "plate0")[0].where_is("alien") or has(_("Alien"))
            calendars = named(panels, "calendar")
            assert len(calendars) == (4 if company == "people" else 1)
            assert all(read([each], "")[1](_("Tie-break: {who}", who="")) for each in calendars)


def test_an_election_is_nobodys_latest_deed(home):
    with sitting(home) as driver:
        sit(driver, SEATINGS["round"], time=12)
        while not driver.state.elections:
            last = driver.state.turn
            for move in sensible_turn(driver.state):
                driver.game.flow.play(move)
            driver.director.skip()
        mover = driver.mover.seat
        mover.language = ""
        assert re.search("Just now: [A-Z]", words_of(driver, f"rivals{driver.state.turn}/{last}", mover.side))


def test_each_edge_is_one_console_and_only_the_movers_glows(home):
    with sitting(home) as driver:
        sit(driver, SEATINGS["round"])
        driver.tap("world3/mars")
        panels = at_rest(driver)
        consoles = {panel.place.turns: panel for panel in named(panels, "console")}
        assert [side for side, panel in consoles.items() if panel.marks[0].light] == [driver.state.turn]
        assert len({panel.marks[0].colours for panel in consoles.values()}) == 4
        for panel in named(panels, "exchange", "rivals", "plate", "calendar", "tools", "dock"):
            assert consoles[panel.place.turns].place.box.contains(panel.place.box), panel.name


def test_a_dock_folds_while_the_time_moves_on(home):
    with sitting(home) as driver:
        sit(driver, SEATINGS["round"])
        driver.mover.plan_flight()
        driver.mover.fly()
        driver.until(lambda: isinstance(driver.director.event, Tick))
        driver.step()
        assert not driver.game.board.unfolded
        assert not named(driver.top.panels(), "call", "dock")


@pytest.mark.parametrize("sides", [(0, 1, 2, 3), (0, 0, 2, 2), (1, 0, 0, 3), (0, 2), (1, 3)], ids=str)
def test_a_banner_hides_nothing_on_a_console(home, sides):
    with sitting(home) as driver:
        sit(driver, sides)
        warning = _("At time {time} it falls into the Sun, with any ship on it.", time=60)
        driver.game.board.staging.announce(Banner(_("The Asteroid’s last orbit"), warning, icon="asteroid"), 99)
        panels = at_rest(driver)
        shown = named(panels, "exchange", "rivals", "plate", "calendar", "tools", "dock")
        for banner, panel in product(named(panels, "banner"), shown):
            assert banner.place.box.overlap(panel.place.box) < 1, (banner.name, panel.name)


def test_one_person_among_computers_has_their_deeds_while_moving_and_the_favors_while_waiting(home):
    with sitting(home) as driver:
        sit(driver, SEATINGS["round"])
        for player, seat in enumerate(driver.game.match.seats):
            seat.level, seat.language = None if player == driver.state.turn else "easy", ""
        person = driver.mover.seat
        assert "aved an alien." in words_of(driver, "rivals", person.side)
        person.level, driver.game.match.seats[0].level = "easy", None
        assert "Quantum Physics" in words_of(driver, "favors", 0)
        assert len(driver.game.board.layout.exchanges) == 1


@pytest.mark.parametrize("magnify", [1.0, 1.25])
@pytest.mark.parametrize("size", [(1920, 1080), (1920, 1200), (1920, 1440), (2520, 1080)])
def test_in_no_seating_do_two_places_meet_or_is_one_too_small(size, magnify):
    whole = Box(0, 0, *size)
    for sides in SEATING_PLANS:
        spots = [SeatSpot(side, sides[:player].count(side)) for player, side in enumerate(sides)]
        seats, exchanges, sky, _notice = lay_table(whole, spots, [True] * len(sides), magnify)
        boxes = [*{*(place.box for place in exchanges), *(box for seat in seats for box in seat.boxes)}]
        rows = [seat.desk.tab_row.box for seat in seats]
        assert all(
            seat.desk.tab_row.inside.w >= 7 * theme.TARGET + 12 for seat in seats if sides.count(seat.side) > 1
        ), sides
        assert all(map(whole.contains, boxes)), sides
        assert not any(one.desk.whole.box.overlap(other.desk.whole.box) > 1 for one, other in combinations(seats, 2))
        assert not any(one.overlap(other) > 1 for one, other in combinations([*boxes, *rows], 2)), sides
        assert all(place.inside.w >= 868 and place.inside.h >= 150 for place in exchanges), sides
        assert all(
            seat.dock.inside.w >= (572 if seat.side % 2 else 600) or seat.dock.inside.h > 210 for seat in seats
        ), sides
        assert sky.w * sky.h >= 1100 * (690 if magnify == 1 else 620), sides
        for seat, other in product(seats, repeat=2):
            near = seat.front.part(seat.front.inside.cut_bottom(seat.depth + 200)[0]).box
            assert seat is other or not any(near.overlap(each.box) > 1 for each in (other.dock, other.facts)), sides


def test_four_sides_leave_the_orrery_most_of_the_table():
    sky = lay_table(Box(0, 0, 1920, 1080), [*map(SeatSpot, range(4))], [True] * 4).sky
    assert sky.w >= 1220 and sky.h >= 676


@pytest.mark.parametrize("sides", [(0, 1, 2, 3), (1, 0, 0, 3), (0, 0, 2, 2), (0, 2, 0), (0, 2)], ids=str)
def test_nothing_at_an_edge_lies_on_the_dial(home, sides):
    with sitting(home) as driver:
        sit(driver, sides)
        board = driver.game.board
        boxes = [box for station in board.layout.stations for box in station.boxes]
        for time in range(driver.state.the_end + 1):
            field = Box.around(board.staging.camera.project(board.map_view.dial.point(time)), 36, 36)
            assert not any(map(field.meets, boxes)), time


def test_large_text_enlarges_the_edges_where_there_is_room(home):
    def sizes():
        panels = named(at_rest(driver), "rivals", "calendar", "plate")
        return [max(line.size for line in written_on(panel)) for panel in panels]

    with sitting(home) as driver:
        sit(driver, (0, 2), time=0)
        usual = sizes()
        driver.app.preferences.change(large_text=True)
        assert all(large > size for size, large in zip(usual, sizes(), strict=True))
