"""One game's file, held while it is played."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from operator import call
from pathlib import Path

from rules.core.errors import GameError
from rules.core.schema import MAX_FILE_BYTES
from rules.registry import AnyGame
from saves.disk import SaveError, backup_of, expand, read_text, refuse_device, shown, write_atomically
from saves.document import NewerFormat
from saves.format import Checker, from_json, to_json
from saves.locks import Lock

Later = Callable[[Callable[[], None]], object]


class DamagedSave(SaveError):
    """The file does not open, but the save before it does."""

    def __init__(self, cause: str, backup: Path) -> None:
        super().__init__(f"{cause}\nThe save from one decision earlier is intact: {shown(backup)}")
        self.cause, self.backup = cause, backup


def _parse(path: Path) -> AnyGame:
    text = read_text(path)
    try:
        return from_json(text)
    except GameError as error:
        raise SaveError(f"Cannot open {shown(path)}: {error}") from error


def read_game(path: Path) -> AnyGame:
    path = expand(path)
    try:
        return _parse(path)
    except SaveError as error:
        if not os.path.isfile(path) or isinstance(error.__cause__, NewerFormat):
            raise
        try:
            _parse(backup_of(path))
        except SaveError:
            raise error from None
        raise DamagedSave(str(error), backup_of(path)) from error


class SaveFile:
    def __init__(self, path: Path) -> None:
        """Takes the file's lock, or raises `SaveError` if another program has it."""
        self.path = Path(os.path.realpath(expand(path)))
        if os.path.exists(self.path) and not os.path.isfile(self.path):
            raise SaveError(f"{shown(path)} is not a file.")
        if os.path.islink(self.path):
            raise SaveError(f"{shown(path)} is a link that leads round in a loop.")
        self._lock = Lock(self.path)
        self._lock.take()
        self._seen = self._contents()
        self._good: bytes | None = None
        """This game as it was last read or written, and so its next backup."""
        self._checker, self._old_files = Checker(), ExitStack()

    @classmethod
    def create(cls, path: Path, *, force: bool = False, advice: str = "Add --force to replace it.") -> SaveFile:
        if sys.platform == "win32":
            refuse_device(path)
        if os.path.isfile(expand(path)) and not force:
            raise SaveError(f"{shown(path)} already exists. {advice}")
        return cls(path)

    def read(self) -> AnyGame:
        game = read_game(self.path)
        self._good = to_json(game)
        return game

    def restore(self) -> AnyGame:
        """Puts the backup in the place of a damaged save, which is kept under another name."""
        game = read_game(backup_of(self.path))
        with suppress(OSError):
            shutil.copy(self.path, self.path.with_name(f"{self.path.name}.damaged"))
        self._good = to_json(game)
        return game

    def write(self, game: AnyGame, later: Later = call) -> None:
        """`later` may put off the backup, which nobody need wait for."""
        if self._contents() not in (self._seen, None):
            raise SaveError(f"Another program has changed {shown(self.path)}, so it was left alone.")
        try:
            data = self._checker.to_json(game)
        except GameError as error:
            raise SaveError(f"{shown(self.path)} was left as it is, as this save would not open: {error}") from error
        self._hold_old_file(later)
        write_atomically(self.path, data)
        self._lock.take()  # Its folder may not have existed until now.
        self._seen = data
        if self._good is None:
            with suppress(OSError):
                backup_of(self.path).unlink()  # It is of whatever game was here before.
        elif self._good != data:
            later(partial(self._back_up, self._good))
        self._good = data

    def _hold_old_file(self, later: Later) -> None:
        """Renaming over a file waits for its space to be freed, unless it is open. On Windows that bars the rename."""
        if sys.platform != "win32":
            with suppress(OSError):
                self._old_files.enter_context(self.path.open("rb", buffering=0))
            later(self._old_files.close)

    def _back_up(self, data: bytes) -> None:
        with suppress(SaveError):  # The game itself is safe; a backup is a bonus.
            write_atomically(backup_of(self.path), data, flush=False, like=self.path)

    def close(self) -> None:
        self._old_files.close()
        self._lock.release()

    def __enter__(self) -> SaveFile:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _contents(self) -> bytes | None:
        """Not the date, which sync and backup tools change by themselves."""
        try:
            if not self.path.is_file():
                return None
            with self.path.open("rb") as file:
                return file.read(min(os.fstat(file.fileno()).st_size, MAX_FILE_BYTES))
        except OSError:
            return None
