"""The rulebook's fixed words."""

from typing import Literal, TypeAlias, get_args

Track: TypeAlias = Literal["exploration", "science", "technology", "military", "arts"]
Resource: TypeAlias = Literal["coin", "worker", "food", "culture"]
Building: TypeAlias = Literal["market", "house", "farm", "armory"]
Achievement: TypeAlias = Literal["track", "topple", "island"]
Expansion: TypeAlias = Literal["base", "plans", "arts"]
Phase: TypeAlias = Literal["automa", "choose", "found", "draft", "play", "scoring", "over"]
Reaction: TypeAlias = Literal["trap", "ambush", "retreat", "surrender", "counter", "counter-and-steal", "follow"]
Perk: TypeAlias = Literal[
    "both-dice-on-rival", "build-on-impassable", "free-bonuses", "invent-from-discards", "no-prerequisites",
    "no-traps", "recycle", "roll-as-arts", "three-civilizations", "tiles-for-arts", "two-science-dice", "uniform-lines",
]  # fmt: skip

TRACKS: tuple[str, ...] = get_args(Track)
BASE_TRACKS = TRACKS[:4]
RESOURCES: tuple[str, ...] = get_args(Resource)
BUILDINGS: tuple[str, ...] = get_args(Building)
ACHIEVEMENTS: tuple[str, ...] = get_args(Achievement)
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
PASS = "pass"

TRIGGERS = (
    "collect", "cover-impassable", "enter-tier", "gain-tapestry", "gain-track-landmark", "invent", "miss-landmark",
    "place-building", "recycle", "upgrade",
    *(f"gain-{building}" for building in BUILDINGS),
    *(f"{event}-{track}" for event in ("advance", "rival-advance", "enter-tier") for track in TRACKS),
)  # fmt: skip
MEASURES = (
    "building", "building-type", "coin-income", "column", "district", "finished-track", "first-line", "hand-card",
    "home-territory", "landmark", "led-track", "line", "matching-building", "missed-landmark", "opponent", "row",
    "second-tier", "tapestry", "tech", "territory", "tile", "top-tech", "trailed-track", *TRACKS, *BUILDINGS,
)  # fmt: skip


def tier(space: int) -> int:
    """0 to 3, for a space from 1 to 12."""
    return (space - 1) // 3
