"""The search's clock."""

import time
from collections.abc import Callable

_source: Callable[[], float] = time.monotonic


def now() -> float:
    return _source()


def count_cpu_time() -> None:
    """For this process from now on, so that a trial gives the same strength on a busy machine."""
    global _source
    _source = time.process_time


def timer(seconds: float) -> Callable[[], bool]:
    deadline = now() + seconds
    return lambda: now() >= deadline
