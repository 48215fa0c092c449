"""The shape of the files in `components/`."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from rules.core.components import Component
from rules.core.schema import Count, Ref
from rules.tapestry.box import ids
from rules.tapestry.box.geography import Layout
from rules.tapestry.box.grid import Grid
from rules.tapestry.box.ids import Kind
from rules.tapestry.box.terms import (
    ACHIEVEMENTS,
    BUILDINGS,
    BUILDINGS_A_ROW,
    LAST_SPACE,
    TRACKS,
    TRIGGERS,
    Expansion,
    Goal,
    Measure,
    Perk,
    Reaction,
    TableRule,
    Track,
    tier,
)
from rules.tapestry.box.vocabulary import Cost, parse_cost

Benefit: TypeAlias = Annotated[str, Meta(description="benefit")]
"""Written in the language of `vocabulary`."""
Benefits: TypeAlias = Annotated[tuple[Benefit, ...], Meta(min_length=1, max_length=12)]
Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=60)]
Id: TypeAlias = Annotated[str, Meta(pattern=r"\A[a-z0-9][a-z0-9-]*\Z", max_length=40)]
HexId: TypeAlias = Annotated[str, Meta(pattern=r"\A(0|-?[1-9]),(0|-?[1-9])\Z")]
LandmarkId: TypeAlias = Annotated[str, Ref("landmarks")]
CardId: TypeAlias = Annotated[str, Ref("tapestry_cards")]
DecisionCardId: TypeAlias = Annotated[str, Ref("decision_cards")]
Few: TypeAlias = Annotated[int, Meta(ge=0, le=20)]
SpaceNumber: TypeAlias = Annotated[int, Meta(ge=1, le=LAST_SPACE)]
Footprint: TypeAlias = Annotated[
    tuple[Annotated[str, Meta(pattern=r"\A[X.]{1,6}\Z")], ...], Meta(min_length=1, max_length=6)
]
ByIncome: TypeAlias = tuple[Count, Count, Count, Count]
"""A figure for each of income turns 2 to 5."""
TrackRule: TypeAlias = Literal["any", "near", "end"]
AutomaAction: TypeAlias = Literal[
    "advance-base", "card", "conquer", "conquer-anywhere", "explore", "explore-anywhere", "physics",
    "refresh-masterpieces", "refresh-tech", "regress", "research", "research-bare",
]  # fmt: skip
AutomaAbility: TypeAlias = Literal[
    "connoisseurs", "conquerors", "engineers", "equalizers", "explorers", "hucksters", "iconoclasts", "influencers",
    "muses", "scientists", "trailblazers", "charmers", "erratics", "time-travelers",
]  # fmt: skip
BENEFIT_FIELDS = {
    "now", "on", "gives", "rows", "reward", "adjustment", "from_four", "left", "right",
    "benefit", "bonus", "pays", "inspired", "circle", "square",
    "district", "rewards", "income", "set_aside", "era_bonus", "red_die", "black_die",
}  # fmt: skip
"""The fields whose text, at any depth, is a benefit."""


class Power(Component, frozen=True):
    """A space tile, and what tapestry cards and civilizations have in common with one."""

    name: Name
    box: Expansion = "base"
    text: str = ""
    now: Benefit = ""
    lasts: Literal["", "era", "game"] = ""
    on: dict[Annotated[str, Ref("triggers")], Benefit] = {}
    perks: tuple[Perk, ...] = ()
    bans: tuple[Track, ...] = ()
    script: str = ""
    """The rule of its own that it follows. The next three are that rule's figures."""
    gives: dict[Id, Benefit] = {}
    rows: dict[Id, Benefits] = {}
    uses: Few = 0


class TapestryCard(Power, frozen=True):
    copies: Few = 1
    reaction: Reaction | None = None
    reward: Benefit = ""
    """What the reaction gives."""
    site: Footprint | None = None
    left: Benefit = ""
    right: Benefit = ""
    """Its charms."""

    @property
    def charms(self) -> list[str]:
        return [charm for charm in (self.left, self.right) if charm]


class Civilization(Power, frozen=True):
    adjustment: Benefit = ""
    adjusted_from: Count = 0
    """The adjustment needs this many players."""
    adjusted_with_arts: bool = False
    mid_game: Literal["yes", "optional", "never"] = "yes"
    barred: tuple[str, ...] = ()
    """What it cannot be played with, as `capital:ID`, `card:ID` or `civilization:ID`."""
    uses_from_four: Few = 0
    """In place of `uses`, with four or five players."""
    links: dict[str, Annotated[tuple[str, ...], Meta(min_length=1)]] = {}


class Adjustment(Component, frozen=True):
    """An entry of the 2023 list. Its fields replace the mat's, but for `text`, which is added."""

    adjustment: Benefit = ""
    from_four: Benefit = ""
    """In place of `adjustment`, with four or five players."""
    now: Benefit | None = None
    script: str = ""
    barred: tuple[str, ...] = ()
    text: str = ""


class WithoutArts(Component, frozen=True):
    """What leaves the game with the arts track."""

    tapestry_cards: tuple[Id, ...]
    tech_cards: tuple[Id, ...]
    automa_civilizations: tuple[Id, ...]


class Space(Component, frozen=True):
    name: Name
    benefit: Benefit
    bonus: Benefit = ""


class AdvancementTrack(Component, frozen=True):
    costs: tuple[str, str, str, str]
    landmarks: tuple[LandmarkId, LandmarkId, LandmarkId]
    spaces: Annotated[tuple[Space, ...], Meta(min_length=LAST_SPACE, max_length=LAST_SPACE)]
    start: Annotated[int, Meta(ge=0, lt=LAST_SPACE)] = 0
    """Where the tokens begin, and VP are counted from."""
    landmark_spaces: tuple[SpaceNumber, SpaceNumber, SpaceNumber] = (4, 7, 10)


class IncomeSpace(Component, frozen=True):
    name: Name
    pays: Benefit
    inspired: Benefit = ""


class TechCard(Component, frozen=True):
    name: Name
    circle: Benefit
    square: Benefit
    box: Expansion = "base"
    needs: dict[Annotated[str, Ref("prerequisites")], SpaceNumber] = {}
    once: bool = False
    """It is turned over as its square is taken."""


class Masterpiece(Component, frozen=True):
    name: Name
    benefit: Benefit
    once: bool = False


class Landmark(Component, frozen=True):
    name: Name
    shape: Footprint


class LandmarkCard(Component, frozen=True):
    box: Expansion
    goal: Measure
    amount: Few


class Tile(Component, frozen=True):
    sides: Annotated[str, Meta(pattern=r"\A([DFGMW]{2} ){5}[DFGMW]{2}\Z")]
    inland: Annotated[str, Meta(pattern=r"\A[DFGM]{0,4}\Z")] = ""
    benefit: Benefit = ""


class Start(Component, frozen=True):
    at: HexId
    capitals: Annotated[tuple[Annotated[str, Ref("capitals")], ...], Meta(min_length=1)]


class Map(Component, frozen=True):
    centre: HexId
    blank: tuple[HexId, ...]
    printed: dict[HexId, Tile]
    starts: tuple[Start, ...] = ()


class Capital(Component, frozen=True):
    name: Name
    plots: Annotated[
        tuple[Annotated[str, Meta(pattern=r"\A[.#CLRIO]{3,12}\Z")], ...], Meta(min_length=3, max_length=12)
    ]
    box: Expansion = "base"
    districts: tuple[Annotated[str, Meta(pattern=r"\A[A-Z-]+\Z")], ...] = ()
    overhang: bool = True
    top_down: bool = False
    row_vp: tuple[Count, ...] = ()
    column_vp: Count = 1
    moves: Few = 0
    lily_vp: int = 0
    district: Benefit | None = None
    """What completing one gives, if not the usual."""
    rewards: dict[Annotated[str, Meta(pattern=r"\A[A-Z]\Z")], Benefit] = {}
    """The same for single districts, by their letters."""
    income: Benefit = ""
    """Collected in income turns 2 to 4."""
    set_aside: Benefit = ""
    """If it has this, no landmark may enter, and each pays this instead."""
    reeds_vp: int = 0
    landmark_vp: int = 0
    """After the last income turn: for each landmark on reeds, and for each other in the city."""


class Prize(Component, frozen=True):
    name: Name
    small: tuple[Count, ...]
    large: tuple[Count, ...]


class Figures(Component, frozen=True):
    resource_cap: Annotated[int, Meta(ge=1, le=30)]
    outposts: Annotated[int, Meta(ge=2, le=30)]
    display: Annotated[int, Meta(ge=1, le=6)]
    district: Benefit
    era_bonus: tuple[Benefit, Benefit, Benefit]
    red_die: Benefits
    black_die: Benefits
    achievements: dict[Annotated[str, Ref("achievement_names")], Prize]


class DecisionCard(Component, frozen=True):
    automa: TrackRule
    shadow: TrackRule
    income: bool
    order: Annotated[str, Meta(pattern=r"\A[ESTMAF]{1,6}\Z")]
    topple: bool
    hexes: tuple[Literal["+q", "-q", "+r", "-r", "+s", "-s"], ...]


class Level(Component, frozen=True):
    name: Name
    progress: tuple[Few, Few, Few]
    arts_progress: tuple[Few, Few, Few]
    slow_vp: ByIncome
    fast_vp: ByIncome
    civilizations: Annotated[int, Meta(ge=0, le=2)] = 1
    reserve: bool = True
    income_advance: bool = False
    arts_landmarks: Few = 0
    head_start: Literal["", "player", "favourite", "every-track"] = ""


class AutomaCivilization(Component, frozen=True):
    name: Name
    script: AutomaAbility
    text: str = ""
    box: Expansion = "base"
    favourite: Track | None = None
    shuns: Track | None = None
    vp: Annotated[tuple[Count, ...], Meta(min_length=1)] = (0,)
    removed_cards: tuple[CardId, ...] = ()
    extra_advances: Few = 0
    """After each that the decision cards give it."""
    lead_limit: Few = 0
    """How far ahead of the player the cards may take it, off its favourite track."""
    steps_back: bool = False
    starts_over: bool = False
    """A token that wins a landmark returns to the start."""
    stills_shadow: bool = False
    gifts: tuple[Id, ...] = ()
    """Landmarks, of which the player starts with one."""


class AutomaRules(Component, frozen=True):
    home: HexId
    player_home: HexId
    first_deck: Annotated[tuple[DecisionCardId, ...], Meta(min_length=2)]
    shadow_deck: Annotated[tuple[DecisionCardId, ...], Meta(min_length=2)]
    removed_cards: tuple[CardId, ...]
    removed_civilizations: tuple[Annotated[str, Ref("civilizations")], ...]
    holdings_vp: ByIncome
    era_vp: ByIncome
    actions: dict[
        Annotated[str, Ref("track_names")],
        Annotated[tuple[tuple[AutomaAction, ...], ...], Meta(min_length=LAST_SPACE, max_length=LAST_SPACE)],
    ]
    levels: Annotated[tuple[Level, ...], Meta(min_length=6, max_length=6)]
    civilizations: dict[Id, AutomaCivilization]


class Fantasies(Component, frozen=True):
    """Tiles, hexes and landmarks that an owner's files lack are passed over."""

    removed_cards: tuple[Id, ...]
    removed_civilizations: tuple[Id, ...]
    clouds: dict[Literal["tiles", "small", "large"], tuple[Annotated[str, Meta(pattern=r"\A[a-z0-9,-]+\Z")], ...]]
    automa_civilizations: dict[Id, AutomaCivilization]


class Backwards(Component, frozen=True):
    starts: dict[Track, Annotated[int, Meta(ge=2, le=LAST_SPACE)]]
    costs: tuple[str, str, str, str]


class Scenario(Power, frozen=True):
    """A power that the solo player holds, and the changes to the set-up. Things are named as `card:ID` and the like."""

    story: str = ""
    goal: Goal | None = None
    amount: Few = 0
    targets: tuple[Count, Count, Count, Count, Count, Count] | None = None
    """The goal's amount at each level, if it varies."""
    civilization: str = ""
    automa: str = ""
    """The Automa's civilization, or `none`."""
    favourites: tuple[Track, ...] = ()
    """The tracks that the Automa may favour. It starts with the first."""
    offered: Annotated[int, Meta(ge=1, le=5)] = 2
    """Civilizations to choose from."""
    originals: tuple[Id, ...] = ()
    """Civilizations whose revised mats are not used."""
    removed: tuple[str, ...] = ()
    returned: tuple[Id, ...] = ()
    """Tapestry cards that solo play would leave out, which the player starts with."""
    may_replace: tuple[str, ...] = ()
    swaps: dict[Id, Benefit] = {}
    rules: tuple[TableRule, ...] = ()
    closed: Track | None = None
    backwards: Backwards | None = None
    basic_city: bool = False
    outposts: Annotated[int, Meta(ge=0, le=30)] = 0
    clockwise: tuple[Track, ...] = ()
    """The order in which the Twin follows the Shadow Empire."""


class Box(Struct, frozen=True, dict=True):
    adjustments_2023: dict[Id, Adjustment]
    automa: AutomaRules
    capitals: dict[Id, Capital]
    civilizations: dict[Id, Civilization]
    decision_cards: dict[Id, DecisionCard]
    fantasies: Fantasies
    fantasies_capitals: dict[Id, Capital]
    fantasies_civilizations: dict[Id, Civilization]
    fantasies_tapestry_cards: dict[Id, TapestryCard]
    fantasies_tech_cards: dict[Id, TechCard]
    figures: Figures
    income: dict[
        Annotated[str, Ref("building_names")],
        Annotated[tuple[IncomeSpace, ...], Meta(min_length=BUILDINGS_A_ROW + 1, max_length=BUILDINGS_A_ROW + 1)],
    ]
    landmark_cards: dict[LandmarkId, LandmarkCard]
    landmarks: dict[Id, Landmark]
    maps: dict[Annotated[str, Ref("map_names")], Map]
    masterpieces: dict[Id, Masterpiece]
    revised_civilizations: dict[Id, Civilization]
    scenarios: dict[Id, Scenario]
    space_tiles: dict[Id, Power]
    tapestry_cards: dict[Id, TapestryCard]
    tech_cards: dict[Id, TechCard]
    territory_tiles: dict[Id, Tile]
    tracks: dict[Annotated[str, Ref("track_names")], AdvancementTrack]
    without_arts: WithoutArts

    # What a `Ref` may point to, besides the files.
    achievement_names = ACHIEVEMENTS
    building_names = BUILDINGS
    map_names = ("small", "large", "island")
    prerequisites = (*TRACKS, *BUILDINGS, "charm", "landmark")
    track_names = TRACKS
    triggers = TRIGGERS

    @cached_property
    def powers(self) -> dict[str, Power]:
        kinds: dict[Kind, Mapping[str, Power]] = {
            "civilization": self.civilizations,
            "card": self.tapestry_cards,
            "space": self.space_tiles,
            "scenario": self.scenarios,
        }
        return {ids.make(kind, name): power for kind, powers in kinds.items() for name, power in powers.items()}

    @cached_property
    def script_names(self) -> dict[str, str]:
        return {name: power.script for name, power in self.powers.items()}

    @cached_property
    def costs(self) -> dict[str, list[Cost]]:
        """By track, the cost of leaving each space from 0 to 11."""
        return {
            name: [parse_cost(track.costs[tier(space + 1)]) for space in range(LAST_SPACE)]
            for name, track in self.tracks.items()
        }

    @cached_property
    def track_landmarks(self) -> dict[tuple[str, int], str]:
        return {
            (name, space): landmark
            for name, track in self.tracks.items()
            for space, landmark in zip(track.landmark_spaces, track.landmarks, strict=True)
        }

    @cached_property
    def layouts(self) -> dict[str, Layout]:
        return {name: Layout([*each.blank, *each.printed]) for name, each in self.maps.items()}

    @cached_property
    def grids(self) -> dict[str, Grid]:
        return {name: Grid(capital.plots, capital.districts) for name, capital in self.capitals.items()}

    def space(self, track: str, number: int) -> Space:
        return self.tracks[track].spaces[number - 1]
