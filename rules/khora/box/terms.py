"""The game's fixed words."""

from typing import Literal, TypeAlias, get_args

Colour: TypeAlias = Literal["red", "blue", "green"]
Track: TypeAlias = Literal["economy", "culture", "military"]
Action: TypeAlias = Literal["philosophy", "legislation", "culture", "trade", "military", "politics", "development"]
Stock: TypeAlias = Literal["drachmas", "vp", "philosophy", "citizens", "troops", "tax", "glory", "dice"]
Holding: TypeAlias = Literal["tokens", "minors", "majors", "cards", "hand", "lowest-level"]
Measure: TypeAlias = Literal[Stock, Track, Colour, Holding]
Trigger: TypeAlias = Literal[
    "philosophy", "legislation", "culture", "trade", "military", "development", "card", "tax", "no-progress"
]
Perk: TypeAlias = Literal[
    "advances", "explores", "explore-discount", "free-economy", "level-discount", "minor-discount", "progress-discount"
]
Test: TypeAlias = Literal["highest-economy", "lowest-culture", "weakest-military", "low-roll", "persepolis-explored"]
Phase: TypeAlias = Literal[
    "setup", "draft", "announce", "assign", "pay", "actions", "progress", "event", "achievements", "scoring", "over"
]

COLOURS: tuple[Colour, ...] = get_args(Colour)
TRACKS: tuple[Track, ...] = get_args(Track)
ACTIONS: tuple[Action, ...] = get_args(Action)
TILE_NUMBER: dict[str, int] = {action: number for number, action in enumerate(ACTIONS)}
PERSEPOLIS = "persepolis"
