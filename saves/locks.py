"""Keeps two programs from writing one file."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from saves.disk import SaveError, home, shown, sweep_drafts


def lock(path: Path, wait: float = 0) -> BaseFileLock:
    """Takes the operating system's lock for a path, which a killed program gives up by dying.

    The lock file is kept with the temporary files, so that a save's folder may be read-only and stays tidy.
    """
    name = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).hexdigest()[:24]
    owner = os.getuid() if hasattr(os, "getuid") else "user"
    try:
        folder = Path(tempfile.gettempdir(), f"khora-tui-{owner}")
    except OSError:  # A full disk leaves no temporary folder that can be written to.
        folder = home()
    held = FileLock(folder / f"{name}.lock", thread_local=False)
    try:
        held.acquire(timeout=wait)
    except Timeout:
        raise SaveError(f"{shown(path)} is open in another khora-tui. Close it there first.") from None
    except OSError:
        pass  # With nowhere to keep a lock, `SaveFile` still notices another program's write before its own.
    else:
        sweep_drafts(path)
    return held


@contextmanager
def updating(path: Path) -> Iterator[None]:
    """Holds a file that all programs share, from reading it to writing it."""
    held = lock(path, wait=5)
    try:
        yield
    finally:
        held.release()
