"""A map of hexes, drawn as large as fits. One that is still too large follows the cursor."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from rich.text import Text
from textual.strip import Strip

from rules.core.hexes import Hex
from rules.core.position import B, S
from screens.canvas.cells import Look
from screens.palette import GOLD
from screens.widgets import hexes
from screens.widgets.hexes import HexCell, Scale
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene

CLOSE_UP = Scale(9, 4)


def draw_hexes(cells: Mapping[Hex, HexCell], scale: Scale, look: Look) -> list[Strip]:
    return hexes.draw(cells, scale, painted=look.painted)


def close_up(cell: HexCell, look: Look, scale: Scale = CLOSE_UP) -> list[Strip]:
    """One hex drawn large, as for the detail pane."""
    return draw_hexes({(0, 0): cell._replace(place="", lit=False)}, scale, look)


class HexMap(Panel[S, B]):
    LIGHTS = False
    CLEARANCE = 3
    SCALES: ClassVar[Sequence[Scale]] = (Scale(13, 6), Scale(11, 4), Scale(9, 4), Scale(7, 2), Scale(6, 2), Scale(5, 2))
    """Largest first."""
    LEGAL_EDGE: ClassVar[str] = GOLD
    """Goes round each hex on offer; empty for a map that marks them itself."""

    def hexes(self, scene: Scene[S, B]) -> Iterable[Hex]:
        raise NotImplementedError

    def cell(self, scene: Scene[S, B], at: Hex, scale: Scale) -> HexCell:
        raise NotImplementedError

    def scales(self, scene: Scene[S, B]) -> Sequence[Scale]:
        return self.SCALES

    def beneath(self, scene: Scene[S, B], width: int) -> Sequence[Text]:
        """Lines under the map, where there is room for them."""
        return ()

    def draw(self, scene: Scene[S, B], width: int, height: int) -> list[Strip | Text]:
        shown, scales = list(self.hexes(scene)), self.scales(scene)
        sizes = ((each, hexes.extent(shown, each)) for each in scales)
        # The first row has only the top edges, and can be spared.
        scale = next((each for each, size in sizes if size[0] <= width and size[1] <= height + 1), scales[-1])
        cells, lit = {}, self.lit_place(scene)
        for at in shown:
            cell = self.cell(scene, at, scale)
            if self.LEGAL_EDGE and cell.place in scene.legal:
                cell = cell._replace(edge=self.LEGAL_EDGE, rank=cell.rank + 1)
            cells[at] = cell._replace(lit=True) if cell.place == lit != "" else cell
        margin = max(0, (width - hexes.extent(shown, scale)[0]) // 2)
        strips = hexes.draw(cells, scale, painted=scene.look.painted, margin=margin)
        notes = self.beneath(scene, width) if len(strips) < height else ()
        spare = height - len(strips) - len(notes)
        return [*[Strip([])] * (spare // 2), *strips[len(strips) == height + 1 :], *notes]
