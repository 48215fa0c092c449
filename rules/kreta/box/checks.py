"""Mistakes in an owner's component files that their types cannot catch."""

import re

from rules.core.errors import quoted, require
from rules.kreta.box.types import (
    FACE_UP,
    FORT_WIDTH,
    HARBOUR_WIDTH,
    LABEL_SIZES,
    MAX_SEATS,
    SEA,
    TERRAINS,
    Box,
    Cell,
    Drawing,
)


def check_box(box: Box) -> None:
    for terrain in TERRAINS:
        require(terrain in box.figures.points, f"figures.toml > points: the field {terrain!r} is missing.")
        tiles = sum(crop.tiles for crop in box.crops.values() if crop.terrain == terrain)
        needed = sum(province.terrain == terrain for province in box.provinces.values())
        require(tiles >= needed, f"crops.toml: {needed} provinces are {terrain}, but only {tiles} tiles are.")
    _check_provinces(box)
    _check_forts(box)
    _check_drawing(box, "small", box.drawings.small)
    _check_drawing(box, "large", box.drawings.large)


def _check_provinces(box: Box) -> None:
    for name, province in box.provinces.items():
        require(re.fullmatch(r"[\w-]+", name), f"provinces.toml: {quoted(name)} must be letters, digits and hyphens.")
        where = f"provinces.toml > {name} > neighbours"
        require(name not in province.neighbours, f"{where}: a province cannot border itself.")
        require(len(set(province.neighbours)) == len(province.neighbours), f"{where}: one is listed twice.")
        for other in province.neighbours:
            require(name in box.provinces[other].neighbours, f"{where}: {quoted(other)} does not list it in return.")
    first = next(iter(box.provinces))
    for name in box.provinces:
        require(name in box.routes[first], f"provinces.toml > {name} > neighbours: no way leads here from {first}.")


def _check_forts(box: Box) -> None:
    for fort, touched in box.forts.items():
        require(re.fullmatch(r"[1-9][0-9]?", fort), f"forts.toml: {quoted(fort)} must be a number from 1 to 99.")
        require(len(set(touched)) == len(touched), f"forts.toml > {fort}: a province is listed twice.")
    # Enough that no card put under the pile can come up again.
    scorings = box.figures.scorings
    needed = scorings + (scorings - FACE_UP) + MAX_SEATS
    require(len(box.forts) >= needed, f"forts.toml: {scorings} scorings need at least {needed} fort cards.")


def _check_drawing(box: Box, size: str, drawing: Drawing) -> None:
    where, rows = f"drawings.toml > {size}", drawing.rows
    letters = {outline.letter for outline in drawing.provinces.values()}
    require(len(letters) == len(drawing.provinces), f"{where} > provinces: two provinces have the same letter.")
    for number, row in enumerate(rows, 1):
        require(len(row) == len(rows[0]), f"{where} > rows > item {number}: it is not as long as the first row.")
        strays = "".join(sorted(set(row) - letters - {SEA}))
        require(not strays, f"{where} > rows > item {number}: no province has the letter {quoted(strays[:1])}.")
    taken: set[Cell] = set()

    def claim(field: str, corner: Cell, height: int, width: int) -> set[str]:
        """Reserves a box, and gives the letters under it."""
        top, left = corner
        require(top + height <= len(rows) and left + width <= len(rows[0]), f"{where} > {field}: it is off the map.")
        cells = {(y, x) for y in range(top, top + height) for x in range(left, left + width)}
        require(taken.isdisjoint(cells), f"{where} > {field}: it overlaps another label or marker.")
        taken.update(cells)
        return {rows[y][x] for y, x in cells}

    height, width = LABEL_SIZES[size]
    for name, province in box.provinces.items():
        require(name in drawing.provinces, f"{where} > provinces: {name!r} is missing.")
        outline, field = drawing.provinces[name], f"provinces > {name}"
        inside = claim(f"{field} > label", outline.label, height, width) == {outline.letter}
        require(inside, f"{where} > {field} > label: it needs {height} rows of {width} cells inside the province.")
        if province.harbour:
            require(outline.harbour, f"{where} > {field}: the field 'harbour' is missing.")
            claim(f"{field} > harbour", outline.harbour or (0, 0), 1, HARBOUR_WIDTH)
    for fort in box.forts:
        require(fort in drawing.forts, f"{where} > forts: {fort!r} is missing.")
        claim(f"forts > {fort}", drawing.forts[fort], 1, FORT_WIDTH)
    notes = {"cards": drawing.cards, "forecast": drawing.forecast, "key": drawing.key, "caption": drawing.caption.at}
    for field, corner in notes.items():
        require(claim(field, corner, 1, 1) == {SEA}, f"{where} > {field}: it must be at sea.")
