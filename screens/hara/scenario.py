"""The Day track, the dice, the goal and how near it is, the Corrupted and the roll table."""

from collections.abc import Iterator

from rich.text import Text

from rules.core.english import joined
from rules.hara.box.terms import COLOURS
from rules.hara.play.pieces import find, total_energy
from rules.hara.play.scenario import scenario_of
from rules.hara.words import cards, places, story, titles
from screens.hara.near import foe_lines, foes
from screens.hara.styles import SYMBOLS, HaraPanel, HaraScene
from screens.palette import FAINT, GOLD, GREEN, MUTED, PURPLE, RED, badge
from screens.widgets.dice_text import small_die
from screens.widgets.text import flow, placed, wrap


def _days(scene: HaraScene) -> Text:
    state = scene.state
    line = Text("Day ", MUTED)
    for at in range(1, scenario_of(state).last_round + 1):
        glyph, ink = (
            ("●", GOLD if at % 2 else PURPLE) if at == state.round else ("·" if at < state.round else "○", MUTED)
        )
        line.append(glyph, ink).append("" if at % 2 else " ")
    return placed(line, "day")


def _dice(scene: HaraScene) -> Text:
    state, colour = scene.state, scene.look.colour
    faces = (
        [small_die(state.symbol, colour=colour, style=f"#14161b on {SYMBOLS[state.symbol]}")] if state.symbol else []
    )
    faces += [small_die(state.number, colour=colour)] if state.number else []
    return placed(Text(" ").join([Text("Last roll", MUTED), *(faces or [Text("none yet", FAINT)])]), "dice")


def _gauges(scene: HaraScene) -> Iterator[Text]:
    for label, value, of in places.gauges(scene.view):
        ink = PURPLE if label in ("Doom", "Dark Rifts") else GREEN
        yield placed(Text.assemble((f"{label} ", ink), (str(value), "bold"), (f" of {of}", MUTED)), "goal")


def _hero(scene: HaraScene) -> Text:
    """Who plays the champion that the goal or the loss names."""
    scenario = scenario_of(scene.state)
    for player in (each for each in scene.state.players if each.champion and each.champion == scenario.hero):
        if (name := scene.box.champions[scenario.hero].name) in scenario.goal + scenario.loss:
            who = badge(player.seat, scene.view.names[player.seat])
            return Text.assemble(f" {name} is ", who, f", with {player.health} Health.")
    return Text()


def _race(scene: HaraScene) -> Text:
    """How near the viewer is in the Arena, where the scores in the title bar are energy."""
    if scenario_of(scene.state).rolls or not scene.state.round:
        return Text()
    energy, most = total_energy(scene.state.players[scene.seat]), len(COLOURS) * scene.box.figures.most_energy
    return Text.assemble((" Your energy ", GREEN), (str(energy), "bold"), (f" of {most}", MUTED))


def stakes(scene: HaraScene, width: int) -> list[Text]:
    """How to win and to lose, and how near each is."""
    scenario = scenario_of(scene.state)
    line = Text.assemble(
        ("Win ", f"bold {GREEN}"),
        scene.tint(scenario.goal),
        (" Lose " if scenario.rolls else " End ", f"bold {RED}"),
        scene.tint(story.ways_to_lose(scene.state)),
        *(Text.assemble(" ", gauge) for gauge in _gauges(scene)),
        _race(scene),
        _hero(scene),
    )
    return [placed(each, "goal") for each in wrap(line, width)]


class Stakes(HaraPanel):
    def draw(self, scene: HaraScene, width: int, height: int) -> list[Text]:
        return stakes(scene, width)


class ScenarioCard(HaraPanel):
    TITLE = "Briefing"
    KEY = "s"

    def heading(self, scene: HaraScene) -> str:
        return titles.full_title(scene.state.scenario)

    def draw(self, scene: HaraScene, width: int, height: int) -> list[Text]:
        state, lines = scene.state, flow([_days(scene), _dice(scene), *_gauges(scene)], width)
        parts = "\n".join(story.briefing(scene.view)).split("\n")
        lines += [line for part in parts for line in wrap(scene.tint(part), width, indent=2)]
        lines += [line for foe in foes(scene) for line in foe_lines(scene, foe, width)]
        if table := scenario_of(state).table(state):
            lines += [Text(), Text("Each round ends with a roll:", MUTED)]
        for roll in table:
            row = Text.assemble((roll.faces.ljust(4), GOLD), scene.tint(roll.text))
            lines += [placed(part, f"roll:{roll.first}") for part in wrap(row, width, indent=4)]
        for foe in state.foes:
            card, fate = (
                scene.box.corrupted[foe],
                "" if find(state, foe) else "defeated" if foe in state.fallen else "to come",
            )
            face = Text.assemble(
                (joined(cards.heading(card), fate), f"bold {PURPLE}"), "\n", cards.corrupted_text(card)
            )
            lines += [Text(), *(placed(part, f"kind:{foe}") for part in wrap(face, width))]
        return lines
