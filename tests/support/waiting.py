"""Waiting for another thread or process. The limit only ends a test that has already failed."""

import time


def wait_until(condition, seconds=20):
    """Return the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.002)
    return value
