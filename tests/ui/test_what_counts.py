"""On screen: what a leaver is told, whose win it is, what does not count and why, and a guest's results."""

from copy import deepcopy
from datetime import timedelta

import pytest

from controllers.intents import Action
from game.career import puzzles
from game.career.catalog import SCHOOL
from game.career.store import Store
from game.match import new_games
from game.match.seats import Seat
from game.records.book.rows import CHALLENGE, Participant
from game.ui.components.announce import Honours
from game.ui.screens.hall.screen import HallOfFame
from game.ui.screens.lobby.screen import LobbyScreen
from game.ui.screens.puzzles.screen import open_puzzle
from game.ui.screens.saves.screen import SavedGames
from game.ui.screens.school.start import learn
from tests.support import solo_scenes
from tests.support.book import enter, no_room_for_the_book, solve
from tests.support.company import TODAY, begin, last_move_of, moves_won_by, play, seat_of, table
from tests.support.endings import read_at
from tests.support.hands import FingerHand, KeyHand, sitting
from tests.support.menu_scenes import opened, words_on
from tests.support.puzzle_scenes import FIRST, line
from tests.support.seating_scenes import open_lobby

DEVICES = ["pad", "keys", "finger"]


def hand_of(driver, device):
    return driver.pads[0] if device == "pad" else {"keys": KeyHand, "finger": FingerHand}[device](driver)


def people(driver, *names):
    return [seat_of(driver.app.store.people.add(name)) for name in names]


def read(driver):
    driver.top.settle()
    return words_on(driver)


def put_honours_away(driver):
    while isinstance(driver.top, Honours):
        driver.top.back()


@pytest.mark.parametrize("layout", ["couch", "table"])
def test_the_screen_does_not_crown_somebody_who_has_left(home, layout):
    with sitting(home, layout=layout) as driver:
        last_move_of(driver, *people(driver, "Zoë", "Ada", "Bo"), leaver=0)
        words = read(driver)
        assert "The computer rules the Solar System" in words and "Zoë rules" not in words
        assert "Leaving counts as a loss: Zoë." in words or layout == "table"
        opened(driver, SavedGames)
        assert "The computer won" in read(driver)


@pytest.mark.parametrize(
    ("others", "extra", "told"),
    [
        ([Seat(), Seat()], {}, "what it wins is its own. Whoever leaves has lost to all who stay"),
        ([Seat("easy")], {}, "The game ends. Whoever leaves has lost"),
        ([Seat("easy")], {"hinted": True}, "nobody is rated"),
        ([Seat("easy")], {"unscored": True}, "Practice"),
    ],
)
def test_the_dialog_says_beforehand_what_a_concession_counts_for(home, others, extra, told):
    record = table(*others, Seat())
    record.extra.update(extra)
    with sitting(home, record) as driver:
        driver.key(Action.PAUSE)
        KeyHand(driver).choose("concede")
        assert told in read(driver)


def test_so_does_the_one_that_hands_a_seat_to_the_computer_and_then_the_name_leaves_the_board(home):
    with sitting(home, table(Seat(name="Ada"), Seat(name="Zoë"))) as driver:
        hand = KeyHand(driver)
        hand.do(Action.PAUSE)
        hand.choose("seats")
        assert "no difference" in read(driver)
        hand.turn_stepper("holder/galactica", -1)
        assert "what it wins is its own" in read(driver)
        hand.do(Action.BACK, Action.BACK)
        assert driver.top is driver.game and "Galactica" in read(driver) and "Zoë" not in read(driver)


def from_elsewhere(driver, record):
    record.moves += moves_won_by(0)[:-1]


def a_copy(driver, record):
    flow = begin(driver.app.store, deepcopy(record))
    record.extra, _none = deepcopy(flow.match.record.extra), flow.concede(0)
    record.moves += moves_won_by(0)[:-1]


def marked(**extra):
    def prepare(driver, record):
        record.extra.update(extra)
        flow = begin(driver.app.store, record)
        record.extra = flow.match.record.extra
        record.moves += moves_won_by(0)[:-1]

    return prepare


@pytest.mark.parametrize(
    ("other", "prepare", "reason"),
    [
        ("easy", from_elsewhere, "Not counted: this game was begun elsewhere."),
        ("easy", a_copy, "Not counted: another copy of this game has been counted."),
        ("easy", marked(unscored=True), "Practice: this game is unscored."),
        ("easy", marked(board="daily-2026-12-25"), "the rivals are not the real ones."),
        ("easy", marked(hinted=True), "Helped: a hint was given. With help there is no rating"),
        (None, marked(), "A rating takes a rival or a named person"),
    ],
)
def test_whatever_does_not_count_says_why_and_again_when_it_is_looked_at_later(home, other, prepare, reason):
    with sitting(home) as driver:
        record = table(*people(driver, "Ada"), Seat(other))
        prepare(driver, record)
        driver.app.launch(record)
        match = driver.game.match
        driver.game.flow.play(moves_won_by(0)[-1])
        driver.director.cut_to(driver.state, match.history)
        for _look in range(2):
            driver.step()
            assert reason in read(driver)
            driver.app.launch(match.record, match.save_id)


def test_a_game_that_counts_in_full_has_no_such_note(home):
    with sitting(home) as driver:
        last_move_of(driver, *people(driver, "Ada", "Bo"))
        assert driver.top.summary.caveats() == []


def four_lessons(store):
    for key in SCHOOL[:4]:
        enter(store, Participant(place=1), kind=CHALLENGE, task=key, stars=(0, 1, 2))


@pytest.mark.parametrize("device", DEVICES)
def test_four_lessons_as_a_guest_and_then_a_name_in_the_lobby(home, device):
    with sitting(home, pads=["xbox"] * (device == "pad")) as driver:
        four_lessons(driver.app.store)
        [ada], hand = people(driver, "Ada"), hand_of(driver, device)
        opened(driver, LobbyScreen)
        hand.choose("name/imperial", f"person/{ada.person}")
        assert "12 stars" in read(driver)
        hand.choose("yes")
        driver.app.screens.home()
        learn(driver.app)
        assert (driver.game.match.extras.challenge, driver.game.attempt.own_seat.name) == (SCHOOL[4], "Ada")


def test_at_a_table_the_offer_comes_to_that_persons_edge(home):
    with sitting(home, layout="table") as driver:
        four_lessons(driver.app.store)
        [ada] = people(driver, "Ada")
        open_lobby(driver)
        finger = FingerHand(driver)
        for control in ("sit", "name", f"person/{ada.person}"):
            driver.step(1.0)
            finger.choose(f"at1a/{control}")
        assert "A guest has played here" in read_at(driver, 1)
        driver.step(1.0)
        finger.choose("at1a/yes")
        assert driver.app.store.people.get(ada.person).star_count == 12


def test_an_offer_that_was_declined_is_not_made_again_but_the_hall_of_fame_still_has_it(home):
    with sitting(home) as driver:
        four_lessons(driver.app.store)
        [ada], finger = people(driver, "Ada"), FingerHand(driver)
        lobby = opened(driver, LobbyScreen)
        finger.choose("name/imperial", f"person/{ada.person}", "no", "name/imperial", f"person/{ada.person}")
        assert (driver.top, driver.app.store.people.get(ada.person).stars) == (lobby, {})
        opened(driver, HallOfFame)
        finger.choose("take-over", "yes")
        assert driver.app.store.people.get(ada.person).star_count == 12
        assert "Take over" not in read(driver)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("layout", ["couch", "table"])
def test_a_guest_signs_a_score_afterwards(home, device, layout):
    with sitting(home, pads=["xbox"] * (device == "pad"), layout=layout) as driver:
        driver.app.launch(new_games.empire(driver.app.rng, Seat()))
        solo_scenes.finish(driver)
        results, hand = driver.top, hand_of(driver, device)
        assert "nobody’s record" in read(driver)
        hand.choose("sign", "new", "key/0", "done")
        put_honours_away(driver)
        assert driver.top is results and "A This game" in read(driver)
        assert "Sign" not in read(driver) and "nobody’s record" not in read(driver)
        hand.choose("again")
        assert driver.game.match.seats[0].name == "A"
    assert Store(home).people.named("A").games == 1


def solve_on_screen(driver, puzzle):
    for move in line(puzzle, True):
        driver.game.flow.play(move)
    driver.director.cut_to(driver.state, driver.game.match.history)
    driver.step()


@pytest.mark.parametrize("shown_by", ["solution", "hint"])
def test_a_puzzle_that_is_copied_from_its_solution_does_not_count_and_says_so_before_and_after(home, shown_by):
    with sitting(home) as driver:
        open_puzzle(driver.app, FIRST, guided=shown_by == "solution")
        if shown_by == "hint":
            driver.game.flow.ask_hint()
        driver.until(lambda: driver.game.flow.hint)
    with sitting(home) as driver:
        open_puzzle(driver.app, FIRST)
        assert driver.game.match.uncounted == "solution-seen"
        solve_on_screen(driver, FIRST)
        assert "a puzzle is practice" in read(driver) and driver.app.person.puzzles == []


def test_the_seventh_daily_puzzle_awards_its_achievement(home):
    with sitting(home) as driver:
        [ada] = people(driver, "Ada")
        for day in (TODAY - timedelta(back) for back in range(1, 7)):
            solve(driver.app.store, ada.person, puzzles.daily(day), day)
        open_puzzle(driver.app, puzzles.daily(TODAY), ada)
        solve_on_screen(driver, puzzles.daily(TODAY))
        driver.until(lambda: isinstance(driver.top, Honours), 10)
        assert "Regular" in read(driver)


def test_a_puzzles_save_stays_while_the_disk_refuses_its_result(home):
    with no_room_for_the_book(), sitting(home) as driver:
        open_puzzle(driver.app, FIRST)
        solve_on_screen(driver, FIRST)
    with sitting(home) as driver:
        driver.app.do_chores()
        assert driver.app.person.puzzles == [FIRST.key]


def test_remove_takes_the_name_out_of_the_saves_as_it_says(home):
    with sitting(home) as driver:
        match = play(driver.app.store, *people(driver, "Rudolphus"), Seat("easy"))
        opened(driver, HallOfFame)
        FingerHand(driver).choose("remove")
        assert "without the name" in read(driver)
        FingerHand(driver).choose("yes")
    assert "Rudolphus" not in Store(home).saves.path(match.save_id).read_text()
