"""The rules reference: its pages, and how they follow the reader."""

import pytest

from controllers.intents import Action
from game.rules.catalog import GAMES
from game.rules.plutocracy.tables import FAVORS
from game.text import ENGLISH, LANGUAGES, Translator
from game.text.rules_reference import CHAPTERS, FAVOR_TEXTS
from game.ui.screens.help.screen import Help
from sprites import text
from tests.support.menu_scenes import opened, plug, words_on
from tests.support.proofreading import text_faults
from tools.driver import Driver


@pytest.fixture
def driver(home):
    with Driver(home) as driver:
        yield driver


def entries_of(*chapters):
    return [entry for chapter in chapters for section in chapter.sections for entry in section.entries]


def leaf_through(driver, arrow):
    """The words of every page, until the first comes round again."""
    pages = []
    while (words := words_on(driver)) not in pages[:1]:
        assert words not in pages
        assert list(text_faults(driver.top.panels(), driver.app.stage.box)) == []
        pages.append(words)
        driver.tap(arrow)
    return pages


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_open_at_the_game_being_played(driver, game):
    opened(driver, Help, game)
    assert ENGLISH(entries_of(CHAPTERS[game])[0].title) in words_on(driver)


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
def test_turning_pages_shows_every_entry_and_comes_round(home, language, large):
    with Driver(home, language=language, large_text=large) as driver:
        driver.app.routes.help()
        driver.tap("tabs/0")
        read, say = " ".join(leaf_through(driver, "page/right")), Translator(language)
        assert [entry for entry in entries_of(*CHAPTERS.values()) if say(entry.text) not in read] == []


def test_turning_back_shows_the_same_pages(driver):
    opened(driver, Help)
    driver.tap("tabs/0")
    first, *others = leaf_through(driver, "page/right")
    assert leaf_through(driver, "page/left") == [first, *reversed(others)]
    driver.key(Action.LESS)
    assert "Claudio Bierig" in words_on(driver)


def test_the_open_page_follows_the_language_and_the_size_of_text(driver):
    opened(driver, Help)
    driver.key(Action.MORE, Action.MORE)
    at_the_top = CHAPTERS["plutocracy"].sections[2].entries[0]
    assert ENGLISH(at_the_top.text) in words_on(driver)
    driver.app.preferences.change(language="de", large_text=True)
    assert Translator("de")(at_the_top.text) in words_on(driver)
    assert list(text_faults(driver.top.panels(), driver.app.stage.box)) == []


def test_opening_measures_only_the_open_chapter(driver, monkeypatch):
    measured, fit = set(), text.fit
    monkeypatch.setattr(text, "fit", lambda words, *rest: measured.add(words) or fit(words, *rest))
    opened(driver, Help, "passengers-solo").panels()
    entries = entries_of(*CHAPTERS.values())
    assert {each for each in entries if ENGLISH(each.text) in measured} == {*entries_of(CHAPTERS["passengers-solo"])}


def test_the_controls_are_those_of_the_device_in_hand(driver):
    opened(driver, Help, "plutocracy")
    driver.tap("tabs/4")
    assert "Tap a button" in words_on(driver)
    driver.key(Action.UP)
    assert "Tab Other ways" in words_on(driver)
    plug(driver, "playstation")
    assert "L1 Less" in words_on(driver)


def test_every_favor_has_a_sentence_short_enough_for_its_card():
    assert set(FAVOR_TEXTS) == set(FAVORS)
    assert max(len(ENGLISH(words)) for words in FAVOR_TEXTS.values()) <= 100
