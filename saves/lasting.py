"""The files in the data folder that outlast any one game. Each is versioned, and written twice for safety."""

import os
from pathlib import Path
from typing import TypeVar

import msgspec

from saves.disk import SaveError, backup_of, read_text, shown, write_atomically


class Versioned(msgspec.Struct):
    format: int


class Damaged(SaveError):
    """Neither the file nor its copy can be read."""


V = TypeVar("V", bound=Versioned)


def read(path: Path, empty: V, advice: str) -> V:
    """The file, or else its copy. `empty` stands for a missing file, and has the newest format that is known."""
    if not os.path.exists(path):
        return empty
    for candidate in (path, backup_of(path)):
        try:
            text = read_text(candidate)
            if (found := msgspec.json.decode(text, type=Versioned).format) <= empty.format:
                return msgspec.json.decode(text, type=type(empty))
        except (SaveError, msgspec.DecodeError, RecursionError):
            continue
        raise SaveError(f"{shown(path)} has the newer format {found}. Please upgrade khora-tui.")
    raise Damaged(f"{shown(path)} is damaged. {advice}")


def write(path: Path, content: Versioned) -> None:
    data = msgspec.json.format(msgspec.json.encode(content)) + b"\n"
    write_atomically(path, data)
    write_atomically(backup_of(path), data, like=path)
