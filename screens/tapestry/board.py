"""Tapestry's board."""

from collections.abc import Iterator

from textual.geometry import Region

from rules.tapestry.box.types import Box
from rules.tapestry.state import State
from screens.canvas.canvas import Canvas
from screens.table.board import Board
from screens.tapestry import advancement, capital, holdings, income_mat, inventions, players, styles, world
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene


class TapestryBoard(Board[State, Box]):
    WORDS = styles.WORDS

    def draw(self, canvas: Canvas, area: Region, scene: Scene[State, Box]) -> None:
        canvas.paragraph(area.x + 1, area.y + 1, area.width - 2, "Tab opens the sheets, which show the position.")

    def sheets(self) -> Iterator[Panel[State, Box]]:
        yield from (
            advancement.Tracks("tracks"),
            world.World("map"),
            capital.City("city"),
            income_mat.IncomeMat("income"),
            inventions.Offers("offers"),
            holdings.Holdings("holdings"),
            holdings.TapestryHand("hand"),
            players.Standings("standings"),
        )
