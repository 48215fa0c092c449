"""The shape of the files in `components/`."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from rules.core.components import Component
from rules.core.schema import Ref
from rules.hara.box.deeds import Advance, Deed, Strike, Warp
from rules.hara.box.geography import SPACES
from rules.hara.box.terms import (
    DECKS,
    MAX_SEATS,
    STOCKS,
    Colour,
    Deck,
    Feat,
    Keyword,
    PassiveName,
    Role,
    Symbol,
    Trigger,
    World,
)
from rules.hara.box.vocabulary import ANYWHERE, Amount, Effects, Positive, Range, Stock

Amounts: TypeAlias = dict[Stock, Amount]
Sign: TypeAlias = Annotated[str, Meta(pattern=r"^[!-~]{1,2}$")]


class Card(Component, frozen=True, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    stand_in: bool = False
    """Designed for this program, as the published card is unknown."""

    def __str__(self) -> str:
        return self.name


class Monster(Card, frozen=True, kw_only=True):
    deck: Deck
    health: Positive
    attack: Amount
    range: Range = 0
    keywords: tuple[Keyword, ...] = ()
    boss: bool = False
    reward: Amounts = {}
    loot: Effects = ()
    sting: Effects = ()
    """Befalls a player whom it attacks."""
    copies: Amount = 1


class Event(Card, frozen=True, kw_only=True):
    deck: Deck
    effects: Effects
    copies: Amount = 1


class Rift(Card, frozen=True, kw_only=True):
    colour: Colour
    rating: Positive
    passed: Amount
    failed: Amount
    major: bool = False
    deck: Literal["dusk"] = "dusk"
    copies: Amount = 1


class Ability(Card, frozen=True, kw_only=True):
    champion: Annotated[str, Ref("champions")] | None = None
    """None is a card that every champion has."""
    tier: Literal["start", "red", "blue", "green", "gold", "ultimate"]
    locked: bool = False
    """A progression card."""
    cost: Amounts = {}
    free: Literal["hand", "board"] | None = None
    hand: Effects
    board: Effects = ()


class Power(Card, frozen=True, kw_only=True):
    """Something that a champion can do without an Activation."""

    cost: Amounts = {}
    once: bool = False
    effects: Effects


class Resource(Component, frozen=True):
    start: Amount = 0
    least: Annotated[int, Meta(ge=-10, le=0)] = 0
    most: Positive = 5
    resets: bool = True
    strain: bool = False
    """A boost adds to it instead of spending it."""
    full: Effects = ()
    """Happens when it reaches its top, and empties it."""


class Champion(Card, frozen=True, kw_only=True):
    style: str
    primary: Literal[Colour, "gold"]
    resources: dict[str, Resource] = {}
    powers: dict[str, Power] = {}
    on: dict[Trigger, Effects] = {}


class Item(Card, frozen=True, kw_only=True):
    charges: Amount = 0
    effects: Effects = ()
    on: dict[Trigger, Effects] = {}
    bound: bool = False
    """Never in the Item deck, and never discarded."""


class Quest(Card, frozen=True, kw_only=True):
    feat: Feat
    count: Positive = 1
    deck: Deck | None = None
    different: bool = False
    """Each must be in another World."""
    reward: Amounts = {}


class Shift(Card, frozen=True, kw_only=True):
    swap: World | None = None
    turn: Annotated[int, Meta(ge=0, le=5)] = 0


class WorldTile(Card, frozen=True, kw_only=True):
    colour: Colour
    symbol: Symbol
    slot: Annotated[int, Meta(ge=1, le=6)]
    character: str = ""


class Piece(Card, frozen=True, kw_only=True):
    """A figure or token on the map."""

    sign: Sign
    role: Role
    health: Amount = 0
    attack: Amount = 0
    range: Range = 0
    supply: Positive = 1
    follows: Range = 0
    """Steps that it may take as its owner's turn starts."""
    absorbs: bool = False
    lashes: Amount = 0
    """Damage that it may deal as its owner's turn ends."""


class CorruptedAbility(Component, frozen=True):
    """One ability of a Corrupted."""

    name: str
    symbols: tuple[Symbol, ...]
    deeds: tuple[Deed, ...]
    aim: Literal["nearest", "farthest", "weakest", "worthiest", "thief"] = "nearest"

    @property
    def has_target(self) -> bool:
        return any(
            (isinstance(deed, Advance) and deed.by == "self")
            or (isinstance(deed, Strike) and not deed.all)
            or deed == Warp("target")
            for deed in self.deeds
        )

    @property
    def reach(self) -> int:
        """How far away its target may be, and still be struck."""
        steps = reach = 0
        for deed in self.deeds:
            if isinstance(deed, Advance) and deed.by == "self":
                steps += deed.steps
            elif deed == Warp("target"):
                steps += ANYWHERE
            elif isinstance(deed, Strike):
                reach = max(reach, steps + deed.range)
        return reach


class Weakness(Component, frozen=True):
    cost: Amounts = {}
    range: Range = 0
    damage: Amount = 0
    calms: bool = False
    """It makes no attack this turn."""
    escape: Positive | None = None
    """The challenge by which someone whom it carries gets free."""


class Corrupted(Piece, frozen=True, kw_only=True):
    role: Role = "corrupted"
    passive: PassiveName
    power: Amount = 0
    """The figure in its passive."""
    wields: Annotated[str, Ref("items")] | None = None
    heroic: bool = False
    weakness: Weakness
    abilities: dict[str, CorruptedAbility]


class Figures(Component, frozen=True):
    health: Positive
    spirit: Amount
    most_spirit: Positive
    most_energy: Positive
    level_up: Positive
    activations: Positive
    rest: Amounts
    defeat_loss: Amount
    victor_gold: Amount
    dreamstone: Positive
    events_dropped: Amount
    anima: Amount
    anima_damage: Amount


class Change(Component, frozen=True):
    """An addition to one figure of the stand-ins in a file."""

    of: Literal["champions", "corrupted", "pieces", "monsters", "rifts", "quests", "figures"]
    figure: str
    by: Annotated[tuple[Annotated[int, Meta(ge=-30, le=30)], ...], Meta(min_length=1, max_length=MAX_SEATS)]
    """For one player, two and so on. The last holds for every larger table."""
    only: str | None = None


class ScenarioFigures(Component, frozen=True):
    changes: tuple[Change, ...] = ()


class Box(Struct, frozen=True, dict=True):
    abilities: dict[str, Ability]
    champions: dict[str, Champion]
    corrupted: dict[str, Corrupted]
    events: dict[str, Event]
    figures: Figures
    items: dict[str, Item]
    monsters: dict[str, Monster]
    pieces: dict[str, Piece]
    quests: dict[str, Quest]
    rifts: dict[str, Rift]
    scenarios: dict[str, ScenarioFigures]
    shifts: dict[str, Shift]
    worlds: dict[World, WorldTile]

    @property
    def spaces(self) -> tuple[str, ...]:
        return SPACES

    @cached_property
    def cards(self) -> dict[str, Monster | Event | Rift]:
        """Whatever can lie on a space."""
        return {**self.monsters, **self.events, **self.rifts}

    @cached_property
    def kinds(self) -> dict[str, Piece]:
        return {**self.pieces, **self.corrupted}

    @cached_property
    def resources(self) -> dict[str, Resource]:
        return {name: each for champion in self.champions.values() for name, each in champion.resources.items()}

    @cached_property
    def stocks(self) -> tuple[str, ...]:
        return (*STOCKS, *self.resources)

    @cached_property
    def decks(self) -> dict[Deck, list[str]]:
        return {
            deck: [name for name, card in self.cards.items() if card.deck == deck for _ in range(card.copies)]
            for deck in DECKS
        }

    @cached_property
    def longest_range(self) -> int:
        return max(monster.range for monster in self.monsters.values())

    @cached_property
    def aggressive(self) -> frozenset[str]:
        return frozenset(name for name, monster in self.monsters.items() if "aggressive" in monster.keywords)

    def abilities_of(self, champion: str | None, unlocked: Sequence[str]) -> dict[str, Ability]:
        return {
            name: card
            for name, card in self.abilities.items()
            if card.champion in (None, champion) and (not card.locked or name in unlocked)
        }

    def boss_of(self, deck: str) -> str:
        return next(name for name, monster in self.monsters.items() if monster.boss and monster.deck == deck)
