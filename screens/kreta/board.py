"""Kreta's panels and their arrangement."""

from textual.app import ComposeResult

from rules.kreta.box.types import Box
from rules.kreta.state import State
from screens.kreta import styles
from screens.kreta.island import Island, fits
from screens.kreta.players import Players, rows_needed
from screens.kreta.styles import KretaScene
from screens.widgets.board import Arrangement, Board, stylesheet

_TABS = {"Map": ("island",), "Players": ("players",)}
_DOCK, _TALLEST_DOCK = 8, 14
"""Rows. The lesser shows six options, which is as many cards as can ever be played."""


class KretaBoard(Board[State, Box]):
    DEFAULT_CSS = stylesheet(__file__)
    WORDS = styles.WORDS
    AREA = SECRETS = "players"

    def compose(self) -> ComposeResult:
        yield Island("island", "bare")
        yield Players("players")

    def arrangement(self, width: int, height: int, scene: KretaScene) -> Arrangement:
        drawings, rows = scene.box.drawings, height - 2 - _DOCK
        players = rows_needed(scene, width)
        drawing = drawings.large if fits(drawings.large, width, rows - players) else drawings.small
        spare = rows - len(drawing.rows)
        if spare < players:
            return Arrangement("tabbed" if spare > 0 else "tabbed tight", "below", _DOCK, _TABS)
        return Arrangement("whole", "below", min(_TALLEST_DOCK, _DOCK + spare - players))

    def use(self, arrangement: Arrangement) -> None:
        self.query_one(Players).set_class(not arrangement.tabs, "bare")
        super().use(arrangement)

    def front(self, scene: KretaScene) -> str:
        return "island"
