"""Keeps two programs from writing one file."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from saves.disk import SaveError, shown, sweep_drafts


class Lock:
    """The operating system's lock for a path, which a killed program gives up by dying.

    Its file lies hidden beside the path: the one place on which all programs agree, whatever their environment.
    """

    def __init__(self, path: Path) -> None:
        self._path = Path(os.path.realpath(path))
        name = hashlib.sha256(os.fsencode(self._path.name.casefold())).hexdigest()[:12]
        self._file = FileLock(self._path.with_name(f".khora-tui-{name}.lock"), thread_local=False)

    def take(self, wait: float = 0) -> None:
        """Does nothing while the path's folder does not exist, so call it again before writing."""
        if self._file.is_locked or not os.path.isdir(self._path.parent):
            return
        try:
            self._file.acquire(timeout=wait)
        except Timeout:
            raise SaveError(f"{shown(self._path)} is open in another khora-tui. Close it there first.") from None
        except OSError:
            return  # Where no lock can be made, no save can be either.
        sweep_drafts(self._path)

    def release(self) -> None:
        if self._file.is_locked:
            with suppress(OSError):
                os.unlink(self._file.lock_file)
            self._file.release()


@contextmanager
def updating(path: Path) -> Iterator[None]:
    """Holds a file that all programs share, from reading it to writing it."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    (lock := Lock(path)).take(wait=5)
    try:
        yield
    finally:
        lock.release()
