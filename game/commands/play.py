"""The commands that draw: playing, the clock, and screenshots."""

import contextlib
import io
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import pygame

from controllers.devices import prepare_environment
from game.match.thinker import Thinker
from game.records.document import MEGABYTE, read_bytes
from game.records.folder import data_folder, write_atomically
from game.records.record import Record
from game.records.store import Store
from game.rules.words import N_, Problem
from game.ui import crash
from game.ui.app import App
from game.ui.frame import draw_still
from game.ui.games import game_screen
from game.ui.loop import Loop
from game.ui.menus.clock import ClockScreen
from game.ui.menus.title import Title
from game.ui.options import PlayOptions
from game.ui.play.screen import PlayScreen
from game.ui.preload import preload
from game.ui.window import Window
from sounds.audio import Audio
from sprites.workshop import WORKSHOP


def play(options: PlayOptions, record: Record | None = None, file: Path | None = None) -> int:
    """`file` is where the record came from. It may be a pipe, which cannot be read again."""

    def begin(app: App) -> None:
        app.screens.open(Title(app))
        if record:
            app.open_record(record, file)
            if options.turn_seconds and isinstance(app.screens.top, PlayScreen):
                app.screens.top.match.set_turn_seconds(options.turn_seconds)

    return _sit(options, begin)


def clock(options: PlayOptions) -> int:
    def begin(app: App) -> None:
        app.screens.open(Title(app))
        app.screens.open(ClockScreen(app))

    return _sit(options, begin)


def _sit(options: PlayOptions, begin: Callable[[App], None]) -> int:
    prepare_environment()
    store = Store(data_folder())
    window = Window(store.settings, options.size, options.fullscreen)
    app = App(store, options, game_screen, Audio(), Thinker(), window)
    app.box.start()
    try:
        begin(app)
        WORKSHOP.add_chore(preload(app))
        return 1 if crash.run_guarded(Loop(app, window), lambda line: print(line, file=sys.stderr)) else 0
    finally:
        app.shut_down()
        pygame.quit()


def screenshot(record: Record, out: Path, options: PlayOptions) -> int:
    """Draw a position with the default settings, so that it comes out the same each time."""
    if not _may_replace(out):
        raise Problem(N_("{file} is not a picture, so it is not replaced. Name a .png file to write."), file=str(out))
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    with tempfile.TemporaryDirectory() as folder:
        app = App(Store(Path(folder)), options, game_screen, Audio(enabled=False), Thinker())
        surface = pygame.Surface(options.size or app.size)
        app.size = surface.get_size()
        screen = game_screen(app, Record(record.game, record.setup, record.moves, {"seed": 0, **record.extra}), None)
        app.screens.open(screen)
        if screen.match.over:
            app.screens.open(screen.last_screen())
        app.screens.top.settle()
        draw_still(app, surface)
        app.store.close()
    try:
        picture = io.BytesIO()
        pygame.image.save(surface, picture, "screenshot.png")
        if out.is_file():
            write_atomically(out, picture.getvalue())
        else:
            out.write_bytes(picture.getvalue())
    except (OSError, pygame.error) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise Problem(N_("{file}: the picture cannot be written ({cause})."), file=str(out), cause=cause) from None
    return 0


def _may_replace(out: Path) -> bool:
    with contextlib.suppress(OSError):  # Writing will tell what is wrong.
        if out.is_file():
            return (
                read_bytes(out, MEGABYTE).startswith(b"\x89PNG")
                or out.suffix.lower() == ".png"
                or not out.stat().st_size
            )
    return True
