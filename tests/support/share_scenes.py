"""Each scene takes a fresh Driver to a game's best moment, or to the card for sharing it."""

from functools import partial
from types import SimpleNamespace

import pygame

from game.records.posters import SharedFiles
from game.records.reader import read_record
from game.text import _
from game.ui.play.share import open_moment
from game.ui.play.share.card import ShareCard
from game.ui.play.share.subject import match_of
from tests.support.phones import switched_on
from tests.support.records import ROOT


def finished(game="plutocracy"):
    return read_record(ROOT / "tests" / "fixtures" / "format-1" / f"{game}.json")


def _turn_to(driver, side):
    driver.app.preferences.change(layout="table" if side else "couch")
    driver.app.face(side)


def _moment(game, side, driver):
    _turn_to(driver, side)
    open_moment(driver.app, match_of(finished(game)))
    driver.wait(0.5)


def _card(driver, made=2, failure="", phones=False, side=0):
    """No process is started: the production stands still where it is."""
    files = SharedFiles.within(driver.app.store.posters.folder / "2026-12-25-0123456789ab")
    previews = {file: pygame.Surface((60, 100), depth=32) for file in files[:made]}
    production = SimpleNamespace(files=files, previews=previews, done=made == 2, share=0.4, failure=failure)
    production.cancel = lambda: None
    _turn_to(driver, side)
    if phones:
        switched_on(driver)
    driver.app.screens.open(ShareCard(driver.app, match_of(finished()), lambda: production))
    driver.top.settle()


SCENES = {
    "moment-couch": partial(_moment, "plutocracy", 0),
    "moment-short": partial(_moment, "plutocracy", 1),
    "moment-empire": partial(_moment, "micro-space-empire", 0),
    "share-making": partial(_card, made=0),
    "share-done": partial(_card, phones=True),
    "share-short": partial(_card, phones=True, side=1),
    "share-failed": partial(_card, made=1, failure=_("The disk is full. Make some room, and try again.")),
}
SCREENS = {"MomentScreen": "moment-couch", "ShareCard": "share-done"}
