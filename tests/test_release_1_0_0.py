"""Release 1.0.0 wrote everything in fixtures/1.0.0. It must hold in every later release, so never regenerate it."""

import json
import re
import shutil
from pathlib import Path

import pygame
import pytest

from controllers.intents import Action
from game.career.store import Store
from game.match.rivals import RIVALS
from game.match.seats import Seat
from tests.support import promises
from tests.support.book import scores_of
from tools.driver import Driver

RELEASE = Path(__file__).parent / "fixtures" / "1.0.0"
SEQUELS = json.loads((RELEASE / "sequels.json").read_text())
TIMED = "20261225-130137-74ec4e8f"


@pytest.fixture
def data(home):
    return shutil.copytree(RELEASE / "data", home)


def renamed(line):
    for old, new in promises.upgrade_table("class", "is now"):
        line = re.sub(rf"^{re.escape(old)}\b", f"{old.rpartition('.')[0]}.{new}", line)
    return line


def test_every_function_class_and_argument_is_still_there_or_has_an_upgrade_step():
    kept = {form for line in promises.public_api() for form in promises.earlier_forms(line)}
    gone = set(map(renamed, (RELEASE / "api.txt").read_text().splitlines())) - kept
    removed = {name for name, _step in promises.upgrade_table("name", "use")}
    unexplained = {line for line in gone if not {line.partition("(")[0], line.rpartition(".")[0]} & removed}
    assert unexplained == {f"game.rules.core.Event.{field}" for field in ("name", "number", "amount", "other")}


def test_events_carry_the_same_facts_by_the_changelogs_table():
    assert promises.event_digests() == json.loads((RELEASE / "events.json").read_text())


@pytest.mark.parametrize("save", SEQUELS)
def test_a_save_goes_on_with_the_luck_that_it_had(save):
    assert promises.sequel(RELEASE / "data" / "saves" / f"{save}.json") == SEQUELS[save]


def test_settings_and_scores_open_whole(data):
    store = Store(data)
    written = json.loads((data / "settings.json").read_text())
    assert {key: getattr(store.settings, key) for key in written if key != "format"} | {"format": 1} == written
    assert [score.points for score in scores_of(store, "passengers-solo", "orion-100")] == [18]
    assert [score.points for score in scores_of(store, "micro-space-empire")] == [11]
    assert store.take_notices() == []


def test_the_remapped_key_opens_the_lobby_as_it_was_left(data):
    with Driver(data) as driver:
        assert driver.app.devices.bindings.keys[Action.CONFIRM][0] == pygame.K_k
        driver.top.focus = "plutocracy"
        driver.key(Action.CONFIRM)
        choices = driver.top.choices
    rival = choices.seats["galactica"].rival
    assert choices.seats == {
        "imperial": Seat(side=0, portrait="aviator"),
        "galactica": Seat("hard", side=1, name=RIVALS[rival].name, rival=rival),
        "cosmos": Seat(side=2, seconds=120, portrait="detective"),
    }
    assert (choices.variants, choices.hints) == (["time-pressure", "passengers"], True)


@pytest.mark.parametrize("save", SEQUELS)
def test_a_save_opens_on_screen_and_is_written_back_with_every_key(data, save):
    before = json.loads((data / "saves" / f"{save}.json").read_text())
    with Driver(data) as driver:
        info = next(info for info in driver.app.store.saves.list() if info.id == save)
        driver.app.launch(info.record, info.id)
        driver.picture()
        if save == TIMED:
            assert driver.game.match.clock.left == 118.5
        assert driver.app.store.take_notices() == []
    after = json.loads((data / "saves" / f"{save}.json").read_text())
    after.pop("game_id", None)
    assert after == before
    assert len(scores_of(Store(data), "micro-space-empire")) == 1
