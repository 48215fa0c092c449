"""Everything that changes during a game."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from rules.core.play import Play as CorePlay
from rules.core.position import PlayerView as CoreView
from rules.core.position import Position as CorePosition
from rules.core.schema import Count, Seat
from rules.kreta.box.types import Box, Character, CropId, FortId, ProvinceId, Terrain

Source: TypeAlias = Terrain | Literal["harvests", "head start"]


class Player(Struct):
    """Pieces are listed by where they stand. The rest are in the supply."""

    villagers: list[ProvinceId] = []
    villages: list[ProvinceId] = []
    abbot: ProvinceId | None = None
    ships: list[ProvinceId] = []
    forts: list[FortId] = []
    harvested: list[CropId] = []
    played: list[Character] = []
    """The cards on the table. The rest are in hand."""
    score: Count = 0
    scored: dict[Source, Count] = {}
    private: list[FortId] = []
    """The secret fort card of the variant; two while one is being chosen."""
    returned: list[FortId] = []
    """Private cards put under the pile, unseen by the others."""


class State(Struct):
    players: list[Player]
    tiles: dict[ProvinceId, CropId]
    """Those not yet harvested."""
    row: list[FortId]
    """The fort cards still to be scored, in order."""
    pile: list[FortId]
    scored: list[FortId] = []
    rejected: list[FortId] = []
    """Turned up and put under the pile, too deep to be drawn again."""
    turn: Count = 0
    """How many turns have been played."""
    counting: ProvinceId | None = None
    """Always None. It stays because released states have it."""
    first: Seat = 0
    """Who took the first turn."""

    @property
    def seat(self) -> int:
        return (self.first + self.turn) % len(self.players)


Play: TypeAlias = CorePlay[State, Box]
Position: TypeAlias = CorePosition[State, Box]
PlayerView: TypeAlias = CoreView[State, Box]


def _add_first_player(state: dict[str, Any]) -> None:
    state["first"] = 0


MIGRATIONS = (_add_first_player,)


def has_private_cards(position: Position) -> bool:
    return position.settings["private-cards"] == "yes"
