"""Names on screen, by pad, keys and touch."""

import pygame
import pytest

from controllers.intents import Action
from game.career.store import Store
from game.match.placings import placings
from game.match.seats import Seat
from game.ui.components.announce import Honours
from game.ui.components.draft import ALPHABETS, ROWS
from game.ui.components.people.name_entry import NameEntry
from game.ui.play.ending.plutocracy import PlutocracySummary
from game.ui.play.pause import SeatsAndDevices
from game.ui.screens.hall.screen import HallOfFame
from game.ui.screens.lobby.screen import LobbyScreen
from game.ui.screens.saves.screen import SavedGames
from sprites.text import legible
from tests.support.company import begin, last_move_of, moves_won_by, play, seat_of, table
from tests.support.endings import ended_on
from tests.support.hands import FingerHand, KeyHand, moves_of, new_record, sitting
from tests.support.menu_scenes import opened, words_on


def names(home):
    return sorted(person.name for person in Store(home).people.everybody)


def type_(driver, text):
    """As SDL does it: the key first, and then its character."""
    for letter in text:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(letter.lower()), mod=0))
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
        pygame.event.post(pygame.Event(pygame.KEYUP, key=ord(letter.lower()), mod=0))
        driver.step()


def entering(driver):
    return opened(driver, NameEntry, lambda person: None)


def test_a_pad_enters_a_name_in_the_lobby_and_takes_it_again_in_two_presses(home):
    with sitting(home, pads=["xbox"]) as driver:
        pad = driver.pads[0]
        pad.choose("plutocracy")
        pad.do(Action.OTHER, Action.CONFIRM)
        pad.choose("key/0", "key/3", "key/1")
        pad.do(Action.BACK)
        pad.choose("key/0")
        pad.do(Action.PAUSE)
        pad.choose("start")
        assert [seat.name for seat in driver.game.match.seats if seat.human] == ["Ada"]
        driver.settle()
        assert "Ada" in words_on(driver)
    with sitting(home, pads=["xbox"], lobby={}, person="") as driver:
        driver.pads[0].choose("plutocracy")
        driver.pads[0].do(Action.OTHER, Action.CONFIRM)
        assert driver.top.choices.seats["imperial"].name == "Ada"


def test_a_finger_enters_a_name_in_another_alphabet(home):
    with sitting(home) as driver:
        keys = [f"key/{ALPHABETS[4].letters.index(letter)}" for letter in "ира"]
        FingerHand(driver).choose("plutocracy", "name/imperial", "new", "tabs/4", *keys, "done")
        assert driver.top.choices.seats["imperial"].name == "Ира"
    assert names(home) == ["Ира"]


def test_typed_letters_do_not_steer_and_steer_again_afterwards(home):
    with sitting(home) as driver:
        entering(driver)
        type_(driver, "Wasd  qeh x")
        driver.key(Action.BACK, Action.BACK)
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="李\n\u202e"))
        driver.key(Action.CONFIRM)
        focus = driver.top.focus
        type_(driver, "d")
        assert driver.top.focus != focus
    assert names(home) == ["Wasd qeh李"]


def test_an_arcade_panel_whose_buttons_are_letters_can_pick_and_a_keyboard_can_type_them(home):
    with sitting(home) as driver:
        driver.app.devices.bindings.keys[Action.CONFIRM] = [pygame.K_x]
        entering(driver)
        type_(driver, "Rex")
        KeyHand(driver).focus("key/1")
        type_(driver, "xx")
        assert driver.top.draft.text == "Rexbb"


@pytest.mark.parametrize(("typed", "cause"), [("", "at least one"), ("ADA", "already has"), ("x" * 101, "100 char")])
def test_a_bad_name_says_why_and_stays_to_be_mended(home, typed, cause):
    with sitting(home) as driver:
        driver.app.store.people.add("Ada")
        screen = entering(driver)
        type_(driver, typed)
        driver.key(*[Action.CONFIRM] * (len(typed) < 101))
        assert (driver.top, screen.draft.text) == (screen, typed[:100])
        assert cause in words_on(driver)


def test_every_key_on_screen_fits_and_can_be_drawn():
    for alphabet in ALPHABETS:
        assert len(alphabet.letters) <= ROWS * 12
        assert legible(alphabet.letters + alphabet.letters.upper())


def test_nobody_takes_two_seats_and_no_two_seats_have_one_rival(home):
    with sitting(home) as driver:
        ada = driver.app.store.people.add("Ada")
        seats = {"imperial": seat_of(ada), "galactica": Seat(), "cosmos": Seat("easy"), "horizon": Seat("hard")}
        driver.app.settings.lobby = {"seats": {key: seat.to_json() for key, seat in seats.items()}}
        lobby = opened(driver, LobbyScreen)
        FingerHand(driver).choose("name/galactica", f"person/{ada.id}")
        assert driver.app.toasts.messages == ["This person has a seat already."]
        assert len({seat.rival for seat in lobby.choices.in_order() if not seat.human} - {""}) == 2


def test_a_new_name_and_a_removal_reach_the_saves(home):
    with sitting(home) as driver:
        store, hand = driver.app.store, KeyHand(driver)
        play(store, seat_of(store.people.add("Ada")), Seat.of_rival("talon", "easy"))

        def listed():
            screen = opened(driver, SavedGames)
            words = words_on(driver)
            screen.back()
            return words

        opened(driver, HallOfFame)
        hand.choose("rename")
        type_(driver, "m")
        hand.confirm()
        assert "Adam Talon Adam won with" in listed()
        hand.choose("remove", "yes")
        assert "Guest Talon Imperial won with" in listed()
    assert names(home) == []


def test_the_results_name_the_winner_award_achievements_and_offer_the_next_level(home):
    with sitting(home) as driver:
        opened(driver, LobbyScreen).back()
        last_move_of(driver, seat_of(driver.app.store.people.add("{Ada}")), Seat.of_rival("talon", "easy"))
        assert "{Ada} rules" not in words_on(driver)
        driver.until(lambda: isinstance(driver.top, Honours))
        driver.top.settle()
        assert "Plutocrat" in words_on(driver)
        driver.until(lambda: driver.key(Action.CONFIRM) or ended_on(driver, PlutocracySummary))
        assert "{Ada} rules the Solar System" in words_on(driver)
        driver.key(Action.CONFIRM)
        assert [(seat.name, seat.level) for seat in driver.game.match.seats] == [
            ("{Ada}", None),
            ("Odile Talon", "normal"),
        ]
        assert driver.app.settings.lobby["seats"]["galactica"]["level"] == "normal"


def test_changing_a_level_in_the_middle_of_a_game_marks_it(home):
    with sitting(home, table(Seat("expert"), Seat())) as driver:
        hand = KeyHand(driver)
        for changes, marked in (((-1, 1), False), ((-1,), True)):
            opened(driver, SeatsAndDevices, driver.game.match)
            for change in changes:
                hand.turn_stepper("holder/imperial", change)
            hand.do(Action.BACK)
            assert bool(placings(driver.game.match)[1].helped) == marked


def test_a_kill_between_the_last_save_and_the_count_is_made_up_for_once(home):
    store = Store(home)
    flow = begin(store, table(seat_of(store.people.add("Ada")), Seat("easy")))
    flow.observers.clear()
    for move in moves_won_by(0):
        flow.play(move)
    for _start in range(2):
        with sitting(home) as driver:
            driver.app.do_chores()
        assert [person.wins for person in Store(home).people.everybody] == [1]


@pytest.mark.parametrize("name", ["علی\u200cرضا", "ශ්\u200dරියානි", "അര്\u200dജുന്\u200d", "Ada King"])
def test_a_name_that_is_typed_key_by_key_keeps_its_joiners(home, name):
    with sitting(home) as driver:
        entering(driver)
        type_(driver, name)
        driver.key(Action.CONFIRM)
    assert names(home) == [name]


def test_a_name_is_cleaned_when_it_is_finished(home):
    with sitting(home) as driver:
        entering(driver)
        type_(driver, "\u200cAda\ufe0f\u200d ")
        driver.key(Action.CONFIRM)
    assert names(home) == ["Ada"]


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_a_held_back_erases_the_whole_name_and_stays_on_the_screen(home, device):
    with sitting(home, pads=["xbox"]) as driver:
        screen = entering(driver)
        type_(driver, "Maximiliane")
        if device == "keys":
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0))
        else:
            driver.pads[0].pad.press("east")
        driver.wait(0.3)
        assert screen.draft.text == "Maximilian"
        driver.wait(4)
        assert (screen.draft.text, driver.top) == ("", screen)


def test_a_held_back_undoes_only_one_move(home):
    with sitting(home, new_record(moves="buy 2;seat")) as driver:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0))
        driver.wait(4)
        assert (moves_of(driver)[-1], driver.mover.planning) == ("buy 2", False)


BEYOND_ASCII = {
    "Turkish and Azerbaijani": "çəğıİöşü",
    "Lithuanian": "ąčęėįšųūž",
    "Latvian": "āčēģīķļņšūž",
    "Estonian": "äöõüšž",
    "Polish": "ąćęłńóśźż",
    "Czech and Slovak": "áäčďéěíĺľňóôŕřšťúůýž",
    "Hungarian": "áéíóöőúüű",
    "Romanian": "ăâîșț",
    "Croatian": "čćđšž",
    "Maltese": "ċġħż",
    "Welsh": "âêîôûŵŷ",
    "Icelandic and Danish": "áðéíóúýþæöøå",
    "Northern Sami": "áčđŋšŧž",
    "Maori": "āēīōū",
    "Macedonian": "ѓѕјљњќџ",
}


@pytest.mark.parametrize("language", BEYOND_ASCII)
def test_the_letters_on_screen_have_each_alphabet_in_both_cases(home, language):
    with sitting(home) as driver:
        draft, offered = entering(driver).draft, set()
        for page in range(2 * len(ALPHABETS)):
            draft.turn_to(page // 2)
            draft.shift()
            offered.update(draft.letters)
    assert {*BEYOND_ASCII[language], *BEYOND_ASCII[language].upper()} - offered == set()
