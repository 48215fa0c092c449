"""Other processes to work in. None outlives the one that started it."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.connection import Connection

_MOST_ON_WINDOWS = 61
"""It cannot wait on more processes at once, and the executor refuses to try."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers(ProcessPoolExecutor):
    """Each worker watches a pipe, and ends at once when this process closes it, or dies."""

    def __init__(self, count: int) -> None:
        if sys.platform == "win32":
            count = min(count, _MOST_ON_WINDOWS)
        watched, self._lifeline = multiprocessing.Pipe(duplex=False)
        # A running Textual app replaces stderr with an object that `spawn` cannot hand to a child.
        with contextlib.redirect_stderr(sys.__stderr__):
            super().__init__(count, multiprocessing.get_context("spawn"), _begin, (watched,))

    def close(self) -> None:
        """Abandons the work in hand."""
        self._lifeline.close()
        self.shutdown(wait=True, cancel_futures=True)


def _begin(lifeline: Connection) -> None:
    def watch() -> None:
        with contextlib.suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer.
    threading.Thread(target=watch, daemon=True).start()
