"""The last screen of a game speaks of those who played it, whoever the menus are set to."""

from game.career.catalog import CHALLENGES, SCHOOL
from game.match import new_games
from game.match.seats import Seat
from game.opponents.empire import advise
from game.text import name
from game.ui.board.empire.par import Par
from game.ui.components.announce import Honours
from game.ui.play.challenge.onward import record_for
from game.ui.play.ending.screen import ending_of
from game.ui.screens.school.syllabus import SOLUTIONS
from tests.support.book import give
from tests.support.ending_scenes import group_ending
from tests.support.endings import read_at
from tests.support.hands import FingerHand, sitting, written
from tests.support.school_scenes import play

LAST = "endgame"


def pass_all_but_the_last(driver, *names):
    store = driver.app.store
    for each in names:
        give(store, store.people.named(each).id, stars={key: [0] for key in SCHOOL if key != LAST})


def seat_for(driver, called):
    seat = Seat()
    seat.give_to(driver.app.store.people.add(called))
    return seat


def honours(driver):
    """The words of each card, which is then put away."""
    driver.until(lambda: isinstance(driver.top, Honours), 10)
    cards = []
    while isinstance(driver.top, Honours):
        cards.append(" ".join(written(driver)))
        driver.top.back()
    return cards


def test_a_challenges_achievement_goes_by_the_name_in_the_seat(home):
    with sitting(home) as driver:
        app, seat = driver.app, seat_for(driver, "Ada")
        pass_all_but_the_last(driver, "Ada")
        app.preferences.change(person=app.store.people.add("Bo").id)
        app.launch(record_for(CHALLENGES[LAST], [seat]))
        driver.step()
        driver.top.begin()
        play(driver, SOLUTIONS[LAST])
        [card] = honours(driver)
        assert "Ada earns 1 achievement" in card


def test_in_a_group_each_who_graduates_is_told_so_on_their_own_card_and_in_their_language(home):
    with sitting(home) as driver:
        group_ending(driver, languages=("", "", "", "de"))
        driver.wait(1)
        assert ["Graduate" in read_at(driver, side) for side in range(4)] == [False, True, False, False]
        assert "Abschlusszeugnis" in read_at(driver, 3)


def test_a_guest_who_signs_a_score_goes_by_that_name_from_then_on(home):
    with sitting(home) as driver:
        app = driver.app
        ada = app.store.people.add("Ada")
        app.launch(new_games.empire(app.rng, Seat()))
        game = driver.game
        while not game.match.over:
            game.flow.play(advise(game.match.state)[0][0])
        driver.until(lambda: game.board.director.skip() or driver.top is not game)
        ending = driver.top
        ending.settle()
        assert "Ada" not in written(driver)
        FingerHand(driver).choose("sign", f"person/{ada.id}")
        app.screens.close_above(ending)
        driver.step()
        assert "Ada" in written(driver)
        assert "Sign this score" not in written(driver)
        assert ending.maker.say(name("player")) == "Ada"


def test_another_try_at_a_daily_challenge_is_called_practice_for_whoever_has_had_theirs(home):
    with sitting(home) as driver:
        app = driver.app
        app.launch(new_games.daily_empire(app.today(), seat_for(driver, "Ada")))
        match = driver.game.match
        while not match.state.over:
            match.play(advise(match.state)[0][0])
        app.screens.open(ending_of(app, match, Par(app.thinker, match.extras)))
        driver.top.settle()
        assert "Practise this deal, unscored" in " ".join(written(driver))
        driver.tap("again")
        assert driver.game.match.extras.unscored
