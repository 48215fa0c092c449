"""Everything that changes during a game. No rule may depend on the order of a dict's keys."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from rules.core.play import Play as CorePlay
from rules.core.position import PlayerView as CoreView
from rules.core.position import Position as CorePosition
from rules.core.schema import Count, Ref, Seat
from rules.tapestry.box.terms import (
    BOTTOM,
    BUILDINGS_A_ROW,
    LAST_INCOME,
    LAST_SPACE,
    MAX_SEATS,
    TOP,
    Achievement,
    Phase,
)
from rules.tapestry.box.types import Benefit, Box, CardId, DecisionCardId, LandmarkId

Owner: TypeAlias = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
"""An index into `State.players`, where the Automa and the Shadow Empire follow the seats."""
Place: TypeAlias = Annotated[int, Meta(ge=0, le=LAST_SPACE)]
TileId: TypeAlias = Annotated[str, Ref("territory_tiles")]
SpaceTileId: TypeAlias = Annotated[str, Ref("space_tiles")]
MasterpieceId: TypeAlias = Annotated[str, Ref("masterpieces")]
TrackName: TypeAlias = Annotated[str, Ref("track_names")]
BuildingName: TypeAlias = Annotated[str, Ref("building_names")]
CapitalId: TypeAlias = Annotated[str, Ref("capitals")]
GoalId: TypeAlias = Annotated[str, Ref("landmark_cards")]


class Deck(Struct):
    pile: list[str] = []
    shown: list[str] = []
    discards: list[str] = []


class Tech(Struct):
    card: Annotated[str, Ref("tech_cards")]
    row: Annotated[int, Meta(ge=BOTTOM, le=TOP)] = BOTTOM
    landmark: LandmarkId | None = None
    marked: bool = False
    """Whether the Inventors' token is on it."""


class Held(Struct):
    """A civilization, or a tapestry card or space tile that lasts."""

    power: Annotated[str, Ref("powers")]
    era: Annotated[int, Meta(ge=0, lt=LAST_INCOME)] = 0
    """The space on the income mat whose top card keeps it in force, if any does."""
    marks: list[str] = []
    """What its tokens record."""
    pieces: list[str] = []
    """Income buildings and landmarks standing on it."""


class Footing(Struct):
    """Where a landmark stands in a city: the top left of its footprint."""

    landmark: LandmarkId
    row: int
    column: int
    turn: Annotated[int, Meta(ge=0, le=3)]


class Laid(Struct):
    """A territory tile on a hex, turned so many sides clockwise."""

    tile: TileId
    turn: Annotated[int, Meta(ge=0, le=5)]


class Item(Struct):
    """A piece on the map."""

    owner: Owner
    kind: str = "outpost"
    """An `outpost`, `token`, `trader`, `treasure`, an income building or a landmark."""
    toppled_by: Owner | None = None


class Player(Struct):
    role: Literal["player", "automa", "shadow"]
    home: str
    capital: CapitalId
    city: Annotated[str, Meta(pattern=r"\A[.mhfaL#]+\Z")]
    """One letter a plot, row by row."""
    tokens: dict[TrackName, list[Place]]
    stock: dict[str, Count]
    built: dict[BuildingName, Annotated[int, Meta(ge=0, le=BUILDINGS_A_ROW)]]
    """How many buildings have been taken from each income row."""
    outposts: Count
    mat: list[list[str]]
    """The tapestry cards of eras 1 to 4, the top one last."""
    era: Annotated[int, Meta(ge=0, le=LAST_INCOME)] = 0
    """Income turns begun."""
    finished: bool = False
    singularity: bool = False
    vp: int = 0
    scored: dict[str, int] = {}
    territories: list[str] = []
    """The hexes controlled, sorted."""
    tiles: list[TileId] = []
    space_tiles: list[SpaceTileId] = []
    explored_space: list[SpaceTileId] = []
    hand: list[CardId] = []
    """Tapestry cards in hand, or the Automa's reserve."""
    unseen: list[CardId] = []
    """Tapestry cards that lie face down."""
    tech: list[Tech] = []
    masterpieces: list[MasterpieceId] = []
    spent_masterpieces: list[MasterpieceId] = []
    inspired: list[BuildingName] = []
    landmarks: list[LandmarkId] = []
    footings: list[Footing] = []
    landmark_cards: list[GoalId] = []
    powers: list[Held] = []
    lapsed: list[Held] = []
    """Cards of past eras that still carry landmarks."""
    lost: list[BuildingName] = []
    """Income buildings discarded with the card or mat that they stood on."""
    collected: list[str] = []
    """Kinds of thing on the Collectors' mat."""
    island: dict[str, Laid] = {}
    spying_on: Owner | None = None
    civilization_offers: list[Annotated[str, Ref("civilizations")]] = []
    capital_offers: list[CapitalId] = []
    private: Deck | None = None
    """The revised Mystics' own tapestry deck."""

    @property
    def in_play(self) -> bool:
        """Able to decide and gain things."""
        return self.role == "player" and not self.finished

    def reach(self, track: str) -> int:
        if self.singularity and track == "technology":
            return LAST_SPACE
        tokens = self.tokens.get(track)
        return tokens[-1] if tokens else 0


class Decree(Struct):
    """Closes a track to a dictator's opponents."""

    seat: Seat
    track: TrackName
    turns: Count


class Automa(Struct):
    """The Automa and the Shadow Empire, or in a game for two the latter alone."""

    level: Annotated[int, Meta(ge=0, le=6)]
    deck: list[DecisionCardId]
    progress: list[DecisionCardId] = []
    discards: list[DecisionCardId] = []
    pair: list[DecisionCardId] = []
    """The track card and the tiebreak card."""
    known: list[DecisionCardId] = []
    """Cards that everyone knows to be out of the progress deck."""
    favourites: dict[str, TrackName] = {}
    """The favourite track of each role."""
    civilizations: list[str] = []
    pool: list[str] = []
    markers: list[tuple[TrackName, Place]] = []
    bought: Count = 0
    trendy: TrackName | None = None


class State(Struct):
    players: list[Player]
    tracks: list[TrackName]
    map: Literal["small", "large"]
    first: Owner
    active: Owner
    phase: Phase
    tapestry: Deck
    tech: Deck
    tiles: Deck
    space: Deck
    masterpieces: Deck
    civilizations: Deck
    landmark_cards: list[GoalId]
    landmarks: list[LandmarkId]
    """The landmarks not yet claimed."""
    achieved: dict[Achievement, list[Owner]]
    automa: Automa | None = None
    laid: dict[str, Laid] = {}
    items: dict[str, list[Item]] = {}
    decrees: list[Decree] = []
    turns: Count = 0
    dice: dict[str, Benefit] = {}
    """What the `red`, `black` and `science` dice last showed."""
    turn_kind: Literal["", "advance", "income"] = ""
    notes: list[str] = []
    """What has happened in this turn that a rule will ask about. Empty between turns."""

    def cards_of(self, seat: int) -> Deck:
        """The tapestry deck that a seat draws from and discards to."""
        return self.players[seat].private or self.tapestry


def _add_private_decks(state: dict[str, Any]) -> None:
    for player in state["players"]:
        player["private"] = None


MIGRATIONS = (_add_private_decks,)


Play: TypeAlias = CorePlay[State, Box]
Position: TypeAlias = CorePosition[State, Box]
PlayerView: TypeAlias = CoreView[State, Box]
