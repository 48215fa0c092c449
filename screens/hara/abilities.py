"""Ability cards in hand and on the board, each with both of its halves."""

from rich.text import Text

from rules.core.decision import subject
from rules.hara.box.names import amounts
from rules.hara.words.phrases import brief
from screens.hara.styles import ENERGY, HaraPanel, HaraScene
from screens.palette import FAINT, GOLD, INK, MUTED, PURPLE
from screens.widgets.hand import Card, hand
from screens.widgets.text import fit, placed

_TABLE_WIDTH = 72


def _colour(scene: HaraScene, name: str) -> str:
    tier = scene.box.abilities[name].tier
    return PURPLE if tier == "ultimate" else ENERGY.get(tier, INK)


def _half(scene: HaraScene, name: str, zone: str) -> str:
    card = scene.box.abilities[name]
    effects = card.hand if zone == "hand" else card.board
    costs = [amounts(card.cost)] * bool(card.cost) + ["free"] * (card.free == zone)
    return "".join(f"{cost}: " for cost in costs) + brief(effects) if effects else ""


def _shown(scene: HaraScene) -> tuple[str, list[str]]:
    """A title and the cards: those being chosen among, if any, and otherwise the player's own."""
    player, decision = scene.state.players[scene.seat], scene.view.decision
    if decision is not None and decision.kind == "level-up" and decision.seat == scene.seat:
        return "On offer", [subject(option) for option in decision.options]
    if player.champion is None:
        champion = subject(scene.place) if scene.place.startswith("champion:") else ""
        own = scene.box.abilities_of(champion, ()).items() if champion else ()
        return "Starting Abilities", [name for name, card in own if card.tier == "start"]
    return "Abilities", player.hand + player.board


class Abilities(HaraPanel):
    def heading(self, scene: HaraScene) -> Text:
        title, names = _shown(scene)
        headless = self.size.width >= _TABLE_WIDTH and len(names) >= self.size.height
        return Text.assemble(
            title, (f"  {'hand half, then board half; ' * headless}▸ in force now; r = range", f"not bold {MUTED}")
        )

    def depends_on(self, scene: HaraScene) -> str:
        return scene.place if scene.place.startswith("champion:") else ""

    def draw(self, scene: HaraScene, width: int, height: int) -> list[Text]:
        names = _shown(scene)[1]
        if names and width // len(names) >= 19 and height >= 8:
            return hand([self._face(scene, name) for name in names], width, height)
        if width < _TABLE_WIDTH:
            return [line for name in names for line in self._stacked(scene, name, width)]
        column = (width - 19) // 2
        head = Text.assemble(fit("", 19), fit(" In hand", column), " On board", style=MUTED)
        rows = [
            placed(
                Text.assemble(
                    fit(self._title(scene, name), 19), *(fit(half, column) for half in self._halves(scene, name))
                ),
                f"ability:{name}",
            )
            for name in names
        ]
        return [head] * (0 < len(rows) < height) + rows

    def _title(self, scene: HaraScene, name: str) -> Text:
        played = name in scene.state.players[scene.seat].used
        return Text(scene.box.abilities[name].name + " ✓" * played, MUTED if played else f"bold {_colour(scene, name)}")

    def _halves(self, scene: HaraScene, name: str) -> list[Text]:
        player, halves = scene.state.players[scene.seat], []
        for zone in ("hand", "board"):
            ready = (name in player.board) == (zone == "board") and name not in player.used
            text = _half(scene, name, zone)
            halves.append(Text.assemble(("▸", GOLD), text) if ready else Text(f" {text}", MUTED if text else FAINT))
        return halves

    def _stacked(self, scene: HaraScene, name: str, width: int) -> list[Text]:
        labels = (Text("  hand ", MUTED), Text(" board ", MUTED))
        halves = [
            label + half for label, half in zip(labels, self._halves(scene, name), strict=True) if half.plain.strip()
        ]
        return [placed(fit(line, width), f"ability:{name}") for line in (self._title(scene, name), *halves)]

    def _face(self, scene: HaraScene, name: str) -> Card:
        top, bottom = self._halves(scene, name)
        body = Text.assemble(top, ("\n─ on board ─\n", FAINT), bottom) if bottom.plain.strip() else top
        played = name in scene.state.players[scene.seat].used
        return Card(f"ability:{name}", self._title(scene, name).plain, _colour(scene, name), Text(), body, played)
