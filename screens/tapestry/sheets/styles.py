"""The colours and small signs of Tapestry's sheets."""

from typing import TypeAlias

from rich.text import Text

from rules.tapestry.box import names, phrases
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.box.types import Box
from rules.tapestry.state import State
from screens import palette
from screens.tapestry.style import TapestryScene
from screens.widgets.panel import Panel
from screens.widgets.text import placed

Sheet: TypeAlias = Panel[State, Box]

TRACK_INKS = {
    "exploration": palette.BLUE,
    "science": palette.GREEN,
    "technology": palette.GOLD,
    "military": palette.RED,
    "arts": palette.PURPLE,
}
RESOURCE_INKS = {"coin": palette.GOLD, "worker": "#b9c4d6", "food": palette.ORANGE, "culture": palette.RED}
ROW_INKS: dict[str, str] = dict(zip(BUILDINGS, RESOURCE_INKS.values(), strict=True))
LANDMARK_INK = palette.TEAL
WORDS = {
    **{rf"\b(\d+ )?{name}s?\b": ink for name, ink in RESOURCE_INKS.items()},
    **{rf"(?i)\b{track}\b( \d+)?": ink for track, ink in TRACK_INKS.items()},
    r"[-+]?\d* ?\bVP\b": palette.GOLD,
}
COLOURS = {**RESOURCE_INKS, "vp": palette.GOLD}


def label(words: str) -> Text:
    return Text(words, palette.MUTED)


def brief(scene: TapestryScene, benefit: str) -> Text:
    return scene.tint(phrases.brief(scene.box, benefit))


def chip(scene: TapestryScene, place: str, style: str = "") -> Text:
    return placed(Text(names.title(scene.box, place), style), place)


def whose(scene: TapestryScene, things: str) -> Text:
    return Text.assemble(palette.badge(scene.seat, f"{scene.view.names[scene.seat]}'s"), f" {things}")
