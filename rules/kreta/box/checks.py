"""Mistakes in an owner's component files that their types cannot catch."""

import re
from collections.abc import Iterator

from rules.core.errors import quoted
from rules.kreta.box.types import (
    DRAWN_LABELS,
    FACE_UP,
    FORT_WIDTH,
    HARBOUR_WIDTH,
    MAX_SEATS,
    SEA,
    TERRAINS,
    Box,
    Cell,
    Drawing,
)


def mistakes(box: Box) -> Iterator[str]:
    yield from _in_terrains(box)
    yield from _in_provinces(box)
    yield from _in_forts(box)
    for size, drawing in box.drawings.by_size.items():
        # Nothing can be looked up in rows that are ragged.
        found = list(_in_rows(drawing)) or _in_positions(box, drawing, DRAWN_LABELS[size])
        yield from (f"drawings.toml > {size} > {mistake}" for mistake in found)


def _in_terrains(box: Box) -> Iterator[str]:
    for terrain in TERRAINS:
        if terrain not in box.figures.points:
            yield f"figures.toml > points: the field {terrain!r} is missing."
        tiles = sum(crop.tiles for crop in box.crops.values() if crop.terrain == terrain)
        needed = sum(province.terrain == terrain for province in box.provinces.values())
        if tiles < needed:
            yield f"crops.toml: {needed} provinces are {terrain}, but only {tiles} tiles are."


def _in_provinces(box: Box) -> Iterator[str]:
    mainland = max(box.routes.values(), key=len)
    for name, province in box.provinces.items():
        where = f"provinces.toml > {name} > neighbours"
        if not re.fullmatch(r"[\w-]+", name):
            yield f"provinces.toml: {quoted(name)} must be letters, digits and hyphens."
            continue
        if name in province.neighbours:
            yield f"{where}: a province cannot border itself."
        if len(set(province.neighbours)) < len(province.neighbours):
            yield f"{where}: one is listed twice."
        if name not in mainland:
            yield f"{where}: no way leads here from {quoted(next(iter(mainland)))}."


def _in_forts(box: Box) -> Iterator[str]:
    for fort, touched in box.forts.items():
        if not re.fullmatch(r"[1-9][0-9]?", fort):
            yield f"forts.toml: {quoted(fort)} must be a number from 1 to 99."
        elif len(set(touched)) < len(touched):
            yield f"forts.toml > {fort}: a province is listed twice."
    # Enough that no card put under the pile can come up again.
    scorings = box.figures.scorings
    needed = scorings + (scorings - FACE_UP) + MAX_SEATS
    if len(box.forts) < needed:
        yield f"forts.toml: {scorings} scorings need at least {needed} fort cards."


def _in_rows(drawing: Drawing) -> Iterator[str]:
    letters = {outline.letter for outline in drawing.provinces.values()}
    if len(letters) < len(drawing.provinces):
        yield "provinces: two provinces have the same letter."
    for number, row in enumerate(drawing.rows, 1):
        if len(row) != len(drawing.rows[0]):
            yield f"rows > item {number}: it is not as long as the first row."
        if strays := set(row) - letters - {SEA}:
            yield f"rows > item {number}: no province has the letter {quoted(min(strays))}."


def _in_positions(box: Box, drawing: Drawing, label: Cell) -> Iterator[str]:
    rows, taken = drawing.rows, set[Cell]()

    def claim(field: str, corner: Cell, height: int, width: int, letter: str = "") -> Iterator[str]:
        top, left = corner
        cells = {(y, x) for y in range(top, top + height) for x in range(left, left + width)}
        if top + height > len(rows) or left + width > len(rows[0]):
            yield f"{field}: it is off the map."
        elif not taken.isdisjoint(cells):
            yield f"{field}: it overlaps another label or marker."
        elif letter and any(rows[y][x] != letter for y, x in cells):
            yield f"{field}: it needs {height} rows of {width} cells inside the province."
        else:
            taken.update(cells)

    for name, province in box.provinces.items():
        if (outline := drawing.provinces.get(name)) is None:
            yield f"provinces: {name!r} is missing."
            continue
        yield from claim(f"provinces > {name} > label", outline.label, *label, outline.letter)
        if province.harbour and outline.harbour:
            yield from claim(f"provinces > {name} > harbour", outline.harbour, 1, HARBOUR_WIDTH)
        elif province.harbour:
            yield f"provinces > {name}: the field 'harbour' is missing."
    for fort in box.forts:
        if fort in drawing.forts:
            yield from claim(f"forts > {fort}", drawing.forts[fort], 1, FORT_WIDTH)
        else:
            yield f"forts: {fort!r} is missing."
