"""A game night through the real screens."""

import pygame
import pytest

from controllers.intents import Action
from game.career.league import points_table
from game.career.store import Store
from game.match.seats import Seat
from game.match.setup_codes import code_of
from game.rules.plutocracy import Plutocracy
from game.seat.plutocracy.briefing import briefing
from game.seat.plutocracy.situation import where_you_stand
from game.text import Translator
from game.ui.components.people.picker import NamePicker
from game.ui.main.first_start import ask_who_it_is
from game.ui.play.ending.finale import EndingScreen
from game.ui.play.plutocracy.welcome import SituationCard
from game.ui.play.tips import TipCard
from game.ui.screens.season.ceremony import Ceremony
from tests.support.book import give
from tests.support.company import TODAY, seat_of, table
from tests.support.hands import KeyHand, sensible_turn, sitting, written
from tests.support.menu_hands import press, spell, walk
from tests.support.night_scenes import SEASON, played, quick_record
from tests.support.phones import Handset, switched_on
from tests.support.seating_scenes import touch
from tools.driver import HastyThinker


def reads(driver):
    return " ".join(written(driver)).replace("\N{NO-BREAK SPACE}", " ")


def type_in(driver, text):
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
    driver.step()


def cards_before_the_game(driver):
    """The words of each, as they are dismissed."""
    said = []
    for _frame in range(20):
        driver.step(0.1)
        if isinstance(driver.top, TipCard):
            said.append(Translator("en", driver.top.viewer.names)(driver.top.wording()[1]))
            driver.top.back()
    return said


def test_two_pads_and_two_phones_play_a_season_and_find_it_again(home):
    with sitting(home, pads=["xbox", "playstation"], thinker=HastyThinker(0.0), tips=True) as driver:
        app, (ada, bo) = driver.app, driver.pads
        ask_who_it_is(app)
        press(ada, "new")
        spell(ada, "Ada")
        press(ada, "seasons", "new-season")
        spell(ada, "Cup")
        press(ada, "play")
        bo.do(Action.CONFIRM, Action.OTHER)
        press(bo, "new")
        spell(bo, "Bo")
        switched_on(driver)
        phones = {name: Handset(driver).sit(name) for name in ("Cy", "Di")}
        walk(ada, "setup")
        ada.do(Action.LEFT)
        assert "Quick game" in reads(driver) and "minutes" in reads(driver)
        press(ada, "start")

        def read_the_cards():
            count = 0
            while driver.wait(0.5) or isinstance(card := driver.top, TipCard):
                count += 1
                ada.do(Action.CONFIRM)
                for name, phone in phones.items():
                    assert driver.top is card
                    if isinstance(card, SituationCard):
                        player = [seat.name for seat in driver.game.match.seats].index(name)
                        say, line = Translator("en", phone.page.names), where_you_stand(driver.state, player)
                        assert say(phone.page.interruption.words).endswith(say(line))
                    phone.tap("read")
            return count

        def play(leaver=""):
            match = driver.game.match
            while driver.settle() or not match.over:
                name = match.seat.name
                if name == leaver:
                    phones[name].tap("concede")
                    phones[name].tap("select", key="yes")
                    continue
                for move in sensible_turn(driver.state):
                    driver.game.flow.play(move) if name in phones else {"Ada": ada, "Bo": bo}[name].make(move)
            assert isinstance(driver.top, EndingScreen)
            driver.wait(4)
            driver.app.screens.close_above(next(each for each in app.screens if isinstance(each, EndingScreen)))
            return match

        assert read_the_cards() == 4
        games = [play()]
        assert "Tonight’s wins, 1 game" in reads(driver)
        press(ada, "season", "play", "odds")
        walk(ada, "head-start/galactica")
        ada.do(Action.RIGHT, Action.RIGHT, Action.BACK)
        press(ada, "start")
        assert read_the_cards() == 1
        games.append(play())
        assert "House rule, a head start: Bo" in reads(driver)
        press(ada, "season", "play", "odds")
        walk(ada, "head-start/galactica")
        ada.do(Action.LEFT, Action.LEFT, Action.BACK)
        press(ada, "start")
        read_the_cards()
        games.append(play(leaver="Di"))
        assert "Tonight’s wins, 3 games" in reads(driver) and "Leaving counts as a loss: Di" in reads(driver)
        assert [[seat.device.partition("-")[0] for seat in game.seats].count("phone") for game in games] == [2] * 3
        press(ada, "season", "crown", "yes")
        assert isinstance(driver.top, Ceremony) and driver.top.counting
        driver.wait(2)
        assert "is the champion" in reads(driver)
        expected = [(row.key, row.points) for row in points_table(app.store.seasons.games(app.store.seasons.all()[0]))]
    with sitting(home) as driver:
        ask_who_it_is(driver.app)
        driver.tap("seasons")
        standing = driver.top.standing
        assert [game.id for game in standing.games] == [game.extras.id for game in games]
        assert [(row.key, row.points) for row in standing.table] == expected and len(expected) == 4
        assert "Left: Di" in reads(driver) and "Head start" in reads(driver)
        assert sorted(person.rated_games for person in driver.app.store.people.everybody) == [2] * 4
        shared = []
        driver.app.routes.share = shared.append
        driver.wait(0.5)
        driver.tap("game/2")
        assert [match.record.moves for match in shared] == [games[1].record.moves]


def test_the_first_start_asks_once_also_a_guest(home):
    with sitting(home) as driver:
        ask_who_it_is(driver.app)
        assert isinstance(driver.top, NamePicker)
        driver.tap("guest")
    with sitting(home) as driver:
        ask_who_it_is(driver.app)
        assert not isinstance(driver.top, NamePicker)


@pytest.mark.parametrize(
    ("players", "facts"),
    [
        (2, ("25, 50 and 75", "every 20", "two players")),
        (3, ("every 15", "three players")),
        (4, ("20, 40 and 60", "every 12", "ends at 60", "four players")),
    ],
)
def test_the_briefing_fits_the_table_and_takes_a_minute(players, facts):
    words = " ".join(Translator()(page.words) for page in briefing(table(*[Seat()] * players).replay()))
    assert all(fact in words for fact in facts) and len(words.split()) < 150


def test_each_first_timer_is_briefed_once_and_anybody_can_ask_for_it(home):
    with sitting(home, tips=True, seen_tips=[Plutocracy.NAME]) as driver:
        store = driver.app.store
        ada, bo, cy = (seat_of(store.people.add(name)) for name in ("Ada", "Bo", "Cy"))
        played(store, [ada, Seat()])
        driver.app.launch(table(ada, bo, Seat()))
        first, *others = cards_before_the_game(driver)
        assert first.startswith("For Bo: Buy cheaply") and len(others) == 2
        driver.app.launch(table(ada, bo, Seat()))
        assert cards_before_the_game(driver) == []
        driver.key(Action.PAUSE)
        driver.tap("briefing")
        assert len(cards_before_the_game(driver)) == 3
        driver.app.launch(table(bo, cy))
        assert cards_before_the_game(driver)[0].startswith("For Cy:")


def test_at_a_table_only_the_first_timers_edge_has_the_briefing(home):
    with sitting(home, tips=True, layout="table") as driver:
        ada, bo = (seat_of(driver.app.store.people.add(name)) for name in ("Ada", "Bo"))
        played(driver.app.store, [ada, Seat()])
        driver.app.launch(table(ada, bo))
        driver.until(lambda: isinstance(driver.top, TipCard))
        assert [control.id for control, _box in driver.top.controls()] == ["1/ok"]


def test_the_big_screen_can_go_on_without_a_phone_that_does_not_read(home):
    with sitting(home) as driver:
        switched_on(driver)
        driver.app.routes.lobby()
        driver.top.state.change(quick=True)
        Handset(driver).sit("Cy")
        driver.key(Action.CONFIRM)
        driver.until(lambda: isinstance(driver.top, SituationCard))
        driver.tap("ok")
        assert "Go on without waiting for Cy" in reads(driver)
        driver.tap("ok")
        assert driver.top is driver.game


def test_another_table_plays_the_set_up_whose_code_the_pause_menu_shows(home):
    with sitting(home) as driver:
        hand = KeyHand(driver)
        driver.app.launch(quick_record([Seat(), Seat(), Seat()], variants=["passengers"]))
        first = driver.state.key()
        cards_before_the_game(driver)
        driver.key(Action.PAUSE)
        code = code_of(driver.game.match)
        assert code in reads(driver)
        driver.app.screens.home()
        press(hand, "plutocracy", "code")
        type_in(driver, code[:-1])
        driver.key(Action.CONFIRM)
        assert "Check each character" in reads(driver) and not driver.top.choices.code
        type_in(driver, code[-1].lower())
        driver.key(Action.CONFIRM)
        assert "This code is for 3 corporations." in reads(driver)
        driver.tap("holder/cosmos/right")
        press(hand, "start")
        assert driver.state.key() == first
        assert "code" not in driver.app.settings.lobby


def test_the_lobby_suggests_a_head_start_and_it_stays_with_its_person(home):
    with sitting(home) as driver:
        store = driver.app.store
        ada, bo, cy = map(store.people.add, ("Ada", "Bo", "Cy"))
        give(store, ada.id, rating=1600.0, rated_games=9)
        give(store, bo.id, rating=1150.0, rated_games=9)
        seats = {"imperial": seat_of(ada), "galactica": seat_of(bo), "cosmos": Seat("easy"), "horizon": Seat()}
        driver.app.preferences.change(lobby={"seats": {key: seat.to_json() for key, seat in seats.items()}})
        driver.tap("plutocracy")
        state = driver.top.state
        assert "The ratings suggest a head start: Bo +" in reads(driver)
        for control in ("odds", "suggested", "own-hints/galactica", "done"):
            driver.wait(0.5)
            driver.tap(control)
        assert [key for key, seat in state.seats.items() if seat.has_odds] == ["galactica"]
        assert state.choices.record(driver.app.rng, state.seats).setup["head_starts"].keys() == {"galactica"}
        state.name(state.seats["galactica"], cy)
        assert not state.seats["galactica"].has_odds


def test_a_game_of_a_season_whose_save_has_gone_says_so(home):
    store = Store(home)
    store.seasons.begin(SEASON, TODAY)
    store.saves.delete(played(store, [Seat(), Seat()], season=SEASON).save_id)
    store.close()
    with sitting(home) as driver:
        driver.tap("seasons")
        driver.tap("game/1")
        assert "no longer among the saved games" in Translator()(driver.app.toasts.messages[-1])


def test_a_look_at_the_table_from_the_lobby_keeps_everybody_seated(home):
    with sitting(home, layout="table") as driver:
        driver.app.store.seasons.begin(SEASON, TODAY)
        driver.tap("plutocracy")
        lobby = driver.top
        touch(driver, "at2a", "sit")
        touch(driver, "at0a", "sit", "game", "more", "season", "table")
        driver.tap("play")
        assert (driver.top, len(lobby.state.players), lobby.choices.season) == (lobby, 2, SEASON)
