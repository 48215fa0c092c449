"""The rulebook's fixed words."""

from typing import Literal, NewType, TypeAlias, get_args

Track: TypeAlias = Literal["exploration", "science", "technology", "military", "arts"]
Resource: TypeAlias = Literal["coin", "worker", "food", "culture"]
Building: TypeAlias = Literal["market", "house", "farm", "armory"]
Achievement: TypeAlias = Literal["track", "topple", "island"]
Expansion: TypeAlias = Literal["base", "plans", "arts", "fantasies"]
Phase: TypeAlias = Literal["automa", "choose", "found", "draft", "play", "scoring", "over"]
Reaction: TypeAlias = Literal[
    "trap", "ambush", "retreat", "surrender", "counter", "counter-and-steal", "follow", "charm"
]
Perk: TypeAlias = Literal[
    "both-dice-on-rival", "build-on-impassable", "free-bonuses", "invent-from-discards", "invent-from-top-discard",
    "era-card-stays", "late-advances", "late-reactions", "second-sight", "uniform-bonus", "no-prerequisites",
    "no-traps", "recycle", "roll-as-arts", "three-civilizations", "tiles-for-arts", "two-science-dice", "uniform-lines",
]  # fmt: skip
TableRule: TypeAlias = Literal["automa-wins-ties", "linked-exploring", "no-going-back"]
"""A scenario's change to a rule, for the automatic rivals too."""
Goal: TypeAlias = Literal["territories", "full-rows", "predictions", "target"]
MoveVerb: TypeAlias = Literal[
    "advance", "advance-bare", "advance-free-bonus", "regress", "regress-bare", "regress-no-bonus"
]
Verb: TypeAlias = Literal[
    Resource, Building, MoveVerb, "any", "broadcast", "building", "circle", "civilization", "conquer", "create",
    "explore", "explore-new", "explore-new-space", "explore-space", "inspire", "invent", "landmark", "lose",
    "overplay", "repeat", "research", "research-bare", "research-beyond", "restart", "score-city", "space-tile",
    "square", "stream", "tapestry", "tile", "tile-benefit", "upgrade", "vp",
]  # fmt: skip
"""What an icon in a benefit does."""
Measure: TypeAlias = Literal[
    Track, Building, "building", "building-type", "coin-income", "column", "district", "finished-track", "first-line",
    "hand-card", "home-territory", "landmark", "led-track", "line", "matching-building", "missed-landmark", "opponent",
    "row", "second-tier", "tapestry", "tech", "territory", "tile", "top-tech", "trailed-track",
    "charm", "cloud", "market-row", "unbuilt",
]  # fmt: skip
"""What can follow `per`."""
PlainTrigger: TypeAlias = Literal[
    "collect", "cover-impassable", "enter-tier", "gain-tapestry", "gain-track-landmark", "invent", "miss-landmark",
    "place-building", "recycle", "upgrade", "gain-landmark",
]  # fmt: skip
TrackEvent: TypeAlias = Literal["advance", "neighbour-advance", "rival-advance", "enter-tier"]
CompoundTrigger = NewType("CompoundTrigger", str)
Trigger: TypeAlias = PlainTrigger | CompoundTrigger
"""A key of a power's `on`."""
Question: TypeAlias = Literal[
    "ability", "benefit", "bonus", "broadcast", "building", "capital", "civilization", "conquer", "counter", "create",
    "defend", "die", "discard", "drift", "explore", "follow", "found-art", "gain", "goal", "inspire", "invent",
    "island", "landmark", "look", "move", "order", "pay", "perform", "plague", "pool", "power", "refresh", "stack",
    "advice", "repeat", "restart",
    "retreat", "reuse", "roll", "second-civilization", "sell", "space", "surrender", "tapestry", "tile", "trend",
    "turn", "upgrade",
    "automa-civilization", "charm", "council", "gift", "keep", "late-turn", "release", "swap", "token", "which-roll",
    "wish",
]  # fmt: skip
"""The kinds of decision."""

TRACKS: tuple[str, ...] = get_args(Track)
BASE_TRACKS = TRACKS[:4]
RESOURCES: tuple[Resource, ...] = get_args(Resource)
BUILDINGS: tuple[Building, ...] = get_args(Building)
ACHIEVEMENTS: tuple[Achievement, ...] = get_args(Achievement)
MOVE_VERBS: tuple[MoveVerb, ...] = get_args(MoveVerb)
TERRAINS = {"D": "desert", "F": "forest", "G": "grassland", "M": "mountain", "W": "water"}
LANDS = "DFGM"

MAX_SEATS = 5
SMALL_MAP_SEATS = 3
LAST_SPACE = 12
TIER_STARTS = (1, 4, 7, 10)
LAST_INCOME = 5
BUILDINGS_A_ROW = 5
BOTTOM, MIDDLE, TOP = range(3)
FACE_DOWN = "face-down"
FLOATING = "floating"
"""The kind of item that the Celestials' capital is."""

TRIGGERS = (
    *get_args(PlainTrigger),
    *(f"gain-{building}" for building in BUILDINGS),
    *(f"{event}-{track}" for event in get_args(TrackEvent) for track in TRACKS),
)
MEASURES: tuple[Measure, ...] = get_args(Measure)


def on_track(event: TrackEvent, track: str) -> Trigger:
    return CompoundTrigger(f"{event}-{track}")


def on_gaining(building: str) -> Trigger:
    return CompoundTrigger(f"gain-{building}")


def tier(space: int) -> int:
    """The tier, 0 to 3, of a space from 1 to 12."""
    return (space - 1) // 3
