"""Hara's panels and their arrangement."""

from textual.app import ComposeResult
from textual.containers import Horizontal

from rules.hara.box.types import Box
from rules.hara.state import State
from screens.hara import styles
from screens.hara.abilities import Abilities
from screens.hara.champion import PlayerBoard, Roster
from screens.hara.scenario import ScenarioCard, Summary
from screens.hara.styles import HaraScene
from screens.hara.world import WorldMap
from screens.widgets.board import Arrangement, Board, stylesheet

_SMALL_TABS = {
    "Map": ("top", "map", "summary", "champion"),
    "Cards": ("champion", "abilities"),
    "Scenario": ("top", "scenario"),
    "Champions": ("roster",),
}
_LARGE_TABS = {
    "Table": ("top", "map", "scenario", "champion", "abilities"),
    "Scenario in full": ("top", "scenario"),
    "Champions": ("roster", "champion", "abilities"),
}
_FRONT = {"champion": "abilities", "level-up": "abilities", "foe": "scenario", "side": "scenario"}


class HaraBoard(Board[State, Box]):
    DEFAULT_CSS = stylesheet(__file__)
    WORDS = styles.WORDS
    AREA = "champion"

    def compose(self) -> ComposeResult:
        yield Horizontal(WorldMap("map", "bare"), ScenarioCard("scenario"), id="top")
        yield Summary("summary", "bare")
        yield Roster("roster")
        yield PlayerBoard("champion")
        yield Abilities("abilities")

    def arrangement(self, width: int, height: int, scene: HaraScene) -> Arrangement:
        if width < 120 or height < 40:
            return Arrangement("small", "beside", min(50, max(33, width - 60)), _SMALL_TABS, height // 2 + 1)
        return Arrangement("large", "beside", min(56, max(38, width - 110)), _LARGE_TABS, 16)

    def front(self, scene: HaraScene) -> str:
        decision = scene.view.decision
        if decision and decision.kind == "allot" and scene.state.phase == "setup":
            return "scenario"  # Where to put starting energy depends on the goal.
        return _FRONT.get(decision.kind, "map") if decision else "map"
