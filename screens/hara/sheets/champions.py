"""Everyone's board in full."""

from collections.abc import Iterator

from rich.text import Text

from rules.hara.box.names import title
from rules.hara.box.terms import COLOURS
from rules.hara.box.vocabulary import Deploy, nested
from rules.hara.play.pieces import champion_of, ids_of, space_name, spare_ids
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Player
from rules.hara.words import places
from screens.hara.sheets.styles import ENERGY, HaraPanel, bar
from screens.hara.style import HaraScene
from screens.palette import GOLD, MUTED, ORANGE, PURPLE, RED, TEAL, badge
from screens.widgets.ladder import figure
from screens.widgets.text import flow, placed


def nameplate(scene: HaraScene, player: Player) -> Text:
    scenario, plate = scenario_of(scene.state), badge(player.seat, scene.view.names[player.seat])
    if player.champion:
        plate.append(f" · {champion_of(scene.view, player)}")
    if scenario.side_names and scene.state.phase != "muster":
        plate.append(f" · {scenario.side_names[player.side]}", f"not bold {MUTED}")
    return plate


def _tracks(scene: HaraScene, player: Player, cells: int) -> list[Text]:
    figures = scene.box.figures
    cap = scenario_of(scene.state).health_cap(scene.view, player)
    rows = [
        ("health", player.health, cap, RED if player.health <= 3 else ORANGE, 0),
        ("spirit", player.spirit, figures.most_spirit, PURPLE, 0),
    ]
    for colour in COLOURS:
        notch = figures.level_up * (colour not in player.levels)
        rows.append((colour, player.energy[colour], figures.most_energy, ENERGY[colour], notch))
    return [
        placed(
            Text.assemble(
                (f"{title(what)} ", ENERGY.get(what, MUTED)),
                bar(now, top, ink, cells=cells, notch=notch).append(" ") if cells else "",
                figure(now, now - scene.changed(player.seat, what)),
            ),
            f"stock:{what}",
        )
        for what, now, top, ink, notch in rows
    ]


def _resources(scene: HaraScene, player: Player) -> Iterator[Text]:
    if player.champion is None:
        return
    view, abilities = scene.view, scene.box.abilities
    for what, resource in champion_of(view, player).resources.items():
        now = player.resources[what]
        if resource.least:
            track = "".join({0: "|", now: "●"}.get(at, "·") for at in range(resource.least, resource.most + 1))
            text = Text.assemble(("Death ", MUTED), (track, TEAL), (" Life", MUTED))
        else:
            text = Text.assemble(
                (f"{title(what)} ", MUTED), bar(now, resource.most, TEAL, cells=6), (f" {now}", "bold")
            )
        yield placed(text, f"stock:{what}")
    starting = (abilities[name] for name in player.hand + player.board if abilities[name].tier == "start")
    effects = (effect for card in starting for effect in nested(card.hand + card.board))
    for kind in sorted({piece for effect in effects if isinstance(effect, Deploy) for piece in effect.pieces}):
        supply = len(ids_of(view, kind))
        out = f"{supply - len(spare_ids(view, kind))} of {supply} out"
        yield placed(Text.assemble((f"{scene.box.kinds[kind]}s ", MUTED), out), f"kind:{kind}")
    if scene.state.turn.tidal and scene.state.turn.seat == player.seat:
        yield Text("Tidal Form", f"bold {TEAL}")


def _belongings(scene: HaraScene, player: Player) -> Iterator[Text]:
    box = scene.box
    yield from (placed(Text(text, GOLD), f"stock:{what}") for what, text in places.statuses(box, player))
    for each in player.items:
        yield placed(
            Text(box.items[each.item].name + (f" ×{each.charges}" if each.charges else "")), f"item:{each.item}"
        )
    for taken in player.quests:
        quest = box.quests[taken.quest]
        progress = "✓" if taken.done else f"{len(taken.feats)}/{quest.count}"
        yield placed(Text(f"{quest} {progress}", MUTED if taken.done else TEAL), f"quest:{taken.quest}")


class Champions(HaraPanel):
    TITLE = "Champions"
    KEY = "o"

    def heading(self, scene: HaraScene) -> str:
        return "Champions, in today's order"

    def legend(self, scene: HaraScene) -> str:
        return "◇ a new Ability"

    def draw(self, scene: HaraScene, width: int, height: int) -> list[Text]:
        lines: list[Text] = []
        for player in scene.state.in_order():
            head = [nameplate(scene, player), Text(f"on {space_name(scene.view, player.space)}", MUTED)]
            lines += [placed(line, f"player:{player.seat}") for line in flow(head, width)]
            parts = [*_tracks(scene, player, 10 if width >= 110 else 0), *_resources(scene, player)]
            lines += [Text("  ") + line for line in flow([*parts, *_belongings(scene, player)], width - 2)]
            lines += [Text()] * scene.roomy
        return lines
