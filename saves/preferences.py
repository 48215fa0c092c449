"""What the program remembers between runs, apart from games."""

from contextlib import suppress
from typing import Literal

import msgspec

from rules.core.players import has_controls
from saves.disk import SaveError, home, read_text, write_atomically

PACES = {"slow": 1.4, "normal": 0.6, "fast": 0.2, "instant": 0.0}
"""Seconds for which each move of a bot stays on show."""


class Preferences(msgspec.Struct):
    theme: Literal["dark", "light"] = "dark"
    glyphs: Literal["unicode", "ascii"] = "unicode"
    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    moments: Literal["all", "scorings", "none"] = "all"
    table: Literal["covered", "open"] = "covered"
    names: list[str] = []
    elsewhere: list[str] = []
    """Saves outside the data folder that were played lately, so that the menu lists them too."""

    @staticmethod
    def read() -> "Preferences":
        try:
            found = msgspec.json.decode(read_text(home() / "preferences.json"), type=Preferences)
        except (SaveError, msgspec.DecodeError, RecursionError):
            return Preferences()
        found.names = [name for name in found.names if not has_controls(name)]
        found.elsewhere = [path for path in found.elsewhere if not has_controls(path)]
        return found

    @staticmethod
    def changed(**changes: object) -> "Preferences":
        """Reads them afresh, since another program may have changed the rest, and writes them with these changes."""
        preferences = msgspec.structs.replace(Preferences.read(), **changes)
        preferences.write()
        return preferences

    def write(self) -> None:
        with suppress(SaveError):  # Never worth interrupting a game for.
            write_atomically(home() / "preferences.json", msgspec.json.format(msgspec.json.encode(self)), flush=False)
