"""What a civilization's mat, or a lasting card, shows."""

from collections.abc import Container
from typing import NamedTuple

from rules.core.english import joined, listed
from rules.tapestry.box import ids, names, phrases
from rules.tapestry.box.types import Box, TapestryCard
from rules.tapestry.play import powers, seats, territory
from rules.tapestry.play.civilizations.collectors import Collectors
from rules.tapestry.play.civilizations.mystics import CATEGORIES
from rules.tapestry.state import Held, Player, Position


class MatCell(NamedTuple):
    text: str
    marked: bool


def rows(box: Box, power: str, marks: Container[str] = ()) -> dict[str, list[MatCell]]:
    return {
        row: [MatCell(phrases.benefit(box, cell), ids.cell(row, at) in marks) for at, cell in enumerate(cells, 1)]
        for row, cells in box.powers[power].rows.items()
    }


def row_lines(box: Box, power: str, marks: Container[str] = ()) -> list[str]:
    return [
        f"{row.title()}: " + " | ".join(f"[x] {cell.text}" if cell.marked else cell.text for cell in cells)
        for row, cells in rows(box, power, marks).items()
    ]


def _mark(position: Position, mark: str) -> str:
    kind, name = ids.read(thing := ids.marked_thing(mark))
    if kind == "player":
        return seats.name(position, int(name))
    if kind == "hex":
        return territory.layout(position).names.get(name, name)
    if kind in ("predict", "reached"):
        what, number = ids.read_prediction(mark)
        return joined(f"{number} {CATEGORIES[what][0]}", kind == "reached" and "(reached)", by=" ")
    return names.title(position.box, thing) if name else mark


def notes(position: Position, player: Player, held: Held) -> list[str]:
    """What lies on a mat or card, apart from the cells of its rows."""
    box, power = position.box, position.box.powers[held.power]
    script, lines = powers.script_type(box, held.power), []
    if marks := [mark for mark in held.marks if ids.kind(mark) != "cell"]:
        counted_only = ids.kind(marks[0]) in ("token", "district")
        shown = len(marks) if counted_only else ", ".join(_mark(position, mark) for mark in marks)
        left = ids.kind(marks[0]) == "hex" and f"({power.uses - len(marks)} left)"
        lines.append(joined(f"{script.MARKS}: {shown}", left, by=" "))
    if held.pieces:
        lines.append(f"Holds {listed(names.piece(box, piece) for piece in held.pieces)}")
    if player.collected and script is Collectors:
        lines.append(f"Collected: {', '.join(player.collected)}")
    return lines


def site_lines(box: Box, power: str, marks: Container[str] = ()) -> list[str]:
    """A card's plots by number, with # for those covered."""
    card, numbers = box.powers[power], iter(range(1, 99))
    site = card.site if isinstance(card, TapestryCard) and card.site else ()

    def plot(number: int) -> str:
        return "[#]" if ids.cell("cells", number) in marks else f"[{number}]"

    return ["".join(plot(next(numbers)) if mark == "X" else " · " for mark in row) for row in site]
