"""The island in plain text, and what to tell an owner about how it is drawn."""

from collections.abc import Iterator

from rules.kreta.box.island.atlas import Atlas
from rules.kreta.box.island.chart import Chart, Link
from rules.kreta.box.types import Box

PRINTED_SIZE = 24, 110
"""Rows and columns."""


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
        return " " if land.at(y, x) else "."

    grid = {y: [glyph(y, x) for x in range(land.width + 1)] for y in range(-1, land.height)}
    width = chart.label_size[1]
    texts = [(at, fort.rjust(2)) for fort, at in chart.forts.items()] + [(at, "(H)") for at in chart.harbours.values()]
    for name, (y, x) in chart.labels.items():
        province = box.provinces[name]
        for row, text in enumerate((province.name[:width], province.terrain[:width]), y + (chart.label_size[0] > 3)):
            texts.append(((row, x + (width - len(text) + 1) // 2), text))
    for (y, x), text in texts:
        grid[y][x : x + len(text)] = text
    return ["".join(row) for row in grid.values()]
