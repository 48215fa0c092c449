"""The cells printed on each civilization's mat, and how each stands."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from rules.tapestry.box import ids, phrases
from rules.tapestry.box.types import Box
from rules.tapestry.play import powers
from rules.tapestry.play.civilizations import entertainers, historians, militants
from rules.tapestry.play.script import Script
from rules.tapestry.state import Held, Position

Standing: TypeAlias = Literal["open", "here", "paying", "covered", "used"]
STATES: dict[Standing, str] = {
    "open": "open",
    "here": "you are here",
    "paying": "working",
    "covered": "covered",
    "used": "used",
}


class Cell(NamedTuple):
    text: str
    """What it gives, in words."""
    benefit: str = ""
    """The same in the components' language, where that can say it."""
    state: Standing = "open"
    label: str = ""
    option: str = ""
    """The option that picks it, when its civilization asks."""


class Row(NamedTuple):
    label: str
    cells: list[Cell]


class Sheet:
    """One mat, on a table or in the box."""

    def __init__(self, box: Box, held: Held, position: Position | None = None, owner: int | None = None) -> None:
        self.box, self.held, self.position, self.owner = box, held, position, owner
        self.power, self.marks = box.powers[held.power], held.marks

    def cell(self, benefit: str, state: Standing = "open", label: str = "", option: str = "") -> Cell:
        return Cell(phrases.benefit(self.box, benefit), benefit, state, label, option)

    def rows(self, marked: Standing = "used", unmarked: Standing = "open") -> list[Row]:
        def cell(option: str, benefit: str) -> Cell:
            return self.cell(benefit, marked if option in self.marks else unmarked, option=option)

        return [
            Row(row.title(), [cell(ids.cell(row, at), benefit) for at, benefit in enumerate(cells, 1)])
            for row, cells in self.power.rows.items()
        ]


def _uncovered(sheet: Sheet) -> list[Row]:
    return sheet.rows("paying", "open" if sheet.owner is None else "covered")


_PICTURES: Mapping[type[Script], Callable[[Sheet], list[Row]]] = {
    Script: Sheet.rows,
    entertainers.Entertainers: lambda sheet: sheet.rows("here"),
    historians.Historians: _uncovered,
    militants.Militants: _uncovered,
}


def of(sheet: Sheet) -> list[Row]:
    kinds = powers.script_type(sheet.box, sheet.held.power).__mro__
    return next(_PICTURES[kind] for kind in kinds if kind in _PICTURES)(sheet)
