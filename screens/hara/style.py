"""Hara's paints, icons and pictures: six bright Worlds adrift in a violet night."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeAlias

from rules.hara.box.types import Box, Monster
from rules.hara.state import State
from screens.canvas.cells import Look
from screens.canvas.paint import BLUE, GOLD, GREEN, ORANGE, PURPLE, RED, TEAL, WHITE, Paint, mix
from screens.canvas.sprites import Sprites
from screens.widgets.icons import Icon, Icons
from screens.widgets.scene import Scene

HaraScene: TypeAlias = Scene[State, Box]
ART = Sprites(Path(__file__).with_name("art.txt"))
PORTRAITS = Sprites(Path(__file__).with_name("portraits.txt"))

NIGHT = Paint("#120f1f", 0, 233, light="#efe9f3", ground=True)
DAWN = Paint("#0e1524", 0, 233, light="#dcebf7", ground=True)
DUSK = Paint("#140a20", 0, 233, light="#eadcf0", ground=True)
MAT = Paint("#241f38", 0, 235, light="#ddd5e6", ground=True)
SHADOW = Paint("#0c0a14", 0, 232, ground=True)
"""Dark in either theme, as the map is."""
VOID = Paint("#3d0f52", 5, 53, ground=True)
MENACE = Paint("#a318c9", 5, 128)
"""Behind the figures of a hostile Corrupted."""
CORRUPTION = Paint("#ff5fc0", 13, 205)
BLOOD = Paint("#c4211b", 1, 160, ground=True)
STAIN = Paint("#7c1d22", 1, 88, ground=True)
"""Behind the damage for stopping on a space."""
HEART = Paint("#ff8f9a", 9, 210)
WARNING = Paint("#ffd2c8", 15, 224)
STEEL = Paint("#e9e4f2", 15, 255)
SURE = Paint("#1f8f43", 2, 28, ground=True)
"""Behind the Health of a Monster that the cards in hand can defeat."""
GOAL = Paint("#4ff5df", 14, 87)

ENERGY: Mapping[str, Paint] = {"red": RED, "blue": BLUE, "green": GREEN, "gold": GOLD}
ICONS = Icons(
    {
        "health": Icon("♥", HEART, "Health"),
        "spirit": Icon("✦", PURPLE, "Spirit"),
        "red": Icon("♦", RED, "Red"),
        "blue": Icon("♠", BLUE, "Blue"),
        "green": Icon("♣", GREEN, "Green"),
        "gold": Icon("◎", GOLD, "Gold"),
        "shield": Icon("▣", TEAL, "Shield"),
        "might": Icon("↯", ORANGE, "Might"),
        "dreamstone": Icon("◇", TEAL, "Dreamstones?"),
    }
)
BLOW, FLAG, NEW_CARD = "†", "⚑", "▯"
CROWD = 4
"""With more players than this, the board spares words."""
_HIDES = {
    "red": Paint("#ff8672", 9, 209),
    "blue": Paint("#8fc0ff", 14, 111),
    "green": Paint("#9bea86", 10, 120),
    "gold": Paint("#ead3a2", 15, 223),
}


def is_crowded(scene: HaraScene) -> bool:
    """Whether a small window has so many players that it must spare words."""
    return not scene.roomy and len(scene.state.players) > CROWD


def tick(look: Look) -> str:
    """In ASCII a tick would have the same stand-in as a heart."""
    return "*" if look.ascii else "✓"


@cache
def _kinds() -> dict[str, str]:
    kinds = tomllib.loads(Path(__file__).with_name("kinds.toml").read_text("utf-8"))
    return {monster: kind for kind, monsters in kinds.items() for monster in monsters}


def figure_of(monster: str) -> str:
    return _kinds().get(monster, "plain")


def glow(colour: str) -> Paint:
    """An energy's colour, bright enough for any World."""
    return _HIDES.get(colour) or mix(STEEL, WHITE, 0.5)


def hide_of(monster: Monster) -> Paint:
    """The colour of the energy that it pays."""
    return glow(next((what for what in monster.reward if what in _HIDES), ""))
