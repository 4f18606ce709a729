"""The Linux package's switch for the menu of applications."""

import sys

import platformdirs
import pytest

from controllers.intents import Action
from game.ui.screens.settings import menu_entry
from game.ui.screens.settings.screen import SettingsScreen
from tests.support.menu_scenes import opened
from tools.driver import Driver


@pytest.fixture
def shared(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_data_path", lambda: tmp_path / "share")
    monkeypatch.setattr(menu_entry, "available", lambda: True)
    monkeypatch.setattr(sys, "executable", "/home/zoé/my games/plutocracy")
    return tmp_path / "share"


def switch(driver):
    driver.top.page, driver.top.focus = 1, "listed"
    driver.step()
    driver.key(Action.CONFIRM)


def test_the_switch_adds_an_entry_with_its_icon_and_takes_both_away(home, shared):
    with Driver(home) as driver:
        opened(driver, SettingsScreen)
        switch(driver)
        entry = (shared / "applications" / "plutocracy.desktop").read_text("utf-8").splitlines()
        assert 'Exec="/home/zoé/my games/plutocracy"' in entry
        assert len({line.partition("=")[2] for line in entry if line.startswith("Comment")}) == 4
        assert next(shared.rglob("plutocracy.png")).read_bytes().startswith(b"\x89PNG")
        switch(driver)
    assert not [file for file in shared.rglob("*") if file.is_file()]


def test_an_entry_for_a_folder_that_has_moved_counts_as_none(shared, monkeypatch):
    menu_entry.set_listed(True)
    assert menu_entry.is_listed()
    monkeypatch.setattr(sys, "executable", "/opt/plutocracy/plutocracy")
    assert not menu_entry.is_listed()


def test_a_menu_that_cannot_be_written_is_told(home, shared):
    shared.write_text("in the way")
    with Driver(home) as driver:
        opened(driver, SettingsScreen)
        switch(driver)
        assert "cannot be changed" in str(driver.app.toasts.messages)
    assert not menu_entry.is_listed()


def test_an_argument_is_escaped_for_both_readings():
    assert menu_entry.quoted(r'a "b" $c \d 5%') == r'"a \\"b\\" \\$c \\\\d 5%%"'
