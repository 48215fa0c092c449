"""Kreta's colours and small signs."""

from functools import lru_cache
from typing import TypeAlias

from rich.cells import set_cell_size
from rich.text import Text
from textual.color import Color

from rules.kreta.box.types import Box
from rules.kreta.state import State
from screens import palette
from screens.canvas.cells import Look
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene

KretaScene: TypeAlias = Scene[State, Box]
KretaPanel = Panel[State, Box]

DEEP, SHALLOW = "#071c33", "#0c2f4f"
STONE, SPRAY = "#f1eee4", "#a9c6e0"
EMPTY_FORT, TIED = "#262a33", "#989ca8"
UNCLAIMED = "#7a6a4e"
DUE = (palette.RED, palette.PURPLE)
"""The next scoring, and the one after."""
PLATES = ("#b02a30", "#5a48a0")
"""The same, as backgrounds."""
WORDS = {r"(?<!rivals )(?<!rival )\+\d+": palette.GREEN, r"(?<=you )-\d+": palette.RED}

_SIGNS = {"villager": "i", "village": "⌂", "abbot": "†", "ship": "≈", "fort": "⚑", "next": "★", "then": "☆"}
_SIGNS |= {"plains": "≡", "hills": "∩", "mountains": "∧", "moved": "•"}
# The usual stand-ins would make a village look like the first player's mark, and the two stars alike.
_ASCII_SIGNS = _SIGNS | {"village": "H", "then": "»", "hills": "n", "mountains": "A", "plains": '"'}
_ASCII_SIGNS |= {"moved": "'", "fort": "F"}


def signs(look: Look) -> dict[str, str]:
    return _ASCII_SIGNS if look.ascii else _SIGNS


def stars(look: Look) -> tuple[str, str]:
    return signs(look)["next"], signs(look)["then"]


def heads(scene: KretaScene, column: int) -> list[Text]:
    """Each player's mark, and as much of their name as a table's column holds."""
    names = [set_cell_size(name, column - 2) if column > 4 else "" for name in scene.view.names]
    return [palette.mark(seat).append(name) for seat, name in enumerate(names)]


@lru_cache(1024)
def blend(colour: str, towards: str, share: float) -> str:
    return Color.parse(colour).blend(Color.parse(towards), share).hex
