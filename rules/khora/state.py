"""Everything that changes during a game."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from rules.core.play import Play as CorePlay
from rules.core.position import PlayerView as CoreView
from rules.core.position import Position as CorePosition
from rules.core.schema import Count, Ref, Seat
from rules.khora.box.terms import Colour, Phase
from rules.khora.box.types import Box

CardId: TypeAlias = Annotated[str, Ref("cards")]
EventId: TypeAlias = Annotated[str, Ref("events")]
Rank: TypeAlias = Annotated[int, Meta(ge=1)]


class Player(Struct):
    city: Annotated[str, Ref("cities")]
    minors: dict[Colour, Count]
    majors: dict[Colour, Count]
    developments: Rank = 1
    economy: Rank = 1
    culture: Rank = 1
    military: Rank = 1
    drachmas: Count = 0
    vp: Count = 0
    philosophy: Count = 0
    citizens: Count = 0
    troops: Count = 0
    tax: Count = 0
    glory: Count = 0
    dice: Count = 0
    roll: list[Annotated[int, Meta(ge=1, le=6)]] = []
    tiles: list[str] = []
    """The action on each die of the roll."""
    dropped: list[str] = []
    """Tiles that could not be paid for."""
    hand: list[CardId] = []
    offered: list[CardId] = []
    """Cards to pick from: a draft packet, or Legislation's draw."""
    played: list[CardId] = []
    scored: dict[str, int] = {}
    """VP by source."""


class State(Struct):
    players: list[Player]
    deck: list[CardId]
    events: list[EventId]
    """One for each round; those after the current one are face down."""
    board: list[Annotated[str, Ref("spaces")]]
    """The spaces not yet explored."""
    start: Seat
    round: Count = 0
    phase: Phase = "setup"
    turn: Count = 0
    """How far through the phase: a place in turn order, or in the Actions phase a tile number."""
    achieved: dict[Annotated[str, Ref("achievements")], list[Seat]] = {}

    def order(self) -> Sequence[int]:
        return _clockwise(self.start, len(self.players))


@cache
def _clockwise(start: int, seats: int) -> Sequence[int]:
    return (*range(start, seats), *range(start))


Play: TypeAlias = CorePlay[State, Box]
Position: TypeAlias = CorePosition[State, Box]
PlayerView: TypeAlias = CoreView[State, Box]
