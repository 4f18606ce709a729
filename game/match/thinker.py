"""Thinking in another process, so that it never costs a frame."""

import contextlib
import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from ctypes import c_uint
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any, Final, Generic, TypeVar

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

T = TypeVar("T")

_GLANCE: Final = 0.02
"""How often the wait for an answer looks whether it is still wanted."""
_TRIES: Final = 2
_PULSE: Final = 0.25
_THIS_PROCESS: Final = ctypes.c_void_p(-1)
_BELOW_NORMAL: Final = 0x4000
LIFELESS_GLANCES = 300
"""A worker without a pulse for so many is replaced. Counting glances spares one that slept along with the game."""


class Job(Generic[T]):
    """A question for the worker. Look at `done` once a frame."""

    def __init__(self, function: Callable[..., T], arguments: tuple[Any, ...]) -> None:
        self.call = (function, arguments)
        self.done = False
        self.cancelled = False
        self._answer: tuple[bool, Any] = (False, None)

    def cancel(self) -> None:
        self.cancelled = True

    def finish(self, answer: tuple[bool, Any]) -> None:
        self._answer = answer
        self.done = True

    def result(self) -> T:
        """The answer, or the error that the function raised."""
        succeeded, value = self._answer
        if not succeeded:
            raise value
        answer: T = value
        return answer


def answer(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[bool, Any]:
    try:
        return True, function(*arguments)
    except Exception as error:
        return False, error


def _beat(pulse: c_uint) -> None:
    while True:
        pulse.value += 1
        time.sleep(_PULSE)


def become_a_worker() -> None:
    """Leave Ctrl-C to the game, and give it the first call on the processor."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(_THIS_PROCESS, _BELOW_NORMAL)
    else:
        os.nice(10)


def _serve(connection: Connection, pulse: c_uint) -> None:
    threading.Thread(target=_beat, args=(pulse,), daemon=True).start()
    become_a_worker()
    with contextlib.suppress(EOFError, OSError):  # The game has gone.
        while True:
            connection.send(answer(*connection.recv()))


class Thinker:
    """One worker process, tended by a thread, because starting or stopping a process takes longer than a frame."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._thread: threading.Thread | None = None
        self._closing = False
        self._pulse = c_uint()

    def ask(self, function: Callable[..., T], *arguments: Any) -> Job[T]:
        """The function must be importable, and the arguments must not change until the job is done."""
        if self._thread is None:
            self._thread = threading.Thread(target=self._tend, name="thinker", daemon=True)
            self._thread.start()
        job = Job(function, arguments)
        self._jobs.put(job)
        return job

    def close(self) -> None:
        self._closing = True
        self._jobs.put(None)
        if self._thread:
            self._thread.join(timeout=2)

    def _tend(self) -> None:
        while (job := self._jobs.get()) is not None:
            for _ in range(_TRIES):
                try:
                    self._consult(job)
                    break
                except (OSError, EOFError):
                    self._dismiss()
            else:
                # No worker will live here. Thinking in this thread may cost frames, but the game goes on.
                job.finish(answer(*job.call))
        self._dismiss()

    def _consult(self, job: Job[Any]) -> None:
        if job.cancelled or self._closing:
            return
        connection = (self._worker or self._hire())[1]
        connection.send(job.call)
        pulse, lifeless = self._pulse.value, 0
        while not connection.poll(_GLANCE):
            lifeless = lifeless + 1 if self._pulse.value == pulse else 0
            pulse = self._pulse.value
            if lifeless > LIFELESS_GLANCES:
                raise TimeoutError
            if job.cancelled or self._closing:
                self._dismiss()
                return
        job.finish(connection.recv())

    def _hire(self) -> tuple[BaseProcess, Connection]:
        # Spawned on every system: a fork would share SDL's state.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        self._pulse = context.RawValue(c_uint)
        process = context.Process(target=_serve, args=(theirs, self._pulse), name="plutocracy-thinker", daemon=True)
        process.start()
        theirs.close()
        self._worker = (process, ours)
        return self._worker

    def _dismiss(self) -> None:
        if self._worker:
            process, connection = self._worker
            self._worker = None
            process.kill()
            process.join()
            connection.close()
