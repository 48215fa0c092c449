"""What the sheets' tables share."""

from collections.abc import Sequence

from rich.text import Text

from rules.kreta.box.types import Box
from rules.kreta.state import State
from screens.kreta.style import KretaScene
from screens.palette import badge, mark
from screens.widgets.panel import Panel
from screens.widgets.text import fit

KretaPanel = Panel[State, Box]


def heads(scene: KretaScene, column: int) -> list[Text]:
    """Each player's mark, with their name if the column holds it whole."""
    named = (badge(seat, name) for seat, name in enumerate(scene.view.names))
    return [name if name.cell_len < column else mark(seat) for seat, name in enumerate(named)]


def aligned(rows: Sequence[Sequence[Text]], gap: int = 2) -> list[Text]:
    """Columns as wide as their cells, flush left."""
    widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
    return [Text(" " * gap).join(map(fit, row, widths)) for row in rows]
