"""The island in plain text, and what to tell an owner about how it is drawn."""

from collections.abc import Iterator

from rules.kreta.box.island.atlas import Atlas
from rules.kreta.box.island.chart import Chart, Link
from rules.kreta.box.types import Box

PRINTED_SIZE = 24, 78
"""Rows and columns: narrow enough that no terminal folds it."""


def link_words(box: Box, link: Link) -> str:
    if link.fort:
        return f"fort space {link.fort} touches {box.provinces[link.province]}"
    return f"{box.provinces[link.province]} borders {box.provinces[link.neighbour]}"


def warnings(box: Box) -> Iterator[str]:
    """Where the map on the screen would differ from the one that the rules use."""
    atlas = Atlas(box)
    for size, chart in atlas.drawn.items():
        for link in chart.links():
            yield f"drawings.toml > {size}: {link_words(box, link)} in {_file(link)}, but not in the drawing."
        for link in chart.false_links():
            yield f"drawings.toml > {size}: {link_words(box, link)} in the drawing, but not in {_file(link)}."
    for link in () if atlas.drawn else atlas.chart(*PRINTED_SIZE).links():
        where = f"{_file(link)} > {link.fort or link.province}"
        yield f"{where}: {link_words(box, link)}, which could not be drawn. The map marks it as a link."


def _file(link: Link) -> str:
    return "forts.toml" if link.fort else "provinces.toml"


def printed(box: Box) -> list[str]:
    chart = Atlas(box).chart(*PRINTED_SIZE)
    key = "A number is a fort space, and (H) a harbour."
    return [*outline(chart), key, *(f"Not drawn: {link_words(box, link)}." for link in chart.links())]


def outline(chart: Chart) -> list[str]:
    land, box = chart.land, chart.box

    def glyph(y: int, x: int) -> str:
        if land.at(y, x) != land.at(y, x - 1):
            return "|"
        if land.at(y, x) != land.at(y + 1, x):
            return "_"
        return "~" if not land.at(y, x) and (x + 2 * y) % 4 == 0 else " "

    grid = {y: [glyph(y, x) for x in range(land.width + 1)] for y in range(-1, land.height)}
    for at, text in (
        *((at, fort.rjust(2)) for fort, at in chart.forts.items()),
        *((at, "(H)") for at in chart.harbours.values()),
    ):
        grid[at[0]][at[1] : at[1] + len(text)] = text
    height, width = chart.label_size
    for name, (top, left) in chart.labels.items():
        province = box.provinces[name]
        for y, text in enumerate((province.name, province.terrain), top + (height > 3)):
            start, end = left, left + width
            while end - start < len(text) and land.at(y, end) == name and grid[y][end] in " _":
                end += 1
            while end - start < len(text) and land.at(y, start - 1) == name and grid[y][start - 1] in " _":
                start -= 1
            start += max(0, end - start - len(text) + 1) // 2
            grid[y][start : min(end, start + len(text))] = text[: end - start]
    return ["".join(row).rstrip() for row in grid.values()]
