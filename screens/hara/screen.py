"""Hara's screen: its panels and where they go."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from rules.core.decision import subject
from rules.core.story import Moment
from rules.hara.box.types import Box
from rules.hara.play import campaign, report
from rules.hara.play.scenario import scenario_of
from rules.hara.state import State
from screens.hara import styles
from screens.hara.abilities import Abilities, card
from screens.hara.champion import PlayerBoard, Roster
from screens.hara.near import Near
from screens.hara.scenario import ScenarioCard, Stakes, stakes
from screens.hara.styles import HaraScene
from screens.hara.world import WorldMap
from screens.palette import MUTED
from screens.table.screen import TableScreen
from screens.widgets.hand import card_face
from screens.widgets.layout import REST, Page, Pages, columns, rows, stack
from screens.widgets.panel import Panel

_WIDE = (190, 50)
_FRONT = {"champion": "abilities", "level-up": "abilities", "foe": "scenario", "side": "scenario"}


class HaraScreen(TableScreen[State, Box]):
    WORDS = styles.WORDS
    AREA = "abilities"

    def compose_board(self) -> Iterator[Panel[State, Box]]:
        yield from (WorldMap("map", framed=False), Near("near"), Stakes("stakes", framed=False))
        yield from (ScenarioCard("scenario"), Roster("roster"), PlayerBoard("champion"), Abilities("abilities"))

    def arrange_board(self, area: Region, scene: HaraScene) -> Pages:
        if area.width >= _WIDE[0] and area.height >= _WIDE[1]:
            return {"": _everything(area, scene)}
        return _roomy(area, scene) if scene.roomy else _small(area, scene)

    def drawn_lines(self, scene: HaraScene, place: str, width: int) -> Sequence[Text | Strip]:
        if place.startswith("ability:"):
            return card_face(card(scene, subject(place)), min(width, 44))
        return super().drawn_lines(scene, place, width)

    def moment_lines(self, scene: HaraScene, moment: Moment, width: int) -> Sequence[Text | Strip]:
        lines, reward = super().moment_lines(scene, moment, width), scenario_of(scene.state).reward
        winners = scene.state.ending.winners if scene.state.ending else []
        if moment.kind == report.BRIEFING:
            return [*lines, Text(), Text("s brings this back.", MUTED)]
        if moment.kind == report.ENDING and reward in campaign.earned(scene.state, winners):
            return [*lines, Text(), *card_face(card(scene, reward)._replace(remark="your reward"), min(width, 44))]
        return lines

    def front(self, scene: HaraScene) -> str:
        decision = scene.view.decision
        if decision and decision.kind == "allot" and scene.state.phase == "setup":
            return "scenario"  # Where to put starting energy depends on the goal.
        return _FRONT.get(decision.kind, "map") if decision else "map"


def _small(area: Region, scene: HaraScene) -> Pages:
    tabs, goal, rest = rows(area, 1, min(3, len(stakes(scene, area.width))), REST)
    board, side = columns(rest, 47 + (area.width - 80) * 2 // 3, REST)
    own, choices = rows(side, 5, REST)
    around = {"tabs": tabs, "stakes": goal, "champion": own, **stack(choices, choices=REST, detail=5)}
    pages = {"Map": "map", "Near": "near", "Cards": "abilities", "Briefing": "scenario", "Champions": "roster"}
    return {title: {**around, panel: board} for title, panel in pages.items()}


def _roomy(area: Region, scene: HaraScene) -> Pages:
    left, side = columns(area, REST, max(40, area.width // 3))
    tabs, goal, board, own = rows(left, 1, len(stakes(scene, left.width)), REST, 5)
    around = {"tabs": tabs, "stakes": goal, "champion": own, **stack(side, choices=_choice_rows(scene), detail=REST)}
    return {
        "Map": {**around, **stack(board, map=19, near=REST)},
        "Cards": {**around, "abilities": board},
        "Briefing": {**around, "scenario": board},
        "Champions": {**around, "roster": board},
    }


def _choice_rows(scene: HaraScene) -> int:
    return max(8, min(22, 2 * sum(not offer.choice.on_map for offer in scene.offers) + 2))


def _everything(area: Region, scene: HaraScene) -> Page:
    left, middle, side = columns(area, REST, 56, 46)
    return {
        **stack(left, stakes=len(stakes(scene, left.width)), map=35, near=REST),
        **stack(middle, champion=6, abilities=3 * REST, scenario=2 * REST),
        **stack(side, choices=_choice_rows(scene), detail=REST, roster=min(16, 2 + 3 * len(scene.state.players))),
    }
