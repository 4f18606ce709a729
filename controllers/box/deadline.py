"""Time limits for calls that have none of their own. A USB device that hangs can hold up any call to its driver."""

import contextlib
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")

ANSWER_SECONDS = 10.0
"""For any one thing that is asked of a board, its port or its drive."""
CLOSE_SECONDS = 2.0


def in_time(call: Callable[[], T], seconds: float | None = None) -> T:
    """Raises TimeoutError after `seconds`, or ANSWER_SECONDS. The call is then left behind on its thread."""
    seconds = ANSWER_SECONDS if seconds is None else seconds
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(error)

    # An executor's thread would keep the program from ending.
    thread = threading.Thread(target=run, name="call in time", daemon=True)
    thread.start()
    thread.join(seconds)
    if not outcome.done():
        raise TimeoutError(f"no answer in {seconds:g} s")
    return outcome.result()


def let_go(close: Callable[[], object]) -> None:
    """Closing a port or a file waits for the device to take what was written."""
    with contextlib.suppress(OSError):
        in_time(close, CLOSE_SECONDS)
