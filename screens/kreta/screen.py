"""Kreta's screen: its panels and where they go."""

from collections.abc import Iterator

from textual.geometry import Region

from rules.kreta.box.types import Box
from rules.kreta.state import State
from screens.kreta import styles
from screens.kreta.island import Island
from screens.kreta.players import Players, rows_needed
from screens.kreta.styles import KretaScene
from screens.table.screen import TableScreen
from screens.widgets.layout import REST, Pages, dock, rows, stack
from screens.widgets.panel import Panel

_DOCK, _TALLEST_DOCK = 8, 14
"""Rows. The lesser shows six options, which is as many cards as can ever be played."""


class KretaScreen(TableScreen[State, Box]):
    WORDS = styles.WORDS
    AREA = SECRETS = "players"

    def compose_board(self) -> Iterator[Panel[State, Box]]:
        yield Island("island", framed=False)
        yield Players("players")

    def arrange_board(self, area: Region, scene: KretaScene) -> Pages:
        if scene.roomy:
            board, strip = rows(area, REST, _DOCK)
            return {"": stack(board, island=REST, players=rows_needed(scene, area.width) + 2) | dock(strip)}
        board, strip = rows(area, REST, _DOCK)
        return {"Map": {"island": board, **dock(strip)}, "Players": {"players": board, **dock(strip)}}

    def front(self, scene: KretaScene) -> str:
        return "island"
