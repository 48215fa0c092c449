"""Everyone's dice and the tiles on them, and what each tile would cost on each die."""

from collections.abc import Sequence

from rich.text import Text

from rules.core.secrets import HIDDEN
from rules.khora.box.terms import ACTIONS
from rules.khora.box.types import Box
from rules.khora.play.city import tile_cost
from rules.khora.state import Player, State
from screens.khora.sheets.styles import KhoraScene
from screens.palette import FAINT, GOLD, MUTED, RED, badge
from screens.widgets.dice_text import Dice, Die, Roll, small_die
from screens.widgets.text import fit, grid, placed

_PLACES = ("1st", "2nd", "3rd", "4th")


def is_placing(scene: KhoraScene) -> bool:
    decision = scene.view.decision
    return decision is not None and decision.kind == "assign" and decision.seat == scene.view.viewer == scene.seat


def _tile(player: Player, die: int) -> Text:
    tile = player.tiles[die] if die < len(player.tiles) else ""
    if tile in ("", HIDDEN):
        return Text("face down" if tile else "", FAINT)
    return Text(f"✗{tile.title()}", RED) if tile in player.dropped else Text(tile.title())


class Tiles(Dice[State, Box]):
    KEY = "d"

    def heading(self, scene: KhoraScene) -> str:
        return (
            "Citizens that a tile costs on each of your dice" if is_placing(scene) else "Dice and tiles, in turn order"
        )

    def legend(self, scene: KhoraScene) -> str:
        if is_placing(scene):
            return "A tile costs its number minus the die"
        return "✗ dropped, for lack of Citizens" if any(each.dropped for each in scene.state.players) else ""

    def rolls(self, scene: KhoraScene) -> Sequence[Roll]:
        state, names = scene.state, scene.view.names
        wide = min(12, max(Text(name).cell_len for name in names)) + 2
        return [
            Roll(
                Text.assemble((f"{_PLACES[place]} ", MUTED), fit(badge(seat, names[seat]), wide)),
                [Die(face, fit(_tile(player, at), 12)) for at, face in enumerate(player.roll)],
            )
            for place, seat in enumerate(state.order())
            if (player := state.players[seat]).roll
        ]

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        if not is_placing(scene):
            return super().draw(scene, width, height) or [Text("Nobody has rolled yet.", MUTED)]
        prices = _prices(scene, scene.state.players[scene.seat])
        spare = height - len(prices) - 1
        return [*prices, Text(), *super().draw(scene, width, spare)] if spare >= len(scene.state.players) else prices


def _prices(scene: KhoraScene, player: Player) -> list[Text]:
    spare = player.citizens - sum(map(tile_cost, player.tiles, player.roll))
    rows = [[Text(), *(placed(Text(name.title(), "bold"), f"action:{name}") for name in ACTIONS)]]
    for at, face in enumerate(player.roll):
        label = Text.assemble(
            ("▸" if at == len(player.tiles) else " ", GOLD), small_die(face, colour=scene.look.colour)
        )
        cells = []
        for name in ACTIONS:
            cost = tile_cost(name, face)
            if at < len(player.tiles):
                laid = f"placed, {cost}" if cost else "placed"
                cells.append(Text(laid, GOLD) if name == player.tiles[at] else Text())
            elif name in player.tiles:
                cells.append(Text("·", FAINT))
            else:
                style = RED if cost > spare else "bold"
                cells.append(Text(str(cost), style) if cost else Text("free", MUTED))
        rows.append([label, *cells])
    return grid(rows)
