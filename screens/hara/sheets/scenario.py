"""The Day track, the goal and how near it is, the Corrupted and the roll table."""

from collections.abc import Iterator

from rich.text import Text

from rules.core.english import joined
from rules.hara.play.pieces import find
from rules.hara.play.scenario import scenario_of
from rules.hara.words import cards, objective, places, story, titles
from screens.hara.sheets.near import foe_lines, foes
from screens.hara.sheets.styles import HaraPanel
from screens.hara.style import HaraScene
from screens.palette import GOLD, GREEN, MUTED, PURPLE
from screens.widgets.text import flow, placed, wrap


def _days(scene: HaraScene) -> Text:
    state = scene.state
    line = Text("Day ", MUTED)
    for at in range(1, scenario_of(state).last_round + 1):
        ink = GOLD if at % 2 else PURPLE
        line.append(*(("●", ink) if at <= state.round else ("○", MUTED))).append("" if at % 2 else " ")
    return placed(line, "day")


def _gauges(scene: HaraScene) -> Iterator[Text]:
    for label, value, of in places.gauges(scene.view):
        ink = PURPLE if label in ("Doom", "Dark Rifts", scenario_of(scene.state).doom_counts) else GREEN
        out_of = f" ({of} needed)" if value > of else f" of {of}"
        yield placed(Text.assemble((f"{label} ", ink), (str(value), "bold"), (out_of, MUTED)), "goal")


class Briefing(HaraPanel):
    TITLE = "Briefing"
    KEY = "s"

    def heading(self, scene: HaraScene) -> str:
        return titles.full_title(scene.state.scenario)

    def draw(self, scene: HaraScene, width: int, height: int) -> list[Text]:
        state, lines = scene.state, flow([_days(scene), *_gauges(scene)], width)
        if state.round and state.phase != "over":
            lines += wrap(Text(objective.summary(scene.view, scene.seat), GOLD), width)
        parts = "\n".join(story.briefing(scene.view)).split("\n")
        lines += [line for part in parts for line in wrap(scene.tint(part), width, indent=2)]
        lines += [line for foe in foes(scene) for line in foe_lines(scene, foe, width)]
        if table := scenario_of(state).table(state):
            lines += [Text(), Text("Each round ends with a roll:", MUTED)]
        for roll in table:
            row = Text.assemble((roll.faces.ljust(4), GOLD), scene.tint(roll.text))
            lines += [placed(part, f"roll:{roll.first}") for part in wrap(row, width, indent=4)]
        for foe in state.foes:
            card, absence = scene.box.corrupted[foe], "defeated" if foe in state.fallen else "to come"
            fate = "" if find(state, foe) else absence
            face = Text.assemble(
                (joined(cards.heading(card), fate), f"bold {PURPLE}"), "\n", cards.corrupted_text(card)
            )
            lines += [Text(), *(placed(part, f"kind:{foe}") for part in wrap(face, width))]
        return lines
