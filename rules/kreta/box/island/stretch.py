"""A hand-made drawing as a chart, as it stands or enlarged."""

from rules.kreta.box.island.chart import Anchors, Chart
from rules.kreta.box.island.land import WATER, Land, Point, union
from rules.kreta.box.types import FORT_WIDTH, HARBOUR_WIDTH, Box, Cell, Drawing

_MOST_DISTORTION = 1.55


def as_drawn(box: Box, drawing: Drawing, label: Cell) -> Chart:
    names = {outline.letter: name for name, outline in drawing.provinces.items()}
    chart = Chart(box, Land([[names.get(letter, WATER) for letter in row] for row in drawing.rows]))
    chart.forts, chart.label_size = dict(drawing.forts), label
    chart.labels = {name: outline.label for name, outline in drawing.provinces.items()}
    chart.harbours = {name: at for name in box.harbours if (at := drawing.provinces[name].harbour)}
    return chart


def stretched(chart: Chart, height: int, width: int) -> Chart:
    """As large as fits, but never smaller than it was drawn."""
    old = chart.land
    down, across = max(1, height / old.height), max(1, width / old.width)
    down, across = min(down, across * _MOST_DISTORTION), min(across, down * _MOST_DISTORTION)
    if max(down, across) < 1.1:
        return chart
    land = _enlarged(old, round(old.height * down), round(old.width * across))

    def middles(corners: dict[str, Cell], rows: int, columns: int) -> dict[str, Point]:
        return {
            name: ((y + rows / 2) * down - 0.5, (x + columns / 2) * across - 0.5) for name, (y, x) in corners.items()
        }

    (rows, columns), larger = chart.label_size, Chart(chart.box, land)
    labels = middles(chart.labels, rows, columns)
    anchors = Anchors(labels, middles(chart.forts, 1, FORT_WIDTH), middles(chart.harbours, 1, HARBOUR_WIDTH))
    kept = union(
        land.block((round(y - rows / 2 + 0.5), round(x - columns / 2 + 0.5)), rows, columns) for y, x in labels.values()
    )
    faithful = larger.furnish(anchors, kept) and set(larger.links()) <= set(chart.links())
    return larger if faithful else chart


def _enlarged(old: Land, height: int, width: int) -> Land:
    """Each cell goes to whoever holds most of the four old cells round it, which smooths the steps of a border."""
    ys, xs = _shares(old.height, height), _shares(old.width, width)
    rows = [[old.rows[y][x] for x, _, _ in xs] for y, _, _ in ys]
    land, borders = Land(rows), old.borders()
    for y, (near_y, far_y, share_y) in enumerate(ys):
        near, far = old.rows[near_y], old.rows[far_y]
        for x, (near_x, far_x, share_x) in enumerate(xs):
            rival = near[far_x]
            if rival == far[near_x] == far[far_x] != near[near_x] and (1 - share_y) * (1 - share_x) < 0.5:
                beside = {land.at(y - 1, x), land.at(y + 1, x), land.at(y, x - 1), land.at(y, x + 1)} - {rival, WATER}
                if rival == WATER or all({rival, other} in borders for other in beside):
                    rows[y][x] = rival
    return Land(rows)


def _shares(old: int, new: int) -> list[tuple[int, int, float]]:
    """For each new row or column: the nearest old one, the next nearest, and that one's share."""
    found = []
    for index in range(new):
        at = (index + 0.5) * old / new
        near = int(at)
        far = max(0, min(old - 1, near + (1 if at - near > 0.5 else -1)))
        found.append((near, far, abs(at - near - 0.5)))
    return found
