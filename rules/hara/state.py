"""Everything that changes during a game."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from rules.core.forecast import Forecast as CoreForecast
from rules.core.play import Play as CorePlay
from rules.core.position import PlayerView as CoreView
from rules.core.position import Position as CorePosition
from rules.core.schema import Count, Ref, Seat
from rules.hara.box import ids
from rules.hara.box.geography import Geography, Layout, survey
from rules.hara.box.terms import DOJO, VOID, Colour, Deck, Once, Phase, Role, Symbol
from rules.hara.box.types import Box

Space: TypeAlias = Annotated[str, Ref("spaces")]
CardId: TypeAlias = Annotated[str, Ref("cards")]
AbilityId: TypeAlias = Annotated[str, Ref("abilities")]
ItemId: TypeAlias = Annotated[str, Ref("items")]
QuestId: TypeAlias = Annotated[str, Ref("quests")]
CorruptedId: TypeAlias = Annotated[str, Ref("corrupted")]
Pip: TypeAlias = Annotated[int, Meta(ge=1, le=6)]


class HeldItem(Struct):
    """An Item in hand."""

    item: ItemId
    charges: Count


class HeldQuest(Struct):
    """A Quest in hand."""

    quest: QuestId
    feats: list[str] = []
    """Where each feat that counts was done."""
    done: bool = False


class Player(Struct):
    seat: Seat
    side: Count
    health: Count
    spirit: Count
    energy: dict[Colour, Count]
    champion: Annotated[str, Ref("champions")] | None = None
    space: Space = DOJO
    resources: dict[Annotated[str, Ref("resources")], int] = {}
    hand: list[AbilityId] = []
    board: list[AbilityId] = []
    used: list[AbilityId] = []
    """Played this turn, and so about to change zone."""
    pile: list[AbilityId] = []
    """The Level Up pile."""
    levels: list[Literal[Colour, "ultimate"]] = []
    """The thresholds that have paid."""
    items: list[HeldItem] = []
    dreamstones: Count = 0
    quests: list[HeldQuest] = []
    might: Count = 0
    shield: Count = 0
    pinned: bool = False
    anima: Literal["ready", "spent"] | None = None
    spores: Count = 0
    tokens: list[Pip] = []
    """Scenario tokens."""
    defeats: Count = 0

    @property
    def id(self) -> str:
        return ids.player_id(self.seat)


class Figure(Struct):
    """A Corrupted, a companion, or any other piece or token on the map."""

    id: str
    kind: Annotated[str, Ref("kinds")]
    role: Role
    space: Space
    health: Count
    side: int = VOID
    owner: Seat | None = None
    resilience: Count = 0
    charges: Count = 0
    item: ItemId | None = None
    card: AbilityId | None = None
    """The Ultimate that brought it, which waits in the inventory while it lives."""
    carrying: str | None = None
    dropping: bool = False
    """Whoever it carries has had a turn in which to escape."""


class Turn(Struct):
    """What lasts only until the end of a step."""

    seat: Seat | None = None
    activations: Count = 0
    over: bool = False
    moved: bool = False
    tidal: bool = False
    playing: str = ""
    """The card being resolved, as a place: `ability:dash`."""
    spent: list[str] = []
    """Whatever works once a turn, and has."""
    wounds: dict[str, int] = {}
    """Damage on Monsters, by space."""
    hitters: dict[str, list[int]] = {}
    """The seats that have hit each Monster or figure."""

    def spend(self, once: Once, name: str = "") -> None:
        self.spent.append(_mark(once, name))

    def has_spent(self, once: Once, name: str = "") -> bool:
        return bool(self.spent) and _mark(once, name) in self.spent


def _mark(once: Once, name: str) -> str:
    return f"{once}:{name}" if name else once


class Ending(Struct, frozen=True):
    winners: list[Seat]
    reason: str


class State(Struct, dict=True):
    scenario: str
    heroic: bool
    unlocked: list[AbilityId]
    players: list[Player]
    order: list[Seat]
    layout: Layout
    decks: dict[Deck, list[CardId]]
    out_of_play: dict[Deck, list[CardId]]
    item_deck: list[ItemId]
    quest_deck: list[QuestId]
    shift_deck: list[Annotated[str, Ref("shifts")]]
    phase: Phase = "muster"
    """In `muster` the champions, teams and Corrupted are chosen."""
    round: Count = 0
    """Odd at Dawn and even at Dusk."""
    place: Count = 0
    """How far through the turn order."""
    turn: Turn = field(default_factory=Turn)
    cards: dict[Space, CardId] = {}
    face_down: list[Space] = []
    allies: list[Space] = []
    """Monsters that hold anima."""
    figures: list[Figure] = []
    discards: list[CardId] = []
    removed: list[CardId] = []
    item_discards: list[ItemId] = []
    symbol: Symbol | None = None
    number: Pip | None = None
    """The two dice, as they last fell."""
    foes: list[CorruptedId] = []
    """The Corrupted of this game, in the order in which they act."""
    fallen: list[CorruptedId] = []
    rolling: bool = False
    """Whether each round ends with a scenario roll."""
    doom: Count = 0
    tally: Count = 0
    """The scenario's count towards its goal."""
    unsealed: bool = False
    """Whether the scenario has reached its second stage."""
    armour: list[str] = []
    """Companions, on the map or off it, that ignore their next hit."""
    token_pool: list[Pip] = []
    rival_deck: list[AbilityId] = []
    """An automated champion's cards not yet seen, which lie on top of `rival_queue`."""
    rival_queue: list[tuple[AbilityId, Literal["hand", "board"]]] = []
    ending: Ending | None = None

    @cached_property
    def geography(self) -> Geography:
        return survey(self.layout)

    @property
    def day(self) -> int:
        return (self.round + 1) // 2

    def lay_out(self, layout: Layout) -> None:
        self.layout, self.geography = layout, survey(layout)

    def in_order(self) -> list[Player]:
        return [self.players[seat] for seat in self.order]

    def bodies(self) -> "list[Body]":
        """The players in turn order, then the figures."""
        return [*self.in_order(), *self.figures]

    def team(self, side: int) -> list[Player]:
        return [player for player in self.in_order() if player.side == side]


Body: TypeAlias = Player | Figure
Target: TypeAlias = Player | Figure | str
"""A Monster is named by its space."""
Source: TypeAlias = Player | Figure | str | None
Play: TypeAlias = CorePlay[State, Box]
Position: TypeAlias = CorePosition[State, Box]
Forecast: TypeAlias = CoreForecast[State, Box]
PlayerView: TypeAlias = CoreView[State, Box]
