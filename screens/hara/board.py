"""Hara's board."""

from collections.abc import Iterator

from textual.geometry import Region

from rules.hara.box.types import Box
from rules.hara.state import State
from screens.canvas.canvas import Canvas
from screens.hara import abilities, champion, near, scenario, styles, world
from screens.table.board import Board
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene


class HaraBoard(Board[State, Box]):
    WORDS = styles.WORDS

    def draw(self, canvas: Canvas, area: Region, scene: Scene[State, Box]) -> None:
        canvas.paragraph(area.x + 1, area.y + 1, area.width - 2, "Tab opens the sheets, which show the position.")

    def sheets(self) -> Iterator[Panel[State, Box]]:
        yield from (
            world.WorldMap("map"),
            near.Near("near"),
            scenario.ScenarioCard("scenario"),
            champion.Roster("roster"),
            abilities.Abilities("abilities"),
        )
