"""The middle of a table: it keeps still, leaves the map its room, and speaks to every side."""

from itertools import combinations, combinations_with_replacement, permutations

import pytest

from game.match.seats import Seat
from game.rules.plutocracy import tables as t
from game.text import LANGUAGES, Translator, _
from game.ui.board.banner import Banner
from game.ui.board.plutocracy.look import LOOK
from game.ui.board.voyage.board import Framing, VoyageBoard
from game.ui.play.rivals.words import in_words
from tests.support.all_scenes import SCENES
from tests.support.game_scenes import _find
from tests.support.proofreading import text_faults, written_on
from tests.support.rival_games import let_speak, remarks_by_move, rival_game
from tests.support.stagecraft import at_rest, named, seated, sensible_game, up_to
from tools.driver import Driver

ROUND = (0, 1, 2, 3)
TONGUES = tuple(LANGUAGES)
FOURS = [
    sides
    for sides in combinations_with_replacement(range(4), 4)
    if all(sides.count(side) <= 2 - side % 2 for side in sides)
]


def table(home, size=(960, 540)):
    return Driver(home, size, layout="table")


def late_in_a_game(driver, sides, languages=()):
    record = sensible_game(0, len(sides))
    flights = [index for index, move in enumerate(record.moves) if move.verb == "fly"]
    driver.app.launch(seated(up_to(record, flights[len(flights) * 2 // 3]), sides, languages))
    return at_rest(driver)


def words_on(panel):
    return " ".join(line.text for line in written_on(panel))


@pytest.mark.parametrize("size", [(960, 540), (640, 400)], ids=["16:9", "16:10"])
def test_the_orrery_fills_the_middle_with_planets_of_full_size_however_four_people_sit(home, size):
    assert {ROUND, (0, 0, 2, 2), (0, 0, 1, 3)} <= set(FOURS)
    with table(home, size) as driver:
        for sides in FOURS:
            for first in range(4):
                late_in_a_game(driver, sides[first:] + sides[:first])
                layout, view = driver.game.board.layout, driver.game.board.system.view
                assert layout.sky.contains(layout.map), sides
                assert layout.map.w > 920, sides
                assert max(layout.map.w / layout.sky.w, layout.map.h / layout.sky.h) > 0.72, sides
                assert view.piece_scale >= (1 if layout.sky.h > 600 else 0.9), sides


@pytest.mark.parametrize("sides", [(0, 2), (1, 3), (0, 3), (3, 0, 1), (0, 0, 2, 2), ROUND], ids=str)
def test_nothing_shared_moves_or_turns_when_only_the_mover_changes(home, sides):
    def shared():
        panels = at_rest(driver)
        places = [[mark.at for mark in panel.marks] for panel in named(panels, "carried")]
        topics = [[topic.box for topic in panel.topics] for panel in named(panels, "machine", "bodies")]
        assert all([*places, *topics])
        return places, topics, board.staging.camera.projection, board.system.fleet.stops, board.facing

    with table(home) as driver:
        late_in_a_game(driver, sides)
        board, state = driver.game.board, driver.state
        before = shared()
        for mover in range(len(sides)):
            changed = state.copy()
            changed.turn = changed.mover = mover
            board.director.shown = board.director.latest = changed
            assert shared() == before
            assert board.system.mover == mover


def test_onlookers_have_a_side_and_nothing_depends_on_the_order_of_the_seats(home):
    record = sensible_game(0, 2)
    with table(home) as driver:
        shared = set()
        for sides in permutations((0, 1, 2)):
            person, *onlookers = (Seat(side=side) for side in sides)
            seats = [person, Seat("normal", side=3)]
            board = VoyageBoard(driver.app, LOOK, up_to(record, 0).replay(), [], seats, Framing(onlookers=onlookers))
            assert [viewer.area.turns for viewer in board.staging.viewers.all()] == list(sides)
            assert [lane.turns for lane in board.layout.lanes if lane] == list(sides)
            shared.add((board.layout.map, board.layout.sides))
        assert len(shared) == 1


@pytest.mark.parametrize("sides", [ROUND, (0, 0, 2, 2), (0, 0, 1, 3)], ids=str)
@pytest.mark.parametrize("large", [False, True])
def test_a_banner_lies_before_each_person_in_their_language(home, sides, large):
    warning = _("At time {time} it falls into the Sun, with any ship on it.", time=50)
    banner = Banner(_("The Asteroid’s last orbit"), warning, icon="asteroid")
    with table(home) as driver:
        driver.app.preferences.change(large_text=large)
        for shift in range(4):
            languages = TONGUES[shift:] + TONGUES[:shift]
            late_in_a_game(driver, sides, languages)
            driver.game.board.staging.announce(banner, 99)
            panels, layout = at_rest(driver), driver.game.board.layout
            ribbons = named(panels, "banner")
            for ribbon, side, language in zip(ribbons, sides, languages, strict=True):
                assert words_on(ribbon) == Translator(language)(banner.title + " " + banner.words)
                assert min(line.size for line in written_on(ribbon)) == (32 if large else 26)
                assert ribbon.place.turns == side
            assert not any(one.place.box.meets(other.place.box) for one, other in combinations(ribbons, 2))
            assert not list(text_faults(ribbons, driver.app.stage.box))
            assert not any(ribbon.place.box.meets(layout.docks[driver.state.turn].box) for ribbon in ribbons)


def test_a_banner_for_one_person_and_their_takings_lie_at_their_edge_alone(home):
    with table(home) as driver:
        record = sensible_game(0, 4)
        sale = next(index for index, move in enumerate(record.moves) if move.verb == "sell")
        seller = up_to(record, sale).replay().turn
        driver.app.launch(seated(up_to(record, sale), [(player - seller + 3) % 4 for player in range(4)]))
        at_rest(driver)
        driver.game.flow.play(record.moves[sale])
        driver.game.board.staging.announce(Banner("Psst"), 9, to=seller)
        driver.wait(0.7)
        panels, station = driver.top.panels(), driver.game.board.layout.stations[seller]
        assert [panel.place.turns for panel in named(panels, "banner", "note")] == [3, 3]
        assert named(panels, "note")[0].place.box.inset(-64).meets(station.facts.box)


@pytest.mark.parametrize(("scene", "panel"), [("hint-short", "caption"), ("last-overrun-short", "last")])
def test_a_hint_and_the_last_warning_lie_at_the_movers_edge(home, scene, panel):
    with Driver(home) as driver:
        SCENES[scene](driver)
        seats, mover = driver.game.match.seats, driver.state.turn
        seats[mover].language = "it"
        driver.step()
        [note], lane = named(at_rest(driver), panel), driver.game.board.layout.lanes[mover]
        assert note.place.turns == seats[mover].side == 1
        # It lies at the edge, or just beyond the row of buttons that is there.
        assert -0.01 < lane.inside.h - lane.from_stage(note.place.box.centre)[1] - note.area.h / 2 < 90
        assert panel == "caption" or words_on(note) == Translator("it")(_("One more overrun and you are out!"))


def test_dice_are_read_out_to_every_side(home):
    record, choice = _find(lambda choice: choice.move.verb == "speculation", 4, t.VARIANTS)
    with table(home) as driver:
        driver.app.launch(seated(up_to(record, choice.index), ROUND))
        driver.game.flow.play(choice.move)
        rolls = " · ".join(str(move.number) for move in driver.game.match.record.moves[choice.index + 1 :])
        assert rolls
        driver.until(lambda: [words_on(each) for each in named(driver.top.panels(), "banner")] == [rolls] * 4, 9)


def test_a_rival_speaks_to_the_person_whose_turn_begins(home):
    record, heard = rival_game(1, 3), 0
    with table(home) as driver:
        for index, remark in remarks_by_move(1, 3).items():
            begun = up_to(record, index)
            seats = [Seat.from_json(seat) for seat in record.extra["seats"]]
            for seat, side in zip(sorted(seats, key=lambda seat: not seat.human), (3, 0, 2), strict=True):
                seat.side, seat.language = side, "fr" * seat.human
            begun.extra["seats"] = [seat.to_json() for seat in seats]
            driver.app.launch(begun)
            driver.game.flow.play(record.moves[index])
            driver.director.skip()
            if bubble := let_speak(driver):
                heard += 1
                say = Translator("fr", driver.game.board.staging.viewers.shared.names)
                assert (bubble.place.turns, words_on(bubble).endswith(say(in_words(remark)))) == (3, True)
    assert heard > 1
