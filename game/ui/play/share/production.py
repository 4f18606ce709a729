"""Making a game's poster and film in another process, so that it never costs a frame."""

import contextlib
import errno
import io
import multiprocessing
import os
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, TypeVar

import pygame

from game.match.highlight import best_highlight
from game.match.thinker import become_a_worker
from game.records.folder import write_atomically
from game.records.posters import Posters, SharedFiles
from game.text import Words, _
from game.ui.play.share.subject import Subject, match_of

T = TypeVar("T")

_GLANCE: Final = 0.05
"""How often the wait for news looks whether they are still wanted."""
_POSTERS_SHARE: Final = 0.2


def _work(subject: Subject, wanted: tuple[bool, bool], news: Any) -> None:
    """Sends the share that is done, and the bytes of each file in turn. It never touches the disk itself."""
    # Only this process needs the library for GIFs.
    from game.ui.play.share.film import film_of
    from game.ui.play.share.poster import poster_of

    def report(share: float) -> None:
        news.send(_POSTERS_SHARE + (1 - _POSTERS_SHARE) * share)

    become_a_worker()
    with contextlib.suppress(BrokenPipeError):  # The game has gone.
        news.send(_POSTERS_SHARE / 2)
        match = match_of(subject.record)
        if wanted[0]:
            news.send(poster_of(match, subject.language, subject.day))
        if wanted[1]:
            news.send(film_of(match, best_highlight(match), subject.language, report))


class Production:
    """A thread tends the process and writes the files. Look at its attributes once a frame."""

    def __init__(self, posters: Posters, subject: Subject) -> None:
        self._posters = posters
        self._subject = subject
        self._cancelled = False
        self._writing = threading.Lock()
        self._thread = threading.Thread(target=self._tend, name="posters", daemon=True)
        self.files: SharedFiles | None = None
        self.previews: dict[Path, pygame.Surface] = {}
        """Of each of the files that is there: the poster, and the film's first frame."""
        self.share = 0.0
        self.failure: Words = ""

    @property
    def done(self) -> bool:
        return len(self.previews) == len(SharedFiles._fields)

    def start(self) -> None:
        self._thread.start()

    def cancel(self) -> None:
        """Nothing is written once this has returned."""
        with self._writing:
            self._cancelled = True

    def join(self) -> None:
        self._thread.join()

    def _tend(self) -> None:
        subject = self._subject
        try:
            with self._writing:
                if self._cancelled:
                    return
                self.files = self._posters.prepare(subject.game_id, subject.day, subject.people, subject.contents)
            self._look(self.files)
            if not self.done:
                self._produce(self.files)
            if not (self.done or self._cancelled):
                raise OSError(errno.EIO, os.strerror(errno.EIO))
        except OSError as error:
            self.failure = _why_not_written(error)
        except EOFError:
            self.failure = _("The poster and the film could not be made: the background process has stopped.")

    def _look(self, files: SharedFiles) -> None:
        """A file that cannot be read counts as missing."""
        previews = dict(self.previews)
        for file in (file for file in files if file not in previews):
            with contextlib.suppress(OSError, pygame.error):
                picture = pygame.image.load(io.BytesIO(file.read_bytes()), file.name)
                previews[file] = pygame.Surface(picture.size, depth=32)
                previews[file].blit(picture)
        self.previews = {file: previews[file] for file in files if file in previews}

    def _produce(self, files: SharedFiles) -> None:
        missing = [file for file in files if file not in self.previews]
        # Spawned on every system: a fork would share SDL's state.
        context = multiprocessing.get_context("spawn")
        news, theirs = context.Pipe(duplex=False)
        arguments = self._subject, tuple(file in missing for file in files), theirs
        process = context.Process(target=_work, args=arguments, name="plutocracy-posters", daemon=True)
        with news:
            with theirs:
                _or_stopped(process.start)
            try:
                while missing and not self._cancelled:
                    if not _or_stopped(lambda: news.poll(_GLANCE)):
                        continue
                    if isinstance(message := _or_stopped(news.recv), float):
                        self.share = message
                    else:
                        self._write(missing.pop(0), message)
                        self._look(files)
            finally:
                process.kill()
                process.join()

    def _write(self, file: Path, data: bytes) -> None:
        with self._writing:
            if not self._cancelled:
                write_atomically(file, data, durable=True)


def _or_stopped(use_process: Callable[[], T]) -> T:
    """Windows tells of a process that has ended by an OSError, which must not pass for the disk's."""
    try:
        return use_process()
    except OSError as error:
        raise EOFError from error


def _why_not_written(error: OSError) -> Words:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return _("The disk is full. Make some room, and try again.")
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return _("The game is not allowed to write to its folder for posters and films.")
    return _("The poster and the film cannot be written ({cause}).", cause=error.strerror or type(error).__name__)
