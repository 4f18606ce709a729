"""The saved games and the hall of fame: whose names they show, and that only the open page costs time."""

from random import Random

import pytest

from game.match import new_games
from game.match.match import Match
from game.match.seats import Seat
from game.opponents import suggest
from game.rules.catalog import new_game
from game.rules.plutocracy.rule import Variant
from game.rules.plutocracy.variants import VARIANTS
from game.ui.screens.hall import screen as hall
from game.ui.screens.saves.screen import PER_PAGE, SavedGames
from sprites.marks import Picture
from tests.support.menu_scenes import opened, save, words_on
from tools.driver import Driver


@pytest.fixture
def driver(home):
    with Driver(home) as driver:
        yield driver


def saved_match(driver, names, variants=()):
    people = map(driver.app.store.people.add, names)
    seats = (Seat(name=person.name, person=person.id) for person in people)
    record = new_games.plutocracy(Random(1), dict(zip(("imperial", "cosmos"), seats, strict=True)), True, variants)
    match = Match(record, new_game(record.game, record.setup), driver.app.store.saves)
    match.save()
    return match


def test_each_save_names_its_own_players_in_the_viewers_language(driver):
    winners = []
    for names in (("Ada", "Bo"), ("Cleo", "Dan")):
        match = saved_match(driver, names)
        while not match.over:
            for move in suggest(match.state, "easy", 0.01, 1):
                match.play(move)
        winners.append(names[match.state.outcome().winner])
    opened(driver, SavedGames)
    assert [winner for winner in winners if f"{winner} won with" not in words_on(driver)] == []
    driver.app.preferences.change(language="de")
    assert "won with" not in words_on(driver)
    assert [winner for winner in winners if words_on(driver).count(winner) != 2] == []
    driver.tap("delete/0")
    assert winners[1] in words_on(driver)


def test_a_save_with_a_variant_that_is_only_named_gets_the_usual_icon(driver, monkeypatch):
    monkeypatch.setitem(VARIANTS, "made-up", Variant({}))
    saved_match(driver, ("Ada", "Bo"), ["made-up"])
    card = opened(driver, SavedGames).panels()[1]
    assert "star" in [mark.name for mark in card.marks if isinstance(mark, Picture)]


def test_only_the_saves_on_the_open_page_are_replayed_and_only_once(driver, monkeypatch):
    for _ in range(8 * PER_PAGE):
        save(driver, 2)
    saves, read = driver.app.store.saves, []
    info = saves.info
    monkeypatch.setattr(saves, "info", lambda save_id: read.append(save_id) or info(save_id))
    screen = opened(driver, SavedGames)
    for _ in range(3):
        screen.panels()
    assert len(read) == PER_PAGE


def test_only_the_people_on_the_open_page_get_a_row(driver, monkeypatch):
    for number in range(60):
        driver.app.store.people.add(f"Person {number}")
    screen, rows = opened(driver, hall.HallOfFame), []
    person_row = hall.person_row
    monkeypatch.setattr(hall, "person_row", lambda *what: rows.append(what) or person_row(*what))
    screen.panels()
    assert 0 < len(rows) < 10
