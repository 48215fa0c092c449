"""Dice."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from rules.core.position import B, S
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene
from screens.widgets.text import fit, flow, placed, side_by_side

_FACE = "#14161b on #e8e4d8"
_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def die(face: int | str, *, colour: bool = True, style: str = _FACE) -> list[Text]:
    """Three rows of seven cells: pips for 1 to 6, else the face's own few characters."""
    rows = (
        _PIPS[face]
        if isinstance(face, int) and face in _PIPS
        else ("     ", fit(str(face), 5, "center").plain, "     ")
    )
    return [Text(f" {row} ", style) if colour else Text(f"│{row}│") for row in rows]


def small_die(face: int | str, *, colour: bool = True, style: str = _FACE) -> Text:
    return Text(f" {face} " if colour else f"[{face}]", f"bold {style}" if colour else "bold")


class Die(NamedTuple):
    face: int | str
    caption: Text | str = ""
    """What lies on it, or what it gives."""
    style: str = _FACE


class Roll(NamedTuple):
    owner: Text | str
    dice: Sequence[Die]
    place: str = ""


def roll_lines(rolls: Sequence[Roll], width: int, height: int, *, colour: bool = True) -> list[Text]:
    """Dice with pips where there is room for them, and else a line for each roll."""
    blocks = []
    for roll in rolls:
        faces = [[*die(each.face, colour=colour, style=each.style), Text.assemble(each.caption)] for each in roll.dice]
        block = [*filter(None, [Text.assemble(roll.owner)]), *side_by_side(faces)]
        blocks.append([placed(line, roll.place) if roll.place else line for line in block])
    for across in range(len(blocks), 0, -1):
        bands = (side_by_side(blocks[at : at + across], gap=3) for at in range(0, len(blocks), across))
        lines = [line for band in bands for line in band if line.plain.strip() or line.spans]
        if len(lines) <= height and all(line.cell_len <= width for line in lines):
            return lines
    items = []
    for roll in rolls:
        small = (Text.assemble(small_die(d.face, colour=colour, style=d.style), " ", d.caption) for d in roll.dice)
        line = Text(" ").join([*filter(None, [Text.assemble(roll.owner)]), *small])
        items.append(placed(line, roll.place) if roll.place else line)
    return items if len(items) <= height else flow(items, width)


class Dice(Panel[S, B]):
    TITLE = "Dice"

    def rolls(self, scene: Scene[S, B]) -> Sequence[Roll]:
        raise NotImplementedError

    def draw(self, scene: Scene[S, B], width: int, height: int) -> list[Text]:
        return roll_lines(self.rolls(scene), width, height, colour=scene.look.colour)
