"""The Day track, the dice, the goal and how near it is, the Corrupted and the roll table."""

from collections.abc import Iterator

from rich.text import Text

from rules.hara.play.pieces import find, total_energy, with_role
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Figure
from rules.hara.words import cards, places, titles
from screens.hara.styles import SYMBOLS, HaraPanel, HaraScene, bar, sign
from screens.palette import FAINT, GOLD, GREEN, MUTED, PURPLE, RED, badge
from screens.widgets.dice import small_die
from screens.widgets.text import fit, flow, placed, spread, wrap
from screens.widgets.track import figure

_LEGEND = (
    ("4/2", "Health/attack"),
    ("›", "1 range each"),
    ("a", "Armored"),
    ("!", "Aggressive"),
    ("d", "Dangerous"),
    ("(R)", "Rift"),
    ("?", "Event"),
    ("-2", "hurt if you stop"),
)


def _days(scene: HaraScene) -> Text:
    state = scene.state
    line = Text("Day ", MUTED)
    for at in range(1, scenario_of(state).last_round + 1):
        glyph, ink = (
            ("●", GOLD if at % 2 else PURPLE) if at == state.round else ("·" if at < state.round else "○", MUTED)
        )
        line.append(glyph, ink).append(" " * (at % 2 == 0))
    return placed(line, "day")


def _dice(scene: HaraScene) -> Text:
    state, colour = scene.state, scene.look.colour
    faces = (
        [small_die(state.symbol, colour=colour, style=f"#14161b on {SYMBOLS[state.symbol]}")] if state.symbol else []
    )
    faces += [small_die(state.number, colour=colour)] if state.number else []
    return placed(Text(" ").join([Text("Dice", MUTED), *(faces or [Text("not yet rolled", FAINT)])]), "dice")


def _gauges(scene: HaraScene) -> Iterator[Text]:
    for label, value, of in places.gauges(scene.view):
        ink = PURPLE if label in ("Doom", "Dark Rifts") else GREEN
        yield placed(Text.assemble((f"{label} ", ink), (str(value), "bold"), (f"/{of}", MUTED)), "goal")


def _standing(scene: HaraScene, foe: Figure) -> Text:
    was = find(scene.state, foe.id) or foe
    tokens = Text(" " + "◆" * foe.resilience if foe.resilience else "", PURPLE)
    return Text.assemble(figure(foe.health, was.health), tokens)


def _foes(scene: HaraScene) -> list[Figure]:
    return with_role(scene.state, "corrupted") + with_role(scene.state, "rival")


class Summary(HaraPanel):
    """Keeps the stakes in sight while the scenario is behind its tab."""

    def draw(self, scene: HaraScene, width: int, height: int) -> list[Text]:
        foes = [placed(Text.assemble(sign(scene, e), " ", _standing(scene, e)), f"figure:{e.id}") for e in _foes(scene)]
        stakes = [*_gauges(scene), *foes]
        legend = [Text.assemble((key, "bold"), (f" {meaning}", MUTED)) for key, meaning in _LEGEND]
        return flow(stakes or [Text("Monster ", MUTED) + legend[0], legend[5], legend[6]], width)[:1]


class ScenarioCard(HaraPanel):
    def heading(self, scene: HaraScene) -> str:
        return titles.full_title(scene.state.scenario)

    def draw(self, scene: HaraScene, width: int, height: int) -> list[Text]:
        scenario = scenario_of(scene.state)
        lines = [
            *flow([_days(scene), _dice(scene)], width),
            *flow(_gauges(scene), width),
            *self._corrupted(scene, width),
        ]
        if not scenario.rolls and width < 40:
            lines += self._race(scene, width)
        paragraphs = [("Goal", scenario.goal), *[("Loss" if scenario.rolls else "End", scenario.loss)] * (width >= 40)]
        for label, text in paragraphs:
            lines += [
                placed(line, "goal") for line in wrap(Text.assemble((f"{label} ", GOLD), scene.tint(text)), width)
            ]
        rolls = [
            (line, Text.assemble((line.faces.ljust(4), GOLD), scene.tint(line.text, MUTED)))
            for line in scenario.table(scene.state)
        ]
        roomy = width >= 40 or len(lines) + sum(len(wrap(row, width, 1)) for _, row in rolls) <= height
        for line, row in rolls:
            lines += [
                placed(part, f"roll:{line.first}") for part in (wrap(row, width, 1) if roomy else [fit(row, width)])
            ]
        if width >= 40:
            for rule in scenario.rules:
                lines += [placed(part, "goal") for part in wrap(scene.tint(f"· {rule}"), width, 2)]
            for foe in scene.state.foes:
                card = scene.box.corrupted[foe]
                face = Text.assemble((f"{cards.heading(card)}\n", f"bold {PURPLE}"), cards.corrupted_text(card))
                lines += [Text(), *(placed(part, f"kind:{foe}") for part in wrap(face, width))]
        legend = flow((Text.assemble((key, "bold"), (f" {meaning}", MUTED)) for key, meaning in _LEGEND), width)
        return lines + [Text(), *legend] * (width >= 40 or len(lines) + len(legend) < height)

    def _corrupted(self, scene: HaraScene, width: int) -> Iterator[Text]:
        state, box = scene.state, scene.box
        for foe in _foes(scene):
            piece = box.kinds[foe.kind]
            name = Text.assemble(sign(scene, foe), " ", (piece.name.removeprefix("The "), "bold"))
            track = bar(foe.health, piece.health, RED).append(" ") if width >= 40 else Text()
            yield placed(spread(name, track + _standing(scene, foe), width), f"figure:{foe.id}")
        for kind in state.foes:
            if find(state, kind) is None:
                fate = "defeated" if kind in state.fallen else "to come"
                yield placed(spread(Text(box.corrupted[kind].name, MUTED), Text(fate, MUTED), width), f"kind:{kind}")

    def _race(self, scene: HaraScene, width: int) -> Iterator[Text]:
        top = 3 * scene.box.figures.most_energy
        for player in scene.state.in_order():
            score = bar(total_energy(player), top, GOLD, cells=6).append(f"{total_energy(player):3}", "bold")
            yield placed(
                spread(badge(player.seat, scene.view.names[player.seat]), score, width), f"player:{player.seat}"
            )
