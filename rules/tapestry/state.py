"""Everything that changes during a game. No rule may depend on the order of a dict's keys."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct, field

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
Drawn: TypeAlias = Literal["card", "masterpiece", "space", "tech", "tile"]
Role: TypeAlias = Literal["player", "automa", "shadow", "twin"]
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
    turned: bool = False
    """A card whose square can be had only once is turned over, and gives nothing more."""


class Reserved(Struct):
    """Something put by for the last income turn."""

    card: CardId
    thing: str
    """Such as `building:farm`, `tile:t07`, `outpost` or `reminder`."""


class Held(Struct):
    """A civilization, a scenario, or a tapestry card or space tile that lasts."""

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
    """An `outpost`, `token`, `trader`, `treasure`, `floating` capital, an income building or a landmark."""
    toppled_by: Owner | None = None


class Player(Struct):
    role: Role
    home: str
    capital: CapitalId
    city: Annotated[str, Meta(pattern=r"\A[.mhfaL#TR]+\Z")]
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
    reserve: list[Reserved] = []
    covered: dict[BuildingName, list[Annotated[int, Meta(ge=0, le=BUILDINGS_A_ROW)]]] = {}
    """For a row that the Artificers have changed, the spaces on which its buildings stand."""
    submerged: list[CardId] = []
    foretold: list[CardId] = []
    """Cards laid face down on the eras to come."""
    glimpsed: dict[Drawn, list[str]] = {}
    """What has been drawn to choose from. Empty between turns."""
    lost_outposts: Count = 0
    playing_on: bool = False
    """Still taking turns after the last income."""

    @property
    def in_play(self) -> bool:
        """Able to decide and gain things."""
        return self.role == "player" and not self.finished

    @property
    def never_scores(self) -> bool:
        return self.role in ("shadow", "twin")

    @property
    def era_space(self) -> int:
        """The era on which a tapestry card goes now. The last income turn has none of its own."""
        return min(self.era, LAST_INCOME - 1)

    def covered_spaces(self, row: str) -> Sequence[int]:
        """The spaces of an income row, from 0, on which buildings still stand."""
        return self.covered.get(row, range(self.built[row] + 1, BUILDINGS_A_ROW + 1))

    def open_spaces(self, row: str) -> list[int]:
        covered = self.covered_spaces(row)
        return [space for space in range(BUILDINGS_A_ROW + 1) if space not in covered]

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
    charmed: Deck | None = None
    """The Charmers' cards."""


class Kaiju(Struct):
    district: Count = 0
    """Where the one in the city is, from 1 in reading order, and where it was before."""
    came_from: Count = 0
    deck: Deck = field(default_factory=Deck)
    """Decision cards, for those on the map."""
    hexes: list[str] = []
    tolls: list[TrackName] = []
    """Tracks on which an advance turn costs 1 more."""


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
    kaiju: Kaiju | None = None
    focus: TrackName | None = None
    """The solo player's favourite track, behind which blockers hold back the others."""
    campaign: list[str] = []
    """The results of the campaign's earlier games."""

    def cards_of(self, seat: int) -> Deck:
        """The tapestry deck that a seat draws from and discards to."""
        return self.players[seat].private or self.tapestry


def _add_private_decks(state: dict[str, Any]) -> None:
    for player in state["players"]:
        player["private"] = None


def _add_fantasies(state: dict[str, Any]) -> None:
    state |= {"kaiju": None, "focus": None, "campaign": []}
    if state["automa"]:
        state["automa"]["charmed"] = None
    for player in state["players"]:
        player |= {"reserve": [], "covered": {}, "submerged": [], "foretold": [], "glimpsed": {}}
        player |= {"lost_outposts": 0, "playing_on": False}
        for card in player["tech"]:
            card["turned"] = False


MIGRATIONS = (_add_private_decks, _add_fantasies)


Play: TypeAlias = CorePlay[State, Box]
Position: TypeAlias = CorePosition[State, Box]
PlayerView: TypeAlias = CoreView[State, Box]
