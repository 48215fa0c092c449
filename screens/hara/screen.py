"""Hara's screen: its panels and where they go."""

from collections.abc import Iterator

from textual.geometry import Region

from rules.hara.box.types import Box
from rules.hara.state import State
from screens.hara import styles
from screens.hara.abilities import Abilities
from screens.hara.champion import PlayerBoard, Roster
from screens.hara.scenario import ScenarioCard, Summary
from screens.hara.styles import HaraScene
from screens.hara.world import WorldMap
from screens.table.screen import TableScreen
from screens.widgets.layout import REST, Pages, abreast, columns, dock, rows, stack
from screens.widgets.panel import Panel

_FRONT = {"champion": "abilities", "level-up": "abilities", "foe": "scenario", "side": "scenario"}


class HaraScreen(TableScreen[State, Box]):
    WORDS = styles.WORDS
    AREA = "champion"

    def compose_board(self) -> Iterator[Panel[State, Box]]:
        yield WorldMap("map", framed=False)
        yield ScenarioCard("scenario")
        yield Summary("summary", framed=False)
        yield Roster("roster")
        yield PlayerBoard("champion")
        yield Abilities("abilities")

    def arrange_board(self, area: Region, scene: HaraScene) -> Pages:
        board, side = columns(area, REST, 38 if scene.roomy else 33)
        tabs, board = rows(board, 1, REST)
        pages = {
            "Map": stack(board, map=REST, summary=1, champion=4),
            "Cards": stack(board, champion=4, abilities=REST),
            "Scenario": {"scenario": board},
            "Champions": {"roster": board},
        }
        if scene.roomy:
            top, own = rows(board, REST, 13)
            pages["Map"] = abreast(top, map=56, scenario=REST) | stack(own, champion=5, abilities=REST)
        return {title: {"tabs": tabs} | page | dock(side, 14) for title, page in pages.items()}

    def front(self, scene: HaraScene) -> str:
        decision = scene.view.decision
        if decision and decision.kind == "allot" and scene.state.phase == "setup":
            return "scenario"  # Where to put starting energy depends on the goal.
        return _FRONT.get(decision.kind, "map") if decision else "map"
