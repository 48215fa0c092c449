"""The colours and signs of Hara's things on the sheets."""

from typing import TypeAlias

from rich.text import Text

from rules.hara.box.types import Box
from rules.hara.state import Figure, State
from rules.hara.words.readiness import Verdict
from screens.hara.style import HaraScene
from screens.palette import BLUE, FAINT, GOLD, GREEN, ORANGE, PLAYER_COLOURS, PURPLE, RED, TEAL
from screens.widgets.panel import Panel

HaraPanel: TypeAlias = Panel[State, Box]

ENERGY = {"red": RED, "blue": BLUE, "green": GREEN, "gold": GOLD}
WORDS = {
    **{rf"\b(\d+ )?{colour.title()}\b": ink for colour, ink in ENERGY.items()},
    r"\bDoom\b|\bDark Rifts?": PURPLE,
    r"\b(take|ambushed for) \d+( if you end here)?|\(defeat!\)|landing here defeats you|\bdefeated\b": RED,
    r"\b(hits|drops) \w+ for \d+|(which )?defeats you( \(\d in 6\))?": RED,
    r"\bsafe\b|\bno damage\b|\bdefeats it\b": GREEN,
}
_VERDICTS = {
    "useful": ("Playable", GREEN),
    "misses": ("Playable, but nothing to hit", GOLD),
    "idle": ("Playable, but does nothing", ORANGE),
    "barred": ("Cannot be played", RED),
}


def verdict_word(verdict: Verdict) -> Text:
    said, colour = _VERDICTS[verdict.kind]
    return Text(said, f"bold {colour}")


def sign(scene: HaraScene, figure: Figure) -> Text:
    """A companion has its owner's colour, and a Corrupted is purple unless it is on the shown player's side."""
    letters = scene.box.kinds[figure.kind].sign
    if figure.owner is not None:
        return Text(letters, f"bold {PLAYER_COLOURS[figure.owner]}")
    if figure.role in ("corrupted", "rival"):
        return Text(letters, f"bold reverse {TEAL if figure.side == scene.state.players[scene.seat].side else PURPLE}")
    return Text(letters, f"bold {TEAL if figure.role == 'station' else '#e6b3ff'}")


def bar(value: int, top: int, colour: str, *, cells: int = 10, notch: int = 0) -> Text:
    """A track, squeezed into so many cells if it is longer. The `notch` marks a threshold still ahead."""
    cells = min(cells, top)
    filled = -(-min(value, top) * cells // top)
    rest = ("◇" if cell == -(-notch * cells // top) else "·" for cell in range(filled + 1, cells + 1))
    return Text.assemble(("■" * filled, colour), ("".join(rest), FAINT))
