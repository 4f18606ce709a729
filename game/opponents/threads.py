"""The matrices are small, so more threads only slow the search and take the core that draws the frames."""

import numpy  # noqa: F401  (its library has to be loaded to be found)
from threadpoolctl import threadpool_limits


def use_one_thread() -> None:
    threadpool_limits(1, "blas")
