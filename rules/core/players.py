"""Who sits at the table."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain, count
from string import ascii_uppercase
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from rules.core.errors import SetupError, did_you_mean, quoted

LEVELS = ("random", "beginner", "easy", "normal", "hard")
Colour: TypeAlias = Literal["blue", "amber", "pink", "green", "orange", "white"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
MAX_NAME_CELLS = 20
_JOINERS = "\u200c\u200d"  # Invisible, but part of ordinary spelling in Persian and Indic scripts.
_PASTED_MARKS = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff]")
_SPACES = re.compile("[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]+")


class Player(Struct, frozen=True):
    name: str
    bot: str | None = None
    """A level, or None for a human."""


def plain_word(text: str) -> str:
    """A keyword as typed, without letter case, accents or stray spaces."""
    letters = unicodedata.normalize("NFKD", text.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def read_level(text: str) -> str:
    if (level := plain_word(text)) not in LEVELS:
        raise SetupError(f"There is no bot level {quoted(text)}. {did_you_mean(level, LEVELS)}")
    return level


def has_controls(text: str) -> bool:
    return not text.isprintable() and any(
        unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") and char not in _JOINERS for char in text
    )


def _cells(text: str) -> int:
    visible = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in visible)


def tidy(name: str) -> str:
    """A name as typed or pasted, with plain single spaces, and without the invisible marks that come with pasting."""
    return _SPACES.sub(" ", unicodedata.normalize("NFC", _PASTED_MARKS.sub("", name))).strip()


def person(name: str) -> str:
    """The same for all the ways of typing one name."""
    return tidy(name).casefold()


def as_typed(given: Iterable[str | Player]) -> list[Player]:
    """For a new game. A save's names stay as they were stored."""
    players = (Player(each) if isinstance(each, str) else each for each in given)
    return [Player(tidy(player.name), player.bot) for player in players]


def read_name(text: str) -> str:
    name = unicodedata.normalize("NFC", text.strip())
    if len(name) > 4 * MAX_NAME_CELLS or _cells(name) > MAX_NAME_CELLS:
        raise SetupError(f"The name {quoted(name)} is too long: the limit is {MAX_NAME_CELLS} cells.")
    if has_controls(name):
        raise SetupError(f"The name {quoted(name)} has a control character in it.")
    if not _cells(name):
        raise SetupError("A player's name cannot be empty.")
    return name


def read_players(given: Iterable[str | Player]) -> list[Player]:
    players: list[Player] = []
    for each in given:
        player = Player(each) if isinstance(each, str) else each
        name = read_name(player.name)
        if any(name.casefold() == other.name.casefold() for other in players):
            raise SetupError(f"Two players are called {quoted(name)}. Give each a different name.")
        players.append(Player(name, None if player.bot is None else read_level(player.bot)))
    return players


def default_name(seat: int, level: str | None = None) -> str:
    """Lettered, since a digit reads badly beside a score."""
    return f"{(level or 'player').title()} {ascii_uppercase[seat]}"


def with_bots(names: Sequence[str], levels: Sequence[str]) -> list[Player]:
    """The humans, then a bot of each level under a name that is still free."""
    players = [Player(name) for name in names]
    levels = [read_level(level) for level in levels]
    for level in levels:
        taken = {person(player.name) for player in players}
        # Lettered names are short, so that a crowded header still tells them apart.
        suffixes = chain(["bot"] if levels.count(level) == 1 else [], ascii_uppercase, map(str, count(1)))
        free = (name for suffix in suffixes if (name := f"{level.title()} {suffix}").casefold() not in taken)
        players.append(Player(next(free), level))
    return players
