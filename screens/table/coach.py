"""The coach of a guided game. It has a strip of its own, takes no keys, and outlines the panel that it speaks of."""

from typing import Any

from rich.text import Text

from screens.palette import TEAL
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene
from screens.widgets.text import wrap

LONGEST = 210
"""Characters in a lesson: what three rows of the smallest screen are sure to hold."""


class CoachStrip(Panel[Any, Any]):
    def __init__(self, id: str) -> None:
        super().__init__(id, framed=False)
        self.present = False
        """Its rows are kept even when it is silent, so that the board stays still."""
        self.text = self.points_at = ""

    def rows(self, width: int) -> int:
        return -(-(LONGEST + 26) // width) if self.present else 0

    def shows(self, scene: Scene[Any, Any]) -> object:
        return self.text

    def draw(self, scene: Scene[Any, Any], width: int, height: int) -> list[Text]:
        return wrap(Text.assemble((" Coach ", f"bold reverse {TEAL}"), " ", (" ".join(self.text.split()), TEAL)), width)
