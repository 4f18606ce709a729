"""Each scene takes a fresh Driver to a screen that shows people."""

from functools import partial

from controllers.intents import Action
from game.career.achievements import ACHIEVEMENTS
from game.career.catalog import SCHOOL
from game.match.new_games import daily_board
from game.match.seats import Holder, Seat
from game.records.names import LONGEST_NAME
from game.records.person import Duel, Tally
from game.ui.components.announce import announce
from game.ui.components.draft import ALPHABETS
from game.ui.components.people.name_entry import NameEntry
from game.ui.components.people.picker import choose_own_name
from game.ui.components.people.portraits import choose_portrait_of
from game.ui.components.people.takeover import offer_takeover
from game.ui.play.pause import SeatsAndDevices
from game.ui.screens.hall import screen as hall
from game.ui.screens.lobby.daily import DailyMenu
from game.ui.screens.lobby.screen import LobbyScreen
from game.ui.screens.saves.screen import SavedGames
from tests.support.book import add_score, give
from tests.support.company import TODAY, begin, last_move_of, moves_won_by, seat_of, table
from tests.support.menu_scenes import opened

NAMES = ("Marie-Christine", "Ada", "Александра", "李小龍", "Bo", "Zoë", "فاطمة", "Noam", "प्रिया", "Kai", "Ines", "Ugo")
LONG_NAMES = ("Maria Fernandez Lopez", "Maria Fernandez Ruiz", "Wolfeschlegelsteinhausenbergerdorff")


def populate(driver, count=5):
    people = driver.app.store.people
    ids = [people.add(name).id for name in reversed(NAMES[:count])][::-1]

    for rank, person in enumerate(ids[:-1]):
        opponents = [*ids[rank + 1 :], "normal", "hard", "coffers", "talon"]
        give(
            driver.app.store,
            person,
            rating=1712.0 - 173 * rank,
            rated_games=40 - rank,
            tallies={"plutocracy": Tally(142, 87, 3, 2, 11, 27), "micro-space-empire": Tally(9, 8, 0, 4, 4, 19)},
            duels={key: Duel(14 - index, 3 * index) for index, key in enumerate(opponents)},
            achievements=dict.fromkeys(list(ACHIEVEMENTS)[::2], TODAY.isoformat()),
        )
    return people.everybody


def _hall(count, tab, focus, driver):
    populate(driver, count)
    screen = opened(driver, hall.HallOfFame)
    screen.tab, screen.focus = tab, focus or screen.focus


def _picker(count, driver):
    populate(driver, count)
    choose_own_name(driver.app)
    driver.top.settle()


def _own_portrait(driver):
    choose_portrait_of(driver.app, populate(driver)[0])
    driver.top.settle()


def _entry(alphabet, driver):
    screen = opened(driver, NameEntry, lambda person: None)
    screen.draft.alphabet, screen.draft.text = alphabet, "W" * 16 if alphabet == 1 else "Marie-"


def _four_seats(driver):
    first, second, *_others = populate(driver)
    return seat_of(first), Seat.of_rival("ballyhoo", "easy"), seat_of(second), Seat.of_rival("tonnage", "normal")


def _lobby(layout, driver):
    seats = dict(zip(("imperial", "galactica", "cosmos", "horizon"), _four_seats(driver), strict=True))
    lobby = {"seats": {key: seat.to_json() for key, seat in seats.items()}, "variants": ["time-pressure"]}
    driver.app.preferences.change(layout=layout, lobby=lobby)
    opened(driver, LobbyScreen)


def _rivals(driver):
    opened(driver, LobbyScreen).focus = "name/galactica"
    driver.key(Action.CONFIRM)
    driver.top.settle()


def _daily(driver):
    for index, person in enumerate(populate(driver)):
        score = (daily_board(TODAY), index < 2, 19 - index, TODAY.isoformat(), person.id, index == 1)
        add_score(driver.app.store, person.id, "plutocracy", *score)
    opened(driver, DailyMenu)


def _saves(driver):
    seats = _four_seats(driver)
    for count in (2, 4):
        begin(driver.app.store, table(*seats[:count]))
    opened(driver, SavedGames)


def _turn(layout, driver):
    driver.app.preferences.change(layout=layout)
    record = table(*_four_seats(driver))
    moves = moves_won_by(0, 4)
    state = record.replay()
    for move in moves:
        if state.now > 25 and state.turn == 0:
            break
        state.play(move)
        record.moves.append(move)
    driver.app.launch(record)
    driver.settle()


def _results(count, driver):
    last_move_of(driver, *_four_seats(driver)[:count])
    driver.top.settle()


def _left(layout, driver):
    driver.app.preferences.change(layout=layout)
    people = [seat_of(driver.app.store.people.add(name)) for name in LONG_NAMES]
    last_move_of(driver, *people, Seat(), leaver=0)
    driver.top.settle()


def _takeover(driver):
    store = driver.app.store
    give(store, "", stars=dict.fromkeys(SCHOOL[:4], (0, 1, 2)), tallies={"plutocracy": Tally(3, 1)}, puzzles=["a"])
    person = store.people.add(LONG_NAMES[0])
    opened(driver, hall.HallOfFame)
    return person


def _offer(driver):
    offer_takeover(driver.app, _takeover(driver))
    driver.top.settle()


def _leaving(layout, driver):
    driver.app.preferences.change(layout=layout)
    driver.app.launch(table(*_four_seats(driver)))
    screen = opened(driver, SeatsAndDevices, driver.game.match)
    screen.match.seats[0].hand_to(Holder("normal"))


def _longest_name(driver):
    opened(driver, NameEntry, lambda person: None).draft.text = ("Maria Fernandez " * 7)[:LONGEST_NAME]


def _honours(driver):
    announce(driver.app, list(ACHIEVEMENTS)[10:14], NAMES[0])
    driver.top.settle()


SCENES = {
    "hall-empty": partial(_hall, 0, hall.MEDALS, ""),
    "hall-record": partial(_hall, 5, hall.RECORD, ""),
    "hall-duels": partial(_hall, 12, hall.DUELS, "tabs"),
    "hall-no-duels": partial(_hall, 1, hall.DUELS, "tabs"),
    "hall-medals": partial(_hall, 2, hall.MEDALS, "medal/punctual"),
    "own-portrait": _own_portrait,
    "names-none": partial(_picker, 0),
    "names-many": partial(_picker, 12),
    **{f"name-entry-{index}": partial(_entry, index) for index in range(len(ALPHABETS))},
    "named-lobby-couch": partial(_lobby, "couch"),
    "rival-picker": _rivals,
    "daily-menu": _daily,
    "named-saves": _saves,
    "named-turn-couch": partial(_turn, "couch"),
    "named-turn-table": partial(_turn, "table"),
    "named-results-2": partial(_results, 2),
    "named-results-4": partial(_results, 4),
    "honours": _honours,
    **{f"left-results-{layout}": partial(_left, layout) for layout in ("couch", "table")},
    **{f"leaving-{layout}": partial(_leaving, layout) for layout in ("couch", "table")},
    "hall-takeover": _takeover,
    "takeover": _offer,
    "name-entry-longest": _longest_name,
}
SCREENS = {
    "PortraitPicker": "own-portrait",
    "HallOfFame": "hall-medals",
    "NamePicker": "names-many",
    "NameEntry": "name-entry-0",
    "DailyMenu": "daily-menu",
    "Honours": "honours",
}
