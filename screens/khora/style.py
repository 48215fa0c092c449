"""Khôra's paints, icons and pictures: marble and terracotta on an Aegean night."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

from rules.khora.box.terms import COLOURS, Colour
from rules.khora.box.types import Box
from rules.khora.state import State
from screens.canvas.paint import BLUE, GOLD, GREEN, ORANGE, PURPLE, RED, TEAL, Paint
from screens.canvas.sprites import Sprites
from screens.canvas.words import Words, say
from screens.widgets.icons import Icon, Icons
from screens.widgets.scene import Scene

KhoraScene: TypeAlias = Scene[State, Box]
ART = Sprites(Path(__file__).with_name("art.txt"))

CLAY = Paint("#c8713a", 3, 173, ground=True)
FIRED = Paint("#ec9450", 11, 215, ground=True)
"""The clay of the lit tile."""
GLAZE = Paint("#4a2414", 0, 52, ground=True)
SLIP = Paint("#f3d3a0", 11, 223)
WINE = Paint("#8a2a22", 1, 88)
SKY = Paint("#4f86b8", 6, 67, light="#9cc8ec", ground=True)
HAZE = Paint("#86b0cf", 6, 110, light="#c4e0f4", ground=True)
MEADOW = Paint("#4a7338", 2, 64, ground=True)
SAND = Paint("#d9c9a3", 15, 187)

KNOWLEDGE: Mapping[str, Paint] = {"red": RED, "blue": BLUE, "green": GREEN}
SUITS: Mapping[str, str] = {"red": "♦", "blue": "♠", "green": "♣"}
MAJOR = "❖"
LEVELS: Mapping[str, Paint] = {"economy": GOLD, "culture": PURPLE, "military": RED}
KINDS = {"immediate": GOLD, "ongoing": PURPLE, "end-game": RED}
ICONS = Icons(
    {
        "drachmas": Icon("◎", GOLD, "drachmas?"),
        "vp": Icon("★", GOLD, "VP"),
        "philosophy": Icon("§", TEAL, "Philosophy(?! action)"),
        "citizens": Icon("♟", SAND, "Citizens?"),
        "troops": Icon("†", ORANGE, "Troops?"),
        "tax": Icon("¤", GOLD, "Tax(?! phase)"),
        "glory": Icon("✦", PURPLE, "Glory"),
        "dice": Icon("⚄", SAND, "die|dice"),
        **{f"{c}-major": Icon(SUITS[c] + MAJOR, KNOWLEDGE[c], f"{c} majors?") for c in COLOURS},
        **{f"{c}-minor": Icon(SUITS[c], KNOWLEDGE[c], f"{c}(?: minors?| tokens?)?") for c in COLOURS},
        "hand": Icon("▯", SAND, "cards? in hand"),
    }
)


def suits(counts: Mapping[Colour, int]) -> Words:
    """One sign for each Knowledge token, or a count where there are many."""
    held = ((colour, counts.get(colour, 0)) for colour in COLOURS)
    return say(*(KNOWLEDGE[c](SUITS[c] * n if n < 4 else f"{n}{SUITS[c]}", True) for c, n in held if n))
