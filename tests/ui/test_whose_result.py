"""The last screen of a game speaks of those who played it, whoever the menus are set to."""

from game.career.catalog import CHALLENGES, SCHOOL
from game.match import new_games
from game.match.seats import Seat
from game.opponents.empire import advise
from game.ui.board.empire.par import Par
from game.ui.components.announce import Honours
from game.ui.play.ending.screen import ending_of
from game.ui.screens.school.start import record_for
from game.ui.screens.school.syllabus import SYLLABUS
from tests.support.book import give
from tests.support.hands import sitting, written
from tests.support.school_scenes import group, play

LAST = "endgame"


def pass_all_but_the_last(driver, *names):
    store = driver.app.store
    for name in names:
        give(store, store.people.named(name).id, stars={key: [0] for key in SCHOOL if key != LAST})


def seat_for(driver, name):
    seat = Seat()
    seat.give_to(driver.app.store.people.add(name))
    return seat


def honours(driver):
    """The words of each card, which is then put away."""
    driver.until(lambda: isinstance(driver.top, Honours), 10)
    cards = []
    while isinstance(driver.top, Honours):
        with driver.top.addressed():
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
        play(driver, SYLLABUS[LAST].solution)
        [card] = honours(driver)
        assert "Ada earns 1 achievement" in card


def test_in_a_group_each_who_graduates_gets_a_card_in_their_own_language(home):
    with sitting(home) as driver:
        group(driver, LAST, languages=("", "", "", "de"))
        pass_all_but_the_last(driver, "Bartholomew", "Dario")
        driver.top.begin()
        play(driver, SYLLABUS[LAST].solution)
        cards = honours(driver)
        assert len(cards) == 2
        assert any("Bartholomew earns 1 achievement" in card for card in cards)
        assert any("Dario erringt 1 Erfolg" in card for card in cards)


def test_another_try_at_a_daily_challenge_is_called_practice_for_whoever_has_had_theirs(home):
    with sitting(home) as driver:
        app = driver.app
        app.launch(new_games.daily_empire(app.today(), seat_for(driver, "Ada")))
        match = driver.game.match
        while not match.state.over:
            match.play(advise(match.state)[0][0])
        app.screens.open(ending_of(app, match, Par(app.thinker, match.extras)))
        driver.top.settle()
        assert "Practise this deal, unscored" in written(driver)
        driver.tap("again")
        assert driver.game.match.extras.unscored
