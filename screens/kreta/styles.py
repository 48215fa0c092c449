"""Kreta's colours and small signs."""

from typing import TypeAlias

from rules.kreta.box.types import Box
from rules.kreta.state import State
from screens import palette
from screens.widgets.panel import Panel
from screens.widgets.scene import Look, Scene

KretaScene: TypeAlias = Scene[State, Box]
KretaPanel = Panel[State, Box]

DEEP, SHALLOW = "#04305c", "#0a5a84"
STONE, SPRAY = "#f1eee4", "#a9c6e0"
EMPTY_FORT = "#c4c0b2"
DUE = (palette.RED, palette.PURPLE)
"""The next scoring, and the one after."""
PLATES = ("#b02a30", "#5a48a0")
"""The same, as backgrounds."""
TERRAIN = {"plains": palette.GOLD, "hills": palette.GREEN, "mountains": palette.ORANGE}
"""For a terminal that cannot fill the provinces with their own shades."""
WORDS = {r"(?<!rivals )(?<!rival )\+\d+": palette.GREEN, r"(?<=you )-\d+": palette.RED}

_SIGNS = {"villager": "i", "village": "⌂", "abbot": "†", "ship": "≈", "fort": "⚑", "next": "★", "then": "☆"}
# The usual stand-ins would make a village look like the first player's mark, and the two stars alike.
_ASCII_SIGNS = _SIGNS | {"village": "H", "then": "»"}


def signs(look: Look) -> dict[str, str]:
    return _ASCII_SIGNS if look.ascii else _SIGNS


def stars(look: Look) -> tuple[str, str]:
    return signs(look)["next"], signs(look)["then"]
