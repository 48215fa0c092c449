"""The ids of options and of places, such as `to:ida` and `province:ida`. They are made and read only here."""

from collections.abc import Iterable
from enum import StrEnum


class _Prefix(StrEnum):
    def of(self, name: object) -> str:
        return f"{self}:{name}"

    def each(self, names: Iterable[str]) -> list[str]:
        prefix = f"{self}:"
        return [prefix + name for name in names]


class Verb(_Prefix):
    """What an option does with the province, fort space or fort card that it names."""

    PLACE = "place"
    FROM = "from"
    TO = "to"
    HARVEST = "harvest"
    VILLAGE = "village"
    FORT = "fort"
    HOLD = "hold"


class Place(_Prefix):
    """A kind of thing on the table."""

    PROVINCE = "province"
    HARBOUR = "harbour"
    FORT = "fort"
    CARD = "card"
    CHARACTER = "character"
    SUPPLY = "supply"


MOVE, DONE = "move", "done"
KEEP, SWAP, PRIVATE = "keep", "swap", "private"
KING, CASTELLAN = "king", "castellan"
ROW = "row"
"""The place of the whole row of fort cards."""
PILE = "pile"
"""The place of the unseen card for which one is swapped."""


def split(option_or_place: str) -> tuple[str, str]:
    """Its `Verb` or `Place`, and the name that follows, if any."""
    prefix, _, name = option_or_place.partition(":")
    return prefix, name
