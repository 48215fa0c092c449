"""A map of hexes, drawn as large as fits. One that is still too large follows the cursor."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from rich.segment import Segment
from textual.strip import Strip

from rules.core.hexes import Hex
from rules.core.position import B, S
from screens.palette import GOLD
from screens.widgets.hexes import HexCell, Scale, extent, outline, paint
from screens.widgets.panel import Panel
from screens.widgets.scene import Look, Scene

CLOSE_UP = Scale(14, 12)


def draw_hexes(cells: Mapping[Hex, HexCell], scale: Scale, look: Look) -> list[Strip]:
    return paint(cells, scale) if look.painted else outline(cells, scale)


def close_up(cell: HexCell, look: Look, scale: Scale = CLOSE_UP) -> list[Strip]:
    """One hex drawn large, as for the detail pane."""
    return draw_hexes({(0, 0): cell._replace(place="", rim="", lit=False)}, scale, look)


class HexMap(Panel[S, B]):
    LIGHTS = False
    SCALES: ClassVar[Sequence[Scale]] = (
        Scale(14, 12),
        Scale(11, 8),
        Scale(8, 8),
        Scale(8, 6),
        Scale(6, 4),
        Scale(5, 4),
    )
    """Largest first. Outlines use only those whose pixels are a multiple of four."""
    LEGAL_RIM: ClassVar[str] = GOLD
    """Goes round each legal hex that has no rim of its own; empty for a map that marks them itself."""

    def hexes(self, scene: Scene[S, B]) -> Iterable[Hex]:
        raise NotImplementedError

    def cell(self, scene: Scene[S, B], at: Hex, scale: Scale) -> HexCell:
        """`scale.text_rows` and `scale.text_width` say how much text it has room for."""
        raise NotImplementedError

    def depends_on(self, scene: Scene[S, B]) -> object:
        return scene.place, scene.lit

    def draw(self, scene: Scene[S, B], width: int, height: int) -> list[Strip]:
        hexes, painted = list(self.hexes(scene)), scene.look.painted
        sizes = {each: extent(hexes, each, painted=painted) for each in self.SCALES if painted or each.pixels % 4 == 0}
        scale = next((each for each, size in sizes.items() if size[0] <= width and size[1] <= height), [*sizes][-1])
        cells = {}
        for at in hexes:
            cell = self.cell(scene, at, scale)
            rim = cell.rim or (self.LEGAL_RIM if cell.place in scene.legal else "")
            cells[at] = cell._replace(rim=rim, lit=cell.lit or (cell.place == scene.place != ""))
        margin = Segment(" " * max(0, (width - sizes[scale][0]) // 2))
        strips = [Strip([margin, *strip]) for strip in draw_hexes(cells, scale, scene.look)]
        return [Strip([])] * max(0, (height - len(strips)) // 2) + strips
