"""The files in the data folder that outlast any one game: records, progress and preferences.

Each is a table of entries, written twice. An entry that cannot be read costs only itself, and comes from the second
copy if it can. Before a file is replaced by one that lacks anything it held, it is set aside.
"""

import os
import shutil
import sys
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from rules.core import schema
from rules.core.errors import DataError
from saves.disk import NotText, SaveError, backup_of, home, read_text, shown, write_atomically
from saves.locks import updating

Entries = dict[str, Any]


class Notices:
    """Says each thing once, on standard error unless a screen has taken over."""

    def __init__(self) -> None:
        self.tell: Callable[[str], object] = lambda text: print(text, file=sys.stderr)
        self._said: set[str] = set()

    def say(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self.tell(text)


NOTICES = Notices()


class _Copy(NamedTuple):
    path: Path
    entries: Entries
    """Those that can be read, as plain JSON."""
    faults: list[str]
    whole: bool
    """It exists, and its table can be read."""


class StoredFile(NamedTuple):
    name: str
    entry_type: Callable[[str], Any]
    """By key. It raises `DataError` for a key that is a mistake."""
    table: str = ""
    """The field that holds the entries, beside `format`. Without one, the whole file is the table."""
    format: int = 1

    def read(self) -> Entries:
        """Raises `SaveError` for a file that is newer, or that the system will not let us read."""
        first, second = self._copies()
        if first.faults:
            NOTICES.say(f"{first.faults[0]} Whatever can still be read is used.")
        return self._typed(self._merged(first, second))

    def update(self, change: Callable[[Entries], Entries]) -> Entries:
        """Stores the entries that `change` gives for those that there are, and gives them all. None removes one."""
        with updating(home() / self.name):
            first, second = self._copies()
            known = self._merged(first, second)
            changes = msgspec.json.decode(msgspec.json.encode(change(self._typed(known))))
            entries = {key: entry for key, entry in (known | changes).items() if entry is not None}
            if entries != known:
                for copy in (first, second):
                    if copy.faults or _holds_more(copy.entries, known):
                        _set_aside(copy)
                content = {"format": self.format, self.table: entries} if self.table else entries
                data = msgspec.json.format(msgspec.json.encode(content)) + b"\n"
                write_atomically(first.path, data)
                write_atomically(second.path, data, like=first.path)
        return self._typed(entries)

    def _copies(self) -> tuple[_Copy, _Copy]:
        return self._copy(home() / self.name), self._copy(backup_of(home() / self.name))

    def _merged(self, first: _Copy, second: _Copy) -> Entries:
        return first.entries if first.whole and not first.faults else second.entries | first.entries

    def _typed(self, entries: Mapping[str, Any]) -> Entries:
        return {key: msgspec.convert(entry, self.entry_type(key)) for key, entry in entries.items()}

    def _copy(self, path: Path) -> _Copy:
        if not os.path.exists(path):
            return _Copy(path, {}, [], False)
        try:
            table = self._table(path)
        except (NotText, DataError) as error:
            return _Copy(path, {}, [str(error)], False)
        entries, faults = {}, []
        for key, entry in table.items():
            try:
                schema.check_plain(entry, (key,), 2**63)
                schema.read(entry, self.entry_type(key), (key,))
                entries[key] = entry
            except DataError as error:
                faults.append(f"{shown(path)} has a mistake in {error}")
        return _Copy(path, entries, faults, True)

    def _table(self, path: Path) -> Entries:
        try:
            content = msgspec.json.decode(read_text(path), type=Entries)
            if not self.table:
                return content
            if (found := schema.read(content.get("format"), int, ("format",))) > self.format:
                raise SaveError(f"{shown(path)} has the newer format {found}. Please upgrade khora-tui.")
            return schema.read(content.get(self.table), Entries, (self.table,))
        except (msgspec.DecodeError, RecursionError, DataError) as error:
            raise DataError(f"{shown(path)} is damaged ({str(error).rstrip('.')}).") from None


def _holds_more(copy: Entries, known: Entries) -> bool:
    return any(
        key not in known or (isinstance(entry, list) and any(item not in known[key] for item in entry))
        for key, entry in copy.items()
    )


def _set_aside(copy: _Copy) -> None:
    names = (copy.path.with_name(f"{copy.path.name}.{number}.kept") for number in count(1))
    target = next(name for name in names if not os.path.exists(name))
    try:
        shutil.copy2(copy.path, target)
    except OSError as error:
        raise SaveError(f"Cannot set {shown(copy.path)} aside, so it was left alone: {error.strerror}.") from None
    why = copy.faults[0] if copy.faults else f"{shown(copy.path)} holds more than the file that it is a copy of."
    NOTICES.say(f"{why} It is kept as {target.name}.")
