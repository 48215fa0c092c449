"""What the program remembers between runs, apart from games."""

import os
import sys
from difflib import get_close_matches
from typing import Any, Literal

import msgspec

from rules.core.errors import DataError, quoted
from rules.core.players import Colour, Player, has_controls
from saves.disk import SaveError
from saves.stored import NOTICES, StoredFile

PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.45, "instant": 0.0}
"""How many times its usual length motion lasts."""
Glyphs = Literal["quadrants", "unicode", "ascii"]
"""`unicode` draws pictures in half blocks alone."""
_MODERN_TERMS = ("xterm-kitty", "alacritty", "foot", "wezterm", "xterm-ghostty")
_MODERN_PROGRAMS = ("WezTerm", "iTerm.app", "ghostty", "iTerm2")
_MODERN_VARIABLES = ("KITTY_WINDOW_ID", "ALACRITTY_WINDOW_ID", "VTE_VERSION", "KONSOLE_VERSION", "WT_SESSION")
_FEW_GLYPHS = ("linux", "dumb", "ansi", "cons25", "vt100", "vt102", "vt220")


def _modern_terminal() -> bool:
    """One that has full colour and draws quadrants itself. Of these variables, ssh passes on TERM and LC_TERMINAL."""
    term = os.environ.get("TERM", "")
    if term.startswith(("tmux", "screen")) or term in _FEW_GLYPHS:
        return False
    named = any(os.environ.get(name) in _MODERN_PROGRAMS for name in ("TERM_PROGRAM", "LC_TERMINAL"))
    return named or term.startswith(_MODERN_TERMS) or any(name in os.environ for name in _MODERN_VARIABLES)


def terminal_has_full_colour() -> bool:
    """Whether it is known to, even without COLORTERM, which ssh and sudo drop."""
    return _modern_terminal() or "-direct" in os.environ.get("TERM", "")


def terminal_glyphs() -> Glyphs:
    """ASCII on a text console, and where the locale is not UTF-8. Quadrants in terminals that draw them themselves."""
    every, letters, language = (os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG"))
    if sys.flags.utf8_mode and letters == "C.UTF-8":  # Python's own stand-in for the C locale.
        letters = ""
    locale = (every or letters or language or "utf-8").casefold()
    if os.environ.get("TERM") in _FEW_GLYPHS or "utf" not in locale:
        return "ascii"
    return "quadrants" if _modern_terminal() else "unicode"


class LastTable(msgspec.Struct):
    """How a game was last set up."""

    players: list[Player] = []
    """An empty name stands for the default one."""
    settings: dict[str, str] = {}
    colours: list[Colour] = []
    shuffled: bool = False


class Preferences(msgspec.Struct):
    theme: Literal["dark", "light"] = "dark"
    glyphs: Glyphs = msgspec.field(default_factory=terminal_glyphs)
    colours: Literal["auto", "full", "256", "16", "none"] = "auto"
    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    moments: Literal["all", "scorings", "none"] = "all"
    table: Literal["covered", "open"] = "covered"
    words: Literal["few", "all"] = "few"
    """How much plain mode says unasked."""
    names: list[str] = []
    tables: dict[str, LastTable] = {}
    """By game."""
    elsewhere: list[str] = []
    """Saves outside the data folder that were played lately, so that the menu lists them too."""

    @staticmethod
    def read() -> "Preferences":
        try:
            return _understood(_FILE.read())
        except SaveError as error:
            NOTICES.say(str(error))
            return Preferences()

    @staticmethod
    def changed(**changes: Any) -> "Preferences":
        """Stores these changes alone, so that another program's stay, and defaults go on following the terminal."""
        try:
            return _understood(_FILE.update(lambda _: changes))
        except SaveError as error:  # Never worth stopping a game for.
            NOTICES.say(f"Your preferences could not be stored. {error}")
            return msgspec.structs.replace(Preferences.read(), **changes)


_TYPES = {field.name: field.type for field in msgspec.structs.fields(Preferences)}


def _type_of(name: str) -> Any:
    """A name that is not ours may be a later release's, and is kept, unless it looks like a slip."""
    if name not in _TYPES and (meant := get_close_matches(name[:40].casefold(), _TYPES, 1, 0.8)):
        raise DataError(f"{quoted(name)}: there is no such preference. Did you mean {meant[0]!r}?")
    return _TYPES.get(name, Any)


def _understood(stored: dict[str, Any]) -> Preferences:
    found = Preferences(**{name: value for name, value in stored.items() if name in _TYPES})
    found.names = [name for name in found.names if not has_controls(name)]
    return found


_FILE = StoredFile("preferences.json", _type_of)
