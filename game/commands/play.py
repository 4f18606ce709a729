"""The commands that draw: playing, the clock, and screenshots."""

import io
import os
import signal
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import pygame

from controllers.devices import prepare_environment
from game.career.store import Store
from game.commands.output import PNG, check_output, write_output
from game.match.thinker import Thinker
from game.records.book.rows import ELSEWHERE
from game.records.folder import data_folder
from game.records.record import Record
from game.ui.app.app import App
from game.ui.app.options import PlayOptions
from game.ui.components.phones import open_phones
from game.ui.display.window import Window
from game.ui.kiosk.session import KioskSession
from game.ui.main import crash
from game.ui.main.first_start import ask_who_it_is, suit_the_machine
from game.ui.main.frame import draw_still
from game.ui.main.loop import Loop
from game.ui.main.preload import preload
from game.ui.main.recovery import Recovery
from game.ui.main.router import Router, game_screen
from game.ui.play.screen import PlayScreen
from game.ui.screens.clock.setup import ClockSetup
from game.ui.screens.lobby.screen import LobbyScreen
from game.ui.screens.title.screen import Title
from sounds.audio import Audio
from sprites.asset_queue import ASSET_QUEUE


def play(options: PlayOptions, record: Record | None = None, file: Path | None = None) -> int:
    """`file` is where the record came from. It may be a pipe, which cannot be read again."""

    def begin(app: App) -> None:
        if record:
            app.open_record(record, file)
            if options.turn_seconds and isinstance(app.screens.top, PlayScreen):
                app.screens.top.match.set_turn_seconds(options.turn_seconds)
        if options.phones and not options.kiosk:
            _show_the_code(app)

    return _sit(options, begin)


def _show_the_code(app: App) -> None:
    """Over the lobby, or over a game that has been opened, unless that one's phones know their way back."""
    game = app.screens.top
    if not isinstance(game, PlayScreen):
        app.screens.open(lobby := LobbyScreen(app))
        lobby.settle()
        lobby.show_phones()
    elif not any(seat.phone in app.phones.phones for seat in game.match.seats):
        open_phones(app)


def clock(options: PlayOptions) -> int:
    def begin(app: App) -> None:
        app.screens.open(ClockSetup(app))

    return _sit(options, begin)


def _sit(options: PlayOptions, begin: Callable[[App], None]) -> int:
    """`begin` opens whatever is to lie over the title."""
    prepare_environment()
    kiosk = bool(options.kiosk)
    if kiosk:
        # SDL would turn a signal into the event of a closed window, which a kiosk ignores.
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    store = Store(data_folder(), kiosk)
    if store.is_new and not kiosk:
        suit_the_machine(store.settings, options)
    window = Window(store.settings, options.size, True if kiosk and options.fullscreen is None else options.fullscreen)
    app = App(store, options, Router, Audio(), Thinker(), window)
    app.boxes.start()
    try:
        if options.phones:
            app.phones.start(options.phones, options.outside_address)
        return (_unattended if kiosk else _at_home)(app, window, begin)
    finally:
        app.shut_down()
        window.close()
        pygame.quit()


def _at_home(app: App, window: Window, begin: Callable[[App], None]) -> int:
    app.screens.open(Title(app))
    begin(app)
    ask_who_it_is(app)
    ASSET_QUEUE.add_chore(preload(app))
    return 1 if crash.run_guarded(Loop(app, window), _tell) else 0


def _unattended(app: App, window: Window, begin: Callable[[App], None]) -> int:
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, frame: setattr(app, "running", False))
    attendant = KioskSession(app)
    if not attendant.code.is_set:
        _tell("plutocracy: no operator can get into this kiosk until `plutocracy kiosk-code` has set a code.")
    recovery = Recovery(attendant, _tell)
    with recovery.guard():
        attendant.begin()
        begin(app)
    ASSET_QUEUE.add_chore(preload(app))
    recovery.run(Loop(app, window, supervisor=attendant))
    return 0


def _tell(line: str) -> None:
    print(line, file=sys.stderr)


def screenshot(record: Record, out: Path, options: PlayOptions) -> int:
    """Draw a position with the default settings, so that it comes out the same each time."""
    check_output(out, PNG)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    with tempfile.TemporaryDirectory() as folder:
        app = App(Store(Path(folder)), options, Router, Audio(enabled=False), Thinker())
        surface = pygame.Surface(options.size or app.size)
        app.size = surface.get_size()
        screen = game_screen(app, Record(record.game, record.setup, record.moves, {"seed": 0, **record.extra}), None)
        app.screens.open(screen)
        if screen.match.uncounted == ELSEWHERE:  # Than in this temporary folder, which says nothing of the game.
            screen.match.uncounted = ""
        if screen.match.over:
            app.screens.open(screen.last_screen())
        app.screens.top.settle()
        draw_still(app, surface)
        app.store.close()
    picture = io.BytesIO()
    pygame.image.save(surface, picture, "screenshot.png")
    write_output(out, PNG, picture.getvalue())
    return 0
