"""Release 1.1.0 wrote everything in fixtures/1.1.0. It must hold in every later release, so never regenerate it."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.career.store import Store
from game.cli import main
from game.records.operator_code import OperatorCode
from game.ui.app.options import PlayOptions
from game.ui.screens.clock.setup import ClockSetup
from tests.support import promises
from tests.support.book import scores_of
from tools.driver import Driver

RELEASE = Path(__file__).parent / "fixtures" / "1.1.0"
SEQUELS = json.loads((RELEASE / "sequels.json").read_text())
LAST_DAY = date(2026, 12, 25)
KIOSK_CODE = "27182818"


@pytest.fixture
def data(home):
    return shutil.copytree(RELEASE / "data", home)


@pytest.mark.parametrize(("options", "printed"), [([], "players.jsonl"), (["--kiosk"], "kiosk-players.jsonl")])
def test_players_prints_what_it_did(data, capsys, options, printed):
    assert main(["players", "--json", *options]) == 0
    assert capsys.readouterr() == ((RELEASE / printed).read_text(), "")


def test_stars_streaks_duels_and_puzzles_open_whole(data):
    store = Store(data)
    ada, zoe = store.people.named("Ada"), store.people.named("Zoë")
    assert ada.stars == {key: [0, 1, 2] for key in ("trade", "meeting", "seats", "full-hold")}
    assert store.people.get("").stars == {"trade": [0, 1, 2]}
    assert [ada.daily(game).current(LAST_DAY) for game in ("micro-space-empire", "puzzle", "plutocracy")] == [3, 3, 0]
    assert (ada.duels[zoe.id].ahead, zoe.duels[ada.id].behind, zoe.scenarios) == (1, 1, ["orion"])
    assert ada.puzzles == ["113-92", "422-51", "577-58"]
    assert store.take_notices() == []


@pytest.mark.parametrize("kiosk", [False, True])
def test_every_score_and_save_is_there(data, kiosk):
    store = Store(data, kiosk)
    written = json.loads((store.folder / "scores.json").read_text())["scores"]
    read = [score._asdict() for game in {entry["game"] for entry in written} for score in scores_of(store, game)]
    for score in (*read, *written):
        score["name"] = store.people.name_of(score["person"], score["name"])
    assert sorted(read, key=lambda entry: entry["id"]) == sorted(written, key=lambda entry: entry["id"])
    assert {info.id for info in store.saves.list()} == {file.stem for file in store.saves.folder.glob("*.json")}
    assert store.take_notices() == []


@pytest.mark.parametrize("save", SEQUELS)
def test_a_save_goes_on_with_the_luck_that_it_had(save):
    assert promises.sequel(RELEASE / "data" / "saves" / f"{save}.json") == SEQUELS[save]


@pytest.mark.parametrize("save", SEQUELS)
def test_a_save_opens_on_screen_and_is_written_back_with_every_key(data, save):
    before = json.loads((data / "saves" / f"{save}.json").read_text())
    with Driver(data) as driver:
        driver.app.launch(driver.app.store.saves.info(save).record, save)
        driver.picture()
        assert driver.app.store.take_notices() == driver.app.warnings == []
    after = json.loads((data / "saves" / f"{save}.json").read_text())
    after.pop("game_id", None)
    assert after == before


@pytest.mark.parametrize("kiosk", [False, True])
def test_the_cardboard_clock_goes_on(data, kiosk):
    with Driver(data, options=PlayOptions(kiosk=kiosk)) as driver:
        driver.app.screens.open(ClockSetup(driver.app))
        driver.tap("continue")
        table = driver.top.table
        turns = [(turn.corporation, round(turn.seconds)) for turn in table.sheet.turns]
        assert turns == [("imperial", 20), ("galactica", 95), ("cosmos", 31), ("cosmos", 12)]
        assert [table.tally(player).overruns for player in table.sheet.players] == [0, 1, 0]


def test_the_kiosks_code_still_opens_it(data):
    code = OperatorCode(data / "kiosk")
    assert (code.accepts("27182819", 0), code.accepts(KIOSK_CODE, 0)) == (False, True)
