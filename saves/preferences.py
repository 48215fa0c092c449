"""What the program remembers between runs, apart from games."""

import os
import sys
from contextlib import suppress
from typing import Any, Literal

import msgspec

from rules.core.players import Colour, Player, has_controls
from saves.disk import SaveError, home, read_text, write_atomically
from saves.locks import updating

PACES = {"slow": 1.4, "normal": 0.6, "fast": 0.2, "instant": 0.0}
"""Seconds for which each move of a bot stays on show."""
_FEW_GLYPHS = ("linux", "dumb", "ansi", "cons25", "vt100", "vt102", "vt220")


def terminal_glyphs() -> Literal["unicode", "ascii"]:
    """ASCII on a text console, and where the locale is set to anything but UTF-8."""
    every, letters, language = (os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG"))
    if sys.flags.utf8_mode and letters == "C.UTF-8":  # Python's own stand-in for the C locale.
        letters = ""
    locale = (every or letters or language or "utf-8").casefold()
    return "ascii" if os.environ.get("TERM") in _FEW_GLYPHS or "utf" not in locale else "unicode"


class LastTable(msgspec.Struct):
    """How a game was last set up."""

    players: list[Player] = []
    """An empty name stands for the default one."""
    settings: dict[str, str] = {}
    colours: list[Colour] = []
    shuffled: bool = False


class Preferences(msgspec.Struct):
    theme: Literal["dark", "light"] = "dark"
    glyphs: Literal["unicode", "ascii"] = msgspec.field(default_factory=terminal_glyphs)
    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    moments: Literal["all", "scorings", "none"] = "all"
    table: Literal["covered", "open"] = "covered"
    names: list[str] = []
    tables: dict[str, LastTable] = {}
    """By game."""
    elsewhere: list[str] = []
    """Saves outside the data folder that were played lately, so that the menu lists them too."""

    @staticmethod
    def read() -> "Preferences":
        return _understood(_stored())

    @staticmethod
    def changed(**changes: object) -> "Preferences":
        """Stores these changes alone, so that another program's stay, and defaults go on following the terminal."""
        path, plain = home() / "preferences.json", msgspec.to_builtins(changes)
        with suppress(SaveError), updating(path):  # Never worth interrupting a game for.
            write_atomically(path, msgspec.json.format(msgspec.json.encode(_stored() | plain)), flush=False)
        return _understood(_stored() | plain)

    def write(self) -> None:
        Preferences.changed(**msgspec.structs.asdict(self))


def _stored() -> dict[str, Any]:
    try:
        return msgspec.json.decode(read_text(home() / "preferences.json"), type=dict[str, Any])
    except (SaveError, msgspec.DecodeError, RecursionError):
        return {}


def _understood(stored: dict[str, Any]) -> Preferences:
    """A value that makes no sense costs only itself."""
    found = Preferences()
    for field in msgspec.structs.fields(Preferences):
        with suppress(KeyError, msgspec.ValidationError):
            setattr(found, field.name, msgspec.convert(stored[field.name], field.type))
    found.names = [name for name in found.names if not has_controls(name)]
    found.elsewhere = [path for path in found.elsewhere if not has_controls(path)]
    return found
