"""Makes and reads the ids of options, places, sources and marks. Each is a kind, then a colon and what it names."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, TypeAlias, cast

from rules.core.decision import subject
from rules.tapestry.box.terms import Measure

Cell: TypeAlias = tuple[int, int]
"""A plot's row and column, from 1 at the top left."""
OptionKind: TypeAlias = Literal[
    "abandon", "achievement", "advance", "automa", "benefit", "beside", "bonus", "build", "buy", "capital", "card",
    "cell", "circle", "civilization", "copy", "cover", "deck", "die", "discard", "do", "gain", "give", "goal", "hex",
    "income", "inspire", "landmark", "lay", "masterpiece", "move", "number", "onto", "outpost", "pass", "pay", "play",
    "player", "plot", "react", "recycle", "redraw", "refresh", "refund", "sell", "space", "square", "take", "tech",
    "tile", "token", "track", "treasure", "upgrade", "use",
    "charm", "join", "pack", "reserved", "set-aside", "shift", "show",
]  # fmt: skip
Kind: TypeAlias = Literal[
    OptionKind, "building", "decision", "dice", "district", "era", "isle", "predict", "reached", "reminder", "reserve",
    "scenario", "stock",
]  # fmt: skip
Deed: TypeAlias = Literal[
    "black", "catch-up", "collect", "gamble", "go-back", "keep", "look", "reroll",
    "next-bonus", "once", "red", "refund", "roll", "stop", "tiles",
    "twice", "draw", "masterpieces", "no-card", "noted-cards", "space-tiles",
]  # fmt: skip

# Options and sources that name nothing further.
BESIDE, BUY, DECK, INCOME, PASS, REDRAW, REFRESH = "beside", "buy", "deck", "income", "pass", "redraw", "refresh"
DICE, DISTRICT, ERA, RESERVE = "dice", "district", "era", "reserve"


def make(kind: Kind, name: object) -> str:
    return f"{kind}:{name}"


def each(kind: Kind, names: Iterable[object]) -> list[str]:
    """An id for each distinct name."""
    return [f"{kind}:{name}" for name in dict.fromkeys(names)]


def kind(of: str) -> Kind:
    return cast(Kind, of.partition(":")[0])


def read(of: str) -> tuple[Kind, str]:
    kind, _, name = of.partition(":")
    return cast(Kind, kind), name


def deed(name: Deed) -> str:
    """An option that only one power offers."""
    return f"do:{name}"


def take(benefit: str) -> str:
    return f"take:{benefit.replace(' ', '_')}"


def read_take(option: str) -> str:
    return subject(option).replace("_", " ")


# The tracks.


def track_space(track: str, number: int, kind: Literal["track", "benefit", "bonus", "join", "refund"] = "track") -> str:
    """A space as a place, or as an option to take something from it."""
    return f"{kind}:{track}:{number}"


def read_track_space(of: str) -> tuple[str, int]:
    """A track alone reads as its start."""
    track, _, number = subject(of).partition(":")
    return track, int(number or 0)


def move(track: str, start: int, end: int, *, bare: bool = False) -> str:
    return f"{'move' if bare else 'advance'}:{track}:{end if end == start + 1 else f'{start}-{end}'}"


def read_move(option: str) -> tuple[str, int, int]:
    _, track, path = option.split(":")
    start, _, end = path.rpartition("-")
    return track, int(start) if start else int(end) - 1, int(end)


# The map.


def way(at: str, turn: int) -> str:
    """The option to lay a tile on a hex, turned so many sides clockwise."""
    return f"lay:{at}/{turn}"


def read_way(option: str) -> tuple[str, int]:
    at, _, turn = subject(option).partition("/")
    return at, int(turn)


def island_hex(seat: int, at: str) -> str:
    return f"isle:{seat}:{at}"


def read_island_hex(place: str) -> tuple[int, str]:
    _, seat, at = place.split(":")
    return int(seat), at


# The city and the income mat.


def plot(cell: Cell) -> str:
    """The option to pick a plot of one's own city."""
    return f"plot:{cell[0]},{cell[1]}"


def city_plot(seat: int, cell: Cell) -> str:
    """A plot as a place."""
    return f"plot:{seat}:{cell[0]},{cell[1]}"


def read_plot(of: str) -> Cell:
    """Reads either the option or the place."""
    row, _, column = of.rpartition(":")[2].partition(",")
    return int(row), int(column)


def read_city_plot(place: str) -> tuple[int, Cell]:
    return int(place.split(":")[1]), read_plot(place)


def site(row: int, column: int, turn: int) -> str:
    """The option to build a landmark with the top left of its footprint here."""
    return f"build:{row},{column}/{turn}"


@lru_cache(1024)
def read_site(option: str) -> tuple[int, int, int]:
    corner, _, turn = option.partition("/")
    return *read_plot(corner), int(turn)


def income_space(row: str, number: int) -> str:
    return f"income:{row}:{number}"


def read_income_space(place: str) -> tuple[str, int] | None:
    """None for a seat's whole income, which is `income:SEAT`."""
    row, _, number = subject(place).partition(":")
    return (row, int(number)) if number else None


# Cards and civilizations' mats.


def cell(row: str, number: int) -> str:
    return f"cell:{row}:{number}"


def read_cell(of: str) -> tuple[str, int]:
    _, row, number = of.split(":")
    return row, int(number)


def cover(numbers: Iterable[int]) -> str:
    """The option to build on these plots of a card."""
    return f"cover:{'+'.join(map(str, numbers))}"


def read_cover(option: str) -> list[int]:
    return [int(number) for number in subject(option).split("+")]


def copied(card: str, owner: int, era: int, nth: int = 1) -> str:
    """The Heralds' mark for a card on an income mat. `nth` tells it from cards of the same name beneath it."""
    return f"card:{card}/{owner}/{era}" + (f"/{nth}" if nth > 1 else "")


def charm(card: str, side: Literal["left", "right"]) -> str:
    return f"charm:{card}/{side}"


def read_charm(option: str) -> tuple[str, str]:
    card, _, side = subject(option).partition("/")
    return card, side


def era_space(owner: int, era: int) -> str:
    """The revised Advisors' mark."""
    return f"player:{owner}/{era}"


def marked_thing(mark: str) -> str:
    """A mark without where its card lies."""
    return mark.partition("/")[0]


def prediction(measure: Measure, number: int, *, reached: bool = False) -> str:
    """The Mystics' mark."""
    return f"{'reached' if reached else 'predict'}:{measure}:{number}"


def read_prediction(mark: str) -> tuple[Measure, int]:
    _, measure, number = mark.split(":")
    return cast(Measure, measure), int(number)
