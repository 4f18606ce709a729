"""A game's best moment on the board, and its poster and film."""

import errno
import os
from datetime import date
from random import Random

import pytest
from PIL import Image

from controllers.intents import Action
from game.career.store import Store
from game.match.seats import Seat
from game.records import posters
from game.records.posters import KIOSK_KEEPS, Posters
from game.records.record import Record
from game.text import ENGLISH
from game.ui.app.options import PlayOptions
from game.ui.play.ending.finale import EndingScreen
from game.ui.play.share import is_shared, open_moment, open_share, production
from game.ui.play.share.card import ShareCard
from game.ui.play.share.moment import MomentScreen
from game.ui.play.share.poster import poster_panels
from game.ui.play.share.subject import Subject, match_of
from game.ui.toolkit import Viewer
from game.ui.toolkit.maker import PanelMaker
from tests.support.endings import read_at
from tests.support.hands import new_record
from tests.support.phones import Handset, switched_on
from tests.support.proofreading import written_on
from tests.support.share_scenes import SCENES, finished
from tools.driver import Driver
from tools.soak import random_move

DAY = date(2026, 12, 25)


@pytest.fixture
def driver(home):
    with Driver(home, (640, 360)) as driver:
        yield driver


def short_game(store, name="Ada"):
    """Conceded after one turn, so that its film is short."""
    record, person = finished(), store.people.find_or_add(name)
    seats = [{"name": name, "person": person.id}, *[{"conceded": True}] * (len(record.setup["players"]) - 1)]
    extra = {"seats": seats, "conceded": True, "game_id": "../one"}
    return match_of(Record(record.game, record.setup, record.moves[:7], extra)), person


def share(driver, match):
    open_share(driver.app, match)
    driver.top.production.join()
    driver.step()
    return driver.top.production


def put_in_place(store, subject):
    files = store.posters.prepare(subject.game_id, subject.day, subject.people, subject.contents)
    for file in files:
        Image.new("RGB", (6, 10)).save(file)
    return files


def files_in(folder):
    return {file.suffix for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def no_process(monkeypatch):
    monkeypatch.setattr(production.multiprocessing, "get_context", lambda kind: pytest.fail("made again"))


def test_the_deciding_moment_plays_when_pressed_and_returns(driver):
    match, rng = match_of(new_record(Seat(), Seat())), Random(2)
    while not match.state.over:
        match.play(random_move(match.state, rng))
    driver.app.launch(match.record)
    driver.settle()
    driver.wait(1)
    results, moves = driver.top, driver.game.match.record.moves[:]
    driver.tap("moment")
    assert isinstance(driver.top, MomentScreen)
    director = driver.top.playback.board.director
    earlier = len(director.seen)
    driver.until(lambda: driver.top is results, seconds=60)
    assert results.summary.story.deciding.event in director.seen[earlier:]
    assert isinstance(driver.top, EndingScreen) and driver.game.match.record.moves == moves


@pytest.mark.parametrize("game", ["passengers-solo", "micro-space-empire"])
def test_any_press_leaves_a_moment(driver, game):
    for leave in (lambda: driver.key(Action.CONFIRM), lambda: driver.key(Action.BACK), lambda: driver.tap((900, 400))):
        open_moment(driver.app, match_of(finished(game)))
        driver.wait(1)
        assert "The best moment" in read_at(driver, 0)
        leave()
        assert not isinstance(driver.top, MomentScreen)


def test_files_are_made_once_offered_to_phones_and_found_after_a_restart(home, monkeypatch):
    with Driver(home, (640, 360)) as driver:
        match, _person = short_game(driver.app.store)
        switched_on(driver)
        watcher = Handset(driver, "watch")
        assert not is_shared(driver.app, match.extras.id) and "keepsakes" not in watcher.html
        files = share(driver, match).files
        assert files.folder.parent == home / "shared" and str(files.folder) in read_at(driver, 0).replace(" ", "")
        assert all(f'download="{file.name}"' in watcher.html for file in files)
        with Image.open(files.film) as film:
            assert film.n_frames > 1
        driver.app.launch(finished())
        driver.settle()
        assert "keepsakes" not in watcher.html
    monkeypatch.setattr(production.multiprocessing, "get_context", lambda kind: pytest.fail("made again"))
    with Driver(home, (640, 360)) as driver:
        assert is_shared(driver.app, match.extras.id) and not is_shared(driver.app, "another")
        assert share(driver, match).done and driver.top.production.files == files


def test_cancelling_ends_the_process_and_writes_no_picture(driver, home):
    open_share(driver.app, short_game(driver.app.store)[0])
    making = driver.top.production
    driver.tap("done")
    making.join()
    assert not isinstance(driver.top, ShareCard) and not making.failure
    assert files_in(home / "shared") <= {".json"}
    assert "plutocracy-posters" not in [each.name for each in production.multiprocessing.active_children()]


def test_a_full_disk_is_named_leaves_no_part_and_can_be_tried_again(driver, home, monkeypatch):
    def write(handle, data, real=os.write):
        if bytes(data[:4]) == b"GIF8":
            real(handle, data[:100])
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(handle, data)

    match = short_game(driver.app.store)[0]
    files = put_in_place(driver.app.store, Subject.of(match, driver.app.store, "en", DAY))
    files.film.write_bytes(b"")
    with monkeypatch.context() as patch:
        patch.setattr(os, "write", write)
        share(driver, match)
    assert "The disk is full" in read_at(driver, 0) and files_in(home / "shared") == {".json", ".png", ".gif"}
    assert files.film.read_bytes() == b""
    Image.new("RGB", (6, 10)).save(files.film)
    driver.tap("again")
    driver.top.production.join()
    assert driver.top.production.done


def test_a_folder_that_cannot_be_made_is_named_at_once(driver, home, no_process, monkeypatch):
    def refuse(*arguments, **options):
        raise PermissionError(errno.EACCES, "Permission denied")

    match = short_game(driver.app.store)[0]
    (home / "shared").write_text("in the way")
    assert "cannot be written" in ENGLISH(share(driver, match).failure)
    (home / "shared").unlink()
    monkeypatch.setattr(posters, "write_atomically", refuse)
    assert "not allowed to write" in ENGLISH(share(driver, match).failure)


def test_a_removed_persons_pictures_go_and_others_stay(driver):
    app = driver.app
    (ada, person), (bob, _other) = short_game(app.store), short_game(app.store, "Bob")
    bob.extras.game_id = "two"
    hers, his = (put_in_place(app.store, Subject.of(match, app.store, "en", DAY)) for match in (ada, bob))
    app.phones.offer(hers)
    app.remove_person(person)
    app.do_chores()
    assert not hers.folder.exists() and not app.phones.offered and all(file.exists() for file in his)
    assert "Ada" not in repr(Subject.of(ada, app.store, "en", DAY))


def test_pictures_in_another_language_or_of_another_ending_are_made_again(home):
    store = Store(home)
    match = short_game(store)[0]
    english = Subject.of(match, store, "en", DAY)
    assert Subject.of(match, store, "en", date(2027, 1, 1)).contents == english.contents
    german = Subject.of(match, store, "de", DAY)
    match.play(finished().moves[7])
    for other in (german, Subject.of(match, store, "en", DAY)):
        put_in_place(store, english)
        store.posters.prepare(other.game_id, DAY, other.people, other.contents)
        assert store.posters.find(english.game_id) is None
    store.close()


def test_a_kiosk_keeps_only_the_latest_and_tells_no_path(home):
    for kiosk, kept in ((True, KIOSK_KEEPS), (False, 15)):
        shelf = Posters(home / str(kiosk), kiosk)
        for number in range(15):
            latest = shelf.prepare(str(number), DAY, (), "")
        assert len([*shelf.folder.iterdir()]) == kept and latest.folder.exists()
    with Driver(home, (640, 360), PlayOptions(kiosk=True)) as driver:
        for scene in ("share-failed", "share-done"):
            SCENES[scene](driver)
            assert "shared" not in read_at(driver, 0) and "Copy" not in read_at(driver, 0)
        driver.step()
        assert driver.app.phones.offered
        driver.attendant.clear_table()
        assert not driver.app.phones.offered


@pytest.mark.parametrize("language", ["en", "de", "fr", "it"])
def test_a_poster_says_head_starts_and_help_and_cuts_no_word_short(driver, language):
    record = finished()
    players = record.setup["players"]
    seats = [{"name": f"Maximiliane Oh {number}"} for number in range(len(players))]
    setup = {**record.setup, "head_starts": {players[0]: 7}}
    match = match_of(Record(record.game, setup, record.moves, {"seats": seats, "hinted": True}))
    maker = PanelMaker(driver.app, "poster", Viewer(language=language))
    lines = [line for panel in poster_panels(maker, match, DAY) for line in written_on(panel)]
    said = " ".join(line.text for line in lines)
    assert "2026-12-25" in said and "+7" in said and all(line.whole for line in lines)
    assert ("a hint was given" in said) == (language == "en")
