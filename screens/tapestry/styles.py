"""Tapestry's colours and small signs."""

from typing import TypeAlias

from rich.text import Text

from rules.tapestry.box import names, phrases
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.box.types import Box
from rules.tapestry.state import State
from screens import palette
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene
from screens.widgets.text import placed

TapestryScene: TypeAlias = Scene[State, Box]
TapestryPanel = Panel[State, Box]

TRACK_INKS = {
    "exploration": palette.BLUE,
    "science": palette.GREEN,
    "technology": palette.GOLD,
    "military": palette.RED,
    "arts": palette.PURPLE,
}
RESOURCE_INKS = {"coin": palette.GOLD, "worker": "#b9c4d6", "food": palette.ORANGE, "culture": palette.RED}
BUILDING_INKS: dict[str, str] = dict(zip(BUILDINGS, RESOURCE_INKS.values(), strict=True))
TERRAIN_INKS = {"D": "#dcc278", "F": "#1f6b3a", "G": "#8cc657", "M": "#8d8794", "W": "#2f6fb8"}
LANDMARK_INK = palette.TEAL
FLAG = "⚑"
WORDS = {
    **{rf"\b(\d+ )?{name}s?\b": ink for name, ink in RESOURCE_INKS.items()},
    **{rf"(?i)\b{track}\b( \d+)?": ink for track, ink in TRACK_INKS.items()},
    r"[-+]?\d* ?\bVP\b": palette.TEAL,
}
COLOURS = {**RESOURCE_INKS, "vp": palette.TEAL}
TIMING_INKS = {"": palette.GOLD, "era": palette.GREEN, "game": palette.BLUE}


def label(words: str) -> Text:
    return Text(words, palette.MUTED)


def aside(words: str) -> tuple[str, str]:
    """For the quieter part of a panel's heading."""
    return words, f"not bold {palette.MUTED}"


def brief(scene: TapestryScene, benefit: str) -> Text:
    return scene.tint(phrases.brief(scene.box, benefit))


def chip(scene: TapestryScene, place: str, style: str = "") -> Text:
    return placed(Text(names.title(scene.box, place), style), place)


def lit_option(scene: TapestryScene, verb: str) -> str:
    """The highlighted option, if it is of this kind."""
    option = scene.lit.option if scene.lit else None
    return option if option and option.startswith(f"{verb}:") else ""


def asked_about(scene: TapestryScene) -> str:
    """The tile or piece that is being placed."""
    return str(scene.view.decision.about[1]) if scene.view.decision else ""


def whose(scene: TapestryScene, things: str) -> Text:
    return Text.assemble(palette.badge(scene.seat, f"{scene.view.names[scene.seat]}'s"), f" {things}")
