"""Kreta's paints, signs and pictures: a sunlit island in a deep sea."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from rules.kreta.box.types import Box
from rules.kreta.state import State
from screens.canvas.paint import GOLD, Paint, Span, owner
from screens.canvas.sprites import Sprites
from screens.canvas.words import Words, spaced
from screens.widgets.icons import Icon, Icons
from screens.widgets.scene import Scene

KretaScene: TypeAlias = Scene[State, Box]
ART = Sprites(Path(__file__).with_name("art.txt"))

DEEP = Paint("#15496f", 4, 24, ground=True)
SHELF = Paint("#1c5a84", 4, 24, ground=True)
SHALLOW = Paint("#2f86a8", 4, 31, ground=True)
WAVE = Paint("#3f7ba3", 12, 67)
SPRAY = Paint("#b5d3e8", 15, 152)
BEACH = Paint("#e2cf96", 7, 180, ground=True)
CLIFF = Paint("#47382b", 0, 236, ground=True)
BORDER = Paint("#272117", 0, 234, ground=True)
TIMBER = Paint("#8a5c34", 3, 94, ground=True)
STONE = Paint("#b9b2a2", 7, 249)
CHALK = Paint("#f5efdc", 15, 230)
LAND: Mapping[str, Sequence[Paint]] = {
    "hills": (Paint("#6a8142", 2, 22, ground=True), Paint("#7a904c", 2, 28, ground=True)),
    "mountains": (Paint("#7e6c59", 8, 239, ground=True), Paint("#8b7862", 8, 241, ground=True)),
    "plains": (Paint("#b59e55", 3, 94, ground=True), Paint("#aa944e", 3, 58, ground=True)),
}
"""Two shades of each terrain, so that neighbours differ."""
DARK_LAND: Mapping[str, Sequence[Paint]] = {
    "hills": (Paint("#45602b", 2, 22, ground=True), Paint("#506a32", 2, 58, ground=True)),
    "mountains": (Paint("#5d5143", 8, 239, ground=True), Paint("#675a49", 8, 240, ground=True)),
    "plains": (Paint("#7a6730", 3, 94, ground=True), Paint("#72602c", 3, 94, ground=True)),
}
"""For a small map, whose characters need a darker ground than sprites do."""
DUE = (Paint("#c22f2a", 1, 160), Paint("#6748b8", 5, 61, ground=True))
"""The next scoring, and the one after."""
FLAGS = ("⚑", "⚐")
"""The same, where there is no colour."""
CARD_BACK = (Paint("#7c4c28", 3, 94, ground=True), Paint("#a56c38", 3, 130, ground=True))
GAIN = Paint("#d8f5c0", 15, 194)

SIGNS: Mapping[str, str] = {"villager": "♟", "village": "⌂", "abbot": "†", "fort": "♜"}
MOVED = "✶"
ICONS = Icons({"vp": Icon("★", GOLD, "points?")})

_CROPS = {
    "olive": Paint("#c3d96a", 10, 149)("♠"),
    "wine": Paint("#e6a0f5", 13, 183)("♣"),
    "thyme": Paint("#9fe8d5", 14, 158)("¤"),
    "cheese": Paint("#fff0a8", 15, 229)("∩"),
    "wheat": Paint("#ffd062", 11, 221)("≡"),
}


def crop_sign(crop: str) -> Span:
    return _CROPS.get(crop, CHALK("▪"))


def payouts(paid: Sequence[int]) -> Words:
    """`▲+2 ●+10`, for those who get anything, most first."""
    seats = sorted((seat for seat, points in enumerate(paid) if points), key=lambda seat: -paid[seat])
    return spaced(owner(seat).paint(f"{owner(seat).mark}+{paid[seat]}", True) for seat in seats)
