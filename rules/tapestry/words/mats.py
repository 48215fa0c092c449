"""What a civilization's mat, or a lasting card, shows."""

from collections.abc import Container
from typing import NamedTuple

from rules.core.english import listed
from rules.tapestry.box import names, phrases
from rules.tapestry.box.types import Box, TapestryCard
from rules.tapestry.play import powers, seats
from rules.tapestry.play.civilizations.mystics import CATEGORIES
from rules.tapestry.play.powers import Script
from rules.tapestry.state import Held, Player, Position


class MatCell(NamedTuple):
    text: str
    marked: bool


def rows(box: Box, power: str, marks: Container[str] = ()) -> dict[str, list[MatCell]]:
    return {
        row: [MatCell(phrases.benefit(box, cell), f"cell:{row}:{at}" in marks) for at, cell in enumerate(cells, 1)]
        for row, cells in box.powers[power].rows.items()
    }


def row_lines(box: Box, power: str, marks: Container[str] = ()) -> list[str]:
    return [
        f"{row.title()}: " + " | ".join(f"[x] {cell.text}" if cell.marked else cell.text for cell in cells)
        for row, cells in rows(box, power, marks).items()
    ]


def _mark(position: Position, mark: str) -> str:
    kind, _, name = mark.partition("/")[0].partition(":")
    if kind == "player":
        return seats.name(position, int(name))
    if kind in ("predict", "reached"):
        what, _, number = name.partition(":")
        return f"{number} {CATEGORIES[what][0]}" + " (reached)" * (kind == "reached")
    return names.title(position.box, f"{kind}:{name}") if name else mark


def notes(position: Position, player: Player, held: Held) -> list[str]:
    """All but the cells of its rows."""
    box, power = position.box, position.box.powers[held.power]
    label, lines = powers.SCRIPTS.get(power.script, Script).MARKS, []
    marks = [mark for mark in held.marks if not mark.startswith("cell:")]
    if marks and marks[0].startswith(("hex:", "token", "district:")):
        lines.append(f"{label}: {len(marks)}" + f" of {power.uses}" * bool(power.uses))
    elif marks:
        lines.append(f"{label}: {', '.join(_mark(position, mark) for mark in marks)}")
    if held.pieces:
        lines.append(f"Holds {listed(names.piece(box, piece) for piece in held.pieces)}")
    if player.collected and power.script == "collectors":
        lines.append(f"Collected: {', '.join(player.collected)}")
    return lines


def site_lines(box: Box, power: str, marks: Container[str] = ()) -> list[str]:
    """A card's plots by number, with # for those covered."""
    card, numbers = box.powers[power], iter(range(1, 99))
    site = card.site if isinstance(card, TapestryCard) and card.site else ()

    def plot(number: int) -> str:
        return "[#]" if f"cell:cells:{number}" in marks else f"[{number}]"

    return ["".join(plot(next(numbers)) if mark == "X" else " · " for mark in row) for row in site]
