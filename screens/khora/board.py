"""Khôra's panels and their arrangement."""

from rich.text import Text
from textual.app import ComposeResult

from rules.khora.box.types import Box
from rules.khora.state import State
from screens.khora import styles
from screens.khora.cards import Cards
from screens.khora.central import CentralBoard, event_lines
from screens.khora.city import CityBoard
from screens.khora.exploration import Exploration
from screens.khora.styles import KhoraPanel, KhoraScene
from screens.widgets.board import Arrangement, Board, stylesheet

_TABS = {
    "City": ("city", "event"),
    "Central board": ("central",),
    "Exploration": ("exploration", "event"),
    "Cards": ("cards",),
}
_FRONT = {
    "explore": "exploration",
    "achievement": "central",
    **dict.fromkeys(("draft", "keep", "politics", "discard", "take-back"), "cards"),
}


class EventStrip(KhoraPanel):
    """Keeps the event in sight while the central board is behind its tab."""

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        return event_lines(scene, width)


class KhoraBoard(Board[State, Box]):
    DEFAULT_CSS = stylesheet(__file__)
    WORDS = styles.WORDS
    AREA = "city"
    SECRETS = "cards"

    def compose(self) -> ComposeResult:
        yield EventStrip("event", "bare")
        yield CentralBoard("central")
        yield Exploration("exploration")
        yield CityBoard("city")
        yield Cards("cards")

    def arrangement(self, width: int, height: int, scene: KhoraScene) -> Arrangement:
        if width < 120 or height < 40:
            return Arrangement("small", "below", min(14, max(9, height - 17)), _TABS)
        return Arrangement("large", "beside", min(60, max(40, width - 96)))

    def front(self, scene: KhoraScene) -> str:
        return _FRONT.get(scene.view.decision.kind, "city") if scene.view.decision else "central"
