"""Tapestry's paints, icons and pictures."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias

from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.box.types import Box
from rules.tapestry.state import State
from screens.canvas.paint import BLACK, BLUE, GOLD, GREEN, INK, MUTED, ORANGE, PURPLE, RED, TEAL, Paint, Span, mix
from screens.canvas.sprites import Sprites
from screens.canvas.words import GLUE, Words, say
from screens.widgets.icons import Icon, Icons
from screens.widgets.scene import Scene

TapestryScene: TypeAlias = Scene[State, Box]
ART = Sprites(Path(__file__).with_name("art.txt"))

STEEL = Paint("#c3cde0", 15, 252, light="#66748f")
LEATHER = Paint("#33291f", 0, 235, light="#e6d9bc", ground=True)
"""A player's mats."""
POCKET = Paint("#4d3f2f", 0, 238, light="#f7efd9", ground=True)
"""A space on one."""
OCEAN = Paint("#0e1a2a", 0, 233, light="#dbe6ee", ground=True)
NIGHT = Paint("#262046", 0, 17, ground=True)
CHARM = Paint("#f07ac8", 13, 212)
VELVET = Paint("#55204f", 5, 53, ground=True)
"""The ground of a charm."""
RUIN = Paint("#521a18", 1, 52, ground=True)
"""The ground under a kaiju."""

TRACKS: Mapping[str, Paint] = {
    "exploration": BLUE,
    "science": GREEN,
    "technology": GOLD,
    "military": RED,
    "arts": PURPLE,
}
SPACES: Mapping[str, Paint] = {
    "exploration": Paint("#2c4470", 0, 17, light="#b9cdf0", ground=True),
    "science": Paint("#2b5140", 0, 22, light="#b8dcb4", ground=True),
    "technology": Paint("#554d34", 0, 58, light="#efdc9e", ground=True),
    "military": Paint("#58313b", 0, 52, light="#eeb8ac", ground=True),
    "arts": Paint("#453c68", 0, 53, light="#d3c0ea", ground=True),
}
PASSED: Mapping[str, Paint] = {
    "exploration": Paint("#3a5e9c", 4, 25, light="#9cb8e8", ground=True),
    "science": Paint("#38694a", 2, 28, light="#9dcc98", ground=True),
    "technology": Paint("#776636", 3, 136, light="#e5cb78", ground=True),
    "military": Paint("#833c42", 1, 124, light="#e69e8f", ground=True),
    "arts": Paint("#614d90", 5, 97, light="#c2a9e3", ground=True),
}
"""Of the spaces that the reader has left behind."""
RESOURCES: Mapping[str, Paint] = {"coin": GOLD, "worker": STEEL, "food": ORANGE, "culture": RED}
ROWS: Mapping[str, Paint] = dict(zip(BUILDINGS, RESOURCES.values(), strict=True))
DEEDS = {
    "any": Icon("◊", INK, r"any \d+(?: resources?)?"),
    "space-tile": Icon("☾", PURPLE, "space tiles?"),
    "explore": Icon("☼", BLUE, "explor(?:e|ation)"),
    "research": Icon("⚄", GREEN, "research|science"),
    "invent": Icon("✦", GOLD, "invent|technology|tech(?: cards?)?"),
    "conquer": Icon("†", RED, "conquer|military"),
    "create": Icon("✎", PURPLE, "create|arts"),
    "broadcast": Icon("▣", PURPLE, "(?<=your )masterpieces|(?<=\\d )masterpieces"),
    "inspire": Icon("✶", PURPLE, "inspire"),
    "upgrade": Icon("↑", GOLD, "upgrade"),
    "advance": Icon("»", INK, "advance(?= on)"),
    "regress": Icon("«", INK, "go back"),
    "repeat": Icon("↺", INK, "repeat|restart"),
    "territory": Icon("⚑", TEAL, "territory(?! tile)"),
    "score-city": Icon("▦", TEAL, "score your city"),
    "civilization": Icon("§", TEAL, "another civilization"),
    "circle": Icon("○", GOLD, "circle"),
    "square": Icon("□", GOLD, "square"),
    "charm": Icon("❖", CHARM, "charms?"),
    "cloud": Icon("≋", STEEL, "clouds"),
    "market-row": Icon("≡", GOLD, "row (?:of your city )?with a market"),
    "unbuilt": Icon("⌂", MUTED, "building left on your income rows"),
    "building": Icon("⌂", TEAL, "(?:income )?building"),
    **{name: Icon("⌂", paint, name) for name, paint in ROWS.items()},
}
"""The icons that stand for something to do or to count, and not for an amount."""
_DEED = re.compile(rf"\b(?:{'|'.join(f'({icon.word})' for icon in DEEDS.values())})\b")


@cache
def shaded(paint: Paint, share: float) -> Paint:
    """A little darker, but the same among 256 colours, whose steps are too coarse for that."""
    darker = mix(paint, BLACK, share)
    return Paint(darker.dark.hex, paint.of_16, paint.number("256", False), light=darker.light.hex, ground=paint.ground)


class _Icons(Icons):
    def spelt(self, text: str) -> Words:
        """Deeds get their icons too, so that the detail line teaches what the tracks show."""
        return say(*(span if span.paint else _with_deeds(span.text) for span in super().spelt(text)))


@lru_cache(512)
def _with_deeds(text: str) -> Words:
    parts, at = list[str | Span](), 0
    for found in _DEED.finditer(text):
        icon = list(DEEDS.values())[(found.lastindex or 1) - 1]
        parts += [text[at : found.start()], icon.paint(f"{icon.glyph}{GLUE}{found[0]}")]
        at = found.end()
    return say(*parts, text[at:])


ICONS = _Icons(
    {
        "vp": Icon("★", GOLD, "VP"),
        "coin": Icon("◎", GOLD, "coins?"),
        "worker": Icon("♟", STEEL, "workers?"),
        "food": Icon("♣", ORANGE, "food"),
        "culture": Icon("♪", RED, "culture"),
        "tile": Icon("◈", BLUE, "tiles?"),
        "tapestry": Icon("▯", PURPLE, "tapestry(?: cards?)?|tapestries"),
    }
)
