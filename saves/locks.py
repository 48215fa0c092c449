"""Keeps two programs from writing one file."""

import hashlib
import os
import tempfile
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from saves.disk import SaveError, shown


def lock(path: Path, wait: float = 0) -> BaseFileLock:
    """Takes the operating system's lock for a path, which a killed program gives up by dying.

    The lock file is kept with the temporary files, so that a save's folder may be read-only and stays tidy.
    """
    name = hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:24]
    owner = os.getuid() if hasattr(os, "getuid") else "user"
    held = FileLock(Path(tempfile.gettempdir(), f"khora-tui-{owner}", f"{name}.lock"), thread_local=False)
    try:
        held.acquire(timeout=wait)
    except Timeout:
        raise SaveError(f"{shown(path)} is open in another khora-tui. Close it there first.") from None
    except OSError:
        pass  # With nowhere to keep a lock, `SaveFile` still notices another program's write before its own.
    return held
