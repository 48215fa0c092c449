"""Reading and writing files so that a crash at any instant loses nothing."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs

from rules.core.errors import GameError
from rules.core.players import has_controls
from rules.core.schema import MAX_FILE_BYTES


class SaveError(GameError):
    """A file cannot be read or written. The message names the file and the cause."""


def home() -> Path:
    override = os.environ.get("KHORA_TUI_HOME", "").strip()
    return expand(Path(override)) if override else platformdirs.user_data_path("khora-tui", appauthor=False)


def expand(path: Path) -> Path:
    return Path(os.path.expanduser(path))


def shown(path: Path | str) -> str:
    """A path that is safe to print."""
    return repr(str(path)) if has_controls(str(path)) else str(path)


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
        raise SaveError(f"{shown(path)} is not UTF-8 text. If it is a saved game, save it again as UTF-8.") from None


def write_atomically(path: Path, data: bytes, *, flush: bool = True) -> None:
    """The path holds the old bytes or the new, never a mixture."""
    draft = path.with_name(f".{path.name}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            if flush:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise SaveError(f"Cannot write {shown(path)}: {error.strerror}.") from None
