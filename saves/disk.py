"""Reading and writing files so that a crash at any instant loses nothing."""

import errno
import glob
import os
import re
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from rules.core.errors import GameError
from rules.core.players import has_controls
from rules.core.schema import MAX_FILE_BYTES

_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\..*)?", re.IGNORECASE)
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
"""Seconds between tries at a file that another program is holding."""
_UNSUPPORTED = (errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL, errno.ENOTTY)


class SaveError(GameError):
    """A file cannot be read or written. The message names the file and the cause."""


class NotText(SaveError):
    """The file can be read, but its bytes are not UTF-8."""


def home() -> Path:
    override = os.environ.get("KHORA_TUI_HOME", "").strip()
    return expand(Path(override)) if override else platformdirs.user_data_path("khora-tui", appauthor=False)


def expand(path: Path) -> Path:
    return Path(os.path.expanduser(path))


def shown(path: Path | str) -> str:
    """A path that is safe to print."""
    return repr(str(path)) if has_controls(str(path)) else str(path)


def refuse_device(path: Path) -> None:
    """Refuses a name that Windows keeps for a device."""
    if _DEVICE.fullmatch(path.name):
        raise SaveError(f"{shown(path.name)} names a device on Windows, not a file. Choose another name.")


def read_text(path: Path) -> str:
    try:
        if path.exists() and not path.is_file():
            raise SaveError(f"{shown(path)} is not a file.")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise SaveError(f"{shown(path)} is larger than the limit of {MAX_FILE_BYTES // 10**6} MB.")
        return path.read_text("utf-8-sig")
    except FileNotFoundError:
        raise SaveError(f"There is no file {shown(path)}.") from None
    except OSError as error:
        raise SaveError(f"Cannot read {shown(path)}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise NotText(f"{shown(path)} is not UTF-8 text. If you have edited it, save it again as UTF-8.") from None


def _patiently(change: Callable[[], None]) -> None:
    """Windows refuses to rename or remove a file while a virus scanner or a sync tool holds it."""
    for pause in _PAUSES:
        try:
            return change()
        except PermissionError:
            time.sleep(pause)
    return change()


def replace(source: Path, target: Path) -> None:
    """Renames a file over another."""
    _patiently(lambda: os.replace(source, target))


def _discard(draft: Path) -> None:
    with suppress(OSError):
        if sys.platform == "win32":  # It removes no read-only file, and a draft has its target's permissions.
            draft.chmod(stat.S_IREAD | stat.S_IWRITE)
        _patiently(draft.unlink)


def _sync(descriptor: int) -> None:
    """On macOS, fsync stops at the drive's cache. It is still all that some network disks have."""
    if sys.platform == "darwin":
        import fcntl

        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
        except OSError as error:
            if error.errno not in _UNSUPPORTED:
                raise
    os.fsync(descriptor)


def write_atomically(path: Path, data: bytes, *, flush: bool = True, like: Path | None = None) -> None:
    """The path holds the old bytes or the new, never a mixture. It keeps its permissions, or takes those of `like`."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            with suppress(OSError):  # The file is new, or its disk has no permissions.
                draft.chmod(stat.S_IMODE((like or path).stat().st_mode))
            file.write(data)
            if flush:
                file.flush()
                _sync(file.fileno())
        replace(draft, path)
    except BaseException as error:
        _discard(draft)
        if isinstance(error, OSError):
            raise SaveError(f"Cannot write {shown(path)}: {error.strerror}.") from None
        raise
    if flush:
        sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut. Windows and some network disks cannot sync a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def sweep_drafts(path: Path) -> None:
    """Removes what killed programs left half written. Only for the holder of the path's lock."""
    with suppress(OSError):
        for draft in path.parent.glob(f".{glob.escape(path.name)}*.{'[0-9a-f]' * 8}.tmp"):
            if draft.name[1:-13] in (path.name, f"{path.name}.bak"):
                _discard(draft)


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")
