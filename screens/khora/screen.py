"""Khôra's screen: its panels and where they go."""

from collections.abc import Iterator

from rich.text import Text
from textual.geometry import Region

from rules.khora.box.types import Box
from rules.khora.state import State
from screens.khora import styles
from screens.khora.cards import Cards
from screens.khora.central import CentralBoard, event_lines
from screens.khora.city import CityBoard
from screens.khora.exploration import Exploration
from screens.khora.styles import KhoraPanel, KhoraScene
from screens.table.screen import TableScreen
from screens.widgets.layout import REST, Pages, columns, dock, rows, stack
from screens.widgets.panel import Panel

_FRONT = {
    "explore": "exploration",
    "achievement": "central",
    **dict.fromkeys(("draft", "keep", "politics", "discard", "take-back"), "cards"),
}


class EventStrip(KhoraPanel):
    """Keeps the event in sight while the central board is behind its tab."""

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        return event_lines(scene, width)


class KhoraScreen(TableScreen[State, Box]):
    WORDS = styles.WORDS
    AREA = "city"
    SECRETS = "cards"

    def compose_board(self) -> Iterator[Panel[State, Box]]:
        yield EventStrip("event", framed=False)
        yield CentralBoard("central")
        yield Exploration("exploration")
        yield CityBoard("city")
        yield Cards("cards")

    def arrange_board(self, area: Region, scene: KhoraScene) -> Pages:
        if scene.roomy:
            board, side = columns(area, REST, 40)
            return {"": stack(board, central=12, exploration=9, city=10, cards=REST) | dock(side)}
        tabs, board, strip = rows(area, 1, REST, 9)
        return {
            name.title(): {"tabs": tabs, name: board, **dock(strip)}
            for name in ("city", "central", "exploration", "cards")
        }

    def front(self, scene: KhoraScene) -> str:
        return _FRONT.get(scene.view.decision.kind, "city") if scene.view.decision else "central"
