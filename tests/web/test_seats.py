"""Phones in the lobby and in a game, without a network."""

import json

import pytest

from controllers.intents import KEYBOARD, Action
from game.records.backups import backup_of
from game.records.names import LONGEST_NAME
from game.rules.moves import Move
from game.rules.plutocracy import tables as t
from game.text import ENGLISH
from game.ui.app.options import PlayOptions
from game.ui.components.phones import PATIENCE, PhonesCard
from game.ui.play.ending.finale import EndingScreen
from game.ui.play.lost_pads import LostPadCard
from game.ui.play.phones.takeover import TakeoverCard
from game.ui.play.tips import TipCard
from game.web import limits
from game.web.address import Adapter
from game.web.pages import DoorPage
from tests.support import positions
from tests.support.hands import new_record, sitting, stage, written
from tests.support.phones import Handset, game_with, join, switched_on, without_a_network

TIMED = {"variants": [t.TIME_PRESSURE]}


def lobby_of(driver, layout="couch"):
    driver.app.preferences.change(layout=layout)
    switched_on(driver)
    driver.app.routes.lobby()
    return driver.top.state


def moves_of(driver):
    return [str(move) for move in driver.game.match.record.moves if move.verb != "start"]


def fly(handset):
    handset.tap("select", key="fly")
    handset.tap("confirm")


# The lobby.


@pytest.mark.parametrize("layout", ["couch", "table"])
def test_four_phones_fill_a_game_and_a_fifth_is_told_why_not(driver, layout):
    lobby_of(driver, layout)
    phones = [
        Handset(driver, language="it").sit(name, key) for name, key in zip("ABCD", t.CORPORATIONS[::-1], strict=True)
    ]
    assert Handset(driver).sit("E").complaint == "All four corporations are taken."
    driver.top.show_phones()
    driver.wait(1)
    driver.tap("start")
    seats = dict(zip(driver.state.players, driver.game.match.seats, strict=True))
    assert [(seats[key].name, seats[key].phone, seats[key].language) for key in t.CORPORATIONS[::-1]] == [
        (name, phone.device, "it") for name, phone in zip("ABCD", phones, strict=True)
    ]
    assert sorted(person.name for person in driver.app.store.people.everybody) == [*"ABCD"]


@pytest.mark.parametrize(
    ("name", "key", "complaint"),
    [
        (" \u200b", "", "at least one letter"),
        ("x" * (LONGEST_NAME + 1), "", "100 characters"),
        ("ADA", "", "already has this name"),
        ("Bo", "cosmos", "has been taken"),
        ("Bo", "nonsense", "has been taken"),
    ],
)
def test_a_newcomer_who_cannot_sit_is_told_why_and_gets_no_link(driver, name, key, complaint):
    lobby_of(driver)
    Handset(driver).sit("Ada", "cosmos")
    assert complaint in Handset(driver).sit(name, key).complaint
    assert len(driver.app.phones.phones) == 1


def test_a_phone_that_has_forgotten_its_link_gets_its_lobby_seat_back_by_name(driver):
    state = lobby_of(driver)
    Handset(driver).sit("Ada", "cosmos").drop()
    again = Handset(driver).sit("ada")
    assert [key for key, seat in state.seats.items() if seat.phone] == ["cosmos"]
    assert state.seats["cosmos"].phone == again.device


def test_a_phone_cannot_take_a_pads_seat_and_moves_a_named_person_aside(home):
    with sitting(home, pads=["xbox"]) as driver:
        driver.key(Action.DOWN)
        state = lobby_of(driver)
        state.name(state.seats["imperial"], driver.app.store.people.add("Host"))
        Handset(driver).sit("Ada", "imperial")
        assert [seat.name for seat in state.seats.values() if seat.human] in (["Host", "Ada"], ["Ada", "Host"])
        driver.pads[0].send(Action.CONFIRM)
        pads = next(key for key, seat in state.seats.items() if seat.device and seat.device.is_pad)
        assert "has been taken" in Handset(driver).sit("Bo", pads).complaint


def test_phones_keep_their_seats_for_the_next_game_and_can_claim_them_another_day(home):
    with sitting(home) as driver:
        lobby_of(driver)
        ada = Handset(driver).sit("Ada", "imperial")
        driver.wait(0.5)
        driver.tap("start")
        driver.app.screens.home()
        driver.app.routes.lobby()
        assert driver.top.state.seats["imperial"].phone == ada.device
    with sitting(home, pads=["xbox"]) as driver:
        driver.app.routes.lobby()
        seat = driver.top.state.seats["imperial"]
        assert driver.top.state.host.is_pad and (seat.name, seat.device) == ("Ada", None)
        switched_on(driver)
        assert Handset(driver).sit("Ada").device == seat.phone


def test_at_a_table_a_phone_sits_where_it_was_scanned_if_that_place_is_free(driver):
    state = lobby_of(driver, "table")
    for name in ("Ada", "Bo"):
        Handset(driver).tap("sit", name=name, place="at3a")
    assert [(player.seat.name, player.seat.side == 3) for player in state.players] == [("Ada", True), ("Bo", False)]


def test_names_that_never_played_are_not_kept(driver, home):
    lobby_of(driver)
    ada = Handset(driver).sit("Zebedee")
    ada.sit("Yolanda", "horizon")
    driver.app.screens.home()
    driver.app.store.flush()
    kept = b"".join(file.read_bytes() for file in home.rglob("*") if file.is_file())
    assert b"phone-" in kept and not any(word in kept for word in (b"Zebedee", b"Yolanda", ada.link.encode()))


def test_removing_a_phone_frees_its_seat_and_shuts_both_of_its_ways_in(driver):
    state = lobby_of(driver)
    ada, bo, newcomer = Handset(driver).sit("Ada"), Handset(driver).sit("Bo"), Handset(driver)
    device = ada.device
    driver.top.show_phones()
    for control in ("tabs/2", device, "yes"):
        driver.wait(0.5)
        driver.tap(control)
    assert (ada.is_let_in, newcomer.is_let_in, bo.is_let_in) == (False, False, True)
    assert [seat.name for seat in state.seats.values() if seat.phone] == ["Bo"]
    assert device not in driver.app.store.phones.load().phones


def test_idle_phones_give_way_to_new_ones_and_present_ones_never(driver):
    phones = [join(driver, f"Guest {number}")[0] for number in range(limits.PHONES)]
    driver.app.routes.lobby()
    assert "Too many phones" in Handset(driver).sit("Late").complaint
    phones[3].drop()
    assert Handset(driver).sit("Late").complaint == ""
    assert [phone.is_let_in for phone in phones].count(False) == 1 and not phones[3].is_let_in


def test_the_card_says_what_to_try_until_somebody_arrives(driver):
    without_a_network(driver)
    driver.app.routes.lobby()
    assert not driver.app.phones.on
    driver.wait(0.5)
    driver.tap("phones")
    assert isinstance(driver.top, PhonesCard) and "firewall" not in " ".join(written(driver))
    driver.wait(PATIENCE + 1)
    assert "firewall" in " ".join(written(driver))
    Handset(driver)
    assert "firewall" not in " ".join(written(driver))


# Commands.


def test_a_repeated_or_stale_tap_makes_no_move(driver):
    (ada,) = join(driver, "Ada")
    game_with(driver, None, ada)
    old = ada.shown.view
    ada.tap("adjust", amount=-1)
    ada.tap("confirm", old)
    assert moves_of(driver) == []
    view = ada.shown.view
    for _repeat in range(3):
        ada.post("confirm", view)
    driver.wait(1)
    (bought,) = moves_of(driver)
    ada.tap("back")
    assert bought.startswith("buy") and moves_of(driver) == []
    ada.tap("confirm", view)
    assert moves_of(driver) == []


def test_a_tap_that_an_overrun_or_a_pause_has_overtaken_makes_no_move(driver):
    (ada,) = join(driver, "Ada")
    game_with(driver, None, ada, **TIMED)
    view = ada.shown.view
    driver.game.pause()
    ada.tap("confirm")
    driver.top.back()
    ada.tap("confirm", view)
    view = ada.shown.view
    driver.wait(95)
    ada.tap("confirm", view)
    assert moves_of(driver) == ["timeout"]


def test_a_phone_and_the_big_screen_cannot_play_each_others_seats(driver):
    (ada,) = join(driver, "Ada")
    game_with(driver, None, ada)
    driver.key(Action.CONFIRM)
    assert moves_of(driver) == [] and "on Phone" in driver.app.toasts.messages[-1]
    game_with(driver, ada, None)
    for verb in ("confirm", "other", "confirm", "confirm", "hint"):
        ada.tap(verb)
    assert moves_of(driver) == [] and not driver.game.flow.hint_pending


def test_what_a_phone_sketches_while_it_waits_stays_on_it(driver):
    ada, bo = join(driver, "Ada", "Bo")
    wall = Handset(driver, "watch")
    game_with(driver, ada, bo)
    ada.tap("other")
    ada.tap("confirm")
    fly(ada)
    assert [route.leg for route in ada.page.view.chart.routes] == [1] and len(ada.choices.sketch) == 2
    shown = driver.game.inputs.highlights()
    assert not (bo.page.view.chart.routes or wall.page.view.chart.routes or shown.courses or shown.itineraries)
    fly(bo)
    driver.settle()
    shown = driver.game.inputs.highlights()
    assert ada.page.view.awaited and ada.choices.sketch and not (shown.courses or shown.itineraries)
    assert 'data-verb="' not in wall.html.replace('data-verb="language"', "")


def test_a_turn_calls_its_phone_and_asks_no_ready_of_it(home):
    with sitting(home, ask_ready=True) as driver:
        (ada,) = join(driver, "Ada")
        game_with(driver, ada, None)
        assert not ada.page.view.awaited
        driver.key(Action.OTHER, Action.CONFIRM)
        driver.settle()
        assert ada.page.view.awaited and ada.choices.mode == "turn"


def test_a_tip_can_be_put_away_from_a_phone(home):
    with sitting(home, tips=True) as driver:
        (ada,) = join(driver, "Ada")
        game_with(driver, "easy", ada)
        assert isinstance(driver.top, TipCard) and "Buy cheaply" in ada.html
        first = driver.top
        ada.tap("read")
        assert first not in [*driver.app.screens]


def test_consent_to_a_take_back_comes_from_the_other_phone(driver):
    ada, bo = join(driver, "Ada", "Bo")
    game_with(driver, ada, bo, **TIMED)
    fly(bo)
    driver.settle()
    ada.tap("take-back")
    assert not (ada.page.can_take_back or driver.game.gate.context.halt)
    bo.tap("take-back")
    assert bo.page.hidden and "Mars" not in bo.html
    bo.tap("select", key="yes")
    assert len(moves_of(driver)) == 1
    ada.tap("select", key="yes")
    assert moves_of(driver) == []


def test_a_phone_concedes_only_its_own_seat_and_then_sees_the_result(driver):
    ada, bo = join(driver, "Ada", "Bo")
    game_with(driver, ada, bo)
    ada.tap("concede")
    assert not driver.game.match.over
    ada.tap("select", key="yes")
    driver.until(lambda: isinstance(driver.top, EndingScreen))
    assert [seat.conceded for seat in driver.game.match.seats] == [True, False]
    assert "Bo wins." in ada.html and "Bo wins." in bo.html


def test_a_phone_that_has_conceded_watches_the_others_play_on(driver):
    ada, bo, cy = join(driver, "Ada", "Bo", "Cy")
    game_with(driver, ada, bo, cy)
    ada.tap("concede")
    ada.tap("select", key="yes")
    assert not ada.page.seated and all(part in ada.html for part in ("are watching", 'id="map"', 'id="more"'))


def test_the_game_goes_on_behind_another_window_until_it_needs_somebody_there(driver):
    (ada,) = join(driver, "Ada")
    game_with(driver, None, ada)
    driver.app.in_front = False
    fly(ada)
    assert len(moves_of(driver)) == 1
    driver.wait(1)
    assert type(driver.top).__name__ == "Pause"


def test_an_elections_results_reach_the_wall_no_sooner_than_the_big_screen(driver):
    switched_on(driver)
    wall, state = Handset(driver, "watch"), positions.turn_on("mars", time=19)
    positions.seat(state, mars="I", jupiter="G", saturn="I")
    positions.put(state, 1, "jupiter", 30)
    stage(driver, state)
    driver.game.gate.play(Move("fly", "E0", 8))
    told = []
    while driver.director.busy:
        driver.step(0.02)
        for election in wall.page.view.elections:
            assert not election.lit or len(election.facts) == len(driver.director.foretold)
            told.append(len(election.facts))
    assert [*dict.fromkeys(told)] == [0, 1, 2, 3]


# Losing a phone.


def test_a_lost_phone_stops_its_own_clock_at_once_and_goes_on_by_itself(driver):
    (ada,) = join(driver, "Ada")
    game_with(driver, None, ada, **TIMED)
    driver.wait(5)
    left = driver.game.match.clock.left
    ada.drop()
    driver.wait(1)
    assert driver.top is driver.game
    driver.wait(200)
    assert isinstance(driver.top, LostPadCard) and driver.game.match.clock.left == left < 90
    ada.connect()
    driver.wait(1)
    assert driver.top is driver.game and left - 1.2 < driver.game.match.clock.left < left


def test_a_lost_phone_stops_nobody_elses_turn(driver):
    ada, bo = join(driver, "Ada", "Bo")
    game_with(driver, ada, bo, **TIMED)
    ada.drop()
    driver.wait(30)
    assert driver.top is driver.game and driver.game.match.clock.left < 61
    fly(bo)
    assert len(moves_of(driver)) == 1


def test_without_a_clock_a_sleeping_phone_is_called_and_only_later_replaced(driver):
    (ada,) = join(driver, "Ada")
    game_with(driver, None, ada)
    ada.drop()
    driver.wait(2)
    assert driver.top is driver.game and driver.app.toasts.messages == ["Ada, wake your phone: it is your turn."]
    driver.wait(20)
    driver.key(Action.DOWN, Action.CONFIRM)
    assert driver.game.match.seats[1].device == KEYBOARD and driver.top is driver.game


# Taking over.


@pytest.mark.parametrize(("answer", "has_it"), [("yes", True), ("no", False), ("remove", False)])
def test_a_seat_is_taken_over_only_with_the_hosts_consent(driver, answer, has_it):
    switched_on(driver)
    game_with(driver, "easy", None)
    ada = Handset(driver).sit("Ada", "0")
    device = ada.device
    assert isinstance(driver.top, TakeoverCard) and driver.top.focus == "no" and isinstance(ada.page, DoorPage)
    driver.wait(0.5)
    driver.tap(answer)
    match = driver.game.match
    assert (match.seats[0].phone == device, match.extras.reseated) == (has_it, has_it)
    assert ada.is_let_in == (answer != "remove") and driver.top is driver.game
    if answer == "no":
        assert "Wait a little" in ada.sit("Ada", "0").complaint and driver.top is driver.game


def test_a_wish_that_is_withdrawn_closes_the_hosts_card_and_is_no_refusal(driver):
    switched_on(driver)
    game_with(driver, "easy", None)
    ada = Handset(driver).sit("Ada", "0")
    ada.tap("leave")
    assert driver.top is driver.game and "not given" not in ada.html


def test_a_lesson_has_no_seat_to_give(driver):
    switched_on(driver)
    driver.app.routes.lesson()
    driver.settle()
    assert "No seat is free" in Handset(driver).sit("Ada", "0").complaint


# Restarts and kiosks.


def saved_with_a_phone(home):
    with sitting(home) as driver:
        (ada,) = join(driver, "Ada")
        driver.app.phones.set_outside("https://game.example.org")
        game_with(driver, None, ada)
        return ada, ada.shown.view, driver.app.phones.site, driver.app.phones.link("join")


def test_continuing_lets_the_same_phone_back_in_but_not_its_old_taps(home):
    ada, view, site, join_link = saved_with_a_phone(home)
    with sitting(home) as driver:
        phones, ada.driver = without_a_network(driver), driver
        driver.wait(30)
        assert not phones.on
        driver.tap("continue")
        driver.wait(1)
        assert driver.top is driver.game and len(driver.app.toasts.messages) == 1
        assert phones.site == site and phones.link("join") != join_link
        ada.connect()
        ada.tap("confirm", view)
        assert moves_of(driver) == []
        ada.tap("confirm")
        assert len(moves_of(driver)) == 1 and phones.phones[ada.device].name == "Ada"


@pytest.mark.parametrize("why", ["another network", "a record from elsewhere", "a damaged file"])
def test_continuing_opens_no_port_that_the_host_has_not_asked_for(home, why):
    saved_with_a_phone(home)
    file = home / "phones.json"
    stored = json.loads(file.read_text())
    changes = {"another network": {"address": "10.1.1.1"}, "a record from elsewhere": {"phones": {}}}
    file.write_text(json.dumps(stored | changes.get(why, {"port": 99999999999, "phones": 3})))
    backup_of(file).unlink()
    with sitting(home) as driver:
        phones = without_a_network(driver)
        driver.wait(1)
        driver.tap("continue")
        driver.settle()
        driver.step()
        assert not phones.on and isinstance(driver.top, LostPadCard)
        assert "not let in" in ENGLISH(driver.top.wording()[1].parts[0])


def test_a_network_that_is_connected_while_the_card_is_open_can_be_chosen(home):
    with sitting(home) as driver:
        phones = without_a_network(driver)
        driver.app.routes.lobby()
        driver.wait(0.5)
        driver.tap("phones")
        driver.top.tab, earlier = 3, phones.adapters()
        phones.adapters = lambda: [earlier[0], Adapter("10.0.0.5", "eth0")]
        driver.wait(3)
        next(control for control, _box in driver.top.controls() if control.id == "address").adjust(1)
        assert phones.site.host == "10.0.0.5"


def test_phones_that_were_switched_off_stay_off_after_a_restart(home):
    with sitting(home) as driver:
        game_with(driver, None, *join(driver, "Ada"))
        driver.app.phones.switch_off()
    with sitting(home) as driver:
        phones = without_a_network(driver)
        driver.wait(1)
        driver.tap("continue")
        driver.wait(1)
        assert not phones.on and isinstance(driver.top, LostPadCard)


def test_a_phone_that_another_copy_has_removed_is_not_written_back(driver):
    (ada,), file = join(driver, "Ada"), driver.app.store.phones
    file.change(lambda stored: stored.phones.clear())
    (bo,) = join(driver, "Bo")
    assert ada.is_let_in and [*file.load().phones] == [bo.device]


def test_a_kiosks_visitors_cannot_start_the_server_or_change_it_and_each_visit_has_new_links(home):
    with sitting(home, options=PlayOptions(kiosk=True, layout="couch")) as driver:
        phones = without_a_network(driver)
        for opening in (driver.app.routes.lobby, lambda: (driver.app.launch(new_record()), driver.game.pause())):
            opening()
            assert "phones" not in [control.id for control, _box in driver.top.controls()]
        phones.start()
        (ada,), newcomer, wall = join(driver, "Ada"), Handset(driver), Handset(driver, "watch")
        driver.app.routes.lobby()
        driver.wait(0.5)
        driver.tap("phones")
        assert not {"Network", "To watch"} & {*written(driver)}
        driver.attendant.clear_table()
        assert phones.on and wall.is_let_in and not (ada.is_let_in or newcomer.is_let_in or phones.phones)
        join(driver, "Bo")
        assert driver.app.store.phones.load().phones == {}


def test_a_phones_taps_keep_a_kiosk_awake(home):
    with sitting(home, options=PlayOptions(kiosk=True, layout="couch", idle_seconds=10)) as driver:
        (ada,) = join(driver, "Ada")
        game_with(driver, None, ada)
        for _look in range(5):
            driver.wait(6)
            ada.tap("adjust", amount=-1)
        assert driver.top is driver.game
