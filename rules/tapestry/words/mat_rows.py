"""The cells printed on each civilization's mat, and how each stands."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from rules.core.decision import subject
from rules.core.english import joined
from rules.tapestry.box import ids, phrases
from rules.tapestry.box.terms import BASE_TRACKS, TRACKS
from rules.tapestry.box.types import Box
from rules.tapestry.play import powers
from rules.tapestry.play.civilizations import (
    collectors,
    entertainers,
    faefolk,
    historians,
    isolationists,
    leaders,
    merrymakers,
    militants,
    psionics,
    relentless,
    spies,
    tinkerers,
    treasure_hunters,
    urban_planners,
)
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
        return Cell(phrases.benefit(self.box, benefit), state, label, option)

    def rows(self, marked: Standing = "used", unmarked: Standing = "open") -> list[Row]:
        def cell(option: str, benefit: str) -> Cell:
            return self.cell(benefit, marked if option in self.marks else unmarked, option=option)

        return [
            Row(row.title(), [cell(ids.cell(row, at), benefit) for at, benefit in enumerate(cells, 1)])
            for row, cells in self.power.rows.items()
        ]


def _uncovered(sheet: Sheet) -> list[Row]:
    return sheet.rows("paying", "open" if sheet.owner is None else "covered")


def _by_count(sheet: Sheet, reached: int = 0) -> list[Row]:
    """A table that pays by how many there are."""
    return [
        Row(
            row.title(),
            [
                sheet.cell(pays, "here" if at == min(reached, len(cells)) else "open", str(at), ids.cell(row, at))
                for at, pays in enumerate(cells, 1)
            ],
        )
        for row, cells in sheet.power.rows.items()
    ]


def _counted_by(count: Callable[[Position, int], int]) -> Callable[[Sheet], list[Row]]:
    def rows(sheet: Sheet) -> list[Row]:
        return _by_count(
            sheet, 0 if sheet.position is None or sheet.owner is None else count(sheet.position, sheet.owner)
        )

    return rows


def _once_each(label: str, *uses: str) -> Callable[[Sheet], list[Row]]:
    def rows(sheet: Sheet) -> list[Row]:
        return [
            Row(label, [Cell(use.replace("-", " "), state="used" if use in sheet.marks else "open") for use in uses])
        ]

    return rows


def _by_income(sheet: Sheet) -> list[Row]:
    """A cell for each of income turns 2 to 5."""
    era = sheet.position.state.players[sheet.owner].era if sheet.position and sheet.owner is not None else 0
    return [
        Row(
            row.title(),
            [sheet.cell(pays, "used" if at <= era else "open", str(at)) for at, pays in enumerate(cells, 2)],
        )
        for row, cells in sheet.power.rows.items()
    ]


def _stages(sheet: Sheet) -> list[Row]:
    """The Entertainers' cells, each named, with those that it leads to."""
    links, rows = sheet.box.civilizations[subject(sheet.held.power)].links, sheet.rows("here")
    for row in rows:
        for at, cell in enumerate(row.cells):
            name = f"{row.label}{at + 1}"
            onward = "/".join(links.get(name.lower(), ())).upper()
            row.cells[at] = cell._replace(label=name, text=joined(cell.text, onward, by=" → "))
    return rows


_PICTURES: Mapping[type[Script], Callable[[Sheet], list[Row]]] = {
    Script: Sheet.rows,
    collectors.Collectors: _counted_by(lambda at, seat: len(at.state.players[seat].collected)),
    entertainers.Entertainers: _stages,
    faefolk.Faefolk: lambda sheet: sheet.rows("here"),
    historians.Historians: _uncovered,
    isolationists.Isolationists: _counted_by(isolationists.largest_land_mass),
    leaders.Leaders: _once_each("Tracks", *BASE_TRACKS),
    leaders.RevisedLeaders: _once_each("Tracks", *TRACKS),
    merrymakers.RevisedMerrymakers: lambda sheet: sheet.rows("here"),
    militants.Militants: _uncovered,
    psionics.Psionics: _by_income,
    relentless.Relentless: lambda sheet: _by_count(sheet, len(sheet.marks)),
    spies.Spies: _once_each("Copy", *spies.Spies.MARK.split("|")),
    tinkerers.Tinkerers: _once_each("Tinker", *tinkerers.USES),
    treasure_hunters.TreasureHunters: _once_each("Treasures", *treasure_hunters.TreasureHunters.GIVES),
    urban_planners.UrbanPlanners: _counted_by(
        lambda at, seat: urban_planners.largest_group(at.box, at.state.players[seat])
    ),
}


def of(sheet: Sheet) -> list[Row]:
    kinds = powers.script_type(sheet.box, sheet.held.power).__mro__
    return next(_PICTURES[kind] for kind in kinds if kind in _PICTURES)(sheet)
